; ModuleID = 'weak.c'
source_filename = "weak.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@.str = private unnamed_addr constant [7 x i8] c"%d %d\0A\00", align 1, !dbg !0
@.str.1 = private unnamed_addr constant [10 x i8] c"%u %u %u\0A\00", align 1, !dbg !7
@.str.2 = private unnamed_addr constant [12 x i8] c"plugin: %d\0A\00", align 1, !dbg !12

@stir = dso_local alias i32 (i32, i8), ptr @mix

; Function Attrs: nounwind uwtable
define weak dso_local i32 @default_timeout(i32 noundef %0, i32 noundef %1) #0 !dbg !26 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  store i32 %0, ptr %3, align 4, !tbaa !34
  call void @llvm.dbg.declare(metadata ptr %3, metadata !31, metadata !DIExpression()), !dbg !38
  store i32 %1, ptr %4, align 4, !tbaa !34
  call void @llvm.dbg.declare(metadata ptr %4, metadata !32, metadata !DIExpression()), !dbg !39
  call void @llvm.lifetime.start.p0(i64 4, ptr %5) #4, !dbg !40
  call void @llvm.dbg.declare(metadata ptr %5, metadata !33, metadata !DIExpression()), !dbg !41
  %6 = load i32, ptr %4, align 4, !dbg !42, !tbaa !34
  %7 = load i32, ptr %3, align 4, !dbg !43, !tbaa !34
  %8 = shl i32 %6, %7, !dbg !44
  store i32 %8, ptr %5, align 4, !dbg !41, !tbaa !34
  %9 = load i32, ptr %5, align 4, !dbg !45, !tbaa !34
  %10 = icmp sgt i32 %9, 1000, !dbg !46
  br i1 %10, label %11, label %12, !dbg !45

11:                                               ; preds = %2
  br label %14, !dbg !45

12:                                               ; preds = %2
  %13 = load i32, ptr %5, align 4, !dbg !47, !tbaa !34
  br label %14, !dbg !45

14:                                               ; preds = %12, %11
  %15 = phi i32 [ 1000, %11 ], [ %13, %12 ], !dbg !45
  call void @llvm.lifetime.end.p0(i64 4, ptr %5) #4, !dbg !48
  ret i32 %15, !dbg !49
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare void @llvm.dbg.declare(metadata, metadata, metadata) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #2

; Function Attrs: nounwind uwtable
define weak dso_local i32 @default_backoff(i32 noundef %0, i32 noundef %1) #0 !dbg !50 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  store i32 %0, ptr %3, align 4, !tbaa !34
  call void @llvm.dbg.declare(metadata ptr %3, metadata !52, metadata !DIExpression()), !dbg !55
  store i32 %1, ptr %4, align 4, !tbaa !34
  call void @llvm.dbg.declare(metadata ptr %4, metadata !53, metadata !DIExpression()), !dbg !56
  call void @llvm.lifetime.start.p0(i64 4, ptr %5) #4, !dbg !57
  call void @llvm.dbg.declare(metadata ptr %5, metadata !54, metadata !DIExpression()), !dbg !58
  %6 = load i32, ptr %4, align 4, !dbg !59, !tbaa !34
  %7 = load i32, ptr %3, align 4, !dbg !60, !tbaa !34
  %8 = shl i32 %6, %7, !dbg !61
  store i32 %8, ptr %5, align 4, !dbg !58, !tbaa !34
  %9 = load i32, ptr %5, align 4, !dbg !62, !tbaa !34
  %10 = icmp sgt i32 %9, 1000, !dbg !63
  br i1 %10, label %11, label %12, !dbg !62

11:                                               ; preds = %2
  br label %14, !dbg !62

12:                                               ; preds = %2
  %13 = load i32, ptr %5, align 4, !dbg !64, !tbaa !34
  br label %14, !dbg !62

14:                                               ; preds = %12, %11
  %15 = phi i32 [ 1000, %11 ], [ %13, %12 ], !dbg !62
  call void @llvm.lifetime.end.p0(i64 4, ptr %5) #4, !dbg !65
  ret i32 %15, !dbg !66
}

; Function Attrs: nounwind uwtable
define weak dso_local i32 @mix_hook(i32 noundef %0, i8 noundef zeroext %1) #0 !dbg !67 {
  %3 = alloca i32, align 4
  %4 = alloca i8, align 1
  store i32 %0, ptr %3, align 4, !tbaa !34
  call void @llvm.dbg.declare(metadata ptr %3, metadata !73, metadata !DIExpression()), !dbg !75
  store i8 %1, ptr %4, align 1, !tbaa !76
  call void @llvm.dbg.declare(metadata ptr %4, metadata !74, metadata !DIExpression()), !dbg !77
  %5 = load i8, ptr %4, align 1, !dbg !78, !tbaa !76
  %6 = zext i8 %5 to i32, !dbg !78
  %7 = load i32, ptr %3, align 4, !dbg !79, !tbaa !34
  %8 = xor i32 %7, %6, !dbg !79
  store i32 %8, ptr %3, align 4, !dbg !79, !tbaa !34
  %9 = load i32, ptr %3, align 4, !dbg !80, !tbaa !34
  %10 = mul i32 %9, 16777619, !dbg !81
  ret i32 %10, !dbg !82
}

; Function Attrs: nounwind uwtable
define dso_local i32 @mix(i32 noundef %0, i8 noundef zeroext %1) #0 !dbg !83 {
  %3 = alloca i32, align 4
  %4 = alloca i8, align 1
  store i32 %0, ptr %3, align 4, !tbaa !34
  call void @llvm.dbg.declare(metadata ptr %3, metadata !85, metadata !DIExpression()), !dbg !87
  store i8 %1, ptr %4, align 1, !tbaa !76
  call void @llvm.dbg.declare(metadata ptr %4, metadata !86, metadata !DIExpression()), !dbg !88
  %5 = load i8, ptr %4, align 1, !dbg !89, !tbaa !76
  %6 = zext i8 %5 to i32, !dbg !89
  %7 = load i32, ptr %3, align 4, !dbg !90, !tbaa !34
  %8 = xor i32 %7, %6, !dbg !90
  store i32 %8, ptr %3, align 4, !dbg !90, !tbaa !34
  %9 = load i32, ptr %3, align 4, !dbg !91, !tbaa !34
  %10 = mul i32 %9, 16777619, !dbg !92
  ret i32 %10, !dbg !93
}

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !94 {
  %1 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  %2 = call i32 @default_timeout(i32 noundef 3, i32 noundef 10), !dbg !98
  %3 = call i32 @default_backoff(i32 noundef 9, i32 noundef 5), !dbg !99
  %4 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %2, i32 noundef %3), !dbg !100
  %5 = call i32 @mix_hook(i32 noundef 1, i8 noundef zeroext 97), !dbg !101
  %6 = call i32 @mix(i32 noundef 2, i8 noundef zeroext 98), !dbg !102
  %7 = call i32 @stir(i32 noundef 3, i8 noundef zeroext 99), !dbg !103
  %8 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %5, i32 noundef %6, i32 noundef %7), !dbg !104
  br i1 icmp ne (ptr @absent_plugin, ptr null), label %9, label %11, !dbg !105

9:                                                ; preds = %0
  %10 = call i32 @absent_plugin(), !dbg !106
  br label %12, !dbg !105

11:                                               ; preds = %0
  br label %12, !dbg !105

12:                                               ; preds = %11, %9
  %13 = phi i32 [ %10, %9 ], [ -1, %11 ], !dbg !105
  %14 = call i32 (ptr, ...) @printf(ptr noundef @.str.2, i32 noundef %13), !dbg !107
  %15 = load i32, ptr %1, align 4, !dbg !108
  ret i32 %15, !dbg !108
}

declare !dbg !109 i32 @printf(ptr noundef, ...) #3

declare !dbg !114 extern_weak i32 @absent_plugin() #3

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!17}
!llvm.module.flags = !{!19, !20, !21, !22, !23, !24}
!llvm.ident = !{!25}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(scope: null, file: !2, line: 29, type: !3, isLocal: true, isDefinition: true)
!2 = !DIFile(filename: "weak.c", directory: ".", checksumkind: CSK_MD5, checksum: "e66362ac63c5fb1cececb49bb56a3c2f")
!3 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 56, elements: !5)
!4 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!5 = !{!6}
!6 = !DISubrange(count: 7)
!7 = !DIGlobalVariableExpression(var: !8, expr: !DIExpression())
!8 = distinct !DIGlobalVariable(scope: null, file: !2, line: 30, type: !9, isLocal: true, isDefinition: true)
!9 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 80, elements: !10)
!10 = !{!11}
!11 = !DISubrange(count: 10)
!12 = !DIGlobalVariableExpression(var: !13, expr: !DIExpression())
!13 = distinct !DIGlobalVariable(scope: null, file: !2, line: 31, type: !14, isLocal: true, isDefinition: true)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 96, elements: !15)
!15 = !{!16}
!16 = !DISubrange(count: 12)
!17 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, producer: "Debian clang version 16.0.6 (15~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !18, splitDebugInlining: false, nameTableKind: None)
!18 = !{!0, !7, !12}
!19 = !{i32 7, !"Dwarf Version", i32 5}
!20 = !{i32 2, !"Debug Info Version", i32 3}
!21 = !{i32 1, !"wchar_size", i32 4}
!22 = !{i32 8, !"PIC Level", i32 2}
!23 = !{i32 7, !"PIE Level", i32 2}
!24 = !{i32 7, !"uwtable", i32 2}
!25 = !{!"Debian clang version 16.0.6 (15~deb12u1)"}
!26 = distinct !DISubprogram(name: "default_timeout", scope: !2, file: !2, line: 4, type: !27, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !17, retainedNodes: !30)
!27 = !DISubroutineType(types: !28)
!28 = !{!29, !29, !29}
!29 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!30 = !{!31, !32, !33}
!31 = !DILocalVariable(name: "attempt", arg: 1, scope: !26, file: !2, line: 4, type: !29)
!32 = !DILocalVariable(name: "base", arg: 2, scope: !26, file: !2, line: 4, type: !29)
!33 = !DILocalVariable(name: "delay", scope: !26, file: !2, line: 5, type: !29)
!34 = !{!35, !35, i64 0}
!35 = !{!"int", !36, i64 0}
!36 = !{!"omnipotent char", !37, i64 0}
!37 = !{!"Simple C/C++ TBAA"}
!38 = !DILocation(line: 4, column: 47, scope: !26)
!39 = !DILocation(line: 4, column: 60, scope: !26)
!40 = !DILocation(line: 5, column: 3, scope: !26)
!41 = !DILocation(line: 5, column: 7, scope: !26)
!42 = !DILocation(line: 5, column: 15, scope: !26)
!43 = !DILocation(line: 5, column: 23, scope: !26)
!44 = !DILocation(line: 5, column: 20, scope: !26)
!45 = !DILocation(line: 6, column: 10, scope: !26)
!46 = !DILocation(line: 6, column: 16, scope: !26)
!47 = !DILocation(line: 6, column: 32, scope: !26)
!48 = !DILocation(line: 7, column: 1, scope: !26)
!49 = !DILocation(line: 6, column: 3, scope: !26)
!50 = distinct !DISubprogram(name: "default_backoff", scope: !2, file: !2, line: 9, type: !27, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !17, retainedNodes: !51)
!51 = !{!52, !53, !54}
!52 = !DILocalVariable(name: "retry", arg: 1, scope: !50, file: !2, line: 9, type: !29)
!53 = !DILocalVariable(name: "unit", arg: 2, scope: !50, file: !2, line: 9, type: !29)
!54 = !DILocalVariable(name: "delay", scope: !50, file: !2, line: 10, type: !29)
!55 = !DILocation(line: 9, column: 47, scope: !50)
!56 = !DILocation(line: 9, column: 58, scope: !50)
!57 = !DILocation(line: 10, column: 3, scope: !50)
!58 = !DILocation(line: 10, column: 7, scope: !50)
!59 = !DILocation(line: 10, column: 15, scope: !50)
!60 = !DILocation(line: 10, column: 23, scope: !50)
!61 = !DILocation(line: 10, column: 20, scope: !50)
!62 = !DILocation(line: 11, column: 10, scope: !50)
!63 = !DILocation(line: 11, column: 16, scope: !50)
!64 = !DILocation(line: 11, column: 32, scope: !50)
!65 = !DILocation(line: 12, column: 1, scope: !50)
!66 = !DILocation(line: 11, column: 3, scope: !50)
!67 = distinct !DISubprogram(name: "mix_hook", scope: !2, file: !2, line: 14, type: !68, scopeLine: 14, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !17, retainedNodes: !72)
!68 = !DISubroutineType(types: !69)
!69 = !{!70, !70, !71}
!70 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!71 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!72 = !{!73, !74}
!73 = !DILocalVariable(name: "state", arg: 1, scope: !67, file: !2, line: 14, type: !70)
!74 = !DILocalVariable(name: "byte", arg: 2, scope: !67, file: !2, line: 14, type: !71)
!75 = !DILocation(line: 14, column: 50, scope: !67)
!76 = !{!36, !36, i64 0}
!77 = !DILocation(line: 14, column: 71, scope: !67)
!78 = !DILocation(line: 15, column: 12, scope: !67)
!79 = !DILocation(line: 15, column: 9, scope: !67)
!80 = !DILocation(line: 16, column: 10, scope: !67)
!81 = !DILocation(line: 16, column: 16, scope: !67)
!82 = !DILocation(line: 16, column: 3, scope: !67)
!83 = distinct !DISubprogram(name: "mix", scope: !2, file: !2, line: 19, type: !68, scopeLine: 19, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !17, retainedNodes: !84)
!84 = !{!85, !86}
!85 = !DILocalVariable(name: "hash", arg: 1, scope: !83, file: !2, line: 19, type: !70)
!86 = !DILocalVariable(name: "next", arg: 2, scope: !83, file: !2, line: 19, type: !71)
!87 = !DILocation(line: 19, column: 23, scope: !83)
!88 = !DILocation(line: 19, column: 43, scope: !83)
!89 = !DILocation(line: 20, column: 11, scope: !83)
!90 = !DILocation(line: 20, column: 8, scope: !83)
!91 = !DILocation(line: 21, column: 10, scope: !83)
!92 = !DILocation(line: 21, column: 15, scope: !83)
!93 = !DILocation(line: 21, column: 3, scope: !83)
!94 = distinct !DISubprogram(name: "main", scope: !2, file: !2, line: 28, type: !95, scopeLine: 28, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !17, retainedNodes: !97)
!95 = !DISubroutineType(types: !96)
!96 = !{!29}
!97 = !{}
!98 = !DILocation(line: 29, column: 21, scope: !94)
!99 = !DILocation(line: 29, column: 45, scope: !94)
!100 = !DILocation(line: 29, column: 3, scope: !94)
!101 = !DILocation(line: 30, column: 24, scope: !94)
!102 = !DILocation(line: 30, column: 42, scope: !94)
!103 = !DILocation(line: 30, column: 55, scope: !94)
!104 = !DILocation(line: 30, column: 3, scope: !94)
!105 = !DILocation(line: 31, column: 26, scope: !94)
!106 = !DILocation(line: 31, column: 42, scope: !94)
!107 = !DILocation(line: 31, column: 3, scope: !94)
!108 = !DILocation(line: 32, column: 1, scope: !94)
!109 = !DISubprogram(name: "printf", scope: !2, file: !2, line: 2, type: !110, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !97)
!110 = !DISubroutineType(types: !111)
!111 = !{!29, !112, null}
!112 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !113, size: 64)
!113 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !4)
!114 = !DISubprogram(name: "absent_plugin", scope: !2, file: !2, line: 26, type: !95, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !97)
