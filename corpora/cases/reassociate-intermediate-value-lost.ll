; Reported at https://github.com/llvm/llvm-project/issues/60532
; verify --passes reassociate --debug-info synthetic
;
; The variable of %shifted turns undefined when operands are regrouped, although both inputs are live.
; llvm 14 16 19 22: ir variable-lost @offset

define i32 @offset(i32 %row, i32 %col) {
entry:
  %shifted = add i32 %col, 12
  %sum = add i32 %shifted, %row
  ret i32 %sum
}
