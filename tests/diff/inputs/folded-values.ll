; Addresses that instruction selection folds into their users. llc 22 describes each in terms of its
; operands, and llc 16 drops it.
target triple = "x86_64-unknown-linux-gnu"

declare void @llvm.dbg.value(metadata, metadata, metadata)

; The address becomes part of the store.
define void @set_row(ptr %table, i64 %offset) !dbg !10 {
  %row = getelementptr i8, ptr %table, i64 %offset, !dbg !12
  call void @llvm.dbg.value(metadata ptr %row, metadata !11, metadata !DIExpression()), !dbg !12
  store i32 7, ptr %row, !dbg !13
  ret void, !dbg !13
}

; The address becomes part of the load.
define i8 @read_byte(ptr %data, i64 %offset) !dbg !20 {
  %place = getelementptr i8, ptr %data, i64 %offset, !dbg !22
  call void @llvm.dbg.value(metadata ptr %place, metadata !21, metadata !DIExpression()), !dbg !22
  %byte = load i8, ptr %place, !dbg !23
  ret i8 %byte, !dbg !23
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!3}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, isOptimized: true, emissionKind: FullDebug)
!1 = !DIFile(filename: "folded.c", directory: "/")
!2 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !DISubroutineType(types: !{})
!10 = distinct !DISubprogram(name: "set_row", file: !1, line: 1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!11 = !DILocalVariable(name: "row", scope: !10, file: !1, line: 2, type: !2)
!12 = !DILocation(line: 2, column: 3, scope: !10)
!13 = !DILocation(line: 3, column: 3, scope: !10)
!20 = distinct !DISubprogram(name: "read_byte", file: !1, line: 6, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!21 = !DILocalVariable(name: "place", scope: !20, file: !1, line: 7, type: !2)
!22 = !DILocation(line: 7, column: 3, scope: !20)
!23 = !DILocation(line: 8, column: 3, scope: !20)
