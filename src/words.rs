//! Small pieces of wording that messages and reports share.

use std::borrow::Cow;

/// `text` on one line, with what would move a cursor or reorder a line shown as an escape.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return text.into();
    }
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if is_unprintable(c) { safe.extend(c.escape_default()) } else { safe.push(c) }
    }
    safe.into()
}

/// Whether `c` would move a cursor, reorder a line or be refused by XML.
pub(crate) fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// `1234567` as `1,234,567`.
pub(crate) fn number(value: impl TryInto<u64>) -> String {
    indicatif::HumanCount(value.try_into().unwrap_or(u64::MAX)).to_string()
}

/// `1 error`, `2 errors`.
pub(crate) fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = number(count);
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// `text` made [`printable`] and cut to `width` characters.
pub(crate) fn clipped(text: &str, width: usize) -> Cow<'_, str> {
    match (text.len() > width).then(|| text.char_indices().nth(width)).flatten() {
        Some((end, _)) => format!("{}…", printable(&text[..end])).into(),
        None => printable(text),
    }
}

/// A function's name within `width` characters. Its most deeply nested template arguments go first,
/// since what tells two functions apart is usually at the end.
pub(crate) fn abridged(name: &str, width: usize) -> String {
    const DEEPEST: usize = 3;
    let mut short = name.to_owned();
    for kept in (0..DEEPEST).rev() {
        if short.chars().count() > width {
            short = outline(name, kept);
        }
    }
    clipped(&short, width).into_owned()
}

/// `name` with `…` in place of the template arguments that are more than `kept` deep.
pub(crate) fn outline(name: &str, kept: usize) -> String {
    const NO_BRACKET_AFTER: [&str; 5] = ["-", "operator", "operator<", "operator>", "operator<="];
    let (mut outline, mut depth) = (String::new(), 0_usize);
    for (at, c) in name.char_indices() {
        let is = |bracket| c == bracket && !NO_BRACKET_AFTER.iter().any(|it| name[..at].ends_with(it));
        depth = depth.saturating_sub(usize::from(is('>')));
        outline.extend((depth <= kept).then_some(c));
        depth += usize::from(is('<'));
        outline.extend((depth == kept + 1 && is('<')).then_some('…'));
    }
    outline
}

/// A message of several lines made [`printable`], with the later lines indented, so that none of
/// them can pass for a message of its own.
pub(crate) fn indented(message: &str) -> String {
    message.lines().map(|line| printable(&line.replace('\t', " ")).into_owned()).collect::<Vec<_>>().join("\n  ")
}

/// `message`, saying which named check it is about.
pub(crate) fn of_check(check: Option<&str>, message: &str) -> String {
    check.map_or_else(|| message.to_owned(), |check| format!("[{check}] {message}"))
}

/// Says that `word` is not a known `what`, and suggests the closest that is, or else lists them.
pub(crate) fn unknown<'k>(what: &str, word: &str, known: impl IntoIterator<Item = &'k str>) -> String {
    const MOST_LISTED: usize = 16;
    let known: Vec<&str> = known.into_iter().collect();
    let word = clipped(word, 80);
    let likeness = |known: &str| strsim::jaro(&word.to_lowercase(), known);
    let closest = known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    match closest {
        Some(closest) if likeness(closest) > 0.7 => format!("unknown {what} `{word}`; did you mean `{closest}`?"),
        Some(_) if known.len() <= MOST_LISTED => format!("unknown {what} `{word}`; try {}", known.join(", ")),
        _ => format!("unknown {what} `{word}`"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_name_loses_its_deepest_arguments_first() {
        let name = "Map<Key, Vec<Pair<int, int> > >::operator<<(Ptr<Key>)";
        assert_eq!(abridged(name, 60), name);
        assert_eq!(abridged(name, 45), "Map<Key, Vec<…> >::operator<<(Ptr<Key>)");
        assert_eq!(abridged(name, 30), "Map<…>::operator<<(Ptr<…>)");
        assert_eq!(abridged(name, 6), "Map<…>…");
    }
}
