//! What `verify`, `audit` and `diff` share: from their options to a report and an exit code.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::ensure;

use super::Exit;
use super::config::{Config, ConfigArgs};
use super::outlet::Outlet;
use super::progress::Bar;
use super::standard::{BaselineArgs, LevelArgs, Standard, Update};
use crate::files::{self, Input, Shard};
use crate::report::policy::Policy;
use crate::report::{Progress, Report, Reported, Run};

/// The options of every command that gives a verdict.
#[derive(Debug, clap::Args)]
pub(super) struct VerdictArgs {
    #[command(flatten)]
    pub update: Update,
    #[command(flatten)]
    pub levels: LevelArgs,
    #[command(flatten)]
    pub config: ConfigArgs,
    #[command(flatten)]
    pub outlet: Outlet,
}

#[derive(Debug, Clone, Copy, clap::Args)]
#[command(next_help_heading = "General")]
pub(super) struct ShardArgs {
    /// Examine only the Kth of N equal parts of the inputs
    #[arg(long, value_name = "K/N")]
    pub shard: Option<Shard>,
}

#[derive(Debug, clap::Args)]
pub(super) struct GateArgs {
    #[command(flatten)]
    baseline: BaselineArgs,
    #[command(flatten)]
    verdict: VerdictArgs,
    #[command(flatten)]
    shard: ShardArgs,
}

/// The shared options, opened and ready for a run.
#[derive(Debug)]
pub(super) struct Gate {
    standard: Standard,
    outlet: Outlet,
    shard: Option<Shard>,
    /// The inputs of all shards, once they have been found.
    listed: OnceLock<Listed>,
    config: Config,
    bar: Bar,
}

#[derive(Debug)]
struct Listed {
    is_empty: bool,
    digest: String,
}

impl VerdictArgs {
    /// Opens what a run is held to, from a `policy` that these options have the last word on.
    pub fn standard(&self, policy: Policy, args: &BaselineArgs) -> anyhow::Result<Standard> {
        self.outlet.ensure_safe()?;
        if let Some(path) = &args.baseline {
            self.outlet.ensure_spares(path, "the baseline")?;
        }
        Standard::open(self.levels.over(policy), args, self.update)
    }
}

impl Gate {
    pub fn open(GateArgs { baseline, verdict, shard }: GateArgs) -> anyhow::Result<Self> {
        ensure!(baseline.baseline.is_some() || !verdict.update.is_wanted, "--update-baseline needs --baseline FILE");
        let config = verdict.config.load(&verdict.outlet)?;
        let gate = Self::new(verdict.standard(config.policy.clone(), &baseline)?, verdict.outlet, shard);
        Ok(Self { config, ..gate })
    }

    pub fn new(standard: Standard, outlet: Outlet, ShardArgs { shard }: ShardArgs) -> Self {
        Self { standard, outlet, shard, listed: OnceLock::new(), config: Config::default(), bar: Bar::default() }
    }

    /// This shard's part of the files in `paths`. Inside folders, only those that are `wanted`.
    pub fn inputs(&self, paths: &[PathBuf], wanted: impl Fn(&Path) -> bool) -> anyhow::Result<Vec<Input>> {
        let inputs = files::discover(paths, wanted)?;
        self.ensure_spares(inputs.iter().filter(|input| input.named || files::is_ir(&input.path)).map(|it| &*it.path))?;
        Ok(self.shard(inputs, |input| &input.name))
    }

    /// Refuses to write the report over one of `inputs`.
    pub fn ensure_spares<'p>(&self, inputs: impl IntoIterator<Item = &'p Path>) -> anyhow::Result<()> {
        inputs.into_iter().try_for_each(|path| self.outlet.ensure_spares(path, "an input"))
    }

    /// This shard's part of a sorted list.
    pub fn shard<T>(&self, items: Vec<T>, name: impl Fn(&T) -> &str) -> Vec<T> {
        let Some(shard) = self.shard else { return items };
        let names = items.iter().map(name).collect::<Vec<_>>().join("\0");
        let digest = blake3::hash(names.as_bytes()).to_hex()[..16].to_owned();
        self.listed.get_or_init(|| Listed { is_empty: items.is_empty(), digest });
        shard.select(items)
    }

    pub fn progress(&self) -> &dyn Progress {
        &self.bar
    }

    /// Where a listing goes. It is no report and has no verdict, so options for those are refused.
    pub fn output_of_listing(&self) -> anyhow::Result<Option<&Path>> {
        ensure!(
            !self.standard.has_baseline() && !self.outlet.shapes_a_report(),
            "--list prints no report, so it cannot go with --baseline, --format, --also or --all"
        );
        Ok(self.outlet.output())
    }

    /// For each of one input's findings, whether it is neither known nor set aside.
    pub fn new_among(&self, input: &str, findings: &[Reported]) -> Vec<bool> {
        self.standard.new_among(input, findings)
    }

    /// Runs `examine` and judges its result.
    pub fn report(&self, command: &str, examine: impl FnOnce(&Self) -> anyhow::Result<Run>) -> anyhow::Result<Report> {
        let run = examine(self);
        self.bar.clear();
        let mut report = Report::new(command, run?, &std::env::current_dir()?);
        report.shard = self.shard;
        report.setup.inputs_digest = self.listed.get().map(|listed| listed.digest.clone());
        // One shard may pass with no input, but not all of them.
        if self.listed.get().is_some_and(|listed| listed.is_empty) {
            report.problems.push("nothing was checked: no shard has an input".to_owned());
        }
        report.settle();
        self.standard.judge(&mut report)?;
        Ok(report)
    }

    /// Runs `examine` and reports its result.
    pub fn pass(self, command: &str, examine: impl FnOnce(&Self) -> anyhow::Result<Run>) -> anyhow::Result<Exit> {
        let mut report = self.report(command, examine)?;
        report.stale_suppressions = self.config.stale_in(&report);
        Ok(self.outlet.deliver(&report))
    }
}
