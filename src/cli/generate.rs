//! The commands that print what describes dwarden itself: completions, manual pages, the JSON schema.

use std::io::{self, Write};
use std::path::Path;

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use super::Exit;
use crate::files;
use crate::report::Report;

pub(super) fn completions(shell: Shell, mut command: Command) -> anyhow::Result<Exit> {
    // The generator panics when a write fails, as one to a closed pipe does.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "dwarden", &mut script);
    files::write_output(None, |out| out.write_all(&script))?;
    Ok(Exit::Passed)
}

/// The main page on standard output, or one for it and for each subcommand in `folder`.
pub(super) fn man(folder: Option<&Path>, command: Command) -> anyhow::Result<Exit> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let subcommands = command.get_subcommands().filter(|it| folder.is_some() && !it.is_hide_set());
    for page in std::iter::once(&command).chain(subcommands).cloned().map(Man::new) {
        let path = folder.map(|folder| folder.join(page.get_filename()));
        files::write_output(path.as_deref(), |out| page.render(out))?;
    }
    Ok(Exit::Passed)
}

pub(super) fn schema() -> anyhow::Result<Exit> {
    files::write_output(None, |out: &mut dyn Write| -> io::Result<()> {
        serde_json::to_writer_pretty(&mut *out, &schemars::schema_for!(Report))?;
        writeln!(out)
    })?;
    Ok(Exit::Passed)
}
