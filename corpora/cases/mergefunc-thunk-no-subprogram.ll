; verify --passes mergefunc --debug-info synthetic
;
; The function becomes a thunk that has no subprogram and no lines.
; llvm 14 16 19 22: ir subprogram-lost @mix_right

define i32 @mix_left(i32 %a, i32 %b) {
entry:
  %p = mul i32 %a, 31
  %q = xor i32 %p, %b
  %r = add i32 %q, 17
  ret i32 %r
}

define i32 @mix_right(i32 %a, i32 %b) {
entry:
  %p = mul i32 %a, 31
  %q = xor i32 %p, %b
  %r = add i32 %q, 17
  ret i32 %r
}
