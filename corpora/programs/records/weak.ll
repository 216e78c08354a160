; ModuleID = 'weak.c'
source_filename = "weak.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@.str = private unnamed_addr constant [7 x i8] c"%d %d\0A\00", align 1, !dbg !0
@.str.1 = private unnamed_addr constant [10 x i8] c"%u %u %u\0A\00", align 1, !dbg !7
@.str.2 = private unnamed_addr constant [12 x i8] c"plugin: %d\0A\00", align 1, !dbg !12

@stir = dso_local alias i32 (i32, i8), ptr @mix

; Function Attrs: nounwind uwtable
define weak dso_local i32 @default_timeout(i32 noundef %0, i32 noundef %1) #0 !dbg !30 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  store i32 %0, ptr %3, align 4, !tbaa !26
    #dbg_declare(ptr %3, !35, !DIExpression(), !38)
  store i32 %1, ptr %4, align 4, !tbaa !26
    #dbg_declare(ptr %4, !36, !DIExpression(), !39)
  call void @llvm.lifetime.start.p0(ptr %5) #3, !dbg !40
    #dbg_declare(ptr %5, !37, !DIExpression(), !41)
  %6 = load i32, ptr %4, align 4, !dbg !42, !tbaa !26
  %7 = load i32, ptr %3, align 4, !dbg !43, !tbaa !26
  %8 = shl i32 %6, %7, !dbg !44
  store i32 %8, ptr %5, align 4, !dbg !45, !tbaa !26
  %9 = load i32, ptr %5, align 4, !dbg !46, !tbaa !26
  %10 = icmp sgt i32 %9, 1000, !dbg !47
  br i1 %10, label %11, label %12, !dbg !48

11:                                               ; preds = %2
  br label %14, !dbg !46

12:                                               ; preds = %2
  %13 = load i32, ptr %5, align 4, !dbg !49, !tbaa !26
  br label %14, !dbg !46

14:                                               ; preds = %12, %11
  %15 = phi i32 [ 1000, %11 ], [ %13, %12 ], !dbg !50
  call void @llvm.lifetime.end.p0(ptr %5) #3, !dbg !51
  ret i32 %15, !dbg !52
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define weak dso_local i32 @default_backoff(i32 noundef %0, i32 noundef %1) #0 !dbg !53 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  store i32 %0, ptr %3, align 4, !tbaa !26
    #dbg_declare(ptr %3, !55, !DIExpression(), !58)
  store i32 %1, ptr %4, align 4, !tbaa !26
    #dbg_declare(ptr %4, !56, !DIExpression(), !59)
  call void @llvm.lifetime.start.p0(ptr %5) #3, !dbg !60
    #dbg_declare(ptr %5, !57, !DIExpression(), !61)
  %6 = load i32, ptr %4, align 4, !dbg !62, !tbaa !26
  %7 = load i32, ptr %3, align 4, !dbg !63, !tbaa !26
  %8 = shl i32 %6, %7, !dbg !64
  store i32 %8, ptr %5, align 4, !dbg !65, !tbaa !26
  %9 = load i32, ptr %5, align 4, !dbg !66, !tbaa !26
  %10 = icmp sgt i32 %9, 1000, !dbg !67
  br i1 %10, label %11, label %12, !dbg !68

11:                                               ; preds = %2
  br label %14, !dbg !66

12:                                               ; preds = %2
  %13 = load i32, ptr %5, align 4, !dbg !69, !tbaa !26
  br label %14, !dbg !66

14:                                               ; preds = %12, %11
  %15 = phi i32 [ 1000, %11 ], [ %13, %12 ], !dbg !70
  call void @llvm.lifetime.end.p0(ptr %5) #3, !dbg !71
  ret i32 %15, !dbg !72
}

; Function Attrs: nounwind uwtable
define weak dso_local i32 @mix_hook(i32 noundef %0, i8 noundef zeroext %1) #0 !dbg !73 {
  %3 = alloca i32, align 4
  %4 = alloca i8, align 1
  store i32 %0, ptr %3, align 4, !tbaa !26
    #dbg_declare(ptr %3, !79, !DIExpression(), !81)
  store i8 %1, ptr %4, align 1, !tbaa !82
    #dbg_declare(ptr %4, !80, !DIExpression(), !83)
  %5 = load i8, ptr %4, align 1, !dbg !84, !tbaa !82
  %6 = zext i8 %5 to i32, !dbg !84
  %7 = load i32, ptr %3, align 4, !dbg !85, !tbaa !26
  %8 = xor i32 %7, %6, !dbg !86
  store i32 %8, ptr %3, align 4, !dbg !87, !tbaa !26
  %9 = load i32, ptr %3, align 4, !dbg !88, !tbaa !26
  %10 = mul i32 %9, 16777619, !dbg !89
  ret i32 %10, !dbg !90
}

; Function Attrs: nounwind uwtable
define dso_local i32 @mix(i32 noundef %0, i8 noundef zeroext %1) #0 !dbg !91 {
  %3 = alloca i32, align 4
  %4 = alloca i8, align 1
  store i32 %0, ptr %3, align 4, !tbaa !26
    #dbg_declare(ptr %3, !93, !DIExpression(), !95)
  store i8 %1, ptr %4, align 1, !tbaa !82
    #dbg_declare(ptr %4, !94, !DIExpression(), !96)
  %5 = load i8, ptr %4, align 1, !dbg !97, !tbaa !82
  %6 = zext i8 %5 to i32, !dbg !97
  %7 = load i32, ptr %3, align 4, !dbg !98, !tbaa !26
  %8 = xor i32 %7, %6, !dbg !99
  store i32 %8, ptr %3, align 4, !dbg !100, !tbaa !26
  %9 = load i32, ptr %3, align 4, !dbg !101, !tbaa !26
  %10 = mul i32 %9, 16777619, !dbg !102
  ret i32 %10, !dbg !103
}

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !104 {
  %1 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  %2 = call i32 @default_timeout(i32 noundef 3, i32 noundef 10), !dbg !107
  %3 = call i32 @default_backoff(i32 noundef 9, i32 noundef 5), !dbg !108
  %4 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %2, i32 noundef %3), !dbg !109
  %5 = call i32 @mix_hook(i32 noundef 1, i8 noundef zeroext 97), !dbg !110
  %6 = call i32 @mix(i32 noundef 2, i8 noundef zeroext 98), !dbg !111
  %7 = call i32 @stir(i32 noundef 3, i8 noundef zeroext 99), !dbg !112
  %8 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %5, i32 noundef %6, i32 noundef %7), !dbg !113
  %9 = icmp ne ptr @absent_plugin, null, !dbg !114
  br i1 %9, label %10, label %12, !dbg !115

10:                                               ; preds = %0
  %11 = call i32 @absent_plugin(), !dbg !116
  br label %13, !dbg !117

12:                                               ; preds = %0
  br label %13, !dbg !117

13:                                               ; preds = %12, %10
  %14 = phi i32 [ %11, %10 ], [ -1, %12 ], !dbg !117
  %15 = call i32 (ptr, ...) @printf(ptr noundef @.str.2, i32 noundef %14), !dbg !118
  %16 = load i32, ptr %1, align 4, !dbg !119
  ret i32 %16, !dbg !120
}

declare !dbg !121 i32 @printf(ptr noundef, ...) #2

declare !dbg !126 extern_weak i32 @absent_plugin() #2

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!17}
!llvm.module.flags = !{!19, !20, !21, !22, !23, !24}
!llvm.ident = !{!25}
!llvm.errno.tbaa = !{!26}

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
!17 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !18, splitDebugInlining: false, nameTableKind: None)
!18 = !{!0, !7, !12}
!19 = !{i32 7, !"Dwarf Version", i32 5}
!20 = !{i32 2, !"Debug Info Version", i32 3}
!21 = !{i32 1, !"wchar_size", i32 4}
!22 = !{i32 8, !"PIC Level", i32 2}
!23 = !{i32 7, !"PIE Level", i32 2}
!24 = !{i32 7, !"uwtable", i32 2}
!25 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!26 = !{!27, !27, i64 0}
!27 = !{!"int", !28, i64 0}
!28 = !{!"omnipotent char", !29, i64 0}
!29 = !{!"Simple C/C++ TBAA"}
!30 = distinct !DISubprogram(name: "default_timeout", scope: !2, file: !2, line: 4, type: !31, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !17, retainedNodes: !34, keyInstructions: true)
!31 = !DISubroutineType(types: !32)
!32 = !{!33, !33, !33}
!33 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!34 = !{!35, !36, !37}
!35 = !DILocalVariable(name: "attempt", arg: 1, scope: !30, file: !2, line: 4, type: !33)
!36 = !DILocalVariable(name: "base", arg: 2, scope: !30, file: !2, line: 4, type: !33)
!37 = !DILocalVariable(name: "delay", scope: !30, file: !2, line: 5, type: !33)
!38 = !DILocation(line: 4, column: 47, scope: !30)
!39 = !DILocation(line: 4, column: 60, scope: !30)
!40 = !DILocation(line: 5, column: 3, scope: !30)
!41 = !DILocation(line: 5, column: 7, scope: !30)
!42 = !DILocation(line: 5, column: 15, scope: !30)
!43 = !DILocation(line: 5, column: 23, scope: !30)
!44 = !DILocation(line: 5, column: 20, scope: !30, atomGroup: 1, atomRank: 2)
!45 = !DILocation(line: 5, column: 7, scope: !30, atomGroup: 1, atomRank: 1)
!46 = !DILocation(line: 6, column: 10, scope: !30)
!47 = !DILocation(line: 6, column: 16, scope: !30, atomGroup: 3, atomRank: 2)
!48 = !DILocation(line: 6, column: 10, scope: !30, atomGroup: 3, atomRank: 1)
!49 = !DILocation(line: 6, column: 32, scope: !30)
!50 = !DILocation(line: 6, column: 10, scope: !30, atomGroup: 4, atomRank: 2)
!51 = !DILocation(line: 7, column: 1, scope: !30)
!52 = !DILocation(line: 6, column: 3, scope: !30, atomGroup: 4, atomRank: 1)
!53 = distinct !DISubprogram(name: "default_backoff", scope: !2, file: !2, line: 9, type: !31, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !17, retainedNodes: !54, keyInstructions: true)
!54 = !{!55, !56, !57}
!55 = !DILocalVariable(name: "retry", arg: 1, scope: !53, file: !2, line: 9, type: !33)
!56 = !DILocalVariable(name: "unit", arg: 2, scope: !53, file: !2, line: 9, type: !33)
!57 = !DILocalVariable(name: "delay", scope: !53, file: !2, line: 10, type: !33)
!58 = !DILocation(line: 9, column: 47, scope: !53)
!59 = !DILocation(line: 9, column: 58, scope: !53)
!60 = !DILocation(line: 10, column: 3, scope: !53)
!61 = !DILocation(line: 10, column: 7, scope: !53)
!62 = !DILocation(line: 10, column: 15, scope: !53)
!63 = !DILocation(line: 10, column: 23, scope: !53)
!64 = !DILocation(line: 10, column: 20, scope: !53, atomGroup: 1, atomRank: 2)
!65 = !DILocation(line: 10, column: 7, scope: !53, atomGroup: 1, atomRank: 1)
!66 = !DILocation(line: 11, column: 10, scope: !53)
!67 = !DILocation(line: 11, column: 16, scope: !53, atomGroup: 3, atomRank: 2)
!68 = !DILocation(line: 11, column: 10, scope: !53, atomGroup: 3, atomRank: 1)
!69 = !DILocation(line: 11, column: 32, scope: !53)
!70 = !DILocation(line: 11, column: 10, scope: !53, atomGroup: 4, atomRank: 2)
!71 = !DILocation(line: 12, column: 1, scope: !53)
!72 = !DILocation(line: 11, column: 3, scope: !53, atomGroup: 4, atomRank: 1)
!73 = distinct !DISubprogram(name: "mix_hook", scope: !2, file: !2, line: 14, type: !74, scopeLine: 14, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !17, retainedNodes: !78, keyInstructions: true)
!74 = !DISubroutineType(types: !75)
!75 = !{!76, !76, !77}
!76 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!77 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!78 = !{!79, !80}
!79 = !DILocalVariable(name: "state", arg: 1, scope: !73, file: !2, line: 14, type: !76)
!80 = !DILocalVariable(name: "byte", arg: 2, scope: !73, file: !2, line: 14, type: !77)
!81 = !DILocation(line: 14, column: 50, scope: !73)
!82 = !{!28, !28, i64 0}
!83 = !DILocation(line: 14, column: 71, scope: !73)
!84 = !DILocation(line: 15, column: 12, scope: !73)
!85 = !DILocation(line: 15, column: 9, scope: !73)
!86 = !DILocation(line: 15, column: 9, scope: !73, atomGroup: 1, atomRank: 2)
!87 = !DILocation(line: 15, column: 9, scope: !73, atomGroup: 1, atomRank: 1)
!88 = !DILocation(line: 16, column: 10, scope: !73)
!89 = !DILocation(line: 16, column: 16, scope: !73, atomGroup: 2, atomRank: 2)
!90 = !DILocation(line: 16, column: 3, scope: !73, atomGroup: 2, atomRank: 1)
!91 = distinct !DISubprogram(name: "mix", scope: !2, file: !2, line: 19, type: !74, scopeLine: 19, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !17, retainedNodes: !92, keyInstructions: true)
!92 = !{!93, !94}
!93 = !DILocalVariable(name: "hash", arg: 1, scope: !91, file: !2, line: 19, type: !76)
!94 = !DILocalVariable(name: "next", arg: 2, scope: !91, file: !2, line: 19, type: !77)
!95 = !DILocation(line: 19, column: 23, scope: !91)
!96 = !DILocation(line: 19, column: 43, scope: !91)
!97 = !DILocation(line: 20, column: 11, scope: !91)
!98 = !DILocation(line: 20, column: 8, scope: !91)
!99 = !DILocation(line: 20, column: 8, scope: !91, atomGroup: 1, atomRank: 2)
!100 = !DILocation(line: 20, column: 8, scope: !91, atomGroup: 1, atomRank: 1)
!101 = !DILocation(line: 21, column: 10, scope: !91)
!102 = !DILocation(line: 21, column: 15, scope: !91, atomGroup: 2, atomRank: 2)
!103 = !DILocation(line: 21, column: 3, scope: !91, atomGroup: 2, atomRank: 1)
!104 = distinct !DISubprogram(name: "main", scope: !2, file: !2, line: 28, type: !105, scopeLine: 28, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !17, keyInstructions: true)
!105 = !DISubroutineType(types: !106)
!106 = !{!33}
!107 = !DILocation(line: 29, column: 21, scope: !104)
!108 = !DILocation(line: 29, column: 45, scope: !104)
!109 = !DILocation(line: 29, column: 3, scope: !104)
!110 = !DILocation(line: 30, column: 24, scope: !104)
!111 = !DILocation(line: 30, column: 42, scope: !104)
!112 = !DILocation(line: 30, column: 55, scope: !104)
!113 = !DILocation(line: 30, column: 3, scope: !104)
!114 = !DILocation(line: 31, column: 26, scope: !104, atomGroup: 1, atomRank: 2)
!115 = !DILocation(line: 31, column: 26, scope: !104, atomGroup: 1, atomRank: 1)
!116 = !DILocation(line: 31, column: 42, scope: !104)
!117 = !DILocation(line: 31, column: 26, scope: !104)
!118 = !DILocation(line: 31, column: 3, scope: !104)
!119 = !DILocation(line: 32, column: 1, scope: !104, atomGroup: 2, atomRank: 2)
!120 = !DILocation(line: 32, column: 1, scope: !104, atomGroup: 2, atomRank: 1)
!121 = !DISubprogram(name: "printf", scope: !2, file: !2, line: 2, type: !122, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!122 = !DISubroutineType(types: !123)
!123 = !{!33, !124, null}
!124 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !125, size: 64)
!125 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !4)
!126 = !DISubprogram(name: "absent_plugin", scope: !2, file: !2, line: 26, type: !105, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
