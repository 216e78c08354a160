; ModuleID = 'goto.c'
source_filename = "goto.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@interpret.handlers = internal constant [3 x ptr] [ptr blockaddress(@interpret, %11), ptr blockaddress(@interpret, %24), ptr blockaddress(@interpret, %33)], align 16, !dbg !0
@__const.main.program = private unnamed_addr constant [7 x i8] c"\00\05\01\00\01\01\02", align 1
@.str = private unnamed_addr constant [10 x i8] c"%d %d %d\0A\00", align 1, !dbg !12

; Function Attrs: nounwind uwtable
define dso_local i32 @interpret(ptr noundef %0, i32 noundef %1) #0 !dbg !2 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8, !tbaa !41
    #dbg_declare(ptr %3, !19, !DIExpression(), !44)
  store i32 %1, ptr %4, align 4, !tbaa !37
    #dbg_declare(ptr %4, !20, !DIExpression(), !45)
  %5 = load ptr, ptr %3, align 8, !dbg !46, !tbaa !41
  %6 = getelementptr inbounds nuw i8, ptr %5, i32 1, !dbg !47
  store ptr %6, ptr %3, align 8, !dbg !48, !tbaa !41
  %7 = load i8, ptr %5, align 1, !dbg !49, !tbaa !50
  %8 = zext i8 %7 to i64, !dbg !51
  %9 = getelementptr inbounds nuw [3 x ptr], ptr @interpret.handlers, i64 0, i64 %8, !dbg !51
  %10 = load ptr, ptr %9, align 8, !dbg !51, !tbaa !52
  br label %35, !dbg !53

11:                                               ; preds = %35
    #dbg_label(!21, !54)
  %12 = load ptr, ptr %3, align 8, !dbg !55, !tbaa !41
  %13 = getelementptr inbounds nuw i8, ptr %12, i32 1, !dbg !56
  store ptr %13, ptr %3, align 8, !dbg !57, !tbaa !41
  %14 = load i8, ptr %12, align 1, !dbg !58, !tbaa !50
  %15 = zext i8 %14 to i32, !dbg !58
  %16 = load i32, ptr %4, align 4, !dbg !59, !tbaa !37
  %17 = add nsw i32 %16, %15, !dbg !60
  store i32 %17, ptr %4, align 4, !dbg !61, !tbaa !37
  %18 = load ptr, ptr %3, align 8, !dbg !62, !tbaa !41
  %19 = getelementptr inbounds nuw i8, ptr %18, i32 1, !dbg !63
  store ptr %19, ptr %3, align 8, !dbg !64, !tbaa !41
  %20 = load i8, ptr %18, align 1, !dbg !65, !tbaa !50
  %21 = zext i8 %20 to i64, !dbg !66
  %22 = getelementptr inbounds nuw [3 x ptr], ptr @interpret.handlers, i64 0, i64 %21, !dbg !66
  %23 = load ptr, ptr %22, align 8, !dbg !66, !tbaa !52
  br label %35, !dbg !67

24:                                               ; preds = %35
    #dbg_label(!22, !68)
  %25 = load i32, ptr %4, align 4, !dbg !69, !tbaa !37
  %26 = mul nsw i32 %25, 2, !dbg !70
  store i32 %26, ptr %4, align 4, !dbg !71, !tbaa !37
  %27 = load ptr, ptr %3, align 8, !dbg !72, !tbaa !41
  %28 = getelementptr inbounds nuw i8, ptr %27, i32 1, !dbg !73
  store ptr %28, ptr %3, align 8, !dbg !74, !tbaa !41
  %29 = load i8, ptr %27, align 1, !dbg !75, !tbaa !50
  %30 = zext i8 %29 to i64, !dbg !76
  %31 = getelementptr inbounds nuw [3 x ptr], ptr @interpret.handlers, i64 0, i64 %30, !dbg !76
  %32 = load ptr, ptr %31, align 8, !dbg !76, !tbaa !52
  br label %35, !dbg !77

33:                                               ; preds = %35
    #dbg_label(!23, !78)
  %34 = load i32, ptr %4, align 4, !dbg !79, !tbaa !37
  ret i32 %34, !dbg !80

35:                                               ; preds = %24, %11, %2
  %36 = phi ptr [ %10, %2 ], [ %23, %11 ], [ %32, %24 ]
  indirectbr ptr %36, [label %11, label %24, label %33]
}

; Function Attrs: nounwind uwtable
define dso_local i32 @collatz(i32 noundef %0) #0 !dbg !81 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  store i32 %0, ptr %2, align 4, !tbaa !37
    #dbg_declare(ptr %2, !85, !DIExpression(), !90)
    #dbg_declare(ptr %3, !86, !DIExpression(), !91)
  store i32 0, ptr %3, align 4, !dbg !92, !tbaa !37
  br label %4, !dbg !93

4:                                                ; preds = %23, %19, %1
    #dbg_label(!87, !94)
  %5 = load i32, ptr %2, align 4, !dbg !95, !tbaa !37
  %6 = icmp eq i32 %5, 1, !dbg !97
  br i1 %6, label %7, label %11, !dbg !98

7:                                                ; preds = %4
  %8 = load i32, ptr %3, align 4, !dbg !99, !tbaa !37
  ret i32 %8, !dbg !100

9:                                                ; preds = %11
  %10 = phi ptr [ %18, %11 ]
  indirectbr ptr %10, [label %19, label %23]

11:                                               ; preds = %4
  %12 = load i32, ptr %3, align 4, !dbg !101, !tbaa !37
  %13 = add nsw i32 %12, 1, !dbg !102
  store i32 %13, ptr %3, align 4, !dbg !103, !tbaa !37
  %14 = load i32, ptr %2, align 4, !dbg !104, !tbaa !37
  %15 = srem i32 %14, 2, !dbg !105
  %16 = icmp ne i32 %15, 0, !dbg !104
  %17 = zext i1 %16 to i64, !dbg !104
  %18 = select i1 %16, ptr blockaddress(@collatz, %19), ptr blockaddress(@collatz, %23), !dbg !104
  br label %9, !dbg !106

19:                                               ; preds = %9
    #dbg_label(!88, !107)
  %20 = load i32, ptr %2, align 4, !dbg !108, !tbaa !37
  %21 = mul nsw i32 3, %20, !dbg !109
  %22 = add nsw i32 %21, 1, !dbg !110
  store i32 %22, ptr %2, align 4, !dbg !111, !tbaa !37
  br label %4, !dbg !112

23:                                               ; preds = %9
    #dbg_label(!89, !113)
  %24 = load i32, ptr %2, align 4, !dbg !114, !tbaa !37
  %25 = sdiv i32 %24, 2, !dbg !115
  store i32 %25, ptr %2, align 4, !dbg !116, !tbaa !37
  br label %4, !dbg !117
}

; Function Attrs: nounwind uwtable
define dso_local i32 @hailstone(i32 noundef %0) #0 !dbg !118 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  store i32 %0, ptr %2, align 4, !tbaa !37
    #dbg_declare(ptr %2, !120, !DIExpression(), !125)
    #dbg_declare(ptr %3, !121, !DIExpression(), !126)
  store i32 0, ptr %3, align 4, !dbg !127, !tbaa !37
  br label %4, !dbg !128

4:                                                ; preds = %23, %19, %1
    #dbg_label(!122, !129)
  %5 = load i32, ptr %2, align 4, !dbg !130, !tbaa !37
  %6 = icmp eq i32 %5, 1, !dbg !132
  br i1 %6, label %7, label %11, !dbg !133

7:                                                ; preds = %4
  %8 = load i32, ptr %3, align 4, !dbg !134, !tbaa !37
  ret i32 %8, !dbg !135

9:                                                ; preds = %11
  %10 = phi ptr [ %18, %11 ]
  indirectbr ptr %10, [label %19, label %23]

11:                                               ; preds = %4
  %12 = load i32, ptr %3, align 4, !dbg !136, !tbaa !37
  %13 = add nsw i32 %12, 1, !dbg !137
  store i32 %13, ptr %3, align 4, !dbg !138, !tbaa !37
  %14 = load i32, ptr %2, align 4, !dbg !139, !tbaa !37
  %15 = srem i32 %14, 2, !dbg !140
  %16 = icmp ne i32 %15, 0, !dbg !139
  %17 = zext i1 %16 to i64, !dbg !139
  %18 = select i1 %16, ptr blockaddress(@hailstone, %19), ptr blockaddress(@hailstone, %23), !dbg !139
  br label %9, !dbg !141

19:                                               ; preds = %9
    #dbg_label(!123, !142)
  %20 = load i32, ptr %2, align 4, !dbg !143, !tbaa !37
  %21 = mul nsw i32 3, %20, !dbg !144
  %22 = add nsw i32 %21, 1, !dbg !145
  store i32 %22, ptr %2, align 4, !dbg !146, !tbaa !37
  br label %4, !dbg !147

23:                                               ; preds = %9
    #dbg_label(!124, !148)
  %24 = load i32, ptr %2, align 4, !dbg !149, !tbaa !37
  %25 = sdiv i32 %24, 2, !dbg !150
  store i32 %25, ptr %2, align 4, !dbg !151, !tbaa !37
  br label %4, !dbg !152
}

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !153 {
  %1 = alloca [7 x i8], align 1
  call void @llvm.lifetime.start.p0(ptr %1) #4, !dbg !161
    #dbg_declare(ptr %1, !157, !DIExpression(), !162)
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %1, ptr align 1 @__const.main.program, i64 7, i1 false), !dbg !163
  %2 = getelementptr inbounds [7 x i8], ptr %1, i64 0, i64 0, !dbg !164
  %3 = call i32 @interpret(ptr noundef %2, i32 noundef 10), !dbg !165
  %4 = call i32 @collatz(i32 noundef 27), !dbg !166
  %5 = call i32 @hailstone(i32 noundef 97), !dbg !167
  %6 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %3, i32 noundef %4, i32 noundef %5), !dbg !168
  call void @llvm.lifetime.end.p0(ptr %1) #4, !dbg !169
  ret i32 0, !dbg !170
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

declare !dbg !171 i32 @printf(ptr noundef, ...) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!10}
!llvm.module.flags = !{!30, !31, !32, !33, !34, !35}
!llvm.ident = !{!36}
!llvm.errno.tbaa = !{!37}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "handlers", scope: !2, file: !3, line: 7, type: !24, isLocal: true, isDefinition: true)
!2 = distinct !DISubprogram(name: "interpret", scope: !3, file: !3, line: 6, type: !4, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !10, retainedNodes: !18, keyInstructions: true)
!3 = !DIFile(filename: "goto.c", directory: ".", checksumkind: CSK_MD5, checksum: "492bc380566619ffffed375d5361d560")
!4 = !DISubroutineType(types: !5)
!5 = !{!6, !7, !6}
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !8, size: 64)
!8 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !9)
!9 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!10 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !11, splitDebugInlining: false, nameTableKind: None)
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
!21 = !DILabel(scope: !2, name: "add", file: !3, line: 9, column: 1)
!22 = !DILabel(scope: !2, name: "twice", file: !3, line: 12, column: 1)
!23 = !DILabel(scope: !2, name: "stop", file: !3, line: 15, column: 1)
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
!36 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!37 = !{!38, !38, i64 0}
!38 = !{!"int", !39, i64 0}
!39 = !{!"omnipotent char", !40, i64 0}
!40 = !{!"Simple C/C++ TBAA"}
!41 = !{!42, !42, i64 0}
!42 = !{!"p1 omnipotent char", !43, i64 0}
!43 = !{!"any pointer", !39, i64 0}
!44 = !DILocation(line: 6, column: 36, scope: !2)
!45 = !DILocation(line: 6, column: 46, scope: !2)
!46 = !DILocation(line: 8, column: 23, scope: !2)
!47 = !DILocation(line: 8, column: 23, scope: !2, atomGroup: 2, atomRank: 2)
!48 = !DILocation(line: 8, column: 23, scope: !2, atomGroup: 2, atomRank: 1)
!49 = !DILocation(line: 8, column: 18, scope: !2)
!50 = !{!39, !39, i64 0}
!51 = !DILocation(line: 8, column: 9, scope: !2)
!52 = !{!43, !43, i64 0}
!53 = !DILocation(line: 8, column: 3, scope: !2, atomGroup: 1, atomRank: 1)
!54 = !DILocation(line: 9, column: 1, scope: !2)
!55 = !DILocation(line: 10, column: 17, scope: !2)
!56 = !DILocation(line: 10, column: 17, scope: !2, atomGroup: 4, atomRank: 2)
!57 = !DILocation(line: 10, column: 17, scope: !2, atomGroup: 4, atomRank: 1)
!58 = !DILocation(line: 10, column: 12, scope: !2)
!59 = !DILocation(line: 10, column: 9, scope: !2)
!60 = !DILocation(line: 10, column: 9, scope: !2, atomGroup: 3, atomRank: 2)
!61 = !DILocation(line: 10, column: 9, scope: !2, atomGroup: 3, atomRank: 1)
!62 = !DILocation(line: 11, column: 23, scope: !2)
!63 = !DILocation(line: 11, column: 23, scope: !2, atomGroup: 6, atomRank: 2)
!64 = !DILocation(line: 11, column: 23, scope: !2, atomGroup: 6, atomRank: 1)
!65 = !DILocation(line: 11, column: 18, scope: !2)
!66 = !DILocation(line: 11, column: 9, scope: !2)
!67 = !DILocation(line: 11, column: 3, scope: !2, atomGroup: 5, atomRank: 1)
!68 = !DILocation(line: 12, column: 1, scope: !2)
!69 = !DILocation(line: 13, column: 9, scope: !2)
!70 = !DILocation(line: 13, column: 9, scope: !2, atomGroup: 7, atomRank: 2)
!71 = !DILocation(line: 13, column: 9, scope: !2, atomGroup: 7, atomRank: 1)
!72 = !DILocation(line: 14, column: 23, scope: !2)
!73 = !DILocation(line: 14, column: 23, scope: !2, atomGroup: 9, atomRank: 2)
!74 = !DILocation(line: 14, column: 23, scope: !2, atomGroup: 9, atomRank: 1)
!75 = !DILocation(line: 14, column: 18, scope: !2)
!76 = !DILocation(line: 14, column: 9, scope: !2)
!77 = !DILocation(line: 14, column: 3, scope: !2, atomGroup: 8, atomRank: 1)
!78 = !DILocation(line: 15, column: 1, scope: !2)
!79 = !DILocation(line: 16, column: 10, scope: !2, atomGroup: 10, atomRank: 2)
!80 = !DILocation(line: 16, column: 3, scope: !2, atomGroup: 10, atomRank: 1)
!81 = distinct !DISubprogram(name: "collatz", scope: !3, file: !3, line: 19, type: !82, scopeLine: 19, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !10, retainedNodes: !84, keyInstructions: true)
!82 = !DISubroutineType(types: !83)
!83 = !{!6, !6}
!84 = !{!85, !86, !87, !88, !89}
!85 = !DILocalVariable(name: "number", arg: 1, scope: !81, file: !3, line: 19, type: !6)
!86 = !DILocalVariable(name: "steps", scope: !81, file: !3, line: 20, type: !6)
!87 = !DILabel(scope: !81, name: "again", file: !3, line: 21, column: 1)
!88 = !DILabel(scope: !81, name: "odd", file: !3, line: 25, column: 1)
!89 = !DILabel(scope: !81, name: "even", file: !3, line: 28, column: 1)
!90 = !DILocation(line: 19, column: 17, scope: !81)
!91 = !DILocation(line: 20, column: 7, scope: !81)
!92 = !DILocation(line: 20, column: 7, scope: !81, atomGroup: 1, atomRank: 1)
!93 = !DILocation(line: 20, column: 3, scope: !81)
!94 = !DILocation(line: 21, column: 1, scope: !81)
!95 = !DILocation(line: 22, column: 7, scope: !96)
!96 = distinct !DILexicalBlock(scope: !81, file: !3, line: 22, column: 7)
!97 = !DILocation(line: 22, column: 14, scope: !96, atomGroup: 2, atomRank: 2)
!98 = !DILocation(line: 22, column: 14, scope: !96, atomGroup: 2, atomRank: 1)
!99 = !DILocation(line: 22, column: 27, scope: !96, atomGroup: 3, atomRank: 2)
!100 = !DILocation(line: 22, column: 20, scope: !96, atomGroup: 3, atomRank: 1)
!101 = !DILocation(line: 23, column: 8, scope: !81)
!102 = !DILocation(line: 23, column: 8, scope: !81, atomGroup: 4, atomRank: 2)
!103 = !DILocation(line: 23, column: 8, scope: !81, atomGroup: 4, atomRank: 1)
!104 = !DILocation(line: 24, column: 10, scope: !81)
!105 = !DILocation(line: 24, column: 17, scope: !81)
!106 = !DILocation(line: 24, column: 3, scope: !81, atomGroup: 5, atomRank: 1)
!107 = !DILocation(line: 25, column: 1, scope: !81)
!108 = !DILocation(line: 26, column: 16, scope: !81)
!109 = !DILocation(line: 26, column: 14, scope: !81)
!110 = !DILocation(line: 26, column: 23, scope: !81, atomGroup: 6, atomRank: 2)
!111 = !DILocation(line: 26, column: 10, scope: !81, atomGroup: 6, atomRank: 1)
!112 = !DILocation(line: 27, column: 3, scope: !81, atomGroup: 7, atomRank: 1)
!113 = !DILocation(line: 28, column: 1, scope: !81)
!114 = !DILocation(line: 29, column: 10, scope: !81)
!115 = !DILocation(line: 29, column: 10, scope: !81, atomGroup: 8, atomRank: 2)
!116 = !DILocation(line: 29, column: 10, scope: !81, atomGroup: 8, atomRank: 1)
!117 = !DILocation(line: 30, column: 3, scope: !81, atomGroup: 9, atomRank: 1)
!118 = distinct !DISubprogram(name: "hailstone", scope: !3, file: !3, line: 33, type: !82, scopeLine: 33, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !10, retainedNodes: !119, keyInstructions: true)
!119 = !{!120, !121, !122, !123, !124}
!120 = !DILocalVariable(name: "height", arg: 1, scope: !118, file: !3, line: 33, type: !6)
!121 = !DILocalVariable(name: "steps", scope: !118, file: !3, line: 34, type: !6)
!122 = !DILabel(scope: !118, name: "again", file: !3, line: 35, column: 1)
!123 = !DILabel(scope: !118, name: "odd", file: !3, line: 39, column: 1)
!124 = !DILabel(scope: !118, name: "even", file: !3, line: 42, column: 1)
!125 = !DILocation(line: 33, column: 19, scope: !118)
!126 = !DILocation(line: 34, column: 7, scope: !118)
!127 = !DILocation(line: 34, column: 7, scope: !118, atomGroup: 1, atomRank: 1)
!128 = !DILocation(line: 34, column: 3, scope: !118)
!129 = !DILocation(line: 35, column: 1, scope: !118)
!130 = !DILocation(line: 36, column: 7, scope: !131)
!131 = distinct !DILexicalBlock(scope: !118, file: !3, line: 36, column: 7)
!132 = !DILocation(line: 36, column: 14, scope: !131, atomGroup: 2, atomRank: 2)
!133 = !DILocation(line: 36, column: 14, scope: !131, atomGroup: 2, atomRank: 1)
!134 = !DILocation(line: 36, column: 27, scope: !131, atomGroup: 3, atomRank: 2)
!135 = !DILocation(line: 36, column: 20, scope: !131, atomGroup: 3, atomRank: 1)
!136 = !DILocation(line: 37, column: 8, scope: !118)
!137 = !DILocation(line: 37, column: 8, scope: !118, atomGroup: 4, atomRank: 2)
!138 = !DILocation(line: 37, column: 8, scope: !118, atomGroup: 4, atomRank: 1)
!139 = !DILocation(line: 38, column: 10, scope: !118)
!140 = !DILocation(line: 38, column: 17, scope: !118)
!141 = !DILocation(line: 38, column: 3, scope: !118, atomGroup: 5, atomRank: 1)
!142 = !DILocation(line: 39, column: 1, scope: !118)
!143 = !DILocation(line: 40, column: 16, scope: !118)
!144 = !DILocation(line: 40, column: 14, scope: !118)
!145 = !DILocation(line: 40, column: 23, scope: !118, atomGroup: 6, atomRank: 2)
!146 = !DILocation(line: 40, column: 10, scope: !118, atomGroup: 6, atomRank: 1)
!147 = !DILocation(line: 41, column: 3, scope: !118, atomGroup: 7, atomRank: 1)
!148 = !DILocation(line: 42, column: 1, scope: !118)
!149 = !DILocation(line: 43, column: 10, scope: !118)
!150 = !DILocation(line: 43, column: 10, scope: !118, atomGroup: 8, atomRank: 2)
!151 = !DILocation(line: 43, column: 10, scope: !118, atomGroup: 8, atomRank: 1)
!152 = !DILocation(line: 44, column: 3, scope: !118, atomGroup: 9, atomRank: 1)
!153 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 47, type: !154, scopeLine: 47, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !10, retainedNodes: !156, keyInstructions: true)
!154 = !DISubroutineType(types: !155)
!155 = !{!6}
!156 = !{!157}
!157 = !DILocalVariable(name: "program", scope: !153, file: !3, line: 48, type: !158)
!158 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, size: 56, elements: !159)
!159 = !{!160}
!160 = !DISubrange(count: 7)
!161 = !DILocation(line: 48, column: 3, scope: !153)
!162 = !DILocation(line: 48, column: 23, scope: !153)
!163 = !DILocation(line: 48, column: 23, scope: !153, atomGroup: 1, atomRank: 1)
!164 = !DILocation(line: 49, column: 34, scope: !153)
!165 = !DILocation(line: 49, column: 24, scope: !153)
!166 = !DILocation(line: 49, column: 48, scope: !153)
!167 = !DILocation(line: 49, column: 61, scope: !153)
!168 = !DILocation(line: 49, column: 3, scope: !153)
!169 = !DILocation(line: 50, column: 1, scope: !153)
!170 = !DILocation(line: 50, column: 1, scope: !153, atomGroup: 2, atomRank: 1)
!171 = !DISubprogram(name: "printf", scope: !3, file: !3, line: 2, type: !172, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!172 = !DISubroutineType(types: !173)
!173 = !{!6, !174, null}
!174 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !175, size: 64)
!175 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
