; Pairs of functions. Those called same.* are equal, and those called differ.* are not.
target datalayout = "e-p:64:64-i64:64"

%left = type { i32, ptr }
%right = type { i32, ptr }

declare void @sink(i32)
declare void @other_sink(i32)

define i32 @same.layout.a(i32 %x) {
  %small = icmp slt i32 %x, 1
  br i1 %small, label %yes, label %no
yes:
  ret i32 1
no:
  ret i32 %x
}

define i32 @same.layout.b(i32) align 32 {
  %2 = icmp slt i32 %0, 1
  br i1 %2, label %4, label %3
3:
  ret i32 %0
4:
  ret i32 1
dead:
  unreachable
}

define ptr @same.pointer.a(ptr %cell) {
  store ptr null, ptr %cell, align 8
  ret ptr null
}

define i64 @same.pointer.b(ptr %cell) {
  store i64 0, ptr %cell, align 8
  ret i64 0
}

define %left @same.struct.a(%left %pair) {
  %new = insertvalue %left %pair, i32 3, 0
  ret %left %new
}

define %right @same.struct.b(%right %pair) {
  %new = insertvalue %right %pair, i32 3, 0
  ret %right %new
}

define ptr @same.offset.a(ptr %base) {
  %field = getelementptr %left, ptr %base, i64 1, i32 1
  ret ptr %field
}

define ptr @same.offset.b(ptr %base) {
  %field = getelementptr i8, ptr %base, i64 24
  ret ptr %field
}

define void @same.recursive.a(i32 %n) {
  call void @same.recursive.a(i32 %n)
  ret void
}

define void @same.recursive.b(i32 %n) {
  call void @same.recursive.b(i32 %n)
  ret void
}

define i32 @same.caller.a() {
  %r = call i32 @same.layout.a(i32 5)
  ret i32 %r
}

define i32 @same.caller.b() {
  %r = call i32 @same.layout.b(i32 5)
  ret i32 %r
}

define void @same.groups.a() #0 {
  call void @sink(i32 1)
  ret void
}

define void @same.groups.b() nounwind cold {
  call void @sink(i32 1)
  ret void
}

define i32 @differ.flag.a(i32 %x) {
  %r = add nsw i32 %x, 2
  ret i32 %r
}

define i32 @differ.flag.b(i32 %x) {
  %r = add i32 %x, 2
  ret i32 %r
}

define i32 @differ.order.a(i32 %x, i32 %y) {
  %r = sub i32 %x, %y
  ret i32 %r
}

define i32 @differ.order.b(i32 %x, i32 %y) {
  %r = sub i32 %y, %x
  ret i32 %r
}

define void @differ.callee.a() {
  call void @sink(i32 2)
  ret void
}

define void @differ.callee.b() {
  call void @other_sink(i32 2)
  ret void
}

define i16 @differ.align.a(ptr %p) {
  %r = load i16, ptr %p, align 2
  ret i16 %r
}

define i16 @differ.align.b(ptr %p) {
  %r = load i16, ptr %p, align 1
  ret i16 %r
}

define i8 @differ.range.a(ptr %p) {
  %r = load i8, ptr %p, align 1, !range !{i8 0, i8 2}
  ret i8 %r
}

define i8 @differ.range.b(ptr %p) {
  %r = load i8, ptr %p, align 1, !range !{i8 0, i8 3}
  ret i8 %r
}

define void @differ.ordering.a() {
  fence acquire
  ret void
}

define void @differ.ordering.b() {
  fence release
  ret void
}

define i32 @differ.index.a({ i32, i32 } %pair) {
  %r = extractvalue { i32, i32 } %pair, 0
  ret i32 %r
}

define i32 @differ.index.b({ i32, i32 } %pair) {
  %r = extractvalue { i32, i32 } %pair, 1
  ret i32 %r
}

define void @differ.section.a() section "one" {
  call void @sink(i32 3)
  ret void
}

define void @differ.section.b() section "other" {
  call void @sink(i32 3)
  ret void
}

define void @differ.assembly.a() {
  call void asm "nop", ""()
  ret void
}

define void @differ.assembly.b() {
  call void asm sideeffect "nop", ""()
  ret void
}

define void @differ.attribute.a() {
  call void @sink(i32 4) #0
  ret void
}

define void @differ.attribute.b() {
  call void @sink(i32 4)
  ret void
}

attributes #0 = { cold nounwind }
