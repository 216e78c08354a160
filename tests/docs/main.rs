//! The docs are true: their commands run, and what is generated is up to date.

mod pages;
#[path = "../support/mod.rs"]
mod support;

use std::fs::read_to_string;

use pulldown_cmark::{Event, Parser, Tag};
use support::{dwarden, in_checkout};

#[test]
fn generated_pages_are_up_to_date() {
    for (page, command) in [("docs/rules.md", "explain --markdown"), ("docs/report.schema.json", "schema")] {
        let generated = dwarden(&in_checkout(""), command.split(' ')).exits(0).stdout;
        let is_current = read_to_string(in_checkout(page)).unwrap() == generated;
        assert!(is_current, "{page} is out of date; run: cargo run -- {command} > {page}");
    }
}

#[test]
fn links_between_pages_lead_somewhere() {
    let pages = in_checkout("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    for page in pages.chain([in_checkout("README.md")]).filter(|page| page.extension().is_some_and(|it| it == "md")) {
        for event in Parser::new(&read_to_string(&page).unwrap()) {
            let Event::Start(Tag::Link { dest_url, .. }) = event else { continue };
            let file = dest_url.split('#').next().unwrap();
            let is_good = file.is_empty() || file.contains("://") || page.with_file_name(file).exists();
            assert!(is_good, "{} links to {dest_url}", page.display());
        }
    }
}

/// Their inputs do not exist, so each must get as far as missing one.
#[test]
fn the_examples_in_the_help_are_understood() {
    let commands = ["", "verify", "audit", "diff", "check", "report", "instrument", "transform"];
    for command in commands {
        let folder = support::folder_with(&[(".git", "")]);
        let help = dwarden(folder.path(), command.split_whitespace().chain(["--help"])).exits(0).stdout;
        let examples: Vec<&str> = help.lines().filter_map(|line| line.strip_prefix("  dwarden ")).collect();
        assert!(!examples.is_empty(), "{help}");
        for example in examples {
            let words = shlex::split(example.split("  ").next().unwrap()).unwrap();
            let stderr = dwarden(folder.path(), words).exits(2).stderr;
            let misses_a_file =
                ["No such file", "does not exist", "no dwarden.toml"].iter().any(|it| stderr.contains(it));
            assert!(misses_a_file, "dwarden {example}: {stderr}");
        }
    }
}

#[test]
fn the_package_is_clean_and_is_all_that_an_install_from_git_finds() {
    let list =
        support::tool(&in_checkout(""), env!("CARGO"), ["package", "--list", "--allow-dirty", "--offline"]).exits(0);
    assert_eq!(list.stderr, "");
    for needed in ["README.md", "LICENSE-MIT", "Cargo.lock", "src/report/render/html/page.js"] {
        assert!(list.stdout.lines().any(|file| file == needed), "{needed}");
    }
    // `cargo install --git` refuses to choose between packages, and looks in every folder that is not hidden.
    let is_searched = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !name.starts_with('.') && name != "target"
    };
    let files = walkdir::WalkDir::new(in_checkout("")).into_iter().filter_entry(is_searched).flatten();
    let manifests: Vec<_> =
        files.filter(|file| file.file_name() == "Cargo.toml").map(|file| file.into_path()).collect();
    assert_eq!(manifests, [in_checkout("Cargo.toml")]);
}
