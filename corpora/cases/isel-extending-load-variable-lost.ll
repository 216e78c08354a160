; Reported at https://github.com/llvm/llvm-project/pull/169779
; verify --passes verify --debug-info original
;
; Variable narrow is fine in IR but has no DWARF location once load and sext become one instruction.
; llvm 14 16 19 22: dwarf variable-lost @forward

source_filename = "isel-extending-load-variable-lost.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

define dso_local void @forward(ptr noundef %cell) #0 !dbg !8 {
entry:
  call void @llvm.dbg.value(metadata ptr %cell, metadata !15, metadata !DIExpression()), !dbg !17
  %0 = load i32, ptr %cell, align 4, !dbg !18
  call void @llvm.dbg.value(metadata i32 %0, metadata !16, metadata !DIExpression()), !dbg !17
  %conv = sext i32 %0 to i64, !dbg !19
  call void @consume(i64 noundef %conv), !dbg !20
  ret void, !dbg !21
}

declare void @llvm.dbg.declare(metadata, metadata, metadata) #1

declare !dbg !22 void @consume(i64 noundef) #0

declare void @llvm.dbg.value(metadata, metadata, metadata) #1

attributes #0 = { nounwind }
attributes #1 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "clang", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "isel-extending-load-variable-lost.c", directory: ".")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 7, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = distinct !DISubprogram(name: "forward", scope: !1, file: !1, line: 2, type: !9, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !14)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11}
!11 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !12, size: 64)
!12 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !13)
!13 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!14 = !{!15, !16}
!15 = !DILocalVariable(name: "cell", arg: 1, scope: !8, file: !1, line: 2, type: !11)
!16 = !DILocalVariable(name: "narrow", scope: !8, file: !1, line: 3, type: !13)
!17 = !DILocation(line: 0, scope: !8)
!18 = !DILocation(line: 3, column: 16, scope: !8)
!19 = !DILocation(line: 4, column: 11, scope: !8)
!20 = !DILocation(line: 4, column: 3, scope: !8)
!21 = !DILocation(line: 5, column: 1, scope: !8)
!22 = !DISubprogram(name: "consume", scope: !1, file: !1, line: 1, type: !23, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !26)
!23 = !DISubroutineType(types: !24)
!24 = !{null, !25}
!25 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!26 = !{}
