//! Random chains of transforms on random programs. `DWARDEN_SEEDS` sets how many.

use dwarden::ir::Form;
use fastrand::Rng;
use rayon::prelude::*;

use crate::generate;
use crate::read::*;
use crate::support::ir::edited;
use crate::support::{folder_with, tool};

const LOSSLESS: [&str; 11] = [
    "clone",
    "clone<global>",
    "clone<fix=1:true>",
    "clone<different-module>",
    "clone<cloned-module>",
    "merge",
    "merge",
    "global-merge",
    "global-merge<extra-threshold=-100>",
    "global-merge<no-skip-no-params>",
    "coro-cleanup",
];
/// These give up debug info on purpose, as LLVM does.
const LOSSY: [&str; 3] = ["merge<redirect>", "merge<erase>", "merge<erase;alias>"];

/// What the program prints. LLVM must have nothing to say, as it only warns of invalid debug info.
fn output(ir: &str) -> String {
    let folder = folder_with(&[("a.ll", ir)]);
    let ran = tool(folder.path(), "lli-22", ["-O0", "-jit-kind=mcjit", "a.ll"]).exits(0);
    assert_eq!(ran.stderr, "", "of:\n{ir}");
    ran.stdout
}

/// The code alone, with its metadata numbered afresh.
fn stripped(ir: &str) -> String {
    apply_unchecked(&edited(ir, |module| module.strip_debug_info()), "clone<cloned-module>").ir
}

#[test]
fn chains_are_valid_lose_nothing_compute_the_same_and_ignore_debug_info() {
    let seeds = std::env::var("DWARDEN_SEEDS").map_or(24, |count| count.parse().unwrap());
    let thunk_counts = (0..seeds).into_par_iter().map(|seed| {
        let mut rng = Rng::with_seed(seed);
        let plain = generate::program(&mut rng);
        let form = if rng.bool() { Form::Records } else { Form::Intrinsics };
        let described = edited(&instrumented(&plain), |module| module.set_form(form));
        let mut chain: Vec<&str> = (0..rng.usize(1..5)).map(|_| rng.choice(LOSSLESS).unwrap()).collect();
        assert_eq!(losses(&described, &chain.join(",")), [""; 0], "seed {seed}: {chain:?}");

        if seed % 2 == 0 {
            chain.insert(rng.usize(..=chain.len()), rng.choice(LOSSY).unwrap());
        }
        let (result, list) = (apply_unchecked(&described, &chain.join(",")).ir, chain.join(","));
        assert_eq!(output(&result), output(&plain), "seed {seed}: {list}");
        assert_eq!(
            stripped(&result),
            stripped(&apply_unchecked(&stripped(&described), &list).ir),
            "seed {seed}: {list}"
        );
        thunks(&result).len()
    });
    assert!(thunk_counts.sum::<usize>() as u64 > 3 * seeds, "the programs give the transforms too little to do");
}
