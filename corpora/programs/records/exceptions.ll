; ModuleID = 'exceptions.cpp'
source_filename = "exceptions.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.Wallet = type { i32 }
%struct.Wallet.0 = type { i32 }
%struct.Guard = type { ptr }
%struct.Overdrawn = type { i32 }
%struct.Tax = type { %struct.Fee }
%struct.Fee = type { ptr }

$_ZN5GuardD2Ev = comdat any

$_ZN6WalletI4EuroE3payEi = comdat any

$_ZN6WalletI3YenE3payEi = comdat any

$__clang_call_terminate = comdat any

$_ZN3TaxC2Ev = comdat any

$_ZN3FeeC2Ev = comdat any

$_ZNK3Fee2onEi = comdat any

$_ZNK3Tax2onEi = comdat any

$_ZTI9Overdrawn = comdat any

$_ZTS9Overdrawn = comdat any

$_ZTV3Tax = comdat any

$_ZTI3Tax = comdat any

$_ZTS3Tax = comdat any

$_ZTI3Fee = comdat any

$_ZTS3Fee = comdat any

$_ZTV3Fee = comdat any

@.str = private unnamed_addr constant [8 x i8] c"account\00", align 1, !dbg !0
@_ZTI9Overdrawn = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTS9Overdrawn }, comdat, align 8
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS9Overdrawn = linkonce_odr dso_local constant [11 x i8] c"9Overdrawn\00", comdat, align 1
@__const.main.euros = private unnamed_addr constant %struct.Wallet { i32 100 }, align 4
@__const.main.yen = private unnamed_addr constant %struct.Wallet.0 { i32 20 }, align 4
@.str.1 = private unnamed_addr constant [4 x i8] c"%d\0A\00", align 1, !dbg !8
@.str.2 = private unnamed_addr constant [19 x i8] c"over budget by %d\0A\00", align 1, !dbg !13
@.str.3 = private unnamed_addr constant [7 x i8] c"%d %d\0A\00", align 1, !dbg !18
@.str.4 = private unnamed_addr constant [10 x i8] c"leave %s\0A\00", align 1, !dbg !23
@_ZTV3Tax = linkonce_odr dso_local unnamed_addr constant { [3 x ptr] } { [3 x ptr] [ptr null, ptr @_ZTI3Tax, ptr @_ZNK3Tax2onEi] }, comdat, align 8, !dbg !28
@_ZTI3Tax = linkonce_odr dso_local constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2), ptr @_ZTS3Tax, ptr @_ZTI3Fee }, comdat, align 8
@_ZTVN10__cxxabiv120__si_class_type_infoE = external global [0 x ptr]
@_ZTS3Tax = linkonce_odr dso_local constant [5 x i8] c"3Tax\00", comdat, align 1
@_ZTI3Fee = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTS3Fee }, comdat, align 8
@_ZTS3Fee = linkonce_odr dso_local constant [5 x i8] c"3Fee\00", comdat, align 1
@_ZTV3Fee = linkonce_odr dso_local unnamed_addr constant { [3 x ptr] } { [3 x ptr] [ptr null, ptr @_ZTI3Fee, ptr @_ZNK3Fee2onEi] }, comdat, align 8, !dbg !37
@.str.5 = private unnamed_addr constant [13 x i8] c"short by %d\0A\00", align 1, !dbg !53

; Function Attrs: mustprogress uwtable
define dso_local noundef i32 @_Z8withdrawiib(i32 noundef %0, i32 noundef %1, i1 noundef zeroext %2) #0 personality ptr @__gxx_personality_v0 !dbg !78 {
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i8, align 1
  %7 = alloca %struct.Guard, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  store i32 %0, ptr %4, align 4, !tbaa !74
    #dbg_declare(ptr %4, !83, !DIExpression(), !95)
  store i32 %1, ptr %5, align 4, !tbaa !74
    #dbg_declare(ptr %5, !84, !DIExpression(), !96)
  %10 = zext i1 %2 to i8
  store i8 %10, ptr %6, align 1, !tbaa !97
    #dbg_declare(ptr %6, !85, !DIExpression(), !99)
  call void @llvm.lifetime.start.p0(ptr %7) #10, !dbg !100
    #dbg_declare(ptr %7, !86, !DIExpression(), !101)
  %11 = getelementptr inbounds nuw %struct.Guard, ptr %7, i32 0, i32 0, !dbg !102
  store ptr @.str, ptr %11, align 8, !dbg !103, !tbaa !104
  %12 = load i32, ptr %5, align 4, !dbg !108, !tbaa !74
  %13 = load i32, ptr %4, align 4, !dbg !109, !tbaa !74
  %14 = sub nsw i32 %13, %12, !dbg !110
  store i32 %14, ptr %4, align 4, !dbg !111, !tbaa !74
  %15 = load i8, ptr %6, align 1, !dbg !112, !tbaa !97, !range !114, !noundef !115
  %16 = trunc i8 %15 to i1, !dbg !116
  br i1 %16, label %17, label %29, !dbg !117

17:                                               ; preds = %3
  %18 = load i32, ptr %4, align 4, !dbg !118, !tbaa !74
  %19 = icmp slt i32 %18, 0, !dbg !119
  br i1 %19, label %20, label %29, !dbg !120

20:                                               ; preds = %17
  %21 = call ptr @__cxa_allocate_exception(i64 4) #10, !dbg !121
  %22 = getelementptr inbounds nuw %struct.Overdrawn, ptr %21, i32 0, i32 0, !dbg !122
  %23 = load i32, ptr %4, align 4, !dbg !123, !tbaa !74
  %24 = sub nsw i32 0, %23, !dbg !124
  store i32 %24, ptr %22, align 16, !dbg !122, !tbaa !125
  invoke void @__cxa_throw(ptr %21, ptr @_ZTI9Overdrawn, ptr null) #11
          to label %36 unwind label %25, !dbg !121

25:                                               ; preds = %20
  %26 = landingpad { ptr, i32 }
          cleanup, !dbg !127
  %27 = extractvalue { ptr, i32 } %26, 0, !dbg !127
  store ptr %27, ptr %8, align 8, !dbg !127
  %28 = extractvalue { ptr, i32 } %26, 1, !dbg !127
  store i32 %28, ptr %9, align 4, !dbg !127
  call void @_ZN5GuardD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %7) #10, !dbg !128
  call void @llvm.lifetime.end.p0(ptr %7) #10, !dbg !128
  br label %31, !dbg !128

29:                                               ; preds = %17, %3
  %30 = load i32, ptr %4, align 4, !dbg !129, !tbaa !74
  call void @_ZN5GuardD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %7) #10, !dbg !128
  call void @llvm.lifetime.end.p0(ptr %7) #10, !dbg !128
  ret i32 %30, !dbg !130

31:                                               ; preds = %25
  %32 = load ptr, ptr %8, align 8, !dbg !128
  %33 = load i32, ptr %9, align 4, !dbg !128
  %34 = insertvalue { ptr, i32 } poison, ptr %32, 0, !dbg !128
  %35 = insertvalue { ptr, i32 } %34, i32 %33, 1, !dbg !128
  resume { ptr, i32 } %35, !dbg !128

36:                                               ; preds = %20
  unreachable
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare ptr @__cxa_allocate_exception(i64)

declare void @__cxa_throw(ptr, ptr, ptr)

declare i32 @__gxx_personality_v0(...)

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN5GuardD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #2 comdat align 2 personality ptr @__gxx_personality_v0 !dbg !131 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !135
    #dbg_declare(ptr %2, !133, !DIExpression(), !137)
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %struct.Guard, ptr %3, i32 0, i32 0, !dbg !138
  %5 = load ptr, ptr %4, align 8, !dbg !138, !tbaa !104
  %6 = invoke i32 (ptr, ...) @printf(ptr noundef @.str.4, ptr noundef %5)
          to label %7 unwind label %8, !dbg !140

7:                                                ; preds = %1
  ret void, !dbg !141

8:                                                ; preds = %1
  %9 = landingpad { ptr, i32 }
          catch ptr null, !dbg !140
  %10 = extractvalue { ptr, i32 } %9, 0, !dbg !140
  call void @__clang_call_terminate(ptr %10) #12, !dbg !140
  unreachable, !dbg !140
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: mustprogress uwtable
define dso_local noundef i32 @_Z5spendiib(i32 noundef %0, i32 noundef %1, i1 noundef zeroext %2) #0 personality ptr @__gxx_personality_v0 !dbg !142 {
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i8, align 1
  %7 = alloca %struct.Guard, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  store i32 %0, ptr %4, align 4, !tbaa !74
    #dbg_declare(ptr %4, !144, !DIExpression(), !148)
  store i32 %1, ptr %5, align 4, !tbaa !74
    #dbg_declare(ptr %5, !145, !DIExpression(), !149)
  %10 = zext i1 %2 to i8
  store i8 %10, ptr %6, align 1, !tbaa !97
    #dbg_declare(ptr %6, !146, !DIExpression(), !150)
  call void @llvm.lifetime.start.p0(ptr %7) #10, !dbg !151
    #dbg_declare(ptr %7, !147, !DIExpression(), !152)
  %11 = getelementptr inbounds nuw %struct.Guard, ptr %7, i32 0, i32 0, !dbg !153
  store ptr @.str, ptr %11, align 8, !dbg !154, !tbaa !104
  %12 = load i32, ptr %5, align 4, !dbg !155, !tbaa !74
  %13 = load i32, ptr %4, align 4, !dbg !156, !tbaa !74
  %14 = sub nsw i32 %13, %12, !dbg !157
  store i32 %14, ptr %4, align 4, !dbg !158, !tbaa !74
  %15 = load i8, ptr %6, align 1, !dbg !159, !tbaa !97, !range !114, !noundef !115
  %16 = trunc i8 %15 to i1, !dbg !161
  br i1 %16, label %17, label %29, !dbg !162

17:                                               ; preds = %3
  %18 = load i32, ptr %4, align 4, !dbg !163, !tbaa !74
  %19 = icmp slt i32 %18, 0, !dbg !164
  br i1 %19, label %20, label %29, !dbg !165

20:                                               ; preds = %17
  %21 = call ptr @__cxa_allocate_exception(i64 4) #10, !dbg !166
  %22 = getelementptr inbounds nuw %struct.Overdrawn, ptr %21, i32 0, i32 0, !dbg !167
  %23 = load i32, ptr %4, align 4, !dbg !168, !tbaa !74
  %24 = sub nsw i32 0, %23, !dbg !169
  store i32 %24, ptr %22, align 16, !dbg !167, !tbaa !125
  invoke void @__cxa_throw(ptr %21, ptr @_ZTI9Overdrawn, ptr null) #11
          to label %36 unwind label %25, !dbg !166

25:                                               ; preds = %20
  %26 = landingpad { ptr, i32 }
          cleanup, !dbg !170
  %27 = extractvalue { ptr, i32 } %26, 0, !dbg !170
  store ptr %27, ptr %8, align 8, !dbg !170
  %28 = extractvalue { ptr, i32 } %26, 1, !dbg !170
  store i32 %28, ptr %9, align 4, !dbg !170
  call void @_ZN5GuardD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %7) #10, !dbg !171
  call void @llvm.lifetime.end.p0(ptr %7) #10, !dbg !171
  br label %31, !dbg !171

29:                                               ; preds = %17, %3
  %30 = load i32, ptr %4, align 4, !dbg !172, !tbaa !74
  call void @_ZN5GuardD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %7) #10, !dbg !171
  call void @llvm.lifetime.end.p0(ptr %7) #10, !dbg !171
  ret i32 %30, !dbg !173

31:                                               ; preds = %25
  %32 = load ptr, ptr %8, align 8, !dbg !171
  %33 = load i32, ptr %9, align 4, !dbg !171
  %34 = insertvalue { ptr, i32 } poison, ptr %32, 0, !dbg !171
  %35 = insertvalue { ptr, i32 } %34, i32 %33, 1, !dbg !171
  resume { ptr, i32 } %35, !dbg !171

36:                                               ; preds = %20
  unreachable
}

; Function Attrs: mustprogress norecurse uwtable
define dso_local noundef i32 @main() #3 personality ptr @__gxx_personality_v0 !dbg !174 {
  %1 = alloca i32, align 4
  %2 = alloca %struct.Wallet, align 4
  %3 = alloca %struct.Wallet.0, align 4
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca %struct.Overdrawn, align 4
  %7 = alloca %struct.Tax, align 8
  %8 = alloca ptr, align 8
  %9 = alloca %struct.Fee, align 8
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #10, !dbg !202
    #dbg_declare(ptr %2, !176, !DIExpression(), !203)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %2, ptr align 4 @__const.main.euros, i64 4, i1 false), !dbg !204
  call void @llvm.lifetime.start.p0(ptr %3) #10, !dbg !205
    #dbg_declare(ptr %3, !187, !DIExpression(), !206)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %3, ptr align 4 @__const.main.yen, i64 4, i1 false), !dbg !207
  %10 = call noundef i32 @_ZN6WalletI4EuroE3payEi(ptr noundef nonnull align 4 dereferenceable(4) %2, i32 noundef 30), !dbg !208
  %11 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %10), !dbg !209
  %12 = call noundef i32 @_ZN6WalletI3YenE3payEi(ptr noundef nonnull align 4 dereferenceable(4) %3, i32 noundef 30), !dbg !210
  %13 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %12), !dbg !211
  %14 = invoke noundef i32 @_Z5spendiib(i32 noundef 5, i32 noundef 9, i1 noundef zeroext false)
          to label %15 unwind label %22, !dbg !212

15:                                               ; preds = %0
  %16 = invoke i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %14)
          to label %17 unwind label %22, !dbg !214

17:                                               ; preds = %15
  %18 = invoke noundef i32 @_Z5spendiib(i32 noundef 5, i32 noundef 12, i1 noundef zeroext true)
          to label %19 unwind label %22, !dbg !215

19:                                               ; preds = %17
  %20 = invoke i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %18)
          to label %21 unwind label %22, !dbg !216

21:                                               ; preds = %19
  br label %37, !dbg !217

22:                                               ; preds = %19, %17, %15, %0
  %23 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI9Overdrawn, !dbg !218
  %24 = extractvalue { ptr, i32 } %23, 0, !dbg !218
  store ptr %24, ptr %4, align 8, !dbg !218
  %25 = extractvalue { ptr, i32 } %23, 1, !dbg !218
  store i32 %25, ptr %5, align 4, !dbg !218
  br label %26, !dbg !218

26:                                               ; preds = %22
  %27 = load i32, ptr %5, align 4, !dbg !217
  %28 = call i32 @llvm.eh.typeid.for.p0(ptr @_ZTI9Overdrawn) #10, !dbg !217
  %29 = icmp eq i32 %27, %28, !dbg !217
  br i1 %29, label %30, label %51, !dbg !217

30:                                               ; preds = %26
  call void @llvm.lifetime.start.p0(ptr %6) #10, !dbg !217
    #dbg_declare(ptr %6, !198, !DIExpression(), !219)
  %31 = load ptr, ptr %4, align 8, !dbg !217
  %32 = call ptr @__cxa_begin_catch(ptr %31) #10, !dbg !217
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %6, ptr align 4 %32, i64 4, i1 false), !dbg !220, !tbaa.struct !221
  %33 = getelementptr inbounds nuw %struct.Overdrawn, ptr %6, i32 0, i32 0, !dbg !222
  %34 = load i32, ptr %33, align 4, !dbg !222, !tbaa !125
  %35 = invoke i32 (ptr, ...) @printf(ptr noundef @.str.2, i32 noundef %34)
          to label %36 unwind label %46, !dbg !224

36:                                               ; preds = %30
  call void @__cxa_end_catch(), !dbg !225
  call void @llvm.lifetime.end.p0(ptr %6) #10, !dbg !225
  br label %37, !dbg !225

37:                                               ; preds = %36, %21
  call void @llvm.lifetime.start.p0(ptr %7) #10, !dbg !226
    #dbg_declare(ptr %7, !199, !DIExpression(), !227)
  call void @_ZN3TaxC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %7) #10, !dbg !227
  call void @llvm.lifetime.start.p0(ptr %8) #10, !dbg !228
    #dbg_declare(ptr %8, !200, !DIExpression(), !229)
  store ptr %7, ptr %8, align 8, !dbg !230, !tbaa !231
  %38 = load ptr, ptr %8, align 8, !dbg !233, !tbaa !231, !nonnull !115, !align !234
  %39 = load ptr, ptr %38, align 8, !dbg !235, !tbaa !236
  %40 = getelementptr inbounds ptr, ptr %39, i64 0, !dbg !235
  %41 = load ptr, ptr %40, align 8, !dbg !235
  %42 = call noundef i32 %41(ptr noundef nonnull align 8 dereferenceable(8) %38, i32 noundef 500), !dbg !235
  call void @llvm.lifetime.start.p0(ptr %9) #10, !dbg !238
  call void @llvm.memset.p0.i64(ptr align 8 %9, i8 0, i64 8, i1 false), !dbg !238
  call void @_ZN3FeeC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %9) #10, !dbg !238
  %43 = call noundef i32 @_ZNK3Fee2onEi(ptr noundef nonnull align 8 dereferenceable(8) %9, i32 noundef 1000), !dbg !239
  %44 = call i32 (ptr, ...) @printf(ptr noundef @.str.3, i32 noundef %42, i32 noundef %43), !dbg !240
  call void @llvm.lifetime.end.p0(ptr %9) #10, !dbg !240
  call void @llvm.lifetime.end.p0(ptr %8) #10, !dbg !241
  call void @llvm.lifetime.end.p0(ptr %7) #10, !dbg !241
  call void @llvm.lifetime.end.p0(ptr %3) #10, !dbg !241
  call void @llvm.lifetime.end.p0(ptr %2) #10, !dbg !241
  %45 = load i32, ptr %1, align 4, !dbg !242
  ret i32 %45, !dbg !243

46:                                               ; preds = %30
  %47 = landingpad { ptr, i32 }
          cleanup, !dbg !244
  %48 = extractvalue { ptr, i32 } %47, 0, !dbg !244
  store ptr %48, ptr %4, align 8, !dbg !244
  %49 = extractvalue { ptr, i32 } %47, 1, !dbg !244
  store i32 %49, ptr %5, align 4, !dbg !244
  invoke void @__cxa_end_catch()
          to label %50 unwind label %57, !dbg !225

50:                                               ; preds = %46
  call void @llvm.lifetime.end.p0(ptr %6) #10, !dbg !225
  br label %51, !dbg !225

51:                                               ; preds = %50, %26
  call void @llvm.lifetime.end.p0(ptr %3) #10, !dbg !241
  call void @llvm.lifetime.end.p0(ptr %2) #10, !dbg !241
  br label %52, !dbg !241

52:                                               ; preds = %51
  %53 = load ptr, ptr %4, align 8, !dbg !241
  %54 = load i32, ptr %5, align 4, !dbg !241
  %55 = insertvalue { ptr, i32 } poison, ptr %53, 0, !dbg !241
  %56 = insertvalue { ptr, i32 } %55, i32 %54, 1, !dbg !241
  resume { ptr, i32 } %56, !dbg !241

57:                                               ; preds = %46
  %58 = landingpad { ptr, i32 }
          catch ptr null, !dbg !225
  %59 = extractvalue { ptr, i32 } %58, 0, !dbg !225
  call void @__clang_call_terminate(ptr %59) #12, !dbg !225
  unreachable, !dbg !225
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #4

declare !dbg !245 i32 @printf(ptr noundef, ...) #5

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local noundef i32 @_ZN6WalletI4EuroE3payEi(ptr noundef nonnull align 4 dereferenceable(4) %0, i32 noundef %1) #0 comdat align 2 personality ptr @__gxx_personality_v0 !dbg !248 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8, !tbaa !256
    #dbg_declare(ptr %3, !250, !DIExpression(), !258)
  store i32 %1, ptr %4, align 4, !tbaa !74
    #dbg_declare(ptr %4, !252, !DIExpression(), !259)
  %8 = load ptr, ptr %3, align 8
  %9 = getelementptr inbounds nuw %struct.Wallet, ptr %8, i32 0, i32 0, !dbg !260
  %10 = load i32, ptr %9, align 4, !dbg !260, !tbaa !262
  %11 = load i32, ptr %4, align 4, !dbg !264, !tbaa !74
  %12 = invoke noundef i32 @_Z8withdrawiib(i32 noundef %10, i32 noundef %11, i1 noundef zeroext true)
          to label %13 unwind label %15, !dbg !265

13:                                               ; preds = %2
  %14 = getelementptr inbounds nuw %struct.Wallet, ptr %8, i32 0, i32 0, !dbg !266
  store i32 %12, ptr %14, align 4, !dbg !267, !tbaa !262
  br label %31, !dbg !268

15:                                               ; preds = %2
  %16 = landingpad { ptr, i32 }
          catch ptr @_ZTI9Overdrawn, !dbg !269
  %17 = extractvalue { ptr, i32 } %16, 0, !dbg !269
  store ptr %17, ptr %5, align 8, !dbg !269
  %18 = extractvalue { ptr, i32 } %16, 1, !dbg !269
  store i32 %18, ptr %6, align 4, !dbg !269
  br label %19, !dbg !269

19:                                               ; preds = %15
  %20 = load i32, ptr %6, align 4, !dbg !268
  %21 = call i32 @llvm.eh.typeid.for.p0(ptr @_ZTI9Overdrawn) #10, !dbg !268
  %22 = icmp eq i32 %20, %21, !dbg !268
  br i1 %22, label %23, label %39, !dbg !268

23:                                               ; preds = %19
  call void @llvm.lifetime.start.p0(ptr %7) #10, !dbg !268
    #dbg_declare(ptr %7, !253, !DIExpression(), !270)
  %24 = load ptr, ptr %5, align 8, !dbg !268
  %25 = call ptr @__cxa_begin_catch(ptr %24) #10, !dbg !268
  store ptr %25, ptr %7, align 8, !dbg !268
  %26 = load ptr, ptr %7, align 8, !dbg !271, !tbaa !273, !nonnull !115, !align !275
  %27 = getelementptr inbounds nuw %struct.Overdrawn, ptr %26, i32 0, i32 0, !dbg !276
  %28 = load i32, ptr %27, align 4, !dbg !276, !tbaa !125
  %29 = invoke i32 (ptr, ...) @printf(ptr noundef @.str.5, i32 noundef %28)
          to label %30 unwind label %34, !dbg !277

30:                                               ; preds = %23
  call void @__cxa_end_catch(), !dbg !278
  call void @llvm.lifetime.end.p0(ptr %7) #10, !dbg !278
  br label %31, !dbg !278

31:                                               ; preds = %30, %13
  %32 = getelementptr inbounds nuw %struct.Wallet, ptr %8, i32 0, i32 0, !dbg !279
  %33 = load i32, ptr %32, align 4, !dbg !280, !tbaa !262
  ret i32 %33, !dbg !281

34:                                               ; preds = %23
  %35 = landingpad { ptr, i32 }
          cleanup, !dbg !282
  %36 = extractvalue { ptr, i32 } %35, 0, !dbg !282
  store ptr %36, ptr %5, align 8, !dbg !282
  %37 = extractvalue { ptr, i32 } %35, 1, !dbg !282
  store i32 %37, ptr %6, align 4, !dbg !282
  invoke void @__cxa_end_catch()
          to label %38 unwind label %44, !dbg !278

38:                                               ; preds = %34
  call void @llvm.lifetime.end.p0(ptr %7) #10, !dbg !278
  br label %39, !dbg !278

39:                                               ; preds = %38, %19
  %40 = load ptr, ptr %5, align 8, !dbg !268
  %41 = load i32, ptr %6, align 4, !dbg !268
  %42 = insertvalue { ptr, i32 } poison, ptr %40, 0, !dbg !268
  %43 = insertvalue { ptr, i32 } %42, i32 %41, 1, !dbg !268
  resume { ptr, i32 } %43, !dbg !268

44:                                               ; preds = %34
  %45 = landingpad { ptr, i32 }
          catch ptr null, !dbg !278
  %46 = extractvalue { ptr, i32 } %45, 0, !dbg !278
  call void @__clang_call_terminate(ptr %46) #12, !dbg !278
  unreachable, !dbg !278
}

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local noundef i32 @_ZN6WalletI3YenE3payEi(ptr noundef nonnull align 4 dereferenceable(4) %0, i32 noundef %1) #0 comdat align 2 personality ptr @__gxx_personality_v0 !dbg !283 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8, !tbaa !289
    #dbg_declare(ptr %3, !285, !DIExpression(), !291)
  store i32 %1, ptr %4, align 4, !tbaa !74
    #dbg_declare(ptr %4, !287, !DIExpression(), !292)
  %8 = load ptr, ptr %3, align 8
  %9 = getelementptr inbounds nuw %struct.Wallet.0, ptr %8, i32 0, i32 0, !dbg !293
  %10 = load i32, ptr %9, align 4, !dbg !293, !tbaa !295
  %11 = load i32, ptr %4, align 4, !dbg !297, !tbaa !74
  %12 = invoke noundef i32 @_Z8withdrawiib(i32 noundef %10, i32 noundef %11, i1 noundef zeroext true)
          to label %13 unwind label %15, !dbg !298

13:                                               ; preds = %2
  %14 = getelementptr inbounds nuw %struct.Wallet.0, ptr %8, i32 0, i32 0, !dbg !299
  store i32 %12, ptr %14, align 4, !dbg !300, !tbaa !295
  br label %31, !dbg !301

15:                                               ; preds = %2
  %16 = landingpad { ptr, i32 }
          catch ptr @_ZTI9Overdrawn, !dbg !302
  %17 = extractvalue { ptr, i32 } %16, 0, !dbg !302
  store ptr %17, ptr %5, align 8, !dbg !302
  %18 = extractvalue { ptr, i32 } %16, 1, !dbg !302
  store i32 %18, ptr %6, align 4, !dbg !302
  br label %19, !dbg !302

19:                                               ; preds = %15
  %20 = load i32, ptr %6, align 4, !dbg !301
  %21 = call i32 @llvm.eh.typeid.for.p0(ptr @_ZTI9Overdrawn) #10, !dbg !301
  %22 = icmp eq i32 %20, %21, !dbg !301
  br i1 %22, label %23, label %39, !dbg !301

23:                                               ; preds = %19
  call void @llvm.lifetime.start.p0(ptr %7) #10, !dbg !301
    #dbg_declare(ptr %7, !288, !DIExpression(), !303)
  %24 = load ptr, ptr %5, align 8, !dbg !301
  %25 = call ptr @__cxa_begin_catch(ptr %24) #10, !dbg !301
  store ptr %25, ptr %7, align 8, !dbg !301
  %26 = load ptr, ptr %7, align 8, !dbg !304, !tbaa !273, !nonnull !115, !align !275
  %27 = getelementptr inbounds nuw %struct.Overdrawn, ptr %26, i32 0, i32 0, !dbg !306
  %28 = load i32, ptr %27, align 4, !dbg !306, !tbaa !125
  %29 = invoke i32 (ptr, ...) @printf(ptr noundef @.str.5, i32 noundef %28)
          to label %30 unwind label %34, !dbg !307

30:                                               ; preds = %23
  call void @__cxa_end_catch(), !dbg !308
  call void @llvm.lifetime.end.p0(ptr %7) #10, !dbg !308
  br label %31, !dbg !308

31:                                               ; preds = %30, %13
  %32 = getelementptr inbounds nuw %struct.Wallet.0, ptr %8, i32 0, i32 0, !dbg !309
  %33 = load i32, ptr %32, align 4, !dbg !310, !tbaa !295
  ret i32 %33, !dbg !311

34:                                               ; preds = %23
  %35 = landingpad { ptr, i32 }
          cleanup, !dbg !312
  %36 = extractvalue { ptr, i32 } %35, 0, !dbg !312
  store ptr %36, ptr %5, align 8, !dbg !312
  %37 = extractvalue { ptr, i32 } %35, 1, !dbg !312
  store i32 %37, ptr %6, align 4, !dbg !312
  invoke void @__cxa_end_catch()
          to label %38 unwind label %44, !dbg !308

38:                                               ; preds = %34
  call void @llvm.lifetime.end.p0(ptr %7) #10, !dbg !308
  br label %39, !dbg !308

39:                                               ; preds = %38, %19
  %40 = load ptr, ptr %5, align 8, !dbg !301
  %41 = load i32, ptr %6, align 4, !dbg !301
  %42 = insertvalue { ptr, i32 } poison, ptr %40, 0, !dbg !301
  %43 = insertvalue { ptr, i32 } %42, i32 %41, 1, !dbg !301
  resume { ptr, i32 } %43, !dbg !301

44:                                               ; preds = %34
  %45 = landingpad { ptr, i32 }
          catch ptr null, !dbg !308
  %46 = extractvalue { ptr, i32 } %45, 0, !dbg !308
  call void @__clang_call_terminate(ptr %46) #12, !dbg !308
  unreachable, !dbg !308
}

; Function Attrs: nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #6

declare ptr @__cxa_begin_catch(ptr)

declare void @__cxa_end_catch()

; Function Attrs: noinline noreturn nounwind uwtable
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) #7 comdat {
  %2 = call ptr @__cxa_begin_catch(ptr %0) #10
  call void @_ZSt9terminatev() #12
  unreachable
}

declare void @_ZSt9terminatev()

; Function Attrs: inlinehint mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN3TaxC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #8 comdat align 2 !dbg !313 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !321
    #dbg_declare(ptr %2, !319, !DIExpression(), !323)
  %3 = load ptr, ptr %2, align 8
  call void @_ZN3FeeC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %3) #10, !dbg !324
  store ptr getelementptr inbounds inrange(-16, 8) ({ [3 x ptr] }, ptr @_ZTV3Tax, i32 0, i32 0, i32 2), ptr %3, align 8, !dbg !324, !tbaa !236
  ret void, !dbg !325
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #9

; Function Attrs: inlinehint mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN3FeeC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #8 comdat align 2 !dbg !326 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !231
    #dbg_declare(ptr %2, !332, !DIExpression(), !334)
  %3 = load ptr, ptr %2, align 8
  store ptr getelementptr inbounds inrange(-16, 8) ({ [3 x ptr] }, ptr @_ZTV3Fee, i32 0, i32 0, i32 2), ptr %3, align 8, !dbg !335, !tbaa !236
  ret void, !dbg !336
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef i32 @_ZNK3Fee2onEi(ptr noundef nonnull align 8 dereferenceable(8) %0, i32 noundef %1) unnamed_addr #2 comdat align 2 !dbg !337 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8, !tbaa !231
    #dbg_declare(ptr %3, !339, !DIExpression(), !342)
  store i32 %1, ptr %4, align 4, !tbaa !74
    #dbg_declare(ptr %4, !341, !DIExpression(), !343)
  %5 = load ptr, ptr %3, align 8
  %6 = load i32, ptr %4, align 4, !dbg !344, !tbaa !74
  %7 = sdiv i32 %6, 50, !dbg !345
  %8 = add nsw i32 %7, 1, !dbg !346
  ret i32 %8, !dbg !347
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef i32 @_ZNK3Tax2onEi(ptr noundef nonnull align 8 dereferenceable(8) %0, i32 noundef %1) unnamed_addr #2 comdat align 2 !dbg !348 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8, !tbaa !321
    #dbg_declare(ptr %3, !350, !DIExpression(), !353)
  store i32 %1, ptr %4, align 4, !tbaa !74
    #dbg_declare(ptr %4, !352, !DIExpression(), !354)
  %5 = load ptr, ptr %3, align 8
  %6 = load i32, ptr %4, align 4, !dbg !355, !tbaa !74
  %7 = sdiv i32 %6, 50, !dbg !356
  %8 = add nsw i32 %7, 1, !dbg !357
  ret i32 %8, !dbg !358
}

attributes #0 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { mustprogress norecurse uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nounwind memory(none) }
attributes #7 = { noinline noreturn nounwind uwtable "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #8 = { inlinehint mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #9 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #10 = { nounwind }
attributes #11 = { noreturn }
attributes #12 = { noreturn nounwind }

!llvm.dbg.cu = !{!30}
!llvm.module.flags = !{!67, !68, !69, !70, !71, !72}
!llvm.ident = !{!73}
!llvm.errno.tbaa = !{!74}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(scope: null, file: !2, line: 14, type: !3, isLocal: true, isDefinition: true)
!2 = !DIFile(filename: "exceptions.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "b19cc955d0448cb61a712a0d7dffb9e1")
!3 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 64, elements: !6)
!4 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !5)
!5 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!6 = !{!7}
!7 = !DISubrange(count: 8)
!8 = !DIGlobalVariableExpression(var: !9, expr: !DIExpression())
!9 = distinct !DIGlobalVariable(scope: null, file: !2, line: 53, type: !10, isLocal: true, isDefinition: true)
!10 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 32, elements: !11)
!11 = !{!12}
!12 = !DISubrange(count: 4)
!13 = !DIGlobalVariableExpression(var: !14, expr: !DIExpression())
!14 = distinct !DIGlobalVariable(scope: null, file: !2, line: 59, type: !15, isLocal: true, isDefinition: true)
!15 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 152, elements: !16)
!16 = !{!17}
!17 = !DISubrange(count: 19)
!18 = !DIGlobalVariableExpression(var: !19, expr: !DIExpression())
!19 = distinct !DIGlobalVariable(scope: null, file: !2, line: 63, type: !20, isLocal: true, isDefinition: true)
!20 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 56, elements: !21)
!21 = !{!22}
!22 = !DISubrange(count: 7)
!23 = !DIGlobalVariableExpression(var: !24, expr: !DIExpression())
!24 = distinct !DIGlobalVariable(scope: null, file: !2, line: 10, type: !25, isLocal: true, isDefinition: true)
!25 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 80, elements: !26)
!26 = !{!27}
!27 = !DISubrange(count: 10)
!28 = !DIGlobalVariableExpression(var: !29, expr: !DIExpression())
!29 = distinct !DIGlobalVariable(name: "_vtable$", linkageName: "_ZTV3Tax", scope: !30, file: !2, type: !39, isLocal: false, isDefinition: true, declaration: !58, align: 64)
!30 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !2, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !31, globals: !36, splitDebugInlining: false, nameTableKind: None)
!31 = !{!32}
!32 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Overdrawn", file: !2, line: 4, size: 32, flags: DIFlagTypePassByValue, elements: !33, identifier: "_ZTS9Overdrawn")
!33 = !{!34}
!34 = !DIDerivedType(tag: DW_TAG_member, name: "by", scope: !32, file: !2, line: 5, baseType: !35, size: 32)
!35 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!36 = !{!0, !8, !13, !18, !23, !28, !37, !53}
!37 = !DIGlobalVariableExpression(var: !38, expr: !DIExpression())
!38 = distinct !DIGlobalVariable(name: "_vtable$", linkageName: "_ZTV3Fee", scope: !30, file: !2, type: !39, isLocal: false, isDefinition: true, declaration: !40, align: 64)
!39 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!40 = !DIDerivedType(tag: DW_TAG_variable, name: "_vtable$", scope: !41, file: !2, baseType: !39, flags: DIFlagPrivate | DIFlagArtificial | DIFlagStaticMember)
!41 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Fee", file: !2, line: 42, size: 64, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !42, vtableHolder: !41, identifier: "_ZTS3Fee")
!42 = !{!43, !48}
!43 = !DIDerivedType(tag: DW_TAG_member, name: "_vptr$Fee", scope: !2, file: !2, baseType: !44, size: 64, flags: DIFlagArtificial)
!44 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !45, size: 64)
!45 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "__vtbl_ptr_type", baseType: !46, size: 64)
!46 = !DISubroutineType(types: !47)
!47 = !{!35}
!48 = !DISubprogram(name: "on", linkageName: "_ZNK3Fee2onEi", scope: !41, file: !2, line: 43, type: !49, scopeLine: 43, containingType: !41, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!49 = !DISubroutineType(types: !50)
!50 = !{!35, !51, !35}
!51 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !52, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!52 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !41)
!53 = !DIGlobalVariableExpression(var: !54, expr: !DIExpression())
!54 = distinct !DIGlobalVariable(scope: null, file: !2, line: 33, type: !55, isLocal: true, isDefinition: true)
!55 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 104, elements: !56)
!56 = !{!57}
!57 = !DISubrange(count: 13)
!58 = !DIDerivedType(tag: DW_TAG_variable, name: "_vtable$", scope: !59, file: !2, baseType: !39, flags: DIFlagPrivate | DIFlagArtificial | DIFlagStaticMember)
!59 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Tax", file: !2, line: 46, size: 64, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !60, vtableHolder: !41, identifier: "_ZTS3Tax")
!60 = !{!61, !62}
!61 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !59, baseType: !41, extraData: i32 0)
!62 = !DISubprogram(name: "on", linkageName: "_ZNK3Tax2onEi", scope: !59, file: !2, line: 47, type: !63, scopeLine: 47, containingType: !59, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!63 = !DISubroutineType(types: !64)
!64 = !{!35, !65, !35}
!65 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !66, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!66 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !59)
!67 = !{i32 7, !"Dwarf Version", i32 5}
!68 = !{i32 2, !"Debug Info Version", i32 3}
!69 = !{i32 1, !"wchar_size", i32 4}
!70 = !{i32 8, !"PIC Level", i32 2}
!71 = !{i32 7, !"PIE Level", i32 2}
!72 = !{i32 7, !"uwtable", i32 2}
!73 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!74 = !{!75, !75, i64 0}
!75 = !{!"int", !76, i64 0}
!76 = !{!"omnipotent char", !77, i64 0}
!77 = !{!"Simple C++ TBAA"}
!78 = distinct !DISubprogram(name: "withdraw", linkageName: "_Z8withdrawiib", scope: !2, file: !2, line: 13, type: !79, scopeLine: 13, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !30, retainedNodes: !82, keyInstructions: true)
!79 = !DISubroutineType(types: !80)
!80 = !{!35, !35, !35, !81}
!81 = !DIBasicType(name: "bool", size: 8, encoding: DW_ATE_boolean)
!82 = !{!83, !84, !85, !86}
!83 = !DILocalVariable(name: "balance", arg: 1, scope: !78, file: !2, line: 13, type: !35)
!84 = !DILocalVariable(name: "amount", arg: 2, scope: !78, file: !2, line: 13, type: !35)
!85 = !DILocalVariable(name: "strict", arg: 3, scope: !78, file: !2, line: 13, type: !81)
!86 = !DILocalVariable(name: "guard", scope: !78, file: !2, line: 14, type: !87)
!87 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Guard", file: !2, line: 8, size: 64, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !88, identifier: "_ZTS5Guard")
!88 = !{!89, !91}
!89 = !DIDerivedType(tag: DW_TAG_member, name: "name", scope: !87, file: !2, line: 9, baseType: !90, size: 64)
!90 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !4, size: 64)
!91 = !DISubprogram(name: "~Guard", linkageName: "_ZN5GuardD4Ev", scope: !87, file: !2, line: 10, type: !92, scopeLine: 10, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!92 = !DISubroutineType(types: !93)
!93 = !{null, !94}
!94 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !87, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!95 = !DILocation(line: 13, column: 18, scope: !78)
!96 = !DILocation(line: 13, column: 31, scope: !78)
!97 = !{!98, !98, i64 0}
!98 = !{!"bool", !76, i64 0}
!99 = !DILocation(line: 13, column: 44, scope: !78)
!100 = !DILocation(line: 14, column: 3, scope: !78)
!101 = !DILocation(line: 14, column: 9, scope: !78)
!102 = !DILocation(line: 14, column: 14, scope: !78)
!103 = !DILocation(line: 14, column: 14, scope: !78, atomGroup: 1, atomRank: 1)
!104 = !{!105, !106, i64 0}
!105 = !{!"_ZTS5Guard", !106, i64 0}
!106 = !{!"p1 omnipotent char", !107, i64 0}
!107 = !{!"any pointer", !76, i64 0}
!108 = !DILocation(line: 15, column: 14, scope: !78)
!109 = !DILocation(line: 15, column: 11, scope: !78)
!110 = !DILocation(line: 15, column: 11, scope: !78, atomGroup: 2, atomRank: 2)
!111 = !DILocation(line: 15, column: 11, scope: !78, atomGroup: 2, atomRank: 1)
!112 = !DILocation(line: 16, column: 7, scope: !113, atomGroup: 3, atomRank: 3)
!113 = distinct !DILexicalBlock(scope: !78, file: !2, line: 16, column: 7)
!114 = !{i8 0, i8 2}
!115 = !{}
!116 = !DILocation(line: 16, column: 7, scope: !113, atomGroup: 3, atomRank: 2)
!117 = !DILocation(line: 16, column: 14, scope: !113, atomGroup: 3, atomRank: 1)
!118 = !DILocation(line: 16, column: 17, scope: !113)
!119 = !DILocation(line: 16, column: 25, scope: !113, atomGroup: 4, atomRank: 2)
!120 = !DILocation(line: 16, column: 14, scope: !113, atomGroup: 4, atomRank: 1)
!121 = !DILocation(line: 16, column: 30, scope: !113)
!122 = !DILocation(line: 16, column: 45, scope: !113)
!123 = !DILocation(line: 16, column: 47, scope: !113)
!124 = !DILocation(line: 16, column: 46, scope: !113)
!125 = !{!126, !75, i64 0}
!126 = !{!"_ZTS9Overdrawn", !75, i64 0}
!127 = !DILocation(line: 18, column: 1, scope: !113)
!128 = !DILocation(line: 18, column: 1, scope: !78)
!129 = !DILocation(line: 17, column: 10, scope: !78, atomGroup: 6, atomRank: 2)
!130 = !DILocation(line: 18, column: 1, scope: !78, atomGroup: 6, atomRank: 1)
!131 = distinct !DISubprogram(name: "~Guard", linkageName: "_ZN5GuardD2Ev", scope: !87, file: !2, line: 10, type: !92, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !30, declaration: !91, retainedNodes: !132, keyInstructions: true)
!132 = !{!133}
!133 = !DILocalVariable(name: "this", arg: 1, scope: !131, type: !134, flags: DIFlagArtificial | DIFlagObjectPointer)
!134 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !87, size: 64)
!135 = !{!136, !136, i64 0}
!136 = !{!"p1 _ZTS5Guard", !107, i64 0}
!137 = !DILocation(line: 0, scope: !131)
!138 = !DILocation(line: 10, column: 35, scope: !139)
!139 = distinct !DILexicalBlock(scope: !131, file: !2, line: 10, column: 12)
!140 = !DILocation(line: 10, column: 14, scope: !139)
!141 = !DILocation(line: 10, column: 42, scope: !131, atomGroup: 1, atomRank: 1)
!142 = distinct !DISubprogram(name: "spend", linkageName: "_Z5spendiib", scope: !2, file: !2, line: 20, type: !79, scopeLine: 20, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !30, retainedNodes: !143, keyInstructions: true)
!143 = !{!144, !145, !146, !147}
!144 = !DILocalVariable(name: "budget", arg: 1, scope: !142, file: !2, line: 20, type: !35)
!145 = !DILocalVariable(name: "price", arg: 2, scope: !142, file: !2, line: 20, type: !35)
!146 = !DILocalVariable(name: "capped", arg: 3, scope: !142, file: !2, line: 20, type: !81)
!147 = !DILocalVariable(name: "guard", scope: !142, file: !2, line: 21, type: !87)
!148 = !DILocation(line: 20, column: 15, scope: !142)
!149 = !DILocation(line: 20, column: 27, scope: !142)
!150 = !DILocation(line: 20, column: 39, scope: !142)
!151 = !DILocation(line: 21, column: 3, scope: !142)
!152 = !DILocation(line: 21, column: 9, scope: !142)
!153 = !DILocation(line: 21, column: 14, scope: !142)
!154 = !DILocation(line: 21, column: 14, scope: !142, atomGroup: 1, atomRank: 1)
!155 = !DILocation(line: 22, column: 13, scope: !142)
!156 = !DILocation(line: 22, column: 10, scope: !142)
!157 = !DILocation(line: 22, column: 10, scope: !142, atomGroup: 2, atomRank: 2)
!158 = !DILocation(line: 22, column: 10, scope: !142, atomGroup: 2, atomRank: 1)
!159 = !DILocation(line: 23, column: 7, scope: !160, atomGroup: 3, atomRank: 3)
!160 = distinct !DILexicalBlock(scope: !142, file: !2, line: 23, column: 7)
!161 = !DILocation(line: 23, column: 7, scope: !160, atomGroup: 3, atomRank: 2)
!162 = !DILocation(line: 23, column: 14, scope: !160, atomGroup: 3, atomRank: 1)
!163 = !DILocation(line: 23, column: 17, scope: !160)
!164 = !DILocation(line: 23, column: 24, scope: !160, atomGroup: 4, atomRank: 2)
!165 = !DILocation(line: 23, column: 14, scope: !160, atomGroup: 4, atomRank: 1)
!166 = !DILocation(line: 23, column: 29, scope: !160)
!167 = !DILocation(line: 23, column: 44, scope: !160)
!168 = !DILocation(line: 23, column: 46, scope: !160)
!169 = !DILocation(line: 23, column: 45, scope: !160)
!170 = !DILocation(line: 25, column: 1, scope: !160)
!171 = !DILocation(line: 25, column: 1, scope: !142)
!172 = !DILocation(line: 24, column: 10, scope: !142, atomGroup: 6, atomRank: 2)
!173 = !DILocation(line: 25, column: 1, scope: !142, atomGroup: 6, atomRank: 1)
!174 = distinct !DISubprogram(name: "main", scope: !2, file: !2, line: 50, type: !46, scopeLine: 50, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !30, retainedNodes: !175, keyInstructions: true)
!175 = !{!176, !187, !198, !199, !200}
!176 = !DILocalVariable(name: "euros", scope: !174, file: !2, line: 51, type: !177)
!177 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Wallet<Euro>", file: !2, line: 27, size: 32, flags: DIFlagTypePassByValue, elements: !178, templateParams: !184, identifier: "_ZTS6WalletI4EuroE")
!178 = !{!179, !180}
!179 = !DIDerivedType(tag: DW_TAG_member, name: "balance", scope: !177, file: !2, line: 28, baseType: !35, size: 32)
!180 = !DISubprogram(name: "pay", linkageName: "_ZN6WalletI4EuroE3payEi", scope: !177, file: !2, line: 29, type: !181, scopeLine: 29, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!181 = !DISubroutineType(types: !182)
!182 = !{!35, !183, !35}
!183 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !177, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!184 = !{!185}
!185 = !DITemplateTypeParameter(name: "Currency", type: !186)
!186 = !DICompositeType(tag: DW_TAG_structure_type, name: "Euro", file: !2, line: 39, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTS4Euro")
!187 = !DILocalVariable(name: "yen", scope: !174, file: !2, line: 52, type: !188)
!188 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Wallet<Yen>", file: !2, line: 27, size: 32, flags: DIFlagTypePassByValue, elements: !189, templateParams: !195, identifier: "_ZTS6WalletI3YenE")
!189 = !{!190, !191}
!190 = !DIDerivedType(tag: DW_TAG_member, name: "balance", scope: !188, file: !2, line: 28, baseType: !35, size: 32)
!191 = !DISubprogram(name: "pay", linkageName: "_ZN6WalletI3YenE3payEi", scope: !188, file: !2, line: 29, type: !192, scopeLine: 29, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!192 = !DISubroutineType(types: !193)
!193 = !{!35, !194, !35}
!194 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !188, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!195 = !{!196}
!196 = !DITemplateTypeParameter(name: "Currency", type: !197)
!197 = !DICompositeType(tag: DW_TAG_structure_type, name: "Yen", file: !2, line: 40, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTS3Yen")
!198 = !DILocalVariable(name: "error", scope: !174, file: !2, line: 58, type: !32)
!199 = !DILocalVariable(name: "tax", scope: !174, file: !2, line: 61, type: !59)
!200 = !DILocalVariable(name: "fee", scope: !174, file: !2, line: 62, type: !201)
!201 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !52, size: 64)
!202 = !DILocation(line: 51, column: 3, scope: !174)
!203 = !DILocation(line: 51, column: 16, scope: !174)
!204 = !DILocation(line: 51, column: 16, scope: !174, atomGroup: 1, atomRank: 1)
!205 = !DILocation(line: 52, column: 3, scope: !174)
!206 = !DILocation(line: 52, column: 15, scope: !174)
!207 = !DILocation(line: 52, column: 15, scope: !174, atomGroup: 2, atomRank: 1)
!208 = !DILocation(line: 53, column: 24, scope: !174)
!209 = !DILocation(line: 53, column: 3, scope: !174)
!210 = !DILocation(line: 54, column: 22, scope: !174)
!211 = !DILocation(line: 54, column: 3, scope: !174)
!212 = !DILocation(line: 56, column: 20, scope: !213)
!213 = distinct !DILexicalBlock(scope: !174, file: !2, line: 55, column: 7)
!214 = !DILocation(line: 56, column: 5, scope: !213)
!215 = !DILocation(line: 57, column: 20, scope: !213)
!216 = !DILocation(line: 57, column: 5, scope: !213)
!217 = !DILocation(line: 58, column: 3, scope: !213)
!218 = !DILocation(line: 64, column: 1, scope: !213)
!219 = !DILocation(line: 58, column: 22, scope: !174)
!220 = !DILocation(line: 58, column: 3, scope: !213, atomGroup: 3, atomRank: 1)
!221 = !{i64 0, i64 4, !74}
!222 = !DILocation(line: 59, column: 41, scope: !223)
!223 = distinct !DILexicalBlock(scope: !174, file: !2, line: 58, column: 29)
!224 = !DILocation(line: 59, column: 5, scope: !223)
!225 = !DILocation(line: 60, column: 3, scope: !223)
!226 = !DILocation(line: 61, column: 3, scope: !174)
!227 = !DILocation(line: 61, column: 7, scope: !174)
!228 = !DILocation(line: 62, column: 3, scope: !174)
!229 = !DILocation(line: 62, column: 14, scope: !174)
!230 = !DILocation(line: 62, column: 14, scope: !174, atomGroup: 4, atomRank: 1)
!231 = !{!232, !232, i64 0}
!232 = !{!"p1 _ZTS3Fee", !107, i64 0}
!233 = !DILocation(line: 63, column: 21, scope: !174)
!234 = !{i64 8}
!235 = !DILocation(line: 63, column: 25, scope: !174)
!236 = !{!237, !237, i64 0}
!237 = !{!"vtable pointer", !77, i64 0}
!238 = !DILocation(line: 63, column: 34, scope: !174)
!239 = !DILocation(line: 63, column: 40, scope: !174)
!240 = !DILocation(line: 63, column: 3, scope: !174)
!241 = !DILocation(line: 64, column: 1, scope: !174)
!242 = !DILocation(line: 64, column: 1, scope: !174, atomGroup: 5, atomRank: 2)
!243 = !DILocation(line: 64, column: 1, scope: !174, atomGroup: 5, atomRank: 1)
!244 = !DILocation(line: 64, column: 1, scope: !223)
!245 = !DISubprogram(name: "printf", scope: !2, file: !2, line: 2, type: !246, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!246 = !DISubroutineType(types: !247)
!247 = !{!35, !90, null}
!248 = distinct !DISubprogram(name: "pay", linkageName: "_ZN6WalletI4EuroE3payEi", scope: !177, file: !2, line: 29, type: !181, scopeLine: 29, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !30, declaration: !180, retainedNodes: !249, keyInstructions: true)
!249 = !{!250, !252, !253}
!250 = !DILocalVariable(name: "this", arg: 1, scope: !248, type: !251, flags: DIFlagArtificial | DIFlagObjectPointer)
!251 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !177, size: 64)
!252 = !DILocalVariable(name: "amount", arg: 2, scope: !248, file: !2, line: 29, type: !35)
!253 = !DILocalVariable(name: "error", scope: !248, file: !2, line: 32, type: !254)
!254 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !255, size: 64)
!255 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !32)
!256 = !{!257, !257, i64 0}
!257 = !{!"p1 _ZTS6WalletI4EuroE", !107, i64 0}
!258 = !DILocation(line: 0, scope: !248)
!259 = !DILocation(line: 29, column: 15, scope: !248)
!260 = !DILocation(line: 31, column: 26, scope: !261)
!261 = distinct !DILexicalBlock(scope: !248, file: !2, line: 30, column: 9)
!262 = !{!263, !75, i64 0}
!263 = !{!"_ZTS6WalletI4EuroE", !75, i64 0}
!264 = !DILocation(line: 31, column: 35, scope: !261)
!265 = !DILocation(line: 31, column: 17, scope: !261, atomGroup: 1, atomRank: 2)
!266 = !DILocation(line: 31, column: 7, scope: !261)
!267 = !DILocation(line: 31, column: 15, scope: !261, atomGroup: 1, atomRank: 1)
!268 = !DILocation(line: 32, column: 5, scope: !261)
!269 = !DILocation(line: 36, column: 3, scope: !261)
!270 = !DILocation(line: 32, column: 31, scope: !248)
!271 = !DILocation(line: 33, column: 31, scope: !272)
!272 = distinct !DILexicalBlock(scope: !248, file: !2, line: 32, column: 38)
!273 = !{!274, !274, i64 0}
!274 = !{!"p1 _ZTS9Overdrawn", !107, i64 0}
!275 = !{i64 4}
!276 = !DILocation(line: 33, column: 37, scope: !272)
!277 = !DILocation(line: 33, column: 7, scope: !272)
!278 = !DILocation(line: 34, column: 5, scope: !272)
!279 = !DILocation(line: 35, column: 12, scope: !248)
!280 = !DILocation(line: 35, column: 12, scope: !248, atomGroup: 2, atomRank: 2)
!281 = !DILocation(line: 35, column: 5, scope: !248, atomGroup: 2, atomRank: 1)
!282 = !DILocation(line: 36, column: 3, scope: !272)
!283 = distinct !DISubprogram(name: "pay", linkageName: "_ZN6WalletI3YenE3payEi", scope: !188, file: !2, line: 29, type: !192, scopeLine: 29, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !30, declaration: !191, retainedNodes: !284, keyInstructions: true)
!284 = !{!285, !287, !288}
!285 = !DILocalVariable(name: "this", arg: 1, scope: !283, type: !286, flags: DIFlagArtificial | DIFlagObjectPointer)
!286 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !188, size: 64)
!287 = !DILocalVariable(name: "amount", arg: 2, scope: !283, file: !2, line: 29, type: !35)
!288 = !DILocalVariable(name: "error", scope: !283, file: !2, line: 32, type: !254)
!289 = !{!290, !290, i64 0}
!290 = !{!"p1 _ZTS6WalletI3YenE", !107, i64 0}
!291 = !DILocation(line: 0, scope: !283)
!292 = !DILocation(line: 29, column: 15, scope: !283)
!293 = !DILocation(line: 31, column: 26, scope: !294)
!294 = distinct !DILexicalBlock(scope: !283, file: !2, line: 30, column: 9)
!295 = !{!296, !75, i64 0}
!296 = !{!"_ZTS6WalletI3YenE", !75, i64 0}
!297 = !DILocation(line: 31, column: 35, scope: !294)
!298 = !DILocation(line: 31, column: 17, scope: !294, atomGroup: 1, atomRank: 2)
!299 = !DILocation(line: 31, column: 7, scope: !294)
!300 = !DILocation(line: 31, column: 15, scope: !294, atomGroup: 1, atomRank: 1)
!301 = !DILocation(line: 32, column: 5, scope: !294)
!302 = !DILocation(line: 36, column: 3, scope: !294)
!303 = !DILocation(line: 32, column: 31, scope: !283)
!304 = !DILocation(line: 33, column: 31, scope: !305)
!305 = distinct !DILexicalBlock(scope: !283, file: !2, line: 32, column: 38)
!306 = !DILocation(line: 33, column: 37, scope: !305)
!307 = !DILocation(line: 33, column: 7, scope: !305)
!308 = !DILocation(line: 34, column: 5, scope: !305)
!309 = !DILocation(line: 35, column: 12, scope: !283)
!310 = !DILocation(line: 35, column: 12, scope: !283, atomGroup: 2, atomRank: 2)
!311 = !DILocation(line: 35, column: 5, scope: !283, atomGroup: 2, atomRank: 1)
!312 = !DILocation(line: 36, column: 3, scope: !305)
!313 = distinct !DISubprogram(name: "Tax", linkageName: "_ZN3TaxC2Ev", scope: !59, file: !2, line: 46, type: !314, scopeLine: 46, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !30, declaration: !317, retainedNodes: !318, keyInstructions: true)
!314 = !DISubroutineType(types: !315)
!315 = !{null, !316}
!316 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !59, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!317 = !DISubprogram(name: "Tax", linkageName: "_ZN3TaxC4Ev", scope: !59, type: !314, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!318 = !{!319}
!319 = !DILocalVariable(name: "this", arg: 1, scope: !313, type: !320, flags: DIFlagArtificial | DIFlagObjectPointer)
!320 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !59, size: 64)
!321 = !{!322, !322, i64 0}
!322 = !{!"p1 _ZTS3Tax", !107, i64 0}
!323 = !DILocation(line: 0, scope: !313)
!324 = !DILocation(line: 46, column: 8, scope: !313)
!325 = !DILocation(line: 46, column: 8, scope: !313, atomGroup: 1, atomRank: 1)
!326 = distinct !DISubprogram(name: "Fee", linkageName: "_ZN3FeeC2Ev", scope: !41, file: !2, line: 42, type: !327, scopeLine: 42, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !30, declaration: !330, retainedNodes: !331, keyInstructions: true)
!327 = !DISubroutineType(types: !328)
!328 = !{null, !329}
!329 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !41, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!330 = !DISubprogram(name: "Fee", linkageName: "_ZN3FeeC4Ev", scope: !41, type: !327, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!331 = !{!332}
!332 = !DILocalVariable(name: "this", arg: 1, scope: !326, type: !333, flags: DIFlagArtificial | DIFlagObjectPointer)
!333 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !41, size: 64)
!334 = !DILocation(line: 0, scope: !326)
!335 = !DILocation(line: 42, column: 8, scope: !326)
!336 = !DILocation(line: 42, column: 8, scope: !326, atomGroup: 1, atomRank: 1)
!337 = distinct !DISubprogram(name: "on", linkageName: "_ZNK3Fee2onEi", scope: !41, file: !2, line: 43, type: !49, scopeLine: 43, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !30, declaration: !48, retainedNodes: !338, keyInstructions: true)
!338 = !{!339, !341}
!339 = !DILocalVariable(name: "this", arg: 1, scope: !337, type: !340, flags: DIFlagArtificial | DIFlagObjectPointer)
!340 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !52, size: 64)
!341 = !DILocalVariable(name: "amount", arg: 2, scope: !337, file: !2, line: 43, type: !35)
!342 = !DILocation(line: 0, scope: !337)
!343 = !DILocation(line: 43, column: 22, scope: !337)
!344 = !DILocation(line: 43, column: 45, scope: !337)
!345 = !DILocation(line: 43, column: 52, scope: !337)
!346 = !DILocation(line: 43, column: 57, scope: !337, atomGroup: 1, atomRank: 2)
!347 = !DILocation(line: 43, column: 38, scope: !337, atomGroup: 1, atomRank: 1)
!348 = distinct !DISubprogram(name: "on", linkageName: "_ZNK3Tax2onEi", scope: !59, file: !2, line: 47, type: !63, scopeLine: 47, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !30, declaration: !62, retainedNodes: !349, keyInstructions: true)
!349 = !{!350, !352}
!350 = !DILocalVariable(name: "this", arg: 1, scope: !348, type: !351, flags: DIFlagArtificial | DIFlagObjectPointer)
!351 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !66, size: 64)
!352 = !DILocalVariable(name: "income", arg: 2, scope: !348, file: !2, line: 47, type: !35)
!353 = !DILocation(line: 0, scope: !348)
!354 = !DILocation(line: 47, column: 14, scope: !348)
!355 = !DILocation(line: 47, column: 46, scope: !348)
!356 = !DILocation(line: 47, column: 53, scope: !348)
!357 = !DILocation(line: 47, column: 58, scope: !348, atomGroup: 1, atomRank: 2)
!358 = !DILocation(line: 47, column: 39, scope: !348, atomGroup: 1, atomRank: 1)
