; Reported at https://github.com/rust-lang/rust/issues/74096
; verify --passes mergefunc --debug-info original
;
; Its call still runs but now enters to_centimetres, and the subprogram of to_cents is gone.
; llvm 14 16 19 22: ir function-folded @to_cents

source_filename = "mergefunc-folded-function-vanishes.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

define dso_local i32 @price(i32 noundef %n) #0 !dbg !8 {
entry:
  call void @llvm.dbg.value(metadata i32 %n, metadata !13, metadata !DIExpression()), !dbg !14
  %call = call i32 @to_cents(i32 noundef %n), !dbg !15
  ret i32 %call, !dbg !16
}

declare void @llvm.dbg.declare(metadata, metadata, metadata) #1

define internal i32 @to_cents(i32 noundef %euros) #2 !dbg !17 {
entry:
  call void @llvm.dbg.value(metadata i32 %euros, metadata !19, metadata !DIExpression()), !dbg !20
  %mul = mul nsw i32 %euros, 100, !dbg !21
  %add = add nsw i32 %mul, 1, !dbg !22
  ret i32 %add, !dbg !23
}

define dso_local i64 @span(i32 noundef %n) #0 !dbg !24 {
entry:
  call void @llvm.dbg.value(metadata i32 %n, metadata !29, metadata !DIExpression()), !dbg !30
  %call = call i32 @to_centimetres(i32 noundef %n), !dbg !31
  %conv = sext i32 %call to i64, !dbg !31
  ret i64 %conv, !dbg !32
}

define internal i32 @to_centimetres(i32 noundef %metres) #2 !dbg !33 {
entry:
  call void @llvm.dbg.value(metadata i32 %metres, metadata !35, metadata !DIExpression()), !dbg !36
  %mul = mul nsw i32 %metres, 100, !dbg !37
  %add = add nsw i32 %mul, 1, !dbg !38
  ret i32 %add, !dbg !39
}

declare void @llvm.dbg.value(metadata, metadata, metadata) #1

attributes #0 = { nounwind }
attributes #1 = { nounwind }
attributes #2 = { noinline nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "clang", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "mergefunc-folded-function-vanishes.c", directory: ".")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 7, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = distinct !DISubprogram(name: "price", scope: !1, file: !1, line: 7, type: !9, scopeLine: 7, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !12)
!9 = !DISubroutineType(types: !10)
!10 = !{!11, !11}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !{!13}
!13 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 7, type: !11)
!14 = !DILocation(line: 0, scope: !8)
!15 = !DILocation(line: 7, column: 27, scope: !8)
!16 = !DILocation(line: 7, column: 20, scope: !8)
!17 = distinct !DISubprogram(name: "to_cents", scope: !1, file: !1, line: 1, type: !9, scopeLine: 1, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !18)
!18 = !{!19}
!19 = !DILocalVariable(name: "euros", arg: 1, scope: !17, file: !1, line: 1, type: !11)
!20 = !DILocation(line: 0, scope: !17)
!21 = !DILocation(line: 2, column: 16, scope: !17)
!22 = !DILocation(line: 2, column: 22, scope: !17)
!23 = !DILocation(line: 2, column: 3, scope: !17)
!24 = distinct !DISubprogram(name: "span", scope: !1, file: !1, line: 8, type: !25, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !28)
!25 = !DISubroutineType(types: !26)
!26 = !{!27, !11}
!27 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!28 = !{!29}
!29 = !DILocalVariable(name: "n", arg: 1, scope: !24, file: !1, line: 8, type: !11)
!30 = !DILocation(line: 0, scope: !24)
!31 = !DILocation(line: 8, column: 27, scope: !24)
!32 = !DILocation(line: 8, column: 20, scope: !24)
!33 = distinct !DISubprogram(name: "to_centimetres", scope: !1, file: !1, line: 4, type: !9, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !34)
!34 = !{!35}
!35 = !DILocalVariable(name: "metres", arg: 1, scope: !33, file: !1, line: 4, type: !11)
!36 = !DILocation(line: 0, scope: !33)
!37 = !DILocation(line: 5, column: 17, scope: !33)
!38 = !DILocation(line: 5, column: 23, scope: !33)
!39 = !DILocation(line: 5, column: 3, scope: !33)
