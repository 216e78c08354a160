//! The surviving positions of each frame, indexed so that a variable's losses are found without
//! visiting the positions where all is well.

use std::ops::ControlFlow;

use index_vec::{IndexVec, index_vec};

use super::alignment::{Alignment, Earlier};
use super::scopes::Strays;
use crate::inventory::code::Step;
use crate::inventory::{Extent, Offset, ScopeId, Span, Variable};
use crate::ir::Opcode;

/// Up to this many points are simply scanned.
const LEAF: usize = 16;
/// An instruction is a point of this many of the frames around it, which keeps deep inlining linear.
const MAX_FRAMES: usize = 32;

/// A later instruction, and the earlier one that it is or was inlined through.
#[derive(Debug, Clone, Copy)]
pub(super) struct Point {
    pub after: Offset,
    pub before: Offset,
    /// Whether its effect is seen from outside, so that no pass moves it lightly.
    pub is_anchor: bool,
}

/// The points in one later frame and in the frames inside it.
#[derive(Clone, Default)]
pub(super) struct Points {
    /// By their later offset.
    all: Vec<Point>,
    /// A binary tree over `all` that holds the first and last earlier offset under each node.
    extremes: Vec<(Offset, Offset)>,
}

impl Points {
    /// The points of each later scope that is a frame.
    pub fn by_frame(aligned: &Alignment, strays: &Strays) -> IndexVec<ScopeId, Self> {
        let (after, frame_of) = (aligned.after, &aligned.after.classes().frame);
        let mut frames = index_vec![Self::default(); after.function.scopes.len()];
        for (at, mut earlier) in aligned.pairs().filter(|(at, _)| !strays.steps.contains(at)) {
            let step = &after.code[at];
            let Some(place) = step.place.filter(|_| aligned.is_same_code || makes_code(step)) else { continue };
            let is_anchor = aligned.is_same_code || is_anchor(step);
            let outward = |&frame: &ScopeId| after.function.scopes[frame].parent.map(|parent| frame_of[parent]);
            let enclosing = std::iter::successors(Some(frame_of[place.scope]), outward);
            for frame in enclosing.take(if is_anchor { MAX_FRAMES } else { 1 }) {
                frames[frame].all.push(Point { after: at, before: earlier.at, is_anchor });
                let instance = &aligned.instances[earlier.instance];
                if frame == instance.frame {
                    let Some((instance, at)) = instance.call else { break };
                    earlier = Earlier { instance, at };
                }
            }
        }
        for points in frames.iter_mut().filter(|points| !points.all.is_empty()) {
            points.extremes = vec![Default::default(); 2 * points.all.len().div_ceil(LEAF).next_power_of_two()];
            points.build(1, 0, points.all.len());
        }
        frames
    }

    fn build(&mut self, node: usize, start: usize, end: usize) -> (Offset, Offset) {
        let join = |a: (Offset, Offset), b: (Offset, Offset)| (a.0.min(b.0), a.1.max(b.1));
        self.extremes[node] = if end - start <= LEAF {
            self.all[start..end].iter().map(|point| (point.before, point.before)).reduce(join).unwrap_or_default()
        } else {
            let middle = start.midpoint(end);
            join(self.build(2 * node, start, middle), self.build(2 * node + 1, middle, end))
        };
        self.extremes[node]
    }

    pub fn all(&self) -> &[Point] {
        &self.all
    }

    /// Visits, in order, the points whose later offset is in `after` and whose earlier offset is in `before`.
    /// Both lists are sorted and disjoint.
    pub fn visit<B>(
        &self,
        after: &[Span],
        before: &[Span],
        mut visit: impl FnMut(Point) -> ControlFlow<B>,
    ) -> Option<B> {
        let mut pending =
            smallvec::SmallVec::<[_; 32]>::from_iter((!self.all.is_empty()).then_some((1, 0, self.all.len())));
        while let Some((node, start, end)) = pending.pop() {
            let (first, last) = self.extremes[node];
            if !overlaps(after, self.all[start].after, self.all[end - 1].after) || !overlaps(before, first, last) {
                continue;
            }
            if end - start > LEAF {
                let middle = usize::midpoint(start, end);
                pending.extend([(2 * node + 1, middle, end), (2 * node, start, middle)]);
                continue;
            }
            let mut inside =
                self.all[start..end].iter().filter(|it| holds(after, it.after) && holds(before, it.before));
            if let ControlFlow::Break(found) = inside.try_for_each(|&point| visit(point)) {
                return Some(found);
            }
        }
        None
    }
}

fn overlaps(spans: &[Span], first: Offset, last: Offset) -> bool {
    spans.get(spans.partition_point(|span| span.end <= first)).is_some_and(|span| span.start <= last)
}

pub(super) fn holds(spans: &[Span], at: Offset) -> bool {
    overlaps(spans, at, at)
}

/// How much of `variable` has a value at `at`.
pub(super) fn extent_at(variable: &Variable, at: Offset) -> Option<Extent> {
    let found = variable.available.get(variable.available.partition_point(|it| it.span.end <= at))?;
    (found.span.start <= at).then_some(found.extent)
}

/// Whether a debugger could stop at it.
pub(super) fn makes_code(step: &Step) -> bool {
    const MARKERS: [&str; 7] =
        ["lifetime.", "assume", "experimental.noalias", "invariant.", "sideeffect", "pseudoprobe", "coro."];
    let is_marker =
        |name: &str| name.strip_prefix("llvm.").is_some_and(|name| MARKERS.iter().any(|it| name.starts_with(it)));
    !matches!(step.opcode, Opcode::Phi | Opcode::Alloca | Opcode::Unreachable)
        && !step.callee().is_some_and(|it| is_marker(it.spelling()))
}

fn is_anchor(step: &Step) -> bool {
    use Opcode::*;
    matches!(step.opcode, Store | Ret | Resume | AtomicRmw | CmpXchg | Fence)
        || (step.opcode.is_call() && !step.is_intrinsic())
}
