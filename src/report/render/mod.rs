//! The report formats. A new one is a file beside this and a row in [`Format::ALL`].

mod coverage;
mod digest;
mod excerpt;
mod html;
mod json;
mod junit;
mod markdown;
mod sarif;
mod text;

use std::io::{self, Write};
use std::path::Path;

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
    /// How the name of a file that holds it ends.
    endings: &'static [&'static str],
    render: fn(&Report, View, &mut dyn Write) -> io::Result<()>,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self { name: "text", endings: &[".txt"], render: text::render },
        Self { name: "json", endings: &[".json"], render: json::render },
        Self { name: "sarif", endings: &[".sarif", ".sarif.json"], render: sarif::render },
        Self { name: "junit", endings: &[".xml"], render: junit::render },
        Self { name: "markdown", endings: &[".md", ".markdown"], render: markdown::render },
        Self { name: "html", endings: &[".html", ".htm"], render: html::render },
    ];

    /// Text for a terminal.
    pub const DEFAULT: &Self = &Self::ALL[0];

    /// The format that a file's name suggests.
    pub fn of_file(path: &Path) -> Option<&'static Self> {
        let name = path.to_string_lossy().to_ascii_lowercase();
        let endings = Self::ALL.iter().flat_map(|format| format.endings.iter().map(move |ending| (ending, format)));
        let longest = endings.filter(|(ending, _)| name.ends_with(**ending)).max_by_key(|(ending, _)| ending.len());
        longest.map(|(_, format)| format)
    }

    /// The format that `--format` calls `name`.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|format| format.name.eq_ignore_ascii_case(name))
    }

    /// Writes `report`.
    pub fn render(&self, report: &Report, view: View, out: &mut dyn Write) -> io::Result<()> {
        (self.render)(report, view, out)
    }
}
