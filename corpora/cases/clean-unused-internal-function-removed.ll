; verify --passes globaldce --debug-info synthetic
;
; The subprogram and variable that vanish belong to an internal function nobody calls.
; llvm 14 16 19 22: clean

define internal i32 @leftover(i32 %n) {
entry:
  %sq = mul i32 %n, %n
  ret i32 %sq
}

define i32 @live(i32 %n) {
entry:
  %up = add i32 %n, 1
  ret i32 %up
}
