//! One small program in every container form, built once for the tests of `audit` and `diff`.
#![allow(dead_code, reason = "each test binary uses its own part")]

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use crate::support::{in_checkout, tool};

pub struct Matrix {
    pub folder: PathBuf,
    /// Files with the same code and debug info, by the name of their group.
    pub groups: BTreeMap<String, Vec<String>>,
    pub without_dwarf: Vec<String>,
}

pub static MATRIX: LazyLock<Matrix> = LazyLock::new(|| {
    let folder = build();
    let mut groups = BTreeMap::<String, Vec<String>>::new();
    for row in fs::read_to_string(folder.join("matrix.tsv")).unwrap().lines().skip(1) {
        let columns: Vec<_> = row.split('\t').collect();
        groups.entry(columns[1].to_owned()).or_default().push(columns[0].to_owned());
    }
    groups.remove("companion");
    Matrix { folder, without_dwarf: groups.remove("no-dwarf").unwrap(), groups }
});

/// Reuses the last build for as long as the script is unchanged.
fn build() -> PathBuf {
    let script = in_checkout("tests/support/make-object-matrix");
    let home = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let folder = home.join(format!("matrix-{:.12}", blake3::hash(&fs::read(&script).unwrap()).to_hex()));
    let lock = File::create(home.join("matrix.lock")).unwrap();
    lock.lock().unwrap();
    if !folder.exists() {
        let draft = tempfile::tempdir_in(home).unwrap();
        tool(home, script.to_str().unwrap(), [draft.path()]).exits(0);
        fs::rename(draft.keep(), &folder).unwrap();
    }
    folder
}

/// A temporary folder with copies of the matrix's files: each `from`, under the name `to`.
pub fn copies(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (from, to) in files {
        let to = folder.path().join(to);
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::copy(MATRIX.folder.join(from), to).unwrap();
    }
    folder
}

/// Runs a shell command in `folder`, which must succeed.
#[track_caller]
pub fn sh(folder: &Path, command: &str) -> String {
    tool(folder, "sh", ["-ec", command]).exits(0).stdout
}

/// Each finding of a JSON report as `level rule function name`.
pub fn findings(report: &serde_json::Value) -> Vec<String> {
    let line = |finding: &serde_json::Value| {
        let words = ["level", "rule", "function", "name"].map(|key| finding[key].as_str().unwrap_or(""));
        words.into_iter().filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    };
    report["findings"].as_array().unwrap().iter().map(line).collect()
}
