; ModuleID = 'shop/main.c'
source_filename = "shop/main.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@.str = private unnamed_addr constant [9 x i8] c"book %d\0A\00", align 1, !dbg !0
@.str.1 = private unnamed_addr constant [9 x i8] c"game %d\0A\00", align 1, !dbg !7
@.str.2 = private unnamed_addr constant [7 x i8] c"%d %d\0A\00", align 1, !dbg !9
@book_takings = dso_local global i32 0, align 4, !dbg !14
@game_takings = dso_local global i32 0, align 4, !dbg !18

; Function Attrs: nounwind uwtable
define dso_local void @log_book(i32 noundef %0) #0 !dbg !28 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4, !tbaa !33
  call void @llvm.dbg.declare(metadata ptr %2, metadata !32, metadata !DIExpression()), !dbg !37
  %3 = load i32, ptr %2, align 4, !dbg !38, !tbaa !33
  %4 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %3), !dbg !39
  ret void, !dbg !40
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare void @llvm.dbg.declare(metadata, metadata, metadata) #1

declare !dbg !41 i32 @printf(ptr noundef, ...) #2

; Function Attrs: nounwind uwtable
define dso_local void @log_game(i32 noundef %0) #0 !dbg !48 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4, !tbaa !33
  call void @llvm.dbg.declare(metadata ptr %2, metadata !50, metadata !DIExpression()), !dbg !51
  %3 = load i32, ptr %2, align 4, !dbg !52, !tbaa !33
  %4 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %3), !dbg !53
  ret void, !dbg !54
}

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !55 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr %1) #4, !dbg !61
  call void @llvm.dbg.declare(metadata ptr %1, metadata !59, metadata !DIExpression()), !dbg !62
  %3 = call i32 @sell_books(i32 noundef 3, i32 noundef 20, i1 noundef zeroext true), !dbg !63
  store i32 %3, ptr %1, align 4, !dbg !62, !tbaa !33
  call void @llvm.lifetime.start.p0(i64 4, ptr %2) #4, !dbg !61
  call void @llvm.dbg.declare(metadata ptr %2, metadata !60, metadata !DIExpression()), !dbg !64
  %4 = call i32 @sell_games(i32 noundef 2, i32 noundef 60, i1 noundef zeroext false), !dbg !65
  store i32 %4, ptr %2, align 4, !dbg !64, !tbaa !33
  %5 = load i32, ptr %1, align 4, !dbg !66, !tbaa !33
  %6 = load i32, ptr %2, align 4, !dbg !67, !tbaa !33
  %7 = call i32 (ptr, ...) @printf(ptr noundef @.str.2, i32 noundef %5, i32 noundef %6), !dbg !68
  call void @llvm.lifetime.end.p0(i64 4, ptr %2) #4, !dbg !69
  call void @llvm.lifetime.end.p0(i64 4, ptr %1) #4, !dbg !69
  ret i32 0, !dbg !69
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #3

declare !dbg !70 i32 @sell_books(i32 noundef, i32 noundef, i1 noundef zeroext) #2

declare !dbg !74 i32 @sell_games(i32 noundef, i32 noundef, i1 noundef zeroext) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #3

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!16}
!llvm.module.flags = !{!21, !22, !23, !24, !25, !26}
!llvm.ident = !{!27}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(scope: null, file: !2, line: 5, type: !3, isLocal: true, isDefinition: true)
!2 = !DIFile(filename: "shop/main.c", directory: ".", checksumkind: CSK_MD5, checksum: "361137cef1123dcc4971d2ff592be575")
!3 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 72, elements: !5)
!4 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!5 = !{!6}
!6 = !DISubrange(count: 9)
!7 = !DIGlobalVariableExpression(var: !8, expr: !DIExpression())
!8 = distinct !DIGlobalVariable(scope: null, file: !2, line: 6, type: !3, isLocal: true, isDefinition: true)
!9 = !DIGlobalVariableExpression(var: !10, expr: !DIExpression())
!10 = distinct !DIGlobalVariable(scope: null, file: !2, line: 10, type: !11, isLocal: true, isDefinition: true)
!11 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 56, elements: !12)
!12 = !{!13}
!13 = !DISubrange(count: 7)
!14 = !DIGlobalVariableExpression(var: !15, expr: !DIExpression())
!15 = distinct !DIGlobalVariable(name: "book_takings", scope: !16, file: !2, line: 3, type: !20, isLocal: false, isDefinition: true)
!16 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, producer: "Debian clang version 16.0.6 (15~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !17, splitDebugInlining: false, nameTableKind: None)
!17 = !{!0, !7, !9, !14, !18}
!18 = !DIGlobalVariableExpression(var: !19, expr: !DIExpression())
!19 = distinct !DIGlobalVariable(name: "game_takings", scope: !16, file: !2, line: 3, type: !20, isLocal: false, isDefinition: true)
!20 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!21 = !{i32 7, !"Dwarf Version", i32 5}
!22 = !{i32 2, !"Debug Info Version", i32 3}
!23 = !{i32 1, !"wchar_size", i32 4}
!24 = !{i32 8, !"PIC Level", i32 2}
!25 = !{i32 7, !"PIE Level", i32 2}
!26 = !{i32 7, !"uwtable", i32 2}
!27 = !{!"Debian clang version 16.0.6 (15~deb12u1)"}
!28 = distinct !DISubprogram(name: "log_book", scope: !2, file: !2, line: 5, type: !29, scopeLine: 5, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !16, retainedNodes: !31)
!29 = !DISubroutineType(types: !30)
!30 = !{null, !20}
!31 = !{!32}
!32 = !DILocalVariable(name: "price", arg: 1, scope: !28, file: !2, line: 5, type: !20)
!33 = !{!34, !34, i64 0}
!34 = !{!"int", !35, i64 0}
!35 = !{!"omnipotent char", !36, i64 0}
!36 = !{!"Simple C/C++ TBAA"}
!37 = !DILocation(line: 5, column: 19, scope: !28)
!38 = !DILocation(line: 5, column: 48, scope: !28)
!39 = !DILocation(line: 5, column: 28, scope: !28)
!40 = !DILocation(line: 5, column: 56, scope: !28)
!41 = !DISubprogram(name: "printf", scope: !42, file: !42, line: 4, type: !43, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !47)
!42 = !DIFile(filename: "shop/shop.h", directory: ".", checksumkind: CSK_MD5, checksum: "fdf065a4951eddb41d2025f2694cb08e")
!43 = !DISubroutineType(types: !44)
!44 = !{!20, !45, null}
!45 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !46, size: 64)
!46 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !4)
!47 = !{}
!48 = distinct !DISubprogram(name: "log_game", scope: !2, file: !2, line: 6, type: !29, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !16, retainedNodes: !49)
!49 = !{!50}
!50 = !DILocalVariable(name: "price", arg: 1, scope: !48, file: !2, line: 6, type: !20)
!51 = !DILocation(line: 6, column: 19, scope: !48)
!52 = !DILocation(line: 6, column: 48, scope: !48)
!53 = !DILocation(line: 6, column: 28, scope: !48)
!54 = !DILocation(line: 6, column: 56, scope: !48)
!55 = distinct !DISubprogram(name: "main", scope: !2, file: !2, line: 8, type: !56, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !16, retainedNodes: !58)
!56 = !DISubroutineType(types: !57)
!57 = !{!20}
!58 = !{!59, !60}
!59 = !DILocalVariable(name: "books", scope: !55, file: !2, line: 9, type: !20)
!60 = !DILocalVariable(name: "games", scope: !55, file: !2, line: 9, type: !20)
!61 = !DILocation(line: 9, column: 3, scope: !55)
!62 = !DILocation(line: 9, column: 7, scope: !55)
!63 = !DILocation(line: 9, column: 15, scope: !55)
!64 = !DILocation(line: 9, column: 40, scope: !55)
!65 = !DILocation(line: 9, column: 48, scope: !55)
!66 = !DILocation(line: 10, column: 21, scope: !55)
!67 = !DILocation(line: 10, column: 28, scope: !55)
!68 = !DILocation(line: 10, column: 3, scope: !55)
!69 = !DILocation(line: 11, column: 1, scope: !55)
!70 = !DISubprogram(name: "sell_books", scope: !42, file: !42, line: 8, type: !71, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !47)
!71 = !DISubroutineType(types: !72)
!72 = !{!20, !20, !20, !73}
!73 = !DIBasicType(name: "_Bool", size: 8, encoding: DW_ATE_boolean)
!74 = !DISubprogram(name: "sell_games", scope: !42, file: !42, line: 9, type: !71, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !47)
