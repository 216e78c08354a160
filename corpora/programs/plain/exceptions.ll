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

@.str = private unnamed_addr constant [8 x i8] c"account\00", align 1
@_ZTI9Overdrawn = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTS9Overdrawn }, comdat, align 8
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS9Overdrawn = linkonce_odr dso_local constant [11 x i8] c"9Overdrawn\00", comdat, align 1
@__const.main.euros = private unnamed_addr constant %struct.Wallet { i32 100 }, align 4
@__const.main.yen = private unnamed_addr constant %struct.Wallet.0 { i32 20 }, align 4
@.str.1 = private unnamed_addr constant [4 x i8] c"%d\0A\00", align 1
@.str.2 = private unnamed_addr constant [19 x i8] c"over budget by %d\0A\00", align 1
@.str.3 = private unnamed_addr constant [7 x i8] c"%d %d\0A\00", align 1
@.str.4 = private unnamed_addr constant [10 x i8] c"leave %s\0A\00", align 1
@_ZTV3Tax = linkonce_odr dso_local unnamed_addr constant { [3 x ptr] } { [3 x ptr] [ptr null, ptr @_ZTI3Tax, ptr @_ZNK3Tax2onEi] }, comdat, align 8
@_ZTI3Tax = linkonce_odr dso_local constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2), ptr @_ZTS3Tax, ptr @_ZTI3Fee }, comdat, align 8
@_ZTVN10__cxxabiv120__si_class_type_infoE = external global [0 x ptr]
@_ZTS3Tax = linkonce_odr dso_local constant [5 x i8] c"3Tax\00", comdat, align 1
@_ZTI3Fee = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTS3Fee }, comdat, align 8
@_ZTS3Fee = linkonce_odr dso_local constant [5 x i8] c"3Fee\00", comdat, align 1
@_ZTV3Fee = linkonce_odr dso_local unnamed_addr constant { [3 x ptr] } { [3 x ptr] [ptr null, ptr @_ZTI3Fee, ptr @_ZNK3Fee2onEi] }, comdat, align 8
@.str.5 = private unnamed_addr constant [13 x i8] c"short by %d\0A\00", align 1

; Function Attrs: mustprogress uwtable
define dso_local noundef i32 @_Z8withdrawiib(i32 noundef %0, i32 noundef %1, i1 noundef zeroext %2) #0 personality ptr @__gxx_personality_v0 {
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i8, align 1
  %7 = alloca %struct.Guard, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  store i32 %0, ptr %4, align 4, !tbaa !5
  store i32 %1, ptr %5, align 4, !tbaa !5
  %10 = zext i1 %2 to i8
  store i8 %10, ptr %6, align 1, !tbaa !9
  call void @llvm.lifetime.start.p0(ptr %7) #10
  %11 = getelementptr inbounds nuw %struct.Guard, ptr %7, i32 0, i32 0
  store ptr @.str, ptr %11, align 8, !tbaa !11
  %12 = load i32, ptr %5, align 4, !tbaa !5
  %13 = load i32, ptr %4, align 4, !tbaa !5
  %14 = sub nsw i32 %13, %12
  store i32 %14, ptr %4, align 4, !tbaa !5
  %15 = load i8, ptr %6, align 1, !tbaa !9, !range !15, !noundef !16
  %16 = trunc i8 %15 to i1
  br i1 %16, label %17, label %29

17:                                               ; preds = %3
  %18 = load i32, ptr %4, align 4, !tbaa !5
  %19 = icmp slt i32 %18, 0
  br i1 %19, label %20, label %29

20:                                               ; preds = %17
  %21 = call ptr @__cxa_allocate_exception(i64 4) #10
  %22 = getelementptr inbounds nuw %struct.Overdrawn, ptr %21, i32 0, i32 0
  %23 = load i32, ptr %4, align 4, !tbaa !5
  %24 = sub nsw i32 0, %23
  store i32 %24, ptr %22, align 16, !tbaa !17
  invoke void @__cxa_throw(ptr %21, ptr @_ZTI9Overdrawn, ptr null) #11
          to label %36 unwind label %25

25:                                               ; preds = %20
  %26 = landingpad { ptr, i32 }
          cleanup
  %27 = extractvalue { ptr, i32 } %26, 0
  store ptr %27, ptr %8, align 8
  %28 = extractvalue { ptr, i32 } %26, 1
  store i32 %28, ptr %9, align 4
  call void @_ZN5GuardD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %7) #10
  call void @llvm.lifetime.end.p0(ptr %7) #10
  br label %31

29:                                               ; preds = %17, %3
  %30 = load i32, ptr %4, align 4, !tbaa !5
  call void @_ZN5GuardD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %7) #10
  call void @llvm.lifetime.end.p0(ptr %7) #10
  ret i32 %30

31:                                               ; preds = %25
  %32 = load ptr, ptr %8, align 8
  %33 = load i32, ptr %9, align 4
  %34 = insertvalue { ptr, i32 } poison, ptr %32, 0
  %35 = insertvalue { ptr, i32 } %34, i32 %33, 1
  resume { ptr, i32 } %35

36:                                               ; preds = %20
  unreachable
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare ptr @__cxa_allocate_exception(i64)

declare void @__cxa_throw(ptr, ptr, ptr)

declare i32 @__gxx_personality_v0(...)

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN5GuardD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #2 comdat align 2 personality ptr @__gxx_personality_v0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !19
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %struct.Guard, ptr %3, i32 0, i32 0
  %5 = load ptr, ptr %4, align 8, !tbaa !11
  %6 = invoke i32 (ptr, ...) @printf(ptr noundef @.str.4, ptr noundef %5)
          to label %7 unwind label %8

7:                                                ; preds = %1
  ret void

8:                                                ; preds = %1
  %9 = landingpad { ptr, i32 }
          catch ptr null
  %10 = extractvalue { ptr, i32 } %9, 0
  call void @__clang_call_terminate(ptr %10) #12
  unreachable
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: mustprogress uwtable
define dso_local noundef i32 @_Z5spendiib(i32 noundef %0, i32 noundef %1, i1 noundef zeroext %2) #0 personality ptr @__gxx_personality_v0 {
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i8, align 1
  %7 = alloca %struct.Guard, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  store i32 %0, ptr %4, align 4, !tbaa !5
  store i32 %1, ptr %5, align 4, !tbaa !5
  %10 = zext i1 %2 to i8
  store i8 %10, ptr %6, align 1, !tbaa !9
  call void @llvm.lifetime.start.p0(ptr %7) #10
  %11 = getelementptr inbounds nuw %struct.Guard, ptr %7, i32 0, i32 0
  store ptr @.str, ptr %11, align 8, !tbaa !11
  %12 = load i32, ptr %5, align 4, !tbaa !5
  %13 = load i32, ptr %4, align 4, !tbaa !5
  %14 = sub nsw i32 %13, %12
  store i32 %14, ptr %4, align 4, !tbaa !5
  %15 = load i8, ptr %6, align 1, !tbaa !9, !range !15, !noundef !16
  %16 = trunc i8 %15 to i1
  br i1 %16, label %17, label %29

17:                                               ; preds = %3
  %18 = load i32, ptr %4, align 4, !tbaa !5
  %19 = icmp slt i32 %18, 0
  br i1 %19, label %20, label %29

20:                                               ; preds = %17
  %21 = call ptr @__cxa_allocate_exception(i64 4) #10
  %22 = getelementptr inbounds nuw %struct.Overdrawn, ptr %21, i32 0, i32 0
  %23 = load i32, ptr %4, align 4, !tbaa !5
  %24 = sub nsw i32 0, %23
  store i32 %24, ptr %22, align 16, !tbaa !17
  invoke void @__cxa_throw(ptr %21, ptr @_ZTI9Overdrawn, ptr null) #11
          to label %36 unwind label %25

25:                                               ; preds = %20
  %26 = landingpad { ptr, i32 }
          cleanup
  %27 = extractvalue { ptr, i32 } %26, 0
  store ptr %27, ptr %8, align 8
  %28 = extractvalue { ptr, i32 } %26, 1
  store i32 %28, ptr %9, align 4
  call void @_ZN5GuardD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %7) #10
  call void @llvm.lifetime.end.p0(ptr %7) #10
  br label %31

29:                                               ; preds = %17, %3
  %30 = load i32, ptr %4, align 4, !tbaa !5
  call void @_ZN5GuardD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %7) #10
  call void @llvm.lifetime.end.p0(ptr %7) #10
  ret i32 %30

31:                                               ; preds = %25
  %32 = load ptr, ptr %8, align 8
  %33 = load i32, ptr %9, align 4
  %34 = insertvalue { ptr, i32 } poison, ptr %32, 0
  %35 = insertvalue { ptr, i32 } %34, i32 %33, 1
  resume { ptr, i32 } %35

36:                                               ; preds = %20
  unreachable
}

; Function Attrs: mustprogress norecurse uwtable
define dso_local noundef i32 @main() #3 personality ptr @__gxx_personality_v0 {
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
  call void @llvm.lifetime.start.p0(ptr %2) #10
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %2, ptr align 4 @__const.main.euros, i64 4, i1 false)
  call void @llvm.lifetime.start.p0(ptr %3) #10
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %3, ptr align 4 @__const.main.yen, i64 4, i1 false)
  %10 = call noundef i32 @_ZN6WalletI4EuroE3payEi(ptr noundef nonnull align 4 dereferenceable(4) %2, i32 noundef 30)
  %11 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %10)
  %12 = call noundef i32 @_ZN6WalletI3YenE3payEi(ptr noundef nonnull align 4 dereferenceable(4) %3, i32 noundef 30)
  %13 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %12)
  %14 = invoke noundef i32 @_Z5spendiib(i32 noundef 5, i32 noundef 9, i1 noundef zeroext false)
          to label %15 unwind label %22

15:                                               ; preds = %0
  %16 = invoke i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %14)
          to label %17 unwind label %22

17:                                               ; preds = %15
  %18 = invoke noundef i32 @_Z5spendiib(i32 noundef 5, i32 noundef 12, i1 noundef zeroext true)
          to label %19 unwind label %22

19:                                               ; preds = %17
  %20 = invoke i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %18)
          to label %21 unwind label %22

21:                                               ; preds = %19
  br label %37

22:                                               ; preds = %19, %17, %15, %0
  %23 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI9Overdrawn
  %24 = extractvalue { ptr, i32 } %23, 0
  store ptr %24, ptr %4, align 8
  %25 = extractvalue { ptr, i32 } %23, 1
  store i32 %25, ptr %5, align 4
  br label %26

26:                                               ; preds = %22
  %27 = load i32, ptr %5, align 4
  %28 = call i32 @llvm.eh.typeid.for.p0(ptr @_ZTI9Overdrawn) #10
  %29 = icmp eq i32 %27, %28
  br i1 %29, label %30, label %51

30:                                               ; preds = %26
  call void @llvm.lifetime.start.p0(ptr %6) #10
  %31 = load ptr, ptr %4, align 8
  %32 = call ptr @__cxa_begin_catch(ptr %31) #10
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %6, ptr align 4 %32, i64 4, i1 false), !tbaa.struct !21
  %33 = getelementptr inbounds nuw %struct.Overdrawn, ptr %6, i32 0, i32 0
  %34 = load i32, ptr %33, align 4, !tbaa !17
  %35 = invoke i32 (ptr, ...) @printf(ptr noundef @.str.2, i32 noundef %34)
          to label %36 unwind label %46

36:                                               ; preds = %30
  call void @__cxa_end_catch()
  call void @llvm.lifetime.end.p0(ptr %6) #10
  br label %37

37:                                               ; preds = %36, %21
  call void @llvm.lifetime.start.p0(ptr %7) #10
  call void @_ZN3TaxC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %7) #10
  call void @llvm.lifetime.start.p0(ptr %8) #10
  store ptr %7, ptr %8, align 8, !tbaa !22
  %38 = load ptr, ptr %8, align 8, !tbaa !22, !nonnull !16, !align !24
  %39 = load ptr, ptr %38, align 8, !tbaa !25
  %40 = getelementptr inbounds ptr, ptr %39, i64 0
  %41 = load ptr, ptr %40, align 8
  %42 = call noundef i32 %41(ptr noundef nonnull align 8 dereferenceable(8) %38, i32 noundef 500)
  call void @llvm.lifetime.start.p0(ptr %9) #10
  call void @llvm.memset.p0.i64(ptr align 8 %9, i8 0, i64 8, i1 false)
  call void @_ZN3FeeC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %9) #10
  %43 = call noundef i32 @_ZNK3Fee2onEi(ptr noundef nonnull align 8 dereferenceable(8) %9, i32 noundef 1000)
  %44 = call i32 (ptr, ...) @printf(ptr noundef @.str.3, i32 noundef %42, i32 noundef %43)
  call void @llvm.lifetime.end.p0(ptr %9) #10
  call void @llvm.lifetime.end.p0(ptr %8) #10
  call void @llvm.lifetime.end.p0(ptr %7) #10
  call void @llvm.lifetime.end.p0(ptr %3) #10
  call void @llvm.lifetime.end.p0(ptr %2) #10
  %45 = load i32, ptr %1, align 4
  ret i32 %45

46:                                               ; preds = %30
  %47 = landingpad { ptr, i32 }
          cleanup
  %48 = extractvalue { ptr, i32 } %47, 0
  store ptr %48, ptr %4, align 8
  %49 = extractvalue { ptr, i32 } %47, 1
  store i32 %49, ptr %5, align 4
  invoke void @__cxa_end_catch()
          to label %50 unwind label %57

50:                                               ; preds = %46
  call void @llvm.lifetime.end.p0(ptr %6) #10
  br label %51

51:                                               ; preds = %50, %26
  call void @llvm.lifetime.end.p0(ptr %3) #10
  call void @llvm.lifetime.end.p0(ptr %2) #10
  br label %52

52:                                               ; preds = %51
  %53 = load ptr, ptr %4, align 8
  %54 = load i32, ptr %5, align 4
  %55 = insertvalue { ptr, i32 } poison, ptr %53, 0
  %56 = insertvalue { ptr, i32 } %55, i32 %54, 1
  resume { ptr, i32 } %56

57:                                               ; preds = %46
  %58 = landingpad { ptr, i32 }
          catch ptr null
  %59 = extractvalue { ptr, i32 } %58, 0
  call void @__clang_call_terminate(ptr %59) #12
  unreachable
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #4

declare i32 @printf(ptr noundef, ...) #5

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local noundef i32 @_ZN6WalletI4EuroE3payEi(ptr noundef nonnull align 4 dereferenceable(4) %0, i32 noundef %1) #0 comdat align 2 personality ptr @__gxx_personality_v0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8, !tbaa !27
  store i32 %1, ptr %4, align 4, !tbaa !5
  %8 = load ptr, ptr %3, align 8
  %9 = getelementptr inbounds nuw %struct.Wallet, ptr %8, i32 0, i32 0
  %10 = load i32, ptr %9, align 4, !tbaa !29
  %11 = load i32, ptr %4, align 4, !tbaa !5
  %12 = invoke noundef i32 @_Z8withdrawiib(i32 noundef %10, i32 noundef %11, i1 noundef zeroext true)
          to label %13 unwind label %15

13:                                               ; preds = %2
  %14 = getelementptr inbounds nuw %struct.Wallet, ptr %8, i32 0, i32 0
  store i32 %12, ptr %14, align 4, !tbaa !29
  br label %31

15:                                               ; preds = %2
  %16 = landingpad { ptr, i32 }
          catch ptr @_ZTI9Overdrawn
  %17 = extractvalue { ptr, i32 } %16, 0
  store ptr %17, ptr %5, align 8
  %18 = extractvalue { ptr, i32 } %16, 1
  store i32 %18, ptr %6, align 4
  br label %19

19:                                               ; preds = %15
  %20 = load i32, ptr %6, align 4
  %21 = call i32 @llvm.eh.typeid.for.p0(ptr @_ZTI9Overdrawn) #10
  %22 = icmp eq i32 %20, %21
  br i1 %22, label %23, label %39

23:                                               ; preds = %19
  call void @llvm.lifetime.start.p0(ptr %7) #10
  %24 = load ptr, ptr %5, align 8
  %25 = call ptr @__cxa_begin_catch(ptr %24) #10
  store ptr %25, ptr %7, align 8
  %26 = load ptr, ptr %7, align 8, !tbaa !31, !nonnull !16, !align !33
  %27 = getelementptr inbounds nuw %struct.Overdrawn, ptr %26, i32 0, i32 0
  %28 = load i32, ptr %27, align 4, !tbaa !17
  %29 = invoke i32 (ptr, ...) @printf(ptr noundef @.str.5, i32 noundef %28)
          to label %30 unwind label %34

30:                                               ; preds = %23
  call void @__cxa_end_catch()
  call void @llvm.lifetime.end.p0(ptr %7) #10
  br label %31

31:                                               ; preds = %30, %13
  %32 = getelementptr inbounds nuw %struct.Wallet, ptr %8, i32 0, i32 0
  %33 = load i32, ptr %32, align 4, !tbaa !29
  ret i32 %33

34:                                               ; preds = %23
  %35 = landingpad { ptr, i32 }
          cleanup
  %36 = extractvalue { ptr, i32 } %35, 0
  store ptr %36, ptr %5, align 8
  %37 = extractvalue { ptr, i32 } %35, 1
  store i32 %37, ptr %6, align 4
  invoke void @__cxa_end_catch()
          to label %38 unwind label %44

38:                                               ; preds = %34
  call void @llvm.lifetime.end.p0(ptr %7) #10
  br label %39

39:                                               ; preds = %38, %19
  %40 = load ptr, ptr %5, align 8
  %41 = load i32, ptr %6, align 4
  %42 = insertvalue { ptr, i32 } poison, ptr %40, 0
  %43 = insertvalue { ptr, i32 } %42, i32 %41, 1
  resume { ptr, i32 } %43

44:                                               ; preds = %34
  %45 = landingpad { ptr, i32 }
          catch ptr null
  %46 = extractvalue { ptr, i32 } %45, 0
  call void @__clang_call_terminate(ptr %46) #12
  unreachable
}

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local noundef i32 @_ZN6WalletI3YenE3payEi(ptr noundef nonnull align 4 dereferenceable(4) %0, i32 noundef %1) #0 comdat align 2 personality ptr @__gxx_personality_v0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8, !tbaa !34
  store i32 %1, ptr %4, align 4, !tbaa !5
  %8 = load ptr, ptr %3, align 8
  %9 = getelementptr inbounds nuw %struct.Wallet.0, ptr %8, i32 0, i32 0
  %10 = load i32, ptr %9, align 4, !tbaa !36
  %11 = load i32, ptr %4, align 4, !tbaa !5
  %12 = invoke noundef i32 @_Z8withdrawiib(i32 noundef %10, i32 noundef %11, i1 noundef zeroext true)
          to label %13 unwind label %15

13:                                               ; preds = %2
  %14 = getelementptr inbounds nuw %struct.Wallet.0, ptr %8, i32 0, i32 0
  store i32 %12, ptr %14, align 4, !tbaa !36
  br label %31

15:                                               ; preds = %2
  %16 = landingpad { ptr, i32 }
          catch ptr @_ZTI9Overdrawn
  %17 = extractvalue { ptr, i32 } %16, 0
  store ptr %17, ptr %5, align 8
  %18 = extractvalue { ptr, i32 } %16, 1
  store i32 %18, ptr %6, align 4
  br label %19

19:                                               ; preds = %15
  %20 = load i32, ptr %6, align 4
  %21 = call i32 @llvm.eh.typeid.for.p0(ptr @_ZTI9Overdrawn) #10
  %22 = icmp eq i32 %20, %21
  br i1 %22, label %23, label %39

23:                                               ; preds = %19
  call void @llvm.lifetime.start.p0(ptr %7) #10
  %24 = load ptr, ptr %5, align 8
  %25 = call ptr @__cxa_begin_catch(ptr %24) #10
  store ptr %25, ptr %7, align 8
  %26 = load ptr, ptr %7, align 8, !tbaa !31, !nonnull !16, !align !33
  %27 = getelementptr inbounds nuw %struct.Overdrawn, ptr %26, i32 0, i32 0
  %28 = load i32, ptr %27, align 4, !tbaa !17
  %29 = invoke i32 (ptr, ...) @printf(ptr noundef @.str.5, i32 noundef %28)
          to label %30 unwind label %34

30:                                               ; preds = %23
  call void @__cxa_end_catch()
  call void @llvm.lifetime.end.p0(ptr %7) #10
  br label %31

31:                                               ; preds = %30, %13
  %32 = getelementptr inbounds nuw %struct.Wallet.0, ptr %8, i32 0, i32 0
  %33 = load i32, ptr %32, align 4, !tbaa !36
  ret i32 %33

34:                                               ; preds = %23
  %35 = landingpad { ptr, i32 }
          cleanup
  %36 = extractvalue { ptr, i32 } %35, 0
  store ptr %36, ptr %5, align 8
  %37 = extractvalue { ptr, i32 } %35, 1
  store i32 %37, ptr %6, align 4
  invoke void @__cxa_end_catch()
          to label %38 unwind label %44

38:                                               ; preds = %34
  call void @llvm.lifetime.end.p0(ptr %7) #10
  br label %39

39:                                               ; preds = %38, %19
  %40 = load ptr, ptr %5, align 8
  %41 = load i32, ptr %6, align 4
  %42 = insertvalue { ptr, i32 } poison, ptr %40, 0
  %43 = insertvalue { ptr, i32 } %42, i32 %41, 1
  resume { ptr, i32 } %43

44:                                               ; preds = %34
  %45 = landingpad { ptr, i32 }
          catch ptr null
  %46 = extractvalue { ptr, i32 } %45, 0
  call void @__clang_call_terminate(ptr %46) #12
  unreachable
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
define linkonce_odr dso_local void @_ZN3TaxC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #8 comdat align 2 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !38
  %3 = load ptr, ptr %2, align 8
  call void @_ZN3FeeC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %3) #10
  store ptr getelementptr inbounds inrange(-16, 8) ({ [3 x ptr] }, ptr @_ZTV3Tax, i32 0, i32 0, i32 2), ptr %3, align 8, !tbaa !25
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #9

; Function Attrs: inlinehint mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN3FeeC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #8 comdat align 2 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !22
  %3 = load ptr, ptr %2, align 8
  store ptr getelementptr inbounds inrange(-16, 8) ({ [3 x ptr] }, ptr @_ZTV3Fee, i32 0, i32 0, i32 2), ptr %3, align 8, !tbaa !25
  ret void
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef i32 @_ZNK3Fee2onEi(ptr noundef nonnull align 8 dereferenceable(8) %0, i32 noundef %1) unnamed_addr #2 comdat align 2 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8, !tbaa !22
  store i32 %1, ptr %4, align 4, !tbaa !5
  %5 = load ptr, ptr %3, align 8
  %6 = load i32, ptr %4, align 4, !tbaa !5
  %7 = sdiv i32 %6, 50
  %8 = add nsw i32 %7, 1
  ret i32 %8
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef i32 @_ZNK3Tax2onEi(ptr noundef nonnull align 8 dereferenceable(8) %0, i32 noundef %1) unnamed_addr #2 comdat align 2 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8, !tbaa !38
  store i32 %1, ptr %4, align 4, !tbaa !5
  %5 = load ptr, ptr %3, align 8
  %6 = load i32, ptr %4, align 4, !tbaa !5
  %7 = sdiv i32 %6, 50
  %8 = add nsw i32 %7, 1
  ret i32 %8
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

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}
!llvm.errno.tbaa = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}
!9 = !{!10, !10, i64 0}
!10 = !{!"bool", !7, i64 0}
!11 = !{!12, !13, i64 0}
!12 = !{!"_ZTS5Guard", !13, i64 0}
!13 = !{!"p1 omnipotent char", !14, i64 0}
!14 = !{!"any pointer", !7, i64 0}
!15 = !{i8 0, i8 2}
!16 = !{}
!17 = !{!18, !6, i64 0}
!18 = !{!"_ZTS9Overdrawn", !6, i64 0}
!19 = !{!20, !20, i64 0}
!20 = !{!"p1 _ZTS5Guard", !14, i64 0}
!21 = !{i64 0, i64 4, !5}
!22 = !{!23, !23, i64 0}
!23 = !{!"p1 _ZTS3Fee", !14, i64 0}
!24 = !{i64 8}
!25 = !{!26, !26, i64 0}
!26 = !{!"vtable pointer", !8, i64 0}
!27 = !{!28, !28, i64 0}
!28 = !{!"p1 _ZTS6WalletI4EuroE", !14, i64 0}
!29 = !{!30, !6, i64 0}
!30 = !{!"_ZTS6WalletI4EuroE", !6, i64 0}
!31 = !{!32, !32, i64 0}
!32 = !{!"p1 _ZTS9Overdrawn", !14, i64 0}
!33 = !{i64 4}
!34 = !{!35, !35, i64 0}
!35 = !{!"p1 _ZTS6WalletI3YenE", !14, i64 0}
!36 = !{!37, !6, i64 0}
!37 = !{!"_ZTS6WalletI3YenE", !6, i64 0}
!38 = !{!39, !39, i64 0}
!39 = !{!"p1 _ZTS3Tax", !14, i64 0}
