; Reported at https://github.com/llvm/llvm-project/issues/96014
; verify --passes div-rem-pairs --debug-info synthetic
;
; The mul and sub that replace urem (and two freezes) have no line.
; llvm 14 16: ir location-lost @split
;
; The replacement instructions carry the line of what they replace.
; llvm 19 22: clean

target triple = "aarch64-unknown-linux-gnu"

define i32 @split(i32 %total, i32 %width, ptr %rows) {
entry:
  %quot = udiv i32 %total, %width
  store i32 %quot, ptr %rows
  %left = urem i32 %total, %width
  ret i32 %left
}
