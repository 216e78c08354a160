; verify --passes dce --debug-info synthetic
;
; The variable of the unused compare %high turns undefined although its operand is live.
; llvm 14 16: ir variable-lost @clamp_probe
;
; The variable of %high is rewritten as a comparison expression.
; llvm 19 22: clean

define i32 @clamp_probe(i32 %level) {
entry:
  %high = icmp sgt i32 %level, 40
  ret i32 %level
}
