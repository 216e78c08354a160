; verify --passes verify --debug-info original
;
; Variable part is fine in IR but has no DWARF location after two truncations fold, although whole is in a register.
; llvm 14 16 19 22: dwarf variable-lost @low_part

source_filename = "isel-truncated-value-lost.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

define dso_local void @low_part(ptr noundef %out) #0 !dbg !11 {
entry:
  call void @llvm.dbg.value(metadata ptr %out, metadata !16, metadata !DIExpression()), !dbg !20
  %call = call i64 @fetch(), !dbg !21
  call void @llvm.dbg.value(metadata i64 %call, metadata !17, metadata !DIExpression()), !dbg !20
  %conv = trunc i64 %call to i32, !dbg !22
  call void @llvm.dbg.value(metadata i32 %conv, metadata !19, metadata !DIExpression()), !dbg !20
  %conv1 = trunc i32 %conv to i16, !dbg !23
  store i16 %conv1, ptr %out, align 2, !dbg !24
  call void @consume(i64 noundef %call), !dbg !25
  ret void, !dbg !26
}

declare void @llvm.dbg.declare(metadata, metadata, metadata) #1

declare !dbg !27 i64 @fetch() #0

declare !dbg !31 void @consume(i64 noundef) #0

declare void @llvm.dbg.value(metadata, metadata, metadata) #1

attributes #0 = { nounwind }
attributes #1 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!5, !6, !7, !8, !9, !10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "clang", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !2, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "isel-truncated-value-lost.c", directory: ".")
!2 = !{!3, !4}
!3 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!4 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!5 = !{i32 7, !"Dwarf Version", i32 5}
!6 = !{i32 2, !"Debug Info Version", i32 3}
!7 = !{i32 1, !"wchar_size", i32 4}
!8 = !{i32 7, !"PIC Level", i32 2}
!9 = !{i32 7, !"PIE Level", i32 2}
!10 = !{i32 7, !"uwtable", i32 2}
!11 = distinct !DISubprogram(name: "low_part", scope: !1, file: !1, line: 3, type: !12, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !15)
!12 = !DISubroutineType(types: !13)
!13 = !{null, !14}
!14 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !4, size: 64)
!15 = !{!16, !17, !19}
!16 = !DILocalVariable(name: "out", arg: 1, scope: !11, file: !1, line: 3, type: !14)
!17 = !DILocalVariable(name: "whole", scope: !11, file: !1, line: 4, type: !18)
!18 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!19 = !DILocalVariable(name: "part", scope: !11, file: !1, line: 5, type: !3)
!20 = !DILocation(line: 0, scope: !11)
!21 = !DILocation(line: 4, column: 16, scope: !11)
!22 = !DILocation(line: 5, column: 14, scope: !11)
!23 = !DILocation(line: 6, column: 10, scope: !11)
!24 = !DILocation(line: 6, column: 8, scope: !11)
!25 = !DILocation(line: 7, column: 3, scope: !11)
!26 = !DILocation(line: 8, column: 1, scope: !11)
!27 = !DISubprogram(name: "fetch", scope: !1, file: !1, line: 2, type: !28, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !30)
!28 = !DISubroutineType(types: !29)
!29 = !{!18}
!30 = !{}
!31 = !DISubprogram(name: "consume", scope: !1, file: !1, line: 1, type: !32, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !30)
!32 = !DISubroutineType(types: !33)
!33 = !{null, !18}
