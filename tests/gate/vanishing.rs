//! An input that is emptied, renamed or no longer described must not read as an improvement.

use crate::Project;
use crate::support::in_checkout;

const GATE: &str = "verify ir --llvm rust --passes mergefunc --stop-after ir --baseline known";

/// Two modules with accepted losses.
fn accepted() -> Project {
    let twins = std::fs::read_to_string(in_checkout("corpora/programs/plain/twins.ll")).unwrap();
    let project = Project::with(&[("ir/a.ll", &twins), ("ir/b.ll", &twins)]);
    project.run(&format!("{GATE} --update-baseline")).exits(0);
    project
}

#[test]
fn an_empty_module_fails_beside_a_good_one() {
    let project = accepted();
    project.write("ir/b.ll", "\n");
    project.run(&format!("{GATE} --format json")).refuses(&["ir/b.ll: it is empty"]);
}

#[test]
fn a_skipped_module_fixes_nothing() {
    let project = accepted();
    let before = project.read("known");
    project.write("ir/b.ll", "source_filename = \"b.c\"\n");
    assert_eq!(project.run(&format!("{GATE} --format json")).exits(0).report().fixed, []);
    project.run(&format!("{GATE} --update-baseline")).exits(0);
    assert_eq!(project.read("known"), before);
}

/// An archive of a large and a tiny object, with its coverage accepted.
fn measured() -> Project {
    let large: String = (0..40).map(|at| format!("int f{at}(int x, int y) {{ return x * y + {at}; }}\n")).collect();
    let project = Project::with(&[("large.c", &large), ("tiny.c", "int g(int x) { return x; }\n")]);
    let script = "gcc -g -c large.c tiny.c && ar rc v1.a *.o && dwarden audit v1.a --baseline known --update-baseline";
    project.shell(script).exits(0);
    project
}

#[test]
fn a_baseline_of_other_objects_compares_nothing_and_says_so() {
    let project = measured();
    project.shell("cp v1.a v2.a").exits(0);
    project.run("audit v2.a --baseline known --format json").refuses(&["known names none of these inputs"]);
    project.run("audit v1.a v2.a --baseline known").exits(0);
}

#[test]
fn losing_nearly_all_debug_info_fails_though_the_rest_is_covered() {
    let project = measured();
    project.shell("gcc -c large.c && ar r v1.a large.o").exits(0);
    let report = project.run("audit v1.a --baseline known --format json").exits(1).report();
    assert!(report.findings[0].message.starts_with("most variables are gone"), "{report:?}");
}

#[test]
fn an_empty_object_fails_in_a_folder() {
    let project = measured();
    project.shell("mkdir old new && cp tiny.o old && cp tiny.o new && cp large.o old/app && : > new/app").exits(0);
    project.run("diff old new --format json").refuses(&["new/app: it is empty"]);
    project.shell("mv new/app new/app.o").exits(0);
    project.run("audit new --format json").refuses(&["new/app.o: it is empty"]);
}

#[test]
fn a_listing_is_no_gate() {
    measured().run("audit v1.a --list --baseline known").refuses(&["--list prints no report"]);
}

#[test]
fn of_two_merged_coverage_lines_the_higher_counts() {
    let project = measured();
    project
        .shell("gcc -g -O2 -c -xc - -o low.o <<< 'int h(int); int k(int x) { int y = h(x); h(1); return h(2); }'")
        .exits(0);
    for lines in ["low.o @coverage 0/9\nlow.o @coverage 9/9", "low.o @coverage 9/9\nlow.o @coverage 0/9"] {
        project.write("known", format!("@dwarden-baseline 1\n{lines}\n@end\n"));
        project.run("audit low.o --baseline known").exits(1);
    }
    project.write("known", "@dwarden-baseline 1\nlow.o @coverage 5/0\n@end\n");
    project.run("audit low.o --baseline known").refuses(&["not a baseline entry"]);
}

#[test]
fn a_suppression_by_path_holds_from_another_folder_and_is_never_empty() {
    let project = accepted();
    project.write("dwarden.toml", "[[suppress]]\npath = 'ir/a.ll'\nreason = 'accepted'\n");
    project.shell("mkdir sub && cd sub && dwarden verify ../ir/a.ll --llvm rust --passes mergefunc").exits(0);
    project.write("dwarden.toml", "[[suppress]]\npath = ''\nreason = 'accepted'\n");
    project.run(GATE).refuses(&["`path` is empty"]);
}
