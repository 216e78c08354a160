//! The report formats. A new one is a file beside this and a row in [`Format::ALL`].

mod digest;
mod excerpt;
mod json;
mod text;

use std::io::{self, Write};

use super::Report;

/// How a format that is made for reading looks.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct View {
    /// Every finding, and not only the summary and the first few new errors and warnings.
    pub all: bool,
    /// ANSI colours, in the text format.
    pub colour: bool,
}

/// One way to write a report.
#[derive(Debug)]
pub struct Format {
    /// What `--format` calls it.
    pub name: &'static str,
    /// The extension of a file that holds it.
    pub extension: &'static str,
    render: fn(&Report, View, &mut dyn Write) -> io::Result<()>,
}

impl Format {
    /// Every format, the default first.
    pub const ALL: &[Self] = &[
        Self { name: "text", extension: "txt", render: text::render },
        Self { name: "json", extension: "json", render: json::render },
    ];

    /// The format that `--format` calls `name`.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|format| format.name.eq_ignore_ascii_case(name))
    }

    /// Writes `report`.
    pub fn render(&self, report: &Report, view: View, out: &mut dyn Write) -> io::Result<()> {
        (self.render)(report, view, out)
    }
}
