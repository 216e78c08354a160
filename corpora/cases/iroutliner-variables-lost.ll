; verify --passes iroutliner --debug-info synthetic --opt-arg=-ir-outlining-no-cost
;
; All three variables of churn_a and of churn_b are deleted while their code runs, without lines, in the outlined function.
; llvm 14 16 19 22: ir outlined-variable-lost @churn_a, ir outlined-variable-lost @churn_b

define void @churn_a(ptr %p, i32 %a) {
entry:
  %v = load i32, ptr %p
  %m = mul i32 %v, %a
  %x = xor i32 %m, %v
  store i32 %x, ptr %p
  ret void
}

define void @churn_b(ptr %p, i32 %a) {
entry:
  %v = load i32, ptr %p
  %m = mul i32 %v, %a
  %x = xor i32 %m, %v
  store i32 %x, ptr %p
  ret void
}
