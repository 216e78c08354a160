//! The saved schema, the baseline and the renderers.

mod coverage;
mod run;

pub use coverage::Coverage;
pub use run::{Examined, Progress, Reported, Run, Stage, Status};
