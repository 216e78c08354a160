//! Changes that lose nothing give no finding.

use rayon::prelude::*;

use crate::matrix::{MATRIX, copies, sh};
use crate::support::folder_with;
use crate::{NOTHING, diff, found};

#[test]
fn no_file_differs_from_another_of_its_group() {
    let pairs: Vec<_> =
        MATRIX.groups.values().flat_map(|files| files.iter().zip(files.iter().cycle().skip(1))).collect();
    assert!(pairs.len() > 150);
    pairs.par_iter().for_each(|(before, after)| {
        let report = diff(&MATRIX.folder, &format!("{before} {after}")).exits(0).json();
        assert_eq!(report["findings"], serde_json::json!([]), "{before} {after}");
        // Nor may it be silent because it paired nothing.
        for count in ["excused", "undecided", "gained"] {
            assert!(report["inputs"][0].get(count).is_none(), "{before} {after}: {}", report["inputs"][0]);
        }
    });
}

#[test]
fn a_value_outside_its_scope_is_no_gain() {
    let module = r#"
        define void @f(i32 %p) !dbg !10 {
          call void @f(i32 0), !dbg !DILocation(line: 2, scope: !11)
            #dbg_value(i32 %p, !12, !DIExpression(), !DILocation(line: 2, scope: !11))
          ret void, !dbg !DILocation(line: 3, scope: !10)
        }
        !llvm.dbg.cu = !{!0}
        !0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
        !1 = !DIFile(filename: "a.c", directory: ".")
        !10 = distinct !DISubprogram(name: "f", file: !1, line: 1, unit: !0)
        !11 = distinct !DILexicalBlock(scope: !10, file: !1, line: 2)
        !12 = !DILocalVariable(name: "late", scope: !11, line: 2)"#;
    let report = diff(folder_with(&[("a.ll", module)]).path(), "a.ll a.ll").exits(0).json();
    assert_eq!((&report["totals"]["variables"], report["inputs"][0].get("gained")), (&1.into(), None));
}

#[test]
fn discarded_functions_are_excused() {
    let report = diff(&MATRIX.folder, "gcc-sections5.exe gcc-gc5-bfd.exe").exits(0).json();
    assert_eq!(report["inputs"][0]["excused"], serde_json::json!({"function deleted": 2}));
}

#[test]
fn another_compiler_loses_no_function_scope_or_variable() {
    for builds in ["gcc-O2.exe clang-O2.exe", "clang-O2.exe gcc-O2.exe", "gcc-O0.o clang-O0.o", "clang-O0.o gcc-O0.o"] {
        assert_eq!(found(&MATRIX.folder, &format!("{builds} --tolerance 100")), NOTHING, "{builds}");
    }
}

#[test]
fn shifted_lines_another_folder_and_a_renamed_variable() {
    let folder = copies(&[("prog.c", "prog.c")]);
    let edit = "s/int total = 0;/\\n\\n&/; s/left/leftmost/g; 1s/^/int added(int n) { return n; }\\n\\n/";
    sh(folder.path(), &format!("mkdir other; sed '{edit}' prog.c > other/prog.c"));
    for compiler in ["gcc", "clang-22"] {
        sh(folder.path(), &format!("{compiler} -g -O2 -c prog.c; cd other; {compiler} -g -O2 -c prog.c"));
        assert_eq!(found(folder.path(), "prog.o other/prog.o"), NOTHING, "{compiler}");
    }
}

#[test]
fn static_functions_with_one_name_in_another_link_order() {
    let unit = |name: &str| {
        format!("static int step(int {name}) {{ return {name}; }} int {name}(int n) {{ return step(n); }}")
    };
    let folder = folder_with(&[("a.c", &unit("a")), ("b.c", &unit("b")), ("c.c", &unit("c"))]);
    sh(folder.path(), "gcc -g -fPIC -shared a.c b.c -o ab.so; gcc -g -fPIC -shared c.c b.c a.c -o cba.so");
    let report = diff(folder.path(), "ab.so cba.so").exits(0).json();
    assert_eq!(report["inputs"][0]["gained"], serde_json::json!({"subprograms": 2}));
    assert_eq!(found(folder.path(), "cba.so ab.so"), NOTHING);
}

#[test]
fn other_rust_symbol_hashes_hide_no_loss_and_invent_none() {
    let folder = copies(&[("prog.rs", "prog.rs")]);
    let rustc = "rustc -Cdebuginfo=full -Ccodegen-units=1 --crate-type=lib --emit=obj prog.rs";
    sh(
        folder.path(),
        &format!(
            "{rustc} -Cmetadata=a -o a.o; {rustc} -Cmetadata=b -o b.o; {rustc} -Cmetadata=b -Cdebuginfo=limited -o bare.o"
        ),
    );
    let report = diff(folder.path(), "a.o b.o").exits(0).json();
    assert!(report["findings"][0].is_null() && report["inputs"][0].get("excused").is_none(), "{report}");
    assert_eq!(found(folder.path(), "a.o bare.o"), found(folder.path(), "b.o bare.o"));
    assert_ne!(found(folder.path(), "a.o bare.o"), NOTHING);
}
