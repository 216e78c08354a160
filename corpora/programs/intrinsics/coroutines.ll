; ModuleID = 'coroutines.cpp'
source_filename = "coroutines.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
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
define dso_local void @_Z7squaresib(ptr noalias sret(%struct.Generator) align 8 %0, i32 noundef %1, i1 noundef zeroext %2) #0 personality ptr @__gxx_personality_v0 !dbg !157 {
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca i8, align 1
  %7 = alloca i32, align 4
  %8 = alloca i8, align 1
  %9 = alloca %"struct.Generator::promise_type", align 8
  %10 = alloca ptr, align 8
  %11 = alloca i32, align 4
  %12 = alloca %"struct.std::__n4861::suspend_always", align 1
  %13 = alloca %"struct.std::__n4861::suspend_always", align 1
  %14 = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %15 = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %16 = alloca i32, align 4
  %17 = alloca i64, align 8
  %18 = alloca %"struct.std::__n4861::suspend_always", align 1
  %19 = alloca %"struct.std::__n4861::suspend_always", align 1
  %20 = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %21 = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %22 = alloca %"struct.std::__n4861::suspend_always", align 1
  %23 = alloca %"struct.std::__n4861::suspend_always", align 1
  %24 = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %25 = alloca %"struct.std::__n4861::coroutine_handle", align 8
  store ptr %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4, !tbaa !177
  call void @llvm.dbg.declare(metadata ptr %5, metadata !162, metadata !DIExpression()), !dbg !181
  %26 = zext i1 %2 to i8
  store i8 %26, ptr %6, align 1, !tbaa !182
  call void @llvm.dbg.declare(metadata ptr %6, metadata !163, metadata !DIExpression()), !dbg !184
  %27 = bitcast ptr %9 to ptr
  %28 = call token @llvm.coro.id(i32 16, ptr %27, ptr null, ptr null), !dbg !185
  %29 = call i1 @llvm.coro.alloc(token %28), !dbg !185
  br i1 %29, label %30, label %33, !dbg !185

30:                                               ; preds = %3
  %31 = call i64 @llvm.coro.size.i64(), !dbg !186
  %32 = call noalias noundef nonnull ptr @_Znwm(i64 noundef %31) #18, !dbg !186
  br label %33, !dbg !185

33:                                               ; preds = %30, %3
  %34 = phi ptr [ null, %3 ], [ %32, %30 ], !dbg !185
  %35 = call ptr @llvm.coro.begin(token %28, ptr %34), !dbg !185
  call void @llvm.lifetime.start.p0(i64 4, ptr %7) #3, !dbg !187
  call void @llvm.dbg.declare(metadata ptr %7, metadata !162, metadata !DIExpression()), !dbg !188
  %36 = load i32, ptr %5, align 4, !dbg !187, !tbaa !177
  store i32 %36, ptr %7, align 4, !dbg !187, !tbaa !177
  call void @llvm.lifetime.start.p0(i64 1, ptr %8) #3, !dbg !187
  call void @llvm.dbg.declare(metadata ptr %8, metadata !163, metadata !DIExpression()), !dbg !188
  %37 = load i8, ptr %6, align 1, !dbg !187, !tbaa !182, !range !189, !noundef !167
  %38 = trunc i8 %37 to i1, !dbg !187
  %39 = zext i1 %38 to i8, !dbg !187
  store i8 %39, ptr %8, align 1, !dbg !187, !tbaa !182
  call void @llvm.lifetime.start.p0(i64 8, ptr %9) #3, !dbg !186
  call void @llvm.dbg.declare(metadata ptr %9, metadata !164, metadata !DIExpression()), !dbg !188
  invoke void @_ZN9Generator12promise_type17get_return_objectEv(ptr sret(%struct.Generator) align 8 %0, ptr noundef nonnull align 8 dereferenceable(8) %9)
          to label %40 unwind label %52, !dbg !186

40:                                               ; preds = %33
  call void @llvm.lifetime.start.p0(i64 1, ptr %12) #3, !dbg !186
  call void @_ZN9Generator12promise_type15initial_suspendEv(ptr noundef nonnull align 8 dereferenceable(8) %9) #3, !dbg !186
  %41 = call noundef zeroext i1 @_ZNKSt7__n486114suspend_always11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %12) #3, !dbg !186
  br i1 %41, label %56, label %42, !dbg !186

42:                                               ; preds = %40
  %43 = call token @llvm.coro.save(ptr null), !dbg !186
  call void @llvm.lifetime.start.p0(i64 8, ptr %15) #3, !dbg !186
  %44 = call ptr @_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEE12from_addressEPv(ptr noundef %35) #3, !dbg !186
  %45 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle", ptr %15, i32 0, i32 0, !dbg !186
  store ptr %44, ptr %45, align 8, !dbg !186
  %46 = call ptr @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %15) #3, !dbg !186
  %47 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle.0", ptr %14, i32 0, i32 0, !dbg !186
  store ptr %46, ptr %47, align 8, !dbg !186
  %48 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle.0", ptr %14, i32 0, i32 0, !dbg !186
  %49 = load ptr, ptr %48, align 8, !dbg !186
  call void @_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %12, ptr %49) #3, !dbg !186
  call void @llvm.lifetime.end.p0(i64 8, ptr %15) #3, !dbg !186
  %50 = call i8 @llvm.coro.suspend(token %43, i1 false), !dbg !186
  switch i8 %50, label %151 [
    i8 0, label %56
    i8 1, label %51
  ], !dbg !186

51:                                               ; preds = %42
  br label %57, !dbg !186

52:                                               ; preds = %33
  %53 = landingpad { ptr, i32 }
          cleanup, !dbg !190
  %54 = extractvalue { ptr, i32 } %53, 0, !dbg !190
  store ptr %54, ptr %10, align 8, !dbg !190
  %55 = extractvalue { ptr, i32 } %53, 1, !dbg !190
  store i32 %55, ptr %11, align 4, !dbg !190
  br label %156, !dbg !190

56:                                               ; preds = %42, %40
  call void @_ZNKSt7__n486114suspend_always12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %12) #3, !dbg !186
  br label %57, !dbg !186

57:                                               ; preds = %56, %51
  %58 = phi i32 [ 0, %56 ], [ 2, %51 ]
  call void @llvm.lifetime.end.p0(i64 1, ptr %12) #3, !dbg !186
  switch i32 %58, label %144 [
    i32 0, label %59
  ]

59:                                               ; preds = %57
  call void @llvm.lifetime.start.p0(i64 4, ptr %16) #3, !dbg !191
  call void @llvm.dbg.declare(metadata ptr %16, metadata !171, metadata !DIExpression()), !dbg !192
  store i32 1, ptr %16, align 4, !dbg !192, !tbaa !177
  br label %60, !dbg !191

60:                                               ; preds = %102, %59
  %61 = load i32, ptr %16, align 4, !dbg !193, !tbaa !177
  %62 = load i32, ptr %7, align 4, !dbg !194, !tbaa !177
  %63 = icmp sle i32 %61, %62, !dbg !195
  br i1 %63, label %65, label %64, !dbg !196

64:                                               ; preds = %60
  br label %105, !dbg !196

65:                                               ; preds = %60
  call void @llvm.lifetime.start.p0(i64 8, ptr %17) #3, !dbg !197
  call void @llvm.dbg.declare(metadata ptr %17, metadata !174, metadata !DIExpression()), !dbg !198
  %66 = load i32, ptr %16, align 4, !dbg !199, !tbaa !177
  %67 = load i32, ptr %16, align 4, !dbg !200, !tbaa !177
  %68 = mul nsw i32 %66, %67, !dbg !201
  %69 = sext i32 %68 to i64, !dbg !199
  store i64 %69, ptr %17, align 8, !dbg !198, !tbaa !202
  call void @llvm.lifetime.start.p0(i64 1, ptr %18) #3, !dbg !204
  %70 = load i8, ptr %8, align 1, !dbg !205, !tbaa !182, !range !189, !noundef !167
  %71 = trunc i8 %70 to i1, !dbg !205
  br i1 %71, label %72, label %75, !dbg !205

72:                                               ; preds = %65
  %73 = load i64, ptr %17, align 8, !dbg !206, !tbaa !202
  %74 = sub nsw i64 0, %73, !dbg !207
  br label %77, !dbg !205

75:                                               ; preds = %65
  %76 = load i64, ptr %17, align 8, !dbg !208, !tbaa !202
  br label %77, !dbg !205

77:                                               ; preds = %75, %72
  %78 = phi i64 [ %74, %72 ], [ %76, %75 ], !dbg !205
  invoke void @_ZN9Generator12promise_type11yield_valueEl(ptr noundef nonnull align 8 dereferenceable(8) %9, i64 noundef %78)
          to label %79 unwind label %91, !dbg !204

79:                                               ; preds = %77
  %80 = call noundef zeroext i1 @_ZNKSt7__n486114suspend_always11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %18) #3, !dbg !204
  br i1 %80, label %95, label %81, !dbg !204

81:                                               ; preds = %79
  %82 = call token @llvm.coro.save(ptr null), !dbg !204
  call void @llvm.lifetime.start.p0(i64 8, ptr %21) #3, !dbg !204
  %83 = call ptr @_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEE12from_addressEPv(ptr noundef %35) #3, !dbg !204
  %84 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle", ptr %21, i32 0, i32 0, !dbg !204
  store ptr %83, ptr %84, align 8, !dbg !204
  %85 = call ptr @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %21) #3, !dbg !204
  %86 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle.0", ptr %20, i32 0, i32 0, !dbg !204
  store ptr %85, ptr %86, align 8, !dbg !204
  %87 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle.0", ptr %20, i32 0, i32 0, !dbg !204
  %88 = load ptr, ptr %87, align 8, !dbg !204
  call void @_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %18, ptr %88) #3, !dbg !204
  call void @llvm.lifetime.end.p0(i64 8, ptr %21) #3, !dbg !204
  %89 = call i8 @llvm.coro.suspend(token %82, i1 false), !dbg !204
  switch i8 %89, label %151 [
    i8 0, label %95
    i8 1, label %90
  ], !dbg !204

90:                                               ; preds = %81
  br label %96, !dbg !204

91:                                               ; preds = %77
  %92 = landingpad { ptr, i32 }
          catch ptr null, !dbg !209
  %93 = extractvalue { ptr, i32 } %92, 0, !dbg !209
  store ptr %93, ptr %10, align 8, !dbg !209
  %94 = extractvalue { ptr, i32 } %92, 1, !dbg !209
  store i32 %94, ptr %11, align 4, !dbg !209
  call void @llvm.lifetime.end.p0(i64 1, ptr %18) #3, !dbg !204
  call void @llvm.lifetime.end.p0(i64 8, ptr %17) #3, !dbg !210
  call void @llvm.lifetime.end.p0(i64 4, ptr %16) #3, !dbg !211
  br label %113, !dbg !211

95:                                               ; preds = %81, %79
  call void @_ZNKSt7__n486114suspend_always12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %18) #3, !dbg !204
  br label %96, !dbg !204

96:                                               ; preds = %95, %90
  %97 = phi i32 [ 0, %95 ], [ 2, %90 ]
  call void @llvm.lifetime.end.p0(i64 1, ptr %18) #3, !dbg !204
  switch i32 %97, label %99 [
    i32 0, label %98
  ]

98:                                               ; preds = %96
  br label %99, !dbg !210

99:                                               ; preds = %98, %96
  %100 = phi i32 [ %97, %96 ], [ 0, %98 ], !dbg !212
  call void @llvm.lifetime.end.p0(i64 8, ptr %17) #3, !dbg !210
  switch i32 %100, label %105 [
    i32 0, label %101
  ]

101:                                              ; preds = %99
  br label %102, !dbg !213

102:                                              ; preds = %101
  %103 = load i32, ptr %16, align 4, !dbg !214, !tbaa !177
  %104 = add nsw i32 %103, 1, !dbg !214
  store i32 %104, ptr %16, align 4, !dbg !214, !tbaa !177
  br label %60, !dbg !211, !llvm.loop !215

105:                                              ; preds = %99, %64
  %106 = phi i32 [ %100, %99 ], [ 4, %64 ]
  call void @llvm.lifetime.end.p0(i64 4, ptr %16) #3, !dbg !211
  switch i32 %106, label %144 [
    i32 4, label %107
  ]

107:                                              ; preds = %105
  invoke void @_ZN9Generator12promise_type11return_voidEv(ptr noundef nonnull align 8 dereferenceable(8) %9)
          to label %108 unwind label %109, !dbg !186

108:                                              ; preds = %107
  br label %119, !dbg !186

109:                                              ; preds = %107
  %110 = landingpad { ptr, i32 }
          catch ptr null, !dbg !190
  %111 = extractvalue { ptr, i32 } %110, 0, !dbg !190
  store ptr %111, ptr %10, align 8, !dbg !190
  %112 = extractvalue { ptr, i32 } %110, 1, !dbg !190
  store i32 %112, ptr %11, align 4, !dbg !190
  br label %113, !dbg !190

113:                                              ; preds = %109, %91
  %114 = load ptr, ptr %10, align 8, !dbg !186
  %115 = call ptr @__cxa_begin_catch(ptr %114) #3, !dbg !186
  invoke void @_ZN9Generator12promise_type19unhandled_exceptionEv(ptr noundef nonnull align 8 dereferenceable(8) %9)
          to label %116 unwind label %131, !dbg !186

116:                                              ; preds = %113
  invoke void @__cxa_end_catch()
          to label %117 unwind label %135, !dbg !186

117:                                              ; preds = %116
  br label %118, !dbg !186

118:                                              ; preds = %117
  br label %119, !dbg !186

119:                                              ; preds = %118, %108
  call void @llvm.lifetime.start.p0(i64 1, ptr %22) #3, !dbg !186
  call void @_ZN9Generator12promise_type13final_suspendEv(ptr noundef nonnull align 8 dereferenceable(8) %9) #3, !dbg !186
  %120 = call noundef zeroext i1 @_ZNKSt7__n486114suspend_always11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %22) #3, !dbg !186
  br i1 %120, label %140, label %121, !dbg !186

121:                                              ; preds = %119
  %122 = call token @llvm.coro.save(ptr null), !dbg !186
  call void @llvm.lifetime.start.p0(i64 8, ptr %25) #3, !dbg !186
  %123 = call ptr @_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEE12from_addressEPv(ptr noundef %35) #3, !dbg !186
  %124 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle", ptr %25, i32 0, i32 0, !dbg !186
  store ptr %123, ptr %124, align 8, !dbg !186
  %125 = call ptr @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %25) #3, !dbg !186
  %126 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle.0", ptr %24, i32 0, i32 0, !dbg !186
  store ptr %125, ptr %126, align 8, !dbg !186
  %127 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle.0", ptr %24, i32 0, i32 0, !dbg !186
  %128 = load ptr, ptr %127, align 8, !dbg !186
  call void @_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %22, ptr %128) #3, !dbg !186
  call void @llvm.lifetime.end.p0(i64 8, ptr %25) #3, !dbg !186
  %129 = call i8 @llvm.coro.suspend(token %122, i1 true), !dbg !186
  switch i8 %129, label %151 [
    i8 0, label %140
    i8 1, label %130
  ], !dbg !186

130:                                              ; preds = %121
  br label %141, !dbg !186

131:                                              ; preds = %113
  %132 = landingpad { ptr, i32 }
          cleanup, !dbg !190
  %133 = extractvalue { ptr, i32 } %132, 0, !dbg !190
  store ptr %133, ptr %10, align 8, !dbg !190
  %134 = extractvalue { ptr, i32 } %132, 1, !dbg !190
  store i32 %134, ptr %11, align 4, !dbg !190
  invoke void @__cxa_end_catch()
          to label %139 unwind label %166, !dbg !186

135:                                              ; preds = %116
  %136 = landingpad { ptr, i32 }
          cleanup, !dbg !190
  %137 = extractvalue { ptr, i32 } %136, 0, !dbg !190
  store ptr %137, ptr %10, align 8, !dbg !190
  %138 = extractvalue { ptr, i32 } %136, 1, !dbg !190
  store i32 %138, ptr %11, align 4, !dbg !190
  br label %153, !dbg !190

139:                                              ; preds = %131
  br label %153, !dbg !186

140:                                              ; preds = %121, %119
  call void @_ZNKSt7__n486114suspend_always12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %22) #3, !dbg !186
  br label %141, !dbg !186

141:                                              ; preds = %140, %130
  %142 = phi i32 [ 0, %140 ], [ 2, %130 ]
  call void @llvm.lifetime.end.p0(i64 1, ptr %22) #3, !dbg !186
  switch i32 %142, label %144 [
    i32 0, label %143
  ]

143:                                              ; preds = %141
  br label %144, !dbg !186

144:                                              ; preds = %143, %141, %105, %57
  %145 = phi i32 [ %58, %57 ], [ %106, %105 ], [ %142, %141 ], [ 0, %143 ], !dbg !188
  call void @llvm.lifetime.end.p0(i64 8, ptr %9) #3, !dbg !186
  call void @llvm.lifetime.end.p0(i64 1, ptr %8) #3, !dbg !186
  call void @llvm.lifetime.end.p0(i64 4, ptr %7) #3, !dbg !186
  %146 = call ptr @llvm.coro.free(token %28, ptr %35), !dbg !186
  %147 = icmp ne ptr %146, null, !dbg !186
  br i1 %147, label %148, label %149, !dbg !186

148:                                              ; preds = %144
  call void @_ZdlPv(ptr noundef %146) #3, !dbg !186
  br label %149, !dbg !186

149:                                              ; preds = %144, %148
  switch i32 %145, label %169 [
    i32 0, label %150
    i32 2, label %151
  ]

150:                                              ; preds = %149
  br label %151, !dbg !186

151:                                              ; preds = %150, %149, %121, %81, %42
  %152 = call i1 @llvm.coro.end(ptr null, i1 false), !dbg !186
  ret void, !dbg !186

153:                                              ; preds = %139, %135
  %154 = call i1 @llvm.coro.end(ptr null, i1 true), !dbg !186
  br i1 %154, label %161, label %155, !dbg !186

155:                                              ; preds = %153
  br label %156, !dbg !186

156:                                              ; preds = %155, %52
  call void @llvm.lifetime.end.p0(i64 8, ptr %9) #3, !dbg !186
  call void @llvm.lifetime.end.p0(i64 1, ptr %8) #3, !dbg !186
  call void @llvm.lifetime.end.p0(i64 4, ptr %7) #3, !dbg !186
  %157 = call ptr @llvm.coro.free(token %28, ptr %35), !dbg !186
  %158 = icmp ne ptr %157, null, !dbg !186
  br i1 %158, label %159, label %160, !dbg !186

159:                                              ; preds = %156
  call void @_ZdlPv(ptr noundef %157) #3, !dbg !186
  br label %160, !dbg !186

160:                                              ; preds = %156, %159
  br label %161, !dbg !186

161:                                              ; preds = %160, %153
  %162 = load ptr, ptr %10, align 8, !dbg !186
  %163 = load i32, ptr %11, align 4, !dbg !186
  %164 = insertvalue { ptr, i32 } poison, ptr %162, 0, !dbg !186
  %165 = insertvalue { ptr, i32 } %164, i32 %163, 1, !dbg !186
  resume { ptr, i32 } %165, !dbg !186

166:                                              ; preds = %131
  %167 = landingpad { ptr, i32 }
          catch ptr null, !dbg !186
  %168 = extractvalue { ptr, i32 } %167, 0, !dbg !186
  call void @__clang_call_terminate(ptr %168) #19, !dbg !186
  unreachable, !dbg !186

169:                                              ; preds = %149
  unreachable
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare void @llvm.dbg.declare(metadata, metadata, metadata) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare token @llvm.coro.id(i32, ptr readnone, ptr nocapture readonly, ptr) #2

; Function Attrs: nounwind
declare i1 @llvm.coro.alloc(token) #3

; Function Attrs: nobuiltin allocsize(0)
declare !dbg !218 noundef nonnull ptr @_Znwm(i64 noundef) #4

; Function Attrs: nounwind memory(none)
declare i64 @llvm.coro.size.i64() #5

; Function Attrs: nounwind
declare ptr @llvm.coro.begin(token, ptr writeonly) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #6

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local void @_ZN9Generator12promise_type17get_return_objectEv(ptr noalias sret(%struct.Generator) align 8 %0, ptr noundef nonnull align 8 dereferenceable(8) %1) #7 comdat align 2 !dbg !223 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca %"struct.std::__n4861::coroutine_handle", align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8, !tbaa !226
  call void @llvm.dbg.declare(metadata ptr %4, metadata !225, metadata !DIExpression()), !dbg !228
  %6 = load ptr, ptr %4, align 8
  %7 = call ptr @_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEE12from_promiseERS2_(ptr noundef nonnull align 8 dereferenceable(8) %6), !dbg !229
  %8 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle", ptr %5, i32 0, i32 0, !dbg !229
  store ptr %7, ptr %8, align 8, !dbg !229
  %9 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle", ptr %5, i32 0, i32 0, !dbg !230
  %10 = load ptr, ptr %9, align 8, !dbg !230
  call void @_ZN9GeneratorC2ENSt7__n486116coroutine_handleINS_12promise_typeEEE(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr %10), !dbg !230
  ret void, !dbg !231
}

declare i32 @__gxx_personality_v0(...)

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN9Generator12promise_type15initial_suspendEv(ptr noundef nonnull align 8 dereferenceable(8) %0) #8 comdat align 2 !dbg !232 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !226
  call void @llvm.dbg.declare(metadata ptr %2, metadata !234, metadata !DIExpression()), !dbg !235
  %3 = load ptr, ptr %2, align 8
  ret void, !dbg !236
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef zeroext i1 @_ZNKSt7__n486114suspend_always11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %0) #8 comdat align 2 !dbg !237 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !226
  call void @llvm.dbg.declare(metadata ptr %2, metadata !239, metadata !DIExpression()), !dbg !241
  %3 = load ptr, ptr %2, align 8
  ret i1 false, !dbg !242
}

; Function Attrs: nomerge nounwind
declare token @llvm.coro.save(ptr) #9

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr %1) #8 comdat align 2 !dbg !243 {
  %3 = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %4 = alloca ptr, align 8
  %5 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle.0", ptr %3, i32 0, i32 0
  store ptr %1, ptr %5, align 8
  store ptr %0, ptr %4, align 8, !tbaa !226
  call void @llvm.dbg.declare(metadata ptr %4, metadata !245, metadata !DIExpression()), !dbg !247
  call void @llvm.dbg.declare(metadata ptr %3, metadata !246, metadata !DIExpression()), !dbg !248
  %6 = load ptr, ptr %4, align 8
  ret void, !dbg !249
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local ptr @_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEE12from_addressEPv(ptr noundef %0) #8 comdat align 2 !dbg !250 {
  %2 = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %3 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8, !tbaa !226
  call void @llvm.dbg.declare(metadata ptr %3, metadata !252, metadata !DIExpression()), !dbg !254
  call void @llvm.dbg.declare(metadata ptr %2, metadata !253, metadata !DIExpression()), !dbg !255
  call void @_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %2) #3, !dbg !255
  %4 = load ptr, ptr %3, align 8, !dbg !256, !tbaa !226
  %5 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle", ptr %2, i32 0, i32 0, !dbg !257
  store ptr %4, ptr %5, align 8, !dbg !258, !tbaa !259
  %6 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle", ptr %2, i32 0, i32 0, !dbg !261
  %7 = load ptr, ptr %6, align 8, !dbg !261
  ret ptr %7, !dbg !261
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local ptr @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %0) #8 comdat align 2 !dbg !262 {
  %2 = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %3 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8, !tbaa !226
  call void @llvm.dbg.declare(metadata ptr %3, metadata !264, metadata !DIExpression()), !dbg !266
  %4 = load ptr, ptr %3, align 8
  %5 = call noundef ptr @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE7addressEv(ptr noundef nonnull align 8 dereferenceable(8) %4) #3, !dbg !267
  %6 = call ptr @_ZNSt7__n486116coroutine_handleIvE12from_addressEPv(ptr noundef %5) #3, !dbg !268
  %7 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle.0", ptr %2, i32 0, i32 0, !dbg !268
  store ptr %6, ptr %7, align 8, !dbg !268
  %8 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle.0", ptr %2, i32 0, i32 0, !dbg !269
  %9 = load ptr, ptr %8, align 8, !dbg !269
  ret ptr %9, !dbg !269
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #6

; Function Attrs: nounwind
declare i8 @llvm.coro.suspend(token, i1) #3

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZNKSt7__n486114suspend_always12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %0) #8 comdat align 2 !dbg !270 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !226
  call void @llvm.dbg.declare(metadata ptr %2, metadata !272, metadata !DIExpression()), !dbg !273
  %3 = load ptr, ptr %2, align 8
  ret void, !dbg !274
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN9Generator12promise_type11yield_valueEl(ptr noundef nonnull align 8 dereferenceable(8) %0, i64 noundef %1) #8 comdat align 2 !dbg !275 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8, !tbaa !226
  call void @llvm.dbg.declare(metadata ptr %3, metadata !277, metadata !DIExpression()), !dbg !279
  store i64 %1, ptr %4, align 8, !tbaa !202
  call void @llvm.dbg.declare(metadata ptr %4, metadata !278, metadata !DIExpression()), !dbg !280
  %5 = load ptr, ptr %3, align 8
  %6 = load i64, ptr %4, align 8, !dbg !281, !tbaa !202
  %7 = getelementptr inbounds %"struct.Generator::promise_type", ptr %5, i32 0, i32 0, !dbg !282
  store i64 %6, ptr %7, align 8, !dbg !283, !tbaa !284
  ret void, !dbg !286
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN9Generator12promise_type11return_voidEv(ptr noundef nonnull align 8 dereferenceable(8) %0) #8 comdat align 2 !dbg !287 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !226
  call void @llvm.dbg.declare(metadata ptr %2, metadata !289, metadata !DIExpression()), !dbg !290
  %3 = load ptr, ptr %2, align 8
  ret void, !dbg !291
}

declare ptr @__cxa_begin_catch(ptr)

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN9Generator12promise_type19unhandled_exceptionEv(ptr noundef nonnull align 8 dereferenceable(8) %0) #8 comdat align 2 !dbg !292 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !226
  call void @llvm.dbg.declare(metadata ptr %2, metadata !294, metadata !DIExpression()), !dbg !295
  %3 = load ptr, ptr %2, align 8
  ret void, !dbg !296
}

declare void @__cxa_end_catch()

; Function Attrs: noinline noreturn nounwind
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) #10 comdat {
  %2 = call ptr @__cxa_begin_catch(ptr %0) #3
  call void @_ZSt9terminatev() #19
  unreachable
}

declare void @_ZSt9terminatev()

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN9Generator12promise_type13final_suspendEv(ptr noundef nonnull align 8 dereferenceable(8) %0) #8 comdat align 2 !dbg !297 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !226
  call void @llvm.dbg.declare(metadata ptr %2, metadata !299, metadata !DIExpression()), !dbg !300
  %3 = load ptr, ptr %2, align 8
  ret void, !dbg !301
}

; Function Attrs: nounwind
declare i1 @llvm.coro.end(ptr, i1) #3

; Function Attrs: nobuiltin nounwind
declare !dbg !302 void @_ZdlPv(ptr noundef) #11

; Function Attrs: nounwind memory(argmem: read)
declare ptr @llvm.coro.free(token, ptr nocapture readonly) #12

; Function Attrs: mustprogress presplitcoroutine uwtable
define dso_local void @_Z5areasib(ptr noalias sret(%struct.Generator) align 8 %0, i32 noundef %1, i1 noundef zeroext %2) #0 personality ptr @__gxx_personality_v0 !dbg !305 {
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca i8, align 1
  %7 = alloca i32, align 4
  %8 = alloca i8, align 1
  %9 = alloca %"struct.Generator::promise_type", align 8
  %10 = alloca ptr, align 8
  %11 = alloca i32, align 4
  %12 = alloca %"struct.std::__n4861::suspend_always", align 1
  %13 = alloca %"struct.std::__n4861::suspend_always", align 1
  %14 = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %15 = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %16 = alloca i32, align 4
  %17 = alloca i64, align 8
  %18 = alloca %"struct.std::__n4861::suspend_always", align 1
  %19 = alloca %"struct.std::__n4861::suspend_always", align 1
  %20 = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %21 = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %22 = alloca %"struct.std::__n4861::suspend_always", align 1
  %23 = alloca %"struct.std::__n4861::suspend_always", align 1
  %24 = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %25 = alloca %"struct.std::__n4861::coroutine_handle", align 8
  store ptr %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4, !tbaa !177
  call void @llvm.dbg.declare(metadata ptr %5, metadata !307, metadata !DIExpression()), !dbg !316
  %26 = zext i1 %2 to i8
  store i8 %26, ptr %6, align 1, !tbaa !182
  call void @llvm.dbg.declare(metadata ptr %6, metadata !308, metadata !DIExpression()), !dbg !317
  %27 = bitcast ptr %9 to ptr
  %28 = call token @llvm.coro.id(i32 16, ptr %27, ptr null, ptr null), !dbg !318
  %29 = call i1 @llvm.coro.alloc(token %28), !dbg !318
  br i1 %29, label %30, label %33, !dbg !318

30:                                               ; preds = %3
  %31 = call i64 @llvm.coro.size.i64(), !dbg !319
  %32 = call noalias noundef nonnull ptr @_Znwm(i64 noundef %31) #18, !dbg !319
  br label %33, !dbg !318

33:                                               ; preds = %30, %3
  %34 = phi ptr [ null, %3 ], [ %32, %30 ], !dbg !318
  %35 = call ptr @llvm.coro.begin(token %28, ptr %34), !dbg !318
  call void @llvm.lifetime.start.p0(i64 4, ptr %7) #3, !dbg !320
  call void @llvm.dbg.declare(metadata ptr %7, metadata !307, metadata !DIExpression()), !dbg !321
  %36 = load i32, ptr %5, align 4, !dbg !320, !tbaa !177
  store i32 %36, ptr %7, align 4, !dbg !320, !tbaa !177
  call void @llvm.lifetime.start.p0(i64 1, ptr %8) #3, !dbg !320
  call void @llvm.dbg.declare(metadata ptr %8, metadata !308, metadata !DIExpression()), !dbg !321
  %37 = load i8, ptr %6, align 1, !dbg !320, !tbaa !182, !range !189, !noundef !167
  %38 = trunc i8 %37 to i1, !dbg !320
  %39 = zext i1 %38 to i8, !dbg !320
  store i8 %39, ptr %8, align 1, !dbg !320, !tbaa !182
  call void @llvm.lifetime.start.p0(i64 8, ptr %9) #3, !dbg !319
  call void @llvm.dbg.declare(metadata ptr %9, metadata !309, metadata !DIExpression()), !dbg !321
  invoke void @_ZN9Generator12promise_type17get_return_objectEv(ptr sret(%struct.Generator) align 8 %0, ptr noundef nonnull align 8 dereferenceable(8) %9)
          to label %40 unwind label %52, !dbg !319

40:                                               ; preds = %33
  call void @llvm.lifetime.start.p0(i64 1, ptr %12) #3, !dbg !319
  call void @_ZN9Generator12promise_type15initial_suspendEv(ptr noundef nonnull align 8 dereferenceable(8) %9) #3, !dbg !319
  %41 = call noundef zeroext i1 @_ZNKSt7__n486114suspend_always11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %12) #3, !dbg !319
  br i1 %41, label %56, label %42, !dbg !319

42:                                               ; preds = %40
  %43 = call token @llvm.coro.save(ptr null), !dbg !319
  call void @llvm.lifetime.start.p0(i64 8, ptr %15) #3, !dbg !319
  %44 = call ptr @_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEE12from_addressEPv(ptr noundef %35) #3, !dbg !319
  %45 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle", ptr %15, i32 0, i32 0, !dbg !319
  store ptr %44, ptr %45, align 8, !dbg !319
  %46 = call ptr @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %15) #3, !dbg !319
  %47 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle.0", ptr %14, i32 0, i32 0, !dbg !319
  store ptr %46, ptr %47, align 8, !dbg !319
  %48 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle.0", ptr %14, i32 0, i32 0, !dbg !319
  %49 = load ptr, ptr %48, align 8, !dbg !319
  call void @_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %12, ptr %49) #3, !dbg !319
  call void @llvm.lifetime.end.p0(i64 8, ptr %15) #3, !dbg !319
  %50 = call i8 @llvm.coro.suspend(token %43, i1 false), !dbg !319
  switch i8 %50, label %151 [
    i8 0, label %56
    i8 1, label %51
  ], !dbg !319

51:                                               ; preds = %42
  br label %57, !dbg !319

52:                                               ; preds = %33
  %53 = landingpad { ptr, i32 }
          cleanup, !dbg !322
  %54 = extractvalue { ptr, i32 } %53, 0, !dbg !322
  store ptr %54, ptr %10, align 8, !dbg !322
  %55 = extractvalue { ptr, i32 } %53, 1, !dbg !322
  store i32 %55, ptr %11, align 4, !dbg !322
  br label %156, !dbg !322

56:                                               ; preds = %42, %40
  call void @_ZNKSt7__n486114suspend_always12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %12) #3, !dbg !319
  br label %57, !dbg !319

57:                                               ; preds = %56, %51
  %58 = phi i32 [ 0, %56 ], [ 2, %51 ]
  call void @llvm.lifetime.end.p0(i64 1, ptr %12) #3, !dbg !319
  switch i32 %58, label %144 [
    i32 0, label %59
  ]

59:                                               ; preds = %57
  call void @llvm.lifetime.start.p0(i64 4, ptr %16) #3, !dbg !323
  call void @llvm.dbg.declare(metadata ptr %16, metadata !310, metadata !DIExpression()), !dbg !324
  store i32 1, ptr %16, align 4, !dbg !324, !tbaa !177
  br label %60, !dbg !323

60:                                               ; preds = %102, %59
  %61 = load i32, ptr %16, align 4, !dbg !325, !tbaa !177
  %62 = load i32, ptr %7, align 4, !dbg !326, !tbaa !177
  %63 = icmp sle i32 %61, %62, !dbg !327
  br i1 %63, label %65, label %64, !dbg !328

64:                                               ; preds = %60
  br label %105, !dbg !328

65:                                               ; preds = %60
  call void @llvm.lifetime.start.p0(i64 8, ptr %17) #3, !dbg !329
  call void @llvm.dbg.declare(metadata ptr %17, metadata !313, metadata !DIExpression()), !dbg !330
  %66 = load i32, ptr %16, align 4, !dbg !331, !tbaa !177
  %67 = load i32, ptr %16, align 4, !dbg !332, !tbaa !177
  %68 = mul nsw i32 %66, %67, !dbg !333
  %69 = sext i32 %68 to i64, !dbg !331
  store i64 %69, ptr %17, align 8, !dbg !330, !tbaa !202
  call void @llvm.lifetime.start.p0(i64 1, ptr %18) #3, !dbg !334
  %70 = load i8, ptr %8, align 1, !dbg !335, !tbaa !182, !range !189, !noundef !167
  %71 = trunc i8 %70 to i1, !dbg !335
  br i1 %71, label %72, label %75, !dbg !335

72:                                               ; preds = %65
  %73 = load i64, ptr %17, align 8, !dbg !336, !tbaa !202
  %74 = sub nsw i64 0, %73, !dbg !337
  br label %77, !dbg !335

75:                                               ; preds = %65
  %76 = load i64, ptr %17, align 8, !dbg !338, !tbaa !202
  br label %77, !dbg !335

77:                                               ; preds = %75, %72
  %78 = phi i64 [ %74, %72 ], [ %76, %75 ], !dbg !335
  invoke void @_ZN9Generator12promise_type11yield_valueEl(ptr noundef nonnull align 8 dereferenceable(8) %9, i64 noundef %78)
          to label %79 unwind label %91, !dbg !334

79:                                               ; preds = %77
  %80 = call noundef zeroext i1 @_ZNKSt7__n486114suspend_always11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %18) #3, !dbg !334
  br i1 %80, label %95, label %81, !dbg !334

81:                                               ; preds = %79
  %82 = call token @llvm.coro.save(ptr null), !dbg !334
  call void @llvm.lifetime.start.p0(i64 8, ptr %21) #3, !dbg !334
  %83 = call ptr @_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEE12from_addressEPv(ptr noundef %35) #3, !dbg !334
  %84 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle", ptr %21, i32 0, i32 0, !dbg !334
  store ptr %83, ptr %84, align 8, !dbg !334
  %85 = call ptr @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %21) #3, !dbg !334
  %86 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle.0", ptr %20, i32 0, i32 0, !dbg !334
  store ptr %85, ptr %86, align 8, !dbg !334
  %87 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle.0", ptr %20, i32 0, i32 0, !dbg !334
  %88 = load ptr, ptr %87, align 8, !dbg !334
  call void @_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %18, ptr %88) #3, !dbg !334
  call void @llvm.lifetime.end.p0(i64 8, ptr %21) #3, !dbg !334
  %89 = call i8 @llvm.coro.suspend(token %82, i1 false), !dbg !334
  switch i8 %89, label %151 [
    i8 0, label %95
    i8 1, label %90
  ], !dbg !334

90:                                               ; preds = %81
  br label %96, !dbg !334

91:                                               ; preds = %77
  %92 = landingpad { ptr, i32 }
          catch ptr null, !dbg !339
  %93 = extractvalue { ptr, i32 } %92, 0, !dbg !339
  store ptr %93, ptr %10, align 8, !dbg !339
  %94 = extractvalue { ptr, i32 } %92, 1, !dbg !339
  store i32 %94, ptr %11, align 4, !dbg !339
  call void @llvm.lifetime.end.p0(i64 1, ptr %18) #3, !dbg !334
  call void @llvm.lifetime.end.p0(i64 8, ptr %17) #3, !dbg !340
  call void @llvm.lifetime.end.p0(i64 4, ptr %16) #3, !dbg !341
  br label %113, !dbg !341

95:                                               ; preds = %81, %79
  call void @_ZNKSt7__n486114suspend_always12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %18) #3, !dbg !334
  br label %96, !dbg !334

96:                                               ; preds = %95, %90
  %97 = phi i32 [ 0, %95 ], [ 2, %90 ]
  call void @llvm.lifetime.end.p0(i64 1, ptr %18) #3, !dbg !334
  switch i32 %97, label %99 [
    i32 0, label %98
  ]

98:                                               ; preds = %96
  br label %99, !dbg !340

99:                                               ; preds = %98, %96
  %100 = phi i32 [ %97, %96 ], [ 0, %98 ], !dbg !342
  call void @llvm.lifetime.end.p0(i64 8, ptr %17) #3, !dbg !340
  switch i32 %100, label %105 [
    i32 0, label %101
  ]

101:                                              ; preds = %99
  br label %102, !dbg !343

102:                                              ; preds = %101
  %103 = load i32, ptr %16, align 4, !dbg !344, !tbaa !177
  %104 = add nsw i32 %103, 1, !dbg !344
  store i32 %104, ptr %16, align 4, !dbg !344, !tbaa !177
  br label %60, !dbg !341, !llvm.loop !345

105:                                              ; preds = %99, %64
  %106 = phi i32 [ %100, %99 ], [ 4, %64 ]
  call void @llvm.lifetime.end.p0(i64 4, ptr %16) #3, !dbg !341
  switch i32 %106, label %144 [
    i32 4, label %107
  ]

107:                                              ; preds = %105
  invoke void @_ZN9Generator12promise_type11return_voidEv(ptr noundef nonnull align 8 dereferenceable(8) %9)
          to label %108 unwind label %109, !dbg !319

108:                                              ; preds = %107
  br label %119, !dbg !319

109:                                              ; preds = %107
  %110 = landingpad { ptr, i32 }
          catch ptr null, !dbg !322
  %111 = extractvalue { ptr, i32 } %110, 0, !dbg !322
  store ptr %111, ptr %10, align 8, !dbg !322
  %112 = extractvalue { ptr, i32 } %110, 1, !dbg !322
  store i32 %112, ptr %11, align 4, !dbg !322
  br label %113, !dbg !322

113:                                              ; preds = %109, %91
  %114 = load ptr, ptr %10, align 8, !dbg !319
  %115 = call ptr @__cxa_begin_catch(ptr %114) #3, !dbg !319
  invoke void @_ZN9Generator12promise_type19unhandled_exceptionEv(ptr noundef nonnull align 8 dereferenceable(8) %9)
          to label %116 unwind label %131, !dbg !319

116:                                              ; preds = %113
  invoke void @__cxa_end_catch()
          to label %117 unwind label %135, !dbg !319

117:                                              ; preds = %116
  br label %118, !dbg !319

118:                                              ; preds = %117
  br label %119, !dbg !319

119:                                              ; preds = %118, %108
  call void @llvm.lifetime.start.p0(i64 1, ptr %22) #3, !dbg !319
  call void @_ZN9Generator12promise_type13final_suspendEv(ptr noundef nonnull align 8 dereferenceable(8) %9) #3, !dbg !319
  %120 = call noundef zeroext i1 @_ZNKSt7__n486114suspend_always11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %22) #3, !dbg !319
  br i1 %120, label %140, label %121, !dbg !319

121:                                              ; preds = %119
  %122 = call token @llvm.coro.save(ptr null), !dbg !319
  call void @llvm.lifetime.start.p0(i64 8, ptr %25) #3, !dbg !319
  %123 = call ptr @_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEE12from_addressEPv(ptr noundef %35) #3, !dbg !319
  %124 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle", ptr %25, i32 0, i32 0, !dbg !319
  store ptr %123, ptr %124, align 8, !dbg !319
  %125 = call ptr @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %25) #3, !dbg !319
  %126 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle.0", ptr %24, i32 0, i32 0, !dbg !319
  store ptr %125, ptr %126, align 8, !dbg !319
  %127 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle.0", ptr %24, i32 0, i32 0, !dbg !319
  %128 = load ptr, ptr %127, align 8, !dbg !319
  call void @_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %22, ptr %128) #3, !dbg !319
  call void @llvm.lifetime.end.p0(i64 8, ptr %25) #3, !dbg !319
  %129 = call i8 @llvm.coro.suspend(token %122, i1 true), !dbg !319
  switch i8 %129, label %151 [
    i8 0, label %140
    i8 1, label %130
  ], !dbg !319

130:                                              ; preds = %121
  br label %141, !dbg !319

131:                                              ; preds = %113
  %132 = landingpad { ptr, i32 }
          cleanup, !dbg !322
  %133 = extractvalue { ptr, i32 } %132, 0, !dbg !322
  store ptr %133, ptr %10, align 8, !dbg !322
  %134 = extractvalue { ptr, i32 } %132, 1, !dbg !322
  store i32 %134, ptr %11, align 4, !dbg !322
  invoke void @__cxa_end_catch()
          to label %139 unwind label %166, !dbg !319

135:                                              ; preds = %116
  %136 = landingpad { ptr, i32 }
          cleanup, !dbg !322
  %137 = extractvalue { ptr, i32 } %136, 0, !dbg !322
  store ptr %137, ptr %10, align 8, !dbg !322
  %138 = extractvalue { ptr, i32 } %136, 1, !dbg !322
  store i32 %138, ptr %11, align 4, !dbg !322
  br label %153, !dbg !322

139:                                              ; preds = %131
  br label %153, !dbg !319

140:                                              ; preds = %121, %119
  call void @_ZNKSt7__n486114suspend_always12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %22) #3, !dbg !319
  br label %141, !dbg !319

141:                                              ; preds = %140, %130
  %142 = phi i32 [ 0, %140 ], [ 2, %130 ]
  call void @llvm.lifetime.end.p0(i64 1, ptr %22) #3, !dbg !319
  switch i32 %142, label %144 [
    i32 0, label %143
  ]

143:                                              ; preds = %141
  br label %144, !dbg !319

144:                                              ; preds = %143, %141, %105, %57
  %145 = phi i32 [ %58, %57 ], [ %106, %105 ], [ %142, %141 ], [ 0, %143 ], !dbg !321
  call void @llvm.lifetime.end.p0(i64 8, ptr %9) #3, !dbg !319
  call void @llvm.lifetime.end.p0(i64 1, ptr %8) #3, !dbg !319
  call void @llvm.lifetime.end.p0(i64 4, ptr %7) #3, !dbg !319
  %146 = call ptr @llvm.coro.free(token %28, ptr %35), !dbg !319
  %147 = icmp ne ptr %146, null, !dbg !319
  br i1 %147, label %148, label %149, !dbg !319

148:                                              ; preds = %144
  call void @_ZdlPv(ptr noundef %146) #3, !dbg !319
  br label %149, !dbg !319

149:                                              ; preds = %144, %148
  switch i32 %145, label %169 [
    i32 0, label %150
    i32 2, label %151
  ]

150:                                              ; preds = %149
  br label %151, !dbg !319

151:                                              ; preds = %150, %149, %121, %81, %42
  %152 = call i1 @llvm.coro.end(ptr null, i1 false), !dbg !319
  ret void, !dbg !319

153:                                              ; preds = %139, %135
  %154 = call i1 @llvm.coro.end(ptr null, i1 true), !dbg !319
  br i1 %154, label %161, label %155, !dbg !319

155:                                              ; preds = %153
  br label %156, !dbg !319

156:                                              ; preds = %155, %52
  call void @llvm.lifetime.end.p0(i64 8, ptr %9) #3, !dbg !319
  call void @llvm.lifetime.end.p0(i64 1, ptr %8) #3, !dbg !319
  call void @llvm.lifetime.end.p0(i64 4, ptr %7) #3, !dbg !319
  %157 = call ptr @llvm.coro.free(token %28, ptr %35), !dbg !319
  %158 = icmp ne ptr %157, null, !dbg !319
  br i1 %158, label %159, label %160, !dbg !319

159:                                              ; preds = %156
  call void @_ZdlPv(ptr noundef %157) #3, !dbg !319
  br label %160, !dbg !319

160:                                              ; preds = %156, %159
  br label %161, !dbg !319

161:                                              ; preds = %160, %153
  %162 = load ptr, ptr %10, align 8, !dbg !319
  %163 = load i32, ptr %11, align 4, !dbg !319
  %164 = insertvalue { ptr, i32 } poison, ptr %162, 0, !dbg !319
  %165 = insertvalue { ptr, i32 } %164, i32 %163, 1, !dbg !319
  resume { ptr, i32 } %165, !dbg !319

166:                                              ; preds = %131
  %167 = landingpad { ptr, i32 }
          catch ptr null, !dbg !319
  %168 = extractvalue { ptr, i32 } %167, 0, !dbg !319
  call void @__clang_call_terminate(ptr %168) #19, !dbg !319
  unreachable, !dbg !319

169:                                              ; preds = %149
  unreachable
}

; Function Attrs: mustprogress presplitcoroutine uwtable
define dso_local void @_Z9fibonaccil(ptr noalias sret(%struct.Generator) align 8 %0, i64 noundef %1) #0 personality ptr @__gxx_personality_v0 !dbg !347 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  %6 = alloca %"struct.Generator::promise_type", align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca %"struct.std::__n4861::suspend_always", align 1
  %10 = alloca %"struct.std::__n4861::suspend_always", align 1
  %11 = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %12 = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %13 = alloca i64, align 8
  %14 = alloca i64, align 8
  %15 = alloca %"struct.std::__n4861::suspend_always", align 1
  %16 = alloca %"struct.std::__n4861::suspend_always", align 1
  %17 = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %18 = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %19 = alloca i64, align 8
  %20 = alloca %"struct.std::__n4861::suspend_always", align 1
  %21 = alloca %"struct.std::__n4861::suspend_always", align 1
  %22 = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %23 = alloca %"struct.std::__n4861::coroutine_handle", align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8, !tbaa !202
  call void @llvm.dbg.declare(metadata ptr %4, metadata !351, metadata !DIExpression()), !dbg !358
  %24 = bitcast ptr %6 to ptr
  %25 = call token @llvm.coro.id(i32 16, ptr %24, ptr null, ptr null), !dbg !359
  %26 = call i1 @llvm.coro.alloc(token %25), !dbg !359
  br i1 %26, label %27, label %30, !dbg !359

27:                                               ; preds = %2
  %28 = call i64 @llvm.coro.size.i64(), !dbg !360
  %29 = call noalias noundef nonnull ptr @_Znwm(i64 noundef %28) #18, !dbg !360
  br label %30, !dbg !359

30:                                               ; preds = %27, %2
  %31 = phi ptr [ null, %2 ], [ %29, %27 ], !dbg !359
  %32 = call ptr @llvm.coro.begin(token %25, ptr %31), !dbg !359
  call void @llvm.lifetime.start.p0(i64 8, ptr %5) #3, !dbg !361
  call void @llvm.dbg.declare(metadata ptr %5, metadata !351, metadata !DIExpression()), !dbg !362
  %33 = load i64, ptr %4, align 8, !dbg !361, !tbaa !202
  store i64 %33, ptr %5, align 8, !dbg !361, !tbaa !202
  call void @llvm.lifetime.start.p0(i64 8, ptr %6) #3, !dbg !360
  call void @llvm.dbg.declare(metadata ptr %6, metadata !352, metadata !DIExpression()), !dbg !362
  %34 = getelementptr inbounds %"struct.Generator::promise_type", ptr %6, i32 0, i32 0, !dbg !360
  %35 = load i64, ptr %5, align 8, !dbg !360, !tbaa !202
  store i64 %35, ptr %34, align 8, !dbg !360, !tbaa !284
  invoke void @_ZN9Generator12promise_type17get_return_objectEv(ptr sret(%struct.Generator) align 8 %0, ptr noundef nonnull align 8 dereferenceable(8) %6)
          to label %36 unwind label %48, !dbg !360

36:                                               ; preds = %30
  call void @llvm.lifetime.start.p0(i64 1, ptr %9) #3, !dbg !360
  call void @_ZN9Generator12promise_type15initial_suspendEv(ptr noundef nonnull align 8 dereferenceable(8) %6) #3, !dbg !360
  %37 = call noundef zeroext i1 @_ZNKSt7__n486114suspend_always11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %9) #3, !dbg !360
  br i1 %37, label %52, label %38, !dbg !360

38:                                               ; preds = %36
  %39 = call token @llvm.coro.save(ptr null), !dbg !360
  call void @llvm.lifetime.start.p0(i64 8, ptr %12) #3, !dbg !360
  %40 = call ptr @_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEE12from_addressEPv(ptr noundef %32) #3, !dbg !360
  %41 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle", ptr %12, i32 0, i32 0, !dbg !360
  store ptr %40, ptr %41, align 8, !dbg !360
  %42 = call ptr @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %12) #3, !dbg !360
  %43 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle.0", ptr %11, i32 0, i32 0, !dbg !360
  store ptr %42, ptr %43, align 8, !dbg !360
  %44 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle.0", ptr %11, i32 0, i32 0, !dbg !360
  %45 = load ptr, ptr %44, align 8, !dbg !360
  call void @_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %9, ptr %45) #3, !dbg !360
  call void @llvm.lifetime.end.p0(i64 8, ptr %12) #3, !dbg !360
  %46 = call i8 @llvm.coro.suspend(token %39, i1 false), !dbg !360
  switch i8 %46, label %134 [
    i8 0, label %52
    i8 1, label %47
  ], !dbg !360

47:                                               ; preds = %38
  br label %53, !dbg !360

48:                                               ; preds = %30
  %49 = landingpad { ptr, i32 }
          cleanup, !dbg !363
  %50 = extractvalue { ptr, i32 } %49, 0, !dbg !363
  store ptr %50, ptr %7, align 8, !dbg !363
  %51 = extractvalue { ptr, i32 } %49, 1, !dbg !363
  store i32 %51, ptr %8, align 4, !dbg !363
  br label %139, !dbg !363

52:                                               ; preds = %38, %36
  call void @_ZNKSt7__n486114suspend_always12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %9) #3, !dbg !360
  br label %53, !dbg !360

53:                                               ; preds = %52, %47
  %54 = phi i32 [ 0, %52 ], [ 2, %47 ]
  call void @llvm.lifetime.end.p0(i64 1, ptr %9) #3, !dbg !360
  switch i32 %54, label %127 [
    i32 0, label %55
  ]

55:                                               ; preds = %53
  call void @llvm.lifetime.start.p0(i64 8, ptr %13) #3, !dbg !364
  call void @llvm.dbg.declare(metadata ptr %13, metadata !353, metadata !DIExpression()), !dbg !365
  store i64 0, ptr %13, align 8, !dbg !365, !tbaa !202
  call void @llvm.lifetime.start.p0(i64 8, ptr %14) #3, !dbg !364
  call void @llvm.dbg.declare(metadata ptr %14, metadata !355, metadata !DIExpression()), !dbg !366
  store i64 1, ptr %14, align 8, !dbg !366, !tbaa !202
  br label %56, !dbg !367

56:                                               ; preds = %81, %55
  %57 = load i64, ptr %14, align 8, !dbg !368, !tbaa !202
  %58 = load i64, ptr %5, align 8, !dbg !369, !tbaa !202
  %59 = icmp slt i64 %57, %58, !dbg !370
  br i1 %59, label %60, label %87, !dbg !367

60:                                               ; preds = %56
  call void @llvm.lifetime.start.p0(i64 1, ptr %15) #3, !dbg !371
  %61 = load i64, ptr %14, align 8, !dbg !372, !tbaa !202
  invoke void @_ZN9Generator12promise_type11yield_valueEl(ptr noundef nonnull align 8 dereferenceable(8) %6, i64 noundef %61)
          to label %62 unwind label %74, !dbg !371

62:                                               ; preds = %60
  %63 = call noundef zeroext i1 @_ZNKSt7__n486114suspend_always11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %15) #3, !dbg !371
  br i1 %63, label %78, label %64, !dbg !371

64:                                               ; preds = %62
  %65 = call token @llvm.coro.save(ptr null), !dbg !371
  call void @llvm.lifetime.start.p0(i64 8, ptr %18) #3, !dbg !371
  %66 = call ptr @_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEE12from_addressEPv(ptr noundef %32) #3, !dbg !371
  %67 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle", ptr %18, i32 0, i32 0, !dbg !371
  store ptr %66, ptr %67, align 8, !dbg !371
  %68 = call ptr @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %18) #3, !dbg !371
  %69 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle.0", ptr %17, i32 0, i32 0, !dbg !371
  store ptr %68, ptr %69, align 8, !dbg !371
  %70 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle.0", ptr %17, i32 0, i32 0, !dbg !371
  %71 = load ptr, ptr %70, align 8, !dbg !371
  call void @_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %15, ptr %71) #3, !dbg !371
  call void @llvm.lifetime.end.p0(i64 8, ptr %18) #3, !dbg !371
  %72 = call i8 @llvm.coro.suspend(token %65, i1 false), !dbg !371
  switch i8 %72, label %134 [
    i8 0, label %78
    i8 1, label %73
  ], !dbg !371

73:                                               ; preds = %64
  br label %79, !dbg !371

74:                                               ; preds = %60
  %75 = landingpad { ptr, i32 }
          catch ptr null, !dbg !373
  %76 = extractvalue { ptr, i32 } %75, 0, !dbg !373
  store ptr %76, ptr %7, align 8, !dbg !373
  %77 = extractvalue { ptr, i32 } %75, 1, !dbg !373
  store i32 %77, ptr %8, align 4, !dbg !373
  call void @llvm.lifetime.end.p0(i64 1, ptr %15) #3, !dbg !371
  call void @llvm.lifetime.end.p0(i64 8, ptr %14) #3, !dbg !363
  call void @llvm.lifetime.end.p0(i64 8, ptr %13) #3, !dbg !363
  br label %96, !dbg !363

78:                                               ; preds = %64, %62
  call void @_ZNKSt7__n486114suspend_always12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %15) #3, !dbg !371
  br label %79, !dbg !371

79:                                               ; preds = %78, %73
  %80 = phi i32 [ 0, %78 ], [ 2, %73 ]
  call void @llvm.lifetime.end.p0(i64 1, ptr %15) #3, !dbg !371
  switch i32 %80, label %88 [
    i32 0, label %81
  ]

81:                                               ; preds = %79
  call void @llvm.lifetime.start.p0(i64 8, ptr %19) #3, !dbg !374
  call void @llvm.dbg.declare(metadata ptr %19, metadata !356, metadata !DIExpression()), !dbg !375
  %82 = load i64, ptr %13, align 8, !dbg !376, !tbaa !202
  %83 = load i64, ptr %14, align 8, !dbg !377, !tbaa !202
  %84 = add nsw i64 %82, %83, !dbg !378
  store i64 %84, ptr %19, align 8, !dbg !375, !tbaa !202
  %85 = load i64, ptr %14, align 8, !dbg !379, !tbaa !202
  store i64 %85, ptr %13, align 8, !dbg !380, !tbaa !202
  %86 = load i64, ptr %19, align 8, !dbg !381, !tbaa !202
  store i64 %86, ptr %14, align 8, !dbg !382, !tbaa !202
  call void @llvm.lifetime.end.p0(i64 8, ptr %19) #3, !dbg !383
  br label %56, !dbg !367, !llvm.loop !384

87:                                               ; preds = %56
  br label %88, !dbg !363

88:                                               ; preds = %87, %79
  %89 = phi i32 [ %80, %79 ], [ 0, %87 ], !dbg !362
  call void @llvm.lifetime.end.p0(i64 8, ptr %14) #3, !dbg !363
  call void @llvm.lifetime.end.p0(i64 8, ptr %13) #3, !dbg !363
  switch i32 %89, label %127 [
    i32 0, label %90
  ]

90:                                               ; preds = %88
  invoke void @_ZN9Generator12promise_type11return_voidEv(ptr noundef nonnull align 8 dereferenceable(8) %6)
          to label %91 unwind label %92, !dbg !360

91:                                               ; preds = %90
  br label %102, !dbg !360

92:                                               ; preds = %90
  %93 = landingpad { ptr, i32 }
          catch ptr null, !dbg !363
  %94 = extractvalue { ptr, i32 } %93, 0, !dbg !363
  store ptr %94, ptr %7, align 8, !dbg !363
  %95 = extractvalue { ptr, i32 } %93, 1, !dbg !363
  store i32 %95, ptr %8, align 4, !dbg !363
  br label %96, !dbg !363

96:                                               ; preds = %92, %74
  %97 = load ptr, ptr %7, align 8, !dbg !360
  %98 = call ptr @__cxa_begin_catch(ptr %97) #3, !dbg !360
  invoke void @_ZN9Generator12promise_type19unhandled_exceptionEv(ptr noundef nonnull align 8 dereferenceable(8) %6)
          to label %99 unwind label %114, !dbg !360

99:                                               ; preds = %96
  invoke void @__cxa_end_catch()
          to label %100 unwind label %118, !dbg !360

100:                                              ; preds = %99
  br label %101, !dbg !360

101:                                              ; preds = %100
  br label %102, !dbg !360

102:                                              ; preds = %101, %91
  call void @llvm.lifetime.start.p0(i64 1, ptr %20) #3, !dbg !360
  call void @_ZN9Generator12promise_type13final_suspendEv(ptr noundef nonnull align 8 dereferenceable(8) %6) #3, !dbg !360
  %103 = call noundef zeroext i1 @_ZNKSt7__n486114suspend_always11await_readyEv(ptr noundef nonnull align 1 dereferenceable(1) %20) #3, !dbg !360
  br i1 %103, label %123, label %104, !dbg !360

104:                                              ; preds = %102
  %105 = call token @llvm.coro.save(ptr null), !dbg !360
  call void @llvm.lifetime.start.p0(i64 8, ptr %23) #3, !dbg !360
  %106 = call ptr @_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEE12from_addressEPv(ptr noundef %32) #3, !dbg !360
  %107 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle", ptr %23, i32 0, i32 0, !dbg !360
  store ptr %106, ptr %107, align 8, !dbg !360
  %108 = call ptr @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEEcvNS0_IvEEEv(ptr noundef nonnull align 8 dereferenceable(8) %23) #3, !dbg !360
  %109 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle.0", ptr %22, i32 0, i32 0, !dbg !360
  store ptr %108, ptr %109, align 8, !dbg !360
  %110 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle.0", ptr %22, i32 0, i32 0, !dbg !360
  %111 = load ptr, ptr %110, align 8, !dbg !360
  call void @_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE(ptr noundef nonnull align 1 dereferenceable(1) %20, ptr %111) #3, !dbg !360
  call void @llvm.lifetime.end.p0(i64 8, ptr %23) #3, !dbg !360
  %112 = call i8 @llvm.coro.suspend(token %105, i1 true), !dbg !360
  switch i8 %112, label %134 [
    i8 0, label %123
    i8 1, label %113
  ], !dbg !360

113:                                              ; preds = %104
  br label %124, !dbg !360

114:                                              ; preds = %96
  %115 = landingpad { ptr, i32 }
          cleanup, !dbg !363
  %116 = extractvalue { ptr, i32 } %115, 0, !dbg !363
  store ptr %116, ptr %7, align 8, !dbg !363
  %117 = extractvalue { ptr, i32 } %115, 1, !dbg !363
  store i32 %117, ptr %8, align 4, !dbg !363
  invoke void @__cxa_end_catch()
          to label %122 unwind label %149, !dbg !360

118:                                              ; preds = %99
  %119 = landingpad { ptr, i32 }
          cleanup, !dbg !363
  %120 = extractvalue { ptr, i32 } %119, 0, !dbg !363
  store ptr %120, ptr %7, align 8, !dbg !363
  %121 = extractvalue { ptr, i32 } %119, 1, !dbg !363
  store i32 %121, ptr %8, align 4, !dbg !363
  br label %136, !dbg !363

122:                                              ; preds = %114
  br label %136, !dbg !360

123:                                              ; preds = %104, %102
  call void @_ZNKSt7__n486114suspend_always12await_resumeEv(ptr noundef nonnull align 1 dereferenceable(1) %20) #3, !dbg !360
  br label %124, !dbg !360

124:                                              ; preds = %123, %113
  %125 = phi i32 [ 0, %123 ], [ 2, %113 ]
  call void @llvm.lifetime.end.p0(i64 1, ptr %20) #3, !dbg !360
  switch i32 %125, label %127 [
    i32 0, label %126
  ]

126:                                              ; preds = %124
  br label %127, !dbg !360

127:                                              ; preds = %126, %124, %88, %53
  %128 = phi i32 [ %54, %53 ], [ %89, %88 ], [ %125, %124 ], [ 0, %126 ], !dbg !362
  call void @llvm.lifetime.end.p0(i64 8, ptr %6) #3, !dbg !360
  call void @llvm.lifetime.end.p0(i64 8, ptr %5) #3, !dbg !360
  %129 = call ptr @llvm.coro.free(token %25, ptr %32), !dbg !360
  %130 = icmp ne ptr %129, null, !dbg !360
  br i1 %130, label %131, label %132, !dbg !360

131:                                              ; preds = %127
  call void @_ZdlPv(ptr noundef %129) #3, !dbg !360
  br label %132, !dbg !360

132:                                              ; preds = %127, %131
  switch i32 %128, label %152 [
    i32 0, label %133
    i32 2, label %134
  ]

133:                                              ; preds = %132
  br label %134, !dbg !360

134:                                              ; preds = %133, %132, %104, %64, %38
  %135 = call i1 @llvm.coro.end(ptr null, i1 false), !dbg !360
  ret void, !dbg !360

136:                                              ; preds = %122, %118
  %137 = call i1 @llvm.coro.end(ptr null, i1 true), !dbg !360
  br i1 %137, label %144, label %138, !dbg !360

138:                                              ; preds = %136
  br label %139, !dbg !360

139:                                              ; preds = %138, %48
  call void @llvm.lifetime.end.p0(i64 8, ptr %6) #3, !dbg !360
  call void @llvm.lifetime.end.p0(i64 8, ptr %5) #3, !dbg !360
  %140 = call ptr @llvm.coro.free(token %25, ptr %32), !dbg !360
  %141 = icmp ne ptr %140, null, !dbg !360
  br i1 %141, label %142, label %143, !dbg !360

142:                                              ; preds = %139
  call void @_ZdlPv(ptr noundef %140) #3, !dbg !360
  br label %143, !dbg !360

143:                                              ; preds = %139, %142
  br label %144, !dbg !360

144:                                              ; preds = %143, %136
  %145 = load ptr, ptr %7, align 8, !dbg !360
  %146 = load i32, ptr %8, align 4, !dbg !360
  %147 = insertvalue { ptr, i32 } poison, ptr %145, 0, !dbg !360
  %148 = insertvalue { ptr, i32 } %147, i32 %146, 1, !dbg !360
  resume { ptr, i32 } %148, !dbg !360

149:                                              ; preds = %114
  %150 = landingpad { ptr, i32 }
          catch ptr null, !dbg !360
  %151 = extractvalue { ptr, i32 } %150, 0, !dbg !360
  call void @__clang_call_terminate(ptr %151) #19, !dbg !360
  unreachable, !dbg !360

152:                                              ; preds = %132
  unreachable
}

; Function Attrs: mustprogress norecurse uwtable
define dso_local noundef i32 @main() #13 personality ptr @__gxx_personality_v0 !dbg !385 {
  %1 = alloca %struct.Generator, align 8
  %2 = alloca ptr, align 8
  %3 = alloca i32, align 4
  %4 = alloca %struct.Generator, align 8
  %5 = alloca %struct.Generator, align 8
  call void @llvm.lifetime.start.p0(i64 8, ptr %1) #3, !dbg !388
  call void @_Z7squaresib(ptr sret(%struct.Generator) align 8 %1, i32 noundef 4, i1 noundef zeroext false), !dbg !388
  invoke void @_ZL5printRK9Generator(ptr noundef nonnull align 8 dereferenceable(8) %1)
          to label %6 unwind label %9, !dbg !389

6:                                                ; preds = %0
  call void @_ZN9GeneratorD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %1) #3, !dbg !389
  call void @llvm.lifetime.end.p0(i64 8, ptr %1) #3, !dbg !389
  call void @llvm.lifetime.start.p0(i64 8, ptr %4) #3, !dbg !390
  call void @_Z5areasib(ptr sret(%struct.Generator) align 8 %4, i32 noundef 3, i1 noundef zeroext true), !dbg !390
  invoke void @_ZL5printRK9Generator(ptr noundef nonnull align 8 dereferenceable(8) %4)
          to label %7 unwind label %13, !dbg !391

7:                                                ; preds = %6
  call void @_ZN9GeneratorD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %4) #3, !dbg !391
  call void @llvm.lifetime.end.p0(i64 8, ptr %4) #3, !dbg !391
  call void @llvm.lifetime.start.p0(i64 8, ptr %5) #3, !dbg !392
  call void @_Z9fibonaccil(ptr sret(%struct.Generator) align 8 %5, i64 noundef 50), !dbg !392
  invoke void @_ZL5printRK9Generator(ptr noundef nonnull align 8 dereferenceable(8) %5)
          to label %8 unwind label %17, !dbg !393

8:                                                ; preds = %7
  call void @_ZN9GeneratorD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %5) #3, !dbg !393
  call void @llvm.lifetime.end.p0(i64 8, ptr %5) #3, !dbg !393
  ret i32 0, !dbg !394

9:                                                ; preds = %0
  %10 = landingpad { ptr, i32 }
          cleanup, !dbg !394
  %11 = extractvalue { ptr, i32 } %10, 0, !dbg !394
  store ptr %11, ptr %2, align 8, !dbg !394
  %12 = extractvalue { ptr, i32 } %10, 1, !dbg !394
  store i32 %12, ptr %3, align 4, !dbg !394
  call void @_ZN9GeneratorD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %1) #3, !dbg !389
  call void @llvm.lifetime.end.p0(i64 8, ptr %1) #3, !dbg !389
  br label %21, !dbg !389

13:                                               ; preds = %6
  %14 = landingpad { ptr, i32 }
          cleanup, !dbg !394
  %15 = extractvalue { ptr, i32 } %14, 0, !dbg !394
  store ptr %15, ptr %2, align 8, !dbg !394
  %16 = extractvalue { ptr, i32 } %14, 1, !dbg !394
  store i32 %16, ptr %3, align 4, !dbg !394
  call void @_ZN9GeneratorD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %4) #3, !dbg !391
  call void @llvm.lifetime.end.p0(i64 8, ptr %4) #3, !dbg !391
  br label %21, !dbg !391

17:                                               ; preds = %7
  %18 = landingpad { ptr, i32 }
          cleanup, !dbg !394
  %19 = extractvalue { ptr, i32 } %18, 0, !dbg !394
  store ptr %19, ptr %2, align 8, !dbg !394
  %20 = extractvalue { ptr, i32 } %18, 1, !dbg !394
  store i32 %20, ptr %3, align 4, !dbg !394
  call void @_ZN9GeneratorD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %5) #3, !dbg !393
  call void @llvm.lifetime.end.p0(i64 8, ptr %5) #3, !dbg !393
  br label %21, !dbg !393

21:                                               ; preds = %17, %13, %9
  %22 = load ptr, ptr %2, align 8, !dbg !389
  %23 = load i32, ptr %3, align 4, !dbg !389
  %24 = insertvalue { ptr, i32 } poison, ptr %22, 0, !dbg !389
  %25 = insertvalue { ptr, i32 } %24, i32 %23, 1, !dbg !389
  resume { ptr, i32 } %25, !dbg !389
}

; Function Attrs: mustprogress uwtable
define internal void @_ZL5printRK9Generator(ptr noundef nonnull align 8 dereferenceable(8) %0) #7 !dbg !395 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !226
  call void @llvm.dbg.declare(metadata ptr %2, metadata !399, metadata !DIExpression()), !dbg !400
  %3 = load ptr, ptr %2, align 8, !dbg !401, !tbaa !226
  %4 = getelementptr inbounds %struct.Generator, ptr %3, i32 0, i32 0, !dbg !403
  call void @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE6resumeEv(ptr noundef nonnull align 8 dereferenceable(8) %4), !dbg !404
  br label %5, !dbg !401

5:                                                ; preds = %17, %1
  %6 = load ptr, ptr %2, align 8, !dbg !405, !tbaa !226
  %7 = getelementptr inbounds %struct.Generator, ptr %6, i32 0, i32 0, !dbg !407
  %8 = call noundef zeroext i1 @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE4doneEv(ptr noundef nonnull align 8 dereferenceable(8) %7) #3, !dbg !408
  %9 = xor i1 %8, true, !dbg !409
  br i1 %9, label %10, label %20, !dbg !410

10:                                               ; preds = %5
  %11 = load ptr, ptr %2, align 8, !dbg !411, !tbaa !226
  %12 = getelementptr inbounds %struct.Generator, ptr %11, i32 0, i32 0, !dbg !412
  %13 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE7promiseEv(ptr noundef nonnull align 8 dereferenceable(8) %12), !dbg !413
  %14 = getelementptr inbounds %"struct.Generator::promise_type", ptr %13, i32 0, i32 0, !dbg !414
  %15 = load i64, ptr %14, align 8, !dbg !414, !tbaa !284
  %16 = call i32 (ptr, ...) @printf(ptr noundef @.str, i64 noundef %15), !dbg !415
  br label %17, !dbg !415

17:                                               ; preds = %10
  %18 = load ptr, ptr %2, align 8, !dbg !416, !tbaa !226
  %19 = getelementptr inbounds %struct.Generator, ptr %18, i32 0, i32 0, !dbg !417
  call void @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE6resumeEv(ptr noundef nonnull align 8 dereferenceable(8) %19), !dbg !418
  br label %5, !dbg !419, !llvm.loop !420

20:                                               ; preds = %5
  %21 = call i32 (ptr, ...) @printf(ptr noundef @.str.1), !dbg !422
  ret void, !dbg !423
}

; Function Attrs: nounwind uwtable
define linkonce_odr dso_local void @_ZN9GeneratorD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #14 comdat align 2 personality ptr @__gxx_personality_v0 !dbg !424 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !226
  call void @llvm.dbg.declare(metadata ptr %2, metadata !426, metadata !DIExpression()), !dbg !428
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds %struct.Generator, ptr %3, i32 0, i32 0, !dbg !429
  invoke void @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE7destroyEv(ptr noundef nonnull align 8 dereferenceable(8) %4)
          to label %5 unwind label %6, !dbg !431

5:                                                ; preds = %1
  ret void, !dbg !432

6:                                                ; preds = %1
  %7 = landingpad { ptr, i32 }
          catch ptr null, !dbg !431
  %8 = extractvalue { ptr, i32 } %7, 0, !dbg !431
  call void @__clang_call_terminate(ptr %8) #19, !dbg !431
  unreachable, !dbg !431
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local ptr @_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEE12from_promiseERS2_(ptr noundef nonnull align 8 dereferenceable(8) %0) #8 comdat align 2 !dbg !433 {
  %2 = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %3 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8, !tbaa !226
  call void @llvm.dbg.declare(metadata ptr %3, metadata !435, metadata !DIExpression()), !dbg !437
  call void @llvm.dbg.declare(metadata ptr %2, metadata !436, metadata !DIExpression()), !dbg !438
  call void @_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %2) #3, !dbg !438
  %4 = load ptr, ptr %3, align 8, !dbg !439, !tbaa !226
  %5 = call ptr @llvm.coro.promise(ptr %4, i32 8, i1 true), !dbg !440
  %6 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle", ptr %2, i32 0, i32 0, !dbg !441
  store ptr %5, ptr %6, align 8, !dbg !442, !tbaa !259
  %7 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle", ptr %2, i32 0, i32 0, !dbg !443
  %8 = load ptr, ptr %7, align 8, !dbg !443
  ret ptr %8, !dbg !443
}

; Function Attrs: nounwind uwtable
define linkonce_odr dso_local void @_ZN9GeneratorC2ENSt7__n486116coroutine_handleINS_12promise_typeEEE(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr %1) unnamed_addr #14 comdat align 2 !dbg !444 {
  %3 = alloca %"struct.std::__n4861::coroutine_handle", align 8
  %4 = alloca ptr, align 8
  %5 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle", ptr %3, i32 0, i32 0
  store ptr %1, ptr %5, align 8
  store ptr %0, ptr %4, align 8, !tbaa !226
  call void @llvm.dbg.declare(metadata ptr %4, metadata !446, metadata !DIExpression()), !dbg !448
  call void @llvm.dbg.declare(metadata ptr %3, metadata !447, metadata !DIExpression()), !dbg !449
  %6 = load ptr, ptr %4, align 8
  %7 = getelementptr inbounds %struct.Generator, ptr %6, i32 0, i32 0, !dbg !450
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 8 %3, i64 8, i1 false), !dbg !450, !tbaa.struct !451
  ret void, !dbg !452
}

; Function Attrs: nounwind uwtable
define linkonce_odr dso_local void @_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #14 comdat align 2 !dbg !453 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !226
  call void @llvm.dbg.declare(metadata ptr %2, metadata !455, metadata !DIExpression()), !dbg !457
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle", ptr %3, i32 0, i32 0, !dbg !458
  store ptr null, ptr %4, align 8, !dbg !458, !tbaa !259
  ret void, !dbg !459
}

; Function Attrs: nounwind memory(none)
declare ptr @llvm.coro.promise(ptr nocapture, i32, i1) #5

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #15

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local ptr @_ZNSt7__n486116coroutine_handleIvE12from_addressEPv(ptr noundef %0) #8 comdat align 2 !dbg !460 {
  %2 = alloca %"struct.std::__n4861::coroutine_handle.0", align 8
  %3 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8, !tbaa !226
  call void @llvm.dbg.declare(metadata ptr %3, metadata !462, metadata !DIExpression()), !dbg !464
  call void @llvm.dbg.declare(metadata ptr %2, metadata !463, metadata !DIExpression()), !dbg !465
  call void @_ZNSt7__n486116coroutine_handleIvEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %2) #3, !dbg !465
  %4 = load ptr, ptr %3, align 8, !dbg !466, !tbaa !226
  %5 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle.0", ptr %2, i32 0, i32 0, !dbg !467
  store ptr %4, ptr %5, align 8, !dbg !468, !tbaa !469
  %6 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle.0", ptr %2, i32 0, i32 0, !dbg !471
  %7 = load ptr, ptr %6, align 8, !dbg !471
  ret ptr %7, !dbg !471
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef ptr @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE7addressEv(ptr noundef nonnull align 8 dereferenceable(8) %0) #8 comdat align 2 !dbg !472 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !226
  call void @llvm.dbg.declare(metadata ptr %2, metadata !474, metadata !DIExpression()), !dbg !475
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle", ptr %3, i32 0, i32 0, !dbg !476
  %5 = load ptr, ptr %4, align 8, !dbg !476, !tbaa !259
  ret ptr %5, !dbg !477
}

; Function Attrs: nounwind uwtable
define linkonce_odr dso_local void @_ZNSt7__n486116coroutine_handleIvEC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #14 comdat align 2 !dbg !478 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !226
  call void @llvm.dbg.declare(metadata ptr %2, metadata !480, metadata !DIExpression()), !dbg !482
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle.0", ptr %3, i32 0, i32 0, !dbg !483
  store ptr null, ptr %4, align 8, !dbg !483, !tbaa !469
  ret void, !dbg !484
}

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local void @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE6resumeEv(ptr noundef nonnull align 8 dereferenceable(8) %0) #7 comdat align 2 !dbg !485 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !226
  call void @llvm.dbg.declare(metadata ptr %2, metadata !487, metadata !DIExpression()), !dbg !488
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle", ptr %3, i32 0, i32 0, !dbg !489
  %5 = load ptr, ptr %4, align 8, !dbg !489, !tbaa !259
  call void @llvm.coro.resume(ptr %5), !dbg !490
  ret void, !dbg !491
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef zeroext i1 @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE4doneEv(ptr noundef nonnull align 8 dereferenceable(8) %0) #8 comdat align 2 !dbg !492 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !226
  call void @llvm.dbg.declare(metadata ptr %2, metadata !494, metadata !DIExpression()), !dbg !495
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle", ptr %3, i32 0, i32 0, !dbg !496
  %5 = load ptr, ptr %4, align 8, !dbg !496, !tbaa !259
  %6 = call i1 @llvm.coro.done(ptr %5), !dbg !497
  ret i1 %6, !dbg !498
}

declare !dbg !499 i32 @printf(ptr noundef, ...) #16

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef nonnull align 8 dereferenceable(8) ptr @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE7promiseEv(ptr noundef nonnull align 8 dereferenceable(8) %0) #8 comdat align 2 !dbg !503 {
  %2 = alloca ptr, align 8
  %3 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !226
  call void @llvm.dbg.declare(metadata ptr %2, metadata !505, metadata !DIExpression()), !dbg !507
  %4 = load ptr, ptr %2, align 8
  call void @llvm.lifetime.start.p0(i64 8, ptr %3) #3, !dbg !508
  call void @llvm.dbg.declare(metadata ptr %3, metadata !506, metadata !DIExpression()), !dbg !509
  %5 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle", ptr %4, i32 0, i32 0, !dbg !510
  %6 = load ptr, ptr %5, align 8, !dbg !510, !tbaa !259
  %7 = call ptr @llvm.coro.promise(ptr %6, i32 8, i1 false), !dbg !511
  store ptr %7, ptr %3, align 8, !dbg !509, !tbaa !226
  %8 = load ptr, ptr %3, align 8, !dbg !512, !tbaa !226
  call void @llvm.lifetime.end.p0(i64 8, ptr %3) #3, !dbg !513
  ret ptr %8, !dbg !514
}

declare void @llvm.coro.resume(ptr)

; Function Attrs: nounwind memory(argmem: readwrite)
declare i1 @llvm.coro.done(ptr nocapture readonly) #17

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local void @_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE7destroyEv(ptr noundef nonnull align 8 dereferenceable(8) %0) #7 comdat align 2 !dbg !515 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !226
  call void @llvm.dbg.declare(metadata ptr %2, metadata !517, metadata !DIExpression()), !dbg !518
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds %"struct.std::__n4861::coroutine_handle", ptr %3, i32 0, i32 0, !dbg !519
  %5 = load ptr, ptr %4, align 8, !dbg !519, !tbaa !259
  call void @llvm.coro.destroy(ptr %5), !dbg !520
  ret void, !dbg !521
}

declare void @llvm.coro.destroy(ptr)

attributes #0 = { mustprogress presplitcoroutine uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(argmem: read) }
attributes #3 = { nounwind }
attributes #4 = { nobuiltin allocsize(0) "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nounwind memory(none) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #7 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #8 = { mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #9 = { nomerge nounwind }
attributes #10 = { noinline noreturn nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #11 = { nobuiltin nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #12 = { nounwind memory(argmem: read) }
attributes #13 = { mustprogress norecurse uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #14 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #15 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #16 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #17 = { nounwind memory(argmem: readwrite) }
attributes #18 = { allocsize(0) }
attributes #19 = { noreturn nounwind }

!llvm.dbg.cu = !{!13}
!llvm.linker.options = !{}
!llvm.module.flags = !{!150, !151, !152, !153, !154, !155}
!llvm.ident = !{!156}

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
!13 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !2, producer: "Debian clang version 16.0.6 (15~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !14, globals: !149, splitDebugInlining: false, nameTableKind: None)
!14 = !{!15, !16, !58, !22, !18}
!15 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !5, size: 64)
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64)
!17 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "promise_type", scope: !18, file: !2, line: 7, size: 64, flags: DIFlagTypePassByValue, elements: !118, identifier: "_ZTSN9Generator12promise_typeE")
!18 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Generator", file: !2, line: 6, size: 64, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !19, identifier: "_ZTS9Generator")
!19 = !{!20, !106, !110, !115}
!20 = !DIDerivedType(tag: DW_TAG_member, name: "handle", scope: !18, file: !2, line: 25, baseType: !21, size: 64)
!21 = !DIDerivedType(tag: DW_TAG_typedef, name: "Handle", scope: !18, file: !2, line: 19, baseType: !22)
!22 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "coroutine_handle<Generator::promise_type>", scope: !24, file: !23, line: 195, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !26, templateParams: !104, identifier: "_ZTSNSt7__n486116coroutine_handleIN9Generator12promise_typeEEE")
!23 = !DIFile(filename: "/usr/bin/../lib/gcc/x86_64-linux-gnu/12/../../../../include/c++/12/coroutine", directory: "")
!24 = !DINamespace(name: "__n4861", scope: !25, exportSymbols: true)
!25 = !DINamespace(name: "std", scope: null)
!26 = !{!27, !29, !33, !39, !43, !47, !52, !55, !92, !95, !96, !99, !100, !101}
!27 = !DIDerivedType(tag: DW_TAG_member, name: "_M_fr_ptr", scope: !22, file: !23, line: 257, baseType: !28, size: 64, flags: DIFlagPrivate)
!28 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!29 = !DISubprogram(name: "coroutine_handle", scope: !22, file: !23, line: 199, type: !30, scopeLine: 199, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!30 = !DISubroutineType(types: !31)
!31 = !{null, !32}
!32 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !22, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!33 = !DISubprogram(name: "coroutine_handle", scope: !22, file: !23, line: 201, type: !34, scopeLine: 201, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!34 = !DISubroutineType(types: !35)
!35 = !{null, !32, !36}
!36 = !DIDerivedType(tag: DW_TAG_typedef, name: "nullptr_t", scope: !25, file: !37, line: 302, baseType: !38)
!37 = !DIFile(filename: "/usr/bin/../lib/gcc/x86_64-linux-gnu/12/../../../../include/x86_64-linux-gnu/c++/12/bits/c++config.h", directory: "", checksumkind: CSK_MD5, checksum: "abdf1e7c43540a32b508ae209704da66")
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
!61 = !DISubprogram(name: "coroutine_handle", scope: !58, file: !23, line: 100, type: !62, scopeLine: 100, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!62 = !DISubroutineType(types: !63)
!63 = !{null, !64}
!64 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !58, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!65 = !DISubprogram(name: "coroutine_handle", scope: !58, file: !23, line: 102, type: !66, scopeLine: 102, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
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
!106 = !DISubprogram(name: "Generator", scope: !18, file: !2, line: 21, type: !107, scopeLine: 21, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!107 = !DISubroutineType(types: !108)
!108 = !{null, !109, !21}
!109 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!110 = !DISubprogram(name: "Generator", scope: !18, file: !2, line: 22, type: !111, scopeLine: 22, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized | DISPFlagDeleted)
!111 = !DISubroutineType(types: !112)
!112 = !{null, !109, !113}
!113 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !114, size: 64)
!114 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !18)
!115 = !DISubprogram(name: "~Generator", scope: !18, file: !2, line: 23, type: !116, scopeLine: 23, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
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
!156 = !{!"Debian clang version 16.0.6 (15~deb12u1)"}
!157 = distinct !DISubprogram(name: "squares", linkageName: "_Z7squaresib", scope: !2, file: !2, line: 28, type: !158, scopeLine: 28, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, retainedNodes: !161)
!158 = !DISubroutineType(types: !159)
!159 = !{!18, !160, !83}
!160 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!161 = !{!162, !163, !164, !171, !174}
!162 = !DILocalVariable(name: "count", arg: 1, scope: !157, file: !2, line: 28, type: !160)
!163 = !DILocalVariable(name: "negated", arg: 2, scope: !157, file: !2, line: 28, type: !83)
!164 = !DILocalVariable(name: "__promise", scope: !157, type: !165, flags: DIFlagArtificial)
!165 = !DIDerivedType(tag: DW_TAG_typedef, name: "promise_type", scope: !166, file: !23, line: 84, baseType: !17)
!166 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__coroutine_traits_impl<Generator, void>", scope: !24, file: !23, line: 78, size: 8, flags: DIFlagTypePassByValue, elements: !167, templateParams: !168, identifier: "_ZTSNSt7__n486123__coroutine_traits_implI9GeneratorvEE")
!167 = !{}
!168 = !{!169, !170}
!169 = !DITemplateTypeParameter(name: "_Result", type: !18)
!170 = !DITemplateTypeParameter(type: null, defaulted: true)
!171 = !DILocalVariable(name: "index", scope: !172, file: !2, line: 29, type: !160)
!172 = distinct !DILexicalBlock(scope: !173, file: !2, line: 29, column: 3)
!173 = distinct !DILexicalBlock(scope: !157, file: !2, line: 28, column: 44)
!174 = !DILocalVariable(name: "square", scope: !175, file: !2, line: 30, type: !120)
!175 = distinct !DILexicalBlock(scope: !176, file: !2, line: 29, column: 48)
!176 = distinct !DILexicalBlock(scope: !172, file: !2, line: 29, column: 3)
!177 = !{!178, !178, i64 0}
!178 = !{!"int", !179, i64 0}
!179 = !{!"omnipotent char", !180, i64 0}
!180 = !{!"Simple C++ TBAA"}
!181 = !DILocation(line: 28, column: 23, scope: !157)
!182 = !{!183, !183, i64 0}
!183 = !{!"bool", !179, i64 0}
!184 = !DILocation(line: 28, column: 35, scope: !157)
!185 = !DILocation(line: 28, column: 44, scope: !157)
!186 = !DILocation(line: 28, column: 11, scope: !157)
!187 = !DILocation(line: 31, column: 5, scope: !157)
!188 = !DILocation(line: 0, scope: !157)
!189 = !{i8 0, i8 2}
!190 = !DILocation(line: 33, column: 1, scope: !157)
!191 = !DILocation(line: 29, column: 8, scope: !172)
!192 = !DILocation(line: 29, column: 12, scope: !172)
!193 = !DILocation(line: 29, column: 23, scope: !176)
!194 = !DILocation(line: 29, column: 32, scope: !176)
!195 = !DILocation(line: 29, column: 29, scope: !176)
!196 = !DILocation(line: 29, column: 3, scope: !172)
!197 = !DILocation(line: 30, column: 5, scope: !175)
!198 = !DILocation(line: 30, column: 10, scope: !175)
!199 = !DILocation(line: 30, column: 19, scope: !175)
!200 = !DILocation(line: 30, column: 27, scope: !175)
!201 = !DILocation(line: 30, column: 25, scope: !175)
!202 = !{!203, !203, i64 0}
!203 = !{!"long", !179, i64 0}
!204 = !DILocation(line: 31, column: 5, scope: !175)
!205 = !DILocation(line: 31, column: 14, scope: !175)
!206 = !DILocation(line: 31, column: 25, scope: !175)
!207 = !DILocation(line: 31, column: 24, scope: !175)
!208 = !DILocation(line: 31, column: 34, scope: !175)
!209 = !DILocation(line: 33, column: 1, scope: !175)
!210 = !DILocation(line: 32, column: 3, scope: !176)
!211 = !DILocation(line: 29, column: 3, scope: !176)
!212 = !DILocation(line: 0, scope: !176)
!213 = !DILocation(line: 32, column: 3, scope: !175)
!214 = !DILocation(line: 29, column: 44, scope: !176)
!215 = distinct !{!215, !196, !216, !217}
!216 = !DILocation(line: 32, column: 3, scope: !172)
!217 = !{!"llvm.loop.mustprogress"}
!218 = !DISubprogram(name: "operator new", linkageName: "_Znwm", scope: !219, file: !219, type: !220, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !167)
!219 = !DIFile(filename: "coroutines.cpp", directory: ".")
!220 = !DISubroutineType(types: !221)
!221 = !{!28, !222}
!222 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!223 = distinct !DISubprogram(name: "get_return_object", linkageName: "_ZN9Generator12promise_type17get_return_objectEv", scope: !17, file: !2, line: 9, type: !122, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !121, retainedNodes: !224)
!224 = !{!225}
!225 = !DILocalVariable(name: "this", arg: 1, scope: !223, type: !16, flags: DIFlagArtificial | DIFlagObjectPointer)
!226 = !{!227, !227, i64 0}
!227 = !{!"any pointer", !179, i64 0}
!228 = !DILocation(line: 0, scope: !223)
!229 = !DILocation(line: 9, column: 54, scope: !223)
!230 = !DILocation(line: 9, column: 44, scope: !223)
!231 = !DILocation(line: 9, column: 37, scope: !223)
!232 = distinct !DISubprogram(name: "initial_suspend", linkageName: "_ZN9Generator12promise_type15initial_suspendEv", scope: !17, file: !2, line: 10, type: !126, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !125, retainedNodes: !233)
!233 = !{!234}
!234 = !DILocalVariable(name: "this", arg: 1, scope: !232, type: !16, flags: DIFlagArtificial | DIFlagObjectPointer)
!235 = !DILocation(line: 0, scope: !232)
!236 = !DILocation(line: 10, column: 54, scope: !232)
!237 = distinct !DISubprogram(name: "await_ready", linkageName: "_ZNKSt7__n486114suspend_always11await_readyEv", scope: !128, file: !23, line: 328, type: !131, scopeLine: 328, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !130, retainedNodes: !238)
!238 = !{!239}
!239 = !DILocalVariable(name: "this", arg: 1, scope: !237, type: !240, flags: DIFlagArtificial | DIFlagObjectPointer)
!240 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !134, size: 64)
!241 = !DILocation(line: 0, scope: !237)
!242 = !DILocation(line: 328, column: 51, scope: !237)
!243 = distinct !DISubprogram(name: "await_suspend", linkageName: "_ZNKSt7__n486114suspend_always13await_suspendENS_16coroutine_handleIvEE", scope: !128, file: !23, line: 330, type: !136, scopeLine: 330, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !135, retainedNodes: !244)
!244 = !{!245, !246}
!245 = !DILocalVariable(name: "this", arg: 1, scope: !243, type: !240, flags: DIFlagArtificial | DIFlagObjectPointer)
!246 = !DILocalVariable(arg: 2, scope: !243, file: !23, line: 330, type: !58)
!247 = !DILocation(line: 0, scope: !243)
!248 = !DILocation(line: 330, column: 52, scope: !243)
!249 = !DILocation(line: 330, column: 70, scope: !243)
!250 = distinct !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEE12from_addressEPv", scope: !22, file: !23, line: 222, type: !53, scopeLine: 223, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !52, retainedNodes: !251)
!251 = !{!252, !253}
!252 = !DILocalVariable(name: "__a", arg: 1, scope: !250, file: !23, line: 222, type: !28)
!253 = !DILocalVariable(name: "__self", scope: !250, file: !23, line: 224, type: !22)
!254 = !DILocation(line: 222, column: 60, scope: !250)
!255 = !DILocation(line: 224, column: 19, scope: !250)
!256 = !DILocation(line: 225, column: 21, scope: !250)
!257 = !DILocation(line: 225, column: 9, scope: !250)
!258 = !DILocation(line: 225, column: 19, scope: !250)
!259 = !{!260, !227, i64 0}
!260 = !{!"_ZTSNSt7__n486116coroutine_handleIN9Generator12promise_typeEEE", !227, i64 0}
!261 = !DILocation(line: 226, column: 2, scope: !250)
!262 = distinct !DISubprogram(name: "operator coroutine_handle", linkageName: "_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEEcvNS0_IvEEEv", scope: !22, file: !23, line: 230, type: !56, scopeLine: 231, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !55, retainedNodes: !263)
!263 = !{!264}
!264 = !DILocalVariable(name: "this", arg: 1, scope: !262, type: !265, flags: DIFlagArtificial | DIFlagObjectPointer)
!265 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !51, size: 64)
!266 = !DILocation(line: 0, scope: !262)
!267 = !DILocation(line: 231, column: 49, scope: !262)
!268 = !DILocation(line: 231, column: 16, scope: !262)
!269 = !DILocation(line: 231, column: 9, scope: !262)
!270 = distinct !DISubprogram(name: "await_resume", linkageName: "_ZNKSt7__n486114suspend_always12await_resumeEv", scope: !128, file: !23, line: 332, type: !139, scopeLine: 332, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !138, retainedNodes: !271)
!271 = !{!272}
!272 = !DILocalVariable(name: "this", arg: 1, scope: !270, type: !240, flags: DIFlagArtificial | DIFlagObjectPointer)
!273 = !DILocation(line: 0, scope: !270)
!274 = !DILocation(line: 332, column: 51, scope: !270)
!275 = distinct !DISubprogram(name: "yield_value", linkageName: "_ZN9Generator12promise_type11yield_valueEl", scope: !17, file: !2, line: 12, type: !143, scopeLine: 12, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !142, retainedNodes: !276)
!276 = !{!277, !278}
!277 = !DILocalVariable(name: "this", arg: 1, scope: !275, type: !16, flags: DIFlagArtificial | DIFlagObjectPointer)
!278 = !DILocalVariable(name: "value", arg: 2, scope: !275, file: !2, line: 12, type: !120)
!279 = !DILocation(line: 0, scope: !275)
!280 = !DILocation(line: 12, column: 42, scope: !275)
!281 = !DILocation(line: 13, column: 17, scope: !275)
!282 = !DILocation(line: 13, column: 7, scope: !275)
!283 = !DILocation(line: 13, column: 15, scope: !275)
!284 = !{!285, !203, i64 0}
!285 = !{!"_ZTSN9Generator12promise_typeE", !203, i64 0}
!286 = !DILocation(line: 14, column: 7, scope: !275)
!287 = distinct !DISubprogram(name: "return_void", linkageName: "_ZN9Generator12promise_type11return_voidEv", scope: !17, file: !2, line: 16, type: !146, scopeLine: 16, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !145, retainedNodes: !288)
!288 = !{!289}
!289 = !DILocalVariable(name: "this", arg: 1, scope: !287, type: !16, flags: DIFlagArtificial | DIFlagObjectPointer)
!290 = !DILocation(line: 0, scope: !287)
!291 = !DILocation(line: 16, column: 25, scope: !287)
!292 = distinct !DISubprogram(name: "unhandled_exception", linkageName: "_ZN9Generator12promise_type19unhandled_exceptionEv", scope: !17, file: !2, line: 17, type: !146, scopeLine: 17, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !148, retainedNodes: !293)
!293 = !{!294}
!294 = !DILocalVariable(name: "this", arg: 1, scope: !292, type: !16, flags: DIFlagArtificial | DIFlagObjectPointer)
!295 = !DILocation(line: 0, scope: !292)
!296 = !DILocation(line: 17, column: 33, scope: !292)
!297 = distinct !DISubprogram(name: "final_suspend", linkageName: "_ZN9Generator12promise_type13final_suspendEv", scope: !17, file: !2, line: 11, type: !126, scopeLine: 11, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !141, retainedNodes: !298)
!298 = !{!299}
!299 = !DILocalVariable(name: "this", arg: 1, scope: !297, type: !16, flags: DIFlagArtificial | DIFlagObjectPointer)
!300 = !DILocation(line: 0, scope: !297)
!301 = !DILocation(line: 11, column: 52, scope: !297)
!302 = !DISubprogram(name: "operator delete", linkageName: "_ZdlPv", scope: !219, file: !219, type: !303, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !167)
!303 = !DISubroutineType(types: !304)
!304 = !{null, !28}
!305 = distinct !DISubprogram(name: "areas", linkageName: "_Z5areasib", scope: !2, file: !2, line: 35, type: !158, scopeLine: 35, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, retainedNodes: !306)
!306 = !{!307, !308, !309, !310, !313}
!307 = !DILocalVariable(name: "tiles", arg: 1, scope: !305, file: !2, line: 35, type: !160)
!308 = !DILocalVariable(name: "sunken", arg: 2, scope: !305, file: !2, line: 35, type: !83)
!309 = !DILocalVariable(name: "__promise", scope: !305, type: !165, flags: DIFlagArtificial)
!310 = !DILocalVariable(name: "side", scope: !311, file: !2, line: 36, type: !160)
!311 = distinct !DILexicalBlock(scope: !312, file: !2, line: 36, column: 3)
!312 = distinct !DILexicalBlock(scope: !305, file: !2, line: 35, column: 41)
!313 = !DILocalVariable(name: "area", scope: !314, file: !2, line: 37, type: !120)
!314 = distinct !DILexicalBlock(scope: !315, file: !2, line: 36, column: 45)
!315 = distinct !DILexicalBlock(scope: !311, file: !2, line: 36, column: 3)
!316 = !DILocation(line: 35, column: 21, scope: !305)
!317 = !DILocation(line: 35, column: 33, scope: !305)
!318 = !DILocation(line: 35, column: 41, scope: !305)
!319 = !DILocation(line: 35, column: 11, scope: !305)
!320 = !DILocation(line: 38, column: 5, scope: !305)
!321 = !DILocation(line: 0, scope: !305)
!322 = !DILocation(line: 40, column: 1, scope: !305)
!323 = !DILocation(line: 36, column: 8, scope: !311)
!324 = !DILocation(line: 36, column: 12, scope: !311)
!325 = !DILocation(line: 36, column: 22, scope: !315)
!326 = !DILocation(line: 36, column: 30, scope: !315)
!327 = !DILocation(line: 36, column: 27, scope: !315)
!328 = !DILocation(line: 36, column: 3, scope: !311)
!329 = !DILocation(line: 37, column: 5, scope: !314)
!330 = !DILocation(line: 37, column: 10, scope: !314)
!331 = !DILocation(line: 37, column: 17, scope: !314)
!332 = !DILocation(line: 37, column: 24, scope: !314)
!333 = !DILocation(line: 37, column: 22, scope: !314)
!334 = !DILocation(line: 38, column: 5, scope: !314)
!335 = !DILocation(line: 38, column: 14, scope: !314)
!336 = !DILocation(line: 38, column: 24, scope: !314)
!337 = !DILocation(line: 38, column: 23, scope: !314)
!338 = !DILocation(line: 38, column: 31, scope: !314)
!339 = !DILocation(line: 40, column: 1, scope: !314)
!340 = !DILocation(line: 39, column: 3, scope: !315)
!341 = !DILocation(line: 36, column: 3, scope: !315)
!342 = !DILocation(line: 0, scope: !315)
!343 = !DILocation(line: 39, column: 3, scope: !314)
!344 = !DILocation(line: 36, column: 41, scope: !315)
!345 = distinct !{!345, !328, !346, !217}
!346 = !DILocation(line: 39, column: 3, scope: !311)
!347 = distinct !DISubprogram(name: "fibonacci", linkageName: "_Z9fibonaccil", scope: !2, file: !2, line: 42, type: !348, scopeLine: 42, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, retainedNodes: !350)
!348 = !DISubroutineType(types: !349)
!349 = !{!18, !120}
!350 = !{!351, !352, !353, !355, !356}
!351 = !DILocalVariable(name: "limit", arg: 1, scope: !347, file: !2, line: 42, type: !120)
!352 = !DILocalVariable(name: "__promise", scope: !347, type: !165, flags: DIFlagArtificial)
!353 = !DILocalVariable(name: "previous", scope: !354, file: !2, line: 43, type: !120)
!354 = distinct !DILexicalBlock(scope: !347, file: !2, line: 42, column: 33)
!355 = !DILocalVariable(name: "next", scope: !354, file: !2, line: 43, type: !120)
!356 = !DILocalVariable(name: "sum", scope: !357, file: !2, line: 46, type: !120)
!357 = distinct !DILexicalBlock(scope: !354, file: !2, line: 44, column: 24)
!358 = !DILocation(line: 42, column: 26, scope: !347)
!359 = !DILocation(line: 42, column: 33, scope: !347)
!360 = !DILocation(line: 42, column: 11, scope: !347)
!361 = !DILocation(line: 45, column: 5, scope: !347)
!362 = !DILocation(line: 0, scope: !347)
!363 = !DILocation(line: 50, column: 1, scope: !347)
!364 = !DILocation(line: 43, column: 3, scope: !354)
!365 = !DILocation(line: 43, column: 8, scope: !354)
!366 = !DILocation(line: 43, column: 22, scope: !354)
!367 = !DILocation(line: 44, column: 3, scope: !354)
!368 = !DILocation(line: 44, column: 10, scope: !354)
!369 = !DILocation(line: 44, column: 17, scope: !354)
!370 = !DILocation(line: 44, column: 15, scope: !354)
!371 = !DILocation(line: 45, column: 5, scope: !357)
!372 = !DILocation(line: 45, column: 14, scope: !357)
!373 = !DILocation(line: 50, column: 1, scope: !357)
!374 = !DILocation(line: 46, column: 5, scope: !357)
!375 = !DILocation(line: 46, column: 10, scope: !357)
!376 = !DILocation(line: 46, column: 16, scope: !357)
!377 = !DILocation(line: 46, column: 27, scope: !357)
!378 = !DILocation(line: 46, column: 25, scope: !357)
!379 = !DILocation(line: 47, column: 16, scope: !357)
!380 = !DILocation(line: 47, column: 14, scope: !357)
!381 = !DILocation(line: 48, column: 12, scope: !357)
!382 = !DILocation(line: 48, column: 10, scope: !357)
!383 = !DILocation(line: 49, column: 3, scope: !354)
!384 = distinct !{!384, !367, !383, !217}
!385 = distinct !DISubprogram(name: "main", scope: !2, file: !2, line: 58, type: !386, scopeLine: 58, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, retainedNodes: !167)
!386 = !DISubroutineType(types: !387)
!387 = !{!160}
!388 = !DILocation(line: 59, column: 9, scope: !385)
!389 = !DILocation(line: 59, column: 3, scope: !385)
!390 = !DILocation(line: 60, column: 9, scope: !385)
!391 = !DILocation(line: 60, column: 3, scope: !385)
!392 = !DILocation(line: 61, column: 9, scope: !385)
!393 = !DILocation(line: 61, column: 3, scope: !385)
!394 = !DILocation(line: 62, column: 1, scope: !385)
!395 = distinct !DISubprogram(name: "print", linkageName: "_ZL5printRK9Generator", scope: !2, file: !2, line: 52, type: !396, scopeLine: 52, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !13, retainedNodes: !398)
!396 = !DISubroutineType(types: !397)
!397 = !{null, !113}
!398 = !{!399}
!399 = !DILocalVariable(name: "numbers", arg: 1, scope: !395, file: !2, line: 52, type: !113)
!400 = !DILocation(line: 52, column: 36, scope: !395)
!401 = !DILocation(line: 53, column: 8, scope: !402)
!402 = distinct !DILexicalBlock(scope: !395, file: !2, line: 53, column: 3)
!403 = !DILocation(line: 53, column: 16, scope: !402)
!404 = !DILocation(line: 53, column: 23, scope: !402)
!405 = !DILocation(line: 53, column: 34, scope: !406)
!406 = distinct !DILexicalBlock(scope: !402, file: !2, line: 53, column: 3)
!407 = !DILocation(line: 53, column: 42, scope: !406)
!408 = !DILocation(line: 53, column: 49, scope: !406)
!409 = !DILocation(line: 53, column: 33, scope: !406)
!410 = !DILocation(line: 53, column: 3, scope: !402)
!411 = !DILocation(line: 54, column: 20, scope: !406)
!412 = !DILocation(line: 54, column: 28, scope: !406)
!413 = !DILocation(line: 54, column: 35, scope: !406)
!414 = !DILocation(line: 54, column: 45, scope: !406)
!415 = !DILocation(line: 54, column: 5, scope: !406)
!416 = !DILocation(line: 53, column: 57, scope: !406)
!417 = !DILocation(line: 53, column: 65, scope: !406)
!418 = !DILocation(line: 53, column: 72, scope: !406)
!419 = !DILocation(line: 53, column: 3, scope: !406)
!420 = distinct !{!420, !410, !421, !217}
!421 = !DILocation(line: 54, column: 52, scope: !402)
!422 = !DILocation(line: 55, column: 3, scope: !395)
!423 = !DILocation(line: 56, column: 1, scope: !395)
!424 = distinct !DISubprogram(name: "~Generator", linkageName: "_ZN9GeneratorD2Ev", scope: !18, file: !2, line: 23, type: !116, scopeLine: 23, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !115, retainedNodes: !425)
!425 = !{!426}
!426 = !DILocalVariable(name: "this", arg: 1, scope: !424, type: !427, flags: DIFlagArtificial | DIFlagObjectPointer)
!427 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!428 = !DILocation(line: 0, scope: !424)
!429 = !DILocation(line: 23, column: 18, scope: !430)
!430 = distinct !DILexicalBlock(scope: !424, file: !2, line: 23, column: 16)
!431 = !DILocation(line: 23, column: 25, scope: !430)
!432 = !DILocation(line: 23, column: 36, scope: !424)
!433 = distinct !DISubprogram(name: "from_promise", linkageName: "_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEE12from_promiseERS2_", scope: !22, file: !23, line: 204, type: !40, scopeLine: 205, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !39, retainedNodes: !434)
!434 = !{!435, !436}
!435 = !DILocalVariable(name: "__p", arg: 1, scope: !433, file: !23, line: 204, type: !42)
!436 = !DILocalVariable(name: "__self", scope: !433, file: !23, line: 206, type: !22)
!437 = !DILocation(line: 204, column: 30, scope: !433)
!438 = !DILocation(line: 206, column: 19, scope: !433)
!439 = !DILocation(line: 208, column: 38, scope: !433)
!440 = !DILocation(line: 208, column: 6, scope: !433)
!441 = !DILocation(line: 207, column: 9, scope: !433)
!442 = !DILocation(line: 208, column: 4, scope: !433)
!443 = !DILocation(line: 209, column: 2, scope: !433)
!444 = distinct !DISubprogram(name: "Generator", linkageName: "_ZN9GeneratorC2ENSt7__n486116coroutine_handleINS_12promise_typeEEE", scope: !18, file: !2, line: 21, type: !107, scopeLine: 21, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !106, retainedNodes: !445)
!445 = !{!446, !447}
!446 = !DILocalVariable(name: "this", arg: 1, scope: !444, type: !427, flags: DIFlagArtificial | DIFlagObjectPointer)
!447 = !DILocalVariable(name: "handle", arg: 2, scope: !444, file: !2, line: 21, type: !21)
!448 = !DILocation(line: 0, scope: !444)
!449 = !DILocation(line: 21, column: 29, scope: !444)
!450 = !DILocation(line: 21, column: 39, scope: !444)
!451 = !{i64 0, i64 8, !226}
!452 = !DILocation(line: 21, column: 55, scope: !444)
!453 = distinct !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIN9Generator12promise_typeEEC2Ev", scope: !22, file: !23, line: 199, type: !30, scopeLine: 199, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !29, retainedNodes: !454)
!454 = !{!455}
!455 = !DILocalVariable(name: "this", arg: 1, scope: !453, type: !456, flags: DIFlagArtificial | DIFlagObjectPointer)
!456 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !22, size: 64)
!457 = !DILocation(line: 0, scope: !453)
!458 = !DILocation(line: 257, column: 13, scope: !453)
!459 = !DILocation(line: 199, column: 47, scope: !453)
!460 = distinct !DISubprogram(name: "from_address", linkageName: "_ZNSt7__n486116coroutine_handleIvE12from_addressEPv", scope: !58, file: !23, line: 116, type: !78, scopeLine: 117, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !77, retainedNodes: !461)
!461 = !{!462, !463}
!462 = !DILocalVariable(name: "__a", arg: 1, scope: !460, file: !23, line: 116, type: !28)
!463 = !DILocalVariable(name: "__self", scope: !460, file: !23, line: 118, type: !58)
!464 = !DILocation(line: 116, column: 60, scope: !460)
!465 = !DILocation(line: 118, column: 19, scope: !460)
!466 = !DILocation(line: 119, column: 21, scope: !460)
!467 = !DILocation(line: 119, column: 9, scope: !460)
!468 = !DILocation(line: 119, column: 19, scope: !460)
!469 = !{!470, !227, i64 0}
!470 = !{!"_ZTSNSt7__n486116coroutine_handleIvEE", !227, i64 0}
!471 = !DILocation(line: 120, column: 2, scope: !460)
!472 = distinct !DISubprogram(name: "address", linkageName: "_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE7addressEv", scope: !22, file: !23, line: 220, type: !48, scopeLine: 220, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !47, retainedNodes: !473)
!473 = !{!474}
!474 = !DILocalVariable(name: "this", arg: 1, scope: !472, type: !265, flags: DIFlagArtificial | DIFlagObjectPointer)
!475 = !DILocation(line: 0, scope: !472)
!476 = !DILocation(line: 220, column: 57, scope: !472)
!477 = !DILocation(line: 220, column: 50, scope: !472)
!478 = distinct !DISubprogram(name: "coroutine_handle", linkageName: "_ZNSt7__n486116coroutine_handleIvEC2Ev", scope: !58, file: !23, line: 100, type: !62, scopeLine: 100, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !61, retainedNodes: !479)
!479 = !{!480}
!480 = !DILocalVariable(name: "this", arg: 1, scope: !478, type: !481, flags: DIFlagArtificial | DIFlagObjectPointer)
!481 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !58, size: 64)
!482 = !DILocation(line: 0, scope: !478)
!483 = !DILocation(line: 100, column: 47, scope: !478)
!484 = !DILocation(line: 100, column: 61, scope: !478)
!485 = distinct !DISubprogram(name: "resume", linkageName: "_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE6resumeEv", scope: !22, file: !23, line: 244, type: !97, scopeLine: 244, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !99, retainedNodes: !486)
!486 = !{!487}
!487 = !DILocalVariable(name: "this", arg: 1, scope: !485, type: !265, flags: DIFlagArtificial | DIFlagObjectPointer)
!488 = !DILocation(line: 0, scope: !485)
!489 = !DILocation(line: 244, column: 51, scope: !485)
!490 = !DILocation(line: 244, column: 29, scope: !485)
!491 = !DILocation(line: 244, column: 63, scope: !485)
!492 = distinct !DISubprogram(name: "done", linkageName: "_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE4doneEv", scope: !22, file: !23, line: 239, type: !93, scopeLine: 239, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !95, retainedNodes: !493)
!493 = !{!494}
!494 = !DILocalVariable(name: "this", arg: 1, scope: !492, type: !265, flags: DIFlagArtificial | DIFlagObjectPointer)
!495 = !DILocation(line: 0, scope: !492)
!496 = !DILocation(line: 239, column: 63, scope: !492)
!497 = !DILocation(line: 239, column: 43, scope: !492)
!498 = !DILocation(line: 239, column: 36, scope: !492)
!499 = !DISubprogram(name: "printf", scope: !2, file: !2, line: 4, type: !500, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !167)
!500 = !DISubroutineType(types: !501)
!501 = !{!160, !502, null}
!502 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !4, size: 64)
!503 = distinct !DISubprogram(name: "promise", linkageName: "_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE7promiseEv", scope: !22, file: !23, line: 249, type: !102, scopeLine: 250, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !101, retainedNodes: !504)
!504 = !{!505, !506}
!505 = !DILocalVariable(name: "this", arg: 1, scope: !503, type: !265, flags: DIFlagArtificial | DIFlagObjectPointer)
!506 = !DILocalVariable(name: "__t", scope: !503, file: !23, line: 251, type: !28)
!507 = !DILocation(line: 0, scope: !503)
!508 = !DILocation(line: 251, column: 2, scope: !503)
!509 = !DILocation(line: 251, column: 8, scope: !503)
!510 = !DILocation(line: 252, column: 30, scope: !503)
!511 = !DILocation(line: 252, column: 6, scope: !503)
!512 = !DILocation(line: 253, column: 33, scope: !503)
!513 = !DILocation(line: 254, column: 7, scope: !503)
!514 = !DILocation(line: 253, column: 2, scope: !503)
!515 = distinct !DISubprogram(name: "destroy", linkageName: "_ZNKSt7__n486116coroutine_handleIN9Generator12promise_typeEE7destroyEv", scope: !22, file: !23, line: 246, type: !97, scopeLine: 246, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !100, retainedNodes: !516)
!516 = !{!517}
!517 = !DILocalVariable(name: "this", arg: 1, scope: !515, type: !265, flags: DIFlagArtificial | DIFlagObjectPointer)
!518 = !DILocation(line: 0, scope: !515)
!519 = !DILocation(line: 246, column: 53, scope: !515)
!520 = !DILocation(line: 246, column: 30, scope: !515)
!521 = !DILocation(line: 246, column: 65, scope: !515)
