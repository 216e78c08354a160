; verify --passes tailcallelim --debug-info synthetic
;
; Only the new loop phi and the new entry jump have no line, and neither replaces source code.
; llvm 19 22: clean

declare i1 @visit(i32)

define void @descend(i32 %depth) {
entry:
  %go = call i1 @visit(i32 %depth)
  br i1 %go, label %again, label %done
again:
  %next = add i32 %depth, 1
  call void @descend(i32 %next)
  ret void
done:
  ret void
}
