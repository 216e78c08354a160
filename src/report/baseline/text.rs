//! A baseline as a file: one line for each fact, so that it reviews and merges line by line.

use std::borrow::Cow;
use std::io::{self, Write};

use rayon::prelude::*;

use super::{Baseline, Entry, Share};
use crate::files::decode;
use crate::report::Malformed;
use crate::report::identity::Identity;
use crate::report::saved::Stage;
use crate::words::{clipped, is_unprintable};

/// The version of the format that this release writes.
const VERSION: u32 = 1;

const MAGIC: &str = "@dwarden-baseline";
const LLVM: &str = "@llvm";
const PIPELINE: &str = "@pipeline";
const COVERAGE: &str = "@coverage";
const END: &str = "@end";
const NOTE: &str = "note";
/// Stands for an empty field.
const NOTHING: &str = "-";

impl Baseline {
    /// Reads the contents of a baseline file.
    pub fn parse(bytes: &[u8]) -> Result<Self, Malformed> {
        let text = decode(bytes);
        let numbered = text.lines().zip(1..);
        let numbered = numbered.flat_map(|(line, number)| line.split('\r').map(move |it| (it.trim_ascii(), number)));
        let mut lines = numbered.filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
        let version = match lines.next() {
            Some((line, _)) => line.strip_prefix(MAGIC).and_then(|rest| rest.trim().parse().ok()),
            None => return Err(Malformed::new("it is empty; --update-baseline writes a baseline")),
        };
        let not_ours = || Malformed::new(format!("it is not a baseline: those start with `{MAGIC} {VERSION}`"));
        Malformed::check_version(version.ok_or_else(not_ours)?, VERSION)?;
        let mut baseline = Self::default();
        let mut is_ended = false;
        for (line, number) in lines {
            is_ended |= line == END;
            if line != END {
                baseline.read_line(line).map_err(|cause| Malformed::at(number, cause))?;
            }
        }
        if !is_ended {
            return Err(Malformed::new(format!("it is cut short: there is no `{END}` line")));
        }
        baseline.entries.par_sort_by(Entry::order);
        // Two branches that accept the same finding merge into two equal lines.
        baseline.entries.dedup();
        Ok(baseline)
    }

    fn read_line(&mut self, line: &str) -> Result<(), String> {
        if ["<<<<<<<", "|||||||", "=======", ">>>>>>>"].iter().any(|marker| line.starts_with(marker)) {
            return Err("a merge conflict is not resolved; keep both sides, then run --update-baseline".to_owned());
        }
        let damaged = || format!("`{}` is not a baseline entry", clipped(line, 120));
        let fields = split(line).ok_or_else(damaged)?;
        let words: Vec<&str> = fields.iter().map(|field| &**field).collect();
        match words[..] {
            [LLVM, llvm] => self.made_with.llvm = Some(llvm.to_owned()),
            [PIPELINE, pipeline] => self.made_with.pipeline = Some(pipeline.to_owned()),
            [input, COVERAGE, bytes] | [input, COVERAGE, bytes, _] => {
                let share = read_share(bytes).ok_or_else(damaged)?;
                // A merge may leave two lines for one input, and their order must not matter.
                let kept = self.coverage.entry(input.to_owned()).or_insert(share);
                if (share.percent(), share.scope_bytes) > (kept.percent(), kept.scope_bytes) {
                    *kept = share;
                }
            }
            _ => self.entries.push(read_entry(&words).ok_or_else(damaged)?.into_owned()),
        }
        Ok(())
    }

    /// Writes the contents of a baseline file.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "# Findings that are accepted. dwarden writes this file when given --update-baseline.")?;
        writeln!(out, "# INPUT FUNCTION RULE WHAT STAGE [note] [#OCCURRENCE]")?;
        writeln!(out, "{MAGIC} {VERSION}")?;
        for (key, value) in [(LLVM, &self.made_with.llvm), (PIPELINE, &self.made_with.pipeline)] {
            if let Some(value) = value {
                writeln!(out, "{key} {}", field(value))?;
            }
        }
        let mut lines: Vec<String> = self.entries.par_iter().map(entry_line).collect();
        lines.extend(self.coverage.iter().map(|(input, share @ Share { covered_bytes, scope_bytes })| {
            format!("{} {COVERAGE} {covered_bytes}/{scope_bytes} {:.2}%", field(input), share.percent())
        }));
        lines.par_sort();
        writeln!(out)?;
        lines.iter().try_for_each(|line| writeln!(out, "{line}"))?;
        writeln!(out, "\n{END}")
    }
}

fn entry_line(Entry { identity, stage, is_note }: &Entry) -> String {
    let Identity { input, function, rule, what, occurrence } = identity;
    let [input, function, rule, what] = [input, function, rule, what].map(|text| field(text));
    let mut line = [&*input, &function, &rule, &what, stage.word()].join(" ");
    if *is_note {
        line.extend([" ", NOTE]);
    }
    if *occurrence > 0 {
        line += &format!(" #{occurrence}");
    }
    line
}

fn read_entry<'a>(words: &[&'a str]) -> Option<Entry<'a>> {
    let (&[input, function, rule, what, stage], rest) = words.split_first_chunk()?;
    let stage = [Stage::Ir, Stage::Dwarf].into_iter().find(|known| known.word() == stage)?;
    let (is_note, rest) = rest.strip_prefix(&[NOTE]).map_or((false, rest), |rest| (true, rest));
    let occurrence = match rest {
        [] => 0,
        [number] => number.strip_prefix('#')?.parse().ok()?,
        _ => return None,
    };
    let [input, function, rule, what] = [input, function, rule, what].map(Cow::from);
    Some(Entry { identity: Identity { input, function, rule, what, occurrence }, stage, is_note })
}

fn read_share(bytes: &str) -> Option<Share> {
    let (covered, scope) = bytes.split_once('/')?;
    Some(Share { covered_bytes: covered.parse().ok()?, scope_bytes: scope.parse().ok()? })
        .filter(|share| share.covered_bytes <= share.scope_bytes)
}

/// `text` as one word, or else as a JSON string.
fn field(text: &str) -> Cow<'_, str> {
    if text.is_empty() {
        return NOTHING.into();
    }
    // A byte order mark, a comment, a directive or a conflict marker must not start a line.
    let starts_oddly = text == NOTHING || text.starts_with(['"', '\u{feff}', '#', '@', '<', '|', '=', '>']);
    if !starts_oddly && !text.contains(|c: char| c.is_whitespace() || is_unprintable(c)) {
        return text.into();
    }
    // JSON escapes only the ASCII control characters.
    let mut quoted = String::with_capacity(text.len() + 2);
    for c in serde_json::Value::from(text).to_string().chars() {
        if is_unprintable(c) { quoted += &format!("\\u{:04x}", u32::from(c)) } else { quoted.push(c) }
    }
    quoted.into()
}

/// The fields of a line; `None` if a quoted one is damaged, or there are more than any line has.
fn split(mut rest: &str) -> Option<Vec<Cow<'_, str>>> {
    const MOST_FIELDS: usize = 7;
    let mut fields = Vec::with_capacity(MOST_FIELDS);
    while !rest.is_empty() && fields.len() < MOST_FIELDS {
        let (field, length) = if rest.starts_with('"') {
            let mut strings = serde_json::Deserializer::from_str(rest).into_iter::<String>();
            (strings.next()?.ok()?.into(), strings.byte_offset())
        } else {
            let word = &rest[..memchr::memchr2(b' ', b'\t', rest.as_bytes()).unwrap_or(rest.len())];
            (if word == NOTHING { "" } else { word }.into(), word.len())
        };
        fields.push(field);
        rest = rest[length..].trim_ascii_start();
    }
    rest.is_empty().then_some(fields)
}
