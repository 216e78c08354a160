; ModuleID = 'goto.c'
source_filename = "goto.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@interpret.handlers = internal constant [3 x ptr] [ptr blockaddress(@interpret, %11), ptr blockaddress(@interpret, %24), ptr blockaddress(@interpret, %33)], align 16, !dbg !0
@__const.main.program = private unnamed_addr constant [7 x i8] c"\00\05\01\00\01\01\02", align 1
@.str = private unnamed_addr constant [10 x i8] c"%d %d %d\0A\00", align 1, !dbg !12

; Function Attrs: nounwind uwtable
define dso_local i32 @interpret(ptr noundef %0, i32 noundef %1) #0 !dbg !2 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8, !tbaa !37
  call void @llvm.dbg.declare(metadata ptr %3, metadata !19, metadata !DIExpression()), !dbg !41
  store i32 %1, ptr %4, align 4, !tbaa !42
  call void @llvm.dbg.declare(metadata ptr %4, metadata !20, metadata !DIExpression()), !dbg !44
  %5 = load ptr, ptr %3, align 8, !dbg !45, !tbaa !37
  %6 = getelementptr inbounds i8, ptr %5, i32 1, !dbg !45
  store ptr %6, ptr %3, align 8, !dbg !45, !tbaa !37
  %7 = load i8, ptr %5, align 1, !dbg !46, !tbaa !47
  %8 = zext i8 %7 to i64, !dbg !48
  %9 = getelementptr inbounds [3 x ptr], ptr @interpret.handlers, i64 0, i64 %8, !dbg !48
  %10 = load ptr, ptr %9, align 8, !dbg !48, !tbaa !37
  br label %35, !dbg !49

11:                                               ; preds = %35
  call void @llvm.dbg.label(metadata !21), !dbg !50
  %12 = load ptr, ptr %3, align 8, !dbg !51, !tbaa !37
  %13 = getelementptr inbounds i8, ptr %12, i32 1, !dbg !51
  store ptr %13, ptr %3, align 8, !dbg !51, !tbaa !37
  %14 = load i8, ptr %12, align 1, !dbg !52, !tbaa !47
  %15 = zext i8 %14 to i32, !dbg !52
  %16 = load i32, ptr %4, align 4, !dbg !53, !tbaa !42
  %17 = add nsw i32 %16, %15, !dbg !53
  store i32 %17, ptr %4, align 4, !dbg !53, !tbaa !42
  %18 = load ptr, ptr %3, align 8, !dbg !54, !tbaa !37
  %19 = getelementptr inbounds i8, ptr %18, i32 1, !dbg !54
  store ptr %19, ptr %3, align 8, !dbg !54, !tbaa !37
  %20 = load i8, ptr %18, align 1, !dbg !55, !tbaa !47
  %21 = zext i8 %20 to i64, !dbg !56
  %22 = getelementptr inbounds [3 x ptr], ptr @interpret.handlers, i64 0, i64 %21, !dbg !56
  %23 = load ptr, ptr %22, align 8, !dbg !56, !tbaa !37
  br label %35, !dbg !57

24:                                               ; preds = %35
  call void @llvm.dbg.label(metadata !22), !dbg !58
  %25 = load i32, ptr %4, align 4, !dbg !59, !tbaa !42
  %26 = mul nsw i32 %25, 2, !dbg !59
  store i32 %26, ptr %4, align 4, !dbg !59, !tbaa !42
  %27 = load ptr, ptr %3, align 8, !dbg !60, !tbaa !37
  %28 = getelementptr inbounds i8, ptr %27, i32 1, !dbg !60
  store ptr %28, ptr %3, align 8, !dbg !60, !tbaa !37
  %29 = load i8, ptr %27, align 1, !dbg !61, !tbaa !47
  %30 = zext i8 %29 to i64, !dbg !62
  %31 = getelementptr inbounds [3 x ptr], ptr @interpret.handlers, i64 0, i64 %30, !dbg !62
  %32 = load ptr, ptr %31, align 8, !dbg !62, !tbaa !37
  br label %35, !dbg !63

33:                                               ; preds = %35
  call void @llvm.dbg.label(metadata !23), !dbg !64
  %34 = load i32, ptr %4, align 4, !dbg !65, !tbaa !42
  ret i32 %34, !dbg !66

35:                                               ; preds = %24, %11, %2
  %36 = phi ptr [ %10, %2 ], [ %23, %11 ], [ %32, %24 ]
  indirectbr ptr %36, [label %11, label %24, label %33]
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare void @llvm.dbg.declare(metadata, metadata, metadata) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare void @llvm.dbg.label(metadata) #1

; Function Attrs: nounwind uwtable
define dso_local i32 @collatz(i32 noundef %0) #0 !dbg !67 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  store i32 %0, ptr %2, align 4, !tbaa !42
  call void @llvm.dbg.declare(metadata ptr %2, metadata !71, metadata !DIExpression()), !dbg !76
  call void @llvm.dbg.declare(metadata ptr %3, metadata !72, metadata !DIExpression()), !dbg !77
  store i32 0, ptr %3, align 4, !dbg !77, !tbaa !42
  br label %4, !dbg !78

4:                                                ; preds = %23, %19, %1
  call void @llvm.dbg.label(metadata !73), !dbg !79
  %5 = load i32, ptr %2, align 4, !dbg !80, !tbaa !42
  %6 = icmp eq i32 %5, 1, !dbg !82
  br i1 %6, label %7, label %11, !dbg !83

7:                                                ; preds = %4
  %8 = load i32, ptr %3, align 4, !dbg !84, !tbaa !42
  ret i32 %8, !dbg !85

9:                                                ; preds = %11
  %10 = phi ptr [ %18, %11 ]
  indirectbr ptr %10, [label %19, label %23]

11:                                               ; preds = %4
  %12 = load i32, ptr %3, align 4, !dbg !86, !tbaa !42
  %13 = add nsw i32 %12, 1, !dbg !86
  store i32 %13, ptr %3, align 4, !dbg !86, !tbaa !42
  %14 = load i32, ptr %2, align 4, !dbg !87, !tbaa !42
  %15 = srem i32 %14, 2, !dbg !88
  %16 = icmp ne i32 %15, 0, !dbg !87
  %17 = zext i1 %16 to i64, !dbg !87
  %18 = select i1 %16, ptr blockaddress(@collatz, %19), ptr blockaddress(@collatz, %23), !dbg !87
  br label %9, !dbg !89

19:                                               ; preds = %9
  call void @llvm.dbg.label(metadata !74), !dbg !90
  %20 = load i32, ptr %2, align 4, !dbg !91, !tbaa !42
  %21 = mul nsw i32 3, %20, !dbg !92
  %22 = add nsw i32 %21, 1, !dbg !93
  store i32 %22, ptr %2, align 4, !dbg !94, !tbaa !42
  br label %4, !dbg !95

23:                                               ; preds = %9
  call void @llvm.dbg.label(metadata !75), !dbg !96
  %24 = load i32, ptr %2, align 4, !dbg !97, !tbaa !42
  %25 = sdiv i32 %24, 2, !dbg !97
  store i32 %25, ptr %2, align 4, !dbg !97, !tbaa !42
  br label %4, !dbg !98
}

; Function Attrs: nounwind uwtable
define dso_local i32 @hailstone(i32 noundef %0) #0 !dbg !99 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  store i32 %0, ptr %2, align 4, !tbaa !42
  call void @llvm.dbg.declare(metadata ptr %2, metadata !101, metadata !DIExpression()), !dbg !106
  call void @llvm.dbg.declare(metadata ptr %3, metadata !102, metadata !DIExpression()), !dbg !107
  store i32 0, ptr %3, align 4, !dbg !107, !tbaa !42
  br label %4, !dbg !108

4:                                                ; preds = %23, %19, %1
  call void @llvm.dbg.label(metadata !103), !dbg !109
  %5 = load i32, ptr %2, align 4, !dbg !110, !tbaa !42
  %6 = icmp eq i32 %5, 1, !dbg !112
  br i1 %6, label %7, label %11, !dbg !113

7:                                                ; preds = %4
  %8 = load i32, ptr %3, align 4, !dbg !114, !tbaa !42
  ret i32 %8, !dbg !115

9:                                                ; preds = %11
  %10 = phi ptr [ %18, %11 ]
  indirectbr ptr %10, [label %19, label %23]

11:                                               ; preds = %4
  %12 = load i32, ptr %3, align 4, !dbg !116, !tbaa !42
  %13 = add nsw i32 %12, 1, !dbg !116
  store i32 %13, ptr %3, align 4, !dbg !116, !tbaa !42
  %14 = load i32, ptr %2, align 4, !dbg !117, !tbaa !42
  %15 = srem i32 %14, 2, !dbg !118
  %16 = icmp ne i32 %15, 0, !dbg !117
  %17 = zext i1 %16 to i64, !dbg !117
  %18 = select i1 %16, ptr blockaddress(@hailstone, %19), ptr blockaddress(@hailstone, %23), !dbg !117
  br label %9, !dbg !119

19:                                               ; preds = %9
  call void @llvm.dbg.label(metadata !104), !dbg !120
  %20 = load i32, ptr %2, align 4, !dbg !121, !tbaa !42
  %21 = mul nsw i32 3, %20, !dbg !122
  %22 = add nsw i32 %21, 1, !dbg !123
  store i32 %22, ptr %2, align 4, !dbg !124, !tbaa !42
  br label %4, !dbg !125

23:                                               ; preds = %9
  call void @llvm.dbg.label(metadata !105), !dbg !126
  %24 = load i32, ptr %2, align 4, !dbg !127, !tbaa !42
  %25 = sdiv i32 %24, 2, !dbg !127
  store i32 %25, ptr %2, align 4, !dbg !127, !tbaa !42
  br label %4, !dbg !128
}

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !129 {
  %1 = alloca [7 x i8], align 1
  call void @llvm.lifetime.start.p0(i64 7, ptr %1) #5, !dbg !137
  call void @llvm.dbg.declare(metadata ptr %1, metadata !133, metadata !DIExpression()), !dbg !138
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %1, ptr align 1 @__const.main.program, i64 7, i1 false), !dbg !138
  %2 = getelementptr inbounds [7 x i8], ptr %1, i64 0, i64 0, !dbg !139
  %3 = call i32 @interpret(ptr noundef %2, i32 noundef 10), !dbg !140
  %4 = call i32 @collatz(i32 noundef 27), !dbg !141
  %5 = call i32 @hailstone(i32 noundef 97), !dbg !142
  %6 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %3, i32 noundef %4, i32 noundef %5), !dbg !143
  call void @llvm.lifetime.end.p0(i64 7, ptr %1) #5, !dbg !144
  ret i32 0, !dbg !144
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #2

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #3

declare !dbg !145 i32 @printf(ptr noundef, ...) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #2

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nounwind }

!llvm.dbg.cu = !{!10}
!llvm.module.flags = !{!30, !31, !32, !33, !34, !35}
!llvm.ident = !{!36}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "handlers", scope: !2, file: !3, line: 7, type: !24, isLocal: true, isDefinition: true)
!2 = distinct !DISubprogram(name: "interpret", scope: !3, file: !3, line: 6, type: !4, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !10, retainedNodes: !18)
!3 = !DIFile(filename: "goto.c", directory: ".", checksumkind: CSK_MD5, checksum: "492bc380566619ffffed375d5361d560")
!4 = !DISubroutineType(types: !5)
!5 = !{!6, !7, !6}
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !8, size: 64)
!8 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !9)
!9 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!10 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 16.0.6 (15~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !11, splitDebugInlining: false, nameTableKind: None)
!11 = !{!0, !12}
!12 = !DIGlobalVariableExpression(var: !13, expr: !DIExpression())
!13 = distinct !DIGlobalVariable(scope: null, file: !3, line: 49, type: !14, isLocal: true, isDefinition: true)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, size: 80, elements: !16)
!15 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!16 = !{!17}
!17 = !DISubrange(count: 10)
!18 = !{!19, !20, !21, !22, !23}
!19 = !DILocalVariable(name: "code", arg: 1, scope: !2, file: !3, line: 6, type: !7)
!20 = !DILocalVariable(name: "value", arg: 2, scope: !2, file: !3, line: 6, type: !6)
!21 = !DILabel(scope: !2, name: "add", file: !3, line: 9)
!22 = !DILabel(scope: !2, name: "twice", file: !3, line: 12)
!23 = !DILabel(scope: !2, name: "stop", file: !3, line: 15)
!24 = !DICompositeType(tag: DW_TAG_array_type, baseType: !25, size: 192, elements: !28)
!25 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !26)
!26 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !27, size: 64)
!27 = !DIDerivedType(tag: DW_TAG_const_type, baseType: null)
!28 = !{!29}
!29 = !DISubrange(count: 3)
!30 = !{i32 7, !"Dwarf Version", i32 5}
!31 = !{i32 2, !"Debug Info Version", i32 3}
!32 = !{i32 1, !"wchar_size", i32 4}
!33 = !{i32 8, !"PIC Level", i32 2}
!34 = !{i32 7, !"PIE Level", i32 2}
!35 = !{i32 7, !"uwtable", i32 2}
!36 = !{!"Debian clang version 16.0.6 (15~deb12u1)"}
!37 = !{!38, !38, i64 0}
!38 = !{!"any pointer", !39, i64 0}
!39 = !{!"omnipotent char", !40, i64 0}
!40 = !{!"Simple C/C++ TBAA"}
!41 = !DILocation(line: 6, column: 36, scope: !2)
!42 = !{!43, !43, i64 0}
!43 = !{!"int", !39, i64 0}
!44 = !DILocation(line: 6, column: 46, scope: !2)
!45 = !DILocation(line: 8, column: 23, scope: !2)
!46 = !DILocation(line: 8, column: 18, scope: !2)
!47 = !{!39, !39, i64 0}
!48 = !DILocation(line: 8, column: 9, scope: !2)
!49 = !DILocation(line: 8, column: 3, scope: !2)
!50 = !DILocation(line: 9, column: 1, scope: !2)
!51 = !DILocation(line: 10, column: 17, scope: !2)
!52 = !DILocation(line: 10, column: 12, scope: !2)
!53 = !DILocation(line: 10, column: 9, scope: !2)
!54 = !DILocation(line: 11, column: 23, scope: !2)
!55 = !DILocation(line: 11, column: 18, scope: !2)
!56 = !DILocation(line: 11, column: 9, scope: !2)
!57 = !DILocation(line: 11, column: 3, scope: !2)
!58 = !DILocation(line: 12, column: 1, scope: !2)
!59 = !DILocation(line: 13, column: 9, scope: !2)
!60 = !DILocation(line: 14, column: 23, scope: !2)
!61 = !DILocation(line: 14, column: 18, scope: !2)
!62 = !DILocation(line: 14, column: 9, scope: !2)
!63 = !DILocation(line: 14, column: 3, scope: !2)
!64 = !DILocation(line: 15, column: 1, scope: !2)
!65 = !DILocation(line: 16, column: 10, scope: !2)
!66 = !DILocation(line: 16, column: 3, scope: !2)
!67 = distinct !DISubprogram(name: "collatz", scope: !3, file: !3, line: 19, type: !68, scopeLine: 19, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !10, retainedNodes: !70)
!68 = !DISubroutineType(types: !69)
!69 = !{!6, !6}
!70 = !{!71, !72, !73, !74, !75}
!71 = !DILocalVariable(name: "number", arg: 1, scope: !67, file: !3, line: 19, type: !6)
!72 = !DILocalVariable(name: "steps", scope: !67, file: !3, line: 20, type: !6)
!73 = !DILabel(scope: !67, name: "again", file: !3, line: 21)
!74 = !DILabel(scope: !67, name: "odd", file: !3, line: 25)
!75 = !DILabel(scope: !67, name: "even", file: !3, line: 28)
!76 = !DILocation(line: 19, column: 17, scope: !67)
!77 = !DILocation(line: 20, column: 7, scope: !67)
!78 = !DILocation(line: 20, column: 3, scope: !67)
!79 = !DILocation(line: 21, column: 1, scope: !67)
!80 = !DILocation(line: 22, column: 7, scope: !81)
!81 = distinct !DILexicalBlock(scope: !67, file: !3, line: 22, column: 7)
!82 = !DILocation(line: 22, column: 14, scope: !81)
!83 = !DILocation(line: 22, column: 7, scope: !67)
!84 = !DILocation(line: 22, column: 27, scope: !81)
!85 = !DILocation(line: 22, column: 20, scope: !81)
!86 = !DILocation(line: 23, column: 8, scope: !67)
!87 = !DILocation(line: 24, column: 10, scope: !67)
!88 = !DILocation(line: 24, column: 17, scope: !67)
!89 = !DILocation(line: 24, column: 3, scope: !67)
!90 = !DILocation(line: 25, column: 1, scope: !67)
!91 = !DILocation(line: 26, column: 16, scope: !67)
!92 = !DILocation(line: 26, column: 14, scope: !67)
!93 = !DILocation(line: 26, column: 23, scope: !67)
!94 = !DILocation(line: 26, column: 10, scope: !67)
!95 = !DILocation(line: 27, column: 3, scope: !67)
!96 = !DILocation(line: 28, column: 1, scope: !67)
!97 = !DILocation(line: 29, column: 10, scope: !67)
!98 = !DILocation(line: 30, column: 3, scope: !67)
!99 = distinct !DISubprogram(name: "hailstone", scope: !3, file: !3, line: 33, type: !68, scopeLine: 33, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !10, retainedNodes: !100)
!100 = !{!101, !102, !103, !104, !105}
!101 = !DILocalVariable(name: "height", arg: 1, scope: !99, file: !3, line: 33, type: !6)
!102 = !DILocalVariable(name: "steps", scope: !99, file: !3, line: 34, type: !6)
!103 = !DILabel(scope: !99, name: "again", file: !3, line: 35)
!104 = !DILabel(scope: !99, name: "odd", file: !3, line: 39)
!105 = !DILabel(scope: !99, name: "even", file: !3, line: 42)
!106 = !DILocation(line: 33, column: 19, scope: !99)
!107 = !DILocation(line: 34, column: 7, scope: !99)
!108 = !DILocation(line: 34, column: 3, scope: !99)
!109 = !DILocation(line: 35, column: 1, scope: !99)
!110 = !DILocation(line: 36, column: 7, scope: !111)
!111 = distinct !DILexicalBlock(scope: !99, file: !3, line: 36, column: 7)
!112 = !DILocation(line: 36, column: 14, scope: !111)
!113 = !DILocation(line: 36, column: 7, scope: !99)
!114 = !DILocation(line: 36, column: 27, scope: !111)
!115 = !DILocation(line: 36, column: 20, scope: !111)
!116 = !DILocation(line: 37, column: 8, scope: !99)
!117 = !DILocation(line: 38, column: 10, scope: !99)
!118 = !DILocation(line: 38, column: 17, scope: !99)
!119 = !DILocation(line: 38, column: 3, scope: !99)
!120 = !DILocation(line: 39, column: 1, scope: !99)
!121 = !DILocation(line: 40, column: 16, scope: !99)
!122 = !DILocation(line: 40, column: 14, scope: !99)
!123 = !DILocation(line: 40, column: 23, scope: !99)
!124 = !DILocation(line: 40, column: 10, scope: !99)
!125 = !DILocation(line: 41, column: 3, scope: !99)
!126 = !DILocation(line: 42, column: 1, scope: !99)
!127 = !DILocation(line: 43, column: 10, scope: !99)
!128 = !DILocation(line: 44, column: 3, scope: !99)
!129 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 47, type: !130, scopeLine: 47, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !10, retainedNodes: !132)
!130 = !DISubroutineType(types: !131)
!131 = !{!6}
!132 = !{!133}
!133 = !DILocalVariable(name: "program", scope: !129, file: !3, line: 48, type: !134)
!134 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, size: 56, elements: !135)
!135 = !{!136}
!136 = !DISubrange(count: 7)
!137 = !DILocation(line: 48, column: 3, scope: !129)
!138 = !DILocation(line: 48, column: 23, scope: !129)
!139 = !DILocation(line: 49, column: 34, scope: !129)
!140 = !DILocation(line: 49, column: 24, scope: !129)
!141 = !DILocation(line: 49, column: 48, scope: !129)
!142 = !DILocation(line: 49, column: 61, scope: !129)
!143 = !DILocation(line: 49, column: 3, scope: !129)
!144 = !DILocation(line: 50, column: 1, scope: !129)
!145 = !DISubprogram(name: "printf", scope: !3, file: !3, line: 2, type: !146, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !150)
!146 = !DISubroutineType(types: !147)
!147 = !{!6, !148, null}
!148 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !149, size: 64)
!149 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!150 = !{}
