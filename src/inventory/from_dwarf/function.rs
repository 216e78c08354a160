//! Reads one subprogram with its scopes and variables.

use smallvec::SmallVec;

use super::availability::{available, settle};
use super::code_map::CodeMap;
use super::declaration::{Declaration, Declarations, Detail};
use super::{Wanted, defect, ownership};
use crate::dwarf::{AddressRange, Entry, Error, Field, Image, LineTable, Location, Meaning, Subtree, UnitRef};
use crate::inventory::{
    Available, Defect, DefectKind, Function, LineRow, Position, Scope, ScopeId, ScopeKind, Span, Subprogram, Text,
    Variable,
};

/// The work that a reader does between two looks at the image's limit.
const WORK_BETWEEN_CHECKS: usize = 1 << 16;

/// About how many bytes of entries refer to one abstract origin that no earlier entry did.
const BYTES_PER_ORIGIN: usize = 100;

/// What a subprogram turned out to be.
pub(super) enum Life<'a> {
    /// It is now the reader's `function`.
    Live,
    /// It has no code in this file. This is the symbol that it would have had.
    Discarded(Text<'a>),
}

/// What the children of an entry belong to.
#[derive(Debug, Clone, Copy)]
enum Context {
    /// A scope, which has had this many parameters.
    Scope(ScopeId, u32),
    /// A block with no code, inside this scope. Its variables are gone with the code.
    Codeless(ScopeId),
    /// A type, a call site or a declaration.
    Other,
}

/// Reads the functions of one unit, one after another, into the same buffers.
pub(super) struct Reader<'u, 'a> {
    image: &'u Image<'a>,
    pub unit: UnitRef<'u, 'a>,
    lines: &'u LineTable,
    /// All of the unit's functions, since they may lie inside one another.
    subtrees: &'u [Subtree],
    /// Those of the functions themselves.
    roots: Declarations<'a>,
    /// The same without names, for a function whose symbol is beyond doubt. Names are far apart in the file.
    unnamed_roots: Declarations<'a>,
    declarations: Declarations<'a>,
    contexts: Vec<Context>,
    ranges: Vec<AddressRange>,
    spans: Vec<Span>,
    available: Vec<Available>,
    work: usize,
    pub map: CodeMap,
    pub function: Function<'a>,
    /// Those of the last function.
    pub defects: Vec<Defect<'a>>,
}

impl<'u, 'a> Reader<'u, 'a> {
    pub fn new(
        image: &'u Image<'a>,
        unit: UnitRef<'u, 'a>,
        lines: &'u LineTable,
        subtrees: &'u [Subtree],
        wanted: Wanted,
        bytes: usize,
    ) -> Self {
        let detail = if wanted == Wanted::Figures { Detail::Checked } else { Detail::Named };
        Self {
            image,
            unit,
            lines,
            subtrees,
            roots: Declarations::new(Detail::Named),
            unnamed_roots: Declarations::new(Detail::Placed),
            declarations: Declarations::with_room_for(bytes / BYTES_PER_ORIGIN, detail),
            contexts: Vec::new(),
            ranges: Vec::new(),
            spans: Vec::new(),
            available: Vec::new(),
            work: 0,
            map: CodeMap::default(),
            function: Function { unit: unit.name(), compiled_in: unit.compiled_in(), ..Function::default() },
            defects: Vec::new(),
        }
    }

    pub fn read(&mut self, subtree: Subtree) -> Result<Life<'a>, Error> {
        let life = self.read_once(subtree)?;
        if self.defects.is_empty() || self.declarations.detail != Detail::Checked {
            return Ok(life);
        }
        // A defect must name what is at fault.
        self.declarations = Declarations::new(Detail::Named);
        self.defects.clear();
        self.read_once(subtree)
    }

    fn read_once(&mut self, subtree: Subtree) -> Result<Life<'a>, Error> {
        self.function.scopes.clear();
        self.function.variables.clear();
        self.function.lines.clear();
        self.function.symbol = "".into();
        // The survey has passed over these entries, so they decode.
        let Ok(root) = self.unit.entry(subtree.start) else { return Ok(Life::Discarded("".into())) };
        self.ranges.clear();
        let is_sound = self.unit.code(&root, &mut self.ranges).is_ok();
        let may_go_unnamed = is_sound && self.declarations.detail == Detail::Checked;
        let sole = may_go_unnamed.then(|| ownership::sole_symbol(self.image, &self.ranges)).flatten();
        let declared = if sole.is_some() { &mut self.unnamed_roots } else { &mut self.roots }.of(self.unit, &root);
        let subprogram =
            declared.as_ref().map_or_else(|_| Subprogram::default(), |found| found.clone().into_subprogram());
        let own_symbol = if subprogram.linkage_name.is_empty() { &subprogram.name } else { &subprogram.linkage_name };
        self.function.symbol = own_symbol.clone();

        if is_sound {
            self.check_ranges(&"".into())
        } else {
            self.read_ranges(&root, &"".into())
        }
        self.keep_live_ranges(own_symbol);
        self.check_work()?;
        if self.ranges.is_empty() {
            return Ok(Life::Discarded(own_symbol.clone()));
        }
        let symbol = sole.or_else(|| ownership::symbol_for(self.image, &self.ranges, own_symbol));
        self.function.underscored = symbol.is_some() && self.image.symbols.underscored;
        self.function.is_external = symbol.is_some_and(|symbol| symbol.is_global);
        if let Some(symbol) = symbol {
            self.function.symbol = symbol.name.clone();
        }
        if let Err(broken) = declared {
            self.report(DefectKind::DanglingReference, &"".into(), || format!("the subprogram is unknown: {broken}"));
        }
        self.map.reset(&self.ranges);
        let spans = SmallVec::from_slice(&[self.map.whole()]);
        self.function.scopes.push(Scope { parent: None, kind: ScopeKind::Subprogram(subprogram), spans });
        self.read_lines();
        if root.plan.has_children {
            self.read_children(subtree)?;
        }
        Ok(Life::Live)
    }

    /// Accounts for the work that is still unaccounted.
    pub fn finish(self) -> Result<(), Error> {
        self.image.spend(self.work)
    }

    #[inline]
    fn check_work(&mut self) -> Result<(), Error> {
        self.work +=
            (std::mem::take(&mut self.roots.bytes_read) + std::mem::take(&mut self.declarations.bytes_read)) / 64;
        if self.work < WORK_BETWEEN_CHECKS { Ok(()) } else { self.image.spend(std::mem::take(&mut self.work)) }
    }

    fn keep_live_ranges(&mut self, own_symbol: &str) {
        let image = self.image;
        self.ranges.retain_mut(|range| {
            let Some(section) = image.code_at(range.start) else { return false };
            let is_live = !image.may_be_discarded(range.start) || ownership::starts_here(image, *range, own_symbol);
            range.end = range.end.min(section.end);
            is_live
        });
        AddressRange::normalise(&mut self.ranges);
    }

    fn read_lines(&mut self) {
        for &part in self.map.parts() {
            self.lines.within(part.code).for_each(|row| {
                let (at, position) = (part.offset(row.address), Position { line: row.line, column: row.column.into() });
                self.function.lines.push(LineRow { at, position, file: row.file, is_statement: row.is_statement });
            });
        }
        self.work += self.function.lines.len();
        if !self.function.lines.is_sorted_by_key(|row| row.at) {
            self.function.lines.sort_by_key(|row| row.at);
        }
    }

    fn read_children(&mut self, subtree: Subtree) -> Result<(), Error> {
        let mut cursor = self.unit.cursor(subtree.start);
        self.contexts.clear();
        while cursor.offset() < subtree.end {
            let start = cursor.offset();
            let plan = match cursor.plan() {
                Ok(Some(plan)) => plan,
                Ok(None) => {
                    self.contexts.pop();
                    continue;
                }
                Err(_) => break,
            };
            let outer = self.contexts.last().copied();
            let inner = match (plan.tag, outer) {
                (_, None) => cursor.skip(plan).map(|()| Context::Scope(ScopeId::ROOT, 0)),
                (gimli::DW_TAG_subprogram, _) if plan.has_code() => {
                    let nested = self.subtrees.partition_point(|other| other.start < start);
                    cursor = self.unit.cursor(self.subtrees.get(nested).map_or(subtree.end, |nested| nested.end));
                    continue;
                }
                (gimli::DW_TAG_variable | gimli::DW_TAG_formal_parameter, Some(Context::Scope(..))) => {
                    cursor.read(plan).map(|entry| self.read_variable(&entry))
                }
                (
                    gimli::DW_TAG_lexical_block
                    | gimli::DW_TAG_inlined_subroutine
                    | gimli::DW_TAG_try_block
                    | gimli::DW_TAG_catch_block,
                    Some(Context::Scope(parent, _) | Context::Codeless(parent)),
                ) => cursor.read(plan).map(|entry| self.read_scope(&entry, parent)),
                (gimli::DW_TAG_GNU_formal_parameter_pack, Some(outer)) => cursor.skip(plan).map(|()| outer),
                _ => cursor.skip(plan).map(|()| Context::Other),
            };
            let Ok(inner) = inner else { break };
            if plan.has_children {
                self.contexts.push(inner);
            }
            self.check_work()?;
        }
        Ok(())
    }

    fn read_scope(&mut self, entry: &Entry<'_, 'a>, parent: ScopeId) -> Context {
        let is_frame = entry.plan.tag == gimli::DW_TAG_inlined_subroutine;
        let codeless = if is_frame { Context::Other } else { Context::Codeless(parent) };
        if !entry.plan.has_code() {
            return codeless;
        }
        let declaration = if is_frame { self.declare(entry, "an inlined function") } else { Declaration::default() };
        self.read_ranges(entry, &declaration.name);
        let spans = self.spans_within(parent, &declaration.name);
        if spans.is_empty() {
            return codeless;
        }
        let kind = if is_frame {
            let number = |field| entry.number(field).unwrap_or(0);
            let call = Position { line: number(Field::CallLine), column: number(Field::CallColumn) };
            ScopeKind::Inlined { callee: declaration.into_subprogram(), call }
        } else {
            ScopeKind::Block(Position::default())
        };
        Context::Scope(self.function.scopes.push(Scope { parent: Some(parent), kind, spans }), 0)
    }

    /// Fills `ranges` with those of `entry` that hold any bytes.
    fn read_ranges(&mut self, entry: &Entry<'_, 'a>, name: &Text<'a>) {
        self.ranges.clear();
        if let Err(error) = self.unit.code(entry, &mut self.ranges) {
            if entry.has(Field::Ranges) {
                self.report(DefectKind::MalformedList, name, || format!("a range list cannot be decoded: {error}"));
            } else {
                self.report(DefectKind::DanglingReference, name, || "an address is not in the address table".into());
            }
        }
        self.check_ranges(name);
    }

    fn check_ranges(&mut self, name: &Text<'a>) {
        self.work += self.ranges.len();
        let image = self.image;
        let is_live = |start| image.code_at(start).is_some() && !image.may_be_discarded(start);
        if let Some(range) = self.ranges.iter().find(|range| range.is_reversed() && is_live(range.start)) {
            let bytes = range.start.0 - range.end.0;
            self.report(DefectKind::ReversedRange, name, || format!("a range ends {bytes} bytes before it starts"));
        }
        self.ranges.retain(|range| range.size() > 0);
    }

    /// The part of `ranges` that lies inside `parent`.
    fn spans_within(&mut self, parent: ScopeId, name: &Text<'a>) -> SmallVec<[Span; 2]> {
        if self.ranges.len() > 1 {
            AddressRange::normalise(&mut self.ranges);
        }
        let around = &self.function.scopes[parent].spans[..];
        let mut outside = 0;
        self.spans.clear();
        for &range in &self.ranges {
            let (span, mut inside) = (self.map.span(range), 0);
            let first = around.partition_point(|outer| outer.end <= span.start);
            for outer in around[first..].iter().take_while(|outer| outer.start < span.end && span.size() > 0) {
                let part = Span { start: span.start.max(outer.start), end: span.end.min(outer.end) };
                inside += u64::from(part.size());
                match self.spans.last_mut() {
                    Some(last) if last.end == part.start => last.end = part.end,
                    _ => self.spans.push(part),
                }
            }
            if inside < range.size() && self.image.code_at(range.start).is_some() {
                outside += range.size() - inside;
            }
        }
        self.work += self.spans.len();
        if outside > 0 {
            self.report(DefectKind::ScopeOutsideParent, name, || match &**name {
                "" => format!("a block has {outside} bytes outside its parent"),
                name => format!("the inlined `{name}` has {outside} bytes outside its parent"),
            });
        }
        SmallVec::from_slice(&self.spans)
    }

    fn read_variable(&mut self, entry: &Entry<'_, 'a>) -> Context {
        let Declaration { name, line, is_extern, .. } = self.declare(entry, "a variable");
        let Some(Context::Scope(scope, parameters)) = self.contexts.last_mut().filter(|_| !is_extern) else {
            return Context::Other;
        };
        let is_parameter = entry.plan.tag == gimli::DW_TAG_formal_parameter;
        *parameters += u32::from(is_parameter);
        let (scope, argument) = (*scope, is_parameter.then_some(*parameters));
        let available = self.read_locations(entry, &name);
        self.function.variables.push(Variable { name, scope, argument, line, available });
        Context::Other
    }

    fn read_locations(&mut self, entry: &Entry<'_, 'a>, name: &Text<'a>) -> SmallVec<[Available; 1]> {
        let (map, found) = (&self.map, &mut self.available);
        found.clear();
        let (mut otherwise, mut malformed, mut reversed) = (None, None, false);
        let listed = self.unit.locations(entry, |Location { code, meaning }| {
            let span = map.span(code.unwrap_or(AddressRange::EVERYWHERE));
            reversed |= span.end < span.start;
            match meaning {
                _ if span.size() == 0 => {}
                Err(error) => malformed = Some(error),
                Ok(meaning) if code.is_none() => otherwise = meaning.has_value().then(|| available(span, meaning)),
                Ok(meaning) if meaning.has_value() => found.push(available(span, meaning)),
                Ok(_) => {}
            }
        });
        if entry.has(Field::Constant) && !entry.has(Field::Location) {
            otherwise = Some(available(map.whole(), Meaning::default()));
        }
        let settled = settle(found, otherwise);

        match listed {
            Ok(work) => self.work += work,
            Err(error) => {
                self.work += self.available.len();
                self.report(DefectKind::MalformedList, name, || {
                    format!("the location list of `{name}` cannot be decoded: {error}")
                });
            }
        }
        if let Some(error) = malformed {
            self.report(DefectKind::MalformedExpression, name, || {
                format!("a location of `{name}` cannot be decoded: {error}")
            });
        }
        if reversed {
            self.report(DefectKind::ReversedLocation, name, || {
                format!("an entry in the location list of `{name}` ends before it starts")
            });
        }
        settled
    }

    #[inline(always)]
    fn declare(&mut self, entry: &Entry<'_, 'a>, what: &str) -> Declaration<'a> {
        self.declarations.of(self.unit, entry).unwrap_or_else(|broken| {
            self.report(DefectKind::DanglingReference, &"".into(), || format!("{what} is unknown: {broken}"));
            Declaration::default()
        })
    }

    /// Notes the function's first defect of each kind, since more are likely to have the same cause.
    #[cold]
    fn report(&mut self, kind: DefectKind, name: &Text<'a>, detail: impl FnOnce() -> String) {
        if self.defects.iter().all(|known| known.kind != kind) {
            self.defects.push(defect(kind, self.function.symbol.clone(), name.clone(), detail()));
        }
    }
}
