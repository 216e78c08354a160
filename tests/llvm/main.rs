//! Finding and running LLVM, on both drivers, and what happens when it misbehaves.

mod discovery;
mod failures;
mod flags;
mod processes;
#[path = "../support/mod.rs"]
mod support;
mod versions;

use std::path::Path;

use support::Ran;

/// The values of `--llvm` for the tools and for the library.
const DRIVERS: [&str; 2] = ["22", "rust"];

/// A module that every LLVM reads, with one function called `name`.
fn module_with(name: &str) -> String {
    format!("define i32 @{name}(i32 %x) {{\n  %y = add i32 %x, 1\n  ret i32 %y\n}}\n")
}

/// A module on which the assembler spins for minutes, in little memory.
fn endless_module() -> String {
    let lines = [".rept 100000", ".rept 100000000", ".endr", ".endr"].map(|line| format!("module asm \"{line}\"\n"));
    lines.concat() + &module_with("f")
}

/// Runs `dwarden verify` with a JSON report. The arguments are split at spaces.
#[track_caller]
fn verify(folder: &Path, args: &str) -> Ran {
    support::dwarden(folder, ["verify", "--format", "json"].into_iter().chain(args.split(' ')))
}

#[track_caller]
fn assert_says(ran: &Ran, words: &[&str]) {
    for word in words {
        assert!(ran.stderr.contains(word), "no {word:?} in:\n{}", ran.stderr);
    }
}
