; Reported at https://github.com/llvm/llvm-project/pull/77901
; verify --passes ipsccp --debug-info original
;
; Global limit is folded into over and its debug entry keeps neither address nor value.
; llvm 14 16: ir global-variable-lost @over
;
; Global limit is folded and its debug entry keeps the constant 48.
; llvm 19 22: clean

source_filename = "ipsccp-constant-global-value-lost.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@limit = internal global i32 48, align 4, !dbg !0

define dso_local i32 @over(i32 noundef %n) #0 !dbg !12 {
entry:
  call void @llvm.dbg.value(metadata i32 %n, metadata !16, metadata !DIExpression()), !dbg !17
  %0 = load i32, ptr @limit, align 4, !dbg !18
  %cmp = icmp sgt i32 %n, %0, !dbg !19
  %conv = zext i1 %cmp to i32, !dbg !19
  ret i32 %conv, !dbg !20
}

declare void @llvm.dbg.declare(metadata, metadata, metadata) #1

declare void @llvm.dbg.value(metadata, metadata, metadata) #1

attributes #0 = { nounwind }
attributes #1 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!6, !7, !8, !9, !10, !11}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "limit", scope: !2, file: !3, line: 1, type: !5, isLocal: true, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "clang", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "ipsccp-constant-global-value-lost.c", directory: ".")
!4 = !{!0}
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !{i32 7, !"Dwarf Version", i32 5}
!7 = !{i32 2, !"Debug Info Version", i32 3}
!8 = !{i32 1, !"wchar_size", i32 4}
!9 = !{i32 7, !"PIC Level", i32 2}
!10 = !{i32 7, !"PIE Level", i32 2}
!11 = !{i32 7, !"uwtable", i32 2}
!12 = distinct !DISubprogram(name: "over", scope: !3, file: !3, line: 2, type: !13, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !15)
!13 = !DISubroutineType(types: !14)
!14 = !{!5, !5}
!15 = !{!16}
!16 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !3, line: 2, type: !5)
!17 = !DILocation(line: 0, scope: !12)
!18 = !DILocation(line: 3, column: 14, scope: !12)
!19 = !DILocation(line: 3, column: 12, scope: !12)
!20 = !DILocation(line: 3, column: 3, scope: !12)
