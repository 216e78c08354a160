; ModuleID = 'structs.c'
source_filename = "structs.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.point = type { i32, i32 }
%struct.span = type { i64, double }
%struct.matrix = type { [6 x i64] }

@__const.main.origin = private unnamed_addr constant %struct.point { i32 1, i32 2 }, align 4
@__const.main.corner = private unnamed_addr constant %struct.point { i32 10, i32 20 }, align 4
@.str = private unnamed_addr constant [7 x i8] c"%d %d\0A\00", align 1
@.str.1 = private unnamed_addr constant [19 x i8] c"%ld %.1f %ld %.1f\0A\00", align 1
@.str.2 = private unnamed_addr constant [13 x i8] c"%ld %ld %ld\0A\00", align 1

; Function Attrs: nounwind uwtable
define dso_local i32 @manhattan(i64 %0, i64 %1) #0 {
  %3 = alloca %struct.point, align 4
  %4 = alloca %struct.point, align 4
  store i64 %0, ptr %3, align 4
  store i64 %1, ptr %4, align 4
  %5 = getelementptr inbounds nuw %struct.point, ptr %4, i32 0, i32 0
  %6 = load i32, ptr %5, align 4, !tbaa !9
  %7 = getelementptr inbounds nuw %struct.point, ptr %3, i32 0, i32 0
  %8 = load i32, ptr %7, align 4, !tbaa !9
  %9 = sub nsw i32 %6, %8
  %10 = getelementptr inbounds nuw %struct.point, ptr %4, i32 0, i32 1
  %11 = load i32, ptr %10, align 4, !tbaa !11
  %12 = getelementptr inbounds nuw %struct.point, ptr %3, i32 0, i32 1
  %13 = load i32, ptr %12, align 4, !tbaa !11
  %14 = sub nsw i32 %11, %13
  %15 = add nsw i32 %9, %14
  ret i32 %15
}

; Function Attrs: nounwind uwtable
define dso_local i32 @taxicab(i64 %0, i64 %1) #0 {
  %3 = alloca %struct.point, align 4
  %4 = alloca %struct.point, align 4
  store i64 %0, ptr %3, align 4
  store i64 %1, ptr %4, align 4
  %5 = getelementptr inbounds nuw %struct.point, ptr %4, i32 0, i32 0
  %6 = load i32, ptr %5, align 4, !tbaa !9
  %7 = getelementptr inbounds nuw %struct.point, ptr %3, i32 0, i32 0
  %8 = load i32, ptr %7, align 4, !tbaa !9
  %9 = sub nsw i32 %6, %8
  %10 = getelementptr inbounds nuw %struct.point, ptr %4, i32 0, i32 1
  %11 = load i32, ptr %10, align 4, !tbaa !11
  %12 = getelementptr inbounds nuw %struct.point, ptr %3, i32 0, i32 1
  %13 = load i32, ptr %12, align 4, !tbaa !11
  %14 = sub nsw i32 %11, %13
  %15 = add nsw i32 %9, %14
  ret i32 %15
}

; Function Attrs: nounwind uwtable
define dso_local { i64, double } @widen(i64 %0, double %1, i16 noundef signext %2) #0 {
  %4 = alloca %struct.span, align 8
  %5 = alloca %struct.span, align 8
  %6 = alloca i16, align 2
  %7 = getelementptr inbounds nuw { i64, double }, ptr %5, i32 0, i32 0
  store i64 %0, ptr %7, align 8
  %8 = getelementptr inbounds nuw { i64, double }, ptr %5, i32 0, i32 1
  store double %1, ptr %8, align 8
  store i16 %2, ptr %6, align 2, !tbaa !12
  %9 = load i16, ptr %6, align 2, !tbaa !12
  %10 = sext i16 %9 to i64
  %11 = getelementptr inbounds nuw %struct.span, ptr %5, i32 0, i32 0
  %12 = load i64, ptr %11, align 8, !tbaa !14
  %13 = sub nsw i64 %12, %10
  store i64 %13, ptr %11, align 8, !tbaa !14
  %14 = load i16, ptr %6, align 2, !tbaa !12
  %15 = sext i16 %14 to i32
  %16 = mul nsw i32 2, %15
  %17 = sitofp i32 %16 to double
  %18 = getelementptr inbounds nuw %struct.span, ptr %5, i32 0, i32 1
  %19 = load double, ptr %18, align 8, !tbaa !18
  %20 = fadd double %19, %17
  store double %20, ptr %18, align 8, !tbaa !18
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %4, ptr align 8 %5, i64 16, i1 false), !tbaa.struct !19
  %21 = load { i64, double }, ptr %4, align 8
  ret { i64, double } %21
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #1

; Function Attrs: nounwind uwtable
define dso_local { i64, double } @pad(i64 %0, double %1, i16 noundef signext %2) #0 {
  %4 = alloca %struct.span, align 8
  %5 = alloca %struct.span, align 8
  %6 = alloca i16, align 2
  %7 = getelementptr inbounds nuw { i64, double }, ptr %5, i32 0, i32 0
  store i64 %0, ptr %7, align 8
  %8 = getelementptr inbounds nuw { i64, double }, ptr %5, i32 0, i32 1
  store double %1, ptr %8, align 8
  store i16 %2, ptr %6, align 2, !tbaa !12
  %9 = load i16, ptr %6, align 2, !tbaa !12
  %10 = sext i16 %9 to i64
  %11 = getelementptr inbounds nuw %struct.span, ptr %5, i32 0, i32 0
  %12 = load i64, ptr %11, align 8, !tbaa !14
  %13 = sub nsw i64 %12, %10
  store i64 %13, ptr %11, align 8, !tbaa !14
  %14 = load i16, ptr %6, align 2, !tbaa !12
  %15 = sext i16 %14 to i32
  %16 = mul nsw i32 2, %15
  %17 = sitofp i32 %16 to double
  %18 = getelementptr inbounds nuw %struct.span, ptr %5, i32 0, i32 1
  %19 = load double, ptr %18, align 8, !tbaa !18
  %20 = fadd double %19, %17
  store double %20, ptr %18, align 8, !tbaa !18
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %4, ptr align 8 %5, i64 16, i1 false), !tbaa.struct !19
  %21 = load { i64, double }, ptr %4, align 8
  ret { i64, double } %21
}

; Function Attrs: nounwind uwtable
define dso_local void @scale(ptr dead_on_unwind noalias writable sret(%struct.matrix) align 8 %0, ptr noundef byval(%struct.matrix) align 8 %1, i64 noundef %2) #0 {
  %4 = alloca i64, align 8
  %5 = alloca i32, align 4
  store i64 %2, ptr %4, align 8, !tbaa !20
  call void @llvm.lifetime.start.p0(ptr %5) #5
  store i32 0, ptr %5, align 4, !tbaa !5
  br label %6

6:                                                ; preds = %18, %3
  %7 = load i32, ptr %5, align 4, !tbaa !5
  %8 = icmp slt i32 %7, 6
  br i1 %8, label %10, label %9

9:                                                ; preds = %6
  call void @llvm.lifetime.end.p0(ptr %5) #5
  br label %21

10:                                               ; preds = %6
  %11 = load i64, ptr %4, align 8, !tbaa !20
  %12 = getelementptr inbounds nuw %struct.matrix, ptr %1, i32 0, i32 0
  %13 = load i32, ptr %5, align 4, !tbaa !5
  %14 = sext i32 %13 to i64
  %15 = getelementptr inbounds [6 x i64], ptr %12, i64 0, i64 %14
  %16 = load i64, ptr %15, align 8, !tbaa !20
  %17 = mul nsw i64 %16, %11
  store i64 %17, ptr %15, align 8, !tbaa !20
  br label %18

18:                                               ; preds = %10
  %19 = load i32, ptr %5, align 4, !tbaa !5
  %20 = add nsw i32 %19, 1
  store i32 %20, ptr %5, align 4, !tbaa !5
  br label %6, !llvm.loop !22

21:                                               ; preds = %9
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %0, ptr align 8 %1, i64 48, i1 false), !tbaa.struct !24
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

; Function Attrs: nounwind uwtable
define dso_local void @amplify(ptr dead_on_unwind noalias writable sret(%struct.matrix) align 8 %0, ptr noundef byval(%struct.matrix) align 8 %1, i64 noundef %2) #0 {
  %4 = alloca i64, align 8
  %5 = alloca i32, align 4
  store i64 %2, ptr %4, align 8, !tbaa !20
  call void @llvm.lifetime.start.p0(ptr %5) #5
  store i32 0, ptr %5, align 4, !tbaa !5
  br label %6

6:                                                ; preds = %18, %3
  %7 = load i32, ptr %5, align 4, !tbaa !5
  %8 = icmp slt i32 %7, 6
  br i1 %8, label %10, label %9

9:                                                ; preds = %6
  call void @llvm.lifetime.end.p0(ptr %5) #5
  br label %21

10:                                               ; preds = %6
  %11 = load i64, ptr %4, align 8, !tbaa !20
  %12 = getelementptr inbounds nuw %struct.matrix, ptr %1, i32 0, i32 0
  %13 = load i32, ptr %5, align 4, !tbaa !5
  %14 = sext i32 %13 to i64
  %15 = getelementptr inbounds [6 x i64], ptr %12, i64 0, i64 %14
  %16 = load i64, ptr %15, align 8, !tbaa !20
  %17 = mul nsw i64 %16, %11
  store i64 %17, ptr %15, align 8, !tbaa !20
  br label %18

18:                                               ; preds = %10
  %19 = load i32, ptr %5, align 4, !tbaa !5
  %20 = add nsw i32 %19, 1
  store i32 %20, ptr %5, align 4, !tbaa !5
  br label %6, !llvm.loop !26

21:                                               ; preds = %9
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %0, ptr align 8 %1, i64 48, i1 false), !tbaa.struct !24
  ret void
}

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 {
  %1 = alloca %struct.point, align 4
  %2 = alloca %struct.point, align 4
  %3 = alloca %struct.span, align 8
  %4 = alloca %struct.span, align 8
  %5 = alloca %struct.span, align 8
  %6 = alloca %struct.matrix, align 8
  %7 = alloca %struct.matrix, align 8
  %8 = alloca %struct.matrix, align 8
  call void @llvm.lifetime.start.p0(ptr %1) #5
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %1, ptr align 4 @__const.main.origin, i64 8, i1 false)
  call void @llvm.lifetime.start.p0(ptr %2) #5
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %2, ptr align 4 @__const.main.corner, i64 8, i1 false)
  %9 = load i64, ptr %1, align 4
  %10 = load i64, ptr %2, align 4
  %11 = call i32 @manhattan(i64 %9, i64 %10)
  %12 = load i64, ptr %2, align 4
  %13 = load i64, ptr %1, align 4
  %14 = call i32 @taxicab(i64 %12, i64 %13)
  %15 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %11, i32 noundef %14)
  call void @llvm.lifetime.start.p0(ptr %3) #5
  %16 = getelementptr inbounds nuw %struct.span, ptr %4, i32 0, i32 0
  store i64 100, ptr %16, align 8, !tbaa !14
  %17 = getelementptr inbounds nuw %struct.span, ptr %4, i32 0, i32 1
  store double 1.500000e+00, ptr %17, align 8, !tbaa !18
  %18 = getelementptr inbounds nuw { i64, double }, ptr %4, i32 0, i32 0
  %19 = load i64, ptr %18, align 8
  %20 = getelementptr inbounds nuw { i64, double }, ptr %4, i32 0, i32 1
  %21 = load double, ptr %20, align 8
  %22 = call { i64, double } @widen(i64 %19, double %21, i16 noundef signext 3)
  %23 = getelementptr inbounds nuw { i64, double }, ptr %3, i32 0, i32 0
  %24 = extractvalue { i64, double } %22, 0
  store i64 %24, ptr %23, align 8
  %25 = getelementptr inbounds nuw { i64, double }, ptr %3, i32 0, i32 1
  %26 = extractvalue { i64, double } %22, 1
  store double %26, ptr %25, align 8
  call void @llvm.lifetime.start.p0(ptr %5) #5
  %27 = getelementptr inbounds nuw { i64, double }, ptr %3, i32 0, i32 0
  %28 = load i64, ptr %27, align 8
  %29 = getelementptr inbounds nuw { i64, double }, ptr %3, i32 0, i32 1
  %30 = load double, ptr %29, align 8
  %31 = call { i64, double } @pad(i64 %28, double %30, i16 noundef signext 10)
  %32 = getelementptr inbounds nuw { i64, double }, ptr %5, i32 0, i32 0
  %33 = extractvalue { i64, double } %31, 0
  store i64 %33, ptr %32, align 8
  %34 = getelementptr inbounds nuw { i64, double }, ptr %5, i32 0, i32 1
  %35 = extractvalue { i64, double } %31, 1
  store double %35, ptr %34, align 8
  %36 = getelementptr inbounds nuw %struct.span, ptr %3, i32 0, i32 0
  %37 = load i64, ptr %36, align 8, !tbaa !14
  %38 = getelementptr inbounds nuw %struct.span, ptr %3, i32 0, i32 1
  %39 = load double, ptr %38, align 8, !tbaa !18
  %40 = getelementptr inbounds nuw %struct.span, ptr %5, i32 0, i32 0
  %41 = load i64, ptr %40, align 8, !tbaa !14
  %42 = getelementptr inbounds nuw %struct.span, ptr %5, i32 0, i32 1
  %43 = load double, ptr %42, align 8, !tbaa !18
  %44 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i64 noundef %37, double noundef %39, i64 noundef %41, double noundef %43)
  call void @llvm.lifetime.start.p0(ptr %6) #5
  call void @llvm.memset.p0.i64(ptr align 8 %6, i8 0, i64 48, i1 false)
  %45 = getelementptr inbounds %struct.matrix, ptr %6, i32 0, i32 0
  %46 = getelementptr inbounds [6 x i64], ptr %45, i32 0, i32 0
  store i64 1, ptr %46, align 8
  %47 = getelementptr inbounds [6 x i64], ptr %45, i32 0, i32 1
  store i64 2, ptr %47, align 8
  %48 = getelementptr inbounds [6 x i64], ptr %45, i32 0, i32 2
  store i64 3, ptr %48, align 8
  %49 = getelementptr inbounds [6 x i64], ptr %45, i32 0, i32 3
  store i64 4, ptr %49, align 8
  %50 = getelementptr inbounds [6 x i64], ptr %45, i32 0, i32 4
  store i64 5, ptr %50, align 8
  %51 = getelementptr inbounds [6 x i64], ptr %45, i32 0, i32 5
  store i64 6, ptr %51, align 8
  call void @llvm.lifetime.start.p0(ptr %7) #5
  call void @scale(ptr dead_on_unwind writable sret(%struct.matrix) align 8 %7, ptr noundef byval(%struct.matrix) align 8 %6, i64 noundef 2)
  call void @llvm.lifetime.start.p0(ptr %8) #5
  call void @amplify(ptr dead_on_unwind writable sret(%struct.matrix) align 8 %8, ptr noundef byval(%struct.matrix) align 8 %7, i64 noundef 7)
  %52 = getelementptr inbounds nuw %struct.matrix, ptr %6, i32 0, i32 0
  %53 = getelementptr inbounds [6 x i64], ptr %52, i64 0, i64 5
  %54 = load i64, ptr %53, align 8, !tbaa !20
  %55 = getelementptr inbounds nuw %struct.matrix, ptr %7, i32 0, i32 0
  %56 = getelementptr inbounds [6 x i64], ptr %55, i64 0, i64 5
  %57 = load i64, ptr %56, align 8, !tbaa !20
  %58 = getelementptr inbounds nuw %struct.matrix, ptr %8, i32 0, i32 0
  %59 = getelementptr inbounds [6 x i64], ptr %58, i64 0, i64 5
  %60 = load i64, ptr %59, align 8, !tbaa !20
  %61 = call i32 (ptr, ...) @printf(ptr noundef @.str.2, i64 noundef %54, i64 noundef %57, i64 noundef %60)
  call void @llvm.lifetime.end.p0(ptr %8) #5
  call void @llvm.lifetime.end.p0(ptr %7) #5
  call void @llvm.lifetime.end.p0(ptr %6) #5
  call void @llvm.lifetime.end.p0(ptr %5) #5
  call void @llvm.lifetime.end.p0(ptr %3) #5
  call void @llvm.lifetime.end.p0(ptr %2) #5
  call void @llvm.lifetime.end.p0(ptr %1) #5
  ret i32 0
}

declare i32 @printf(ptr noundef, ...) #3

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #4

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #5 = { nounwind }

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
!9 = !{!10, !6, i64 0}
!10 = !{!"point", !6, i64 0, !6, i64 4}
!11 = !{!10, !6, i64 4}
!12 = !{!13, !13, i64 0}
!13 = !{!"short", !7, i64 0}
!14 = !{!15, !16, i64 0}
!15 = !{!"span", !16, i64 0, !17, i64 8}
!16 = !{!"long", !7, i64 0}
!17 = !{!"double", !7, i64 0}
!18 = !{!15, !17, i64 8}
!19 = !{i64 0, i64 8, !20, i64 8, i64 8, !21}
!20 = !{!16, !16, i64 0}
!21 = !{!17, !17, i64 0}
!22 = distinct !{!22, !23}
!23 = !{!"llvm.loop.mustprogress"}
!24 = !{i64 0, i64 48, !25}
!25 = !{!7, !7, i64 0}
!26 = distinct !{!26, !23}
