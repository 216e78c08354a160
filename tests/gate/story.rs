//! A team's life with the gate, on a real program and two real LLVMs.

use dwarden::report::saved::Novelty;

use crate::Project;

/// `mergefunc` always costs one twin its subprogram. LLVM 19, unlike 22, also turns the call of
/// `memchr` into a switch that has no location.
const PROGRAM: &str = r#"#include <stdio.h>
#include <string.h>

int to_cents(int amount) { int scaled = amount * 100; return scaled + 1; }
int to_pence(int amount) { int scaled = amount * 100; return scaled + 1; }

const char *find_sign(int letter) { return memchr("+-", letter, 2); }

int main(int count, char **words) {
    printf("%d\n", find_sign(words[0][0]) ? to_cents(count) : to_pence(count));
    return 0;
}
"#;

const BUILD: &str = "clang-22 -g -O0 -Xclang -disable-O0-optnone -S -emit-llvm shop.c";

fn config(llvm: u32) -> String {
    format!(
        "[check.shop]\ninputs = ['shop.ll']\npasses = 'function(sroa,aggressive-instcombine),mergefunc'\n\
         llvm = {llvm}\nbaseline = 'shop.baseline'\n"
    )
}

#[test]
fn accept_edit_move_regress_and_recover() {
    let first = Project::with(&[("shop.c", PROGRAM), ("dwarden.toml", &config(22))]);
    first.shell(BUILD).exits(0);
    first.run("verify shop.ll --passes mergefunc --llvm 22").exits(1);
    let accepted = first.run("check --update-baseline --format json").exits(0).report().findings;
    assert!(accepted.iter().any(|finding| finding.rule == "subprogram-lost" && finding.function == "to_pence"));

    // Another checkout, with a function added above and every line shifted.
    let edited = format!("// Shop.\n\nint added(int x) {{ return x ^ 5; }}\n{}", PROGRAM.replace("; ", ";\n    "));
    let baseline = first.read("shop.baseline");
    let moved = Project::with(&[("shop.c", &edited), ("dwarden.toml", &config(22)), ("shop.baseline", &baseline)]);
    moved.shell(BUILD).exits(0);
    let report = moved.run("check --format json").exits(0).report();
    assert_eq!(report.conclusion(), format!("Passed: no new findings, {} known", accepted.len()));
    moved.run("check --update-baseline").exits(0);
    assert_eq!(moved.read("shop.baseline"), baseline);

    moved.write("dwarden.toml", config(19));
    let ran = moved.run("check --format json").exits(1);
    assert!(ran.stderr.contains("the baseline was made with LLVM 22."), "{ran:?}");
    let mut new = ran.report().findings;
    new.retain(|finding| finding.status == Novelty::New);
    assert_eq!(new.iter().map(|it| (it.kind.word(), &*it.function)).collect::<Vec<_>>(), [("location", "find_sign")]);

    moved.run("check --update-baseline").exits(0);
    moved.write("dwarden.toml", config(22));
    let fixed = moved.run("check --format json").exits(0).report().fixed;
    assert_eq!(fixed.iter().map(|it| &it.fingerprint).collect::<Vec<_>>(), [&new[0].fingerprint]);
    moved.run("check --update-baseline").exits(0);
    assert_eq!(moved.read("shop.baseline"), baseline);
}
