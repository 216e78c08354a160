; Reported at https://github.com/llvm/llvm-project/pull/96849
; verify --passes separate-const-offset-from-gep --debug-info synthetic
;
; The sext that replaces a wide add has no line.
; llvm 14 16: ir location-lost @cell
;
; The replacement instructions carry the line of what they replace.
; llvm 19 22: clean

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

declare void @keep(i32, i32, i64, i32)

define void @cell(i32 %r, i32 %c) {
entry:
  %rc = add nsw i32 %r, %c
  %share = udiv i32 1000, %rc
  %r64 = sext i32 %r to i64
  %c64 = sext i32 %c to i64
  %sum = add i64 %r64, %c64
  call void @keep(i32 %r, i32 %c, i64 %sum, i32 %share)
  ret void
}
