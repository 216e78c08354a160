//! Gathers one function's records into variables, and works out where each has a value.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::descriptions::{Descriptions, Size, text};
use super::function::Defects;
use super::scopes::ScopeTree;
use crate::inventory::code::{Binding, Code, Holds, Storage};
use crate::inventory::{Available, DefectKind, Extent, Function, Label, Offset, ScopeId, Span, Variable};
use crate::ir::{MdId, Record, RecordKind, Type, Value, operands_in};

pub(super) struct Collector<'r, 'c, 'm, 'a> {
    tree: &'r mut ScopeTree<'a>,
    descriptions: &'r mut Descriptions<'m, 'a>,
    defects: &'r mut Defects<'c, 'a>,
    /// Scopes from this one on were met only in records, and so own no code.
    first_empty_scope: ScopeId,
    /// The index of each variable, by its node and the frame that this copy of it is in.
    indices: FxHashMap<(MdId, ScopeId), usize>,
    /// The node of each parameter, by its frame and place in the list.
    parameters: FxHashMap<(ScopeId, u32), MdId>,
    /// With its size, and whether it is artificial.
    variables: Vec<(Variable<'a>, Size, bool)>,
    bindings: Vec<(usize, Binding<'a>)>,
    labels: Vec<Label<'a>>,
}

impl<'r, 'c, 'm, 'a> Collector<'r, 'c, 'm, 'a> {
    pub fn new(
        tree: &'r mut ScopeTree<'a>,
        descriptions: &'r mut Descriptions<'m, 'a>,
        defects: &'r mut Defects<'c, 'a>,
    ) -> Self {
        let (indices, parameters, variables, bindings, labels) = Default::default();
        let first_empty_scope = tree.scopes.next_idx();
        Self { tree, descriptions, defects, first_empty_scope, indices, parameters, variables, bindings, labels }
    }

    pub fn add(&mut self, record: &Record<'a>, at: Offset) {
        if self.try_add(record, at).is_none() {
            self.defects.foreign_scope("a debug record", record.origin);
        }
    }

    fn try_add(&mut self, record: &Record<'a>, at: Offset) -> Option<()> {
        let location = self.descriptions.metadata.location(record.location?)?;
        let frame = self.tree.resolve(self.descriptions, (location.scope, location.inlined_at))?.frame;
        let index = match self.indices.get(&(record.variable, frame)) {
            Some(&index) => index,
            None => {
                let node = self.descriptions.metadata.get(record.variable)?;
                let [name, scope, argument, line, ty, flags] =
                    node.pick(["name", "scope", "arg", "line", "type", "flags"]);
                let declared = self.tree.resolve(self.descriptions, (scope.id()?, location.inlined_at));
                let scope = declared.filter(|declared| declared.frame == frame)?.scope;
                let (name, line) = (text(name), line.number().unwrap_or(0));
                if record.kind == RecordKind::Label {
                    self.labels.push(Label { name, scope, line, at });
                    return Some(());
                }
                let argument = argument.number().filter(|&argument| argument > 0);
                let variable = Variable { name, scope, argument, line, available: SmallVec::new() };
                self.check_argument(record, &variable, frame);
                self.variables.push((variable, self.descriptions.size(ty), flags.has_flag("DIFlagArtificial")));
                *self.indices.entry((record.variable, frame)).or_insert(self.variables.len() - 1)
            }
        };
        let mut binding = self.binding(record, at);
        self.check_size(index, &mut binding);
        self.bindings.push((index, binding));
        Some(())
    }

    fn binding(&self, record: &Record<'a>, at: Offset) -> Binding<'a> {
        let expression = record.expression.resolve(self.descriptions.metadata);
        let is_live = |address: &&str| operands_in(address).iter().any(|it| it.value() != Value::Undefined);
        let address = record.assignment.as_ref().map(|assignment| assignment.address);
        let (holds, value) = match record.kind {
            _ if record.is_killed() => {
                address.filter(is_live).map_or((Holds::Nothing, record.value), |it| (Holds::Memory, it))
            }
            RecordKind::Declare | RecordKind::DeclareValue => (Holds::Home, record.value),
            RecordKind::Address => (Holds::Memory, record.value),
            _ if expression.elements().next() == Some("DW_OP_deref") => (Holds::Memory, record.value),
            _ => (Holds::Value, record.value),
        };
        Binding {
            at,
            holds,
            value,
            expression,
            fragment: expression.fragment(),
            is_misfit: false,
            origin: record.origin,
        }
    }

    fn check_argument(&mut self, record: &Record, variable: &Variable<'a>, frame: ScopeId) {
        // LLVM does not check inlined frames, where one call site can stand for several calls.
        let Some(argument) = variable.argument.filter(|_| frame == ScopeId::ROOT) else { return };
        let first = *self.parameters.entry((frame, argument)).or_insert(record.variable);
        // LLVM reads equal nodes as one.
        let shared = |id| self.descriptions.metadata.get(id).filter(|node| !node.distinct).map(|node| node.text);
        if first != record.variable && shared(first).is_none_or(|text| shared(record.variable) != Some(text)) {
            let detail = || format!("`{}` and another parameter are both `arg: {argument}`", variable.name);
            self.defects.note(DefectKind::DuplicateArgument, variable.name.clone(), record.origin, detail);
        }
    }

    fn check_size(&mut self, index: usize, binding: &mut Binding<'a>) {
        let (Variable { name, .. }, Size { bits: Some(bits), is_signed, .. }, is_artificial) = &self.variables[index]
        else {
            return;
        };
        // The members of an anonymous union are artificial, and LLVM lets them have the union's fragments.
        let checked = binding.fragment.filter(|_| !is_artificial);
        if let Some(fragment) = checked.filter(|it| it.end() > *bits || it.bits == *bits) {
            let (first, end) = (fragment.offset, fragment.end());
            let detail = || format!("bits {first} to {end} are not a proper part of `{name}`, which has {bits}");
            self.defects.note(DefectKind::FragmentOutOfBounds, name.clone(), binding.origin, detail);
        }
        if binding.holds != Holds::Value || binding.fragment.is_some() || binding.expression.computes() {
            return;
        }
        let types = &self.defects.context.types;
        let Some(ty) = Type::of_value(binding.value) else { return };
        let Some(found) = types.allocated_bits(&ty).filter(|&found| found > 0 && found != *bits) else { return };
        if types.bits(&ty) == Some(*bits) {
            return;
        }
        binding.is_misfit = true;
        // A debugger truncates a wider integer and zero-extends a narrower one, and passes rely on that.
        if !matches!(ty, Type::Integer(_)) || (*is_signed && found < *bits) {
            let detail = || format!("`{name}` has {bits} bits, but its value of type `{ty}` has {found}");
            self.defects.note(DefectKind::SizeMismatch, name.clone(), binding.origin, detail);
        }
    }

    /// Hands over the variables and labels whose scopes own code, and drops the other scopes.
    pub fn finish(mut self, function: &mut Function<'a>, code: &mut Code<'a>) {
        self.tree.scopes.truncate(self.first_empty_scope.index());
        self.labels.retain(|label| label.scope < self.first_empty_scope);
        function.labels = self.labels;
        self.bindings.sort_by_key(|&(index, _)| index);
        code.bindings.reserve_exact(self.bindings.len());
        function.variables.reserve_exact(self.variables.len());
        for ((mut variable, size, _), own) in self.variables.into_iter().zip(self.bindings.chunk_by(|a, b| a.0 == b.0))
        {
            if variable.scope < self.first_empty_scope {
                let start = code.bindings.len();
                code.bindings.extend(own.iter().map(|&(_, binding)| binding));
                let bits = size.bits.or(size.is_empty.then_some(0));
                code.storage.push(Storage { bindings: start as u32..code.bindings.len() as u32, bits });
                variable.available = availability(code, &code.bindings[start..], size.bits);
                function.variables.push(variable);
            }
        }
    }
}

fn availability(code: &Code, bindings: &[Binding], size: Option<u64>) -> SmallVec<[Available; 1]> {
    // How many bits are described changes by so much at each of these offsets.
    let mut changes: SmallVec<[(Offset, i128); 8]> = SmallVec::new();
    for (piece, stretches) in code.tracks(bindings) {
        let bits = i128::from(piece.map_or(u64::MAX, |piece| piece.bits));
        let valued = stretches.iter().filter(|stretch| stretch.has_value);
        changes.extend(valued.flat_map(|stretch| [(stretch.span.start, bits), (stretch.span.end, -bits)]));
    }
    changes.sort_unstable();
    let (mut available, mut bits) = (SmallVec::<[Available; 1]>::new(), 0);
    for pair in changes.windows(2) {
        bits += pair[0].1;
        let span = Span { start: pair[0].0, end: pair[1].0 };
        if bits <= 0 || span.size() == 0 {
            continue;
        }
        let extent = Extent::of(bits as u64, size);
        match available.last_mut() {
            Some(last) if last.span.end == span.start && last.extent == extent => last.span.end = span.end,
            _ => available.push(Available { span, extent, entry_value: false }),
        }
    }
    available
}

impl Extent {
    /// `bits` of a variable whose type has `size`.
    pub(super) fn of(bits: u64, size: Option<u64>) -> Self {
        if bits >= size.unwrap_or(u64::MAX / 2) { Self::Whole } else { Self::Bits(bits) }
    }
}
