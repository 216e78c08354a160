; Reported at https://github.com/llvm/llvm-project/issues/97282
; verify --passes indvars --debug-info synthetic
;
; The udiv that replaces a signed division of the counter has no line.
; llvm 14 16: ir location-lost @thirds
;
; The replacement instructions carry the line of what they replace.
; llvm 19 22: clean

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

declare void @emit(i32, i1)

define void @thirds() {
entry:
  br label %body
body:
  %i = phi i32 [ 0, %entry ], [ %i.next, %body ]
  %part = sdiv i32 %i, 3
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp ne i32 %i.next, 90
  call void @emit(i32 %part, i1 %more)
  br i1 %more, label %body, label %done
done:
  ret void
}
