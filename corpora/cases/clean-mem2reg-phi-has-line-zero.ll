; verify --passes mem2reg --debug-info original
;
; The stack slot goes, its variable is tracked by value, and the new phi rightly has line 0.
; llvm 14 16 19 22: clean

source_filename = "clean-mem2reg-phi-has-line-zero.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

define dso_local i32 @count() #0 !dbg !8 {
entry:
  %seen = alloca i32, align 4
  call void @llvm.dbg.declare(metadata ptr %seen, metadata !13, metadata !DIExpression()), !dbg !14
  store i32 0, ptr %seen, align 4, !dbg !14
  br label %while.cond, !dbg !15

while.cond:
  %call = call i32 @more(), !dbg !16
  %tobool = icmp ne i32 %call, 0, !dbg !15
  br i1 %tobool, label %while.body, label %while.end, !dbg !15

while.body:
  %0 = load i32, ptr %seen, align 4, !dbg !17
  %add = add nsw i32 %0, 1, !dbg !18
  store i32 %add, ptr %seen, align 4, !dbg !19
  br label %while.cond, !dbg !15, !llvm.loop !20

while.end:
  %1 = load i32, ptr %seen, align 4, !dbg !24
  ret i32 %1, !dbg !25
}

declare void @llvm.dbg.declare(metadata, metadata, metadata) #1

declare !dbg !26 i32 @more() #0

attributes #0 = { nounwind }
attributes #1 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "clang", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "clean-mem2reg-phi-has-line-zero.c", directory: ".")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 7, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = distinct !DISubprogram(name: "count", scope: !1, file: !1, line: 2, type: !9, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !12)
!9 = !DISubroutineType(types: !10)
!10 = !{!11}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !{!13}
!13 = !DILocalVariable(name: "seen", scope: !8, file: !1, line: 3, type: !11)
!14 = !DILocation(line: 3, column: 7, scope: !8)
!15 = !DILocation(line: 4, column: 3, scope: !8)
!16 = !DILocation(line: 4, column: 10, scope: !8)
!17 = !DILocation(line: 5, column: 12, scope: !8)
!18 = !DILocation(line: 5, column: 17, scope: !8)
!19 = !DILocation(line: 5, column: 10, scope: !8)
!20 = distinct !{!20, !15, !21, !22, !23}
!21 = !DILocation(line: 5, column: 19, scope: !8)
!22 = !{!"llvm.loop.mustprogress"}
!23 = !{!"llvm.loop.unroll.disable"}
!24 = !DILocation(line: 6, column: 10, scope: !8)
!25 = !DILocation(line: 6, column: 3, scope: !8)
!26 = !DISubprogram(name: "more", scope: !1, file: !1, line: 1, type: !9, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !27)
!27 = !{}
