//! Checks that debug info survives LLVM passes and code generation.
//!
//! | To | Call |
//! |---|---|
//! | Do what `dwarden verify` does | [`files::discover`], then [`verify::run`] |
//! | Judge and write the result | [`report::Report::new`], [`report::Baseline`], [`report::Format`] |
//! | Read and change a module | [`load::load`], [`ir::Module::parse`], [`instrument::instrument`], [`transform::Transform`] |
//! | Compare debug info | [`inventory::from_ir::read`], then [`check::compare`] |
//!
//! A program that calls [`verify::run`] starts with [`llvm::host_workers`], as
//! `examples/check_passes.rs` does. This one needs no LLVM: it gives a function debug info, lets a
//! careless edit drop its records, and finds the loss.
//!
//! ```
//! use dwarden::check::{self, Provenance};
//! use dwarden::inventory::from_ir;
//! use dwarden::ir::{Module, Source};
//!
//! let text = "declare void @show(i32)
//! define void @f(i32 %x) {
//!   call void @show(i32 %x)
//!   ret void
//! }";
//! let source = Source::new("f.ll", text.to_owned());
//! let mut before = Module::parse(&source)?;
//! dwarden::instrument::instrument(&mut before);
//!
//! let printed = before.print();
//! let kept: Vec<&str> = printed.lines().filter(|line| !line.contains("#dbg_")).collect();
//! let edited = Source::new("edited.ll", kept.join("\n"));
//! let after = Module::parse(&edited)?;
//!
//! let outcome = check::compare(&from_ir::read(&before), &from_ir::read(&after), Provenance::Synthetic);
//! assert_eq!(outcome.findings[0].rule.id, "parameter-lost");
//! # Ok::<(), dwarden::ir::Error>(())
//! ```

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
pub mod load;
pub mod report;
pub mod symbol;
pub mod transform;
pub mod verify;
mod words;
