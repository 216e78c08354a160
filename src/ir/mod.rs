//! Parses and prints textual LLVM IR.
