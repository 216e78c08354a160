//! Moves a body to a `.Tgm` function that takes its constants as parameters, and describes those.

use std::collections::BTreeMap;

use super::hash::Slot;
use crate::ir::{
    BlockId, Form, Function, MdId, Metadata, Module, Name, Operand, Operation, Parameter, Record, RecordKind, Role,
    Type, attributes, splice,
};
use crate::transform::context::Context;
use crate::transform::debug;
use crate::transform::symbols::insert_before;
use crate::transform::thunk::{Installer, Move, Thunk, new_home};
use crate::transform::walk::Place;

/// What these say of arguments and globals stops being true when a global arrives as an argument.
const MEMORY_ATTRIBUTES: [&str; 4] = ["memory", "argmemonly", "inaccessiblememonly", "inaccessiblemem_or_argmemonly"];

/// An instruction, and the new text for each of its operands that changes.
type Edit<'a> = (Operation<'a>, Vec<(&'a str, String)>);

/// All that it takes to split one function.
pub(super) struct Split<'a> {
    body: Move<'a>,
    /// The new text of the instructions that held the constants.
    edits: Vec<(Place, &'a str)>,
}

impl<'a> Split<'a> {
    /// `None` if one parameter would stand for constants that only hash alike.
    pub fn plan(
        context: &Context<'a>,
        module: &Module<'a>,
        index: usize,
        name: Name<'a>,
        parameters: &[Vec<Slot>],
    ) -> Option<Self> {
        let (source, function) = (context.source, &module.functions[index]);
        let mut operations: BTreeMap<Place, Edit> = BTreeMap::new();
        for slot in parameters.iter().flatten() {
            if let std::collections::btree_map::Entry::Vacant(entry) = operations.entry(slot.place) {
                entry.insert((slot.place.get(function).operation()?, Vec::new()));
            }
        }
        let last = function.definitions().filter_map(|(name, _)| name.number()).max();
        let (mut home, mut constants) = (new_home(function, name), Vec::new());
        for (slots, offset) in parameters.iter().zip(1..) {
            let name = Name::numbered(source, last.unwrap_or(0).checked_add(offset)?);
            let mut first = None;
            for slot in slots {
                let (operation, replacements) = operations.get_mut(&slot.place)?;
                let operand = &operation.operands[slot.written];
                let constant = (type_of(context, operation, operand), operand.text);
                (*first.get_or_insert(constant) == constant).then_some(())?;
                replacements.push((operand.text, format!("%{name}")));
            }
            home.parameters.push(Parameter { ty: first?.0, attributes: "", name });
            constants.push(first?.1);
        }
        let edit = |(place, (operation, mut replacements)): (Place, Edit<'a>)| {
            replacements.sort_by_key(|(old, _)| old.as_ptr());
            (place, source.keep_edited(splice(operation.text, replacements)))
        };
        let thunk = Thunk::new(context, &module.metadata, function, &home, &constants)?;
        Some(Self { body: Move { index, home, thunk }, edits: operations.into_iter().map(edit).collect() })
    }
}

/// Carries out `splits`, and returns how many parameters they added.
pub(super) fn apply<'a>(context: &mut Context<'a>, module: &mut Module<'a>, splits: Vec<Split<'a>>) -> usize {
    let mut moves = Vec::new();
    for Split { body, edits } in splits {
        edits.into_iter().for_each(|(place, text)| place.get_mut(&mut module.functions[body.index]).text = text);
        moves.push(body);
    }
    let (mut homes, mut total) = (Installer::of(module).move_bodies(context, module, moves), 0);
    for (index, home) in &mut homes {
        let added = home.parameters.len() - module.functions[*index].parameters.len();
        if added > 0 {
            home.attributes = context.groups.without(home.attributes, &MEMORY_ATTRIBUTES, &mut module.attribute_groups);
            debug::mark_uncallable(&mut module.metadata, home);
            // Every version of LLVM reads intrinsics.
            if describe(context, &mut module.metadata, home, added).is_some() && module.form().is_none() {
                module.set_form(Form::Intrinsics);
            }
        }
        if !context.groups.has_any(home.attributes, &["noinline"]) {
            home.attributes = module.keep(format!("{} noinline", home.attributes)).trim_start();
        }
        total += added;
    }
    insert_before(module, homes);
    total
}

/// The type of an operand, which for a callee is not written.
fn type_of<'a>(context: &Context<'a>, operation: &Operation<'a>, operand: &Operand<'a>) -> &'a str {
    if operand.role != Role::Callee {
        return operand.ty;
    }
    let arguments: Vec<&str> = operation.arguments().map(|argument| argument.ty).collect();
    let code = match Type::parse(operation.stated_type) {
        Some(Type::Function { .. }) => operation.stated_type.to_owned(),
        _ => format!("{} ({})", operation.stated_type, arguments.join(", ")),
    };
    let space = attributes(operation.keywords).find(|keyword| keyword.starts_with("addrspace"));
    context.source.keep(context.code_pointer(code, space.unwrap_or_default()))
}

/// Describes the last `added` parameters as artificial ones, if the function's unit describes variables.
fn describe<'a>(
    context: &Context<'a>,
    metadata: &mut Metadata<'a>,
    home: &mut Function<'a>,
    added: usize,
) -> Option<()> {
    let subprogram = home.subprogram()?;
    let [unit, file, line] = metadata.get(subprogram)?.pick(["unit", "file", "line"]);
    metadata.get(unit.id()?)?.field("emissionKind").filter(|kind| matches!(kind.0, "FullDebug" | "1"))?;
    let (line, file) =
        (line.number().unwrap_or(0), file.id().map(|file| format!(", file: {file}")).unwrap_or_default());
    let (location, first) =
        (debug::add_location(metadata, line, subprogram), last_parameter(metadata, home, subprogram) + 1);

    let (mut retained, mut records) = (debug::list_in(metadata, subprogram, "retainedNodes"), Vec::new());
    for (parameter, number) in home.parameters[home.parameters.len() - added..].iter().zip(first..=u16::MAX.into()) {
        let Some(ty) = described_type(context, parameter.ty).map(|ty| metadata.add(ty)) else { continue };
        let variable = metadata.add(format!(
            "!DILocalVariable(name: \"__constant{number}\", arg: {number}, scope: {subprogram}{file}, line: {line}, \
             type: {ty}, flags: DIFlagArtificial)"
        ));
        retained.push(variable);
        let value = context.source.keep(format!("{} %{}", parameter.ty, parameter.name));
        records.push(Record::new(RecordKind::Value, value, variable, location));
    }
    let retained = metadata.add_tuple(retained);
    debug::set_field(metadata, subprogram, "retainedNodes", retained);
    home.blocks[BlockId::ENTRY].instructions[0].records.splice(..0, records);
    Some(())
}

/// The highest `arg:` that the source function has or could have.
fn last_parameter(metadata: &Metadata, home: &Function, subprogram: MdId) -> usize {
    let signature = || metadata.get(metadata.get(metadata.get(subprogram)?.reference("type")?)?.reference("types")?);
    let declared = signature().map_or(0, |types| types.fields().count().saturating_sub(1));
    let mut owners = debug::Owners::default();
    let variables =
        home.records().map(|record| record.variable).chain(debug::list_in(metadata, subprogram, "retainedNodes"));
    let own = variables
        .filter_map(|id| debug::parameter_number(metadata, id).filter(|_| owners.of(metadata, id) == Some(subprogram)));
    own.fold(declared, usize::max).min(u16::MAX.into())
}

fn described_type<'a>(context: &Context<'a>, text: &'a str) -> Option<String> {
    let ty = Type::parse(text)?;
    let bits = context.types.allocated_bits(&ty).filter(|&bits| bits > 0)?;
    let basic =
        |name: &str, encoding| format!("!DIBasicType(name: \"{name}\", size: {bits}, encoding: DW_ATE_{encoding})");
    Some(match ty {
        Type::Pointer { .. } => format!("!DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: {bits})"),
        Type::Integer(1) => basic("bool", "boolean"),
        Type::Integer(width) => basic(&format!("i{width}"), "signed"),
        Type::Float(keyword) => basic(keyword, "float"),
        _ => basic(&format!("bits{bits}"), "unsigned"),
    })
}
