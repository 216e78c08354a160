; verify --passes 'ipsccp<func-spec>' --debug-info original --opt-arg=-force-specialization
;
; Both clones of apply describe op as a function address in IR, but op has no location in their DWARF.
; llvm 19 22: dwarf parameter-lost @apply.specialized.1, dwarf parameter-lost @apply.specialized.2

source_filename = "funcspec-constant-parameter-lost-in-dwarf.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

define dso_local i32 @up(i32 noundef %n) #0 !dbg !8 {
entry:
  call void @llvm.dbg.value(metadata i32 %n, metadata !13, metadata !DIExpression()), !dbg !14
  %call = call i32 @apply(ptr noundef @inc, i32 noundef %n), !dbg !15
  ret i32 %call, !dbg !16
}

declare void @llvm.dbg.declare(metadata, metadata, metadata) #1

define internal i32 @apply(ptr noundef %op, i32 noundef %n) #2 !dbg !17 {
entry:
  call void @llvm.dbg.value(metadata ptr %op, metadata !22, metadata !DIExpression()), !dbg !24
  call void @llvm.dbg.value(metadata i32 %n, metadata !23, metadata !DIExpression()), !dbg !24
  %call = call i32 %op(i32 noundef %n), !dbg !25
  ret i32 %call, !dbg !26
}

declare i32 @inc(i32 noundef) #0

define dso_local i32 @down(i32 noundef %n) #0 !dbg !27 {
entry:
  call void @llvm.dbg.value(metadata i32 %n, metadata !29, metadata !DIExpression()), !dbg !30
  %call = call i32 @apply(ptr noundef @dec, i32 noundef %n), !dbg !31
  ret i32 %call, !dbg !32
}

declare i32 @dec(i32 noundef) #0

declare void @llvm.dbg.value(metadata, metadata, metadata) #1

attributes #0 = { nounwind }
attributes #1 = { nounwind }
attributes #2 = { noinline nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "clang", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "funcspec-constant-parameter-lost-in-dwarf.c", directory: ".")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 7, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = distinct !DISubprogram(name: "up", scope: !1, file: !1, line: 6, type: !9, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !12)
!9 = !DISubroutineType(types: !10)
!10 = !{!11, !11}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !{!13}
!13 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 6, type: !11)
!14 = !DILocation(line: 0, scope: !8)
!15 = !DILocation(line: 6, column: 24, scope: !8)
!16 = !DILocation(line: 6, column: 17, scope: !8)
!17 = distinct !DISubprogram(name: "apply", scope: !1, file: !1, line: 3, type: !18, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !21)
!18 = !DISubroutineType(types: !19)
!19 = !{!11, !20, !11}
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !9, size: 64)
!21 = !{!22, !23}
!22 = !DILocalVariable(name: "op", arg: 1, scope: !17, file: !1, line: 3, type: !20)
!23 = !DILocalVariable(name: "n", arg: 2, scope: !17, file: !1, line: 3, type: !11)
!24 = !DILocation(line: 0, scope: !17)
!25 = !DILocation(line: 4, column: 10, scope: !17)
!26 = !DILocation(line: 4, column: 3, scope: !17)
!27 = distinct !DISubprogram(name: "down", scope: !1, file: !1, line: 7, type: !9, scopeLine: 7, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !28)
!28 = !{!29}
!29 = !DILocalVariable(name: "n", arg: 1, scope: !27, file: !1, line: 7, type: !11)
!30 = !DILocation(line: 0, scope: !27)
!31 = !DILocation(line: 7, column: 26, scope: !27)
!32 = !DILocation(line: 7, column: 19, scope: !27)
