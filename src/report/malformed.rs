//! Why one of dwarden's own files cannot be understood.

/// A fault in a baseline, a saved report or the configuration. Its reader adds the file's name.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct Malformed {
    line: Option<usize>,
    cause: String,
}

impl Malformed {
    /// A fault in the file as a whole.
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self { line: None, cause: cause.into() }
    }

    /// A fault at `line`, counted from 1.
    pub(crate) fn at(line: usize, cause: impl Into<String>) -> Self {
        Self { line: Some(line), cause: cause.into() }
    }

    /// Refuses a version of the format that this release does not know.
    pub(crate) fn check_version(found: u64, newest: u32) -> Result<(), Self> {
        match found {
            0 => Err(Self::new("there is no version 0 of this format")),
            _ if found > newest.into() => Err(Self::new(format!(
                "it is in version {found} of the format, from a newer dwarden; this one reads up to version \
                 {newest}, so upgrade it"
            ))),
            _ => Ok(()),
        }
    }
}
