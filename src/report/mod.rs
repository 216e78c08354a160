//! The saved schema, the baseline and the renderers.

mod build;
mod coverage;
mod identity;
mod render;
mod run;
pub mod saved;
pub(crate) mod words;

pub use coverage::{Coverage, Measure, Part};
pub use render::{Format, View};
pub use run::{Examined, Progress, Reported, Run, Stage, Status};
pub use saved::{Report, Verdict};
pub use words::printable;
