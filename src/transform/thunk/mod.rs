//! Thunks: functions whose body is one call, and which keep their subprogram and their parameters' values.

mod cast;
mod entry_block;
mod parameters;
mod restate;

use index_vec::{IndexVec, index_vec};
use rustc_hash::FxHashSet;

use super::attributes::has_any;
use super::context::{Context, type_of};
use super::debug;
use super::mapper::{Replacements, separate};
use super::obstacles::has_musttail;
use super::symbols::make_internal;
use crate::ir::{Block, BlockId, Function, MdId, Metadata, Module, Name, Symbol};
use cast::Writer;

/// These describe the body, and would be untrue of a thunk.
const BODY_ATTRIBUTES: [&str; 2] = ["presplitcoroutine", "\"coroutine.presplit\""];

/// The block that is to replace a function's body.
pub(super) struct Thunk<'a>(Block<'a>);

impl<'a> Thunk<'a> {
    /// A call from `function` to `callee`, which takes the same arguments and then `constants`.
    /// `None` if no call can forward the arguments.
    pub fn new(
        context: &Context<'a>,
        metadata: &Metadata<'a>,
        function: &Function<'a>,
        callee: &Function<'a>,
        constants: &[&str],
    ) -> Option<Self> {
        let needs_same_frame = function.convention == "swifttailcc" || has_frame_arguments(function);
        let marker = match needs_same_frame || has_musttail(function) {
            true => (type_of(function) == type_of(callee)).then_some("musttail")?,
            false => "tail",
        };
        let mut writer = Writer::new(context, function);
        let (name, mut arguments) = (writer.number(), Vec::new());
        for (index, theirs) in callee.parameters.iter().enumerate() {
            let value = match function.parameters.get(index) {
                Some(own) => writer.cast(format!("%{}", own.name), own.ty, theirs.ty)?,
                None => (*constants.get(index - function.parameters.len())?).to_owned(),
            };
            arguments.push(spaced([theirs.ty, theirs.attributes, &value]));
        }
        let target = format!("@{}({})", callee.symbol.name, arguments.join(", "));
        let strictness = if context.groups.has_any(function.attributes, &["strictfp"]) { "strictfp" } else { "" };
        let returns = spaced([callee.return_attributes, callee.address_space, callee.return_type]);
        let call = spaced([marker, "call", callee.convention, &returns, &target, strictness]);
        if callee.return_type == "void" {
            writer.statement(call);
            writer.statement("ret void".to_owned());
        } else {
            let result = writer.value(call);
            let result = writer.cast(result, callee.return_type, function.return_type)?;
            writer.statement(format!("ret {} {result}", function.return_type));
        }
        let mut instructions = writer.instructions;
        instructions[0].records = parameters::entry_values(context, metadata, function);
        Some(Self(Block { name, instructions }))
    }
}

/// Whether its caller builds arguments in the frame itself, where only `musttail` can pass them on.
pub(super) fn has_frame_arguments(function: &Function) -> bool {
    function.parameters.iter().any(|parameter| has_any(parameter.attributes, &["inalloca", "preallocated"]))
}

/// The signature of a function called `name` that is to take over `function`'s body.
pub(super) fn new_home<'a>(function: &Function<'a>, name: Name<'a>) -> Function<'a> {
    let attachments = function.symbol.attachments.iter().copied().filter(|it| matches!(it.kind, "dbg" | "prof"));
    let symbol = Symbol { name, attachments: attachments.collect(), ..function.symbol.clone() };
    Function { symbol, parameters: function.parameters.clone(), blocks: IndexVec::new(), ..*function }
}

/// A body that moves from the function at `index` to `home`, leaving `thunk` behind.
pub(super) struct Move<'a> {
    pub index: usize,
    pub home: Function<'a>,
    pub thunk: Thunk<'a>,
}

/// Puts thunks in place in one module.
pub(super) struct Installer {
    inlined: FxHashSet<MdId>,
}

impl Installer {
    pub fn of(module: &Module) -> Self {
        Self { inlined: debug::inlined_subprograms(&module.metadata) }
    }

    /// Makes the function at `index` a thunk.
    pub fn replace_body<'a>(&self, context: &mut Context<'a>, module: &mut Module<'a>, index: usize, thunk: Thunk<'a>) {
        swap_body(context, module, index, thunk);
        self.forget_locals(&mut module.metadata, &module.functions[index]);
    }

    /// Moves bodies to their new homes, and returns those. Each half gets a subprogram that names it.
    pub fn move_bodies<'a>(
        &self,
        context: &mut Context<'a>,
        module: &mut Module<'a>,
        moves: Vec<Move<'a>>,
    ) -> Vec<(usize, Function<'a>)> {
        let mut homes = Vec::new();
        for Move { index, mut home, thunk } in moves {
            home.blocks = swap_body(context, module, index, thunk);
            let name = std::mem::replace(&mut home.symbol.name, module.functions[index].symbol.name);
            make_internal(module.source, &mut home, name);
            homes.push((index, home));
        }
        homes.sort_by_key(|&(index, _)| index);

        // Local types and statics hang from the old subprogram, so the body keeps it, unless inlined code shares it.
        let (mut copies, mut functions) = (Vec::new(), module.functions.iter_mut().enumerate());
        for (index, home) in &mut homes {
            let thunk = functions.find(|(at, _)| at == index).map(|(_, thunk)| thunk);
            let Some(subprogram) = home.subprogram() else { continue };
            copies.extend(if self.inlined.contains(&subprogram) { Some(home) } else { thunk });
        }
        separate(module.source, &mut module.metadata, &mut copies, &Replacements::default());
        for (index, home) in &homes {
            debug::name_after_symbol(&mut module.metadata, home);
            self.forget_locals(&mut module.metadata, &module.functions[*index]);
        }
        homes
    }

    /// Stops a thunk's subprogram listing the variables and labels of the body that it lost.
    fn forget_locals(&self, metadata: &mut Metadata, thunk: &Function) {
        let Some(subprogram) = thunk.subprogram().filter(|id| !self.inlined.contains(id)) else { return };
        let mut retained = debug::list_in(metadata, subprogram, "retainedNodes");
        let count = retained.len();
        retained.retain(|&id| {
            let is_local = metadata.get(id).is_some_and(|node| matches!(node.kind(), "DILocalVariable" | "DILabel"));
            !is_local || debug::parameter_number(metadata, id).is_some()
        });
        if retained.len() < count {
            let retained = metadata.add_tuple(retained);
            debug::set_field(metadata, subprogram, "retainedNodes", retained);
        }
    }
}

/// Gives the function at `index` the thunk's block, located at its opening line, and returns the blocks that it had.
fn swap_body<'a>(
    context: &mut Context<'a>,
    module: &mut Module<'a>,
    index: usize,
    Thunk(mut block): Thunk<'a>,
) -> IndexVec<BlockId, Block<'a>> {
    let function = &mut module.functions[index];
    let location = function.subprogram().and_then(|subprogram| {
        let [unit, lines @ ..] = module.metadata.get(subprogram)?.pick(["unit", "scopeLine", "line"]);
        // With no unit it is a declaration, which LLVM lets a function have but not a location.
        unit.id()?;
        let line = lines.into_iter().find_map(|line| line.number().filter(|&line| line > 0));
        Some(debug::add_location(&mut module.metadata, line.unwrap_or(0), subprogram))
    });
    for instruction in &mut block.instructions {
        instruction.location = location;
        instruction.records.iter_mut().for_each(|record| record.location = location);
    }
    function.attributes = context.groups.without(function.attributes, &BODY_ATTRIBUTES, &mut module.attribute_groups);
    std::mem::replace(&mut function.blocks, index_vec![block])
}

fn spaced<const N: usize>(words: [&str; N]) -> String {
    words.into_iter().filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
