; ModuleID = 'exceptions.cpp'
source_filename = "exceptions.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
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

$_ZTS9Overdrawn = comdat any

$_ZTI9Overdrawn = comdat any

$_ZTV3Tax = comdat any

$_ZTS3Tax = comdat any

$_ZTS3Fee = comdat any

$_ZTI3Fee = comdat any

$_ZTI3Tax = comdat any

$_ZTV3Fee = comdat any

@.str = private unnamed_addr constant [8 x i8] c"account\00", align 1, !dbg !0
@_ZTVN10__cxxabiv117__class_type_infoE = external global ptr
@_ZTS9Overdrawn = linkonce_odr dso_local constant [11 x i8] c"9Overdrawn\00", comdat, align 1
@_ZTI9Overdrawn = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTS9Overdrawn }, comdat, align 8
@__const.main.euros = private unnamed_addr constant %struct.Wallet { i32 100 }, align 4
@__const.main.yen = private unnamed_addr constant %struct.Wallet.0 { i32 20 }, align 4
@.str.1 = private unnamed_addr constant [4 x i8] c"%d\0A\00", align 1, !dbg !8
@.str.2 = private unnamed_addr constant [19 x i8] c"over budget by %d\0A\00", align 1, !dbg !13
@.str.3 = private unnamed_addr constant [7 x i8] c"%d %d\0A\00", align 1, !dbg !18
@.str.4 = private unnamed_addr constant [10 x i8] c"leave %s\0A\00", align 1, !dbg !23
@_ZTV3Tax = linkonce_odr dso_local unnamed_addr constant { [3 x ptr] } { [3 x ptr] [ptr null, ptr @_ZTI3Tax, ptr @_ZNK3Tax2onEi] }, comdat, align 8
@_ZTVN10__cxxabiv120__si_class_type_infoE = external global ptr
@_ZTS3Tax = linkonce_odr dso_local constant [5 x i8] c"3Tax\00", comdat, align 1
@_ZTS3Fee = linkonce_odr dso_local constant [5 x i8] c"3Fee\00", comdat, align 1
@_ZTI3Fee = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTS3Fee }, comdat, align 8
@_ZTI3Tax = linkonce_odr dso_local constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2), ptr @_ZTS3Tax, ptr @_ZTI3Fee }, comdat, align 8
@_ZTV3Fee = linkonce_odr dso_local unnamed_addr constant { [3 x ptr] } { [3 x ptr] [ptr null, ptr @_ZTI3Fee, ptr @_ZNK3Fee2onEi] }, comdat, align 8
@.str.5 = private unnamed_addr constant [13 x i8] c"short by %d\0A\00", align 1, !dbg !28

; Function Attrs: mustprogress uwtable
define dso_local noundef i32 @_Z8withdrawiib(i32 noundef %0, i32 noundef %1, i1 noundef zeroext %2) #0 personality ptr @__gxx_personality_v0 !dbg !47 {
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i8, align 1
  %7 = alloca %struct.Guard, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  store i32 %0, ptr %4, align 4, !tbaa !64
  call void @llvm.dbg.declare(metadata ptr %4, metadata !52, metadata !DIExpression()), !dbg !68
  store i32 %1, ptr %5, align 4, !tbaa !64
  call void @llvm.dbg.declare(metadata ptr %5, metadata !53, metadata !DIExpression()), !dbg !69
  %10 = zext i1 %2 to i8
  store i8 %10, ptr %6, align 1, !tbaa !70
  call void @llvm.dbg.declare(metadata ptr %6, metadata !54, metadata !DIExpression()), !dbg !72
  call void @llvm.lifetime.start.p0(i64 8, ptr %7) #12, !dbg !73
  call void @llvm.dbg.declare(metadata ptr %7, metadata !55, metadata !DIExpression()), !dbg !74
  %11 = getelementptr inbounds %struct.Guard, ptr %7, i32 0, i32 0, !dbg !75
  store ptr @.str, ptr %11, align 8, !dbg !75, !tbaa !76
  %12 = load i32, ptr %5, align 4, !dbg !79, !tbaa !64
  %13 = load i32, ptr %4, align 4, !dbg !80, !tbaa !64
  %14 = sub nsw i32 %13, %12, !dbg !80
  store i32 %14, ptr %4, align 4, !dbg !80, !tbaa !64
  %15 = load i8, ptr %6, align 1, !dbg !81, !tbaa !70, !range !83, !noundef !84
  %16 = trunc i8 %15 to i1, !dbg !81
  br i1 %16, label %17, label %29, !dbg !85

17:                                               ; preds = %3
  %18 = load i32, ptr %4, align 4, !dbg !86, !tbaa !64
  %19 = icmp slt i32 %18, 0, !dbg !87
  br i1 %19, label %20, label %29, !dbg !88

20:                                               ; preds = %17
  %21 = call ptr @__cxa_allocate_exception(i64 4) #12, !dbg !89
  %22 = getelementptr inbounds %struct.Overdrawn, ptr %21, i32 0, i32 0, !dbg !90
  %23 = load i32, ptr %4, align 4, !dbg !91, !tbaa !64
  %24 = sub nsw i32 0, %23, !dbg !92
  store i32 %24, ptr %22, align 16, !dbg !90, !tbaa !93
  invoke void @__cxa_throw(ptr %21, ptr @_ZTI9Overdrawn, ptr null) #13
          to label %36 unwind label %25, !dbg !89

25:                                               ; preds = %20
  %26 = landingpad { ptr, i32 }
          cleanup, !dbg !95
  %27 = extractvalue { ptr, i32 } %26, 0, !dbg !95
  store ptr %27, ptr %8, align 8, !dbg !95
  %28 = extractvalue { ptr, i32 } %26, 1, !dbg !95
  store i32 %28, ptr %9, align 4, !dbg !95
  call void @_ZN5GuardD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %7) #12, !dbg !96
  call void @llvm.lifetime.end.p0(i64 8, ptr %7) #12, !dbg !96
  br label %31, !dbg !96

29:                                               ; preds = %17, %3
  %30 = load i32, ptr %4, align 4, !dbg !97, !tbaa !64
  call void @_ZN5GuardD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %7) #12, !dbg !96
  call void @llvm.lifetime.end.p0(i64 8, ptr %7) #12, !dbg !96
  ret i32 %30, !dbg !96

31:                                               ; preds = %25
  %32 = load ptr, ptr %8, align 8, !dbg !96
  %33 = load i32, ptr %9, align 4, !dbg !96
  %34 = insertvalue { ptr, i32 } poison, ptr %32, 0, !dbg !96
  %35 = insertvalue { ptr, i32 } %34, i32 %33, 1, !dbg !96
  resume { ptr, i32 } %35, !dbg !96

36:                                               ; preds = %20
  unreachable
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare void @llvm.dbg.declare(metadata, metadata, metadata) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #2

declare ptr @__cxa_allocate_exception(i64)

declare void @__cxa_throw(ptr, ptr, ptr)

declare i32 @__gxx_personality_v0(...)

; Function Attrs: nounwind uwtable
define linkonce_odr dso_local void @_ZN5GuardD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #3 comdat align 2 personality ptr @__gxx_personality_v0 !dbg !98 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !102
  call void @llvm.dbg.declare(metadata ptr %2, metadata !100, metadata !DIExpression()), !dbg !103
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds %struct.Guard, ptr %3, i32 0, i32 0, !dbg !104
  %5 = load ptr, ptr %4, align 8, !dbg !104, !tbaa !76
  %6 = invoke i32 (ptr, ...) @printf(ptr noundef @.str.4, ptr noundef %5)
          to label %7 unwind label %8, !dbg !106

7:                                                ; preds = %1
  ret void, !dbg !107

8:                                                ; preds = %1
  %9 = landingpad { ptr, i32 }
          catch ptr null, !dbg !106
  %10 = extractvalue { ptr, i32 } %9, 0, !dbg !106
  call void @__clang_call_terminate(ptr %10) #14, !dbg !106
  unreachable, !dbg !106
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #2

; Function Attrs: mustprogress uwtable
define dso_local noundef i32 @_Z5spendiib(i32 noundef %0, i32 noundef %1, i1 noundef zeroext %2) #0 personality ptr @__gxx_personality_v0 !dbg !108 {
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i8, align 1
  %7 = alloca %struct.Guard, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  store i32 %0, ptr %4, align 4, !tbaa !64
  call void @llvm.dbg.declare(metadata ptr %4, metadata !110, metadata !DIExpression()), !dbg !114
  store i32 %1, ptr %5, align 4, !tbaa !64
  call void @llvm.dbg.declare(metadata ptr %5, metadata !111, metadata !DIExpression()), !dbg !115
  %10 = zext i1 %2 to i8
  store i8 %10, ptr %6, align 1, !tbaa !70
  call void @llvm.dbg.declare(metadata ptr %6, metadata !112, metadata !DIExpression()), !dbg !116
  call void @llvm.lifetime.start.p0(i64 8, ptr %7) #12, !dbg !117
  call void @llvm.dbg.declare(metadata ptr %7, metadata !113, metadata !DIExpression()), !dbg !118
  %11 = getelementptr inbounds %struct.Guard, ptr %7, i32 0, i32 0, !dbg !119
  store ptr @.str, ptr %11, align 8, !dbg !119, !tbaa !76
  %12 = load i32, ptr %5, align 4, !dbg !120, !tbaa !64
  %13 = load i32, ptr %4, align 4, !dbg !121, !tbaa !64
  %14 = sub nsw i32 %13, %12, !dbg !121
  store i32 %14, ptr %4, align 4, !dbg !121, !tbaa !64
  %15 = load i8, ptr %6, align 1, !dbg !122, !tbaa !70, !range !83, !noundef !84
  %16 = trunc i8 %15 to i1, !dbg !122
  br i1 %16, label %17, label %29, !dbg !124

17:                                               ; preds = %3
  %18 = load i32, ptr %4, align 4, !dbg !125, !tbaa !64
  %19 = icmp slt i32 %18, 0, !dbg !126
  br i1 %19, label %20, label %29, !dbg !127

20:                                               ; preds = %17
  %21 = call ptr @__cxa_allocate_exception(i64 4) #12, !dbg !128
  %22 = getelementptr inbounds %struct.Overdrawn, ptr %21, i32 0, i32 0, !dbg !129
  %23 = load i32, ptr %4, align 4, !dbg !130, !tbaa !64
  %24 = sub nsw i32 0, %23, !dbg !131
  store i32 %24, ptr %22, align 16, !dbg !129, !tbaa !93
  invoke void @__cxa_throw(ptr %21, ptr @_ZTI9Overdrawn, ptr null) #13
          to label %36 unwind label %25, !dbg !128

25:                                               ; preds = %20
  %26 = landingpad { ptr, i32 }
          cleanup, !dbg !132
  %27 = extractvalue { ptr, i32 } %26, 0, !dbg !132
  store ptr %27, ptr %8, align 8, !dbg !132
  %28 = extractvalue { ptr, i32 } %26, 1, !dbg !132
  store i32 %28, ptr %9, align 4, !dbg !132
  call void @_ZN5GuardD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %7) #12, !dbg !133
  call void @llvm.lifetime.end.p0(i64 8, ptr %7) #12, !dbg !133
  br label %31, !dbg !133

29:                                               ; preds = %17, %3
  %30 = load i32, ptr %4, align 4, !dbg !134, !tbaa !64
  call void @_ZN5GuardD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %7) #12, !dbg !133
  call void @llvm.lifetime.end.p0(i64 8, ptr %7) #12, !dbg !133
  ret i32 %30, !dbg !133

31:                                               ; preds = %25
  %32 = load ptr, ptr %8, align 8, !dbg !133
  %33 = load i32, ptr %9, align 4, !dbg !133
  %34 = insertvalue { ptr, i32 } poison, ptr %32, 0, !dbg !133
  %35 = insertvalue { ptr, i32 } %34, i32 %33, 1, !dbg !133
  resume { ptr, i32 } %35, !dbg !133

36:                                               ; preds = %20
  unreachable
}

; Function Attrs: mustprogress norecurse uwtable
define dso_local noundef i32 @main() #4 personality ptr @__gxx_personality_v0 !dbg !135 {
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
  call void @llvm.lifetime.start.p0(i64 4, ptr %2) #12, !dbg !183
  call void @llvm.dbg.declare(metadata ptr %2, metadata !139, metadata !DIExpression()), !dbg !184
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %2, ptr align 4 @__const.main.euros, i64 4, i1 false), !dbg !184
  call void @llvm.lifetime.start.p0(i64 4, ptr %3) #12, !dbg !185
  call void @llvm.dbg.declare(metadata ptr %3, metadata !150, metadata !DIExpression()), !dbg !186
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %3, ptr align 4 @__const.main.yen, i64 4, i1 false), !dbg !186
  %10 = call noundef i32 @_ZN6WalletI4EuroE3payEi(ptr noundef nonnull align 4 dereferenceable(4) %2, i32 noundef 30), !dbg !187
  %11 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %10), !dbg !188
  %12 = call noundef i32 @_ZN6WalletI3YenE3payEi(ptr noundef nonnull align 4 dereferenceable(4) %3, i32 noundef 30), !dbg !189
  %13 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %12), !dbg !190
  %14 = invoke noundef i32 @_Z5spendiib(i32 noundef 5, i32 noundef 9, i1 noundef zeroext false)
          to label %15 unwind label %22, !dbg !191

15:                                               ; preds = %0
  %16 = invoke i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %14)
          to label %17 unwind label %22, !dbg !193

17:                                               ; preds = %15
  %18 = invoke noundef i32 @_Z5spendiib(i32 noundef 5, i32 noundef 12, i1 noundef zeroext true)
          to label %19 unwind label %22, !dbg !194

19:                                               ; preds = %17
  %20 = invoke i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %18)
          to label %21 unwind label %22, !dbg !195

21:                                               ; preds = %19
  br label %37, !dbg !196

22:                                               ; preds = %19, %17, %15, %0
  %23 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI9Overdrawn, !dbg !197
  %24 = extractvalue { ptr, i32 } %23, 0, !dbg !197
  store ptr %24, ptr %4, align 8, !dbg !197
  %25 = extractvalue { ptr, i32 } %23, 1, !dbg !197
  store i32 %25, ptr %5, align 4, !dbg !197
  br label %26, !dbg !197

26:                                               ; preds = %22
  %27 = load i32, ptr %5, align 4, !dbg !196
  %28 = call i32 @llvm.eh.typeid.for(ptr @_ZTI9Overdrawn) #12, !dbg !196
  %29 = icmp eq i32 %27, %28, !dbg !196
  br i1 %29, label %30, label %51, !dbg !196

30:                                               ; preds = %26
  call void @llvm.lifetime.start.p0(i64 4, ptr %6) #12, !dbg !196
  call void @llvm.dbg.declare(metadata ptr %6, metadata !161, metadata !DIExpression()), !dbg !198
  %31 = load ptr, ptr %4, align 8, !dbg !196
  %32 = call ptr @__cxa_begin_catch(ptr %31) #12, !dbg !196
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %6, ptr align 4 %32, i64 4, i1 false), !dbg !196, !tbaa.struct !199
  %33 = getelementptr inbounds %struct.Overdrawn, ptr %6, i32 0, i32 0, !dbg !200
  %34 = load i32, ptr %33, align 4, !dbg !200, !tbaa !93
  %35 = invoke i32 (ptr, ...) @printf(ptr noundef @.str.2, i32 noundef %34)
          to label %36 unwind label %46, !dbg !202

36:                                               ; preds = %30
  call void @__cxa_end_catch(), !dbg !203
  call void @llvm.lifetime.end.p0(i64 4, ptr %6) #12, !dbg !203
  br label %37, !dbg !203

37:                                               ; preds = %36, %21
  call void @llvm.lifetime.start.p0(i64 8, ptr %7) #12, !dbg !204
  call void @llvm.dbg.declare(metadata ptr %7, metadata !162, metadata !DIExpression()), !dbg !205
  call void @_ZN3TaxC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %7) #12, !dbg !205
  call void @llvm.lifetime.start.p0(i64 8, ptr %8) #12, !dbg !206
  call void @llvm.dbg.declare(metadata ptr %8, metadata !181, metadata !DIExpression()), !dbg !207
  store ptr %7, ptr %8, align 8, !dbg !207, !tbaa !102
  %38 = load ptr, ptr %8, align 8, !dbg !208, !tbaa !102
  %39 = load ptr, ptr %38, align 8, !dbg !209, !tbaa !210
  %40 = getelementptr inbounds ptr, ptr %39, i64 0, !dbg !209
  %41 = load ptr, ptr %40, align 8, !dbg !209
  %42 = call noundef i32 %41(ptr noundef nonnull align 8 dereferenceable(8) %38, i32 noundef 500), !dbg !209
  call void @llvm.lifetime.start.p0(i64 8, ptr %9) #12, !dbg !212
  call void @llvm.memset.p0.i64(ptr align 8 %9, i8 0, i64 8, i1 false), !dbg !212
  call void @_ZN3FeeC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %9) #12, !dbg !212
  %43 = call noundef i32 @_ZNK3Fee2onEi(ptr noundef nonnull align 8 dereferenceable(8) %9, i32 noundef 1000), !dbg !213
  %44 = call i32 (ptr, ...) @printf(ptr noundef @.str.3, i32 noundef %42, i32 noundef %43), !dbg !214
  call void @llvm.lifetime.end.p0(i64 8, ptr %9) #12, !dbg !214
  call void @llvm.lifetime.end.p0(i64 8, ptr %8) #12, !dbg !215
  call void @llvm.lifetime.end.p0(i64 8, ptr %7) #12, !dbg !215
  call void @llvm.lifetime.end.p0(i64 4, ptr %3) #12, !dbg !215
  call void @llvm.lifetime.end.p0(i64 4, ptr %2) #12, !dbg !215
  %45 = load i32, ptr %1, align 4, !dbg !215
  ret i32 %45, !dbg !215

46:                                               ; preds = %30
  %47 = landingpad { ptr, i32 }
          cleanup, !dbg !216
  %48 = extractvalue { ptr, i32 } %47, 0, !dbg !216
  store ptr %48, ptr %4, align 8, !dbg !216
  %49 = extractvalue { ptr, i32 } %47, 1, !dbg !216
  store i32 %49, ptr %5, align 4, !dbg !216
  invoke void @__cxa_end_catch()
          to label %50 unwind label %57, !dbg !203

50:                                               ; preds = %46
  call void @llvm.lifetime.end.p0(i64 4, ptr %6) #12, !dbg !203
  br label %51, !dbg !203

51:                                               ; preds = %50, %26
  call void @llvm.lifetime.end.p0(i64 4, ptr %3) #12, !dbg !215
  call void @llvm.lifetime.end.p0(i64 4, ptr %2) #12, !dbg !215
  br label %52, !dbg !215

52:                                               ; preds = %51
  %53 = load ptr, ptr %4, align 8, !dbg !215
  %54 = load i32, ptr %5, align 4, !dbg !215
  %55 = insertvalue { ptr, i32 } poison, ptr %53, 0, !dbg !215
  %56 = insertvalue { ptr, i32 } %55, i32 %54, 1, !dbg !215
  resume { ptr, i32 } %56, !dbg !215

57:                                               ; preds = %46
  %58 = landingpad { ptr, i32 }
          catch ptr null, !dbg !203
  %59 = extractvalue { ptr, i32 } %58, 0, !dbg !203
  call void @__clang_call_terminate(ptr %59) #14, !dbg !203
  unreachable, !dbg !203
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #5

declare !dbg !217 i32 @printf(ptr noundef, ...) #6

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local noundef i32 @_ZN6WalletI4EuroE3payEi(ptr noundef nonnull align 4 dereferenceable(4) %0, i32 noundef %1) #0 comdat align 2 personality ptr @__gxx_personality_v0 !dbg !220 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8, !tbaa !102
  call void @llvm.dbg.declare(metadata ptr %3, metadata !222, metadata !DIExpression()), !dbg !228
  store i32 %1, ptr %4, align 4, !tbaa !64
  call void @llvm.dbg.declare(metadata ptr %4, metadata !224, metadata !DIExpression()), !dbg !229
  %8 = load ptr, ptr %3, align 8
  %9 = getelementptr inbounds %struct.Wallet, ptr %8, i32 0, i32 0, !dbg !230
  %10 = load i32, ptr %9, align 4, !dbg !230, !tbaa !232
  %11 = load i32, ptr %4, align 4, !dbg !234, !tbaa !64
  %12 = invoke noundef i32 @_Z8withdrawiib(i32 noundef %10, i32 noundef %11, i1 noundef zeroext true)
          to label %13 unwind label %15, !dbg !235

13:                                               ; preds = %2
  %14 = getelementptr inbounds %struct.Wallet, ptr %8, i32 0, i32 0, !dbg !236
  store i32 %12, ptr %14, align 4, !dbg !237, !tbaa !232
  br label %31, !dbg !238

15:                                               ; preds = %2
  %16 = landingpad { ptr, i32 }
          catch ptr @_ZTI9Overdrawn, !dbg !239
  %17 = extractvalue { ptr, i32 } %16, 0, !dbg !239
  store ptr %17, ptr %5, align 8, !dbg !239
  %18 = extractvalue { ptr, i32 } %16, 1, !dbg !239
  store i32 %18, ptr %6, align 4, !dbg !239
  br label %19, !dbg !239

19:                                               ; preds = %15
  %20 = load i32, ptr %6, align 4, !dbg !238
  %21 = call i32 @llvm.eh.typeid.for(ptr @_ZTI9Overdrawn) #12, !dbg !238
  %22 = icmp eq i32 %20, %21, !dbg !238
  br i1 %22, label %23, label %39, !dbg !238

23:                                               ; preds = %19
  call void @llvm.lifetime.start.p0(i64 8, ptr %7) #12, !dbg !238
  call void @llvm.dbg.declare(metadata ptr %7, metadata !225, metadata !DIExpression()), !dbg !240
  %24 = load ptr, ptr %5, align 8, !dbg !238
  %25 = call ptr @__cxa_begin_catch(ptr %24) #12, !dbg !238
  store ptr %25, ptr %7, align 8, !dbg !238
  %26 = load ptr, ptr %7, align 8, !dbg !241, !tbaa !102
  %27 = getelementptr inbounds %struct.Overdrawn, ptr %26, i32 0, i32 0, !dbg !243
  %28 = load i32, ptr %27, align 4, !dbg !243, !tbaa !93
  %29 = invoke i32 (ptr, ...) @printf(ptr noundef @.str.5, i32 noundef %28)
          to label %30 unwind label %34, !dbg !244

30:                                               ; preds = %23
  call void @__cxa_end_catch(), !dbg !245
  call void @llvm.lifetime.end.p0(i64 8, ptr %7) #12, !dbg !245
  br label %31, !dbg !245

31:                                               ; preds = %30, %13
  %32 = getelementptr inbounds %struct.Wallet, ptr %8, i32 0, i32 0, !dbg !246
  %33 = load i32, ptr %32, align 4, !dbg !246, !tbaa !232
  ret i32 %33, !dbg !247

34:                                               ; preds = %23
  %35 = landingpad { ptr, i32 }
          cleanup, !dbg !248
  %36 = extractvalue { ptr, i32 } %35, 0, !dbg !248
  store ptr %36, ptr %5, align 8, !dbg !248
  %37 = extractvalue { ptr, i32 } %35, 1, !dbg !248
  store i32 %37, ptr %6, align 4, !dbg !248
  invoke void @__cxa_end_catch()
          to label %38 unwind label %44, !dbg !245

38:                                               ; preds = %34
  call void @llvm.lifetime.end.p0(i64 8, ptr %7) #12, !dbg !245
  br label %39, !dbg !245

39:                                               ; preds = %38, %19
  %40 = load ptr, ptr %5, align 8, !dbg !238
  %41 = load i32, ptr %6, align 4, !dbg !238
  %42 = insertvalue { ptr, i32 } poison, ptr %40, 0, !dbg !238
  %43 = insertvalue { ptr, i32 } %42, i32 %41, 1, !dbg !238
  resume { ptr, i32 } %43, !dbg !238

44:                                               ; preds = %34
  %45 = landingpad { ptr, i32 }
          catch ptr null, !dbg !245
  %46 = extractvalue { ptr, i32 } %45, 0, !dbg !245
  call void @__clang_call_terminate(ptr %46) #14, !dbg !245
  unreachable, !dbg !245
}

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local noundef i32 @_ZN6WalletI3YenE3payEi(ptr noundef nonnull align 4 dereferenceable(4) %0, i32 noundef %1) #0 comdat align 2 personality ptr @__gxx_personality_v0 !dbg !249 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8, !tbaa !102
  call void @llvm.dbg.declare(metadata ptr %3, metadata !251, metadata !DIExpression()), !dbg !255
  store i32 %1, ptr %4, align 4, !tbaa !64
  call void @llvm.dbg.declare(metadata ptr %4, metadata !253, metadata !DIExpression()), !dbg !256
  %8 = load ptr, ptr %3, align 8
  %9 = getelementptr inbounds %struct.Wallet.0, ptr %8, i32 0, i32 0, !dbg !257
  %10 = load i32, ptr %9, align 4, !dbg !257, !tbaa !259
  %11 = load i32, ptr %4, align 4, !dbg !261, !tbaa !64
  %12 = invoke noundef i32 @_Z8withdrawiib(i32 noundef %10, i32 noundef %11, i1 noundef zeroext true)
          to label %13 unwind label %15, !dbg !262

13:                                               ; preds = %2
  %14 = getelementptr inbounds %struct.Wallet.0, ptr %8, i32 0, i32 0, !dbg !263
  store i32 %12, ptr %14, align 4, !dbg !264, !tbaa !259
  br label %31, !dbg !265

15:                                               ; preds = %2
  %16 = landingpad { ptr, i32 }
          catch ptr @_ZTI9Overdrawn, !dbg !266
  %17 = extractvalue { ptr, i32 } %16, 0, !dbg !266
  store ptr %17, ptr %5, align 8, !dbg !266
  %18 = extractvalue { ptr, i32 } %16, 1, !dbg !266
  store i32 %18, ptr %6, align 4, !dbg !266
  br label %19, !dbg !266

19:                                               ; preds = %15
  %20 = load i32, ptr %6, align 4, !dbg !265
  %21 = call i32 @llvm.eh.typeid.for(ptr @_ZTI9Overdrawn) #12, !dbg !265
  %22 = icmp eq i32 %20, %21, !dbg !265
  br i1 %22, label %23, label %39, !dbg !265

23:                                               ; preds = %19
  call void @llvm.lifetime.start.p0(i64 8, ptr %7) #12, !dbg !265
  call void @llvm.dbg.declare(metadata ptr %7, metadata !254, metadata !DIExpression()), !dbg !267
  %24 = load ptr, ptr %5, align 8, !dbg !265
  %25 = call ptr @__cxa_begin_catch(ptr %24) #12, !dbg !265
  store ptr %25, ptr %7, align 8, !dbg !265
  %26 = load ptr, ptr %7, align 8, !dbg !268, !tbaa !102
  %27 = getelementptr inbounds %struct.Overdrawn, ptr %26, i32 0, i32 0, !dbg !270
  %28 = load i32, ptr %27, align 4, !dbg !270, !tbaa !93
  %29 = invoke i32 (ptr, ...) @printf(ptr noundef @.str.5, i32 noundef %28)
          to label %30 unwind label %34, !dbg !271

30:                                               ; preds = %23
  call void @__cxa_end_catch(), !dbg !272
  call void @llvm.lifetime.end.p0(i64 8, ptr %7) #12, !dbg !272
  br label %31, !dbg !272

31:                                               ; preds = %30, %13
  %32 = getelementptr inbounds %struct.Wallet.0, ptr %8, i32 0, i32 0, !dbg !273
  %33 = load i32, ptr %32, align 4, !dbg !273, !tbaa !259
  ret i32 %33, !dbg !274

34:                                               ; preds = %23
  %35 = landingpad { ptr, i32 }
          cleanup, !dbg !275
  %36 = extractvalue { ptr, i32 } %35, 0, !dbg !275
  store ptr %36, ptr %5, align 8, !dbg !275
  %37 = extractvalue { ptr, i32 } %35, 1, !dbg !275
  store i32 %37, ptr %6, align 4, !dbg !275
  invoke void @__cxa_end_catch()
          to label %38 unwind label %44, !dbg !272

38:                                               ; preds = %34
  call void @llvm.lifetime.end.p0(i64 8, ptr %7) #12, !dbg !272
  br label %39, !dbg !272

39:                                               ; preds = %38, %19
  %40 = load ptr, ptr %5, align 8, !dbg !265
  %41 = load i32, ptr %6, align 4, !dbg !265
  %42 = insertvalue { ptr, i32 } poison, ptr %40, 0, !dbg !265
  %43 = insertvalue { ptr, i32 } %42, i32 %41, 1, !dbg !265
  resume { ptr, i32 } %43, !dbg !265

44:                                               ; preds = %34
  %45 = landingpad { ptr, i32 }
          catch ptr null, !dbg !272
  %46 = extractvalue { ptr, i32 } %45, 0, !dbg !272
  call void @__clang_call_terminate(ptr %46) #14, !dbg !272
  unreachable, !dbg !272
}

; Function Attrs: nounwind memory(none)
declare i32 @llvm.eh.typeid.for(ptr) #7

declare ptr @__cxa_begin_catch(ptr)

declare void @__cxa_end_catch()

; Function Attrs: noinline noreturn nounwind
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) #8 comdat {
  %2 = call ptr @__cxa_begin_catch(ptr %0) #12
  call void @_ZSt9terminatev() #14
  unreachable
}

declare void @_ZSt9terminatev()

; Function Attrs: inlinehint nounwind uwtable
define linkonce_odr dso_local void @_ZN3TaxC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #9 comdat align 2 !dbg !276 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !102
  call void @llvm.dbg.declare(metadata ptr %2, metadata !282, metadata !DIExpression()), !dbg !284
  %3 = load ptr, ptr %2, align 8
  call void @_ZN3FeeC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %3) #12, !dbg !285
  store ptr getelementptr inbounds ({ [3 x ptr] }, ptr @_ZTV3Tax, i32 0, inrange i32 0, i32 2), ptr %3, align 8, !dbg !285, !tbaa !210
  ret void, !dbg !285
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #10

; Function Attrs: inlinehint nounwind uwtable
define linkonce_odr dso_local void @_ZN3FeeC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #9 comdat align 2 !dbg !286 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !102
  call void @llvm.dbg.declare(metadata ptr %2, metadata !292, metadata !DIExpression()), !dbg !294
  %3 = load ptr, ptr %2, align 8
  store ptr getelementptr inbounds ({ [3 x ptr] }, ptr @_ZTV3Fee, i32 0, inrange i32 0, i32 2), ptr %3, align 8, !dbg !295, !tbaa !210
  ret void, !dbg !295
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef i32 @_ZNK3Fee2onEi(ptr noundef nonnull align 8 dereferenceable(8) %0, i32 noundef %1) unnamed_addr #11 comdat align 2 !dbg !296 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8, !tbaa !102
  call void @llvm.dbg.declare(metadata ptr %3, metadata !298, metadata !DIExpression()), !dbg !301
  store i32 %1, ptr %4, align 4, !tbaa !64
  call void @llvm.dbg.declare(metadata ptr %4, metadata !300, metadata !DIExpression()), !dbg !302
  %5 = load ptr, ptr %3, align 8
  %6 = load i32, ptr %4, align 4, !dbg !303, !tbaa !64
  %7 = sdiv i32 %6, 50, !dbg !304
  %8 = add nsw i32 %7, 1, !dbg !305
  ret i32 %8, !dbg !306
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef i32 @_ZNK3Tax2onEi(ptr noundef nonnull align 8 dereferenceable(8) %0, i32 noundef %1) unnamed_addr #11 comdat align 2 !dbg !307 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8, !tbaa !102
  call void @llvm.dbg.declare(metadata ptr %3, metadata !309, metadata !DIExpression()), !dbg !312
  store i32 %1, ptr %4, align 4, !tbaa !64
  call void @llvm.dbg.declare(metadata ptr %4, metadata !311, metadata !DIExpression()), !dbg !313
  %5 = load ptr, ptr %3, align 8
  %6 = load i32, ptr %4, align 4, !dbg !314, !tbaa !64
  %7 = sdiv i32 %6, 50, !dbg !315
  %8 = add nsw i32 %7, 1, !dbg !316
  ret i32 %8, !dbg !317
}

attributes #0 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress norecurse uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { nounwind memory(none) }
attributes #8 = { noinline noreturn nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #9 = { inlinehint nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #10 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #11 = { mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #12 = { nounwind }
attributes #13 = { noreturn }
attributes #14 = { noreturn nounwind }

!llvm.dbg.cu = !{!33}
!llvm.linker.options = !{}
!llvm.module.flags = !{!40, !41, !42, !43, !44, !45}
!llvm.ident = !{!46}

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
!29 = distinct !DIGlobalVariable(scope: null, file: !2, line: 33, type: !30, isLocal: true, isDefinition: true)
!30 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 104, elements: !31)
!31 = !{!32}
!32 = !DISubrange(count: 13)
!33 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !2, producer: "Debian clang version 16.0.6 (15~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !34, globals: !39, splitDebugInlining: false, nameTableKind: None)
!34 = !{!35}
!35 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Overdrawn", file: !2, line: 4, size: 32, flags: DIFlagTypePassByValue, elements: !36, identifier: "_ZTS9Overdrawn")
!36 = !{!37}
!37 = !DIDerivedType(tag: DW_TAG_member, name: "by", scope: !35, file: !2, line: 5, baseType: !38, size: 32)
!38 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!39 = !{!0, !8, !13, !18, !23, !28}
!40 = !{i32 7, !"Dwarf Version", i32 5}
!41 = !{i32 2, !"Debug Info Version", i32 3}
!42 = !{i32 1, !"wchar_size", i32 4}
!43 = !{i32 8, !"PIC Level", i32 2}
!44 = !{i32 7, !"PIE Level", i32 2}
!45 = !{i32 7, !"uwtable", i32 2}
!46 = !{!"Debian clang version 16.0.6 (15~deb12u1)"}
!47 = distinct !DISubprogram(name: "withdraw", linkageName: "_Z8withdrawiib", scope: !2, file: !2, line: 13, type: !48, scopeLine: 13, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !33, retainedNodes: !51)
!48 = !DISubroutineType(types: !49)
!49 = !{!38, !38, !38, !50}
!50 = !DIBasicType(name: "bool", size: 8, encoding: DW_ATE_boolean)
!51 = !{!52, !53, !54, !55}
!52 = !DILocalVariable(name: "balance", arg: 1, scope: !47, file: !2, line: 13, type: !38)
!53 = !DILocalVariable(name: "amount", arg: 2, scope: !47, file: !2, line: 13, type: !38)
!54 = !DILocalVariable(name: "strict", arg: 3, scope: !47, file: !2, line: 13, type: !50)
!55 = !DILocalVariable(name: "guard", scope: !47, file: !2, line: 14, type: !56)
!56 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Guard", file: !2, line: 8, size: 64, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !57, identifier: "_ZTS5Guard")
!57 = !{!58, !60}
!58 = !DIDerivedType(tag: DW_TAG_member, name: "name", scope: !56, file: !2, line: 9, baseType: !59, size: 64)
!59 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !4, size: 64)
!60 = !DISubprogram(name: "~Guard", scope: !56, file: !2, line: 10, type: !61, scopeLine: 10, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!61 = !DISubroutineType(types: !62)
!62 = !{null, !63}
!63 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !56, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!64 = !{!65, !65, i64 0}
!65 = !{!"int", !66, i64 0}
!66 = !{!"omnipotent char", !67, i64 0}
!67 = !{!"Simple C++ TBAA"}
!68 = !DILocation(line: 13, column: 18, scope: !47)
!69 = !DILocation(line: 13, column: 31, scope: !47)
!70 = !{!71, !71, i64 0}
!71 = !{!"bool", !66, i64 0}
!72 = !DILocation(line: 13, column: 44, scope: !47)
!73 = !DILocation(line: 14, column: 3, scope: !47)
!74 = !DILocation(line: 14, column: 9, scope: !47)
!75 = !DILocation(line: 14, column: 14, scope: !47)
!76 = !{!77, !78, i64 0}
!77 = !{!"_ZTS5Guard", !78, i64 0}
!78 = !{!"any pointer", !66, i64 0}
!79 = !DILocation(line: 15, column: 14, scope: !47)
!80 = !DILocation(line: 15, column: 11, scope: !47)
!81 = !DILocation(line: 16, column: 7, scope: !82)
!82 = distinct !DILexicalBlock(scope: !47, file: !2, line: 16, column: 7)
!83 = !{i8 0, i8 2}
!84 = !{}
!85 = !DILocation(line: 16, column: 14, scope: !82)
!86 = !DILocation(line: 16, column: 17, scope: !82)
!87 = !DILocation(line: 16, column: 25, scope: !82)
!88 = !DILocation(line: 16, column: 7, scope: !47)
!89 = !DILocation(line: 16, column: 30, scope: !82)
!90 = !DILocation(line: 16, column: 45, scope: !82)
!91 = !DILocation(line: 16, column: 47, scope: !82)
!92 = !DILocation(line: 16, column: 46, scope: !82)
!93 = !{!94, !65, i64 0}
!94 = !{!"_ZTS9Overdrawn", !65, i64 0}
!95 = !DILocation(line: 18, column: 1, scope: !82)
!96 = !DILocation(line: 18, column: 1, scope: !47)
!97 = !DILocation(line: 17, column: 10, scope: !47)
!98 = distinct !DISubprogram(name: "~Guard", linkageName: "_ZN5GuardD2Ev", scope: !56, file: !2, line: 10, type: !61, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !33, declaration: !60, retainedNodes: !99)
!99 = !{!100}
!100 = !DILocalVariable(name: "this", arg: 1, scope: !98, type: !101, flags: DIFlagArtificial | DIFlagObjectPointer)
!101 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !56, size: 64)
!102 = !{!78, !78, i64 0}
!103 = !DILocation(line: 0, scope: !98)
!104 = !DILocation(line: 10, column: 35, scope: !105)
!105 = distinct !DILexicalBlock(scope: !98, file: !2, line: 10, column: 12)
!106 = !DILocation(line: 10, column: 14, scope: !105)
!107 = !DILocation(line: 10, column: 42, scope: !98)
!108 = distinct !DISubprogram(name: "spend", linkageName: "_Z5spendiib", scope: !2, file: !2, line: 20, type: !48, scopeLine: 20, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !33, retainedNodes: !109)
!109 = !{!110, !111, !112, !113}
!110 = !DILocalVariable(name: "budget", arg: 1, scope: !108, file: !2, line: 20, type: !38)
!111 = !DILocalVariable(name: "price", arg: 2, scope: !108, file: !2, line: 20, type: !38)
!112 = !DILocalVariable(name: "capped", arg: 3, scope: !108, file: !2, line: 20, type: !50)
!113 = !DILocalVariable(name: "guard", scope: !108, file: !2, line: 21, type: !56)
!114 = !DILocation(line: 20, column: 15, scope: !108)
!115 = !DILocation(line: 20, column: 27, scope: !108)
!116 = !DILocation(line: 20, column: 39, scope: !108)
!117 = !DILocation(line: 21, column: 3, scope: !108)
!118 = !DILocation(line: 21, column: 9, scope: !108)
!119 = !DILocation(line: 21, column: 14, scope: !108)
!120 = !DILocation(line: 22, column: 13, scope: !108)
!121 = !DILocation(line: 22, column: 10, scope: !108)
!122 = !DILocation(line: 23, column: 7, scope: !123)
!123 = distinct !DILexicalBlock(scope: !108, file: !2, line: 23, column: 7)
!124 = !DILocation(line: 23, column: 14, scope: !123)
!125 = !DILocation(line: 23, column: 17, scope: !123)
!126 = !DILocation(line: 23, column: 24, scope: !123)
!127 = !DILocation(line: 23, column: 7, scope: !108)
!128 = !DILocation(line: 23, column: 29, scope: !123)
!129 = !DILocation(line: 23, column: 44, scope: !123)
!130 = !DILocation(line: 23, column: 46, scope: !123)
!131 = !DILocation(line: 23, column: 45, scope: !123)
!132 = !DILocation(line: 25, column: 1, scope: !123)
!133 = !DILocation(line: 25, column: 1, scope: !108)
!134 = !DILocation(line: 24, column: 10, scope: !108)
!135 = distinct !DISubprogram(name: "main", scope: !2, file: !2, line: 50, type: !136, scopeLine: 50, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !33, retainedNodes: !138)
!136 = !DISubroutineType(types: !137)
!137 = !{!38}
!138 = !{!139, !150, !161, !162, !181}
!139 = !DILocalVariable(name: "euros", scope: !135, file: !2, line: 51, type: !140)
!140 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Wallet<Euro>", file: !2, line: 27, size: 32, flags: DIFlagTypePassByValue, elements: !141, templateParams: !147, identifier: "_ZTS6WalletI4EuroE")
!141 = !{!142, !143}
!142 = !DIDerivedType(tag: DW_TAG_member, name: "balance", scope: !140, file: !2, line: 28, baseType: !38, size: 32)
!143 = !DISubprogram(name: "pay", linkageName: "_ZN6WalletI4EuroE3payEi", scope: !140, file: !2, line: 29, type: !144, scopeLine: 29, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!144 = !DISubroutineType(types: !145)
!145 = !{!38, !146, !38}
!146 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !140, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!147 = !{!148}
!148 = !DITemplateTypeParameter(name: "Currency", type: !149)
!149 = !DICompositeType(tag: DW_TAG_structure_type, name: "Euro", file: !2, line: 39, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTS4Euro")
!150 = !DILocalVariable(name: "yen", scope: !135, file: !2, line: 52, type: !151)
!151 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Wallet<Yen>", file: !2, line: 27, size: 32, flags: DIFlagTypePassByValue, elements: !152, templateParams: !158, identifier: "_ZTS6WalletI3YenE")
!152 = !{!153, !154}
!153 = !DIDerivedType(tag: DW_TAG_member, name: "balance", scope: !151, file: !2, line: 28, baseType: !38, size: 32)
!154 = !DISubprogram(name: "pay", linkageName: "_ZN6WalletI3YenE3payEi", scope: !151, file: !2, line: 29, type: !155, scopeLine: 29, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!155 = !DISubroutineType(types: !156)
!156 = !{!38, !157, !38}
!157 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !151, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!158 = !{!159}
!159 = !DITemplateTypeParameter(name: "Currency", type: !160)
!160 = !DICompositeType(tag: DW_TAG_structure_type, name: "Yen", file: !2, line: 40, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTS3Yen")
!161 = !DILocalVariable(name: "error", scope: !135, file: !2, line: 58, type: !35)
!162 = !DILocalVariable(name: "tax", scope: !135, file: !2, line: 61, type: !163)
!163 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Tax", file: !2, line: 46, size: 64, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !164, vtableHolder: !166, identifier: "_ZTS3Tax")
!164 = !{!165, !176}
!165 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !163, baseType: !166, extraData: i32 0)
!166 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Fee", file: !2, line: 42, size: 64, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !167, vtableHolder: !166, identifier: "_ZTS3Fee")
!167 = !{!168, !171}
!168 = !DIDerivedType(tag: DW_TAG_member, name: "_vptr$Fee", scope: !2, file: !2, baseType: !169, size: 64, flags: DIFlagArtificial)
!169 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !170, size: 64)
!170 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "__vtbl_ptr_type", baseType: !136, size: 64)
!171 = !DISubprogram(name: "on", linkageName: "_ZNK3Fee2onEi", scope: !166, file: !2, line: 43, type: !172, scopeLine: 43, containingType: !166, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!172 = !DISubroutineType(types: !173)
!173 = !{!38, !174, !38}
!174 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !175, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!175 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !166)
!176 = !DISubprogram(name: "on", linkageName: "_ZNK3Tax2onEi", scope: !163, file: !2, line: 47, type: !177, scopeLine: 47, containingType: !163, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!177 = !DISubroutineType(types: !178)
!178 = !{!38, !179, !38}
!179 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !180, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!180 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !163)
!181 = !DILocalVariable(name: "fee", scope: !135, file: !2, line: 62, type: !182)
!182 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !175, size: 64)
!183 = !DILocation(line: 51, column: 3, scope: !135)
!184 = !DILocation(line: 51, column: 16, scope: !135)
!185 = !DILocation(line: 52, column: 3, scope: !135)
!186 = !DILocation(line: 52, column: 15, scope: !135)
!187 = !DILocation(line: 53, column: 24, scope: !135)
!188 = !DILocation(line: 53, column: 3, scope: !135)
!189 = !DILocation(line: 54, column: 22, scope: !135)
!190 = !DILocation(line: 54, column: 3, scope: !135)
!191 = !DILocation(line: 56, column: 20, scope: !192)
!192 = distinct !DILexicalBlock(scope: !135, file: !2, line: 55, column: 7)
!193 = !DILocation(line: 56, column: 5, scope: !192)
!194 = !DILocation(line: 57, column: 20, scope: !192)
!195 = !DILocation(line: 57, column: 5, scope: !192)
!196 = !DILocation(line: 58, column: 3, scope: !192)
!197 = !DILocation(line: 64, column: 1, scope: !192)
!198 = !DILocation(line: 58, column: 22, scope: !135)
!199 = !{i64 0, i64 4, !64}
!200 = !DILocation(line: 59, column: 41, scope: !201)
!201 = distinct !DILexicalBlock(scope: !135, file: !2, line: 58, column: 29)
!202 = !DILocation(line: 59, column: 5, scope: !201)
!203 = !DILocation(line: 60, column: 3, scope: !201)
!204 = !DILocation(line: 61, column: 3, scope: !135)
!205 = !DILocation(line: 61, column: 7, scope: !135)
!206 = !DILocation(line: 62, column: 3, scope: !135)
!207 = !DILocation(line: 62, column: 14, scope: !135)
!208 = !DILocation(line: 63, column: 21, scope: !135)
!209 = !DILocation(line: 63, column: 25, scope: !135)
!210 = !{!211, !211, i64 0}
!211 = !{!"vtable pointer", !67, i64 0}
!212 = !DILocation(line: 63, column: 34, scope: !135)
!213 = !DILocation(line: 63, column: 40, scope: !135)
!214 = !DILocation(line: 63, column: 3, scope: !135)
!215 = !DILocation(line: 64, column: 1, scope: !135)
!216 = !DILocation(line: 64, column: 1, scope: !201)
!217 = !DISubprogram(name: "printf", scope: !2, file: !2, line: 2, type: !218, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !84)
!218 = !DISubroutineType(types: !219)
!219 = !{!38, !59, null}
!220 = distinct !DISubprogram(name: "pay", linkageName: "_ZN6WalletI4EuroE3payEi", scope: !140, file: !2, line: 29, type: !144, scopeLine: 29, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !33, declaration: !143, retainedNodes: !221)
!221 = !{!222, !224, !225}
!222 = !DILocalVariable(name: "this", arg: 1, scope: !220, type: !223, flags: DIFlagArtificial | DIFlagObjectPointer)
!223 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !140, size: 64)
!224 = !DILocalVariable(name: "amount", arg: 2, scope: !220, file: !2, line: 29, type: !38)
!225 = !DILocalVariable(name: "error", scope: !220, file: !2, line: 32, type: !226)
!226 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !227, size: 64)
!227 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !35)
!228 = !DILocation(line: 0, scope: !220)
!229 = !DILocation(line: 29, column: 15, scope: !220)
!230 = !DILocation(line: 31, column: 26, scope: !231)
!231 = distinct !DILexicalBlock(scope: !220, file: !2, line: 30, column: 9)
!232 = !{!233, !65, i64 0}
!233 = !{!"_ZTS6WalletI4EuroE", !65, i64 0}
!234 = !DILocation(line: 31, column: 35, scope: !231)
!235 = !DILocation(line: 31, column: 17, scope: !231)
!236 = !DILocation(line: 31, column: 7, scope: !231)
!237 = !DILocation(line: 31, column: 15, scope: !231)
!238 = !DILocation(line: 32, column: 5, scope: !231)
!239 = !DILocation(line: 36, column: 3, scope: !231)
!240 = !DILocation(line: 32, column: 31, scope: !220)
!241 = !DILocation(line: 33, column: 31, scope: !242)
!242 = distinct !DILexicalBlock(scope: !220, file: !2, line: 32, column: 38)
!243 = !DILocation(line: 33, column: 37, scope: !242)
!244 = !DILocation(line: 33, column: 7, scope: !242)
!245 = !DILocation(line: 34, column: 5, scope: !242)
!246 = !DILocation(line: 35, column: 12, scope: !220)
!247 = !DILocation(line: 35, column: 5, scope: !220)
!248 = !DILocation(line: 36, column: 3, scope: !242)
!249 = distinct !DISubprogram(name: "pay", linkageName: "_ZN6WalletI3YenE3payEi", scope: !151, file: !2, line: 29, type: !155, scopeLine: 29, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !33, declaration: !154, retainedNodes: !250)
!250 = !{!251, !253, !254}
!251 = !DILocalVariable(name: "this", arg: 1, scope: !249, type: !252, flags: DIFlagArtificial | DIFlagObjectPointer)
!252 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !151, size: 64)
!253 = !DILocalVariable(name: "amount", arg: 2, scope: !249, file: !2, line: 29, type: !38)
!254 = !DILocalVariable(name: "error", scope: !249, file: !2, line: 32, type: !226)
!255 = !DILocation(line: 0, scope: !249)
!256 = !DILocation(line: 29, column: 15, scope: !249)
!257 = !DILocation(line: 31, column: 26, scope: !258)
!258 = distinct !DILexicalBlock(scope: !249, file: !2, line: 30, column: 9)
!259 = !{!260, !65, i64 0}
!260 = !{!"_ZTS6WalletI3YenE", !65, i64 0}
!261 = !DILocation(line: 31, column: 35, scope: !258)
!262 = !DILocation(line: 31, column: 17, scope: !258)
!263 = !DILocation(line: 31, column: 7, scope: !258)
!264 = !DILocation(line: 31, column: 15, scope: !258)
!265 = !DILocation(line: 32, column: 5, scope: !258)
!266 = !DILocation(line: 36, column: 3, scope: !258)
!267 = !DILocation(line: 32, column: 31, scope: !249)
!268 = !DILocation(line: 33, column: 31, scope: !269)
!269 = distinct !DILexicalBlock(scope: !249, file: !2, line: 32, column: 38)
!270 = !DILocation(line: 33, column: 37, scope: !269)
!271 = !DILocation(line: 33, column: 7, scope: !269)
!272 = !DILocation(line: 34, column: 5, scope: !269)
!273 = !DILocation(line: 35, column: 12, scope: !249)
!274 = !DILocation(line: 35, column: 5, scope: !249)
!275 = !DILocation(line: 36, column: 3, scope: !269)
!276 = distinct !DISubprogram(name: "Tax", linkageName: "_ZN3TaxC2Ev", scope: !163, file: !2, line: 46, type: !277, scopeLine: 46, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !33, declaration: !280, retainedNodes: !281)
!277 = !DISubroutineType(types: !278)
!278 = !{null, !279}
!279 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !163, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!280 = !DISubprogram(name: "Tax", scope: !163, type: !277, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!281 = !{!282}
!282 = !DILocalVariable(name: "this", arg: 1, scope: !276, type: !283, flags: DIFlagArtificial | DIFlagObjectPointer)
!283 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !163, size: 64)
!284 = !DILocation(line: 0, scope: !276)
!285 = !DILocation(line: 46, column: 8, scope: !276)
!286 = distinct !DISubprogram(name: "Fee", linkageName: "_ZN3FeeC2Ev", scope: !166, file: !2, line: 42, type: !287, scopeLine: 42, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !33, declaration: !290, retainedNodes: !291)
!287 = !DISubroutineType(types: !288)
!288 = !{null, !289}
!289 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !166, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!290 = !DISubprogram(name: "Fee", scope: !166, type: !287, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!291 = !{!292}
!292 = !DILocalVariable(name: "this", arg: 1, scope: !286, type: !293, flags: DIFlagArtificial | DIFlagObjectPointer)
!293 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !166, size: 64)
!294 = !DILocation(line: 0, scope: !286)
!295 = !DILocation(line: 42, column: 8, scope: !286)
!296 = distinct !DISubprogram(name: "on", linkageName: "_ZNK3Fee2onEi", scope: !166, file: !2, line: 43, type: !172, scopeLine: 43, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !33, declaration: !171, retainedNodes: !297)
!297 = !{!298, !300}
!298 = !DILocalVariable(name: "this", arg: 1, scope: !296, type: !299, flags: DIFlagArtificial | DIFlagObjectPointer)
!299 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !175, size: 64)
!300 = !DILocalVariable(name: "amount", arg: 2, scope: !296, file: !2, line: 43, type: !38)
!301 = !DILocation(line: 0, scope: !296)
!302 = !DILocation(line: 43, column: 22, scope: !296)
!303 = !DILocation(line: 43, column: 45, scope: !296)
!304 = !DILocation(line: 43, column: 52, scope: !296)
!305 = !DILocation(line: 43, column: 57, scope: !296)
!306 = !DILocation(line: 43, column: 38, scope: !296)
!307 = distinct !DISubprogram(name: "on", linkageName: "_ZNK3Tax2onEi", scope: !163, file: !2, line: 47, type: !177, scopeLine: 47, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !33, declaration: !176, retainedNodes: !308)
!308 = !{!309, !311}
!309 = !DILocalVariable(name: "this", arg: 1, scope: !307, type: !310, flags: DIFlagArtificial | DIFlagObjectPointer)
!310 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !180, size: 64)
!311 = !DILocalVariable(name: "income", arg: 2, scope: !307, file: !2, line: 47, type: !38)
!312 = !DILocation(line: 0, scope: !307)
!313 = !DILocation(line: 47, column: 14, scope: !307)
!314 = !DILocation(line: 47, column: 46, scope: !307)
!315 = !DILocation(line: 47, column: 53, scope: !307)
!316 = !DILocation(line: 47, column: 58, scope: !307)
!317 = !DILocation(line: 47, column: 39, scope: !307)
