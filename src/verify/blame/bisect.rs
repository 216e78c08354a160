//! Bisects a pipeline for many findings at once. Each run of LLVM serves all of them.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;

use super::sighting::{Sighting, State};
use super::{Blame, Case, Verdict, ancestors};
use crate::check;
use crate::inventory::{Inventory, from_ir};
use crate::ir::{Module, Source};
use crate::llvm::Label;

/// One module that goes into the pipeline.
pub(super) struct Bisection<'b> {
    pub blame: &'b Blame<'b>,
    pub text: &'b str,
    pub inventory: &'b Inventory<'b>,
}

/// The states seen so far, by how many steps had run.
type States = BTreeMap<usize, State>;

/// The search for one finding.
struct Trail {
    /// Its place in the caller's list.
    at: usize,
    /// The fewest steps after which it is known to show.
    steps: usize,
    /// What it looks like then.
    loss: Sighting,
}

impl Trail {
    /// Goes back as far as the known states lead, and returns the number of steps to try next, if any.
    fn follow(&mut self, states: &States) -> Option<usize> {
        for (&earlier, state) in states.range(..self.steps).rev() {
            if !state.shows(&self.loss) {
                if earlier + 1 < self.steps {
                    return Some(earlier.midpoint(self.steps));
                }
                self.loss = state.forerunner(&self.loss, &states[&self.steps])?.clone();
            }
            self.steps = earlier;
        }
        (self.steps > 0).then_some(self.steps / 2)
    }
}

impl Bisection<'_> {
    /// Leaves out the cases that do not show in this module.
    pub fn solve(&self, cases: &[Case]) -> Vec<Verdict> {
        let stepper = &self.blame.stepper;
        let Ok(trace) = stepper.trace(self.text.as_bytes()) else { return Vec::new() };
        let (steps, last) = (trace.steps.len(), self.check(trace.result));
        let trail = |case: &Case| Some(Trail { at: case.at, steps, loss: last.find(case.finding)?.clone() });
        let mut trails: Vec<Trail> = cases.iter().filter_map(trail).collect();
        let mut states = States::from([(steps, last)]);
        loop {
            let wanted: BTreeSet<usize> = trails.iter_mut().filter_map(|trail| trail.follow(&states)).collect();
            if wanted.is_empty() {
                break;
            }
            // A run fails if a required pass relies on one that was skipped, and then nothing is lost yet.
            let after =
                |steps| stepper.run_first(self.text.as_bytes(), steps).map(|text| self.check(text)).unwrap_or_default();
            states
                .par_extend(Vec::from_iter(wanted).into_par_iter().with_max_len(1).map(|steps| (steps, after(steps))));
        }
        trails.sort_by_key(|trail| trail.steps);
        let boundaries = trails.par_chunk_by(|one, other| one.steps == other.steps);
        boundaries.flat_map_iter(|trails| self.convict(&trace.steps[..trails[0].steps], &states, trails)).collect()
    }

    /// Each trail ends at the last of `steps`, so its loss is that step's or a later required pass's.
    fn convict(&self, steps: &[Label], states: &States, trails: &[Trail]) -> Vec<Verdict> {
        let stepper = &self.blame.stepper;
        let functions: BTreeSet<&str> = trails.iter().flat_map(|trail| ancestors(&trail.loss.function)).collect();
        let Ok(required) = stepper.required_after(self.text.as_bytes(), steps.len(), &Vec::from_iter(functions)) else {
            return Vec::new();
        };
        let required: Vec<(Label, State)> = required.into_iter().map(|it| (it.label, self.check(it.before))).collect();
        let culprit = |trail: &Trail| {
            let (mut loss, mut after) = (&trail.loss, &states[&steps.len()]);
            for (label, before) in required.iter().rev() {
                if !before.shows(loss) {
                    let Some(forerunner) = before.forerunner(loss, after) else { return Some(label) };
                    loss = forerunner;
                }
                after = before;
            }
            steps.last()
        };
        trails.iter().filter_map(|trail| Some(Verdict { at: trail.at, pass: stepper.name(culprit(trail)?) })).collect()
    }

    fn check(&self, result: String) -> State {
        let source = Source::new("", result);
        let Ok(module) = Module::parse(&source) else { return State::default() };
        let after = from_ir::read(&module);
        State::new(check::compare(self.inventory, &after, self.blame.provenance).findings, &after)
    }
}
