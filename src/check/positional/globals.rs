//! The bits of a global variable that an address or a constant describes do not shrink.

use rustc_hash::FxHashMap;

use super::Comparison;
use super::alignment::Alignment;
use super::body::BodyId;
use crate::check::rules::preservation::GLOBAL_VARIABLE_LOST;
use crate::check::{Excuse, Finding, Outcome, SourcePlace};
use crate::inventory::{Extent, Global, Inventory, Offset};
use crate::ir::Name;

const UNUSED: Excuse = Excuse("global that no surviving code refers to");

/// The globals that are described less than they were.
pub(super) struct Shrunk<'i> {
    globals: Vec<(&'i Global<'i>, Extent)>,
    /// The index in `globals` for each symbol that held one.
    by_symbol: FxHashMap<&'i str, usize>,
}

/// An earlier instruction that refers to a shrunk global, in a block that is still there.
pub(super) struct SurvivingUse {
    global: usize,
    before: (BodyId, Offset),
    after: BodyId,
}

impl<'i> Shrunk<'i> {
    pub fn between(before: &'i Inventory<'i>, after: &'i Inventory<'i>) -> Self {
        let key = |global: &'i Global| (&*global.name, crate::symbol::stable(&global.linkage_name));
        let mut namesakes = FxHashMap::<_, Vec<&Global>>::default();
        after.globals.iter().for_each(|global| namesakes.entry(key(global)).or_default().push(global));
        // String literals have no name, and nobody asks a debugger for them.
        let named = before.globals.iter().filter(|global| !global.name.is_empty());
        let shrunk = named.filter_map(|then| {
            let namesakes = namesakes.get(&key(then)).map_or(&[][..], Vec::as_slice);
            let at_its_line = namesakes.iter().filter(|now| now.line == then.line).map(|now| now.described).max();
            let now =
                at_its_line.or_else(|| namesakes.iter().map(|now| now.described).max()).unwrap_or(Extent::Bits(0));
            (now < then.described).then_some((then, now))
        });
        let globals: Vec<_> = shrunk.collect();
        let symbols = globals
            .iter()
            .enumerate()
            .flat_map(|(index, (global, _))| global.symbols.iter().map(move |it| (&**it, index)));
        Self { by_symbol: symbols.collect(), globals }
    }

    pub fn uses_in(&self, aligned: &Alignment) -> Vec<SurvivingUse> {
        let mut found = Vec::new();
        for (id, instance) in aligned.instances.iter_enumerated().filter(|_| !self.by_symbol.is_empty()) {
            for (at, step) in instance.body.code.enumerate() {
                let globals = Name::globals_in(step.text).filter_map(|name| self.by_symbol.get(&*name.text()).copied());
                let surviving = globals.filter(|_| aligned.block_survives(id, step.block));
                found.extend(surviving.map(|global| SurvivingUse {
                    global,
                    before: (instance.body.id, at),
                    after: aligned.after.id,
                }));
            }
        }
        found
    }

    pub fn check<'v>(
        &self,
        comparison: &Comparison,
        uses: impl Iterator<Item = &'v SurvivingUse>,
        outcome: &mut Outcome,
    ) {
        let mut first_uses = vec![None; self.globals.len()];
        uses.for_each(|found| _ = first_uses[found.global].get_or_insert(found));
        let later_symbols = comparison.after.bodies.first().map(|body| &body.code.symbols);
        let is_there =
            |symbol: &str| later_symbols.is_some_and(|all| all.contains(&Name::spelt(&crate::ir::quote(symbol))));
        for (&(global, now), first_use) in self.globals.iter().zip(first_uses) {
            if first_use.is_none() && !global.symbols.iter().any(|symbol| is_there(symbol)) {
                outcome.excuse(UNUSED, 1);
                continue;
            }
            let message = match now {
                Extent::Bits(bits @ 1..) => {
                    format!("only {bits} bits of global `{}` still have an address or a value", global.name)
                }
                _ => format!("global `{}` has neither an address nor a value", global.name),
            };
            let evidence = first_use.and_then(|&SurvivingUse { before: (body, at), .. }| {
                let body = &comparison.before.bodies[body];
                body.evidence(body.code[at].origin, body.show_step(at), String::new())
            });
            let function = first_use.map_or("", |found| comparison.after.bodies[found.after].symbol());
            outcome.findings.push(Finding {
                name: global.name.to_string(),
                source: Some(SourcePlace { file: global.file.to_string(), line: global.line, column: 0 }),
                evidence,
                ..Finding::new(&GLOBAL_VARIABLE_LOST, function, message)
            });
        }
    }
}
