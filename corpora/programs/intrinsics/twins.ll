; ModuleID = 'twins.c'
source_filename = "twins.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@apples = dso_local global i32 0, align 4, !dbg !0
@.str = private unnamed_addr constant [16 x i8] c"crate %d: %d g\0A\00", align 1, !dbg !5
@pears = dso_local global i32 0, align 4, !dbg !31
@.str.1 = private unnamed_addr constant [7 x i8] c"%d %d\0A\00", align 1, !dbg !11
@.str.2 = private unnamed_addr constant [9 x i8] c"%ld %ld\0A\00", align 1, !dbg !16
@.str.3 = private unnamed_addr constant [11 x i8] c"%.2f %.2f\0A\00", align 1, !dbg !21
@.str.4 = private unnamed_addr constant [14 x i8] c"distinct: %d\0A\00", align 1, !dbg !26

; Function Attrs: nounwind uwtable
define dso_local i32 @to_cents(i32 noundef %0, i1 noundef zeroext %1) #0 !dbg !41 {
  %3 = alloca i32, align 4
  %4 = alloca i8, align 1
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  store i32 %0, ptr %3, align 4, !tbaa !52
  call void @llvm.dbg.declare(metadata ptr %3, metadata !46, metadata !DIExpression()), !dbg !56
  %7 = zext i1 %1 to i8
  store i8 %7, ptr %4, align 1, !tbaa !57
  call void @llvm.dbg.declare(metadata ptr %4, metadata !47, metadata !DIExpression()), !dbg !59
  call void @llvm.lifetime.start.p0(i64 4, ptr %5) #4, !dbg !60
  call void @llvm.dbg.declare(metadata ptr %5, metadata !48, metadata !DIExpression()), !dbg !61
  %8 = load i32, ptr %3, align 4, !dbg !62, !tbaa !52
  %9 = mul nsw i32 %8, 100, !dbg !63
  store i32 %9, ptr %5, align 4, !dbg !61, !tbaa !52
  %10 = load i8, ptr %4, align 1, !dbg !64, !tbaa !57, !range !65, !noundef !66
  %11 = trunc i8 %10 to i1, !dbg !64
  br i1 %11, label %12, label %16, !dbg !67

12:                                               ; preds = %2
  call void @llvm.lifetime.start.p0(i64 4, ptr %6) #4, !dbg !68
  call void @llvm.dbg.declare(metadata ptr %6, metadata !49, metadata !DIExpression()), !dbg !69
  store i32 50, ptr %6, align 4, !dbg !69, !tbaa !52
  %13 = load i32, ptr %6, align 4, !dbg !70, !tbaa !52
  %14 = load i32, ptr %5, align 4, !dbg !71, !tbaa !52
  %15 = add nsw i32 %14, %13, !dbg !71
  store i32 %15, ptr %5, align 4, !dbg !71, !tbaa !52
  call void @llvm.lifetime.end.p0(i64 4, ptr %6) #4, !dbg !72
  br label %16, !dbg !73

16:                                               ; preds = %12, %2
  %17 = load i32, ptr %5, align 4, !dbg !74, !tbaa !52
  call void @llvm.lifetime.end.p0(i64 4, ptr %5) #4, !dbg !75
  ret i32 %17, !dbg !76
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare void @llvm.dbg.declare(metadata, metadata, metadata) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #2

; Function Attrs: nounwind uwtable
define dso_local i32 @to_percent(i32 noundef %0, i1 noundef zeroext %1) #0 !dbg !77 {
  %3 = alloca i32, align 4
  %4 = alloca i8, align 1
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  store i32 %0, ptr %3, align 4, !tbaa !52
  call void @llvm.dbg.declare(metadata ptr %3, metadata !79, metadata !DIExpression()), !dbg !85
  %7 = zext i1 %1 to i8
  store i8 %7, ptr %4, align 1, !tbaa !57
  call void @llvm.dbg.declare(metadata ptr %4, metadata !80, metadata !DIExpression()), !dbg !86
  call void @llvm.lifetime.start.p0(i64 4, ptr %5) #4, !dbg !87
  call void @llvm.dbg.declare(metadata ptr %5, metadata !81, metadata !DIExpression()), !dbg !88
  %8 = load i32, ptr %3, align 4, !dbg !89, !tbaa !52
  %9 = mul nsw i32 %8, 100, !dbg !90
  store i32 %9, ptr %5, align 4, !dbg !88, !tbaa !52
  %10 = load i8, ptr %4, align 1, !dbg !91, !tbaa !57, !range !65, !noundef !66
  %11 = trunc i8 %10 to i1, !dbg !91
  br i1 %11, label %12, label %16, !dbg !92

12:                                               ; preds = %2
  call void @llvm.lifetime.start.p0(i64 4, ptr %6) #4, !dbg !93
  call void @llvm.dbg.declare(metadata ptr %6, metadata !82, metadata !DIExpression()), !dbg !94
  store i32 50, ptr %6, align 4, !dbg !94, !tbaa !52
  %13 = load i32, ptr %6, align 4, !dbg !95, !tbaa !52
  %14 = load i32, ptr %5, align 4, !dbg !96, !tbaa !52
  %15 = add nsw i32 %14, %13, !dbg !96
  store i32 %15, ptr %5, align 4, !dbg !96, !tbaa !52
  call void @llvm.lifetime.end.p0(i64 4, ptr %6) #4, !dbg !97
  br label %16, !dbg !98

16:                                               ; preds = %12, %2
  %17 = load i32, ptr %5, align 4, !dbg !99, !tbaa !52
  call void @llvm.lifetime.end.p0(i64 4, ptr %5) #4, !dbg !100
  ret i32 %17, !dbg !101
}

; Function Attrs: nounwind uwtable
define dso_local i64 @count_down(i64 noundef %0, i64 noundef %1, i32 noundef %2) #0 !dbg !102 {
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  %6 = alloca i32, align 4
  store i64 %0, ptr %4, align 8, !tbaa !110
  call void @llvm.dbg.declare(metadata ptr %4, metadata !107, metadata !DIExpression()), !dbg !112
  store i64 %1, ptr %5, align 8, !tbaa !110
  call void @llvm.dbg.declare(metadata ptr %5, metadata !108, metadata !DIExpression()), !dbg !113
  store i32 %2, ptr %6, align 4, !tbaa !52
  call void @llvm.dbg.declare(metadata ptr %6, metadata !109, metadata !DIExpression()), !dbg !114
  br label %7, !dbg !115

7:                                                ; preds = %10, %3
  %8 = load i64, ptr %4, align 8, !dbg !116, !tbaa !110
  %9 = icmp sgt i64 %8, 0, !dbg !117
  br i1 %9, label %10, label %16, !dbg !115

10:                                               ; preds = %7
  %11 = load i64, ptr %4, align 8, !dbg !118, !tbaa !110
  %12 = load i64, ptr %5, align 8, !dbg !120, !tbaa !110
  %13 = add nsw i64 %12, %11, !dbg !120
  store i64 %13, ptr %5, align 8, !dbg !120, !tbaa !110
  %14 = load i64, ptr %4, align 8, !dbg !121, !tbaa !110
  %15 = sub nsw i64 %14, 1, !dbg !121
  store i64 %15, ptr %4, align 8, !dbg !121, !tbaa !110
  br label %7, !dbg !115, !llvm.loop !122

16:                                               ; preds = %7
  %17 = load i64, ptr %5, align 8, !dbg !125, !tbaa !110
  ret i64 %17, !dbg !126
}

; Function Attrs: nounwind uwtable
define dso_local i64 @triangle(i64 noundef %0, i64 noundef %1, i32 noundef %2) #0 !dbg !127 {
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  %6 = alloca i32, align 4
  store i64 %0, ptr %4, align 8, !tbaa !110
  call void @llvm.dbg.declare(metadata ptr %4, metadata !129, metadata !DIExpression()), !dbg !132
  store i64 %1, ptr %5, align 8, !tbaa !110
  call void @llvm.dbg.declare(metadata ptr %5, metadata !130, metadata !DIExpression()), !dbg !133
  store i32 %2, ptr %6, align 4, !tbaa !52
  call void @llvm.dbg.declare(metadata ptr %6, metadata !131, metadata !DIExpression()), !dbg !134
  br label %7, !dbg !135

7:                                                ; preds = %10, %3
  %8 = load i64, ptr %4, align 8, !dbg !136, !tbaa !110
  %9 = icmp sgt i64 %8, 0, !dbg !137
  br i1 %9, label %10, label %16, !dbg !135

10:                                               ; preds = %7
  %11 = load i64, ptr %4, align 8, !dbg !138, !tbaa !110
  %12 = load i64, ptr %5, align 8, !dbg !140, !tbaa !110
  %13 = add nsw i64 %12, %11, !dbg !140
  store i64 %13, ptr %5, align 8, !dbg !140, !tbaa !110
  %14 = load i64, ptr %4, align 8, !dbg !141, !tbaa !110
  %15 = sub nsw i64 %14, 1, !dbg !141
  store i64 %15, ptr %4, align 8, !dbg !141, !tbaa !110
  br label %7, !dbg !135, !llvm.loop !142

16:                                               ; preds = %7
  %17 = load i64, ptr %5, align 8, !dbg !144, !tbaa !110
  ret i64 %17, !dbg !145
}

; Function Attrs: nounwind uwtable
define dso_local i32 @stock_apples(i32 noundef %0, i1 noundef zeroext %1) #0 !dbg !146 {
  %3 = alloca i32, align 4
  %4 = alloca i8, align 1
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  store i32 %0, ptr %3, align 4, !tbaa !52
  call void @llvm.dbg.declare(metadata ptr %3, metadata !148, metadata !DIExpression()), !dbg !155
  %7 = zext i1 %1 to i8
  store i8 %7, ptr %4, align 1, !tbaa !57
  call void @llvm.dbg.declare(metadata ptr %4, metadata !149, metadata !DIExpression()), !dbg !156
  call void @llvm.lifetime.start.p0(i64 4, ptr %5) #4, !dbg !157
  call void @llvm.dbg.declare(metadata ptr %5, metadata !150, metadata !DIExpression()), !dbg !158
  store i32 0, ptr %5, align 4, !dbg !158, !tbaa !52
  br label %8, !dbg !157

8:                                                ; preds = %27, %2
  %9 = load i32, ptr %5, align 4, !dbg !159, !tbaa !52
  %10 = load i32, ptr %3, align 4, !dbg !160, !tbaa !52
  %11 = icmp slt i32 %9, %10, !dbg !161
  br i1 %11, label %13, label %12, !dbg !162

12:                                               ; preds = %8
  call void @llvm.lifetime.end.p0(i64 4, ptr %5) #4, !dbg !163
  br label %30

13:                                               ; preds = %8
  call void @llvm.lifetime.start.p0(i64 4, ptr %6) #4, !dbg !164
  call void @llvm.dbg.declare(metadata ptr %6, metadata !152, metadata !DIExpression()), !dbg !165
  %14 = load i32, ptr %5, align 4, !dbg !166, !tbaa !52
  %15 = add nsw i32 %14, 12, !dbg !167
  %16 = call i32 @weigh_apple(i32 noundef %15), !dbg !168
  store i32 %16, ptr %6, align 4, !dbg !165, !tbaa !52
  %17 = load i32, ptr %6, align 4, !dbg !169, !tbaa !52
  %18 = load i32, ptr @apples, align 4, !dbg !170, !tbaa !52
  %19 = add nsw i32 %18, %17, !dbg !170
  store i32 %19, ptr @apples, align 4, !dbg !170, !tbaa !52
  %20 = load i8, ptr %4, align 1, !dbg !171, !tbaa !57, !range !65, !noundef !66
  %21 = trunc i8 %20 to i1, !dbg !171
  br i1 %21, label %22, label %26, !dbg !173

22:                                               ; preds = %13
  %23 = load i32, ptr %5, align 4, !dbg !174, !tbaa !52
  %24 = load i32, ptr %6, align 4, !dbg !175, !tbaa !52
  %25 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %23, i32 noundef %24), !dbg !176
  br label %26, !dbg !176

26:                                               ; preds = %22, %13
  call void @llvm.lifetime.end.p0(i64 4, ptr %6) #4, !dbg !177
  br label %27, !dbg !178

27:                                               ; preds = %26
  %28 = load i32, ptr %5, align 4, !dbg !179, !tbaa !52
  %29 = add nsw i32 %28, 1, !dbg !179
  store i32 %29, ptr %5, align 4, !dbg !179, !tbaa !52
  br label %8, !dbg !163, !llvm.loop !180

30:                                               ; preds = %12
  %31 = load i32, ptr @apples, align 4, !dbg !182, !tbaa !52
  ret i32 %31, !dbg !183
}

; Function Attrs: nounwind uwtable
define internal i32 @weigh_apple(i32 noundef %0) #0 !dbg !184 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4, !tbaa !52
  call void @llvm.dbg.declare(metadata ptr %2, metadata !188, metadata !DIExpression()), !dbg !189
  %3 = load i32, ptr %2, align 4, !dbg !190, !tbaa !52
  %4 = mul nsw i32 %3, 180, !dbg !191
  ret i32 %4, !dbg !192
}

declare !dbg !193 i32 @printf(ptr noundef, ...) #3

; Function Attrs: nounwind uwtable
define dso_local i32 @stock_pears(i32 noundef %0, i1 noundef zeroext %1) #0 !dbg !198 {
  %3 = alloca i32, align 4
  %4 = alloca i8, align 1
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  store i32 %0, ptr %3, align 4, !tbaa !52
  call void @llvm.dbg.declare(metadata ptr %3, metadata !200, metadata !DIExpression()), !dbg !207
  %7 = zext i1 %1 to i8
  store i8 %7, ptr %4, align 1, !tbaa !57
  call void @llvm.dbg.declare(metadata ptr %4, metadata !201, metadata !DIExpression()), !dbg !208
  call void @llvm.lifetime.start.p0(i64 4, ptr %5) #4, !dbg !209
  call void @llvm.dbg.declare(metadata ptr %5, metadata !202, metadata !DIExpression()), !dbg !210
  store i32 0, ptr %5, align 4, !dbg !210, !tbaa !52
  br label %8, !dbg !209

8:                                                ; preds = %27, %2
  %9 = load i32, ptr %5, align 4, !dbg !211, !tbaa !52
  %10 = load i32, ptr %3, align 4, !dbg !212, !tbaa !52
  %11 = icmp slt i32 %9, %10, !dbg !213
  br i1 %11, label %13, label %12, !dbg !214

12:                                               ; preds = %8
  call void @llvm.lifetime.end.p0(i64 4, ptr %5) #4, !dbg !215
  br label %30

13:                                               ; preds = %8
  call void @llvm.lifetime.start.p0(i64 4, ptr %6) #4, !dbg !216
  call void @llvm.dbg.declare(metadata ptr %6, metadata !204, metadata !DIExpression()), !dbg !217
  %14 = load i32, ptr %5, align 4, !dbg !218, !tbaa !52
  %15 = add nsw i32 %14, 12, !dbg !219
  %16 = call i32 @weigh_pear(i32 noundef %15), !dbg !220
  store i32 %16, ptr %6, align 4, !dbg !217, !tbaa !52
  %17 = load i32, ptr %6, align 4, !dbg !221, !tbaa !52
  %18 = load i32, ptr @pears, align 4, !dbg !222, !tbaa !52
  %19 = add nsw i32 %18, %17, !dbg !222
  store i32 %19, ptr @pears, align 4, !dbg !222, !tbaa !52
  %20 = load i8, ptr %4, align 1, !dbg !223, !tbaa !57, !range !65, !noundef !66
  %21 = trunc i8 %20 to i1, !dbg !223
  br i1 %21, label %22, label %26, !dbg !225

22:                                               ; preds = %13
  %23 = load i32, ptr %5, align 4, !dbg !226, !tbaa !52
  %24 = load i32, ptr %6, align 4, !dbg !227, !tbaa !52
  %25 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %23, i32 noundef %24), !dbg !228
  br label %26, !dbg !228

26:                                               ; preds = %22, %13
  call void @llvm.lifetime.end.p0(i64 4, ptr %6) #4, !dbg !229
  br label %27, !dbg !230

27:                                               ; preds = %26
  %28 = load i32, ptr %5, align 4, !dbg !231, !tbaa !52
  %29 = add nsw i32 %28, 1, !dbg !231
  store i32 %29, ptr %5, align 4, !dbg !231, !tbaa !52
  br label %8, !dbg !215, !llvm.loop !232

30:                                               ; preds = %12
  %31 = load i32, ptr @pears, align 4, !dbg !234, !tbaa !52
  ret i32 %31, !dbg !235
}

; Function Attrs: nounwind uwtable
define internal i32 @weigh_pear(i32 noundef %0) #0 !dbg !236 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4, !tbaa !52
  call void @llvm.dbg.declare(metadata ptr %2, metadata !238, metadata !DIExpression()), !dbg !239
  %3 = load i32, ptr %2, align 4, !dbg !240, !tbaa !52
  %4 = mul nsw i32 %3, 165, !dbg !241
  ret i32 %4, !dbg !242
}

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !243 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = call i32 @to_cents(i32 noundef 3, i1 noundef zeroext true), !dbg !253
  %6 = call i32 @to_percent(i32 noundef 7, i1 noundef zeroext false), !dbg !254
  %7 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %5, i32 noundef %6), !dbg !255
  %8 = call i64 @count_down(i64 noundef 4, i64 noundef 100, i32 noundef 1), !dbg !256
  %9 = call i64 @triangle(i64 noundef 10, i64 noundef 5, i32 noundef 2), !dbg !257
  %10 = call i32 (ptr, ...) @printf(ptr noundef @.str.2, i64 noundef %8, i64 noundef %9), !dbg !258
  %11 = call double @mean(float noundef 1.000000e+00, double noundef 2.000000e+00), !dbg !259
  %12 = call double @midpoint(float noundef -3.000000e+00, double noundef 8.000000e+00), !dbg !260
  %13 = call i32 (ptr, ...) @printf(ptr noundef @.str.3, double noundef %11, double noundef %12), !dbg !261
  call void @llvm.lifetime.start.p0(i64 4, ptr %1) #4, !dbg !262
  call void @llvm.dbg.declare(metadata ptr %1, metadata !247, metadata !DIExpression()), !dbg !263
  %14 = call i32 @stock_apples(i32 noundef 2, i1 noundef zeroext true), !dbg !264
  store i32 %14, ptr %1, align 4, !dbg !263, !tbaa !52
  call void @llvm.lifetime.start.p0(i64 4, ptr %2) #4, !dbg !262
  call void @llvm.dbg.declare(metadata ptr %2, metadata !248, metadata !DIExpression()), !dbg !265
  %15 = call i32 @stock_pears(i32 noundef 3, i1 noundef zeroext false), !dbg !266
  store i32 %15, ptr %2, align 4, !dbg !265, !tbaa !52
  %16 = load i32, ptr %1, align 4, !dbg !267, !tbaa !52
  %17 = load i32, ptr %2, align 4, !dbg !268, !tbaa !52
  %18 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %16, i32 noundef %17), !dbg !269
  call void @llvm.lifetime.start.p0(i64 8, ptr %3) #4, !dbg !270
  call void @llvm.dbg.declare(metadata ptr %3, metadata !249, metadata !DIExpression()), !dbg !271
  store volatile ptr @to_cents, ptr %3, align 8, !dbg !271, !tbaa !272
  call void @llvm.lifetime.start.p0(i64 8, ptr %4) #4, !dbg !270
  call void @llvm.dbg.declare(metadata ptr %4, metadata !252, metadata !DIExpression()), !dbg !274
  store volatile ptr @to_percent, ptr %4, align 8, !dbg !274, !tbaa !272
  %19 = load volatile ptr, ptr %3, align 8, !dbg !275, !tbaa !272
  %20 = load volatile ptr, ptr %4, align 8, !dbg !276, !tbaa !272
  %21 = icmp ne ptr %19, %20, !dbg !277
  %22 = zext i1 %21 to i32, !dbg !277
  %23 = call i32 (ptr, ...) @printf(ptr noundef @.str.4, i32 noundef %22), !dbg !278
  call void @llvm.lifetime.end.p0(i64 8, ptr %4) #4, !dbg !279
  call void @llvm.lifetime.end.p0(i64 8, ptr %3) #4, !dbg !279
  call void @llvm.lifetime.end.p0(i64 4, ptr %2) #4, !dbg !279
  call void @llvm.lifetime.end.p0(i64 4, ptr %1) #4, !dbg !279
  ret i32 0, !dbg !279
}

; Function Attrs: nounwind uwtable
define internal double @mean(float noundef %0, double noundef %1) #0 !dbg !280 {
  %3 = alloca float, align 4
  %4 = alloca double, align 8
  store float %0, ptr %3, align 4, !tbaa !288
  call void @llvm.dbg.declare(metadata ptr %3, metadata !286, metadata !DIExpression()), !dbg !290
  store double %1, ptr %4, align 8, !tbaa !291
  call void @llvm.dbg.declare(metadata ptr %4, metadata !287, metadata !DIExpression()), !dbg !293
  %5 = load float, ptr %3, align 4, !dbg !294, !tbaa !288
  %6 = fpext float %5 to double, !dbg !294
  %7 = load double, ptr %4, align 8, !dbg !295, !tbaa !291
  %8 = fadd double %6, %7, !dbg !296
  %9 = fdiv double %8, 2.000000e+00, !dbg !297
  ret double %9, !dbg !298
}

; Function Attrs: nounwind uwtable
define internal double @midpoint(float noundef %0, double noundef %1) #0 !dbg !299 {
  %3 = alloca float, align 4
  %4 = alloca double, align 8
  store float %0, ptr %3, align 4, !tbaa !288
  call void @llvm.dbg.declare(metadata ptr %3, metadata !301, metadata !DIExpression()), !dbg !303
  store double %1, ptr %4, align 8, !tbaa !291
  call void @llvm.dbg.declare(metadata ptr %4, metadata !302, metadata !DIExpression()), !dbg !304
  %5 = load float, ptr %3, align 4, !dbg !305, !tbaa !288
  %6 = fpext float %5 to double, !dbg !305
  %7 = load double, ptr %4, align 8, !dbg !306, !tbaa !291
  %8 = fadd double %6, %7, !dbg !307
  %9 = fdiv double %8, 2.000000e+00, !dbg !308
  ret double %9, !dbg !309
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!34, !35, !36, !37, !38, !39}
!llvm.ident = !{!40}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "apples", scope: !2, file: !3, line: 43, type: !33, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 16.0.6 (15~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "twins.c", directory: ".", checksumkind: CSK_MD5, checksum: "e7e6a301c337e80833954ae9461d98ca")
!4 = !{!5, !11, !16, !21, !26, !0, !31}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(scope: null, file: !3, line: 52, type: !7, isLocal: true, isDefinition: true)
!7 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, size: 128, elements: !9)
!8 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!9 = !{!10}
!10 = !DISubrange(count: 16)
!11 = !DIGlobalVariableExpression(var: !12, expr: !DIExpression())
!12 = distinct !DIGlobalVariable(scope: null, file: !3, line: 67, type: !13, isLocal: true, isDefinition: true)
!13 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, size: 56, elements: !14)
!14 = !{!15}
!15 = !DISubrange(count: 7)
!16 = !DIGlobalVariableExpression(var: !17, expr: !DIExpression())
!17 = distinct !DIGlobalVariable(scope: null, file: !3, line: 68, type: !18, isLocal: true, isDefinition: true)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, size: 72, elements: !19)
!19 = !{!20}
!20 = !DISubrange(count: 9)
!21 = !DIGlobalVariableExpression(var: !22, expr: !DIExpression())
!22 = distinct !DIGlobalVariable(scope: null, file: !3, line: 69, type: !23, isLocal: true, isDefinition: true)
!23 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, size: 88, elements: !24)
!24 = !{!25}
!25 = !DISubrange(count: 11)
!26 = !DIGlobalVariableExpression(var: !27, expr: !DIExpression())
!27 = distinct !DIGlobalVariable(scope: null, file: !3, line: 74, type: !28, isLocal: true, isDefinition: true)
!28 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, size: 112, elements: !29)
!29 = !{!30}
!30 = !DISubrange(count: 14)
!31 = !DIGlobalVariableExpression(var: !32, expr: !DIExpression())
!32 = distinct !DIGlobalVariable(name: "pears", scope: !2, file: !3, line: 43, type: !33, isLocal: false, isDefinition: true)
!33 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!34 = !{i32 7, !"Dwarf Version", i32 5}
!35 = !{i32 2, !"Debug Info Version", i32 3}
!36 = !{i32 1, !"wchar_size", i32 4}
!37 = !{i32 8, !"PIC Level", i32 2}
!38 = !{i32 7, !"PIE Level", i32 2}
!39 = !{i32 7, !"uwtable", i32 2}
!40 = !{!"Debian clang version 16.0.6 (15~deb12u1)"}
!41 = distinct !DISubprogram(name: "to_cents", scope: !3, file: !3, line: 6, type: !42, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !45)
!42 = !DISubroutineType(types: !43)
!43 = !{!33, !33, !44}
!44 = !DIBasicType(name: "_Bool", size: 8, encoding: DW_ATE_boolean)
!45 = !{!46, !47, !48, !49}
!46 = !DILocalVariable(name: "amount", arg: 1, scope: !41, file: !3, line: 6, type: !33)
!47 = !DILocalVariable(name: "rounded", arg: 2, scope: !41, file: !3, line: 6, type: !44)
!48 = !DILocalVariable(name: "scaled", scope: !41, file: !3, line: 7, type: !33)
!49 = !DILocalVariable(name: "half", scope: !50, file: !3, line: 9, type: !33)
!50 = distinct !DILexicalBlock(scope: !51, file: !3, line: 8, column: 16)
!51 = distinct !DILexicalBlock(scope: !41, file: !3, line: 8, column: 7)
!52 = !{!53, !53, i64 0}
!53 = !{!"int", !54, i64 0}
!54 = !{!"omnipotent char", !55, i64 0}
!55 = !{!"Simple C/C++ TBAA"}
!56 = !DILocation(line: 6, column: 18, scope: !41)
!57 = !{!58, !58, i64 0}
!58 = !{!"_Bool", !54, i64 0}
!59 = !DILocation(line: 6, column: 31, scope: !41)
!60 = !DILocation(line: 7, column: 3, scope: !41)
!61 = !DILocation(line: 7, column: 7, scope: !41)
!62 = !DILocation(line: 7, column: 16, scope: !41)
!63 = !DILocation(line: 7, column: 23, scope: !41)
!64 = !DILocation(line: 8, column: 7, scope: !51)
!65 = !{i8 0, i8 2}
!66 = !{}
!67 = !DILocation(line: 8, column: 7, scope: !41)
!68 = !DILocation(line: 9, column: 5, scope: !50)
!69 = !DILocation(line: 9, column: 9, scope: !50)
!70 = !DILocation(line: 10, column: 15, scope: !50)
!71 = !DILocation(line: 10, column: 12, scope: !50)
!72 = !DILocation(line: 11, column: 3, scope: !51)
!73 = !DILocation(line: 11, column: 3, scope: !50)
!74 = !DILocation(line: 12, column: 10, scope: !41)
!75 = !DILocation(line: 13, column: 1, scope: !41)
!76 = !DILocation(line: 12, column: 3, scope: !41)
!77 = distinct !DISubprogram(name: "to_percent", scope: !3, file: !3, line: 15, type: !42, scopeLine: 15, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !78)
!78 = !{!79, !80, !81, !82}
!79 = !DILocalVariable(name: "ratio", arg: 1, scope: !77, file: !3, line: 15, type: !33)
!80 = !DILocalVariable(name: "biased", arg: 2, scope: !77, file: !3, line: 15, type: !44)
!81 = !DILocalVariable(name: "scaled", scope: !77, file: !3, line: 16, type: !33)
!82 = !DILocalVariable(name: "half", scope: !83, file: !3, line: 18, type: !33)
!83 = distinct !DILexicalBlock(scope: !84, file: !3, line: 17, column: 15)
!84 = distinct !DILexicalBlock(scope: !77, file: !3, line: 17, column: 7)
!85 = !DILocation(line: 15, column: 20, scope: !77)
!86 = !DILocation(line: 15, column: 32, scope: !77)
!87 = !DILocation(line: 16, column: 3, scope: !77)
!88 = !DILocation(line: 16, column: 7, scope: !77)
!89 = !DILocation(line: 16, column: 16, scope: !77)
!90 = !DILocation(line: 16, column: 22, scope: !77)
!91 = !DILocation(line: 17, column: 7, scope: !84)
!92 = !DILocation(line: 17, column: 7, scope: !77)
!93 = !DILocation(line: 18, column: 5, scope: !83)
!94 = !DILocation(line: 18, column: 9, scope: !83)
!95 = !DILocation(line: 19, column: 15, scope: !83)
!96 = !DILocation(line: 19, column: 12, scope: !83)
!97 = !DILocation(line: 20, column: 3, scope: !84)
!98 = !DILocation(line: 20, column: 3, scope: !83)
!99 = !DILocation(line: 21, column: 10, scope: !77)
!100 = !DILocation(line: 22, column: 1, scope: !77)
!101 = !DILocation(line: 21, column: 3, scope: !77)
!102 = distinct !DISubprogram(name: "count_down", scope: !3, file: !3, line: 24, type: !103, scopeLine: 24, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !106)
!103 = !DISubroutineType(types: !104)
!104 = !{!105, !105, !105, !33}
!105 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!106 = !{!107, !108, !109}
!107 = !DILocalVariable(name: "steps", arg: 1, scope: !102, file: !3, line: 24, type: !105)
!108 = !DILocalVariable(name: "total", arg: 2, scope: !102, file: !3, line: 24, type: !105)
!109 = !DILocalVariable(name: "unused", arg: 3, scope: !102, file: !3, line: 24, type: !33)
!110 = !{!111, !111, i64 0}
!111 = !{!"long", !54, i64 0}
!112 = !DILocation(line: 24, column: 22, scope: !102)
!113 = !DILocation(line: 24, column: 34, scope: !102)
!114 = !DILocation(line: 24, column: 45, scope: !102)
!115 = !DILocation(line: 25, column: 3, scope: !102)
!116 = !DILocation(line: 25, column: 10, scope: !102)
!117 = !DILocation(line: 25, column: 16, scope: !102)
!118 = !DILocation(line: 26, column: 14, scope: !119)
!119 = distinct !DILexicalBlock(scope: !102, file: !3, line: 25, column: 21)
!120 = !DILocation(line: 26, column: 11, scope: !119)
!121 = !DILocation(line: 27, column: 11, scope: !119)
!122 = distinct !{!122, !115, !123, !124}
!123 = !DILocation(line: 28, column: 3, scope: !102)
!124 = !{!"llvm.loop.mustprogress"}
!125 = !DILocation(line: 29, column: 10, scope: !102)
!126 = !DILocation(line: 29, column: 3, scope: !102)
!127 = distinct !DISubprogram(name: "triangle", scope: !3, file: !3, line: 32, type: !103, scopeLine: 32, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !128)
!128 = !{!129, !130, !131}
!129 = !DILocalVariable(name: "side", arg: 1, scope: !127, file: !3, line: 32, type: !105)
!130 = !DILocalVariable(name: "area", arg: 2, scope: !127, file: !3, line: 32, type: !105)
!131 = !DILocalVariable(name: "ignored", arg: 3, scope: !127, file: !3, line: 32, type: !33)
!132 = !DILocation(line: 32, column: 20, scope: !127)
!133 = !DILocation(line: 32, column: 31, scope: !127)
!134 = !DILocation(line: 32, column: 41, scope: !127)
!135 = !DILocation(line: 33, column: 3, scope: !127)
!136 = !DILocation(line: 33, column: 10, scope: !127)
!137 = !DILocation(line: 33, column: 15, scope: !127)
!138 = !DILocation(line: 34, column: 13, scope: !139)
!139 = distinct !DILexicalBlock(scope: !127, file: !3, line: 33, column: 20)
!140 = !DILocation(line: 34, column: 10, scope: !139)
!141 = !DILocation(line: 35, column: 10, scope: !139)
!142 = distinct !{!142, !135, !143, !124}
!143 = !DILocation(line: 36, column: 3, scope: !127)
!144 = !DILocation(line: 37, column: 10, scope: !127)
!145 = !DILocation(line: 37, column: 3, scope: !127)
!146 = distinct !DISubprogram(name: "stock_apples", scope: !3, file: !3, line: 48, type: !42, scopeLine: 48, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !147)
!147 = !{!148, !149, !150, !152}
!148 = !DILocalVariable(name: "crates", arg: 1, scope: !146, file: !3, line: 48, type: !33)
!149 = !DILocalVariable(name: "loud", arg: 2, scope: !146, file: !3, line: 48, type: !44)
!150 = !DILocalVariable(name: "crate", scope: !151, file: !3, line: 49, type: !33)
!151 = distinct !DILexicalBlock(scope: !146, file: !3, line: 49, column: 3)
!152 = !DILocalVariable(name: "grams", scope: !153, file: !3, line: 50, type: !33)
!153 = distinct !DILexicalBlock(scope: !154, file: !3, line: 49, column: 48)
!154 = distinct !DILexicalBlock(scope: !151, file: !3, line: 49, column: 3)
!155 = !DILocation(line: 48, column: 22, scope: !146)
!156 = !DILocation(line: 48, column: 35, scope: !146)
!157 = !DILocation(line: 49, column: 8, scope: !151)
!158 = !DILocation(line: 49, column: 12, scope: !151)
!159 = !DILocation(line: 49, column: 23, scope: !154)
!160 = !DILocation(line: 49, column: 31, scope: !154)
!161 = !DILocation(line: 49, column: 29, scope: !154)
!162 = !DILocation(line: 49, column: 3, scope: !151)
!163 = !DILocation(line: 49, column: 3, scope: !154)
!164 = !DILocation(line: 50, column: 5, scope: !153)
!165 = !DILocation(line: 50, column: 9, scope: !153)
!166 = !DILocation(line: 50, column: 29, scope: !153)
!167 = !DILocation(line: 50, column: 35, scope: !153)
!168 = !DILocation(line: 50, column: 17, scope: !153)
!169 = !DILocation(line: 51, column: 15, scope: !153)
!170 = !DILocation(line: 51, column: 12, scope: !153)
!171 = !DILocation(line: 52, column: 9, scope: !172)
!172 = distinct !DILexicalBlock(scope: !153, file: !3, line: 52, column: 9)
!173 = !DILocation(line: 52, column: 9, scope: !153)
!174 = !DILocation(line: 52, column: 42, scope: !172)
!175 = !DILocation(line: 52, column: 49, scope: !172)
!176 = !DILocation(line: 52, column: 15, scope: !172)
!177 = !DILocation(line: 53, column: 3, scope: !154)
!178 = !DILocation(line: 53, column: 3, scope: !153)
!179 = !DILocation(line: 49, column: 44, scope: !154)
!180 = distinct !{!180, !162, !181, !124}
!181 = !DILocation(line: 53, column: 3, scope: !151)
!182 = !DILocation(line: 54, column: 10, scope: !146)
!183 = !DILocation(line: 54, column: 3, scope: !146)
!184 = distinct !DISubprogram(name: "weigh_apple", scope: !3, file: !3, line: 45, type: !185, scopeLine: 45, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !187)
!185 = !DISubroutineType(types: !186)
!186 = !{!33, !33}
!187 = !{!188}
!188 = !DILocalVariable(name: "count", arg: 1, scope: !184, file: !3, line: 45, type: !33)
!189 = !DILocation(line: 45, column: 28, scope: !184)
!190 = !DILocation(line: 45, column: 44, scope: !184)
!191 = !DILocation(line: 45, column: 50, scope: !184)
!192 = !DILocation(line: 45, column: 37, scope: !184)
!193 = !DISubprogram(name: "printf", scope: !3, file: !3, line: 4, type: !194, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !66)
!194 = !DISubroutineType(types: !195)
!195 = !{!33, !196, null}
!196 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !197, size: 64)
!197 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !8)
!198 = distinct !DISubprogram(name: "stock_pears", scope: !3, file: !3, line: 57, type: !42, scopeLine: 57, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !199)
!199 = !{!200, !201, !202, !204}
!200 = !DILocalVariable(name: "boxes", arg: 1, scope: !198, file: !3, line: 57, type: !33)
!201 = !DILocalVariable(name: "verbose", arg: 2, scope: !198, file: !3, line: 57, type: !44)
!202 = !DILocalVariable(name: "box", scope: !203, file: !3, line: 58, type: !33)
!203 = distinct !DILexicalBlock(scope: !198, file: !3, line: 58, column: 3)
!204 = !DILocalVariable(name: "grams", scope: !205, file: !3, line: 59, type: !33)
!205 = distinct !DILexicalBlock(scope: !206, file: !3, line: 58, column: 41)
!206 = distinct !DILexicalBlock(scope: !203, file: !3, line: 58, column: 3)
!207 = !DILocation(line: 57, column: 21, scope: !198)
!208 = !DILocation(line: 57, column: 33, scope: !198)
!209 = !DILocation(line: 58, column: 8, scope: !203)
!210 = !DILocation(line: 58, column: 12, scope: !203)
!211 = !DILocation(line: 58, column: 21, scope: !206)
!212 = !DILocation(line: 58, column: 27, scope: !206)
!213 = !DILocation(line: 58, column: 25, scope: !206)
!214 = !DILocation(line: 58, column: 3, scope: !203)
!215 = !DILocation(line: 58, column: 3, scope: !206)
!216 = !DILocation(line: 59, column: 5, scope: !205)
!217 = !DILocation(line: 59, column: 9, scope: !205)
!218 = !DILocation(line: 59, column: 28, scope: !205)
!219 = !DILocation(line: 59, column: 32, scope: !205)
!220 = !DILocation(line: 59, column: 17, scope: !205)
!221 = !DILocation(line: 60, column: 14, scope: !205)
!222 = !DILocation(line: 60, column: 11, scope: !205)
!223 = !DILocation(line: 61, column: 9, scope: !224)
!224 = distinct !DILexicalBlock(scope: !205, file: !3, line: 61, column: 9)
!225 = !DILocation(line: 61, column: 9, scope: !205)
!226 = !DILocation(line: 61, column: 45, scope: !224)
!227 = !DILocation(line: 61, column: 50, scope: !224)
!228 = !DILocation(line: 61, column: 18, scope: !224)
!229 = !DILocation(line: 62, column: 3, scope: !206)
!230 = !DILocation(line: 62, column: 3, scope: !205)
!231 = !DILocation(line: 58, column: 37, scope: !206)
!232 = distinct !{!232, !214, !233, !124}
!233 = !DILocation(line: 62, column: 3, scope: !203)
!234 = !DILocation(line: 63, column: 10, scope: !198)
!235 = !DILocation(line: 63, column: 3, scope: !198)
!236 = distinct !DISubprogram(name: "weigh_pear", scope: !3, file: !3, line: 46, type: !185, scopeLine: 46, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !237)
!237 = !{!238}
!238 = !DILocalVariable(name: "count", arg: 1, scope: !236, file: !3, line: 46, type: !33)
!239 = !DILocation(line: 46, column: 27, scope: !236)
!240 = !DILocation(line: 46, column: 43, scope: !236)
!241 = !DILocation(line: 46, column: 49, scope: !236)
!242 = !DILocation(line: 46, column: 36, scope: !236)
!243 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 66, type: !244, scopeLine: 66, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !246)
!244 = !DISubroutineType(types: !245)
!245 = !{!33}
!246 = !{!247, !248, !249, !252}
!247 = !DILocalVariable(name: "first", scope: !243, file: !3, line: 70, type: !33)
!248 = !DILocalVariable(name: "second", scope: !243, file: !3, line: 70, type: !33)
!249 = !DILocalVariable(name: "one", scope: !243, file: !3, line: 73, type: !250)
!250 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !251)
!251 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !42, size: 64)
!252 = !DILocalVariable(name: "other", scope: !243, file: !3, line: 73, type: !250)
!253 = !DILocation(line: 67, column: 21, scope: !243)
!254 = !DILocation(line: 67, column: 40, scope: !243)
!255 = !DILocation(line: 67, column: 3, scope: !243)
!256 = !DILocation(line: 68, column: 23, scope: !243)
!257 = !DILocation(line: 68, column: 46, scope: !243)
!258 = !DILocation(line: 68, column: 3, scope: !243)
!259 = !DILocation(line: 69, column: 25, scope: !243)
!260 = !DILocation(line: 69, column: 37, scope: !243)
!261 = !DILocation(line: 69, column: 3, scope: !243)
!262 = !DILocation(line: 70, column: 3, scope: !243)
!263 = !DILocation(line: 70, column: 7, scope: !243)
!264 = !DILocation(line: 70, column: 15, scope: !243)
!265 = !DILocation(line: 70, column: 38, scope: !243)
!266 = !DILocation(line: 70, column: 47, scope: !243)
!267 = !DILocation(line: 71, column: 21, scope: !243)
!268 = !DILocation(line: 71, column: 28, scope: !243)
!269 = !DILocation(line: 71, column: 3, scope: !243)
!270 = !DILocation(line: 73, column: 3, scope: !243)
!271 = !DILocation(line: 73, column: 18, scope: !243)
!272 = !{!273, !273, i64 0}
!273 = !{!"any pointer", !54, i64 0}
!274 = !DILocation(line: 73, column: 57, scope: !243)
!275 = !DILocation(line: 74, column: 28, scope: !243)
!276 = !DILocation(line: 74, column: 35, scope: !243)
!277 = !DILocation(line: 74, column: 32, scope: !243)
!278 = !DILocation(line: 74, column: 3, scope: !243)
!279 = !DILocation(line: 75, column: 1, scope: !243)
!280 = distinct !DISubprogram(name: "mean", scope: !3, file: !3, line: 40, type: !281, scopeLine: 40, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !285)
!281 = !DISubroutineType(types: !282)
!282 = !{!283, !284, !283}
!283 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!284 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!285 = !{!286, !287}
!286 = !DILocalVariable(name: "low", arg: 1, scope: !280, file: !3, line: 40, type: !284)
!287 = !DILocalVariable(name: "high", arg: 2, scope: !280, file: !3, line: 40, type: !283)
!288 = !{!289, !289, i64 0}
!289 = !{!"float", !54, i64 0}
!290 = !DILocation(line: 40, column: 26, scope: !280)
!291 = !{!292, !292, i64 0}
!292 = !{!"double", !54, i64 0}
!293 = !DILocation(line: 40, column: 38, scope: !280)
!294 = !DILocation(line: 40, column: 54, scope: !280)
!295 = !DILocation(line: 40, column: 60, scope: !280)
!296 = !DILocation(line: 40, column: 58, scope: !280)
!297 = !DILocation(line: 40, column: 66, scope: !280)
!298 = !DILocation(line: 40, column: 46, scope: !280)
!299 = distinct !DISubprogram(name: "midpoint", scope: !3, file: !3, line: 41, type: !281, scopeLine: 41, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !300)
!300 = !{!301, !302}
!301 = !DILocalVariable(name: "left", arg: 1, scope: !299, file: !3, line: 41, type: !284)
!302 = !DILocalVariable(name: "right", arg: 2, scope: !299, file: !3, line: 41, type: !283)
!303 = !DILocation(line: 41, column: 30, scope: !299)
!304 = !DILocation(line: 41, column: 43, scope: !299)
!305 = !DILocation(line: 41, column: 60, scope: !299)
!306 = !DILocation(line: 41, column: 67, scope: !299)
!307 = !DILocation(line: 41, column: 65, scope: !299)
!308 = !DILocation(line: 41, column: 74, scope: !299)
!309 = !DILocation(line: 41, column: 52, scope: !299)
