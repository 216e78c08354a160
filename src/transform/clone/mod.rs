//! `clone`: copies of functions, within their module or in a new one.

mod fix;
mod module;

use std::sync::Arc;

use rayon::prelude::*;

use super::context::Context;
use super::mapper::{Replacements, separate};
use super::obstacles::{Obstacle, Obstacles};
use super::select::Selection;
use super::symbols::{FreshNames, make_internal, mark_used};
use super::{Error, Options, Outcome, Pass, debug};
use crate::ir::{Function, Module};
use fix::Fix;

const CLONED: &str = "functions cloned";

/// Where the copies go and what may differ in them: LLVM's four change types.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Changes {
    /// `NAME.clone` beside each function.
    Local,
    /// The same, and the clones refer to each other in place of the originals.
    Global,
    /// A new module with the functions and what they need.
    DifferentModule,
    /// A new module with every symbol.
    ClonedModule,
}

#[derive(Debug)]
struct Cloning {
    changes: Changes,
    selection: Selection,
    fixes: Vec<Fix>,
}

pub(super) fn configure(options: &mut Options) -> Result<Arc<dyn Pass>, Error> {
    let changes = options.one_of(&[
        ("local", Changes::Local),
        ("global", Changes::Global),
        ("different-module", Changes::DifferentModule),
        ("cloned-module", Changes::ClonedModule),
    ])?;
    let (changes, fixes) = (changes.unwrap_or(Changes::Local), Fix::from_options(options)?);
    if !fixes.is_empty() && !matches!(changes, Changes::Local | Changes::Global) {
        return Err(options.invalid("fix", "only works within a module; apply a second `clone` for the new module"));
    }
    Ok(Arc::new(Cloning { changes, selection: Selection::from_options(options)?, fixes }))
}

impl Pass for Cloning {
    fn run(&self, module: &mut Module) -> Outcome {
        match self.changes {
            Changes::Local | Changes::Global => self.within(module),
            Changes::DifferentModule | Changes::ClonedModule => module::replace(module, self.changes, &self.selection),
        }
    }
}

impl Cloning {
    fn within<'a>(&self, module: &mut Module<'a>) -> Outcome {
        let (mut context, obstacles) = (Context::of(module), Obstacles::of(module));
        let (source, mut outcome) = (module.source, Outcome::default());
        let copy = |function: &Function<'a>| -> Result<Function<'a>, Obstacle> {
            obstacles.to_copying(function).map_or(Ok(()), Err)?;
            fix::copy_with(source, &module.globals, function, &self.fixes)
        };
        let copies: Vec<_> = module.functions.par_iter().filter(|it| self.selection.picks(it)).map(copy).collect();
        let mut clones: Vec<Function> = outcome.without_skipped(copies);
        outcome.done.add(CLONED, clones.len());

        let mut fresh = FreshNames::of(module);
        let mut names: Replacements =
            clones.iter().map(|it| (it.symbol.name, fresh.after(it.symbol.name, ".clone"))).collect();
        clones.par_iter_mut().for_each(|clone| make_internal(source, clone, names[&clone.symbol.name]));
        // A clone with fewer arguments cannot stand in for its original.
        if self.changes == Changes::Local || !self.fixes.is_empty() {
            names.clear();
        }
        outcome.nodes_visited = separate(source, &mut module.metadata, &mut Vec::from_iter(&mut clones), &names);
        for clone in &mut clones {
            debug::name_after_symbol(&mut module.metadata, clone);
            if !self.fixes.is_empty() {
                clone.attributes =
                    context.groups.without(clone.attributes, &["allocsize"], &mut module.attribute_groups);
                debug::mark_uncallable(&mut module.metadata, clone);
            }
        }
        mark_used(&context, &mut module.globals, &clones);
        module.functions.append(&mut clones);
        outcome
    }
}
