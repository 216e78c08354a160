; Reported at https://github.com/llvm/llvm-project/issues/106461
; verify --passes 'function(loop-mssa(licm))' --debug-info synthetic
;
; The multiply leaves the loop and must give up its line, while its variable stays.
; llvm 14 16 19 22: clean

declare i1 @feed(i32)

define void @pump(i32 %rate) {
entry:
  br label %body
body:
  %scaled = mul i32 %rate, 10
  %more = call i1 @feed(i32 %scaled)
  br i1 %more, label %body, label %done
done:
  ret void
}
