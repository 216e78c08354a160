//! The corpus programs print the same after the transforms.

use rayon::prelude::*;

use crate::read::*;
use crate::support::ir::{corpus, opt};
use crate::support::{dwarden, folder_with, in_checkout, tool};

/// Between them these run each pair of transforms in both orders.
const CHAINS: [&str; 3] = [
    "clone,merge,global-merge",
    "global-merge<extra-threshold=-20>,clone<different-module>,merge,clone<global>",
    "clone<cloned-module>,clone,global-merge,merge<erase;alias>",
];

#[test]
fn every_program_prints_the_same() {
    let names = ["coroutines", "exceptions", "goto", "shop", "structs", "twins", "varargs", "weak"];
    let runs: Vec<_> =
        names.iter().flat_map(|name| CHAINS.iter().zip(["-O0", "-O0", "-O1"]).map(move |run| (name, run))).collect();
    runs.into_par_iter().for_each(|(name, (chain, level))| {
        let (folder, path) = (folder_with(&[]), in_checkout("corpora/programs/records").join(name));
        let (here, input) = (folder.path(), if path.is_dir() { path } else { path.with_extension("ll") });
        dwarden(here, ["transform", input.to_str().unwrap(), "--apply", chain, "-o", "."]).exits(0);
        let modules = dwarden::files::walk(here, dwarden::files::is_ir).unwrap().into_iter().map(|file| file.name);
        let flags = [level, "-Werror", "-fuse-ld=lld-22", "-o", "program"].map(str::to_owned);
        tool(here, "clang++-22", modules.chain(flags)).exits(0);
        let printed = tool(here, here.join("program").to_str().unwrap(), [""; 0]).exits(0).stdout;
        assert_eq!(printed, program(&format!("expected/{name}.txt")), "{name} after {chain}");
    });
}

#[test]
fn every_module_stays_valid_and_loses_nothing() {
    let chain = "clone,global-merge,merge,clone<different-module>";
    let folders = [("records", 22), ("plain", 22), ("intrinsics", 16), ("typed", 14)];
    let modules: Vec<_> =
        folders.iter().flat_map(|&(folder, version)| corpus(folder).into_iter().map(move |it| (it, version))).collect();
    modules.into_par_iter().for_each(|((path, ir), version)| {
        let ir = if ir.contains("!llvm.dbg.cu") { ir } else { instrumented(&ir) };
        opt(version, &apply_unchecked(&ir, chain).ir, &[]);
        assert_eq!(losses(&ir, chain), [""; 0], "{path:?}");
    });
}
