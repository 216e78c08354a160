; verify --passes deadargelim --debug-info synthetic
;
; Parameter unused leaves the signature, and its record turns undefined.
; llvm 14 16 19 22: ir argument-removed @report

declare void @emit(i32)

define internal void @report(i32 %code, i32 %unused) {
  call void @emit(i32 %code)
  ret void
}

define void @start(i32 %a, i32 %b) {
  call void @report(i32 %a, i32 %b)
  ret void
}
