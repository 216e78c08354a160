; verify --passes instsimplify --debug-info synthetic
;
; The multiply is folded away and its variable holds the constant.
; llvm 14 16 19 22: clean

define i32 @minutes() {
entry:
  %day = mul i32 24, 60
  ret i32 %day
}
