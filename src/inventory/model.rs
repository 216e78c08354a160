//! Functions, their scopes, their variables, and where each variable has a value.

use std::borrow::Cow;

use index_vec::IndexVec;
use smallvec::SmallVec;

use super::code::Code;

/// A name or path, borrowed from the input where it can be.
pub type Text<'a> = Cow<'a, str>;

/// The last part of a path that was recorded on any system.
pub(crate) fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// What an inventory was read from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    /// A module of LLVM IR.
    Ir,
    /// The DWARF of an object file.
    Dwarf,
}

/// The debug info of one module, object file or compile unit.
#[derive(Debug, Clone)]
pub struct Inventory<'a> {
    /// What it was read from.
    pub medium: Medium,
    /// Live functions and function symbols, with or without a subprogram.
    pub functions: Vec<Function<'a>>,
    /// Variables with static storage, function-local ones included.
    pub globals: Vec<Global<'a>>,
    /// Debug info that is there but malformed.
    pub defects: Vec<Defect<'a>>,
}

/// A place in one function's code: a byte count in DWARF, an instruction count in IR.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Offset(pub u32);

/// The code from `start` up to, but not including, `end`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    /// The first offset inside.
    pub start: Offset,
    /// The first offset after.
    pub end: Offset,
}

impl Span {
    /// How many bytes or instructions it holds.
    pub fn size(self) -> u32 {
        self.end.0.saturating_sub(self.start.0)
    }
}

/// A line and column of source. Line 0 means "no particular line".
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// Counted from 1.
    pub line: u32,
    /// Counted from 1; 0 when unknown.
    pub column: u32,
}

/// A function symbol and the debug info of its code.
#[derive(Debug, Clone, Default)]
pub struct Function<'a> {
    /// The symbol as it stands in the file; the subprogram's name where there is no symbol.
    pub symbol: Text<'a>,
    /// Whether the symbol owns code.
    pub role: Role<'a>,
    /// Whether the symbol is known to be visible outside its unit, so that no other function bears it.
    pub is_external: bool,
    /// The name of its compile unit.
    pub unit: Text<'a>,
    /// The folder that its relative paths start from; only in an inventory read from DWARF.
    pub compiled_in: Option<&'a std::path::Path>,
    /// Empty when it has no subprogram. Otherwise [`ScopeId::ROOT`] is the subprogram, and a
    /// parent comes before its children. Only scopes that own code are here.
    pub scopes: IndexVec<ScopeId, Scope<'a>>,
    /// Parameters and locals, of the function and of what was inlined into it.
    pub variables: Vec<Variable<'a>>,
    /// Source labels that have a place in the code.
    pub labels: Vec<Label<'a>>,
    /// The instructions; only in an inventory read from IR.
    pub code: Option<Box<Code<'a>>>,
    /// The line table for its code, by offset; only in an inventory read from DWARF.
    pub lines: Vec<LineRow>,
    /// Whether the object format has put an underscore before the name that IR uses.
    pub underscored: bool,
    /// Whether its compile unit asks for line tables at most, so that DWARF owes it no entry.
    pub lines_only: bool,
}

impl<'a> Function<'a> {
    /// Its subprogram, if it has one.
    pub fn subprogram(&self) -> Option<&Subprogram<'a>> {
        self.scopes.first()?.kind.subprogram()
    }

    /// The symbol without what the object format added to it.
    pub fn plain_symbol(&self) -> &str {
        self.symbol.strip_prefix(if self.underscored { '_' } else { '\u{1}' }).unwrap_or(&self.symbol)
    }
}

/// The start of the code for one source position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct LineRow {
    /// Where the code starts.
    pub at: Offset,
    /// Never at line 0.
    pub position: Position,
    /// A digest of the file's name, without its folder; 0 in IR.
    pub file: u16,
    /// Whether a debugger may stop here.
    pub is_statement: bool,
}

/// Whether a function symbol owns code.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Role<'a> {
    /// It has code of its own.
    #[default]
    Definition,
    /// It has a body in IR that is never emitted (`available_externally`).
    NotEmitted,
    /// It is another name for the code of this symbol: an alias, or folded by the linker.
    AliasOf(Text<'a>),
}

index_vec::define_index_type! {
    /// A scope of one function.
    pub struct ScopeId = u32;
}

impl ScopeId {
    /// The function's own subprogram.
    pub const ROOT: Self = Self::from_raw_unchecked(0);
}

/// A subprogram, a lexical block or an inlined frame.
#[derive(Debug, Clone)]
pub struct Scope<'a> {
    /// `None` for the root.
    pub parent: Option<ScopeId>,
    /// Which of the three it is.
    pub kind: ScopeKind<'a>,
    /// Its code, that of its children included: sorted and disjoint.
    pub spans: SmallVec<[Span; 2]>,
}

/// What opened a scope.
#[derive(Debug, Clone)]
pub enum ScopeKind<'a> {
    /// The function's own subprogram.
    Subprogram(Subprogram<'a>),
    /// A lexical block. DWARF does not say where one starts, so there the position is line 0.
    Block(Position),
    /// An inlined call.
    Inlined {
        /// The function whose body this is.
        callee: Subprogram<'a>,
        /// Where the parent scope called it.
        call: Position,
    },
}

impl<'a> ScopeKind<'a> {
    /// The source function of a frame; `None` for a block.
    pub fn subprogram(&self) -> Option<&Subprogram<'a>> {
        match self {
            Self::Subprogram(subprogram) | Self::Inlined { callee: subprogram, .. } => Some(subprogram),
            Self::Block(_) => None,
        }
    }
}

/// A source function.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Subprogram<'a> {
    /// Its name in the source.
    pub name: Text<'a>,
    /// Its mangled name; empty when that is the same as `name` or is not recorded.
    pub linkage_name: Text<'a>,
    /// The file that defines it.
    pub file: Text<'a>,
    /// The line that defines it.
    pub line: u32,
}

impl Subprogram<'_> {
    /// Its name without template arguments, which compilers spell differently and which may hold line numbers.
    pub fn base_name(&self) -> &str {
        let name = &*self.name;
        let from = match name.strip_prefix("operator<").map(str::as_bytes) {
            Some([b'<'] | [b'<', b'<' | b'=' | b' ', ..]) => "operator<<".len(),
            Some(_) => "operator<".len(),
            None => 1,
        };
        let arguments = name.as_bytes().get(from..).and_then(|rest| memchr::memchr(b'<', rest));
        arguments.map_or(name, |at| name[..from + at].trim_end())
    }
}

/// A parameter or a local, in one scope of one function.
#[derive(Debug, Clone)]
pub struct Variable<'a> {
    /// Empty for an unnamed parameter.
    pub name: Text<'a>,
    /// The scope that declares it.
    pub scope: ScopeId,
    /// For a parameter, its place in the list, counted from 1.
    pub argument: Option<u32>,
    /// The line that declares it.
    pub line: u32,
    /// Where it has a value: sorted and disjoint. It may reach outside its scope.
    pub available: SmallVec<[Available; 1]>,
}

/// A stretch of code over which a variable has a value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Available {
    /// The code.
    pub span: Span,
    /// How much of the variable is described there.
    pub extent: Extent,
    /// Whether the value is only known as it was on entry to the function.
    pub entry_value: bool,
}

/// How much of a variable is described.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Extent {
    /// This many bits, in fragments.
    Bits(u64),
    /// All of it.
    Whole,
}

/// A source label.
#[derive(Debug, Clone)]
pub struct Label<'a> {
    /// Its name.
    pub name: Text<'a>,
    /// The scope that declares it.
    pub scope: ScopeId,
    /// The line that declares it.
    pub line: u32,
    /// The code that it marks.
    pub at: Offset,
}

/// A variable with static storage.
#[derive(Debug, Clone)]
pub struct Global<'a> {
    /// Its name in the source.
    pub name: Text<'a>,
    /// Its mangled name; empty when not recorded.
    pub linkage_name: Text<'a>,
    /// The file that declares it.
    pub file: Text<'a>,
    /// The line that declares it.
    pub line: u32,
    /// Whether DWARF has it among a function's locals too.
    pub is_in_function: bool,
    /// How much of it an address or a constant describes; `Bits(0)` for nothing.
    pub described: Extent,
    /// The symbols that hold it, where the input says.
    pub symbols: Vec<Text<'a>>,
}

/// Debug info that a reader found to be malformed.
#[derive(Debug, Clone)]
pub struct Defect<'a> {
    /// What is wrong.
    pub kind: DefectKind,
    /// The function that it is in; empty when it belongs to none.
    pub function: Text<'a>,
    /// The variable, unit or other thing at fault, by a name that is stable across builds.
    pub name: Text<'a>,
    /// One sentence for the user.
    pub detail: String,
    /// The line of the `.ll` file, in IR.
    pub ir_line: Option<u32>,
}

/// The ways in which debug info can be malformed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum DefectKind {
    /// IR: a location or record whose scope belongs to another function.
    ForeignScope,
    /// IR: a scope or an inlined call that lies inside itself.
    CyclicScope,
    /// IR: one subprogram on two functions.
    SharedSubprogram,
    /// IR: a compile unit that `!llvm.dbg.cu` does not list.
    UnlistedUnit,
    /// IR: two parameters with one `arg:`.
    DuplicateArgument,
    /// IR: a value whose size differs from its variable's.
    SizeMismatch,
    /// IR: a fragment outside its variable.
    FragmentOutOfBounds,
    /// IR: a `DIAssignID` used by two functions.
    SharedAssignId,
    /// IR: a call with no location between functions with debug info.
    CallWithoutLocation,
    /// DWARF: a reference to no entry.
    DanglingReference,
    /// DWARF: a range that ends before it starts.
    ReversedRange,
    /// DWARF: an entry of a location list that ends before it starts.
    ReversedLocation,
    /// DWARF: a scope with code outside its parent.
    ScopeOutsideParent,
    /// DWARF: two subprograms that claim the same code.
    OverlappingSubprograms,
    /// DWARF: an expression that cannot be decoded.
    MalformedExpression,
    /// DWARF: a range or location list that cannot be decoded.
    MalformedList,
    /// DWARF: a line table that cannot be decoded.
    MalformedLineTable,
    /// DWARF: a unit that cannot be decoded.
    MalformedUnit,
    /// DWARF: a function symbol that no subprogram covers.
    UncoveredSymbol,
}

impl DefectKind {
    /// Whether the reader had to leave some entries unread, so that the inventory is incomplete.
    pub fn hides_entries(self) -> bool {
        self == Self::MalformedUnit
    }
}

#[cfg(test)]
mod tests {
    use super::Subprogram;

    #[test]
    fn a_base_name_keeps_its_operator() {
        let base = |name: &str| Subprogram { name: name.into(), ..Subprogram::default() }.base_name().to_owned();
        let names =
            ["get<int>", "operator<<char>", "operator<< <char>", "operator<=>", "operator()<(lambda at a.cc:3:1)>", ""];
        assert_eq!(names.map(base), ["get", "operator<", "operator<<", "operator<=>", "operator()", ""]);
    }
}
