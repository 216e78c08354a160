; Reported at https://github.com/llvm/llvm-project/pull/114231
; verify --passes instcombine --debug-info synthetic
;
; The trunc and bswap call built from shifts and masks have no line.
; llvm 14 16 19: ir location-lost @swap_low
;
; The replacement instructions carry the line of what they replace.
; llvm 22: clean

define i32 @swap_low(i32 %word) {
entry:
  %lo = and i32 %word, 255
  %up = shl i32 %lo, 8
  %sh = lshr i32 %word, 8
  %hi = and i32 %sh, 255
  %res = or i32 %up, %hi
  ret i32 %res
}
