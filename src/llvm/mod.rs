//! The only code that runs LLVM.
