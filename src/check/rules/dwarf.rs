//! Rules for malformed DWARF, and for coverage.

super::rules! {
    GLOBAL_LOCATION_LOST: "global-location-lost", Variable, Error,
        "A variable with static storage is still there, and DWARF no longer says where.",
        "A global or static variable that had an address or a constant has one in the object file, \
         as long as its symbol is there. One that left with its storage is excused.",
        "A variable that keeps some of its fragments. Files without a symbol table.";

    COVERAGE_FELL: "coverage-fell", Variable, Warning,
        "A parameter or variable has a value in less of its scope than before.",
        "`diff` measures the share of its scope, in bytes, over which each parameter and variable has \
         a value. A fall of more than `--tolerance` percentage points is reported, the largest in \
         bytes first. One that has no value left is `variable-lost` or `parameter-lost` instead.",
        "Whether the fall could have been avoided. IR has no bytes, so both sides must be object files.";

    COVERAGE_BELOW_MINIMUM: "coverage-below-minimum", Variable, Error,
        "An input's coverage is under a threshold that was asked for.",
        "`audit --min-coverage`, `--min-parameter-coverage` and `--min-line-coverage` each set a floor \
         for every input, measured over the functions that the filters select. An input that describes \
         no variable at all is under any floor above 0.",
        "A variable that has no entry in an inlined copy does not count against coverage.";

    COVERAGE_BELOW_BASELINE: "coverage-below-baseline", Variable, Error,
        "An input's coverage has fallen since the baseline was made.",
        "The baseline holds each input's covered bytes and scope bytes. Their ratio may fall by at most \
         `--coverage-tolerance` percentage points.",
        "A fall in one function that a rise in another makes up for; `diff` shows those.";

    DANGLING_REFERENCE: "dangling-reference", Integrity, Error,
        "A DWARF attribute refers to something that is not there.",
        "A reference within a unit leads to the start of an entry, and one across units leads into a \
         unit. The abstract origins and specifications of live code end in an entry, without a cycle, \
         and its names and addresses are inside their tables.",
        "Type signatures, sibling links, references inside expressions, and whether a type reference \
         into another unit hits the start of an entry.";

    REVERSED_RANGE: "reversed-range", Integrity, Error,
        "A range of code ends before it starts.",
        "Each range of a live subprogram, block or inlined frame ends at or after its start. In a \
         location list a reversed entry is a warning, since gcc emits some and debuggers skip them.",
        "Code that the linker discarded, whose addresses mean nothing.";

    SCOPE_OUTSIDE_PARENT: "scope-outside-parent", Integrity, Warning,
        "A block or inlined frame has code outside its parent.",
        "A scope's code lies within that of the scope around it. Only the part that does is measured.",
        "Sibling scopes that overlap each other, and functions outside their unit's ranges.";

    OVERLAPPING_SUBPROGRAMS: "overlapping-subprograms", Integrity, Warning,
        "Two functions share code, so a debugger shows one in place of the other.",
        "Each byte of code belongs to one subprogram. A linker that folds identical functions breaks \
         this: it either points both subprograms at the same code, or discards one whose symbol lives \
         on. Copies of one inline function, and aliases, are excused.",
        "A folded function whose symbol was stripped or whose subprogram was removed; `diff` finds the latter.";

    MALFORMED_EXPRESSION: "malformed-expression", Integrity, Error,
        "A variable's location cannot be decoded.",
        "Each operation of a live variable's location is a known one with all its operands, and each \
         branch stays inside the expression. A vendor's own operation is taken on trust.",
        "Whether the expression keeps its stack in balance, and whether it gives the right value.";

    MALFORMED_LIST: "malformed-list", Integrity, Error,
        "A range list or location list cannot be decoded.",
        "Each list that live code refers to starts inside its section, and holds known kinds of entry.",
        "Lists that nothing refers to. A list that the end of its section cuts off between entries.";

    MALFORMED_LINE_TABLE: "malformed-line-table", Integrity, Error,
        "A unit's line table cannot be decoded.",
        "The header and program of a unit's line table decode to the end, each row names a file that \
         the header lists, and the last sequence is ended.",
        "Whether the lines are the right ones.";

    MALFORMED_UNIT: "malformed-unit", Integrity, Error,
        "A unit cannot be decoded.",
        "A unit's header, abbreviations and entries decode to its end. What comes before the damage, \
         and the other units, are still read.",
        "The units after one whose length is wrong. `.debug_types`, which describes no code.";

    SYMBOL_WITHOUT_SUBPROGRAM: "symbol-without-subprogram", Integrity, Warning,
        "No subprogram covers a function symbol.",
        "The code at each function symbol belongs to a subprogram. Assembly, start-up files and \
         objects built without `-g` are the usual causes. Eight or more in a row are one finding.",
        "ELF symbols of size 0, which are labels. Units built for line tables only. \
         Files without a symbol table.";
}
