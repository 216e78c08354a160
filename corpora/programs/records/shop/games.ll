; ModuleID = 'shop/games.c'
source_filename = "shop/games.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@game_takings = external global i32, align 4

; Function Attrs: nounwind uwtable
define dso_local i32 @sell_games(i32 noundef %0, i32 noundef %1, i1 noundef zeroext %2) #0 !dbg !13 {
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i8, align 1
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  store i32 %0, ptr %4, align 4, !tbaa !9
    #dbg_declare(ptr %4, !19, !DIExpression(), !27)
  store i32 %1, ptr %5, align 4, !tbaa !9
    #dbg_declare(ptr %5, !20, !DIExpression(), !28)
  %9 = zext i1 %2 to i8
  store i8 %9, ptr %6, align 1, !tbaa !29
    #dbg_declare(ptr %6, !21, !DIExpression(), !31)
  %10 = load i8, ptr %6, align 1, !dbg !32, !tbaa !29, !range !34, !noundef !35
  %11 = trunc i8 %10 to i1, !dbg !36
  br i1 %11, label %12, label %17, !dbg !37

12:                                               ; preds = %3
  %13 = load i32, ptr %5, align 4, !dbg !38, !tbaa !9
  %14 = sdiv i32 %13, 10, !dbg !39
  %15 = load i32, ptr %5, align 4, !dbg !40, !tbaa !9
  %16 = sub nsw i32 %15, %14, !dbg !41
  store i32 %16, ptr %5, align 4, !dbg !42, !tbaa !9
  br label %17, !dbg !43

17:                                               ; preds = %12, %3
  call void @llvm.lifetime.start.p0(ptr %7) #3, !dbg !44
    #dbg_declare(ptr %7, !22, !DIExpression(), !45)
  store i32 0, ptr %7, align 4, !dbg !46, !tbaa !9
  br label %18, !dbg !44

18:                                               ; preds = %37, %17
  %19 = load i32, ptr %7, align 4, !dbg !47, !tbaa !9
  %20 = load i32, ptr %4, align 4, !dbg !48, !tbaa !9
  %21 = icmp slt i32 %19, %20, !dbg !49
  br i1 %21, label %23, label %22, !dbg !50

22:                                               ; preds = %18
  call void @llvm.lifetime.end.p0(ptr %7) #3, !dbg !51
  br label %40

23:                                               ; preds = %18
  call void @llvm.lifetime.start.p0(ptr %8) #3, !dbg !52
    #dbg_declare(ptr %8, !24, !DIExpression(), !53)
  %24 = load i32, ptr %7, align 4, !dbg !54, !tbaa !9
  %25 = icmp slt i32 %24, 2, !dbg !55
  br i1 %25, label %26, label %28, !dbg !56

26:                                               ; preds = %23
  %27 = load i32, ptr %5, align 4, !dbg !57, !tbaa !9
  br label %31, !dbg !54

28:                                               ; preds = %23
  %29 = load i32, ptr %5, align 4, !dbg !58, !tbaa !9
  %30 = sdiv i32 %29, 2, !dbg !59
  br label %31, !dbg !54

31:                                               ; preds = %28, %26
  %32 = phi i32 [ %27, %26 ], [ %30, %28 ], !dbg !60
  store i32 %32, ptr %8, align 4, !dbg !61, !tbaa !9
  %33 = load i32, ptr %8, align 4, !dbg !62, !tbaa !9
  call void @log_game(i32 noundef %33), !dbg !63
  %34 = load i32, ptr %8, align 4, !dbg !64, !tbaa !9
  %35 = load i32, ptr @game_takings, align 4, !dbg !65, !tbaa !9
  %36 = add nsw i32 %35, %34, !dbg !66
  store i32 %36, ptr @game_takings, align 4, !dbg !67, !tbaa !9
  call void @llvm.lifetime.end.p0(ptr %8) #3, !dbg !68
  br label %37, !dbg !69

37:                                               ; preds = %31
  %38 = load i32, ptr %7, align 4, !dbg !70, !tbaa !9
  %39 = add nsw i32 %38, 1, !dbg !71
  store i32 %39, ptr %7, align 4, !dbg !72, !tbaa !9
  br label %18, !dbg !51, !llvm.loop !73

40:                                               ; preds = %22
  %41 = load i32, ptr @game_takings, align 4, !dbg !77, !tbaa !9
  ret i32 %41, !dbg !78
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !79 void @log_game(i32 noundef) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.ident = !{!8}
!llvm.errno.tbaa = !{!9}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "shop/games.c", directory: ".", checksumkind: CSK_MD5, checksum: "57f1e20b45ea172d7a8f88b6890d6fa1")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!9 = !{!10, !10, i64 0}
!10 = !{!"int", !11, i64 0}
!11 = !{!"omnipotent char", !12, i64 0}
!12 = !{!"Simple C/C++ TBAA"}
!13 = distinct !DISubprogram(name: "sell_games", scope: !1, file: !1, line: 3, type: !14, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !18, keyInstructions: true)
!14 = !DISubroutineType(types: !15)
!15 = !{!16, !16, !16, !17}
!16 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!17 = !DIBasicType(name: "_Bool", size: 8, encoding: DW_ATE_boolean)
!18 = !{!19, !20, !21, !22, !24}
!19 = !DILocalVariable(name: "copies", arg: 1, scope: !13, file: !1, line: 3, type: !16)
!20 = !DILocalVariable(name: "cost", arg: 2, scope: !13, file: !1, line: 3, type: !16)
!21 = !DILocalVariable(name: "student", arg: 3, scope: !13, file: !1, line: 3, type: !17)
!22 = !DILocalVariable(name: "sold", scope: !23, file: !1, line: 5, type: !16)
!23 = distinct !DILexicalBlock(scope: !13, file: !1, line: 5, column: 3)
!24 = !DILocalVariable(name: "charged", scope: !25, file: !1, line: 6, type: !16)
!25 = distinct !DILexicalBlock(scope: !26, file: !1, line: 5, column: 45)
!26 = distinct !DILexicalBlock(scope: !23, file: !1, line: 5, column: 3)
!27 = !DILocation(line: 3, column: 20, scope: !13)
!28 = !DILocation(line: 3, column: 32, scope: !13)
!29 = !{!30, !30, i64 0}
!30 = !{!"_Bool", !11, i64 0}
!31 = !DILocation(line: 3, column: 43, scope: !13)
!32 = !DILocation(line: 4, column: 7, scope: !33, atomGroup: 1, atomRank: 3)
!33 = distinct !DILexicalBlock(scope: !13, file: !1, line: 4, column: 7)
!34 = !{i8 0, i8 2}
!35 = !{}
!36 = !DILocation(line: 4, column: 7, scope: !33, atomGroup: 1, atomRank: 2)
!37 = !DILocation(line: 4, column: 7, scope: !33, atomGroup: 1, atomRank: 1)
!38 = !DILocation(line: 4, column: 24, scope: !33)
!39 = !DILocation(line: 4, column: 29, scope: !33)
!40 = !DILocation(line: 4, column: 21, scope: !33)
!41 = !DILocation(line: 4, column: 21, scope: !33, atomGroup: 2, atomRank: 2)
!42 = !DILocation(line: 4, column: 21, scope: !33, atomGroup: 2, atomRank: 1)
!43 = !DILocation(line: 4, column: 16, scope: !33)
!44 = !DILocation(line: 5, column: 8, scope: !23)
!45 = !DILocation(line: 5, column: 12, scope: !23)
!46 = !DILocation(line: 5, column: 12, scope: !23, atomGroup: 3, atomRank: 1)
!47 = !DILocation(line: 5, column: 22, scope: !26)
!48 = !DILocation(line: 5, column: 29, scope: !26)
!49 = !DILocation(line: 5, column: 27, scope: !26, atomGroup: 4, atomRank: 1)
!50 = !DILocation(line: 5, column: 3, scope: !23, atomGroup: 5, atomRank: 1)
!51 = !DILocation(line: 5, column: 3, scope: !26)
!52 = !DILocation(line: 6, column: 5, scope: !25)
!53 = !DILocation(line: 6, column: 9, scope: !25)
!54 = !DILocation(line: 6, column: 19, scope: !25)
!55 = !DILocation(line: 6, column: 24, scope: !25, atomGroup: 7, atomRank: 2)
!56 = !DILocation(line: 6, column: 19, scope: !25, atomGroup: 7, atomRank: 1)
!57 = !DILocation(line: 6, column: 30, scope: !25)
!58 = !DILocation(line: 6, column: 37, scope: !25)
!59 = !DILocation(line: 6, column: 42, scope: !25)
!60 = !DILocation(line: 6, column: 19, scope: !25, atomGroup: 6, atomRank: 2)
!61 = !DILocation(line: 6, column: 9, scope: !25, atomGroup: 6, atomRank: 1)
!62 = !DILocation(line: 7, column: 14, scope: !25)
!63 = !DILocation(line: 7, column: 5, scope: !25)
!64 = !DILocation(line: 8, column: 21, scope: !25)
!65 = !DILocation(line: 8, column: 18, scope: !25)
!66 = !DILocation(line: 8, column: 18, scope: !25, atomGroup: 8, atomRank: 2)
!67 = !DILocation(line: 8, column: 18, scope: !25, atomGroup: 8, atomRank: 1)
!68 = !DILocation(line: 9, column: 3, scope: !26)
!69 = !DILocation(line: 9, column: 3, scope: !25, atomGroup: 10, atomRank: 1)
!70 = !DILocation(line: 5, column: 41, scope: !26)
!71 = !DILocation(line: 5, column: 41, scope: !26, atomGroup: 9, atomRank: 2)
!72 = !DILocation(line: 5, column: 41, scope: !26, atomGroup: 9, atomRank: 1)
!73 = distinct !{!73, !74, !75, !76}
!74 = !DILocation(line: 5, column: 3, scope: !23)
!75 = !DILocation(line: 9, column: 3, scope: !23)
!76 = !{!"llvm.loop.mustprogress"}
!77 = !DILocation(line: 10, column: 10, scope: !13, atomGroup: 11, atomRank: 2)
!78 = !DILocation(line: 10, column: 3, scope: !13, atomGroup: 11, atomRank: 1)
!79 = !DISubprogram(name: "log_game", scope: !80, file: !80, line: 7, type: !81, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!80 = !DIFile(filename: "shop/shop.h", directory: ".", checksumkind: CSK_MD5, checksum: "fdf065a4951eddb41d2025f2694cb08e")
!81 = !DISubroutineType(types: !82)
!82 = !{null, !16}
