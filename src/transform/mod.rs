//! The built-in transforms, which keep debug info that LLVM's versions lose.
//!
//! None of them changes what a program does, and none lets debug info decide what code it makes.

mod attributes;
mod clone;
mod context;
mod coro;
mod debug;
mod global_merge;
mod mapper;
mod merge;
mod obstacles;
mod options;
mod outcome;
mod select;
mod symbols;
mod thunk;
mod walk;

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use rayon::prelude::*;

pub use global_merge::FunctionMap;
pub use options::Error;
pub use outcome::{Counts, Outcome};

use crate::ir::Module;
use crate::words::unknown;
use options::Options;

/// A transform's name, and how to make it from its options.
struct Entry {
    name: &'static str,
    configure: fn(&mut Options) -> Result<Arc<dyn Pass>, Error>,
}

const TABLE: &[Entry] = &[
    Entry { name: "clone", configure: clone::configure },
    Entry { name: "merge", configure: merge::configure },
    Entry { name: "global-merge", configure: global_merge::configure },
    Entry { name: "coro-cleanup", configure: coro::configure },
];

/// What each transform implements. It may leave gaps in the numbering of unnamed values.
trait Pass: fmt::Debug + Send + Sync {
    fn run(&self, module: &mut Module) -> Outcome;

    /// Runs on the modules of one program.
    fn run_together(&self, modules: &mut [Module]) -> Vec<Outcome> {
        modules.par_iter_mut().map(|module| self.run(module)).collect()
    }
}

/// A transform with its options. It is parsed from, and displays as, `name` or `name<a;b=c>`.
#[derive(Debug, Clone)]
pub struct Transform {
    name: &'static str,
    spelling: String,
    pass: Arc<dyn Pass>,
}

impl Transform {
    /// The transforms of a list such as `clone,merge<erase>`. A blank list has none.
    pub fn parse_list(list: &str) -> Result<Vec<Self>, Error> {
        options::split_outside_brackets(list, ',').map(str::parse).collect()
    }

    /// Its name, without options.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Applies it, and leaves the module ready to print.
    pub fn apply(&self, module: &mut Module) -> Outcome {
        self.apply_together(std::slice::from_mut(module)).pop().unwrap_or_default()
    }

    /// Applies it to the modules of one program, and gives an outcome for each.
    pub fn apply_together(&self, modules: &mut [Module]) -> Vec<Outcome> {
        let outcomes = self.pass.run_together(modules);
        let changed = modules.par_iter_mut().zip(&outcomes).filter(|(_, outcome)| outcome.changed());
        changed.for_each(|(module, _)| module.renumber());
        outcomes
    }
}

impl FromStr for Transform {
    type Err = Error;

    fn from_str(spelling: &str) -> Result<Self, Error> {
        let (name, mut options) = Options::parse(spelling)?;
        let entry = TABLE.iter().find(|entry| entry.name.eq_ignore_ascii_case(name));
        let entry = entry.ok_or_else(|| Error(unknown("transform", name, TABLE.iter().map(|entry| entry.name))))?;
        let pass = (entry.configure)(&mut options)?;
        options.finish()?;
        Ok(Self { name: entry.name, spelling: [entry.name, &spelling.trim()[name.len()..]].concat(), pass })
    }
}

impl fmt::Display for Transform {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.spelling)
    }
}
