//! Coverage as the text report shows it.

use std::io::{self, Write};

use anstyle::Style;

use crate::report::coverage::{Coverage, Part, percent, shown};
use crate::symbol::demangle;
use crate::words::abridged;

impl Coverage {
    /// Writes the table, the histogram and the breakdowns.
    pub(super) fn write_text(&self, out: &mut dyn Write, strong: Style) -> io::Result<()> {
        if self.all().count == 0 {
            return writeln!(out, "No parameter or variable is described, so there is no coverage to measure.");
        }
        self.write_table(out, strong)?;
        self.write_histogram(out, strong)?;
        for (title, parts) in [("units", &self.units), ("source files", &self.files)] {
            if parts.len() > 1 {
                self.write_breakdown(out, strong, title, parts, |name| name.into())?;
            }
        }
        self.write_breakdown(out, strong, "functions", &self.functions, demangle)
    }

    fn write_table(&self, out: &mut dyn Write, strong: Style) -> io::Result<()> {
        writeln!(
            out,
            "{strong}Coverage        count  with a value     bytes  (entry values)     lines  (entry values){strong:#}"
        )?;
        for (name, measure) in [("parameters", self.parameters), ("variables", self.variables), ("all", self.all())] {
            writeln!(
                out,
                "  {name:<10} {:>8} {:>13} {:>9} {:>15} {:>9} {:>15}",
                measure.count,
                shown(percent(measure.with_value, measure.count)),
                shown(measure.percent()),
                shown(percent(measure.entry_value_bytes, measure.scope_bytes)),
                shown(measure.line_percent()),
                shown(percent(measure.entry_value_lines, measure.scope_lines)),
            )?;
        }
        Ok(())
    }

    fn write_histogram(&self, out: &mut dyn Write, strong: Style) -> io::Result<()> {
        const WIDTH: u128 = 50;
        writeln!(out, "\n{strong}Parameters and variables by the share of their scope with a value{strong:#}")?;
        let tallest = self.histogram.into_iter().fold(1, u64::max);
        for (label, count) in Self::BUCKETS.into_iter().zip(self.histogram) {
            let bar = "█".repeat((u128::from(count) * WIDTH).div_ceil(tallest.into()) as usize);
            writeln!(out, "{}", format!("  {label:>8} {count:>10}  {bar}").trim_end())?;
        }
        Ok(())
    }

    fn write_breakdown(
        &self,
        out: &mut dyn Write,
        strong: Style,
        title: &str,
        parts: &[Part],
        readable: fn(&str) -> std::borrow::Cow<str>,
    ) -> io::Result<()> {
        const NAME_WIDTH: usize = 100;
        let worst = parts.iter().take(self.top).filter(|part| part.measure.uncovered_bytes() > 0);
        for (index, Part { name, measure }) in worst.enumerate() {
            if index == 0 {
                writeln!(out, "\n{strong}Worst {title}{strong:#}\n  uncovered bytes    bytes    lines")?;
            }
            let name = readable(name);
            let name = abridged(&name, NAME_WIDTH);
            let (bytes, lines) = (shown(measure.percent()), shown(measure.line_percent()));
            writeln!(out, "  {:>15} {bytes:>8} {lines:>8}  {name}", measure.uncovered_bytes())?;
        }
        Ok(())
    }
}
