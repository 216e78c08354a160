//! The saved schema, the baseline and the renderers.

mod baseline;
mod build;
mod coverage;
mod identity;
mod join;
mod malformed;
pub(crate) mod policy;
mod render;
mod run;
pub mod saved;

pub use baseline::Baseline;
pub use coverage::{Coverage, Measure, Part};
pub use join::Piece;
pub use malformed::Malformed;
pub use render::{Format, View};
pub use run::{Examined, Progress, Reported, Run, Stage, Status};
pub use saved::{Report, Verdict};
