; verify --passes always-inline --debug-info synthetic
;
; The callee is deleted but its line and variable live on in an inlined frame.
; llvm 14 16 19 22: clean

declare void @show(i32)

define internal i32 @bump(i32 %n) alwaysinline {
entry:
  %up = add i32 %n, 3
  call void @show(i32 %up)
  ret i32 %up
}

define i32 @outer(i32 %n) {
entry:
  %got = call i32 @bump(i32 %n)
  %dbl = mul i32 %got, %n
  ret i32 %dbl
}
