; ModuleID = 'twins.c'
source_filename = "twins.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@apples = dso_local global i32 0, align 4, !dbg !0
@.str = private unnamed_addr constant [16 x i8] c"crate %d: %d g\0A\00", align 1, !dbg !5
@pears = dso_local global i32 0, align 4, !dbg !31
@.str.1 = private unnamed_addr constant [7 x i8] c"%d %d\0A\00", align 1, !dbg !11
@.str.2 = private unnamed_addr constant [9 x i8] c"%ld %ld\0A\00", align 1, !dbg !16
@.str.3 = private unnamed_addr constant [11 x i8] c"%.2f %.2f\0A\00", align 1, !dbg !21
@.str.4 = private unnamed_addr constant [14 x i8] c"distinct: %d\0A\00", align 1, !dbg !26

; Function Attrs: nounwind uwtable
define dso_local i32 @to_cents(i32 noundef %0, i1 noundef zeroext %1) #0 !dbg !45 {
  %3 = alloca i32, align 4
  %4 = alloca i8, align 1
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  store i32 %0, ptr %3, align 4, !tbaa !41
    #dbg_declare(ptr %3, !50, !DIExpression(), !56)
  %7 = zext i1 %1 to i8
  store i8 %7, ptr %4, align 1, !tbaa !57
    #dbg_declare(ptr %4, !51, !DIExpression(), !59)
  call void @llvm.lifetime.start.p0(ptr %5) #3, !dbg !60
    #dbg_declare(ptr %5, !52, !DIExpression(), !61)
  %8 = load i32, ptr %3, align 4, !dbg !62, !tbaa !41
  %9 = mul nsw i32 %8, 100, !dbg !63
  store i32 %9, ptr %5, align 4, !dbg !64, !tbaa !41
  %10 = load i8, ptr %4, align 1, !dbg !65, !tbaa !57, !range !66, !noundef !67
  %11 = trunc i8 %10 to i1, !dbg !68
  br i1 %11, label %12, label %16, !dbg !69

12:                                               ; preds = %2
  call void @llvm.lifetime.start.p0(ptr %6) #3, !dbg !70
    #dbg_declare(ptr %6, !53, !DIExpression(), !71)
  store i32 50, ptr %6, align 4, !dbg !72, !tbaa !41
  %13 = load i32, ptr %6, align 4, !dbg !73, !tbaa !41
  %14 = load i32, ptr %5, align 4, !dbg !74, !tbaa !41
  %15 = add nsw i32 %14, %13, !dbg !75
  store i32 %15, ptr %5, align 4, !dbg !76, !tbaa !41
  call void @llvm.lifetime.end.p0(ptr %6) #3, !dbg !77
  br label %16, !dbg !78

16:                                               ; preds = %12, %2
  %17 = load i32, ptr %5, align 4, !dbg !79, !tbaa !41
  call void @llvm.lifetime.end.p0(ptr %5) #3, !dbg !80
  ret i32 %17, !dbg !81
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local i32 @to_percent(i32 noundef %0, i1 noundef zeroext %1) #0 !dbg !82 {
  %3 = alloca i32, align 4
  %4 = alloca i8, align 1
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  store i32 %0, ptr %3, align 4, !tbaa !41
    #dbg_declare(ptr %3, !84, !DIExpression(), !90)
  %7 = zext i1 %1 to i8
  store i8 %7, ptr %4, align 1, !tbaa !57
    #dbg_declare(ptr %4, !85, !DIExpression(), !91)
  call void @llvm.lifetime.start.p0(ptr %5) #3, !dbg !92
    #dbg_declare(ptr %5, !86, !DIExpression(), !93)
  %8 = load i32, ptr %3, align 4, !dbg !94, !tbaa !41
  %9 = mul nsw i32 %8, 100, !dbg !95
  store i32 %9, ptr %5, align 4, !dbg !96, !tbaa !41
  %10 = load i8, ptr %4, align 1, !dbg !97, !tbaa !57, !range !66, !noundef !67
  %11 = trunc i8 %10 to i1, !dbg !98
  br i1 %11, label %12, label %16, !dbg !99

12:                                               ; preds = %2
  call void @llvm.lifetime.start.p0(ptr %6) #3, !dbg !100
    #dbg_declare(ptr %6, !87, !DIExpression(), !101)
  store i32 50, ptr %6, align 4, !dbg !102, !tbaa !41
  %13 = load i32, ptr %6, align 4, !dbg !103, !tbaa !41
  %14 = load i32, ptr %5, align 4, !dbg !104, !tbaa !41
  %15 = add nsw i32 %14, %13, !dbg !105
  store i32 %15, ptr %5, align 4, !dbg !106, !tbaa !41
  call void @llvm.lifetime.end.p0(ptr %6) #3, !dbg !107
  br label %16, !dbg !108

16:                                               ; preds = %12, %2
  %17 = load i32, ptr %5, align 4, !dbg !109, !tbaa !41
  call void @llvm.lifetime.end.p0(ptr %5) #3, !dbg !110
  ret i32 %17, !dbg !111
}

; Function Attrs: nounwind uwtable
define dso_local i64 @count_down(i64 noundef %0, i64 noundef %1, i32 noundef %2) #0 !dbg !112 {
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  %6 = alloca i32, align 4
  store i64 %0, ptr %4, align 8, !tbaa !120
    #dbg_declare(ptr %4, !117, !DIExpression(), !122)
  store i64 %1, ptr %5, align 8, !tbaa !120
    #dbg_declare(ptr %5, !118, !DIExpression(), !123)
  store i32 %2, ptr %6, align 4, !tbaa !41
    #dbg_declare(ptr %6, !119, !DIExpression(), !124)
  br label %7, !dbg !125

7:                                                ; preds = %10, %3
  %8 = load i64, ptr %4, align 8, !dbg !126, !tbaa !120
  %9 = icmp sgt i64 %8, 0, !dbg !127
  br i1 %9, label %10, label %16, !dbg !128

10:                                               ; preds = %7
  %11 = load i64, ptr %4, align 8, !dbg !129, !tbaa !120
  %12 = load i64, ptr %5, align 8, !dbg !131, !tbaa !120
  %13 = add nsw i64 %12, %11, !dbg !132
  store i64 %13, ptr %5, align 8, !dbg !133, !tbaa !120
  %14 = load i64, ptr %4, align 8, !dbg !134, !tbaa !120
  %15 = sub nsw i64 %14, 1, !dbg !135
  store i64 %15, ptr %4, align 8, !dbg !136, !tbaa !120
  br label %7, !dbg !125, !llvm.loop !137

16:                                               ; preds = %7
  %17 = load i64, ptr %5, align 8, !dbg !140, !tbaa !120
  ret i64 %17, !dbg !141
}

; Function Attrs: nounwind uwtable
define dso_local i64 @triangle(i64 noundef %0, i64 noundef %1, i32 noundef %2) #0 !dbg !142 {
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  %6 = alloca i32, align 4
  store i64 %0, ptr %4, align 8, !tbaa !120
    #dbg_declare(ptr %4, !144, !DIExpression(), !147)
  store i64 %1, ptr %5, align 8, !tbaa !120
    #dbg_declare(ptr %5, !145, !DIExpression(), !148)
  store i32 %2, ptr %6, align 4, !tbaa !41
    #dbg_declare(ptr %6, !146, !DIExpression(), !149)
  br label %7, !dbg !150

7:                                                ; preds = %10, %3
  %8 = load i64, ptr %4, align 8, !dbg !151, !tbaa !120
  %9 = icmp sgt i64 %8, 0, !dbg !152
  br i1 %9, label %10, label %16, !dbg !153

10:                                               ; preds = %7
  %11 = load i64, ptr %4, align 8, !dbg !154, !tbaa !120
  %12 = load i64, ptr %5, align 8, !dbg !156, !tbaa !120
  %13 = add nsw i64 %12, %11, !dbg !157
  store i64 %13, ptr %5, align 8, !dbg !158, !tbaa !120
  %14 = load i64, ptr %4, align 8, !dbg !159, !tbaa !120
  %15 = sub nsw i64 %14, 1, !dbg !160
  store i64 %15, ptr %4, align 8, !dbg !161, !tbaa !120
  br label %7, !dbg !150, !llvm.loop !162

16:                                               ; preds = %7
  %17 = load i64, ptr %5, align 8, !dbg !164, !tbaa !120
  ret i64 %17, !dbg !165
}

; Function Attrs: nounwind uwtable
define dso_local i32 @stock_apples(i32 noundef %0, i1 noundef zeroext %1) #0 !dbg !166 {
  %3 = alloca i32, align 4
  %4 = alloca i8, align 1
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  store i32 %0, ptr %3, align 4, !tbaa !41
    #dbg_declare(ptr %3, !168, !DIExpression(), !175)
  %7 = zext i1 %1 to i8
  store i8 %7, ptr %4, align 1, !tbaa !57
    #dbg_declare(ptr %4, !169, !DIExpression(), !176)
  call void @llvm.lifetime.start.p0(ptr %5) #3, !dbg !177
    #dbg_declare(ptr %5, !170, !DIExpression(), !178)
  store i32 0, ptr %5, align 4, !dbg !179, !tbaa !41
  br label %8, !dbg !177

8:                                                ; preds = %27, %2
  %9 = load i32, ptr %5, align 4, !dbg !180, !tbaa !41
  %10 = load i32, ptr %3, align 4, !dbg !181, !tbaa !41
  %11 = icmp slt i32 %9, %10, !dbg !182
  br i1 %11, label %13, label %12, !dbg !183

12:                                               ; preds = %8
  call void @llvm.lifetime.end.p0(ptr %5) #3, !dbg !184
  br label %30

13:                                               ; preds = %8
  call void @llvm.lifetime.start.p0(ptr %6) #3, !dbg !185
    #dbg_declare(ptr %6, !172, !DIExpression(), !186)
  %14 = load i32, ptr %5, align 4, !dbg !187, !tbaa !41
  %15 = add nsw i32 %14, 12, !dbg !188
  %16 = call i32 @weigh_apple(i32 noundef %15), !dbg !189
  store i32 %16, ptr %6, align 4, !dbg !190, !tbaa !41
  %17 = load i32, ptr %6, align 4, !dbg !191, !tbaa !41
  %18 = load i32, ptr @apples, align 4, !dbg !192, !tbaa !41
  %19 = add nsw i32 %18, %17, !dbg !193
  store i32 %19, ptr @apples, align 4, !dbg !194, !tbaa !41
  %20 = load i8, ptr %4, align 1, !dbg !195, !tbaa !57, !range !66, !noundef !67
  %21 = trunc i8 %20 to i1, !dbg !197
  br i1 %21, label %22, label %26, !dbg !198

22:                                               ; preds = %13
  %23 = load i32, ptr %5, align 4, !dbg !199, !tbaa !41
  %24 = load i32, ptr %6, align 4, !dbg !200, !tbaa !41
  %25 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %23, i32 noundef %24), !dbg !201
  br label %26, !dbg !201

26:                                               ; preds = %22, %13
  call void @llvm.lifetime.end.p0(ptr %6) #3, !dbg !202
  br label %27, !dbg !203

27:                                               ; preds = %26
  %28 = load i32, ptr %5, align 4, !dbg !204, !tbaa !41
  %29 = add nsw i32 %28, 1, !dbg !205
  store i32 %29, ptr %5, align 4, !dbg !206, !tbaa !41
  br label %8, !dbg !184, !llvm.loop !207

30:                                               ; preds = %12
  %31 = load i32, ptr @apples, align 4, !dbg !210, !tbaa !41
  ret i32 %31, !dbg !211
}

; Function Attrs: nounwind uwtable
define internal i32 @weigh_apple(i32 noundef %0) #0 !dbg !212 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4, !tbaa !41
    #dbg_declare(ptr %2, !216, !DIExpression(), !217)
  %3 = load i32, ptr %2, align 4, !dbg !218, !tbaa !41
  %4 = mul nsw i32 %3, 180, !dbg !219
  ret i32 %4, !dbg !220
}

declare !dbg !221 i32 @printf(ptr noundef, ...) #2

; Function Attrs: nounwind uwtable
define dso_local i32 @stock_pears(i32 noundef %0, i1 noundef zeroext %1) #0 !dbg !226 {
  %3 = alloca i32, align 4
  %4 = alloca i8, align 1
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  store i32 %0, ptr %3, align 4, !tbaa !41
    #dbg_declare(ptr %3, !228, !DIExpression(), !235)
  %7 = zext i1 %1 to i8
  store i8 %7, ptr %4, align 1, !tbaa !57
    #dbg_declare(ptr %4, !229, !DIExpression(), !236)
  call void @llvm.lifetime.start.p0(ptr %5) #3, !dbg !237
    #dbg_declare(ptr %5, !230, !DIExpression(), !238)
  store i32 0, ptr %5, align 4, !dbg !239, !tbaa !41
  br label %8, !dbg !237

8:                                                ; preds = %27, %2
  %9 = load i32, ptr %5, align 4, !dbg !240, !tbaa !41
  %10 = load i32, ptr %3, align 4, !dbg !241, !tbaa !41
  %11 = icmp slt i32 %9, %10, !dbg !242
  br i1 %11, label %13, label %12, !dbg !243

12:                                               ; preds = %8
  call void @llvm.lifetime.end.p0(ptr %5) #3, !dbg !244
  br label %30

13:                                               ; preds = %8
  call void @llvm.lifetime.start.p0(ptr %6) #3, !dbg !245
    #dbg_declare(ptr %6, !232, !DIExpression(), !246)
  %14 = load i32, ptr %5, align 4, !dbg !247, !tbaa !41
  %15 = add nsw i32 %14, 12, !dbg !248
  %16 = call i32 @weigh_pear(i32 noundef %15), !dbg !249
  store i32 %16, ptr %6, align 4, !dbg !250, !tbaa !41
  %17 = load i32, ptr %6, align 4, !dbg !251, !tbaa !41
  %18 = load i32, ptr @pears, align 4, !dbg !252, !tbaa !41
  %19 = add nsw i32 %18, %17, !dbg !253
  store i32 %19, ptr @pears, align 4, !dbg !254, !tbaa !41
  %20 = load i8, ptr %4, align 1, !dbg !255, !tbaa !57, !range !66, !noundef !67
  %21 = trunc i8 %20 to i1, !dbg !257
  br i1 %21, label %22, label %26, !dbg !258

22:                                               ; preds = %13
  %23 = load i32, ptr %5, align 4, !dbg !259, !tbaa !41
  %24 = load i32, ptr %6, align 4, !dbg !260, !tbaa !41
  %25 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %23, i32 noundef %24), !dbg !261
  br label %26, !dbg !261

26:                                               ; preds = %22, %13
  call void @llvm.lifetime.end.p0(ptr %6) #3, !dbg !262
  br label %27, !dbg !263

27:                                               ; preds = %26
  %28 = load i32, ptr %5, align 4, !dbg !264, !tbaa !41
  %29 = add nsw i32 %28, 1, !dbg !265
  store i32 %29, ptr %5, align 4, !dbg !266, !tbaa !41
  br label %8, !dbg !244, !llvm.loop !267

30:                                               ; preds = %12
  %31 = load i32, ptr @pears, align 4, !dbg !270, !tbaa !41
  ret i32 %31, !dbg !271
}

; Function Attrs: nounwind uwtable
define internal i32 @weigh_pear(i32 noundef %0) #0 !dbg !272 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4, !tbaa !41
    #dbg_declare(ptr %2, !274, !DIExpression(), !275)
  %3 = load i32, ptr %2, align 4, !dbg !276, !tbaa !41
  %4 = mul nsw i32 %3, 165, !dbg !277
  ret i32 %4, !dbg !278
}

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !279 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = call i32 @to_cents(i32 noundef 3, i1 noundef zeroext true), !dbg !289
  %6 = call i32 @to_percent(i32 noundef 7, i1 noundef zeroext false), !dbg !290
  %7 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %5, i32 noundef %6), !dbg !291
  %8 = call i64 @count_down(i64 noundef 4, i64 noundef 100, i32 noundef 1), !dbg !292
  %9 = call i64 @triangle(i64 noundef 10, i64 noundef 5, i32 noundef 2), !dbg !293
  %10 = call i32 (ptr, ...) @printf(ptr noundef @.str.2, i64 noundef %8, i64 noundef %9), !dbg !294
  %11 = call double @mean(float noundef 1.000000e+00, double noundef 2.000000e+00), !dbg !295
  %12 = call double @midpoint(float noundef -3.000000e+00, double noundef 8.000000e+00), !dbg !296
  %13 = call i32 (ptr, ...) @printf(ptr noundef @.str.3, double noundef %11, double noundef %12), !dbg !297
  call void @llvm.lifetime.start.p0(ptr %1) #3, !dbg !298
    #dbg_declare(ptr %1, !283, !DIExpression(), !299)
  %14 = call i32 @stock_apples(i32 noundef 2, i1 noundef zeroext true), !dbg !300
  store i32 %14, ptr %1, align 4, !dbg !301, !tbaa !41
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !298
    #dbg_declare(ptr %2, !284, !DIExpression(), !302)
  %15 = call i32 @stock_pears(i32 noundef 3, i1 noundef zeroext false), !dbg !303
  store i32 %15, ptr %2, align 4, !dbg !304, !tbaa !41
  %16 = load i32, ptr %1, align 4, !dbg !305, !tbaa !41
  %17 = load i32, ptr %2, align 4, !dbg !306, !tbaa !41
  %18 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %16, i32 noundef %17), !dbg !307
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !308
    #dbg_declare(ptr %3, !285, !DIExpression(), !309)
  store volatile ptr @to_cents, ptr %3, align 8, !dbg !310, !tbaa !311
  call void @llvm.lifetime.start.p0(ptr %4) #3, !dbg !308
    #dbg_declare(ptr %4, !288, !DIExpression(), !313)
  store volatile ptr @to_percent, ptr %4, align 8, !dbg !314, !tbaa !311
  %19 = load volatile ptr, ptr %3, align 8, !dbg !315, !tbaa !311
  %20 = load volatile ptr, ptr %4, align 8, !dbg !316, !tbaa !311
  %21 = icmp ne ptr %19, %20, !dbg !317
  %22 = zext i1 %21 to i32, !dbg !317
  %23 = call i32 (ptr, ...) @printf(ptr noundef @.str.4, i32 noundef %22), !dbg !318
  call void @llvm.lifetime.end.p0(ptr %4) #3, !dbg !319
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !319
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !319
  call void @llvm.lifetime.end.p0(ptr %1) #3, !dbg !319
  ret i32 0, !dbg !320
}

; Function Attrs: nounwind uwtable
define internal double @mean(float noundef %0, double noundef %1) #0 !dbg !321 {
  %3 = alloca float, align 4
  %4 = alloca double, align 8
  store float %0, ptr %3, align 4, !tbaa !329
    #dbg_declare(ptr %3, !327, !DIExpression(), !331)
  store double %1, ptr %4, align 8, !tbaa !332
    #dbg_declare(ptr %4, !328, !DIExpression(), !334)
  %5 = load float, ptr %3, align 4, !dbg !335, !tbaa !329
  %6 = fpext float %5 to double, !dbg !335
  %7 = load double, ptr %4, align 8, !dbg !336, !tbaa !332
  %8 = fadd double %6, %7, !dbg !337
  %9 = fdiv double %8, 2.000000e+00, !dbg !338
  ret double %9, !dbg !339
}

; Function Attrs: nounwind uwtable
define internal double @midpoint(float noundef %0, double noundef %1) #0 !dbg !340 {
  %3 = alloca float, align 4
  %4 = alloca double, align 8
  store float %0, ptr %3, align 4, !tbaa !329
    #dbg_declare(ptr %3, !342, !DIExpression(), !344)
  store double %1, ptr %4, align 8, !tbaa !332
    #dbg_declare(ptr %4, !343, !DIExpression(), !345)
  %5 = load float, ptr %3, align 4, !dbg !346, !tbaa !329
  %6 = fpext float %5 to double, !dbg !346
  %7 = load double, ptr %4, align 8, !dbg !347, !tbaa !332
  %8 = fadd double %6, %7, !dbg !348
  %9 = fdiv double %8, 2.000000e+00, !dbg !349
  ret double %9, !dbg !350
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!34, !35, !36, !37, !38, !39}
!llvm.ident = !{!40}
!llvm.errno.tbaa = !{!41}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "apples", scope: !2, file: !3, line: 43, type: !33, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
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
!40 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!41 = !{!42, !42, i64 0}
!42 = !{!"int", !43, i64 0}
!43 = !{!"omnipotent char", !44, i64 0}
!44 = !{!"Simple C/C++ TBAA"}
!45 = distinct !DISubprogram(name: "to_cents", scope: !3, file: !3, line: 6, type: !46, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !49, keyInstructions: true)
!46 = !DISubroutineType(types: !47)
!47 = !{!33, !33, !48}
!48 = !DIBasicType(name: "_Bool", size: 8, encoding: DW_ATE_boolean)
!49 = !{!50, !51, !52, !53}
!50 = !DILocalVariable(name: "amount", arg: 1, scope: !45, file: !3, line: 6, type: !33)
!51 = !DILocalVariable(name: "rounded", arg: 2, scope: !45, file: !3, line: 6, type: !48)
!52 = !DILocalVariable(name: "scaled", scope: !45, file: !3, line: 7, type: !33)
!53 = !DILocalVariable(name: "half", scope: !54, file: !3, line: 9, type: !33)
!54 = distinct !DILexicalBlock(scope: !55, file: !3, line: 8, column: 16)
!55 = distinct !DILexicalBlock(scope: !45, file: !3, line: 8, column: 7)
!56 = !DILocation(line: 6, column: 18, scope: !45)
!57 = !{!58, !58, i64 0}
!58 = !{!"_Bool", !43, i64 0}
!59 = !DILocation(line: 6, column: 31, scope: !45)
!60 = !DILocation(line: 7, column: 3, scope: !45)
!61 = !DILocation(line: 7, column: 7, scope: !45)
!62 = !DILocation(line: 7, column: 16, scope: !45)
!63 = !DILocation(line: 7, column: 23, scope: !45, atomGroup: 1, atomRank: 2)
!64 = !DILocation(line: 7, column: 7, scope: !45, atomGroup: 1, atomRank: 1)
!65 = !DILocation(line: 8, column: 7, scope: !55, atomGroup: 2, atomRank: 3)
!66 = !{i8 0, i8 2}
!67 = !{}
!68 = !DILocation(line: 8, column: 7, scope: !55, atomGroup: 2, atomRank: 2)
!69 = !DILocation(line: 8, column: 7, scope: !55, atomGroup: 2, atomRank: 1)
!70 = !DILocation(line: 9, column: 5, scope: !54)
!71 = !DILocation(line: 9, column: 9, scope: !54)
!72 = !DILocation(line: 9, column: 9, scope: !54, atomGroup: 3, atomRank: 1)
!73 = !DILocation(line: 10, column: 15, scope: !54)
!74 = !DILocation(line: 10, column: 12, scope: !54)
!75 = !DILocation(line: 10, column: 12, scope: !54, atomGroup: 4, atomRank: 2)
!76 = !DILocation(line: 10, column: 12, scope: !54, atomGroup: 4, atomRank: 1)
!77 = !DILocation(line: 11, column: 3, scope: !55)
!78 = !DILocation(line: 11, column: 3, scope: !54)
!79 = !DILocation(line: 12, column: 10, scope: !45, atomGroup: 6, atomRank: 2)
!80 = !DILocation(line: 13, column: 1, scope: !45)
!81 = !DILocation(line: 12, column: 3, scope: !45, atomGroup: 6, atomRank: 1)
!82 = distinct !DISubprogram(name: "to_percent", scope: !3, file: !3, line: 15, type: !46, scopeLine: 15, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !83, keyInstructions: true)
!83 = !{!84, !85, !86, !87}
!84 = !DILocalVariable(name: "ratio", arg: 1, scope: !82, file: !3, line: 15, type: !33)
!85 = !DILocalVariable(name: "biased", arg: 2, scope: !82, file: !3, line: 15, type: !48)
!86 = !DILocalVariable(name: "scaled", scope: !82, file: !3, line: 16, type: !33)
!87 = !DILocalVariable(name: "half", scope: !88, file: !3, line: 18, type: !33)
!88 = distinct !DILexicalBlock(scope: !89, file: !3, line: 17, column: 15)
!89 = distinct !DILexicalBlock(scope: !82, file: !3, line: 17, column: 7)
!90 = !DILocation(line: 15, column: 20, scope: !82)
!91 = !DILocation(line: 15, column: 32, scope: !82)
!92 = !DILocation(line: 16, column: 3, scope: !82)
!93 = !DILocation(line: 16, column: 7, scope: !82)
!94 = !DILocation(line: 16, column: 16, scope: !82)
!95 = !DILocation(line: 16, column: 22, scope: !82, atomGroup: 1, atomRank: 2)
!96 = !DILocation(line: 16, column: 7, scope: !82, atomGroup: 1, atomRank: 1)
!97 = !DILocation(line: 17, column: 7, scope: !89, atomGroup: 2, atomRank: 3)
!98 = !DILocation(line: 17, column: 7, scope: !89, atomGroup: 2, atomRank: 2)
!99 = !DILocation(line: 17, column: 7, scope: !89, atomGroup: 2, atomRank: 1)
!100 = !DILocation(line: 18, column: 5, scope: !88)
!101 = !DILocation(line: 18, column: 9, scope: !88)
!102 = !DILocation(line: 18, column: 9, scope: !88, atomGroup: 3, atomRank: 1)
!103 = !DILocation(line: 19, column: 15, scope: !88)
!104 = !DILocation(line: 19, column: 12, scope: !88)
!105 = !DILocation(line: 19, column: 12, scope: !88, atomGroup: 4, atomRank: 2)
!106 = !DILocation(line: 19, column: 12, scope: !88, atomGroup: 4, atomRank: 1)
!107 = !DILocation(line: 20, column: 3, scope: !89)
!108 = !DILocation(line: 20, column: 3, scope: !88)
!109 = !DILocation(line: 21, column: 10, scope: !82, atomGroup: 6, atomRank: 2)
!110 = !DILocation(line: 22, column: 1, scope: !82)
!111 = !DILocation(line: 21, column: 3, scope: !82, atomGroup: 6, atomRank: 1)
!112 = distinct !DISubprogram(name: "count_down", scope: !3, file: !3, line: 24, type: !113, scopeLine: 24, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !116, keyInstructions: true)
!113 = !DISubroutineType(types: !114)
!114 = !{!115, !115, !115, !33}
!115 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!116 = !{!117, !118, !119}
!117 = !DILocalVariable(name: "steps", arg: 1, scope: !112, file: !3, line: 24, type: !115)
!118 = !DILocalVariable(name: "total", arg: 2, scope: !112, file: !3, line: 24, type: !115)
!119 = !DILocalVariable(name: "unused", arg: 3, scope: !112, file: !3, line: 24, type: !33)
!120 = !{!121, !121, i64 0}
!121 = !{!"long", !43, i64 0}
!122 = !DILocation(line: 24, column: 22, scope: !112)
!123 = !DILocation(line: 24, column: 34, scope: !112)
!124 = !DILocation(line: 24, column: 45, scope: !112)
!125 = !DILocation(line: 25, column: 3, scope: !112)
!126 = !DILocation(line: 25, column: 10, scope: !112)
!127 = !DILocation(line: 25, column: 16, scope: !112, atomGroup: 1, atomRank: 1)
!128 = !DILocation(line: 25, column: 3, scope: !112, atomGroup: 2, atomRank: 1)
!129 = !DILocation(line: 26, column: 14, scope: !130)
!130 = distinct !DILexicalBlock(scope: !112, file: !3, line: 25, column: 21)
!131 = !DILocation(line: 26, column: 11, scope: !130)
!132 = !DILocation(line: 26, column: 11, scope: !130, atomGroup: 3, atomRank: 2)
!133 = !DILocation(line: 26, column: 11, scope: !130, atomGroup: 3, atomRank: 1)
!134 = !DILocation(line: 27, column: 11, scope: !130)
!135 = !DILocation(line: 27, column: 11, scope: !130, atomGroup: 4, atomRank: 2)
!136 = !DILocation(line: 27, column: 11, scope: !130, atomGroup: 4, atomRank: 1)
!137 = distinct !{!137, !125, !138, !139}
!138 = !DILocation(line: 28, column: 3, scope: !112)
!139 = !{!"llvm.loop.mustprogress"}
!140 = !DILocation(line: 29, column: 10, scope: !112, atomGroup: 5, atomRank: 2)
!141 = !DILocation(line: 29, column: 3, scope: !112, atomGroup: 5, atomRank: 1)
!142 = distinct !DISubprogram(name: "triangle", scope: !3, file: !3, line: 32, type: !113, scopeLine: 32, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !143, keyInstructions: true)
!143 = !{!144, !145, !146}
!144 = !DILocalVariable(name: "side", arg: 1, scope: !142, file: !3, line: 32, type: !115)
!145 = !DILocalVariable(name: "area", arg: 2, scope: !142, file: !3, line: 32, type: !115)
!146 = !DILocalVariable(name: "ignored", arg: 3, scope: !142, file: !3, line: 32, type: !33)
!147 = !DILocation(line: 32, column: 20, scope: !142)
!148 = !DILocation(line: 32, column: 31, scope: !142)
!149 = !DILocation(line: 32, column: 41, scope: !142)
!150 = !DILocation(line: 33, column: 3, scope: !142)
!151 = !DILocation(line: 33, column: 10, scope: !142)
!152 = !DILocation(line: 33, column: 15, scope: !142, atomGroup: 1, atomRank: 1)
!153 = !DILocation(line: 33, column: 3, scope: !142, atomGroup: 2, atomRank: 1)
!154 = !DILocation(line: 34, column: 13, scope: !155)
!155 = distinct !DILexicalBlock(scope: !142, file: !3, line: 33, column: 20)
!156 = !DILocation(line: 34, column: 10, scope: !155)
!157 = !DILocation(line: 34, column: 10, scope: !155, atomGroup: 3, atomRank: 2)
!158 = !DILocation(line: 34, column: 10, scope: !155, atomGroup: 3, atomRank: 1)
!159 = !DILocation(line: 35, column: 10, scope: !155)
!160 = !DILocation(line: 35, column: 10, scope: !155, atomGroup: 4, atomRank: 2)
!161 = !DILocation(line: 35, column: 10, scope: !155, atomGroup: 4, atomRank: 1)
!162 = distinct !{!162, !150, !163, !139}
!163 = !DILocation(line: 36, column: 3, scope: !142)
!164 = !DILocation(line: 37, column: 10, scope: !142, atomGroup: 5, atomRank: 2)
!165 = !DILocation(line: 37, column: 3, scope: !142, atomGroup: 5, atomRank: 1)
!166 = distinct !DISubprogram(name: "stock_apples", scope: !3, file: !3, line: 48, type: !46, scopeLine: 48, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !167, keyInstructions: true)
!167 = !{!168, !169, !170, !172}
!168 = !DILocalVariable(name: "crates", arg: 1, scope: !166, file: !3, line: 48, type: !33)
!169 = !DILocalVariable(name: "loud", arg: 2, scope: !166, file: !3, line: 48, type: !48)
!170 = !DILocalVariable(name: "crate", scope: !171, file: !3, line: 49, type: !33)
!171 = distinct !DILexicalBlock(scope: !166, file: !3, line: 49, column: 3)
!172 = !DILocalVariable(name: "grams", scope: !173, file: !3, line: 50, type: !33)
!173 = distinct !DILexicalBlock(scope: !174, file: !3, line: 49, column: 48)
!174 = distinct !DILexicalBlock(scope: !171, file: !3, line: 49, column: 3)
!175 = !DILocation(line: 48, column: 22, scope: !166)
!176 = !DILocation(line: 48, column: 35, scope: !166)
!177 = !DILocation(line: 49, column: 8, scope: !171)
!178 = !DILocation(line: 49, column: 12, scope: !171)
!179 = !DILocation(line: 49, column: 12, scope: !171, atomGroup: 1, atomRank: 1)
!180 = !DILocation(line: 49, column: 23, scope: !174)
!181 = !DILocation(line: 49, column: 31, scope: !174)
!182 = !DILocation(line: 49, column: 29, scope: !174, atomGroup: 2, atomRank: 1)
!183 = !DILocation(line: 49, column: 3, scope: !171, atomGroup: 3, atomRank: 1)
!184 = !DILocation(line: 49, column: 3, scope: !174)
!185 = !DILocation(line: 50, column: 5, scope: !173)
!186 = !DILocation(line: 50, column: 9, scope: !173)
!187 = !DILocation(line: 50, column: 29, scope: !173)
!188 = !DILocation(line: 50, column: 35, scope: !173)
!189 = !DILocation(line: 50, column: 17, scope: !173, atomGroup: 4, atomRank: 2)
!190 = !DILocation(line: 50, column: 9, scope: !173, atomGroup: 4, atomRank: 1)
!191 = !DILocation(line: 51, column: 15, scope: !173)
!192 = !DILocation(line: 51, column: 12, scope: !173)
!193 = !DILocation(line: 51, column: 12, scope: !173, atomGroup: 5, atomRank: 2)
!194 = !DILocation(line: 51, column: 12, scope: !173, atomGroup: 5, atomRank: 1)
!195 = !DILocation(line: 52, column: 9, scope: !196, atomGroup: 6, atomRank: 3)
!196 = distinct !DILexicalBlock(scope: !173, file: !3, line: 52, column: 9)
!197 = !DILocation(line: 52, column: 9, scope: !196, atomGroup: 6, atomRank: 2)
!198 = !DILocation(line: 52, column: 9, scope: !196, atomGroup: 6, atomRank: 1)
!199 = !DILocation(line: 52, column: 42, scope: !196)
!200 = !DILocation(line: 52, column: 49, scope: !196)
!201 = !DILocation(line: 52, column: 15, scope: !196)
!202 = !DILocation(line: 53, column: 3, scope: !174)
!203 = !DILocation(line: 53, column: 3, scope: !173, atomGroup: 8, atomRank: 1)
!204 = !DILocation(line: 49, column: 44, scope: !174)
!205 = !DILocation(line: 49, column: 44, scope: !174, atomGroup: 7, atomRank: 2)
!206 = !DILocation(line: 49, column: 44, scope: !174, atomGroup: 7, atomRank: 1)
!207 = distinct !{!207, !208, !209, !139}
!208 = !DILocation(line: 49, column: 3, scope: !171)
!209 = !DILocation(line: 53, column: 3, scope: !171)
!210 = !DILocation(line: 54, column: 10, scope: !166, atomGroup: 9, atomRank: 2)
!211 = !DILocation(line: 54, column: 3, scope: !166, atomGroup: 9, atomRank: 1)
!212 = distinct !DISubprogram(name: "weigh_apple", scope: !3, file: !3, line: 45, type: !213, scopeLine: 45, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !215, keyInstructions: true)
!213 = !DISubroutineType(types: !214)
!214 = !{!33, !33}
!215 = !{!216}
!216 = !DILocalVariable(name: "count", arg: 1, scope: !212, file: !3, line: 45, type: !33)
!217 = !DILocation(line: 45, column: 28, scope: !212)
!218 = !DILocation(line: 45, column: 44, scope: !212)
!219 = !DILocation(line: 45, column: 50, scope: !212, atomGroup: 1, atomRank: 2)
!220 = !DILocation(line: 45, column: 37, scope: !212, atomGroup: 1, atomRank: 1)
!221 = !DISubprogram(name: "printf", scope: !3, file: !3, line: 4, type: !222, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!222 = !DISubroutineType(types: !223)
!223 = !{!33, !224, null}
!224 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !225, size: 64)
!225 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !8)
!226 = distinct !DISubprogram(name: "stock_pears", scope: !3, file: !3, line: 57, type: !46, scopeLine: 57, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !227, keyInstructions: true)
!227 = !{!228, !229, !230, !232}
!228 = !DILocalVariable(name: "boxes", arg: 1, scope: !226, file: !3, line: 57, type: !33)
!229 = !DILocalVariable(name: "verbose", arg: 2, scope: !226, file: !3, line: 57, type: !48)
!230 = !DILocalVariable(name: "box", scope: !231, file: !3, line: 58, type: !33)
!231 = distinct !DILexicalBlock(scope: !226, file: !3, line: 58, column: 3)
!232 = !DILocalVariable(name: "grams", scope: !233, file: !3, line: 59, type: !33)
!233 = distinct !DILexicalBlock(scope: !234, file: !3, line: 58, column: 41)
!234 = distinct !DILexicalBlock(scope: !231, file: !3, line: 58, column: 3)
!235 = !DILocation(line: 57, column: 21, scope: !226)
!236 = !DILocation(line: 57, column: 33, scope: !226)
!237 = !DILocation(line: 58, column: 8, scope: !231)
!238 = !DILocation(line: 58, column: 12, scope: !231)
!239 = !DILocation(line: 58, column: 12, scope: !231, atomGroup: 1, atomRank: 1)
!240 = !DILocation(line: 58, column: 21, scope: !234)
!241 = !DILocation(line: 58, column: 27, scope: !234)
!242 = !DILocation(line: 58, column: 25, scope: !234, atomGroup: 2, atomRank: 1)
!243 = !DILocation(line: 58, column: 3, scope: !231, atomGroup: 3, atomRank: 1)
!244 = !DILocation(line: 58, column: 3, scope: !234)
!245 = !DILocation(line: 59, column: 5, scope: !233)
!246 = !DILocation(line: 59, column: 9, scope: !233)
!247 = !DILocation(line: 59, column: 28, scope: !233)
!248 = !DILocation(line: 59, column: 32, scope: !233)
!249 = !DILocation(line: 59, column: 17, scope: !233, atomGroup: 4, atomRank: 2)
!250 = !DILocation(line: 59, column: 9, scope: !233, atomGroup: 4, atomRank: 1)
!251 = !DILocation(line: 60, column: 14, scope: !233)
!252 = !DILocation(line: 60, column: 11, scope: !233)
!253 = !DILocation(line: 60, column: 11, scope: !233, atomGroup: 5, atomRank: 2)
!254 = !DILocation(line: 60, column: 11, scope: !233, atomGroup: 5, atomRank: 1)
!255 = !DILocation(line: 61, column: 9, scope: !256, atomGroup: 6, atomRank: 3)
!256 = distinct !DILexicalBlock(scope: !233, file: !3, line: 61, column: 9)
!257 = !DILocation(line: 61, column: 9, scope: !256, atomGroup: 6, atomRank: 2)
!258 = !DILocation(line: 61, column: 9, scope: !256, atomGroup: 6, atomRank: 1)
!259 = !DILocation(line: 61, column: 45, scope: !256)
!260 = !DILocation(line: 61, column: 50, scope: !256)
!261 = !DILocation(line: 61, column: 18, scope: !256)
!262 = !DILocation(line: 62, column: 3, scope: !234)
!263 = !DILocation(line: 62, column: 3, scope: !233, atomGroup: 8, atomRank: 1)
!264 = !DILocation(line: 58, column: 37, scope: !234)
!265 = !DILocation(line: 58, column: 37, scope: !234, atomGroup: 7, atomRank: 2)
!266 = !DILocation(line: 58, column: 37, scope: !234, atomGroup: 7, atomRank: 1)
!267 = distinct !{!267, !268, !269, !139}
!268 = !DILocation(line: 58, column: 3, scope: !231)
!269 = !DILocation(line: 62, column: 3, scope: !231)
!270 = !DILocation(line: 63, column: 10, scope: !226, atomGroup: 9, atomRank: 2)
!271 = !DILocation(line: 63, column: 3, scope: !226, atomGroup: 9, atomRank: 1)
!272 = distinct !DISubprogram(name: "weigh_pear", scope: !3, file: !3, line: 46, type: !213, scopeLine: 46, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !273, keyInstructions: true)
!273 = !{!274}
!274 = !DILocalVariable(name: "count", arg: 1, scope: !272, file: !3, line: 46, type: !33)
!275 = !DILocation(line: 46, column: 27, scope: !272)
!276 = !DILocation(line: 46, column: 43, scope: !272)
!277 = !DILocation(line: 46, column: 49, scope: !272, atomGroup: 1, atomRank: 2)
!278 = !DILocation(line: 46, column: 36, scope: !272, atomGroup: 1, atomRank: 1)
!279 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 66, type: !280, scopeLine: 66, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !282, keyInstructions: true)
!280 = !DISubroutineType(types: !281)
!281 = !{!33}
!282 = !{!283, !284, !285, !288}
!283 = !DILocalVariable(name: "first", scope: !279, file: !3, line: 70, type: !33)
!284 = !DILocalVariable(name: "second", scope: !279, file: !3, line: 70, type: !33)
!285 = !DILocalVariable(name: "one", scope: !279, file: !3, line: 73, type: !286)
!286 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !287)
!287 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !46, size: 64)
!288 = !DILocalVariable(name: "other", scope: !279, file: !3, line: 73, type: !286)
!289 = !DILocation(line: 67, column: 21, scope: !279)
!290 = !DILocation(line: 67, column: 40, scope: !279)
!291 = !DILocation(line: 67, column: 3, scope: !279)
!292 = !DILocation(line: 68, column: 23, scope: !279)
!293 = !DILocation(line: 68, column: 46, scope: !279)
!294 = !DILocation(line: 68, column: 3, scope: !279)
!295 = !DILocation(line: 69, column: 25, scope: !279)
!296 = !DILocation(line: 69, column: 37, scope: !279)
!297 = !DILocation(line: 69, column: 3, scope: !279)
!298 = !DILocation(line: 70, column: 3, scope: !279)
!299 = !DILocation(line: 70, column: 7, scope: !279)
!300 = !DILocation(line: 70, column: 15, scope: !279, atomGroup: 1, atomRank: 2)
!301 = !DILocation(line: 70, column: 7, scope: !279, atomGroup: 1, atomRank: 1)
!302 = !DILocation(line: 70, column: 38, scope: !279)
!303 = !DILocation(line: 70, column: 47, scope: !279, atomGroup: 2, atomRank: 2)
!304 = !DILocation(line: 70, column: 38, scope: !279, atomGroup: 2, atomRank: 1)
!305 = !DILocation(line: 71, column: 21, scope: !279)
!306 = !DILocation(line: 71, column: 28, scope: !279)
!307 = !DILocation(line: 71, column: 3, scope: !279)
!308 = !DILocation(line: 73, column: 3, scope: !279)
!309 = !DILocation(line: 73, column: 18, scope: !279)
!310 = !DILocation(line: 73, column: 18, scope: !279, atomGroup: 3, atomRank: 1)
!311 = !{!312, !312, i64 0}
!312 = !{!"any pointer", !43, i64 0}
!313 = !DILocation(line: 73, column: 57, scope: !279)
!314 = !DILocation(line: 73, column: 57, scope: !279, atomGroup: 4, atomRank: 1)
!315 = !DILocation(line: 74, column: 28, scope: !279)
!316 = !DILocation(line: 74, column: 35, scope: !279)
!317 = !DILocation(line: 74, column: 32, scope: !279)
!318 = !DILocation(line: 74, column: 3, scope: !279)
!319 = !DILocation(line: 75, column: 1, scope: !279)
!320 = !DILocation(line: 75, column: 1, scope: !279, atomGroup: 5, atomRank: 1)
!321 = distinct !DISubprogram(name: "mean", scope: !3, file: !3, line: 40, type: !322, scopeLine: 40, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !326, keyInstructions: true)
!322 = !DISubroutineType(types: !323)
!323 = !{!324, !325, !324}
!324 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!325 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!326 = !{!327, !328}
!327 = !DILocalVariable(name: "low", arg: 1, scope: !321, file: !3, line: 40, type: !325)
!328 = !DILocalVariable(name: "high", arg: 2, scope: !321, file: !3, line: 40, type: !324)
!329 = !{!330, !330, i64 0}
!330 = !{!"float", !43, i64 0}
!331 = !DILocation(line: 40, column: 26, scope: !321)
!332 = !{!333, !333, i64 0}
!333 = !{!"double", !43, i64 0}
!334 = !DILocation(line: 40, column: 38, scope: !321)
!335 = !DILocation(line: 40, column: 54, scope: !321)
!336 = !DILocation(line: 40, column: 60, scope: !321)
!337 = !DILocation(line: 40, column: 58, scope: !321)
!338 = !DILocation(line: 40, column: 66, scope: !321, atomGroup: 1, atomRank: 2)
!339 = !DILocation(line: 40, column: 46, scope: !321, atomGroup: 1, atomRank: 1)
!340 = distinct !DISubprogram(name: "midpoint", scope: !3, file: !3, line: 41, type: !322, scopeLine: 41, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !341, keyInstructions: true)
!341 = !{!342, !343}
!342 = !DILocalVariable(name: "left", arg: 1, scope: !340, file: !3, line: 41, type: !325)
!343 = !DILocalVariable(name: "right", arg: 2, scope: !340, file: !3, line: 41, type: !324)
!344 = !DILocation(line: 41, column: 30, scope: !340)
!345 = !DILocation(line: 41, column: 43, scope: !340)
!346 = !DILocation(line: 41, column: 60, scope: !340)
!347 = !DILocation(line: 41, column: 67, scope: !340)
!348 = !DILocation(line: 41, column: 65, scope: !340)
!349 = !DILocation(line: 41, column: 74, scope: !340, atomGroup: 1, atomRank: 2)
!350 = !DILocation(line: 41, column: 52, scope: !340, atomGroup: 1, atomRank: 1)
