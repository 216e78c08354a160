//! The `check` command, which runs the named checks of the configuration.

use anyhow::{Context, anyhow, bail, ensure};

use super::config::{Config, FILE_NAME, NamedCheck};
use super::gate::{ShardArgs, VerdictArgs};
use super::outlet::Overwrite;
use super::{Exit, Gate};
use crate::report::{Piece, Report, Run};
use crate::words::unknown;

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// The checks to run [default: all]
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    #[command(flatten)]
    verdict: VerdictArgs,
    #[command(flatten)]
    shard: ShardArgs,
}

pub(super) fn run(mut args: Args) -> anyhow::Result<Exit> {
    let mut config = args.verdict.config.load(&args.verdict.outlet)?;
    enter(&mut config, &mut args.verdict)?;
    ensure!(!config.checks.is_empty(), "the configuration names no check; add a [check.NAME] table");
    let known = || config.checks.iter().map(|check| check.name.as_str());
    if let Some(name) = args.names.iter().find(|name| !known().any(|known| known == *name)) {
        bail!(unknown("check", name, known()));
    }
    args.verdict.outlet.ensure_safe()?;
    let chosen = config.checks.iter().filter(|check| args.names.is_empty() || args.names.contains(&check.name));
    ensure!(
        !args.verdict.update.is_wanted || chosen.clone().any(|check| check.baseline.is_some()),
        "--update-baseline needs a check that has a `baseline`"
    );
    let pieces = chosen.map(|check| {
        let report = run_one(check, &config, &args).or_else(|error| {
            ensure!(!error.is::<Overwrite>(), error);
            let mut report = Report::new(&check.command, Run::default(), "".as_ref());
            report.shard = args.shard.shard;
            report.problems.push(format!("{error:#}"));
            Ok(report)
        })?;
        Ok(Piece { check: Some(check.name.clone()), report })
    });
    let mut report = Report::of_pieces(pieces.collect::<anyhow::Result<_>>()?);
    report.stale_suppressions = config.stale_in(&report);
    Ok(args.verdict.outlet.deliver(&report))
}

/// Moves to the folder of the configuration, so that its checks mean the same from anywhere.
pub(super) fn enter(config: &mut Config, args: &mut VerdictArgs) -> anyhow::Result<()> {
    let folder = config.folder.as_ref().ok_or_else(|| anyhow!("there is no {FILE_NAME} here or above"))?;
    args.outlet.anchor()?;
    config.policy.folder.clear();
    std::env::set_current_dir(folder).with_context(|| format!("cannot enter {}", folder.display()))
}

fn run_one(check: &NamedCheck, config: &Config, args: &Args) -> anyhow::Result<Report> {
    let job = check.job()?;
    let (baseline, levels) = job.standard();
    let standard = args.verdict.standard(levels.over(config.policy.clone()), baseline)?;
    Gate::new(standard, args.verdict.outlet.clone(), args.shard).report(&check.command, |gate| job.run(gate))
}
