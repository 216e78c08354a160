; verify --passes 'simplifycfg<sink-common-insts>' --debug-info original
;
; Two inlined copies of one call in flush are merged and the frame of flush disappears although the call still runs.
; llvm 14 16: ir inlined-frame-lost @route
;
; The merged call keeps its line inside flush and only the call site is line 0.
; llvm 19 22: clean

source_filename = "simplifycfg-merged-call-loses-inlined-frame.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

define dso_local void @route(i32 noundef %side) #0 !dbg !8 {
entry:
  call void @llvm.dbg.value(metadata i32 %side, metadata !13, metadata !DIExpression()), !dbg !14
  %tobool = icmp ne i32 %side, 0, !dbg !15
  br i1 %tobool, label %if.then, label %if.else, !dbg !17

if.then:
  call void @left(), !dbg !18
  call void @emit(i32 noundef 7), !dbg !20
  br label %if.end, !dbg !26

if.else:
  call void @right(), !dbg !27
  call void @emit(i32 noundef 7), !dbg !29
  br label %if.end

if.end:
  ret void, !dbg !31
}

declare void @llvm.dbg.declare(metadata, metadata, metadata) #1

declare !dbg !32 void @left() #0

declare !dbg !33 void @right() #0

declare !dbg !34 void @emit(i32 noundef) #0

declare void @llvm.dbg.value(metadata, metadata, metadata) #1

attributes #0 = { nounwind }
attributes #1 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "clang", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "simplifycfg-merged-call-loses-inlined-frame.c", directory: ".")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 7, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = distinct !DISubprogram(name: "route", scope: !1, file: !1, line: 7, type: !9, scopeLine: 7, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !12)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !{!13}
!13 = !DILocalVariable(name: "side", arg: 1, scope: !8, file: !1, line: 7, type: !11)
!14 = !DILocation(line: 0, scope: !8)
!15 = !DILocation(line: 8, column: 7, scope: !16)
!16 = distinct !DILexicalBlock(scope: !8, file: !1, line: 8, column: 7)
!17 = !DILocation(line: 8, column: 7, scope: !8)
!18 = !DILocation(line: 9, column: 5, scope: !19)
!19 = distinct !DILexicalBlock(scope: !16, file: !1, line: 8, column: 13)
!20 = !DILocation(line: 5, column: 3, scope: !21, inlinedAt: !25)
!21 = distinct !DISubprogram(name: "flush", scope: !1, file: !1, line: 4, type: !22, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !24)
!22 = !DISubroutineType(types: !23)
!23 = !{null}
!24 = !{}
!25 = distinct !DILocation(line: 10, column: 5, scope: !19)
!26 = !DILocation(line: 11, column: 3, scope: !19)
!27 = !DILocation(line: 12, column: 5, scope: !28)
!28 = distinct !DILexicalBlock(scope: !16, file: !1, line: 11, column: 10)
!29 = !DILocation(line: 5, column: 3, scope: !21, inlinedAt: !30)
!30 = distinct !DILocation(line: 13, column: 5, scope: !28)
!31 = !DILocation(line: 15, column: 1, scope: !8)
!32 = !DISubprogram(name: "left", scope: !1, file: !1, line: 2, type: !22, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !24)
!33 = !DISubprogram(name: "right", scope: !1, file: !1, line: 3, type: !22, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !24)
!34 = !DISubprogram(name: "emit", scope: !1, file: !1, line: 1, type: !9, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !24)
