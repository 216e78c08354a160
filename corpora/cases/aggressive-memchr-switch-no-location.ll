; Reported at https://github.com/llvm/llvm-project/pull/134808
; verify --passes aggressive-instcombine --debug-info synthetic
;
; Nothing in the switch that replaces a memchr call has a line.
; llvm 19: ir location-lost @find_sign
;
; All of the expansion has the line of the call, except one phi, which emits no code.
; llvm 22: clean

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@signs = constant [3 x i8] c"+-~"

declare ptr @memchr(ptr, i32, i64)

define ptr @find_sign(i32 %ch) {
entry:
  %at = call ptr @memchr(ptr @signs, i32 %ch, i64 3)
  ret ptr %at
}
