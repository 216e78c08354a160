//! Why a function must be left alone: its body cannot be copied or moved, or it cannot be called from a thunk.

use memchr::memmem::Finder;
use rustc_hash::FxHashSet;

use super::context::Context;
use crate::ir::{Function, Module, Name, Opcode, TokenKind, block_addresses, tokens, unquote};

/// A reason to skip a function, as the user reads it.
pub(super) type Obstacle = &'static str;

pub(super) const UNKNOWN_SYNTAX: Obstacle = "unknown syntax";

/// Other functions reach into a frame that calls this.
const FRAME_ESCAPE: &str = "@llvm.localescape";
/// Behind a thunk, these would see the thunk and not its caller.
const CALLER_PROBES: [&str; 4] =
    ["@llvm.returnaddress", "@llvm.addressofreturnaddress", "@llvm.eh.return", "@llvm.sponentry"];

/// What the rest of a module demands of its functions.
pub(super) struct Obstacles<'a> {
    /// Functions with a block whose address something else holds.
    addressed: FxHashSet<Name<'a>>,
    /// The linker drops these with their comdat, so nothing outside it may refer to them.
    comdat_locals: FxHashSet<Name<'a>>,
    /// Only for the intrinsics that the module mentions, so that most modules are not searched.
    frame_escape: Vec<Finder<'static>>,
    caller_probes: Vec<Finder<'static>>,
    may_have_assembly: bool,
}

impl<'a> Obstacles<'a> {
    pub fn of(module: &Module<'a>) -> Self {
        let mentioned = |words: &[&'static str]| -> Vec<Finder<'static>> {
            let finders = words.iter().copied().map(Finder::new);
            finders.filter(|finder| finder.find(module.source.text().as_bytes()).is_some()).collect()
        };
        let comdat_locals = module.symbols().filter(|symbol| symbol.linkage.is_local() && symbol.comdat.is_some());
        Self {
            addressed: if mentioned(&["blockaddress"]).is_empty() { FxHashSet::default() } else { addressed(module) },
            comdat_locals: comdat_locals.map(|symbol| symbol.name).collect(),
            frame_escape: mentioned(&[FRAME_ESCAPE]),
            caller_probes: mentioned(&CALLER_PROBES),
            may_have_assembly: !mentioned(&[" asm "]).is_empty(),
        }
    }

    /// Why the module cannot have its body twice.
    pub fn to_copying(&self, function: &Function<'a>) -> Option<Obstacle> {
        let calls = function
            .instructions()
            .filter(|it| self.may_have_assembly && it.opcode.is_call() && it.text.contains(" asm "));
        let mut templates = calls.filter_map(|call| {
            tokens(call.operation()?.operands.first()?.text).find(|it| it.kind == TokenKind::String)
        });
        let defines_symbol = templates.any(|template| defines_symbol(&unquote(template.text)));
        self.to_moving(function).or(defines_symbol.then_some("its assembly defines a symbol"))
    }

    /// Why its body cannot stand under another name.
    fn to_moving(&self, function: &Function<'a>) -> Option<Obstacle> {
        let mut referents = code_of(function).flat_map(Name::globals_in);
        if function.instructions().any(|instruction| instruction.opcode == Opcode::Unknown) {
            Some(UNKNOWN_SYNTAX)
        } else if self.addressed.contains(&function.symbol.name) {
            Some("a block's address is used outside it")
        } else if mentions(function, &self.frame_escape) {
            Some("other functions use its frame")
        } else if !self.comdat_locals.is_empty() && referents.any(|name| self.comdat_locals.contains(&name)) {
            Some("uses a symbol that is local to a comdat")
        } else {
            None
        }
    }

    /// Why its body cannot be replaced by a call to another function that has the same.
    pub fn to_forwarding(&self, context: &Context<'a>, function: &Function<'a>) -> Option<Obstacle> {
        let entered_specially = ["naked", "returns_twice", "\"interrupt\"", "\"signal\"", "\"cmse_nonsecure_entry\""];
        if !is_callable(function.convention) || context.groups.has_any(function.attributes, &entered_specially) {
            Some("is not entered by an ordinary call")
        } else if mentions(function, &self.caller_probes) {
            Some("looks at its caller's frame")
        } else {
            self.to_moving(function)
        }
    }
}

/// Every piece of a function's code that may name a global. Debug records are not code.
pub(super) fn code_of<'a>(function: &Function<'a>) -> impl Iterator<Item = &'a str> {
    function.instructions().map(|instruction| instruction.text).chain([function.runtime])
}

/// Whether it makes a call that must not grow the stack.
pub(super) fn has_musttail(function: &Function) -> bool {
    function.instructions().any(|instruction| instruction.text.starts_with("musttail"))
}

fn mentions(function: &Function, words: &[Finder]) -> bool {
    words.iter().any(|word| code_of(function).any(|text| word.find(text.as_bytes()).is_some()))
}

fn addressed<'a>(module: &Module<'a>) -> FxHashSet<Name<'a>> {
    let in_globals = module.globals.iter().map(|global| (global.symbol.name, global.value));
    let in_code = module.functions.iter().flat_map(|it| code_of(it).map(|text| (it.symbol.name, text)));
    let holders = in_globals.chain(in_code).filter(|(_, text)| text.contains("blockaddress"));
    holders.flat_map(|(user, text)| block_addresses(text).map(|it| it.0).filter(move |&owner| owner != user)).collect()
}

/// Whether a statement starts with a label. Those that are numbers or hold `${:uid}` may be repeated.
fn defines_symbol(assembly: &str) -> bool {
    let mut labels =
        assembly.split(['\n', ';']).filter_map(|statement| Some(statement.trim_start().split_once(':')?.0));
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '.');
    labels.any(|label| label.starts_with(|c: char| !c.is_ascii_digit()) && label.chars().all(is_in_name))
}

/// Kernels, shaders and interrupt handlers cannot be called. Conventions from 64 up belong to targets.
fn is_callable(convention: &str) -> bool {
    let number = convention.strip_prefix("cc").and_then(|number| number.trim().parse::<u32>().ok());
    let is_shader = convention.starts_with("amdgpu_") && convention != "amdgpu_gfx";
    let is_entry = ["_kernel", "_intrcc", "_signalcc"].iter().any(|suffix| convention.ends_with(suffix));
    !is_shader && !is_entry && number.is_none_or(|number| number < 64)
}
