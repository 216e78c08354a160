//! `global-merge`: functions that differ only in constants get identical bodies, which the linker can fold.
//!
//! Round one enters every function in a map. Round two rewrites those that the map says are worth it.

mod group;
mod hash;
mod map;
mod rewrite;

use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

pub use map::FunctionMap;

use super::context::Context;
use super::obstacles::{Obstacle, Obstacles, UNKNOWN_SYNTAX, has_musttail};
use super::select::Selection;
use super::symbols::FreshNames;
use super::thunk::has_frame_arguments;
use super::{Error, Options, Outcome, Pass};
use crate::files;
use crate::ir::{Function, Module};
use group::{Costs, Group};
use hash::{Hasher, Summary, stable_name};
use map::{Constant, Entry, Hash};
use rewrite::Split;

#[derive(Debug)]
struct GlobalMerging {
    selection: Selection,
    costs: Costs,
    /// The result of round one, if that was another run.
    saved: Option<FunctionMap>,
}

const MOST_MAP_MIB: u64 = 1024;

pub(super) fn configure(options: &mut Options) -> Result<Arc<dyn Pass>, Error> {
    let paths = options.values("map")?;
    let read = |path: &str| {
        let bytes = files::read_limited(path.as_ref(), MOST_MAP_MIB).map_err(|error| error.to_string())?;
        FunctionMap::parse(&files::decode(&bytes))
    };
    let maps = paths
        .iter()
        .map(|path| read(path).map_err(|cause| Error(format!("cannot use the function map {path}: {cause}"))));
    let saved = Some(FunctionMap::unite(maps.collect::<Result<_, _>>()?)).filter(|_| !paths.is_empty());
    Ok(Arc::new(GlobalMerging {
        selection: Selection::from_options(options)?,
        costs: Costs::from_options(options)?,
        saved,
    }))
}

impl Pass for GlobalMerging {
    fn run(&self, module: &mut Module) -> Outcome {
        self.run_together(std::slice::from_mut(module)).pop().unwrap_or_default()
    }

    fn run_together(&self, modules: &mut [Module]) -> Vec<Outcome> {
        let surveys: Vec<Survey> = modules.par_iter().map(|module| Survey::of(module, &self.selection)).collect();
        let groups = match &self.saved {
            Some(map) => group::profitable(map, &self.costs),
            None => group::profitable(&map_of(modules, &surveys), &self.costs),
        };
        modules.par_iter_mut().zip(surveys).map(|(module, survey)| survey.rewrite(module, &groups)).collect()
    }
}

impl FunctionMap {
    /// Round one of `global-merge`, whose option `map=FILE` reads the saved result.
    pub fn of(modules: &[Module]) -> Self {
        let surveys: Vec<Survey> = modules.par_iter().map(|module| Survey::of(module, &Selection::default())).collect();
        map_of(modules, &surveys)
    }
}

fn map_of(modules: &[Module], surveys: &[Survey]) -> FunctionMap {
    let entries = modules.iter().zip(surveys).flat_map(|(module, survey)| {
        survey.summaries.iter().map(|(index, summary)| Entry {
            hash: summary.hash,
            module: module.source.name().to_owned(),
            name: stable_name(module.functions[*index].symbol.name),
            instructions: summary.instructions,
            constants: summary.slots.iter().map(|slot| Constant { at: slot.location, hash: slot.hash }).collect(),
        })
    });
    FunctionMap::new(entries.collect())
}

/// The functions of one module that may be merged.
struct Survey<'a> {
    context: Context<'a>,
    /// Each with the index of its function.
    summaries: Vec<(usize, Summary)>,
    outcome: Outcome,
}

impl<'a> Survey<'a> {
    fn of(module: &Module<'a>, selection: &Selection) -> Self {
        let (context, obstacles, mut outcome) = (Context::of(module), Obstacles::of(module), Outcome::default());
        let hasher = Hasher::new(&context, module);
        let picked = module.functions.par_iter().enumerate().filter(|(_, it)| it.is_emitted() && selection.picks(it));
        let summaries = picked.map(|(index, function)| {
            obstacle(&context, function).or_else(|| obstacles.to_forwarding(&context, function)).map_or(Ok(()), Err)?;
            Ok((index, hasher.summarise(function).ok_or(UNKNOWN_SYNTAX)?))
        });
        let summaries = outcome.without_skipped(summaries.collect());
        Self { context, summaries, outcome }
    }

    fn rewrite(self, module: &mut Module<'a>, groups: &FxHashMap<Hash, Group>) -> Outcome {
        let Self { mut context, summaries, mut outcome } = self;
        let mut fresh = FreshNames::of(module);
        let matches = summaries.iter().filter_map(|(index, summary)| {
            let slots = groups.get(&summary.hash)?.slots_in(summary)?;
            Some((*index, fresh.after(module.functions[*index].symbol.name, ".Tgm"), slots))
        });
        let splits = matches.collect::<Vec<_>>().into_par_iter().map(|(index, name, slots)| {
            if slots.iter().flatten().any(|slot| slot.is_pinned) {
                return Err("differs in a callee that must be called by name");
            }
            Split::plan(&context, module, index, name, &slots).ok_or("its constants only hash alike")
        });
        let splits = outcome.without_skipped(splits.collect());
        if !splits.is_empty() {
            outcome.done.add("thunks made", splits.len());
            outcome.done.add("parameters added", rewrite::apply(&mut context, module, splits));
        }
        outcome
    }
}

fn obstacle<'a>(context: &Context<'a>, function: &Function<'a>) -> Option<Obstacle> {
    if context.groups.has_any(function.attributes, &["nomerge", "alwaysinline"]) {
        Some("marked nomerge or alwaysinline")
    } else {
        let is_fixed = function.variadic || function.convention == "swifttailcc" || has_frame_arguments(function);
        (is_fixed || has_musttail(function)).then_some("its signature cannot change")
    }
}
