; verify --passes hotcoldsplit --debug-info original --opt-arg=-hotcoldsplit-threshold=-1
;
; Two nested blocks are flattened in the cold part of audit, so two variables called code share one scope.
; llvm 14: ir scope-lost @audit.cold.1
;
; Both blocks and both variables move to the cold part, and only the two new glue instructions have no line.
; llvm 16 19 22: clean

source_filename = "hotcoldsplit-lexical-block-flattened.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

define dso_local void @audit() #0 !dbg !8 {
entry:
  %call = call i32 @sample(), !dbg !18
  %tobool = icmp ne i32 %call, 0, !dbg !18
  br i1 %tobool, label %if.then, label %if.end, !dbg !19

if.then:
  %call1 = call i32 @sample(), !dbg !20
  call void @llvm.dbg.value(metadata i32 %call1, metadata !12, metadata !DIExpression()), !dbg !21
  call void @report(i32 noundef %call1) #2, !dbg !22
  %call3 = call i32 @sample(), !dbg !23
  call void @llvm.dbg.value(metadata i32 %call3, metadata !16, metadata !DIExpression()), !dbg !24
  call void @report(i32 noundef %call3) #2, !dbg !25
  br label %if.end, !dbg !26

if.end:
  %call4 = call i32 @sample(), !dbg !27
  ret void, !dbg !28
}

declare !dbg !29 i32 @sample() #0

declare void @llvm.dbg.declare(metadata, metadata, metadata) #1

declare !dbg !33 void @report(i32 noundef) #2

declare void @llvm.dbg.value(metadata, metadata, metadata) #1

attributes #0 = { nounwind }
attributes #1 = { nounwind }
attributes #2 = { cold nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "clang", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "hotcoldsplit-lexical-block-flattened.c", directory: ".")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 7, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = distinct !DISubprogram(name: "audit", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !11)
!9 = !DISubroutineType(types: !10)
!10 = !{null}
!11 = !{!12, !16}
!12 = !DILocalVariable(name: "code", scope: !13, file: !1, line: 5, type: !15)
!13 = distinct !DILexicalBlock(scope: !14, file: !1, line: 4, column: 17)
!14 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 7)
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DILocalVariable(name: "code", scope: !17, file: !1, line: 8, type: !15)
!17 = distinct !DILexicalBlock(scope: !13, file: !1, line: 7, column: 5)
!18 = !DILocation(line: 4, column: 7, scope: !14)
!19 = !DILocation(line: 4, column: 7, scope: !8)
!20 = !DILocation(line: 5, column: 16, scope: !13)
!21 = !DILocation(line: 0, scope: !13)
!22 = !DILocation(line: 6, column: 5, scope: !13)
!23 = !DILocation(line: 8, column: 18, scope: !17)
!24 = !DILocation(line: 0, scope: !17)
!25 = !DILocation(line: 9, column: 7, scope: !17)
!26 = !DILocation(line: 11, column: 3, scope: !13)
!27 = !DILocation(line: 12, column: 3, scope: !8)
!28 = !DILocation(line: 13, column: 1, scope: !8)
!29 = !DISubprogram(name: "sample", scope: !1, file: !1, line: 2, type: !30, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !32)
!30 = !DISubroutineType(types: !31)
!31 = !{!15}
!32 = !{}
!33 = !DISubprogram(name: "report", scope: !1, file: !1, line: 1, type: !34, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !32)
!34 = !DISubroutineType(types: !35)
!35 = !{null, !15}
