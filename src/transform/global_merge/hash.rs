//! The stable hash of a function, which leaves out the constants that could be parameters.
//!
//! It is as coarse as LLVM's. A false match is harmless, because every function keeps its own body.

use rustc_hash::{FxHashMap, FxHashSet};

use super::map::{Hash, Location};
use crate::ir::{Function, Global, Linkage, Module, Name, Opcode, Operand, Operation, Role, TokenKind, Type, tokens};
use crate::transform::context::Context;
use crate::transform::walk::{Encoding, Place, is_zero, places};

/// Variables in these sections are known by their contents.
const CONTENT_SECTIONS: [&str; 5] =
    ["__cfstring", "__cstring", "__objc_classrefs", "__objc_methname", "__objc_selrefs"];
/// How many such variables are followed, one through another.
const MAX_CONTENT_DEPTH: usize = 2;

/// What the function map needs to know of a function.
#[derive(Debug)]
pub(super) struct Summary {
    pub hash: Hash,
    pub instructions: u32,
    /// By location.
    pub slots: Vec<Slot>,
}

/// A constant that could be a parameter.
#[derive(Debug, Clone, Copy)]
pub(super) struct Slot {
    pub location: Location,
    pub hash: Hash,
    pub place: Place,
    /// Its index among the operands as they are written.
    pub written: usize,
    /// Whether it is a callee that must be called by name after all.
    pub is_pinned: bool,
}

/// Hashes the functions of one module.
pub(super) struct Hasher<'h, 'a> {
    context: &'h Context<'a>,
    /// The initialisers of the variables that are known by their contents.
    contents: FxHashMap<Name<'a>, &'a str>,
    /// Functions that must be called by name: they may have no address, or their callers need special code.
    called_by_name: FxHashSet<Name<'a>>,
}

impl<'h, 'a> Hasher<'h, 'a> {
    pub fn new(context: &'h Context<'a>, module: &Module<'a>) -> Self {
        let is_known_by_contents = |global: &&Global| {
            (global.symbol.name.spelling().starts_with(".str") && global.value.starts_with("c\""))
                || (!global.value.is_empty()
                    && global.options.iter().any(|it| CONTENT_SECTIONS.iter().any(|name| it.contains(name))))
        };
        let needs_name = |function: &&Function<'a>| {
            function.symbol.linkage == Linkage::AvailableExternally
                || context.groups.has_any(function.attributes, &["alwaysinline", "returns_twice"])
        };
        Self {
            context,
            contents: module.globals.iter().filter(is_known_by_contents).map(|it| (it.symbol.name, it.value)).collect(),
            called_by_name: module.functions.iter().filter(needs_name).map(|function| function.symbol.name).collect(),
        }
    }

    /// `None` if the function has syntax that is not understood.
    pub fn summarise(&self, function: &Function<'a>) -> Option<Summary> {
        let positions: FxHashMap<Name, u64> = function.parameters.iter().map(|it| it.name).zip(0..).collect();
        let (mut out, mut slots, mut count) = (Encoding::default(), Vec::new(), 0);
        out.number(function.parameters.len() as u64);
        for place in places(function) {
            let operation = place.get(function).operation()?;
            out.text(if place.index == 0 { "block" } else { "" });
            out.text(operation.opcode.keyword());
            self.kind(&mut out, self.context.types.result_of(&operation));
            if matches!(operation.opcode, Opcode::ICmp | Opcode::FCmp) {
                out.text(operation.keywords.rsplit(' ').next()?);
            }
            let takes_parameters = takes_parameters(&operation);
            for (index, (written, operand)) in (0..).zip(in_llvm_order(&operation)) {
                if takes_parameters && can_be_parameter(&operation, operand) {
                    let mut own = Encoding::default();
                    self.kind(&mut own, operand_type(operand));
                    self.constant(&mut own, operand.text, 0);
                    let location = Location { instruction: count, operand: index };
                    let is_pinned = operand.role == Role::Callee
                        && Name::globals_in(operand.text).any(|name| self.called_by_name.contains(&name));
                    slots.push(Slot { location, hash: Hash::of(&own), place, written, is_pinned });
                    continue;
                }
                self.kind(&mut out, operand_type(operand));
                match operand.local() {
                    Some(name) => {
                        positions.get(&name).into_iter().for_each(|&position| out.number(position));
                        out.local(name);
                    }
                    None if operand.role == Role::Metadata || is_assembly(operand) => {}
                    None => self.constant(&mut out, operand.text, 0),
                }
            }
            count += 1;
        }
        Some(Summary { hash: Hash::of(&out), instructions: count, slots })
    }

    /// A type by its kind alone, and an integer by its width too.
    fn kind(&self, out: &mut Encoding, ty: Option<Type<'a>>) {
        match ty.as_ref().map(|ty| self.context.types.resolve(ty)) {
            Some(&Type::Integer(bits)) => out.number(bits.into()),
            Some(Type::Float(keyword) | Type::Other(keyword)) => out.text(keyword),
            Some(Type::Pointer { .. }) => out.text("ptr"),
            Some(Type::Vector { scalable, .. }) => out.text(if *scalable { "vscale" } else { "vector" }),
            Some(Type::Array { .. }) => out.text("array"),
            Some(Type::Struct { .. } | Type::Named(_)) => out.text("struct"),
            Some(Type::Void | Type::Function { .. }) | None => out.text("void"),
        }
    }

    fn constant(&self, out: &mut Encoding, text: &'a str, depth: usize) {
        for token in tokens(text) {
            match token.kind {
                TokenKind::Global => {
                    let name = Name::after_sigil(token.text);
                    match self.contents.get(&name).filter(|_| depth < MAX_CONTENT_DEPTH) {
                        Some(contents) => self.constant(out, contents, depth + 1),
                        None => out.text(&stable_name(name)),
                    }
                }
                // The names of types differ from module to module.
                TokenKind::Local => {}
                _ => out.text(if is_zero(token.text) { "0" } else { token.text }),
            }
        }
    }
}

/// A symbol without what makes it unique to its module.
pub(super) fn stable_name(name: Name) -> String {
    let text = if name.number().is_some() { "".into() } else { name.text() };
    text.rsplit_once(".content.")
        .map_or_else(|| crate::symbol::without_module_hash(&text), |(_, content)| content)
        .to_owned()
}

/// The operands that LLVM counts, each with its index as written. It has the callee last.
fn in_llvm_order<'o, 'a>(operation: &'o Operation<'a>) -> impl Iterator<Item = (usize, &'o Operand<'a>)> {
    let (callees, written) = (usize::from(operation.opcode.is_call()), operation.operands.iter().enumerate());
    let rotated = written.clone().skip(callees).chain(written.take(callees));
    rotated.filter(|&(index, operand)| match operation.opcode {
        Opcode::Phi => operand.role != Role::Block,
        Opcode::ShuffleVector => index < 2,
        _ => true,
    })
}

fn takes_parameters(operation: &Operation) -> bool {
    let is_special = |name: Name| ["llvm.", "objc_msgSend$", "__dtrace"].iter().any(|it| name.text().starts_with(it));
    match (operation.opcode, operation.operands.first()) {
        (Opcode::Load | Opcode::Store, _) => true,
        (Opcode::Call | Opcode::Invoke, Some(callee)) => {
            !is_assembly(callee) && !Name::globals_in(callee.text).any(is_special)
        }
        _ => false,
    }
}

fn can_be_parameter(operation: &Operation, operand: &Operand) -> bool {
    let is_free = match operand.role {
        Role::Plain | Role::Argument => !matches!(Type::parse(operand.ty), None | Some(Type::Other(_))),
        Role::Callee => !operation.text.contains("\"ptrauth\"("),
        Role::Block | Role::Metadata | Role::Bundle => false,
    };
    operand.local().is_none() && is_free && !operand.text.contains("blockaddress")
}

fn is_assembly(operand: &Operand) -> bool {
    operand.text.starts_with("asm")
}

fn operand_type<'a>(operand: &Operand<'a>) -> Option<Type<'a>> {
    if operand.role == Role::Callee { Some(Type::POINTER) } else { Type::parse(operand.ty) }
}
