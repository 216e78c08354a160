//! The reader of saved function maps, and the merge that one steers.
#![no_main]

use std::sync::LazyLock;

use dwarden::ir::{Module, Source};
use dwarden::transform::Transform;
use tempfile::NamedTempFile;

const MODULE: &str = include_str!("../corpora/programs/plain/shop/books.ll");

static MAP: LazyLock<NamedTempFile> = LazyLock::new(|| NamedTempFile::new().unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    std::fs::write(MAP.path(), bytes).unwrap();
    if let Ok(transform) = format!("global-merge<map={}>", MAP.path().display()).parse::<Transform>() {
        let source = Source::new("books.ll", MODULE.to_owned());
        let mut module = Module::parse(&source).unwrap();
        transform.apply(&mut module);
        Module::parse(&Source::new("merged.ll", module.print())).unwrap();
    }
});
