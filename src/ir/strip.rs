//! Removing debug info, and metadata that nothing refers to.

use rustc_hash::FxHashSet;

use super::metadata::tuple_text;
use super::print::debug_intrinsic;
use super::{Function, MdId, Module};

impl Module<'_> {
    /// Removes every record, location and description, as `opt -strip-debug` does.
    pub fn strip_debug_info(&mut self) {
        self.functions.retain(|function| debug_intrinsic(function).is_none());
        self.named_metadata
            .retain(|list| !list.name.starts_with("llvm.dbg.") && !matches!(list.name, "llvm.gcov" | "llvm.debugify"));
        self.globals.iter_mut().for_each(|global| global.symbol.attachments.retain(|it| it.kind != "dbg"));
        let loops = self.functions.iter().flat_map(Function::instructions).filter_map(|it| it.attachment("llvm.loop"));
        let bare_loops = self.strip_loop_locations(loops.collect());
        for function in &mut self.functions {
            function.set_subprogram(None);
            for instruction in function.instructions_mut() {
                instruction.records = Vec::new();
                instruction.location = None;
                instruction.attachments.retain(|attachment| match attachment.kind {
                    "llvm.loop" => !bare_loops.contains(&attachment.node),
                    kind => !matches!(kind, "DIAssignID" | "heapallocsite"),
                });
            }
        }
        self.drop_unused_metadata();
        self.empty_stray_descriptions();
    }

    /// Other metadata may still lead to a compile unit, and LLVM rejects one that is not listed.
    fn empty_stray_descriptions(&mut self) {
        if self.metadata.iter().any(|(_, node)| node.kind() == "DICompileUnit") {
            let descriptions = self.metadata.iter().filter(|(_, node)| node.kind().starts_with("DI"));
            for id in descriptions.map(|(id, _)| id).collect::<Vec<_>>() {
                self.metadata.set_text(id, "!{}".to_owned());
            }
            self.drop_unused_metadata();
        }
    }

    /// Takes the locations out of loop metadata, and returns the loops that had nothing else.
    fn strip_loop_locations(&mut self, mut pending: Vec<MdId>) -> FxHashSet<MdId> {
        let (mut seen, mut bare) = (FxHashSet::default(), FxHashSet::default());
        while let Some(id) = pending.pop() {
            let Some(node) = self.metadata.get(id).filter(|node| node.kind().is_empty() && seen.insert(id)) else {
                continue;
            };
            let elements = node.fields().map(|(_, element)| element);
            let (locations, kept): (Vec<_>, Vec<_>) =
                elements.partition(|element| element.id().and_then(|id| self.metadata.location(id)).is_some());
            pending.extend(kept.iter().filter_map(|element| element.id()));
            if !locations.is_empty() {
                bare.extend((kept.len() == 1).then_some(id));
                self.metadata.set_text(id, tuple_text(kept.iter().map(|element| element.0)));
            }
        }
        bare
    }

    /// Removes the numbered nodes that no symbol, instruction, record or named list leads to.
    pub fn drop_unused_metadata(&mut self) {
        let mut pending: Vec<MdId> = self.named_metadata.iter().flat_map(|list| list.operands.clone()).collect();
        pending.extend(self.symbols().flat_map(|symbol| &symbol.attachments).map(|attachment| attachment.node));
        for instruction in self.functions.iter().flat_map(Function::instructions) {
            let mut texts = smallvec::SmallVec::<[&str; 8]>::from_iter([instruction.text]);
            pending
                .extend(instruction.attachments.iter().map(|attachment| attachment.node).chain(instruction.location));
            for record in &instruction.records {
                pending.extend([record.variable].into_iter().chain(record.location));
                texts.extend([record.value, record.expression.0]);
                if let Some(assignment) = &record.assignment {
                    pending.push(assignment.id);
                    texts.extend([assignment.address, assignment.expression.0]);
                }
            }
            pending.extend(texts.into_iter().filter(|text| text.contains('!')).flat_map(MdId::all_in));
        }
        let mut used = FxHashSet::default();
        while let Some(id) = pending.pop() {
            pending
                .extend(self.metadata.get(id).filter(|_| used.insert(id)).into_iter().flat_map(|it| it.references()));
        }
        self.metadata.retain(|id| used.contains(&id));
    }
}
