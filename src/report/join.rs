//! Saved reports read back, and the reports of shards and of named checks made into one.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::Malformed;
use super::saved::{Compiler, Report, SCHEMA, Setup};
use crate::files::{Shard, decode};
use crate::words::{clipped, of_check};

/// The report of one command or one named check.
#[derive(Debug, Clone)]
pub struct Piece {
    /// The check's name.
    pub check: Option<String>,
    /// Its report, in which nothing bears that name.
    pub report: Report,
}

impl Report {
    /// Reads the contents of a saved JSON report.
    pub fn parse(bytes: &[u8]) -> Result<Self, Malformed> {
        #[derive(Deserialize)]
        struct Versioned {
            schema: u64,
        }
        let text = decode(bytes);
        if text.trim().is_empty() {
            return Err(Malformed::new("it is empty"));
        }
        let mut report: Self = serde_json::from_str(&text).map_err(|error| {
            let cause = clipped(&error.to_string(), 200).into_owned();
            match serde_json::from_str::<Versioned>(&text) {
                Ok(Versioned { schema }) => Malformed::check_version(schema, SCHEMA)
                    .err()
                    .unwrap_or_else(|| Malformed::new(format!("it is damaged: {cause}"))),
                Err(_) if error.is_eof() => Malformed::new(format!("it is cut short: {cause}")),
                Err(_) => Malformed::new(format!("it is not a report saved with --format json: {cause}")),
            }
        })?;
        Malformed::check_version(report.schema.into(), SCHEMA)?;
        let is_listed = |check: &Option<String>| match check {
            Some(check) => report.checks.contains_key(check),
            None => report.checks.is_empty(),
        };
        let findings = report.findings.iter().chain(&report.suppressed).map(|finding| &finding.check);
        let inputs = report.inputs.iter().map(|input| &input.check);
        if !findings.chain(inputs).chain(report.fixed.iter().map(|fixed| &fixed.check)).all(is_listed) {
            return Err(Malformed::new("it is damaged: a `check` is not among its `checks`"));
        }
        report.settle();
        Ok(report)
    }

    /// Takes `reports` apart by check, and joins what belongs to one run: its shards, or runs of
    /// one pipeline on different inputs. A missing shard or a repeated input is a problem of the result.
    pub fn regroup(reports: Vec<Self>) -> Vec<Piece> {
        let mut runs = BTreeMap::<_, Vec<Self>>::new();
        for Piece { check, report } in reports.into_iter().flat_map(Self::into_pieces) {
            let Setup { command, compiler, .. } = &report.setup;
            let unnamed = check.is_none().then(|| match &compiler.pipeline {
                Some(pipeline) => format!("{command} {pipeline}"),
                None => command.clone(),
            });
            runs.entry((check, unnamed)).or_default().push(report);
        }
        let are_several = runs.len() > 1;
        let piece = |((check, unnamed), reports): ((Option<String>, Option<String>), _)| Piece {
            check: check.or(unnamed.filter(|_| are_several)),
            report: Self::of_shards(reports),
        };
        runs.into_iter().map(piece).collect()
    }

    /// One report that holds all the `pieces`. If there are several, each has a name.
    pub fn of_pieces(pieces: Vec<Piece>) -> Self {
        let mut whole = Self { schema: SCHEMA, ..Self::default() };
        whole.setup.command = "check".to_owned();
        whole.setup.compiler = shared_compiler(pieces.iter().map(|piece| &piece.report));
        for Piece { check, mut report } in pieces {
            let Some(name) = check else { return report };
            report.each_check_field(|field| *field = Some(name.clone()));
            report.problems.iter_mut().for_each(|problem| *problem = of_check(Some(&name), problem));
            whole.shard = report.shard;
            whole.checks.insert(name, report.setup.clone());
            whole.absorb(report);
        }
        whole.settle();
        whole
    }

    fn into_pieces(self) -> Vec<Piece> {
        if self.checks.is_empty() {
            return vec![Piece { check: None, report: self }];
        }
        let empty = |setup| Self { schema: SCHEMA, setup, shard: self.shard, ..Self::default() };
        let mut pieces: BTreeMap<_, _> =
            self.checks.into_iter().map(|(name, setup)| (Some(name), empty(setup))).collect();
        fn deal<T>(
            pieces: &mut BTreeMap<Option<String>, Report>,
            items: Vec<T>,
            check: fn(&mut T) -> &mut Option<String>,
            list: fn(&mut Report) -> &mut Vec<T>,
        ) {
            for mut item in items {
                list(pieces.entry(check(&mut item).take()).or_default()).push(item);
            }
        }
        deal(&mut pieces, self.findings, |it| &mut it.check, |report| &mut report.findings);
        deal(&mut pieces, self.suppressed, |it| &mut it.check, |report| &mut report.suppressed);
        deal(&mut pieces, self.fixed, |it| &mut it.check, |report| &mut report.fixed);
        deal(&mut pieces, self.inputs, |it| &mut it.check, |report| &mut report.inputs);
        for problem in self.problems {
            let labelled = problem.strip_prefix('[').and_then(|rest| rest.split_once("] "));
            match labelled.and_then(|(check, own)| Some((pieces.get_mut(&Some(check.to_owned()))?, own))) {
                Some((report, own)) => report.problems.push(own.to_owned()),
                None => pieces.values_mut().take(1).for_each(|report| report.problems.push(problem.clone())),
            }
        }
        pieces.into_iter().map(|(check, report)| Piece { check, report }).collect()
    }

    fn of_shards(reports: Vec<Self>) -> Self {
        let mut whole = Self { schema: SCHEMA, ..Self::default() };
        whole.problems.extend(missing_shards(&reports));
        whole.problems.extend(unequal_lists(&reports));
        whole.problems.extend(repeated_input(&reports));
        whole.setup.compiler = shared_compiler(&reports);
        for report in reports {
            let Setup { command, stopped_after_ir, filtered, baseline, .. } = report.setup.clone();
            whole.setup.command = command;
            whole.setup.stopped_after_ir |= stopped_after_ir;
            whole.setup.filtered |= filtered;
            whole.setup.baseline = whole.setup.baseline.take().or(baseline);
            whole.absorb(report);
        }
        whole.problems.sort();
        whole.problems.dedup();
        whole.settle();
        whole
    }

    fn absorb(&mut self, other: Self) {
        fn append<T>(list: &mut Vec<T>, more: Vec<T>) {
            if list.is_empty() { *list = more } else { list.extend(more) }
        }
        append(&mut self.problems, other.problems);
        append(&mut self.findings, other.findings);
        append(&mut self.suppressed, other.suppressed);
        append(&mut self.fixed, other.fixed);
        append(&mut self.inputs, other.inputs);
    }

    fn each_check_field(&mut self, change: impl FnMut(&mut Option<String>)) {
        let findings = self.findings.iter_mut().chain(&mut self.suppressed).map(|finding| &mut finding.check);
        let fixed = self.fixed.iter_mut().map(|fixed| &mut fixed.check);
        findings.chain(fixed).chain(self.inputs.iter_mut().map(|input| &mut input.check)).for_each(change);
    }
}

/// Each LLVM and each pipeline that `reports` name.
fn shared_compiler<'r>(reports: impl IntoIterator<Item = &'r Report>) -> Compiler {
    let (llvms, pipelines): (BTreeSet<_>, BTreeSet<_>) = reports
        .into_iter()
        .map(|report| (report.setup.compiler.llvm.as_deref(), report.setup.compiler.pipeline.as_deref()))
        .unzip();
    let [llvm, pipeline] = [llvms, pipelines].map(|names| {
        let names: Vec<&str> = names.into_iter().flatten().collect();
        (!names.is_empty()).then(|| names.join("; "))
    });
    Compiler { llvm, pipeline }
}

fn missing_shards(reports: &[Report]) -> Vec<String> {
    const MOST_NAMED: usize = 8;
    let present: BTreeSet<Shard> = reports.iter().filter_map(|report| report.shard).collect();
    let counts: BTreeSet<u32> = present.iter().map(|shard| shard.count()).collect();
    let all = counts.into_iter().flat_map(Shard::all);
    let missing = all.filter(|shard| !present.contains(shard)).take(MOST_NAMED);
    missing.map(|shard| format!("the report of shard {shard} is missing")).collect()
}

/// Shards that divide different lists between them can all pass over one input.
fn unequal_lists(reports: &[Report]) -> Option<String> {
    let digests: BTreeSet<_> =
        reports.iter().filter_map(|it| Some((it.shard?, it.setup.inputs_digest.as_ref()?))).collect();
    let shards_of = |digest| digests.iter().filter(move |it| it.1 == digest).map(|it| it.0);
    let (_, digest) = digests.iter().find(|(shard, digest)| shards_of(*digest).count() < shard.count() as usize)?;
    let other = digests.iter().find(|it| it.1 != *digest)?.0;
    Some(format!("shards {} and {other} did not find the same inputs", shards_of(digest).next()?))
}

fn repeated_input(reports: &[Report]) -> Option<String> {
    let mut seen = FxHashMap::<&str, usize>::default();
    let inputs =
        reports.iter().enumerate().flat_map(|(at, report)| report.inputs.iter().map(move |it| (at, &it.input)));
    let repeated = inputs.filter(|(at, input)| *seen.entry(input).or_insert(*at) != *at).map(|(_, input)| input);
    repeated.min().map(|input| format!("{input} is in more than one of the reports, for the same pipeline"))
}
