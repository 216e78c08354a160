; ModuleID = 'goto.c'
source_filename = "goto.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@interpret.handlers = internal constant [3 x ptr] [ptr blockaddress(@interpret, %11), ptr blockaddress(@interpret, %24), ptr blockaddress(@interpret, %33)], align 16
@__const.main.program = private unnamed_addr constant [7 x i8] c"\00\05\01\00\01\01\02", align 1
@.str = private unnamed_addr constant [10 x i8] c"%d %d %d\0A\00", align 1

; Function Attrs: nounwind uwtable
define dso_local i32 @interpret(ptr noundef %0, i32 noundef %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8, !tbaa !9
  store i32 %1, ptr %4, align 4, !tbaa !5
  %5 = load ptr, ptr %3, align 8, !tbaa !9
  %6 = getelementptr inbounds nuw i8, ptr %5, i32 1
  store ptr %6, ptr %3, align 8, !tbaa !9
  %7 = load i8, ptr %5, align 1, !tbaa !12
  %8 = zext i8 %7 to i64
  %9 = getelementptr inbounds nuw [3 x ptr], ptr @interpret.handlers, i64 0, i64 %8
  %10 = load ptr, ptr %9, align 8, !tbaa !13
  br label %35

11:                                               ; preds = %35
  %12 = load ptr, ptr %3, align 8, !tbaa !9
  %13 = getelementptr inbounds nuw i8, ptr %12, i32 1
  store ptr %13, ptr %3, align 8, !tbaa !9
  %14 = load i8, ptr %12, align 1, !tbaa !12
  %15 = zext i8 %14 to i32
  %16 = load i32, ptr %4, align 4, !tbaa !5
  %17 = add nsw i32 %16, %15
  store i32 %17, ptr %4, align 4, !tbaa !5
  %18 = load ptr, ptr %3, align 8, !tbaa !9
  %19 = getelementptr inbounds nuw i8, ptr %18, i32 1
  store ptr %19, ptr %3, align 8, !tbaa !9
  %20 = load i8, ptr %18, align 1, !tbaa !12
  %21 = zext i8 %20 to i64
  %22 = getelementptr inbounds nuw [3 x ptr], ptr @interpret.handlers, i64 0, i64 %21
  %23 = load ptr, ptr %22, align 8, !tbaa !13
  br label %35

24:                                               ; preds = %35
  %25 = load i32, ptr %4, align 4, !tbaa !5
  %26 = mul nsw i32 %25, 2
  store i32 %26, ptr %4, align 4, !tbaa !5
  %27 = load ptr, ptr %3, align 8, !tbaa !9
  %28 = getelementptr inbounds nuw i8, ptr %27, i32 1
  store ptr %28, ptr %3, align 8, !tbaa !9
  %29 = load i8, ptr %27, align 1, !tbaa !12
  %30 = zext i8 %29 to i64
  %31 = getelementptr inbounds nuw [3 x ptr], ptr @interpret.handlers, i64 0, i64 %30
  %32 = load ptr, ptr %31, align 8, !tbaa !13
  br label %35

33:                                               ; preds = %35
  %34 = load i32, ptr %4, align 4, !tbaa !5
  ret i32 %34

35:                                               ; preds = %24, %11, %2
  %36 = phi ptr [ %10, %2 ], [ %23, %11 ], [ %32, %24 ]
  indirectbr ptr %36, [label %11, label %24, label %33]
}

; Function Attrs: nounwind uwtable
define dso_local i32 @collatz(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  store i32 %0, ptr %2, align 4, !tbaa !5
  store i32 0, ptr %3, align 4, !tbaa !5
  br label %4

4:                                                ; preds = %23, %19, %1
  %5 = load i32, ptr %2, align 4, !tbaa !5
  %6 = icmp eq i32 %5, 1
  br i1 %6, label %7, label %11

7:                                                ; preds = %4
  %8 = load i32, ptr %3, align 4, !tbaa !5
  ret i32 %8

9:                                                ; preds = %11
  %10 = phi ptr [ %18, %11 ]
  indirectbr ptr %10, [label %19, label %23]

11:                                               ; preds = %4
  %12 = load i32, ptr %3, align 4, !tbaa !5
  %13 = add nsw i32 %12, 1
  store i32 %13, ptr %3, align 4, !tbaa !5
  %14 = load i32, ptr %2, align 4, !tbaa !5
  %15 = srem i32 %14, 2
  %16 = icmp ne i32 %15, 0
  %17 = zext i1 %16 to i64
  %18 = select i1 %16, ptr blockaddress(@collatz, %19), ptr blockaddress(@collatz, %23)
  br label %9

19:                                               ; preds = %9
  %20 = load i32, ptr %2, align 4, !tbaa !5
  %21 = mul nsw i32 3, %20
  %22 = add nsw i32 %21, 1
  store i32 %22, ptr %2, align 4, !tbaa !5
  br label %4

23:                                               ; preds = %9
  %24 = load i32, ptr %2, align 4, !tbaa !5
  %25 = sdiv i32 %24, 2
  store i32 %25, ptr %2, align 4, !tbaa !5
  br label %4
}

; Function Attrs: nounwind uwtable
define dso_local i32 @hailstone(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  store i32 %0, ptr %2, align 4, !tbaa !5
  store i32 0, ptr %3, align 4, !tbaa !5
  br label %4

4:                                                ; preds = %23, %19, %1
  %5 = load i32, ptr %2, align 4, !tbaa !5
  %6 = icmp eq i32 %5, 1
  br i1 %6, label %7, label %11

7:                                                ; preds = %4
  %8 = load i32, ptr %3, align 4, !tbaa !5
  ret i32 %8

9:                                                ; preds = %11
  %10 = phi ptr [ %18, %11 ]
  indirectbr ptr %10, [label %19, label %23]

11:                                               ; preds = %4
  %12 = load i32, ptr %3, align 4, !tbaa !5
  %13 = add nsw i32 %12, 1
  store i32 %13, ptr %3, align 4, !tbaa !5
  %14 = load i32, ptr %2, align 4, !tbaa !5
  %15 = srem i32 %14, 2
  %16 = icmp ne i32 %15, 0
  %17 = zext i1 %16 to i64
  %18 = select i1 %16, ptr blockaddress(@hailstone, %19), ptr blockaddress(@hailstone, %23)
  br label %9

19:                                               ; preds = %9
  %20 = load i32, ptr %2, align 4, !tbaa !5
  %21 = mul nsw i32 3, %20
  %22 = add nsw i32 %21, 1
  store i32 %22, ptr %2, align 4, !tbaa !5
  br label %4

23:                                               ; preds = %9
  %24 = load i32, ptr %2, align 4, !tbaa !5
  %25 = sdiv i32 %24, 2
  store i32 %25, ptr %2, align 4, !tbaa !5
  br label %4
}

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 {
  %1 = alloca [7 x i8], align 1
  call void @llvm.lifetime.start.p0(ptr %1) #4
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %1, ptr align 1 @__const.main.program, i64 7, i1 false)
  %2 = getelementptr inbounds [7 x i8], ptr %1, i64 0, i64 0
  %3 = call i32 @interpret(ptr noundef %2, i32 noundef 10)
  %4 = call i32 @collatz(i32 noundef 27)
  %5 = call i32 @hailstone(i32 noundef 97)
  %6 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %3, i32 noundef %4, i32 noundef %5)
  call void @llvm.lifetime.end.p0(ptr %1) #4
  ret i32 0
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

declare i32 @printf(ptr noundef, ...) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }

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
!10 = !{!"p1 omnipotent char", !11, i64 0}
!11 = !{!"any pointer", !7, i64 0}
!12 = !{!7, !7, i64 0}
!13 = !{!11, !11, i64 0}
