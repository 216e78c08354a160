; ModuleID = 'shapes.4a24629e3113fe20-cgu.0'
source_filename = "shapes.4a24629e3113fe20-cgu.0"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%Shape = type { i32, [2 x i32] }

@alloc_3bfb5c3a03898c8a5ae009ba6ea90682 = private unnamed_addr constant [13 x i8] c"%u %u %u %d\0A\00", align 1
@alloc_fee8f9451f4957e1f9c91846d5d186b4 = private unnamed_addr constant [8 x i8] c"\01\00\00\00\02\00\00\00", align 4
@__rustc_debug_gdb_scripts_section__ = linkonce_odr unnamed_addr constant [34 x i8] c"\01gdb_load_rust_pretty_printers.py\00", section ".debug_gdb_scripts", align 1

; __rustc::rust_begin_unwind
; Function Attrs: noreturn nounwind nonlazybind uwtable
define hidden void @_RNvCsfLfy6EI15iL_7___rustc17rust_begin_unwind(ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) %_1) unnamed_addr #0 !dbg !8 {
start:
  %_1.dbg.spill = alloca [8 x i8], align 8
  store ptr %_1, ptr %_1.dbg.spill, align 8
    #dbg_declare(ptr %_1.dbg.spill, !146, !DIExpression(), !147)
  br label %bb1, !dbg !148

bb1:                                              ; preds = %bb1, %start
  br label %bb1, !dbg !148
}

; <core::ffi::c_str::CStr>::as_ptr
; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal noundef ptr @_RNvMs3_NtNtCsgEmfK2I1SDS_4core3ffi5c_strNtB5_4CStr6as_ptr(ptr noalias noundef nonnull readonly align 1 captures(address, read_provenance) %self.0, i64 noundef %self.1) unnamed_addr #1 !dbg !149 {
start:
  %self.dbg.spill = alloca [16 x i8], align 8
  store ptr %self.0, ptr %self.dbg.spill, align 8
  %0 = getelementptr inbounds i8, ptr %self.dbg.spill, i64 8
  store i64 %self.1, ptr %0, align 8
    #dbg_declare(ptr %self.dbg.spill, !167, !DIExpression(), !168)
  ret ptr %self.0, !dbg !169
}

; <u32>::wrapping_add
; Function Attrs: alwaysinline nounwind nonlazybind uwtable
define internal noundef i32 @_RNvMs6_NtCsgEmfK2I1SDS_4core3numm12wrapping_add(i32 noundef %self, i32 noundef %rhs) unnamed_addr #2 !dbg !170 {
start:
  %rhs.dbg.spill = alloca [4 x i8], align 4
  %self.dbg.spill = alloca [4 x i8], align 4
  store i32 %self, ptr %self.dbg.spill, align 4
    #dbg_declare(ptr %self.dbg.spill, !177, !DIExpression(), !179)
  store i32 %rhs, ptr %rhs.dbg.spill, align 4
    #dbg_declare(ptr %rhs.dbg.spill, !178, !DIExpression(), !180)
  %_0 = add i32 %self, %rhs, !dbg !181
  ret i32 %_0, !dbg !182
}

; <u32>::wrapping_mul
; Function Attrs: alwaysinline nounwind nonlazybind uwtable
define internal noundef i32 @_RNvMs6_NtCsgEmfK2I1SDS_4core3numm12wrapping_mul(i32 noundef %self, i32 noundef %rhs) unnamed_addr #2 !dbg !183 {
start:
  %rhs.dbg.spill = alloca [4 x i8], align 4
  %self.dbg.spill = alloca [4 x i8], align 4
  store i32 %self, ptr %self.dbg.spill, align 4
    #dbg_declare(ptr %self.dbg.spill, !185, !DIExpression(), !187)
  store i32 %rhs, ptr %rhs.dbg.spill, align 4
    #dbg_declare(ptr %rhs.dbg.spill, !186, !DIExpression(), !188)
  %_0 = mul i32 %self, %rhs, !dbg !189
  ret i32 %_0, !dbg !190
}

; shapes::area
; Function Attrs: nounwind nonlazybind uwtable
define internal noundef i32 @_ZN6shapes4area17h60c0274e7b89bf94E(ptr dead_on_return noalias noundef readonly align 4 captures(none) dereferenceable(12) %shape, i1 noundef zeroext %doubled) unnamed_addr #3 !dbg !191 {
start:
  %height.dbg.spill = alloca [4 x i8], align 4
  %width.dbg.spill = alloca [4 x i8], align 4
  %side.dbg.spill = alloca [4 x i8], align 4
  %doubled.dbg.spill = alloca [1 x i8], align 1
  %plain = alloca [4 x i8], align 4
  %_0 = alloca [4 x i8], align 4
    #dbg_declare(ptr %shape, !209, !DIExpression(), !218)
  %0 = zext i1 %doubled to i8
  store i8 %0, ptr %doubled.dbg.spill, align 1
    #dbg_declare(ptr %doubled.dbg.spill, !210, !DIExpression(), !219)
    #dbg_declare(ptr %plain, !211, !DIExpression(), !220)
  %1 = load i32, ptr %shape, align 4, !dbg !221, !range !222, !noundef !75
  %_4 = zext i32 %1 to i64, !dbg !221
  %2 = trunc nuw i64 %_4 to i1, !dbg !223
  br i1 %2, label %bb2, label %bb3, !dbg !223

bb2:                                              ; preds = %start
  %3 = getelementptr inbounds i8, ptr %shape, i64 4, !dbg !224
  %width = load i32, ptr %3, align 4, !dbg !224, !noundef !75
  store i32 %width, ptr %width.dbg.spill, align 4, !dbg !224
    #dbg_declare(ptr %width.dbg.spill, !215, !DIExpression(), !225)
  %4 = getelementptr inbounds i8, ptr %shape, i64 8, !dbg !226
  %height = load i32, ptr %4, align 4, !dbg !226, !noundef !75
  store i32 %height, ptr %height.dbg.spill, align 4, !dbg !226
    #dbg_declare(ptr %height.dbg.spill, !217, !DIExpression(), !227)
; call <u32>::wrapping_mul
  %5 = call noundef i32 @_RNvMs6_NtCsgEmfK2I1SDS_4core3numm12wrapping_mul(i32 noundef %width, i32 noundef %height) #6, !dbg !228
  store i32 %5, ptr %plain, align 4, !dbg !228
  br label %bb4, !dbg !228

bb3:                                              ; preds = %start
  %6 = getelementptr inbounds i8, ptr %shape, i64 4, !dbg !229
  %side = load i32, ptr %6, align 4, !dbg !229, !noundef !75
  store i32 %side, ptr %side.dbg.spill, align 4, !dbg !229
    #dbg_declare(ptr %side.dbg.spill, !213, !DIExpression(), !230)
; call <u32>::wrapping_mul
  %7 = call noundef i32 @_RNvMs6_NtCsgEmfK2I1SDS_4core3numm12wrapping_mul(i32 noundef %side, i32 noundef %side) #6, !dbg !231
  store i32 %7, ptr %plain, align 4, !dbg !231
  br label %bb4, !dbg !231

bb4:                                              ; preds = %bb2, %bb3
  br i1 %doubled, label %bb5, label %bb7, !dbg !232

bb7:                                              ; preds = %bb4
  %8 = load i32, ptr %plain, align 4, !dbg !233, !noundef !75
  store i32 %8, ptr %_0, align 4, !dbg !233
  br label %bb8, !dbg !234

bb5:                                              ; preds = %bb4
  %9 = load i32, ptr %plain, align 4, !dbg !235, !noundef !75
; call <u32>::wrapping_mul
  %10 = call noundef i32 @_RNvMs6_NtCsgEmfK2I1SDS_4core3numm12wrapping_mul(i32 noundef %9, i32 noundef 2) #6, !dbg !236
  store i32 %10, ptr %_0, align 4, !dbg !236
  br label %bb8, !dbg !234

bb8:                                              ; preds = %bb5, %bb7
  %11 = load i32, ptr %_0, align 4, !dbg !237, !noundef !75
  ret i32 %11, !dbg !237

bb1:                                              ; No predecessors!
  unreachable, !dbg !221
}

; shapes::main::{{closure}}
; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal noundef i32 @"_ZN6shapes4main28_$u7b$$u7b$closure$u7d$$u7d$17h7b7bb623e282dd5dE"(ptr noalias noundef nonnull readonly align 1 captures(address, read_provenance) %_1, ptr dead_on_return noalias noundef align 4 captures(address) dereferenceable(12) %shape) unnamed_addr #1 !dbg !238 {
start:
  %_1.dbg.spill = alloca [8 x i8], align 8
  store ptr %_1, ptr %_1.dbg.spill, align 8
    #dbg_declare(ptr %_1.dbg.spill, !246, !DIExpression(), !247)
    #dbg_declare(ptr %shape, !245, !DIExpression(), !248)
; call shapes::area
  %_0 = call noundef i32 @_ZN6shapes4area17h60c0274e7b89bf94E(ptr noalias noundef readonly align 4 captures(none) dereferenceable(12) %shape, i1 noundef zeroext false) #7, !dbg !249
  ret i32 %_0, !dbg !250
}

; shapes::main::{{closure}}
; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal noundef i32 @"_ZN6shapes4main28_$u7b$$u7b$closure$u7d$$u7d$17hb5ab94083d76d7ccE"(ptr noalias noundef nonnull readonly align 1 captures(address, read_provenance) %_1, ptr dead_on_return noalias noundef align 4 captures(address) dereferenceable(12) %shape) unnamed_addr #1 !dbg !251 {
start:
  %_1.dbg.spill = alloca [8 x i8], align 8
  store ptr %_1, ptr %_1.dbg.spill, align 8
    #dbg_declare(ptr %_1.dbg.spill, !258, !DIExpression(), !259)
    #dbg_declare(ptr %shape, !257, !DIExpression(), !260)
; call shapes::footprint
  %_0 = call noundef i32 @_ZN6shapes9footprint17h9727b4350b225e42E(ptr noalias noundef readonly align 4 captures(none) dereferenceable(12) %shape, i1 noundef zeroext true) #7, !dbg !261
  ret i32 %_0, !dbg !262
}

; shapes::total
; Function Attrs: nounwind nonlazybind uwtable
define internal noundef i32 @_ZN6shapes5total17h0c0150cd68bf2c85E(ptr noalias noundef nonnull readonly align 4 captures(address, read_provenance) %0, i64 noundef range(i64 0, 768614336404564651) %1) unnamed_addr #3 !dbg !263 {
start:
  %rest.dbg.spill = alloca [16 x i8], align 8
  %first.dbg.spill = alloca [8 x i8], align 8
  %_11 = alloca [12 x i8], align 4
  %_10 = alloca [12 x i8], align 4
  %sum = alloca [4 x i8], align 4
  %measure = alloca [0 x i8], align 1
  %shapes = alloca [16 x i8], align 8
  store ptr %0, ptr %shapes, align 8
  %2 = getelementptr inbounds i8, ptr %shapes, i64 8
  store i64 %1, ptr %2, align 8
    #dbg_declare(ptr %sum, !274, !DIExpression(), !282)
    #dbg_declare(ptr %shapes, !272, !DIExpression(), !283)
    #dbg_declare(ptr %measure, !273, !DIExpression(), !284)
  store i32 0, ptr %sum, align 4, !dbg !285
  br label %bb1, !dbg !286

bb1:                                              ; preds = %bb2, %start
  %3 = load ptr, ptr %shapes, align 8, !dbg !287, !nonnull !75, !align !288, !noundef !75
  %4 = getelementptr inbounds i8, ptr %shapes, i64 8, !dbg !287
  %_3 = load i64, ptr %4, align 8, !dbg !287, !noundef !75
  %_4 = icmp uge i64 %_3, 1, !dbg !287
  br i1 %_4, label %bb2, label %bb5, !dbg !287

bb5:                                              ; preds = %bb1
  %5 = load i32, ptr %sum, align 4, !dbg !289, !noundef !75
  ret i32 %5, !dbg !289

bb2:                                              ; preds = %bb1
  %6 = load ptr, ptr %shapes, align 8, !dbg !290, !nonnull !75, !align !288, !noundef !75
  %7 = getelementptr inbounds i8, ptr %shapes, i64 8, !dbg !290
  %8 = load i64, ptr %7, align 8, !dbg !290, !noundef !75
  %first = getelementptr inbounds nuw %Shape, ptr %6, i64 0, !dbg !290
  store ptr %first, ptr %first.dbg.spill, align 8, !dbg !290
    #dbg_declare(ptr %first.dbg.spill, !276, !DIExpression(), !290)
  %9 = load ptr, ptr %shapes, align 8, !dbg !291, !nonnull !75, !align !288, !noundef !75
  %10 = getelementptr inbounds i8, ptr %shapes, i64 8, !dbg !291
  %11 = load i64, ptr %10, align 8, !dbg !291, !noundef !75
  %rest.0 = getelementptr inbounds nuw %Shape, ptr %9, i64 1, !dbg !291
  %rest.1 = sub i64 %11, 1, !dbg !291
  store ptr %rest.0, ptr %rest.dbg.spill, align 8, !dbg !291
  %12 = getelementptr inbounds i8, ptr %rest.dbg.spill, i64 8, !dbg !291
  store i64 %rest.1, ptr %12, align 8, !dbg !291
    #dbg_declare(ptr %rest.dbg.spill, !279, !DIExpression(), !291)
  call void @llvm.lifetime.start.p0(ptr %_10), !dbg !292
  call void @llvm.lifetime.start.p0(ptr %_11), !dbg !293
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %_11, ptr align 4 %first, i64 12, i1 false), !dbg !293
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %_10, ptr align 4 %_11, i64 12, i1 false), !dbg !292
; call shapes::main::{{closure}}
  %_8 = call noundef i32 @"_ZN6shapes4main28_$u7b$$u7b$closure$u7d$$u7d$17h7b7bb623e282dd5dE"(ptr noalias noundef nonnull readonly align 1 captures(address, read_provenance) %measure, ptr noalias noundef align 4 captures(address) dereferenceable(12) %_10) #8, !dbg !292
  call void @llvm.lifetime.end.p0(ptr %_11), !dbg !294
  call void @llvm.lifetime.end.p0(ptr %_10), !dbg !294
  %13 = load i32, ptr %sum, align 4, !dbg !295, !noundef !75
; call <u32>::wrapping_add
  %_7 = call noundef i32 @_RNvMs6_NtCsgEmfK2I1SDS_4core3numm12wrapping_add(i32 noundef %13, i32 noundef %_8) #6, !dbg !296
  store i32 %_7, ptr %sum, align 4, !dbg !297
  store ptr %rest.0, ptr %shapes, align 8, !dbg !298
  %14 = getelementptr inbounds i8, ptr %shapes, i64 8, !dbg !298
  store i64 %rest.1, ptr %14, align 8, !dbg !298
  br label %bb1, !dbg !286
}

; shapes::total
; Function Attrs: nounwind nonlazybind uwtable
define internal noundef i32 @_ZN6shapes5total17h7ae00d61234a5badE(ptr noalias noundef nonnull readonly align 4 captures(address, read_provenance) %0, i64 noundef range(i64 0, 768614336404564651) %1) unnamed_addr #3 !dbg !299 {
start:
  %rest.dbg.spill = alloca [16 x i8], align 8
  %first.dbg.spill = alloca [8 x i8], align 8
  %_11 = alloca [12 x i8], align 4
  %_10 = alloca [12 x i8], align 4
  %sum = alloca [4 x i8], align 4
  %measure = alloca [0 x i8], align 1
  %shapes = alloca [16 x i8], align 8
  store ptr %0, ptr %shapes, align 8
  %2 = getelementptr inbounds i8, ptr %shapes, i64 8
  store i64 %1, ptr %2, align 8
    #dbg_declare(ptr %sum, !305, !DIExpression(), !312)
    #dbg_declare(ptr %shapes, !303, !DIExpression(), !313)
    #dbg_declare(ptr %measure, !304, !DIExpression(), !314)
  store i32 0, ptr %sum, align 4, !dbg !315
  br label %bb1, !dbg !316

bb1:                                              ; preds = %bb2, %start
  %3 = load ptr, ptr %shapes, align 8, !dbg !317, !nonnull !75, !align !288, !noundef !75
  %4 = getelementptr inbounds i8, ptr %shapes, i64 8, !dbg !317
  %_3 = load i64, ptr %4, align 8, !dbg !317, !noundef !75
  %_4 = icmp uge i64 %_3, 1, !dbg !317
  br i1 %_4, label %bb2, label %bb5, !dbg !317

bb5:                                              ; preds = %bb1
  %5 = load i32, ptr %sum, align 4, !dbg !318, !noundef !75
  ret i32 %5, !dbg !318

bb2:                                              ; preds = %bb1
  %6 = load ptr, ptr %shapes, align 8, !dbg !319, !nonnull !75, !align !288, !noundef !75
  %7 = getelementptr inbounds i8, ptr %shapes, i64 8, !dbg !319
  %8 = load i64, ptr %7, align 8, !dbg !319, !noundef !75
  %first = getelementptr inbounds nuw %Shape, ptr %6, i64 0, !dbg !319
  store ptr %first, ptr %first.dbg.spill, align 8, !dbg !319
    #dbg_declare(ptr %first.dbg.spill, !307, !DIExpression(), !319)
  %9 = load ptr, ptr %shapes, align 8, !dbg !320, !nonnull !75, !align !288, !noundef !75
  %10 = getelementptr inbounds i8, ptr %shapes, i64 8, !dbg !320
  %11 = load i64, ptr %10, align 8, !dbg !320, !noundef !75
  %rest.0 = getelementptr inbounds nuw %Shape, ptr %9, i64 1, !dbg !320
  %rest.1 = sub i64 %11, 1, !dbg !320
  store ptr %rest.0, ptr %rest.dbg.spill, align 8, !dbg !320
  %12 = getelementptr inbounds i8, ptr %rest.dbg.spill, i64 8, !dbg !320
  store i64 %rest.1, ptr %12, align 8, !dbg !320
    #dbg_declare(ptr %rest.dbg.spill, !309, !DIExpression(), !320)
  call void @llvm.lifetime.start.p0(ptr %_10), !dbg !321
  call void @llvm.lifetime.start.p0(ptr %_11), !dbg !322
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %_11, ptr align 4 %first, i64 12, i1 false), !dbg !322
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %_10, ptr align 4 %_11, i64 12, i1 false), !dbg !321
; call shapes::main::{{closure}}
  %_8 = call noundef i32 @"_ZN6shapes4main28_$u7b$$u7b$closure$u7d$$u7d$17hb5ab94083d76d7ccE"(ptr noalias noundef nonnull readonly align 1 captures(address, read_provenance) %measure, ptr noalias noundef align 4 captures(address) dereferenceable(12) %_10) #8, !dbg !321
  call void @llvm.lifetime.end.p0(ptr %_11), !dbg !323
  call void @llvm.lifetime.end.p0(ptr %_10), !dbg !323
  %13 = load i32, ptr %sum, align 4, !dbg !324, !noundef !75
; call <u32>::wrapping_add
  %_7 = call noundef i32 @_RNvMs6_NtCsgEmfK2I1SDS_4core3numm12wrapping_add(i32 noundef %13, i32 noundef %_8) #6, !dbg !325
  store i32 %_7, ptr %sum, align 4, !dbg !326
  store ptr %rest.0, ptr %shapes, align 8, !dbg !327
  %14 = getelementptr inbounds i8, ptr %shapes, i64 8, !dbg !327
  store i64 %rest.1, ptr %14, align 8, !dbg !327
  br label %bb1, !dbg !316
}

; shapes::last_or
; Function Attrs: nounwind nonlazybind uwtable
define internal noundef i32 @_ZN6shapes7last_or17ha568130cf0c58349E(ptr noalias noundef nonnull readonly align 4 captures(address, read_provenance) %items.0, i64 noundef range(i64 0, 2305843009213693952) %items.1, i32 noundef %0) unnamed_addr #3 !dbg !328 {
start:
  %items.dbg.spill = alloca [16 x i8], align 8
  %fallback = alloca [4 x i8], align 4
  store i32 %0, ptr %fallback, align 4
  store ptr %items.0, ptr %items.dbg.spill, align 8
  %1 = getelementptr inbounds i8, ptr %items.dbg.spill, i64 8
  store i64 %items.1, ptr %1, align 8
    #dbg_declare(ptr %items.dbg.spill, !338, !DIExpression(), !345)
    #dbg_declare(ptr %fallback, !339, !DIExpression(), !346)
  %_4 = icmp uge i64 %items.1, 1, !dbg !347
  br i1 %_4, label %bb1, label %bb2, !dbg !347

bb2:                                              ; preds = %bb1, %start
  %_0 = load i32, ptr %fallback, align 4, !dbg !348, !noundef !75
  ret i32 %_0, !dbg !349

bb1:                                              ; preds = %start
    #dbg_value(ptr poison, !340, !DIExpression(), !350)
  %2 = sub i64 %items.1, 1, !dbg !351
  %3 = getelementptr inbounds nuw i32, ptr %items.0, i64 %2, !dbg !351
  %4 = load i32, ptr %3, align 4, !dbg !351, !noundef !75
  store i32 %4, ptr %fallback, align 4, !dbg !351
  br label %bb2, !dbg !352
}

; shapes::last_or
; Function Attrs: nounwind nonlazybind uwtable
define internal noundef i32 @_ZN6shapes7last_or17hc1079182a3ad888fE(ptr noalias noundef nonnull readonly align 4 captures(address, read_provenance) %items.0, i64 noundef range(i64 0, 2305843009213693952) %items.1, i32 noundef %0) unnamed_addr #3 !dbg !353 {
start:
  %items.dbg.spill = alloca [16 x i8], align 8
  %fallback = alloca [4 x i8], align 4
  store i32 %0, ptr %fallback, align 4
  store ptr %items.0, ptr %items.dbg.spill, align 8
  %1 = getelementptr inbounds i8, ptr %items.dbg.spill, i64 8
  store i64 %items.1, ptr %1, align 8
    #dbg_declare(ptr %items.dbg.spill, !362, !DIExpression(), !369)
    #dbg_declare(ptr %fallback, !363, !DIExpression(), !370)
  %_4 = icmp uge i64 %items.1, 1, !dbg !371
  br i1 %_4, label %bb1, label %bb2, !dbg !371

bb2:                                              ; preds = %bb1, %start
  %_0 = load i32, ptr %fallback, align 4, !dbg !372, !noundef !75
  ret i32 %_0, !dbg !373

bb1:                                              ; preds = %start
    #dbg_value(ptr poison, !364, !DIExpression(), !374)
  %2 = sub i64 %items.1, 1, !dbg !375
  %3 = getelementptr inbounds nuw i32, ptr %items.0, i64 %2, !dbg !375
  %4 = load i32, ptr %3, align 4, !dbg !375, !noundef !75
  store i32 %4, ptr %fallback, align 4, !dbg !375
  br label %bb2, !dbg !376
}

; shapes::footprint
; Function Attrs: nounwind nonlazybind uwtable
define internal noundef i32 @_ZN6shapes9footprint17h9727b4350b225e42E(ptr dead_on_return noalias noundef readonly align 4 captures(none) dereferenceable(12) %building, i1 noundef zeroext %two_storeys) unnamed_addr #3 !dbg !377 {
start:
  %height.dbg.spill = alloca [4 x i8], align 4
  %width.dbg.spill = alloca [4 x i8], align 4
  %side.dbg.spill = alloca [4 x i8], align 4
  %two_storeys.dbg.spill = alloca [1 x i8], align 1
  %plain = alloca [4 x i8], align 4
  %_0 = alloca [4 x i8], align 4
    #dbg_declare(ptr %building, !379, !DIExpression(), !388)
  %0 = zext i1 %two_storeys to i8
  store i8 %0, ptr %two_storeys.dbg.spill, align 1
    #dbg_declare(ptr %two_storeys.dbg.spill, !380, !DIExpression(), !389)
    #dbg_declare(ptr %plain, !381, !DIExpression(), !390)
  %1 = load i32, ptr %building, align 4, !dbg !391, !range !222, !noundef !75
  %_4 = zext i32 %1 to i64, !dbg !391
  %2 = trunc nuw i64 %_4 to i1, !dbg !392
  br i1 %2, label %bb2, label %bb3, !dbg !392

bb2:                                              ; preds = %start
  %3 = getelementptr inbounds i8, ptr %building, i64 4, !dbg !393
  %width = load i32, ptr %3, align 4, !dbg !393, !noundef !75
  store i32 %width, ptr %width.dbg.spill, align 4, !dbg !393
    #dbg_declare(ptr %width.dbg.spill, !385, !DIExpression(), !394)
  %4 = getelementptr inbounds i8, ptr %building, i64 8, !dbg !395
  %height = load i32, ptr %4, align 4, !dbg !395, !noundef !75
  store i32 %height, ptr %height.dbg.spill, align 4, !dbg !395
    #dbg_declare(ptr %height.dbg.spill, !387, !DIExpression(), !396)
; call <u32>::wrapping_mul
  %5 = call noundef i32 @_RNvMs6_NtCsgEmfK2I1SDS_4core3numm12wrapping_mul(i32 noundef %width, i32 noundef %height) #6, !dbg !397
  store i32 %5, ptr %plain, align 4, !dbg !397
  br label %bb4, !dbg !397

bb3:                                              ; preds = %start
  %6 = getelementptr inbounds i8, ptr %building, i64 4, !dbg !398
  %side = load i32, ptr %6, align 4, !dbg !398, !noundef !75
  store i32 %side, ptr %side.dbg.spill, align 4, !dbg !398
    #dbg_declare(ptr %side.dbg.spill, !383, !DIExpression(), !399)
; call <u32>::wrapping_mul
  %7 = call noundef i32 @_RNvMs6_NtCsgEmfK2I1SDS_4core3numm12wrapping_mul(i32 noundef %side, i32 noundef %side) #6, !dbg !400
  store i32 %7, ptr %plain, align 4, !dbg !400
  br label %bb4, !dbg !400

bb4:                                              ; preds = %bb2, %bb3
  br i1 %two_storeys, label %bb5, label %bb7, !dbg !401

bb7:                                              ; preds = %bb4
  %8 = load i32, ptr %plain, align 4, !dbg !402, !noundef !75
  store i32 %8, ptr %_0, align 4, !dbg !402
  br label %bb8, !dbg !403

bb5:                                              ; preds = %bb4
  %9 = load i32, ptr %plain, align 4, !dbg !404, !noundef !75
; call <u32>::wrapping_mul
  %10 = call noundef i32 @_RNvMs6_NtCsgEmfK2I1SDS_4core3numm12wrapping_mul(i32 noundef %9, i32 noundef 2) #6, !dbg !405
  store i32 %10, ptr %_0, align 4, !dbg !405
  br label %bb8, !dbg !403

bb8:                                              ; preds = %bb5, %bb7
  %11 = load i32, ptr %_0, align 4, !dbg !406, !noundef !75
  ret i32 %11, !dbg !406

bb1:                                              ; No predecessors!
  unreachable, !dbg !391
}

; Function Attrs: nounwind nonlazybind uwtable
define dso_local noundef i32 @main() unnamed_addr #3 !dbg !407 {
start:
  %tall.dbg.spill = alloca [4 x i8], align 4
  %flat.dbg.spill = alloca [4 x i8], align 4
  %_3 = alloca [12 x i8], align 4
  %_2 = alloca [12 x i8], align 4
  %shapes = alloca [24 x i8], align 4
    #dbg_declare(ptr %shapes, !411, !DIExpression(), !419)
  call void @llvm.lifetime.start.p0(ptr %shapes), !dbg !420
  call void @llvm.lifetime.start.p0(ptr %_2), !dbg !421
  %0 = getelementptr inbounds i8, ptr %_2, i64 4, !dbg !421
  store i32 3, ptr %0, align 4, !dbg !421
  store i32 0, ptr %_2, align 4, !dbg !421
  call void @llvm.lifetime.start.p0(ptr %_3), !dbg !422
  %1 = getelementptr inbounds i8, ptr %_3, i64 4, !dbg !422
  store i32 4, ptr %1, align 4, !dbg !422
  %2 = getelementptr inbounds i8, ptr %_3, i64 8, !dbg !422
  store i32 5, ptr %2, align 4, !dbg !422
  store i32 1, ptr %_3, align 4, !dbg !422
  %3 = getelementptr inbounds nuw %Shape, ptr %shapes, i64 0, !dbg !423
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %3, ptr align 4 %_2, i64 12, i1 false), !dbg !423
  %4 = getelementptr inbounds nuw %Shape, ptr %shapes, i64 1, !dbg !423
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %4, ptr align 4 %_3, i64 12, i1 false), !dbg !423
  call void @llvm.lifetime.end.p0(ptr %_3), !dbg !424
  call void @llvm.lifetime.end.p0(ptr %_2), !dbg !424
; call shapes::total
  %flat = call noundef i32 @_ZN6shapes5total17h0c0150cd68bf2c85E(ptr noalias noundef nonnull readonly align 4 captures(address, read_provenance) %shapes, i64 noundef 2) #7, !dbg !425
  store i32 %flat, ptr %flat.dbg.spill, align 4, !dbg !425
    #dbg_declare(ptr %flat.dbg.spill, !416, !DIExpression(), !426)
; call shapes::total
  %tall = call noundef i32 @_ZN6shapes5total17h7ae00d61234a5badE(ptr noalias noundef nonnull readonly align 4 captures(address, read_provenance) %shapes, i64 noundef 2) #7, !dbg !427
  store i32 %tall, ptr %tall.dbg.spill, align 4, !dbg !427
    #dbg_declare(ptr %tall.dbg.spill, !418, !DIExpression(), !428)
; call <core::ffi::c_str::CStr>::as_ptr
  %_11 = call noundef ptr @_RNvMs3_NtNtCsgEmfK2I1SDS_4core3ffi5c_strNtB5_4CStr6as_ptr(ptr noalias noundef nonnull readonly align 1 captures(address, read_provenance) @alloc_3bfb5c3a03898c8a5ae009ba6ea90682, i64 noundef 13) #8, !dbg !429
; call shapes::last_or
  %_12 = call noundef i32 @_ZN6shapes7last_or17hc1079182a3ad888fE(ptr noalias noundef nonnull readonly align 4 captures(address, read_provenance) @alloc_fee8f9451f4957e1f9c91846d5d186b4, i64 noundef 2, i32 noundef 9) #7, !dbg !430
; call shapes::last_or
  %_14 = call noundef i32 @_ZN6shapes7last_or17ha568130cf0c58349E(ptr noalias noundef nonnull readonly align 4 captures(address, read_provenance) inttoptr (i64 4 to ptr), i64 noundef 0, i32 noundef -7) #7, !dbg !431
  %_10 = call noundef i32 (ptr, ...) @printf(ptr noundef %_11, i32 noundef %flat, i32 noundef %tall, i32 noundef %_12, i32 noundef %_14) #7, !dbg !432
  call void @llvm.lifetime.end.p0(ptr %shapes), !dbg !433
  ret i32 0, !dbg !434
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #4

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #4

; Function Attrs: nounwind nonlazybind uwtable
declare noundef i32 @printf(ptr noundef, ...) unnamed_addr #3

attributes #0 = { noreturn nounwind nonlazybind uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #1 = { inlinehint nounwind nonlazybind uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #2 = { alwaysinline nounwind nonlazybind uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #3 = { nounwind nonlazybind uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { alwaysinline nounwind }
attributes #7 = { nounwind }
attributes #8 = { inlinehint nounwind }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}
!llvm.dbg.cu = !{!6}

!0 = !{i32 8, !"PIC Level", i32 2}
!1 = !{i32 7, !"PIE Level", i32 2}
!2 = !{i32 2, !"RtLibUseGOT", i32 1}
!3 = !{i32 7, !"Dwarf Version", i32 4}
!4 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !{!"rustc version 1.95.0 (59807616e 2026-04-14)"}
!6 = distinct !DICompileUnit(language: DW_LANG_Rust, file: !7, producer: "clang LLVM (rustc version 1.95.0 (59807616e 2026-04-14))", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!7 = !DIFile(filename: "shapes.rs/@/shapes.4a24629e3113fe20-cgu.0", directory: ".")
!8 = distinct !DISubprogram(name: "panic", linkageName: "_RNvCsfLfy6EI15iL_7___rustc17rust_begin_unwind", scope: !10, file: !9, line: 57, type: !11, scopeLine: 57, flags: DIFlagPrototyped | DIFlagNoReturn, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !6, templateParams: !75, retainedNodes: !145)
!9 = !DIFile(filename: "shapes.rs", directory: ".", checksumkind: CSK_MD5, checksum: "a40b14eac04dedafd0950a45f438ac40")
!10 = !DINamespace(name: "shapes", scope: null)
!11 = !DISubroutineType(types: !12)
!12 = !{null, !13}
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&core::panic::panic_info::PanicInfo", baseType: !14, size: 64, align: 64, dwarfAddressSpace: 0)
!14 = !DICompositeType(tag: DW_TAG_structure_type, name: "PanicInfo", scope: !16, file: !15, size: 192, align: 64, flags: DIFlagPublic, elements: !19, templateParams: !75, identifier: "1f197bfb0b2978b841a2bba287af0e4")
!15 = !DIFile(filename: "<unknown>", directory: "")
!16 = !DINamespace(name: "panic_info", scope: !17)
!17 = !DINamespace(name: "panic", scope: !18)
!18 = !DINamespace(name: "core", scope: null)
!19 = !{!20, !118, !142, !144}
!20 = !DIDerivedType(tag: DW_TAG_member, name: "message", scope: !14, file: !15, baseType: !21, size: 64, align: 64, flags: DIFlagPrivate)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&core::fmt::Arguments", baseType: !22, size: 64, align: 64, dwarfAddressSpace: 0)
!22 = !DICompositeType(tag: DW_TAG_structure_type, name: "Arguments", scope: !23, file: !15, size: 128, align: 64, flags: DIFlagPublic, elements: !24, templateParams: !75, identifier: "e5c67bbe046da39973c72077c7f66185")
!23 = !DINamespace(name: "fmt", scope: !18)
!24 = !{!25, !35}
!25 = !DIDerivedType(tag: DW_TAG_member, name: "template", scope: !22, file: !15, baseType: !26, size: 64, align: 64, flags: DIFlagPrivate)
!26 = !DICompositeType(tag: DW_TAG_structure_type, name: "NonNull<u8>", scope: !27, file: !15, size: 64, align: 64, flags: DIFlagPublic, elements: !29, templateParams: !33, identifier: "ff3cb4cecc4ed13dfb833309b96ea529")
!27 = !DINamespace(name: "non_null", scope: !28)
!28 = !DINamespace(name: "ptr", scope: !18)
!29 = !{!30}
!30 = !DIDerivedType(tag: DW_TAG_member, name: "pointer", scope: !26, file: !15, baseType: !31, size: 64, align: 64, flags: DIFlagPrivate)
!31 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "*const u8", baseType: !32, size: 64, align: 64, dwarfAddressSpace: 0)
!32 = !DIBasicType(name: "u8", size: 8, encoding: DW_ATE_unsigned)
!33 = !{!34}
!34 = !DITemplateTypeParameter(name: "T", type: !32)
!35 = !DIDerivedType(tag: DW_TAG_member, name: "args", scope: !22, file: !15, baseType: !36, size: 64, align: 64, offset: 64, flags: DIFlagPrivate)
!36 = !DICompositeType(tag: DW_TAG_structure_type, name: "NonNull<core::fmt::rt::Argument>", scope: !27, file: !15, size: 64, align: 64, flags: DIFlagPublic, elements: !37, templateParams: !116, identifier: "2e7cb7ba6db6aae8a5c20264d17cea0a")
!37 = !{!38}
!38 = !DIDerivedType(tag: DW_TAG_member, name: "pointer", scope: !36, file: !15, baseType: !39, size: 64, align: 64, flags: DIFlagPrivate)
!39 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "*const core::fmt::rt::Argument", baseType: !40, size: 64, align: 64, dwarfAddressSpace: 0)
!40 = !DICompositeType(tag: DW_TAG_structure_type, name: "Argument", scope: !41, file: !15, size: 128, align: 64, flags: DIFlagPublic, elements: !42, templateParams: !75, identifier: "1d5f7550f7e7e04cbc4d2cf57c27606b")
!41 = !DINamespace(name: "rt", scope: !23)
!42 = !{!43}
!43 = !DIDerivedType(tag: DW_TAG_member, name: "ty", scope: !40, file: !15, baseType: !44, size: 128, align: 64, flags: DIFlagPrivate)
!44 = !DICompositeType(tag: DW_TAG_structure_type, name: "ArgumentType", scope: !41, file: !15, size: 128, align: 64, flags: DIFlagPrivate, elements: !45, templateParams: !75, identifier: "b1cfb4618f1c38c3f96eab6c02edf448")
!45 = !{!46}
!46 = !DICompositeType(tag: DW_TAG_variant_part, scope: !44, file: !15, size: 128, align: 64, elements: !47, templateParams: !75, identifier: "fbd384083752b747f8b252853b979154", discriminator: !114)
!47 = !{!48, !110}
!48 = !DIDerivedType(tag: DW_TAG_member, name: "Placeholder", scope: !46, file: !15, baseType: !49, size: 128, align: 64)
!49 = !DICompositeType(tag: DW_TAG_structure_type, name: "Placeholder", scope: !44, file: !15, size: 128, align: 64, flags: DIFlagPrivate, elements: !50, templateParams: !75, identifier: "91d44a8fdafb90acd8f4961dbde4212b")
!50 = !{!51, !59, !104}
!51 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !49, file: !15, baseType: !52, size: 64, align: 64, flags: DIFlagPrivate)
!52 = !DICompositeType(tag: DW_TAG_structure_type, name: "NonNull<()>", scope: !27, file: !15, size: 64, align: 64, flags: DIFlagPublic, elements: !53, templateParams: !57, identifier: "f4e496144210c619b96aa08326287b92")
!53 = !{!54}
!54 = !DIDerivedType(tag: DW_TAG_member, name: "pointer", scope: !52, file: !15, baseType: !55, size: 64, align: 64, flags: DIFlagPrivate)
!55 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "*const ()", baseType: !56, size: 64, align: 64, dwarfAddressSpace: 0)
!56 = !DIBasicType(name: "()", encoding: DW_ATE_unsigned)
!57 = !{!58}
!58 = !DITemplateTypeParameter(name: "T", type: !56)
!59 = !DIDerivedType(tag: DW_TAG_member, name: "formatter", scope: !49, file: !15, baseType: !60, size: 64, align: 64, offset: 64, flags: DIFlagPrivate)
!60 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "unsafe fn(core::ptr::non_null::NonNull<()>, &mut core::fmt::Formatter) -> core::result::Result<(), core::fmt::Error>", baseType: !61, size: 64, align: 64, dwarfAddressSpace: 0)
!61 = !DISubroutineType(types: !62)
!62 = !{!63, !52, !81}
!63 = !DICompositeType(tag: DW_TAG_structure_type, name: "Result<(), core::fmt::Error>", scope: !64, file: !15, size: 8, align: 8, flags: DIFlagPublic, elements: !65, templateParams: !75, identifier: "1c6752419820cdc3961061cc58b31873")
!64 = !DINamespace(name: "result", scope: !18)
!65 = !{!66}
!66 = !DICompositeType(tag: DW_TAG_variant_part, scope: !63, file: !15, size: 8, align: 8, elements: !67, templateParams: !75, identifier: "92c1f85eaa1d7dab2e3165ee2fc4946", discriminator: !80)
!67 = !{!68, !76}
!68 = !DIDerivedType(tag: DW_TAG_member, name: "Ok", scope: !66, file: !15, baseType: !69, size: 8, align: 8, extraData: i8 0)
!69 = !DICompositeType(tag: DW_TAG_structure_type, name: "Ok", scope: !63, file: !15, size: 8, align: 8, flags: DIFlagPublic, elements: !70, templateParams: !72, identifier: "1d7115f6c7f9f62c2100933bba0c76f9")
!70 = !{!71}
!71 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !69, file: !15, baseType: !56, align: 8, offset: 8, flags: DIFlagPublic)
!72 = !{!58, !73}
!73 = !DITemplateTypeParameter(name: "E", type: !74)
!74 = !DICompositeType(tag: DW_TAG_structure_type, name: "Error", scope: !23, file: !15, align: 8, flags: DIFlagPublic, elements: !75, identifier: "5a24300cdda31093f5fe20c939b4885")
!75 = !{}
!76 = !DIDerivedType(tag: DW_TAG_member, name: "Err", scope: !66, file: !15, baseType: !77, size: 8, align: 8, extraData: i8 1)
!77 = !DICompositeType(tag: DW_TAG_structure_type, name: "Err", scope: !63, file: !15, size: 8, align: 8, flags: DIFlagPublic, elements: !78, templateParams: !72, identifier: "27094aa3bc4c448bf12b8530386fdeb2")
!78 = !{!79}
!79 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !77, file: !15, baseType: !74, align: 8, offset: 8, flags: DIFlagPublic)
!80 = !DIDerivedType(tag: DW_TAG_member, scope: !63, file: !15, baseType: !32, size: 8, align: 8, flags: DIFlagArtificial)
!81 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&mut core::fmt::Formatter", baseType: !82, size: 64, align: 64, dwarfAddressSpace: 0)
!82 = !DICompositeType(tag: DW_TAG_structure_type, name: "Formatter", scope: !23, file: !15, size: 192, align: 64, flags: DIFlagPublic, elements: !83, templateParams: !75, identifier: "c45a1f7f7c29ecbbdbd29c835fac516c")
!83 = !{!84, !92}
!84 = !DIDerivedType(tag: DW_TAG_member, name: "options", scope: !82, file: !15, baseType: !85, size: 64, align: 32, offset: 128, flags: DIFlagPrivate)
!85 = !DICompositeType(tag: DW_TAG_structure_type, name: "FormattingOptions", scope: !23, file: !15, size: 64, align: 32, flags: DIFlagPublic, elements: !86, templateParams: !75, identifier: "ca2f5547247cd95c514a47d5800e09e")
!86 = !{!87, !89, !91}
!87 = !DIDerivedType(tag: DW_TAG_member, name: "flags", scope: !85, file: !15, baseType: !88, size: 32, align: 32, flags: DIFlagPrivate)
!88 = !DIBasicType(name: "u32", size: 32, encoding: DW_ATE_unsigned)
!89 = !DIDerivedType(tag: DW_TAG_member, name: "width", scope: !85, file: !15, baseType: !90, size: 16, align: 16, offset: 32, flags: DIFlagPrivate)
!90 = !DIBasicType(name: "u16", size: 16, encoding: DW_ATE_unsigned)
!91 = !DIDerivedType(tag: DW_TAG_member, name: "precision", scope: !85, file: !15, baseType: !90, size: 16, align: 16, offset: 48, flags: DIFlagPrivate)
!92 = !DIDerivedType(tag: DW_TAG_member, name: "buf", scope: !82, file: !15, baseType: !93, size: 128, align: 64, flags: DIFlagPrivate)
!93 = !DICompositeType(tag: DW_TAG_structure_type, name: "&mut dyn core::fmt::Write", file: !15, size: 128, align: 64, elements: !94, templateParams: !75, identifier: "effe97114690fc58a8e246cb04e37234")
!94 = !{!95, !98}
!95 = !DIDerivedType(tag: DW_TAG_member, name: "pointer", scope: !93, file: !15, baseType: !96, size: 64, align: 64)
!96 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !97, size: 64, align: 64, dwarfAddressSpace: 0)
!97 = !DICompositeType(tag: DW_TAG_structure_type, name: "dyn core::fmt::Write", file: !15, align: 8, elements: !75, identifier: "64328679825f9c73b507edbfd5b86b47")
!98 = !DIDerivedType(tag: DW_TAG_member, name: "vtable", scope: !93, file: !15, baseType: !99, size: 64, align: 64, offset: 64)
!99 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&[usize; 6]", baseType: !100, size: 64, align: 64, dwarfAddressSpace: 0)
!100 = !DICompositeType(tag: DW_TAG_array_type, baseType: !101, size: 384, align: 64, elements: !102)
!101 = !DIBasicType(name: "usize", size: 64, encoding: DW_ATE_unsigned)
!102 = !{!103}
!103 = !DISubrange(count: 6, lowerBound: 0)
!104 = !DIDerivedType(tag: DW_TAG_member, name: "_lifetime", scope: !49, file: !15, baseType: !105, align: 8, offset: 128, flags: DIFlagPrivate)
!105 = !DICompositeType(tag: DW_TAG_structure_type, name: "PhantomData<&()>", scope: !106, file: !15, align: 8, flags: DIFlagPublic, elements: !75, templateParams: !107, identifier: "efa596960370766459fc018866dc4048")
!106 = !DINamespace(name: "marker", scope: !18)
!107 = !{!108}
!108 = !DITemplateTypeParameter(name: "T", type: !109)
!109 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&()", baseType: !56, size: 64, align: 64, dwarfAddressSpace: 0)
!110 = !DIDerivedType(tag: DW_TAG_member, name: "Count", scope: !46, file: !15, baseType: !111, size: 128, align: 64, extraData: i64 0)
!111 = !DICompositeType(tag: DW_TAG_structure_type, name: "Count", scope: !44, file: !15, size: 128, align: 64, flags: DIFlagPrivate, elements: !112, templateParams: !75, identifier: "1d9161ed3114ac1c26d36137fc96704d")
!112 = !{!113}
!113 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !111, file: !15, baseType: !90, size: 16, align: 16, offset: 64, flags: DIFlagPrivate)
!114 = !DIDerivedType(tag: DW_TAG_member, scope: !44, file: !15, baseType: !115, size: 64, align: 64, flags: DIFlagArtificial)
!115 = !DIBasicType(name: "u64", size: 64, encoding: DW_ATE_unsigned)
!116 = !{!117}
!117 = !DITemplateTypeParameter(name: "T", type: !40)
!118 = !DIDerivedType(tag: DW_TAG_member, name: "location", scope: !14, file: !15, baseType: !119, size: 64, align: 64, offset: 64, flags: DIFlagPrivate)
!119 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&core::panic::location::Location", baseType: !120, size: 64, align: 64, dwarfAddressSpace: 0)
!120 = !DICompositeType(tag: DW_TAG_structure_type, name: "Location", scope: !121, file: !15, size: 192, align: 64, flags: DIFlagPublic, elements: !122, templateParams: !75, identifier: "c23b7de1297af8f4a89df3da49f37ee6")
!121 = !DINamespace(name: "location", scope: !17)
!122 = !{!123, !132, !133, !134}
!123 = !DIDerivedType(tag: DW_TAG_member, name: "filename", scope: !120, file: !15, baseType: !124, size: 128, align: 64, flags: DIFlagPrivate)
!124 = !DICompositeType(tag: DW_TAG_structure_type, name: "NonNull<str>", scope: !27, file: !15, size: 128, align: 64, flags: DIFlagPublic, elements: !125, templateParams: !33, identifier: "cc7383b2ce73f6838bfb6ae828fb6ae6")
!125 = !{!126}
!126 = !DIDerivedType(tag: DW_TAG_member, name: "pointer", scope: !124, file: !15, baseType: !127, size: 128, align: 64, flags: DIFlagPrivate)
!127 = !DICompositeType(tag: DW_TAG_structure_type, name: "*const str", file: !15, size: 128, align: 64, elements: !128, templateParams: !75, identifier: "238a44609877474087c05adf26cd41fa")
!128 = !{!129, !131}
!129 = !DIDerivedType(tag: DW_TAG_member, name: "data_ptr", scope: !127, file: !15, baseType: !130, size: 64, align: 64)
!130 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !32, size: 64, align: 64, dwarfAddressSpace: 0)
!131 = !DIDerivedType(tag: DW_TAG_member, name: "length", scope: !127, file: !15, baseType: !101, size: 64, align: 64, offset: 64)
!132 = !DIDerivedType(tag: DW_TAG_member, name: "line", scope: !120, file: !15, baseType: !88, size: 32, align: 32, offset: 128, flags: DIFlagPrivate)
!133 = !DIDerivedType(tag: DW_TAG_member, name: "col", scope: !120, file: !15, baseType: !88, size: 32, align: 32, offset: 160, flags: DIFlagPrivate)
!134 = !DIDerivedType(tag: DW_TAG_member, name: "_filename", scope: !120, file: !15, baseType: !135, align: 8, offset: 192, flags: DIFlagPrivate)
!135 = !DICompositeType(tag: DW_TAG_structure_type, name: "PhantomData<&str>", scope: !106, file: !15, align: 8, flags: DIFlagPublic, elements: !75, templateParams: !136, identifier: "e16ac355808b6aef9fb50b5f125fee05")
!136 = !{!137}
!137 = !DITemplateTypeParameter(name: "T", type: !138)
!138 = !DICompositeType(tag: DW_TAG_structure_type, name: "&str", file: !15, size: 128, align: 64, elements: !139, templateParams: !75, identifier: "9277eecd40495f85161460476aacc992")
!139 = !{!140, !141}
!140 = !DIDerivedType(tag: DW_TAG_member, name: "data_ptr", scope: !138, file: !15, baseType: !130, size: 64, align: 64)
!141 = !DIDerivedType(tag: DW_TAG_member, name: "length", scope: !138, file: !15, baseType: !101, size: 64, align: 64, offset: 64)
!142 = !DIDerivedType(tag: DW_TAG_member, name: "can_unwind", scope: !14, file: !15, baseType: !143, size: 8, align: 8, offset: 128, flags: DIFlagPrivate)
!143 = !DIBasicType(name: "bool", size: 8, encoding: DW_ATE_boolean)
!144 = !DIDerivedType(tag: DW_TAG_member, name: "force_no_backtrace", scope: !14, file: !15, baseType: !143, size: 8, align: 8, offset: 136, flags: DIFlagPrivate)
!145 = !{!146}
!146 = !DILocalVariable(arg: 1, scope: !8, file: !9, line: 57, type: !13)
!147 = !DILocation(line: 57, column: 10, scope: !8)
!148 = !DILocation(line: 58, column: 5, scope: !8)
!149 = distinct !DISubprogram(name: "as_ptr", linkageName: "_RNvMs3_NtNtCsgEmfK2I1SDS_4core3ffi5c_strNtB5_4CStr6as_ptr", scope: !151, file: !150, line: 483, type: !157, scopeLine: 483, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !6, templateParams: !75, declaration: !165, retainedNodes: !166)
!150 = !DIFile(filename: "library/core/src/ffi/c_str.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "622bd10a9b870f6b8a11aa48068ad67c")
!151 = !DICompositeType(tag: DW_TAG_structure_type, name: "CStr", scope: !152, file: !15, align: 8, flags: DIFlagPublic, elements: !154, templateParams: !75, identifier: "405cd8d0aa75830a176f0e5467a9466e")
!152 = !DINamespace(name: "c_str", scope: !153)
!153 = !DINamespace(name: "ffi", scope: !18)
!154 = !{!155}
!155 = !DIDerivedType(tag: DW_TAG_member, name: "inner", scope: !151, file: !15, baseType: !156, align: 8, flags: DIFlagPrivate)
!156 = !DIBasicType(name: "i8", size: 8, encoding: DW_ATE_signed)
!157 = !DISubroutineType(types: !158)
!158 = !{!159, !160}
!159 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "*const i8", baseType: !156, size: 64, align: 64, dwarfAddressSpace: 0)
!160 = !DICompositeType(tag: DW_TAG_structure_type, name: "&core::ffi::c_str::CStr", file: !15, size: 128, align: 64, elements: !161, templateParams: !75, identifier: "887b11fe5e394c35d0d499314dd858d8")
!161 = !{!162, !164}
!162 = !DIDerivedType(tag: DW_TAG_member, name: "data_ptr", scope: !160, file: !15, baseType: !163, size: 64, align: 64)
!163 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !151, size: 64, align: 64, dwarfAddressSpace: 0)
!164 = !DIDerivedType(tag: DW_TAG_member, name: "length", scope: !160, file: !15, baseType: !101, size: 64, align: 64, offset: 64)
!165 = !DISubprogram(name: "as_ptr", linkageName: "_RNvMs3_NtNtCsgEmfK2I1SDS_4core3ffi5c_strNtB5_4CStr6as_ptr", scope: !151, file: !150, line: 483, type: !157, scopeLine: 483, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagOptimized, templateParams: !75)
!166 = !{!167}
!167 = !DILocalVariable(name: "self", arg: 1, scope: !149, file: !150, line: 483, type: !160)
!168 = !DILocation(line: 483, column: 25, scope: !149)
!169 = !DILocation(line: 485, column: 6, scope: !149)
!170 = distinct !DISubprogram(name: "wrapping_add", linkageName: "_RNvMs6_NtCsgEmfK2I1SDS_4core3numm12wrapping_add", scope: !172, file: !171, line: 2456, type: !174, scopeLine: 2456, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !6, templateParams: !75, retainedNodes: !176)
!171 = !DIFile(filename: "library/core/src/num/uint_macros.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "de2f29a3485fc28d710ba6c3062e6efa")
!172 = !DINamespace(name: "{impl#8}", scope: !173)
!173 = !DINamespace(name: "num", scope: !18)
!174 = !DISubroutineType(types: !175)
!175 = !{!88, !88, !88}
!176 = !{!177, !178}
!177 = !DILocalVariable(name: "self", arg: 1, scope: !170, file: !171, line: 2456, type: !88)
!178 = !DILocalVariable(name: "rhs", arg: 2, scope: !170, file: !171, line: 2456, type: !88)
!179 = !DILocation(line: 2456, column: 35, scope: !170)
!180 = !DILocation(line: 2456, column: 41, scope: !170)
!181 = !DILocation(line: 2457, column: 13, scope: !170)
!182 = !DILocation(line: 2458, column: 10, scope: !170)
!183 = distinct !DISubprogram(name: "wrapping_mul", linkageName: "_RNvMs6_NtCsgEmfK2I1SDS_4core3numm12wrapping_mul", scope: !172, file: !171, line: 2532, type: !174, scopeLine: 2532, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !6, templateParams: !75, retainedNodes: !184)
!184 = !{!185, !186}
!185 = !DILocalVariable(name: "self", arg: 1, scope: !183, file: !171, line: 2532, type: !88)
!186 = !DILocalVariable(name: "rhs", arg: 2, scope: !183, file: !171, line: 2532, type: !88)
!187 = !DILocation(line: 2532, column: 35, scope: !183)
!188 = !DILocation(line: 2532, column: 41, scope: !183)
!189 = !DILocation(line: 2533, column: 13, scope: !183)
!190 = !DILocation(line: 2534, column: 10, scope: !183)
!191 = distinct !DISubprogram(name: "area", linkageName: "_ZN6shapes4area17h60c0274e7b89bf94E", scope: !10, file: !9, line: 15, type: !192, scopeLine: 15, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !6, templateParams: !75, retainedNodes: !208)
!192 = !DISubroutineType(types: !193)
!193 = !{!88, !194, !143}
!194 = !DICompositeType(tag: DW_TAG_structure_type, name: "Shape", scope: !10, file: !15, size: 96, align: 32, flags: DIFlagPrivate, elements: !195, templateParams: !75, identifier: "daa84da1c204f8d33319bf2a32ca27e0")
!195 = !{!196}
!196 = !DICompositeType(tag: DW_TAG_variant_part, scope: !194, file: !15, size: 96, align: 32, elements: !197, templateParams: !75, identifier: "20490b9f17a7f5d275c7e06fe5a0e1a2", discriminator: !207)
!197 = !{!198, !202}
!198 = !DIDerivedType(tag: DW_TAG_member, name: "Square", scope: !196, file: !15, baseType: !199, size: 96, align: 32, extraData: i32 0)
!199 = !DICompositeType(tag: DW_TAG_structure_type, name: "Square", scope: !194, file: !15, size: 96, align: 32, flags: DIFlagPrivate, elements: !200, templateParams: !75, identifier: "5d6075ac0d8e92474943952f8eb9b2a8")
!200 = !{!201}
!201 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !199, file: !15, baseType: !88, size: 32, align: 32, offset: 32, flags: DIFlagPrivate)
!202 = !DIDerivedType(tag: DW_TAG_member, name: "Rectangle", scope: !196, file: !15, baseType: !203, size: 96, align: 32, extraData: i32 1)
!203 = !DICompositeType(tag: DW_TAG_structure_type, name: "Rectangle", scope: !194, file: !15, size: 96, align: 32, flags: DIFlagPrivate, elements: !204, templateParams: !75, identifier: "679ec5efd16fe015abc315d06d8f8f36")
!204 = !{!205, !206}
!205 = !DIDerivedType(tag: DW_TAG_member, name: "width", scope: !203, file: !15, baseType: !88, size: 32, align: 32, offset: 32, flags: DIFlagPrivate)
!206 = !DIDerivedType(tag: DW_TAG_member, name: "height", scope: !203, file: !15, baseType: !88, size: 32, align: 32, offset: 64, flags: DIFlagPrivate)
!207 = !DIDerivedType(tag: DW_TAG_member, scope: !194, file: !15, baseType: !88, size: 32, align: 32, flags: DIFlagArtificial)
!208 = !{!209, !210, !211, !213, !215, !217}
!209 = !DILocalVariable(name: "shape", arg: 1, scope: !191, file: !9, line: 15, type: !194)
!210 = !DILocalVariable(name: "doubled", arg: 2, scope: !191, file: !9, line: 15, type: !143)
!211 = !DILocalVariable(name: "plain", scope: !212, file: !9, line: 16, type: !88, align: 32)
!212 = distinct !DILexicalBlock(scope: !191, file: !9, line: 16, column: 5)
!213 = !DILocalVariable(name: "side", scope: !214, file: !9, line: 17, type: !88, align: 32)
!214 = distinct !DILexicalBlock(scope: !191, file: !9, line: 17, column: 9)
!215 = !DILocalVariable(name: "width", scope: !216, file: !9, line: 18, type: !88, align: 32)
!216 = distinct !DILexicalBlock(scope: !191, file: !9, line: 18, column: 9)
!217 = !DILocalVariable(name: "height", scope: !216, file: !9, line: 18, type: !88, align: 32)
!218 = !DILocation(line: 15, column: 9, scope: !191)
!219 = !DILocation(line: 15, column: 23, scope: !191)
!220 = !DILocation(line: 16, column: 9, scope: !212)
!221 = !DILocation(line: 16, column: 23, scope: !191)
!222 = !{i32 0, i32 2}
!223 = !DILocation(line: 16, column: 17, scope: !191)
!224 = !DILocation(line: 18, column: 28, scope: !191)
!225 = !DILocation(line: 18, column: 28, scope: !216)
!226 = !DILocation(line: 18, column: 35, scope: !191)
!227 = !DILocation(line: 18, column: 35, scope: !216)
!228 = !DILocation(line: 18, column: 53, scope: !216)
!229 = !DILocation(line: 17, column: 23, scope: !191)
!230 = !DILocation(line: 17, column: 23, scope: !214)
!231 = !DILocation(line: 17, column: 37, scope: !214)
!232 = !DILocation(line: 20, column: 8, scope: !212)
!233 = !DILocation(line: 20, column: 49, scope: !212)
!234 = !DILocation(line: 20, column: 5, scope: !212)
!235 = !DILocation(line: 20, column: 18, scope: !212)
!236 = !DILocation(line: 20, column: 24, scope: !212)
!237 = !DILocation(line: 21, column: 2, scope: !191)
!238 = distinct !DISubprogram(name: "{closure#0}", linkageName: "_ZN6shapes4main28_$u7b$$u7b$closure$u7d$$u7d$17h7b7bb623e282dd5dE", scope: !239, file: !9, line: 50, type: !240, scopeLine: 50, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !6, templateParams: !75, retainedNodes: !244)
!239 = !DINamespace(name: "main", scope: !10)
!240 = !DISubroutineType(types: !241)
!241 = !{!88, !242, !194}
!242 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&shapes::main::{closure_env#0}", baseType: !243, size: 64, align: 64, dwarfAddressSpace: 0)
!243 = !DICompositeType(tag: DW_TAG_structure_type, name: "{closure_env#0}", scope: !239, file: !15, align: 8, elements: !75, identifier: "d23900b8bf68012487c10d114b5bf3e0")
!244 = !{!245, !246}
!245 = !DILocalVariable(name: "shape", arg: 2, scope: !238, file: !9, line: 50, type: !194)
!246 = !DILocalVariable(arg: 1, scope: !238, file: !9, line: 50, type: !242)
!247 = !DILocation(line: 50, column: 40, scope: !238)
!248 = !DILocation(line: 50, column: 41, scope: !238)
!249 = !DILocation(line: 50, column: 48, scope: !238)
!250 = !DILocation(line: 50, column: 66, scope: !238)
!251 = distinct !DISubprogram(name: "{closure#1}", linkageName: "_ZN6shapes4main28_$u7b$$u7b$closure$u7d$$u7d$17hb5ab94083d76d7ccE", scope: !239, file: !9, line: 50, type: !252, scopeLine: 50, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !6, templateParams: !75, retainedNodes: !256)
!252 = !DISubroutineType(types: !253)
!253 = !{!88, !254, !194}
!254 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&shapes::main::{closure_env#1}", baseType: !255, size: 64, align: 64, dwarfAddressSpace: 0)
!255 = !DICompositeType(tag: DW_TAG_structure_type, name: "{closure_env#1}", scope: !239, file: !15, align: 8, elements: !75, identifier: "f62d310adc4c33e8ab33d101cfaf5fe3")
!256 = !{!257, !258}
!257 = !DILocalVariable(name: "shape", arg: 2, scope: !251, file: !9, line: 50, type: !194)
!258 = !DILocalVariable(arg: 1, scope: !251, file: !9, line: 50, type: !254)
!259 = !DILocation(line: 50, column: 84, scope: !251)
!260 = !DILocation(line: 50, column: 85, scope: !251)
!261 = !DILocation(line: 50, column: 92, scope: !251)
!262 = !DILocation(line: 50, column: 114, scope: !251)
!263 = distinct !DISubprogram(name: "total<shapes::main::{closure_env#0}>", linkageName: "_ZN6shapes5total17h0c0150cd68bf2c85E", scope: !10, file: !9, line: 38, type: !264, scopeLine: 38, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !6, templateParams: !280, retainedNodes: !271)
!264 = !DISubroutineType(types: !265)
!265 = !{!88, !266, !243}
!266 = !DICompositeType(tag: DW_TAG_structure_type, name: "&[shapes::Shape]", file: !15, size: 128, align: 64, elements: !267, templateParams: !75, identifier: "74a1f932ebff8c14edd0e561a7061192")
!267 = !{!268, !270}
!268 = !DIDerivedType(tag: DW_TAG_member, name: "data_ptr", scope: !266, file: !15, baseType: !269, size: 64, align: 64)
!269 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !194, size: 64, align: 64, dwarfAddressSpace: 0)
!270 = !DIDerivedType(tag: DW_TAG_member, name: "length", scope: !266, file: !15, baseType: !101, size: 64, align: 64, offset: 64)
!271 = !{!272, !273, !274, !276, !279}
!272 = !DILocalVariable(name: "shapes", arg: 1, scope: !263, file: !9, line: 38, type: !266)
!273 = !DILocalVariable(name: "measure", arg: 2, scope: !263, file: !9, line: 38, type: !243)
!274 = !DILocalVariable(name: "sum", scope: !275, file: !9, line: 39, type: !88, align: 32)
!275 = distinct !DILexicalBlock(scope: !263, file: !9, line: 39, column: 5)
!276 = !DILocalVariable(name: "first", scope: !277, file: !9, line: 40, type: !278, align: 64)
!277 = distinct !DILexicalBlock(scope: !275, file: !9, line: 40, column: 43)
!278 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&shapes::Shape", baseType: !194, size: 64, align: 64, dwarfAddressSpace: 0)
!279 = !DILocalVariable(name: "rest", scope: !277, file: !9, line: 40, type: !266, align: 64)
!280 = !{!281}
!281 = !DITemplateTypeParameter(name: "impl Fn(Shape) -> u32", type: !243)
!282 = !DILocation(line: 39, column: 9, scope: !275)
!283 = !DILocation(line: 38, column: 10, scope: !263)
!284 = !DILocation(line: 38, column: 32, scope: !263)
!285 = !DILocation(line: 39, column: 19, scope: !263)
!286 = !DILocation(line: 40, column: 5, scope: !275)
!287 = !DILocation(line: 40, column: 15, scope: !277)
!288 = !{i64 4}
!289 = !DILocation(line: 45, column: 2, scope: !263)
!290 = !DILocation(line: 40, column: 16, scope: !277)
!291 = !DILocation(line: 40, column: 23, scope: !277)
!292 = !DILocation(line: 41, column: 32, scope: !277)
!293 = !DILocation(line: 41, column: 40, scope: !277)
!294 = !DILocation(line: 41, column: 46, scope: !277)
!295 = !DILocation(line: 41, column: 15, scope: !277)
!296 = !DILocation(line: 41, column: 19, scope: !277)
!297 = !DILocation(line: 41, column: 9, scope: !277)
!298 = !DILocation(line: 42, column: 9, scope: !277)
!299 = distinct !DISubprogram(name: "total<shapes::main::{closure_env#1}>", linkageName: "_ZN6shapes5total17h7ae00d61234a5badE", scope: !10, file: !9, line: 38, type: !300, scopeLine: 38, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !6, templateParams: !310, retainedNodes: !302)
!300 = !DISubroutineType(types: !301)
!301 = !{!88, !266, !255}
!302 = !{!303, !304, !305, !307, !309}
!303 = !DILocalVariable(name: "shapes", arg: 1, scope: !299, file: !9, line: 38, type: !266)
!304 = !DILocalVariable(name: "measure", arg: 2, scope: !299, file: !9, line: 38, type: !255)
!305 = !DILocalVariable(name: "sum", scope: !306, file: !9, line: 39, type: !88, align: 32)
!306 = distinct !DILexicalBlock(scope: !299, file: !9, line: 39, column: 5)
!307 = !DILocalVariable(name: "first", scope: !308, file: !9, line: 40, type: !278, align: 64)
!308 = distinct !DILexicalBlock(scope: !306, file: !9, line: 40, column: 43)
!309 = !DILocalVariable(name: "rest", scope: !308, file: !9, line: 40, type: !266, align: 64)
!310 = !{!311}
!311 = !DITemplateTypeParameter(name: "impl Fn(Shape) -> u32", type: !255)
!312 = !DILocation(line: 39, column: 9, scope: !306)
!313 = !DILocation(line: 38, column: 10, scope: !299)
!314 = !DILocation(line: 38, column: 32, scope: !299)
!315 = !DILocation(line: 39, column: 19, scope: !299)
!316 = !DILocation(line: 40, column: 5, scope: !306)
!317 = !DILocation(line: 40, column: 15, scope: !308)
!318 = !DILocation(line: 45, column: 2, scope: !299)
!319 = !DILocation(line: 40, column: 16, scope: !308)
!320 = !DILocation(line: 40, column: 23, scope: !308)
!321 = !DILocation(line: 41, column: 32, scope: !308)
!322 = !DILocation(line: 41, column: 40, scope: !308)
!323 = !DILocation(line: 41, column: 46, scope: !308)
!324 = !DILocation(line: 41, column: 15, scope: !308)
!325 = !DILocation(line: 41, column: 19, scope: !308)
!326 = !DILocation(line: 41, column: 9, scope: !308)
!327 = !DILocation(line: 42, column: 9, scope: !308)
!328 = distinct !DISubprogram(name: "last_or<i32>", linkageName: "_ZN6shapes7last_or17ha568130cf0c58349E", scope: !10, file: !9, line: 31, type: !329, scopeLine: 31, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !6, templateParams: !343, retainedNodes: !337)
!329 = !DISubroutineType(types: !330)
!330 = !{!331, !332, !331}
!331 = !DIBasicType(name: "i32", size: 32, encoding: DW_ATE_signed)
!332 = !DICompositeType(tag: DW_TAG_structure_type, name: "&[i32]", file: !15, size: 128, align: 64, elements: !333, templateParams: !75, identifier: "6b57523f38171cc87b38da8cc3de4ac3")
!333 = !{!334, !336}
!334 = !DIDerivedType(tag: DW_TAG_member, name: "data_ptr", scope: !332, file: !15, baseType: !335, size: 64, align: 64)
!335 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !331, size: 64, align: 64, dwarfAddressSpace: 0)
!336 = !DIDerivedType(tag: DW_TAG_member, name: "length", scope: !332, file: !15, baseType: !101, size: 64, align: 64, offset: 64)
!337 = !{!338, !339, !340}
!338 = !DILocalVariable(name: "items", arg: 1, scope: !328, file: !9, line: 31, type: !332)
!339 = !DILocalVariable(name: "fallback", arg: 2, scope: !328, file: !9, line: 31, type: !331)
!340 = !DILocalVariable(name: "last", scope: !341, file: !9, line: 32, type: !342, align: 64)
!341 = distinct !DILexicalBlock(scope: !328, file: !9, line: 32, column: 31)
!342 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&i32", baseType: !331, size: 64, align: 64, dwarfAddressSpace: 0)
!343 = !{!344}
!344 = !DITemplateTypeParameter(name: "T", type: !331)
!345 = !DILocation(line: 31, column: 21, scope: !328)
!346 = !DILocation(line: 31, column: 34, scope: !328)
!347 = !DILocation(line: 32, column: 12, scope: !341)
!348 = !DILocation(line: 35, column: 5, scope: !328)
!349 = !DILocation(line: 36, column: 2, scope: !328)
!350 = !DILocation(line: 32, column: 17, scope: !341)
!351 = !DILocation(line: 33, column: 20, scope: !341)
!352 = !DILocation(line: 32, column: 5, scope: !328)
!353 = distinct !DISubprogram(name: "last_or<u32>", linkageName: "_ZN6shapes7last_or17hc1079182a3ad888fE", scope: !10, file: !9, line: 31, type: !354, scopeLine: 31, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !6, templateParams: !367, retainedNodes: !361)
!354 = !DISubroutineType(types: !355)
!355 = !{!88, !356, !88}
!356 = !DICompositeType(tag: DW_TAG_structure_type, name: "&[u32]", file: !15, size: 128, align: 64, elements: !357, templateParams: !75, identifier: "467923a08fc75332ca53cdba7e9dfffc")
!357 = !{!358, !360}
!358 = !DIDerivedType(tag: DW_TAG_member, name: "data_ptr", scope: !356, file: !15, baseType: !359, size: 64, align: 64)
!359 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !88, size: 64, align: 64, dwarfAddressSpace: 0)
!360 = !DIDerivedType(tag: DW_TAG_member, name: "length", scope: !356, file: !15, baseType: !101, size: 64, align: 64, offset: 64)
!361 = !{!362, !363, !364}
!362 = !DILocalVariable(name: "items", arg: 1, scope: !353, file: !9, line: 31, type: !356)
!363 = !DILocalVariable(name: "fallback", arg: 2, scope: !353, file: !9, line: 31, type: !88)
!364 = !DILocalVariable(name: "last", scope: !365, file: !9, line: 32, type: !366, align: 64)
!365 = distinct !DILexicalBlock(scope: !353, file: !9, line: 32, column: 31)
!366 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&u32", baseType: !88, size: 64, align: 64, dwarfAddressSpace: 0)
!367 = !{!368}
!368 = !DITemplateTypeParameter(name: "T", type: !88)
!369 = !DILocation(line: 31, column: 21, scope: !353)
!370 = !DILocation(line: 31, column: 34, scope: !353)
!371 = !DILocation(line: 32, column: 12, scope: !365)
!372 = !DILocation(line: 35, column: 5, scope: !353)
!373 = !DILocation(line: 36, column: 2, scope: !353)
!374 = !DILocation(line: 32, column: 17, scope: !365)
!375 = !DILocation(line: 33, column: 20, scope: !365)
!376 = !DILocation(line: 32, column: 5, scope: !353)
!377 = distinct !DISubprogram(name: "footprint", linkageName: "_ZN6shapes9footprint17h9727b4350b225e42E", scope: !10, file: !9, line: 23, type: !192, scopeLine: 23, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !6, templateParams: !75, retainedNodes: !378)
!378 = !{!379, !380, !381, !383, !385, !387}
!379 = !DILocalVariable(name: "building", arg: 1, scope: !377, file: !9, line: 23, type: !194)
!380 = !DILocalVariable(name: "two_storeys", arg: 2, scope: !377, file: !9, line: 23, type: !143)
!381 = !DILocalVariable(name: "plain", scope: !382, file: !9, line: 24, type: !88, align: 32)
!382 = distinct !DILexicalBlock(scope: !377, file: !9, line: 24, column: 5)
!383 = !DILocalVariable(name: "side", scope: !384, file: !9, line: 25, type: !88, align: 32)
!384 = distinct !DILexicalBlock(scope: !377, file: !9, line: 25, column: 9)
!385 = !DILocalVariable(name: "width", scope: !386, file: !9, line: 26, type: !88, align: 32)
!386 = distinct !DILexicalBlock(scope: !377, file: !9, line: 26, column: 9)
!387 = !DILocalVariable(name: "height", scope: !386, file: !9, line: 26, type: !88, align: 32)
!388 = !DILocation(line: 23, column: 14, scope: !377)
!389 = !DILocation(line: 23, column: 31, scope: !377)
!390 = !DILocation(line: 24, column: 9, scope: !382)
!391 = !DILocation(line: 24, column: 23, scope: !377)
!392 = !DILocation(line: 24, column: 17, scope: !377)
!393 = !DILocation(line: 26, column: 28, scope: !377)
!394 = !DILocation(line: 26, column: 28, scope: !386)
!395 = !DILocation(line: 26, column: 35, scope: !377)
!396 = !DILocation(line: 26, column: 35, scope: !386)
!397 = !DILocation(line: 26, column: 53, scope: !386)
!398 = !DILocation(line: 25, column: 23, scope: !377)
!399 = !DILocation(line: 25, column: 23, scope: !384)
!400 = !DILocation(line: 25, column: 37, scope: !384)
!401 = !DILocation(line: 28, column: 8, scope: !382)
!402 = !DILocation(line: 28, column: 53, scope: !382)
!403 = !DILocation(line: 28, column: 5, scope: !382)
!404 = !DILocation(line: 28, column: 22, scope: !382)
!405 = !DILocation(line: 28, column: 28, scope: !382)
!406 = !DILocation(line: 29, column: 2, scope: !377)
!407 = distinct !DISubprogram(name: "main", scope: !10, file: !9, line: 48, type: !408, scopeLine: 48, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !6, templateParams: !75, retainedNodes: !410)
!408 = !DISubroutineType(types: !409)
!409 = !{!331}
!410 = !{!411, !416, !418}
!411 = !DILocalVariable(name: "shapes", scope: !412, file: !9, line: 49, type: !413, align: 32)
!412 = distinct !DILexicalBlock(scope: !407, file: !9, line: 49, column: 5)
!413 = !DICompositeType(tag: DW_TAG_array_type, baseType: !194, size: 192, align: 32, elements: !414)
!414 = !{!415}
!415 = !DISubrange(count: 2, lowerBound: 0)
!416 = !DILocalVariable(name: "flat", scope: !417, file: !9, line: 50, type: !88, align: 32)
!417 = distinct !DILexicalBlock(scope: !412, file: !9, line: 50, column: 5)
!418 = !DILocalVariable(name: "tall", scope: !417, file: !9, line: 50, type: !88, align: 32)
!419 = !DILocation(line: 49, column: 9, scope: !412)
!420 = !DILocation(line: 49, column: 9, scope: !407)
!421 = !DILocation(line: 49, column: 19, scope: !407)
!422 = !DILocation(line: 49, column: 37, scope: !407)
!423 = !DILocation(line: 49, column: 18, scope: !407)
!424 = !DILocation(line: 49, column: 77, scope: !407)
!425 = !DILocation(line: 50, column: 25, scope: !412)
!426 = !DILocation(line: 50, column: 10, scope: !417)
!427 = !DILocation(line: 50, column: 69, scope: !412)
!428 = !DILocation(line: 50, column: 16, scope: !417)
!429 = !DILocation(line: 52, column: 38, scope: !417)
!430 = !DILocation(line: 52, column: 60, scope: !417)
!431 = !DILocation(line: 52, column: 85, scope: !417)
!432 = !DILocation(line: 52, column: 14, scope: !417)
!433 = !DILocation(line: 54, column: 1, scope: !407)
!434 = !DILocation(line: 54, column: 2, scope: !407)
