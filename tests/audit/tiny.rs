//! Builds `inputs/tiny.s` with changes.

use crate::matrix::sh;
use crate::support::folder_with;

/// A folder with `tiny.o`, assembled after each `(old, new)` replacement.
#[track_caller]
pub fn tiny(changes: &[(&str, &str)]) -> tempfile::TempDir {
    let mut source = include_str!("inputs/tiny.s").to_owned();
    for (old, new) in changes {
        assert_eq!(source.matches(old).count(), 1, "`{old}` must occur once");
        source = source.replace(old, new);
    }
    let folder = folder_with(&[("tiny.s", &source)]);
    sh(folder.path(), "clang-22 --target=x86_64-linux-gnu -c tiny.s");
    folder
}
