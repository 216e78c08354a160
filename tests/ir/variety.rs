//! A module as people's tools save it gives the same result as a clean one.

use dwarden::instrument::instrument;
use dwarden::ir::{Module, Source};

use crate::support::ir::opt;

const CLEAN: &str = include_str!("inputs/syntax.ll");

fn printed(bytes: &[u8], edit: fn(&mut Module)) -> String {
    let source = Source::read("test.ll", bytes).unwrap();
    let mut module = Module::parse(&source).unwrap();
    edit(&mut module);
    module.print()
}

#[test]
fn encodings_line_ends_and_comments_change_nothing() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{CLEAN}").encode_utf16().flat_map(bytes).collect();
    let variants: [(&str, Vec<u8>); 7] = [
        ("CRLF", CLEAN.replace('\n', "\r\n").into()),
        ("BOM", format!("\u{feff}{CLEAN}").into()),
        ("UTF-16LE", utf16(u16::to_le_bytes)),
        ("UTF-16BE", utf16(u16::to_be_bytes)),
        ("no final newline", CLEAN.trim_end().into()),
        ("blank lines", format!("\n\n{}\n\n", CLEAN.replace("\n}\n", " \t\n\n}\n")).into()),
        ("Latin-1 in a comment", [b"; caf\xe9\n", CLEAN.as_bytes()].concat()),
    ];
    for (name, bytes) in variants {
        assert_eq!(printed(&bytes, instrument), printed(CLEAN.as_bytes(), instrument), "{name}");
    }
}

#[test]
fn a_carriage_return_alone_ends_a_line_as_it_does_for_llvm() {
    let seen = printed(CLEAN.replace('\n', "\r").as_bytes(), instrument);
    assert_eq!(seen.replace('\r', "\n"), printed(CLEAN.as_bytes(), instrument));
}

#[test]
fn a_name_keeps_its_bytes_however_it_is_spelt() {
    let raw = b"define i8 @\"caf\xe9\"(i8 %\"\xc3\xa9 \\22\") {\n  %r = call i8 @\"caf\\E9\"(i8 %\"\\C3\\A9 \\22\")\n  ret i8 %\"r\"\n}";
    let seen = opt(22, &printed(raw, instrument), &[]);
    for expected in [r#"@"caf\E9"(i8 %"\C3\A9 \22")"#, r#"linkageName: "caf\E9""#, r#"name: "\C3\A9 \22", arg: 1"#] {
        assert!(seen.contains(expected), "{expected} in\n{seen}");
    }
}
