//! How much of its scope each variable covers.

use rustc_hash::FxHashSet;
use smallvec::{SmallVec, smallvec};

use super::{Available, Function, Offset, ScopeId, Span, Variable};

/// How much of its scope one variable covers, in the units of the [`Ruler`] that measured it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Reach {
    pub scope: u32,
    /// The part of `scope` with a value.
    pub covered: u32,
    /// The part of `covered` where that is only an entry value.
    pub by_entry_value: u32,
}

impl Reach {
    fn add(&mut self, amount: u32, available: &Available) {
        self.covered += amount;
        self.by_entry_value += if available.entry_value { amount } else { 0 };
    }
}

/// Measures the variables of one function, each in time that follows the length of its own list.
pub(crate) struct Ruler<'f, 'a> {
    function: &'f Function<'a>,
    /// The offsets that count; `None` when all do.
    marks: Option<Marks>,
    /// For each span of each scope in turn, how much of its scope comes before it; after a scope's
    /// last span, the scope's size.
    running: SmallVec<[u32; 32]>,
    /// Where each scope starts in `running`.
    first: SmallVec<[u32; 16]>,
}

impl<'f, 'a> Ruler<'f, 'a> {
    /// Measures in bytes, or for IR in instructions.
    pub fn of_code(function: &'f Function<'a>) -> Self {
        Self::new(function, None)
    }

    /// Measures in source lines. A line counts once in each scope that has code for it, at its
    /// first statement there, which is where a debugger puts a breakpoint on that line.
    pub fn of_lines(function: &'f Function<'a>) -> Self {
        let mut marks = Vec::with_capacity(function.lines.len());
        let mut seen = FxHashSet::with_capacity_and_hasher(function.lines.len(), Default::default());
        let (mut innermost, mut last) = (Innermost::of(function), None);
        for row in function.lines.iter().filter(|row| row.is_statement) {
            let line = (innermost.at(row.at), u64::from(row.file) << 32 | u64::from(row.position.line));
            if last.replace(line) != Some(line) && seen.insert(line) {
                marks.push(row.at);
            }
        }
        Self::of_marks(function, marks)
    }

    /// Counts the sorted offsets in `marks`.
    pub fn of_marks(function: &'f Function<'a>, marks: Vec<Offset>) -> Self {
        Self::new(function, Some(Marks::new(marks)))
    }

    fn new(function: &'f Function<'a>, marks: Option<Marks>) -> Self {
        let scopes = function.scopes.len();
        let mut ruler = Self {
            function,
            marks,
            running: SmallVec::with_capacity(3 * scopes),
            first: SmallVec::with_capacity(scopes),
        };
        for scope in &function.scopes {
            ruler.first.push(ruler.running.len() as u32);
            let mut size = 0;
            for &span in &scope.spans {
                ruler.running.push(size);
                size += ruler.length(span);
            }
            ruler.running.push(size);
        }
        ruler
    }

    /// The size of a scope.
    pub fn size(&self, scope: ScopeId) -> u32 {
        self.running[self.first[scope.index()] as usize + self.function.scopes[scope].spans.len()]
    }

    /// How much of its scope `variable` covers.
    pub fn reach(&self, variable: &Variable) -> Reach {
        let mut reach = Reach { scope: self.size(variable.scope), ..Reach::default() };
        if let [only] = self.function.scopes[variable.scope].spans[..] {
            for available in &variable.available {
                let Span { start, end } = available.span;
                reach.add(self.length(Span { start: start.max(only.start), end: end.min(only.end) }), available);
            }
            return reach;
        }
        for available in &variable.available {
            let Span { start, end } = available.span;
            let inside = self.before(variable.scope, end).saturating_sub(self.before(variable.scope, start));
            reach.add(inside, available);
        }
        reach
    }

    /// As [`Self::reach`], with a short cut for a variable that covers all or none of its `code`.
    pub fn reach_given(&self, variable: &Variable, code: Reach) -> Reach {
        let scope = self.size(variable.scope);
        if scope == 0 || code.covered == 0 {
            Reach { scope, ..Reach::default() }
        } else if code.covered == code.scope && code.by_entry_value == 0 {
            Reach { scope, covered: scope, by_entry_value: 0 }
        } else {
            self.reach(variable)
        }
    }

    /// How much of `scope` comes before `offset`.
    #[inline]
    fn before(&self, scope: ScopeId, offset: Offset) -> u32 {
        let spans = &self.function.scopes[scope].spans;
        let passed = spans.partition_point(|span| span.end <= offset);
        let part = spans.get(passed).filter(|span| span.start < offset);
        self.running[self.first[scope.index()] as usize + passed]
            + part.map_or(0, |span| self.length(Span { start: span.start, end: offset }))
    }

    fn length(&self, span: Span) -> u32 {
        let Some(marks) = &self.marks else { return span.size() };
        marks.rank(span.end).saturating_sub(marks.rank(span.start))
    }
}

/// Sorted offsets, with an index that makes counting them a short search.
struct Marks {
    offsets: Vec<Offset>,
    /// How many offsets come before each stretch of `1 << shift`, and last how many there are.
    before: SmallVec<[u32; 32]>,
    shift: u32,
}

impl Marks {
    fn new(offsets: Vec<Offset>) -> Self {
        let last = offsets.last().map_or(0, |last| last.0);
        let shift = (last / (offsets.len() as u32).max(1)).max(1).ilog2();
        let mut before: SmallVec<[u32; 32]> = smallvec![0; (last >> shift) as usize + 2];
        for offset in &offsets {
            before[(offset.0 >> shift) as usize + 1] += 1;
        }
        before.iter_mut().fold(0, |sum, count| {
            *count += sum;
            *count
        });
        Self { offsets, before, shift }
    }

    /// How many come before `offset`.
    #[inline]
    fn rank(&self, offset: Offset) -> u32 {
        let Some(&[from, to, ..]) = self.before.get((offset.0 >> self.shift) as usize..) else {
            return self.offsets.len() as u32;
        };
        from + self.offsets[from as usize..to as usize].partition_point(|&mark| mark < offset) as u32
    }
}

/// Finds the innermost scope at each of a rising series of offsets.
pub(crate) struct Innermost {
    /// Spans not yet entered, the next one last.
    ahead: Vec<(Offset, ScopeId, Offset)>,
    /// Spans entered, with their ends, the innermost last.
    open: Vec<(ScopeId, Offset)>,
}

impl Innermost {
    pub fn of(function: &Function) -> Self {
        let mut ahead = Vec::with_capacity(2 * function.scopes.len().saturating_sub(1));
        // Backwards, which is nearly sorted already.
        for (id, scope) in function.scopes.iter_enumerated().rev().filter(|&(id, _)| id != ScopeId::ROOT) {
            ahead.extend(scope.spans.iter().rev().map(|span| (span.start, id, span.end)));
        }
        ahead.sort_unstable_by(|a, b| b.cmp(a));
        Self { ahead, open: Vec::new() }
    }

    #[inline]
    pub fn at(&mut self, offset: Offset) -> ScopeId {
        while let Some((_, scope, end)) = self.ahead.pop_if(|(start, ..)| *start <= offset) {
            self.open.push((scope, end));
        }
        while self.open.pop_if(|(_, end)| *end <= offset).is_some() {}
        self.open.last().map_or(ScopeId::ROOT, |&(scope, _)| scope)
    }
}
