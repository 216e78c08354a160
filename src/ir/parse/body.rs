//! Function bodies: blocks, instructions and records of both forms.

use smallvec::SmallVec;

use super::scan::{Parsed, Parser};
use crate::ir::lex::{Cursor, TokenKind};
use crate::ir::{
    Assignment, Block, Expression, Form, Function, Instruction, Name, Opcode, Origin, Record, RecordKind, Type,
};

impl<'a> Parser<'a> {
    /// Consumes `{ blocks }`.
    pub fn body(&mut self, function: &mut Function<'a>) -> Parsed<()> {
        self.expect("{")?;
        let mut instructions = Vec::new();
        while !self.cursor.sees("}") || function.blocks.is_empty() {
            if self.cursor.sees("uselistorder") {
                self.skip_use_list_order()?;
                continue;
            }
            let label = self.cursor.take(TokenKind::Label).map_or("", |label| &label[..label.len() - 1]);
            self.block(&mut instructions)?;
            function.blocks.push(Block { name: Name::spelt(label), instructions: take_exactly(&mut instructions) });
        }
        self.cursor.bump();
        self.number_implicitly(function);
        self.resolve_locals(function)
    }

    fn block(&mut self, instructions: &mut Vec<Instruction<'a>>) -> Parsed<()> {
        let mut records = Vec::new();
        loop {
            if self.cursor.next.kind == TokenKind::Hash {
                records.push(self.record()?);
                continue;
            }
            let mut instruction = self.instruction()?;
            if let Some(record) = self.intrinsic_as_record(&instruction) {
                records.push(record);
                continue;
            }
            let may_end = instruction.opcode == Opcode::Unknown
                && (self.cursor.next.kind == TokenKind::Label || self.cursor.sees("}"));
            let ends = may_end || instruction.opcode.is_terminator();
            instruction.records = take_exactly(&mut records);
            instructions.push(instruction);
            if ends {
                return Ok(());
            }
        }
    }

    fn instruction(&mut self) -> Parsed<Instruction<'a>> {
        let (origin, indent) = (self.origin(), self.cursor.indent());
        let result = self.cursor.take(TokenKind::Local).map(Name::after_sigil);
        if result.is_some() {
            self.expect("=")?;
        }
        let start = self.cursor.offset();
        let first = self.take(TokenKind::Word, "an instruction, or a terminator to end the block")?;
        let opcode = Opcode::starting(first).unwrap_or(Opcode::Unknown);
        // The `call` of `tail call` and the `add` of `atomicrmw add` start nothing.
        while self.cursor.next.kind == TokenKind::Word && self.cursor.indent().is_none() && !self.cursor.sees_type() {
            self.step()?;
        }
        while !sees_instruction_end(&self.cursor, indent) {
            let is_comma = self.cursor.next.kind == TokenKind::Comma;
            self.step()?;
            if is_comma {
                self.step()?;
            }
        }
        let text = self.cursor.since(start);
        let mut instruction =
            Instruction { records: Vec::new(), result, opcode, text, location: None, attachments: Vec::new(), origin };
        while self.cursor.eat(",") {
            match self.attachment()? {
                attachment if attachment.kind == "dbg" => instruction.location = Some(attachment.node),
                attachment => {
                    instruction.attachments.reserve_exact(1);
                    instruction.attachments.push(attachment);
                }
            }
        }
        Ok(instruction)
    }

    /// Consumes `#dbg_kind(...)`.
    fn record(&mut self) -> Parsed<Record<'a>> {
        let (origin, name) = (self.origin(), self.cursor.next.text);
        let kind = RecordKind::named(name, "#dbg_").ok_or_else(|| self.expected("an instruction or a debug record"))?;
        self.cursor.bump();
        self.expect("(")?;
        let mut arguments = SmallVec::<[&str; 7]>::from_iter([self.element()?]);
        while self.cursor.eat(",") {
            arguments.push(self.element()?);
        }
        self.expect(")")?;
        let location = arguments.pop().and_then(|text| self.node_in(text));
        let record = self.record_from(kind, &arguments, origin).filter(|_| location.is_some());
        let record = record.ok_or_else(|| self.fault_at(name, format!("these are not the arguments of `{name}`")))?;
        self.module.form = Some(Form::Records);
        Ok(Record { location, ..record })
    }

    /// The record that a call to a debug intrinsic stands for.
    fn intrinsic_as_record(&mut self, call: &Instruction<'a>) -> Option<Record<'a>> {
        // The callee is within the first few words, so this costs other calls little.
        let head = &call.text.as_bytes()[..call.text.len().min(48)];
        let callee = memchr::memchr(b'@', head).filter(|&at| call.text[at..].starts_with("@llvm.dbg."))?;
        let mut cursor = Cursor::at(call.text, callee);
        let kind = RecordKind::named(cursor.bump().text, "@llvm.dbg.").filter(|_| call.opcode == Opcode::Call)?;
        let mut arguments = SmallVec::<[&str; 7]>::new();
        while cursor.eat("(") || cursor.eat(",") {
            // An old `dbg.value` has an offset, which LLVM only understands when it is 0.
            match cursor.eat("metadata") {
                true => arguments.push(cursor.element()),
                false => (cursor.element() == "i64 0").then_some(())?,
            }
        }
        cursor.expect(")")?;
        let record = self.record_from(kind, &arguments, call.origin)?;
        self.module.form.get_or_insert(Form::Intrinsics);
        let call_attributes = &call.text[cursor.offset()..];
        Some(Record { location: call.location, tail_call: call.text.starts_with("tail"), call_attributes, ..record })
    }

    fn record_from(&mut self, kind: RecordKind, arguments: &[&'a str], origin: Origin) -> Option<Record<'a>> {
        let (value, variable, expression, rest) = match *arguments {
            _ if arguments.len() != kind.arity() || arguments.contains(&"") => return None,
            [value, variable, expression, ref rest @ ..] => (value, variable, Expression(expression), rest),
            _ => ("", arguments[0], Expression::EMPTY, &[][..]),
        };
        let variable = self.node_in(variable)?;
        let assignment = match *rest {
            [id, address, expression] => {
                Some(Box::new(Assignment { id: self.node_in(id)?, address, expression: Expression(expression) }))
            }
            _ => None,
        };
        Some(Record { expression, assignment, location: None, origin, ..Record::new(kind, value, variable, variable) })
    }

    /// Spells out the numbers that LLVM gives to what is written with no name at all.
    fn number_implicitly(&self, function: &mut Function<'a>) {
        let mut next = 0_u32;
        let mut number = |name: &mut Name<'a>| {
            if matches!(name.spelling(), "" | "\"\"") {
                *name = Name::numbered(self.source, next);
            }
            next = name.number().map_or(next, |number| number.saturating_add(1));
        };
        function.parameters.iter_mut().for_each(|parameter| number(&mut parameter.name));
        for block in &mut function.blocks {
            number(&mut block.name);
            for instruction in &mut block.instructions {
                if instruction.result.is_some() || has_result(instruction) {
                    number(instruction.result.get_or_insert_default());
                }
            }
        }
    }

    fn resolve_locals(&mut self, function: &Function<'a>) -> Parsed<()> {
        let locals = function.locals();
        if let Some(name) = locals.repeated {
            let problem = format!("`%{name}` is defined twice in `@{}`", function.symbol.name);
            return Err(self.fault_at(function.symbol.name.spelling(), problem));
        }
        self.local_uses.retain(|&name| locals.get(name).is_none());
        Ok(())
    }
}

fn has_result(instruction: &Instruction) -> bool {
    if !instruction.opcode.is_call() {
        return !instruction.opcode.is_void() && instruction.opcode != Opcode::Unknown;
    }
    let mut cursor = Cursor::new(instruction.text);
    cursor.skip_keywords();
    match cursor.type_text() {
        None | Some("void") => false,
        Some(text) => !matches!(Type::parse(text), Some(Type::Function { returns, .. }) if *returns == Type::Void),
    }
}

/// Whether an instruction's text ends here. LLVM's grammar ignores line breaks, so this goes by what
/// comes next. Only an unknown word needs them: it starts an instruction if it is indented as this one is.
#[inline]
fn sees_instruction_end(cursor: &Cursor, indent: Option<usize>) -> bool {
    match cursor.next.kind {
        TokenKind::Label | TokenKind::Close | TokenKind::End => true,
        TokenKind::Comma => cursor.second().kind == TokenKind::MetadataName,
        TokenKind::Local => cursor.second().kind == TokenKind::Equals,
        TokenKind::Hash => cursor.next.text.starts_with("#dbg"),
        TokenKind::Word => match Opcode::starting(cursor.next.text) {
            Some(_) => !sees_constant_expression(cursor),
            None if cursor.sees("uselistorder") => true,
            None => {
                cursor.indent().is_some_and(|here| Some(here) == indent)
                    && !matches!(cursor.next.text, "to" | "unwind" | "catch" | "filter" | "cleanup")
                    && !cursor.sees_type()
            }
        },
        _ => false,
    }
}

/// An opcode starts a constant if only flags stand between it and a `(`.
fn sees_constant_expression(cursor: &Cursor) -> bool {
    let mut ahead = cursor.clone();
    let opcode = Opcode::starting(ahead.bump().text);
    // An opcode is no flag, so a run of them is not searched again from each.
    while ahead.next.kind == TokenKind::Word && !ahead.sees_type() && Opcode::starting(ahead.next.text).is_none() {
        ahead.bump();
    }
    ahead.sees("(") && !opcode.is_some_and(|opcode| opcode.is_call() || opcode.is_void())
}

/// Empties `gathered` into a list with no slack, and leaves it its room for the next.
fn take_exactly<T>(gathered: &mut Vec<T>) -> Vec<T> {
    let mut list = Vec::with_capacity(gathered.len());
    list.append(gathered);
    list
}
