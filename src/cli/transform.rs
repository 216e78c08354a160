//! The `transform` command.

use std::path::{Component, Path, PathBuf};

use anyhow::{Context, bail};
use rayon::prelude::*;

use super::Exit;
use super::module::ModuleArgs;
use super::say::{self, Tone};
use crate::files::{self, Input};
use crate::ir::{Module, Source};
use crate::load::load;
use crate::transform::{Counts, FunctionMap, Outcome, Transform};
use crate::words::number;

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// Modules as text or bitcode, or folders of them; `-` is standard input. Several are taken as one program
    #[arg(required = true, value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// Built-in transforms, in order: clone, merge, global-merge, coro-cleanup, with options as in `merge<erase>`
    #[arg(long, value_name = "LIST")]
    apply: Vec<String>,
    /// Write to this file in place of standard output; with several inputs, to this folder
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// Save the function map of the results, for `global-merge<map=FILE>`. Without -o, nothing else is written
    #[arg(long, value_name = "FILE")]
    save_function_map: Option<PathBuf>,
    /// Say on standard error what each transform did and what it left alone
    #[arg(short, long)]
    verbose: bool,
    #[command(flatten)]
    module: ModuleArgs,
}

/// An input, and where its result goes.
struct Job {
    input: Input,
    output: Option<PathBuf>,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Exit> {
    let transforms = Transform::parse_list(&args.apply.join(","))?;
    let (jobs, llvm) = (jobs(args)?, args.module.llvm());
    let is_map = |path: &Path| args.save_function_map.as_ref().is_some_and(|map| files::is_same(map, path));
    if let Some(path) = jobs.iter().flat_map(|job| job.output.iter().chain([&job.input.path])).find(|it| is_map(it)) {
        bail!("the function map would overwrite {}, which is a module", path.display());
    }
    let sources: Vec<_> = jobs.par_iter().map(|job| load(&job.input.path, &job.input.name, &llvm)).collect();
    let sources: Vec<Source> = sources.into_iter().collect::<Result<_, _>>()?;
    let modules: Vec<_> = sources.par_iter().map(Module::parse).collect();
    let mut modules: Vec<Module> = modules.into_iter().collect::<Result<_, _>>()?;
    if let Some(form) = args.module.form {
        modules.iter_mut().for_each(|module| module.set_form(form));
    }
    for transform in &transforms {
        let outcomes = transform.apply_together(&mut modules);
        if args.verbose || outcomes.iter().all(|outcome| !outcome.changed()) {
            tell(transform, &outcomes);
        }
    }
    if let Some(path) = &args.save_function_map {
        files::write_output(Some(path), |out| FunctionMap::of(&modules).write_to(out))?;
        if args.output.is_none() {
            return Ok(Exit::Passed);
        }
    }
    let write = |(job, module): (&Job, &Module)| files::write_output(job.output.as_deref(), |out| module.write_to(out));
    jobs.par_iter().zip(&modules).map(write).collect::<Vec<_>>().into_iter().collect::<Result<(), _>>()?;
    // The process is about to end, which frees large modules faster than dropping them does.
    std::mem::forget(modules);
    std::mem::forget(sources);
    Ok(Exit::Passed)
}

fn jobs(args: &Args) -> anyhow::Result<Vec<Job>> {
    if let [path] = &args.inputs[..]
        && !path.is_dir()
    {
        let input = Input { path: path.clone(), name: path.to_string_lossy().into_owned(), named: true };
        let folder = args.output.as_deref().filter(|output| output.is_dir());
        let output = folder.and_then(|folder| Some(folder.join(path.file_name()?).with_extension("ll")));
        return Ok(vec![Job { input, output: output.or_else(|| args.output.clone()) }]);
    }
    let folder = args.output.as_deref().filter(|&output| output != Path::new("-"));
    // With only a map to save, no result is written.
    let folder = folder.or(args.save_function_map.as_ref().filter(|_| args.output.is_none()).map(|_| Path::new("")));
    let folder = folder.context("several inputs need a folder for the results: add `-o FOLDER`")?;
    if args.inputs.iter().any(|path| path == Path::new("-")) {
        bail!("standard input can only be the one input, as it has no name for its result");
    }
    let inputs = files::discover(&args.inputs, files::is_ir)?;
    if inputs.is_empty() {
        bail!("found no .ll or .bc file in the inputs");
    }
    let names = names_below_common_folder(&inputs)?;
    let mut by_name: Vec<_> = names.iter().zip(&inputs).collect();
    by_name.sort_by_key(|&(name, _)| name);
    if let Some([(name, one), (_, other)]) = by_name.array_windows().find(|[one, other]| one.0 == other.0) {
        bail!("{} and {} would both be written to {}", one.name, other.name, folder.join(name).display());
    }
    Ok(inputs.into_iter().zip(names).map(|(input, name)| Job { input, output: Some(folder.join(name)) }).collect())
}

/// Each input's path from the deepest folder that holds them all, ending in `.ll`.
fn names_below_common_folder(inputs: &[Input]) -> std::io::Result<Vec<PathBuf>> {
    let paths: Vec<PathBuf> = inputs.iter().map(|input| std::path::absolute(&input.path)).collect::<Result<_, _>>()?;
    let holds_all = |folder: &&Path| paths.iter().all(|path| path.starts_with(folder));
    let depth = paths[0].ancestors().skip(1).find(holds_all).map_or(0, |folder| folder.components().count());
    let name = |path: &PathBuf| -> PathBuf {
        path.components().skip(depth).filter(|part| matches!(part, Component::Normal(_))).collect()
    };
    Ok(paths.iter().map(|path| name(path).with_extension("ll")).collect())
}

fn tell(transform: &Transform, outcomes: &[Outcome]) {
    let list = |part: fn(&Outcome) -> &Counts| {
        let mut sum = Counts::default();
        outcomes.iter().flat_map(|outcome| part(outcome).iter()).for_each(|(label, count)| sum.add(label, count));
        sum.iter().map(|(label, count)| format!("{label}: {}", number(count))).collect::<Vec<_>>().join("; ")
    };
    let (done, skipped) = (list(|outcome| &outcome.done), list(|outcome| &outcome.skipped));
    let done = if done.is_empty() { "changed nothing" } else { &done };
    let skipped = if skipped.is_empty() { skipped } else { format!(" (left alone: {skipped})") };
    say::line(Tone::Note, &format!("{transform}: {done}{skipped}"));
}
