//! A module loses nothing against itself, however it is spelt.

use dwarden::ir::{Form, TokenKind, rewrite_tokens};

use crate::support::ir::{corpus, edited, opt};
use crate::verdicts;

/// Each program as the compiler gave it, optimised, and with synthetic debug info.
pub fn modules() -> Vec<String> {
    let original = corpus("records").into_iter().map(|(_, text)| text);
    let versions = |text: String| [opt(22, &text, &["-O2"]), edited(&text, dwarden::instrument::instrument), text];
    original.flat_map(versions).collect()
}

fn renumbered(text: &str) -> String {
    let reversed = |token: &str| Some(format!("!{}", 100_000 - token.strip_prefix('!')?.parse::<u32>().ok()?));
    rewrite_tokens(text, |token| reversed(token.text)).into_owned()
}

/// As after an edit that adds lines at the top of each file, and more further down.
fn shifted(text: &str) -> String {
    let mut is_line = false;
    let shift = |token: dwarden::ir::Token| {
        let line = std::mem::replace(&mut is_line, token.text == "line:").then_some(token.text);
        let line: u32 = line.filter(|_| token.kind == TokenKind::Number)?.parse().ok()?;
        (line > 0).then(|| (line + 3 + line / 10).to_string())
    };
    rewrite_tokens(text, shift).into_owned()
}

#[test]
fn another_spelling_of_a_module_gives_nothing() {
    for text in modules() {
        let spellings = [
            ("itself", text.clone()),
            ("renumbered", renumbered(&text)),
            ("renamed", edited(&text, |module| module.name_values())),
            ("named by LLVM", opt(22, &text, &["-passes=instnamer"])),
            ("in the other form", edited(&text, |module| module.set_form(Form::Intrinsics))),
            ("with shifted lines", shifted(&text)),
        ];
        for (how, other) in spellings {
            assert_eq!(verdicts(&text, &other), [""; 0], "{how}:\n{text}");
            assert_eq!(verdicts(&other, &text), [""; 0], "back from {how}:\n{text}");
        }
    }
}
