//! Named checks. A check's keys are its command's long options, so the two cannot drift apart.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::{Arg, ArgAction, CommandFactory, Parser};

use super::document::Node;
use crate::cli::standard::{BaselineArgs, LevelArgs};
use crate::cli::{Gate, audit, diff, verify};
use crate::report::{Malformed, Run};
use crate::words::unknown;

/// Options that print something else in place of a report.
const NOT_KEYS: [&str; 1] = ["list"];

/// One `[check.NAME]` table.
#[derive(Debug)]
pub(in crate::cli) struct NamedCheck {
    pub name: String,
    pub command: String,
    /// From the folder of the configuration.
    pub baseline: Option<PathBuf>,
    options: Vec<String>,
    inputs: Vec<String>,
}

/// A check's options, parsed.
#[derive(Debug, Parser)]
#[command(no_binary_name = true, disable_help_flag = true, disable_help_subcommand = true)]
pub(in crate::cli) enum Job {
    Verify(Held<verify::Args>),
    Audit(Held<audit::Args>),
    Diff(Held<diff::Args>),
}

// A command's own arguments, and what its findings are held to.
#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Held<A: clap::Args> {
    #[command(flatten)]
    own: A,
    #[command(flatten)]
    baseline: BaselineArgs,
    #[command(flatten)]
    levels: LevelArgs,
}

impl Job {
    pub fn standard(&self) -> (&BaselineArgs, &LevelArgs) {
        match self {
            Self::Verify(Held { baseline, levels, .. })
            | Self::Audit(Held { baseline, levels, .. })
            | Self::Diff(Held { baseline, levels, .. }) => (baseline, levels),
        }
    }

    pub fn run(&self, gate: &Gate) -> anyhow::Result<Run> {
        match self {
            Self::Verify(held) => verify::run(&held.own, gate),
            Self::Audit(held) => audit::run(&held.own, gate),
            Self::Diff(held) => diff::run(&held.own, gate),
        }
    }
}

impl NamedCheck {
    pub(super) fn read_all(checks: Node) -> Result<Vec<Self>, Malformed> {
        let commands = Job::command();
        let mut baselines = rustc_hash::FxHashMap::<PathBuf, &str>::default();
        let mut read = |node| {
            let mut check = Self::read(node, &commands)?;
            let job = check.job_as_written().map_err(|cause| node.fault(cause.to_string()))?;
            check.baseline = job.standard().0.baseline.as_ref().map(path_clean::clean);
            match check.baseline.clone().and_then(|path| baselines.insert(path, node.key)) {
                Some(other) => Err(node.fault(format!("`{}` and `{other}` each need their own baseline", node.key))),
                None => Ok(check),
            }
        };
        let mut checks = checks.table()?.map(&mut read).collect::<Result<Vec<_>, _>>()?;
        checks.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(checks)
    }

    /// Its options, with its inputs as they are written.
    pub fn job_as_written(&self) -> anyhow::Result<Job> {
        self.parse(self.inputs.iter().map(OsString::from))
    }

    /// Its options, with the wildcards in its inputs expanded from the current folder.
    pub fn job(&self) -> anyhow::Result<Job> {
        let mut paths = Vec::new();
        for input in &self.inputs {
            let is_pattern = input.contains(['*', '?', '[']) && !Path::new(input).exists();
            if is_pattern {
                let matches = glob::glob(input)
                    .with_context(|| format!("the input {input} is not a valid pattern"))?
                    .collect::<Result<Vec<_>, _>>()?;
                anyhow::ensure!(!matches.is_empty(), "no file matches {input}");
                paths.extend(matches);
            } else {
                paths.push(input.into());
            }
        }
        self.parse(paths.into_iter().map(OsString::from))
    }

    fn read(table: Node, commands: &clap::Command) -> Result<Self, Malformed> {
        let is_plain = |c: char| c.is_alphanumeric() || matches!(c, '-' | '_' | '.');
        if table.key.is_empty() || !table.key.chars().all(is_plain) {
            return Err(table.fault("a check's name is made of letters, digits, `-`, `_` and `.`"));
        }
        let named = table.table()?.find(|node| node.key == "command");
        let name = named.map_or(Ok("verify"), Node::text)?;
        let Some(command) = commands.find_subcommand(name) else {
            let names = commands.get_subcommands().map(clap::Command::get_name);
            return Err(named.unwrap_or(table).fault(unknown("command", name, names)));
        };
        let options = || {
            let options = command.get_arguments().filter_map(|option| Some((option.get_long()?, option)));
            options.filter(|(key, _)| !NOT_KEYS.contains(key))
        };
        let mut check = Self {
            name: table.key.to_owned(),
            command: name.to_owned(),
            baseline: None,
            options: Vec::new(),
            inputs: Vec::new(),
        };
        for node in table.table()?.filter(|node| node.key != "command") {
            if node.key == "inputs" {
                check.inputs = node.each().map(|input| input.text().map(str::to_owned)).collect::<Result<_, _>>()?;
            } else if let Some((key, option)) = options().find(|(key, _)| *key == node.key) {
                check.options.extend(spell(key, option, node)?);
            } else {
                return Err(node.unknown_key(["command", "inputs"].into_iter().chain(options().map(|(key, _)| key))));
            }
        }
        if check.inputs.is_empty() {
            return Err(table.fault(format!("the check `{}` needs `inputs`", check.name)));
        }
        Ok(check)
    }

    fn parse(&self, inputs: impl Iterator<Item = OsString>) -> anyhow::Result<Job> {
        let words = std::iter::once(&self.command).chain(&self.options).map(OsString::from);
        Job::try_parse_from(words.chain(["--".into()]).chain(inputs)).map_err(|error| {
            // What follows the first paragraph is about using the command line.
            let error = error.to_string();
            let cause = error.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
            anyhow::anyhow!("in the check `{}`: {}", self.name, cause.trim_end())
        })
    }
}

/// The command-line words that give `option` the value of `node`.
fn spell(key: &str, option: &Arg, node: Node) -> Result<Vec<String>, Malformed> {
    if !option.get_action().takes_values() {
        let is_set = node.value.as_bool().ok_or_else(|| node.must_be("true or false"))?;
        return Ok(is_set.then(|| format!("--{key}")).into_iter().collect());
    }
    let mut values = node.each().map(Node::word).collect::<Result<Vec<_>, _>>()?;
    if !matches!(option.get_action(), ArgAction::Append) {
        values = vec![values.join(",")];
    }
    Ok(values.iter().map(|value| format!("--{key}={value}")).collect())
}
