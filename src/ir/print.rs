//! From a module to text, in either form.

use std::convert::Infallible;
use std::io;

use rayon::prelude::*;

use super::{
    Attachment, Form, Function, Global, GlobalKind, Instruction, Linkage, MdId, Module, Record, RecordKind, Symbol,
};

/// How much one task prints, and how many tasks' text is held at once.
const FUNCTIONS_PER_PART: usize = 16;
const NODES_PER_PART: usize = 2048;
const PARTS_AT_ONCE: usize = 8;

enum Part<'m, 'a> {
    Head,
    Functions(&'m [Function<'a>]),
    Lists,
    Nodes { start: usize },
    Summaries,
}

impl<'a> Module<'a> {
    /// Its text. Records are in its [`form`](Self::form), or `#dbg_*` lines if it has none.
    pub fn print(&self) -> String {
        let mut text = String::with_capacity(self.source.text().len());
        let Ok(()) = self.print_parts(|part| {
            text.push_str(part);
            Ok::<(), Infallible>(())
        });
        text
    }

    /// Writes what [`print`](Self::print) returns, without holding all of it.
    pub fn write_to(&self, out: &mut dyn io::Write) -> io::Result<()> {
        self.print_parts(|part| out.write_all(part.as_bytes()))
    }

    fn print_parts<E>(&self, mut emit: impl FnMut(&str) -> Result<(), E>) -> Result<(), E> {
        let mut parts = vec![Part::Head];
        parts.extend(self.functions.chunks(FUNCTIONS_PER_PART).map(Part::Functions));
        parts.push(Part::Lists);
        parts.extend((0..self.metadata.dense_len().max(1)).step_by(NODES_PER_PART).map(|start| Part::Nodes { start }));
        parts.push(Part::Summaries);
        let print = |part: &Part<'_, 'a>, out: &mut String| {
            out.clear();
            Printer { module: self, out }.part(part);
        };
        if parts.len() <= PARTS_AT_ONCE {
            // Too small to be worth waking another thread for.
            let mut text = String::new();
            return parts.iter().try_for_each(|part| {
                print(part, &mut text);
                emit(&text)
            });
        }
        // One batch is printed while the one before it is written.
        let (mut printing, mut printed) = (Vec::new(), Vec::<String>::new());
        for batch in parts.chunks(PARTS_AT_ONCE).chain([&[][..]]) {
            printing.resize(batch.len(), String::new());
            rayon::in_place_scope(|scope| {
                scope.spawn(|_| batch.par_iter().zip(&mut printing).for_each(|(part, out)| print(part, out)));
                printed.iter().try_for_each(|text| emit(text))
            })?;
            std::mem::swap(&mut printing, &mut printed);
        }
        Ok(())
    }
}

struct Printer<'m, 'a> {
    module: &'m Module<'a>,
    out: &'m mut String,
}

impl<'a> Printer<'_, 'a> {
    #[inline(always)]
    fn put<const N: usize>(&mut self, texts: [&str; N]) {
        for text in texts {
            self.out.push_str(text);
        }
    }

    /// Each text that is not empty, after a space.
    fn words<const N: usize>(&mut self, texts: [&str; N]) {
        texts.into_iter().filter(|text| !text.is_empty()).for_each(|text| self.put([" ", text]));
    }

    #[inline(always)]
    fn id(&mut self, before: &str, id: MdId) {
        self.put([before]);
        id.push_to(self.out);
    }

    fn attachments(&mut self, separator: &str, attachments: &[Attachment]) {
        for attachment in attachments {
            self.put([separator, "!", attachment.kind]);
            self.id(" ", attachment.node);
        }
    }

    /// Each item on a line, after a blank one.
    fn paragraph<T>(&mut self, items: impl IntoIterator<Item = T>, print: impl Fn(&mut Self, T)) {
        for (index, item) in items.into_iter().enumerate() {
            self.put([if index == 0 { "\n" } else { "" }]);
            print(self, item);
            self.put(["\n"]);
        }
    }

    fn uses_intrinsics(&self) -> bool {
        self.module.form == Some(Form::Intrinsics)
    }

    fn part(&mut self, part: &Part<'_, 'a>) {
        let module = self.module;
        match *part {
            Part::Head => {
                module.header.iter().for_each(|line| self.put([line, "\n"]));
                self.paragraph(&module.types, |this, ty| this.put(["%", ty.name.spelling(), " = type ", ty.text]));
                self.paragraph(&module.comdats, |this, c| {
                    this.put(["$", c.name.spelling(), " = comdat ", c.selection])
                });
                self.paragraph(&module.globals, Self::global);
            }
            Part::Functions(functions) => functions.iter().for_each(|function| self.function(function)),
            Part::Lists => {
                self.declare_missing_intrinsics();
                self.paragraph(&module.attribute_groups, |this, group| {
                    this.put(["attributes ", group.name, " = { ", group.text, " }"]);
                });
                self.paragraph(&module.named_metadata, |this, list| {
                    this.put(["!", list.name, " = ", &super::metadata::tuple_text(&list.operands)]);
                });
                self.put([if module.metadata.iter().next().is_some() { "\n" } else { "" }]);
            }
            Part::Nodes { start } => {
                for (id, node) in module.metadata.between(start, start + NODES_PER_PART) {
                    self.id("", id);
                    self.put([if node.distinct { " = distinct " } else { " = " }, node.text, "\n"]);
                }
            }
            Part::Summaries => self.paragraph(&module.summaries, |this, line| this.put([line])),
        }
    }

    /// LLVM 14 and 16 need a declaration for each debug intrinsic that is called.
    fn declare_missing_intrinsics(&mut self) {
        if !self.uses_intrinsics() {
            return;
        }
        let mut is_missing = [false; RecordKind::ALL.len()];
        let functions = &self.module.functions;
        functions.iter().flat_map(Function::records).for_each(|record| is_missing[record.kind as usize] = true);
        let declared = functions.iter().filter(|function| self.prints(function)).filter_map(debug_intrinsic);
        declared.for_each(|kind| is_missing[kind as usize] = false);
        self.paragraph(RecordKind::ALL.into_iter().filter(|&kind| is_missing[kind as usize]), |this, kind| {
            this.put(["declare void @llvm.dbg.", kind.suffix(), "(", &vec!["metadata"; kind.arity()].join(", "), ")"]);
        });
    }

    fn comdat(&mut self, separator: &str, symbol: &Symbol) {
        match symbol.comdat {
            Some(comdat) if comdat == symbol.name => self.put([separator, "comdat"]),
            Some(comdat) => self.put([separator, "comdat($", comdat.spelling(), ")"]),
            None => {}
        }
    }

    fn global(&mut self, global: &Global) {
        let symbol = &global.symbol;
        let is_implied = symbol.linkage == Linkage::External && !global.value.is_empty();
        self.put(["@", symbol.name.spelling(), " ="]);
        self.words([if is_implied { "" } else { symbol.linkage.keyword() }, symbol.qualifiers]);
        self.words([symbol.unnamed_address.keyword(), global.storage, global.kind.keyword(), global.value_type]);
        self.put([if matches!(global.kind, GlobalKind::Alias | GlobalKind::IFunc) { "," } else { "" }]);
        self.words([global.value]);
        let before_comdat = global.options.iter().take_while(|option| !option.starts_with("align")).count();
        global.options[..before_comdat].iter().for_each(|option| self.put([", ", option]));
        self.comdat(", ", symbol);
        global.options[before_comdat..].iter().for_each(|option| self.put([", ", option]));
        self.attachments(", ", &symbol.attachments);
        self.words([global.attributes]);
    }

    fn signature(&mut self, function: &Function) {
        let symbol = &function.symbol;
        if function.is_definition() {
            self.put(["define"]);
        } else {
            self.put(["declare"]);
            self.attachments(" ", &symbol.attachments);
        }
        self.words([if symbol.linkage == Linkage::External { "" } else { symbol.linkage.keyword() }]);
        self.words([symbol.qualifiers, function.convention, function.return_attributes, function.return_type]);
        self.put([" @", symbol.name.spelling(), "("]);
        for (index, parameter) in function.parameters.iter().enumerate() {
            self.put([if index == 0 { "" } else { ", " }, parameter.ty]);
            self.words([parameter.attributes]);
            if function.is_definition() {
                self.put([" %", parameter.name.spelling()]);
            }
        }
        if function.variadic {
            self.put([if function.parameters.is_empty() { "..." } else { ", ..." }]);
        }
        self.put([")"]);
        self.words([symbol.unnamed_address.keyword(), function.address_space, function.attributes, function.placement]);
        self.comdat(" ", symbol);
        if let Some(alignment) = function.alignment {
            self.put([" align ", itoa::Buffer::new().format(alignment)]);
        }
        self.words([function.runtime]);
        if function.is_definition() {
            self.attachments(" ", &symbol.attachments);
        }
    }

    /// Records need no declaration, and an old one for `dbg.value` has a parameter that is gone.
    fn prints(&self, function: &Function) -> bool {
        debug_intrinsic(function)
            .is_none_or(|kind| self.module.form != Some(Form::Records) && kind.arity() == function.parameters.len())
    }

    fn function(&mut self, function: &Function<'a>) {
        if !self.prints(function) {
            return;
        }
        self.put(["\n"]);
        self.signature(function);
        for (id, block) in function.blocks.iter_enumerated() {
            self.put([if id == 0 { " {\n" } else { "\n" }]);
            if id != 0 || !is_entry_number_implied(function) {
                self.put([block.name.spelling(), ":\n"]);
            }
            for instruction in &block.instructions {
                for record in &instruction.records {
                    self.record(record);
                    self.put(["\n"]);
                }
                self.instruction(instruction);
                self.put(["\n"]);
            }
        }
        self.put([if function.is_definition() { "}\n" } else { "\n" }]);
    }

    fn instruction(&mut self, instruction: &Instruction) {
        match instruction.result {
            Some(name) => self.put(["  %", name.spelling(), " = ", instruction.text]),
            None => self.put(["  ", instruction.text]),
        }
        if let Some(location) = instruction.location {
            self.id(", !dbg ", location);
        }
        self.attachments(", ", &instruction.attachments);
    }

    fn record(&mut self, record: &Record<'a>) {
        if self.uses_intrinsics() {
            let call = if record.tail_call { "  tail call" } else { "  call" };
            self.put([call, " void @llvm.dbg.", record.kind.suffix(), "(metadata "]);
            self.record_arguments(record, record.expression.0, ", metadata ");
            self.put([")"]);
            self.words([record.call_attributes]);
            record.location.into_iter().for_each(|location| self.id(", !dbg ", location));
            return;
        }
        if record.kind == RecordKind::Address {
            self.put(["    #dbg_value("]);
            self.record_arguments(record, &record.expression.resolve(&self.module.metadata).then("DW_OP_deref"), ", ");
        } else {
            self.put(["    #dbg_", record.kind.suffix(), "("]);
            self.record_arguments(record, record.expression.0, ", ");
        }
        match record.location {
            Some(location) => self.id(", ", location),
            None => self.put([", !{}"]),
        }
        self.put([")"]);
    }

    fn record_arguments(&mut self, record: &Record, expression: &str, separator: &str) {
        if record.kind == RecordKind::Label {
            return self.id("", record.variable);
        }
        self.put([record.value]);
        self.id(separator, record.variable);
        self.put([separator, expression]);
        if let Some(assignment) = &record.assignment {
            self.id(separator, assignment.id);
            self.put([separator, assignment.address, separator, assignment.expression.0]);
        }
    }
}

/// The kind of record that `function` is the intrinsic for.
pub(super) fn debug_intrinsic(function: &Function) -> Option<RecordKind> {
    RecordKind::named(function.symbol.name.spelling(), "llvm.dbg.")
}

fn is_entry_number_implied(function: &Function) -> bool {
    let last_parameter = function.parameters.iter().rev().find_map(|parameter| parameter.name.number());
    function.blocks[0].name.number() == Some(last_parameter.map_or(0, |number| number.saturating_add(1)))
}
