//! Times each step of the library on one module, and prints a Markdown table. `scripts/bench library` runs it.

use std::fs::File;
use std::hint::black_box;
use std::time::Instant;

use dwarden::check::{self, Provenance};
use dwarden::instrument::instrument;
use dwarden::inventory::from_ir;
use dwarden::ir::{Module, Source};
use dwarden::transform::Transform;

const RUNS: usize = 9;
const SMALL_MODULE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/corpora/programs/plain/exceptions.ll");

/// Prints the median time that `work` takes on a copy of `input`, and returns what it makes.
fn time<I: Clone, O>(step: &str, input: &I, work: impl Fn(I) -> O) -> O {
    let once = |_| {
        let (input, start) = (input.clone(), Instant::now());
        let _output = black_box(work(input));
        start.elapsed()
    };
    let mut times: Vec<_> = (0..RUNS).map(once).collect();
    times.sort();
    println!("| `{step}` | {:.1?} |", times[RUNS / 2]);
    work(input.clone())
}

fn main() -> anyhow::Result<()> {
    let path = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or(SMALL_MODULE.into());
    let source = Source::read(&path, File::open(&path)?)?;
    println!("| Step, on {:.1} MB of IR | Time |\n|---|---|", source.text().len() as f64 / 1e6);

    let plain = time("Module::parse", &&source, Module::parse)?;
    let before = time("instrument", &plain, |mut module| {
        instrument(&mut module);
        module
    });
    let mut after = before.clone();
    for transform in Transform::parse_list("clone,merge")? {
        after = time(&format!("Transform::apply, {transform}"), &after, |mut module| {
            transform.apply(&mut module);
            module
        });
    }
    time("Module::print", &&after, Module::print);
    let inventories = (from_ir::read(&before), time("from_ir::read", &&after, from_ir::read));
    time("check::compare", &&inventories, |(before, after)| check::compare(before, after, Provenance::Synthetic));
    Ok(())
}
