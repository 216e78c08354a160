; Reported at https://github.com/llvm/llvm-project/issues/135736
; verify --passes constraint-elimination --debug-info synthetic
;
; The variable of %notpast turns undefined although the pass proved it true.
; llvm 19: ir variable-lost @bounds
;
; The variable of %notpast holds the constant true.
; llvm 22: clean

declare void @note(i1)

define void @bounds(i32 %idx, i32 %len) {
entry:
  %inside = icmp ult i32 %idx, %len
  call void @note(i1 %inside)
  br i1 %inside, label %ok, label %done
ok:
  %notpast = icmp ule i32 %idx, %len
  call void @note(i1 %notpast)
  br label %done
done:
  ret void
}
