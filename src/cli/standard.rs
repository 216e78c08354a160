//! What a run is held to: rule levels, suppressions and the baseline.

use std::fs::File;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};

use super::say::{self, Tone};
use crate::check::Rule;
use crate::files;
use crate::report::policy::{Policy, Treatment, rule_named};
use crate::report::saved::Level;
use crate::report::{Baseline, Report, Reported};
use crate::words::{counted, number};

/// The largest baseline or saved report, in MiB.
pub(super) const MOST_SAVED_MIB: u64 = 1024;

#[derive(Debug, Clone, clap::Args)]
#[command(next_help_heading = "Gate")]
pub(super) struct BaselineArgs {
    /// Fail only on findings that FILE lacks
    #[arg(long, value_name = "FILE")]
    pub baseline: Option<PathBuf>,
    /// How many percentage points an input's coverage may fall below the baseline's
    #[arg(long, value_name = "POINTS", default_value = "0.5", value_parser = percent)]
    coverage_tolerance: f64,
}

#[derive(Debug, Clone, clap::Args)]
#[command(next_help_heading = "Gate")]
pub(super) struct LevelArgs {
    /// Set these rules' findings aside
    #[arg(long, value_name = "RULES", value_delimiter = ',', value_parser = rule_named)]
    allow: Vec<&'static Rule>,
    /// Make these rules' findings warnings
    #[arg(long, value_name = "RULES", value_delimiter = ',', value_parser = rule_named)]
    warn: Vec<&'static Rule>,
    /// Make these rules' findings errors
    #[arg(long, value_name = "RULES", value_delimiter = ',', value_parser = rule_named)]
    deny: Vec<&'static Rule>,
}

/// A number from 0 to 100, with or without a percent sign.
pub(super) fn percent(text: &str) -> Result<f64, &'static str> {
    let number = text.trim().trim_end_matches('%').parse().ok();
    number.filter(|number| (0.0..=100.0).contains(number)).ok_or("expected a percentage from 0 to 100")
}

impl LevelArgs {
    /// `policy` with these levels in place of its own. The strictest that names a rule wins.
    pub fn over(&self, mut policy: Policy) -> Policy {
        let (warn, deny) = (Treatment::At(Level::Warning), Treatment::At(Level::Error));
        for (rules, treatment) in [(&self.allow, Treatment::Allow), (&self.warn, warn), (&self.deny, deny)] {
            policy.levels.extend(rules.iter().map(|rule| (rule.id, treatment)));
        }
        policy
    }
}

/// Whether a run writes its baseline.
#[derive(Debug, Clone, Copy, clap::Args)]
#[command(next_help_heading = "Gate")]
pub(super) struct Update {
    /// Accept what this run finds: write the baseline, and pass
    #[arg(long = "update-baseline")]
    pub is_wanted: bool,
}

/// The policy and the baseline of one run.
#[derive(Debug)]
pub(super) struct Standard {
    policy: Policy,
    baseline: Option<(PathBuf, Baseline)>,
    coverage_tolerance: f64,
    update: Update,
}

impl Standard {
    /// Reads the baseline, so that a fault in it shows before a long run.
    pub fn open(policy: Policy, args: &BaselineArgs, update: Update) -> anyhow::Result<Self> {
        let baseline = args.baseline.clone().map(|path| read(&path, update).map(|it| (path, it))).transpose()?;
        Ok(Self { policy, baseline, coverage_tolerance: args.coverage_tolerance, update })
    }

    pub fn has_baseline(&self) -> bool {
        self.baseline.is_some()
    }

    pub fn new_among(&self, input: &str, findings: &[Reported]) -> Vec<bool> {
        let here = std::env::current_dir().unwrap_or_default();
        self.policy.new_among(self.baseline.as_ref().map(|(_, baseline)| baseline), input, findings, &here)
    }

    /// Applies the policy and the baseline to `report`, and writes the baseline if that was asked for.
    pub fn judge(&self, report: &mut Report) -> anyhow::Result<()> {
        match &self.baseline {
            Some((path, _)) if self.update.is_wanted && report.totals.inputs > 0 && report.problems.is_empty() => {
                self.policy.apply(report);
                self.rewrite(path, report)?.compare(report, self.coverage_tolerance);
            }
            Some((path, baseline)) => {
                baseline.compare(report, self.coverage_tolerance);
                let hint = "names none of these inputs; it names them from the folder where it was made";
                let hint = baseline.is_about_other_inputs(report).then(|| format!("{} {hint}", path.display()));
                match hint {
                    // With findings alone at stake they all fail as new, but a fall in coverage would pass.
                    Some(hint) if baseline.owes_coverage(report) => {
                        report.problems.push(format!("no coverage was compared: {hint}"));
                        report.settle();
                    }
                    Some(hint) if !report.findings.is_empty() => say::line(Tone::Note, &hint),
                    _ => {}
                }
            }
            None => {}
        }
        self.policy.apply(report);
        Ok(())
    }

    fn rewrite(&self, path: &Path, report: &Report) -> anyhow::Result<Baseline> {
        // Shards may update one file at once, so it is read again under a lock. The lock is on its
        // folder, as the file is replaced. Where there are no locks, the write is still atomic.
        let folder = files::folder_of(path);
        let _lock = std::fs::create_dir_all(folder).and_then(|()| File::open(folder)).inspect(|it| drop(it.lock()));
        let old = read(path, self.update)?;
        let new = old.updated(report);
        files::write_output(Some(path), |out| new.write(out))?;
        let mut held = format!("{} (before: {})", counted(new.accepted(), "finding"), number(old.accepted()));
        if new.measured() > 0 {
            held += &format!(" and the coverage of {}", counted(new.measured(), "input"));
        }
        say::line(Tone::Note, &format!("wrote {}, with {held}", path.display()));
        Ok(new)
    }
}

/// Only an update may start from nothing, and none replaces a file that it cannot read.
fn read(path: &Path, update: Update) -> anyhow::Result<Baseline> {
    let bytes = match files::read_limited(path, MOST_SAVED_MIB) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() != ErrorKind::NotFound => return Err(error.into()),
        Err(_) if update.is_wanted => Vec::new(),
        Err(_) => bail!("the baseline {} does not exist; --update-baseline makes it", path.display()),
    };
    if update.is_wanted && bytes.trim_ascii().is_empty() {
        return Ok(Baseline::default());
    }
    Baseline::parse(&bytes).with_context(|| format!("cannot use the baseline {}", path.display()))
}
