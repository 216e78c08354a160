//! What tests of IR share: LLVM's opinion of a module, and the corpus.

use std::path::PathBuf;

use dwarden::ir::{Module, Source};

use super::{folder_with, in_checkout, tool};

/// The text of `ir` after `edit`.
#[track_caller]
pub fn edited(ir: &str, edit: impl FnOnce(&mut Module)) -> String {
    let source = Source::new("test.ll", ir.to_owned());
    let mut module = Module::parse(&source).unwrap_or_else(|error| panic!("{error}"));
    edit(&mut module);
    module.print()
}

/// What `opt-VERSION -S` makes of `ir`, without comments. Any complaint fails the test, since LLVM
/// only warns of invalid debug info.
#[track_caller]
pub fn opt(version: u32, ir: &str, args: &[&str]) -> String {
    let folder = folder_with(&[("test.ll", ir)]);
    let ran = tool(folder.path(), &format!("opt-{version}"), ["-S", "test.ll"].iter().chain(args));
    assert!(ran.code == Some(0) && ran.stderr.is_empty(), "LLVM {version} says:\n{}\nof:\n{ir}", ran.stderr);
    let code = ran.stdout.lines().filter(|line| !line.starts_with(';'));
    code.map(|line| format!("{}\n", line.split("; preds =").next().unwrap_or(line).trim_end())).collect()
}

/// The path and text of each module in a folder of `corpora/programs`.
pub fn corpus(folder: &str) -> Vec<(PathBuf, String)> {
    let files = dwarden::files::walk(&in_checkout("corpora/programs").join(folder), dwarden::files::is_ir).unwrap();
    assert!(!files.is_empty(), "{folder} holds no module");
    files.into_iter().map(|file| (file.path.clone(), std::fs::read_to_string(file.path).unwrap())).collect()
}
