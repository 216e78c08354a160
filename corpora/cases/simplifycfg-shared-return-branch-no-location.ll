; Reported at https://github.com/llvm/llvm-project/issues/97388
; verify --passes simplifycfg --debug-info synthetic
;
; Both returns become jumps to one shared return and neither jump keeps its line.
; llvm 14 16: ir location-lost @probe
;
; Each jump keeps the line of its return, and the shared return rightly has line 0.
; llvm 19 22: clean

declare void @on_hit()
declare void @on_miss()

define void @probe(i1 %hit) {
entry:
  br i1 %hit, label %yes, label %no
yes:
  call void @on_hit()
  ret void
no:
  call void @on_miss()
  ret void
}
