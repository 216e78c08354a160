; ModuleID = 'varargs.c'
source_filename = "varargs.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.__va_list_tag = type { i32, i32, ptr, ptr }

@.str = private unnamed_addr constant [9 x i8] c"%ld %ld\0A\00", align 1, !dbg !0
@.str.1 = private unnamed_addr constant [11 x i8] c"%.1f %.1f\0A\00", align 1, !dbg !7

; Function Attrs: nounwind uwtable
define dso_local i64 @sum(i32 noundef %0, ...) #0 !dbg !21 {
  %2 = alloca i32, align 4
  %3 = alloca [1 x %struct.__va_list_tag], align 16
  %4 = alloca i64, align 8
  store i32 %0, ptr %2, align 4, !tbaa !45
  call void @llvm.dbg.declare(metadata ptr %2, metadata !27, metadata !DIExpression()), !dbg !49
  call void @llvm.lifetime.start.p0(i64 24, ptr %3) #5, !dbg !50
  call void @llvm.dbg.declare(metadata ptr %3, metadata !28, metadata !DIExpression()), !dbg !51
  %5 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !52
  call void @llvm.va_start(ptr %5), !dbg !52
  call void @llvm.lifetime.start.p0(i64 8, ptr %4) #5, !dbg !53
  call void @llvm.dbg.declare(metadata ptr %4, metadata !44, metadata !DIExpression()), !dbg !54
  %6 = load i32, ptr %2, align 4, !dbg !55, !tbaa !45
  %7 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !56
  %8 = call i64 @sum_list(i32 noundef %6, ptr noundef %7), !dbg !57
  store i64 %8, ptr %4, align 8, !dbg !54, !tbaa !58
  %9 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !60
  call void @llvm.va_end(ptr %9), !dbg !60
  %10 = load i64, ptr %4, align 8, !dbg !61, !tbaa !58
  call void @llvm.lifetime.end.p0(i64 8, ptr %4) #5, !dbg !62
  call void @llvm.lifetime.end.p0(i64 24, ptr %3) #5, !dbg !62
  ret i64 %10, !dbg !63
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare void @llvm.dbg.declare(metadata, metadata, metadata) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_start(ptr) #3

; Function Attrs: nounwind uwtable
define internal i64 @sum_list(i32 noundef %0, ptr noundef %1) #0 !dbg !64 {
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  store i32 %0, ptr %3, align 4, !tbaa !45
  call void @llvm.dbg.declare(metadata ptr %3, metadata !69, metadata !DIExpression()), !dbg !72
  store ptr %1, ptr %4, align 8, !tbaa !73
  call void @llvm.dbg.declare(metadata ptr %4, metadata !70, metadata !DIExpression()), !dbg !75
  call void @llvm.lifetime.start.p0(i64 8, ptr %5) #5, !dbg !76
  call void @llvm.dbg.declare(metadata ptr %5, metadata !71, metadata !DIExpression()), !dbg !77
  store i64 0, ptr %5, align 8, !dbg !77, !tbaa !58
  br label %6, !dbg !78

6:                                                ; preds = %24, %2
  %7 = load i32, ptr %3, align 4, !dbg !79, !tbaa !45
  %8 = add nsw i32 %7, -1, !dbg !79
  store i32 %8, ptr %3, align 4, !dbg !79, !tbaa !45
  %9 = icmp sgt i32 %7, 0, !dbg !80
  br i1 %9, label %10, label %30, !dbg !78

10:                                               ; preds = %6
  %11 = load ptr, ptr %4, align 8, !dbg !81, !tbaa !73
  %12 = getelementptr inbounds %struct.__va_list_tag, ptr %11, i32 0, i32 0, !dbg !81
  %13 = load i32, ptr %12, align 8, !dbg !81
  %14 = icmp ule i32 %13, 40, !dbg !81
  br i1 %14, label %15, label %20, !dbg !81

15:                                               ; preds = %10
  %16 = getelementptr inbounds %struct.__va_list_tag, ptr %11, i32 0, i32 3, !dbg !81
  %17 = load ptr, ptr %16, align 8, !dbg !81
  %18 = getelementptr i8, ptr %17, i32 %13, !dbg !81
  %19 = add i32 %13, 8, !dbg !81
  store i32 %19, ptr %12, align 8, !dbg !81
  br label %24, !dbg !81

20:                                               ; preds = %10
  %21 = getelementptr inbounds %struct.__va_list_tag, ptr %11, i32 0, i32 2, !dbg !81
  %22 = load ptr, ptr %21, align 8, !dbg !81
  %23 = getelementptr i8, ptr %22, i32 8, !dbg !81
  store ptr %23, ptr %21, align 8, !dbg !81
  br label %24, !dbg !81

24:                                               ; preds = %20, %15
  %25 = phi ptr [ %18, %15 ], [ %22, %20 ], !dbg !81
  %26 = load i32, ptr %25, align 4, !dbg !81
  %27 = sext i32 %26 to i64, !dbg !81
  %28 = load i64, ptr %5, align 8, !dbg !82, !tbaa !58
  %29 = add nsw i64 %28, %27, !dbg !82
  store i64 %29, ptr %5, align 8, !dbg !82, !tbaa !58
  br label %6, !dbg !78, !llvm.loop !83

30:                                               ; preds = %6
  %31 = load i64, ptr %5, align 8, !dbg !85, !tbaa !58
  call void @llvm.lifetime.end.p0(i64 8, ptr %5) #5, !dbg !86
  ret i64 %31, !dbg !87
}

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_end(ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #2

; Function Attrs: nounwind uwtable
define dso_local i64 @add(i32 noundef %0, ...) #0 !dbg !88 {
  %2 = alloca i32, align 4
  %3 = alloca [1 x %struct.__va_list_tag], align 16
  %4 = alloca i64, align 8
  store i32 %0, ptr %2, align 4, !tbaa !45
  call void @llvm.dbg.declare(metadata ptr %2, metadata !90, metadata !DIExpression()), !dbg !93
  call void @llvm.lifetime.start.p0(i64 24, ptr %3) #5, !dbg !94
  call void @llvm.dbg.declare(metadata ptr %3, metadata !91, metadata !DIExpression()), !dbg !95
  %5 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !96
  call void @llvm.va_start(ptr %5), !dbg !96
  call void @llvm.lifetime.start.p0(i64 8, ptr %4) #5, !dbg !97
  call void @llvm.dbg.declare(metadata ptr %4, metadata !92, metadata !DIExpression()), !dbg !98
  %6 = load i32, ptr %2, align 4, !dbg !99, !tbaa !45
  %7 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !100
  %8 = call i64 @add_list(i32 noundef %6, ptr noundef %7), !dbg !101
  store i64 %8, ptr %4, align 8, !dbg !98, !tbaa !58
  %9 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !102
  call void @llvm.va_end(ptr %9), !dbg !102
  %10 = load i64, ptr %4, align 8, !dbg !103, !tbaa !58
  call void @llvm.lifetime.end.p0(i64 8, ptr %4) #5, !dbg !104
  call void @llvm.lifetime.end.p0(i64 24, ptr %3) #5, !dbg !104
  ret i64 %10, !dbg !105
}

; Function Attrs: nounwind uwtable
define internal i64 @add_list(i32 noundef %0, ptr noundef %1) #0 !dbg !106 {
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  store i32 %0, ptr %3, align 4, !tbaa !45
  call void @llvm.dbg.declare(metadata ptr %3, metadata !108, metadata !DIExpression()), !dbg !111
  store ptr %1, ptr %4, align 8, !tbaa !73
  call void @llvm.dbg.declare(metadata ptr %4, metadata !109, metadata !DIExpression()), !dbg !112
  call void @llvm.lifetime.start.p0(i64 8, ptr %5) #5, !dbg !113
  call void @llvm.dbg.declare(metadata ptr %5, metadata !110, metadata !DIExpression()), !dbg !114
  store i64 0, ptr %5, align 8, !dbg !114, !tbaa !58
  br label %6, !dbg !115

6:                                                ; preds = %24, %2
  %7 = load i32, ptr %3, align 4, !dbg !116, !tbaa !45
  %8 = add nsw i32 %7, -1, !dbg !116
  store i32 %8, ptr %3, align 4, !dbg !116, !tbaa !45
  %9 = icmp sgt i32 %7, 0, !dbg !117
  br i1 %9, label %10, label %30, !dbg !115

10:                                               ; preds = %6
  %11 = load ptr, ptr %4, align 8, !dbg !118, !tbaa !73
  %12 = getelementptr inbounds %struct.__va_list_tag, ptr %11, i32 0, i32 0, !dbg !118
  %13 = load i32, ptr %12, align 8, !dbg !118
  %14 = icmp ule i32 %13, 40, !dbg !118
  br i1 %14, label %15, label %20, !dbg !118

15:                                               ; preds = %10
  %16 = getelementptr inbounds %struct.__va_list_tag, ptr %11, i32 0, i32 3, !dbg !118
  %17 = load ptr, ptr %16, align 8, !dbg !118
  %18 = getelementptr i8, ptr %17, i32 %13, !dbg !118
  %19 = add i32 %13, 8, !dbg !118
  store i32 %19, ptr %12, align 8, !dbg !118
  br label %24, !dbg !118

20:                                               ; preds = %10
  %21 = getelementptr inbounds %struct.__va_list_tag, ptr %11, i32 0, i32 2, !dbg !118
  %22 = load ptr, ptr %21, align 8, !dbg !118
  %23 = getelementptr i8, ptr %22, i32 8, !dbg !118
  store ptr %23, ptr %21, align 8, !dbg !118
  br label %24, !dbg !118

24:                                               ; preds = %20, %15
  %25 = phi ptr [ %18, %15 ], [ %22, %20 ], !dbg !118
  %26 = load i32, ptr %25, align 4, !dbg !118
  %27 = sext i32 %26 to i64, !dbg !118
  %28 = load i64, ptr %5, align 8, !dbg !119, !tbaa !58
  %29 = add nsw i64 %28, %27, !dbg !119
  store i64 %29, ptr %5, align 8, !dbg !119, !tbaa !58
  br label %6, !dbg !115, !llvm.loop !120

30:                                               ; preds = %6
  %31 = load i64, ptr %5, align 8, !dbg !121, !tbaa !58
  call void @llvm.lifetime.end.p0(i64 8, ptr %5) #5, !dbg !122
  ret i64 %31, !dbg !123
}

; Function Attrs: nounwind uwtable
define dso_local double @scale(double noundef %0, ...) #0 !dbg !124 {
  %2 = alloca double, align 8
  %3 = alloca [1 x %struct.__va_list_tag], align 16
  store double %0, ptr %2, align 8, !tbaa !131
  call void @llvm.dbg.declare(metadata ptr %2, metadata !129, metadata !DIExpression()), !dbg !133
  call void @llvm.lifetime.start.p0(i64 24, ptr %3) #5, !dbg !134
  call void @llvm.dbg.declare(metadata ptr %3, metadata !130, metadata !DIExpression()), !dbg !135
  %4 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !136
  call void @llvm.va_start(ptr %4), !dbg !136
  %5 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !137
  %6 = getelementptr inbounds %struct.__va_list_tag, ptr %5, i32 0, i32 1, !dbg !137
  %7 = load i32, ptr %6, align 4, !dbg !137
  %8 = icmp ule i32 %7, 160, !dbg !137
  br i1 %8, label %9, label %14, !dbg !137

9:                                                ; preds = %1
  %10 = getelementptr inbounds %struct.__va_list_tag, ptr %5, i32 0, i32 3, !dbg !137
  %11 = load ptr, ptr %10, align 16, !dbg !137
  %12 = getelementptr i8, ptr %11, i32 %7, !dbg !137
  %13 = add i32 %7, 16, !dbg !137
  store i32 %13, ptr %6, align 4, !dbg !137
  br label %18, !dbg !137

14:                                               ; preds = %1
  %15 = getelementptr inbounds %struct.__va_list_tag, ptr %5, i32 0, i32 2, !dbg !137
  %16 = load ptr, ptr %15, align 8, !dbg !137
  %17 = getelementptr i8, ptr %16, i32 8, !dbg !137
  store ptr %17, ptr %15, align 8, !dbg !137
  br label %18, !dbg !137

18:                                               ; preds = %14, %9
  %19 = phi ptr [ %12, %9 ], [ %16, %14 ], !dbg !137
  %20 = load double, ptr %19, align 8, !dbg !137
  %21 = load double, ptr %2, align 8, !dbg !138, !tbaa !131
  %22 = fmul double %21, %20, !dbg !138
  store double %22, ptr %2, align 8, !dbg !138, !tbaa !131
  %23 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !139
  call void @llvm.va_end(ptr %23), !dbg !139
  %24 = load double, ptr %2, align 8, !dbg !140, !tbaa !131
  call void @llvm.lifetime.end.p0(i64 24, ptr %3) #5, !dbg !141
  ret double %24, !dbg !142
}

; Function Attrs: nounwind uwtable
define dso_local double @stretch(double noundef %0, ...) #0 !dbg !143 {
  %2 = alloca double, align 8
  %3 = alloca [1 x %struct.__va_list_tag], align 16
  store double %0, ptr %2, align 8, !tbaa !131
  call void @llvm.dbg.declare(metadata ptr %2, metadata !145, metadata !DIExpression()), !dbg !147
  call void @llvm.lifetime.start.p0(i64 24, ptr %3) #5, !dbg !148
  call void @llvm.dbg.declare(metadata ptr %3, metadata !146, metadata !DIExpression()), !dbg !149
  %4 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !150
  call void @llvm.va_start(ptr %4), !dbg !150
  %5 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !151
  %6 = getelementptr inbounds %struct.__va_list_tag, ptr %5, i32 0, i32 1, !dbg !151
  %7 = load i32, ptr %6, align 4, !dbg !151
  %8 = icmp ule i32 %7, 160, !dbg !151
  br i1 %8, label %9, label %14, !dbg !151

9:                                                ; preds = %1
  %10 = getelementptr inbounds %struct.__va_list_tag, ptr %5, i32 0, i32 3, !dbg !151
  %11 = load ptr, ptr %10, align 16, !dbg !151
  %12 = getelementptr i8, ptr %11, i32 %7, !dbg !151
  %13 = add i32 %7, 16, !dbg !151
  store i32 %13, ptr %6, align 4, !dbg !151
  br label %18, !dbg !151

14:                                               ; preds = %1
  %15 = getelementptr inbounds %struct.__va_list_tag, ptr %5, i32 0, i32 2, !dbg !151
  %16 = load ptr, ptr %15, align 8, !dbg !151
  %17 = getelementptr i8, ptr %16, i32 8, !dbg !151
  store ptr %17, ptr %15, align 8, !dbg !151
  br label %18, !dbg !151

18:                                               ; preds = %14, %9
  %19 = phi ptr [ %12, %9 ], [ %16, %14 ], !dbg !151
  %20 = load double, ptr %19, align 8, !dbg !151
  %21 = load double, ptr %2, align 8, !dbg !152, !tbaa !131
  %22 = fmul double %21, %20, !dbg !152
  store double %22, ptr %2, align 8, !dbg !152, !tbaa !131
  %23 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !153
  call void @llvm.va_end(ptr %23), !dbg !153
  %24 = load double, ptr %2, align 8, !dbg !154, !tbaa !131
  call void @llvm.lifetime.end.p0(i64 24, ptr %3) #5, !dbg !155
  ret double %24, !dbg !156
}

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !157 {
  %1 = call i64 (i32, ...) @sum(i32 noundef 3, i32 noundef 1, i32 noundef 2, i32 noundef 3), !dbg !161
  %2 = call i64 (i32, ...) @add(i32 noundef 8, i32 noundef 10, i32 noundef 20, i32 noundef 30, i32 noundef 40, i32 noundef 50, i32 noundef 60, i32 noundef 70, i32 noundef 80), !dbg !162
  %3 = call i32 (ptr, ...) @printf(ptr noundef @.str, i64 noundef %1, i64 noundef %2), !dbg !163
  %4 = call double (double, ...) @scale(double noundef 1.500000e+00, double noundef 4.000000e+00), !dbg !164
  %5 = call double (double, ...) @stretch(double noundef 2.500000e+00, double noundef 3.000000e+00), !dbg !165
  %6 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, double noundef %4, double noundef %5), !dbg !166
  ret i32 0, !dbg !167
}

declare !dbg !168 i32 @printf(ptr noundef, ...) #4

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nocallback nofree nosync nounwind willreturn }
attributes #4 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nounwind }

!llvm.dbg.cu = !{!12}
!llvm.module.flags = !{!14, !15, !16, !17, !18, !19}
!llvm.ident = !{!20}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(scope: null, file: !2, line: 51, type: !3, isLocal: true, isDefinition: true)
!2 = !DIFile(filename: "varargs.c", directory: ".", checksumkind: CSK_MD5, checksum: "b573e46e5ee5ab4f60a33137f1928505")
!3 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 72, elements: !5)
!4 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!5 = !{!6}
!6 = !DISubrange(count: 9)
!7 = !DIGlobalVariableExpression(var: !8, expr: !DIExpression())
!8 = distinct !DIGlobalVariable(scope: null, file: !2, line: 52, type: !9, isLocal: true, isDefinition: true)
!9 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 88, elements: !10)
!10 = !{!11}
!11 = !DISubrange(count: 11)
!12 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, producer: "Debian clang version 16.0.6 (15~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !13, splitDebugInlining: false, nameTableKind: None)
!13 = !{!0, !7}
!14 = !{i32 7, !"Dwarf Version", i32 5}
!15 = !{i32 2, !"Debug Info Version", i32 3}
!16 = !{i32 1, !"wchar_size", i32 4}
!17 = !{i32 8, !"PIC Level", i32 2}
!18 = !{i32 7, !"PIE Level", i32 2}
!19 = !{i32 7, !"uwtable", i32 2}
!20 = !{!"Debian clang version 16.0.6 (15~deb12u1)"}
!21 = distinct !DISubprogram(name: "sum", scope: !2, file: !2, line: 18, type: !22, scopeLine: 18, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !12, retainedNodes: !26)
!22 = !DISubroutineType(types: !23)
!23 = !{!24, !25, null}
!24 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!25 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!26 = !{!27, !28, !44}
!27 = !DILocalVariable(name: "count", arg: 1, scope: !21, file: !2, line: 18, type: !25)
!28 = !DILocalVariable(name: "numbers", scope: !21, file: !2, line: 19, type: !29)
!29 = !DIDerivedType(tag: DW_TAG_typedef, name: "va_list", file: !30, line: 22, baseType: !31)
!30 = !DIFile(filename: "/usr/lib/llvm-16/lib/clang/16/include/stdarg.h", directory: "", checksumkind: CSK_MD5, checksum: "4c819f80dd915987182e9ab226e27a5a")
!31 = !DIDerivedType(tag: DW_TAG_typedef, name: "__builtin_va_list", file: !32, baseType: !33)
!32 = !DIFile(filename: "varargs.c", directory: ".")
!33 = !DICompositeType(tag: DW_TAG_array_type, baseType: !34, size: 192, elements: !42)
!34 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__va_list_tag", size: 192, elements: !35)
!35 = !{!36, !38, !39, !41}
!36 = !DIDerivedType(tag: DW_TAG_member, name: "gp_offset", scope: !34, file: !32, line: 19, baseType: !37, size: 32)
!37 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!38 = !DIDerivedType(tag: DW_TAG_member, name: "fp_offset", scope: !34, file: !32, line: 19, baseType: !37, size: 32, offset: 32)
!39 = !DIDerivedType(tag: DW_TAG_member, name: "overflow_arg_area", scope: !34, file: !32, line: 19, baseType: !40, size: 64, offset: 64)
!40 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!41 = !DIDerivedType(tag: DW_TAG_member, name: "reg_save_area", scope: !34, file: !32, line: 19, baseType: !40, size: 64, offset: 128)
!42 = !{!43}
!43 = !DISubrange(count: 1)
!44 = !DILocalVariable(name: "total", scope: !21, file: !2, line: 21, type: !24)
!45 = !{!46, !46, i64 0}
!46 = !{!"int", !47, i64 0}
!47 = !{!"omnipotent char", !48, i64 0}
!48 = !{!"Simple C/C++ TBAA"}
!49 = !DILocation(line: 18, column: 14, scope: !21)
!50 = !DILocation(line: 19, column: 3, scope: !21)
!51 = !DILocation(line: 19, column: 11, scope: !21)
!52 = !DILocation(line: 20, column: 3, scope: !21)
!53 = !DILocation(line: 21, column: 3, scope: !21)
!54 = !DILocation(line: 21, column: 8, scope: !21)
!55 = !DILocation(line: 21, column: 25, scope: !21)
!56 = !DILocation(line: 21, column: 32, scope: !21)
!57 = !DILocation(line: 21, column: 16, scope: !21)
!58 = !{!59, !59, i64 0}
!59 = !{!"long", !47, i64 0}
!60 = !DILocation(line: 22, column: 3, scope: !21)
!61 = !DILocation(line: 23, column: 10, scope: !21)
!62 = !DILocation(line: 24, column: 1, scope: !21)
!63 = !DILocation(line: 23, column: 3, scope: !21)
!64 = distinct !DISubprogram(name: "sum_list", scope: !2, file: !2, line: 6, type: !65, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !12, retainedNodes: !68)
!65 = !DISubroutineType(types: !66)
!66 = !{!24, !25, !67}
!67 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !34, size: 64)
!68 = !{!69, !70, !71}
!69 = !DILocalVariable(name: "count", arg: 1, scope: !64, file: !2, line: 6, type: !25)
!70 = !DILocalVariable(name: "numbers", arg: 2, scope: !64, file: !2, line: 6, type: !67)
!71 = !DILocalVariable(name: "total", scope: !64, file: !2, line: 7, type: !24)
!72 = !DILocation(line: 6, column: 26, scope: !64)
!73 = !{!74, !74, i64 0}
!74 = !{!"any pointer", !47, i64 0}
!75 = !DILocation(line: 6, column: 41, scope: !64)
!76 = !DILocation(line: 7, column: 3, scope: !64)
!77 = !DILocation(line: 7, column: 8, scope: !64)
!78 = !DILocation(line: 8, column: 3, scope: !64)
!79 = !DILocation(line: 8, column: 15, scope: !64)
!80 = !DILocation(line: 8, column: 18, scope: !64)
!81 = !DILocation(line: 8, column: 32, scope: !64)
!82 = !DILocation(line: 8, column: 29, scope: !64)
!83 = distinct !{!83, !78, !81, !84}
!84 = !{!"llvm.loop.mustprogress"}
!85 = !DILocation(line: 9, column: 10, scope: !64)
!86 = !DILocation(line: 10, column: 1, scope: !64)
!87 = !DILocation(line: 9, column: 3, scope: !64)
!88 = distinct !DISubprogram(name: "add", scope: !2, file: !2, line: 26, type: !22, scopeLine: 26, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !12, retainedNodes: !89)
!89 = !{!90, !91, !92}
!90 = !DILocalVariable(name: "length", arg: 1, scope: !88, file: !2, line: 26, type: !25)
!91 = !DILocalVariable(name: "terms", scope: !88, file: !2, line: 27, type: !29)
!92 = !DILocalVariable(name: "total", scope: !88, file: !2, line: 29, type: !24)
!93 = !DILocation(line: 26, column: 14, scope: !88)
!94 = !DILocation(line: 27, column: 3, scope: !88)
!95 = !DILocation(line: 27, column: 11, scope: !88)
!96 = !DILocation(line: 28, column: 3, scope: !88)
!97 = !DILocation(line: 29, column: 3, scope: !88)
!98 = !DILocation(line: 29, column: 8, scope: !88)
!99 = !DILocation(line: 29, column: 25, scope: !88)
!100 = !DILocation(line: 29, column: 33, scope: !88)
!101 = !DILocation(line: 29, column: 16, scope: !88)
!102 = !DILocation(line: 30, column: 3, scope: !88)
!103 = !DILocation(line: 31, column: 10, scope: !88)
!104 = !DILocation(line: 32, column: 1, scope: !88)
!105 = !DILocation(line: 31, column: 3, scope: !88)
!106 = distinct !DISubprogram(name: "add_list", scope: !2, file: !2, line: 12, type: !65, scopeLine: 12, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !12, retainedNodes: !107)
!107 = !{!108, !109, !110}
!108 = !DILocalVariable(name: "length", arg: 1, scope: !106, file: !2, line: 12, type: !25)
!109 = !DILocalVariable(name: "terms", arg: 2, scope: !106, file: !2, line: 12, type: !67)
!110 = !DILocalVariable(name: "total", scope: !106, file: !2, line: 13, type: !24)
!111 = !DILocation(line: 12, column: 26, scope: !106)
!112 = !DILocation(line: 12, column: 42, scope: !106)
!113 = !DILocation(line: 13, column: 3, scope: !106)
!114 = !DILocation(line: 13, column: 8, scope: !106)
!115 = !DILocation(line: 14, column: 3, scope: !106)
!116 = !DILocation(line: 14, column: 16, scope: !106)
!117 = !DILocation(line: 14, column: 19, scope: !106)
!118 = !DILocation(line: 14, column: 33, scope: !106)
!119 = !DILocation(line: 14, column: 30, scope: !106)
!120 = distinct !{!120, !115, !118, !84}
!121 = !DILocation(line: 15, column: 10, scope: !106)
!122 = !DILocation(line: 16, column: 1, scope: !106)
!123 = !DILocation(line: 15, column: 3, scope: !106)
!124 = distinct !DISubprogram(name: "scale", scope: !2, file: !2, line: 34, type: !125, scopeLine: 34, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !12, retainedNodes: !128)
!125 = !DISubroutineType(types: !126)
!126 = !{!127, !127, null}
!127 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!128 = !{!129, !130}
!129 = !DILocalVariable(name: "factor", arg: 1, scope: !124, file: !2, line: 34, type: !127)
!130 = !DILocalVariable(name: "rest", scope: !124, file: !2, line: 35, type: !29)
!131 = !{!132, !132, i64 0}
!132 = !{!"double", !47, i64 0}
!133 = !DILocation(line: 34, column: 21, scope: !124)
!134 = !DILocation(line: 35, column: 3, scope: !124)
!135 = !DILocation(line: 35, column: 11, scope: !124)
!136 = !DILocation(line: 36, column: 3, scope: !124)
!137 = !DILocation(line: 37, column: 13, scope: !124)
!138 = !DILocation(line: 37, column: 10, scope: !124)
!139 = !DILocation(line: 38, column: 3, scope: !124)
!140 = !DILocation(line: 39, column: 10, scope: !124)
!141 = !DILocation(line: 40, column: 1, scope: !124)
!142 = !DILocation(line: 39, column: 3, scope: !124)
!143 = distinct !DISubprogram(name: "stretch", scope: !2, file: !2, line: 42, type: !125, scopeLine: 42, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !12, retainedNodes: !144)
!144 = !{!145, !146}
!145 = !DILocalVariable(name: "length", arg: 1, scope: !143, file: !2, line: 42, type: !127)
!146 = !DILocalVariable(name: "rest", scope: !143, file: !2, line: 43, type: !29)
!147 = !DILocation(line: 42, column: 23, scope: !143)
!148 = !DILocation(line: 43, column: 3, scope: !143)
!149 = !DILocation(line: 43, column: 11, scope: !143)
!150 = !DILocation(line: 44, column: 3, scope: !143)
!151 = !DILocation(line: 45, column: 13, scope: !143)
!152 = !DILocation(line: 45, column: 10, scope: !143)
!153 = !DILocation(line: 46, column: 3, scope: !143)
!154 = !DILocation(line: 47, column: 10, scope: !143)
!155 = !DILocation(line: 48, column: 1, scope: !143)
!156 = !DILocation(line: 47, column: 3, scope: !143)
!157 = distinct !DISubprogram(name: "main", scope: !2, file: !2, line: 50, type: !158, scopeLine: 50, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !12, retainedNodes: !160)
!158 = !DISubroutineType(types: !159)
!159 = !{!25}
!160 = !{}
!161 = !DILocation(line: 51, column: 23, scope: !157)
!162 = !DILocation(line: 51, column: 40, scope: !157)
!163 = !DILocation(line: 51, column: 3, scope: !157)
!164 = !DILocation(line: 52, column: 25, scope: !157)
!165 = !DILocation(line: 52, column: 42, scope: !157)
!166 = !DILocation(line: 52, column: 3, scope: !157)
!167 = !DILocation(line: 53, column: 1, scope: !157)
!168 = !DISubprogram(name: "printf", scope: !2, file: !2, line: 4, type: !169, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !160)
!169 = !DISubroutineType(types: !170)
!170 = !{!25, !171, null}
!171 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !172, size: 64)
!172 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !4)
