; Reported at https://github.com/llvm/llvm-project/issues/91574
; verify --passes jump-threading --debug-info synthetic
;
; The bitcast that replaces a forwarded load has no line.
; llvm 14 16: ir location-lost @pun
;
; The replacement instructions carry the line of what they replace.
; llvm 19 22: clean

define float @pun(ptr %slot, i32 %bits, i1 %c) {
entry:
  br i1 %c, label %join, label %other
other:
  call void @touch()
  br label %join
join:
  store i32 %bits, ptr %slot
  %f = load float, ptr %slot
  %neg = fcmp olt float %f, 0.0
  call void @sign(i1 %neg)
  br i1 %neg, label %minus, label %plus
minus:
  ret float 0.0
plus:
  ret float %f
}

declare void @touch()
declare void @sign(i1)
