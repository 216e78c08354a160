//! The IR reader and printer.

mod bad_input;
mod editing;
mod flow;
mod forms;
mod layout;
mod round_trip;
#[path = "../support/mod.rs"]
mod support;
mod variety;
