//! LLVM's version, and what follows from it.

use std::fmt;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use super::error::excerpt;
use super::{Error, process};

/// A release of LLVM.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub struct Version {
    /// The 22 of 22.1.8.
    pub major: u32,
    /// The 1 of 22.1.8.
    pub minor: u32,
    /// The 8 of 22.1.8.
    pub patch: u32,
}

impl Version {
    /// The oldest major version whose `opt` and IR are understood.
    pub(super) const OLDEST: u32 = 14;

    /// Whether it reads `#dbg_*` records.
    pub fn reads_records(self) -> bool {
        self.major >= 19
    }

    /// The flag that stops it turning intrinsics into records as it reads them, where there is one.
    pub fn flag_to_keep_intrinsics(self) -> Option<&'static str> {
        matches!(self.major, 19 | 20).then_some("-experimental-debuginfo-iterators=false")
    }

    /// The pipeline that turns coroutines into ordinary functions, without which code generation crashes.
    pub fn coroutine_lowering(self) -> &'static str {
        match self.major {
            ..15 => "function(coro-early),cgscc(coro-split),function(coro-cleanup)",
            _ => "coro-early,cgscc(coro-split),coro-cleanup",
        }
    }

    /// Runs a command that prints the version of `program` as `opt --version` does.
    pub(super) fn printed_by(command: Command, program: &Path, limit: Duration) -> Result<Self, Error> {
        let finished = process::run(command, b"", limit).map_err(|cause| Error::cannot_start(program, &cause))?;
        if let process::End::TimedOut(limit) = finished.end {
            return Err(Error::TimedOut(limit));
        }
        Self::find_in(&String::from_utf8_lossy(&finished.output)).ok_or_else(|| {
            let problem = format!("{} does not say which LLVM it is\n{}", program.display(), excerpt(&finished.log));
            Error::Unusable(problem.trim_end().to_owned())
        })
    }

    fn find_in(banner: &str) -> Option<Self> {
        let (_, rest) = banner.split_once("LLVM version ")?;
        let mut numbers = rest.split(|letter: char| !letter.is_ascii_digit()).map(|digits| digits.parse().ok());
        let major = numbers.next()??;
        let mut next = || numbers.next().flatten().unwrap_or(0);
        Some(Self { major, minor: next(), patch: next() })
    }
}

impl fmt::Display for Version {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}.{}.{}", self.major, self.minor, self.patch)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_the_banners_of_releases_and_of_development_builds() {
        let read = |banner| Version::find_in(banner).map(|version| version.to_string());
        assert_eq!(read("Debian LLVM version 14.0.6\n  Optimized build.").as_deref(), Some("14.0.6"));
        assert_eq!(read("LLVM (http://llvm.org/):\n  LLVM version 23.0.0git\n").as_deref(), Some("23.0.0"));
        assert_eq!(read("GNU opt 1.2"), None);
    }
}
