//! What is measured, and the filters, floors and listing.

use serde_json::json;

use crate::matrix::{MATRIX, copies, findings, sh};
use crate::support::dwarden;
use crate::tiny::tiny;
use crate::{audit, refuses, totals};

#[test]
fn bytes_lines_and_entry_values_are_measured_within_the_scope() {
    let report = audit(tiny(&[]).path(), "tiny.o").exits(0).json();
    let measure = |bytes: [u32; 3], lines: [u32; 3]| {
        json!({
            "count": 1, "with_value": 1,
            "scope_bytes": bytes[0], "covered_bytes": bytes[1], "entry_value_bytes": bytes[2],
            "scope_lines": lines[0], "covered_lines": lines[1], "entry_value_lines": lines[2],
        })
    };
    let coverage = &report["inputs"][0]["coverage"];
    assert_eq!(coverage["parameters"], measure([16, 8, 4], [4, 2, 1]));
    assert_eq!(coverage["variables"], measure([8, 4, 0], [2, 1, 0]));
    assert_eq!(coverage["histogram"], json!([0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0]));
}

#[test]
fn overlapping_entries_count_once_and_an_empty_expression_is_no_value() {
    let covered = |entries| totals(tiny(&[("# more locations", entries)]).path(), "tiny.o")["covered_bytes"].clone();
    assert_eq!(covered(".quad first + 10, first + 12; .short 1; .byte 0x50"), 12);
    assert_eq!(covered(".quad first + 4, first + 8; .short 0"), 12);
    assert_eq!(covered(".quad first + 4, first + 8; .short 2; .byte 0x93, 4"), 12);
    assert_eq!(covered(".quad first + 4, first + 8; .short 5; .byte 0x93, 4, 0x50, 0x93, 4"), 16);
}

#[test]
fn each_floor_fails_only_below_itself() {
    let folder = tiny(&[]);
    for (option, name) in
        [("coverage", "coverage"), ("parameter-coverage", "parameter coverage"), ("line-coverage", "line coverage")]
    {
        audit(folder.path(), &format!("tiny.o --min-{option} 50%")).exits(0);
        let report = audit(folder.path(), &format!("tiny.o --min-{option} 50.1")).exits(1).json();
        assert_eq!(findings(&report), [format!("error coverage-below-minimum {name}")]);
    }
    audit(folder.path(), "tiny.o --function second --min-coverage 1").exits(1);
    refuses(folder.path(), "tiny.o --min-coverage NaN", &["percentage"]);
}

#[test]
fn filters_select_by_name_and_by_path() {
    let subprograms = |arguments| totals(&MATRIX.folder, arguments)["subprograms"].clone();
    assert_eq!(subprograms("clang-O2.o --function twin_*"), 2);
    assert_eq!(subprograms("macho-arm64.o --function walk --function start"), 2);
    assert_eq!(subprograms("clang-cxx5.o --function geo::box<int>::grow"), 1);
    assert_eq!(subprograms("clang-O2.o --path *.c --function walk"), 1);
    assert_eq!(subprograms("rust.exe --path prog.rs --function prog::walk"), 1);
    refuses(&MATRIX.folder, "clang-O2.o --path elsewhere/", &["no function matches"]);
}

#[test]
fn a_path_finds_files_that_were_compiled_in_their_own_folder() {
    let folder = crate::support::folder_with(&[("src/a.c", "int a(int x) { return x; }"), ("test/a.c", "void t() {}")]);
    sh(folder.path(), "for part in src test; do (cd $part; gcc -g -c a.c -o ../$part.o); done; ar rc both.a *.o");
    for path in ["src", "./src/", "s*/a.c", &format!("{}/src", folder.path().display())] {
        let totals = totals(folder.path(), &format!("both.a --path {path}"));
        assert_eq!((&totals["subprograms"], &totals["parameters"]), (&1.into(), &1.into()), "{path}");
    }
}

#[test]
fn breakdowns_put_the_worst_first_and_add_up() {
    let report = audit(&MATRIX.folder, "gcc-two.a --top 3").exits(0).json();
    let coverage = &report["inputs"][0]["coverage"];
    let number = |row: &serde_json::Value, key: &str| row[key].as_u64().unwrap();
    let functions = coverage["functions"].as_array().unwrap();
    let uncovered: Vec<_> =
        functions.iter().map(|row| number(row, "scope_bytes") - number(row, "covered_bytes")).collect();
    assert!(uncovered.len() == 3 && uncovered.is_sorted_by(|a, b| a >= b), "{uncovered:?}");
    for breakdown in ["units", "files"] {
        let sum: u64 = coverage[breakdown].as_array().unwrap().iter().map(|row| number(row, "scope_bytes")).sum();
        assert_eq!(sum, number(&report["totals"], "scope_bytes"));
    }
}

#[test]
fn the_text_report_and_the_listing_read_well() {
    let folder = tiny(&[]);
    insta::assert_snapshot!("report", dwarden(folder.path(), ["audit", "tiny.o"]).exits(0).stdout);
    let listing = "\
first : function
first : parameter n 50%
first > {inner} : block
first > {inner} : variable inner 50%
second : function
";
    assert_eq!(dwarden(folder.path(), ["audit", "--list", "tiny.o"]).exits(0).stdout, listing);
}

#[test]
fn the_listing_ignores_folder_line_numbers_and_link_order() {
    let folder = copies(&[("prog.c", "a/prog.c"), ("prog.c", "b/old.c")]);
    sh(
        folder.path(),
        "printf '\\n\\n\\n' | cat - b/old.c > b/prog.c
         for side in a b; do for part in 1 2; do (cd $side; gcc -g -O2 -DPART=$part -c $PWD/prog.c -o $part.o); done; done
         ld.lld-22 -e start a/1.o a/2.o -o first; ld.lld-22 -e start b/2.o b/1.o -o second",
    );
    let [first, second] =
        ["first", "second"].map(|file| dwarden(folder.path(), ["audit", "--list", file]).exits(0).stdout);
    assert_eq!(first, second);
    assert!(first.lines().is_sorted() && first.contains("walk : function in prog.c\n"), "{first}");
}
