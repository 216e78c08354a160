//! Finds the functions whose machine code differs between two builds of a module.
//!
//! Bytes say reliably that nothing differs, but not where something does: one longer function moves its
//! neighbours and changes the calls between them. So differing objects are compared again as assembly.

use std::collections::{BTreeMap, BTreeSet};

use object::{Object, ObjectSection, ObjectSymbol, RelocationTarget, SectionKind};

use crate::check::Evidence;

/// How many instructions the evidence shows around the first difference.
const CONTEXT_LINES: usize = 2;
const EVIDENCE_LINES: usize = 12;

/// The labels that LLVM numbers across a module, in which debug info takes some of the numbers.
const NUMBERED_LABELS: [&str; 8] = ["tmp", "BB", "CPI", "JTI", "func_begin", "pcrel_hi", "loh", "PC"];

/// One function's code is not the same.
#[derive(Debug)]
pub(super) struct Difference {
    pub function: String,
    pub evidence: Evidence,
}

/// Whether both objects certainly hold the same code, with the same references out of it.
pub(super) fn is_same(one: &[u8], other: &[u8]) -> bool {
    matches!((code_of(one), code_of(other)), (Ok(one), Ok(other)) if !one.is_empty() && one == other)
}

#[derive(PartialEq)]
struct CodeSection<'a> {
    bytes: &'a [u8],
    references: Vec<Reference<'a>>,
}

#[derive(PartialEq)]
struct Reference<'a> {
    offset: u64,
    symbol: &'a [u8],
    addend: i64,
}

fn code_of(object: &[u8]) -> object::Result<Vec<CodeSection<'_>>> {
    let file = object::File::parse(object)?;
    let reference = |(offset, relocation): (u64, object::Relocation)| {
        let symbol = match relocation.target() {
            RelocationTarget::Symbol(index) => file.symbol_by_index(index)?.name_bytes()?,
            _ => b"",
        };
        Ok(Reference { offset, symbol, addend: relocation.addend() })
    };
    file.sections()
        .filter(|section| section.kind() == SectionKind::Text)
        .map(|section| {
            let references = section.relocations().map(reference).collect::<object::Result<_>>()?;
            Ok(CodeSection { bytes: section.data()?, references })
        })
        .collect()
}

/// The functions whose instructions differ between two assembly files, by name.
pub(super) fn differences(before: &str, after: &str) -> Vec<Difference> {
    let (before, after) = (functions_in(before), functions_in(after));
    let names: BTreeSet<&str> = before.keys().chain(after.keys()).copied().collect();
    names
        .into_iter()
        .filter_map(|name| {
            let [before, after] = [&before, &after].map(|functions| functions.get(name).map_or("", String::as_str));
            (before != after).then(|| Difference { function: name.to_owned(), evidence: first_change(before, after) })
        })
        .collect()
}

fn functions_in(assembly: &str) -> BTreeMap<&str, String> {
    let is_mach_o = assembly.contains("\t.subsections_via_symbols");
    let is_private = |label: &str| label.starts_with(if is_mach_o { "L" } else { ".L" }) || label.starts_with('$');
    let mut functions = BTreeMap::<&str, String>::new();
    let mut current = "";
    for line in assembly.lines() {
        if let Some(label) = line.strip_suffix(':').filter(|_| !line.starts_with(char::is_whitespace)) {
            if !is_private(label) && !label.starts_with("ltmp") {
                let symbol = label.trim_matches('"');
                current = if is_mach_o { symbol.strip_prefix('_').unwrap_or(symbol) } else { symbol };
            } else if label.contains("BB") {
                functions.entry(current).or_default().extend([&without_label_numbers(line), "\n"]);
            }
        } else if line.trim_start().starts_with(char::is_alphabetic) {
            functions.entry(current).or_default().extend([&without_label_numbers(line).replace('\t', " "), "\n"]);
        }
    }
    functions
}

/// `.LBB_2` for `.LBB7_2`, and `.Ltmp` for `.Ltmp31`.
fn without_label_numbers(line: &str) -> String {
    let mut plain = String::with_capacity(line.len());
    let is_label = |text: &str| {
        NUMBERED_LABELS.iter().any(|kind| text.strip_suffix(kind).is_some_and(|it| it.ends_with(['L', '$'])))
    };
    for letter in line.chars() {
        if !(letter.is_ascii_digit() && is_label(&plain)) {
            plain.push(letter);
        }
    }
    plain
}

fn first_change(before: &str, after: &str) -> Evidence {
    let common = before.lines().zip(after.lines()).take_while(|(before, after)| before == after).count();
    let [before, after] = [before, after].map(|code| {
        let lines = code.split_inclusive('\n').skip(common.saturating_sub(CONTEXT_LINES));
        lines.take(EVIDENCE_LINES).collect::<String>()
    });
    Evidence { ir_line: None, before, after }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_instructions_count() {
        let plain = "f:\n\tleaq\t.Ltmp0(%rip), %rax\n.Ltmp0:\n.LBB0_1:\n\tretq\ng:\n\tmovl\t$1, %eax\n\tretq\n";
        let described = "f:\n.Lfunc_begin0:\n\t.loc\t1 2\n\tleaq\t.Ltmp17(%rip), %rax\n.Ltmp17:\n.LBB0_1:\n\tretq\n\
                         g:\n\tmovl\t$2, %eax\n\tretq\n.Linfo_string0:\n\t.asciz\t\"f\"\n";
        let [difference] = &differences(plain, described)[..] else { panic!("only g differs") };
        assert_eq!(difference.function, "g");
        assert_eq!(difference.evidence.after, " movl $2, %eax\n retq\n");
    }
}
