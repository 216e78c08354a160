; ModuleID = 'twins.c'
source_filename = "twins.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@apples = dso_local global i32 0, align 4
@.str = private unnamed_addr constant [16 x i8] c"crate %d: %d g\0A\00", align 1
@pears = dso_local global i32 0, align 4
@.str.1 = private unnamed_addr constant [7 x i8] c"%d %d\0A\00", align 1
@.str.2 = private unnamed_addr constant [9 x i8] c"%ld %ld\0A\00", align 1
@.str.3 = private unnamed_addr constant [11 x i8] c"%.2f %.2f\0A\00", align 1
@.str.4 = private unnamed_addr constant [14 x i8] c"distinct: %d\0A\00", align 1

; Function Attrs: nounwind uwtable
define dso_local i32 @to_cents(i32 noundef %0, i1 noundef zeroext %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca i8, align 1
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  store i32 %0, ptr %3, align 4, !tbaa !5
  %7 = zext i1 %1 to i8
  store i8 %7, ptr %4, align 1, !tbaa !9
  call void @llvm.lifetime.start.p0(ptr %5) #3
  %8 = load i32, ptr %3, align 4, !tbaa !5
  %9 = mul nsw i32 %8, 100
  store i32 %9, ptr %5, align 4, !tbaa !5
  %10 = load i8, ptr %4, align 1, !tbaa !9, !range !11, !noundef !12
  %11 = trunc i8 %10 to i1
  br i1 %11, label %12, label %16

12:                                               ; preds = %2
  call void @llvm.lifetime.start.p0(ptr %6) #3
  store i32 50, ptr %6, align 4, !tbaa !5
  %13 = load i32, ptr %6, align 4, !tbaa !5
  %14 = load i32, ptr %5, align 4, !tbaa !5
  %15 = add nsw i32 %14, %13
  store i32 %15, ptr %5, align 4, !tbaa !5
  call void @llvm.lifetime.end.p0(ptr %6) #3
  br label %16

16:                                               ; preds = %12, %2
  %17 = load i32, ptr %5, align 4, !tbaa !5
  call void @llvm.lifetime.end.p0(ptr %5) #3
  ret i32 %17
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local i32 @to_percent(i32 noundef %0, i1 noundef zeroext %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca i8, align 1
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  store i32 %0, ptr %3, align 4, !tbaa !5
  %7 = zext i1 %1 to i8
  store i8 %7, ptr %4, align 1, !tbaa !9
  call void @llvm.lifetime.start.p0(ptr %5) #3
  %8 = load i32, ptr %3, align 4, !tbaa !5
  %9 = mul nsw i32 %8, 100
  store i32 %9, ptr %5, align 4, !tbaa !5
  %10 = load i8, ptr %4, align 1, !tbaa !9, !range !11, !noundef !12
  %11 = trunc i8 %10 to i1
  br i1 %11, label %12, label %16

12:                                               ; preds = %2
  call void @llvm.lifetime.start.p0(ptr %6) #3
  store i32 50, ptr %6, align 4, !tbaa !5
  %13 = load i32, ptr %6, align 4, !tbaa !5
  %14 = load i32, ptr %5, align 4, !tbaa !5
  %15 = add nsw i32 %14, %13
  store i32 %15, ptr %5, align 4, !tbaa !5
  call void @llvm.lifetime.end.p0(ptr %6) #3
  br label %16

16:                                               ; preds = %12, %2
  %17 = load i32, ptr %5, align 4, !tbaa !5
  call void @llvm.lifetime.end.p0(ptr %5) #3
  ret i32 %17
}

; Function Attrs: nounwind uwtable
define dso_local i64 @count_down(i64 noundef %0, i64 noundef %1, i32 noundef %2) #0 {
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  %6 = alloca i32, align 4
  store i64 %0, ptr %4, align 8, !tbaa !13
  store i64 %1, ptr %5, align 8, !tbaa !13
  store i32 %2, ptr %6, align 4, !tbaa !5
  br label %7

7:                                                ; preds = %10, %3
  %8 = load i64, ptr %4, align 8, !tbaa !13
  %9 = icmp sgt i64 %8, 0
  br i1 %9, label %10, label %16

10:                                               ; preds = %7
  %11 = load i64, ptr %4, align 8, !tbaa !13
  %12 = load i64, ptr %5, align 8, !tbaa !13
  %13 = add nsw i64 %12, %11
  store i64 %13, ptr %5, align 8, !tbaa !13
  %14 = load i64, ptr %4, align 8, !tbaa !13
  %15 = sub nsw i64 %14, 1
  store i64 %15, ptr %4, align 8, !tbaa !13
  br label %7, !llvm.loop !15

16:                                               ; preds = %7
  %17 = load i64, ptr %5, align 8, !tbaa !13
  ret i64 %17
}

; Function Attrs: nounwind uwtable
define dso_local i64 @triangle(i64 noundef %0, i64 noundef %1, i32 noundef %2) #0 {
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  %6 = alloca i32, align 4
  store i64 %0, ptr %4, align 8, !tbaa !13
  store i64 %1, ptr %5, align 8, !tbaa !13
  store i32 %2, ptr %6, align 4, !tbaa !5
  br label %7

7:                                                ; preds = %10, %3
  %8 = load i64, ptr %4, align 8, !tbaa !13
  %9 = icmp sgt i64 %8, 0
  br i1 %9, label %10, label %16

10:                                               ; preds = %7
  %11 = load i64, ptr %4, align 8, !tbaa !13
  %12 = load i64, ptr %5, align 8, !tbaa !13
  %13 = add nsw i64 %12, %11
  store i64 %13, ptr %5, align 8, !tbaa !13
  %14 = load i64, ptr %4, align 8, !tbaa !13
  %15 = sub nsw i64 %14, 1
  store i64 %15, ptr %4, align 8, !tbaa !13
  br label %7, !llvm.loop !17

16:                                               ; preds = %7
  %17 = load i64, ptr %5, align 8, !tbaa !13
  ret i64 %17
}

; Function Attrs: nounwind uwtable
define dso_local i32 @stock_apples(i32 noundef %0, i1 noundef zeroext %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca i8, align 1
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  store i32 %0, ptr %3, align 4, !tbaa !5
  %7 = zext i1 %1 to i8
  store i8 %7, ptr %4, align 1, !tbaa !9
  call void @llvm.lifetime.start.p0(ptr %5) #3
  store i32 0, ptr %5, align 4, !tbaa !5
  br label %8

8:                                                ; preds = %27, %2
  %9 = load i32, ptr %5, align 4, !tbaa !5
  %10 = load i32, ptr %3, align 4, !tbaa !5
  %11 = icmp slt i32 %9, %10
  br i1 %11, label %13, label %12

12:                                               ; preds = %8
  call void @llvm.lifetime.end.p0(ptr %5) #3
  br label %30

13:                                               ; preds = %8
  call void @llvm.lifetime.start.p0(ptr %6) #3
  %14 = load i32, ptr %5, align 4, !tbaa !5
  %15 = add nsw i32 %14, 12
  %16 = call i32 @weigh_apple(i32 noundef %15)
  store i32 %16, ptr %6, align 4, !tbaa !5
  %17 = load i32, ptr %6, align 4, !tbaa !5
  %18 = load i32, ptr @apples, align 4, !tbaa !5
  %19 = add nsw i32 %18, %17
  store i32 %19, ptr @apples, align 4, !tbaa !5
  %20 = load i8, ptr %4, align 1, !tbaa !9, !range !11, !noundef !12
  %21 = trunc i8 %20 to i1
  br i1 %21, label %22, label %26

22:                                               ; preds = %13
  %23 = load i32, ptr %5, align 4, !tbaa !5
  %24 = load i32, ptr %6, align 4, !tbaa !5
  %25 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %23, i32 noundef %24)
  br label %26

26:                                               ; preds = %22, %13
  call void @llvm.lifetime.end.p0(ptr %6) #3
  br label %27

27:                                               ; preds = %26
  %28 = load i32, ptr %5, align 4, !tbaa !5
  %29 = add nsw i32 %28, 1
  store i32 %29, ptr %5, align 4, !tbaa !5
  br label %8, !llvm.loop !18

30:                                               ; preds = %12
  %31 = load i32, ptr @apples, align 4, !tbaa !5
  ret i32 %31
}

; Function Attrs: nounwind uwtable
define internal i32 @weigh_apple(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4, !tbaa !5
  %3 = load i32, ptr %2, align 4, !tbaa !5
  %4 = mul nsw i32 %3, 180
  ret i32 %4
}

declare i32 @printf(ptr noundef, ...) #2

; Function Attrs: nounwind uwtable
define dso_local i32 @stock_pears(i32 noundef %0, i1 noundef zeroext %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca i8, align 1
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  store i32 %0, ptr %3, align 4, !tbaa !5
  %7 = zext i1 %1 to i8
  store i8 %7, ptr %4, align 1, !tbaa !9
  call void @llvm.lifetime.start.p0(ptr %5) #3
  store i32 0, ptr %5, align 4, !tbaa !5
  br label %8

8:                                                ; preds = %27, %2
  %9 = load i32, ptr %5, align 4, !tbaa !5
  %10 = load i32, ptr %3, align 4, !tbaa !5
  %11 = icmp slt i32 %9, %10
  br i1 %11, label %13, label %12

12:                                               ; preds = %8
  call void @llvm.lifetime.end.p0(ptr %5) #3
  br label %30

13:                                               ; preds = %8
  call void @llvm.lifetime.start.p0(ptr %6) #3
  %14 = load i32, ptr %5, align 4, !tbaa !5
  %15 = add nsw i32 %14, 12
  %16 = call i32 @weigh_pear(i32 noundef %15)
  store i32 %16, ptr %6, align 4, !tbaa !5
  %17 = load i32, ptr %6, align 4, !tbaa !5
  %18 = load i32, ptr @pears, align 4, !tbaa !5
  %19 = add nsw i32 %18, %17
  store i32 %19, ptr @pears, align 4, !tbaa !5
  %20 = load i8, ptr %4, align 1, !tbaa !9, !range !11, !noundef !12
  %21 = trunc i8 %20 to i1
  br i1 %21, label %22, label %26

22:                                               ; preds = %13
  %23 = load i32, ptr %5, align 4, !tbaa !5
  %24 = load i32, ptr %6, align 4, !tbaa !5
  %25 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %23, i32 noundef %24)
  br label %26

26:                                               ; preds = %22, %13
  call void @llvm.lifetime.end.p0(ptr %6) #3
  br label %27

27:                                               ; preds = %26
  %28 = load i32, ptr %5, align 4, !tbaa !5
  %29 = add nsw i32 %28, 1
  store i32 %29, ptr %5, align 4, !tbaa !5
  br label %8, !llvm.loop !19

30:                                               ; preds = %12
  %31 = load i32, ptr @pears, align 4, !tbaa !5
  ret i32 %31
}

; Function Attrs: nounwind uwtable
define internal i32 @weigh_pear(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4, !tbaa !5
  %3 = load i32, ptr %2, align 4, !tbaa !5
  %4 = mul nsw i32 %3, 165
  ret i32 %4
}

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = call i32 @to_cents(i32 noundef 3, i1 noundef zeroext true)
  %6 = call i32 @to_percent(i32 noundef 7, i1 noundef zeroext false)
  %7 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %5, i32 noundef %6)
  %8 = call i64 @count_down(i64 noundef 4, i64 noundef 100, i32 noundef 1)
  %9 = call i64 @triangle(i64 noundef 10, i64 noundef 5, i32 noundef 2)
  %10 = call i32 (ptr, ...) @printf(ptr noundef @.str.2, i64 noundef %8, i64 noundef %9)
  %11 = call double @mean(float noundef 1.000000e+00, double noundef 2.000000e+00)
  %12 = call double @midpoint(float noundef -3.000000e+00, double noundef 8.000000e+00)
  %13 = call i32 (ptr, ...) @printf(ptr noundef @.str.3, double noundef %11, double noundef %12)
  call void @llvm.lifetime.start.p0(ptr %1) #3
  %14 = call i32 @stock_apples(i32 noundef 2, i1 noundef zeroext true)
  store i32 %14, ptr %1, align 4, !tbaa !5
  call void @llvm.lifetime.start.p0(ptr %2) #3
  %15 = call i32 @stock_pears(i32 noundef 3, i1 noundef zeroext false)
  store i32 %15, ptr %2, align 4, !tbaa !5
  %16 = load i32, ptr %1, align 4, !tbaa !5
  %17 = load i32, ptr %2, align 4, !tbaa !5
  %18 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %16, i32 noundef %17)
  call void @llvm.lifetime.start.p0(ptr %3) #3
  store volatile ptr @to_cents, ptr %3, align 8, !tbaa !20
  call void @llvm.lifetime.start.p0(ptr %4) #3
  store volatile ptr @to_percent, ptr %4, align 8, !tbaa !20
  %19 = load volatile ptr, ptr %3, align 8, !tbaa !20
  %20 = load volatile ptr, ptr %4, align 8, !tbaa !20
  %21 = icmp ne ptr %19, %20
  %22 = zext i1 %21 to i32
  %23 = call i32 (ptr, ...) @printf(ptr noundef @.str.4, i32 noundef %22)
  call void @llvm.lifetime.end.p0(ptr %4) #3
  call void @llvm.lifetime.end.p0(ptr %3) #3
  call void @llvm.lifetime.end.p0(ptr %2) #3
  call void @llvm.lifetime.end.p0(ptr %1) #3
  ret i32 0
}

; Function Attrs: nounwind uwtable
define internal double @mean(float noundef %0, double noundef %1) #0 {
  %3 = alloca float, align 4
  %4 = alloca double, align 8
  store float %0, ptr %3, align 4, !tbaa !22
  store double %1, ptr %4, align 8, !tbaa !24
  %5 = load float, ptr %3, align 4, !tbaa !22
  %6 = fpext float %5 to double
  %7 = load double, ptr %4, align 8, !tbaa !24
  %8 = fadd double %6, %7
  %9 = fdiv double %8, 2.000000e+00
  ret double %9
}

; Function Attrs: nounwind uwtable
define internal double @midpoint(float noundef %0, double noundef %1) #0 {
  %3 = alloca float, align 4
  %4 = alloca double, align 8
  store float %0, ptr %3, align 4, !tbaa !22
  store double %1, ptr %4, align 8, !tbaa !24
  %5 = load float, ptr %3, align 4, !tbaa !22
  %6 = fpext float %5 to double
  %7 = load double, ptr %4, align 8, !tbaa !24
  %8 = fadd double %6, %7
  %9 = fdiv double %8, 2.000000e+00
  ret double %9
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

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
!8 = !{!"Simple C/C++ TBAA"}
!9 = !{!10, !10, i64 0}
!10 = !{!"_Bool", !7, i64 0}
!11 = !{i8 0, i8 2}
!12 = !{}
!13 = !{!14, !14, i64 0}
!14 = !{!"long", !7, i64 0}
!15 = distinct !{!15, !16}
!16 = !{!"llvm.loop.mustprogress"}
!17 = distinct !{!17, !16}
!18 = distinct !{!18, !16}
!19 = distinct !{!19, !16}
!20 = !{!21, !21, i64 0}
!21 = !{!"any pointer", !7, i64 0}
!22 = !{!23, !23, i64 0}
!23 = !{!"float", !7, i64 0}
!24 = !{!25, !25, i64 0}
!25 = !{!"double", !7, i64 0}
