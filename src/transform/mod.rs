//! The built-in transforms, which keep debug info that LLVM's versions lose.
