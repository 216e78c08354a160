//! Lists what a pipeline of the Rust toolchain's LLVM loses: `check_passes PIPELINE INPUT...`

use std::path::PathBuf;

use anyhow::Context;
use dwarden::report::Report;
use dwarden::{files, llvm, symbol, verify};

fn main() -> anyhow::Result<()> {
    // libLLVM runs in copies of this process, so that its crash costs one input. They stop here.
    llvm::host_workers();

    let mut arguments = std::env::args();
    let passes = arguments.nth(1).context("usage: check_passes PIPELINE INPUT...")?;
    let paths: Vec<PathBuf> = arguments.map(PathBuf::from).collect();

    let inputs = files::discover(&paths, files::is_ir)?;
    let llvm = Some(llvm::Choice::Rust);
    let options = verify::Options { passes: Some(passes), llvm, ..verify::Options::default() };
    let report = Report::new("verify", verify::run(&inputs, &options, &())?, &std::env::current_dir()?);

    for finding in report.findings.iter().filter(|finding| finding.fails()) {
        println!("{}: {} in {}", finding.input, finding.rule, symbol::demangle(&finding.function));
    }
    let errors = report.errors();
    anyhow::ensure!(errors.is_empty(), "{}", errors.join("\n"));
    Ok(())
}
