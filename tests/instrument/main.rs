//! Synthetic debug info.

mod command;
mod contents;
#[path = "../support/mod.rs"]
mod support;
mod validity;
