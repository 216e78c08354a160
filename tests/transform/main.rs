//! The built-in transforms: `clone`, `merge`, `global-merge` and `coro-cleanup`.

mod clone;
mod command;
mod coro;
mod debugger;
mod generate;
mod global_merge;
mod losses;
mod merge;
mod parameters;
mod programs;
mod property;
mod read;
#[path = "../support/mod.rs"]
mod support;
