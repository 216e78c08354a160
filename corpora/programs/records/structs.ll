; ModuleID = 'structs.c'
source_filename = "structs.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.point = type { i32, i32 }
%struct.span = type { i64, double }
%struct.matrix = type { [6 x i64] }

@__const.main.origin = private unnamed_addr constant %struct.point { i32 1, i32 2 }, align 4
@__const.main.corner = private unnamed_addr constant %struct.point { i32 10, i32 20 }, align 4
@.str = private unnamed_addr constant [7 x i8] c"%d %d\0A\00", align 1, !dbg !0
@.str.1 = private unnamed_addr constant [19 x i8] c"%ld %.1f %ld %.1f\0A\00", align 1, !dbg !7
@.str.2 = private unnamed_addr constant [13 x i8] c"%ld %ld %ld\0A\00", align 1, !dbg !12

; Function Attrs: nounwind uwtable
define dso_local i32 @manhattan(i64 %0, i64 %1) #0 !dbg !30 {
  %3 = alloca %struct.point, align 4
  %4 = alloca %struct.point, align 4
  store i64 %0, ptr %3, align 4
  store i64 %1, ptr %4, align 4
    #dbg_declare(ptr %3, !39, !DIExpression(), !41)
    #dbg_declare(ptr %4, !40, !DIExpression(), !42)
  %5 = getelementptr inbounds nuw %struct.point, ptr %4, i32 0, i32 0, !dbg !43
  %6 = load i32, ptr %5, align 4, !dbg !43, !tbaa !44
  %7 = getelementptr inbounds nuw %struct.point, ptr %3, i32 0, i32 0, !dbg !46
  %8 = load i32, ptr %7, align 4, !dbg !46, !tbaa !44
  %9 = sub nsw i32 %6, %8, !dbg !47
  %10 = getelementptr inbounds nuw %struct.point, ptr %4, i32 0, i32 1, !dbg !48
  %11 = load i32, ptr %10, align 4, !dbg !48, !tbaa !49
  %12 = getelementptr inbounds nuw %struct.point, ptr %3, i32 0, i32 1, !dbg !50
  %13 = load i32, ptr %12, align 4, !dbg !50, !tbaa !49
  %14 = sub nsw i32 %11, %13, !dbg !51
  %15 = add nsw i32 %9, %14, !dbg !52
  ret i32 %15, !dbg !53
}

; Function Attrs: nounwind uwtable
define dso_local i32 @taxicab(i64 %0, i64 %1) #0 !dbg !54 {
  %3 = alloca %struct.point, align 4
  %4 = alloca %struct.point, align 4
  store i64 %0, ptr %3, align 4
  store i64 %1, ptr %4, align 4
    #dbg_declare(ptr %3, !56, !DIExpression(), !58)
    #dbg_declare(ptr %4, !57, !DIExpression(), !59)
  %5 = getelementptr inbounds nuw %struct.point, ptr %4, i32 0, i32 0, !dbg !60
  %6 = load i32, ptr %5, align 4, !dbg !60, !tbaa !44
  %7 = getelementptr inbounds nuw %struct.point, ptr %3, i32 0, i32 0, !dbg !61
  %8 = load i32, ptr %7, align 4, !dbg !61, !tbaa !44
  %9 = sub nsw i32 %6, %8, !dbg !62
  %10 = getelementptr inbounds nuw %struct.point, ptr %4, i32 0, i32 1, !dbg !63
  %11 = load i32, ptr %10, align 4, !dbg !63, !tbaa !49
  %12 = getelementptr inbounds nuw %struct.point, ptr %3, i32 0, i32 1, !dbg !64
  %13 = load i32, ptr %12, align 4, !dbg !64, !tbaa !49
  %14 = sub nsw i32 %11, %13, !dbg !65
  %15 = add nsw i32 %9, %14, !dbg !66
  ret i32 %15, !dbg !67
}

; Function Attrs: nounwind uwtable
define dso_local { i64, double } @widen(i64 %0, double %1, i16 noundef signext %2) #0 !dbg !68 {
  %4 = alloca %struct.span, align 8
  %5 = alloca %struct.span, align 8
  %6 = alloca i16, align 2
  %7 = getelementptr inbounds nuw { i64, double }, ptr %5, i32 0, i32 0
  store i64 %0, ptr %7, align 8
  %8 = getelementptr inbounds nuw { i64, double }, ptr %5, i32 0, i32 1
  store double %1, ptr %8, align 8
    #dbg_declare(ptr %5, !79, !DIExpression(), !81)
  store i16 %2, ptr %6, align 2, !tbaa !82
    #dbg_declare(ptr %6, !80, !DIExpression(), !84)
  %9 = load i16, ptr %6, align 2, !dbg !85, !tbaa !82
  %10 = sext i16 %9 to i64, !dbg !85
  %11 = getelementptr inbounds nuw %struct.span, ptr %5, i32 0, i32 0, !dbg !86
  %12 = load i64, ptr %11, align 8, !dbg !87, !tbaa !88
  %13 = sub nsw i64 %12, %10, !dbg !92
  store i64 %13, ptr %11, align 8, !dbg !93, !tbaa !88
  %14 = load i16, ptr %6, align 2, !dbg !94, !tbaa !82
  %15 = sext i16 %14 to i32, !dbg !94
  %16 = mul nsw i32 2, %15, !dbg !95
  %17 = sitofp i32 %16 to double, !dbg !96
  %18 = getelementptr inbounds nuw %struct.span, ptr %5, i32 0, i32 1, !dbg !97
  %19 = load double, ptr %18, align 8, !dbg !98, !tbaa !99
  %20 = fadd double %19, %17, !dbg !100
  store double %20, ptr %18, align 8, !dbg !101, !tbaa !99
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %4, ptr align 8 %5, i64 16, i1 false), !dbg !102, !tbaa.struct !103
  %21 = load { i64, double }, ptr %4, align 8, !dbg !106
  ret { i64, double } %21, !dbg !107
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #1

; Function Attrs: nounwind uwtable
define dso_local { i64, double } @pad(i64 %0, double %1, i16 noundef signext %2) #0 !dbg !108 {
  %4 = alloca %struct.span, align 8
  %5 = alloca %struct.span, align 8
  %6 = alloca i16, align 2
  %7 = getelementptr inbounds nuw { i64, double }, ptr %5, i32 0, i32 0
  store i64 %0, ptr %7, align 8
  %8 = getelementptr inbounds nuw { i64, double }, ptr %5, i32 0, i32 1
  store double %1, ptr %8, align 8
    #dbg_declare(ptr %5, !110, !DIExpression(), !112)
  store i16 %2, ptr %6, align 2, !tbaa !82
    #dbg_declare(ptr %6, !111, !DIExpression(), !113)
  %9 = load i16, ptr %6, align 2, !dbg !114, !tbaa !82
  %10 = sext i16 %9 to i64, !dbg !114
  %11 = getelementptr inbounds nuw %struct.span, ptr %5, i32 0, i32 0, !dbg !115
  %12 = load i64, ptr %11, align 8, !dbg !116, !tbaa !88
  %13 = sub nsw i64 %12, %10, !dbg !117
  store i64 %13, ptr %11, align 8, !dbg !118, !tbaa !88
  %14 = load i16, ptr %6, align 2, !dbg !119, !tbaa !82
  %15 = sext i16 %14 to i32, !dbg !119
  %16 = mul nsw i32 2, %15, !dbg !120
  %17 = sitofp i32 %16 to double, !dbg !121
  %18 = getelementptr inbounds nuw %struct.span, ptr %5, i32 0, i32 1, !dbg !122
  %19 = load double, ptr %18, align 8, !dbg !123, !tbaa !99
  %20 = fadd double %19, %17, !dbg !124
  store double %20, ptr %18, align 8, !dbg !125, !tbaa !99
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %4, ptr align 8 %5, i64 16, i1 false), !dbg !126, !tbaa.struct !103
  %21 = load { i64, double }, ptr %4, align 8, !dbg !127
  ret { i64, double } %21, !dbg !128
}

; Function Attrs: nounwind uwtable
define dso_local void @scale(ptr dead_on_unwind noalias writable sret(%struct.matrix) align 8 %0, ptr noundef byval(%struct.matrix) align 8 %1, i64 noundef %2) #0 !dbg !129 {
  %4 = alloca i64, align 8
  %5 = alloca i32, align 4
    #dbg_declare(ptr %1, !139, !DIExpression(), !143)
  store i64 %2, ptr %4, align 8, !tbaa !104
    #dbg_declare(ptr %4, !140, !DIExpression(), !144)
  call void @llvm.lifetime.start.p0(ptr %5) #5, !dbg !145
    #dbg_declare(ptr %5, !141, !DIExpression(), !146)
  store i32 0, ptr %5, align 4, !dbg !147, !tbaa !26
  br label %6, !dbg !145

6:                                                ; preds = %18, %3
  %7 = load i32, ptr %5, align 4, !dbg !148, !tbaa !26
  %8 = icmp slt i32 %7, 6, !dbg !150
  br i1 %8, label %10, label %9, !dbg !151

9:                                                ; preds = %6
  call void @llvm.lifetime.end.p0(ptr %5) #5, !dbg !152
  br label %21

10:                                               ; preds = %6
  %11 = load i64, ptr %4, align 8, !dbg !153, !tbaa !104
  %12 = getelementptr inbounds nuw %struct.matrix, ptr %1, i32 0, i32 0, !dbg !154
  %13 = load i32, ptr %5, align 4, !dbg !155, !tbaa !26
  %14 = sext i32 %13 to i64, !dbg !156
  %15 = getelementptr inbounds [6 x i64], ptr %12, i64 0, i64 %14, !dbg !156
  %16 = load i64, ptr %15, align 8, !dbg !157, !tbaa !104
  %17 = mul nsw i64 %16, %11, !dbg !158
  store i64 %17, ptr %15, align 8, !dbg !159, !tbaa !104
  br label %18, !dbg !160

18:                                               ; preds = %10
  %19 = load i32, ptr %5, align 4, !dbg !161, !tbaa !26
  %20 = add nsw i32 %19, 1, !dbg !162
  store i32 %20, ptr %5, align 4, !dbg !163, !tbaa !26
  br label %6, !dbg !152, !llvm.loop !164

21:                                               ; preds = %9
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %0, ptr align 8 %1, i64 48, i1 false), !dbg !168, !tbaa.struct !169
  ret void, !dbg !171
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

; Function Attrs: nounwind uwtable
define dso_local void @amplify(ptr dead_on_unwind noalias writable sret(%struct.matrix) align 8 %0, ptr noundef byval(%struct.matrix) align 8 %1, i64 noundef %2) #0 !dbg !172 {
  %4 = alloca i64, align 8
  %5 = alloca i32, align 4
    #dbg_declare(ptr %1, !174, !DIExpression(), !178)
  store i64 %2, ptr %4, align 8, !tbaa !104
    #dbg_declare(ptr %4, !175, !DIExpression(), !179)
  call void @llvm.lifetime.start.p0(ptr %5) #5, !dbg !180
    #dbg_declare(ptr %5, !176, !DIExpression(), !181)
  store i32 0, ptr %5, align 4, !dbg !182, !tbaa !26
  br label %6, !dbg !180

6:                                                ; preds = %18, %3
  %7 = load i32, ptr %5, align 4, !dbg !183, !tbaa !26
  %8 = icmp slt i32 %7, 6, !dbg !185
  br i1 %8, label %10, label %9, !dbg !186

9:                                                ; preds = %6
  call void @llvm.lifetime.end.p0(ptr %5) #5, !dbg !187
  br label %21

10:                                               ; preds = %6
  %11 = load i64, ptr %4, align 8, !dbg !188, !tbaa !104
  %12 = getelementptr inbounds nuw %struct.matrix, ptr %1, i32 0, i32 0, !dbg !189
  %13 = load i32, ptr %5, align 4, !dbg !190, !tbaa !26
  %14 = sext i32 %13 to i64, !dbg !191
  %15 = getelementptr inbounds [6 x i64], ptr %12, i64 0, i64 %14, !dbg !191
  %16 = load i64, ptr %15, align 8, !dbg !192, !tbaa !104
  %17 = mul nsw i64 %16, %11, !dbg !193
  store i64 %17, ptr %15, align 8, !dbg !194, !tbaa !104
  br label %18, !dbg !195

18:                                               ; preds = %10
  %19 = load i32, ptr %5, align 4, !dbg !196, !tbaa !26
  %20 = add nsw i32 %19, 1, !dbg !197
  store i32 %20, ptr %5, align 4, !dbg !198, !tbaa !26
  br label %6, !dbg !187, !llvm.loop !199

21:                                               ; preds = %9
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %0, ptr align 8 %1, i64 48, i1 false), !dbg !202, !tbaa.struct !169
  ret void, !dbg !203
}

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !204 {
  %1 = alloca %struct.point, align 4
  %2 = alloca %struct.point, align 4
  %3 = alloca %struct.span, align 8
  %4 = alloca %struct.span, align 8
  %5 = alloca %struct.span, align 8
  %6 = alloca %struct.matrix, align 8
  %7 = alloca %struct.matrix, align 8
  %8 = alloca %struct.matrix, align 8
  call void @llvm.lifetime.start.p0(ptr %1) #5, !dbg !215
    #dbg_declare(ptr %1, !208, !DIExpression(), !216)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %1, ptr align 4 @__const.main.origin, i64 8, i1 false), !dbg !217
  call void @llvm.lifetime.start.p0(ptr %2) #5, !dbg !215
    #dbg_declare(ptr %2, !209, !DIExpression(), !218)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %2, ptr align 4 @__const.main.corner, i64 8, i1 false), !dbg !219
  %9 = load i64, ptr %1, align 4, !dbg !220
  %10 = load i64, ptr %2, align 4, !dbg !220
  %11 = call i32 @manhattan(i64 %9, i64 %10), !dbg !220
  %12 = load i64, ptr %2, align 4, !dbg !221
  %13 = load i64, ptr %1, align 4, !dbg !221
  %14 = call i32 @taxicab(i64 %12, i64 %13), !dbg !221
  %15 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %11, i32 noundef %14), !dbg !222
  call void @llvm.lifetime.start.p0(ptr %3) #5, !dbg !223
    #dbg_declare(ptr %3, !210, !DIExpression(), !224)
  %16 = getelementptr inbounds nuw %struct.span, ptr %4, i32 0, i32 0, !dbg !225
  store i64 100, ptr %16, align 8, !dbg !226, !tbaa !88
  %17 = getelementptr inbounds nuw %struct.span, ptr %4, i32 0, i32 1, !dbg !225
  store double 1.500000e+00, ptr %17, align 8, !dbg !226, !tbaa !99
  %18 = getelementptr inbounds nuw { i64, double }, ptr %4, i32 0, i32 0, !dbg !227
  %19 = load i64, ptr %18, align 8, !dbg !227
  %20 = getelementptr inbounds nuw { i64, double }, ptr %4, i32 0, i32 1, !dbg !227
  %21 = load double, ptr %20, align 8, !dbg !227
  %22 = call { i64, double } @widen(i64 %19, double %21, i16 noundef signext 3), !dbg !227
  %23 = getelementptr inbounds nuw { i64, double }, ptr %3, i32 0, i32 0, !dbg !227
  %24 = extractvalue { i64, double } %22, 0, !dbg !228
  store i64 %24, ptr %23, align 8, !dbg !229
  %25 = getelementptr inbounds nuw { i64, double }, ptr %3, i32 0, i32 1, !dbg !227
  %26 = extractvalue { i64, double } %22, 1, !dbg !228
  store double %26, ptr %25, align 8, !dbg !229
  call void @llvm.lifetime.start.p0(ptr %5) #5, !dbg !223
    #dbg_declare(ptr %5, !211, !DIExpression(), !230)
  %27 = getelementptr inbounds nuw { i64, double }, ptr %3, i32 0, i32 0, !dbg !231
  %28 = load i64, ptr %27, align 8, !dbg !231
  %29 = getelementptr inbounds nuw { i64, double }, ptr %3, i32 0, i32 1, !dbg !231
  %30 = load double, ptr %29, align 8, !dbg !231
  %31 = call { i64, double } @pad(i64 %28, double %30, i16 noundef signext 10), !dbg !231
  %32 = getelementptr inbounds nuw { i64, double }, ptr %5, i32 0, i32 0, !dbg !231
  %33 = extractvalue { i64, double } %31, 0, !dbg !232
  store i64 %33, ptr %32, align 8, !dbg !233
  %34 = getelementptr inbounds nuw { i64, double }, ptr %5, i32 0, i32 1, !dbg !231
  %35 = extractvalue { i64, double } %31, 1, !dbg !232
  store double %35, ptr %34, align 8, !dbg !233
  %36 = getelementptr inbounds nuw %struct.span, ptr %3, i32 0, i32 0, !dbg !234
  %37 = load i64, ptr %36, align 8, !dbg !234, !tbaa !88
  %38 = getelementptr inbounds nuw %struct.span, ptr %3, i32 0, i32 1, !dbg !235
  %39 = load double, ptr %38, align 8, !dbg !235, !tbaa !99
  %40 = getelementptr inbounds nuw %struct.span, ptr %5, i32 0, i32 0, !dbg !236
  %41 = load i64, ptr %40, align 8, !dbg !236, !tbaa !88
  %42 = getelementptr inbounds nuw %struct.span, ptr %5, i32 0, i32 1, !dbg !237
  %43 = load double, ptr %42, align 8, !dbg !237, !tbaa !99
  %44 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i64 noundef %37, double noundef %39, i64 noundef %41, double noundef %43), !dbg !238
  call void @llvm.lifetime.start.p0(ptr %6) #5, !dbg !239
    #dbg_declare(ptr %6, !212, !DIExpression(), !240)
  call void @llvm.memset.p0.i64(ptr align 8 %6, i8 0, i64 48, i1 false), !dbg !241
  %45 = getelementptr inbounds %struct.matrix, ptr %6, i32 0, i32 0, !dbg !240
  %46 = getelementptr inbounds [6 x i64], ptr %45, i32 0, i32 0, !dbg !240
  store i64 1, ptr %46, align 8, !dbg !241
  %47 = getelementptr inbounds [6 x i64], ptr %45, i32 0, i32 1, !dbg !240
  store i64 2, ptr %47, align 8, !dbg !241
  %48 = getelementptr inbounds [6 x i64], ptr %45, i32 0, i32 2, !dbg !240
  store i64 3, ptr %48, align 8, !dbg !241
  %49 = getelementptr inbounds [6 x i64], ptr %45, i32 0, i32 3, !dbg !240
  store i64 4, ptr %49, align 8, !dbg !241
  %50 = getelementptr inbounds [6 x i64], ptr %45, i32 0, i32 4, !dbg !240
  store i64 5, ptr %50, align 8, !dbg !241
  %51 = getelementptr inbounds [6 x i64], ptr %45, i32 0, i32 5, !dbg !240
  store i64 6, ptr %51, align 8, !dbg !241
  call void @llvm.lifetime.start.p0(ptr %7) #5, !dbg !239
    #dbg_declare(ptr %7, !213, !DIExpression(), !242)
  call void @scale(ptr dead_on_unwind writable sret(%struct.matrix) align 8 %7, ptr noundef byval(%struct.matrix) align 8 %6, i64 noundef 2), !dbg !243
  call void @llvm.lifetime.start.p0(ptr %8) #5, !dbg !239
    #dbg_declare(ptr %8, !214, !DIExpression(), !244)
  call void @amplify(ptr dead_on_unwind writable sret(%struct.matrix) align 8 %8, ptr noundef byval(%struct.matrix) align 8 %7, i64 noundef 7), !dbg !245
  %52 = getelementptr inbounds nuw %struct.matrix, ptr %6, i32 0, i32 0, !dbg !246
  %53 = getelementptr inbounds [6 x i64], ptr %52, i64 0, i64 5, !dbg !247
  %54 = load i64, ptr %53, align 8, !dbg !247, !tbaa !104
  %55 = getelementptr inbounds nuw %struct.matrix, ptr %7, i32 0, i32 0, !dbg !248
  %56 = getelementptr inbounds [6 x i64], ptr %55, i64 0, i64 5, !dbg !249
  %57 = load i64, ptr %56, align 8, !dbg !249, !tbaa !104
  %58 = getelementptr inbounds nuw %struct.matrix, ptr %8, i32 0, i32 0, !dbg !250
  %59 = getelementptr inbounds [6 x i64], ptr %58, i64 0, i64 5, !dbg !251
  %60 = load i64, ptr %59, align 8, !dbg !251, !tbaa !104
  %61 = call i32 (ptr, ...) @printf(ptr noundef @.str.2, i64 noundef %54, i64 noundef %57, i64 noundef %60), !dbg !252
  call void @llvm.lifetime.end.p0(ptr %8) #5, !dbg !253
  call void @llvm.lifetime.end.p0(ptr %7) #5, !dbg !253
  call void @llvm.lifetime.end.p0(ptr %6) #5, !dbg !253
  call void @llvm.lifetime.end.p0(ptr %5) #5, !dbg !253
  call void @llvm.lifetime.end.p0(ptr %3) #5, !dbg !253
  call void @llvm.lifetime.end.p0(ptr %2) #5, !dbg !253
  call void @llvm.lifetime.end.p0(ptr %1) #5, !dbg !253
  ret i32 0, !dbg !254
}

declare !dbg !255 i32 @printf(ptr noundef, ...) #3

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #4

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #5 = { nounwind }

!llvm.dbg.cu = !{!17}
!llvm.module.flags = !{!19, !20, !21, !22, !23, !24}
!llvm.ident = !{!25}
!llvm.errno.tbaa = !{!26}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(scope: null, file: !2, line: 35, type: !3, isLocal: true, isDefinition: true)
!2 = !DIFile(filename: "structs.c", directory: ".", checksumkind: CSK_MD5, checksum: "562e264f5e4fbf8329e97ec375b99ccb")
!3 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 56, elements: !5)
!4 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!5 = !{!6}
!6 = !DISubrange(count: 7)
!7 = !DIGlobalVariableExpression(var: !8, expr: !DIExpression())
!8 = distinct !DIGlobalVariable(scope: null, file: !2, line: 37, type: !9, isLocal: true, isDefinition: true)
!9 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 152, elements: !10)
!10 = !{!11}
!11 = !DISubrange(count: 19)
!12 = !DIGlobalVariableExpression(var: !13, expr: !DIExpression())
!13 = distinct !DIGlobalVariable(scope: null, file: !2, line: 39, type: !14, isLocal: true, isDefinition: true)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 104, elements: !15)
!15 = !{!16}
!16 = !DISubrange(count: 13)
!17 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !18, splitDebugInlining: false, nameTableKind: None)
!18 = !{!0, !7, !12}
!19 = !{i32 7, !"Dwarf Version", i32 5}
!20 = !{i32 2, !"Debug Info Version", i32 3}
!21 = !{i32 1, !"wchar_size", i32 4}
!22 = !{i32 8, !"PIC Level", i32 2}
!23 = !{i32 7, !"PIE Level", i32 2}
!24 = !{i32 7, !"uwtable", i32 2}
!25 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!26 = !{!27, !27, i64 0}
!27 = !{!"int", !28, i64 0}
!28 = !{!"omnipotent char", !29, i64 0}
!29 = !{!"Simple C/C++ TBAA"}
!30 = distinct !DISubprogram(name: "manhattan", scope: !2, file: !2, line: 8, type: !31, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !17, retainedNodes: !38, keyInstructions: true)
!31 = !DISubroutineType(types: !32)
!32 = !{!33, !34, !34}
!33 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!34 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "point", file: !2, line: 4, size: 64, elements: !35)
!35 = !{!36, !37}
!36 = !DIDerivedType(tag: DW_TAG_member, name: "x", scope: !34, file: !2, line: 4, baseType: !33, size: 32)
!37 = !DIDerivedType(tag: DW_TAG_member, name: "y", scope: !34, file: !2, line: 4, baseType: !33, size: 32, offset: 32)
!38 = !{!39, !40}
!39 = !DILocalVariable(name: "from", arg: 1, scope: !30, file: !2, line: 8, type: !34)
!40 = !DILocalVariable(name: "to", arg: 2, scope: !30, file: !2, line: 8, type: !34)
!41 = !DILocation(line: 8, column: 28, scope: !30)
!42 = !DILocation(line: 8, column: 47, scope: !30)
!43 = !DILocation(line: 8, column: 64, scope: !30)
!44 = !{!45, !27, i64 0}
!45 = !{!"point", !27, i64 0, !27, i64 4}
!46 = !DILocation(line: 8, column: 73, scope: !30)
!47 = !DILocation(line: 8, column: 66, scope: !30)
!48 = !DILocation(line: 8, column: 82, scope: !30)
!49 = !{!45, !27, i64 4}
!50 = !DILocation(line: 8, column: 91, scope: !30)
!51 = !DILocation(line: 8, column: 84, scope: !30)
!52 = !DILocation(line: 8, column: 76, scope: !30, atomGroup: 1, atomRank: 2)
!53 = !DILocation(line: 8, column: 53, scope: !30, atomGroup: 1, atomRank: 1)
!54 = distinct !DISubprogram(name: "taxicab", scope: !2, file: !2, line: 9, type: !31, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !17, retainedNodes: !55, keyInstructions: true)
!55 = !{!56, !57}
!56 = !DILocalVariable(name: "here", arg: 1, scope: !54, file: !2, line: 9, type: !34)
!57 = !DILocalVariable(name: "there", arg: 2, scope: !54, file: !2, line: 9, type: !34)
!58 = !DILocation(line: 9, column: 26, scope: !54)
!59 = !DILocation(line: 9, column: 45, scope: !54)
!60 = !DILocation(line: 9, column: 68, scope: !54)
!61 = !DILocation(line: 9, column: 77, scope: !54)
!62 = !DILocation(line: 9, column: 70, scope: !54)
!63 = !DILocation(line: 9, column: 89, scope: !54)
!64 = !DILocation(line: 9, column: 98, scope: !54)
!65 = !DILocation(line: 9, column: 91, scope: !54)
!66 = !DILocation(line: 9, column: 80, scope: !54, atomGroup: 1, atomRank: 2)
!67 = !DILocation(line: 9, column: 54, scope: !54, atomGroup: 1, atomRank: 1)
!68 = distinct !DISubprogram(name: "widen", scope: !2, file: !2, line: 11, type: !69, scopeLine: 11, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !17, retainedNodes: !78, keyInstructions: true)
!69 = !DISubroutineType(types: !70)
!70 = !{!71, !71, !77}
!71 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "span", file: !2, line: 5, size: 128, elements: !72)
!72 = !{!73, !75}
!73 = !DIDerivedType(tag: DW_TAG_member, name: "start", scope: !71, file: !2, line: 5, baseType: !74, size: 64)
!74 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!75 = !DIDerivedType(tag: DW_TAG_member, name: "length", scope: !71, file: !2, line: 5, baseType: !76, size: 64, offset: 64)
!76 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!77 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!78 = !{!79, !80}
!79 = !DILocalVariable(name: "span", arg: 1, scope: !68, file: !2, line: 11, type: !71)
!80 = !DILocalVariable(name: "margin", arg: 2, scope: !68, file: !2, line: 11, type: !77)
!81 = !DILocation(line: 11, column: 31, scope: !68)
!82 = !{!83, !83, i64 0}
!83 = !{!"short", !28, i64 0}
!84 = !DILocation(line: 11, column: 43, scope: !68)
!85 = !DILocation(line: 12, column: 17, scope: !68)
!86 = !DILocation(line: 12, column: 8, scope: !68)
!87 = !DILocation(line: 12, column: 14, scope: !68)
!88 = !{!89, !90, i64 0}
!89 = !{!"span", !90, i64 0, !91, i64 8}
!90 = !{!"long", !28, i64 0}
!91 = !{!"double", !28, i64 0}
!92 = !DILocation(line: 12, column: 14, scope: !68, atomGroup: 1, atomRank: 2)
!93 = !DILocation(line: 12, column: 14, scope: !68, atomGroup: 1, atomRank: 1)
!94 = !DILocation(line: 13, column: 22, scope: !68)
!95 = !DILocation(line: 13, column: 20, scope: !68)
!96 = !DILocation(line: 13, column: 18, scope: !68)
!97 = !DILocation(line: 13, column: 8, scope: !68)
!98 = !DILocation(line: 13, column: 15, scope: !68)
!99 = !{!89, !91, i64 8}
!100 = !DILocation(line: 13, column: 15, scope: !68, atomGroup: 2, atomRank: 2)
!101 = !DILocation(line: 13, column: 15, scope: !68, atomGroup: 2, atomRank: 1)
!102 = !DILocation(line: 14, column: 10, scope: !68, atomGroup: 3, atomRank: 1)
!103 = !{i64 0, i64 8, !104, i64 8, i64 8, !105}
!104 = !{!90, !90, i64 0}
!105 = !{!91, !91, i64 0}
!106 = !DILocation(line: 14, column: 3, scope: !68, atomGroup: 3, atomRank: 2)
!107 = !DILocation(line: 14, column: 3, scope: !68, atomGroup: 3, atomRank: 1)
!108 = distinct !DISubprogram(name: "pad", scope: !2, file: !2, line: 17, type: !69, scopeLine: 17, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !17, retainedNodes: !109, keyInstructions: true)
!109 = !{!110, !111}
!110 = !DILocalVariable(name: "range", arg: 1, scope: !108, file: !2, line: 17, type: !71)
!111 = !DILocalVariable(name: "border", arg: 2, scope: !108, file: !2, line: 17, type: !77)
!112 = !DILocation(line: 17, column: 29, scope: !108)
!113 = !DILocation(line: 17, column: 42, scope: !108)
!114 = !DILocation(line: 18, column: 18, scope: !108)
!115 = !DILocation(line: 18, column: 9, scope: !108)
!116 = !DILocation(line: 18, column: 15, scope: !108)
!117 = !DILocation(line: 18, column: 15, scope: !108, atomGroup: 1, atomRank: 2)
!118 = !DILocation(line: 18, column: 15, scope: !108, atomGroup: 1, atomRank: 1)
!119 = !DILocation(line: 19, column: 23, scope: !108)
!120 = !DILocation(line: 19, column: 21, scope: !108)
!121 = !DILocation(line: 19, column: 19, scope: !108)
!122 = !DILocation(line: 19, column: 9, scope: !108)
!123 = !DILocation(line: 19, column: 16, scope: !108)
!124 = !DILocation(line: 19, column: 16, scope: !108, atomGroup: 2, atomRank: 2)
!125 = !DILocation(line: 19, column: 16, scope: !108, atomGroup: 2, atomRank: 1)
!126 = !DILocation(line: 20, column: 10, scope: !108, atomGroup: 3, atomRank: 1)
!127 = !DILocation(line: 20, column: 3, scope: !108, atomGroup: 3, atomRank: 2)
!128 = !DILocation(line: 20, column: 3, scope: !108, atomGroup: 3, atomRank: 1)
!129 = distinct !DISubprogram(name: "scale", scope: !2, file: !2, line: 23, type: !130, scopeLine: 23, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !17, retainedNodes: !138, keyInstructions: true)
!130 = !DISubroutineType(types: !131)
!131 = !{!132, !132, !74}
!132 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "matrix", file: !2, line: 6, size: 384, elements: !133)
!133 = !{!134}
!134 = !DIDerivedType(tag: DW_TAG_member, name: "cells", scope: !132, file: !2, line: 6, baseType: !135, size: 384)
!135 = !DICompositeType(tag: DW_TAG_array_type, baseType: !74, size: 384, elements: !136)
!136 = !{!137}
!137 = !DISubrange(count: 6)
!138 = !{!139, !140, !141}
!139 = !DILocalVariable(name: "matrix", arg: 1, scope: !129, file: !2, line: 23, type: !132)
!140 = !DILocalVariable(name: "factor", arg: 2, scope: !129, file: !2, line: 23, type: !74)
!141 = !DILocalVariable(name: "cell", scope: !142, file: !2, line: 24, type: !33)
!142 = distinct !DILexicalBlock(scope: !129, file: !2, line: 24, column: 3)
!143 = !DILocation(line: 23, column: 35, scope: !129)
!144 = !DILocation(line: 23, column: 48, scope: !129)
!145 = !DILocation(line: 24, column: 8, scope: !142)
!146 = !DILocation(line: 24, column: 12, scope: !142)
!147 = !DILocation(line: 24, column: 12, scope: !142, atomGroup: 1, atomRank: 1)
!148 = !DILocation(line: 24, column: 22, scope: !149)
!149 = distinct !DILexicalBlock(scope: !142, file: !2, line: 24, column: 3)
!150 = !DILocation(line: 24, column: 27, scope: !149, atomGroup: 2, atomRank: 1)
!151 = !DILocation(line: 24, column: 3, scope: !142, atomGroup: 3, atomRank: 1)
!152 = !DILocation(line: 24, column: 3, scope: !149)
!153 = !DILocation(line: 24, column: 62, scope: !149)
!154 = !DILocation(line: 24, column: 47, scope: !149)
!155 = !DILocation(line: 24, column: 53, scope: !149)
!156 = !DILocation(line: 24, column: 40, scope: !149)
!157 = !DILocation(line: 24, column: 59, scope: !149)
!158 = !DILocation(line: 24, column: 59, scope: !149, atomGroup: 4, atomRank: 2)
!159 = !DILocation(line: 24, column: 59, scope: !149, atomGroup: 4, atomRank: 1)
!160 = !DILocation(line: 24, column: 40, scope: !149, atomGroup: 6, atomRank: 1)
!161 = !DILocation(line: 24, column: 36, scope: !149)
!162 = !DILocation(line: 24, column: 36, scope: !149, atomGroup: 5, atomRank: 2)
!163 = !DILocation(line: 24, column: 36, scope: !149, atomGroup: 5, atomRank: 1)
!164 = distinct !{!164, !165, !166, !167}
!165 = !DILocation(line: 24, column: 3, scope: !142)
!166 = !DILocation(line: 24, column: 62, scope: !142)
!167 = !{!"llvm.loop.mustprogress"}
!168 = !DILocation(line: 25, column: 10, scope: !129, atomGroup: 7, atomRank: 1)
!169 = !{i64 0, i64 48, !170}
!170 = !{!28, !28, i64 0}
!171 = !DILocation(line: 25, column: 3, scope: !129, atomGroup: 7, atomRank: 1)
!172 = distinct !DISubprogram(name: "amplify", scope: !2, file: !2, line: 28, type: !130, scopeLine: 28, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !17, retainedNodes: !173, keyInstructions: true)
!173 = !{!174, !175, !176}
!174 = !DILocalVariable(name: "signal", arg: 1, scope: !172, file: !2, line: 28, type: !132)
!175 = !DILocalVariable(name: "gain", arg: 2, scope: !172, file: !2, line: 28, type: !74)
!176 = !DILocalVariable(name: "cell", scope: !177, file: !2, line: 29, type: !33)
!177 = distinct !DILexicalBlock(scope: !172, file: !2, line: 29, column: 3)
!178 = !DILocation(line: 28, column: 37, scope: !172)
!179 = !DILocation(line: 28, column: 50, scope: !172)
!180 = !DILocation(line: 29, column: 8, scope: !177)
!181 = !DILocation(line: 29, column: 12, scope: !177)
!182 = !DILocation(line: 29, column: 12, scope: !177, atomGroup: 1, atomRank: 1)
!183 = !DILocation(line: 29, column: 22, scope: !184)
!184 = distinct !DILexicalBlock(scope: !177, file: !2, line: 29, column: 3)
!185 = !DILocation(line: 29, column: 27, scope: !184, atomGroup: 2, atomRank: 1)
!186 = !DILocation(line: 29, column: 3, scope: !177, atomGroup: 3, atomRank: 1)
!187 = !DILocation(line: 29, column: 3, scope: !184)
!188 = !DILocation(line: 29, column: 62, scope: !184)
!189 = !DILocation(line: 29, column: 47, scope: !184)
!190 = !DILocation(line: 29, column: 53, scope: !184)
!191 = !DILocation(line: 29, column: 40, scope: !184)
!192 = !DILocation(line: 29, column: 59, scope: !184)
!193 = !DILocation(line: 29, column: 59, scope: !184, atomGroup: 4, atomRank: 2)
!194 = !DILocation(line: 29, column: 59, scope: !184, atomGroup: 4, atomRank: 1)
!195 = !DILocation(line: 29, column: 40, scope: !184, atomGroup: 6, atomRank: 1)
!196 = !DILocation(line: 29, column: 36, scope: !184)
!197 = !DILocation(line: 29, column: 36, scope: !184, atomGroup: 5, atomRank: 2)
!198 = !DILocation(line: 29, column: 36, scope: !184, atomGroup: 5, atomRank: 1)
!199 = distinct !{!199, !200, !201, !167}
!200 = !DILocation(line: 29, column: 3, scope: !177)
!201 = !DILocation(line: 29, column: 62, scope: !177)
!202 = !DILocation(line: 30, column: 10, scope: !172, atomGroup: 7, atomRank: 1)
!203 = !DILocation(line: 30, column: 3, scope: !172, atomGroup: 7, atomRank: 1)
!204 = distinct !DISubprogram(name: "main", scope: !2, file: !2, line: 33, type: !205, scopeLine: 33, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !17, retainedNodes: !207, keyInstructions: true)
!205 = !DISubroutineType(types: !206)
!206 = !{!33}
!207 = !{!208, !209, !210, !211, !212, !213, !214}
!208 = !DILocalVariable(name: "origin", scope: !204, file: !2, line: 34, type: !34)
!209 = !DILocalVariable(name: "corner", scope: !204, file: !2, line: 34, type: !34)
!210 = !DILocalVariable(name: "wide", scope: !204, file: !2, line: 36, type: !71)
!211 = !DILocalVariable(name: "padded", scope: !204, file: !2, line: 36, type: !71)
!212 = !DILocalVariable(name: "start", scope: !204, file: !2, line: 38, type: !132)
!213 = !DILocalVariable(name: "doubled", scope: !204, file: !2, line: 38, type: !132)
!214 = !DILocalVariable(name: "loud", scope: !204, file: !2, line: 38, type: !132)
!215 = !DILocation(line: 34, column: 3, scope: !204)
!216 = !DILocation(line: 34, column: 16, scope: !204)
!217 = !DILocation(line: 34, column: 16, scope: !204, atomGroup: 1, atomRank: 1)
!218 = !DILocation(line: 34, column: 33, scope: !204)
!219 = !DILocation(line: 34, column: 33, scope: !204, atomGroup: 2, atomRank: 1)
!220 = !DILocation(line: 35, column: 21, scope: !204)
!221 = !DILocation(line: 35, column: 48, scope: !204)
!222 = !DILocation(line: 35, column: 3, scope: !204)
!223 = !DILocation(line: 36, column: 3, scope: !204)
!224 = !DILocation(line: 36, column: 15, scope: !204)
!225 = !DILocation(line: 36, column: 41, scope: !204)
!226 = !DILocation(line: 36, column: 41, scope: !204, atomGroup: 3, atomRank: 1)
!227 = !DILocation(line: 36, column: 22, scope: !204)
!228 = !DILocation(line: 36, column: 22, scope: !204, atomGroup: 3, atomRank: 2)
!229 = !DILocation(line: 36, column: 22, scope: !204, atomGroup: 3, atomRank: 1)
!230 = !DILocation(line: 36, column: 57, scope: !204)
!231 = !DILocation(line: 36, column: 66, scope: !204)
!232 = !DILocation(line: 36, column: 66, scope: !204, atomGroup: 4, atomRank: 2)
!233 = !DILocation(line: 36, column: 66, scope: !204, atomGroup: 4, atomRank: 1)
!234 = !DILocation(line: 37, column: 38, scope: !204)
!235 = !DILocation(line: 37, column: 50, scope: !204)
!236 = !DILocation(line: 37, column: 65, scope: !204)
!237 = !DILocation(line: 37, column: 79, scope: !204)
!238 = !DILocation(line: 37, column: 3, scope: !204)
!239 = !DILocation(line: 38, column: 3, scope: !204)
!240 = !DILocation(line: 38, column: 17, scope: !204)
!241 = !DILocation(line: 38, column: 17, scope: !204, atomGroup: 5, atomRank: 1)
!242 = !DILocation(line: 38, column: 47, scope: !204)
!243 = !DILocation(line: 38, column: 57, scope: !204)
!244 = !DILocation(line: 38, column: 74, scope: !204)
!245 = !DILocation(line: 38, column: 81, scope: !204)
!246 = !DILocation(line: 39, column: 33, scope: !204)
!247 = !DILocation(line: 39, column: 27, scope: !204)
!248 = !DILocation(line: 39, column: 51, scope: !204)
!249 = !DILocation(line: 39, column: 43, scope: !204)
!250 = !DILocation(line: 39, column: 66, scope: !204)
!251 = !DILocation(line: 39, column: 61, scope: !204)
!252 = !DILocation(line: 39, column: 3, scope: !204)
!253 = !DILocation(line: 40, column: 1, scope: !204)
!254 = !DILocation(line: 40, column: 1, scope: !204, atomGroup: 6, atomRank: 1)
!255 = !DISubprogram(name: "printf", scope: !2, file: !2, line: 2, type: !256, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!256 = !DISubroutineType(types: !257)
!257 = !{!33, !258, null}
!258 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !259, size: 64)
!259 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !4)
