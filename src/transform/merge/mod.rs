//! `merge`: of functions that do the same, one keeps its body and the others call it.
//!
//! By default every function stays where it is with its subprogram and parameters, and so do its callers.

mod candidate;
mod classes;
mod rewrite;
mod shape;
mod spelling;
mod survivor;
mod uses;

use std::sync::Arc;

use super::context::Context;
use super::select::Selection;
use super::{Error, Options, Outcome, Pass};
use crate::ir::Module;

#[derive(Debug)]
struct Merging {
    selection: Selection,
    /// Whether callers, and other uses where the address means nothing, go straight to the body.
    redirect: bool,
    /// Whether a merged function that nothing uses or can link to is deleted.
    erase: bool,
    /// Whether a merged function whose address means nothing becomes an alias.
    alias: bool,
}

pub(super) fn configure(options: &mut Options) -> Result<Arc<dyn Pass>, Error> {
    let (erase, alias) = (options.switch("erase", false)?, options.switch("alias", false)?);
    let redirect = options.switch("redirect", erase)?;
    Ok(Arc::new(Merging { selection: Selection::from_options(options)?, redirect, erase, alias }))
}

impl Pass for Merging {
    fn run(&self, module: &mut Module) -> Outcome {
        let (context, mut outcome) = (Context::of(module), Outcome::default());
        let candidates = candidate::find(self, &context, module, &mut outcome);
        let classes = classes::find(&candidates, &mut outcome);
        if !classes.is_empty() {
            rewrite::Rewrite { options: self, context, candidates, module, outcome: &mut outcome }.run(&classes);
        }
        outcome
    }
}
