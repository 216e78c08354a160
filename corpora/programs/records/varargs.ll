; ModuleID = 'varargs.c'
source_filename = "varargs.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.__va_list_tag = type { i32, i32, ptr, ptr }

@.str = private unnamed_addr constant [9 x i8] c"%ld %ld\0A\00", align 1, !dbg !0
@.str.1 = private unnamed_addr constant [11 x i8] c"%.1f %.1f\0A\00", align 1, !dbg !7

; Function Attrs: nounwind uwtable
define dso_local i64 @sum(i32 noundef %0, ...) #0 !dbg !25 {
  %2 = alloca i32, align 4
  %3 = alloca [1 x %struct.__va_list_tag], align 16
  %4 = alloca i64, align 8
  store i32 %0, ptr %2, align 4, !tbaa !21
    #dbg_declare(ptr %2, !31, !DIExpression(), !48)
  call void @llvm.lifetime.start.p0(ptr %3) #4, !dbg !49
    #dbg_declare(ptr %3, !32, !DIExpression(), !50)
  %5 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !51
  call void @llvm.va_start.p0(ptr %5), !dbg !51
  call void @llvm.lifetime.start.p0(ptr %4) #4, !dbg !52
    #dbg_declare(ptr %4, !47, !DIExpression(), !53)
  %6 = load i32, ptr %2, align 4, !dbg !54, !tbaa !21
  %7 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !55
  %8 = call i64 @sum_list(i32 noundef %6, ptr noundef %7), !dbg !56
  store i64 %8, ptr %4, align 8, !dbg !57, !tbaa !58
  %9 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !60
  call void @llvm.va_end.p0(ptr %9), !dbg !60
  %10 = load i64, ptr %4, align 8, !dbg !61, !tbaa !58
  call void @llvm.lifetime.end.p0(ptr %4) #4, !dbg !62
  call void @llvm.lifetime.end.p0(ptr %3) #4, !dbg !62
  ret i64 %10, !dbg !63
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_start.p0(ptr) #2

; Function Attrs: nounwind uwtable
define internal i64 @sum_list(i32 noundef %0, ptr noundef %1) #0 !dbg !64 {
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  store i32 %0, ptr %3, align 4, !tbaa !21
    #dbg_declare(ptr %3, !69, !DIExpression(), !72)
  store ptr %1, ptr %4, align 8, !tbaa !73
    #dbg_declare(ptr %4, !70, !DIExpression(), !76)
  call void @llvm.lifetime.start.p0(ptr %5) #4, !dbg !77
    #dbg_declare(ptr %5, !71, !DIExpression(), !78)
  store i64 0, ptr %5, align 8, !dbg !79, !tbaa !58
  br label %6, !dbg !80

6:                                                ; preds = %24, %2
  %7 = load i32, ptr %3, align 4, !dbg !81, !tbaa !21
  %8 = add nsw i32 %7, -1, !dbg !82
  store i32 %8, ptr %3, align 4, !dbg !83, !tbaa !21
  %9 = icmp sgt i32 %7, 0, !dbg !84
  br i1 %9, label %10, label %30, !dbg !85

10:                                               ; preds = %6
  %11 = load ptr, ptr %4, align 8, !dbg !86, !tbaa !73
  %12 = getelementptr inbounds nuw %struct.__va_list_tag, ptr %11, i32 0, i32 0, !dbg !87
  %13 = load i32, ptr %12, align 8, !dbg !87
  %14 = icmp ule i32 %13, 40, !dbg !87
  br i1 %14, label %15, label %20, !dbg !87

15:                                               ; preds = %10
  %16 = getelementptr inbounds nuw %struct.__va_list_tag, ptr %11, i32 0, i32 3, !dbg !87
  %17 = load ptr, ptr %16, align 8, !dbg !87
  %18 = getelementptr i8, ptr %17, i32 %13, !dbg !87
  %19 = add i32 %13, 8, !dbg !87
  store i32 %19, ptr %12, align 8, !dbg !87
  br label %24, !dbg !87

20:                                               ; preds = %10
  %21 = getelementptr inbounds nuw %struct.__va_list_tag, ptr %11, i32 0, i32 2, !dbg !87
  %22 = load ptr, ptr %21, align 8, !dbg !87
  %23 = getelementptr i8, ptr %22, i32 8, !dbg !87
  store ptr %23, ptr %21, align 8, !dbg !87
  br label %24, !dbg !87

24:                                               ; preds = %20, %15
  %25 = phi ptr [ %18, %15 ], [ %22, %20 ], !dbg !87
  %26 = load i32, ptr %25, align 4, !dbg !87, !tbaa !21
  %27 = sext i32 %26 to i64, !dbg !87
  %28 = load i64, ptr %5, align 8, !dbg !88, !tbaa !58
  %29 = add nsw i64 %28, %27, !dbg !89
  store i64 %29, ptr %5, align 8, !dbg !90, !tbaa !58
  br label %6, !dbg !80, !llvm.loop !91

30:                                               ; preds = %6
  %31 = load i64, ptr %5, align 8, !dbg !93, !tbaa !58
  call void @llvm.lifetime.end.p0(ptr %5) #4, !dbg !94
  ret i64 %31, !dbg !95
}

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_end.p0(ptr) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local i64 @add(i32 noundef %0, ...) #0 !dbg !96 {
  %2 = alloca i32, align 4
  %3 = alloca [1 x %struct.__va_list_tag], align 16
  %4 = alloca i64, align 8
  store i32 %0, ptr %2, align 4, !tbaa !21
    #dbg_declare(ptr %2, !98, !DIExpression(), !101)
  call void @llvm.lifetime.start.p0(ptr %3) #4, !dbg !102
    #dbg_declare(ptr %3, !99, !DIExpression(), !103)
  %5 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !104
  call void @llvm.va_start.p0(ptr %5), !dbg !104
  call void @llvm.lifetime.start.p0(ptr %4) #4, !dbg !105
    #dbg_declare(ptr %4, !100, !DIExpression(), !106)
  %6 = load i32, ptr %2, align 4, !dbg !107, !tbaa !21
  %7 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !108
  %8 = call i64 @add_list(i32 noundef %6, ptr noundef %7), !dbg !109
  store i64 %8, ptr %4, align 8, !dbg !110, !tbaa !58
  %9 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !111
  call void @llvm.va_end.p0(ptr %9), !dbg !111
  %10 = load i64, ptr %4, align 8, !dbg !112, !tbaa !58
  call void @llvm.lifetime.end.p0(ptr %4) #4, !dbg !113
  call void @llvm.lifetime.end.p0(ptr %3) #4, !dbg !113
  ret i64 %10, !dbg !114
}

; Function Attrs: nounwind uwtable
define internal i64 @add_list(i32 noundef %0, ptr noundef %1) #0 !dbg !115 {
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  store i32 %0, ptr %3, align 4, !tbaa !21
    #dbg_declare(ptr %3, !117, !DIExpression(), !120)
  store ptr %1, ptr %4, align 8, !tbaa !73
    #dbg_declare(ptr %4, !118, !DIExpression(), !121)
  call void @llvm.lifetime.start.p0(ptr %5) #4, !dbg !122
    #dbg_declare(ptr %5, !119, !DIExpression(), !123)
  store i64 0, ptr %5, align 8, !dbg !124, !tbaa !58
  br label %6, !dbg !125

6:                                                ; preds = %24, %2
  %7 = load i32, ptr %3, align 4, !dbg !126, !tbaa !21
  %8 = add nsw i32 %7, -1, !dbg !127
  store i32 %8, ptr %3, align 4, !dbg !128, !tbaa !21
  %9 = icmp sgt i32 %7, 0, !dbg !129
  br i1 %9, label %10, label %30, !dbg !130

10:                                               ; preds = %6
  %11 = load ptr, ptr %4, align 8, !dbg !131, !tbaa !73
  %12 = getelementptr inbounds nuw %struct.__va_list_tag, ptr %11, i32 0, i32 0, !dbg !132
  %13 = load i32, ptr %12, align 8, !dbg !132
  %14 = icmp ule i32 %13, 40, !dbg !132
  br i1 %14, label %15, label %20, !dbg !132

15:                                               ; preds = %10
  %16 = getelementptr inbounds nuw %struct.__va_list_tag, ptr %11, i32 0, i32 3, !dbg !132
  %17 = load ptr, ptr %16, align 8, !dbg !132
  %18 = getelementptr i8, ptr %17, i32 %13, !dbg !132
  %19 = add i32 %13, 8, !dbg !132
  store i32 %19, ptr %12, align 8, !dbg !132
  br label %24, !dbg !132

20:                                               ; preds = %10
  %21 = getelementptr inbounds nuw %struct.__va_list_tag, ptr %11, i32 0, i32 2, !dbg !132
  %22 = load ptr, ptr %21, align 8, !dbg !132
  %23 = getelementptr i8, ptr %22, i32 8, !dbg !132
  store ptr %23, ptr %21, align 8, !dbg !132
  br label %24, !dbg !132

24:                                               ; preds = %20, %15
  %25 = phi ptr [ %18, %15 ], [ %22, %20 ], !dbg !132
  %26 = load i32, ptr %25, align 4, !dbg !132, !tbaa !21
  %27 = sext i32 %26 to i64, !dbg !132
  %28 = load i64, ptr %5, align 8, !dbg !133, !tbaa !58
  %29 = add nsw i64 %28, %27, !dbg !134
  store i64 %29, ptr %5, align 8, !dbg !135, !tbaa !58
  br label %6, !dbg !125, !llvm.loop !136

30:                                               ; preds = %6
  %31 = load i64, ptr %5, align 8, !dbg !137, !tbaa !58
  call void @llvm.lifetime.end.p0(ptr %5) #4, !dbg !138
  ret i64 %31, !dbg !139
}

; Function Attrs: nounwind uwtable
define dso_local double @scale(double noundef %0, ...) #0 !dbg !140 {
  %2 = alloca double, align 8
  %3 = alloca [1 x %struct.__va_list_tag], align 16
  store double %0, ptr %2, align 8, !tbaa !147
    #dbg_declare(ptr %2, !145, !DIExpression(), !149)
  call void @llvm.lifetime.start.p0(ptr %3) #4, !dbg !150
    #dbg_declare(ptr %3, !146, !DIExpression(), !151)
  %4 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !152
  call void @llvm.va_start.p0(ptr %4), !dbg !152
  %5 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !153
  %6 = getelementptr inbounds nuw %struct.__va_list_tag, ptr %5, i32 0, i32 1, !dbg !153
  %7 = load i32, ptr %6, align 4, !dbg !153
  %8 = icmp ule i32 %7, 160, !dbg !153
  br i1 %8, label %9, label %14, !dbg !153

9:                                                ; preds = %1
  %10 = getelementptr inbounds nuw %struct.__va_list_tag, ptr %5, i32 0, i32 3, !dbg !153
  %11 = load ptr, ptr %10, align 16, !dbg !153
  %12 = getelementptr i8, ptr %11, i32 %7, !dbg !153
  %13 = add i32 %7, 16, !dbg !153
  store i32 %13, ptr %6, align 4, !dbg !153
  br label %18, !dbg !153

14:                                               ; preds = %1
  %15 = getelementptr inbounds nuw %struct.__va_list_tag, ptr %5, i32 0, i32 2, !dbg !153
  %16 = load ptr, ptr %15, align 8, !dbg !153
  %17 = getelementptr i8, ptr %16, i32 8, !dbg !153
  store ptr %17, ptr %15, align 8, !dbg !153
  br label %18, !dbg !153

18:                                               ; preds = %14, %9
  %19 = phi ptr [ %12, %9 ], [ %16, %14 ], !dbg !153
  %20 = load double, ptr %19, align 8, !dbg !153, !tbaa !147
  %21 = load double, ptr %2, align 8, !dbg !154, !tbaa !147
  %22 = fmul double %21, %20, !dbg !155
  store double %22, ptr %2, align 8, !dbg !156, !tbaa !147
  %23 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !157
  call void @llvm.va_end.p0(ptr %23), !dbg !157
  %24 = load double, ptr %2, align 8, !dbg !158, !tbaa !147
  call void @llvm.lifetime.end.p0(ptr %3) #4, !dbg !159
  ret double %24, !dbg !160
}

; Function Attrs: nounwind uwtable
define dso_local double @stretch(double noundef %0, ...) #0 !dbg !161 {
  %2 = alloca double, align 8
  %3 = alloca [1 x %struct.__va_list_tag], align 16
  store double %0, ptr %2, align 8, !tbaa !147
    #dbg_declare(ptr %2, !163, !DIExpression(), !165)
  call void @llvm.lifetime.start.p0(ptr %3) #4, !dbg !166
    #dbg_declare(ptr %3, !164, !DIExpression(), !167)
  %4 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !168
  call void @llvm.va_start.p0(ptr %4), !dbg !168
  %5 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !169
  %6 = getelementptr inbounds nuw %struct.__va_list_tag, ptr %5, i32 0, i32 1, !dbg !169
  %7 = load i32, ptr %6, align 4, !dbg !169
  %8 = icmp ule i32 %7, 160, !dbg !169
  br i1 %8, label %9, label %14, !dbg !169

9:                                                ; preds = %1
  %10 = getelementptr inbounds nuw %struct.__va_list_tag, ptr %5, i32 0, i32 3, !dbg !169
  %11 = load ptr, ptr %10, align 16, !dbg !169
  %12 = getelementptr i8, ptr %11, i32 %7, !dbg !169
  %13 = add i32 %7, 16, !dbg !169
  store i32 %13, ptr %6, align 4, !dbg !169
  br label %18, !dbg !169

14:                                               ; preds = %1
  %15 = getelementptr inbounds nuw %struct.__va_list_tag, ptr %5, i32 0, i32 2, !dbg !169
  %16 = load ptr, ptr %15, align 8, !dbg !169
  %17 = getelementptr i8, ptr %16, i32 8, !dbg !169
  store ptr %17, ptr %15, align 8, !dbg !169
  br label %18, !dbg !169

18:                                               ; preds = %14, %9
  %19 = phi ptr [ %12, %9 ], [ %16, %14 ], !dbg !169
  %20 = load double, ptr %19, align 8, !dbg !169, !tbaa !147
  %21 = load double, ptr %2, align 8, !dbg !170, !tbaa !147
  %22 = fmul double %21, %20, !dbg !171
  store double %22, ptr %2, align 8, !dbg !172, !tbaa !147
  %23 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !173
  call void @llvm.va_end.p0(ptr %23), !dbg !173
  %24 = load double, ptr %2, align 8, !dbg !174, !tbaa !147
  call void @llvm.lifetime.end.p0(ptr %3) #4, !dbg !175
  ret double %24, !dbg !176
}

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !177 {
  %1 = call i64 (i32, ...) @sum(i32 noundef 3, i32 noundef 1, i32 noundef 2, i32 noundef 3), !dbg !180
  %2 = call i64 (i32, ...) @add(i32 noundef 8, i32 noundef 10, i32 noundef 20, i32 noundef 30, i32 noundef 40, i32 noundef 50, i32 noundef 60, i32 noundef 70, i32 noundef 80), !dbg !181
  %3 = call i32 (ptr, ...) @printf(ptr noundef @.str, i64 noundef %1, i64 noundef %2), !dbg !182
  %4 = call double (double, ...) @scale(double noundef 1.500000e+00, double noundef 4.000000e+00), !dbg !183
  %5 = call double (double, ...) @stretch(double noundef 2.500000e+00, double noundef 3.000000e+00), !dbg !184
  %6 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, double noundef %4, double noundef %5), !dbg !185
  ret i32 0, !dbg !186
}

declare !dbg !187 i32 @printf(ptr noundef, ...) #3

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nosync nounwind willreturn }
attributes #3 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!12}
!llvm.module.flags = !{!14, !15, !16, !17, !18, !19}
!llvm.ident = !{!20}
!llvm.errno.tbaa = !{!21}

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
!12 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !13, splitDebugInlining: false, nameTableKind: None)
!13 = !{!0, !7}
!14 = !{i32 7, !"Dwarf Version", i32 5}
!15 = !{i32 2, !"Debug Info Version", i32 3}
!16 = !{i32 1, !"wchar_size", i32 4}
!17 = !{i32 8, !"PIC Level", i32 2}
!18 = !{i32 7, !"PIE Level", i32 2}
!19 = !{i32 7, !"uwtable", i32 2}
!20 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!21 = !{!22, !22, i64 0}
!22 = !{!"int", !23, i64 0}
!23 = !{!"omnipotent char", !24, i64 0}
!24 = !{!"Simple C/C++ TBAA"}
!25 = distinct !DISubprogram(name: "sum", scope: !2, file: !2, line: 18, type: !26, scopeLine: 18, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !12, retainedNodes: !30, keyInstructions: true)
!26 = !DISubroutineType(types: !27)
!27 = !{!28, !29, null}
!28 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!29 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!30 = !{!31, !32, !47}
!31 = !DILocalVariable(name: "count", arg: 1, scope: !25, file: !2, line: 18, type: !29)
!32 = !DILocalVariable(name: "numbers", scope: !25, file: !2, line: 19, type: !33)
!33 = !DIDerivedType(tag: DW_TAG_typedef, name: "va_list", file: !34, line: 12, baseType: !35)
!34 = !DIFile(filename: "/usr/lib/llvm-22/lib/clang/22/include/__stdarg_va_list.h", directory: "", checksumkind: CSK_MD5, checksum: "7bd78a282b99fcfe41a9e3c566d14f7d")
!35 = !DIDerivedType(tag: DW_TAG_typedef, name: "__builtin_va_list", file: !2, baseType: !36)
!36 = !DICompositeType(tag: DW_TAG_array_type, baseType: !37, size: 192, elements: !45)
!37 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__va_list_tag", size: 192, elements: !38)
!38 = !{!39, !41, !42, !44}
!39 = !DIDerivedType(tag: DW_TAG_member, name: "gp_offset", scope: !37, file: !2, line: 19, baseType: !40, size: 32)
!40 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!41 = !DIDerivedType(tag: DW_TAG_member, name: "fp_offset", scope: !37, file: !2, line: 19, baseType: !40, size: 32, offset: 32)
!42 = !DIDerivedType(tag: DW_TAG_member, name: "overflow_arg_area", scope: !37, file: !2, line: 19, baseType: !43, size: 64, offset: 64)
!43 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!44 = !DIDerivedType(tag: DW_TAG_member, name: "reg_save_area", scope: !37, file: !2, line: 19, baseType: !43, size: 64, offset: 128)
!45 = !{!46}
!46 = !DISubrange(count: 1)
!47 = !DILocalVariable(name: "total", scope: !25, file: !2, line: 21, type: !28)
!48 = !DILocation(line: 18, column: 14, scope: !25)
!49 = !DILocation(line: 19, column: 3, scope: !25)
!50 = !DILocation(line: 19, column: 11, scope: !25)
!51 = !DILocation(line: 20, column: 3, scope: !25)
!52 = !DILocation(line: 21, column: 3, scope: !25)
!53 = !DILocation(line: 21, column: 8, scope: !25)
!54 = !DILocation(line: 21, column: 25, scope: !25)
!55 = !DILocation(line: 21, column: 32, scope: !25)
!56 = !DILocation(line: 21, column: 16, scope: !25, atomGroup: 1, atomRank: 2)
!57 = !DILocation(line: 21, column: 8, scope: !25, atomGroup: 1, atomRank: 1)
!58 = !{!59, !59, i64 0}
!59 = !{!"long", !23, i64 0}
!60 = !DILocation(line: 22, column: 3, scope: !25)
!61 = !DILocation(line: 23, column: 10, scope: !25, atomGroup: 3, atomRank: 2)
!62 = !DILocation(line: 24, column: 1, scope: !25)
!63 = !DILocation(line: 23, column: 3, scope: !25, atomGroup: 3, atomRank: 1)
!64 = distinct !DISubprogram(name: "sum_list", scope: !2, file: !2, line: 6, type: !65, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !12, retainedNodes: !68, keyInstructions: true)
!65 = !DISubroutineType(types: !66)
!66 = !{!28, !29, !67}
!67 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !37, size: 64)
!68 = !{!69, !70, !71}
!69 = !DILocalVariable(name: "count", arg: 1, scope: !64, file: !2, line: 6, type: !29)
!70 = !DILocalVariable(name: "numbers", arg: 2, scope: !64, file: !2, line: 6, type: !67)
!71 = !DILocalVariable(name: "total", scope: !64, file: !2, line: 7, type: !28)
!72 = !DILocation(line: 6, column: 26, scope: !64)
!73 = !{!74, !74, i64 0}
!74 = !{!"p1 _ZTS13__va_list_tag", !75, i64 0}
!75 = !{!"any pointer", !23, i64 0}
!76 = !DILocation(line: 6, column: 41, scope: !64)
!77 = !DILocation(line: 7, column: 3, scope: !64)
!78 = !DILocation(line: 7, column: 8, scope: !64)
!79 = !DILocation(line: 7, column: 8, scope: !64, atomGroup: 1, atomRank: 1)
!80 = !DILocation(line: 8, column: 3, scope: !64)
!81 = !DILocation(line: 8, column: 15, scope: !64)
!82 = !DILocation(line: 8, column: 15, scope: !64, atomGroup: 2, atomRank: 2)
!83 = !DILocation(line: 8, column: 15, scope: !64, atomGroup: 2, atomRank: 1)
!84 = !DILocation(line: 8, column: 18, scope: !64, atomGroup: 3, atomRank: 1)
!85 = !DILocation(line: 8, column: 3, scope: !64, atomGroup: 4, atomRank: 1)
!86 = !DILocation(line: 8, column: 39, scope: !64)
!87 = !DILocation(line: 8, column: 32, scope: !64)
!88 = !DILocation(line: 8, column: 29, scope: !64)
!89 = !DILocation(line: 8, column: 29, scope: !64, atomGroup: 5, atomRank: 2)
!90 = !DILocation(line: 8, column: 29, scope: !64, atomGroup: 5, atomRank: 1)
!91 = distinct !{!91, !80, !87, !92}
!92 = !{!"llvm.loop.mustprogress"}
!93 = !DILocation(line: 9, column: 10, scope: !64, atomGroup: 7, atomRank: 2)
!94 = !DILocation(line: 10, column: 1, scope: !64)
!95 = !DILocation(line: 9, column: 3, scope: !64, atomGroup: 7, atomRank: 1)
!96 = distinct !DISubprogram(name: "add", scope: !2, file: !2, line: 26, type: !26, scopeLine: 26, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !12, retainedNodes: !97, keyInstructions: true)
!97 = !{!98, !99, !100}
!98 = !DILocalVariable(name: "length", arg: 1, scope: !96, file: !2, line: 26, type: !29)
!99 = !DILocalVariable(name: "terms", scope: !96, file: !2, line: 27, type: !33)
!100 = !DILocalVariable(name: "total", scope: !96, file: !2, line: 29, type: !28)
!101 = !DILocation(line: 26, column: 14, scope: !96)
!102 = !DILocation(line: 27, column: 3, scope: !96)
!103 = !DILocation(line: 27, column: 11, scope: !96)
!104 = !DILocation(line: 28, column: 3, scope: !96)
!105 = !DILocation(line: 29, column: 3, scope: !96)
!106 = !DILocation(line: 29, column: 8, scope: !96)
!107 = !DILocation(line: 29, column: 25, scope: !96)
!108 = !DILocation(line: 29, column: 33, scope: !96)
!109 = !DILocation(line: 29, column: 16, scope: !96, atomGroup: 1, atomRank: 2)
!110 = !DILocation(line: 29, column: 8, scope: !96, atomGroup: 1, atomRank: 1)
!111 = !DILocation(line: 30, column: 3, scope: !96)
!112 = !DILocation(line: 31, column: 10, scope: !96, atomGroup: 3, atomRank: 2)
!113 = !DILocation(line: 32, column: 1, scope: !96)
!114 = !DILocation(line: 31, column: 3, scope: !96, atomGroup: 3, atomRank: 1)
!115 = distinct !DISubprogram(name: "add_list", scope: !2, file: !2, line: 12, type: !65, scopeLine: 12, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !12, retainedNodes: !116, keyInstructions: true)
!116 = !{!117, !118, !119}
!117 = !DILocalVariable(name: "length", arg: 1, scope: !115, file: !2, line: 12, type: !29)
!118 = !DILocalVariable(name: "terms", arg: 2, scope: !115, file: !2, line: 12, type: !67)
!119 = !DILocalVariable(name: "total", scope: !115, file: !2, line: 13, type: !28)
!120 = !DILocation(line: 12, column: 26, scope: !115)
!121 = !DILocation(line: 12, column: 42, scope: !115)
!122 = !DILocation(line: 13, column: 3, scope: !115)
!123 = !DILocation(line: 13, column: 8, scope: !115)
!124 = !DILocation(line: 13, column: 8, scope: !115, atomGroup: 1, atomRank: 1)
!125 = !DILocation(line: 14, column: 3, scope: !115)
!126 = !DILocation(line: 14, column: 16, scope: !115)
!127 = !DILocation(line: 14, column: 16, scope: !115, atomGroup: 2, atomRank: 2)
!128 = !DILocation(line: 14, column: 16, scope: !115, atomGroup: 2, atomRank: 1)
!129 = !DILocation(line: 14, column: 19, scope: !115, atomGroup: 3, atomRank: 1)
!130 = !DILocation(line: 14, column: 3, scope: !115, atomGroup: 4, atomRank: 1)
!131 = !DILocation(line: 14, column: 40, scope: !115)
!132 = !DILocation(line: 14, column: 33, scope: !115)
!133 = !DILocation(line: 14, column: 30, scope: !115)
!134 = !DILocation(line: 14, column: 30, scope: !115, atomGroup: 5, atomRank: 2)
!135 = !DILocation(line: 14, column: 30, scope: !115, atomGroup: 5, atomRank: 1)
!136 = distinct !{!136, !125, !132, !92}
!137 = !DILocation(line: 15, column: 10, scope: !115, atomGroup: 7, atomRank: 2)
!138 = !DILocation(line: 16, column: 1, scope: !115)
!139 = !DILocation(line: 15, column: 3, scope: !115, atomGroup: 7, atomRank: 1)
!140 = distinct !DISubprogram(name: "scale", scope: !2, file: !2, line: 34, type: !141, scopeLine: 34, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !12, retainedNodes: !144, keyInstructions: true)
!141 = !DISubroutineType(types: !142)
!142 = !{!143, !143, null}
!143 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!144 = !{!145, !146}
!145 = !DILocalVariable(name: "factor", arg: 1, scope: !140, file: !2, line: 34, type: !143)
!146 = !DILocalVariable(name: "rest", scope: !140, file: !2, line: 35, type: !33)
!147 = !{!148, !148, i64 0}
!148 = !{!"double", !23, i64 0}
!149 = !DILocation(line: 34, column: 21, scope: !140)
!150 = !DILocation(line: 35, column: 3, scope: !140)
!151 = !DILocation(line: 35, column: 11, scope: !140)
!152 = !DILocation(line: 36, column: 3, scope: !140)
!153 = !DILocation(line: 37, column: 13, scope: !140)
!154 = !DILocation(line: 37, column: 10, scope: !140)
!155 = !DILocation(line: 37, column: 10, scope: !140, atomGroup: 1, atomRank: 2)
!156 = !DILocation(line: 37, column: 10, scope: !140, atomGroup: 1, atomRank: 1)
!157 = !DILocation(line: 38, column: 3, scope: !140)
!158 = !DILocation(line: 39, column: 10, scope: !140, atomGroup: 3, atomRank: 2)
!159 = !DILocation(line: 40, column: 1, scope: !140)
!160 = !DILocation(line: 39, column: 3, scope: !140, atomGroup: 3, atomRank: 1)
!161 = distinct !DISubprogram(name: "stretch", scope: !2, file: !2, line: 42, type: !141, scopeLine: 42, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !12, retainedNodes: !162, keyInstructions: true)
!162 = !{!163, !164}
!163 = !DILocalVariable(name: "length", arg: 1, scope: !161, file: !2, line: 42, type: !143)
!164 = !DILocalVariable(name: "rest", scope: !161, file: !2, line: 43, type: !33)
!165 = !DILocation(line: 42, column: 23, scope: !161)
!166 = !DILocation(line: 43, column: 3, scope: !161)
!167 = !DILocation(line: 43, column: 11, scope: !161)
!168 = !DILocation(line: 44, column: 3, scope: !161)
!169 = !DILocation(line: 45, column: 13, scope: !161)
!170 = !DILocation(line: 45, column: 10, scope: !161)
!171 = !DILocation(line: 45, column: 10, scope: !161, atomGroup: 1, atomRank: 2)
!172 = !DILocation(line: 45, column: 10, scope: !161, atomGroup: 1, atomRank: 1)
!173 = !DILocation(line: 46, column: 3, scope: !161)
!174 = !DILocation(line: 47, column: 10, scope: !161, atomGroup: 3, atomRank: 2)
!175 = !DILocation(line: 48, column: 1, scope: !161)
!176 = !DILocation(line: 47, column: 3, scope: !161, atomGroup: 3, atomRank: 1)
!177 = distinct !DISubprogram(name: "main", scope: !2, file: !2, line: 50, type: !178, scopeLine: 50, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !12, keyInstructions: true)
!178 = !DISubroutineType(types: !179)
!179 = !{!29}
!180 = !DILocation(line: 51, column: 23, scope: !177)
!181 = !DILocation(line: 51, column: 40, scope: !177)
!182 = !DILocation(line: 51, column: 3, scope: !177)
!183 = !DILocation(line: 52, column: 25, scope: !177)
!184 = !DILocation(line: 52, column: 42, scope: !177)
!185 = !DILocation(line: 52, column: 3, scope: !177)
!186 = !DILocation(line: 53, column: 1, scope: !177, atomGroup: 1, atomRank: 1)
!187 = !DISubprogram(name: "printf", scope: !2, file: !2, line: 4, type: !188, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!188 = !DISubroutineType(types: !189)
!189 = !{!29, !190, null}
!190 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !191, size: 64)
!191 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !4)
