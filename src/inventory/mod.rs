//! What a module or an object file says about its source: the model that every check works on.
//!
//! IR and DWARF are read into the same types. Where DWARF counts bytes of code, IR counts
//! instructions; both are an [`Offset`] within one function.

pub mod code;
pub mod from_dwarf;
pub mod from_ir;
pub(crate) mod listing;
mod model;
mod ruler;
mod totals;

pub use model::*;
pub(crate) use ruler::{Innermost, Reach, Ruler};
pub use totals::Totals;
