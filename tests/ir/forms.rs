//! Debug intrinsics and `#dbg_*` records are one thing in two spellings.

use dwarden::ir::{Form, RecordKind};

use crate::support::ir::{corpus, edited, opt};

const RECORDS: &str = include_str!("inputs/records.ll");

fn in_form(ir: &str, form: Form) -> String {
    edited(ir, |module| module.set_form(form))
}

#[test]
fn every_kind_of_record_is_read_from_both_forms() {
    for form in [Form::Records, Form::Intrinsics] {
        edited(&in_form(RECORDS, form), |module| {
            use RecordKind::*;
            let function = &module.functions[0];
            let records: Vec<_> = function.records().map(|it| (it.kind, it.operands().len())).collect();
            assert_eq!(records, [(Assign, 1), (Declare, 1), (Value, 2), (Value, 0), (Label, 0)]);
            assert_eq!((module.form(), function.instructions().count()), (Some(form), 2));
        });
    }
}

#[test]
fn records_become_intrinsics_that_old_versions_read() {
    let intrinsics = in_form(RECORDS, Form::Intrinsics);
    assert_eq!(opt(16, &intrinsics, &[]).matches("call void @llvm.dbg.").count(), 5);
    assert_eq!(opt(22, &intrinsics, &[]), opt(22, RECORDS, &[]));
    assert_eq!(in_form(&intrinsics, Form::Records), edited(RECORDS, |_| {}));
}

#[test]
fn conversion_of_the_corpus_agrees_with_llvm() {
    for (path, ir) in corpus("records") {
        let intrinsics = in_form(&ir, Form::Intrinsics);
        assert!(!intrinsics.contains("#dbg_"), "{path:?}");
        assert_eq!(opt(22, &intrinsics, &[]), opt(22, &ir, &[]), "{path:?}");
    }
    let intrinsics = include_str!("../../corpora/programs/intrinsics/twins.ll");
    let records = in_form(intrinsics, Form::Records);
    assert!(!records.contains("@llvm.dbg."));
    assert_eq!(opt(19, &records, &[]), opt(19, intrinsics, &[]));
}

#[test]
fn an_address_intrinsic_becomes_a_value_that_dereferences() {
    let old = in_form(RECORDS, Form::Intrinsics).replace("dbg.declare", "dbg.addr");
    assert!(edited(&old, |_| {}).contains("@llvm.dbg.addr(metadata ptr %slot"));
    assert!(in_form(&old, Form::Records).contains("#dbg_value(ptr %slot, !10, !DIExpression(DW_OP_deref), !8)"));
}

#[test]
fn the_offset_of_an_old_value_intrinsic_goes_from_its_declaration_too() {
    let old = in_form(RECORDS, Form::Intrinsics)
        .replace(", metadata !11,", ", i64 0, metadata !11,")
        .replace("@llvm.dbg.value(metadata, ", "@llvm.dbg.value(metadata, i64, ");
    assert_eq!(opt(16, &edited(&old, |_| {}), &[]), opt(16, &old, &[]));
}
