; Places where a record may not stand, and values that no variable can hold.
target triple = "aarch64-pc-windows-msvc"

declare i32 @__CxxFrameHandler3(...)
declare i32 @may_throw()
declare i32 @llvm.experimental.deoptimize.i32(...)
declare token @llvm.coro.id(i32, ptr, ptr, ptr)

define i32 @funclets(i32 %n) personality ptr @__CxxFrameHandler3 {
entry:
  %first = invoke i32 @may_throw() to label %again unwind label %dispatch
again:
  %second = invoke i32 @may_throw() to label %done unwind label %dispatch
dispatch:
  %homeless = phi i32 [ 0, %entry ], [ %first, %again ]
  %switch = catchswitch within none [label %handler] unwind label %cleanup
handler:
  %pad = catchpad within %switch [ptr null, i32 64, ptr null]
  %handled = add i32 %homeless, 1
  catchret from %pad to label %done
cleanup:
  %cleaning = cleanuppad within none []
  cleanupret from %cleaning unwind to caller
done:
  %result = phi i32 [ %second, %again ], [ %handled, %handler ]
  %other = phi i32 [ %n, %again ], [ 0, %handler ]
  ret i32 %result
}

define ptr @forwards(ptr %p) {
  %tail = musttail call ptr @forwards(ptr %p)
  %cast = bitcast ptr %tail to ptr
  ret ptr %cast
}

define i32 @deoptimises() {
  %value = call i32 (...) @llvm.experimental.deoptimize.i32() [ "deopt"() ]
  ret i32 %value
}

define void @sizeless(<vscale x 4 x i32> %scalable, {} %empty, i64 %count) {
  %token = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %twice = add <vscale x 4 x i32> %scalable, %scalable
  %spill = alloca <vscale x 4 x i32>
  %nothing = alloca i32, i32 0
  %dynamic = alloca i32, i64 %count
  ret void
dead:
  %itself = add i32 %itself, 1
  br label %dead
}

define i32 @assembly() {
  %out = callbr i32 asm "", "=r,!i"() to label %next [label %jumped]
next:
  ret i32 %out
jumped:
  ret i32 0
}
