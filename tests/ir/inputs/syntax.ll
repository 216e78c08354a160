; Corners of the grammar that compilers seldom print and people do write. LLVM 22 accepts it.
source_filename = "a;b.c"
module asm ".globl \22x\22 ; not a comment"

%0 = type { i32, %"a b" }
%"a b" = type <{ i8, [2 x <4 x i16>] }>
%x = type opaque
$group = comdat largest

@0 = private unnamed_addr constant [3 x i8] c"!0;", section "s", align 1
@group = thread_local(initialexec) global %0 zeroinitializer, comdat, !note !{!"in place"} "key"="value"
@table = global [1 x ptr] [ptr blockaddress(@jumps, %1)], no_sanitize_address
@"\01odd name" = external addrspace(1) global i32
@other = weak alias i8, getelementptr inbounds (i8, ptr @0, i64 1)
@chosen = ifunc void (), ptr @resolver

declare i32 @personality(...)
declare !note !0 i32 @callee(ptr byval(%0) align 4 %named, ...) nounwind
define internal ptr @resolver() align 16 section "t" prefix i32 1 { ret ptr null }

define i32 @implicit(i32, i32 %x, i32) {
  add i32 %0, %x
  call i32 (ptr, ...) @callee(ptr byval(%0) align 4 @group, i32 %3)
nounwind
  br label %5
  %6 = phi i32 [ %4, %2 ]  %7 = sub i32 %6,
      ptrtoint (ptr @0 to i32)
  ret i32 %7
}

define void @jumps(ptr %to) {
  indirectbr ptr %to, [label %1]
1:
  ret void
}

define fastcc i8 @"all sorts"(ptr %p, i32 %n) gc "shadow-stack" personality ptr @personality {
"the entry":
  /* a block
     comment */
  %old = atomicrmw volatile add ptr %p, i32 1 syncscope("agent") monotonic, align 4
  %pair = cmpxchg weak ptr %p, i32 %old, i32 %n acq_rel acquire
  %f = fadd fast double 1.0e+00, 0x3FF0000000000000, !fpmath !{float 2.5}
  call void asm sideeffect "nop ; {", "~{memory}"() [ "tag"(i32 %n) ]
  switch i32 %n, label %call [
    i32 -1, label %done
  ]
call:
  invoke void @jumps(ptr %p)
          to label %done unwind label %pad
pad:
  %caught = landingpad { ptr, i32 }
          cleanup
          catch ptr null
          filter [0 x ptr] zeroinitializer
  resume { ptr, i32 } %caught
done:
  ret i8 0

    uselistorder i32 %n, { 2, 1, 0 }
}

!list = !{!0, !4000000000}
!0 = distinct !{!0, !{!{}}, ptr @0, !"}"}
!4000000000 = !{null}
