//! A pipeline taken one execution of a pass at a time, through `-opt-bisect-limit`.
//!
//! LLVM numbers each execution of an optional pass on a module, function, loop or group of functions, and
//! skips those past a limit. Required passes have no number and always run, so they are seen through dumps.

use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::error::mentions;
use super::process::Finished;
use super::{Driver, Encoding, Error, Job, Llvm, Task, pipeline, text};

/// The required passes of LLVM's own pipelines that move code, each with what a module must hold for it to act.
const REQUIRED: [(&str, &str); 4] = [
    ("always-inline", "alwaysinline"),
    ("coro-early", "@llvm.coro."),
    ("coro-split", "@llvm.coro."),
    ("coro-cleanup", "@llvm.coro."),
];

/// What runs before every loop pass without being written.
const IMPLIED: [&str; 2] = ["loop-simplify", "lcssa"];

/// A module on which a pass of any kind has something to run on.
const SPECIMEN: &[u8] = b"define void @f(i1 %c) {\nbr label %l\nl: br i1 %c, label %l, label %x\nx: ret void\n}";

/// Up to this size, a module is cheap enough to dump for every function that a required pass runs on.
const SMALL_MODULE_BYTES: usize = 64 << 10;

/// A pass as LLVM's log calls it: by its C++ class before LLVM 22, and in dumps.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Label(String);

/// A whole run of the pipeline.
#[derive(Debug)]
pub struct Trace {
    /// The optional executions, in order.
    pub steps: Vec<Label>,
    /// The module's text at the end.
    pub result: String,
}

/// One execution of a required pass.
#[derive(Debug)]
pub struct RequiredStep {
    /// The pass.
    pub label: Label,
    /// The text of the module that it was given.
    pub before: String,
}

/// What a pass turns out to be when it is run by itself.
#[derive(Debug, Clone)]
struct Nature {
    class: String,
    required: bool,
}

/// One pipeline, to be run in part on any number of modules.
#[derive(Debug)]
pub struct Stepper<'a> {
    llvm: &'a Llvm,
    pipeline: &'a str,
    flags: Vec<String>,
    natures: Mutex<FxHashMap<String, Option<Nature>>>,
    names: Mutex<FxHashMap<String, String>>,
}

impl<'a> Stepper<'a> {
    /// Nothing runs yet.
    pub fn new(llvm: &'a Llvm, pipeline: &'a str, flags: Vec<String>) -> Self {
        Self { llvm, pipeline, flags, natures: Mutex::default(), names: Mutex::default() }
    }

    /// Runs the whole pipeline and lists its steps.
    pub fn trace(&self, ir: &[u8]) -> Result<Trace, Error> {
        let Finished { output, log, .. } = self.run(ir, self.pipeline, &["-opt-bisect-limit=-1".to_owned()])?;
        let log = String::from_utf8_lossy(&log);
        let steps = log.lines().filter_map(|line| line.strip_prefix("BISECT: running pass (")?.split_once(") "));
        Ok(Trace { steps: steps.map(|(_, rest)| Label::starting(rest)).collect(), result: text(output) })
    }

    /// The module's text after the first `steps` optional executions, and every required one.
    pub fn run_first(&self, ir: &[u8], steps: usize) -> Result<String, Error> {
        let mut flags = vec![format!("-opt-bisect-limit={steps}")];
        flags.extend((self.llvm.version.major >= 22).then(|| "-opt-bisect-verbose=false".to_owned()));
        Ok(text(self.run(ir, self.pipeline, &flags)?.output))
    }

    /// The required executions that [`run_first`](Self::run_first) makes after its last optional one. In a
    /// large module, only those on the whole module or on `functions`.
    pub fn required_after(&self, ir: &[u8], steps: usize, functions: &[&str]) -> Result<Vec<RequiredStep>, Error> {
        let built_in = REQUIRED.iter().filter(|(_, sign)| mentions(ir, sign)).map(|(name, _)| *name);
        let written = pipeline::passes(self.pipeline).filter(|pass| self.nature(pass).is_some_and(|it| it.required));
        let required: Vec<&str> = built_in.chain(written.map(pipeline::name_of)).collect();
        if required.is_empty() {
            return Ok(Vec::new());
        }
        let mut flags = vec![
            format!("-opt-bisect-limit={steps}"),
            format!("-print-before={}", required.join(",")),
            "-print-module-scope".to_owned(),
        ];
        flags.extend((ir.len() > SMALL_MODULE_BYTES).then(|| format!("-filter-print-funcs={}", functions.join(","))));
        Ok(dumps_after_last_step(&text(self.run(ir, self.pipeline, &flags)?.log)))
    }

    /// The pass as `-passes=` spells it.
    ///
    /// LLVM has no table to ask, so the pipeline's passes are run alone, the likeliest first, until one
    /// turns out to be of this class. That works for forks and plugins too.
    pub fn name(&self, Label(class): &Label) -> String {
        if !class.contains(char::is_uppercase) {
            return class.clone();
        }
        let mut names = self.names.lock().unwrap_or_else(PoisonError::into_inner);
        names.entry(class.clone()).or_insert_with(|| self.find_name(class).unwrap_or_else(|| class.clone())).clone()
    }

    fn find_name(&self, class: &str) -> Option<String> {
        let expanded = self.expanded().unwrap_or_default();
        let guess = class.trim_end_matches("Pass").to_lowercase();
        let mut candidates: Vec<&str> = pipeline::passes(self.pipeline).chain(pipeline::passes(&expanded)).collect();
        candidates.extend(REQUIRED.map(|(name, _)| name).into_iter().chain(IMPLIED).chain([guess.as_str()]));
        candidates.sort_by_cached_key(|pass| strsim::levenshtein(&pipeline::name_of(pass).replace('-', ""), &guess));
        let found = candidates.into_iter().find(|pass| self.nature(pass).is_some_and(|it| it.class == class))?;
        Some(pipeline::name_of(found).to_owned())
    }

    /// The pipeline with its aliases written out, which only `opt` can do.
    fn expanded(&self) -> Option<String> {
        let Driver::Tools(_) = self.llvm.driver else { return None };
        String::from_utf8(self.run(SPECIMEN, self.pipeline, &["-print-pipeline-passes".to_owned()]).ok()?.output).ok()
    }

    fn nature(&self, pass: &str) -> Option<Nature> {
        let mut natures = self.natures.lock().unwrap_or_else(PoisonError::into_inner);
        let try_out = || {
            let flags = ["-opt-bisect-limit=0", "-debug-pass-manager"].map(str::to_owned);
            let log = String::from_utf8(self.run(SPECIMEN, pass, &flags).ok()?.log).ok()?;
            let mut executions = log
                .lines()
                .filter_map(|line| line.trim_start().split_once(" pass: "))
                .map(|(verb, rest)| Nature { class: Label::starting(rest).0, required: verb == "Running" });
            executions.rfind(|it| !matches!(it.class.as_str(), "VerifierPass" | "PrintModulePass"))
        };
        natures.entry(pass.to_owned()).or_insert_with(try_out).clone()
    }

    fn run(&self, ir: &[u8], pipeline: &str, more: &[String]) -> Result<Finished, Error> {
        self.llvm.run(Job { ir, task: Task::Passes(pipeline, Encoding::Text), flags: &[&self.flags, more].concat() })
    }
}

impl Label {
    /// The pass in `PASS on WHAT`.
    fn starting(text: &str) -> Self {
        Self(text.split(" on ").next().unwrap_or(text).to_owned())
    }
}

fn dumps_after_last_step(log: &str) -> Vec<RequiredStep> {
    let mut dumps: Vec<RequiredStep> = Vec::new();
    for line in log.split_inclusive('\n') {
        if line.starts_with("BISECT: running") {
            dumps.clear();
        } else if let Some(rest) = line.strip_prefix("; ").unwrap_or(line).strip_prefix("*** IR Dump Before ") {
            dumps.push(RequiredStep { label: Label::starting(rest), before: String::new() });
        } else if let Some(dump) = dumps.last_mut().filter(|_| !line.starts_with("BISECT: ")) {
            dump.before.push_str(line);
        }
    }
    dumps
}
