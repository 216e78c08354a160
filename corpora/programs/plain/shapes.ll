; ModuleID = 'shapes.4a24629e3113fe20-cgu.0'
source_filename = "shapes.4a24629e3113fe20-cgu.0"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%Shape = type { i32, [2 x i32] }

@alloc_3bfb5c3a03898c8a5ae009ba6ea90682 = private unnamed_addr constant [13 x i8] c"%u %u %u %d\0A\00", align 1
@alloc_fee8f9451f4957e1f9c91846d5d186b4 = private unnamed_addr constant [8 x i8] c"\01\00\00\00\02\00\00\00", align 4

; __rustc::rust_begin_unwind
; Function Attrs: noreturn nounwind nonlazybind uwtable
define hidden void @_RNvCsfLfy6EI15iL_7___rustc17rust_begin_unwind(ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) %_1) unnamed_addr #0 {
start:
  br label %bb1

bb1:                                              ; preds = %bb1, %start
  br label %bb1
}

; <core::ffi::c_str::CStr>::as_ptr
; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal noundef ptr @_RNvMs3_NtNtCsgEmfK2I1SDS_4core3ffi5c_strNtB5_4CStr6as_ptr(ptr noalias noundef nonnull readonly align 1 captures(address, read_provenance) %self.0, i64 noundef %self.1) unnamed_addr #1 {
start:
  ret ptr %self.0
}

; <u32>::wrapping_add
; Function Attrs: alwaysinline nounwind nonlazybind uwtable
define internal noundef i32 @_RNvMs6_NtCsgEmfK2I1SDS_4core3numm12wrapping_add(i32 noundef %self, i32 noundef %rhs) unnamed_addr #2 {
start:
  %_0 = add i32 %self, %rhs
  ret i32 %_0
}

; <u32>::wrapping_mul
; Function Attrs: alwaysinline nounwind nonlazybind uwtable
define internal noundef i32 @_RNvMs6_NtCsgEmfK2I1SDS_4core3numm12wrapping_mul(i32 noundef %self, i32 noundef %rhs) unnamed_addr #2 {
start:
  %_0 = mul i32 %self, %rhs
  ret i32 %_0
}

; shapes::area
; Function Attrs: nounwind nonlazybind uwtable
define internal noundef i32 @_ZN6shapes4area17h60c0274e7b89bf94E(ptr dead_on_return noalias noundef readonly align 4 captures(none) dereferenceable(12) %shape, i1 noundef zeroext %doubled) unnamed_addr #3 {
start:
  %plain = alloca [4 x i8], align 4
  %_0 = alloca [4 x i8], align 4
  %0 = load i32, ptr %shape, align 4, !range !4, !noundef !5
  %_4 = zext i32 %0 to i64
  %1 = trunc nuw i64 %_4 to i1
  br i1 %1, label %bb2, label %bb3

bb2:                                              ; preds = %start
  %2 = getelementptr inbounds i8, ptr %shape, i64 4
  %width = load i32, ptr %2, align 4, !noundef !5
  %3 = getelementptr inbounds i8, ptr %shape, i64 8
  %height = load i32, ptr %3, align 4, !noundef !5
; call <u32>::wrapping_mul
  %4 = call noundef i32 @_RNvMs6_NtCsgEmfK2I1SDS_4core3numm12wrapping_mul(i32 noundef %width, i32 noundef %height) #6
  store i32 %4, ptr %plain, align 4
  br label %bb4

bb3:                                              ; preds = %start
  %5 = getelementptr inbounds i8, ptr %shape, i64 4
  %side = load i32, ptr %5, align 4, !noundef !5
; call <u32>::wrapping_mul
  %6 = call noundef i32 @_RNvMs6_NtCsgEmfK2I1SDS_4core3numm12wrapping_mul(i32 noundef %side, i32 noundef %side) #6
  store i32 %6, ptr %plain, align 4
  br label %bb4

bb4:                                              ; preds = %bb2, %bb3
  br i1 %doubled, label %bb5, label %bb7

bb7:                                              ; preds = %bb4
  %7 = load i32, ptr %plain, align 4, !noundef !5
  store i32 %7, ptr %_0, align 4
  br label %bb8

bb5:                                              ; preds = %bb4
  %8 = load i32, ptr %plain, align 4, !noundef !5
; call <u32>::wrapping_mul
  %9 = call noundef i32 @_RNvMs6_NtCsgEmfK2I1SDS_4core3numm12wrapping_mul(i32 noundef %8, i32 noundef 2) #6
  store i32 %9, ptr %_0, align 4
  br label %bb8

bb8:                                              ; preds = %bb5, %bb7
  %10 = load i32, ptr %_0, align 4, !noundef !5
  ret i32 %10

bb1:                                              ; No predecessors!
  unreachable
}

; shapes::main::{{closure}}
; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal noundef i32 @"_ZN6shapes4main28_$u7b$$u7b$closure$u7d$$u7d$17h7b7bb623e282dd5dE"(ptr noalias noundef nonnull readonly align 1 captures(address, read_provenance) %_1, ptr dead_on_return noalias noundef align 4 captures(address) dereferenceable(12) %shape) unnamed_addr #1 {
start:
; call shapes::area
  %_0 = call noundef i32 @_ZN6shapes4area17h60c0274e7b89bf94E(ptr noalias noundef readonly align 4 captures(none) dereferenceable(12) %shape, i1 noundef zeroext false) #7
  ret i32 %_0
}

; shapes::main::{{closure}}
; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal noundef i32 @"_ZN6shapes4main28_$u7b$$u7b$closure$u7d$$u7d$17hb5ab94083d76d7ccE"(ptr noalias noundef nonnull readonly align 1 captures(address, read_provenance) %_1, ptr dead_on_return noalias noundef align 4 captures(address) dereferenceable(12) %shape) unnamed_addr #1 {
start:
; call shapes::footprint
  %_0 = call noundef i32 @_ZN6shapes9footprint17h9727b4350b225e42E(ptr noalias noundef readonly align 4 captures(none) dereferenceable(12) %shape, i1 noundef zeroext true) #7
  ret i32 %_0
}

; shapes::total
; Function Attrs: nounwind nonlazybind uwtable
define internal noundef i32 @_ZN6shapes5total17h0c0150cd68bf2c85E(ptr noalias noundef nonnull readonly align 4 captures(address, read_provenance) %0, i64 noundef range(i64 0, 768614336404564651) %1) unnamed_addr #3 {
start:
  %_11 = alloca [12 x i8], align 4
  %_10 = alloca [12 x i8], align 4
  %sum = alloca [4 x i8], align 4
  %measure = alloca [0 x i8], align 1
  %shapes = alloca [16 x i8], align 8
  store ptr %0, ptr %shapes, align 8
  %2 = getelementptr inbounds i8, ptr %shapes, i64 8
  store i64 %1, ptr %2, align 8
  store i32 0, ptr %sum, align 4
  br label %bb1

bb1:                                              ; preds = %bb2, %start
  %3 = load ptr, ptr %shapes, align 8, !nonnull !5, !align !6, !noundef !5
  %4 = getelementptr inbounds i8, ptr %shapes, i64 8
  %_3 = load i64, ptr %4, align 8, !noundef !5
  %_4 = icmp uge i64 %_3, 1
  br i1 %_4, label %bb2, label %bb5

bb5:                                              ; preds = %bb1
  %5 = load i32, ptr %sum, align 4, !noundef !5
  ret i32 %5

bb2:                                              ; preds = %bb1
  %6 = load ptr, ptr %shapes, align 8, !nonnull !5, !align !6, !noundef !5
  %7 = getelementptr inbounds i8, ptr %shapes, i64 8
  %8 = load i64, ptr %7, align 8, !noundef !5
  %first = getelementptr inbounds nuw %Shape, ptr %6, i64 0
  %9 = load ptr, ptr %shapes, align 8, !nonnull !5, !align !6, !noundef !5
  %10 = getelementptr inbounds i8, ptr %shapes, i64 8
  %11 = load i64, ptr %10, align 8, !noundef !5
  %rest.0 = getelementptr inbounds nuw %Shape, ptr %9, i64 1
  %rest.1 = sub i64 %11, 1
  call void @llvm.lifetime.start.p0(ptr %_10)
  call void @llvm.lifetime.start.p0(ptr %_11)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %_11, ptr align 4 %first, i64 12, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %_10, ptr align 4 %_11, i64 12, i1 false)
; call shapes::main::{{closure}}
  %_8 = call noundef i32 @"_ZN6shapes4main28_$u7b$$u7b$closure$u7d$$u7d$17h7b7bb623e282dd5dE"(ptr noalias noundef nonnull readonly align 1 captures(address, read_provenance) %measure, ptr noalias noundef align 4 captures(address) dereferenceable(12) %_10) #8
  call void @llvm.lifetime.end.p0(ptr %_11)
  call void @llvm.lifetime.end.p0(ptr %_10)
  %12 = load i32, ptr %sum, align 4, !noundef !5
; call <u32>::wrapping_add
  %_7 = call noundef i32 @_RNvMs6_NtCsgEmfK2I1SDS_4core3numm12wrapping_add(i32 noundef %12, i32 noundef %_8) #6
  store i32 %_7, ptr %sum, align 4
  store ptr %rest.0, ptr %shapes, align 8
  %13 = getelementptr inbounds i8, ptr %shapes, i64 8
  store i64 %rest.1, ptr %13, align 8
  br label %bb1
}

; shapes::total
; Function Attrs: nounwind nonlazybind uwtable
define internal noundef i32 @_ZN6shapes5total17h7ae00d61234a5badE(ptr noalias noundef nonnull readonly align 4 captures(address, read_provenance) %0, i64 noundef range(i64 0, 768614336404564651) %1) unnamed_addr #3 {
start:
  %_11 = alloca [12 x i8], align 4
  %_10 = alloca [12 x i8], align 4
  %sum = alloca [4 x i8], align 4
  %measure = alloca [0 x i8], align 1
  %shapes = alloca [16 x i8], align 8
  store ptr %0, ptr %shapes, align 8
  %2 = getelementptr inbounds i8, ptr %shapes, i64 8
  store i64 %1, ptr %2, align 8
  store i32 0, ptr %sum, align 4
  br label %bb1

bb1:                                              ; preds = %bb2, %start
  %3 = load ptr, ptr %shapes, align 8, !nonnull !5, !align !6, !noundef !5
  %4 = getelementptr inbounds i8, ptr %shapes, i64 8
  %_3 = load i64, ptr %4, align 8, !noundef !5
  %_4 = icmp uge i64 %_3, 1
  br i1 %_4, label %bb2, label %bb5

bb5:                                              ; preds = %bb1
  %5 = load i32, ptr %sum, align 4, !noundef !5
  ret i32 %5

bb2:                                              ; preds = %bb1
  %6 = load ptr, ptr %shapes, align 8, !nonnull !5, !align !6, !noundef !5
  %7 = getelementptr inbounds i8, ptr %shapes, i64 8
  %8 = load i64, ptr %7, align 8, !noundef !5
  %first = getelementptr inbounds nuw %Shape, ptr %6, i64 0
  %9 = load ptr, ptr %shapes, align 8, !nonnull !5, !align !6, !noundef !5
  %10 = getelementptr inbounds i8, ptr %shapes, i64 8
  %11 = load i64, ptr %10, align 8, !noundef !5
  %rest.0 = getelementptr inbounds nuw %Shape, ptr %9, i64 1
  %rest.1 = sub i64 %11, 1
  call void @llvm.lifetime.start.p0(ptr %_10)
  call void @llvm.lifetime.start.p0(ptr %_11)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %_11, ptr align 4 %first, i64 12, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %_10, ptr align 4 %_11, i64 12, i1 false)
; call shapes::main::{{closure}}
  %_8 = call noundef i32 @"_ZN6shapes4main28_$u7b$$u7b$closure$u7d$$u7d$17hb5ab94083d76d7ccE"(ptr noalias noundef nonnull readonly align 1 captures(address, read_provenance) %measure, ptr noalias noundef align 4 captures(address) dereferenceable(12) %_10) #8
  call void @llvm.lifetime.end.p0(ptr %_11)
  call void @llvm.lifetime.end.p0(ptr %_10)
  %12 = load i32, ptr %sum, align 4, !noundef !5
; call <u32>::wrapping_add
  %_7 = call noundef i32 @_RNvMs6_NtCsgEmfK2I1SDS_4core3numm12wrapping_add(i32 noundef %12, i32 noundef %_8) #6
  store i32 %_7, ptr %sum, align 4
  store ptr %rest.0, ptr %shapes, align 8
  %13 = getelementptr inbounds i8, ptr %shapes, i64 8
  store i64 %rest.1, ptr %13, align 8
  br label %bb1
}

; shapes::last_or
; Function Attrs: nounwind nonlazybind uwtable
define internal noundef i32 @_ZN6shapes7last_or17ha568130cf0c58349E(ptr noalias noundef nonnull readonly align 4 captures(address, read_provenance) %items.0, i64 noundef range(i64 0, 2305843009213693952) %items.1, i32 noundef %0) unnamed_addr #3 {
start:
  %fallback = alloca [4 x i8], align 4
  store i32 %0, ptr %fallback, align 4
  %_4 = icmp uge i64 %items.1, 1
  br i1 %_4, label %bb1, label %bb2

bb2:                                              ; preds = %bb1, %start
  %_0 = load i32, ptr %fallback, align 4, !noundef !5
  ret i32 %_0

bb1:                                              ; preds = %start
  %1 = sub i64 %items.1, 1
  %2 = getelementptr inbounds nuw i32, ptr %items.0, i64 %1
  %3 = load i32, ptr %2, align 4, !noundef !5
  store i32 %3, ptr %fallback, align 4
  br label %bb2
}

; shapes::last_or
; Function Attrs: nounwind nonlazybind uwtable
define internal noundef i32 @_ZN6shapes7last_or17hc1079182a3ad888fE(ptr noalias noundef nonnull readonly align 4 captures(address, read_provenance) %items.0, i64 noundef range(i64 0, 2305843009213693952) %items.1, i32 noundef %0) unnamed_addr #3 {
start:
  %fallback = alloca [4 x i8], align 4
  store i32 %0, ptr %fallback, align 4
  %_4 = icmp uge i64 %items.1, 1
  br i1 %_4, label %bb1, label %bb2

bb2:                                              ; preds = %bb1, %start
  %_0 = load i32, ptr %fallback, align 4, !noundef !5
  ret i32 %_0

bb1:                                              ; preds = %start
  %1 = sub i64 %items.1, 1
  %2 = getelementptr inbounds nuw i32, ptr %items.0, i64 %1
  %3 = load i32, ptr %2, align 4, !noundef !5
  store i32 %3, ptr %fallback, align 4
  br label %bb2
}

; shapes::footprint
; Function Attrs: nounwind nonlazybind uwtable
define internal noundef i32 @_ZN6shapes9footprint17h9727b4350b225e42E(ptr dead_on_return noalias noundef readonly align 4 captures(none) dereferenceable(12) %building, i1 noundef zeroext %two_storeys) unnamed_addr #3 {
start:
  %plain = alloca [4 x i8], align 4
  %_0 = alloca [4 x i8], align 4
  %0 = load i32, ptr %building, align 4, !range !4, !noundef !5
  %_4 = zext i32 %0 to i64
  %1 = trunc nuw i64 %_4 to i1
  br i1 %1, label %bb2, label %bb3

bb2:                                              ; preds = %start
  %2 = getelementptr inbounds i8, ptr %building, i64 4
  %width = load i32, ptr %2, align 4, !noundef !5
  %3 = getelementptr inbounds i8, ptr %building, i64 8
  %height = load i32, ptr %3, align 4, !noundef !5
; call <u32>::wrapping_mul
  %4 = call noundef i32 @_RNvMs6_NtCsgEmfK2I1SDS_4core3numm12wrapping_mul(i32 noundef %width, i32 noundef %height) #6
  store i32 %4, ptr %plain, align 4
  br label %bb4

bb3:                                              ; preds = %start
  %5 = getelementptr inbounds i8, ptr %building, i64 4
  %side = load i32, ptr %5, align 4, !noundef !5
; call <u32>::wrapping_mul
  %6 = call noundef i32 @_RNvMs6_NtCsgEmfK2I1SDS_4core3numm12wrapping_mul(i32 noundef %side, i32 noundef %side) #6
  store i32 %6, ptr %plain, align 4
  br label %bb4

bb4:                                              ; preds = %bb2, %bb3
  br i1 %two_storeys, label %bb5, label %bb7

bb7:                                              ; preds = %bb4
  %7 = load i32, ptr %plain, align 4, !noundef !5
  store i32 %7, ptr %_0, align 4
  br label %bb8

bb5:                                              ; preds = %bb4
  %8 = load i32, ptr %plain, align 4, !noundef !5
; call <u32>::wrapping_mul
  %9 = call noundef i32 @_RNvMs6_NtCsgEmfK2I1SDS_4core3numm12wrapping_mul(i32 noundef %8, i32 noundef 2) #6
  store i32 %9, ptr %_0, align 4
  br label %bb8

bb8:                                              ; preds = %bb5, %bb7
  %10 = load i32, ptr %_0, align 4, !noundef !5
  ret i32 %10

bb1:                                              ; No predecessors!
  unreachable
}

; Function Attrs: nounwind nonlazybind uwtable
define dso_local noundef i32 @main() unnamed_addr #3 {
start:
  %_3 = alloca [12 x i8], align 4
  %_2 = alloca [12 x i8], align 4
  %shapes = alloca [24 x i8], align 4
  call void @llvm.lifetime.start.p0(ptr %shapes)
  call void @llvm.lifetime.start.p0(ptr %_2)
  %0 = getelementptr inbounds i8, ptr %_2, i64 4
  store i32 3, ptr %0, align 4
  store i32 0, ptr %_2, align 4
  call void @llvm.lifetime.start.p0(ptr %_3)
  %1 = getelementptr inbounds i8, ptr %_3, i64 4
  store i32 4, ptr %1, align 4
  %2 = getelementptr inbounds i8, ptr %_3, i64 8
  store i32 5, ptr %2, align 4
  store i32 1, ptr %_3, align 4
  %3 = getelementptr inbounds nuw %Shape, ptr %shapes, i64 0
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %3, ptr align 4 %_2, i64 12, i1 false)
  %4 = getelementptr inbounds nuw %Shape, ptr %shapes, i64 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %4, ptr align 4 %_3, i64 12, i1 false)
  call void @llvm.lifetime.end.p0(ptr %_3)
  call void @llvm.lifetime.end.p0(ptr %_2)
; call shapes::total
  %flat = call noundef i32 @_ZN6shapes5total17h0c0150cd68bf2c85E(ptr noalias noundef nonnull readonly align 4 captures(address, read_provenance) %shapes, i64 noundef 2) #7
; call shapes::total
  %tall = call noundef i32 @_ZN6shapes5total17h7ae00d61234a5badE(ptr noalias noundef nonnull readonly align 4 captures(address, read_provenance) %shapes, i64 noundef 2) #7
; call <core::ffi::c_str::CStr>::as_ptr
  %_11 = call noundef ptr @_RNvMs3_NtNtCsgEmfK2I1SDS_4core3ffi5c_strNtB5_4CStr6as_ptr(ptr noalias noundef nonnull readonly align 1 captures(address, read_provenance) @alloc_3bfb5c3a03898c8a5ae009ba6ea90682, i64 noundef 13) #8
; call shapes::last_or
  %_12 = call noundef i32 @_ZN6shapes7last_or17hc1079182a3ad888fE(ptr noalias noundef nonnull readonly align 4 captures(address, read_provenance) @alloc_fee8f9451f4957e1f9c91846d5d186b4, i64 noundef 2, i32 noundef 9) #7
; call shapes::last_or
  %_14 = call noundef i32 @_ZN6shapes7last_or17ha568130cf0c58349E(ptr noalias noundef nonnull readonly align 4 captures(address, read_provenance) inttoptr (i64 4 to ptr), i64 noundef 0, i32 noundef -7) #7
  %_10 = call noundef i32 (ptr, ...) @printf(ptr noundef %_11, i32 noundef %flat, i32 noundef %tall, i32 noundef %_12, i32 noundef %_14) #7
  call void @llvm.lifetime.end.p0(ptr %shapes)
  ret i32 0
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

!llvm.module.flags = !{!0, !1, !2}
!llvm.ident = !{!3}

!0 = !{i32 8, !"PIC Level", i32 2}
!1 = !{i32 7, !"PIE Level", i32 2}
!2 = !{i32 2, !"RtLibUseGOT", i32 1}
!3 = !{!"rustc version 1.95.0 (59807616e 2026-04-14)"}
!4 = !{i32 0, i32 2}
!5 = !{}
!6 = !{i64 4}
