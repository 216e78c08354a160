//! LLVM accepts what `instrument` makes, and the code is as it was.

use dwarden::instrument::instrument;
use dwarden::ir::Form;

use crate::support::ir::{corpus, edited, opt};

fn instrumented(ir: &str, form: Form) -> String {
    edited(ir, |module| {
        module.set_form(form);
        instrument(module);
    })
}

#[test]
fn the_corpus_is_valid_and_keeps_its_code() {
    for (path, ir) in corpus("plain") {
        let code = |text: String| text[..text.find("\n!").unwrap()].to_owned();
        let stripped = opt(22, &instrumented(&ir, Form::Records), &["-strip-debug"]);
        let without_numbers = |text: String| {
            dwarden::ir::rewrite_tokens(&text, |it| it.text.starts_with('!').then_some("!")).into_owned()
        };
        assert_eq!(without_numbers(code(stripped)), without_numbers(code(opt(22, &ir, &[]))), "{path:?}");
    }
}

#[test]
fn older_versions_read_the_intrinsic_form() {
    for (folder, version) in [("typed", 14), ("intrinsics", 16)] {
        for (path, ir) in corpus(folder) {
            let seen = opt(version, &instrumented(&ir, Form::Intrinsics), &[]);
            assert!(
                seen.contains("call void @llvm.dbg.value") && seen.matches("!DICompileUnit").count() == 1,
                "{path:?}"
            );
        }
    }
}

#[test]
fn a_module_with_no_pointer_gets_none_that_llvm_14_cannot_read() {
    let seen = opt(14, &instrumented("define void @f() {\n  %x = alloca i8\n  ret void\n}", Form::Intrinsics), &[]);
    assert!(seen.contains("@llvm.dbg.declare(metadata i8* %x"), "{seen}");
}

#[test]
fn awkward_code_is_valid_in_both_forms() {
    let awkward = include_str!("inputs/awkward.ll");
    for (form, version) in [(Form::Intrinsics, 16), (Form::Records, 19), (Form::Records, 22)] {
        let seen = opt(version, &instrumented(awkward, form), &[]);
        let names = seen.split("!DILocalVariable(name: \"").skip(1).filter_map(|rest| rest.split('"').next());
        assert_eq!(
            names.collect::<Vec<_>>(),
            ["n", "first", "handled", "result", "other", "p", "count", "dynamic", "out"]
        );
    }
}

#[test]
fn corners_of_the_grammar_are_valid() {
    assert!(opt(22, &instrumented(include_str!("../ir/inputs/syntax.ll"), Form::Records), &[]).contains("#dbg_value"));
}
