; verify --passes sccp,simplifycfg --debug-info original
;
; Variable detail and its block vanish together with all of their code, which could never run.
; llvm 14 16 19 22: clean

source_filename = "clean-dead-scope-removed.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

define dso_local void @run() #0 !dbg !8 {
entry:
  call void @llvm.dbg.value(metadata i32 0, metadata !12, metadata !DIExpression()), !dbg !17
  %tobool = icmp ne i32 0, 0, !dbg !18
  br i1 %tobool, label %if.then, label %if.end, !dbg !19

if.then:
  %call = call i32 @sample(), !dbg !20
  call void @llvm.dbg.value(metadata i32 %call, metadata !14, metadata !DIExpression()), !dbg !21
  call void @consume(i32 noundef %call), !dbg !22
  br label %if.end, !dbg !23

if.end:
  call void @consume(i32 noundef 1), !dbg !24
  ret void, !dbg !25
}

declare void @llvm.dbg.declare(metadata, metadata, metadata) #1

declare !dbg !26 i32 @sample() #0

declare !dbg !30 void @consume(i32 noundef) #0

declare void @llvm.dbg.value(metadata, metadata, metadata) #1

attributes #0 = { nounwind }
attributes #1 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "clang", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "clean-dead-scope-removed.c", directory: ".")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 7, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = distinct !DISubprogram(name: "run", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !11)
!9 = !DISubroutineType(types: !10)
!10 = !{null}
!11 = !{!12, !14}
!12 = !DILocalVariable(name: "verbose", scope: !8, file: !1, line: 4, type: !13)
!13 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!14 = !DILocalVariable(name: "detail", scope: !15, file: !1, line: 6, type: !13)
!15 = distinct !DILexicalBlock(scope: !16, file: !1, line: 5, column: 16)
!16 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 7)
!17 = !DILocation(line: 0, scope: !8)
!18 = !DILocation(line: 5, column: 7, scope: !16)
!19 = !DILocation(line: 5, column: 7, scope: !8)
!20 = !DILocation(line: 6, column: 18, scope: !15)
!21 = !DILocation(line: 0, scope: !15)
!22 = !DILocation(line: 7, column: 5, scope: !15)
!23 = !DILocation(line: 8, column: 3, scope: !15)
!24 = !DILocation(line: 9, column: 3, scope: !8)
!25 = !DILocation(line: 10, column: 1, scope: !8)
!26 = !DISubprogram(name: "sample", scope: !1, file: !1, line: 1, type: !27, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !29)
!27 = !DISubroutineType(types: !28)
!28 = !{!13}
!29 = !{}
!30 = !DISubprogram(name: "consume", scope: !1, file: !1, line: 2, type: !31, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !29)
!31 = !DISubroutineType(types: !32)
!32 = !{null, !13}
