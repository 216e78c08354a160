//! Running transforms, and reading what they made.

use std::collections::{BTreeMap, BTreeSet};

use dwarden::check::{self, Level, Provenance};
use dwarden::inventory::from_ir;
use dwarden::ir::{Function, MdId, Module, Source};
use dwarden::transform::{Outcome, Transform};

use crate::support::ir::{edited, opt};
use crate::support::{folder_with, in_checkout, tool};

/// A module's text after a list of transforms, and the outcome of the last.
pub struct Applied {
    pub ir: String,
    pub outcome: Outcome,
}

/// Applies `list`, with no word from LLVM.
#[track_caller]
pub fn apply_unchecked(ir: &str, list: &str) -> Applied {
    let (transforms, mut outcome) = (Transform::parse_list(list).unwrap(), Outcome::default());
    let ir = edited(ir, |module| transforms.iter().for_each(|transform| outcome = transform.apply(module)));
    Applied { ir, outcome }
}

/// Applies `list`, and fails the test unless LLVM 22 accepts the result with its debug info.
#[track_caller]
pub fn apply(ir: &str, list: &str) -> Applied {
    let applied = apply_unchecked(ir, list);
    opt(22, &applied.ir, &[]);
    applied
}

pub fn instrumented(ir: &str) -> String {
    edited(ir, dwarden::instrument::instrument)
}

/// A file in `corpora/programs`.
pub fn program(path: &str) -> String {
    std::fs::read_to_string(in_checkout("corpora/programs").join(path)).unwrap()
}

/// The IR of C or C++ code, with debug info.
#[track_caller]
pub fn compiled(file: &str, code: &str, flags: &[&str]) -> String {
    let folder = folder_with(&[(file, code)]);
    tool(folder.path(), "clang-22", ["-g", "-S", "-emit-llvm", "-o", "-", file].iter().chain(flags)).exits(0).stdout
}

/// What `look` sees in the module.
#[track_caller]
pub fn seen<T>(ir: &str, look: impl FnOnce(&Module) -> T) -> T {
    look(&Module::parse(&Source::new("test.ll", ir.to_owned())).unwrap())
}

#[track_caller]
pub fn function<'m, 'a>(module: &'m Module<'a>, name: &str) -> &'m Function<'a> {
    let found = module.functions.iter().find(|function| function.symbol.name.text() == name);
    found.unwrap_or_else(|| panic!("no @{name} in:\n{}", module.print()))
}

/// A function's text, from `define` to `}`.
#[track_caller]
pub fn text_of<'t>(ir: &'t str, name: &str) -> &'t str {
    let is_it = |&(start, _): &(usize, &str)| ir[start..].lines().next().unwrap().contains(&format!(" @{name}("));
    let (start, _) = ir.match_indices("define ").find(is_it).unwrap_or_else(|| panic!("no @{name} in:\n{ir}"));
    &ir[start..=start + ir[start..].find("\n}").unwrap() + 1]
}

pub fn defined(ir: &str) -> BTreeSet<String> {
    seen(ir, |module| module.definitions().map(|function| function.symbol.name.text().into_owned()).collect())
}

/// Each function that ends in a tail call and does nothing else but cast, with its callee.
pub fn thunks(ir: &str) -> BTreeMap<String, String> {
    let callee = |function: &Function| {
        let is_cast = |text: &str| {
            ["bitcast", "ptrtoint", "inttoptr", "extractvalue", "insertvalue"].iter().any(|it| text.starts_with(it))
        };
        let [call, _] = function.instructions().filter(|it| !is_cast(it.text)).collect::<Vec<_>>()[..] else {
            return None;
        };
        let callee = call.text.contains("tail call").then(|| call.operation()?.callee())??;
        Some((function.symbol.name.text().into_owned(), callee.text().into_owned()))
    };
    seen(ir, |module| module.definitions().filter_map(callee).collect())
}

/// [`thunks`] as `thunk>callee`, with spaces between.
pub fn thunk_list(ir: &str) -> String {
    thunks(ir).iter().map(|(thunk, callee)| format!("{thunk}>{callee}")).collect::<Vec<_>>().join(" ")
}

/// The text of a node's field, without quotes; empty if there is none.
pub fn field(module: &Module, id: MdId, key: &str) -> String {
    module.metadata.get(id).unwrap().field(key).map_or("", |field| field.0).trim_matches('"').to_owned()
}

/// Each record of a function, as `name = value` and any expression.
pub fn records(ir: &str, name: &str) -> Vec<String> {
    seen(ir, |module| {
        let records = function(module, name).records().map(|record| {
            let elements: Vec<&str> = record.expression.elements().collect();
            let steps = elements.join(" ").replace("DW_OP_LLVM_", "").replace("DW_OP_", "").replace("DW_ATE_", "");
            format!("{} = {} {steps}", field(module, record.variable, "name"), record.value).trim_end().to_owned()
        });
        records.collect()
    })
}

/// What the checker finds above a note when `list` is applied, a transform at a time.
pub fn losses(ir: &str, list: &str) -> Vec<String> {
    let source = Source::new("test.ll", ir.to_owned());
    let (mut module, mut found) = (Module::parse(&source).unwrap(), Vec::new());
    module.name_values();
    for transform in Transform::parse_list(list).unwrap() {
        let before = from_ir::read(&module);
        transform.apply(&mut module);
        module.name_values();
        let findings = check::compare(&before, &from_ir::read(&module), Provenance::Original).findings;
        found.extend(findings.iter().filter(|it| it.level != Level::Note).map(|it| format!("{transform}: {it:?}")));
    }
    found
}
