//! Bad input gets an error that shows the file, the line and the text, and never a crash.

use dwarden::instrument::instrument;
use dwarden::ir::{Module, Source};

use crate::support::ir::edited;

#[track_caller]
fn error(ir: &str) -> String {
    Module::parse(&Source::new("bad.ll", ir.to_owned())).map(|module| module.print()).unwrap_err().to_string()
}

#[test]
fn an_error_shows_file_line_and_text() {
    let ir = "define i32 @f() {\n  %x = add i32 %missing, 1\n  ret i32 %x\n}\n";
    assert_eq!(error(ir), "bad.ll:2: `%missing` is never defined\n    %x = add i32 %missing, 1");
}

#[test]
fn each_fault_is_named() {
    let cases = [
        ("int main() {}", "bad.ll:1: expected a line of LLVM IR"),
        ("\n@s = constant [1 x i8] c\"a", "bad.ll:2: this string never ends"),
        ("@g = global [1 x i8] [i8 0\n", "bad.ll:1: this `[` is never closed"),
        ("@g = global ptr @h", "`@h` is never defined"),
        ("@g = global %T zeroinitializer", "`%T` is never defined"),
        ("declare void @f()\ndeclare void @\"f\"()", "bad.ll:2: `@\"f\"` is defined twice"),
        ("!0 = !{}\n!1 = !DILocation(scope: !7)", "bad.ll:2: `!7` is never defined"),
        ("!0 = !{}\n!0 = !{}", "`!0` is defined twice"),
        ("!0 = !{!99999999999}", "this metadata number is too large"),
        ("define void @f() {\n  fence acquire\n}", "bad.ll:3: expected an instruction, or a terminator"),
        ("define void @f(i8 %a, i8 %a) {\n  ret void\n}", "`%a` is defined twice in `@f`"),
        ("define void @f() {\n  #dbg_value(i8 0)\n  ret void\n}", "these are not the arguments of `#dbg_value`"),
        ("define void @f() {\n  ret void, !a !{}, é !{}\n}", "bad.ll:2: expected an attachment"),
        ("define void @f() {\n  ret void, !a !{},", "expected an attachment"),
        ("define void @f() {\n  ret void\n", "but the file ends"),
    ];
    for (ir, expected) in cases {
        assert!(error(ir).contains(expected), "{ir}\n{}", error(ir));
    }
}

#[test]
fn an_error_on_a_huge_line_is_short_and_has_no_control_characters() {
    let message = error(&format!("@g = global [9 x i8] [{} \u{1b}[2J]", "i8 0, ".repeat(100_000)));
    assert!(message.len() < 200 && !message.contains('\u{1b}'), "{message}");
}

#[test]
fn a_module_cut_anywhere_inside_a_definition_is_refused() {
    let ir = include_str!("inputs/records.ll");
    for length in 1..ir.find("!11 = ").unwrap() {
        assert!(error(&ir[..length]).starts_with("bad.ll:"));
    }
}

#[test]
fn brackets_nest_up_to_a_limit() {
    let nested = |depth: usize| {
        let (ty, node) = ("{".repeat(depth) + "i8" + &"}".repeat(depth), "!{".repeat(depth) + &"}".repeat(depth));
        format!("define void @f({ty} %x) {{\n  ret void, !note {node}\n}}")
    };
    assert!(edited(&nested(195), instrument).contains("#dbg_value"));
    assert!(error(&nested(100_000)).contains("brackets nest deeper than 200"));
}

#[test]
fn types_without_end_have_no_size() {
    let chain: String = (0..20_000).map(|n| format!("%t{n} = type {{ %t{0}, %t{0} }}\n", n + 1)).collect();
    let types = format!("%loop = type {{ %loop, %loop }}\n%same = type %same\n{chain}%t20000 = type {{ i8 }}\n");
    let (stars, huge) = ("*".repeat(100_000), "[18446744073709551615 x [18446744073709551615 x i8]]");
    let ir = format!("{types}define void @f(%loop %a, %same %b, %t0 %c, i8{stars} %d, {huge} %e) {{\n  ret void\n}}");
    assert!(!edited(&ir, instrument).contains("#dbg_value"));
}

#[test]
fn long_chains_and_cycles_of_metadata_are_followed() {
    let count = 50_000;
    let nodes: String = (0..count).map(|n| format!("!{n} = !{{!{}}}\n", (n + 1) % count)).collect();
    edited(&format!("!list = !{{!0}}\n{nodes}!{count} = !{{!{count}}}\n"), |module| {
        module.drop_unused_metadata();
        assert_eq!(module.metadata.iter().count(), count);
    });
}
