//! The `report` command, which joins saved reports and judges them again.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use rayon::prelude::*;

use super::gate::VerdictArgs;
use super::standard::{BaselineArgs, MOST_SAVED_MIB};
use super::{Exit, check};
use crate::files;
use crate::report::Report;

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// Reports saved with --format json, or folders of them; `-` is standard input
    #[arg(required = true)]
    saved: Vec<PathBuf>,
    #[command(flatten)]
    baseline: BaselineArgs,
    #[command(flatten)]
    verdict: VerdictArgs,
}

pub(super) fn run(mut args: Args) -> anyhow::Result<Exit> {
    let mut config = args.verdict.config.load(&args.verdict.outlet)?;
    let mut pieces = Report::regroup(read_all(&args)?);
    let is_update = args.verdict.update.is_wanted;
    ensure!(
        !is_update || args.baseline.baseline.is_none() || pieces.len() == 1,
        "these reports come from {} different runs, and each needs a baseline of its own",
        pieces.len()
    );
    // Without --baseline, a named check's report goes to that check's baseline.
    let updates_checks = is_update && args.baseline.baseline.is_none();
    if updates_checks {
        ensure!(pieces.iter().all(|it| config.check_of(it).is_some()), "--update-baseline needs --baseline FILE");
        check::enter(&mut config, &mut args.verdict)?;
    }
    for piece in &mut pieces {
        let mut policy = config.policy.clone();
        let mut baseline = args.baseline.clone();
        if let Some(check) = config.check_of(piece) {
            let job = check.job_as_written()?;
            policy = job.standard().1.over(policy);
            policy.folder.clear();
            if updates_checks {
                baseline = job.standard().0.clone();
            }
        }
        args.verdict.standard(policy, &baseline)?.judge(&mut piece.report)?;
    }
    let mut report = Report::of_pieces(pieces);
    report.stale_suppressions = config.stale_in(&report);
    Ok(args.verdict.outlet.deliver(&report))
}

fn read_all(args: &Args) -> anyhow::Result<Vec<Report>> {
    let is_json = |path: &Path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
    let saved = files::discover(&args.saved, is_json)?;
    ensure!(!saved.is_empty(), "there is no .json file in {}", args.saved[0].display());
    let read = |path: &Path| {
        args.verdict.outlet.ensure_spares(path, "an input")?;
        let source = if path == Path::new("-") { Path::new("/dev/stdin") } else { path };
        let bytes = files::read_limited(source, MOST_SAVED_MIB)?;
        Report::parse(&bytes).with_context(|| format!("cannot use the saved report {}", path.display()))
    };
    // Gathered first, so that the fault reported is the first by name and not the first to be met.
    saved.par_iter().map(|input| read(&input.path)).collect::<Vec<_>>().into_iter().collect()
}
