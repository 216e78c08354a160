//! Checks that debug info survives LLVM passes and code generation.

pub mod audit;
pub mod check;
pub mod cli;
pub mod diff;
pub mod dwarf;
pub mod files;
pub mod instrument;
pub mod inventory;
pub mod ir;
pub mod llvm;
pub mod report;
pub mod symbol;
pub mod transform;
pub mod verify;
