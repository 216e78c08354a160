//! One finding as a reader sees it: where it is, and the IR before and after.

use similar::{Algorithm, ChangeTag, capture_diff_slices};

use crate::report::saved::{Finding, Fixed, Stage};
use crate::symbol::demangle;
use crate::words::{abridged, clipped, of_check};

/// More lines of evidence than any rule gives; it keeps the diff of a doctored report quick.
const MOST_LINES: usize = 200;

/// Room for a line of IR, or for a template's name.
pub(super) const WIDE: usize = 2000;

impl Finding {
    /// Where it is, as labels and their printable texts of about `width` characters at most.
    pub(super) fn fields(&self, width: usize) -> Vec<(&'static str, String)> {
        let scopes: Vec<String> = self.scope_path.iter().map(|scope| abridged(&demangle(scope), width / 3)).collect();
        let fields = [
            ("function", abridged(&demangle(&self.function), width)),
            ("scope", scopes.join(" > ")),
            ("source", self.source_place().unwrap_or_default()),
            ("input", self.input_place()),
            ("reason", self.reason.clone().unwrap_or_default()),
        ];
        let filled = fields.into_iter().filter(|(_, text)| !text.is_empty());
        filled.map(|(label, text)| (label, clipped(&text, width).into_owned())).collect()
    }

    /// `file:line:column` in the source.
    fn source_place(&self) -> Option<String> {
        self.source.as_ref().filter(|source| !source.file.is_empty()).map(|source| match (source.line, source.column) {
            (0, _) => source.file.clone(),
            (line, 0) => format!("{}:{line}", source.file),
            (line, column) => format!("{}:{line}:{column}", source.file),
        })
    }

    /// The input, with the line of its IR, and the step after which the loss shows.
    pub(super) fn input_place(&self) -> String {
        let line = self.ir_line.map(|line| format!(":{line}")).unwrap_or_default();
        let stage = if self.stage == Stage::Ir { "IR" } else { "DWARF" };
        let pass = self.pass.as_ref().map(|pass| format!(" after {pass}")).unwrap_or_default();
        of_check(self.check.as_deref(), &format!("{}{line}, in the {stage}{pass}", self.input))
    }

    /// Printable lines of at most `width` characters that start with `-`, `+` or a space.
    pub(super) fn diff(&self, width: usize) -> Vec<String> {
        let [before, after] = [&self.before, &self.after]
            .map(|text| text.lines().take(MOST_LINES).map(str::trim_end).collect::<Vec<_>>());
        let steps = capture_diff_slices(Algorithm::Myers, &before, &after);
        let lines = steps.iter().flat_map(|step| step.iter_changes(&before, &after)).map(|change| {
            let sign = match change.tag() {
                ChangeTag::Equal => ' ',
                ChangeTag::Delete => '-',
                ChangeTag::Insert => '+',
            };
            format!("{sign} {}", clipped(change.value(), width))
        });
        lines.collect()
    }
}

impl Fixed {
    /// The entry in one line.
    pub(super) fn described(&self) -> String {
        let function = demangle(&self.function);
        let parts: Vec<&str> = [&*self.input, &function, &self.what].into_iter().filter(|it| !it.is_empty()).collect();
        of_check(self.check.as_deref(), &format!("{} in {}", self.rule, parts.join(": ")))
    }
}
