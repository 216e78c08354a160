; ModuleID = 'coroutines.cpp'
source_filename = "coroutines.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.Generator = type { %"struct.std::__n4861::coroutine_handle" }
%"struct.std::__n4861::coroutine_handle" = type { ptr }
%"struct.Generator::promise_type" = type { i64 }
%"struct.std::__n4861::suspend_always" = type { i8 }
%"struct.std::__n4861::coroutine_handle.0" = type { ptr }

$_ZN9Generator12promise_type17get_return_objectEv = comdat any

$_ZN9Generator12promise_type15initial_suspendEv = comdat any

$_ZNKSt7__n486114suspend_always11await_readyEv = comdat any

$_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE = comdat any

$_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEE12from_addressEPv = comdat any

$_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEEcvNS0_IvEEEv = comdat any

$_ZNKSt7__n486114suspend_always12await_resumeEv = comdat any

$_ZN9Generator12promise_type11yield_valueEl = comdat any

$_ZN9Generator12promise_type11return_voidEv = comdat any

$_ZN9Generator12promise_type19unhandled_exceptionEv = comdat any

$__clang_call_terminate = comdat any

$_ZN9Generator12promise_type13final_suspendEv = comdat any

$_ZN9GeneratorD2Ev = comdat any

$_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEE12from_promiseERS2_ = comdat any

$_ZN9GeneratorC2ENSt7__n486116coroutine_handleINS_12promise_typeEEE = comdat any

$_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEEC2Ev = comdat any

$_ZNSt7__n486116coroutine_handleIvE12from_addressEPv = comdat any

$_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE7addressEv = comdat any

$_ZNSt7__n486116coroutine_handleIvEC2Ev = comdat any

$_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE6resumeEv = comdat any

$_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE4doneEv = comdat any

$_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE7promiseEv = comdat any

$_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE7destroyEv = comdat any

@.str = private unnamed_addr constant [5 x i8] c" %ld\00", align 1, !dbg !0
@.str.1 = private unnamed_addr constant [2 x i8] c"\0A\00", align 1, !dbg !8

; Function Attrs: mustprogress presplitcoroutine uwtable
define dso_local void @_Z7squaresib(ptr dead_on_unwind noalias writable sret(%struct.Generator) align 8 %0, i32 noundef %1, i1 noundef zeroext %2) #0 personality ptr @__gxx_personality_v0 !dbg !161 {
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4, !coro.outside.frame !171
  %6 = alloca i8, align 1, !coro.outside.frame !171
  %7 = alloca i32, align 4
  %8 = alloca i8, align 1
  %9 = alloca %"struct.Generator::promise_type", align 8
  %10 = alloca ptr, align 8
  %11 = alloca i32, align 4
  %12 = alloca %"struct.std::__n4861::suspend_always", align 1
  %13 = alloca %"struct.std::__n4861::suspend_always", align 1
  %14 = alloca i32, align 4
  %15 = alloca i64, align 8
  %16 = alloca %"struct.std::__n4861::suspend_always", align 1
  %17 = alloca %"struct.std::__n4861::suspend_always", align 1
  %18 = alloca %"struct.std::__n4861::suspend_always", align 1
  %19 = alloca %"struct.std::__n4861::suspend_always", align 1
  store ptr %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4, !tbaa !157
    #dbg_declare(ptr %5, !166, !DIExpression(), !181)
  %20 = zext i1 %2 to i8
  store i8 %20, ptr %6, align 1, !tbaa !182
    #dbg_declare(ptr %6, !167, !DIExpression(), !184)
  %21 = call token @llvm.coro.id(i32 16, ptr %9, ptr null, ptr null), !dbg !185
  %22 = call i1 @llvm.coro.alloc(token %21), !dbg !185
  br i1 %22, label %23, label %26, !dbg !185

23:                                               ; preds = %3
  %24 = call i64 @llvm.coro.size.i64(), !dbg !186
  %25 = call noalias noundef nonnull ptr @_Znwm(i64 noundef %24) #17, !dbg !186
  br label %26, !dbg !185

26:                                               ; preds = %23, %3
  %27 = phi ptr [ null, %3 ], [ %25, %23 ], !dbg !185
  %28 = call ptr @llvm.coro.begin(token %21, ptr %27), !dbg !185
  call void @llvm.lifetime.start.p0(ptr %7) #2, !dbg !187
    #dbg_declare(ptr %7, !166, !DIExpression(), !188)
  %29 = load i32, ptr %5, align 4, !dbg !187, !tbaa !157
  store i32 %29, ptr %7, align 4, !dbg !187, !tbaa !157
  call void @llvm.lifetime.start.p0(ptr %8) #2, !dbg !187
    #dbg_declare(ptr %8, !167, !DIExpression(), !188)
  %30 = load i8, ptr %6, align 1, !dbg !187, !tbaa !182, !range !189, !noundef !171
  %31 = trunc i8 %30 to i1, !dbg !187
  %32 = zext i1 %31 to i8, !dbg !187
  store i8 %32, ptr %8, align 1, !dbg !187, !tbaa !182
  call void @llvm.lifetime.start.p0(ptr %9) #2, !dbg !186
    #dbg_declare(ptr %9, !168, !DIExpression(), !188)
  invoke void @_ZN9Generator12promise_type17get_return_objectEv(ptr dead_on_unwind writable sret(%struct.Generator) align 8 %0, ptr noundef nonnull align 8 dereferenceable(8) %9)
          to label %33 unwind label %39, !dbg !186

33:                                               ; preds = %26
  call void @llvm.lifetime.start.p0(ptr %12) #2, !dbg !186
  call void @_ZN9Generator12promise_type15initial_suspendEv(ptr noundef nonnull align 8 dereferenceable(8) %9) #2, !dbg !186
  %34 = call noundef zeroext i1 @_ZNKSt7__n486114suspend_always11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %12) #2, !dbg !186
  br i1 %34, label %43, label %35, !dbg !186

35:                                               ; preds = %33
  %36 = call token @llvm.coro.save(ptr null), !dbg !186
  call void @llvm.coro.await.suspend.void(ptr %12, ptr %28, ptr @_Z7squaresib.__await_suspend_wrapper__init) #2, !dbg !186
  %37 = call i8 @llvm.coro.suspend(token %36, i1 false), !dbg !186
  switch i8 %37, label %127 [
    i8 0, label %43
    i8 1, label %38
  ], !dbg !186

38:                                               ; preds = %35
  br label %44, !dbg !186

39:                                               ; preds = %26
  %40 = landingpad { ptr, i32 }
          cleanup, !dbg !190
  %41 = extractvalue { ptr, i32 } %40, 0, !dbg !190
  store ptr %41, ptr %10, align 8, !dbg !190
  %42 = extractvalue { ptr, i32 } %40, 1, !dbg !190
  store i32 %42, ptr %11, align 4, !dbg !190
  br label %131, !dbg !190

43:                                               ; preds = %35, %33
  call void @_ZNKSt7__n486114suspend_always12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %12) #2, !dbg !186
  br label %44, !dbg !186

44:                                               ; preds = %43, %38
  %45 = phi i32 [ 0, %43 ], [ 2, %38 ]
  call void @llvm.lifetime.end.p0(ptr %12) #2, !dbg !186
  switch i32 %45, label %119 [
    i32 0, label %46
  ]

46:                                               ; preds = %44
  call void @llvm.lifetime.start.p0(ptr %14) #2, !dbg !191
    #dbg_declare(ptr %14, !175, !DIExpression(), !192)
  store i32 1, ptr %14, align 4, !dbg !192, !tbaa !157
  br label %47, !dbg !191

47:                                               ; preds = %83, %46
  %48 = load i32, ptr %14, align 4, !dbg !193, !tbaa !157
  %49 = load i32, ptr %7, align 4, !dbg !194, !tbaa !157
  %50 = icmp sle i32 %48, %49, !dbg !195
  br i1 %50, label %52, label %51, !dbg !196

51:                                               ; preds = %47
  br label %86, !dbg !196

52:                                               ; preds = %47
  call void @llvm.lifetime.start.p0(ptr %15) #2, !dbg !197
    #dbg_declare(ptr %15, !178, !DIExpression(), !198)
  %53 = load i32, ptr %14, align 4, !dbg !199, !tbaa !157
  %54 = load i32, ptr %14, align 4, !dbg !200, !tbaa !157
  %55 = mul nsw i32 %53, %54, !dbg !201
  %56 = sext i32 %55 to i64, !dbg !199
  store i64 %56, ptr %15, align 8, !dbg !198, !tbaa !202
  call void @llvm.lifetime.start.p0(ptr %16) #2, !dbg !204
  %57 = load i8, ptr %8, align 1, !dbg !205, !tbaa !182, !range !189, !noundef !171
  %58 = trunc i8 %57 to i1, !dbg !205
  br i1 %58, label %59, label %62, !dbg !205

59:                                               ; preds = %52
  %60 = load i64, ptr %15, align 8, !dbg !206, !tbaa !202
  %61 = sub nsw i64 0, %60, !dbg !207
  br label %64, !dbg !205

62:                                               ; preds = %52
  %63 = load i64, ptr %15, align 8, !dbg !208, !tbaa !202
  br label %64, !dbg !205

64:                                               ; preds = %62, %59
  %65 = phi i64 [ %61, %59 ], [ %63, %62 ], !dbg !205
  invoke void @_ZN9Generator12promise_type11yield_valueEl(ptr noundef nonnull align 8 dereferenceable(8) %9, i64 noundef %65)
          to label %66 unwind label %72, !dbg !204

66:                                               ; preds = %64
  %67 = call noundef zeroext i1 @_ZNKSt7__n486114suspend_always11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %16) #2, !dbg !204
  br i1 %67, label %76, label %68, !dbg !204

68:                                               ; preds = %66
  %69 = call token @llvm.coro.save(ptr null), !dbg !204
  call void @llvm.coro.await.suspend.void(ptr %16, ptr %28, ptr @_Z7squaresib.__await_suspend_wrapper__yield) #2, !dbg !204
  %70 = call i8 @llvm.coro.suspend(token %69, i1 false), !dbg !204
  switch i8 %70, label %127 [
    i8 0, label %76
    i8 1, label %71
  ], !dbg !204

71:                                               ; preds = %68
  br label %77, !dbg !204

72:                                               ; preds = %64
  %73 = landingpad { ptr, i32 }
          catch ptr null, !dbg !209
  %74 = extractvalue { ptr, i32 } %73, 0, !dbg !209
  store ptr %74, ptr %10, align 8, !dbg !209
  %75 = extractvalue { ptr, i32 } %73, 1, !dbg !209
  store i32 %75, ptr %11, align 4, !dbg !209
  call void @llvm.lifetime.end.p0(ptr %16) #2, !dbg !204
  call void @llvm.lifetime.end.p0(ptr %15) #2, !dbg !210
  call void @llvm.lifetime.end.p0(ptr %14) #2, !dbg !211
  br label %94, !dbg !211

76:                                               ; preds = %68, %66
  call void @_ZNKSt7__n486114suspend_always12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %16) #2, !dbg !204
  br label %77, !dbg !204

77:                                               ; preds = %76, %71
  %78 = phi i32 [ 0, %76 ], [ 2, %71 ]
  call void @llvm.lifetime.end.p0(ptr %16) #2, !dbg !204
  switch i32 %78, label %80 [
    i32 0, label %79
  ]

79:                                               ; preds = %77
  br label %80, !dbg !210

80:                                               ; preds = %79, %77
  %81 = phi i32 [ %78, %77 ], [ 0, %79 ], !dbg !212
  call void @llvm.lifetime.end.p0(ptr %15) #2, !dbg !210
  switch i32 %81, label %86 [
    i32 0, label %82
  ]

82:                                               ; preds = %80
  br label %83, !dbg !213

83:                                               ; preds = %82
  %84 = load i32, ptr %14, align 4, !dbg !214, !tbaa !157
  %85 = add nsw i32 %84, 1, !dbg !214
  store i32 %85, ptr %14, align 4, !dbg !214, !tbaa !157
  br label %47, !dbg !211, !llvm.loop !215

86:                                               ; preds = %80, %51
  %87 = phi i32 [ %81, %80 ], [ 4, %51 ]
  call void @llvm.lifetime.end.p0(ptr %14) #2, !dbg !211
  switch i32 %87, label %119 [
    i32 4, label %88
  ]

88:                                               ; preds = %86
  invoke void @_ZN9Generator12promise_type11return_voidEv(ptr noundef nonnull align 8 dereferenceable(8) %9)
          to label %89 unwind label %90, !dbg !186

89:                                               ; preds = %88
  br label %100, !dbg !186

90:                                               ; preds = %88
  %91 = landingpad { ptr, i32 }
          catch ptr null, !dbg !190
  %92 = extractvalue { ptr, i32 } %91, 0, !dbg !190
  store ptr %92, ptr %10, align 8, !dbg !190
  %93 = extractvalue { ptr, i32 } %91, 1, !dbg !190
  store i32 %93, ptr %11, align 4, !dbg !190
  br label %94, !dbg !190

94:                                               ; preds = %90, %72
  %95 = load ptr, ptr %10, align 8, !dbg !186
  %96 = call ptr @__cxa_begin_catch(ptr %95) #2, !dbg !186
  invoke void @_ZN9Generator12promise_type19unhandled_exceptionEv(ptr noundef nonnull align 8 dereferenceable(8) %9)
          to label %97 unwind label %106, !dbg !186

97:                                               ; preds = %94
  invoke void @__cxa_end_catch()
          to label %98 unwind label %110, !dbg !186

98:                                               ; preds = %97
  br label %99, !dbg !186

99:                                               ; preds = %98
  br label %100, !dbg !186

100:                                              ; preds = %99, %89
  call void @llvm.lifetime.start.p0(ptr %18) #2, !dbg !186
  call void @_ZN9Generator12promise_type13final_suspendEv(ptr noundef nonnull align 8 dereferenceable(8) %9) #2, !dbg !186
  %101 = call noundef zeroext i1 @_ZNKSt7__n486114suspend_always11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %18) #2, !dbg !186
  br i1 %101, label %115, label %102, !dbg !186

102:                                              ; preds = %100
  %103 = call token @llvm.coro.save(ptr null), !dbg !186
  call void @llvm.coro.await.suspend.void(ptr %18, ptr %28, ptr @_Z7squaresib.__await_suspend_wrapper__final) #2, !dbg !186
  %104 = call i8 @llvm.coro.suspend(token %103, i1 true), !dbg !186
  switch i8 %104, label %127 [
    i8 0, label %115
    i8 1, label %105
  ], !dbg !186

105:                                              ; preds = %102
  br label %116, !dbg !186

106:                                              ; preds = %94
  %107 = landingpad { ptr, i32 }
          cleanup, !dbg !190
  %108 = extractvalue { ptr, i32 } %107, 0, !dbg !190
  store ptr %108, ptr %10, align 8, !dbg !190
  %109 = extractvalue { ptr, i32 } %107, 1, !dbg !190
  store i32 %109, ptr %11, align 4, !dbg !190
  invoke void @__cxa_end_catch()
          to label %114 unwind label %142, !dbg !186

110:                                              ; preds = %97
  %111 = landingpad { ptr, i32 }
          cleanup, !dbg !190
  %112 = extractvalue { ptr, i32 } %111, 0, !dbg !190
  store ptr %112, ptr %10, align 8, !dbg !190
  %113 = extractvalue { ptr, i32 } %111, 1, !dbg !190
  store i32 %113, ptr %11, align 4, !dbg !190
  br label %128, !dbg !190

114:                                              ; preds = %106
  br label %128, !dbg !186

115:                                              ; preds = %102, %100
  call void @_ZNKSt7__n486114suspend_always12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %18) #2, !dbg !186
  br label %116, !dbg !186

116:                                              ; preds = %115, %105
  %117 = phi i32 [ 0, %115 ], [ 2, %105 ]
  call void @llvm.lifetime.end.p0(ptr %18) #2, !dbg !186
  switch i32 %117, label %119 [
    i32 0, label %118
  ]

118:                                              ; preds = %116
  br label %119, !dbg !186

119:                                              ; preds = %118, %116, %86, %44
  %120 = phi i32 [ %45, %44 ], [ %87, %86 ], [ %117, %116 ], [ 0, %118 ], !dbg !188
  call void @llvm.lifetime.end.p0(ptr %9) #2, !dbg !186
  call void @llvm.lifetime.end.p0(ptr %8) #2, !dbg !186
  call void @llvm.lifetime.end.p0(ptr %7) #2, !dbg !186
  %121 = call ptr @llvm.coro.free(token %21, ptr %28), !dbg !186
  %122 = icmp ne ptr %121, null, !dbg !186
  br i1 %122, label %123, label %125, !dbg !186

123:                                              ; preds = %119
  %124 = call i64 @llvm.coro.size.i64(), !dbg !186
  call void @_ZdlPvm(ptr noundef %121, i64 noundef %124) #2, !dbg !186
  br label %125, !dbg !186

125:                                              ; preds = %119, %123
  switch i32 %120, label %145 [
    i32 0, label %126
    i32 2, label %127
  ]

126:                                              ; preds = %125
  br label %127, !dbg !186

127:                                              ; preds = %126, %125, %102, %68, %35
  call void @llvm.coro.end(ptr null, i1 false, token none), !dbg !186
  ret void, !dbg !186

128:                                              ; preds = %114, %110
  call void @llvm.coro.end(ptr null, i1 true, token none), !dbg !186
  %129 = call i1 @llvm.coro.is_in_ramp(), !dbg !186
  br i1 %129, label %130, label %137, !dbg !186

130:                                              ; preds = %128
  br label %131, !dbg !186

131:                                              ; preds = %130, %39
  call void @llvm.lifetime.end.p0(ptr %9) #2, !dbg !186
  call void @llvm.lifetime.end.p0(ptr %8) #2, !dbg !186
  call void @llvm.lifetime.end.p0(ptr %7) #2, !dbg !186
  %132 = call ptr @llvm.coro.free(token %21, ptr %28), !dbg !186
  %133 = icmp ne ptr %132, null, !dbg !186
  br i1 %133, label %134, label %136, !dbg !186

134:                                              ; preds = %131
  %135 = call i64 @llvm.coro.size.i64(), !dbg !186
  call void @_ZdlPvm(ptr noundef %132, i64 noundef %135) #2, !dbg !186
  br label %136, !dbg !186

136:                                              ; preds = %131, %134
  br label %137, !dbg !186

137:                                              ; preds = %136, %128
  %138 = load ptr, ptr %10, align 8, !dbg !186
  %139 = load i32, ptr %11, align 4, !dbg !186
  %140 = insertvalue { ptr, i32 } poison, ptr %138, 0, !dbg !186
  %141 = insertvalue { ptr, i32 } %140, i32 %139, 1, !dbg !186
  resume { ptr, i32 } %141, !dbg !186

142:                                              ; preds = %106
  %143 = landingpad { ptr, i32 }
          catch ptr null, !dbg !186
  %144 = extractvalue { ptr, i32 } %143, 0, !dbg !186
  call void @__clang_call_terminate(ptr %144) #18, !dbg !186
  unreachable, !dbg !186

145:                                              ; preds = %125
  unreachable
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare token @llvm.coro.id(i32, ptr readnone, ptr readonly captures(none), ptr) #1

; Function Attrs: nounwind
declare i1 @llvm.coro.alloc(token) #2

; Function Attrs: nobuiltin allocsize(0)
declare !dbg !218 noundef nonnull ptr @_Znwm(i64 noundef) #3

; Function Attrs: nounwind memory(none)
declare i64 @llvm.coro.size.i64() #4

; Function Attrs: nounwind
declare ptr @llvm.coro.begin(token, ptr writeonly) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #5

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local void @_ZN9Generator12promise_type17get_return_objectEv(ptr dead_on_unwind noalias writable sret(%struct.Generator) align 8 %0, ptr noundef nonnull align 8 dereferenceable(8) %1) #6 comdat align 2 !dbg !222 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca %"struct.std::__n4861::coroutine_handle", align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8, !tbaa !225
    #dbg_declare(ptr %4, !224, !DIExpression(), !228)
  %6 = load ptr, ptr %4, align 8
  %7 = call ptr @_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEE12from_promiseERS2_(ptr noundef nonnull align 8 dereferenceable(8) %6), !dbg !229
  %8 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %5, i32 0, i32 0, !dbg !230
  store ptr %7, ptr %8, align 8, !dbg !231
  %9 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %5, i32 0, i32 0, !dbg !232
  %10 = load ptr, ptr %9, align 8, !dbg !232
  call void @_ZN9GeneratorC2ENSt7__n486116coroutine_handleINS_12promise_typeEEE(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr %10), !dbg !232
  ret void, !dbg !233
}

declare i32 @__gxx_personality_v0(...)

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN9Generator12promise_type15initial_suspendEv(ptr noundef nonnull align 8 dereferenceable(8) %0) #7 comdat align 2 !dbg !234 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !225
    #dbg_declare(ptr %2, !236, !DIExpression(), !237)
  %3 = load ptr, ptr %2, align 8
  ret void, !dbg !238
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef zeroext i1 @_ZNKSt7__n486114suspend_always11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %0) #7 comdat align 2 !dbg !239 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !243
    #dbg_declare(ptr %2, !241, !DIExpression(), !245)
  %3 = load ptr, ptr %2, align 8
  ret i1 false, !dbg !246
}

; Function Attrs: nomerge nounwind
declare token @llvm.coro.save(ptr) #8

; Function Attrs: alwaysinline mustprogress
define internal void @_Z7squaresib.__await_suspend_wrapper__init(ptr noundef nonnull %0, ptr noundef %1) #9 !dbg !247 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %6 = alloca %"struct.std::__n4861::coroutine_handle", align 8
  store ptr %0, ptr %3, align 8, !tbaa !252
    #dbg_declare(ptr %3, !250, !DIExpression(), !253)
  store ptr %1, ptr %4, align 8, !tbaa !252
    #dbg_declare(ptr %4, !251, !DIExpression(), !253)
  %7 = load ptr, ptr %3, align 8
  %8 = load ptr, ptr %4, align 8
  call void @llvm.lifetime.start.p0(ptr %6) #2, !dbg !254
  %9 = call ptr @_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEE12from_addressEPv(ptr noundef %8) #2, !dbg !254
  %10 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %6, i32 0, i32 0, !dbg !254
  store ptr %9, ptr %10, align 8, !dbg !254
  %11 = call ptr @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %6) #2, !dbg !254
  %12 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %5, i32 0, i32 0, !dbg !254
  store ptr %11, ptr %12, align 8, !dbg !254
  %13 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %5, i32 0, i32 0, !dbg !254
  %14 = load ptr, ptr %13, align 8, !dbg !254
  call void @_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %7, ptr %14) #2, !dbg !254
  call void @llvm.lifetime.end.p0(ptr %6) #2, !dbg !254
  ret void, !dbg !255
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr %1) #7 comdat align 2 !dbg !256 {
  %3 = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %4 = alloca ptr, align 8
  %5 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %3, i32 0, i32 0
  store ptr %1, ptr %5, align 8
  store ptr %0, ptr %4, align 8, !tbaa !243
    #dbg_declare(ptr %4, !258, !DIExpression(), !260)
    #dbg_declare(ptr %3, !259, !DIExpression(), !261)
  %6 = load ptr, ptr %4, align 8
  ret void, !dbg !262
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local ptr @_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEE12from_addressEPv(ptr noundef %0) #7 comdat align 2 !dbg !263 {
  %2 = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %3 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8, !tbaa !252
    #dbg_declare(ptr %3, !265, !DIExpression(), !267)
    #dbg_declare(ptr %2, !266, !DIExpression(), !268)
  call void @_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %2) #2, !dbg !268
  %4 = load ptr, ptr %3, align 8, !dbg !269, !tbaa !252
  %5 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %2, i32 0, i32 0, !dbg !270
  store ptr %4, ptr %5, align 8, !dbg !271, !tbaa !272
  %6 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %2, i32 0, i32 0, !dbg !274
  %7 = load ptr, ptr %6, align 8, !dbg !275
  ret ptr %7, !dbg !276
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local ptr @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %0) #7 comdat align 2 !dbg !277 {
  %2 = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %3 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8, !tbaa !281
    #dbg_declare(ptr %3, !279, !DIExpression(), !283)
  %4 = load ptr, ptr %3, align 8
  %5 = call noundef ptr @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE7addressEv(ptr noundef nonnull align 8 dereferenceable(8) %4) #2, !dbg !284
  %6 = call ptr @_ZNSt7__n486116coroutine_handleIvE12from_addressEPv(ptr noundef %5) #2, !dbg !285
  %7 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %2, i32 0, i32 0, !dbg !286
  store ptr %6, ptr %7, align 8, !dbg !287
  %8 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %2, i32 0, i32 0, !dbg !288
  %9 = load ptr, ptr %8, align 8, !dbg !289
  ret ptr %9, !dbg !290
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #5

declare void @llvm.coro.await.suspend.void(ptr, ptr, ptr)

; Function Attrs: nounwind
declare i8 @llvm.coro.suspend(token, i1) #2

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZNKSt7__n486114suspend_always12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %0) #7 comdat align 2 !dbg !291 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !243
    #dbg_declare(ptr %2, !293, !DIExpression(), !294)
  %3 = load ptr, ptr %2, align 8
  ret void, !dbg !295
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN9Generator12promise_type11yield_valueEl(ptr noundef nonnull align 8 dereferenceable(8) %0, i64 noundef %1) #7 comdat align 2 !dbg !296 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8, !tbaa !225
    #dbg_declare(ptr %3, !298, !DIExpression(), !300)
  store i64 %1, ptr %4, align 8, !tbaa !202
    #dbg_declare(ptr %4, !299, !DIExpression(), !301)
  %5 = load ptr, ptr %3, align 8
  %6 = load i64, ptr %4, align 8, !dbg !302, !tbaa !202
  %7 = getelementptr inbounds nuw %"struct.Generator::promise_type", ptr %5, i32 0, i32 0, !dbg !303
  store i64 %6, ptr %7, align 8, !dbg !304, !tbaa !305
  ret void, !dbg !307
}

; Function Attrs: alwaysinline mustprogress
define internal void @_Z7squaresib.__await_suspend_wrapper__yield(ptr noundef nonnull %0, ptr noundef %1) #9 !dbg !308 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %6 = alloca %"struct.std::__n4861::coroutine_handle", align 8
  store ptr %0, ptr %3, align 8, !tbaa !252
    #dbg_declare(ptr %3, !310, !DIExpression(), !312)
  store ptr %1, ptr %4, align 8, !tbaa !252
    #dbg_declare(ptr %4, !311, !DIExpression(), !312)
  %7 = load ptr, ptr %3, align 8
  %8 = load ptr, ptr %4, align 8
  call void @llvm.lifetime.start.p0(ptr %6) #2, !dbg !313
  %9 = call ptr @_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEE12from_addressEPv(ptr noundef %8) #2, !dbg !313
  %10 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %6, i32 0, i32 0, !dbg !313
  store ptr %9, ptr %10, align 8, !dbg !313
  %11 = call ptr @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %6) #2, !dbg !313
  %12 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %5, i32 0, i32 0, !dbg !313
  store ptr %11, ptr %12, align 8, !dbg !313
  %13 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %5, i32 0, i32 0, !dbg !313
  %14 = load ptr, ptr %13, align 8, !dbg !313
  call void @_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %7, ptr %14) #2, !dbg !313
  call void @llvm.lifetime.end.p0(ptr %6) #2, !dbg !313
  ret void, !dbg !314
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN9Generator12promise_type11return_voidEv(ptr noundef nonnull align 8 dereferenceable(8) %0) #7 comdat align 2 !dbg !315 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !225
    #dbg_declare(ptr %2, !317, !DIExpression(), !318)
  %3 = load ptr, ptr %2, align 8
  ret void, !dbg !319
}

declare ptr @__cxa_begin_catch(ptr)

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN9Generator12promise_type19unhandled_exceptionEv(ptr noundef nonnull align 8 dereferenceable(8) %0) #7 comdat align 2 !dbg !320 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !225
    #dbg_declare(ptr %2, !322, !DIExpression(), !323)
  %3 = load ptr, ptr %2, align 8
  ret void, !dbg !324
}

declare void @__cxa_end_catch()

; Function Attrs: noinline noreturn nounwind uwtable
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) #10 comdat {
  %2 = call ptr @__cxa_begin_catch(ptr %0) #2
  call void @_ZSt9terminatev() #18
  unreachable
}

declare void @_ZSt9terminatev()

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN9Generator12promise_type13final_suspendEv(ptr noundef nonnull align 8 dereferenceable(8) %0) #7 comdat align 2 !dbg !325 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !225
    #dbg_declare(ptr %2, !327, !DIExpression(), !328)
  %3 = load ptr, ptr %2, align 8
  ret void, !dbg !329
}

; Function Attrs: alwaysinline mustprogress
define internal void @_Z7squaresib.__await_suspend_wrapper__final(ptr noundef nonnull %0, ptr noundef %1) #9 !dbg !330 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %6 = alloca %"struct.std::__n4861::coroutine_handle", align 8
  store ptr %0, ptr %3, align 8, !tbaa !252
    #dbg_declare(ptr %3, !332, !DIExpression(), !334)
  store ptr %1, ptr %4, align 8, !tbaa !252
    #dbg_declare(ptr %4, !333, !DIExpression(), !334)
  %7 = load ptr, ptr %3, align 8
  %8 = load ptr, ptr %4, align 8
  call void @llvm.lifetime.start.p0(ptr %6) #2, !dbg !335
  %9 = call ptr @_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEE12from_addressEPv(ptr noundef %8) #2, !dbg !335
  %10 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %6, i32 0, i32 0, !dbg !335
  store ptr %9, ptr %10, align 8, !dbg !335
  %11 = call ptr @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %6) #2, !dbg !335
  %12 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %5, i32 0, i32 0, !dbg !335
  store ptr %11, ptr %12, align 8, !dbg !335
  %13 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %5, i32 0, i32 0, !dbg !335
  %14 = load ptr, ptr %13, align 8, !dbg !335
  call void @_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %7, ptr %14) #2, !dbg !335
  call void @llvm.lifetime.end.p0(ptr %6) #2, !dbg !335
  ret void, !dbg !336
}

; Function Attrs: nounwind
declare void @llvm.coro.end(ptr, i1, token) #2

; Function Attrs: nounwind memory(none)
declare i1 @llvm.coro.is_in_ramp() #4

; Function Attrs: nobuiltin nounwind
declare !dbg !337 void @_ZdlPvm(ptr noundef, i64 noundef) #11

; Function Attrs: nounwind memory(argmem: read)
declare ptr @llvm.coro.free(token, ptr readonly captures(none)) #12

; Function Attrs: mustprogress presplitcoroutine uwtable
define dso_local void @_Z5areasib(ptr dead_on_unwind noalias writable sret(%struct.Generator) align 8 %0, i32 noundef %1, i1 noundef zeroext %2) #0 personality ptr @__gxx_personality_v0 !dbg !340 {
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4, !coro.outside.frame !171
  %6 = alloca i8, align 1, !coro.outside.frame !171
  %7 = alloca i32, align 4
  %8 = alloca i8, align 1
  %9 = alloca %"struct.Generator::promise_type", align 8
  %10 = alloca ptr, align 8
  %11 = alloca i32, align 4
  %12 = alloca %"struct.std::__n4861::suspend_always", align 1
  %13 = alloca %"struct.std::__n4861::suspend_always", align 1
  %14 = alloca i32, align 4
  %15 = alloca i64, align 8
  %16 = alloca %"struct.std::__n4861::suspend_always", align 1
  %17 = alloca %"struct.std::__n4861::suspend_always", align 1
  %18 = alloca %"struct.std::__n4861::suspend_always", align 1
  %19 = alloca %"struct.std::__n4861::suspend_always", align 1
  store ptr %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4, !tbaa !157
    #dbg_declare(ptr %5, !342, !DIExpression(), !351)
  %20 = zext i1 %2 to i8
  store i8 %20, ptr %6, align 1, !tbaa !182
    #dbg_declare(ptr %6, !343, !DIExpression(), !352)
  %21 = call token @llvm.coro.id(i32 16, ptr %9, ptr null, ptr null), !dbg !353
  %22 = call i1 @llvm.coro.alloc(token %21), !dbg !353
  br i1 %22, label %23, label %26, !dbg !353

23:                                               ; preds = %3
  %24 = call i64 @llvm.coro.size.i64(), !dbg !354
  %25 = call noalias noundef nonnull ptr @_Znwm(i64 noundef %24) #17, !dbg !354
  br label %26, !dbg !353

26:                                               ; preds = %23, %3
  %27 = phi ptr [ null, %3 ], [ %25, %23 ], !dbg !353
  %28 = call ptr @llvm.coro.begin(token %21, ptr %27), !dbg !353
  call void @llvm.lifetime.start.p0(ptr %7) #2, !dbg !355
    #dbg_declare(ptr %7, !342, !DIExpression(), !356)
  %29 = load i32, ptr %5, align 4, !dbg !355, !tbaa !157
  store i32 %29, ptr %7, align 4, !dbg !355, !tbaa !157
  call void @llvm.lifetime.start.p0(ptr %8) #2, !dbg !355
    #dbg_declare(ptr %8, !343, !DIExpression(), !356)
  %30 = load i8, ptr %6, align 1, !dbg !355, !tbaa !182, !range !189, !noundef !171
  %31 = trunc i8 %30 to i1, !dbg !355
  %32 = zext i1 %31 to i8, !dbg !355
  store i8 %32, ptr %8, align 1, !dbg !355, !tbaa !182
  call void @llvm.lifetime.start.p0(ptr %9) #2, !dbg !354
    #dbg_declare(ptr %9, !344, !DIExpression(), !356)
  invoke void @_ZN9Generator12promise_type17get_return_objectEv(ptr dead_on_unwind writable sret(%struct.Generator) align 8 %0, ptr noundef nonnull align 8 dereferenceable(8) %9)
          to label %33 unwind label %39, !dbg !354

33:                                               ; preds = %26
  call void @llvm.lifetime.start.p0(ptr %12) #2, !dbg !354
  call void @_ZN9Generator12promise_type15initial_suspendEv(ptr noundef nonnull align 8 dereferenceable(8) %9) #2, !dbg !354
  %34 = call noundef zeroext i1 @_ZNKSt7__n486114suspend_always11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %12) #2, !dbg !354
  br i1 %34, label %43, label %35, !dbg !354

35:                                               ; preds = %33
  %36 = call token @llvm.coro.save(ptr null), !dbg !354
  call void @llvm.coro.await.suspend.void(ptr %12, ptr %28, ptr @_Z5areasib.__await_suspend_wrapper__init) #2, !dbg !354
  %37 = call i8 @llvm.coro.suspend(token %36, i1 false), !dbg !354
  switch i8 %37, label %127 [
    i8 0, label %43
    i8 1, label %38
  ], !dbg !354

38:                                               ; preds = %35
  br label %44, !dbg !354

39:                                               ; preds = %26
  %40 = landingpad { ptr, i32 }
          cleanup, !dbg !357
  %41 = extractvalue { ptr, i32 } %40, 0, !dbg !357
  store ptr %41, ptr %10, align 8, !dbg !357
  %42 = extractvalue { ptr, i32 } %40, 1, !dbg !357
  store i32 %42, ptr %11, align 4, !dbg !357
  br label %131, !dbg !357

43:                                               ; preds = %35, %33
  call void @_ZNKSt7__n486114suspend_always12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %12) #2, !dbg !354
  br label %44, !dbg !354

44:                                               ; preds = %43, %38
  %45 = phi i32 [ 0, %43 ], [ 2, %38 ]
  call void @llvm.lifetime.end.p0(ptr %12) #2, !dbg !354
  switch i32 %45, label %119 [
    i32 0, label %46
  ]

46:                                               ; preds = %44
  call void @llvm.lifetime.start.p0(ptr %14) #2, !dbg !358
    #dbg_declare(ptr %14, !345, !DIExpression(), !359)
  store i32 1, ptr %14, align 4, !dbg !359, !tbaa !157
  br label %47, !dbg !358

47:                                               ; preds = %83, %46
  %48 = load i32, ptr %14, align 4, !dbg !360, !tbaa !157
  %49 = load i32, ptr %7, align 4, !dbg !361, !tbaa !157
  %50 = icmp sle i32 %48, %49, !dbg !362
  br i1 %50, label %52, label %51, !dbg !363

51:                                               ; preds = %47
  br label %86, !dbg !363

52:                                               ; preds = %47
  call void @llvm.lifetime.start.p0(ptr %15) #2, !dbg !364
    #dbg_declare(ptr %15, !348, !DIExpression(), !365)
  %53 = load i32, ptr %14, align 4, !dbg !366, !tbaa !157
  %54 = load i32, ptr %14, align 4, !dbg !367, !tbaa !157
  %55 = mul nsw i32 %53, %54, !dbg !368
  %56 = sext i32 %55 to i64, !dbg !366
  store i64 %56, ptr %15, align 8, !dbg !365, !tbaa !202
  call void @llvm.lifetime.start.p0(ptr %16) #2, !dbg !369
  %57 = load i8, ptr %8, align 1, !dbg !370, !tbaa !182, !range !189, !noundef !171
  %58 = trunc i8 %57 to i1, !dbg !370
  br i1 %58, label %59, label %62, !dbg !370

59:                                               ; preds = %52
  %60 = load i64, ptr %15, align 8, !dbg !371, !tbaa !202
  %61 = sub nsw i64 0, %60, !dbg !372
  br label %64, !dbg !370

62:                                               ; preds = %52
  %63 = load i64, ptr %15, align 8, !dbg !373, !tbaa !202
  br label %64, !dbg !370

64:                                               ; preds = %62, %59
  %65 = phi i64 [ %61, %59 ], [ %63, %62 ], !dbg !370
  invoke void @_ZN9Generator12promise_type11yield_valueEl(ptr noundef nonnull align 8 dereferenceable(8) %9, i64 noundef %65)
          to label %66 unwind label %72, !dbg !369

66:                                               ; preds = %64
  %67 = call noundef zeroext i1 @_ZNKSt7__n486114suspend_always11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %16) #2, !dbg !369
  br i1 %67, label %76, label %68, !dbg !369

68:                                               ; preds = %66
  %69 = call token @llvm.coro.save(ptr null), !dbg !369
  call void @llvm.coro.await.suspend.void(ptr %16, ptr %28, ptr @_Z5areasib.__await_suspend_wrapper__yield) #2, !dbg !369
  %70 = call i8 @llvm.coro.suspend(token %69, i1 false), !dbg !369
  switch i8 %70, label %127 [
    i8 0, label %76
    i8 1, label %71
  ], !dbg !369

71:                                               ; preds = %68
  br label %77, !dbg !369

72:                                               ; preds = %64
  %73 = landingpad { ptr, i32 }
          catch ptr null, !dbg !374
  %74 = extractvalue { ptr, i32 } %73, 0, !dbg !374
  store ptr %74, ptr %10, align 8, !dbg !374
  %75 = extractvalue { ptr, i32 } %73, 1, !dbg !374
  store i32 %75, ptr %11, align 4, !dbg !374
  call void @llvm.lifetime.end.p0(ptr %16) #2, !dbg !369
  call void @llvm.lifetime.end.p0(ptr %15) #2, !dbg !375
  call void @llvm.lifetime.end.p0(ptr %14) #2, !dbg !376
  br label %94, !dbg !376

76:                                               ; preds = %68, %66
  call void @_ZNKSt7__n486114suspend_always12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %16) #2, !dbg !369
  br label %77, !dbg !369

77:                                               ; preds = %76, %71
  %78 = phi i32 [ 0, %76 ], [ 2, %71 ]
  call void @llvm.lifetime.end.p0(ptr %16) #2, !dbg !369
  switch i32 %78, label %80 [
    i32 0, label %79
  ]

79:                                               ; preds = %77
  br label %80, !dbg !375

80:                                               ; preds = %79, %77
  %81 = phi i32 [ %78, %77 ], [ 0, %79 ], !dbg !377
  call void @llvm.lifetime.end.p0(ptr %15) #2, !dbg !375
  switch i32 %81, label %86 [
    i32 0, label %82
  ]

82:                                               ; preds = %80
  br label %83, !dbg !378

83:                                               ; preds = %82
  %84 = load i32, ptr %14, align 4, !dbg !379, !tbaa !157
  %85 = add nsw i32 %84, 1, !dbg !379
  store i32 %85, ptr %14, align 4, !dbg !379, !tbaa !157
  br label %47, !dbg !376, !llvm.loop !380

86:                                               ; preds = %80, %51
  %87 = phi i32 [ %81, %80 ], [ 4, %51 ]
  call void @llvm.lifetime.end.p0(ptr %14) #2, !dbg !376
  switch i32 %87, label %119 [
    i32 4, label %88
  ]

88:                                               ; preds = %86
  invoke void @_ZN9Generator12promise_type11return_voidEv(ptr noundef nonnull align 8 dereferenceable(8) %9)
          to label %89 unwind label %90, !dbg !354

89:                                               ; preds = %88
  br label %100, !dbg !354

90:                                               ; preds = %88
  %91 = landingpad { ptr, i32 }
          catch ptr null, !dbg !357
  %92 = extractvalue { ptr, i32 } %91, 0, !dbg !357
  store ptr %92, ptr %10, align 8, !dbg !357
  %93 = extractvalue { ptr, i32 } %91, 1, !dbg !357
  store i32 %93, ptr %11, align 4, !dbg !357
  br label %94, !dbg !357

94:                                               ; preds = %90, %72
  %95 = load ptr, ptr %10, align 8, !dbg !354
  %96 = call ptr @__cxa_begin_catch(ptr %95) #2, !dbg !354
  invoke void @_ZN9Generator12promise_type19unhandled_exceptionEv(ptr noundef nonnull align 8 dereferenceable(8) %9)
          to label %97 unwind label %106, !dbg !354

97:                                               ; preds = %94
  invoke void @__cxa_end_catch()
          to label %98 unwind label %110, !dbg !354

98:                                               ; preds = %97
  br label %99, !dbg !354

99:                                               ; preds = %98
  br label %100, !dbg !354

100:                                              ; preds = %99, %89
  call void @llvm.lifetime.start.p0(ptr %18) #2, !dbg !354
  call void @_ZN9Generator12promise_type13final_suspendEv(ptr noundef nonnull align 8 dereferenceable(8) %9) #2, !dbg !354
  %101 = call noundef zeroext i1 @_ZNKSt7__n486114suspend_always11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %18) #2, !dbg !354
  br i1 %101, label %115, label %102, !dbg !354

102:                                              ; preds = %100
  %103 = call token @llvm.coro.save(ptr null), !dbg !354
  call void @llvm.coro.await.suspend.void(ptr %18, ptr %28, ptr @_Z5areasib.__await_suspend_wrapper__final) #2, !dbg !354
  %104 = call i8 @llvm.coro.suspend(token %103, i1 true), !dbg !354
  switch i8 %104, label %127 [
    i8 0, label %115
    i8 1, label %105
  ], !dbg !354

105:                                              ; preds = %102
  br label %116, !dbg !354

106:                                              ; preds = %94
  %107 = landingpad { ptr, i32 }
          cleanup, !dbg !357
  %108 = extractvalue { ptr, i32 } %107, 0, !dbg !357
  store ptr %108, ptr %10, align 8, !dbg !357
  %109 = extractvalue { ptr, i32 } %107, 1, !dbg !357
  store i32 %109, ptr %11, align 4, !dbg !357
  invoke void @__cxa_end_catch()
          to label %114 unwind label %142, !dbg !354

110:                                              ; preds = %97
  %111 = landingpad { ptr, i32 }
          cleanup, !dbg !357
  %112 = extractvalue { ptr, i32 } %111, 0, !dbg !357
  store ptr %112, ptr %10, align 8, !dbg !357
  %113 = extractvalue { ptr, i32 } %111, 1, !dbg !357
  store i32 %113, ptr %11, align 4, !dbg !357
  br label %128, !dbg !357

114:                                              ; preds = %106
  br label %128, !dbg !354

115:                                              ; preds = %102, %100
  call void @_ZNKSt7__n486114suspend_always12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %18) #2, !dbg !354
  br label %116, !dbg !354

116:                                              ; preds = %115, %105
  %117 = phi i32 [ 0, %115 ], [ 2, %105 ]
  call void @llvm.lifetime.end.p0(ptr %18) #2, !dbg !354
  switch i32 %117, label %119 [
    i32 0, label %118
  ]

118:                                              ; preds = %116
  br label %119, !dbg !354

119:                                              ; preds = %118, %116, %86, %44
  %120 = phi i32 [ %45, %44 ], [ %87, %86 ], [ %117, %116 ], [ 0, %118 ], !dbg !356
  call void @llvm.lifetime.end.p0(ptr %9) #2, !dbg !354
  call void @llvm.lifetime.end.p0(ptr %8) #2, !dbg !354
  call void @llvm.lifetime.end.p0(ptr %7) #2, !dbg !354
  %121 = call ptr @llvm.coro.free(token %21, ptr %28), !dbg !354
  %122 = icmp ne ptr %121, null, !dbg !354
  br i1 %122, label %123, label %125, !dbg !354

123:                                              ; preds = %119
  %124 = call i64 @llvm.coro.size.i64(), !dbg !354
  call void @_ZdlPvm(ptr noundef %121, i64 noundef %124) #2, !dbg !354
  br label %125, !dbg !354

125:                                              ; preds = %119, %123
  switch i32 %120, label %145 [
    i32 0, label %126
    i32 2, label %127
  ]

126:                                              ; preds = %125
  br label %127, !dbg !354

127:                                              ; preds = %126, %125, %102, %68, %35
  call void @llvm.coro.end(ptr null, i1 false, token none), !dbg !354
  ret void, !dbg !354

128:                                              ; preds = %114, %110
  call void @llvm.coro.end(ptr null, i1 true, token none), !dbg !354
  %129 = call i1 @llvm.coro.is_in_ramp(), !dbg !354
  br i1 %129, label %130, label %137, !dbg !354

130:                                              ; preds = %128
  br label %131, !dbg !354

131:                                              ; preds = %130, %39
  call void @llvm.lifetime.end.p0(ptr %9) #2, !dbg !354
  call void @llvm.lifetime.end.p0(ptr %8) #2, !dbg !354
  call void @llvm.lifetime.end.p0(ptr %7) #2, !dbg !354
  %132 = call ptr @llvm.coro.free(token %21, ptr %28), !dbg !354
  %133 = icmp ne ptr %132, null, !dbg !354
  br i1 %133, label %134, label %136, !dbg !354

134:                                              ; preds = %131
  %135 = call i64 @llvm.coro.size.i64(), !dbg !354
  call void @_ZdlPvm(ptr noundef %132, i64 noundef %135) #2, !dbg !354
  br label %136, !dbg !354

136:                                              ; preds = %131, %134
  br label %137, !dbg !354

137:                                              ; preds = %136, %128
  %138 = load ptr, ptr %10, align 8, !dbg !354
  %139 = load i32, ptr %11, align 4, !dbg !354
  %140 = insertvalue { ptr, i32 } poison, ptr %138, 0, !dbg !354
  %141 = insertvalue { ptr, i32 } %140, i32 %139, 1, !dbg !354
  resume { ptr, i32 } %141, !dbg !354

142:                                              ; preds = %106
  %143 = landingpad { ptr, i32 }
          catch ptr null, !dbg !354
  %144 = extractvalue { ptr, i32 } %143, 0, !dbg !354
  call void @__clang_call_terminate(ptr %144) #18, !dbg !354
  unreachable, !dbg !354

145:                                              ; preds = %125
  unreachable
}

; Function Attrs: alwaysinline mustprogress
define internal void @_Z5areasib.__await_suspend_wrapper__init(ptr noundef nonnull %0, ptr noundef %1) #9 !dbg !382 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %6 = alloca %"struct.std::__n4861::coroutine_handle", align 8
  store ptr %0, ptr %3, align 8, !tbaa !252
    #dbg_declare(ptr %3, !384, !DIExpression(), !386)
  store ptr %1, ptr %4, align 8, !tbaa !252
    #dbg_declare(ptr %4, !385, !DIExpression(), !386)
  %7 = load ptr, ptr %3, align 8
  %8 = load ptr, ptr %4, align 8
  call void @llvm.lifetime.start.p0(ptr %6) #2, !dbg !387
  %9 = call ptr @_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEE12from_addressEPv(ptr noundef %8) #2, !dbg !387
  %10 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %6, i32 0, i32 0, !dbg !387
  store ptr %9, ptr %10, align 8, !dbg !387
  %11 = call ptr @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %6) #2, !dbg !387
  %12 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %5, i32 0, i32 0, !dbg !387
  store ptr %11, ptr %12, align 8, !dbg !387
  %13 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %5, i32 0, i32 0, !dbg !387
  %14 = load ptr, ptr %13, align 8, !dbg !387
  call void @_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %7, ptr %14) #2, !dbg !387
  call void @llvm.lifetime.end.p0(ptr %6) #2, !dbg !387
  ret void, !dbg !388
}

; Function Attrs: alwaysinline mustprogress
define internal void @_Z5areasib.__await_suspend_wrapper__yield(ptr noundef nonnull %0, ptr noundef %1) #9 !dbg !389 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %6 = alloca %"struct.std::__n4861::coroutine_handle", align 8
  store ptr %0, ptr %3, align 8, !tbaa !252
    #dbg_declare(ptr %3, !391, !DIExpression(), !393)
  store ptr %1, ptr %4, align 8, !tbaa !252
    #dbg_declare(ptr %4, !392, !DIExpression(), !393)
  %7 = load ptr, ptr %3, align 8
  %8 = load ptr, ptr %4, align 8
  call void @llvm.lifetime.start.p0(ptr %6) #2, !dbg !394
  %9 = call ptr @_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEE12from_addressEPv(ptr noundef %8) #2, !dbg !394
  %10 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %6, i32 0, i32 0, !dbg !394
  store ptr %9, ptr %10, align 8, !dbg !394
  %11 = call ptr @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %6) #2, !dbg !394
  %12 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %5, i32 0, i32 0, !dbg !394
  store ptr %11, ptr %12, align 8, !dbg !394
  %13 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %5, i32 0, i32 0, !dbg !394
  %14 = load ptr, ptr %13, align 8, !dbg !394
  call void @_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %7, ptr %14) #2, !dbg !394
  call void @llvm.lifetime.end.p0(ptr %6) #2, !dbg !394
  ret void, !dbg !395
}

; Function Attrs: alwaysinline mustprogress
define internal void @_Z5areasib.__await_suspend_wrapper__final(ptr noundef nonnull %0, ptr noundef %1) #9 !dbg !396 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %6 = alloca %"struct.std::__n4861::coroutine_handle", align 8
  store ptr %0, ptr %3, align 8, !tbaa !252
    #dbg_declare(ptr %3, !398, !DIExpression(), !400)
  store ptr %1, ptr %4, align 8, !tbaa !252
    #dbg_declare(ptr %4, !399, !DIExpression(), !400)
  %7 = load ptr, ptr %3, align 8
  %8 = load ptr, ptr %4, align 8
  call void @llvm.lifetime.start.p0(ptr %6) #2, !dbg !401
  %9 = call ptr @_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEE12from_addressEPv(ptr noundef %8) #2, !dbg !401
  %10 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %6, i32 0, i32 0, !dbg !401
  store ptr %9, ptr %10, align 8, !dbg !401
  %11 = call ptr @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %6) #2, !dbg !401
  %12 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %5, i32 0, i32 0, !dbg !401
  store ptr %11, ptr %12, align 8, !dbg !401
  %13 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %5, i32 0, i32 0, !dbg !401
  %14 = load ptr, ptr %13, align 8, !dbg !401
  call void @_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %7, ptr %14) #2, !dbg !401
  call void @llvm.lifetime.end.p0(ptr %6) #2, !dbg !401
  ret void, !dbg !402
}

; Function Attrs: mustprogress presplitcoroutine uwtable
define dso_local void @_Z9fibonaccil(ptr dead_on_unwind noalias writable sret(%struct.Generator) align 8 %0, i64 noundef %1) #0 personality ptr @__gxx_personality_v0 !dbg !403 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8, !coro.outside.frame !171
  %5 = alloca i64, align 8
  %6 = alloca %"struct.Generator::promise_type", align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca %"struct.std::__n4861::suspend_always", align 1
  %10 = alloca %"struct.std::__n4861::suspend_always", align 1
  %11 = alloca i64, align 8
  %12 = alloca i64, align 8
  %13 = alloca %"struct.std::__n4861::suspend_always", align 1
  %14 = alloca %"struct.std::__n4861::suspend_always", align 1
  %15 = alloca i64, align 8
  %16 = alloca %"struct.std::__n4861::suspend_always", align 1
  %17 = alloca %"struct.std::__n4861::suspend_always", align 1
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8, !tbaa !202
    #dbg_declare(ptr %4, !407, !DIExpression(), !414)
  %18 = call token @llvm.coro.id(i32 16, ptr %6, ptr null, ptr null), !dbg !415
  %19 = call i1 @llvm.coro.alloc(token %18), !dbg !415
  br i1 %19, label %20, label %23, !dbg !415

20:                                               ; preds = %2
  %21 = call i64 @llvm.coro.size.i64(), !dbg !416
  %22 = call noalias noundef nonnull ptr @_Znwm(i64 noundef %21) #17, !dbg !416
  br label %23, !dbg !415

23:                                               ; preds = %20, %2
  %24 = phi ptr [ null, %2 ], [ %22, %20 ], !dbg !415
  %25 = call ptr @llvm.coro.begin(token %18, ptr %24), !dbg !415
  call void @llvm.lifetime.start.p0(ptr %5) #2, !dbg !417
    #dbg_declare(ptr %5, !407, !DIExpression(), !418)
  %26 = load i64, ptr %4, align 8, !dbg !417, !tbaa !202
  store i64 %26, ptr %5, align 8, !dbg !417, !tbaa !202
  call void @llvm.lifetime.start.p0(ptr %6) #2, !dbg !416
    #dbg_declare(ptr %6, !408, !DIExpression(), !418)
  %27 = getelementptr inbounds nuw %"struct.Generator::promise_type", ptr %6, i32 0, i32 0, !dbg !416
  %28 = load i64, ptr %5, align 8, !dbg !416, !tbaa !202
  store i64 %28, ptr %27, align 8, !dbg !416, !tbaa !305
  invoke void @_ZN9Generator12promise_type17get_return_objectEv(ptr dead_on_unwind writable sret(%struct.Generator) align 8 %0, ptr noundef nonnull align 8 dereferenceable(8) %6)
          to label %29 unwind label %35, !dbg !416

29:                                               ; preds = %23
  call void @llvm.lifetime.start.p0(ptr %9) #2, !dbg !416
  call void @_ZN9Generator12promise_type15initial_suspendEv(ptr noundef nonnull align 8 dereferenceable(8) %6) #2, !dbg !416
  %30 = call noundef zeroext i1 @_ZNKSt7__n486114suspend_always11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %9) #2, !dbg !416
  br i1 %30, label %39, label %31, !dbg !416

31:                                               ; preds = %29
  %32 = call token @llvm.coro.save(ptr null), !dbg !416
  call void @llvm.coro.await.suspend.void(ptr %9, ptr %25, ptr @_Z9fibonaccil.__await_suspend_wrapper__init) #2, !dbg !416
  %33 = call i8 @llvm.coro.suspend(token %32, i1 false), !dbg !416
  switch i8 %33, label %110 [
    i8 0, label %39
    i8 1, label %34
  ], !dbg !416

34:                                               ; preds = %31
  br label %40, !dbg !416

35:                                               ; preds = %23
  %36 = landingpad { ptr, i32 }
          cleanup, !dbg !419
  %37 = extractvalue { ptr, i32 } %36, 0, !dbg !419
  store ptr %37, ptr %7, align 8, !dbg !419
  %38 = extractvalue { ptr, i32 } %36, 1, !dbg !419
  store i32 %38, ptr %8, align 4, !dbg !419
  br label %114, !dbg !419

39:                                               ; preds = %31, %29
  call void @_ZNKSt7__n486114suspend_always12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %9) #2, !dbg !416
  br label %40, !dbg !416

40:                                               ; preds = %39, %34
  %41 = phi i32 [ 0, %39 ], [ 2, %34 ]
  call void @llvm.lifetime.end.p0(ptr %9) #2, !dbg !416
  switch i32 %41, label %102 [
    i32 0, label %42
  ]

42:                                               ; preds = %40
  call void @llvm.lifetime.start.p0(ptr %11) #2, !dbg !420
    #dbg_declare(ptr %11, !409, !DIExpression(), !421)
  store i64 0, ptr %11, align 8, !dbg !421, !tbaa !202
  call void @llvm.lifetime.start.p0(ptr %12) #2, !dbg !420
    #dbg_declare(ptr %12, !411, !DIExpression(), !422)
  store i64 1, ptr %12, align 8, !dbg !422, !tbaa !202
  br label %43, !dbg !423

43:                                               ; preds = %62, %42
  %44 = load i64, ptr %12, align 8, !dbg !424, !tbaa !202
  %45 = load i64, ptr %5, align 8, !dbg !425, !tbaa !202
  %46 = icmp slt i64 %44, %45, !dbg !426
  br i1 %46, label %47, label %68, !dbg !423

47:                                               ; preds = %43
  call void @llvm.lifetime.start.p0(ptr %13) #2, !dbg !427
  %48 = load i64, ptr %12, align 8, !dbg !428, !tbaa !202
  invoke void @_ZN9Generator12promise_type11yield_valueEl(ptr noundef nonnull align 8 dereferenceable(8) %6, i64 noundef %48)
          to label %49 unwind label %55, !dbg !427

49:                                               ; preds = %47
  %50 = call noundef zeroext i1 @_ZNKSt7__n486114suspend_always11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %13) #2, !dbg !427
  br i1 %50, label %59, label %51, !dbg !427

51:                                               ; preds = %49
  %52 = call token @llvm.coro.save(ptr null), !dbg !427
  call void @llvm.coro.await.suspend.void(ptr %13, ptr %25, ptr @_Z9fibonaccil.__await_suspend_wrapper__yield) #2, !dbg !427
  %53 = call i8 @llvm.coro.suspend(token %52, i1 false), !dbg !427
  switch i8 %53, label %110 [
    i8 0, label %59
    i8 1, label %54
  ], !dbg !427

54:                                               ; preds = %51
  br label %60, !dbg !427

55:                                               ; preds = %47
  %56 = landingpad { ptr, i32 }
          catch ptr null, !dbg !429
  %57 = extractvalue { ptr, i32 } %56, 0, !dbg !429
  store ptr %57, ptr %7, align 8, !dbg !429
  %58 = extractvalue { ptr, i32 } %56, 1, !dbg !429
  store i32 %58, ptr %8, align 4, !dbg !429
  call void @llvm.lifetime.end.p0(ptr %13) #2, !dbg !427
  call void @llvm.lifetime.end.p0(ptr %12) #2, !dbg !419
  call void @llvm.lifetime.end.p0(ptr %11) #2, !dbg !419
  br label %77, !dbg !419

59:                                               ; preds = %51, %49
  call void @_ZNKSt7__n486114suspend_always12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %13) #2, !dbg !427
  br label %60, !dbg !427

60:                                               ; preds = %59, %54
  %61 = phi i32 [ 0, %59 ], [ 2, %54 ]
  call void @llvm.lifetime.end.p0(ptr %13) #2, !dbg !427
  switch i32 %61, label %69 [
    i32 0, label %62
  ]

62:                                               ; preds = %60
  call void @llvm.lifetime.start.p0(ptr %15) #2, !dbg !430
    #dbg_declare(ptr %15, !412, !DIExpression(), !431)
  %63 = load i64, ptr %11, align 8, !dbg !432, !tbaa !202
  %64 = load i64, ptr %12, align 8, !dbg !433, !tbaa !202
  %65 = add nsw i64 %63, %64, !dbg !434
  store i64 %65, ptr %15, align 8, !dbg !431, !tbaa !202
  %66 = load i64, ptr %12, align 8, !dbg !435, !tbaa !202
  store i64 %66, ptr %11, align 8, !dbg !436, !tbaa !202
  %67 = load i64, ptr %15, align 8, !dbg !437, !tbaa !202
  store i64 %67, ptr %12, align 8, !dbg !438, !tbaa !202
  call void @llvm.lifetime.end.p0(ptr %15) #2, !dbg !439
  br label %43, !dbg !423, !llvm.loop !440

68:                                               ; preds = %43
  br label %69, !dbg !419

69:                                               ; preds = %68, %60
  %70 = phi i32 [ %61, %60 ], [ 0, %68 ], !dbg !418
  call void @llvm.lifetime.end.p0(ptr %12) #2, !dbg !419
  call void @llvm.lifetime.end.p0(ptr %11) #2, !dbg !419
  switch i32 %70, label %102 [
    i32 0, label %71
  ]

71:                                               ; preds = %69
  invoke void @_ZN9Generator12promise_type11return_voidEv(ptr noundef nonnull align 8 dereferenceable(8) %6)
          to label %72 unwind label %73, !dbg !416

72:                                               ; preds = %71
  br label %83, !dbg !416

73:                                               ; preds = %71
  %74 = landingpad { ptr, i32 }
          catch ptr null, !dbg !419
  %75 = extractvalue { ptr, i32 } %74, 0, !dbg !419
  store ptr %75, ptr %7, align 8, !dbg !419
  %76 = extractvalue { ptr, i32 } %74, 1, !dbg !419
  store i32 %76, ptr %8, align 4, !dbg !419
  br label %77, !dbg !419

77:                                               ; preds = %73, %55
  %78 = load ptr, ptr %7, align 8, !dbg !416
  %79 = call ptr @__cxa_begin_catch(ptr %78) #2, !dbg !416
  invoke void @_ZN9Generator12promise_type19unhandled_exceptionEv(ptr noundef nonnull align 8 dereferenceable(8) %6)
          to label %80 unwind label %89, !dbg !416

80:                                               ; preds = %77
  invoke void @__cxa_end_catch()
          to label %81 unwind label %93, !dbg !416

81:                                               ; preds = %80
  br label %82, !dbg !416

82:                                               ; preds = %81
  br label %83, !dbg !416

83:                                               ; preds = %82, %72
  call void @llvm.lifetime.start.p0(ptr %16) #2, !dbg !416
  call void @_ZN9Generator12promise_type13final_suspendEv(ptr noundef nonnull align 8 dereferenceable(8) %6) #2, !dbg !416
  %84 = call noundef zeroext i1 @_ZNKSt7__n486114suspend_always11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %16) #2, !dbg !416
  br i1 %84, label %98, label %85, !dbg !416

85:                                               ; preds = %83
  %86 = call token @llvm.coro.save(ptr null), !dbg !416
  call void @llvm.coro.await.suspend.void(ptr %16, ptr %25, ptr @_Z9fibonaccil.__await_suspend_wrapper__final) #2, !dbg !416
  %87 = call i8 @llvm.coro.suspend(token %86, i1 true), !dbg !416
  switch i8 %87, label %110 [
    i8 0, label %98
    i8 1, label %88
  ], !dbg !416

88:                                               ; preds = %85
  br label %99, !dbg !416

89:                                               ; preds = %77
  %90 = landingpad { ptr, i32 }
          cleanup, !dbg !419
  %91 = extractvalue { ptr, i32 } %90, 0, !dbg !419
  store ptr %91, ptr %7, align 8, !dbg !419
  %92 = extractvalue { ptr, i32 } %90, 1, !dbg !419
  store i32 %92, ptr %8, align 4, !dbg !419
  invoke void @__cxa_end_catch()
          to label %97 unwind label %125, !dbg !416

93:                                               ; preds = %80
  %94 = landingpad { ptr, i32 }
          cleanup, !dbg !419
  %95 = extractvalue { ptr, i32 } %94, 0, !dbg !419
  store ptr %95, ptr %7, align 8, !dbg !419
  %96 = extractvalue { ptr, i32 } %94, 1, !dbg !419
  store i32 %96, ptr %8, align 4, !dbg !419
  br label %111, !dbg !419

97:                                               ; preds = %89
  br label %111, !dbg !416

98:                                               ; preds = %85, %83
  call void @_ZNKSt7__n486114suspend_always12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %16) #2, !dbg !416
  br label %99, !dbg !416

99:                                               ; preds = %98, %88
  %100 = phi i32 [ 0, %98 ], [ 2, %88 ]
  call void @llvm.lifetime.end.p0(ptr %16) #2, !dbg !416
  switch i32 %100, label %102 [
    i32 0, label %101
  ]

101:                                              ; preds = %99
  br label %102, !dbg !416

102:                                              ; preds = %101, %99, %69, %40
  %103 = phi i32 [ %41, %40 ], [ %70, %69 ], [ %100, %99 ], [ 0, %101 ], !dbg !418
  call void @llvm.lifetime.end.p0(ptr %6) #2, !dbg !416
  call void @llvm.lifetime.end.p0(ptr %5) #2, !dbg !416
  %104 = call ptr @llvm.coro.free(token %18, ptr %25), !dbg !416
  %105 = icmp ne ptr %104, null, !dbg !416
  br i1 %105, label %106, label %108, !dbg !416

106:                                              ; preds = %102
  %107 = call i64 @llvm.coro.size.i64(), !dbg !416
  call void @_ZdlPvm(ptr noundef %104, i64 noundef %107) #2, !dbg !416
  br label %108, !dbg !416

108:                                              ; preds = %102, %106
  switch i32 %103, label %128 [
    i32 0, label %109
    i32 2, label %110
  ]

109:                                              ; preds = %108
  br label %110, !dbg !416

110:                                              ; preds = %109, %108, %85, %51, %31
  call void @llvm.coro.end(ptr null, i1 false, token none), !dbg !416
  ret void, !dbg !416

111:                                              ; preds = %97, %93
  call void @llvm.coro.end(ptr null, i1 true, token none), !dbg !416
  %112 = call i1 @llvm.coro.is_in_ramp(), !dbg !416
  br i1 %112, label %113, label %120, !dbg !416

113:                                              ; preds = %111
  br label %114, !dbg !416

114:                                              ; preds = %113, %35
  call void @llvm.lifetime.end.p0(ptr %6) #2, !dbg !416
  call void @llvm.lifetime.end.p0(ptr %5) #2, !dbg !416
  %115 = call ptr @llvm.coro.free(token %18, ptr %25), !dbg !416
  %116 = icmp ne ptr %115, null, !dbg !416
  br i1 %116, label %117, label %119, !dbg !416

117:                                              ; preds = %114
  %118 = call i64 @llvm.coro.size.i64(), !dbg !416
  call void @_ZdlPvm(ptr noundef %115, i64 noundef %118) #2, !dbg !416
  br label %119, !dbg !416

119:                                              ; preds = %114, %117
  br label %120, !dbg !416

120:                                              ; preds = %119, %111
  %121 = load ptr, ptr %7, align 8, !dbg !416
  %122 = load i32, ptr %8, align 4, !dbg !416
  %123 = insertvalue { ptr, i32 } poison, ptr %121, 0, !dbg !416
  %124 = insertvalue { ptr, i32 } %123, i32 %122, 1, !dbg !416
  resume { ptr, i32 } %124, !dbg !416

125:                                              ; preds = %89
  %126 = landingpad { ptr, i32 }
          catch ptr null, !dbg !416
  %127 = extractvalue { ptr, i32 } %126, 0, !dbg !416
  call void @__clang_call_terminate(ptr %127) #18, !dbg !416
  unreachable, !dbg !416

128:                                              ; preds = %108
  unreachable
}

; Function Attrs: alwaysinline mustprogress
define internal void @_Z9fibonaccil.__await_suspend_wrapper__init(ptr noundef nonnull %0, ptr noundef %1) #9 !dbg !441 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %6 = alloca %"struct.std::__n4861::coroutine_handle", align 8
  store ptr %0, ptr %3, align 8, !tbaa !252
    #dbg_declare(ptr %3, !443, !DIExpression(), !445)
  store ptr %1, ptr %4, align 8, !tbaa !252
    #dbg_declare(ptr %4, !444, !DIExpression(), !445)
  %7 = load ptr, ptr %3, align 8
  %8 = load ptr, ptr %4, align 8
  call void @llvm.lifetime.start.p0(ptr %6) #2, !dbg !446
  %9 = call ptr @_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEE12from_addressEPv(ptr noundef %8) #2, !dbg !446
  %10 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %6, i32 0, i32 0, !dbg !446
  store ptr %9, ptr %10, align 8, !dbg !446
  %11 = call ptr @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %6) #2, !dbg !446
  %12 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %5, i32 0, i32 0, !dbg !446
  store ptr %11, ptr %12, align 8, !dbg !446
  %13 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %5, i32 0, i32 0, !dbg !446
  %14 = load ptr, ptr %13, align 8, !dbg !446
  call void @_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %7, ptr %14) #2, !dbg !446
  call void @llvm.lifetime.end.p0(ptr %6) #2, !dbg !446
  ret void, !dbg !447
}

; Function Attrs: alwaysinline mustprogress
define internal void @_Z9fibonaccil.__await_suspend_wrapper__yield(ptr noundef nonnull %0, ptr noundef %1) #9 !dbg !448 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %6 = alloca %"struct.std::__n4861::coroutine_handle", align 8
  store ptr %0, ptr %3, align 8, !tbaa !252
    #dbg_declare(ptr %3, !450, !DIExpression(), !452)
  store ptr %1, ptr %4, align 8, !tbaa !252
    #dbg_declare(ptr %4, !451, !DIExpression(), !452)
  %7 = load ptr, ptr %3, align 8
  %8 = load ptr, ptr %4, align 8
  call void @llvm.lifetime.start.p0(ptr %6) #2, !dbg !453
  %9 = call ptr @_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEE12from_addressEPv(ptr noundef %8) #2, !dbg !453
  %10 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %6, i32 0, i32 0, !dbg !453
  store ptr %9, ptr %10, align 8, !dbg !453
  %11 = call ptr @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %6) #2, !dbg !453
  %12 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %5, i32 0, i32 0, !dbg !453
  store ptr %11, ptr %12, align 8, !dbg !453
  %13 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %5, i32 0, i32 0, !dbg !453
  %14 = load ptr, ptr %13, align 8, !dbg !453
  call void @_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %7, ptr %14) #2, !dbg !453
  call void @llvm.lifetime.end.p0(ptr %6) #2, !dbg !453
  ret void, !dbg !454
}

; Function Attrs: alwaysinline mustprogress
define internal void @_Z9fibonaccil.__await_suspend_wrapper__final(ptr noundef nonnull %0, ptr noundef %1) #9 !dbg !455 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %6 = alloca %"struct.std::__n4861::coroutine_handle", align 8
  store ptr %0, ptr %3, align 8, !tbaa !252
    #dbg_declare(ptr %3, !457, !DIExpression(), !459)
  store ptr %1, ptr %4, align 8, !tbaa !252
    #dbg_declare(ptr %4, !458, !DIExpression(), !459)
  %7 = load ptr, ptr %3, align 8
  %8 = load ptr, ptr %4, align 8
  call void @llvm.lifetime.start.p0(ptr %6) #2, !dbg !460
  %9 = call ptr @_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEE12from_addressEPv(ptr noundef %8) #2, !dbg !460
  %10 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %6, i32 0, i32 0, !dbg !460
  store ptr %9, ptr %10, align 8, !dbg !460
  %11 = call ptr @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %6) #2, !dbg !460
  %12 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %5, i32 0, i32 0, !dbg !460
  store ptr %11, ptr %12, align 8, !dbg !460
  %13 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %5, i32 0, i32 0, !dbg !460
  %14 = load ptr, ptr %13, align 8, !dbg !460
  call void @_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %7, ptr %14) #2, !dbg !460
  call void @llvm.lifetime.end.p0(ptr %6) #2, !dbg !460
  ret void, !dbg !461
}

; Function Attrs: mustprogress norecurse uwtable
define dso_local noundef i32 @main() #13 personality ptr @__gxx_personality_v0 !dbg !462 {
  %1 = alloca %struct.Generator, align 8
  %2 = alloca ptr, align 8
  %3 = alloca i32, align 4
  %4 = alloca %struct.Generator, align 8
  %5 = alloca %struct.Generator, align 8
  call void @llvm.lifetime.start.p0(ptr %1) #2, !dbg !465
  call void @_Z7squaresib(ptr dead_on_unwind writable sret(%struct.Generator) align 8 %1, i32 noundef 4, i1 noundef zeroext false), !dbg !465
  invoke void @_ZL5printRK9Generator(ptr noundef nonnull align 8 dereferenceable(8) %1)
          to label %6 unwind label %9, !dbg !466

6:                                                ; preds = %0
  call void @_ZN9GeneratorD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %1) #2, !dbg !466
  call void @llvm.lifetime.end.p0(ptr %1) #2, !dbg !466
  call void @llvm.lifetime.start.p0(ptr %4) #2, !dbg !467
  call void @_Z5areasib(ptr dead_on_unwind writable sret(%struct.Generator) align 8 %4, i32 noundef 3, i1 noundef zeroext true), !dbg !467
  invoke void @_ZL5printRK9Generator(ptr noundef nonnull align 8 dereferenceable(8) %4)
          to label %7 unwind label %13, !dbg !468

7:                                                ; preds = %6
  call void @_ZN9GeneratorD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %4) #2, !dbg !468
  call void @llvm.lifetime.end.p0(ptr %4) #2, !dbg !468
  call void @llvm.lifetime.start.p0(ptr %5) #2, !dbg !469
  call void @_Z9fibonaccil(ptr dead_on_unwind writable sret(%struct.Generator) align 8 %5, i64 noundef 50), !dbg !469
  invoke void @_ZL5printRK9Generator(ptr noundef nonnull align 8 dereferenceable(8) %5)
          to label %8 unwind label %17, !dbg !470

8:                                                ; preds = %7
  call void @_ZN9GeneratorD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %5) #2, !dbg !470
  call void @llvm.lifetime.end.p0(ptr %5) #2, !dbg !470
  ret i32 0, !dbg !471

9:                                                ; preds = %0
  %10 = landingpad { ptr, i32 }
          cleanup, !dbg !472
  %11 = extractvalue { ptr, i32 } %10, 0, !dbg !472
  store ptr %11, ptr %2, align 8, !dbg !472
  %12 = extractvalue { ptr, i32 } %10, 1, !dbg !472
  store i32 %12, ptr %3, align 4, !dbg !472
  call void @_ZN9GeneratorD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %1) #2, !dbg !466
  call void @llvm.lifetime.end.p0(ptr %1) #2, !dbg !466
  br label %21, !dbg !466

13:                                               ; preds = %6
  %14 = landingpad { ptr, i32 }
          cleanup, !dbg !472
  %15 = extractvalue { ptr, i32 } %14, 0, !dbg !472
  store ptr %15, ptr %2, align 8, !dbg !472
  %16 = extractvalue { ptr, i32 } %14, 1, !dbg !472
  store i32 %16, ptr %3, align 4, !dbg !472
  call void @_ZN9GeneratorD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %4) #2, !dbg !468
  call void @llvm.lifetime.end.p0(ptr %4) #2, !dbg !468
  br label %21, !dbg !468

17:                                               ; preds = %7
  %18 = landingpad { ptr, i32 }
          cleanup, !dbg !472
  %19 = extractvalue { ptr, i32 } %18, 0, !dbg !472
  store ptr %19, ptr %2, align 8, !dbg !472
  %20 = extractvalue { ptr, i32 } %18, 1, !dbg !472
  store i32 %20, ptr %3, align 4, !dbg !472
  call void @_ZN9GeneratorD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %5) #2, !dbg !470
  call void @llvm.lifetime.end.p0(ptr %5) #2, !dbg !470
  br label %21, !dbg !470

21:                                               ; preds = %17, %13, %9
  %22 = load ptr, ptr %2, align 8, !dbg !466
  %23 = load i32, ptr %3, align 4, !dbg !466
  %24 = insertvalue { ptr, i32 } poison, ptr %22, 0, !dbg !466
  %25 = insertvalue { ptr, i32 } %24, i32 %23, 1, !dbg !466
  resume { ptr, i32 } %25, !dbg !466
}

; Function Attrs: mustprogress uwtable
define internal void @_ZL5printRK9Generator(ptr noundef nonnull align 8 dereferenceable(8) %0) #6 !dbg !473 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !478
    #dbg_declare(ptr %2, !477, !DIExpression(), !480)
  %3 = load ptr, ptr %2, align 8, !dbg !481, !tbaa !478, !nonnull !171, !align !483
  %4 = getelementptr inbounds nuw %struct.Generator, ptr %3, i32 0, i32 0, !dbg !484
  call void @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE6resumeEv(ptr noundef nonnull align 8 dereferenceable(8) %4), !dbg !485
  br label %5, !dbg !481

5:                                                ; preds = %17, %1
  %6 = load ptr, ptr %2, align 8, !dbg !486, !tbaa !478, !nonnull !171, !align !483
  %7 = getelementptr inbounds nuw %struct.Generator, ptr %6, i32 0, i32 0, !dbg !488
  %8 = call noundef zeroext i1 @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE4doneEv(ptr noundef nonnull align 8 dereferenceable(8) %7) #2, !dbg !489
  %9 = xor i1 %8, true, !dbg !490
  br i1 %9, label %10, label %20, !dbg !491

10:                                               ; preds = %5
  %11 = load ptr, ptr %2, align 8, !dbg !492, !tbaa !478, !nonnull !171, !align !483
  %12 = getelementptr inbounds nuw %struct.Generator, ptr %11, i32 0, i32 0, !dbg !493
  %13 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE7promiseEv(ptr noundef nonnull align 8 dereferenceable(8) %12), !dbg !494
  %14 = getelementptr inbounds nuw %"struct.Generator::promise_type", ptr %13, i32 0, i32 0, !dbg !495
  %15 = load i64, ptr %14, align 8, !dbg !495, !tbaa !305
  %16 = call i32 (ptr, ...) @printf(ptr noundef @.str, i64 noundef %15), !dbg !496
  br label %17, !dbg !497

17:                                               ; preds = %10
  %18 = load ptr, ptr %2, align 8, !dbg !498, !tbaa !478, !nonnull !171, !align !483
  %19 = getelementptr inbounds nuw %struct.Generator, ptr %18, i32 0, i32 0, !dbg !499
  call void @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE6resumeEv(ptr noundef nonnull align 8 dereferenceable(8) %19), !dbg !500
  br label %5, !dbg !501, !llvm.loop !502

20:                                               ; preds = %5
  %21 = call i32 (ptr, ...) @printf(ptr noundef @.str.1), !dbg !505
  ret void, !dbg !506
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN9GeneratorD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #7 comdat align 2 personality ptr @__gxx_personality_v0 !dbg !507 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !478
    #dbg_declare(ptr %2, !509, !DIExpression(), !511)
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %struct.Generator, ptr %3, i32 0, i32 0, !dbg !512
  invoke void @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE7destroyEv(ptr noundef nonnull align 8 dereferenceable(8) %4)
          to label %5 unwind label %6, !dbg !514

5:                                                ; preds = %1
  ret void, !dbg !515

6:                                                ; preds = %1
  %7 = landingpad { ptr, i32 }
          catch ptr null, !dbg !514
  %8 = extractvalue { ptr, i32 } %7, 0, !dbg !514
  call void @__clang_call_terminate(ptr %8) #18, !dbg !514
  unreachable, !dbg !514
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local ptr @_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEE12from_promiseERS2_(ptr noundef nonnull align 8 dereferenceable(8) %0) #7 comdat align 2 !dbg !516 {
  %2 = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %3 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8, !tbaa !225
    #dbg_declare(ptr %3, !518, !DIExpression(), !520)
    #dbg_declare(ptr %2, !519, !DIExpression(), !521)
  call void @_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %2) #2, !dbg !521
  %4 = load ptr, ptr %3, align 8, !dbg !522, !tbaa !225, !nonnull !171, !align !483
  %5 = call ptr @llvm.coro.promise(ptr %4, i32 8, i1 true), !dbg !523
  %6 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %2, i32 0, i32 0, !dbg !524
  store ptr %5, ptr %6, align 8, !dbg !525, !tbaa !272
  %7 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %2, i32 0, i32 0, !dbg !526
  %8 = load ptr, ptr %7, align 8, !dbg !527
  ret ptr %8, !dbg !528
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN9GeneratorC2ENSt7__n486116coroutine_handleINS_12promise_typeEEE(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr %1) unnamed_addr #7 comdat align 2 !dbg !529 {
  %3 = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %4 = alloca ptr, align 8
  %5 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %3, i32 0, i32 0
  store ptr %1, ptr %5, align 8
  store ptr %0, ptr %4, align 8, !tbaa !478
    #dbg_declare(ptr %4, !531, !DIExpression(), !533)
    #dbg_declare(ptr %3, !532, !DIExpression(), !534)
  %6 = load ptr, ptr %4, align 8
  %7 = getelementptr inbounds nuw %struct.Generator, ptr %6, i32 0, i32 0, !dbg !535
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 8 %3, i64 8, i1 false), !dbg !536, !tbaa.struct !537
  ret void, !dbg !538
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #7 comdat align 2 !dbg !539 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !281
    #dbg_declare(ptr %2, !541, !DIExpression(), !543)
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %3, i32 0, i32 0, !dbg !544
  store ptr null, ptr %4, align 8, !dbg !545, !tbaa !272
  ret void, !dbg !546
}

; Function Attrs: nounwind memory(none)
declare ptr @llvm.coro.promise(ptr captures(none), i32, i1) #4

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #14

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local ptr @_ZNSt7__n486116coroutine_handleIvE12from_addressEPv(ptr noundef %0) #7 comdat align 2 !dbg !547 {
  %2 = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %3 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8, !tbaa !252
    #dbg_declare(ptr %3, !549, !DIExpression(), !551)
    #dbg_declare(ptr %2, !550, !DIExpression(), !552)
  call void @_ZNSt7__n486116coroutine_handleIvEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %2) #2, !dbg !552
  %4 = load ptr, ptr %3, align 8, !dbg !553, !tbaa !252
  %5 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %2, i32 0, i32 0, !dbg !554
  store ptr %4, ptr %5, align 8, !dbg !555, !tbaa !556
  %6 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %2, i32 0, i32 0, !dbg !558
  %7 = load ptr, ptr %6, align 8, !dbg !559
  ret ptr %7, !dbg !560
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef ptr @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE7addressEv(ptr noundef nonnull align 8 dereferenceable(8) %0) #7 comdat align 2 !dbg !561 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !281
    #dbg_declare(ptr %2, !563, !DIExpression(), !564)
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %3, i32 0, i32 0, !dbg !565
  %5 = load ptr, ptr %4, align 8, !dbg !566, !tbaa !272
  ret ptr %5, !dbg !567
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZNSt7__n486116coroutine_handleIvEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #7 comdat align 2 !dbg !568 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !572
    #dbg_declare(ptr %2, !570, !DIExpression(), !574)
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle.0", ptr %3, i32 0, i32 0, !dbg !575
  store ptr null, ptr %4, align 8, !dbg !576, !tbaa !556
  ret void, !dbg !577
}

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local void @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE6resumeEv(ptr noundef nonnull align 8 dereferenceable(8) %0) #6 comdat align 2 !dbg !578 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !281
    #dbg_declare(ptr %2, !580, !DIExpression(), !581)
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %3, i32 0, i32 0, !dbg !582
  %5 = load ptr, ptr %4, align 8, !dbg !582, !tbaa !272
  call void @llvm.coro.resume(ptr %5), !dbg !583
  ret void, !dbg !584
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef zeroext i1 @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE4doneEv(ptr noundef nonnull align 8 dereferenceable(8) %0) #7 comdat align 2 !dbg !585 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !281
    #dbg_declare(ptr %2, !587, !DIExpression(), !588)
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %3, i32 0, i32 0, !dbg !589
  %5 = load ptr, ptr %4, align 8, !dbg !589, !tbaa !272
  %6 = call i1 @llvm.coro.done(ptr %5), !dbg !590
  ret i1 %6, !dbg !591
}

declare !dbg !592 i32 @printf(ptr noundef, ...) #15

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef nonnull align 8 dereferenceable(8) ptr @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE7promiseEv(ptr noundef nonnull align 8 dereferenceable(8) %0) #7 comdat align 2 !dbg !596 {
  %2 = alloca ptr, align 8
  %3 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !281
    #dbg_declare(ptr %2, !598, !DIExpression(), !600)
  %4 = load ptr, ptr %2, align 8
  call void @llvm.lifetime.start.p0(ptr %3) #2, !dbg !601
    #dbg_declare(ptr %3, !599, !DIExpression(), !602)
  %5 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %4, i32 0, i32 0, !dbg !603
  %6 = load ptr, ptr %5, align 8, !dbg !603, !tbaa !272
  %7 = call ptr @llvm.coro.promise(ptr %6, i32 8, i1 false), !dbg !604
  store ptr %7, ptr %3, align 8, !dbg !605, !tbaa !252
  %8 = load ptr, ptr %3, align 8, !dbg !606, !tbaa !252
  call void @llvm.lifetime.end.p0(ptr %3) #2, !dbg !607
  ret ptr %8, !dbg !608
}

declare void @llvm.coro.resume(ptr)

; Function Attrs: nounwind memory(argmem: readwrite)
declare i1 @llvm.coro.done(ptr readonly captures(none)) #16

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local void @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE7destroyEv(ptr noundef nonnull align 8 dereferenceable(8) %0) #6 comdat align 2 !dbg !609 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !281
    #dbg_declare(ptr %2, !611, !DIExpression(), !612)
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"struct.std::__n4861::coroutine_handle", ptr %3, i32 0, i32 0, !dbg !613
  %5 = load ptr, ptr %4, align 8, !dbg !613, !tbaa !272
  call void @llvm.coro.destroy(ptr %5), !dbg !614
  ret void, !dbg !615
}

declare void @llvm.coro.destroy(ptr)

attributes #0 = { mustprogress presplitcoroutine uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: read) }
attributes #2 = { nounwind }
attributes #3 = { nobuiltin allocsize(0) "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #8 = { nomerge nounwind }
attributes #9 = { alwaysinline mustprogress "min-legal-vector-width"="0" "sample-profile-suffix-elision-policy"="selected" }
attributes #10 = { noinline noreturn nounwind uwtable "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #11 = { nobuiltin nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #12 = { nounwind memory(argmem: read) }
attributes #13 = { mustprogress norecurse uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #14 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #15 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #16 = { nounwind memory(argmem: readwrite) }
attributes #17 = { allocsize(0) }
attributes #18 = { noreturn nounwind }

!llvm.dbg.cu = !{!13}
!llvm.module.flags = !{!150, !151, !152, !153, !154, !155}
!llvm.ident = !{!156}
!llvm.errno.tbaa = !{!157}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(scope: null, file: !2, line: 54, type: !3, isLocal: true, isDefinition: true)
!2 = !DIFile(filename: "coroutines.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "4f558f144e4372d87de75b215e1d32a7")
!3 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 40, elements: !6)
!4 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !5)
!5 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!6 = !{!7}
!7 = !DISubrange(count: 5)
!8 = !DIGlobalVariableExpression(var: !9, expr: !DIExpression())
!9 = distinct !DIGlobalVariable(scope: null, file: !2, line: 55, type: !10, isLocal: true, isDefinition: true)
!10 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 16, elements: !11)
!11 = !{!12}
!12 = !DISubrange(count: 2)
!13 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !2, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !14, globals: !149, splitDebugInlining: false, nameTableKind: None)
!14 = !{!15, !16, !58, !22, !18}
!15 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !5, size: 64)
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64)
!17 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "promise_type", scope: !18, file: !2, line: 7, size: 64, flags: DIFlagTypePassByValue, elements: !118, identifier: "_ZTSN9Generator12promise_typeE")
!18 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Generator", file: !2, line: 6, size: 64, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !19, identifier: "_ZTS9Generator")
!19 = !{!20, !106, !110, !115}
!20 = !DIDerivedType(tag: DW_TAG_member, name: "handle", scope: !18, file: !2, line: 25, baseType: !21, size: 64)
!21 = !DIDerivedType(tag: DW_TAG_typedef, name: "Handle", scope: !18, file: !2, line: 19, baseType: !22)
!22 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "coroutine_handle<Generator::promise_type>", scope: !24, file: !23, line: 195, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !26, templateParams: !104, identifier: "_ZTSNSt7__n486116coroutine_handleIN9Generator12promise_typeEEE")
!23 = !DIFile(filename: "/usr/lib/gcc/x86_64-linux-gnu/12/../../../../include/c++/12/coroutine", directory: "")
!24 = !DINamespace(name: "__n4861", scope: !25, exportSymbols: true)
!25 = !DINamespace(name: "std", scope: null)
!26 = !{!27, !29, !33, !39, !43, !47, !52, !55, !92, !95, !96, !99, !100, !101}
!27 = !DIDerivedType(tag: DW_TAG_member, name: "_M_fr_ptr", scope: !22, file: !23, line: 257, baseType: !28, size: 64, flags: DIFlagPrivate)
!28 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!29 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEEC4Ev", scope: !22, file: !23, line: 199, type: !30, scopeLine: 199, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!30 = !DISubroutineType(types: !31)
!31 = !{null, !32}
!32 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !22, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!33 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEEC4EDn", scope: !22, file: !23, line: 201, type: !34, scopeLine: 201, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!34 = !DISubroutineType(types: !35)
!35 = !{null, !32, !36}
!36 = !DIDerivedType(tag: DW_TAG_typedef, name: "nullptr_t", scope: !25, file: !37, line: 302, baseType: !38)
!37 = !DIFile(filename: "/usr/lib/gcc/x86_64-linux-gnu/12/../../../../include/x86_64-linux-gnu/c++/12/bits/c++config.h", directory: "", checksumkind: CSK_MD5, checksum: "abdf1e7c43540a32b508ae209704da66")
!38 = !DIBasicType(tag: DW_TAG_unspecified_type, name: "decltype(nullptr)")
!39 = !DISubprogram(name: "from_promise", linkageName: "_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEE12from_promiseERS2_", scope: !22, file: !23, line: 204, type: !40, scopeLine: 204, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!40 = !DISubroutineType(types: !41)
!41 = !{!22, !42}
!42 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !17, size: 64)
!43 = !DISubprogram(name: "operator=", linkageName: "_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEEaSEDn", scope: !22, file: !23, line: 212, type: !44, scopeLine: 212, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!44 = !DISubroutineType(types: !45)
!45 = !{!46, !32, !36}
!46 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !22, size: 64)
!47 = !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE7addressEv", scope: !22, file: !23, line: 220, type: !48, scopeLine: 220, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!48 = !DISubroutineType(types: !49)
!49 = !{!28, !50}
!50 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !51, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!51 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !22)
!52 = !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEE12from_addressEPv", scope: !22, file: !23, line: 222, type: !53, scopeLine: 222, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!53 = !DISubroutineType(types: !54)
!54 = !{!22, !28}
!55 = !DISubprogram(name: "operator coroutine_handle", linkageName: "_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEEcvNS0_IvEEEv", scope: !22, file: !23, line: 230, type: !56, scopeLine: 230, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!56 = !DISubroutineType(types: !57)
!57 = !{!58, !50}
!58 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "coroutine_handle<void>", scope: !24, file: !23, line: 96, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !59, templateParams: !90, identifier: "_ZTSNSt7__n486116coroutine_handleIvEE")
!59 = !{!60, !61, !65, !68, !72, !77, !80, !84, !85, !88, !89}
!60 = !DIDerivedType(tag: DW_TAG_member, name: "_M_fr_ptr", scope: !58, file: !23, line: 140, baseType: !28, size: 64, flags: DIFlagProtected)
!61 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIvEC4Ev", scope: !58, file: !23, line: 100, type: !62, scopeLine: 100, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!62 = !DISubroutineType(types: !63)
!63 = !{null, !64}
!64 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !58, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!65 = !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIvEC4EDn", scope: !58, file: !23, line: 102, type: !66, scopeLine: 102, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!66 = !DISubroutineType(types: !67)
!67 = !{null, !64, !36}
!68 = !DISubprogram(name: "operator=", linkageName: "_ZNSt7__n486116coroutine_handleIvEaSEDn", scope: !58, file: !23, line: 106, type: !69, scopeLine: 106, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!69 = !DISubroutineType(types: !70)
!70 = !{!71, !64, !36}
!71 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !58, size: 64)
!72 = !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIvE7addressEv", scope: !58, file: !23, line: 114, type: !73, scopeLine: 114, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!73 = !DISubroutineType(types: !74)
!74 = !{!28, !75}
!75 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !76, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!76 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !58)
!77 = !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIvE12from_addressEPv", scope: !58, file: !23, line: 116, type: !78, scopeLine: 116, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!78 = !DISubroutineType(types: !79)
!79 = !{!58, !28}
!80 = !DISubprogram(name: "operator bool", linkageName: "_ZNKSt7__n486116coroutine_handleIvEcvbEv", scope: !58, file: !23, line: 125, type: !81, scopeLine: 125, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!81 = !DISubroutineType(types: !82)
!82 = !{!83, !75}
!83 = !DIBasicType(name: "bool", size: 8, encoding: DW_ATE_boolean)
!84 = !DISubprogram(name: "done", linkageName: "_ZNKSt7__n486116coroutine_handleIvE4doneEv", scope: !58, file: !23, line: 130, type: !81, scopeLine: 130, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!85 = !DISubprogram(name: "operator()", linkageName: "_ZNKSt7__n486116coroutine_handleIvEclEv", scope: !58, file: !23, line: 133, type: !86, scopeLine: 133, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!86 = !DISubroutineType(types: !87)
!87 = !{null, !75}
!88 = !DISubprogram(name: "resume", linkageName: "_ZNKSt7__n486116coroutine_handleIvE6resumeEv", scope: !58, file: !23, line: 135, type: !86, scopeLine: 135, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!89 = !DISubprogram(name: "destroy", linkageName: "_ZNKSt7__n486116coroutine_handleIvE7destroyEv", scope: !58, file: !23, line: 137, type: !86, scopeLine: 137, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!90 = !{!91}
!91 = !DITemplateTypeParameter(name: "_Promise", type: null, defaulted: true)
!92 = !DISubprogram(name: "operator bool", linkageName: "_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEEcvbEv", scope: !22, file: !23, line: 234, type: !93, scopeLine: 234, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!93 = !DISubroutineType(types: !94)
!94 = !{!83, !50}
!95 = !DISubprogram(name: "done", linkageName: "_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE4doneEv", scope: !22, file: !23, line: 239, type: !93, scopeLine: 239, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!96 = !DISubprogram(name: "operator()", linkageName: "_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEEclEv", scope: !22, file: !23, line: 242, type: !97, scopeLine: 242, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!97 = !DISubroutineType(types: !98)
!98 = !{null, !50}
!99 = !DISubprogram(name: "resume", linkageName: "_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE6resumeEv", scope: !22, file: !23, line: 244, type: !97, scopeLine: 244, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!100 = !DISubprogram(name: "destroy", linkageName: "_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE7destroyEv", scope: !22, file: !23, line: 246, type: !97, scopeLine: 246, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!101 = !DISubprogram(name: "promise", linkageName: "_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE7promiseEv", scope: !22, file: !23, line: 249, type: !102, scopeLine: 249, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!102 = !DISubroutineType(types: !103)
!103 = !{!42, !50}
!104 = !{!105}
!105 = !DITemplateTypeParameter(name: "_Promise", type: !17)
!106 = !DISubprogram(name: "Generator", linkageName: "_ZN9GeneratorC4ENSt7__n486116coroutine_handleINS_12promise_typeEEE", scope: !18, file: !2, line: 21, type: !107, scopeLine: 21, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!107 = !DISubroutineType(types: !108)
!108 = !{null, !109, !21}
!109 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!110 = !DISubprogram(name: "Generator", linkageName: "_ZN9GeneratorC4ERKS_", scope: !18, file: !2, line: 22, type: !111, scopeLine: 22, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized | DISPFlagDeleted)
!111 = !DISubroutineType(types: !112)
!112 = !{null, !109, !113}
!113 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !114, size: 64)
!114 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !18)
!115 = !DISubprogram(name: "~Generator", linkageName: "_ZN9GeneratorD4Ev", scope: !18, file: !2, line: 23, type: !116, scopeLine: 23, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!116 = !DISubroutineType(types: !117)
!117 = !{null, !109}
!118 = !{!119, !121, !125, !141, !142, !145, !148}
!119 = !DIDerivedType(tag: DW_TAG_member, name: "current", scope: !17, file: !2, line: 8, baseType: !120, size: 64)
!120 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!121 = !DISubprogram(name: "get_return_object", linkageName: "_ZN9Generator12promise_type17get_return_objectEv", scope: !17, file: !2, line: 9, type: !122, scopeLine: 9, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!122 = !DISubroutineType(types: !123)
!123 = !{!18, !124}
!124 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!125 = !DISubprogram(name: "initial_suspend", linkageName: "_ZN9Generator12promise_type15initial_suspendEv", scope: !17, file: !2, line: 10, type: !126, scopeLine: 10, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!126 = !DISubroutineType(types: !127)
!127 = !{!128, !124}
!128 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "suspend_always", scope: !24, file: !23, line: 326, size: 8, flags: DIFlagTypePassByValue, elements: !129, identifier: "_ZTSNSt7__n486114suspend_alwaysE")
!129 = !{!130, !135, !138}
!130 = !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486114suspend_always11await_readyEv", scope: !128, file: !23, line: 328, type: !131, scopeLine: 328, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!131 = !DISubroutineType(types: !132)
!132 = !{!83, !133}
!133 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !134, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!134 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !128)
!135 = !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE", scope: !128, file: !23, line: 330, type: !136, scopeLine: 330, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!136 = !DISubroutineType(types: !137)
!137 = !{null, !133, !58}
!138 = !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486114suspend_always12await_resumeEv", scope: !128, file: !23, line: 332, type: !139, scopeLine: 332, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!139 = !DISubroutineType(types: !140)
!140 = !{null, !133}
!141 = !DISubprogram(name: "final_suspend", linkageName: "_ZN9Generator12promise_type13final_suspendEv", scope: !17, file: !2, line: 11, type: !126, scopeLine: 11, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!142 = !DISubprogram(name: "yield_value", linkageName: "_ZN9Generator12promise_type11yield_valueEl", scope: !17, file: !2, line: 12, type: !143, scopeLine: 12, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!143 = !DISubroutineType(types: !144)
!144 = !{!128, !124, !120}
!145 = !DISubprogram(name: "return_void", linkageName: "_ZN9Generator12promise_type11return_voidEv", scope: !17, file: !2, line: 16, type: !146, scopeLine: 16, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!146 = !DISubroutineType(types: !147)
!147 = !{null, !124}
!148 = !DISubprogram(name: "unhandled_exception", linkageName: "_ZN9Generator12promise_type19unhandled_exceptionEv", scope: !17, file: !2, line: 17, type: !146, scopeLine: 17, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!149 = !{!0, !8}
!150 = !{i32 7, !"Dwarf Version", i32 5}
!151 = !{i32 2, !"Debug Info Version", i32 3}
!152 = !{i32 1, !"wchar_size", i32 4}
!153 = !{i32 8, !"PIC Level", i32 2}
!154 = !{i32 7, !"PIE Level", i32 2}
!155 = !{i32 7, !"uwtable", i32 2}
!156 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!157 = !{!158, !158, i64 0}
!158 = !{!"int", !159, i64 0}
!159 = !{!"omnipotent char", !160, i64 0}
!160 = !{!"Simple C++ TBAA"}
!161 = distinct !DISubprogram(name: "squares", linkageName: "_Z7squaresib", scope: !2, file: !2, line: 28, type: !162, scopeLine: 28, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, retainedNodes: !165)
!162 = !DISubroutineType(types: !163)
!163 = !{!18, !164, !83}
!164 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!165 = !{!166, !167, !168, !175, !178}
!166 = !DILocalVariable(name: "count", arg: 1, scope: !161, file: !2, line: 28, type: !164)
!167 = !DILocalVariable(name: "negated", arg: 2, scope: !161, file: !2, line: 28, type: !83)
!168 = !DILocalVariable(name: "__promise", scope: !161, type: !169, flags: DIFlagArtificial)
!169 = !DIDerivedType(tag: DW_TAG_typedef, name: "promise_type", scope: !170, file: !23, line: 84, baseType: !17)
!170 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__coroutine_traits_impl<Generator, void>", scope: !24, file: !23, line: 78, size: 8, flags: DIFlagTypePassByValue, elements: !171, templateParams: !172, identifier: "_ZTSNSt7__n486123__coroutine_traits_implI9GeneratorvEE")
!171 = !{}
!172 = !{!173, !174}
!173 = !DITemplateTypeParameter(name: "_Result", type: !18)
!174 = !DITemplateTypeParameter(type: null, defaulted: true)
!175 = !DILocalVariable(name: "index", scope: !176, file: !2, line: 29, type: !164)
!176 = distinct !DILexicalBlock(scope: !177, file: !2, line: 29, column: 3)
!177 = distinct !DILexicalBlock(scope: !161, file: !2, line: 28, column: 44)
!178 = !DILocalVariable(name: "square", scope: !179, file: !2, line: 30, type: !120)
!179 = distinct !DILexicalBlock(scope: !180, file: !2, line: 29, column: 48)
!180 = distinct !DILexicalBlock(scope: !176, file: !2, line: 29, column: 3)
!181 = !DILocation(line: 28, column: 23, scope: !161)
!182 = !{!183, !183, i64 0}
!183 = !{!"bool", !159, i64 0}
!184 = !DILocation(line: 28, column: 35, scope: !161)
!185 = !DILocation(line: 28, column: 44, scope: !161)
!186 = !DILocation(line: 28, column: 11, scope: !161)
!187 = !DILocation(line: 31, column: 5, scope: !161)
!188 = !DILocation(line: 0, scope: !161)
!189 = !{i8 0, i8 2}
!190 = !DILocation(line: 33, column: 1, scope: !161)
!191 = !DILocation(line: 29, column: 8, scope: !176)
!192 = !DILocation(line: 29, column: 12, scope: !176)
!193 = !DILocation(line: 29, column: 23, scope: !180)
!194 = !DILocation(line: 29, column: 32, scope: !180)
!195 = !DILocation(line: 29, column: 29, scope: !180)
!196 = !DILocation(line: 29, column: 3, scope: !176)
!197 = !DILocation(line: 30, column: 5, scope: !179)
!198 = !DILocation(line: 30, column: 10, scope: !179)
!199 = !DILocation(line: 30, column: 19, scope: !179)
!200 = !DILocation(line: 30, column: 27, scope: !179)
!201 = !DILocation(line: 30, column: 25, scope: !179)
!202 = !{!203, !203, i64 0}
!203 = !{!"long", !159, i64 0}
!204 = !DILocation(line: 31, column: 5, scope: !179)
!205 = !DILocation(line: 31, column: 14, scope: !179)
!206 = !DILocation(line: 31, column: 25, scope: !179)
!207 = !DILocation(line: 31, column: 24, scope: !179)
!208 = !DILocation(line: 31, column: 34, scope: !179)
!209 = !DILocation(line: 33, column: 1, scope: !179)
!210 = !DILocation(line: 32, column: 3, scope: !180)
!211 = !DILocation(line: 29, column: 3, scope: !180)
!212 = !DILocation(line: 0, scope: !180)
!213 = !DILocation(line: 32, column: 3, scope: !179)
!214 = !DILocation(line: 29, column: 44, scope: !180)
!215 = distinct !{!215, !196, !216, !217}
!216 = !DILocation(line: 32, column: 3, scope: !176)
!217 = !{!"llvm.loop.mustprogress"}
!218 = !DISubprogram(name: "operator new", linkageName: "_Znwm", scope: !2, file: !2, type: !219, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!219 = !DISubroutineType(types: !220)
!220 = !{!28, !221}
!221 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!222 = distinct !DISubprogram(name: "get_return_object", linkageName: "_ZN9Generator12promise_type17get_return_objectEv", scope: !17, file: !2, line: 9, type: !122, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !121, retainedNodes: !223, keyInstructions: true)
!223 = !{!224}
!224 = !DILocalVariable(name: "this", arg: 1, scope: !222, type: !16, flags: DIFlagArtificial | DIFlagObjectPointer)
!225 = !{!226, !226, i64 0}
!226 = !{!"p1 _ZTSN9Generator12promise_typeE", !227, i64 0}
!227 = !{!"any pointer", !159, i64 0}
!228 = !DILocation(line: 0, scope: !222)
!229 = !DILocation(line: 9, column: 54, scope: !222, atomGroup: 1, atomRank: 2)
!230 = !DILocation(line: 9, column: 54, scope: !222)
!231 = !DILocation(line: 9, column: 54, scope: !222, atomGroup: 1, atomRank: 1)
!232 = !DILocation(line: 9, column: 44, scope: !222)
!233 = !DILocation(line: 9, column: 37, scope: !222, atomGroup: 1, atomRank: 1)
!234 = distinct !DISubprogram(name: "initial_suspend", linkageName: "_ZN9Generator12promise_type15initial_suspendEv", scope: !17, file: !2, line: 10, type: !126, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !125, retainedNodes: !235, keyInstructions: true)
!235 = !{!236}
!236 = !DILocalVariable(name: "this", arg: 1, scope: !234, type: !16, flags: DIFlagArtificial | DIFlagObjectPointer)
!237 = !DILocation(line: 0, scope: !234)
!238 = !DILocation(line: 10, column: 54, scope: !234, atomGroup: 1, atomRank: 1)
!239 = distinct !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486114suspend_always11await_readyEv", scope: !128, file: !23, line: 328, type: !131, scopeLine: 328, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !130, retainedNodes: !240, keyInstructions: true)
!240 = !{!241}
!241 = !DILocalVariable(name: "this", arg: 1, scope: !239, type: !242, flags: DIFlagArtificial | DIFlagObjectPointer)
!242 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !134, size: 64)
!243 = !{!244, !244, i64 0}
!244 = !{!"p1 _ZTSNSt7__n486114suspend_alwaysE", !227, i64 0}
!245 = !DILocation(line: 0, scope: !239)
!246 = !DILocation(line: 328, column: 51, scope: !239, atomGroup: 1, atomRank: 1)
!247 = distinct !DISubprogram(linkageName: "_Z7squaresib.__await_suspend_wrapper__init", scope: !2, file: !2, type: !248, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !13, retainedNodes: !249, keyInstructions: true)
!248 = !DISubroutineType(types: !171)
!249 = !{!250, !251}
!250 = !DILocalVariable(arg: 1, scope: !247, type: !28, flags: DIFlagArtificial)
!251 = !DILocalVariable(arg: 2, scope: !247, type: !28, flags: DIFlagArtificial)
!252 = !{!227, !227, i64 0}
!253 = !DILocation(line: 0, scope: !247)
!254 = !DILocation(line: 28, column: 11, scope: !247)
!255 = !DILocation(line: 28, column: 11, scope: !247, atomGroup: 1, atomRank: 1)
!256 = distinct !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE", scope: !128, file: !23, line: 330, type: !136, scopeLine: 330, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !135, retainedNodes: !257, keyInstructions: true)
!257 = !{!258, !259}
!258 = !DILocalVariable(name: "this", arg: 1, scope: !256, type: !242, flags: DIFlagArtificial | DIFlagObjectPointer)
!259 = !DILocalVariable(arg: 2, scope: !256, file: !23, line: 330, type: !58)
!260 = !DILocation(line: 0, scope: !256)
!261 = !DILocation(line: 330, column: 52, scope: !256)
!262 = !DILocation(line: 330, column: 70, scope: !256, atomGroup: 1, atomRank: 1)
!263 = distinct !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEE12from_addressEPv", scope: !22, file: !23, line: 222, type: !53, scopeLine: 223, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !52, retainedNodes: !264, keyInstructions: true)
!264 = !{!265, !266}
!265 = !DILocalVariable(name: "__a", arg: 1, scope: !263, file: !23, line: 222, type: !28)
!266 = !DILocalVariable(name: "__self", scope: !263, file: !23, line: 224, type: !22)
!267 = !DILocation(line: 222, column: 60, scope: !263)
!268 = !DILocation(line: 224, column: 19, scope: !263)
!269 = !DILocation(line: 225, column: 21, scope: !263, atomGroup: 1, atomRank: 2)
!270 = !DILocation(line: 225, column: 9, scope: !263)
!271 = !DILocation(line: 225, column: 19, scope: !263, atomGroup: 1, atomRank: 1)
!272 = !{!273, !227, i64 0}
!273 = !{!"_ZTSNSt7__n486116coroutine_handleIN9Generator12promise_typeEEE", !227, i64 0}
!274 = !DILocation(line: 226, column: 2, scope: !263)
!275 = !DILocation(line: 226, column: 2, scope: !263, atomGroup: 2, atomRank: 2)
!276 = !DILocation(line: 226, column: 2, scope: !263, atomGroup: 2, atomRank: 1)
!277 = distinct !DISubprogram(name: "operator coroutine_handle", linkageName: "_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEEcvNS0_IvEEEv", scope: !22, file: !23, line: 230, type: !56, scopeLine: 231, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !55, retainedNodes: !278, keyInstructions: true)
!278 = !{!279}
!279 = !DILocalVariable(name: "this", arg: 1, scope: !277, type: !280, flags: DIFlagArtificial | DIFlagObjectPointer)
!280 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !51, size: 64)
!281 = !{!282, !282, i64 0}
!282 = !{!"p1 _ZTSNSt7__n486116coroutine_handleIN9Generator12promise_typeEEE", !227, i64 0}
!283 = !DILocation(line: 0, scope: !277)
!284 = !DILocation(line: 231, column: 49, scope: !277)
!285 = !DILocation(line: 231, column: 16, scope: !277, atomGroup: 1, atomRank: 2)
!286 = !DILocation(line: 231, column: 16, scope: !277)
!287 = !DILocation(line: 231, column: 16, scope: !277, atomGroup: 1, atomRank: 1)
!288 = !DILocation(line: 231, column: 9, scope: !277)
!289 = !DILocation(line: 231, column: 9, scope: !277, atomGroup: 1, atomRank: 2)
!290 = !DILocation(line: 231, column: 9, scope: !277, atomGroup: 1, atomRank: 1)
!291 = distinct !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486114suspend_always12await_resumeEv", scope: !128, file: !23, line: 332, type: !139, scopeLine: 332, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !138, retainedNodes: !292, keyInstructions: true)
!292 = !{!293}
!293 = !DILocalVariable(name: "this", arg: 1, scope: !291, type: !242, flags: DIFlagArtificial | DIFlagObjectPointer)
!294 = !DILocation(line: 0, scope: !291)
!295 = !DILocation(line: 332, column: 51, scope: !291, atomGroup: 1, atomRank: 1)
!296 = distinct !DISubprogram(name: "yield_value", linkageName: "_ZN9Generator12promise_type11yield_valueEl", scope: !17, file: !2, line: 12, type: !143, scopeLine: 12, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !142, retainedNodes: !297, keyInstructions: true)
!297 = !{!298, !299}
!298 = !DILocalVariable(name: "this", arg: 1, scope: !296, type: !16, flags: DIFlagArtificial | DIFlagObjectPointer)
!299 = !DILocalVariable(name: "value", arg: 2, scope: !296, file: !2, line: 12, type: !120)
!300 = !DILocation(line: 0, scope: !296)
!301 = !DILocation(line: 12, column: 42, scope: !296)
!302 = !DILocation(line: 13, column: 17, scope: !296, atomGroup: 1, atomRank: 2)
!303 = !DILocation(line: 13, column: 7, scope: !296)
!304 = !DILocation(line: 13, column: 15, scope: !296, atomGroup: 1, atomRank: 1)
!305 = !{!306, !203, i64 0}
!306 = !{!"_ZTSN9Generator12promise_typeE", !203, i64 0}
!307 = !DILocation(line: 14, column: 7, scope: !296, atomGroup: 2, atomRank: 1)
!308 = distinct !DISubprogram(linkageName: "_Z7squaresib.__await_suspend_wrapper__yield", scope: !2, file: !2, type: !248, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !13, retainedNodes: !309, keyInstructions: true)
!309 = !{!310, !311}
!310 = !DILocalVariable(arg: 1, scope: !308, type: !28, flags: DIFlagArtificial)
!311 = !DILocalVariable(arg: 2, scope: !308, type: !28, flags: DIFlagArtificial)
!312 = !DILocation(line: 0, scope: !308)
!313 = !DILocation(line: 31, column: 5, scope: !308)
!314 = !DILocation(line: 31, column: 5, scope: !308, atomGroup: 2, atomRank: 1)
!315 = distinct !DISubprogram(name: "return_void", linkageName: "_ZN9Generator12promise_type11return_voidEv", scope: !17, file: !2, line: 16, type: !146, scopeLine: 16, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !145, retainedNodes: !316, keyInstructions: true)
!316 = !{!317}
!317 = !DILocalVariable(name: "this", arg: 1, scope: !315, type: !16, flags: DIFlagArtificial | DIFlagObjectPointer)
!318 = !DILocation(line: 0, scope: !315)
!319 = !DILocation(line: 16, column: 25, scope: !315, atomGroup: 1, atomRank: 1)
!320 = distinct !DISubprogram(name: "unhandled_exception", linkageName: "_ZN9Generator12promise_type19unhandled_exceptionEv", scope: !17, file: !2, line: 17, type: !146, scopeLine: 17, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !148, retainedNodes: !321, keyInstructions: true)
!321 = !{!322}
!322 = !DILocalVariable(name: "this", arg: 1, scope: !320, type: !16, flags: DIFlagArtificial | DIFlagObjectPointer)
!323 = !DILocation(line: 0, scope: !320)
!324 = !DILocation(line: 17, column: 33, scope: !320, atomGroup: 1, atomRank: 1)
!325 = distinct !DISubprogram(name: "final_suspend", linkageName: "_ZN9Generator12promise_type13final_suspendEv", scope: !17, file: !2, line: 11, type: !126, scopeLine: 11, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !141, retainedNodes: !326, keyInstructions: true)
!326 = !{!327}
!327 = !DILocalVariable(name: "this", arg: 1, scope: !325, type: !16, flags: DIFlagArtificial | DIFlagObjectPointer)
!328 = !DILocation(line: 0, scope: !325)
!329 = !DILocation(line: 11, column: 52, scope: !325, atomGroup: 1, atomRank: 1)
!330 = distinct !DISubprogram(linkageName: "_Z7squaresib.__await_suspend_wrapper__final", scope: !2, file: !2, type: !248, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !13, retainedNodes: !331, keyInstructions: true)
!331 = !{!332, !333}
!332 = !DILocalVariable(arg: 1, scope: !330, type: !28, flags: DIFlagArtificial)
!333 = !DILocalVariable(arg: 2, scope: !330, type: !28, flags: DIFlagArtificial)
!334 = !DILocation(line: 0, scope: !330)
!335 = !DILocation(line: 28, column: 11, scope: !330)
!336 = !DILocation(line: 28, column: 11, scope: !330, atomGroup: 3, atomRank: 1)
!337 = !DISubprogram(name: "operator delete", linkageName: "_ZdlPvm", scope: !2, file: !2, type: !338, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!338 = !DISubroutineType(types: !339)
!339 = !{null, !28, !221}
!340 = distinct !DISubprogram(name: "areas", linkageName: "_Z5areasib", scope: !2, file: !2, line: 35, type: !162, scopeLine: 35, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, retainedNodes: !341)
!341 = !{!342, !343, !344, !345, !348}
!342 = !DILocalVariable(name: "tiles", arg: 1, scope: !340, file: !2, line: 35, type: !164)
!343 = !DILocalVariable(name: "sunken", arg: 2, scope: !340, file: !2, line: 35, type: !83)
!344 = !DILocalVariable(name: "__promise", scope: !340, type: !169, flags: DIFlagArtificial)
!345 = !DILocalVariable(name: "side", scope: !346, file: !2, line: 36, type: !164)
!346 = distinct !DILexicalBlock(scope: !347, file: !2, line: 36, column: 3)
!347 = distinct !DILexicalBlock(scope: !340, file: !2, line: 35, column: 41)
!348 = !DILocalVariable(name: "area", scope: !349, file: !2, line: 37, type: !120)
!349 = distinct !DILexicalBlock(scope: !350, file: !2, line: 36, column: 45)
!350 = distinct !DILexicalBlock(scope: !346, file: !2, line: 36, column: 3)
!351 = !DILocation(line: 35, column: 21, scope: !340)
!352 = !DILocation(line: 35, column: 33, scope: !340)
!353 = !DILocation(line: 35, column: 41, scope: !340)
!354 = !DILocation(line: 35, column: 11, scope: !340)
!355 = !DILocation(line: 38, column: 5, scope: !340)
!356 = !DILocation(line: 0, scope: !340)
!357 = !DILocation(line: 40, column: 1, scope: !340)
!358 = !DILocation(line: 36, column: 8, scope: !346)
!359 = !DILocation(line: 36, column: 12, scope: !346)
!360 = !DILocation(line: 36, column: 22, scope: !350)
!361 = !DILocation(line: 36, column: 30, scope: !350)
!362 = !DILocation(line: 36, column: 27, scope: !350)
!363 = !DILocation(line: 36, column: 3, scope: !346)
!364 = !DILocation(line: 37, column: 5, scope: !349)
!365 = !DILocation(line: 37, column: 10, scope: !349)
!366 = !DILocation(line: 37, column: 17, scope: !349)
!367 = !DILocation(line: 37, column: 24, scope: !349)
!368 = !DILocation(line: 37, column: 22, scope: !349)
!369 = !DILocation(line: 38, column: 5, scope: !349)
!370 = !DILocation(line: 38, column: 14, scope: !349)
!371 = !DILocation(line: 38, column: 24, scope: !349)
!372 = !DILocation(line: 38, column: 23, scope: !349)
!373 = !DILocation(line: 38, column: 31, scope: !349)
!374 = !DILocation(line: 40, column: 1, scope: !349)
!375 = !DILocation(line: 39, column: 3, scope: !350)
!376 = !DILocation(line: 36, column: 3, scope: !350)
!377 = !DILocation(line: 0, scope: !350)
!378 = !DILocation(line: 39, column: 3, scope: !349)
!379 = !DILocation(line: 36, column: 41, scope: !350)
!380 = distinct !{!380, !363, !381, !217}
!381 = !DILocation(line: 39, column: 3, scope: !346)
!382 = distinct !DISubprogram(linkageName: "_Z5areasib.__await_suspend_wrapper__init", scope: !2, file: !2, type: !248, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !13, retainedNodes: !383, keyInstructions: true)
!383 = !{!384, !385}
!384 = !DILocalVariable(arg: 1, scope: !382, type: !28, flags: DIFlagArtificial)
!385 = !DILocalVariable(arg: 2, scope: !382, type: !28, flags: DIFlagArtificial)
!386 = !DILocation(line: 0, scope: !382)
!387 = !DILocation(line: 35, column: 11, scope: !382)
!388 = !DILocation(line: 35, column: 11, scope: !382, atomGroup: 1, atomRank: 1)
!389 = distinct !DISubprogram(linkageName: "_Z5areasib.__await_suspend_wrapper__yield", scope: !2, file: !2, type: !248, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !13, retainedNodes: !390, keyInstructions: true)
!390 = !{!391, !392}
!391 = !DILocalVariable(arg: 1, scope: !389, type: !28, flags: DIFlagArtificial)
!392 = !DILocalVariable(arg: 2, scope: !389, type: !28, flags: DIFlagArtificial)
!393 = !DILocation(line: 0, scope: !389)
!394 = !DILocation(line: 38, column: 5, scope: !389)
!395 = !DILocation(line: 38, column: 5, scope: !389, atomGroup: 2, atomRank: 1)
!396 = distinct !DISubprogram(linkageName: "_Z5areasib.__await_suspend_wrapper__final", scope: !2, file: !2, type: !248, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !13, retainedNodes: !397, keyInstructions: true)
!397 = !{!398, !399}
!398 = !DILocalVariable(arg: 1, scope: !396, type: !28, flags: DIFlagArtificial)
!399 = !DILocalVariable(arg: 2, scope: !396, type: !28, flags: DIFlagArtificial)
!400 = !DILocation(line: 0, scope: !396)
!401 = !DILocation(line: 35, column: 11, scope: !396)
!402 = !DILocation(line: 35, column: 11, scope: !396, atomGroup: 3, atomRank: 1)
!403 = distinct !DISubprogram(name: "fibonacci", linkageName: "_Z9fibonaccil", scope: !2, file: !2, line: 42, type: !404, scopeLine: 42, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, retainedNodes: !406)
!404 = !DISubroutineType(types: !405)
!405 = !{!18, !120}
!406 = !{!407, !408, !409, !411, !412}
!407 = !DILocalVariable(name: "limit", arg: 1, scope: !403, file: !2, line: 42, type: !120)
!408 = !DILocalVariable(name: "__promise", scope: !403, type: !169, flags: DIFlagArtificial)
!409 = !DILocalVariable(name: "previous", scope: !410, file: !2, line: 43, type: !120)
!410 = distinct !DILexicalBlock(scope: !403, file: !2, line: 42, column: 33)
!411 = !DILocalVariable(name: "next", scope: !410, file: !2, line: 43, type: !120)
!412 = !DILocalVariable(name: "sum", scope: !413, file: !2, line: 46, type: !120)
!413 = distinct !DILexicalBlock(scope: !410, file: !2, line: 44, column: 24)
!414 = !DILocation(line: 42, column: 26, scope: !403)
!415 = !DILocation(line: 42, column: 33, scope: !403)
!416 = !DILocation(line: 42, column: 11, scope: !403)
!417 = !DILocation(line: 45, column: 5, scope: !403)
!418 = !DILocation(line: 0, scope: !403)
!419 = !DILocation(line: 50, column: 1, scope: !403)
!420 = !DILocation(line: 43, column: 3, scope: !410)
!421 = !DILocation(line: 43, column: 8, scope: !410)
!422 = !DILocation(line: 43, column: 22, scope: !410)
!423 = !DILocation(line: 44, column: 3, scope: !410)
!424 = !DILocation(line: 44, column: 10, scope: !410)
!425 = !DILocation(line: 44, column: 17, scope: !410)
!426 = !DILocation(line: 44, column: 15, scope: !410)
!427 = !DILocation(line: 45, column: 5, scope: !413)
!428 = !DILocation(line: 45, column: 14, scope: !413)
!429 = !DILocation(line: 50, column: 1, scope: !413)
!430 = !DILocation(line: 46, column: 5, scope: !413)
!431 = !DILocation(line: 46, column: 10, scope: !413)
!432 = !DILocation(line: 46, column: 16, scope: !413)
!433 = !DILocation(line: 46, column: 27, scope: !413)
!434 = !DILocation(line: 46, column: 25, scope: !413)
!435 = !DILocation(line: 47, column: 16, scope: !413)
!436 = !DILocation(line: 47, column: 14, scope: !413)
!437 = !DILocation(line: 48, column: 12, scope: !413)
!438 = !DILocation(line: 48, column: 10, scope: !413)
!439 = !DILocation(line: 49, column: 3, scope: !410)
!440 = distinct !{!440, !423, !439, !217}
!441 = distinct !DISubprogram(linkageName: "_Z9fibonaccil.__await_suspend_wrapper__init", scope: !2, file: !2, type: !248, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !13, retainedNodes: !442, keyInstructions: true)
!442 = !{!443, !444}
!443 = !DILocalVariable(arg: 1, scope: !441, type: !28, flags: DIFlagArtificial)
!444 = !DILocalVariable(arg: 2, scope: !441, type: !28, flags: DIFlagArtificial)
!445 = !DILocation(line: 0, scope: !441)
!446 = !DILocation(line: 42, column: 11, scope: !441)
!447 = !DILocation(line: 42, column: 11, scope: !441, atomGroup: 1, atomRank: 1)
!448 = distinct !DISubprogram(linkageName: "_Z9fibonaccil.__await_suspend_wrapper__yield", scope: !2, file: !2, type: !248, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !13, retainedNodes: !449, keyInstructions: true)
!449 = !{!450, !451}
!450 = !DILocalVariable(arg: 1, scope: !448, type: !28, flags: DIFlagArtificial)
!451 = !DILocalVariable(arg: 2, scope: !448, type: !28, flags: DIFlagArtificial)
!452 = !DILocation(line: 0, scope: !448)
!453 = !DILocation(line: 45, column: 5, scope: !448)
!454 = !DILocation(line: 45, column: 5, scope: !448, atomGroup: 2, atomRank: 1)
!455 = distinct !DISubprogram(linkageName: "_Z9fibonaccil.__await_suspend_wrapper__final", scope: !2, file: !2, type: !248, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !13, retainedNodes: !456, keyInstructions: true)
!456 = !{!457, !458}
!457 = !DILocalVariable(arg: 1, scope: !455, type: !28, flags: DIFlagArtificial)
!458 = !DILocalVariable(arg: 2, scope: !455, type: !28, flags: DIFlagArtificial)
!459 = !DILocation(line: 0, scope: !455)
!460 = !DILocation(line: 42, column: 11, scope: !455)
!461 = !DILocation(line: 42, column: 11, scope: !455, atomGroup: 3, atomRank: 1)
!462 = distinct !DISubprogram(name: "main", scope: !2, file: !2, line: 58, type: !463, scopeLine: 58, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, keyInstructions: true)
!463 = !DISubroutineType(types: !464)
!464 = !{!164}
!465 = !DILocation(line: 59, column: 9, scope: !462)
!466 = !DILocation(line: 59, column: 3, scope: !462)
!467 = !DILocation(line: 60, column: 9, scope: !462)
!468 = !DILocation(line: 60, column: 3, scope: !462)
!469 = !DILocation(line: 61, column: 9, scope: !462)
!470 = !DILocation(line: 61, column: 3, scope: !462)
!471 = !DILocation(line: 62, column: 1, scope: !462, atomGroup: 1, atomRank: 1)
!472 = !DILocation(line: 62, column: 1, scope: !462)
!473 = distinct !DISubprogram(name: "print", linkageName: "_ZL5printRK9Generator", scope: !2, file: !2, line: 52, type: !474, scopeLine: 52, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !13, retainedNodes: !476, keyInstructions: true)
!474 = !DISubroutineType(types: !475)
!475 = !{null, !113}
!476 = !{!477}
!477 = !DILocalVariable(name: "numbers", arg: 1, scope: !473, file: !2, line: 52, type: !113)
!478 = !{!479, !479, i64 0}
!479 = !{!"p1 _ZTS9Generator", !227, i64 0}
!480 = !DILocation(line: 52, column: 36, scope: !473)
!481 = !DILocation(line: 53, column: 8, scope: !482)
!482 = distinct !DILexicalBlock(scope: !473, file: !2, line: 53, column: 3)
!483 = !{i64 8}
!484 = !DILocation(line: 53, column: 16, scope: !482)
!485 = !DILocation(line: 53, column: 23, scope: !482)
!486 = !DILocation(line: 53, column: 34, scope: !487)
!487 = distinct !DILexicalBlock(scope: !482, file: !2, line: 53, column: 3)
!488 = !DILocation(line: 53, column: 42, scope: !487)
!489 = !DILocation(line: 53, column: 49, scope: !487)
!490 = !DILocation(line: 53, column: 33, scope: !487, atomGroup: 1, atomRank: 1)
!491 = !DILocation(line: 53, column: 3, scope: !482, atomGroup: 2, atomRank: 1)
!492 = !DILocation(line: 54, column: 20, scope: !487)
!493 = !DILocation(line: 54, column: 28, scope: !487)
!494 = !DILocation(line: 54, column: 35, scope: !487)
!495 = !DILocation(line: 54, column: 45, scope: !487)
!496 = !DILocation(line: 54, column: 5, scope: !487)
!497 = !DILocation(line: 54, column: 5, scope: !487, atomGroup: 3, atomRank: 1)
!498 = !DILocation(line: 53, column: 57, scope: !487)
!499 = !DILocation(line: 53, column: 65, scope: !487)
!500 = !DILocation(line: 53, column: 72, scope: !487)
!501 = !DILocation(line: 53, column: 3, scope: !487)
!502 = distinct !{!502, !503, !504, !217}
!503 = !DILocation(line: 53, column: 3, scope: !482)
!504 = !DILocation(line: 54, column: 52, scope: !482)
!505 = !DILocation(line: 55, column: 3, scope: !473)
!506 = !DILocation(line: 56, column: 1, scope: !473, atomGroup: 4, atomRank: 1)
!507 = distinct !DISubprogram(name: "~Generator", linkageName: "_ZN9GeneratorD2Ev", scope: !18, file: !2, line: 23, type: !116, scopeLine: 23, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !115, retainedNodes: !508, keyInstructions: true)
!508 = !{!509}
!509 = !DILocalVariable(name: "this", arg: 1, scope: !507, type: !510, flags: DIFlagArtificial | DIFlagObjectPointer)
!510 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!511 = !DILocation(line: 0, scope: !507)
!512 = !DILocation(line: 23, column: 18, scope: !513)
!513 = distinct !DILexicalBlock(scope: !507, file: !2, line: 23, column: 16)
!514 = !DILocation(line: 23, column: 25, scope: !513)
!515 = !DILocation(line: 23, column: 36, scope: !507, atomGroup: 1, atomRank: 1)
!516 = distinct !DISubprogram(name: "from_promise", linkageName: "_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEE12from_promiseERS2_", scope: !22, file: !23, line: 204, type: !40, scopeLine: 205, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !39, retainedNodes: !517, keyInstructions: true)
!517 = !{!518, !519}
!518 = !DILocalVariable(name: "__p", arg: 1, scope: !516, file: !23, line: 204, type: !42)
!519 = !DILocalVariable(name: "__self", scope: !516, file: !23, line: 206, type: !22)
!520 = !DILocation(line: 204, column: 30, scope: !516)
!521 = !DILocation(line: 206, column: 19, scope: !516)
!522 = !DILocation(line: 208, column: 38, scope: !516)
!523 = !DILocation(line: 208, column: 6, scope: !516, atomGroup: 1, atomRank: 2)
!524 = !DILocation(line: 207, column: 9, scope: !516)
!525 = !DILocation(line: 208, column: 4, scope: !516, atomGroup: 1, atomRank: 1)
!526 = !DILocation(line: 209, column: 2, scope: !516)
!527 = !DILocation(line: 209, column: 2, scope: !516, atomGroup: 2, atomRank: 2)
!528 = !DILocation(line: 209, column: 2, scope: !516, atomGroup: 2, atomRank: 1)
!529 = distinct !DISubprogram(name: "Generator", linkageName: "_ZN9GeneratorC2ENSt7__n486116coroutine_handleINS_12promise_typeEEE", scope: !18, file: !2, line: 21, type: !107, scopeLine: 21, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !106, retainedNodes: !530, keyInstructions: true)
!530 = !{!531, !532}
!531 = !DILocalVariable(name: "this", arg: 1, scope: !529, type: !510, flags: DIFlagArtificial | DIFlagObjectPointer)
!532 = !DILocalVariable(name: "handle", arg: 2, scope: !529, file: !2, line: 21, type: !21)
!533 = !DILocation(line: 0, scope: !529)
!534 = !DILocation(line: 21, column: 29, scope: !529)
!535 = !DILocation(line: 21, column: 39, scope: !529)
!536 = !DILocation(line: 21, column: 39, scope: !529, atomGroup: 1, atomRank: 1)
!537 = !{i64 0, i64 8, !252}
!538 = !DILocation(line: 21, column: 55, scope: !529, atomGroup: 2, atomRank: 1)
!539 = distinct !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEEC2Ev", scope: !22, file: !23, line: 199, type: !30, scopeLine: 199, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !29, retainedNodes: !540, keyInstructions: true)
!540 = !{!541}
!541 = !DILocalVariable(name: "this", arg: 1, scope: !539, type: !542, flags: DIFlagArtificial | DIFlagObjectPointer)
!542 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !22, size: 64)
!543 = !DILocation(line: 0, scope: !539)
!544 = !DILocation(line: 257, column: 13, scope: !539)
!545 = !DILocation(line: 257, column: 13, scope: !539, atomGroup: 1, atomRank: 1)
!546 = !DILocation(line: 199, column: 47, scope: !539, atomGroup: 2, atomRank: 1)
!547 = distinct !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIvE12from_addressEPv", scope: !58, file: !23, line: 116, type: !78, scopeLine: 117, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !77, retainedNodes: !548, keyInstructions: true)
!548 = !{!549, !550}
!549 = !DILocalVariable(name: "__a", arg: 1, scope: !547, file: !23, line: 116, type: !28)
!550 = !DILocalVariable(name: "__self", scope: !547, file: !23, line: 118, type: !58)
!551 = !DILocation(line: 116, column: 60, scope: !547)
!552 = !DILocation(line: 118, column: 19, scope: !547)
!553 = !DILocation(line: 119, column: 21, scope: !547, atomGroup: 1, atomRank: 2)
!554 = !DILocation(line: 119, column: 9, scope: !547)
!555 = !DILocation(line: 119, column: 19, scope: !547, atomGroup: 1, atomRank: 1)
!556 = !{!557, !227, i64 0}
!557 = !{!"_ZTSNSt7__n486116coroutine_handleIvEE", !227, i64 0}
!558 = !DILocation(line: 120, column: 2, scope: !547)
!559 = !DILocation(line: 120, column: 2, scope: !547, atomGroup: 2, atomRank: 2)
!560 = !DILocation(line: 120, column: 2, scope: !547, atomGroup: 2, atomRank: 1)
!561 = distinct !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE7addressEv", scope: !22, file: !23, line: 220, type: !48, scopeLine: 220, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !47, retainedNodes: !562, keyInstructions: true)
!562 = !{!563}
!563 = !DILocalVariable(name: "this", arg: 1, scope: !561, type: !280, flags: DIFlagArtificial | DIFlagObjectPointer)
!564 = !DILocation(line: 0, scope: !561)
!565 = !DILocation(line: 220, column: 57, scope: !561)
!566 = !DILocation(line: 220, column: 57, scope: !561, atomGroup: 1, atomRank: 2)
!567 = !DILocation(line: 220, column: 50, scope: !561, atomGroup: 1, atomRank: 1)
!568 = distinct !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIvEC2Ev", scope: !58, file: !23, line: 100, type: !62, scopeLine: 100, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !61, retainedNodes: !569, keyInstructions: true)
!569 = !{!570}
!570 = !DILocalVariable(name: "this", arg: 1, scope: !568, type: !571, flags: DIFlagArtificial | DIFlagObjectPointer)
!571 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !58, size: 64)
!572 = !{!573, !573, i64 0}
!573 = !{!"p1 _ZTSNSt7__n486116coroutine_handleIvEE", !227, i64 0}
!574 = !DILocation(line: 0, scope: !568)
!575 = !DILocation(line: 100, column: 47, scope: !568)
!576 = !DILocation(line: 100, column: 47, scope: !568, atomGroup: 1, atomRank: 1)
!577 = !DILocation(line: 100, column: 61, scope: !568, atomGroup: 2, atomRank: 1)
!578 = distinct !DISubprogram(name: "resume", linkageName: "_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE6resumeEv", scope: !22, file: !23, line: 244, type: !97, scopeLine: 244, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !99, retainedNodes: !579, keyInstructions: true)
!579 = !{!580}
!580 = !DILocalVariable(name: "this", arg: 1, scope: !578, type: !280, flags: DIFlagArtificial | DIFlagObjectPointer)
!581 = !DILocation(line: 0, scope: !578)
!582 = !DILocation(line: 244, column: 51, scope: !578)
!583 = !DILocation(line: 244, column: 29, scope: !578)
!584 = !DILocation(line: 244, column: 63, scope: !578, atomGroup: 1, atomRank: 1)
!585 = distinct !DISubprogram(name: "done", linkageName: "_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE4doneEv", scope: !22, file: !23, line: 239, type: !93, scopeLine: 239, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !95, retainedNodes: !586, keyInstructions: true)
!586 = !{!587}
!587 = !DILocalVariable(name: "this", arg: 1, scope: !585, type: !280, flags: DIFlagArtificial | DIFlagObjectPointer)
!588 = !DILocation(line: 0, scope: !585)
!589 = !DILocation(line: 239, column: 63, scope: !585)
!590 = !DILocation(line: 239, column: 43, scope: !585, atomGroup: 1, atomRank: 2)
!591 = !DILocation(line: 239, column: 36, scope: !585, atomGroup: 1, atomRank: 1)
!592 = !DISubprogram(name: "printf", scope: !2, file: !2, line: 4, type: !593, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!593 = !DISubroutineType(types: !594)
!594 = !{!164, !595, null}
!595 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !4, size: 64)
!596 = distinct !DISubprogram(name: "promise", linkageName: "_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE7promiseEv", scope: !22, file: !23, line: 249, type: !102, scopeLine: 250, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !101, retainedNodes: !597, keyInstructions: true)
!597 = !{!598, !599}
!598 = !DILocalVariable(name: "this", arg: 1, scope: !596, type: !280, flags: DIFlagArtificial | DIFlagObjectPointer)
!599 = !DILocalVariable(name: "__t", scope: !596, file: !23, line: 251, type: !28)
!600 = !DILocation(line: 0, scope: !596)
!601 = !DILocation(line: 251, column: 2, scope: !596)
!602 = !DILocation(line: 251, column: 8, scope: !596)
!603 = !DILocation(line: 252, column: 30, scope: !596)
!604 = !DILocation(line: 252, column: 6, scope: !596, atomGroup: 1, atomRank: 2)
!605 = !DILocation(line: 251, column: 8, scope: !596, atomGroup: 1, atomRank: 1)
!606 = !DILocation(line: 253, column: 33, scope: !596, atomGroup: 3, atomRank: 2)
!607 = !DILocation(line: 254, column: 7, scope: !596)
!608 = !DILocation(line: 253, column: 2, scope: !596, atomGroup: 3, atomRank: 1)
!609 = distinct !DISubprogram(name: "destroy", linkageName: "_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE7destroyEv", scope: !22, file: !23, line: 246, type: !97, scopeLine: 246, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !100, retainedNodes: !610, keyInstructions: true)
!610 = !{!611}
!611 = !DILocalVariable(name: "this", arg: 1, scope: !609, type: !280, flags: DIFlagArtificial | DIFlagObjectPointer)
!612 = !DILocation(line: 0, scope: !609)
!613 = !DILocation(line: 246, column: 53, scope: !609)
!614 = !DILocation(line: 246, column: 30, scope: !609)
!615 = !DILocation(line: 246, column: 65, scope: !609, atomGroup: 1, atomRank: 1)
