//! Small questions about debug metadata, and small edits to a subprogram.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::{Function, Instruction, Location, MdId, Metadata, Module, Name, quote};

/// How many typedefs and qualifiers a type may be behind. It ends the cycles of invalid IR.
const MAX_TYPE_CHAIN: usize = 256;

/// Finds the subprogram that a scope or variable is under, and remembers the way there.
#[derive(Debug, Default)]
pub(super) struct Owners(FxHashMap<MdId, Option<MdId>>);

impl Owners {
    pub fn of(&mut self, metadata: &Metadata, start: MdId) -> Option<MdId> {
        let (mut path, mut next) = (smallvec::SmallVec::<[MdId; 4]>::new(), Some(start));
        let owner = loop {
            let Some(id) = next else { break None };
            if let Some(&known) = self.0.get(&id) {
                break known;
            }
            // Entered before it is known, so that a cycle ends here.
            self.0.insert(id, None);
            path.push(id);
            match metadata.get(id) {
                Some(node) if node.kind() == "DISubprogram" => break Some(id),
                node => next = node.and_then(|node| node.reference("scope")),
            }
        };
        self.0.extend(path.into_iter().map(|id| (id, owner)));
        owner
    }
}

/// The subprograms that also describe inlined code, so that an edit to one reaches other functions.
pub(super) fn inlined_subprograms(metadata: &Metadata) -> FxHashSet<MdId> {
    let (finder, mut owners) = (memchr::memmem::Finder::new("inlinedAt"), Owners::default());
    let inlined = metadata.iter().filter(|(_, node)| finder.find(node.text.as_bytes()).is_some());
    inlined.filter_map(|(_, node)| owners.of(metadata, node.location()?.scope)).collect()
}

/// The nodes in the tuple that the field `key` of `id` refers to.
pub(super) fn list_in(metadata: &Metadata, id: MdId, key: &str) -> Vec<MdId> {
    let tuple = metadata.get(id).and_then(|node| metadata.get(node.reference(key)?));
    tuple.map(|tuple| tuple.references().collect()).unwrap_or_default()
}

/// A variable's `arg:`, if it is a parameter.
pub(super) fn parameter_number(metadata: &Metadata, variable: MdId) -> Option<usize> {
    let node = metadata.get(variable).filter(|node| node.text.contains("arg:"))?;
    node.field("arg")?.number().filter(|&number| number > 0)
}

/// The size of a variable's type, unless that is unknown or 0.
pub(super) fn variable_bits(metadata: &Metadata, variable: MdId) -> Option<u64> {
    let mut ty = metadata.get(variable)?.reference("type")?;
    for _ in 0..MAX_TYPE_CHAIN {
        let node = metadata.get(ty)?;
        let [size, base] = node.pick(["size", "baseType"]);
        match size.number() {
            Some(bits @ 1..) => return Some(bits),
            _ => ty = base.id().filter(|_| node.kind() == "DIDerivedType")?,
        }
    }
    None
}

/// A new location at `line` in `scope`.
pub(super) fn add_location(metadata: &mut Metadata, line: u32, scope: MdId) -> MdId {
    metadata.add(Location { line, column: 0, scope, inlined_at: None }.to_string())
}

/// Sets one field of a node.
pub(super) fn set_field(metadata: &mut Metadata, id: MdId, key: &str, value: impl std::fmt::Display) {
    if let Some(node) = metadata.get(id) {
        metadata.set_text(id, node.with_field(key, value));
    }
}

/// Makes a function's subprogram name its symbol. That of a member stays, as it must match its declaration's.
pub(super) fn name_after_symbol(metadata: &mut Metadata, function: &Function) {
    let Some(subprogram) = function.subprogram() else { return };
    let declaration = metadata.get(subprogram).and_then(|node| metadata.get(node.reference("declaration")?));
    if declaration.is_none_or(|declaration| declaration.field("linkageName").is_none()) {
        set_field(metadata, subprogram, "linkageName", quote(function.symbol.name.bytes()));
    }
}

/// Tells debuggers not to call `function`, whose arguments no longer follow from its source type.
pub(super) fn mark_uncallable(metadata: &mut Metadata, function: &Function) -> Option<()> {
    let subprogram = function.subprogram()?;
    let ty = metadata.get(metadata.get(subprogram)?.reference("type")?).filter(|ty| ty.kind() == "DISubroutineType")?;
    let uncallable = metadata.add(ty.with_field("cc", "DW_CC_nocall"));
    set_field(metadata, subprogram, "type", uncallable);
    Some(())
}

/// Puts at line 0 each call to one of `callees` that has no location, as LLVM demands between described functions.
pub(super) fn locate_calls<'a>(module: &mut Module<'a>, callees: &FxHashSet<Name<'a>>) {
    if callees.is_empty() {
        return;
    }
    let needs_location = |call: &&mut Instruction<'a>| {
        let callee = (call.opcode.is_call() && call.location.is_none()).then(|| call.operation()?.callee());
        callee.flatten().is_some_and(|callee| callees.contains(&callee))
    };
    for function in &mut module.functions {
        let (Some(subprogram), mut location) = (function.subprogram(), None) else { continue };
        for call in function.instructions_mut().filter(needs_location) {
            call.location = Some(*location.get_or_insert_with(|| add_location(&mut module.metadata, 0, subprogram)));
        }
    }
}
