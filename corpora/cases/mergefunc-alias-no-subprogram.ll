; Reported at https://github.com/rust-lang/rust/issues/74096
; verify --passes mergefunc --debug-info synthetic --opt-arg=-mergefunc-use-aliases
;
; The exported symbol survives as an alias but no subprogram describes it.
; llvm 14 16 19 22: ir subprogram-lost @hash_tag

define i32 @hash_key(i32 %a) unnamed_addr {
entry:
  %p = mul i32 %a, %a
  %r = xor i32 %p, 85
  ret i32 %r
}

define i32 @hash_tag(i32 %a) unnamed_addr {
entry:
  %p = mul i32 %a, %a
  %r = xor i32 %p, 85
  ret i32 %r
}
