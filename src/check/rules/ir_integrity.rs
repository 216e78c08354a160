//! Rules for debug info that is malformed in IR.

super::rules! {
    FOREIGN_SCOPE: "foreign-scope", Integrity, Error,
        "A location or record has a scope in another function.",
        "Each location, followed through its inlined calls, ends in the subprogram of the function that \
         it is in, and a record's variable belongs to the same frame as its location. A pass that moves \
         or copies code without mapping its scopes breaks this, and LLVM then strips all debug info.",
        "Unreachable blocks, the locations inside loop metadata, and functions with no subprogram.";

    SHARED_SUBPROGRAM: "shared-subprogram", Integrity, Error,
        "Two functions have one subprogram.",
        "A subprogram describes one function. A clone needs a copy of its own.",
        "Two subprograms that are distinct nodes with the same contents, which LLVM allows.";

    UNLISTED_UNIT: "unlisted-unit", Integrity, Error,
        "A compile unit is missing from `!llvm.dbg.cu`.",
        "The unit of each subprogram, inlined ones included, is listed. Code that is cloned into \
         another module must bring its units along.",
        "Units that only types and global variables lead to.";

    DUPLICATE_ARGUMENT: "duplicate-argument", Integrity, Error,
        "Two parameters of one function have the same `arg:`.",
        "Each place in a function's parameter list is described by one variable.",
        "Inlined frames, which LLVM does not check either, and parameters that have no record.";

    SIZE_MISMATCH: "size-mismatch", Integrity, Error,
        "A variable's value is not the size of the variable.",
        "A value that a record gives as it is has the size of its variable. A pass may widen an \
         integer, or narrow an unsigned one, since debuggers make up for that. Where the code has not \
         changed, neither may a variable's size or the fit of its values.",
        "Values that go through an expression, fragments, and types with no fixed size.";

    FRAGMENT_OUT_OF_BOUNDS: "fragment-out-of-bounds", Integrity, Error,
        "A fragment is not a proper part of its variable.",
        "A `DW_OP_LLVM_fragment` lies inside its variable and is smaller than it.",
        "Global variables, and variables whose type has no size.";

    SHARED_ASSIGN_ID: "shared-assign-id", Integrity, Error,
        "Two functions use one `DIAssignID`.",
        "An id links stores to assign records within one function. A clone needs ids of its own.",
        "Whether the right stores are linked.";

    CALL_WITHOUT_LOCATION: "call-without-location", Integrity, Error,
        "A call between functions with debug info has no location.",
        "Such a call could be inlined, and the inlined code would have no call site. Line 0 will do.",
        "Indirect calls, and calls to functions that are only declared.";
}
