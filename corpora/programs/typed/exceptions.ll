; ModuleID = 'exceptions.cpp'
source_filename = "exceptions.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.Wallet = type { i32 }
%struct.Wallet.0 = type { i32 }
%struct.Guard = type { i8* }
%struct.Overdrawn = type { i32 }
%struct.Tax = type { %struct.Fee }
%struct.Fee = type { i32 (...)** }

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

@.str = private unnamed_addr constant [8 x i8] c"account\00", align 1
@_ZTVN10__cxxabiv117__class_type_infoE = external global i8*
@_ZTS9Overdrawn = linkonce_odr dso_local constant [11 x i8] c"9Overdrawn\00", comdat, align 1
@_ZTI9Overdrawn = linkonce_odr dso_local constant { i8*, i8* } { i8* bitcast (i8** getelementptr inbounds (i8*, i8** @_ZTVN10__cxxabiv117__class_type_infoE, i64 2) to i8*), i8* getelementptr inbounds ([11 x i8], [11 x i8]* @_ZTS9Overdrawn, i32 0, i32 0) }, comdat, align 8
@__const.main.euros = private unnamed_addr constant %struct.Wallet { i32 100 }, align 4
@__const.main.yen = private unnamed_addr constant %struct.Wallet.0 { i32 20 }, align 4
@.str.1 = private unnamed_addr constant [4 x i8] c"%d\0A\00", align 1
@.str.2 = private unnamed_addr constant [19 x i8] c"over budget by %d\0A\00", align 1
@.str.3 = private unnamed_addr constant [7 x i8] c"%d %d\0A\00", align 1
@.str.4 = private unnamed_addr constant [10 x i8] c"leave %s\0A\00", align 1
@_ZTV3Tax = linkonce_odr dso_local unnamed_addr constant { [3 x i8*] } { [3 x i8*] [i8* null, i8* bitcast ({ i8*, i8*, i8* }* @_ZTI3Tax to i8*), i8* bitcast (i32 (%struct.Tax*, i32)* @_ZNK3Tax2onEi to i8*)] }, comdat, align 8
@_ZTVN10__cxxabiv120__si_class_type_infoE = external global i8*
@_ZTS3Tax = linkonce_odr dso_local constant [5 x i8] c"3Tax\00", comdat, align 1
@_ZTS3Fee = linkonce_odr dso_local constant [5 x i8] c"3Fee\00", comdat, align 1
@_ZTI3Fee = linkonce_odr dso_local constant { i8*, i8* } { i8* bitcast (i8** getelementptr inbounds (i8*, i8** @_ZTVN10__cxxabiv117__class_type_infoE, i64 2) to i8*), i8* getelementptr inbounds ([5 x i8], [5 x i8]* @_ZTS3Fee, i32 0, i32 0) }, comdat, align 8
@_ZTI3Tax = linkonce_odr dso_local constant { i8*, i8*, i8* } { i8* bitcast (i8** getelementptr inbounds (i8*, i8** @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2) to i8*), i8* getelementptr inbounds ([5 x i8], [5 x i8]* @_ZTS3Tax, i32 0, i32 0), i8* bitcast ({ i8*, i8* }* @_ZTI3Fee to i8*) }, comdat, align 8
@_ZTV3Fee = linkonce_odr dso_local unnamed_addr constant { [3 x i8*] } { [3 x i8*] [i8* null, i8* bitcast ({ i8*, i8* }* @_ZTI3Fee to i8*), i8* bitcast (i32 (%struct.Fee*, i32)* @_ZNK3Fee2onEi to i8*)] }, comdat, align 8
@.str.5 = private unnamed_addr constant [13 x i8] c"short by %d\0A\00", align 1

; Function Attrs: mustprogress uwtable
define dso_local noundef i32 @_Z8withdrawiib(i32 noundef %0, i32 noundef %1, i1 noundef zeroext %2) #0 personality i8* bitcast (i32 (...)* @__gxx_personality_v0 to i8*) !dbg !34 {
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i8, align 1
  %7 = alloca %struct.Guard, align 8
  %8 = alloca i8*, align 8
  %9 = alloca i32, align 4
  store i32 %0, i32* %4, align 4, !tbaa !53
  call void @llvm.dbg.declare(metadata i32* %4, metadata !39, metadata !DIExpression()), !dbg !57
  store i32 %1, i32* %5, align 4, !tbaa !53
  call void @llvm.dbg.declare(metadata i32* %5, metadata !40, metadata !DIExpression()), !dbg !58
  %10 = zext i1 %2 to i8
  store i8 %10, i8* %6, align 1, !tbaa !59
  call void @llvm.dbg.declare(metadata i8* %6, metadata !41, metadata !DIExpression()), !dbg !61
  %11 = bitcast %struct.Guard* %7 to i8*, !dbg !62
  call void @llvm.lifetime.start.p0i8(i64 8, i8* %11) #12, !dbg !62
  call void @llvm.dbg.declare(metadata %struct.Guard* %7, metadata !42, metadata !DIExpression()), !dbg !63
  %12 = getelementptr inbounds %struct.Guard, %struct.Guard* %7, i32 0, i32 0, !dbg !64
  store i8* getelementptr inbounds ([8 x i8], [8 x i8]* @.str, i64 0, i64 0), i8** %12, align 8, !dbg !64, !tbaa !65
  %13 = load i32, i32* %5, align 4, !dbg !68, !tbaa !53
  %14 = load i32, i32* %4, align 4, !dbg !69, !tbaa !53
  %15 = sub nsw i32 %14, %13, !dbg !69
  store i32 %15, i32* %4, align 4, !dbg !69, !tbaa !53
  %16 = load i8, i8* %6, align 1, !dbg !70, !tbaa !59, !range !72
  %17 = trunc i8 %16 to i1, !dbg !70
  br i1 %17, label %18, label %32, !dbg !73

18:                                               ; preds = %3
  %19 = load i32, i32* %4, align 4, !dbg !74, !tbaa !53
  %20 = icmp slt i32 %19, 0, !dbg !75
  br i1 %20, label %21, label %32, !dbg !76

21:                                               ; preds = %18
  %22 = call i8* @__cxa_allocate_exception(i64 4) #12, !dbg !77
  %23 = bitcast i8* %22 to %struct.Overdrawn*, !dbg !77
  %24 = getelementptr inbounds %struct.Overdrawn, %struct.Overdrawn* %23, i32 0, i32 0, !dbg !78
  %25 = load i32, i32* %4, align 4, !dbg !79, !tbaa !53
  %26 = sub nsw i32 0, %25, !dbg !80
  store i32 %26, i32* %24, align 16, !dbg !78, !tbaa !81
  invoke void @__cxa_throw(i8* %22, i8* bitcast ({ i8*, i8* }* @_ZTI9Overdrawn to i8*), i8* null) #13
          to label %40 unwind label %27, !dbg !77

27:                                               ; preds = %21
  %28 = landingpad { i8*, i32 }
          cleanup, !dbg !83
  %29 = extractvalue { i8*, i32 } %28, 0, !dbg !83
  store i8* %29, i8** %8, align 8, !dbg !83
  %30 = extractvalue { i8*, i32 } %28, 1, !dbg !83
  store i32 %30, i32* %9, align 4, !dbg !83
  call void @_ZN5GuardD2Ev(%struct.Guard* noundef nonnull align 8 dereferenceable(8) %7) #12, !dbg !84
  %31 = bitcast %struct.Guard* %7 to i8*, !dbg !84
  call void @llvm.lifetime.end.p0i8(i64 8, i8* %31) #12, !dbg !84
  br label %35, !dbg !84

32:                                               ; preds = %18, %3
  %33 = load i32, i32* %4, align 4, !dbg !85, !tbaa !53
  call void @_ZN5GuardD2Ev(%struct.Guard* noundef nonnull align 8 dereferenceable(8) %7) #12, !dbg !84
  %34 = bitcast %struct.Guard* %7 to i8*, !dbg !84
  call void @llvm.lifetime.end.p0i8(i64 8, i8* %34) #12, !dbg !84
  ret i32 %33, !dbg !84

35:                                               ; preds = %27
  %36 = load i8*, i8** %8, align 8, !dbg !84
  %37 = load i32, i32* %9, align 4, !dbg !84
  %38 = insertvalue { i8*, i32 } undef, i8* %36, 0, !dbg !84
  %39 = insertvalue { i8*, i32 } %38, i32 %37, 1, !dbg !84
  resume { i8*, i32 } %39, !dbg !84

40:                                               ; preds = %21
  unreachable
}

; Function Attrs: nofree nosync nounwind readnone speculatable willreturn
declare void @llvm.dbg.declare(metadata, metadata, metadata) #1

; Function Attrs: argmemonly nofree nosync nounwind willreturn
declare void @llvm.lifetime.start.p0i8(i64 immarg, i8* nocapture) #2

declare i8* @__cxa_allocate_exception(i64)

declare void @__cxa_throw(i8*, i8*, i8*)

declare i32 @__gxx_personality_v0(...)

; Function Attrs: nounwind uwtable
define linkonce_odr dso_local void @_ZN5GuardD2Ev(%struct.Guard* noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #3 comdat align 2 personality i8* bitcast (i32 (...)* @__gxx_personality_v0 to i8*) !dbg !86 {
  %2 = alloca %struct.Guard*, align 8
  store %struct.Guard* %0, %struct.Guard** %2, align 8, !tbaa !90
  call void @llvm.dbg.declare(metadata %struct.Guard** %2, metadata !88, metadata !DIExpression()), !dbg !91
  %3 = load %struct.Guard*, %struct.Guard** %2, align 8
  %4 = getelementptr inbounds %struct.Guard, %struct.Guard* %3, i32 0, i32 0, !dbg !92
  %5 = load i8*, i8** %4, align 8, !dbg !92, !tbaa !65
  %6 = invoke i32 (i8*, ...) @printf(i8* noundef getelementptr inbounds ([10 x i8], [10 x i8]* @.str.4, i64 0, i64 0), i8* noundef %5)
          to label %7 unwind label %8, !dbg !94

7:                                                ; preds = %1
  ret void, !dbg !95

8:                                                ; preds = %1
  %9 = landingpad { i8*, i32 }
          catch i8* null, !dbg !94
  %10 = extractvalue { i8*, i32 } %9, 0, !dbg !94
  call void @__clang_call_terminate(i8* %10) #14, !dbg !94
  unreachable, !dbg !94
}

; Function Attrs: argmemonly nofree nosync nounwind willreturn
declare void @llvm.lifetime.end.p0i8(i64 immarg, i8* nocapture) #2

; Function Attrs: mustprogress uwtable
define dso_local noundef i32 @_Z5spendiib(i32 noundef %0, i32 noundef %1, i1 noundef zeroext %2) #0 personality i8* bitcast (i32 (...)* @__gxx_personality_v0 to i8*) !dbg !96 {
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i8, align 1
  %7 = alloca %struct.Guard, align 8
  %8 = alloca i8*, align 8
  %9 = alloca i32, align 4
  store i32 %0, i32* %4, align 4, !tbaa !53
  call void @llvm.dbg.declare(metadata i32* %4, metadata !98, metadata !DIExpression()), !dbg !102
  store i32 %1, i32* %5, align 4, !tbaa !53
  call void @llvm.dbg.declare(metadata i32* %5, metadata !99, metadata !DIExpression()), !dbg !103
  %10 = zext i1 %2 to i8
  store i8 %10, i8* %6, align 1, !tbaa !59
  call void @llvm.dbg.declare(metadata i8* %6, metadata !100, metadata !DIExpression()), !dbg !104
  %11 = bitcast %struct.Guard* %7 to i8*, !dbg !105
  call void @llvm.lifetime.start.p0i8(i64 8, i8* %11) #12, !dbg !105
  call void @llvm.dbg.declare(metadata %struct.Guard* %7, metadata !101, metadata !DIExpression()), !dbg !106
  %12 = getelementptr inbounds %struct.Guard, %struct.Guard* %7, i32 0, i32 0, !dbg !107
  store i8* getelementptr inbounds ([8 x i8], [8 x i8]* @.str, i64 0, i64 0), i8** %12, align 8, !dbg !107, !tbaa !65
  %13 = load i32, i32* %5, align 4, !dbg !108, !tbaa !53
  %14 = load i32, i32* %4, align 4, !dbg !109, !tbaa !53
  %15 = sub nsw i32 %14, %13, !dbg !109
  store i32 %15, i32* %4, align 4, !dbg !109, !tbaa !53
  %16 = load i8, i8* %6, align 1, !dbg !110, !tbaa !59, !range !72
  %17 = trunc i8 %16 to i1, !dbg !110
  br i1 %17, label %18, label %32, !dbg !112

18:                                               ; preds = %3
  %19 = load i32, i32* %4, align 4, !dbg !113, !tbaa !53
  %20 = icmp slt i32 %19, 0, !dbg !114
  br i1 %20, label %21, label %32, !dbg !115

21:                                               ; preds = %18
  %22 = call i8* @__cxa_allocate_exception(i64 4) #12, !dbg !116
  %23 = bitcast i8* %22 to %struct.Overdrawn*, !dbg !116
  %24 = getelementptr inbounds %struct.Overdrawn, %struct.Overdrawn* %23, i32 0, i32 0, !dbg !117
  %25 = load i32, i32* %4, align 4, !dbg !118, !tbaa !53
  %26 = sub nsw i32 0, %25, !dbg !119
  store i32 %26, i32* %24, align 16, !dbg !117, !tbaa !81
  invoke void @__cxa_throw(i8* %22, i8* bitcast ({ i8*, i8* }* @_ZTI9Overdrawn to i8*), i8* null) #13
          to label %40 unwind label %27, !dbg !116

27:                                               ; preds = %21
  %28 = landingpad { i8*, i32 }
          cleanup, !dbg !120
  %29 = extractvalue { i8*, i32 } %28, 0, !dbg !120
  store i8* %29, i8** %8, align 8, !dbg !120
  %30 = extractvalue { i8*, i32 } %28, 1, !dbg !120
  store i32 %30, i32* %9, align 4, !dbg !120
  call void @_ZN5GuardD2Ev(%struct.Guard* noundef nonnull align 8 dereferenceable(8) %7) #12, !dbg !121
  %31 = bitcast %struct.Guard* %7 to i8*, !dbg !121
  call void @llvm.lifetime.end.p0i8(i64 8, i8* %31) #12, !dbg !121
  br label %35, !dbg !121

32:                                               ; preds = %18, %3
  %33 = load i32, i32* %4, align 4, !dbg !122, !tbaa !53
  call void @_ZN5GuardD2Ev(%struct.Guard* noundef nonnull align 8 dereferenceable(8) %7) #12, !dbg !121
  %34 = bitcast %struct.Guard* %7 to i8*, !dbg !121
  call void @llvm.lifetime.end.p0i8(i64 8, i8* %34) #12, !dbg !121
  ret i32 %33, !dbg !121

35:                                               ; preds = %27
  %36 = load i8*, i8** %8, align 8, !dbg !121
  %37 = load i32, i32* %9, align 4, !dbg !121
  %38 = insertvalue { i8*, i32 } undef, i8* %36, 0, !dbg !121
  %39 = insertvalue { i8*, i32 } %38, i32 %37, 1, !dbg !121
  resume { i8*, i32 } %39, !dbg !121

40:                                               ; preds = %21
  unreachable
}

; Function Attrs: mustprogress norecurse uwtable
define dso_local noundef i32 @main() #4 personality i8* bitcast (i32 (...)* @__gxx_personality_v0 to i8*) !dbg !123 {
  %1 = alloca i32, align 4
  %2 = alloca %struct.Wallet, align 4
  %3 = alloca %struct.Wallet.0, align 4
  %4 = alloca i8*, align 8
  %5 = alloca i32, align 4
  %6 = alloca %struct.Overdrawn, align 4
  %7 = alloca %struct.Tax, align 8
  %8 = alloca %struct.Fee*, align 8
  %9 = alloca %struct.Fee, align 8
  store i32 0, i32* %1, align 4
  %10 = bitcast %struct.Wallet* %2 to i8*, !dbg !151
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %10) #12, !dbg !151
  call void @llvm.dbg.declare(metadata %struct.Wallet* %2, metadata !125, metadata !DIExpression()), !dbg !152
  %11 = bitcast %struct.Wallet* %2 to i8*, !dbg !152
  call void @llvm.memcpy.p0i8.p0i8.i64(i8* align 4 %11, i8* align 4 bitcast (%struct.Wallet* @__const.main.euros to i8*), i64 4, i1 false), !dbg !152
  %12 = bitcast %struct.Wallet.0* %3 to i8*, !dbg !153
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %12) #12, !dbg !153
  call void @llvm.dbg.declare(metadata %struct.Wallet.0* %3, metadata !136, metadata !DIExpression()), !dbg !154
  %13 = bitcast %struct.Wallet.0* %3 to i8*, !dbg !154
  call void @llvm.memcpy.p0i8.p0i8.i64(i8* align 4 %13, i8* align 4 bitcast (%struct.Wallet.0* @__const.main.yen to i8*), i64 4, i1 false), !dbg !154
  %14 = call noundef i32 @_ZN6WalletI4EuroE3payEi(%struct.Wallet* noundef nonnull align 4 dereferenceable(4) %2, i32 noundef 30), !dbg !155
  %15 = call i32 (i8*, ...) @printf(i8* noundef getelementptr inbounds ([4 x i8], [4 x i8]* @.str.1, i64 0, i64 0), i32 noundef %14), !dbg !156
  %16 = call noundef i32 @_ZN6WalletI3YenE3payEi(%struct.Wallet.0* noundef nonnull align 4 dereferenceable(4) %3, i32 noundef 30), !dbg !157
  %17 = call i32 (i8*, ...) @printf(i8* noundef getelementptr inbounds ([4 x i8], [4 x i8]* @.str.1, i64 0, i64 0), i32 noundef %16), !dbg !158
  %18 = invoke noundef i32 @_Z5spendiib(i32 noundef 5, i32 noundef 9, i1 noundef zeroext false)
          to label %19 unwind label %26, !dbg !159

19:                                               ; preds = %0
  %20 = invoke i32 (i8*, ...) @printf(i8* noundef getelementptr inbounds ([4 x i8], [4 x i8]* @.str.1, i64 0, i64 0), i32 noundef %18)
          to label %21 unwind label %26, !dbg !161

21:                                               ; preds = %19
  %22 = invoke noundef i32 @_Z5spendiib(i32 noundef 5, i32 noundef 12, i1 noundef zeroext true)
          to label %23 unwind label %26, !dbg !162

23:                                               ; preds = %21
  %24 = invoke i32 (i8*, ...) @printf(i8* noundef getelementptr inbounds ([4 x i8], [4 x i8]* @.str.1, i64 0, i64 0), i32 noundef %22)
          to label %25 unwind label %26, !dbg !163

25:                                               ; preds = %23
  br label %46, !dbg !164

26:                                               ; preds = %23, %21, %19, %0
  %27 = landingpad { i8*, i32 }
          cleanup
          catch i8* bitcast ({ i8*, i8* }* @_ZTI9Overdrawn to i8*), !dbg !165
  %28 = extractvalue { i8*, i32 } %27, 0, !dbg !165
  store i8* %28, i8** %4, align 8, !dbg !165
  %29 = extractvalue { i8*, i32 } %27, 1, !dbg !165
  store i32 %29, i32* %5, align 4, !dbg !165
  br label %30, !dbg !165

30:                                               ; preds = %26
  %31 = load i32, i32* %5, align 4, !dbg !164
  %32 = call i32 @llvm.eh.typeid.for(i8* bitcast ({ i8*, i8* }* @_ZTI9Overdrawn to i8*)) #12, !dbg !164
  %33 = icmp eq i32 %31, %32, !dbg !164
  br i1 %33, label %34, label %72, !dbg !164

34:                                               ; preds = %30
  %35 = bitcast %struct.Overdrawn* %6 to i8*, !dbg !164
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %35) #12, !dbg !164
  call void @llvm.dbg.declare(metadata %struct.Overdrawn* %6, metadata !147, metadata !DIExpression()), !dbg !166
  %36 = load i8*, i8** %4, align 8, !dbg !164
  %37 = call i8* @__cxa_begin_catch(i8* %36) #12, !dbg !164
  %38 = bitcast i8* %37 to %struct.Overdrawn*, !dbg !164
  %39 = bitcast %struct.Overdrawn* %6 to i8*, !dbg !164
  %40 = bitcast %struct.Overdrawn* %38 to i8*, !dbg !164
  call void @llvm.memcpy.p0i8.p0i8.i64(i8* align 4 %39, i8* align 4 %40, i64 4, i1 false), !dbg !164, !tbaa.struct !167
  %41 = getelementptr inbounds %struct.Overdrawn, %struct.Overdrawn* %6, i32 0, i32 0, !dbg !168
  %42 = load i32, i32* %41, align 4, !dbg !168, !tbaa !81
  %43 = invoke i32 (i8*, ...) @printf(i8* noundef getelementptr inbounds ([19 x i8], [19 x i8]* @.str.2, i64 0, i64 0), i32 noundef %42)
          to label %44 unwind label %66, !dbg !170

44:                                               ; preds = %34
  call void @__cxa_end_catch(), !dbg !171
  %45 = bitcast %struct.Overdrawn* %6 to i8*, !dbg !171
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %45) #12, !dbg !171
  br label %46, !dbg !171

46:                                               ; preds = %44, %25
  %47 = bitcast %struct.Tax* %7 to i8*, !dbg !172
  call void @llvm.lifetime.start.p0i8(i64 8, i8* %47) #12, !dbg !172
  call void @llvm.dbg.declare(metadata %struct.Tax* %7, metadata !148, metadata !DIExpression()), !dbg !173
  call void @_ZN3TaxC2Ev(%struct.Tax* noundef nonnull align 8 dereferenceable(8) %7) #12, !dbg !173
  %48 = bitcast %struct.Fee** %8 to i8*, !dbg !174
  call void @llvm.lifetime.start.p0i8(i64 8, i8* %48) #12, !dbg !174
  call void @llvm.dbg.declare(metadata %struct.Fee** %8, metadata !149, metadata !DIExpression()), !dbg !175
  %49 = bitcast %struct.Tax* %7 to %struct.Fee*, !dbg !176
  store %struct.Fee* %49, %struct.Fee** %8, align 8, !dbg !175, !tbaa !90
  %50 = load %struct.Fee*, %struct.Fee** %8, align 8, !dbg !177, !tbaa !90
  %51 = bitcast %struct.Fee* %50 to i32 (%struct.Fee*, i32)***, !dbg !178
  %52 = load i32 (%struct.Fee*, i32)**, i32 (%struct.Fee*, i32)*** %51, align 8, !dbg !178, !tbaa !179
  %53 = getelementptr inbounds i32 (%struct.Fee*, i32)*, i32 (%struct.Fee*, i32)** %52, i64 0, !dbg !178
  %54 = load i32 (%struct.Fee*, i32)*, i32 (%struct.Fee*, i32)** %53, align 8, !dbg !178
  %55 = call noundef i32 %54(%struct.Fee* noundef nonnull align 8 dereferenceable(8) %50, i32 noundef 500), !dbg !178
  %56 = bitcast %struct.Fee* %9 to i8*, !dbg !181
  call void @llvm.lifetime.start.p0i8(i64 8, i8* %56) #12, !dbg !181
  %57 = bitcast %struct.Fee* %9 to i8*, !dbg !181
  call void @llvm.memset.p0i8.i64(i8* align 8 %57, i8 0, i64 8, i1 false), !dbg !181
  call void @_ZN3FeeC2Ev(%struct.Fee* noundef nonnull align 8 dereferenceable(8) %9) #12, !dbg !181
  %58 = call noundef i32 @_ZNK3Fee2onEi(%struct.Fee* noundef nonnull align 8 dereferenceable(8) %9, i32 noundef 1000), !dbg !182
  %59 = call i32 (i8*, ...) @printf(i8* noundef getelementptr inbounds ([7 x i8], [7 x i8]* @.str.3, i64 0, i64 0), i32 noundef %55, i32 noundef %58), !dbg !183
  %60 = bitcast %struct.Fee* %9 to i8*, !dbg !183
  call void @llvm.lifetime.end.p0i8(i64 8, i8* %60) #12, !dbg !183
  %61 = bitcast %struct.Fee** %8 to i8*, !dbg !184
  call void @llvm.lifetime.end.p0i8(i64 8, i8* %61) #12, !dbg !184
  %62 = bitcast %struct.Tax* %7 to i8*, !dbg !184
  call void @llvm.lifetime.end.p0i8(i64 8, i8* %62) #12, !dbg !184
  %63 = bitcast %struct.Wallet.0* %3 to i8*, !dbg !184
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %63) #12, !dbg !184
  %64 = bitcast %struct.Wallet* %2 to i8*, !dbg !184
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %64) #12, !dbg !184
  %65 = load i32, i32* %1, align 4, !dbg !184
  ret i32 %65, !dbg !184

66:                                               ; preds = %34
  %67 = landingpad { i8*, i32 }
          cleanup, !dbg !185
  %68 = extractvalue { i8*, i32 } %67, 0, !dbg !185
  store i8* %68, i8** %4, align 8, !dbg !185
  %69 = extractvalue { i8*, i32 } %67, 1, !dbg !185
  store i32 %69, i32* %5, align 4, !dbg !185
  invoke void @__cxa_end_catch()
          to label %70 unwind label %80, !dbg !171

70:                                               ; preds = %66
  %71 = bitcast %struct.Overdrawn* %6 to i8*, !dbg !171
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %71) #12, !dbg !171
  br label %72, !dbg !171

72:                                               ; preds = %70, %30
  %73 = bitcast %struct.Wallet.0* %3 to i8*, !dbg !184
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %73) #12, !dbg !184
  %74 = bitcast %struct.Wallet* %2 to i8*, !dbg !184
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %74) #12, !dbg !184
  br label %75, !dbg !184

75:                                               ; preds = %72
  %76 = load i8*, i8** %4, align 8, !dbg !184
  %77 = load i32, i32* %5, align 4, !dbg !184
  %78 = insertvalue { i8*, i32 } undef, i8* %76, 0, !dbg !184
  %79 = insertvalue { i8*, i32 } %78, i32 %77, 1, !dbg !184
  resume { i8*, i32 } %79, !dbg !184

80:                                               ; preds = %66
  %81 = landingpad { i8*, i32 }
          catch i8* null, !dbg !171
  %82 = extractvalue { i8*, i32 } %81, 0, !dbg !171
  call void @__clang_call_terminate(i8* %82) #14, !dbg !171
  unreachable, !dbg !171
}

; Function Attrs: argmemonly nofree nounwind willreturn
declare void @llvm.memcpy.p0i8.p0i8.i64(i8* noalias nocapture writeonly, i8* noalias nocapture readonly, i64, i1 immarg) #5

declare i32 @printf(i8* noundef, ...) #6

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local noundef i32 @_ZN6WalletI4EuroE3payEi(%struct.Wallet* noundef nonnull align 4 dereferenceable(4) %0, i32 noundef %1) #0 comdat align 2 personality i8* bitcast (i32 (...)* @__gxx_personality_v0 to i8*) !dbg !186 {
  %3 = alloca %struct.Wallet*, align 8
  %4 = alloca i32, align 4
  %5 = alloca i8*, align 8
  %6 = alloca i32, align 4
  %7 = alloca %struct.Overdrawn*, align 8
  store %struct.Wallet* %0, %struct.Wallet** %3, align 8, !tbaa !90
  call void @llvm.dbg.declare(metadata %struct.Wallet** %3, metadata !188, metadata !DIExpression()), !dbg !194
  store i32 %1, i32* %4, align 4, !tbaa !53
  call void @llvm.dbg.declare(metadata i32* %4, metadata !190, metadata !DIExpression()), !dbg !195
  %8 = load %struct.Wallet*, %struct.Wallet** %3, align 8
  %9 = getelementptr inbounds %struct.Wallet, %struct.Wallet* %8, i32 0, i32 0, !dbg !196
  %10 = load i32, i32* %9, align 4, !dbg !196, !tbaa !198
  %11 = load i32, i32* %4, align 4, !dbg !200, !tbaa !53
  %12 = invoke noundef i32 @_Z8withdrawiib(i32 noundef %10, i32 noundef %11, i1 noundef zeroext true)
          to label %13 unwind label %15, !dbg !201

13:                                               ; preds = %2
  %14 = getelementptr inbounds %struct.Wallet, %struct.Wallet* %8, i32 0, i32 0, !dbg !202
  store i32 %12, i32* %14, align 4, !dbg !203, !tbaa !198
  br label %34, !dbg !204

15:                                               ; preds = %2
  %16 = landingpad { i8*, i32 }
          catch i8* bitcast ({ i8*, i8* }* @_ZTI9Overdrawn to i8*), !dbg !205
  %17 = extractvalue { i8*, i32 } %16, 0, !dbg !205
  store i8* %17, i8** %5, align 8, !dbg !205
  %18 = extractvalue { i8*, i32 } %16, 1, !dbg !205
  store i32 %18, i32* %6, align 4, !dbg !205
  br label %19, !dbg !205

19:                                               ; preds = %15
  %20 = load i32, i32* %6, align 4, !dbg !204
  %21 = call i32 @llvm.eh.typeid.for(i8* bitcast ({ i8*, i8* }* @_ZTI9Overdrawn to i8*)) #12, !dbg !204
  %22 = icmp eq i32 %20, %21, !dbg !204
  br i1 %22, label %23, label %43, !dbg !204

23:                                               ; preds = %19
  %24 = bitcast %struct.Overdrawn** %7 to i8*, !dbg !204
  call void @llvm.lifetime.start.p0i8(i64 8, i8* %24) #12, !dbg !204
  call void @llvm.dbg.declare(metadata %struct.Overdrawn** %7, metadata !191, metadata !DIExpression()), !dbg !206
  %25 = load i8*, i8** %5, align 8, !dbg !204
  %26 = call i8* @__cxa_begin_catch(i8* %25) #12, !dbg !204
  %27 = bitcast i8* %26 to %struct.Overdrawn*, !dbg !204
  store %struct.Overdrawn* %27, %struct.Overdrawn** %7, align 8, !dbg !204
  %28 = load %struct.Overdrawn*, %struct.Overdrawn** %7, align 8, !dbg !207, !tbaa !90
  %29 = getelementptr inbounds %struct.Overdrawn, %struct.Overdrawn* %28, i32 0, i32 0, !dbg !209
  %30 = load i32, i32* %29, align 4, !dbg !209, !tbaa !81
  %31 = invoke i32 (i8*, ...) @printf(i8* noundef getelementptr inbounds ([13 x i8], [13 x i8]* @.str.5, i64 0, i64 0), i32 noundef %30)
          to label %32 unwind label %37, !dbg !210

32:                                               ; preds = %23
  call void @__cxa_end_catch(), !dbg !211
  %33 = bitcast %struct.Overdrawn** %7 to i8*, !dbg !211
  call void @llvm.lifetime.end.p0i8(i64 8, i8* %33) #12, !dbg !211
  br label %34, !dbg !211

34:                                               ; preds = %32, %13
  %35 = getelementptr inbounds %struct.Wallet, %struct.Wallet* %8, i32 0, i32 0, !dbg !212
  %36 = load i32, i32* %35, align 4, !dbg !212, !tbaa !198
  ret i32 %36, !dbg !213

37:                                               ; preds = %23
  %38 = landingpad { i8*, i32 }
          cleanup, !dbg !214
  %39 = extractvalue { i8*, i32 } %38, 0, !dbg !214
  store i8* %39, i8** %5, align 8, !dbg !214
  %40 = extractvalue { i8*, i32 } %38, 1, !dbg !214
  store i32 %40, i32* %6, align 4, !dbg !214
  invoke void @__cxa_end_catch()
          to label %41 unwind label %48, !dbg !211

41:                                               ; preds = %37
  %42 = bitcast %struct.Overdrawn** %7 to i8*, !dbg !211
  call void @llvm.lifetime.end.p0i8(i64 8, i8* %42) #12, !dbg !211
  br label %43, !dbg !211

43:                                               ; preds = %41, %19
  %44 = load i8*, i8** %5, align 8, !dbg !204
  %45 = load i32, i32* %6, align 4, !dbg !204
  %46 = insertvalue { i8*, i32 } undef, i8* %44, 0, !dbg !204
  %47 = insertvalue { i8*, i32 } %46, i32 %45, 1, !dbg !204
  resume { i8*, i32 } %47, !dbg !204

48:                                               ; preds = %37
  %49 = landingpad { i8*, i32 }
          catch i8* null, !dbg !211
  %50 = extractvalue { i8*, i32 } %49, 0, !dbg !211
  call void @__clang_call_terminate(i8* %50) #14, !dbg !211
  unreachable, !dbg !211
}

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local noundef i32 @_ZN6WalletI3YenE3payEi(%struct.Wallet.0* noundef nonnull align 4 dereferenceable(4) %0, i32 noundef %1) #0 comdat align 2 personality i8* bitcast (i32 (...)* @__gxx_personality_v0 to i8*) !dbg !215 {
  %3 = alloca %struct.Wallet.0*, align 8
  %4 = alloca i32, align 4
  %5 = alloca i8*, align 8
  %6 = alloca i32, align 4
  %7 = alloca %struct.Overdrawn*, align 8
  store %struct.Wallet.0* %0, %struct.Wallet.0** %3, align 8, !tbaa !90
  call void @llvm.dbg.declare(metadata %struct.Wallet.0** %3, metadata !217, metadata !DIExpression()), !dbg !221
  store i32 %1, i32* %4, align 4, !tbaa !53
  call void @llvm.dbg.declare(metadata i32* %4, metadata !219, metadata !DIExpression()), !dbg !222
  %8 = load %struct.Wallet.0*, %struct.Wallet.0** %3, align 8
  %9 = getelementptr inbounds %struct.Wallet.0, %struct.Wallet.0* %8, i32 0, i32 0, !dbg !223
  %10 = load i32, i32* %9, align 4, !dbg !223, !tbaa !225
  %11 = load i32, i32* %4, align 4, !dbg !227, !tbaa !53
  %12 = invoke noundef i32 @_Z8withdrawiib(i32 noundef %10, i32 noundef %11, i1 noundef zeroext true)
          to label %13 unwind label %15, !dbg !228

13:                                               ; preds = %2
  %14 = getelementptr inbounds %struct.Wallet.0, %struct.Wallet.0* %8, i32 0, i32 0, !dbg !229
  store i32 %12, i32* %14, align 4, !dbg !230, !tbaa !225
  br label %34, !dbg !231

15:                                               ; preds = %2
  %16 = landingpad { i8*, i32 }
          catch i8* bitcast ({ i8*, i8* }* @_ZTI9Overdrawn to i8*), !dbg !232
  %17 = extractvalue { i8*, i32 } %16, 0, !dbg !232
  store i8* %17, i8** %5, align 8, !dbg !232
  %18 = extractvalue { i8*, i32 } %16, 1, !dbg !232
  store i32 %18, i32* %6, align 4, !dbg !232
  br label %19, !dbg !232

19:                                               ; preds = %15
  %20 = load i32, i32* %6, align 4, !dbg !231
  %21 = call i32 @llvm.eh.typeid.for(i8* bitcast ({ i8*, i8* }* @_ZTI9Overdrawn to i8*)) #12, !dbg !231
  %22 = icmp eq i32 %20, %21, !dbg !231
  br i1 %22, label %23, label %43, !dbg !231

23:                                               ; preds = %19
  %24 = bitcast %struct.Overdrawn** %7 to i8*, !dbg !231
  call void @llvm.lifetime.start.p0i8(i64 8, i8* %24) #12, !dbg !231
  call void @llvm.dbg.declare(metadata %struct.Overdrawn** %7, metadata !220, metadata !DIExpression()), !dbg !233
  %25 = load i8*, i8** %5, align 8, !dbg !231
  %26 = call i8* @__cxa_begin_catch(i8* %25) #12, !dbg !231
  %27 = bitcast i8* %26 to %struct.Overdrawn*, !dbg !231
  store %struct.Overdrawn* %27, %struct.Overdrawn** %7, align 8, !dbg !231
  %28 = load %struct.Overdrawn*, %struct.Overdrawn** %7, align 8, !dbg !234, !tbaa !90
  %29 = getelementptr inbounds %struct.Overdrawn, %struct.Overdrawn* %28, i32 0, i32 0, !dbg !236
  %30 = load i32, i32* %29, align 4, !dbg !236, !tbaa !81
  %31 = invoke i32 (i8*, ...) @printf(i8* noundef getelementptr inbounds ([13 x i8], [13 x i8]* @.str.5, i64 0, i64 0), i32 noundef %30)
          to label %32 unwind label %37, !dbg !237

32:                                               ; preds = %23
  call void @__cxa_end_catch(), !dbg !238
  %33 = bitcast %struct.Overdrawn** %7 to i8*, !dbg !238
  call void @llvm.lifetime.end.p0i8(i64 8, i8* %33) #12, !dbg !238
  br label %34, !dbg !238

34:                                               ; preds = %32, %13
  %35 = getelementptr inbounds %struct.Wallet.0, %struct.Wallet.0* %8, i32 0, i32 0, !dbg !239
  %36 = load i32, i32* %35, align 4, !dbg !239, !tbaa !225
  ret i32 %36, !dbg !240

37:                                               ; preds = %23
  %38 = landingpad { i8*, i32 }
          cleanup, !dbg !241
  %39 = extractvalue { i8*, i32 } %38, 0, !dbg !241
  store i8* %39, i8** %5, align 8, !dbg !241
  %40 = extractvalue { i8*, i32 } %38, 1, !dbg !241
  store i32 %40, i32* %6, align 4, !dbg !241
  invoke void @__cxa_end_catch()
          to label %41 unwind label %48, !dbg !238

41:                                               ; preds = %37
  %42 = bitcast %struct.Overdrawn** %7 to i8*, !dbg !238
  call void @llvm.lifetime.end.p0i8(i64 8, i8* %42) #12, !dbg !238
  br label %43, !dbg !238

43:                                               ; preds = %41, %19
  %44 = load i8*, i8** %5, align 8, !dbg !231
  %45 = load i32, i32* %6, align 4, !dbg !231
  %46 = insertvalue { i8*, i32 } undef, i8* %44, 0, !dbg !231
  %47 = insertvalue { i8*, i32 } %46, i32 %45, 1, !dbg !231
  resume { i8*, i32 } %47, !dbg !231

48:                                               ; preds = %37
  %49 = landingpad { i8*, i32 }
          catch i8* null, !dbg !238
  %50 = extractvalue { i8*, i32 } %49, 0, !dbg !238
  call void @__clang_call_terminate(i8* %50) #14, !dbg !238
  unreachable, !dbg !238
}

; Function Attrs: nounwind readnone
declare i32 @llvm.eh.typeid.for(i8*) #7

declare i8* @__cxa_begin_catch(i8*)

declare void @__cxa_end_catch()

; Function Attrs: noinline noreturn nounwind
define linkonce_odr hidden void @__clang_call_terminate(i8* %0) #8 comdat {
  %2 = call i8* @__cxa_begin_catch(i8* %0) #12
  call void @_ZSt9terminatev() #14
  unreachable
}

declare void @_ZSt9terminatev()

; Function Attrs: inlinehint nounwind uwtable
define linkonce_odr dso_local void @_ZN3TaxC2Ev(%struct.Tax* noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #9 comdat align 2 !dbg !242 {
  %2 = alloca %struct.Tax*, align 8
  store %struct.Tax* %0, %struct.Tax** %2, align 8, !tbaa !90
  call void @llvm.dbg.declare(metadata %struct.Tax** %2, metadata !248, metadata !DIExpression()), !dbg !250
  %3 = load %struct.Tax*, %struct.Tax** %2, align 8
  %4 = bitcast %struct.Tax* %3 to %struct.Fee*, !dbg !251
  call void @_ZN3FeeC2Ev(%struct.Fee* noundef nonnull align 8 dereferenceable(8) %4) #12, !dbg !251
  %5 = bitcast %struct.Tax* %3 to i32 (...)***, !dbg !251
  store i32 (...)** bitcast (i8** getelementptr inbounds ({ [3 x i8*] }, { [3 x i8*] }* @_ZTV3Tax, i32 0, inrange i32 0, i32 2) to i32 (...)**), i32 (...)*** %5, align 8, !dbg !251, !tbaa !179
  ret void, !dbg !251
}

; Function Attrs: argmemonly nofree nounwind willreturn writeonly
declare void @llvm.memset.p0i8.i64(i8* nocapture writeonly, i8, i64, i1 immarg) #10

; Function Attrs: inlinehint nounwind uwtable
define linkonce_odr dso_local void @_ZN3FeeC2Ev(%struct.Fee* noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #9 comdat align 2 !dbg !252 {
  %2 = alloca %struct.Fee*, align 8
  store %struct.Fee* %0, %struct.Fee** %2, align 8, !tbaa !90
  call void @llvm.dbg.declare(metadata %struct.Fee** %2, metadata !258, metadata !DIExpression()), !dbg !260
  %3 = load %struct.Fee*, %struct.Fee** %2, align 8
  %4 = bitcast %struct.Fee* %3 to i32 (...)***, !dbg !261
  store i32 (...)** bitcast (i8** getelementptr inbounds ({ [3 x i8*] }, { [3 x i8*] }* @_ZTV3Fee, i32 0, inrange i32 0, i32 2) to i32 (...)**), i32 (...)*** %4, align 8, !dbg !261, !tbaa !179
  ret void, !dbg !261
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef i32 @_ZNK3Fee2onEi(%struct.Fee* noundef nonnull align 8 dereferenceable(8) %0, i32 noundef %1) unnamed_addr #11 comdat align 2 !dbg !262 {
  %3 = alloca %struct.Fee*, align 8
  %4 = alloca i32, align 4
  store %struct.Fee* %0, %struct.Fee** %3, align 8, !tbaa !90
  call void @llvm.dbg.declare(metadata %struct.Fee** %3, metadata !264, metadata !DIExpression()), !dbg !267
  store i32 %1, i32* %4, align 4, !tbaa !53
  call void @llvm.dbg.declare(metadata i32* %4, metadata !266, metadata !DIExpression()), !dbg !268
  %5 = load %struct.Fee*, %struct.Fee** %3, align 8
  %6 = load i32, i32* %4, align 4, !dbg !269, !tbaa !53
  %7 = sdiv i32 %6, 50, !dbg !270
  %8 = add nsw i32 %7, 1, !dbg !271
  ret i32 %8, !dbg !272
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef i32 @_ZNK3Tax2onEi(%struct.Tax* noundef nonnull align 8 dereferenceable(8) %0, i32 noundef %1) unnamed_addr #11 comdat align 2 !dbg !273 {
  %3 = alloca %struct.Tax*, align 8
  %4 = alloca i32, align 4
  store %struct.Tax* %0, %struct.Tax** %3, align 8, !tbaa !90
  call void @llvm.dbg.declare(metadata %struct.Tax** %3, metadata !275, metadata !DIExpression()), !dbg !278
  store i32 %1, i32* %4, align 4, !tbaa !53
  call void @llvm.dbg.declare(metadata i32* %4, metadata !277, metadata !DIExpression()), !dbg !279
  %5 = load %struct.Tax*, %struct.Tax** %3, align 8
  %6 = load i32, i32* %4, align 4, !dbg !280, !tbaa !53
  %7 = sdiv i32 %6, 50, !dbg !281
  %8 = add nsw i32 %7, 1, !dbg !282
  ret i32 %8, !dbg !283
}

attributes #0 = { mustprogress uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nofree nosync nounwind readnone speculatable willreturn }
attributes #2 = { argmemonly nofree nosync nounwind willreturn }
attributes #3 = { nounwind uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress norecurse uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { argmemonly nofree nounwind willreturn }
attributes #6 = { "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { nounwind readnone }
attributes #8 = { noinline noreturn nounwind }
attributes #9 = { inlinehint nounwind uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #10 = { argmemonly nofree nounwind willreturn writeonly }
attributes #11 = { mustprogress nounwind uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #12 = { nounwind }
attributes #13 = { noreturn }
attributes #14 = { noreturn nounwind }

!llvm.dbg.cu = !{!0}
!llvm.linker.options = !{}
!llvm.module.flags = !{!27, !28, !29, !30, !31, !32}
!llvm.ident = !{!33}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, producer: "Debian clang version 14.0.6", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !2, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "exceptions.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "b19cc955d0448cb61a712a0d7dffb9e1")
!2 = !{!3, !7, !10}
!3 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Overdrawn", file: !1, line: 4, size: 32, flags: DIFlagTypePassByValue, elements: !4, identifier: "_ZTS9Overdrawn")
!4 = !{!5}
!5 = !DIDerivedType(tag: DW_TAG_member, name: "by", scope: !3, file: !1, line: 5, baseType: !6, size: 32)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Tax", file: !1, line: 46, size: 64, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !8, vtableHolder: !10, identifier: "_ZTS3Tax")
!8 = !{!9, !22}
!9 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !7, baseType: !10, extraData: i32 0)
!10 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Fee", file: !1, line: 42, size: 64, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !11, vtableHolder: !10, identifier: "_ZTS3Fee")
!11 = !{!12, !17}
!12 = !DIDerivedType(tag: DW_TAG_member, name: "_vptr$Fee", scope: !1, file: !1, baseType: !13, size: 64, flags: DIFlagArtificial)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "__vtbl_ptr_type", baseType: !15, size: 64)
!15 = !DISubroutineType(types: !16)
!16 = !{!6}
!17 = !DISubprogram(name: "on", linkageName: "_ZNK3Fee2onEi", scope: !10, file: !1, line: 43, type: !18, scopeLine: 43, containingType: !10, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!18 = !DISubroutineType(types: !19)
!19 = !{!6, !20, !6}
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!21 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !10)
!22 = !DISubprogram(name: "on", linkageName: "_ZNK3Tax2onEi", scope: !7, file: !1, line: 47, type: !23, scopeLine: 47, containingType: !7, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!23 = !DISubroutineType(types: !24)
!24 = !{!6, !25, !6}
!25 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !26, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!26 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !7)
!27 = !{i32 7, !"Dwarf Version", i32 5}
!28 = !{i32 2, !"Debug Info Version", i32 3}
!29 = !{i32 1, !"wchar_size", i32 4}
!30 = !{i32 7, !"PIC Level", i32 2}
!31 = !{i32 7, !"PIE Level", i32 2}
!32 = !{i32 7, !"uwtable", i32 1}
!33 = !{!"Debian clang version 14.0.6"}
!34 = distinct !DISubprogram(name: "withdraw", linkageName: "_Z8withdrawiib", scope: !1, file: !1, line: 13, type: !35, scopeLine: 13, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !38)
!35 = !DISubroutineType(types: !36)
!36 = !{!6, !6, !6, !37}
!37 = !DIBasicType(name: "bool", size: 8, encoding: DW_ATE_boolean)
!38 = !{!39, !40, !41, !42}
!39 = !DILocalVariable(name: "balance", arg: 1, scope: !34, file: !1, line: 13, type: !6)
!40 = !DILocalVariable(name: "amount", arg: 2, scope: !34, file: !1, line: 13, type: !6)
!41 = !DILocalVariable(name: "strict", arg: 3, scope: !34, file: !1, line: 13, type: !37)
!42 = !DILocalVariable(name: "guard", scope: !34, file: !1, line: 14, type: !43)
!43 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Guard", file: !1, line: 8, size: 64, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !44, identifier: "_ZTS5Guard")
!44 = !{!45, !49}
!45 = !DIDerivedType(tag: DW_TAG_member, name: "name", scope: !43, file: !1, line: 9, baseType: !46, size: 64)
!46 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !47, size: 64)
!47 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !48)
!48 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!49 = !DISubprogram(name: "~Guard", scope: !43, file: !1, line: 10, type: !50, scopeLine: 10, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!50 = !DISubroutineType(types: !51)
!51 = !{null, !52}
!52 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !43, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!53 = !{!54, !54, i64 0}
!54 = !{!"int", !55, i64 0}
!55 = !{!"omnipotent char", !56, i64 0}
!56 = !{!"Simple C++ TBAA"}
!57 = !DILocation(line: 13, column: 18, scope: !34)
!58 = !DILocation(line: 13, column: 31, scope: !34)
!59 = !{!60, !60, i64 0}
!60 = !{!"bool", !55, i64 0}
!61 = !DILocation(line: 13, column: 44, scope: !34)
!62 = !DILocation(line: 14, column: 3, scope: !34)
!63 = !DILocation(line: 14, column: 9, scope: !34)
!64 = !DILocation(line: 14, column: 14, scope: !34)
!65 = !{!66, !67, i64 0}
!66 = !{!"_ZTS5Guard", !67, i64 0}
!67 = !{!"any pointer", !55, i64 0}
!68 = !DILocation(line: 15, column: 14, scope: !34)
!69 = !DILocation(line: 15, column: 11, scope: !34)
!70 = !DILocation(line: 16, column: 7, scope: !71)
!71 = distinct !DILexicalBlock(scope: !34, file: !1, line: 16, column: 7)
!72 = !{i8 0, i8 2}
!73 = !DILocation(line: 16, column: 14, scope: !71)
!74 = !DILocation(line: 16, column: 17, scope: !71)
!75 = !DILocation(line: 16, column: 25, scope: !71)
!76 = !DILocation(line: 16, column: 7, scope: !34)
!77 = !DILocation(line: 16, column: 30, scope: !71)
!78 = !DILocation(line: 16, column: 45, scope: !71)
!79 = !DILocation(line: 16, column: 47, scope: !71)
!80 = !DILocation(line: 16, column: 46, scope: !71)
!81 = !{!82, !54, i64 0}
!82 = !{!"_ZTS9Overdrawn", !54, i64 0}
!83 = !DILocation(line: 18, column: 1, scope: !71)
!84 = !DILocation(line: 18, column: 1, scope: !34)
!85 = !DILocation(line: 17, column: 10, scope: !34)
!86 = distinct !DISubprogram(name: "~Guard", linkageName: "_ZN5GuardD2Ev", scope: !43, file: !1, line: 10, type: !50, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !49, retainedNodes: !87)
!87 = !{!88}
!88 = !DILocalVariable(name: "this", arg: 1, scope: !86, type: !89, flags: DIFlagArtificial | DIFlagObjectPointer)
!89 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !43, size: 64)
!90 = !{!67, !67, i64 0}
!91 = !DILocation(line: 0, scope: !86)
!92 = !DILocation(line: 10, column: 35, scope: !93)
!93 = distinct !DILexicalBlock(scope: !86, file: !1, line: 10, column: 12)
!94 = !DILocation(line: 10, column: 14, scope: !93)
!95 = !DILocation(line: 10, column: 42, scope: !86)
!96 = distinct !DISubprogram(name: "spend", linkageName: "_Z5spendiib", scope: !1, file: !1, line: 20, type: !35, scopeLine: 20, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !97)
!97 = !{!98, !99, !100, !101}
!98 = !DILocalVariable(name: "budget", arg: 1, scope: !96, file: !1, line: 20, type: !6)
!99 = !DILocalVariable(name: "price", arg: 2, scope: !96, file: !1, line: 20, type: !6)
!100 = !DILocalVariable(name: "capped", arg: 3, scope: !96, file: !1, line: 20, type: !37)
!101 = !DILocalVariable(name: "guard", scope: !96, file: !1, line: 21, type: !43)
!102 = !DILocation(line: 20, column: 15, scope: !96)
!103 = !DILocation(line: 20, column: 27, scope: !96)
!104 = !DILocation(line: 20, column: 39, scope: !96)
!105 = !DILocation(line: 21, column: 3, scope: !96)
!106 = !DILocation(line: 21, column: 9, scope: !96)
!107 = !DILocation(line: 21, column: 14, scope: !96)
!108 = !DILocation(line: 22, column: 13, scope: !96)
!109 = !DILocation(line: 22, column: 10, scope: !96)
!110 = !DILocation(line: 23, column: 7, scope: !111)
!111 = distinct !DILexicalBlock(scope: !96, file: !1, line: 23, column: 7)
!112 = !DILocation(line: 23, column: 14, scope: !111)
!113 = !DILocation(line: 23, column: 17, scope: !111)
!114 = !DILocation(line: 23, column: 24, scope: !111)
!115 = !DILocation(line: 23, column: 7, scope: !96)
!116 = !DILocation(line: 23, column: 29, scope: !111)
!117 = !DILocation(line: 23, column: 44, scope: !111)
!118 = !DILocation(line: 23, column: 46, scope: !111)
!119 = !DILocation(line: 23, column: 45, scope: !111)
!120 = !DILocation(line: 25, column: 1, scope: !111)
!121 = !DILocation(line: 25, column: 1, scope: !96)
!122 = !DILocation(line: 24, column: 10, scope: !96)
!123 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 50, type: !15, scopeLine: 50, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !124)
!124 = !{!125, !136, !147, !148, !149}
!125 = !DILocalVariable(name: "euros", scope: !123, file: !1, line: 51, type: !126)
!126 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Wallet<Euro>", file: !1, line: 27, size: 32, flags: DIFlagTypePassByValue, elements: !127, templateParams: !133, identifier: "_ZTS6WalletI4EuroE")
!127 = !{!128, !129}
!128 = !DIDerivedType(tag: DW_TAG_member, name: "balance", scope: !126, file: !1, line: 28, baseType: !6, size: 32)
!129 = !DISubprogram(name: "pay", linkageName: "_ZN6WalletI4EuroE3payEi", scope: !126, file: !1, line: 29, type: !130, scopeLine: 29, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!130 = !DISubroutineType(types: !131)
!131 = !{!6, !132, !6}
!132 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !126, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!133 = !{!134}
!134 = !DITemplateTypeParameter(name: "Currency", type: !135)
!135 = !DICompositeType(tag: DW_TAG_structure_type, name: "Euro", file: !1, line: 39, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTS4Euro")
!136 = !DILocalVariable(name: "yen", scope: !123, file: !1, line: 52, type: !137)
!137 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Wallet<Yen>", file: !1, line: 27, size: 32, flags: DIFlagTypePassByValue, elements: !138, templateParams: !144, identifier: "_ZTS6WalletI3YenE")
!138 = !{!139, !140}
!139 = !DIDerivedType(tag: DW_TAG_member, name: "balance", scope: !137, file: !1, line: 28, baseType: !6, size: 32)
!140 = !DISubprogram(name: "pay", linkageName: "_ZN6WalletI3YenE3payEi", scope: !137, file: !1, line: 29, type: !141, scopeLine: 29, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!141 = !DISubroutineType(types: !142)
!142 = !{!6, !143, !6}
!143 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !137, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!144 = !{!145}
!145 = !DITemplateTypeParameter(name: "Currency", type: !146)
!146 = !DICompositeType(tag: DW_TAG_structure_type, name: "Yen", file: !1, line: 40, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTS3Yen")
!147 = !DILocalVariable(name: "error", scope: !123, file: !1, line: 58, type: !3)
!148 = !DILocalVariable(name: "tax", scope: !123, file: !1, line: 61, type: !7)
!149 = !DILocalVariable(name: "fee", scope: !123, file: !1, line: 62, type: !150)
!150 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !21, size: 64)
!151 = !DILocation(line: 51, column: 3, scope: !123)
!152 = !DILocation(line: 51, column: 16, scope: !123)
!153 = !DILocation(line: 52, column: 3, scope: !123)
!154 = !DILocation(line: 52, column: 15, scope: !123)
!155 = !DILocation(line: 53, column: 24, scope: !123)
!156 = !DILocation(line: 53, column: 3, scope: !123)
!157 = !DILocation(line: 54, column: 22, scope: !123)
!158 = !DILocation(line: 54, column: 3, scope: !123)
!159 = !DILocation(line: 56, column: 20, scope: !160)
!160 = distinct !DILexicalBlock(scope: !123, file: !1, line: 55, column: 7)
!161 = !DILocation(line: 56, column: 5, scope: !160)
!162 = !DILocation(line: 57, column: 20, scope: !160)
!163 = !DILocation(line: 57, column: 5, scope: !160)
!164 = !DILocation(line: 58, column: 3, scope: !160)
!165 = !DILocation(line: 64, column: 1, scope: !160)
!166 = !DILocation(line: 58, column: 22, scope: !123)
!167 = !{i64 0, i64 4, !53}
!168 = !DILocation(line: 59, column: 41, scope: !169)
!169 = distinct !DILexicalBlock(scope: !123, file: !1, line: 58, column: 29)
!170 = !DILocation(line: 59, column: 5, scope: !169)
!171 = !DILocation(line: 60, column: 3, scope: !169)
!172 = !DILocation(line: 61, column: 3, scope: !123)
!173 = !DILocation(line: 61, column: 7, scope: !123)
!174 = !DILocation(line: 62, column: 3, scope: !123)
!175 = !DILocation(line: 62, column: 14, scope: !123)
!176 = !DILocation(line: 62, column: 20, scope: !123)
!177 = !DILocation(line: 63, column: 21, scope: !123)
!178 = !DILocation(line: 63, column: 25, scope: !123)
!179 = !{!180, !180, i64 0}
!180 = !{!"vtable pointer", !56, i64 0}
!181 = !DILocation(line: 63, column: 34, scope: !123)
!182 = !DILocation(line: 63, column: 40, scope: !123)
!183 = !DILocation(line: 63, column: 3, scope: !123)
!184 = !DILocation(line: 64, column: 1, scope: !123)
!185 = !DILocation(line: 64, column: 1, scope: !169)
!186 = distinct !DISubprogram(name: "pay", linkageName: "_ZN6WalletI4EuroE3payEi", scope: !126, file: !1, line: 29, type: !130, scopeLine: 29, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !129, retainedNodes: !187)
!187 = !{!188, !190, !191}
!188 = !DILocalVariable(name: "this", arg: 1, scope: !186, type: !189, flags: DIFlagArtificial | DIFlagObjectPointer)
!189 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !126, size: 64)
!190 = !DILocalVariable(name: "amount", arg: 2, scope: !186, file: !1, line: 29, type: !6)
!191 = !DILocalVariable(name: "error", scope: !186, file: !1, line: 32, type: !192)
!192 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !193, size: 64)
!193 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !3)
!194 = !DILocation(line: 0, scope: !186)
!195 = !DILocation(line: 29, column: 15, scope: !186)
!196 = !DILocation(line: 31, column: 26, scope: !197)
!197 = distinct !DILexicalBlock(scope: !186, file: !1, line: 30, column: 9)
!198 = !{!199, !54, i64 0}
!199 = !{!"_ZTS6WalletI4EuroE", !54, i64 0}
!200 = !DILocation(line: 31, column: 35, scope: !197)
!201 = !DILocation(line: 31, column: 17, scope: !197)
!202 = !DILocation(line: 31, column: 7, scope: !197)
!203 = !DILocation(line: 31, column: 15, scope: !197)
!204 = !DILocation(line: 32, column: 5, scope: !197)
!205 = !DILocation(line: 36, column: 3, scope: !197)
!206 = !DILocation(line: 32, column: 31, scope: !186)
!207 = !DILocation(line: 33, column: 31, scope: !208)
!208 = distinct !DILexicalBlock(scope: !186, file: !1, line: 32, column: 38)
!209 = !DILocation(line: 33, column: 37, scope: !208)
!210 = !DILocation(line: 33, column: 7, scope: !208)
!211 = !DILocation(line: 34, column: 5, scope: !208)
!212 = !DILocation(line: 35, column: 12, scope: !186)
!213 = !DILocation(line: 35, column: 5, scope: !186)
!214 = !DILocation(line: 36, column: 3, scope: !208)
!215 = distinct !DISubprogram(name: "pay", linkageName: "_ZN6WalletI3YenE3payEi", scope: !137, file: !1, line: 29, type: !141, scopeLine: 29, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !140, retainedNodes: !216)
!216 = !{!217, !219, !220}
!217 = !DILocalVariable(name: "this", arg: 1, scope: !215, type: !218, flags: DIFlagArtificial | DIFlagObjectPointer)
!218 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !137, size: 64)
!219 = !DILocalVariable(name: "amount", arg: 2, scope: !215, file: !1, line: 29, type: !6)
!220 = !DILocalVariable(name: "error", scope: !215, file: !1, line: 32, type: !192)
!221 = !DILocation(line: 0, scope: !215)
!222 = !DILocation(line: 29, column: 15, scope: !215)
!223 = !DILocation(line: 31, column: 26, scope: !224)
!224 = distinct !DILexicalBlock(scope: !215, file: !1, line: 30, column: 9)
!225 = !{!226, !54, i64 0}
!226 = !{!"_ZTS6WalletI3YenE", !54, i64 0}
!227 = !DILocation(line: 31, column: 35, scope: !224)
!228 = !DILocation(line: 31, column: 17, scope: !224)
!229 = !DILocation(line: 31, column: 7, scope: !224)
!230 = !DILocation(line: 31, column: 15, scope: !224)
!231 = !DILocation(line: 32, column: 5, scope: !224)
!232 = !DILocation(line: 36, column: 3, scope: !224)
!233 = !DILocation(line: 32, column: 31, scope: !215)
!234 = !DILocation(line: 33, column: 31, scope: !235)
!235 = distinct !DILexicalBlock(scope: !215, file: !1, line: 32, column: 38)
!236 = !DILocation(line: 33, column: 37, scope: !235)
!237 = !DILocation(line: 33, column: 7, scope: !235)
!238 = !DILocation(line: 34, column: 5, scope: !235)
!239 = !DILocation(line: 35, column: 12, scope: !215)
!240 = !DILocation(line: 35, column: 5, scope: !215)
!241 = !DILocation(line: 36, column: 3, scope: !235)
!242 = distinct !DISubprogram(name: "Tax", linkageName: "_ZN3TaxC2Ev", scope: !7, file: !1, line: 46, type: !243, scopeLine: 46, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !246, retainedNodes: !247)
!243 = !DISubroutineType(types: !244)
!244 = !{null, !245}
!245 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !7, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!246 = !DISubprogram(name: "Tax", scope: !7, type: !243, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!247 = !{!248}
!248 = !DILocalVariable(name: "this", arg: 1, scope: !242, type: !249, flags: DIFlagArtificial | DIFlagObjectPointer)
!249 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !7, size: 64)
!250 = !DILocation(line: 0, scope: !242)
!251 = !DILocation(line: 46, column: 8, scope: !242)
!252 = distinct !DISubprogram(name: "Fee", linkageName: "_ZN3FeeC2Ev", scope: !10, file: !1, line: 42, type: !253, scopeLine: 42, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !256, retainedNodes: !257)
!253 = !DISubroutineType(types: !254)
!254 = !{null, !255}
!255 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !10, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!256 = !DISubprogram(name: "Fee", scope: !10, type: !253, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!257 = !{!258}
!258 = !DILocalVariable(name: "this", arg: 1, scope: !252, type: !259, flags: DIFlagArtificial | DIFlagObjectPointer)
!259 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !10, size: 64)
!260 = !DILocation(line: 0, scope: !252)
!261 = !DILocation(line: 42, column: 8, scope: !252)
!262 = distinct !DISubprogram(name: "on", linkageName: "_ZNK3Fee2onEi", scope: !10, file: !1, line: 43, type: !18, scopeLine: 43, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !17, retainedNodes: !263)
!263 = !{!264, !266}
!264 = !DILocalVariable(name: "this", arg: 1, scope: !262, type: !265, flags: DIFlagArtificial | DIFlagObjectPointer)
!265 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64)
!266 = !DILocalVariable(name: "amount", arg: 2, scope: !262, file: !1, line: 43, type: !6)
!267 = !DILocation(line: 0, scope: !262)
!268 = !DILocation(line: 43, column: 22, scope: !262)
!269 = !DILocation(line: 43, column: 45, scope: !262)
!270 = !DILocation(line: 43, column: 52, scope: !262)
!271 = !DILocation(line: 43, column: 57, scope: !262)
!272 = !DILocation(line: 43, column: 38, scope: !262)
!273 = distinct !DISubprogram(name: "on", linkageName: "_ZNK3Tax2onEi", scope: !7, file: !1, line: 47, type: !23, scopeLine: 47, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !22, retainedNodes: !274)
!274 = !{!275, !277}
!275 = !DILocalVariable(name: "this", arg: 1, scope: !273, type: !276, flags: DIFlagArtificial | DIFlagObjectPointer)
!276 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !26, size: 64)
!277 = !DILocalVariable(name: "income", arg: 2, scope: !273, file: !1, line: 47, type: !6)
!278 = !DILocation(line: 0, scope: !273)
!279 = !DILocation(line: 47, column: 14, scope: !273)
!280 = !DILocation(line: 47, column: 46, scope: !273)
!281 = !DILocation(line: 47, column: 53, scope: !273)
!282 = !DILocation(line: 47, column: 58, scope: !273)
!283 = !DILocation(line: 47, column: 39, scope: !273)
