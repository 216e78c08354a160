//! Which assignment to a variable is in force at each instruction.
//!
//! A variable has a value at an instruction when it has one on every path there. This is solved as
//! SSA construction would: a join is placed on the iterated dominance frontier of the assignments,
//! and has a value unless one of its inputs lacks one. The cost follows the number of assignments
//! and joins, and not the size of the function.

use index_vec::{IndexVec, index_vec};
use rustc_hash::FxHashSet;
use smallvec::{SmallVec, smallvec};

use super::{Binding, BlockAt, Code, Holds};
use crate::inventory::{Offset, Span};
use crate::ir::Fragment;

/// With more distinct pieces than this, a variable's fragments are treated as if each were all of it.
const MAX_PIECES: usize = 128;

/// An assignment, which takes effect just before the instruction at `at`.
#[derive(Debug, Clone, Copy)]
pub struct Event {
    /// Where it takes effect.
    pub at: Offset,
    /// Whether it gives a value, or takes one away.
    pub gives_value: bool,
    /// The caller's name for it.
    pub index: u32,
}

/// Code over which one assignment, or one join of several, is in force.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stretch {
    /// The code.
    pub span: Span,
    /// Whether there is a value.
    pub has_value: bool,
    /// The [`Event::index`] in force; `None` for a join.
    pub event: Option<u32>,
}

/// One piece of a variable (`None` for the whole), and what is in force for it where.
pub type Track = (Option<Fragment>, SmallVec<[Stretch; 2]>);

#[derive(Debug, Clone, Copy)]
struct Definition {
    at: Offset,
    has_value: bool,
    event: Option<u32>,
}

impl<'a> Code<'a> {
    /// A track for each piece that `bindings` cut a variable into. An event is an index into them.
    pub fn tracks(&self, bindings: &[Binding]) -> SmallVec<[Track; 1]> {
        let events = |piece: Option<Fragment>| {
            let overlaps = |binding: &Binding| binding.fragment.zip(piece).is_none_or(|(a, b)| a.overlaps(b));
            let events = bindings.iter().zip(0..).filter(|(binding, _)| overlaps(binding)).map(|(binding, index)| {
                let at = if binding.holds == Holds::Home { Offset(0) } else { binding.at };
                Event { at, gives_value: binding.holds != Holds::Nothing, index }
            });
            events.collect::<SmallVec<[Event; 4]>>()
        };
        let mut cuts: Vec<u64> =
            bindings.iter().filter_map(|it| it.fragment).flat_map(|it| [it.offset, it.end()]).collect();
        if cuts.is_empty() {
            return smallvec![(None, self.flow(&events(None)))];
        }
        cuts.extend([0, u64::MAX]);
        cuts.sort_unstable();
        cuts.dedup();
        if cuts.len() > MAX_PIECES {
            return smallvec![(None, self.flow(&events(None)))];
        }
        let pieces = cuts.windows(2).map(|cut| Some(Fragment { offset: cut[0], bits: cut[1] - cut[0] }));
        pieces.map(|piece| (piece, self.flow(&events(piece)))).collect()
    }

    /// Where each of `events` is in force, in order. Of two at one offset the later wins.
    pub fn flow(&self, events: &[Event]) -> SmallVec<[Stretch; 2]> {
        if let [only] = events {
            let span = Span { start: only.at, end: self.block_of(only.at).dominated_end };
            return smallvec![Stretch { span, has_value: only.gives_value, event: Some(only.index) }];
        }
        let joins = self.joins(events).into_iter().map(|block| self.blocks[block].span.start);
        let mut definitions: Vec<Definition> =
            joins.map(|at| Definition { at, has_value: true, event: None }).collect();
        definitions.extend(events.iter().map(|it| Definition {
            at: it.at,
            has_value: it.gives_value,
            event: Some(it.index),
        }));
        definitions.sort_by_key(|definition| definition.at);
        let reaches = self.reaches(&definitions);
        self.settle_joins(&mut definitions, &reaches);
        let stretch = |&(span, index): &(Span, usize)| Stretch {
            span,
            has_value: definitions[index].has_value,
            event: definitions[index].event,
        };
        reaches.iter().map(stretch).collect()
    }

    /// The blocks where paths with different assignments meet, unless one of those paths has none.
    fn joins(&self, events: &[Event]) -> Vec<BlockAt> {
        let mut pending: SmallVec<[BlockAt; 8]> = events.iter().map(|event| self[event.at].block).collect();
        pending.dedup();
        // Within one block the last assignment dominates all that the others do.
        if pending.len() < 2 {
            return Vec::new();
        }
        let frontiers = self.frontiers.get_or_init(|| self.dominance_frontiers());
        let (mut seen, mut joins) = (FxHashSet::default(), Vec::new());
        while let Some(block) = pending.pop() {
            for &join in frontiers[block].iter().filter(|&&join| seen.insert(join)) {
                joins.push(join);
                pending.push(join);
            }
        }
        joins
    }

    fn dominance_frontiers(&self) -> IndexVec<BlockAt, SmallVec<[BlockAt; 2]>> {
        let mut frontiers: IndexVec<BlockAt, SmallVec<[BlockAt; 2]>> = index_vec![SmallVec::new(); self.blocks.len()];
        for (join, block) in self.blocks.iter_enumerated() {
            for &from in &block.predecessors {
                let mut runner = Some(from);
                while let Some(at) =
                    runner.filter(|&at| Some(at) != block.dominator && frontiers[at].last() != Some(&join))
                {
                    frontiers[at].push(join);
                    runner = self.blocks[at].dominator;
                }
            }
        }
        frontiers
    }

    /// Cuts the code into spans, each with the nearest definition that dominates it.
    fn reaches(&self, definitions: &[Definition]) -> Vec<(Span, usize)> {
        let (mut reaches, mut open, mut done) = (Vec::new(), Vec::<usize>::new(), Offset(0));
        let stops = definitions.iter().map(|definition| definition.at).chain([Offset(self.steps.len() as u32)]);
        for (next, stop) in stops.enumerate() {
            while let Some(&top) = open.last() {
                let top_end = self.block_of(definitions[top].at).dominated_end;
                let end = top_end.min(stop);
                if done < end {
                    reaches.push((Span { start: done, end }, top));
                    done = end;
                }
                if top_end > stop {
                    break;
                }
                open.pop();
            }
            done = stop;
            open.push(next);
        }
        reaches
    }

    /// Takes the value from each join that has an input without one.
    fn settle_joins(&self, definitions: &mut [Definition], reaches: &[(Span, usize)]) {
        let reaching = |at: Offset| {
            let (span, index) = reaches.get(reaches.partition_point(|(span, _)| span.end <= at))?;
            (span.start <= at).then_some(*index)
        };
        let (mut feeds, mut failed) = (Vec::new(), Vec::new());
        for join in 0..definitions.len() {
            if definitions[join].event.is_some() {
                continue;
            }
            for &from in &self.block_of(definitions[join].at).predecessors {
                match reaching(self.blocks[from].last()).filter(|&input| definitions[input].has_value) {
                    Some(input) => feeds.extend(definitions[input].event.is_none().then_some((input, join))),
                    None => {
                        definitions[join].has_value = false;
                        failed.push(join);
                        break;
                    }
                }
            }
        }
        feeds.sort_unstable();
        while let Some(input) = failed.pop() {
            let fed =
                feeds[feeds.partition_point(|&(from, _)| from < input)..].iter().take_while(|edge| edge.0 == input);
            failed.extend(fed.map(|&(_, join)| join).filter(|&join| std::mem::take(&mut definitions[join].has_value)));
        }
    }
}

impl Stretch {
    /// The one among `stretches`, which are in order, that holds `at`.
    pub fn find(stretches: &[Self], at: Offset) -> Option<Self> {
        stretches.get(stretches.partition_point(|it| it.span.end <= at)).copied().filter(|it| it.span.start <= at)
    }
}
