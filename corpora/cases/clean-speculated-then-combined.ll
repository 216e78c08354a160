; verify --passes simplifycfg,instcombine --debug-info synthetic
;
; The second comparison is speculated and so gives up its line; what replaces it has none to inherit.
; llvm 19 22: clean

declare void @accept()

define void @digit(i1 %enabled, i8 %c) {
entry:
  br i1 %enabled, label %test, label %done
test:
  %is = icmp uge i8 %c, 48
  br i1 %is, label %yes, label %done
yes:
  call void @accept()
  br label %done
done:
  ret void
}
