; verify --passes dce --debug-info synthetic
;
; The variable of the unused load has no value, and DWARF could not have given it one.
; llvm 14 16 19 22: clean

define i32 @peek(ptr %cell, i32 %fallback) {
  %ignored = load i32, ptr %cell
  %ratio = udiv i32 %fallback, 3
  ret i32 %fallback
}
