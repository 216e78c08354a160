; Reported at https://github.com/llvm/llvm-project/pull/137206
; verify --passes simplifycfg --debug-info synthetic
;
; An invoke is split into a call and a jump, and the jump has no line.
; llvm 14 16 19: ir location-lost @guarded
;
; Call and jump both keep the line of the invoke, and the deleted landing pad could never run.
; llvm 22: clean

declare void @quiet() nounwind
declare void @after()
declare i32 @pers(...)

define void @guarded(i1 %go) personality ptr @pers {
entry:
  br i1 %go, label %try, label %next
try:
  invoke void @quiet() to label %next unwind label %pad
next:
  call void @after()
  ret void
pad:
  %lp = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %lp
}
