//! The checker of IR against IR, through the library.

#[path = "../support/mod.rs"]
mod support;

mod availability;
mod integrity;
mod planted;
mod rules;
mod silence;

use dwarden::check::{self, Finding, Level, Provenance};
use dwarden::inventory::from_ir;
use dwarden::ir::{Module, Source};

fn findings_between(before: &Module, after: &Module) -> Vec<Finding> {
    check::compare(&from_ir::read(before), &from_ir::read(after), Provenance::Original).findings
}

fn findings(before: &str, after: &str) -> Vec<Finding> {
    let sources = [before, after].map(|text| Source::new("test.ll", text.to_owned()));
    let [before, after] =
        sources.each_ref().map(|source| Module::parse(source).unwrap_or_else(|error| panic!("{error}")));
    findings_between(&before, &after)
}

/// The rule and subject of each finding, notes marked.
fn verdicts(before: &str, after: &str) -> Vec<String> {
    let verdict = |finding: Finding| {
        let level = if finding.level == Level::Note { "note " } else { "" };
        format!("{level}{} {}", finding.rule.id, finding.name).trim_end().to_owned()
    };
    findings(before, after).into_iter().map(verdict).collect()
}

/// A module in which `!10` describes `f`, with the parameter `!11` (`p`), the local `!12` (`x`) and the
/// block `!13`, which has the local `!14` (`y`). `!20` describes `g`. `at 3` is line 3 of `f`, and
/// `in 3` is that line of the block.
fn module(code: &str) -> String {
    let mut text = code.to_owned();
    for line in (0..10).rev() {
        for (word, scope) in [("at", 10), ("in", 13)] {
            text = text.replace(
                &format!(" {word} {line}"),
                &format!(" !DILocation(line: {line}, column: 1, scope: !{scope})"),
            );
        }
    }
    text + r#"
declare void @use(i32)
declare i32 @get()
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: ".")
!2 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!10 = distinct !DISubprogram(name: "f", file: !1, line: 1, unit: !0)
!11 = !DILocalVariable(name: "p", arg: 1, scope: !10, line: 1, type: !2)
!12 = !DILocalVariable(name: "x", scope: !10, line: 2, type: !2)
!13 = distinct !DILexicalBlock(scope: !10, file: !1, line: 4, column: 1)
!14 = !DILocalVariable(name: "y", scope: !13, line: 4, type: !2)
!20 = distinct !DISubprogram(name: "g", file: !1, line: 20, unit: !0)
"#
}

/// `text` with `old`, which it must hold, replaced.
#[track_caller]
fn changed(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "no `{old}` in:\n{text}");
    text.replace(old, new)
}
