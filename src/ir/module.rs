//! A module and its top-level entities.

use std::borrow::Cow;

use super::function::Function;
use super::lex::{Cursor, TokenKind, tokens};
use super::metadata::{Attachment, Field, MdId, Metadata};
use super::name::{Name, quote};
use super::operation::Operand;
use super::record::{Form, operands_in};
use super::source::{Origin, Source};

/// A module. The printer writes its parts in the order of these fields.
///
/// After an edit that adds or removes an unnamed value, block or symbol, call
/// [`renumber`](Self::renumber) before printing.
#[derive(Debug, Clone)]
pub struct Module<'a> {
    /// What it was read from.
    pub source: &'a Source,
    /// `source_filename`, `target` and `module asm` lines.
    pub header: Vec<&'a str>,
    /// Named types.
    pub types: Vec<TypeDefinition<'a>>,
    /// Comdat groups.
    pub comdats: Vec<Comdat<'a>>,
    /// Variables, aliases and ifuncs.
    pub globals: Vec<Global<'a>>,
    /// Definitions and declarations.
    pub functions: Vec<Function<'a>>,
    /// `attributes #0 = { ... }`.
    pub attribute_groups: Vec<AttributeGroup<'a>>,
    /// `!name = !{...}`.
    pub named_metadata: Vec<NamedMetadata<'a>>,
    /// Numbered nodes.
    pub metadata: Metadata<'a>,
    /// ThinLTO's `^0 = ...` lines.
    pub summaries: Vec<&'a str>,
    /// Intrinsics that are called with no declaration, as LLVM allows from version 19.
    pub(super) undeclared: Vec<Name<'a>>,
    pub(super) form: Option<Form>,
    pub(super) typed_pointers: bool,
    pub(super) opaque_pointers: bool,
}

/// `%name = type text`.
#[derive(Debug, Clone, Copy)]
pub struct TypeDefinition<'a> {
    /// Its name.
    pub name: Name<'a>,
    /// A type, or `opaque`.
    pub text: &'a str,
}

/// `$name = comdat selection`.
#[derive(Debug, Clone, Copy)]
pub struct Comdat<'a> {
    /// Its name.
    pub name: Name<'a>,
    /// Such as `any`.
    pub selection: &'a str,
}

/// `attributes name = { text }`.
#[derive(Debug, Clone, Copy)]
pub struct AttributeGroup<'a> {
    /// Such as `#0`.
    pub name: &'a str,
    /// What is between the braces.
    pub text: &'a str,
}

/// `!name = !{operands}`.
#[derive(Debug, Clone)]
pub struct NamedMetadata<'a> {
    /// Without its `!`.
    pub name: &'a str,
    /// The nodes that it lists.
    pub operands: Vec<MdId>,
}

/// What functions, variables and aliases have in common.
#[derive(Debug, Clone, Default)]
pub struct Symbol<'a> {
    /// Its name.
    pub name: Name<'a>,
    /// How the linker treats it.
    pub linkage: Linkage,
    /// Preemption, visibility, DLL storage and `thread_local`, as written.
    pub qualifiers: &'a str,
    /// Whether its address means anything.
    pub unnamed_address: UnnamedAddress,
    /// Its comdat group.
    pub comdat: Option<Name<'a>>,
    /// All of them, `!dbg` included.
    pub attachments: Vec<Attachment<'a>>,
    /// Where it was written.
    pub origin: Origin,
}

impl Symbol<'_> {
    /// The nodes attached as `!dbg`.
    pub fn debug_attachments(&self) -> impl Iterator<Item = MdId> {
        self.attachments.iter().filter(|attachment| attachment.kind == "dbg").map(|attachment| attachment.node)
    }
}

macro_rules! keywords {
    ($(#[$doc:meta])* $name:ident { $($(#[$default:meta])? $variant:ident $keyword:literal,)* }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
        pub enum $name {
            $(#[doc = concat!("`", $keyword, "`")] $(#[$default])? $variant,)*
        }

        impl $name {
            /// How it is spelt.
            pub fn keyword(self) -> &'static str {
                match self { $(Self::$variant => $keyword,)* }
            }

            /// Consumes the keyword, or gives the default if there is none.
            pub(super) fn parse(cursor: &mut Cursor) -> Self {
                $(if cursor.eat($keyword) { return Self::$variant; })*
                Self::default()
            }
        }
    };
}

keywords! {
    /// How the linker treats a symbol.
    Linkage {
        #[default] External "external",
        Private "private",
        Internal "internal",
        AvailableExternally "available_externally",
        LinkOnce "linkonce",
        LinkOnceOdr "linkonce_odr",
        Weak "weak",
        WeakOdr "weak_odr",
        Common "common",
        Appending "appending",
        ExternWeak "extern_weak",
    }
}

impl Linkage {
    /// Whether only this module can name the symbol.
    pub fn is_local(self) -> bool {
        matches!(self, Self::Private | Self::Internal)
    }

    /// Whether the linker may put a definition that does something else in its place.
    pub fn is_interposable(self) -> bool {
        matches!(self, Self::LinkOnce | Self::Weak | Self::Common | Self::ExternWeak)
    }
}

keywords! {
    /// Where a symbol's address means nothing.
    UnnamedAddress {
        #[default] Nowhere "",
        InModule "local_unnamed_addr",
        Everywhere "unnamed_addr",
    }
}

keywords! {
    /// What a [`Global`] is.
    GlobalKind {
        #[default] Variable "global",
        Constant "constant",
        Alias "alias",
        IFunc "ifunc",
    }
}

/// A variable, alias or ifunc. Parts that it lacks are empty.
#[derive(Debug, Clone, Default)]
pub struct Global<'a> {
    /// Its name, linkage and attachments.
    pub symbol: Symbol<'a>,
    /// `addrspace(1)` and `externally_initialized`.
    pub storage: &'a str,
    /// What it is.
    pub kind: GlobalKind,
    /// The type of what its address points to.
    pub value_type: &'a str,
    /// A variable's initialiser without its type, or an alias's target with it.
    pub value: &'a str,
    /// Such as `section "x"` and `align 4`.
    pub options: Vec<&'a str>,
    /// Such as `#0`.
    pub attributes: &'a str,
}

impl<'a> Global<'a> {
    /// The symbols that its initialiser or target mentions.
    pub fn referents(&self) -> impl Iterator<Item = Name<'a>> + use<'a> {
        Name::globals_in(self.value)
    }

    /// The fields of its initialiser, if that is a struct written out. Each is a slice of `value`.
    pub fn fields(&self) -> Vec<Operand<'a>> {
        self.value.trim_start_matches('<').strip_prefix('{').map(operands_in).unwrap_or_default().into_vec()
    }
}

impl<'a> Name<'a> {
    /// The symbols that `text` mentions.
    pub fn globals_in(text: &'a str) -> impl Iterator<Item = Self> {
        let text = if text.contains('@') { text } else { "" };
        tokens(text).filter(|token| token.kind == TokenKind::Global).map(|token| Self::after_sigil(token.text))
    }
}

impl<'a> Module<'a> {
    /// The behaviour of a module flag of which linking keeps the first.
    pub(crate) const FLAG_WARNING: u32 = 2;
    /// The behaviour of a module flag of which linking keeps the largest.
    pub(crate) const FLAG_MAX: u32 = 7;

    /// A module with nothing in it.
    pub fn empty(source: &'a Source) -> Self {
        Self {
            source,
            header: Vec::new(),
            types: Vec::new(),
            comdats: Vec::new(),
            globals: Vec::new(),
            functions: Vec::new(),
            attribute_groups: Vec::new(),
            named_metadata: Vec::new(),
            metadata: Metadata::new(source, 0),
            summaries: Vec::new(),
            undeclared: Vec::new(),
            form: None,
            typed_pointers: false,
            opaque_pointers: false,
        }
    }

    /// Keeps `text` for as long as the module lives, unless it is borrowed already.
    pub fn keep(&self, text: impl Into<Cow<'a, str>>) -> &'a str {
        self.source.keep_edited(text.into())
    }

    /// The form in which it was read or is to be printed; `None` if it had no records.
    pub fn form(&self) -> Option<Form> {
        self.form
    }

    /// Chooses the form in which it is printed.
    pub fn set_form(&mut self, form: Form) {
        self.form = Some(form);
    }

    /// Whether a new pointer is to be spelt `T*`. With no pointer to go by, that is the spelling
    /// which every version reads, and only records show that the LLVM is a recent one.
    pub fn has_typed_pointers(&self) -> bool {
        !self.opaque_pointers && (self.typed_pointers || self.form != Some(Form::Records))
    }

    /// Its `target datalayout`.
    pub fn data_layout(&self) -> Option<&'a str> {
        self.setting("datalayout")
    }

    /// Its `source_filename`, with any escapes as they are written.
    pub fn source_filename(&self) -> Option<&'a str> {
        self.setting("source_filename")
    }

    fn setting(&self, key: &str) -> Option<&'a str> {
        let line = self.header.iter().rfind(|line| tokens(line).any(|token| token.text == key))?;
        Some(tokens(line).last()?.text.trim_matches('"'))
    }

    /// The symbols of its variables, aliases and functions.
    pub fn symbols(&self) -> impl Iterator<Item = &Symbol<'a>> {
        self.globals.iter().map(|global| &global.symbol).chain(self.functions.iter().map(|function| &function.symbol))
    }

    /// The functions that have a body.
    pub fn definitions(&self) -> impl Iterator<Item = &Function<'a>> {
        self.functions.iter().filter(|function| function.is_definition())
    }

    /// The intrinsics that it declares, or that its text calls without declaring them.
    pub fn intrinsics(&self) -> impl Iterator<Item = Name<'a>> {
        let declared = self.functions.iter().map(|function| function.symbol.name);
        declared.filter(|name| name.spelling().starts_with("llvm.")).chain(self.undeclared.iter().copied())
    }

    /// The nodes that `!name` lists.
    pub fn named(&self, name: &str) -> impl Iterator<Item = MdId> {
        self.named_metadata.iter().filter(move |list| list.name == name).flat_map(|list| list.operands.iter().copied())
    }

    /// The nodes that `!name` lists, to edit. The list is made if there is none.
    pub fn named_mut(&mut self, name: &'a str) -> &mut Vec<MdId> {
        let index = self.named_metadata.iter().position(|list| list.name == name).unwrap_or_else(|| {
            self.named_metadata.push(NamedMetadata { name, operands: Vec::new() });
            self.named_metadata.len() - 1
        });
        &mut self.named_metadata[index].operands
    }

    /// The node and value of the module flag called `key`.
    pub fn flag(&self, key: &str) -> Option<(MdId, Field<'a>)> {
        self.named("llvm.module.flags").find_map(|id| {
            let mut elements = self.metadata.get(id)?.fields().skip(1).map(|(_, element)| element);
            (elements.next()?.string()? == key).then_some((id, elements.next()?))
        })
    }

    /// Sets an integer module flag. `behaviour` is LLVM's code for how linked modules combine it.
    pub fn set_flag(&mut self, behaviour: u32, key: &str, value: u32) {
        let text = format!("!{{i32 {behaviour}, !{}, i32 {value}}}", quote(key));
        let (old, new) = (self.flag(key).map(|(id, _)| id), self.metadata.add(text));
        let flags = self.named_mut("llvm.module.flags");
        flags.retain(|&flag| Some(flag) != old);
        flags.push(new);
    }

    /// Whether it has a compile unit, or a symbol with a `!dbg`.
    pub fn has_debug_info(&self) -> bool {
        self.named("llvm.dbg.cu").next().is_some()
            || self.symbols().any(|symbol| symbol.debug_attachments().next().is_some())
    }
}
