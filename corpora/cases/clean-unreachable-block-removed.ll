; verify --passes simplifycfg --debug-info synthetic
;
; The lines and the variable that vanish belong to a block nothing jumps to.
; llvm 14 16 19 22: clean

declare void @trace(i32)

define i32 @direct(i32 %n) {
entry:
  ret i32 %n
orphan:
  %twice = shl i32 %n, 1
  call void @trace(i32 %twice)
  ret i32 %twice
}
