; verify --passes dse --debug-info synthetic
;
; The only line that vanishes is a store overwritten at once.
; llvm 14 16 19 22: clean

define i32 @reset(ptr %flag, i32 %n) {
entry:
  %m = add i32 %n, 1
  store i32 1, ptr %flag
  store i32 %m, ptr %flag
  ret i32 %m
}
