//! The page's coverage charts, drawn with nothing but styled boxes.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::io::{self, Write};

use super::text;
use crate::report::coverage::shown;
use crate::report::saved::Report;
use crate::report::{Coverage, Part};
use crate::symbol::demangle;
use crate::words::{abridged, number, of_check};

const NAME_WIDTH: usize = 80;
const MOST_BARS: usize = 10;

/// A name and the share of its scope bytes that are covered.
struct Bar<'r> {
    name: Cow<'r, str>,
    share: Option<f64>,
}

pub(super) fn write(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    if report.totals.scope_bytes == 0 {
        return Ok(());
    }
    writeln!(out, "<section id=\"coverage\"><h2>Coverage</h2><div class=\"charts\">")?;
    let coverage = report.coverage();
    if let Some(coverage) = &coverage {
        let kinds = [("Parameters", coverage.parameters), ("Variables", coverage.variables), ("All", coverage.all())];
        let bars = kinds.into_iter().flat_map(|(kind, measure)| {
            [("bytes", measure.percent()), ("lines", measure.line_percent())]
                .map(|(unit, share)| Bar { name: format!("{kind}, by {unit}").into(), share })
        });
        chart("Share of scope with a value", bars, out)?;
        histogram(coverage, out)?;
        chart(
            "Functions with most uncovered bytes",
            parts(&coverage.functions, |name| abridged(&demangle(name), NAME_WIDTH).into()),
            out,
        )?;
        chart("Source files with most uncovered bytes", parts(&coverage.files, |name| name.into()), out)?;
    }
    let mut inputs: Vec<_> = report.inputs.iter().filter(|input| input.totals.scope_bytes > 0).collect();
    if inputs.len() > 1 || coverage.is_none() {
        inputs.sort_by_key(|input| Reverse(input.totals.scope_bytes.saturating_sub(input.totals.covered_bytes)));
        let bars = inputs.iter().map(|input| Bar {
            name: of_check(input.check.as_deref(), &input.input).into(),
            share: input.totals.coverage(),
        });
        chart("Inputs with most uncovered bytes", bars, out)?;
    }
    writeln!(out, "</div></section>")
}

/// A track that is `share` percent full.
pub(super) fn bar(share: f64, class: &str) -> String {
    format!("<div class=\"track\"><div class=\"{class}\" style=\"width:{:.1}%\"></div></div>", share.min(100.0))
}

fn parts(parts: &[Part], readable: fn(&str) -> Cow<str>) -> impl Iterator<Item = Bar<'_>> {
    parts.iter().map(move |part| Bar { name: readable(&part.name), share: part.measure.percent() })
}

fn chart<'r>(title: &str, bars: impl Iterator<Item = Bar<'r>>, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "<figure><figcaption>{title}</figcaption><div class=\"bars\">")?;
    for Bar { name, share } in bars.take(MOST_BARS) {
        let (name, bar) = (text(&name), bar(share.unwrap_or(0.0), "covered"));
        writeln!(out, "<span title=\"{name}\">{name}</span>{bar}<span class=\"n\">{}</span>", shown(share))?;
    }
    writeln!(out, "</div></figure>")
}

fn histogram(coverage: &Coverage, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "<figure><figcaption>Parameters and variables by share covered</figcaption>")?;
    writeln!(out, "<div class=\"histogram\">")?;
    let tallest = coverage.histogram.into_iter().fold(1, u64::max);
    for (label, count) in Coverage::BUCKETS.into_iter().zip(coverage.histogram) {
        let height = 120.0 * count as f64 / tallest as f64;
        let column = format!("<div class=\"covered\" style=\"height:{height:.0}px\"></div>");
        writeln!(out, "<div>{}{column}<span>{}</span></div>", number(count), text(label))?;
    }
    writeln!(out, "</div></figure>")
}
