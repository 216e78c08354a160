; Reported at https://github.com/llvm/llvm-project/issues/98875
; verify --passes sccp --debug-info synthetic
;
; The zext that stands in for a sext of a non-negative value has no line.
; llvm 14 16: ir location-lost @widen
;
; The replacement instructions carry the line of what they replace.
; llvm 19 22: clean

define i64 @widen(i32 %raw) {
entry:
  %low = and i32 %raw, 1023
  %wide = sext i32 %low to i64
  ret i64 %wide
}
