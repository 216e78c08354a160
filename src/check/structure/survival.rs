//! Which of a function's earlier code is still there, going by the source positions of its later code.

use index_vec::IndexVec;
use rustc_hash::{FxHashMap, FxHashSet};

use super::frames::{ClassId, Frames, Side};
use crate::inventory::{Function, Innermost, LineRow, Offset, Position, Ruler, ScopeId, Variable};

/// The start of some code, and where it came from.
#[derive(Debug, Clone, Copy)]
struct Site {
    row: LineRow,
    scope: ScopeId,
    class: ClassId,
    /// Counted from the start of its frame's function.
    relative: Position,
}

pub(super) struct Survival<'f, 'b> {
    /// Measures the code whose position is still there; all code when the positions cannot tell.
    surviving: Ruler<'f, 'b>,
    /// The same, without positions that several scopes share, as those of a macro do.
    certain: Ruler<'f, 'b>,
    /// The classes of frames whose code is now directly in the frame around them.
    pub dissolved: Vec<ClassId>,
}

impl<'f, 'b> Survival<'f, 'b> {
    pub fn of(frames: &Frames<'f, 'b, '_>, with_ir: bool) -> Self {
        let function = frames.before.function;
        if !with_ir && is_same_code(function, frames.after.function) {
            let (surviving, certain) = (Ruler::of_code(function), Ruler::of_code(function));
            return Self { surviving, certain, dissolved: missing_from_same_code(frames) };
        }
        let (before, after) = (sites(&frames.before), sites(&frames.after));
        let left: FxHashSet<_> = after.iter().map(|site| (site.class, site.relative)).collect();
        let kept: Vec<&Site> = before.iter().filter(|site| left.contains(&(site.class, site.relative))).collect();
        let mut sole_scope = FxHashMap::<_, Option<ScopeId>>::default();
        for site in &kept {
            let scope = sole_scope.entry((site.class, site.relative)).or_insert(Some(site.scope));
            *scope = scope.filter(|&scope| scope == site.scope);
        }
        let certain = kept.iter().filter(|site| sole_scope[&(site.class, site.relative)].is_some());
        Self {
            surviving: if after.is_empty() {
                Ruler::of_code(function)
            } else {
                Ruler::of_marks(function, kept.iter().map(|site| site.row.at).collect())
            },
            certain: Ruler::of_marks(function, certain.map(|site| site.row.at).collect()),
            dissolved: moved_to_parent(frames, &before, &after, with_ir),
        }
    }

    /// Whether `variable` had a value in code that is still there.
    pub fn had_value(&self, variable: &Variable) -> bool {
        self.surviving.reach(variable).covered > 0
    }

    pub fn has_code(&self, scope: ScopeId) -> bool {
        self.certain.size(scope) > 0
    }
}

/// Whether the two have their instructions at the same offsets, as far as line tables show.
pub(super) fn is_same_code(before: &Function, after: &Function) -> bool {
    fn starts<'f>(function: &'f Function) -> impl Iterator<Item = (Offset, u32)> + 'f {
        rows_with_code(&function.lines).map(|row| (row.at, row.position.column))
    }
    before.scopes[ScopeId::ROOT].spans == after.scopes[ScopeId::ROOT].spans
        && !before.lines.is_empty()
        && starts(before).eq(starts(after))
}

/// Of several rows at one address, only the last has any code.
fn rows_with_code(rows: &[LineRow]) -> impl Iterator<Item = LineRow> {
    rows.chunk_by(|a, b| a.at == b.at).filter_map(|rows| rows.last().copied())
}

fn sites(side: &Side) -> Vec<Site> {
    let site = |row: LineRow, scope| {
        let place = side.place(scope);
        Site { row, scope, class: place.class, relative: place.relative(row.position) }
    };
    if let Some(code) = &side.function.code {
        let placed =
            code.enumerate().filter_map(|(at, step)| Some((at, step.place.filter(|it| it.position.line > 0)?)));
        let row = |at, position| LineRow { at, position, file: 0, is_statement: true };
        return placed.map(|(at, place)| site(row(at, place.position), place.scope)).collect();
    }
    let mut innermost = Innermost::of(side.function);
    rows_with_code(&side.function.lines).map(|row| site(row, innermost.at(row.at))).collect()
}

/// The classes that only the earlier side has, inside one that both have, and under no other mangled name.
fn vanished(frames: &Frames) -> impl Iterator<Item = (ClassId, ClassId)> {
    let present = frames.classes.iter().filter(|class| class.copies.after > 0);
    let present: FxHashSet<_> = present.map(|class| (class.parent, class.name)).collect();
    frames.classes.iter_enumerated().filter_map(move |(id, class)| {
        let parent = class.parent.filter(|&parent| frames.classes[parent].copies.after > 0)?;
        (!present.contains(&(class.parent, class.name))).then_some((id, parent))
    })
}

/// With no code gone, a frame can only have been renamed or lost.
fn missing_from_same_code(frames: &Frames) -> Vec<ClassId> {
    let mut growth: IndexVec<ClassId, i64> = index_vec::index_vec![0; frames.classes.len()];
    for class in &frames.classes {
        if let Some(parent) = class.parent {
            growth[parent] += i64::from(class.copies.after) - i64::from(class.copies.before);
        }
    }
    vanished(frames).filter(|&(_, parent)| growth[parent] < 0).map(|(class, _)| class).collect()
}

/// The vanished classes most of whose positions have turned up in their parent.
fn moved_to_parent(frames: &Frames, before: &[Site], after: &[Site], with_ir: bool) -> Vec<ClassId> {
    let parents: FxHashMap<ClassId, ClassId> = vanished(frames).collect();
    if parents.is_empty() {
        return Vec::new();
    }
    // Only line tables tell files apart.
    let spot = |site: &Site| (if with_ir { 0 } else { site.row.file }, site.row.position);
    let mut strays: FxHashSet<_> = after.iter().map(|site| (site.class, spot(site))).collect();
    for site in before {
        strays.remove(&(site.class, spot(site)));
    }
    // Where lines have shifted, the parent's own code may have landed on the callee's old place.
    let shift = |site: &Site| (site.class, site.row.position.line.wrapping_sub(site.relative.line));
    let first_lines: FxHashSet<_> = before.iter().map(shift).collect();
    let unmoved: FxHashSet<_> =
        after.iter().filter(|site| first_lines.contains(&shift(site))).map(|site| site.class).collect();

    let mut votes: IndexVec<ClassId, i64> = index_vec::index_vec![0; frames.classes.len()];
    for site in before {
        if let Some(parent) = parents.get(&site.class).filter(|parent| unmoved.contains(parent)) {
            let has_moved = site.row.position.column > 0 && strays.contains(&(*parent, spot(site)));
            votes[site.class] += if has_moved { 1 } else { -1 };
        }
    }
    votes.iter_enumerated().filter(|&(_, &votes)| votes > 0).map(|(class, _)| class).collect()
}
