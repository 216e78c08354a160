//! `dwarden.toml`: rule levels, suppressions and named checks.

mod document;
mod named;

use std::path::{Path, PathBuf};

use anyhow::Context;

use super::outlet::Outlet;
use crate::files;
use crate::report::policy::{Pattern, Policy, Suppression, Treatment, rule_named};
use crate::report::saved::Level;
use crate::report::{Malformed, Piece, Report};
use crate::words::unknown;
use document::Node;
pub(super) use named::NamedCheck;

pub(super) const FILE_NAME: &str = "dwarden.toml";

/// The newest version of the format. A file that names none is in version 1.
const VERSION: u32 = 1;

const MOST_MIB: u64 = 16;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Gate")]
pub(super) struct ConfigArgs {
    /// The configuration [default: dwarden.toml here or above, within the repository]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Read no configuration
    #[arg(long, conflicts_with = "config")]
    no_config: bool,
}

/// The contents of a `dwarden.toml`.
#[derive(Debug, Default)]
pub struct Config {
    pub(super) policy: Policy,
    /// Sorted by name.
    pub(super) checks: Vec<NamedCheck>,
    /// The folder that its paths start in; `None` when there is no file.
    pub(super) folder: Option<PathBuf>,
}

impl ConfigArgs {
    /// The configuration that applies here; an empty one if there is none.
    pub fn load(&self, outlet: &Outlet) -> anyhow::Result<Config> {
        let here = std::env::current_dir().context("cannot find the current folder")?;
        let path = if self.no_config { None } else { self.config.clone().or_else(|| find(&here)) };
        let Some(path) = path else { return Ok(Config::default()) };
        outlet.ensure_spares(&path, "the configuration")?;
        let bytes = files::read_limited(&path, MOST_MIB)?;
        let mut config = Config::parse(&bytes).with_context(|| format!("cannot use {}", path.display()))?;
        let folder = files::folder_of(&path).canonicalize().unwrap_or_else(|_| here.clone());
        config.policy.folder = here.strip_prefix(&folder).map(Path::to_owned).unwrap_or_default();
        for baseline in config.checks.iter().filter_map(|check| check.baseline.as_ref()) {
            outlet.ensure_spares(&folder.join(baseline), "the baseline of a check")?;
        }
        config.folder = Some(folder);
        Ok(config)
    }
}

fn find(here: &Path) -> Option<PathBuf> {
    for (depth, folder) in here.ancestors().enumerate() {
        if folder.join(FILE_NAME).symlink_metadata().is_ok() {
            return Some(PathBuf::from("../".repeat(depth)).join(FILE_NAME));
        }
        if folder.join(".git").exists() {
            break;
        }
    }
    None
}

impl Config {
    /// Reads the contents of a configuration file.
    pub fn parse(bytes: &[u8]) -> Result<Self, Malformed> {
        document::read(&files::decode(bytes), |root| {
            let mut config = Self::default();
            if let Some(version) = root.table()?.find(|node| node.key == "version") {
                Malformed::check_version(version.count()?, VERSION)?;
            }
            for node in root.table()? {
                match node.key {
                    "version" => {}
                    "rules" => config.policy.levels = node.table()?.map(level).collect::<Result<_, _>>()?,
                    "suppress" => {
                        config.policy.suppressions = node.each().map(suppression).collect::<Result<_, _>>()?
                    }
                    "check" => config.checks = NamedCheck::read_all(node)?,
                    _ => return Err(node.unknown_key(["version", "rules", "suppress", "check"])),
                }
            }
            Ok(config)
        })
    }

    /// The check that `piece` came from.
    pub(super) fn check_of(&self, piece: &Piece) -> Option<&NamedCheck> {
        self.checks.iter().find(|check| Some(&check.name) == piece.check.as_ref())
    }

    /// The suppressions that `report` shows to be stale. Where there are named checks, they stand
    /// for the whole project, and it takes a report of them all.
    pub(super) fn stale_in(&self, report: &Report) -> Vec<String> {
        let has_every_check = self.checks.iter().all(|check| report.checks.contains_key(&check.name));
        if has_every_check { self.policy.stale_in(report, !self.checks.is_empty()) } else { Vec::new() }
    }
}

fn level(node: Node) -> Result<(&'static str, Treatment), Malformed> {
    let rule = rule_named(node.key).map_err(|cause| node.fault(cause))?;
    let treatment = match node.text()?.to_ascii_lowercase().as_str() {
        "allow" => Treatment::Allow,
        "note" => Treatment::At(Level::Note),
        "warn" | "warning" => Treatment::At(Level::Warning),
        "deny" | "error" => Treatment::At(Level::Error),
        other => return Err(node.fault(unknown("level", other, ["allow", "note", "warn", "deny"]))),
    };
    Ok((rule.id, treatment))
}

fn suppression(table: Node) -> Result<Suppression, Malformed> {
    let mut it = Suppression { line: table.line(), ..Suppression::default() };
    for node in table.table()? {
        let pattern = |read: fn(&str) -> Result<Pattern, globset::Error>| {
            if node.text()?.trim().is_empty() {
                return Err(node.fault(format!("`{}` is empty", node.key)));
            }
            read(node.text()?).map(Some).map_err(|error| node.fault(format!("`{}`: {}", node.key, error.kind())))
        };
        match node.key {
            "reason" => it.reason = node.text()?.trim().to_owned(),
            "rule" => it.rule = Some(rule_named(node.text()?).map_err(|cause| node.fault(cause))?),
            "function" => it.function = pattern(Pattern::of_name)?,
            "pass" => it.pass = pattern(Pattern::of_name)?,
            "path" => it.path = pattern(Pattern::of_path)?,
            _ => return Err(node.unknown_key(["rule", "function", "path", "pass", "reason"])),
        }
    }
    if it.rule.is_none() && it.function.is_none() && it.path.is_none() && it.pass.is_none() {
        return Err(table.fault("a suppression needs at least one of `rule`, `function`, `path` and `pass`"));
    }
    if it.reason.is_empty() {
        return Err(table.fault("a suppression needs a `reason`"));
    }
    Ok(it)
}
