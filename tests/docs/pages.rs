//! Runs the code blocks of a page, in order, as a reader would.
//!
//! | Block | What happens to it |
//! |---|---|
//! | `sh` | Each command runs. It exits 0, unless its line has the comment `# exits N` |
//! | `console` | Each `$ ` line runs, and reaches a verdict |
//! | `yaml` | Each step that starts with `dwarden` runs, on four shards if it has them |
//! | `toml` | It becomes the `dwarden.toml` |
//! | `baseline` | It is read as one |

use std::path::Path;
use std::process::Command;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use crate::support::{folder_with, in_checkout, run, tool};

/// Stands in for what would build dwarden or run these tests again.
const PRELUDE: &str = r#"
set -eo pipefail
cargo() {
  case "$*" in
    "run --release -- "*) dwarden "${@:4}" ;;
    "run -- "*) dwarden "${@:3}" ;;
    "run --example "*) command cargo run --quiet --offline --manifest-path "$CHECKOUT/Cargo.toml" "${@:2}" ;;
    rustc*) env -u CARGO_TARGET_DIR -u RUSTFLAGS cargo "$@" ;;
    *) command cargo "$1" --help >/dev/null ;;
  esac
}
for script in "$CHECKOUT"/scripts/* "$CHECKOUT/.ci/run"; do eval "${script#"$CHECKOUT/"}() { :; }"; done
"#;

/// The language and the text of each fenced block.
fn blocks(page: &str) -> Vec<(String, String)> {
    let page = std::fs::read_to_string(in_checkout(page)).unwrap();
    let mut events = Parser::new(&page);
    let mut blocks = Vec::new();
    while let Some(event) = events.next() {
        if let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) = event {
            let texts = events
                .by_ref()
                .map_while(|it| if let Event::Text(text) = it { Some(text.into_string()) } else { None });
            blocks.push((language.into_string(), texts.collect()));
        }
    }
    blocks
}

fn shell_line(line: &str) -> String {
    match line.split_once("# exits ") {
        Some((command, rest)) => format!("code=0; {command} || code=$?; test $code = {}\n", &rest[..1]),
        None => format!("{line}\n"),
    }
}

fn ci_step(line: &str) -> Option<String> {
    let command = line.trim_start().strip_prefix("- ")?.trim_start_matches("run: ");
    let shards = if command.contains("--shard") { "1 2 3 4" } else { "1" };
    command.starts_with("dwarden ").then(|| format!("for CI_NODE_INDEX in {shards}; do {command}; done\n"))
}

/// Runs `page` in `folder`, whose `bin` is on the path, and returns how many lines called dwarden.
fn follow(page: &str, folder: &Path) -> usize {
    let mut calls = 0;
    for (language, text) in blocks(page) {
        let script: String = match &*language {
            "sh" => text.lines().map(shell_line).collect(),
            "console" => {
                text.lines().filter_map(|it| Some(format!("{} || test $? = 1\n", it.strip_prefix("$ ")?))).collect()
            }
            "yaml" => text.lines().filter_map(ci_step).collect(),
            "toml" => {
                std::fs::write(folder.join("dwarden.toml"), text).unwrap();
                continue;
            }
            "baseline" => {
                assert!(dwarden::report::Baseline::parse(text.as_bytes()).unwrap().accepted() > 0);
                continue;
            }
            _ => continue,
        };
        calls += script.lines().filter(|line| line.contains("dwarden ") || line.contains("cargo run")).count();
        let dwarden = Path::new(env!("CARGO_BIN_EXE_dwarden")).parent().unwrap().display();
        let path = format!("{dwarden}:{}/bin:{}", folder.display(), std::env::var("PATH").unwrap());
        let mut shell = Command::new("bash");
        shell.current_dir(folder).args(["-c", &format!("{PRELUDE}\nset -x\n{script}")]).env("PATH", path);
        shell
            .env("CHECKOUT", env!("CARGO_MANIFEST_DIR"))
            .env("GITHUB_STEP_SUMMARY", "summary")
            .env("CI_NODE_TOTAL", "4");
        run(&mut shell).exits(0);
    }
    calls
}

/// A folder with the checkout's corpora, after `setup` has run in it.
fn workplace(setup: &str) -> tempfile::TempDir {
    let folder = folder_with(&[(".git", "")]);
    let script = format!("cp -r \"$0/corpora\" .\n{setup}");
    tool(folder.path(), "bash", ["-ec", &script, env!("CARGO_MANIFEST_DIR")]).exits(0);
    folder
}

#[test]
fn the_readme() {
    assert!(follow("README.md", workplace("cp \"$0/dwarden.toml\" .").path()) >= 1);
}

#[test]
fn the_gate() {
    assert!(follow("docs/gate.md", workplace("").path()) >= 9);
}

#[test]
fn the_reports() {
    assert!(follow("docs/reports.md", workplace("").path()) >= 6);
}

#[test]
fn the_recipes() {
    let folder = workplace(
        r#"
        rm .git
        cp -r corpora/programs/plain/shop test
        ln -s /usr/lib/llvm-22 llvm-build
        ln -s llvm-build/bin bin
        cp -r corpora/programs/source/shop src
        echo 'fn main() { for (at, word) in std::env::args().enumerate() { println!("{at} {word}") } }' > src/main.rs
        printf '[package]\nname = "app"\nedition = "2021"\n' > Cargo.toml
        mkdir old new
        gcc -g -O1 src/*.c -o old/app
        gcc -g1 -O1 src/*.c -o new/app
        "#,
    );
    assert!(follow("docs/recipes.md", folder.path()) >= 14);
}
