; Reported at https://github.com/llvm/llvm-project/pull/187642
; verify --passes argpromotion --debug-info original
;
; Parameter cell turns undefined for the whole function once its pointee is passed by value.
; llvm 16 19 22: ir argument-removed @doubled

source_filename = "argpromotion-pointer-parameter-lost.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

define dso_local i32 @read_twice(ptr noundef %from) #0 !dbg !8 {
entry:
  call void @llvm.dbg.value(metadata ptr %from, metadata !15, metadata !DIExpression()), !dbg !16
  %call = call i32 @doubled(ptr noundef %from), !dbg !17
  ret i32 %call, !dbg !18
}

declare void @llvm.dbg.declare(metadata, metadata, metadata) #1

define internal i32 @doubled(ptr noundef %cell) #2 !dbg !19 {
entry:
  call void @llvm.dbg.value(metadata ptr %cell, metadata !21, metadata !DIExpression()), !dbg !22
  %0 = load i32, ptr %cell, align 4, !dbg !23
  %mul = mul nsw i32 %0, 2, !dbg !24
  ret i32 %mul, !dbg !25
}

declare void @llvm.dbg.value(metadata, metadata, metadata) #1

attributes #0 = { nounwind }
attributes #1 = { nounwind }
attributes #2 = { noinline nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "clang", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "argpromotion-pointer-parameter-lost.c", directory: ".")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 7, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = distinct !DISubprogram(name: "read_twice", scope: !1, file: !1, line: 4, type: !9, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !14)
!9 = !DISubroutineType(types: !10)
!10 = !{!11, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !13, size: 64)
!13 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !11)
!14 = !{!15}
!15 = !DILocalVariable(name: "from", arg: 1, scope: !8, file: !1, line: 4, type: !12)
!16 = !DILocation(line: 0, scope: !8)
!17 = !DILocation(line: 5, column: 10, scope: !8)
!18 = !DILocation(line: 5, column: 3, scope: !8)
!19 = distinct !DISubprogram(name: "doubled", scope: !1, file: !1, line: 1, type: !9, scopeLine: 1, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !20)
!20 = !{!21}
!21 = !DILocalVariable(name: "cell", arg: 1, scope: !19, file: !1, line: 1, type: !12)
!22 = !DILocation(line: 0, scope: !19)
!23 = !DILocation(line: 2, column: 10, scope: !19)
!24 = !DILocation(line: 2, column: 16, scope: !19)
!25 = !DILocation(line: 2, column: 3, scope: !19)
