; verify --passes mergefunc --debug-info original --opt-arg=-mergefunc-preserve-debug-info
;
; The thunk keeps its subprogram, its parameter and a line.
; llvm 14 16 19 22: clean

source_filename = "clean-mergefunc-thunk-keeps-subprogram.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

define dso_local i32 @to_cents(i32 noundef %euros) #0 !dbg !8 {
entry:
  call void @llvm.dbg.value(metadata i32 %euros, metadata !13, metadata !DIExpression()), !dbg !14
  %mul = mul nsw i32 %euros, 100, !dbg !15
  %add = add nsw i32 %mul, 1, !dbg !16
  ret i32 %add, !dbg !17
}

declare void @llvm.dbg.declare(metadata, metadata, metadata) #1

define dso_local i32 @to_centimetres(i32 noundef %metres) #0 !dbg !18 {
entry:
  call void @llvm.dbg.value(metadata i32 %metres, metadata !20, metadata !DIExpression()), !dbg !21
  %mul = mul nsw i32 %metres, 100, !dbg !22
  %add = add nsw i32 %mul, 1, !dbg !23
  ret i32 %add, !dbg !24
}

declare void @llvm.dbg.value(metadata, metadata, metadata) #1

attributes #0 = { nounwind }
attributes #1 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "clang", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "clean-mergefunc-thunk-keeps-subprogram.c", directory: ".")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 7, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = distinct !DISubprogram(name: "to_cents", scope: !1, file: !1, line: 1, type: !9, scopeLine: 1, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !12)
!9 = !DISubroutineType(types: !10)
!10 = !{!11, !11}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !{!13}
!13 = !DILocalVariable(name: "euros", arg: 1, scope: !8, file: !1, line: 1, type: !11)
!14 = !DILocation(line: 0, scope: !8)
!15 = !DILocation(line: 2, column: 16, scope: !8)
!16 = !DILocation(line: 2, column: 22, scope: !8)
!17 = !DILocation(line: 2, column: 3, scope: !8)
!18 = distinct !DISubprogram(name: "to_centimetres", scope: !1, file: !1, line: 4, type: !9, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !19)
!19 = !{!20}
!20 = !DILocalVariable(name: "metres", arg: 1, scope: !18, file: !1, line: 4, type: !11)
!21 = !DILocation(line: 0, scope: !18)
!22 = !DILocation(line: 5, column: 17, scope: !18)
!23 = !DILocation(line: 5, column: 23, scope: !18)
!24 = !DILocation(line: 5, column: 3, scope: !18)
