; ModuleID = 'shop/books.c'
source_filename = "shop/books.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@book_takings = external global i32, align 4

; Function Attrs: nounwind uwtable
define dso_local i32 @sell_books(i32 noundef %0, i32 noundef %1, i1 noundef zeroext %2) #0 !dbg !9 {
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i8, align 1
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  store i32 %0, ptr %4, align 4, !tbaa !23
  call void @llvm.dbg.declare(metadata ptr %4, metadata !15, metadata !DIExpression()), !dbg !27
  store i32 %1, ptr %5, align 4, !tbaa !23
  call void @llvm.dbg.declare(metadata ptr %5, metadata !16, metadata !DIExpression()), !dbg !28
  %9 = zext i1 %2 to i8
  store i8 %9, ptr %6, align 1, !tbaa !29
  call void @llvm.dbg.declare(metadata ptr %6, metadata !17, metadata !DIExpression()), !dbg !31
  %10 = load i8, ptr %6, align 1, !dbg !32, !tbaa !29, !range !34, !noundef !35
  %11 = trunc i8 %10 to i1, !dbg !32
  br i1 %11, label %12, label %17, !dbg !36

12:                                               ; preds = %3
  %13 = load i32, ptr %5, align 4, !dbg !37, !tbaa !23
  %14 = sdiv i32 %13, 10, !dbg !38
  %15 = load i32, ptr %5, align 4, !dbg !39, !tbaa !23
  %16 = sub nsw i32 %15, %14, !dbg !39
  store i32 %16, ptr %5, align 4, !dbg !39, !tbaa !23
  br label %17, !dbg !40

17:                                               ; preds = %12, %3
  call void @llvm.lifetime.start.p0(i64 4, ptr %7) #4, !dbg !41
  call void @llvm.dbg.declare(metadata ptr %7, metadata !18, metadata !DIExpression()), !dbg !42
  store i32 0, ptr %7, align 4, !dbg !42, !tbaa !23
  br label %18, !dbg !41

18:                                               ; preds = %37, %17
  %19 = load i32, ptr %7, align 4, !dbg !43, !tbaa !23
  %20 = load i32, ptr %4, align 4, !dbg !44, !tbaa !23
  %21 = icmp slt i32 %19, %20, !dbg !45
  br i1 %21, label %23, label %22, !dbg !46

22:                                               ; preds = %18
  call void @llvm.lifetime.end.p0(i64 4, ptr %7) #4, !dbg !47
  br label %40

23:                                               ; preds = %18
  call void @llvm.lifetime.start.p0(i64 4, ptr %8) #4, !dbg !48
  call void @llvm.dbg.declare(metadata ptr %8, metadata !20, metadata !DIExpression()), !dbg !49
  %24 = load i32, ptr %7, align 4, !dbg !50, !tbaa !23
  %25 = icmp slt i32 %24, 2, !dbg !51
  br i1 %25, label %26, label %28, !dbg !50

26:                                               ; preds = %23
  %27 = load i32, ptr %5, align 4, !dbg !52, !tbaa !23
  br label %31, !dbg !50

28:                                               ; preds = %23
  %29 = load i32, ptr %5, align 4, !dbg !53, !tbaa !23
  %30 = sdiv i32 %29, 2, !dbg !54
  br label %31, !dbg !50

31:                                               ; preds = %28, %26
  %32 = phi i32 [ %27, %26 ], [ %30, %28 ], !dbg !50
  store i32 %32, ptr %8, align 4, !dbg !49, !tbaa !23
  %33 = load i32, ptr %8, align 4, !dbg !55, !tbaa !23
  call void @log_book(i32 noundef %33), !dbg !56
  %34 = load i32, ptr %8, align 4, !dbg !57, !tbaa !23
  %35 = load i32, ptr @book_takings, align 4, !dbg !58, !tbaa !23
  %36 = add nsw i32 %35, %34, !dbg !58
  store i32 %36, ptr @book_takings, align 4, !dbg !58, !tbaa !23
  call void @llvm.lifetime.end.p0(i64 4, ptr %8) #4, !dbg !59
  br label %37, !dbg !60

37:                                               ; preds = %31
  %38 = load i32, ptr %7, align 4, !dbg !61, !tbaa !23
  %39 = add nsw i32 %38, 1, !dbg !61
  store i32 %39, ptr %7, align 4, !dbg !61, !tbaa !23
  br label %18, !dbg !47, !llvm.loop !62

40:                                               ; preds = %22
  %41 = load i32, ptr @book_takings, align 4, !dbg !65, !tbaa !23
  ret i32 %41, !dbg !66
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare void @llvm.dbg.declare(metadata, metadata, metadata) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #2

declare !dbg !67 void @log_book(i32 noundef) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #2

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.ident = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 16.0.6 (15~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "shop/books.c", directory: ".", checksumkind: CSK_MD5, checksum: "a57915d986435ef64822b00888abd65e")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{!"Debian clang version 16.0.6 (15~deb12u1)"}
!9 = distinct !DISubprogram(name: "sell_books", scope: !1, file: !1, line: 3, type: !10, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !14)
!10 = !DISubroutineType(types: !11)
!11 = !{!12, !12, !12, !13}
!12 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!13 = !DIBasicType(name: "_Bool", size: 8, encoding: DW_ATE_boolean)
!14 = !{!15, !16, !17, !18, !20}
!15 = !DILocalVariable(name: "count", arg: 1, scope: !9, file: !1, line: 3, type: !12)
!16 = !DILocalVariable(name: "price", arg: 2, scope: !9, file: !1, line: 3, type: !12)
!17 = !DILocalVariable(name: "member", arg: 3, scope: !9, file: !1, line: 3, type: !13)
!18 = !DILocalVariable(name: "sold", scope: !19, file: !1, line: 5, type: !12)
!19 = distinct !DILexicalBlock(scope: !9, file: !1, line: 5, column: 3)
!20 = !DILocalVariable(name: "charged", scope: !21, file: !1, line: 6, type: !12)
!21 = distinct !DILexicalBlock(scope: !22, file: !1, line: 5, column: 44)
!22 = distinct !DILexicalBlock(scope: !19, file: !1, line: 5, column: 3)
!23 = !{!24, !24, i64 0}
!24 = !{!"int", !25, i64 0}
!25 = !{!"omnipotent char", !26, i64 0}
!26 = !{!"Simple C/C++ TBAA"}
!27 = !DILocation(line: 3, column: 20, scope: !9)
!28 = !DILocation(line: 3, column: 31, scope: !9)
!29 = !{!30, !30, i64 0}
!30 = !{!"_Bool", !25, i64 0}
!31 = !DILocation(line: 3, column: 43, scope: !9)
!32 = !DILocation(line: 4, column: 7, scope: !33)
!33 = distinct !DILexicalBlock(scope: !9, file: !1, line: 4, column: 7)
!34 = !{i8 0, i8 2}
!35 = !{}
!36 = !DILocation(line: 4, column: 7, scope: !9)
!37 = !DILocation(line: 4, column: 24, scope: !33)
!38 = !DILocation(line: 4, column: 30, scope: !33)
!39 = !DILocation(line: 4, column: 21, scope: !33)
!40 = !DILocation(line: 4, column: 15, scope: !33)
!41 = !DILocation(line: 5, column: 8, scope: !19)
!42 = !DILocation(line: 5, column: 12, scope: !19)
!43 = !DILocation(line: 5, column: 22, scope: !22)
!44 = !DILocation(line: 5, column: 29, scope: !22)
!45 = !DILocation(line: 5, column: 27, scope: !22)
!46 = !DILocation(line: 5, column: 3, scope: !19)
!47 = !DILocation(line: 5, column: 3, scope: !22)
!48 = !DILocation(line: 6, column: 5, scope: !21)
!49 = !DILocation(line: 6, column: 9, scope: !21)
!50 = !DILocation(line: 6, column: 19, scope: !21)
!51 = !DILocation(line: 6, column: 24, scope: !21)
!52 = !DILocation(line: 6, column: 30, scope: !21)
!53 = !DILocation(line: 6, column: 38, scope: !21)
!54 = !DILocation(line: 6, column: 44, scope: !21)
!55 = !DILocation(line: 7, column: 14, scope: !21)
!56 = !DILocation(line: 7, column: 5, scope: !21)
!57 = !DILocation(line: 8, column: 21, scope: !21)
!58 = !DILocation(line: 8, column: 18, scope: !21)
!59 = !DILocation(line: 9, column: 3, scope: !22)
!60 = !DILocation(line: 9, column: 3, scope: !21)
!61 = !DILocation(line: 5, column: 40, scope: !22)
!62 = distinct !{!62, !46, !63, !64}
!63 = !DILocation(line: 9, column: 3, scope: !19)
!64 = !{!"llvm.loop.mustprogress"}
!65 = !DILocation(line: 10, column: 10, scope: !9)
!66 = !DILocation(line: 10, column: 3, scope: !9)
!67 = !DISubprogram(name: "log_book", scope: !68, file: !68, line: 6, type: !69, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !35)
!68 = !DIFile(filename: "shop/shop.h", directory: ".", checksumkind: CSK_MD5, checksum: "fdf065a4951eddb41d2025f2694cb08e")
!69 = !DISubroutineType(types: !70)
!70 = !{null, !12}
