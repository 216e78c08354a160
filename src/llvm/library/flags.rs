//! Gives `opt` and `llc` flags their meaning for the library, which silently ignores any that it does not know.

use rustc_hash::FxHashMap;

use crate::llvm::{Error, Job, Task};

/// The values of `-O`, `-relocation-model` and `-code-model`, each at its number in the C API.
const LEVELS: [&str; 4] = ["0", "1", "2", "3"];
const RELOCATION_MODELS: [&str; 7] = ["default", "static", "pic", "dynamic-no-pic", "ropi", "rwpi", "ropi-rwpi"];
const CODE_MODELS: [&str; 7] = ["default", "jit-default", "tiny", "small", "kernel", "medium", "large"];

/// The flags of [`Settings`] that take a value.
const SETTINGS_WITH_VALUES: [&str; 6] = ["O", "mtriple", "mcpu", "mattr", "relocation-model", "code-model"];

/// What the tools' own flags ask for, which the C API takes as arguments.
#[derive(Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub(super) struct Settings {
    pub triple: Option<String>,
    pub cpu: String,
    pub features: Vec<String>,
    pub level: Option<u8>,
    pub relocation_model: u8,
    pub code_model: u8,
    pub verify_each: bool,
    pub log_passes: bool,
    pub skip_verifier: bool,
}

/// A job's flags, by how they reach the library.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Flags {
    /// Those that the library parses itself, once in a process.
    pub global: Vec<String>,
    pub settings: Settings,
}

impl Flags {
    /// Refuses any flag that would have no effect. `look_up` says whether the library has a flag.
    pub fn sort(job: &Job, look_up: impl Fn(&str) -> Result<Option<Value>, Error>) -> Result<Self, Error> {
        let mut sorted = Self::default();
        let mut flags = job.flags.iter();
        while let Some(flag) = flags.next() {
            let refuse = |problem: &str| Error::Unusable(format!("`{flag}` {problem}"));
            let unknown = || {
                refuse(
                    "is not a flag of the LLVM library. If it is one of opt or llc, choose the tools with \
                     --llvm VERSION or --llvm FOLDER",
                )
            };
            let bare = flag.strip_prefix("--").or_else(|| flag.strip_prefix('-')).ok_or_else(unknown)?;
            let (name, value) = match bare.split_once('=') {
                Some((name, value)) => (name, Some(value)),
                None if bare.len() == 2 && bare.starts_with('O') => ("O", Some(&bare[1..])),
                None => (bare, None),
            };
            let mut needed = || value.or_else(|| Some(flags.next()?.as_str())).ok_or_else(|| refuse("needs a value"));
            let settings = &mut sorted.settings;
            let switched_on = !matches!(value, Some("false" | "0"));
            match (name, job.task) {
                ("O", Task::Passes(..)) => return Err(refuse("cannot go with --passes; write `default<O2>` there")),
                ("verify-each", Task::Passes(..)) => settings.verify_each = switched_on,
                ("debug-pass-manager", Task::Passes(..)) => settings.log_passes = switched_on,
                ("disable-verify", _) => settings.skip_verifier = switched_on,
                _ if SETTINGS_WITH_VALUES.contains(&name) => {
                    settings.set(name, needed()?).ok_or_else(|| refuse("has a value that LLVM does not know"))?;
                }
                _ => match look_up(name)?.ok_or_else(unknown)? {
                    Value::Needed => sorted.global.push(format!("-{name}={}", needed()?)),
                    Value::Optional => sorted.global.push(flag.clone()),
                },
            }
        }
        Ok(sorted)
    }
}

impl Settings {
    fn set(&mut self, name: &str, value: &str) -> Option<()> {
        let number_in = |choices: &[&str]| u8::try_from(choices.iter().position(|choice| *choice == value)?).ok();
        match name {
            "O" => self.level = Some(number_in(&LEVELS)?),
            "mtriple" => self.triple = Some(value.to_owned()),
            "mcpu" => value.clone_into(&mut self.cpu),
            "mattr" => {
                let sign = |feature: &str| if feature.starts_with(['+', '-']) { "" } else { "+" };
                self.features.extend(value.split(',').map(|feature| format!("{}{feature}", sign(feature))));
            }
            "relocation-model" => self.relocation_model = number_in(&RELOCATION_MODELS)?,
            _ => self.code_model = number_in(&CODE_MODELS)?,
        }
        Some(())
    }
}

/// Whether a flag of the library must be given a value.
#[derive(Debug, Clone, Copy)]
pub(super) enum Value {
    Needed,
    Optional,
}

/// What one library has said about flags, by name. `None` is one that it does not have.
pub(super) type KnownFlags = FxHashMap<String, Option<Value>>;

/// Reads the output of `--help-list-hidden`.
pub(super) fn listed_in(help: &str) -> KnownFlags {
    let mut known = KnownFlags::default();
    for line in help.lines().map(str::trim_start).filter(|line| line.starts_with('-')) {
        let line = line.trim_start_matches('-');
        let (name, rest) = line.split_at(line.find([' ', '=', '[']).unwrap_or(line.len()));
        // A flag whose value is optional is listed twice, first without it.
        known.entry(name.to_owned()).or_insert(Some(if rest.starts_with('=') {
            Value::Needed
        } else {
            Value::Optional
        }));
    }
    known
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sort(task: Task, flags: &[&str]) -> Result<Flags, Error> {
        let known = listed_in("  --inline-threshold=<int>  - How much\n  --enable-ipra  - Whether\n");
        let flags: Vec<String> = flags.iter().map(|&flag| flag.to_owned()).collect();
        Flags::sort(&Job { ir: b"", task, flags: &flags }, |name| Ok(known.get(name).copied().flatten()))
    }

    #[test]
    fn maps_the_target_machines_flags_and_passes_on_the_librarys() {
        let flags =
            ["-O0", "--mattr=avx2,-sse4a", "-relocation-model", "pic", "-inline-threshold", "5", "-enable-ipra"];
        let features = vec!["+avx2".to_owned(), "-sse4a".to_owned()];
        let settings = Settings { level: Some(0), features, relocation_model: 2, ..Settings::default() };
        let global = vec!["-inline-threshold=5".to_owned(), "-enable-ipra".to_owned()];
        assert_eq!(sort(Task::Object, &flags).unwrap(), Flags { global, settings });
    }

    #[test]
    fn refuses_what_the_library_would_ignore() {
        for flag in
            ["-enable-ipr", "-load-pass-plugin=a.so", "-O4", "-code-model=huge", "-mcpu", "a.ll", "-verify-each"]
        {
            assert!(sort(Task::Object, &[flag]).unwrap_err().to_string().contains(flag));
        }
        assert!(sort(Task::Passes("dce", crate::llvm::Encoding::Text), &["-O2"]).is_err());
    }
}
