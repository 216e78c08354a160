//! Rules for debug info that was there before and is not there after.

super::rules! {
    SUBPROGRAM_LOST: "subprogram-lost", Subprogram, Error,
        "A function, thunk or alias survives without its subprogram.",
        "A symbol that had a subprogram still has one. In DWARF, the entry at the symbol's address \
         must be the function's own, so code that the linker folded counts. The finding lists the \
         scopes and variables that went with the subprogram. A deleted function is excused.",
        "Whether the subprogram's type, flags and declaration are unchanged.";

    SCOPE_LOST: "scope-lost", Scope, Error,
        "Surviving code has left its lexical block.",
        "A source position that survives keeps its lexical blocks. An instruction that stands for \
         several keeps the blocks that they all shared. A block with no code left is excused, and so \
         is, in DWARF, a block with no variable of its own, which LLVM omits.",
        "Instructions at line 0. DWARF does not say where a block starts, so there a block is known \
         by its variables.";

    INLINED_FRAME_LOST: "inlined-frame-lost", Scope, Error,
        "Surviving code has left its inlined frame.",
        "Code from an inlined function stays in that function's frame, so that a backtrace shows it. \
         A merged call keeps the frames that all its originals shared.",
        "Merged instructions other than calls, whose originals cannot be told once they are at line 0.";

    PARAMETER_LOST: "parameter-lost", Parameter, Error,
        "A parameter has no value where it had one, and could have.",
        "As `variable-lost`, for a parameter.",
        "As `variable-lost`.";

    VARIABLE_LOST: "variable-lost", Variable, Error,
        "A variable has no value where it had one, and could have.",
        "Where a variable was in scope and had a value at a surviving position, it still has one \
         there. Each clone and inlined copy is judged on its own, and fragments count by their bits. \
         A killed record is no value; a constant or a salvaged expression is one. In IR the loss must \
         be avoidable: the value still exists, can be computed from live values, or was a `phi` whose \
         inputs had values. In DWARF, a variable with a value in the final IR needs a location or a \
         constant; a synthetic variable that has none is a note.",
        "Whether a value that survives is the right one. A loss that shows only at arithmetic and \
         branches, which passes move freely, while the variable has its value at every call, store \
         and return.";
}
