//! Rules for debug info that was there before and is not there after.

super::rules! {
    SUBPROGRAM_LOST: "subprogram-lost", Subprogram, Error,
        "A function, thunk or alias survives without its subprogram.",
        "A symbol that had a subprogram still has one. In DWARF, the entry at the symbol's address \
         must be the function's own, so code that the linker folded counts. The finding lists the \
         scopes and variables that went with the subprogram. A deleted function is excused.",
        "Whether the subprogram's type, flags and declaration are unchanged.";

    FUNCTION_FOLDED: "function-folded", Subprogram, Error,
        "A deleted function's calls now enter another function.",
        "Merging deletes a function and sends its callers to an identical one. The code still runs, \
         but a breakpoint on the deleted function never hits, and a backtrace names the other. \
         `mergefunc` does this on purpose.",
        "A function that was only called through a pointer.";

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

    FILE_CHANGED: "file-changed", Scope, Error,
        "Surviving code keeps its line but names another file.",
        "A source position is a file, a line and a column. Merging two locations from an included \
         file can keep the line and take the file of a shared scope, which sends a debugger to the wrong code.",
        "Two files with the same name in different folders.";

    LOCATION_LOST: "location-lost", Location, Error,
        "An instruction has no source location.",
        "Every instruction in a function with a subprogram has a location; line 0 counts. Excused are \
         `phi`, `alloca` and `unreachable`, an instruction that had none, one that moved to another \
         block, a jump or return in a new block, and a jump whose old location survives on another. \
         Neighbouring instructions with no location are one finding.",
        "Whether a location is the right one, and a location that became line 0. Where values are \
         unnamed, as `diff` may meet them, an instruction that moved cannot be told from one that \
         did not, and is counted as undecided.";

    LABEL_LOST: "label-lost", Label, Warning,
        "A source label is gone while the code that it marked is not.",
        "A label stays as long as some instruction of its block does. Passes drop labels as a matter \
         of course when they merge blocks, so this is a warning.",
        "Whether a label that survives marks the right place.";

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

    PARAMETER_OPTIMISED_OUT: "parameter-optimised-out", Parameter, Note,
        "A parameter has no value where it had one, and could not have.",
        "As `variable-optimised-out`, for a parameter.",
        "As `variable-optimised-out`.";

    VARIABLE_OPTIMISED_OUT: "variable-optimised-out", Variable, Note,
        "A variable has no value where it had one, and could not have.",
        "The value came from a deleted load, call or stack slot, or from an operation that DWARF \
         cannot express, or it is now computed only later or on another path.",
        "Ways to recover a value that need more than the IR at hand, such as a proof that memory is unchanged.";

    PARAMETER_STALE: "parameter-stale", Parameter, Error,
        "A parameter shows an earlier value in place of its current one.",
        "As `variable-stale`, for a parameter.",
        "As `variable-stale`.";

    VARIABLE_STALE: "variable-stale", Variable, Error,
        "A variable shows an earlier value in place of its current one.",
        "A pass that cannot keep a record must kill it. If it deletes the record, the previous value \
         appears to continue, and a debugger shows a wrong value with no warning.",
        "In code that has changed, it sees only a missing value that is a constant or is still computed.";

    GLOBAL_VARIABLE_LOST: "global-variable-lost", Variable, Error,
        "Less of a global variable has an address or a constant than before.",
        "The bits of a global or static variable that an address or a constant describes do not \
         shrink. A deleted global that no surviving code referred to is excused.",
        "References from other globals. String literals, which have no name.";

    ARGUMENT_REMOVED: "argument-removed", Parameter, Error,
        "A parameter has no value because callers no longer pass it.",
        "`deadargelim` and `argpromotion` remove an argument, or pass `poison` for it, on purpose. \
         Someone at a debugger has still lost the parameter.",
        "A function that was then inlined; there the loss is `parameter-lost` or a note.";

    THUNK_PARAMETER_LOST: "thunk-parameter-lost", Parameter, Error,
        "A function that became a thunk does not describe one of its parameters.",
        "A thunk owes each parameter's entry value at its call. It does not owe its former locals, or a \
         parameter whose first value the body computed.",
        "A thunk that does more than convert its arguments and result is judged as ordinary code.";

    OUTLINED_VARIABLE_LOST: "outlined-variable-lost", Variable, Error,
        "A variable has no value because its code was outlined.",
        "An outlined part is judged against the function that it was cut from, and what stays behind \
         as well. Outliners drop variables on purpose.",
        "Outlined instructions that have no location. A part whose values are unnamed and whose \
         symbol does not start with its parent's.";
}
