//! Which LLVM the user means, and which ones this machine has.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fmt, fs};

use super::tools::Tools;
use super::{Error, library, process};

/// How long `rustc` or an `opt` that nobody asked for may take to say what it is.
const INQUIRY_LIMIT: Duration = Duration::from_secs(20);

/// Which LLVM to use.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Choice {
    /// The newest at hand. The Rust toolchain's library wins a tie.
    #[default]
    Newest,
    /// The user's compiler: `opt` on `PATH`, or else the newest at hand.
    OnPath,
    /// The tools of this major version.
    Major(u32),
    /// The Rust toolchain's library.
    Rust,
    /// A folder that holds `opt` and `llc`, or a `libLLVM` file.
    Path(PathBuf),
}

impl From<&std::ffi::OsStr> for Choice {
    /// Reads the value of `--llvm`.
    fn from(which: &std::ffi::OsStr) -> Self {
        match which.to_str().and_then(|digits| digits.parse().ok()) {
            Some(major) => Self::Major(major),
            None if which.eq_ignore_ascii_case("rust") => Self::Rust,
            None => Self::Path(which.into()),
        }
    }
}

impl Choice {
    /// The value of `--llvm` that makes this choice; none for the two defaults.
    pub fn spelling(&self) -> Option<String> {
        match self {
            Self::Newest | Self::OnPath => None,
            Self::Major(major) => Some(major.to_string()),
            Self::Rust => Some("rust".to_owned()),
            Self::Path(path) => Some(path.to_string_lossy().into_owned()),
        }
    }

    pub(super) fn locate(&self) -> Result<Place, Error> {
        let missing = |what: String| Error::Unusable(format!("{what}; {}", advice(&at_hand())));
        match self {
            Self::OnPath => which::which("opt").map(Place::Opt).or_else(|_| Self::Newest.locate()),
            Self::Newest => {
                let newest = at_hand().into_iter().next();
                newest.map(|found| found.place).ok_or_else(|| missing("no LLVM was found".to_owned()))
            }
            Self::Major(major) => numbered_opts()
                .into_iter()
                .chain(std::iter::once_with(plain_opt).flatten())
                .find(|found| found.major == *major)
                .map(|found| found.place)
                .ok_or_else(|| missing(format!("LLVM {major} was not found: there is no opt-{major} on PATH"))),
            Self::Rust => rust_library()
                .map(|found| found.place)
                .ok_or_else(|| missing("no Rust toolchain with a shared libLLVM was found".to_owned())),
            Self::Path(path) => at_path(path).ok_or_else(|| {
                missing(format!("{} is neither a folder that holds opt nor a libLLVM file", path.display()))
            }),
        }
    }
}

/// Where an LLVM is.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Place {
    Opt(PathBuf),
    Library(PathBuf),
}

/// An LLVM that this machine has.
#[derive(Debug, Clone)]
pub(super) struct Found {
    pub major: u32,
    pub place: Place,
}

impl fmt::Display for Found {
    /// As `--llvm` names it.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.place {
            Place::Opt(_) => write!(out, "{}", self.major),
            Place::Library(_) => write!(out, "rust (LLVM {})", self.major),
        }
    }
}

/// Every LLVM that `--llvm` can name without a path, the best first.
pub(super) fn at_hand() -> Vec<Found> {
    let (rust, plain) = std::thread::scope(|scope| {
        let plain = scope.spawn(plain_opt);
        (rust_library().filter(|_| library::worker_program().is_ok()), plain.join().ok().flatten())
    });
    let mut found: Vec<Found> = rust.into_iter().chain(plain).chain(numbered_opts()).collect();
    found.sort_by_key(|found| std::cmp::Reverse(found.major));
    found.dedup_by_key(|found| found.to_string());
    found
}

pub(super) fn list(found: &[Found]) -> String {
    found.iter().map(Found::to_string).collect::<Vec<_>>().join(", ")
}

fn advice(found: &[Found]) -> String {
    match found {
        [] => "install Rust with rustup or LLVM's opt and llc, or give --llvm the path of a build".to_owned(),
        _ => format!("--llvm can be {}, or the path of a build", list(found)),
    }
}

fn at_path(path: &Path) -> Option<Place> {
    // A bare name would be looked up on PATH or by the dynamic loader.
    let path = std::path::absolute(path).ok()?;
    if path.is_dir() {
        let opt = [path.join("opt"), path.join("bin/opt")].into_iter().find(|opt| opt.is_file());
        return opt.map(Place::Opt).or_else(|| Some(library_in(&path)?.place));
    }
    let is_opt = path.file_name()?.as_encoded_bytes().starts_with(b"opt");
    path.is_file().then_some(if is_opt { Place::Opt(path) } else { Place::Library(path) })
}

fn plain_opt() -> Option<Found> {
    let opt = which::which("opt").ok()?;
    Some(Found { major: Tools::around(&opt).version(INQUIRY_LIMIT).ok()?.major, place: Place::Opt(opt) })
}

/// Each `opt-N` on `PATH`, in its order.
fn numbered_opts() -> Vec<Found> {
    let folders = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&folders)
        .flat_map(|folder| entries(&folder))
        .filter_map(|path| {
            let major = path.file_name()?.to_str()?.strip_prefix("opt-")?.parse().ok()?;
            path.is_file().then_some(Found { major, place: Place::Opt(path) })
        })
        .collect()
}

fn rust_library() -> Option<Found> {
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
    let rustc = which::which("rustc").ok().or_else(|| Some(cargo_home?.join("bin/rustc")))?;
    let mut command = Command::new(rustc);
    // A `rust-toolchain.toml` in the current folder must not start a download.
    command.args(["--print", "sysroot"]).env("RUSTUP_AUTO_INSTALL", "0");
    let sysroot = String::from_utf8(process::run(command, b"", INQUIRY_LIMIT).ok()?.output).ok()?;
    library_in(&Path::new(sysroot.lines().next()?).join("lib"))
}

/// The newest `libLLVM.so.N*` in a folder. The `libLLVM-N*.so` beside it is a linker script.
fn library_in(folder: &Path) -> Option<Found> {
    let libraries = entries(folder).filter_map(|path| {
        let version = path.file_name()?.to_str()?.strip_prefix("libLLVM.so.")?;
        Some(Found { major: version.split(['.', '-']).next()?.parse().ok()?, place: Place::Library(path) })
    });
    libraries.max_by_key(|found| found.major)
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}
