//! Where a report goes, in which formats, and what standard error says about it.

use std::ffi::OsStr;
use std::io::{self, Write};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use clap::builder::{OsStringValueParser, PossibleValuesParser, TypedValueParser};

use super::Exit;
use super::say::{self, Tone};
use crate::report::{Format, Report, View};
use crate::words::counted;
use crate::{dwarf, files};

/// How many errors and warnings standard error shows without `--all`.
const MOST_SAID: usize = 10;

#[derive(Debug, Clone, clap::Args)]
#[command(next_help_heading = "Report")]
pub(super) struct Outlet {
    /// The report's format [default: what the extension of --output says, else text]
    #[arg(long, ignore_case = true, value_parser = format_parser())]
    format: Option<&'static Format>,
    /// Write the report to FILE instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write it to FILE too, as FORMAT or as the extension says (repeatable)
    #[arg(long, value_name = "[FORMAT=]FILE", value_parser = OsStringValueParser::new().try_map(|it| Rendering::parse(&it)))]
    also: Vec<Rendering>,
    /// Show every finding, with notes and known ones
    #[arg(long)]
    all: bool,
}

/// A report would take the place of a file that matters, so none may be written.
#[derive(Debug, thiserror::Error)]
#[error("the report would overwrite {}, which is {what}", path.display())]
pub(super) struct Overwrite {
    path: PathBuf,
    what: &'static str,
}

/// One rendering of the report.
#[derive(Debug, Clone)]
struct Rendering {
    format: &'static Format,
    /// `None` is standard output.
    path: Option<PathBuf>,
}

fn format_parser() -> impl TypedValueParser<Value = &'static Format> {
    let names = PossibleValuesParser::new(Format::ALL.iter().map(|format| format.name));
    names.map(|name| Format::named(&name).expect("only the names of formats get here"))
}

impl Rendering {
    fn new(format: &'static Format, path: Option<&Path>) -> Self {
        Self { format, path: path.filter(|path| !files::is_standard_output(path)).map(Path::to_owned) }
    }

    fn parse(text: &OsStr) -> Result<Self, String> {
        let named = Format::ALL.iter().find_map(|format| {
            let path = text.as_bytes().strip_prefix(format.name.as_bytes())?.strip_prefix(b"=")?;
            Some((format, Path::new(OsStr::from_bytes(path))))
        });
        match named.or_else(|| Some((Format::of_file(text.as_ref())?, text.as_ref()))) {
            Some((_, path)) if path.as_os_str().is_empty() => Err("the file's name is empty".to_owned()),
            Some((format, path)) => Ok(Self::new(format, Some(path))),
            None => {
                let names: Vec<&str> = Format::ALL.iter().map(|format| format.name).collect();
                Err(format!("its extension names no format; write FORMAT=FILE with one of {}", names.join(", ")))
            }
        }
    }
}

impl Outlet {
    pub fn output(&self) -> Option<&Path> {
        self.output.as_deref()
    }

    /// Keeps the files where they are when the current folder changes.
    pub fn anchor(&mut self) -> io::Result<()> {
        let paths = self.output.iter_mut().chain(self.also.iter_mut().flat_map(|rendering| &mut rendering.path));
        for path in paths.filter(|path| !files::is_standard_output(path)) {
            *path = std::path::absolute(&path)?;
        }
        Ok(())
    }

    /// Whether anything but the place of the output is set.
    pub fn shapes_a_report(&self) -> bool {
        self.format.is_some() || !self.also.is_empty() || self.all
    }

    /// Refuses to write two reports to one place, or one over an object. Which objects a run reads
    /// is not known until it has followed their debug links.
    pub fn ensure_safe(&self) -> anyhow::Result<()> {
        let renderings = self.renderings();
        if let Some(path) = renderings.iter().flat_map(|it| &it.path).find(|path| dwarf::holds_objects(path)) {
            bail!(Overwrite { path: path.clone(), what: "an object file" });
        }
        for (at, rendering) in renderings.iter().enumerate() {
            for earlier in &renderings[..at] {
                match (&rendering.path, &earlier.path) {
                    (None, None) => bail!("only one report can go to standard output; give the other a file"),
                    (Some(a), Some(b)) => ensure!(!files::is_same(a, b), "two reports would go to {}", a.display()),
                    _ => {}
                }
            }
        }
        Ok(())
    }

    /// Refuses to write a report over `path`, which is `what` to the run.
    pub fn ensure_spares(&self, path: &Path, what: &'static str) -> anyhow::Result<()> {
        let mut paths = self.output.iter().chain(self.also.iter().flat_map(|rendering| &rendering.path));
        let is_spared = paths.all(|output| files::is_standard_output(output) || !files::is_same(output, path));
        ensure!(is_spared, Overwrite { path: path.to_owned(), what });
        Ok(())
    }

    /// Writes every rendering, even after one has failed.
    pub fn deliver(&self, report: &Report) -> Exit {
        let mut exit = report.verdict;
        let renderings = self.renderings();
        for Rendering { format, path } in &renderings {
            let colour = path.is_none() && say::is_output_coloured();
            let view = View { all: self.all, colour };
            if let Err(error) = files::write_output(path.as_deref(), |out| format.render(report, view, out)) {
                say::line(Tone::Error, &error.to_string());
                exit = Exit::Unchecked;
            }
        }
        let printed = renderings.iter().find(|rendering| rendering.path.is_none());
        // The text report says all this too, so a reader of both streams would see it twice.
        if !(printed.is_some_and(|rendering| rendering.format.name == Format::DEFAULT.name) && streams_meet()) {
            self.say_each(Tone::Warning, &report.notices());
            self.say_each(Tone::Error, &report.errors());
        }
        if printed.is_none() && exit == report.verdict {
            let _ = writeln!(io::stderr(), "{}", report.conclusion());
        }
        exit
    }

    fn say_each(&self, tone: Tone, messages: &[String]) {
        let shown = if self.all { messages.len() } else { messages.len().min(MOST_SAID) };
        messages[..shown].iter().for_each(|message| say::line(tone, message));
        if shown < messages.len() {
            say::line(Tone::Note, &format!("{} not shown; use --all", counted(messages.len() - shown, "other")));
        }
    }

    fn renderings(&self) -> Vec<Rendering> {
        let format = self.format.or_else(|| Format::of_file(self.output()?)).unwrap_or(Format::DEFAULT);
        std::iter::once(Rendering::new(format, self.output())).chain(self.also.iter().cloned()).collect()
    }
}

/// Whether standard output and standard error are one terminal, pipe or file.
fn streams_meet() -> bool {
    match (rustix::fs::fstat(io::stdout()), rustix::fs::fstat(io::stderr())) {
        (Ok(out), Ok(error)) => (out.st_dev, out.st_ino) == (error.st_dev, error.st_ino),
        _ => false,
    }
}
