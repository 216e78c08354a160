; verify --passes 'coro-early,cgscc(coro-split),coro-cleanup' --debug-info original
;
; Variable ticket is saved in the frame and used after resuming, but only the ramp function describes it.
; llvm 16 19 22: ir location-lost @later, ir variable-lost @later.cleanup, ir variable-lost @later.destroy, ir variable-lost @later.resume

source_filename = "corosplit-resume-variable-lost.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

declare token @llvm.coro.id(i32, ptr readnone, ptr nocapture readonly, ptr) #0

declare i64 @llvm.coro.size.i64() #1

declare ptr @llvm.coro.begin(token, ptr writeonly) #2

declare i8 @llvm.coro.suspend(token, i1) #2

declare i1 @llvm.coro.end(ptr, i1) #2

declare ptr @arena(i64)

declare i32 @sample()

declare void @consume(i32)

define ptr @later() #3 !dbg !3 {
entry:
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null), !dbg !6
  %size = call i64 @llvm.coro.size.i64(), !dbg !7
  %mem = call ptr @arena(i64 %size), !dbg !8
  %hdl = call ptr @llvm.coro.begin(token %id, ptr %mem), !dbg !9
  %ticket = call i32 @sample(), !dbg !10
  call void @llvm.dbg.value(metadata i32 %ticket, metadata !11, metadata !DIExpression()), !dbg !10
  %s = call i8 @llvm.coro.suspend(token none, i1 false), !dbg !13
  %resumed = icmp eq i8 %s, 0, !dbg !14
  br i1 %resumed, label %wake, label %out, !dbg !15

wake:
  call void @consume(i32 %ticket), !dbg !16
  br label %out, !dbg !17

out:
  call i1 @llvm.coro.end(ptr %hdl, i1 false), !dbg !18
  ret ptr %hdl, !dbg !19
}

declare void @llvm.dbg.value(metadata, metadata, metadata) #4

attributes #0 = { nounwind }
attributes #1 = { nounwind }
attributes #2 = { nounwind }
attributes #3 = { presplitcoroutine nounwind }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, producer: "handwritten", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug)
!1 = !DIFile(filename: "corosplit-resume-variable-lost.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "later", linkageName: "later", scope: null, file: !1, line: 1, type: !4, scopeLine: 1, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !{!11})
!4 = !DISubroutineType(types: !5)
!5 = !{}
!6 = !DILocation(line: 1, column: 1, scope: !3)
!7 = !DILocation(line: 2, column: 1, scope: !3)
!8 = !DILocation(line: 3, column: 1, scope: !3)
!9 = !DILocation(line: 4, column: 1, scope: !3)
!10 = !DILocation(line: 5, column: 1, scope: !3)
!11 = !DILocalVariable(name: "ticket", scope: !3, file: !1, line: 5, type: !12)
!12 = !DIBasicType(name: "ty32", size: 32, encoding: DW_ATE_unsigned)
!13 = !DILocation(line: 6, column: 1, scope: !3)
!14 = !DILocation(line: 7, column: 1, scope: !3)
!15 = !DILocation(line: 8, column: 1, scope: !3)
!16 = !DILocation(line: 9, column: 1, scope: !3)
!17 = !DILocation(line: 10, column: 1, scope: !3)
!18 = !DILocation(line: 11, column: 1, scope: !3)
!19 = !DILocation(line: 12, column: 1, scope: !3)
