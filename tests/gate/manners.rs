//! How the command behaves in a shell.

use crate::Project;
use crate::made::{crowded, failed, saved, verified};

fn project() -> Project {
    Project::with(&[("saved.json", &saved(&crowded(1000)))])
}

/// The commands that `--help` lists.
fn commands(project: &Project) -> Vec<String> {
    let help = project.run("--help").exits(0).stdout;
    let rows = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let names = rows.filter(|row| !row.starts_with("   ")).filter_map(|row| row.split_whitespace().next());
    names.filter(|name| *name != "help").map(str::to_owned).collect()
}

#[test]
fn colour_is_for_terminals_and_honours_no_color() {
    let project = project();
    let is_coloured =
        |script: &str| project.shell(&format!("unset NO_COLOR CLICOLOR_FORCE; {script}")).stdout.contains('\u{1b}');
    let on_terminal = r#"TERM=xterm script -qec "$0 report saved.json" /dev/null"#;
    assert!(is_coloured(on_terminal));
    assert!(!is_coloured(&format!("NO_COLOR=1 {on_terminal}")));
    assert!(!is_coloured("dwarden report saved.json"));
    assert!(is_coloured("dwarden report saved.json --color always"));
    assert!(!is_coloured("dwarden report saved.json --color always -o file; cat file"));
}

#[test]
fn a_closed_pipe_is_quiet_and_keeps_the_verdict() {
    let project = project();
    for format in dwarden::report::Format::ALL {
        let script = format!("dwarden report saved.json --all --format {} | head -c 1", format.name);
        assert_eq!(project.shell(&script).exits(1).stderr, "");
    }
    for command in ["explain", "man", "schema", "completions zsh", "--help"] {
        assert_eq!(project.shell(&format!("dwarden {command} | true")).exits(0).stderr, "");
    }
}

#[test]
fn an_error_reaches_both_streams_but_one_reader_only_once() {
    let project = Project::with(&[]);
    let ran = project.judge(&verified(vec![failed("a.ll", "LLVM crashed")]), "").exits(2);
    assert_eq!(ran.stderr, "error: a.ll: LLVM crashed\n");
    assert!(ran.stdout.contains(&ran.stderr));
    assert_eq!(project.shell("dwarden report saved.json 2>&1").stdout, ran.stdout);
}

#[test]
fn every_command_has_examples_a_manual_page_and_completions() {
    let project = project();
    project.run("man pages").exits(0);
    let commands = commands(&project);
    assert!(commands.len() >= 11, "{commands:?}");
    let scripts = ["bash", "zsh", "fish"].map(|shell| project.run(&format!("completions {shell}")).exits(0).stdout);
    for command in commands {
        assert!(project.run(&format!("{command} --help")).stdout.contains(&format!("Examples:\n  dwarden {command}")));
        assert!(project.read(&format!("pages/dwarden-{command}.1")).contains(".SH SYNOPSIS"));
        assert!(scripts.iter().all(|script| script.contains(&command)));
    }
    assert_eq!(project.run("man").stdout, project.read("pages/dwarden.1"));
    let completed = "source <(dwarden completions bash); COMP_WORDS=(dwarden report --format sa); COMP_CWORD=3; \
                     _dwarden dwarden sa --format; echo ${COMPREPLY[@]}";
    assert_eq!(project.shell(completed).stdout, "sarif\n");
}

#[test]
fn explain_lists_every_rule_and_says_what_each_cannot_see() {
    let project = Project::with(&[]);
    let list = project.run("explain").exits(0).stdout;
    assert!(dwarden::check::rules::all().all(|rule| list.contains(rule.id) && list.contains(rule.summary)));
    assert!(project.run("explain Subprogram_Lost").exits(0).stdout.contains("What it cannot see: Whether"));
    project.run("explain subprogram").refuses(&["did you mean `subprogram-lost`?"]);
}
