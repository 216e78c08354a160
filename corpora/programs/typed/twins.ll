; ModuleID = 'twins.c'
source_filename = "twins.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@apples = dso_local global i32 0, align 4, !dbg !0
@.str = private unnamed_addr constant [16 x i8] c"crate %d: %d g\0A\00", align 1
@pears = dso_local global i32 0, align 4, !dbg !5
@.str.1 = private unnamed_addr constant [7 x i8] c"%d %d\0A\00", align 1
@.str.2 = private unnamed_addr constant [9 x i8] c"%ld %ld\0A\00", align 1
@.str.3 = private unnamed_addr constant [11 x i8] c"%.2f %.2f\0A\00", align 1
@.str.4 = private unnamed_addr constant [14 x i8] c"distinct: %d\0A\00", align 1

; Function Attrs: nounwind uwtable
define dso_local i32 @to_cents(i32 noundef %0, i1 noundef zeroext %1) #0 !dbg !15 {
  %3 = alloca i32, align 4
  %4 = alloca i8, align 1
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  store i32 %0, i32* %3, align 4, !tbaa !26
  call void @llvm.dbg.declare(metadata i32* %3, metadata !20, metadata !DIExpression()), !dbg !30
  %7 = zext i1 %1 to i8
  store i8 %7, i8* %4, align 1, !tbaa !31
  call void @llvm.dbg.declare(metadata i8* %4, metadata !21, metadata !DIExpression()), !dbg !33
  %8 = bitcast i32* %5 to i8*, !dbg !34
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %8) #4, !dbg !34
  call void @llvm.dbg.declare(metadata i32* %5, metadata !22, metadata !DIExpression()), !dbg !35
  %9 = load i32, i32* %3, align 4, !dbg !36, !tbaa !26
  %10 = mul nsw i32 %9, 100, !dbg !37
  store i32 %10, i32* %5, align 4, !dbg !35, !tbaa !26
  %11 = load i8, i8* %4, align 1, !dbg !38, !tbaa !31, !range !39
  %12 = trunc i8 %11 to i1, !dbg !38
  br i1 %12, label %13, label %19, !dbg !40

13:                                               ; preds = %2
  %14 = bitcast i32* %6 to i8*, !dbg !41
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %14) #4, !dbg !41
  call void @llvm.dbg.declare(metadata i32* %6, metadata !23, metadata !DIExpression()), !dbg !42
  store i32 50, i32* %6, align 4, !dbg !42, !tbaa !26
  %15 = load i32, i32* %6, align 4, !dbg !43, !tbaa !26
  %16 = load i32, i32* %5, align 4, !dbg !44, !tbaa !26
  %17 = add nsw i32 %16, %15, !dbg !44
  store i32 %17, i32* %5, align 4, !dbg !44, !tbaa !26
  %18 = bitcast i32* %6 to i8*, !dbg !45
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %18) #4, !dbg !45
  br label %19, !dbg !46

19:                                               ; preds = %13, %2
  %20 = load i32, i32* %5, align 4, !dbg !47, !tbaa !26
  %21 = bitcast i32* %5 to i8*, !dbg !48
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %21) #4, !dbg !48
  ret i32 %20, !dbg !49
}

; Function Attrs: nofree nosync nounwind readnone speculatable willreturn
declare void @llvm.dbg.declare(metadata, metadata, metadata) #1

; Function Attrs: argmemonly nofree nosync nounwind willreturn
declare void @llvm.lifetime.start.p0i8(i64 immarg, i8* nocapture) #2

; Function Attrs: argmemonly nofree nosync nounwind willreturn
declare void @llvm.lifetime.end.p0i8(i64 immarg, i8* nocapture) #2

; Function Attrs: nounwind uwtable
define dso_local i32 @to_percent(i32 noundef %0, i1 noundef zeroext %1) #0 !dbg !50 {
  %3 = alloca i32, align 4
  %4 = alloca i8, align 1
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  store i32 %0, i32* %3, align 4, !tbaa !26
  call void @llvm.dbg.declare(metadata i32* %3, metadata !52, metadata !DIExpression()), !dbg !58
  %7 = zext i1 %1 to i8
  store i8 %7, i8* %4, align 1, !tbaa !31
  call void @llvm.dbg.declare(metadata i8* %4, metadata !53, metadata !DIExpression()), !dbg !59
  %8 = bitcast i32* %5 to i8*, !dbg !60
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %8) #4, !dbg !60
  call void @llvm.dbg.declare(metadata i32* %5, metadata !54, metadata !DIExpression()), !dbg !61
  %9 = load i32, i32* %3, align 4, !dbg !62, !tbaa !26
  %10 = mul nsw i32 %9, 100, !dbg !63
  store i32 %10, i32* %5, align 4, !dbg !61, !tbaa !26
  %11 = load i8, i8* %4, align 1, !dbg !64, !tbaa !31, !range !39
  %12 = trunc i8 %11 to i1, !dbg !64
  br i1 %12, label %13, label %19, !dbg !65

13:                                               ; preds = %2
  %14 = bitcast i32* %6 to i8*, !dbg !66
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %14) #4, !dbg !66
  call void @llvm.dbg.declare(metadata i32* %6, metadata !55, metadata !DIExpression()), !dbg !67
  store i32 50, i32* %6, align 4, !dbg !67, !tbaa !26
  %15 = load i32, i32* %6, align 4, !dbg !68, !tbaa !26
  %16 = load i32, i32* %5, align 4, !dbg !69, !tbaa !26
  %17 = add nsw i32 %16, %15, !dbg !69
  store i32 %17, i32* %5, align 4, !dbg !69, !tbaa !26
  %18 = bitcast i32* %6 to i8*, !dbg !70
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %18) #4, !dbg !70
  br label %19, !dbg !71

19:                                               ; preds = %13, %2
  %20 = load i32, i32* %5, align 4, !dbg !72, !tbaa !26
  %21 = bitcast i32* %5 to i8*, !dbg !73
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %21) #4, !dbg !73
  ret i32 %20, !dbg !74
}

; Function Attrs: nounwind uwtable
define dso_local i64 @count_down(i64 noundef %0, i64 noundef %1, i32 noundef %2) #0 !dbg !75 {
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  %6 = alloca i32, align 4
  store i64 %0, i64* %4, align 8, !tbaa !83
  call void @llvm.dbg.declare(metadata i64* %4, metadata !80, metadata !DIExpression()), !dbg !85
  store i64 %1, i64* %5, align 8, !tbaa !83
  call void @llvm.dbg.declare(metadata i64* %5, metadata !81, metadata !DIExpression()), !dbg !86
  store i32 %2, i32* %6, align 4, !tbaa !26
  call void @llvm.dbg.declare(metadata i32* %6, metadata !82, metadata !DIExpression()), !dbg !87
  br label %7, !dbg !88

7:                                                ; preds = %10, %3
  %8 = load i64, i64* %4, align 8, !dbg !89, !tbaa !83
  %9 = icmp sgt i64 %8, 0, !dbg !90
  br i1 %9, label %10, label %16, !dbg !88

10:                                               ; preds = %7
  %11 = load i64, i64* %4, align 8, !dbg !91, !tbaa !83
  %12 = load i64, i64* %5, align 8, !dbg !93, !tbaa !83
  %13 = add nsw i64 %12, %11, !dbg !93
  store i64 %13, i64* %5, align 8, !dbg !93, !tbaa !83
  %14 = load i64, i64* %4, align 8, !dbg !94, !tbaa !83
  %15 = sub nsw i64 %14, 1, !dbg !94
  store i64 %15, i64* %4, align 8, !dbg !94, !tbaa !83
  br label %7, !dbg !88, !llvm.loop !95

16:                                               ; preds = %7
  %17 = load i64, i64* %5, align 8, !dbg !98, !tbaa !83
  ret i64 %17, !dbg !99
}

; Function Attrs: nounwind uwtable
define dso_local i64 @triangle(i64 noundef %0, i64 noundef %1, i32 noundef %2) #0 !dbg !100 {
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  %6 = alloca i32, align 4
  store i64 %0, i64* %4, align 8, !tbaa !83
  call void @llvm.dbg.declare(metadata i64* %4, metadata !102, metadata !DIExpression()), !dbg !105
  store i64 %1, i64* %5, align 8, !tbaa !83
  call void @llvm.dbg.declare(metadata i64* %5, metadata !103, metadata !DIExpression()), !dbg !106
  store i32 %2, i32* %6, align 4, !tbaa !26
  call void @llvm.dbg.declare(metadata i32* %6, metadata !104, metadata !DIExpression()), !dbg !107
  br label %7, !dbg !108

7:                                                ; preds = %10, %3
  %8 = load i64, i64* %4, align 8, !dbg !109, !tbaa !83
  %9 = icmp sgt i64 %8, 0, !dbg !110
  br i1 %9, label %10, label %16, !dbg !108

10:                                               ; preds = %7
  %11 = load i64, i64* %4, align 8, !dbg !111, !tbaa !83
  %12 = load i64, i64* %5, align 8, !dbg !113, !tbaa !83
  %13 = add nsw i64 %12, %11, !dbg !113
  store i64 %13, i64* %5, align 8, !dbg !113, !tbaa !83
  %14 = load i64, i64* %4, align 8, !dbg !114, !tbaa !83
  %15 = sub nsw i64 %14, 1, !dbg !114
  store i64 %15, i64* %4, align 8, !dbg !114, !tbaa !83
  br label %7, !dbg !108, !llvm.loop !115

16:                                               ; preds = %7
  %17 = load i64, i64* %5, align 8, !dbg !117, !tbaa !83
  ret i64 %17, !dbg !118
}

; Function Attrs: nounwind uwtable
define dso_local i32 @stock_apples(i32 noundef %0, i1 noundef zeroext %1) #0 !dbg !119 {
  %3 = alloca i32, align 4
  %4 = alloca i8, align 1
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  store i32 %0, i32* %3, align 4, !tbaa !26
  call void @llvm.dbg.declare(metadata i32* %3, metadata !121, metadata !DIExpression()), !dbg !128
  %7 = zext i1 %1 to i8
  store i8 %7, i8* %4, align 1, !tbaa !31
  call void @llvm.dbg.declare(metadata i8* %4, metadata !122, metadata !DIExpression()), !dbg !129
  %8 = bitcast i32* %5 to i8*, !dbg !130
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %8) #4, !dbg !130
  call void @llvm.dbg.declare(metadata i32* %5, metadata !123, metadata !DIExpression()), !dbg !131
  store i32 0, i32* %5, align 4, !dbg !131, !tbaa !26
  br label %9, !dbg !130

9:                                                ; preds = %31, %2
  %10 = load i32, i32* %5, align 4, !dbg !132, !tbaa !26
  %11 = load i32, i32* %3, align 4, !dbg !133, !tbaa !26
  %12 = icmp slt i32 %10, %11, !dbg !134
  br i1 %12, label %15, label %13, !dbg !135

13:                                               ; preds = %9
  %14 = bitcast i32* %5 to i8*, !dbg !136
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %14) #4, !dbg !136
  br label %34

15:                                               ; preds = %9
  %16 = bitcast i32* %6 to i8*, !dbg !137
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %16) #4, !dbg !137
  call void @llvm.dbg.declare(metadata i32* %6, metadata !125, metadata !DIExpression()), !dbg !138
  %17 = load i32, i32* %5, align 4, !dbg !139, !tbaa !26
  %18 = add nsw i32 %17, 12, !dbg !140
  %19 = call i32 @weigh_apple(i32 noundef %18), !dbg !141
  store i32 %19, i32* %6, align 4, !dbg !138, !tbaa !26
  %20 = load i32, i32* %6, align 4, !dbg !142, !tbaa !26
  %21 = load i32, i32* @apples, align 4, !dbg !143, !tbaa !26
  %22 = add nsw i32 %21, %20, !dbg !143
  store i32 %22, i32* @apples, align 4, !dbg !143, !tbaa !26
  %23 = load i8, i8* %4, align 1, !dbg !144, !tbaa !31, !range !39
  %24 = trunc i8 %23 to i1, !dbg !144
  br i1 %24, label %25, label %29, !dbg !146

25:                                               ; preds = %15
  %26 = load i32, i32* %5, align 4, !dbg !147, !tbaa !26
  %27 = load i32, i32* %6, align 4, !dbg !148, !tbaa !26
  %28 = call i32 (i8*, ...) @printf(i8* noundef getelementptr inbounds ([16 x i8], [16 x i8]* @.str, i64 0, i64 0), i32 noundef %26, i32 noundef %27), !dbg !149
  br label %29, !dbg !149

29:                                               ; preds = %25, %15
  %30 = bitcast i32* %6 to i8*, !dbg !150
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %30) #4, !dbg !150
  br label %31, !dbg !151

31:                                               ; preds = %29
  %32 = load i32, i32* %5, align 4, !dbg !152, !tbaa !26
  %33 = add nsw i32 %32, 1, !dbg !152
  store i32 %33, i32* %5, align 4, !dbg !152, !tbaa !26
  br label %9, !dbg !136, !llvm.loop !153

34:                                               ; preds = %13
  %35 = load i32, i32* @apples, align 4, !dbg !155, !tbaa !26
  ret i32 %35, !dbg !156
}

; Function Attrs: nounwind uwtable
define internal i32 @weigh_apple(i32 noundef %0) #0 !dbg !157 {
  %2 = alloca i32, align 4
  store i32 %0, i32* %2, align 4, !tbaa !26
  call void @llvm.dbg.declare(metadata i32* %2, metadata !161, metadata !DIExpression()), !dbg !162
  %3 = load i32, i32* %2, align 4, !dbg !163, !tbaa !26
  %4 = mul nsw i32 %3, 180, !dbg !164
  ret i32 %4, !dbg !165
}

declare i32 @printf(i8* noundef, ...) #3

; Function Attrs: nounwind uwtable
define dso_local i32 @stock_pears(i32 noundef %0, i1 noundef zeroext %1) #0 !dbg !166 {
  %3 = alloca i32, align 4
  %4 = alloca i8, align 1
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  store i32 %0, i32* %3, align 4, !tbaa !26
  call void @llvm.dbg.declare(metadata i32* %3, metadata !168, metadata !DIExpression()), !dbg !175
  %7 = zext i1 %1 to i8
  store i8 %7, i8* %4, align 1, !tbaa !31
  call void @llvm.dbg.declare(metadata i8* %4, metadata !169, metadata !DIExpression()), !dbg !176
  %8 = bitcast i32* %5 to i8*, !dbg !177
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %8) #4, !dbg !177
  call void @llvm.dbg.declare(metadata i32* %5, metadata !170, metadata !DIExpression()), !dbg !178
  store i32 0, i32* %5, align 4, !dbg !178, !tbaa !26
  br label %9, !dbg !177

9:                                                ; preds = %31, %2
  %10 = load i32, i32* %5, align 4, !dbg !179, !tbaa !26
  %11 = load i32, i32* %3, align 4, !dbg !180, !tbaa !26
  %12 = icmp slt i32 %10, %11, !dbg !181
  br i1 %12, label %15, label %13, !dbg !182

13:                                               ; preds = %9
  %14 = bitcast i32* %5 to i8*, !dbg !183
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %14) #4, !dbg !183
  br label %34

15:                                               ; preds = %9
  %16 = bitcast i32* %6 to i8*, !dbg !184
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %16) #4, !dbg !184
  call void @llvm.dbg.declare(metadata i32* %6, metadata !172, metadata !DIExpression()), !dbg !185
  %17 = load i32, i32* %5, align 4, !dbg !186, !tbaa !26
  %18 = add nsw i32 %17, 12, !dbg !187
  %19 = call i32 @weigh_pear(i32 noundef %18), !dbg !188
  store i32 %19, i32* %6, align 4, !dbg !185, !tbaa !26
  %20 = load i32, i32* %6, align 4, !dbg !189, !tbaa !26
  %21 = load i32, i32* @pears, align 4, !dbg !190, !tbaa !26
  %22 = add nsw i32 %21, %20, !dbg !190
  store i32 %22, i32* @pears, align 4, !dbg !190, !tbaa !26
  %23 = load i8, i8* %4, align 1, !dbg !191, !tbaa !31, !range !39
  %24 = trunc i8 %23 to i1, !dbg !191
  br i1 %24, label %25, label %29, !dbg !193

25:                                               ; preds = %15
  %26 = load i32, i32* %5, align 4, !dbg !194, !tbaa !26
  %27 = load i32, i32* %6, align 4, !dbg !195, !tbaa !26
  %28 = call i32 (i8*, ...) @printf(i8* noundef getelementptr inbounds ([16 x i8], [16 x i8]* @.str, i64 0, i64 0), i32 noundef %26, i32 noundef %27), !dbg !196
  br label %29, !dbg !196

29:                                               ; preds = %25, %15
  %30 = bitcast i32* %6 to i8*, !dbg !197
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %30) #4, !dbg !197
  br label %31, !dbg !198

31:                                               ; preds = %29
  %32 = load i32, i32* %5, align 4, !dbg !199, !tbaa !26
  %33 = add nsw i32 %32, 1, !dbg !199
  store i32 %33, i32* %5, align 4, !dbg !199, !tbaa !26
  br label %9, !dbg !183, !llvm.loop !200

34:                                               ; preds = %13
  %35 = load i32, i32* @pears, align 4, !dbg !202, !tbaa !26
  ret i32 %35, !dbg !203
}

; Function Attrs: nounwind uwtable
define internal i32 @weigh_pear(i32 noundef %0) #0 !dbg !204 {
  %2 = alloca i32, align 4
  store i32 %0, i32* %2, align 4, !tbaa !26
  call void @llvm.dbg.declare(metadata i32* %2, metadata !206, metadata !DIExpression()), !dbg !207
  %3 = load i32, i32* %2, align 4, !dbg !208, !tbaa !26
  %4 = mul nsw i32 %3, 165, !dbg !209
  ret i32 %4, !dbg !210
}

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !211 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca i32 (i32, i1)*, align 8
  %4 = alloca i32 (i32, i1)*, align 8
  %5 = call i32 @to_cents(i32 noundef 3, i1 noundef zeroext true), !dbg !221
  %6 = call i32 @to_percent(i32 noundef 7, i1 noundef zeroext false), !dbg !222
  %7 = call i32 (i8*, ...) @printf(i8* noundef getelementptr inbounds ([7 x i8], [7 x i8]* @.str.1, i64 0, i64 0), i32 noundef %5, i32 noundef %6), !dbg !223
  %8 = call i64 @count_down(i64 noundef 4, i64 noundef 100, i32 noundef 1), !dbg !224
  %9 = call i64 @triangle(i64 noundef 10, i64 noundef 5, i32 noundef 2), !dbg !225
  %10 = call i32 (i8*, ...) @printf(i8* noundef getelementptr inbounds ([9 x i8], [9 x i8]* @.str.2, i64 0, i64 0), i64 noundef %8, i64 noundef %9), !dbg !226
  %11 = call double @mean(float noundef 1.000000e+00, double noundef 2.000000e+00), !dbg !227
  %12 = call double @midpoint(float noundef -3.000000e+00, double noundef 8.000000e+00), !dbg !228
  %13 = call i32 (i8*, ...) @printf(i8* noundef getelementptr inbounds ([11 x i8], [11 x i8]* @.str.3, i64 0, i64 0), double noundef %11, double noundef %12), !dbg !229
  %14 = bitcast i32* %1 to i8*, !dbg !230
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %14) #4, !dbg !230
  call void @llvm.dbg.declare(metadata i32* %1, metadata !215, metadata !DIExpression()), !dbg !231
  %15 = call i32 @stock_apples(i32 noundef 2, i1 noundef zeroext true), !dbg !232
  store i32 %15, i32* %1, align 4, !dbg !231, !tbaa !26
  %16 = bitcast i32* %2 to i8*, !dbg !230
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %16) #4, !dbg !230
  call void @llvm.dbg.declare(metadata i32* %2, metadata !216, metadata !DIExpression()), !dbg !233
  %17 = call i32 @stock_pears(i32 noundef 3, i1 noundef zeroext false), !dbg !234
  store i32 %17, i32* %2, align 4, !dbg !233, !tbaa !26
  %18 = load i32, i32* %1, align 4, !dbg !235, !tbaa !26
  %19 = load i32, i32* %2, align 4, !dbg !236, !tbaa !26
  %20 = call i32 (i8*, ...) @printf(i8* noundef getelementptr inbounds ([7 x i8], [7 x i8]* @.str.1, i64 0, i64 0), i32 noundef %18, i32 noundef %19), !dbg !237
  %21 = bitcast i32 (i32, i1)** %3 to i8*, !dbg !238
  call void @llvm.lifetime.start.p0i8(i64 8, i8* %21) #4, !dbg !238
  call void @llvm.dbg.declare(metadata i32 (i32, i1)** %3, metadata !217, metadata !DIExpression()), !dbg !239
  store volatile i32 (i32, i1)* @to_cents, i32 (i32, i1)** %3, align 8, !dbg !239, !tbaa !240
  %22 = bitcast i32 (i32, i1)** %4 to i8*, !dbg !238
  call void @llvm.lifetime.start.p0i8(i64 8, i8* %22) #4, !dbg !238
  call void @llvm.dbg.declare(metadata i32 (i32, i1)** %4, metadata !220, metadata !DIExpression()), !dbg !242
  store volatile i32 (i32, i1)* @to_percent, i32 (i32, i1)** %4, align 8, !dbg !242, !tbaa !240
  %23 = load volatile i32 (i32, i1)*, i32 (i32, i1)** %3, align 8, !dbg !243, !tbaa !240
  %24 = load volatile i32 (i32, i1)*, i32 (i32, i1)** %4, align 8, !dbg !244, !tbaa !240
  %25 = icmp ne i32 (i32, i1)* %23, %24, !dbg !245
  %26 = zext i1 %25 to i32, !dbg !245
  %27 = call i32 (i8*, ...) @printf(i8* noundef getelementptr inbounds ([14 x i8], [14 x i8]* @.str.4, i64 0, i64 0), i32 noundef %26), !dbg !246
  %28 = bitcast i32 (i32, i1)** %4 to i8*, !dbg !247
  call void @llvm.lifetime.end.p0i8(i64 8, i8* %28) #4, !dbg !247
  %29 = bitcast i32 (i32, i1)** %3 to i8*, !dbg !247
  call void @llvm.lifetime.end.p0i8(i64 8, i8* %29) #4, !dbg !247
  %30 = bitcast i32* %2 to i8*, !dbg !247
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %30) #4, !dbg !247
  %31 = bitcast i32* %1 to i8*, !dbg !247
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %31) #4, !dbg !247
  ret i32 0, !dbg !247
}

; Function Attrs: nounwind uwtable
define internal double @mean(float noundef %0, double noundef %1) #0 !dbg !248 {
  %3 = alloca float, align 4
  %4 = alloca double, align 8
  store float %0, float* %3, align 4, !tbaa !256
  call void @llvm.dbg.declare(metadata float* %3, metadata !254, metadata !DIExpression()), !dbg !258
  store double %1, double* %4, align 8, !tbaa !259
  call void @llvm.dbg.declare(metadata double* %4, metadata !255, metadata !DIExpression()), !dbg !261
  %5 = load float, float* %3, align 4, !dbg !262, !tbaa !256
  %6 = fpext float %5 to double, !dbg !262
  %7 = load double, double* %4, align 8, !dbg !263, !tbaa !259
  %8 = fadd double %6, %7, !dbg !264
  %9 = fdiv double %8, 2.000000e+00, !dbg !265
  ret double %9, !dbg !266
}

; Function Attrs: nounwind uwtable
define internal double @midpoint(float noundef %0, double noundef %1) #0 !dbg !267 {
  %3 = alloca float, align 4
  %4 = alloca double, align 8
  store float %0, float* %3, align 4, !tbaa !256
  call void @llvm.dbg.declare(metadata float* %3, metadata !269, metadata !DIExpression()), !dbg !271
  store double %1, double* %4, align 8, !tbaa !259
  call void @llvm.dbg.declare(metadata double* %4, metadata !270, metadata !DIExpression()), !dbg !272
  %5 = load float, float* %3, align 4, !dbg !273, !tbaa !256
  %6 = fpext float %5 to double, !dbg !273
  %7 = load double, double* %4, align 8, !dbg !274, !tbaa !259
  %8 = fadd double %6, %7, !dbg !275
  %9 = fdiv double %8, 2.000000e+00, !dbg !276
  ret double %9, !dbg !277
}

attributes #0 = { nounwind uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nofree nosync nounwind readnone speculatable willreturn }
attributes #2 = { argmemonly nofree nosync nounwind willreturn }
attributes #3 = { "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "apples", scope: !2, file: !3, line: 43, type: !7, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C99, file: !3, producer: "Debian clang version 14.0.6", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "twins.c", directory: ".", checksumkind: CSK_MD5, checksum: "e7e6a301c337e80833954ae9461d98ca")
!4 = !{!0, !5}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(name: "pears", scope: !2, file: !3, line: 43, type: !7, isLocal: false, isDefinition: true)
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!8 = !{i32 7, !"Dwarf Version", i32 5}
!9 = !{i32 2, !"Debug Info Version", i32 3}
!10 = !{i32 1, !"wchar_size", i32 4}
!11 = !{i32 7, !"PIC Level", i32 2}
!12 = !{i32 7, !"PIE Level", i32 2}
!13 = !{i32 7, !"uwtable", i32 1}
!14 = !{!"Debian clang version 14.0.6"}
!15 = distinct !DISubprogram(name: "to_cents", scope: !3, file: !3, line: 6, type: !16, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !19)
!16 = !DISubroutineType(types: !17)
!17 = !{!7, !7, !18}
!18 = !DIBasicType(name: "_Bool", size: 8, encoding: DW_ATE_boolean)
!19 = !{!20, !21, !22, !23}
!20 = !DILocalVariable(name: "amount", arg: 1, scope: !15, file: !3, line: 6, type: !7)
!21 = !DILocalVariable(name: "rounded", arg: 2, scope: !15, file: !3, line: 6, type: !18)
!22 = !DILocalVariable(name: "scaled", scope: !15, file: !3, line: 7, type: !7)
!23 = !DILocalVariable(name: "half", scope: !24, file: !3, line: 9, type: !7)
!24 = distinct !DILexicalBlock(scope: !25, file: !3, line: 8, column: 16)
!25 = distinct !DILexicalBlock(scope: !15, file: !3, line: 8, column: 7)
!26 = !{!27, !27, i64 0}
!27 = !{!"int", !28, i64 0}
!28 = !{!"omnipotent char", !29, i64 0}
!29 = !{!"Simple C/C++ TBAA"}
!30 = !DILocation(line: 6, column: 18, scope: !15)
!31 = !{!32, !32, i64 0}
!32 = !{!"_Bool", !28, i64 0}
!33 = !DILocation(line: 6, column: 31, scope: !15)
!34 = !DILocation(line: 7, column: 3, scope: !15)
!35 = !DILocation(line: 7, column: 7, scope: !15)
!36 = !DILocation(line: 7, column: 16, scope: !15)
!37 = !DILocation(line: 7, column: 23, scope: !15)
!38 = !DILocation(line: 8, column: 7, scope: !25)
!39 = !{i8 0, i8 2}
!40 = !DILocation(line: 8, column: 7, scope: !15)
!41 = !DILocation(line: 9, column: 5, scope: !24)
!42 = !DILocation(line: 9, column: 9, scope: !24)
!43 = !DILocation(line: 10, column: 15, scope: !24)
!44 = !DILocation(line: 10, column: 12, scope: !24)
!45 = !DILocation(line: 11, column: 3, scope: !25)
!46 = !DILocation(line: 11, column: 3, scope: !24)
!47 = !DILocation(line: 12, column: 10, scope: !15)
!48 = !DILocation(line: 13, column: 1, scope: !15)
!49 = !DILocation(line: 12, column: 3, scope: !15)
!50 = distinct !DISubprogram(name: "to_percent", scope: !3, file: !3, line: 15, type: !16, scopeLine: 15, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !51)
!51 = !{!52, !53, !54, !55}
!52 = !DILocalVariable(name: "ratio", arg: 1, scope: !50, file: !3, line: 15, type: !7)
!53 = !DILocalVariable(name: "biased", arg: 2, scope: !50, file: !3, line: 15, type: !18)
!54 = !DILocalVariable(name: "scaled", scope: !50, file: !3, line: 16, type: !7)
!55 = !DILocalVariable(name: "half", scope: !56, file: !3, line: 18, type: !7)
!56 = distinct !DILexicalBlock(scope: !57, file: !3, line: 17, column: 15)
!57 = distinct !DILexicalBlock(scope: !50, file: !3, line: 17, column: 7)
!58 = !DILocation(line: 15, column: 20, scope: !50)
!59 = !DILocation(line: 15, column: 32, scope: !50)
!60 = !DILocation(line: 16, column: 3, scope: !50)
!61 = !DILocation(line: 16, column: 7, scope: !50)
!62 = !DILocation(line: 16, column: 16, scope: !50)
!63 = !DILocation(line: 16, column: 22, scope: !50)
!64 = !DILocation(line: 17, column: 7, scope: !57)
!65 = !DILocation(line: 17, column: 7, scope: !50)
!66 = !DILocation(line: 18, column: 5, scope: !56)
!67 = !DILocation(line: 18, column: 9, scope: !56)
!68 = !DILocation(line: 19, column: 15, scope: !56)
!69 = !DILocation(line: 19, column: 12, scope: !56)
!70 = !DILocation(line: 20, column: 3, scope: !57)
!71 = !DILocation(line: 20, column: 3, scope: !56)
!72 = !DILocation(line: 21, column: 10, scope: !50)
!73 = !DILocation(line: 22, column: 1, scope: !50)
!74 = !DILocation(line: 21, column: 3, scope: !50)
!75 = distinct !DISubprogram(name: "count_down", scope: !3, file: !3, line: 24, type: !76, scopeLine: 24, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !79)
!76 = !DISubroutineType(types: !77)
!77 = !{!78, !78, !78, !7}
!78 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!79 = !{!80, !81, !82}
!80 = !DILocalVariable(name: "steps", arg: 1, scope: !75, file: !3, line: 24, type: !78)
!81 = !DILocalVariable(name: "total", arg: 2, scope: !75, file: !3, line: 24, type: !78)
!82 = !DILocalVariable(name: "unused", arg: 3, scope: !75, file: !3, line: 24, type: !7)
!83 = !{!84, !84, i64 0}
!84 = !{!"long", !28, i64 0}
!85 = !DILocation(line: 24, column: 22, scope: !75)
!86 = !DILocation(line: 24, column: 34, scope: !75)
!87 = !DILocation(line: 24, column: 45, scope: !75)
!88 = !DILocation(line: 25, column: 3, scope: !75)
!89 = !DILocation(line: 25, column: 10, scope: !75)
!90 = !DILocation(line: 25, column: 16, scope: !75)
!91 = !DILocation(line: 26, column: 14, scope: !92)
!92 = distinct !DILexicalBlock(scope: !75, file: !3, line: 25, column: 21)
!93 = !DILocation(line: 26, column: 11, scope: !92)
!94 = !DILocation(line: 27, column: 11, scope: !92)
!95 = distinct !{!95, !88, !96, !97}
!96 = !DILocation(line: 28, column: 3, scope: !75)
!97 = !{!"llvm.loop.mustprogress"}
!98 = !DILocation(line: 29, column: 10, scope: !75)
!99 = !DILocation(line: 29, column: 3, scope: !75)
!100 = distinct !DISubprogram(name: "triangle", scope: !3, file: !3, line: 32, type: !76, scopeLine: 32, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !101)
!101 = !{!102, !103, !104}
!102 = !DILocalVariable(name: "side", arg: 1, scope: !100, file: !3, line: 32, type: !78)
!103 = !DILocalVariable(name: "area", arg: 2, scope: !100, file: !3, line: 32, type: !78)
!104 = !DILocalVariable(name: "ignored", arg: 3, scope: !100, file: !3, line: 32, type: !7)
!105 = !DILocation(line: 32, column: 20, scope: !100)
!106 = !DILocation(line: 32, column: 31, scope: !100)
!107 = !DILocation(line: 32, column: 41, scope: !100)
!108 = !DILocation(line: 33, column: 3, scope: !100)
!109 = !DILocation(line: 33, column: 10, scope: !100)
!110 = !DILocation(line: 33, column: 15, scope: !100)
!111 = !DILocation(line: 34, column: 13, scope: !112)
!112 = distinct !DILexicalBlock(scope: !100, file: !3, line: 33, column: 20)
!113 = !DILocation(line: 34, column: 10, scope: !112)
!114 = !DILocation(line: 35, column: 10, scope: !112)
!115 = distinct !{!115, !108, !116, !97}
!116 = !DILocation(line: 36, column: 3, scope: !100)
!117 = !DILocation(line: 37, column: 10, scope: !100)
!118 = !DILocation(line: 37, column: 3, scope: !100)
!119 = distinct !DISubprogram(name: "stock_apples", scope: !3, file: !3, line: 48, type: !16, scopeLine: 48, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !120)
!120 = !{!121, !122, !123, !125}
!121 = !DILocalVariable(name: "crates", arg: 1, scope: !119, file: !3, line: 48, type: !7)
!122 = !DILocalVariable(name: "loud", arg: 2, scope: !119, file: !3, line: 48, type: !18)
!123 = !DILocalVariable(name: "crate", scope: !124, file: !3, line: 49, type: !7)
!124 = distinct !DILexicalBlock(scope: !119, file: !3, line: 49, column: 3)
!125 = !DILocalVariable(name: "grams", scope: !126, file: !3, line: 50, type: !7)
!126 = distinct !DILexicalBlock(scope: !127, file: !3, line: 49, column: 48)
!127 = distinct !DILexicalBlock(scope: !124, file: !3, line: 49, column: 3)
!128 = !DILocation(line: 48, column: 22, scope: !119)
!129 = !DILocation(line: 48, column: 35, scope: !119)
!130 = !DILocation(line: 49, column: 8, scope: !124)
!131 = !DILocation(line: 49, column: 12, scope: !124)
!132 = !DILocation(line: 49, column: 23, scope: !127)
!133 = !DILocation(line: 49, column: 31, scope: !127)
!134 = !DILocation(line: 49, column: 29, scope: !127)
!135 = !DILocation(line: 49, column: 3, scope: !124)
!136 = !DILocation(line: 49, column: 3, scope: !127)
!137 = !DILocation(line: 50, column: 5, scope: !126)
!138 = !DILocation(line: 50, column: 9, scope: !126)
!139 = !DILocation(line: 50, column: 29, scope: !126)
!140 = !DILocation(line: 50, column: 35, scope: !126)
!141 = !DILocation(line: 50, column: 17, scope: !126)
!142 = !DILocation(line: 51, column: 15, scope: !126)
!143 = !DILocation(line: 51, column: 12, scope: !126)
!144 = !DILocation(line: 52, column: 9, scope: !145)
!145 = distinct !DILexicalBlock(scope: !126, file: !3, line: 52, column: 9)
!146 = !DILocation(line: 52, column: 9, scope: !126)
!147 = !DILocation(line: 52, column: 42, scope: !145)
!148 = !DILocation(line: 52, column: 49, scope: !145)
!149 = !DILocation(line: 52, column: 15, scope: !145)
!150 = !DILocation(line: 53, column: 3, scope: !127)
!151 = !DILocation(line: 53, column: 3, scope: !126)
!152 = !DILocation(line: 49, column: 44, scope: !127)
!153 = distinct !{!153, !135, !154, !97}
!154 = !DILocation(line: 53, column: 3, scope: !124)
!155 = !DILocation(line: 54, column: 10, scope: !119)
!156 = !DILocation(line: 54, column: 3, scope: !119)
!157 = distinct !DISubprogram(name: "weigh_apple", scope: !3, file: !3, line: 45, type: !158, scopeLine: 45, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !160)
!158 = !DISubroutineType(types: !159)
!159 = !{!7, !7}
!160 = !{!161}
!161 = !DILocalVariable(name: "count", arg: 1, scope: !157, file: !3, line: 45, type: !7)
!162 = !DILocation(line: 45, column: 28, scope: !157)
!163 = !DILocation(line: 45, column: 44, scope: !157)
!164 = !DILocation(line: 45, column: 50, scope: !157)
!165 = !DILocation(line: 45, column: 37, scope: !157)
!166 = distinct !DISubprogram(name: "stock_pears", scope: !3, file: !3, line: 57, type: !16, scopeLine: 57, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !167)
!167 = !{!168, !169, !170, !172}
!168 = !DILocalVariable(name: "boxes", arg: 1, scope: !166, file: !3, line: 57, type: !7)
!169 = !DILocalVariable(name: "verbose", arg: 2, scope: !166, file: !3, line: 57, type: !18)
!170 = !DILocalVariable(name: "box", scope: !171, file: !3, line: 58, type: !7)
!171 = distinct !DILexicalBlock(scope: !166, file: !3, line: 58, column: 3)
!172 = !DILocalVariable(name: "grams", scope: !173, file: !3, line: 59, type: !7)
!173 = distinct !DILexicalBlock(scope: !174, file: !3, line: 58, column: 41)
!174 = distinct !DILexicalBlock(scope: !171, file: !3, line: 58, column: 3)
!175 = !DILocation(line: 57, column: 21, scope: !166)
!176 = !DILocation(line: 57, column: 33, scope: !166)
!177 = !DILocation(line: 58, column: 8, scope: !171)
!178 = !DILocation(line: 58, column: 12, scope: !171)
!179 = !DILocation(line: 58, column: 21, scope: !174)
!180 = !DILocation(line: 58, column: 27, scope: !174)
!181 = !DILocation(line: 58, column: 25, scope: !174)
!182 = !DILocation(line: 58, column: 3, scope: !171)
!183 = !DILocation(line: 58, column: 3, scope: !174)
!184 = !DILocation(line: 59, column: 5, scope: !173)
!185 = !DILocation(line: 59, column: 9, scope: !173)
!186 = !DILocation(line: 59, column: 28, scope: !173)
!187 = !DILocation(line: 59, column: 32, scope: !173)
!188 = !DILocation(line: 59, column: 17, scope: !173)
!189 = !DILocation(line: 60, column: 14, scope: !173)
!190 = !DILocation(line: 60, column: 11, scope: !173)
!191 = !DILocation(line: 61, column: 9, scope: !192)
!192 = distinct !DILexicalBlock(scope: !173, file: !3, line: 61, column: 9)
!193 = !DILocation(line: 61, column: 9, scope: !173)
!194 = !DILocation(line: 61, column: 45, scope: !192)
!195 = !DILocation(line: 61, column: 50, scope: !192)
!196 = !DILocation(line: 61, column: 18, scope: !192)
!197 = !DILocation(line: 62, column: 3, scope: !174)
!198 = !DILocation(line: 62, column: 3, scope: !173)
!199 = !DILocation(line: 58, column: 37, scope: !174)
!200 = distinct !{!200, !182, !201, !97}
!201 = !DILocation(line: 62, column: 3, scope: !171)
!202 = !DILocation(line: 63, column: 10, scope: !166)
!203 = !DILocation(line: 63, column: 3, scope: !166)
!204 = distinct !DISubprogram(name: "weigh_pear", scope: !3, file: !3, line: 46, type: !158, scopeLine: 46, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !205)
!205 = !{!206}
!206 = !DILocalVariable(name: "count", arg: 1, scope: !204, file: !3, line: 46, type: !7)
!207 = !DILocation(line: 46, column: 27, scope: !204)
!208 = !DILocation(line: 46, column: 43, scope: !204)
!209 = !DILocation(line: 46, column: 49, scope: !204)
!210 = !DILocation(line: 46, column: 36, scope: !204)
!211 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 66, type: !212, scopeLine: 66, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !214)
!212 = !DISubroutineType(types: !213)
!213 = !{!7}
!214 = !{!215, !216, !217, !220}
!215 = !DILocalVariable(name: "first", scope: !211, file: !3, line: 70, type: !7)
!216 = !DILocalVariable(name: "second", scope: !211, file: !3, line: 70, type: !7)
!217 = !DILocalVariable(name: "one", scope: !211, file: !3, line: 73, type: !218)
!218 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !219)
!219 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !16, size: 64)
!220 = !DILocalVariable(name: "other", scope: !211, file: !3, line: 73, type: !218)
!221 = !DILocation(line: 67, column: 21, scope: !211)
!222 = !DILocation(line: 67, column: 40, scope: !211)
!223 = !DILocation(line: 67, column: 3, scope: !211)
!224 = !DILocation(line: 68, column: 23, scope: !211)
!225 = !DILocation(line: 68, column: 46, scope: !211)
!226 = !DILocation(line: 68, column: 3, scope: !211)
!227 = !DILocation(line: 69, column: 25, scope: !211)
!228 = !DILocation(line: 69, column: 37, scope: !211)
!229 = !DILocation(line: 69, column: 3, scope: !211)
!230 = !DILocation(line: 70, column: 3, scope: !211)
!231 = !DILocation(line: 70, column: 7, scope: !211)
!232 = !DILocation(line: 70, column: 15, scope: !211)
!233 = !DILocation(line: 70, column: 38, scope: !211)
!234 = !DILocation(line: 70, column: 47, scope: !211)
!235 = !DILocation(line: 71, column: 21, scope: !211)
!236 = !DILocation(line: 71, column: 28, scope: !211)
!237 = !DILocation(line: 71, column: 3, scope: !211)
!238 = !DILocation(line: 73, column: 3, scope: !211)
!239 = !DILocation(line: 73, column: 18, scope: !211)
!240 = !{!241, !241, i64 0}
!241 = !{!"any pointer", !28, i64 0}
!242 = !DILocation(line: 73, column: 57, scope: !211)
!243 = !DILocation(line: 74, column: 28, scope: !211)
!244 = !DILocation(line: 74, column: 35, scope: !211)
!245 = !DILocation(line: 74, column: 32, scope: !211)
!246 = !DILocation(line: 74, column: 3, scope: !211)
!247 = !DILocation(line: 75, column: 1, scope: !211)
!248 = distinct !DISubprogram(name: "mean", scope: !3, file: !3, line: 40, type: !249, scopeLine: 40, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !253)
!249 = !DISubroutineType(types: !250)
!250 = !{!251, !252, !251}
!251 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!252 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!253 = !{!254, !255}
!254 = !DILocalVariable(name: "low", arg: 1, scope: !248, file: !3, line: 40, type: !252)
!255 = !DILocalVariable(name: "high", arg: 2, scope: !248, file: !3, line: 40, type: !251)
!256 = !{!257, !257, i64 0}
!257 = !{!"float", !28, i64 0}
!258 = !DILocation(line: 40, column: 26, scope: !248)
!259 = !{!260, !260, i64 0}
!260 = !{!"double", !28, i64 0}
!261 = !DILocation(line: 40, column: 38, scope: !248)
!262 = !DILocation(line: 40, column: 54, scope: !248)
!263 = !DILocation(line: 40, column: 60, scope: !248)
!264 = !DILocation(line: 40, column: 58, scope: !248)
!265 = !DILocation(line: 40, column: 66, scope: !248)
!266 = !DILocation(line: 40, column: 46, scope: !248)
!267 = distinct !DISubprogram(name: "midpoint", scope: !3, file: !3, line: 41, type: !249, scopeLine: 41, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !268)
!268 = !{!269, !270}
!269 = !DILocalVariable(name: "left", arg: 1, scope: !267, file: !3, line: 41, type: !252)
!270 = !DILocalVariable(name: "right", arg: 2, scope: !267, file: !3, line: 41, type: !251)
!271 = !DILocation(line: 41, column: 30, scope: !267)
!272 = !DILocation(line: 41, column: 43, scope: !267)
!273 = !DILocation(line: 41, column: 60, scope: !267)
!274 = !DILocation(line: 41, column: 67, scope: !267)
!275 = !DILocation(line: 41, column: 65, scope: !267)
!276 = !DILocation(line: 41, column: 74, scope: !267)
!277 = !DILocation(line: 41, column: 52, scope: !267)
