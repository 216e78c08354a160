; Reported at https://github.com/llvm/llvm-project/issues/147511
; verify --passes newgvn --debug-info synthetic
;
; The variable of %again turns undefined although the equal %area is still computed.
; llvm 14 16 19: ir variable-lost @twice
;
; The variable of %again now points at %area.
; llvm 22: clean

declare void @pair(i64, i64)

define void @twice(i64 %w, i64 %h) {
entry:
  %area = mul i64 %w, %h
  %again = mul i64 %h, %w
  call void @pair(i64 %area, i64 %again)
  ret void
}
