; verify --passes global-merge-func --debug-info synthetic
;
; The subprogram moves to the .Tgm body, leaving score_north and score_south as thunks with none.
; llvm 22: ir subprogram-lost @score_north, ir subprogram-lost @score_south

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@north = external global i32
@south = external global i32

define i32 @score_north(i32 %a) {
entry:
  %v = load volatile i32, ptr @north
  %p = mul i32 %v, %a
  %q = xor i32 %p, 91
  %r = mul i32 %q, %q
  %s = add i32 %r, %a
  %t = udiv i32 %s, 13
  %u = sub i32 %t, %v
  %w = mul i32 %u, %p
  ret i32 %w
}

define i32 @score_south(i32 %a) {
entry:
  %v = load volatile i32, ptr @south
  %p = mul i32 %v, %a
  %q = xor i32 %p, 91
  %r = mul i32 %q, %q
  %s = add i32 %r, %a
  %t = udiv i32 %s, 13
  %u = sub i32 %t, %v
  %w = mul i32 %u, %p
  ret i32 %w
}
