//! The saved report itself.

use std::io::{self, Write};

use super::View;
use crate::report::Report;

pub(super) fn render(report: &Report, _: View, out: &mut dyn Write) -> io::Result<()> {
    // The serializer writes a few bytes at a time, which is slow through `dyn`.
    let mut out = io::BufWriter::with_capacity(1 << 16, out);
    serde_json::to_writer_pretty(&mut out, report)?;
    writeln!(out)?;
    out.flush()
}
