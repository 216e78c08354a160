; ModuleID = 'structs.c'
source_filename = "structs.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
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
define dso_local i32 @manhattan(i64 %0, i64 %1) #0 !dbg !26 {
  %3 = alloca %struct.point, align 4
  %4 = alloca %struct.point, align 4
  store i64 %0, ptr %3, align 4
  store i64 %1, ptr %4, align 4
  call void @llvm.dbg.declare(metadata ptr %3, metadata !35, metadata !DIExpression()), !dbg !37
  call void @llvm.dbg.declare(metadata ptr %4, metadata !36, metadata !DIExpression()), !dbg !38
  %5 = getelementptr inbounds %struct.point, ptr %4, i32 0, i32 0, !dbg !39
  %6 = load i32, ptr %5, align 4, !dbg !39, !tbaa !40
  %7 = getelementptr inbounds %struct.point, ptr %3, i32 0, i32 0, !dbg !45
  %8 = load i32, ptr %7, align 4, !dbg !45, !tbaa !40
  %9 = sub nsw i32 %6, %8, !dbg !46
  %10 = getelementptr inbounds %struct.point, ptr %4, i32 0, i32 1, !dbg !47
  %11 = load i32, ptr %10, align 4, !dbg !47, !tbaa !48
  %12 = getelementptr inbounds %struct.point, ptr %3, i32 0, i32 1, !dbg !49
  %13 = load i32, ptr %12, align 4, !dbg !49, !tbaa !48
  %14 = sub nsw i32 %11, %13, !dbg !50
  %15 = add nsw i32 %9, %14, !dbg !51
  ret i32 %15, !dbg !52
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare void @llvm.dbg.declare(metadata, metadata, metadata) #1

; Function Attrs: nounwind uwtable
define dso_local i32 @taxicab(i64 %0, i64 %1) #0 !dbg !53 {
  %3 = alloca %struct.point, align 4
  %4 = alloca %struct.point, align 4
  store i64 %0, ptr %3, align 4
  store i64 %1, ptr %4, align 4
  call void @llvm.dbg.declare(metadata ptr %3, metadata !55, metadata !DIExpression()), !dbg !57
  call void @llvm.dbg.declare(metadata ptr %4, metadata !56, metadata !DIExpression()), !dbg !58
  %5 = getelementptr inbounds %struct.point, ptr %4, i32 0, i32 0, !dbg !59
  %6 = load i32, ptr %5, align 4, !dbg !59, !tbaa !40
  %7 = getelementptr inbounds %struct.point, ptr %3, i32 0, i32 0, !dbg !60
  %8 = load i32, ptr %7, align 4, !dbg !60, !tbaa !40
  %9 = sub nsw i32 %6, %8, !dbg !61
  %10 = getelementptr inbounds %struct.point, ptr %4, i32 0, i32 1, !dbg !62
  %11 = load i32, ptr %10, align 4, !dbg !62, !tbaa !48
  %12 = getelementptr inbounds %struct.point, ptr %3, i32 0, i32 1, !dbg !63
  %13 = load i32, ptr %12, align 4, !dbg !63, !tbaa !48
  %14 = sub nsw i32 %11, %13, !dbg !64
  %15 = add nsw i32 %9, %14, !dbg !65
  ret i32 %15, !dbg !66
}

; Function Attrs: nounwind uwtable
define dso_local { i64, double } @widen(i64 %0, double %1, i16 noundef signext %2) #0 !dbg !67 {
  %4 = alloca %struct.span, align 8
  %5 = alloca %struct.span, align 8
  %6 = alloca i16, align 2
  %7 = getelementptr inbounds { i64, double }, ptr %5, i32 0, i32 0
  store i64 %0, ptr %7, align 8
  %8 = getelementptr inbounds { i64, double }, ptr %5, i32 0, i32 1
  store double %1, ptr %8, align 8
  call void @llvm.dbg.declare(metadata ptr %5, metadata !78, metadata !DIExpression()), !dbg !80
  store i16 %2, ptr %6, align 2, !tbaa !81
  call void @llvm.dbg.declare(metadata ptr %6, metadata !79, metadata !DIExpression()), !dbg !83
  %9 = load i16, ptr %6, align 2, !dbg !84, !tbaa !81
  %10 = sext i16 %9 to i64, !dbg !84
  %11 = getelementptr inbounds %struct.span, ptr %5, i32 0, i32 0, !dbg !85
  %12 = load i64, ptr %11, align 8, !dbg !86, !tbaa !87
  %13 = sub nsw i64 %12, %10, !dbg !86
  store i64 %13, ptr %11, align 8, !dbg !86, !tbaa !87
  %14 = load i16, ptr %6, align 2, !dbg !91, !tbaa !81
  %15 = sext i16 %14 to i32, !dbg !91
  %16 = mul nsw i32 2, %15, !dbg !92
  %17 = sitofp i32 %16 to double, !dbg !93
  %18 = getelementptr inbounds %struct.span, ptr %5, i32 0, i32 1, !dbg !94
  %19 = load double, ptr %18, align 8, !dbg !95, !tbaa !96
  %20 = fadd double %19, %17, !dbg !95
  store double %20, ptr %18, align 8, !dbg !95, !tbaa !96
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %4, ptr align 8 %5, i64 16, i1 false), !dbg !97, !tbaa.struct !98
  %21 = load { i64, double }, ptr %4, align 8, !dbg !101
  ret { i64, double } %21, !dbg !101
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #2

; Function Attrs: nounwind uwtable
define dso_local { i64, double } @pad(i64 %0, double %1, i16 noundef signext %2) #0 !dbg !102 {
  %4 = alloca %struct.span, align 8
  %5 = alloca %struct.span, align 8
  %6 = alloca i16, align 2
  %7 = getelementptr inbounds { i64, double }, ptr %5, i32 0, i32 0
  store i64 %0, ptr %7, align 8
  %8 = getelementptr inbounds { i64, double }, ptr %5, i32 0, i32 1
  store double %1, ptr %8, align 8
  call void @llvm.dbg.declare(metadata ptr %5, metadata !104, metadata !DIExpression()), !dbg !106
  store i16 %2, ptr %6, align 2, !tbaa !81
  call void @llvm.dbg.declare(metadata ptr %6, metadata !105, metadata !DIExpression()), !dbg !107
  %9 = load i16, ptr %6, align 2, !dbg !108, !tbaa !81
  %10 = sext i16 %9 to i64, !dbg !108
  %11 = getelementptr inbounds %struct.span, ptr %5, i32 0, i32 0, !dbg !109
  %12 = load i64, ptr %11, align 8, !dbg !110, !tbaa !87
  %13 = sub nsw i64 %12, %10, !dbg !110
  store i64 %13, ptr %11, align 8, !dbg !110, !tbaa !87
  %14 = load i16, ptr %6, align 2, !dbg !111, !tbaa !81
  %15 = sext i16 %14 to i32, !dbg !111
  %16 = mul nsw i32 2, %15, !dbg !112
  %17 = sitofp i32 %16 to double, !dbg !113
  %18 = getelementptr inbounds %struct.span, ptr %5, i32 0, i32 1, !dbg !114
  %19 = load double, ptr %18, align 8, !dbg !115, !tbaa !96
  %20 = fadd double %19, %17, !dbg !115
  store double %20, ptr %18, align 8, !dbg !115, !tbaa !96
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %4, ptr align 8 %5, i64 16, i1 false), !dbg !116, !tbaa.struct !98
  %21 = load { i64, double }, ptr %4, align 8, !dbg !117
  ret { i64, double } %21, !dbg !117
}

; Function Attrs: nounwind uwtable
define dso_local void @scale(ptr noalias sret(%struct.matrix) align 8 %0, ptr noundef byval(%struct.matrix) align 8 %1, i64 noundef %2) #0 !dbg !118 {
  %4 = alloca i64, align 8
  %5 = alloca i32, align 4
  call void @llvm.dbg.declare(metadata ptr %1, metadata !128, metadata !DIExpression()), !dbg !132
  store i64 %2, ptr %4, align 8, !tbaa !99
  call void @llvm.dbg.declare(metadata ptr %4, metadata !129, metadata !DIExpression()), !dbg !133
  call void @llvm.lifetime.start.p0(i64 4, ptr %5) #6, !dbg !134
  call void @llvm.dbg.declare(metadata ptr %5, metadata !130, metadata !DIExpression()), !dbg !135
  store i32 0, ptr %5, align 4, !dbg !135, !tbaa !136
  br label %6, !dbg !134

6:                                                ; preds = %18, %3
  %7 = load i32, ptr %5, align 4, !dbg !137, !tbaa !136
  %8 = icmp slt i32 %7, 6, !dbg !139
  br i1 %8, label %10, label %9, !dbg !140

9:                                                ; preds = %6
  call void @llvm.lifetime.end.p0(i64 4, ptr %5) #6, !dbg !141
  br label %21

10:                                               ; preds = %6
  %11 = load i64, ptr %4, align 8, !dbg !142, !tbaa !99
  %12 = getelementptr inbounds %struct.matrix, ptr %1, i32 0, i32 0, !dbg !143
  %13 = load i32, ptr %5, align 4, !dbg !144, !tbaa !136
  %14 = sext i32 %13 to i64, !dbg !145
  %15 = getelementptr inbounds [6 x i64], ptr %12, i64 0, i64 %14, !dbg !145
  %16 = load i64, ptr %15, align 8, !dbg !146, !tbaa !99
  %17 = mul nsw i64 %16, %11, !dbg !146
  store i64 %17, ptr %15, align 8, !dbg !146, !tbaa !99
  br label %18, !dbg !145

18:                                               ; preds = %10
  %19 = load i32, ptr %5, align 4, !dbg !147, !tbaa !136
  %20 = add nsw i32 %19, 1, !dbg !147
  store i32 %20, ptr %5, align 4, !dbg !147, !tbaa !136
  br label %6, !dbg !141, !llvm.loop !148

21:                                               ; preds = %9
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %0, ptr align 8 %1, i64 48, i1 false), !dbg !151, !tbaa.struct !152
  ret void, !dbg !154
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #3

; Function Attrs: nounwind uwtable
define dso_local void @amplify(ptr noalias sret(%struct.matrix) align 8 %0, ptr noundef byval(%struct.matrix) align 8 %1, i64 noundef %2) #0 !dbg !155 {
  %4 = alloca i64, align 8
  %5 = alloca i32, align 4
  call void @llvm.dbg.declare(metadata ptr %1, metadata !157, metadata !DIExpression()), !dbg !161
  store i64 %2, ptr %4, align 8, !tbaa !99
  call void @llvm.dbg.declare(metadata ptr %4, metadata !158, metadata !DIExpression()), !dbg !162
  call void @llvm.lifetime.start.p0(i64 4, ptr %5) #6, !dbg !163
  call void @llvm.dbg.declare(metadata ptr %5, metadata !159, metadata !DIExpression()), !dbg !164
  store i32 0, ptr %5, align 4, !dbg !164, !tbaa !136
  br label %6, !dbg !163

6:                                                ; preds = %18, %3
  %7 = load i32, ptr %5, align 4, !dbg !165, !tbaa !136
  %8 = icmp slt i32 %7, 6, !dbg !167
  br i1 %8, label %10, label %9, !dbg !168

9:                                                ; preds = %6
  call void @llvm.lifetime.end.p0(i64 4, ptr %5) #6, !dbg !169
  br label %21

10:                                               ; preds = %6
  %11 = load i64, ptr %4, align 8, !dbg !170, !tbaa !99
  %12 = getelementptr inbounds %struct.matrix, ptr %1, i32 0, i32 0, !dbg !171
  %13 = load i32, ptr %5, align 4, !dbg !172, !tbaa !136
  %14 = sext i32 %13 to i64, !dbg !173
  %15 = getelementptr inbounds [6 x i64], ptr %12, i64 0, i64 %14, !dbg !173
  %16 = load i64, ptr %15, align 8, !dbg !174, !tbaa !99
  %17 = mul nsw i64 %16, %11, !dbg !174
  store i64 %17, ptr %15, align 8, !dbg !174, !tbaa !99
  br label %18, !dbg !173

18:                                               ; preds = %10
  %19 = load i32, ptr %5, align 4, !dbg !175, !tbaa !136
  %20 = add nsw i32 %19, 1, !dbg !175
  store i32 %20, ptr %5, align 4, !dbg !175, !tbaa !136
  br label %6, !dbg !169, !llvm.loop !176

21:                                               ; preds = %9
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %0, ptr align 8 %1, i64 48, i1 false), !dbg !178, !tbaa.struct !152
  ret void, !dbg !179
}

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !180 {
  %1 = alloca %struct.point, align 4
  %2 = alloca %struct.point, align 4
  %3 = alloca %struct.span, align 8
  %4 = alloca %struct.span, align 8
  %5 = alloca %struct.span, align 8
  %6 = alloca %struct.matrix, align 8
  %7 = alloca %struct.matrix, align 8
  %8 = alloca %struct.matrix, align 8
  call void @llvm.lifetime.start.p0(i64 8, ptr %1) #6, !dbg !191
  call void @llvm.dbg.declare(metadata ptr %1, metadata !184, metadata !DIExpression()), !dbg !192
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %1, ptr align 4 @__const.main.origin, i64 8, i1 false), !dbg !192
  call void @llvm.lifetime.start.p0(i64 8, ptr %2) #6, !dbg !191
  call void @llvm.dbg.declare(metadata ptr %2, metadata !185, metadata !DIExpression()), !dbg !193
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %2, ptr align 4 @__const.main.corner, i64 8, i1 false), !dbg !193
  %9 = load i64, ptr %1, align 4, !dbg !194
  %10 = load i64, ptr %2, align 4, !dbg !194
  %11 = call i32 @manhattan(i64 %9, i64 %10), !dbg !194
  %12 = load i64, ptr %2, align 4, !dbg !195
  %13 = load i64, ptr %1, align 4, !dbg !195
  %14 = call i32 @taxicab(i64 %12, i64 %13), !dbg !195
  %15 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %11, i32 noundef %14), !dbg !196
  call void @llvm.lifetime.start.p0(i64 16, ptr %3) #6, !dbg !197
  call void @llvm.dbg.declare(metadata ptr %3, metadata !186, metadata !DIExpression()), !dbg !198
  %16 = getelementptr inbounds %struct.span, ptr %4, i32 0, i32 0, !dbg !199
  store i64 100, ptr %16, align 8, !dbg !199, !tbaa !87
  %17 = getelementptr inbounds %struct.span, ptr %4, i32 0, i32 1, !dbg !199
  store double 1.500000e+00, ptr %17, align 8, !dbg !199, !tbaa !96
  %18 = getelementptr inbounds { i64, double }, ptr %4, i32 0, i32 0, !dbg !200
  %19 = load i64, ptr %18, align 8, !dbg !200
  %20 = getelementptr inbounds { i64, double }, ptr %4, i32 0, i32 1, !dbg !200
  %21 = load double, ptr %20, align 8, !dbg !200
  %22 = call { i64, double } @widen(i64 %19, double %21, i16 noundef signext 3), !dbg !200
  %23 = getelementptr inbounds { i64, double }, ptr %3, i32 0, i32 0, !dbg !200
  %24 = extractvalue { i64, double } %22, 0, !dbg !200
  store i64 %24, ptr %23, align 8, !dbg !200
  %25 = getelementptr inbounds { i64, double }, ptr %3, i32 0, i32 1, !dbg !200
  %26 = extractvalue { i64, double } %22, 1, !dbg !200
  store double %26, ptr %25, align 8, !dbg !200
  call void @llvm.lifetime.start.p0(i64 16, ptr %5) #6, !dbg !197
  call void @llvm.dbg.declare(metadata ptr %5, metadata !187, metadata !DIExpression()), !dbg !201
  %27 = getelementptr inbounds { i64, double }, ptr %3, i32 0, i32 0, !dbg !202
  %28 = load i64, ptr %27, align 8, !dbg !202
  %29 = getelementptr inbounds { i64, double }, ptr %3, i32 0, i32 1, !dbg !202
  %30 = load double, ptr %29, align 8, !dbg !202
  %31 = call { i64, double } @pad(i64 %28, double %30, i16 noundef signext 10), !dbg !202
  %32 = getelementptr inbounds { i64, double }, ptr %5, i32 0, i32 0, !dbg !202
  %33 = extractvalue { i64, double } %31, 0, !dbg !202
  store i64 %33, ptr %32, align 8, !dbg !202
  %34 = getelementptr inbounds { i64, double }, ptr %5, i32 0, i32 1, !dbg !202
  %35 = extractvalue { i64, double } %31, 1, !dbg !202
  store double %35, ptr %34, align 8, !dbg !202
  %36 = getelementptr inbounds %struct.span, ptr %3, i32 0, i32 0, !dbg !203
  %37 = load i64, ptr %36, align 8, !dbg !203, !tbaa !87
  %38 = getelementptr inbounds %struct.span, ptr %3, i32 0, i32 1, !dbg !204
  %39 = load double, ptr %38, align 8, !dbg !204, !tbaa !96
  %40 = getelementptr inbounds %struct.span, ptr %5, i32 0, i32 0, !dbg !205
  %41 = load i64, ptr %40, align 8, !dbg !205, !tbaa !87
  %42 = getelementptr inbounds %struct.span, ptr %5, i32 0, i32 1, !dbg !206
  %43 = load double, ptr %42, align 8, !dbg !206, !tbaa !96
  %44 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i64 noundef %37, double noundef %39, i64 noundef %41, double noundef %43), !dbg !207
  call void @llvm.lifetime.start.p0(i64 48, ptr %6) #6, !dbg !208
  call void @llvm.dbg.declare(metadata ptr %6, metadata !188, metadata !DIExpression()), !dbg !209
  call void @llvm.memset.p0.i64(ptr align 8 %6, i8 0, i64 48, i1 false), !dbg !209
  %45 = getelementptr inbounds %struct.matrix, ptr %6, i32 0, i32 0, !dbg !209
  %46 = getelementptr inbounds [6 x i64], ptr %45, i32 0, i32 0, !dbg !209
  store i64 1, ptr %46, align 8, !dbg !209
  %47 = getelementptr inbounds [6 x i64], ptr %45, i32 0, i32 1, !dbg !209
  store i64 2, ptr %47, align 8, !dbg !209
  %48 = getelementptr inbounds [6 x i64], ptr %45, i32 0, i32 2, !dbg !209
  store i64 3, ptr %48, align 8, !dbg !209
  %49 = getelementptr inbounds [6 x i64], ptr %45, i32 0, i32 3, !dbg !209
  store i64 4, ptr %49, align 8, !dbg !209
  %50 = getelementptr inbounds [6 x i64], ptr %45, i32 0, i32 4, !dbg !209
  store i64 5, ptr %50, align 8, !dbg !209
  %51 = getelementptr inbounds [6 x i64], ptr %45, i32 0, i32 5, !dbg !209
  store i64 6, ptr %51, align 8, !dbg !209
  call void @llvm.lifetime.start.p0(i64 48, ptr %7) #6, !dbg !208
  call void @llvm.dbg.declare(metadata ptr %7, metadata !189, metadata !DIExpression()), !dbg !210
  call void @scale(ptr sret(%struct.matrix) align 8 %7, ptr noundef byval(%struct.matrix) align 8 %6, i64 noundef 2), !dbg !211
  call void @llvm.lifetime.start.p0(i64 48, ptr %8) #6, !dbg !208
  call void @llvm.dbg.declare(metadata ptr %8, metadata !190, metadata !DIExpression()), !dbg !212
  call void @amplify(ptr sret(%struct.matrix) align 8 %8, ptr noundef byval(%struct.matrix) align 8 %7, i64 noundef 7), !dbg !213
  %52 = getelementptr inbounds %struct.matrix, ptr %6, i32 0, i32 0, !dbg !214
  %53 = getelementptr inbounds [6 x i64], ptr %52, i64 0, i64 5, !dbg !215
  %54 = load i64, ptr %53, align 8, !dbg !215, !tbaa !99
  %55 = getelementptr inbounds %struct.matrix, ptr %7, i32 0, i32 0, !dbg !216
  %56 = getelementptr inbounds [6 x i64], ptr %55, i64 0, i64 5, !dbg !217
  %57 = load i64, ptr %56, align 8, !dbg !217, !tbaa !99
  %58 = getelementptr inbounds %struct.matrix, ptr %8, i32 0, i32 0, !dbg !218
  %59 = getelementptr inbounds [6 x i64], ptr %58, i64 0, i64 5, !dbg !219
  %60 = load i64, ptr %59, align 8, !dbg !219, !tbaa !99
  %61 = call i32 (ptr, ...) @printf(ptr noundef @.str.2, i64 noundef %54, i64 noundef %57, i64 noundef %60), !dbg !220
  call void @llvm.lifetime.end.p0(i64 48, ptr %8) #6, !dbg !221
  call void @llvm.lifetime.end.p0(i64 48, ptr %7) #6, !dbg !221
  call void @llvm.lifetime.end.p0(i64 48, ptr %6) #6, !dbg !221
  call void @llvm.lifetime.end.p0(i64 16, ptr %5) #6, !dbg !221
  call void @llvm.lifetime.end.p0(i64 16, ptr %3) #6, !dbg !221
  call void @llvm.lifetime.end.p0(i64 8, ptr %2) #6, !dbg !221
  call void @llvm.lifetime.end.p0(i64 8, ptr %1) #6, !dbg !221
  ret i32 0, !dbg !221
}

declare !dbg !222 i32 @printf(ptr noundef, ...) #4

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #5

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #6 = { nounwind }

!llvm.dbg.cu = !{!17}
!llvm.module.flags = !{!19, !20, !21, !22, !23, !24}
!llvm.ident = !{!25}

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
!17 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, producer: "Debian clang version 16.0.6 (15~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !18, splitDebugInlining: false, nameTableKind: None)
!18 = !{!0, !7, !12}
!19 = !{i32 7, !"Dwarf Version", i32 5}
!20 = !{i32 2, !"Debug Info Version", i32 3}
!21 = !{i32 1, !"wchar_size", i32 4}
!22 = !{i32 8, !"PIC Level", i32 2}
!23 = !{i32 7, !"PIE Level", i32 2}
!24 = !{i32 7, !"uwtable", i32 2}
!25 = !{!"Debian clang version 16.0.6 (15~deb12u1)"}
!26 = distinct !DISubprogram(name: "manhattan", scope: !2, file: !2, line: 8, type: !27, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !17, retainedNodes: !34)
!27 = !DISubroutineType(types: !28)
!28 = !{!29, !30, !30}
!29 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!30 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "point", file: !2, line: 4, size: 64, elements: !31)
!31 = !{!32, !33}
!32 = !DIDerivedType(tag: DW_TAG_member, name: "x", scope: !30, file: !2, line: 4, baseType: !29, size: 32)
!33 = !DIDerivedType(tag: DW_TAG_member, name: "y", scope: !30, file: !2, line: 4, baseType: !29, size: 32, offset: 32)
!34 = !{!35, !36}
!35 = !DILocalVariable(name: "from", arg: 1, scope: !26, file: !2, line: 8, type: !30)
!36 = !DILocalVariable(name: "to", arg: 2, scope: !26, file: !2, line: 8, type: !30)
!37 = !DILocation(line: 8, column: 28, scope: !26)
!38 = !DILocation(line: 8, column: 47, scope: !26)
!39 = !DILocation(line: 8, column: 64, scope: !26)
!40 = !{!41, !42, i64 0}
!41 = !{!"point", !42, i64 0, !42, i64 4}
!42 = !{!"int", !43, i64 0}
!43 = !{!"omnipotent char", !44, i64 0}
!44 = !{!"Simple C/C++ TBAA"}
!45 = !DILocation(line: 8, column: 73, scope: !26)
!46 = !DILocation(line: 8, column: 66, scope: !26)
!47 = !DILocation(line: 8, column: 82, scope: !26)
!48 = !{!41, !42, i64 4}
!49 = !DILocation(line: 8, column: 91, scope: !26)
!50 = !DILocation(line: 8, column: 84, scope: !26)
!51 = !DILocation(line: 8, column: 76, scope: !26)
!52 = !DILocation(line: 8, column: 53, scope: !26)
!53 = distinct !DISubprogram(name: "taxicab", scope: !2, file: !2, line: 9, type: !27, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !17, retainedNodes: !54)
!54 = !{!55, !56}
!55 = !DILocalVariable(name: "here", arg: 1, scope: !53, file: !2, line: 9, type: !30)
!56 = !DILocalVariable(name: "there", arg: 2, scope: !53, file: !2, line: 9, type: !30)
!57 = !DILocation(line: 9, column: 26, scope: !53)
!58 = !DILocation(line: 9, column: 45, scope: !53)
!59 = !DILocation(line: 9, column: 68, scope: !53)
!60 = !DILocation(line: 9, column: 77, scope: !53)
!61 = !DILocation(line: 9, column: 70, scope: !53)
!62 = !DILocation(line: 9, column: 89, scope: !53)
!63 = !DILocation(line: 9, column: 98, scope: !53)
!64 = !DILocation(line: 9, column: 91, scope: !53)
!65 = !DILocation(line: 9, column: 80, scope: !53)
!66 = !DILocation(line: 9, column: 54, scope: !53)
!67 = distinct !DISubprogram(name: "widen", scope: !2, file: !2, line: 11, type: !68, scopeLine: 11, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !17, retainedNodes: !77)
!68 = !DISubroutineType(types: !69)
!69 = !{!70, !70, !76}
!70 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "span", file: !2, line: 5, size: 128, elements: !71)
!71 = !{!72, !74}
!72 = !DIDerivedType(tag: DW_TAG_member, name: "start", scope: !70, file: !2, line: 5, baseType: !73, size: 64)
!73 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!74 = !DIDerivedType(tag: DW_TAG_member, name: "length", scope: !70, file: !2, line: 5, baseType: !75, size: 64, offset: 64)
!75 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!76 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!77 = !{!78, !79}
!78 = !DILocalVariable(name: "span", arg: 1, scope: !67, file: !2, line: 11, type: !70)
!79 = !DILocalVariable(name: "margin", arg: 2, scope: !67, file: !2, line: 11, type: !76)
!80 = !DILocation(line: 11, column: 31, scope: !67)
!81 = !{!82, !82, i64 0}
!82 = !{!"short", !43, i64 0}
!83 = !DILocation(line: 11, column: 43, scope: !67)
!84 = !DILocation(line: 12, column: 17, scope: !67)
!85 = !DILocation(line: 12, column: 8, scope: !67)
!86 = !DILocation(line: 12, column: 14, scope: !67)
!87 = !{!88, !89, i64 0}
!88 = !{!"span", !89, i64 0, !90, i64 8}
!89 = !{!"long", !43, i64 0}
!90 = !{!"double", !43, i64 0}
!91 = !DILocation(line: 13, column: 22, scope: !67)
!92 = !DILocation(line: 13, column: 20, scope: !67)
!93 = !DILocation(line: 13, column: 18, scope: !67)
!94 = !DILocation(line: 13, column: 8, scope: !67)
!95 = !DILocation(line: 13, column: 15, scope: !67)
!96 = !{!88, !90, i64 8}
!97 = !DILocation(line: 14, column: 10, scope: !67)
!98 = !{i64 0, i64 8, !99, i64 8, i64 8, !100}
!99 = !{!89, !89, i64 0}
!100 = !{!90, !90, i64 0}
!101 = !DILocation(line: 14, column: 3, scope: !67)
!102 = distinct !DISubprogram(name: "pad", scope: !2, file: !2, line: 17, type: !68, scopeLine: 17, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !17, retainedNodes: !103)
!103 = !{!104, !105}
!104 = !DILocalVariable(name: "range", arg: 1, scope: !102, file: !2, line: 17, type: !70)
!105 = !DILocalVariable(name: "border", arg: 2, scope: !102, file: !2, line: 17, type: !76)
!106 = !DILocation(line: 17, column: 29, scope: !102)
!107 = !DILocation(line: 17, column: 42, scope: !102)
!108 = !DILocation(line: 18, column: 18, scope: !102)
!109 = !DILocation(line: 18, column: 9, scope: !102)
!110 = !DILocation(line: 18, column: 15, scope: !102)
!111 = !DILocation(line: 19, column: 23, scope: !102)
!112 = !DILocation(line: 19, column: 21, scope: !102)
!113 = !DILocation(line: 19, column: 19, scope: !102)
!114 = !DILocation(line: 19, column: 9, scope: !102)
!115 = !DILocation(line: 19, column: 16, scope: !102)
!116 = !DILocation(line: 20, column: 10, scope: !102)
!117 = !DILocation(line: 20, column: 3, scope: !102)
!118 = distinct !DISubprogram(name: "scale", scope: !2, file: !2, line: 23, type: !119, scopeLine: 23, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !17, retainedNodes: !127)
!119 = !DISubroutineType(types: !120)
!120 = !{!121, !121, !73}
!121 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "matrix", file: !2, line: 6, size: 384, elements: !122)
!122 = !{!123}
!123 = !DIDerivedType(tag: DW_TAG_member, name: "cells", scope: !121, file: !2, line: 6, baseType: !124, size: 384)
!124 = !DICompositeType(tag: DW_TAG_array_type, baseType: !73, size: 384, elements: !125)
!125 = !{!126}
!126 = !DISubrange(count: 6)
!127 = !{!128, !129, !130}
!128 = !DILocalVariable(name: "matrix", arg: 1, scope: !118, file: !2, line: 23, type: !121)
!129 = !DILocalVariable(name: "factor", arg: 2, scope: !118, file: !2, line: 23, type: !73)
!130 = !DILocalVariable(name: "cell", scope: !131, file: !2, line: 24, type: !29)
!131 = distinct !DILexicalBlock(scope: !118, file: !2, line: 24, column: 3)
!132 = !DILocation(line: 23, column: 35, scope: !118)
!133 = !DILocation(line: 23, column: 48, scope: !118)
!134 = !DILocation(line: 24, column: 8, scope: !131)
!135 = !DILocation(line: 24, column: 12, scope: !131)
!136 = !{!42, !42, i64 0}
!137 = !DILocation(line: 24, column: 22, scope: !138)
!138 = distinct !DILexicalBlock(scope: !131, file: !2, line: 24, column: 3)
!139 = !DILocation(line: 24, column: 27, scope: !138)
!140 = !DILocation(line: 24, column: 3, scope: !131)
!141 = !DILocation(line: 24, column: 3, scope: !138)
!142 = !DILocation(line: 24, column: 62, scope: !138)
!143 = !DILocation(line: 24, column: 47, scope: !138)
!144 = !DILocation(line: 24, column: 53, scope: !138)
!145 = !DILocation(line: 24, column: 40, scope: !138)
!146 = !DILocation(line: 24, column: 59, scope: !138)
!147 = !DILocation(line: 24, column: 36, scope: !138)
!148 = distinct !{!148, !140, !149, !150}
!149 = !DILocation(line: 24, column: 62, scope: !131)
!150 = !{!"llvm.loop.mustprogress"}
!151 = !DILocation(line: 25, column: 10, scope: !118)
!152 = !{i64 0, i64 48, !153}
!153 = !{!43, !43, i64 0}
!154 = !DILocation(line: 25, column: 3, scope: !118)
!155 = distinct !DISubprogram(name: "amplify", scope: !2, file: !2, line: 28, type: !119, scopeLine: 28, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !17, retainedNodes: !156)
!156 = !{!157, !158, !159}
!157 = !DILocalVariable(name: "signal", arg: 1, scope: !155, file: !2, line: 28, type: !121)
!158 = !DILocalVariable(name: "gain", arg: 2, scope: !155, file: !2, line: 28, type: !73)
!159 = !DILocalVariable(name: "cell", scope: !160, file: !2, line: 29, type: !29)
!160 = distinct !DILexicalBlock(scope: !155, file: !2, line: 29, column: 3)
!161 = !DILocation(line: 28, column: 37, scope: !155)
!162 = !DILocation(line: 28, column: 50, scope: !155)
!163 = !DILocation(line: 29, column: 8, scope: !160)
!164 = !DILocation(line: 29, column: 12, scope: !160)
!165 = !DILocation(line: 29, column: 22, scope: !166)
!166 = distinct !DILexicalBlock(scope: !160, file: !2, line: 29, column: 3)
!167 = !DILocation(line: 29, column: 27, scope: !166)
!168 = !DILocation(line: 29, column: 3, scope: !160)
!169 = !DILocation(line: 29, column: 3, scope: !166)
!170 = !DILocation(line: 29, column: 62, scope: !166)
!171 = !DILocation(line: 29, column: 47, scope: !166)
!172 = !DILocation(line: 29, column: 53, scope: !166)
!173 = !DILocation(line: 29, column: 40, scope: !166)
!174 = !DILocation(line: 29, column: 59, scope: !166)
!175 = !DILocation(line: 29, column: 36, scope: !166)
!176 = distinct !{!176, !168, !177, !150}
!177 = !DILocation(line: 29, column: 62, scope: !160)
!178 = !DILocation(line: 30, column: 10, scope: !155)
!179 = !DILocation(line: 30, column: 3, scope: !155)
!180 = distinct !DISubprogram(name: "main", scope: !2, file: !2, line: 33, type: !181, scopeLine: 33, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !17, retainedNodes: !183)
!181 = !DISubroutineType(types: !182)
!182 = !{!29}
!183 = !{!184, !185, !186, !187, !188, !189, !190}
!184 = !DILocalVariable(name: "origin", scope: !180, file: !2, line: 34, type: !30)
!185 = !DILocalVariable(name: "corner", scope: !180, file: !2, line: 34, type: !30)
!186 = !DILocalVariable(name: "wide", scope: !180, file: !2, line: 36, type: !70)
!187 = !DILocalVariable(name: "padded", scope: !180, file: !2, line: 36, type: !70)
!188 = !DILocalVariable(name: "start", scope: !180, file: !2, line: 38, type: !121)
!189 = !DILocalVariable(name: "doubled", scope: !180, file: !2, line: 38, type: !121)
!190 = !DILocalVariable(name: "loud", scope: !180, file: !2, line: 38, type: !121)
!191 = !DILocation(line: 34, column: 3, scope: !180)
!192 = !DILocation(line: 34, column: 16, scope: !180)
!193 = !DILocation(line: 34, column: 33, scope: !180)
!194 = !DILocation(line: 35, column: 21, scope: !180)
!195 = !DILocation(line: 35, column: 48, scope: !180)
!196 = !DILocation(line: 35, column: 3, scope: !180)
!197 = !DILocation(line: 36, column: 3, scope: !180)
!198 = !DILocation(line: 36, column: 15, scope: !180)
!199 = !DILocation(line: 36, column: 41, scope: !180)
!200 = !DILocation(line: 36, column: 22, scope: !180)
!201 = !DILocation(line: 36, column: 57, scope: !180)
!202 = !DILocation(line: 36, column: 66, scope: !180)
!203 = !DILocation(line: 37, column: 38, scope: !180)
!204 = !DILocation(line: 37, column: 50, scope: !180)
!205 = !DILocation(line: 37, column: 65, scope: !180)
!206 = !DILocation(line: 37, column: 79, scope: !180)
!207 = !DILocation(line: 37, column: 3, scope: !180)
!208 = !DILocation(line: 38, column: 3, scope: !180)
!209 = !DILocation(line: 38, column: 17, scope: !180)
!210 = !DILocation(line: 38, column: 47, scope: !180)
!211 = !DILocation(line: 38, column: 57, scope: !180)
!212 = !DILocation(line: 38, column: 74, scope: !180)
!213 = !DILocation(line: 38, column: 81, scope: !180)
!214 = !DILocation(line: 39, column: 33, scope: !180)
!215 = !DILocation(line: 39, column: 27, scope: !180)
!216 = !DILocation(line: 39, column: 51, scope: !180)
!217 = !DILocation(line: 39, column: 43, scope: !180)
!218 = !DILocation(line: 39, column: 66, scope: !180)
!219 = !DILocation(line: 39, column: 61, scope: !180)
!220 = !DILocation(line: 39, column: 3, scope: !180)
!221 = !DILocation(line: 40, column: 1, scope: !180)
!222 = !DISubprogram(name: "printf", scope: !2, file: !2, line: 2, type: !223, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !227)
!223 = !DISubroutineType(types: !224)
!224 = !{!29, !225, null}
!225 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !226, size: 64)
!226 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !4)
!227 = !{}
