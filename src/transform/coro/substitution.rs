//! Replacements for values and blocks, gathered first so that a function is rewritten once.

use rustc_hash::FxHashMap;

use crate::ir::{Function, Name, Record, Source};

/// What each removed local has become: another local such as `%x`, or a constant.
#[derive(Debug, Default)]
pub(super) struct Substitution<'a>(FxHashMap<Name<'a>, &'a str>);

impl<'a> Substitution<'a> {
    pub fn replace(&mut self, old: Name<'a>, new: &'a str) {
        let new = self.resolve(new);
        // Only unreachable code can define a value by itself.
        self.0.insert(old, if new.strip_prefix('%').map(Name::spelt) == Some(old) { "poison" } else { new });
    }

    /// What the operand `text` is after every replacement so far.
    pub fn resolve(&mut self, text: &'a str) -> &'a str {
        let (mut end, mut passed) = (text, Vec::new());
        while let Some((&name, &next)) = end.strip_prefix('%').and_then(|it| self.0.get_key_value(&Name::spelt(it))) {
            passed.push(name);
            end = next;
        }
        // Short cuts keep a long chain from being walked twice.
        self.0.extend(passed.into_iter().map(|name| (name, end)));
        end
    }

    /// Rewrites every use, in records too.
    pub fn apply(mut self, function: &mut Function<'a>, source: &'a Source) {
        // LLVM corrupts its heap over a record of `token none`.
        let holds_token = |record: &Record| record.operands().iter().any(|operand| operand.ty == "token");
        for instruction in function.instructions_mut() {
            instruction.records.retain(|record| !holds_token(record));
            instruction.replace_locals(source, |name| Some(self.resolve(self.0.get(&name)?)));
        }
    }
}
