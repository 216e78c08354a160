//! Rules that compare whole runs, and LLVM's own verdict on a run.

super::rules! {
    INVALID_DEBUG_INFO: "invalid-debug-info", Integrity, Error,
        "A pass or transform leaves debug info that LLVM's verifier rejects.",
        "LLVM accepted the input, and rejects the debug info of the result. A compiler that reads such a \
         module drops all of its debug info with only a warning. The result is not compiled.",
        "Built-in transforms under `--stop-after ir`, where no LLVM runs. Only the verifier's first complaint \
         is shown.";

    FORMS_DIFFER: "forms-differ", Integrity, Error,
        "Debug records and debug intrinsics give different results.",
        "`--form both` runs everything once in each form. Both runs must give the same findings and the same \
         machine code. LLVM 19 and 20 keep intrinsics throughout; later versions turn them into records as \
         they read them.",
        "A difference in the IR that changes neither a finding nor the code.";

    CODE_DEPENDS_ON_DEBUG_INFO: "code-depends-on-debug-info", Integrity, Error,
        "A function's machine code differs with and without debug info.",
        "`--check-codegen` runs the LLVM passes and the code generator a second time, on the module with its \
         debug info removed. Each function must come out with the same instructions.",
        "Data, unwind tables, and the order of functions.";
}
