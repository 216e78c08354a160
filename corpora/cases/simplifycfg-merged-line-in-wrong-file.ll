; Reported at https://github.com/llvm/llvm-project/issues/122846
; verify --passes 'simplifycfg<sink-common-insts>' --debug-info original
;
; WRONG, not missing: the merged call keeps line 70 of tail.inc but gets a scope in route.c.
; llvm 16 19: ir file-changed @route
;
; The merged call stays at line 70 of tail.inc.
; llvm 22: clean

source_filename = "simplifycfg-merged-line-in-wrong-file.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

define dso_local void @route(i32 noundef %side) #0 !dbg !8 {
entry:
  call void @llvm.dbg.value(metadata i32 %side, metadata !14, metadata !DIExpression()), !dbg !15
  %tobool = icmp ne i32 %side, 0, !dbg !16
  br i1 %tobool, label %if.then, label %if.else, !dbg !18

if.then:
  call void @left(), !dbg !19
  call void @emit(i32 noundef 7), !dbg !21
  br label %if.end, !dbg !24

if.else:
  call void @right(), !dbg !26
  call void @emit(i32 noundef 7), !dbg !28
  br label %if.end

if.end:
  ret void, !dbg !30
}

declare void @llvm.dbg.declare(metadata, metadata, metadata) #1

declare !dbg !31 void @left() #0

declare !dbg !35 void @emit(i32 noundef) #0

declare !dbg !36 void @right() #0

declare void @llvm.dbg.value(metadata, metadata, metadata) #1

attributes #0 = { nounwind }
attributes #1 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "clang", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "simplifycfg-merged-line-in-wrong-file.c", directory: ".")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 7, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = distinct !DISubprogram(name: "route", scope: !9, file: !9, line: 4, type: !10, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !13)
!9 = !DIFile(filename: "route.c", directory: ".")
!10 = !DISubroutineType(types: !11)
!11 = !{null, !12}
!12 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!13 = !{!14}
!14 = !DILocalVariable(name: "side", arg: 1, scope: !8, file: !9, line: 4, type: !12)
!15 = !DILocation(line: 0, scope: !8)
!16 = !DILocation(line: 5, column: 7, scope: !17)
!17 = distinct !DILexicalBlock(scope: !8, file: !9, line: 5, column: 7)
!18 = !DILocation(line: 5, column: 7, scope: !8)
!19 = !DILocation(line: 6, column: 5, scope: !20)
!20 = distinct !DILexicalBlock(scope: !17, file: !9, line: 5, column: 13)
!21 = !DILocation(line: 70, column: 5, scope: !22)
!22 = !DILexicalBlockFile(scope: !20, file: !23, discriminator: 0)
!23 = !DIFile(filename: "tail.inc", directory: ".")
!24 = !DILocation(line: 8, column: 3, scope: !25)
!25 = !DILexicalBlockFile(scope: !20, file: !9, discriminator: 0)
!26 = !DILocation(line: 9, column: 5, scope: !27)
!27 = distinct !DILexicalBlock(scope: !17, file: !9, line: 8, column: 10)
!28 = !DILocation(line: 70, column: 5, scope: !29)
!29 = !DILexicalBlockFile(scope: !27, file: !23, discriminator: 0)
!30 = !DILocation(line: 12, column: 1, scope: !8)
!31 = !DISubprogram(name: "left", scope: !9, file: !9, line: 2, type: !32, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !34)
!32 = !DISubroutineType(types: !33)
!33 = !{null}
!34 = !{}
!35 = !DISubprogram(name: "emit", scope: !9, file: !9, line: 1, type: !10, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !34)
!36 = !DISubprogram(name: "right", scope: !9, file: !9, line: 3, type: !32, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !34)
