; A global, a parameter, a variable in a block, and an inlined frame, for the tests to take away.
target triple = "x86_64-unknown-linux-gnu"

@counter = global i32 0, !dbg !30

declare void @sink(i32)
declare void @llvm.dbg.value(metadata, metadata, metadata)

define i32 @outer(i32 %n) !dbg !10 {
  call void @llvm.dbg.value(metadata i32 %n, metadata !11, metadata !DIExpression()), !dbg !20
  call void @sink(i32 1), !dbg !20
  call void @llvm.dbg.value(metadata i32 7, metadata !13, metadata !DIExpression()), !dbg !21
  call void @sink(i32 2), !dbg !21
  call void @sink(i32 3), !dbg !22
  ; late
  call void @sink(i32 4), !dbg !23
  ret i32 %n, !dbg !23
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!3}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug, globals: !{!30})
!1 = !DIFile(filename: "kept.c", directory: "/")
!2 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !DISubroutineType(types: !{})
!10 = distinct !DISubprogram(name: "outer", file: !1, line: 10, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!11 = !DILocalVariable(name: "n", arg: 1, scope: !10, file: !1, line: 10, type: !2)
!12 = distinct !DILexicalBlock(scope: !10, file: !1, line: 12, column: 3)
!13 = !DILocalVariable(name: "seven", scope: !12, file: !1, line: 13, type: !2)
!14 = distinct !DISubprogram(name: "helper", file: !1, line: 2, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!20 = !DILocation(line: 11, column: 3, scope: !10)
!21 = !DILocation(line: 14, column: 5, scope: !12)
!22 = !DILocation(line: 3, column: 3, scope: !14, inlinedAt: !24)
!23 = !DILocation(line: 17, column: 3, scope: !10)
!24 = distinct !DILocation(line: 16, column: 3, scope: !10)
!30 = !DIGlobalVariableExpression(var: !31, expr: !DIExpression())
!31 = distinct !DIGlobalVariable(name: "counter", scope: !0, file: !1, line: 1, type: !2, isDefinition: true)
