define i32 @f(i32 %a, i32 %b) !dbg !4 {
entry:
  %slot = alloca i32, align 4, !DIAssignID !9
    #dbg_assign(i32 %a, !6, !DIExpression(), !9, ptr %slot, !DIExpression(), !8)
    #dbg_declare(ptr %slot, !10, !DIExpression(), !8)
    #dbg_value(!DIArgList(i32 %a, i32 %b), !11, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !8)
    #dbg_value(!{}, !11, !DIExpression(), !DILocation(line: 3, scope: !4))
    #dbg_label(!12, !8)
  ret i32 %a, !dbg !8
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!4 = distinct !DISubprogram(name: "f", file: !1, line: 1, type: !5, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DISubroutineType(types: !{})
!6 = !DILocalVariable(name: "assigned", scope: !4, type: !7)
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!8 = !DILocation(line: 2, column: 1, scope: !4)
!9 = distinct !DIAssignID()
!10 = !DILocalVariable(name: "declared", scope: !4, type: !7)
!11 = !DILocalVariable(name: "sum", scope: !4, type: !7)
!12 = !DILabel(scope: !4, name: "out", file: !1, line: 2)
