; verify --passes 'ipsccp<func-spec>' --debug-info original --opt-arg=-force-specialization --opt-arg=-funcspec-for-literal-constant
;
; The original is deleted and each clone has its own subprogram with both parameters.
; llvm 19 22: clean

source_filename = "clean-specialised-clone-keeps-parameters.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

define dso_local void @first(i32 noundef %n) #0 !dbg !8 {
entry:
  call void @llvm.dbg.value(metadata i32 %n, metadata !13, metadata !DIExpression()), !dbg !14
  call void @send(i32 noundef 1, i32 noundef %n), !dbg !15
  ret void, !dbg !16
}

declare void @llvm.dbg.declare(metadata, metadata, metadata) #1

define internal void @send(i32 noundef %channel, i32 noundef %n) #2 !dbg !17 {
entry:
  call void @llvm.dbg.value(metadata i32 %channel, metadata !21, metadata !DIExpression()), !dbg !23
  call void @llvm.dbg.value(metadata i32 %n, metadata !22, metadata !DIExpression()), !dbg !23
  %mul = mul nsw i32 %channel, 4, !dbg !24
  call void @consume(i32 noundef %mul, i32 noundef %n), !dbg !25
  ret void, !dbg !26
}

define dso_local void @second(i32 noundef %n) #0 !dbg !27 {
entry:
  call void @llvm.dbg.value(metadata i32 %n, metadata !29, metadata !DIExpression()), !dbg !30
  call void @send(i32 noundef 2, i32 noundef %n), !dbg !31
  ret void, !dbg !32
}

declare !dbg !33 void @consume(i32 noundef, i32 noundef) #0

declare void @llvm.dbg.value(metadata, metadata, metadata) #1

attributes #0 = { nounwind }
attributes #1 = { nounwind }
attributes #2 = { noinline nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "clang", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "clean-specialised-clone-keeps-parameters.c", directory: ".")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 7, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = distinct !DISubprogram(name: "first", scope: !1, file: !1, line: 5, type: !9, scopeLine: 5, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !12)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !{!13}
!13 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 5, type: !11)
!14 = !DILocation(line: 0, scope: !8)
!15 = !DILocation(line: 5, column: 21, scope: !8)
!16 = !DILocation(line: 5, column: 33, scope: !8)
!17 = distinct !DISubprogram(name: "send", scope: !1, file: !1, line: 2, type: !18, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !20)
!18 = !DISubroutineType(types: !19)
!19 = !{null, !11, !11}
!20 = !{!21, !22}
!21 = !DILocalVariable(name: "channel", arg: 1, scope: !17, file: !1, line: 2, type: !11)
!22 = !DILocalVariable(name: "n", arg: 2, scope: !17, file: !1, line: 2, type: !11)
!23 = !DILocation(line: 0, scope: !17)
!24 = !DILocation(line: 3, column: 19, scope: !17)
!25 = !DILocation(line: 3, column: 3, scope: !17)
!26 = !DILocation(line: 4, column: 1, scope: !17)
!27 = distinct !DISubprogram(name: "second", scope: !1, file: !1, line: 6, type: !9, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !28)
!28 = !{!29}
!29 = !DILocalVariable(name: "n", arg: 1, scope: !27, file: !1, line: 6, type: !11)
!30 = !DILocation(line: 0, scope: !27)
!31 = !DILocation(line: 6, column: 22, scope: !27)
!32 = !DILocation(line: 6, column: 34, scope: !27)
!33 = !DISubprogram(name: "consume", scope: !1, file: !1, line: 1, type: !18, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !34)
!34 = !{}
