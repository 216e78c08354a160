; verify --passes 'simplifycfg<hoist-common-insts>' --debug-info synthetic
;
; Two calls from different lines become one above the branch, which rightly has line 0.
; llvm 14 16 19 22: clean

declare void @lock()
declare void @read_side()
declare void @write_side()

define void @enter(i1 %ro) {
entry:
  br i1 %ro, label %r, label %w
r:
  call void @lock()
  call void @read_side()
  br label %done
w:
  call void @lock()
  call void @write_side()
  br label %done
done:
  ret void
}
