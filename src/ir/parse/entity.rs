//! Top-level entities, with functions up to their bodies.

use super::scan::{Parsed, Parser};
use crate::ir::lex::{Cursor, TokenKind};
use crate::ir::{
    AttributeGroup, Comdat, Function, Global, GlobalKind, Linkage, Name, NamedMetadata, Node, Parameter, Role, Symbol,
    TypeDefinition, UnnamedAddress,
};

impl<'a> Parser<'a> {
    /// Consumes one top-level entity.
    pub fn entity(&mut self) -> Parsed<()> {
        match (self.cursor.next.kind, self.cursor.next.text) {
            (TokenKind::MetadataId, _) => self.numbered_node()?,
            (TokenKind::MetadataName, _) => self.named_metadata()?,
            (TokenKind::Global, _) => self.global()?,
            (TokenKind::Word, "define" | "declare") => self.function()?,
            (TokenKind::Local, _) => {
                let name = self.defined_name()?;
                self.expect("type")?;
                let text = self.checked("a type", Cursor::type_text)?;
                self.module.types.push(TypeDefinition { name, text });
            }
            (TokenKind::Comdat, _) => {
                let name = self.defined_name()?;
                self.expect("comdat")?;
                let selection = self.take(TokenKind::Word, "a selection kind")?;
                self.module.comdats.push(Comdat { name, selection });
            }
            (TokenKind::Word, "attributes") => self.attribute_group()?,
            (TokenKind::Word, "uselistorder" | "uselistorder_bb") => self.skip_use_list_order()?,
            (TokenKind::Summary, _) => self.summary()?,
            _ => self.setting()?,
        }
        self.type_uses.extend(self.local_uses.drain(..));
        Ok(())
    }

    /// Consumes `name =`.
    fn defined_name(&mut self) -> Parsed<Name<'a>> {
        let name = Name::after_sigil(self.cursor.bump().text);
        self.expect("=").map(|()| name)
    }

    fn numbered_node(&mut self) -> Parsed<()> {
        let number = self.cursor.bump().text;
        let id = self.note_node(number)?;
        self.expect("=")?;
        let node = Node { distinct: self.cursor.eat("distinct"), text: self.node_text()? };
        self.nodes.push((id, node));
        Ok(())
    }

    fn named_metadata(&mut self) -> Parsed<()> {
        let mut list = NamedMetadata { name: self.defined_name()?.spelling(), operands: Vec::new() };
        self.expect("!")?;
        self.expect("{")?;
        while !self.cursor.eat("}") {
            list.operands.push(self.node_reference()?);
            self.cursor.eat(",");
        }
        self.module.named_metadata.push(list);
        Ok(())
    }

    fn attribute_group(&mut self) -> Parsed<()> {
        self.cursor.bump();
        let name = self.take(TokenKind::Hash, "a group such as `#0`")?;
        self.expect("=")?;
        self.expect("{")?;
        let text = self.attributes(|_| true)?;
        self.module.attribute_groups.push(AttributeGroup { name, text });
        self.expect("}")
    }

    pub fn skip_use_list_order(&mut self) -> Parsed<()> {
        self.cursor.bump();
        while !self.cursor.sees("{") || self.cursor.second().kind != TokenKind::Number {
            if self.cursor.is_done() {
                return Err(self.expected("a list of indices"));
            }
            self.cursor.skip();
        }
        self.step()
    }

    fn summary(&mut self) -> Parsed<()> {
        let start = self.cursor.offset();
        self.defined_name()?;
        self.take(TokenKind::Label, "a summary's kind")?;
        self.step()?;
        self.module.summaries.push(self.cursor.since(start));
        Ok(())
    }

    /// Consumes a line of the header, which may be one that only a newer LLVM knows.
    fn setting(&mut self) -> Parsed<()> {
        let what = "a line of LLVM IR such as `define`, `@name =` or `!0 =`";
        let line = self.checked(what, setting_text)?;
        self.module.header.push(line);
        Ok(())
    }

    /// Consumes a symbol's linkage and qualifiers.
    fn symbol_prefix(&mut self, symbol: &mut Symbol<'a>) -> Parsed<()> {
        symbol.linkage = Linkage::parse(&mut self.cursor);
        symbol.qualifiers = self.attributes(|cursor| {
            matches!(cursor.next.text, "dso_local" | "dso_preemptable" | "default" | "hidden" | "protected")
                || matches!(cursor.next.text, "dllimport" | "dllexport" | "thread_local")
        })?;
        Ok(())
    }

    fn comdat(&mut self, symbol: &mut Symbol<'a>) -> Parsed<()> {
        self.cursor.bump();
        symbol.comdat = Some(symbol.name);
        if self.cursor.eat("(") {
            symbol.comdat = Some(Name::after_sigil(self.take(TokenKind::Comdat, "a comdat's name")?));
            self.expect(")")?;
        }
        Ok(())
    }

    fn global(&mut self) -> Parsed<()> {
        let mut symbol = Symbol { origin: self.origin(), name: self.defined_name()?, ..Symbol::default() };
        let is_declaration = self.cursor.sees("external") || self.cursor.sees("extern_weak");
        self.symbol_prefix(&mut symbol)?;
        symbol.unnamed_address = UnnamedAddress::parse(&mut self.cursor);
        let is_kind = |cursor: &Cursor| matches!(cursor.next.text, "global" | "constant" | "alias" | "ifunc");
        let mut global = Global { symbol, storage: self.attributes(|cursor| !is_kind(cursor))?, ..Global::default() };
        if !is_kind(&self.cursor) {
            return Err(self.expected("`global`, `constant`, `alias` or `ifunc`"));
        }
        global.kind = GlobalKind::parse(&mut self.cursor);
        global.value_type = self.checked("a type", Cursor::type_text)?;
        if matches!(global.kind, GlobalKind::Alias | GlobalKind::IFunc) {
            self.expect(",")?;
            global.value = self.global_element("a target")?;
        } else if !is_declaration {
            global.value = self.global_element("an initialiser")?;
        }
        while self.cursor.eat(",") {
            match self.cursor.next {
                token if token.kind == TokenKind::MetadataName => global.symbol.attachments.push(self.attachment()?),
                token if token.text == "comdat" => self.comdat(&mut global.symbol)?,
                _ => global.options.push(self.global_option()?),
            }
        }
        global.attributes = self.attributes(|cursor| !sees_entity(cursor))?;
        self.module.globals.push(global);
        Ok(())
    }

    fn global_element(&mut self, what: &str) -> Parsed<&'a str> {
        let start = self.cursor.offset();
        while !matches!(self.cursor.next.kind, TokenKind::Comma | TokenKind::Hash) && !sees_entity(&self.cursor) {
            // A string and `=` is an attribute, and not the text of `c"..."`.
            if self.cursor.next.kind == TokenKind::String && self.cursor.since(start) != "c" {
                break;
            }
            self.step()?;
        }
        Some(self.cursor.since(start)).filter(|text| !text.is_empty()).ok_or_else(|| self.expected(what))
    }

    fn global_option(&mut self) -> Parsed<&'a str> {
        self.checked("an option such as `align 4`", |cursor| {
            let takes_string = matches!(cursor.next.text, "section" | "partition" | "code_model");
            (cursor.next.kind == TokenKind::Word).then(|| cursor.skip_attribute())?;
            if takes_string || cursor.next.kind == TokenKind::Number {
                cursor.bump();
            }
            Some("")
        })
    }

    fn function(&mut self) -> Parsed<()> {
        let mut function = Function::default();
        function.symbol.origin = self.origin();
        let is_definition = self.cursor.bump().text == "define";
        while self.cursor.next.kind == TokenKind::MetadataName {
            function.symbol.attachments.push(self.attachment()?);
        }
        self.symbol_prefix(&mut function.symbol)?;
        function.convention = self.attributes(|cursor| !cursor.sees_type() && !sees_return_attribute(cursor))?;
        function.return_attributes = self.attributes(|cursor| !cursor.sees_type())?;
        function.return_type = self.checked("a return type", Cursor::type_text)?;
        function.symbol.name = Name::after_sigil(self.take(TokenKind::Global, "the function's name")?);
        self.parameters(&mut function)?;
        self.function_suffix(&mut function, is_definition)?;
        if is_definition {
            while self.cursor.next.kind == TokenKind::MetadataName {
                function.symbol.attachments.push(self.attachment()?);
            }
            self.body(&mut function)?;
        }
        self.module.functions.push(function);
        Ok(())
    }

    fn parameters(&mut self, function: &mut Function<'a>) -> Parsed<()> {
        self.expect("(")?;
        while !self.cursor.eat(")") {
            if self.cursor.eat("...") {
                function.variadic = true;
                return self.expect(")");
            }
            function.parameters.push(Parameter {
                ty: self.checked("a parameter's type", Cursor::type_text)?,
                attributes: self.attributes(|_| true)?,
                name: Name::after_sigil(self.cursor.take(TokenKind::Local).unwrap_or_default()),
            });
            if !self.cursor.eat(",") {
                return self.expect(")");
            }
        }
        Ok(())
    }

    /// Consumes what is between the parameters and the attachments.
    fn function_suffix(&mut self, function: &mut Function<'a>, is_definition: bool) -> Parsed<()> {
        function.symbol.unnamed_address = UnnamedAddress::parse(&mut self.cursor);
        function.address_space = self.attributes(|cursor| cursor.sees("addrspace"))?;
        function.attributes = self.attributes(|cursor| {
            let is_last_alignment = cursor.sees("align") && sees_last_alignment(cursor);
            let starts_next_part =
                matches!(cursor.next.text, "section" | "partition" | "comdat") || sees_runtime(cursor);
            !is_last_alignment && !starts_next_part && (is_definition || !sees_entity(cursor))
        })?;
        let start = self.cursor.offset();
        while self.cursor.eat("section") || self.cursor.eat("partition") {
            self.take(TokenKind::String, "a string")?;
        }
        function.placement = self.cursor.since(start);
        if self.cursor.sees("comdat") {
            self.comdat(&mut function.symbol)?;
        }
        if self.cursor.eat("align") {
            function.alignment = self.take(TokenKind::Number, "an alignment")?.parse().ok();
        }
        let start = self.cursor.offset();
        loop {
            self.attributes(|cursor| !sees_typed_runtime(cursor) && !sees_entity(cursor))?;
            if !sees_typed_runtime(&self.cursor) {
                function.runtime = self.cursor.since(start);
                return Ok(());
            }
            self.cursor.bump();
            self.checked("a constant", |cursor| Some(cursor.typed_operand(Role::Plain)?.text))?;
        }
    }
}

fn setting_text<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    let first = cursor.take(TokenKind::Word)?;
    let is_assembly = cursor.take(TokenKind::Word) == Some("asm") && first == "module";
    (is_assembly || cursor.eat("=")).then(|| cursor.take(TokenKind::String))?
}

/// Whether the next top-level entity starts here. Only its shape says so, since line breaks mean nothing.
fn sees_entity(cursor: &Cursor) -> bool {
    use TokenKind::*;
    match cursor.next.kind {
        End | MetadataId | MetadataName | Comdat | Summary => true,
        Global | Local => cursor.second().kind == Equals,
        Word => {
            matches!(cursor.next.text, "define" | "declare" | "attributes" | "uselistorder" | "uselistorder_bb")
                || cursor.indent() == Some(0)
                || setting_text(&mut cursor.clone()).is_some_and(|_| cursor.indent().is_some())
        }
        _ => false,
    }
}

fn sees_return_attribute(cursor: &Cursor) -> bool {
    cursor.next.kind == TokenKind::String
        || matches!(cursor.next.text, "zeroext" | "signext" | "noext" | "inreg" | "noalias" | "nonnull" | "noundef")
        || matches!(cursor.next.text, "align" | "dereferenceable" | "dereferenceable_or_null" | "range" | "nofpclass")
}

fn sees_typed_runtime(cursor: &Cursor) -> bool {
    matches!(cursor.next.text, "prefix" | "prologue" | "personality")
}

fn sees_runtime(cursor: &Cursor) -> bool {
    cursor.sees("gc") || sees_typed_runtime(cursor)
}

/// `align N` may also stand among the attributes, before the section or comdat.
fn sees_last_alignment(cursor: &Cursor) -> bool {
    let mut after = cursor.clone();
    after.skip_attribute();
    after.sees("{") || sees_runtime(&after) || sees_entity(&after)
}
