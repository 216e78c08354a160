//! Truncated, absurd and randomly damaged files get an answer, and never a panic or a pass by default.

use std::fs;
use std::path::Path;

use dwarden::audit::{self, Options};
use dwarden::files::Input;
use dwarden::report::Status;
use dwarden::{diff, llvm};
use object::{Object, ObjectSection};
use rayon::prelude::*;

use crate::matrix::{MATRIX, copies, sh};
use crate::support::{dwarden, folder_with};
use crate::tiny::tiny;
use crate::{refuses, totals};

#[test]
fn files_of_the_wrong_kind_are_named() {
    let folder = folder_with(&[("empty.o", ""), ("text.o", "hello\n"), ("none.a", "!<arch>\n"), ("sub/notes", "x")]);
    sh(folder.path(), "mkfifo pipe.o");
    refuses(folder.path(), "empty.o", &["empty.o", "is empty"]);
    refuses(folder.path(), "text.o", &["text.o", "not an object file"]);
    refuses(folder.path(), "none.a", &["none.a"]);
    refuses(folder.path(), "absent.o", &["absent.o", "No such file"]);
    refuses(folder.path(), "pipe.o", &["pipe.o", "not a regular file"]);
    refuses(folder.path(), "sub", &["nothing was checked"]);
}

fn input(path: &Path) -> Input {
    Input { path: path.to_owned(), name: "input".to_owned(), named: true }
}

#[test]
fn a_truncated_file_never_passes() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("cut");
    for file in ["gcc-O2.exe", "clang-zstd.o", "clang-two.a", "universal.o", "macho-arm64.o", "coff-i686.obj"] {
        let bytes = fs::read(MATRIX.folder.join(file)).unwrap();
        for length in (1..bytes.len() - 8).step_by(bytes.len() / 40) {
            fs::write(&path, &bytes[..length]).unwrap();
            let run = audit::run(&[input(&path)], &Options::default(), &());
            assert!(run.inputs.iter().any(|input| matches!(input.status, Status::Failed(_))), "{file} cut at {length}");
        }
    }
}

#[test]
fn an_absurd_compression_ratio_is_refused() {
    let folder = copies(&[("clang-zlib.o", "bomb.o")]);
    let path = folder.path().join("bomb.o");
    let mut bytes = fs::read(&path).unwrap();
    let (header, _) =
        object::File::parse(&*bytes).unwrap().section_by_name(".debug_info").unwrap().file_range().unwrap();
    bytes[header as usize + 8..][..8].copy_from_slice(&(1u64 << 40).to_le_bytes());
    fs::write(path, bytes).unwrap();
    refuses(folder.path(), "bomb.o", &["bomb.o", "limit"]);
}

#[test]
fn a_thin_archive_that_holds_itself_is_refused() {
    let header = format!("{:<16}{:<12}{:<6}{:<6}{:<8}{:<10}`\n", "self.a/", 0, 0, 0, 644, 68);
    refuses(folder_with(&[("self.a", &format!("!<thin>\n{header}"))]).path(), "self.a", &["thin archive"]);
}

#[test]
fn a_long_list_shared_by_many_variables_is_refused() {
    let folder = tiny(&[
        ("# more entries", ".rept 10000; .byte 5; .long origin - unit, inner_list; .endr"),
        ("# more locations", ".rept 10000; .quad 1, 1; .short 0; .endr"),
    ]);
    refuses(folder.path(), "tiny.o", &["share lists"]);
}

#[test]
fn deep_nesting_needs_no_stack_and_gives_short_lines() {
    let level = ".byte 4; .long block; .byte 5; .long origin - unit, inner_list";
    let folder = tiny(&[("# more entries", &format!(".rept 30000; {level}; .endr; .skip 30000"))]);
    assert_eq!(totals(folder.path(), "tiny.o")["scopes"], 30_001);
    let listing = dwarden(folder.path(), ["audit", "--list", "tiny.o"]).exits(0).stdout;
    assert!(listing.lines().count() > 60_000 && listing.lines().all(|line| line.len() < 400));
}

/// `DWARDEN_MUTANTS` sets how many mutants are made of each file, for a longer sweep.
#[test]
fn mutated_files_never_panic() {
    let mutants: u64 = std::env::var("DWARDEN_MUTANTS").map_or(25, |count| count.parse().unwrap());
    // The last of each is what is damaged; the first is what is audited.
    let subjects: [&[&str]; 20] = [
        &["clang-O2.o"],
        &["gcc-O2.exe"],
        &["gcc-dwarf2.exe"],
        &["clang-dwarf64.exe"],
        &["gcc-types5.o"],
        &["clang-zstd.exe"],
        &["gcc-lto.exe"],
        &["gcc-two.a"],
        &["riscv64-dwarf5.o"],
        &["powerpc.o"],
        &["universal.o"],
        &["coff-x86_64.obj"],
        &["coff-i686.exe"],
        &["wasm.o"],
        &["rust.o"],
        &["clang-dwp5.exe", "clang-dwp5.exe.dwp"],
        &["gcc-dwp4.exe", "gcc-dwp4.exe.dwp"],
        &["gcc-dwo5.exe", "gcc-dwo5-2.dwo", "gcc-dwo5-1.dwo"],
        &["dwz-multi-a.exe", "dwz-multi.debug"],
        &["dwz-sup-a.exe", "dwz-sup.debug", "dwz-sup-a.exe"],
    ];
    subjects.par_iter().for_each(|files| {
        let folder = copies(&files.iter().map(|file| (*file, *file)).collect::<Vec<_>>());
        let (audited, damaged) = (folder.path().join(files[0]), folder.path().join(files[files.len() - 1]));
        let original = fs::read(&damaged).unwrap();
        let pairs = diff::pair_up(&MATRIX.folder.join(files[0]), &audited).unwrap();
        let options = diff::Options { unified: true, ..diff::Options::default() };
        let panicked = (0..mutants).filter(|&seed| {
            fs::write(&damaged, mutate(&original, seed)).unwrap();
            let examine = || {
                audit::run(&[input(&audited)], &Options::default(), &());
                diff::run(&pairs, &options, &llvm::OnDemand::default(), &());
            };
            std::panic::catch_unwind(examine).is_err()
        });
        assert_eq!(panicked.take(3).collect::<Vec<_>>(), [0; 0], "seeds that make {files:?} panic");
    });
}

/// Overwrites a few places, most often inside a debug section.
fn mutate(original: &[u8], seed: u64) -> Vec<u8> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut regions = vec![0..original.len(); 2];
    if let Ok(file) = object::File::parse(original) {
        let debug = file.sections().filter(|section| section.name().is_ok_and(|name| name.contains("debug")));
        let ranges = debug.filter_map(|section| section.file_range()).filter(|&(_, size)| size > 0);
        regions.extend(ranges.map(|(start, size)| start as usize..(start + size) as usize));
    }
    let mut bytes = original.to_owned();
    for _ in 0..random.usize(1..6) {
        let region = random.choice(&regions).unwrap().clone();
        let at = random.usize(region);
        let patch = match random.u8(..6) {
            0 => vec![0xff; random.usize(1..10)],
            1 => vec![0; random.usize(1..10)],
            2 => vec![bytes[at] ^ 1 << random.u8(..8)],
            3 => [vec![0xff; 9], vec![1]].concat(),
            _ => vec![random.u8(..)],
        };
        bytes[at..].iter_mut().zip(patch).for_each(|(byte, new)| *byte = new);
    }
    bytes
}
