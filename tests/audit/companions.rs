//! DWARF that is in another file is found there, or that file is named.

use crate::matrix::{MATRIX, copies, sh};
use crate::{refuses, totals};

#[test]
fn a_missing_companion_is_named() {
    for (file, companion) in [
        ("gcc-link.exe", "gcc-link.debug"),
        ("clang-dwo5.exe", "clang-dwo5-1.dwo"),
        ("gcc-dwp4.exe", "gcc-dwp4-1.dwo"),
        ("dwz-multi-a.exe", "dwz-multi.debug"),
        ("dwz-sup-a.exe", "dwz-sup.debug"),
        ("macho-arm64.dylib", "macho-arm64.dylib.dSYM"),
        ("gcc-thin.a", "part1/gcc.o"),
    ] {
        refuses(copies(&[(file, file)]).path(), file, &[file, companion]);
    }
}

#[test]
fn a_folder_fails_when_only_part_of_a_files_dwarf_is_there() {
    let folder = copies(&[("clang-dwo5.exe", "app"), ("clang-dwo5-1.dwo", "clang-dwo5-1.dwo"), ("gcc-O2.o", "fine.o")]);
    refuses(folder.path(), ".", &["clang-dwo5-2.dwo was not found"]);
}

#[test]
fn a_companion_from_another_build_is_refused() {
    for (file, impostor, name) in [
        ("gcc-link.exe", "clang-link.debug", "gcc-link.debug"),
        ("clang-dwo5.exe", "clang-dwo5-2.dwo", "clang-dwo5-1.dwo"),
        (
            "macho-arm64.dylib",
            "macho-x86_64.dylib.dSYM/Contents/Resources/DWARF/macho-x86_64.dylib",
            "macho-arm64.dylib.dSYM/Contents/Resources/DWARF/macho-arm64.dylib",
        ),
    ] {
        refuses(copies(&[(file, file), (impostor, name)]).path(), file, &["another build"]);
    }
}

#[test]
fn a_debug_file_is_found_by_its_build_id() {
    let folder = copies(&[("gcc-O2.o", "a.o")]);
    sh(
        folder.path(),
        "ld.lld-22 -e start --build-id=0xabcdef0123 a.o -o app
         mkdir -p debug/.build-id/ab
         objcopy --only-keep-debug app debug/.build-id/ab/cdef0123.debug
         strip app",
    );
    refuses(folder.path(), "app", &["stripped"]);
    assert_eq!(totals(folder.path(), "app --debug-dir debug"), totals(folder.path(), "a.o"));
}

#[test]
fn companions_are_found_in_dot_debug_and_through_a_link() {
    let folder = copies(&[("gcc-link.exe", "real/app"), ("gcc-link.debug", "real/.debug/gcc-link.debug")]);
    sh(folder.path(), "ln -s real/app app");
    assert_eq!(totals(folder.path(), "app"), totals(&MATRIX.folder, "gcc-O2.exe"));
}

#[test]
fn split_dwarf_is_found_after_its_build_folder_has_moved() {
    let folder = copies(&[("prog.c", "build/prog.c")]);
    sh(
        folder.path(),
        "cd build; mkdir objects
         clang-22 -g -O2 -c prog.c -o whole.o
         clang-22 -g -O2 -gsplit-dwarf -c prog.c -o objects/split.o
         clang-22 -g -O2 -gsplit-dwarf=single -c prog.c -o objects/single.o
         for kind in split single; do ld.lld-22 -e start objects/$kind.o -o $kind; done
         cd ..; mv build moved",
    );
    for file in ["split", "single", "objects/split.o", "objects/single.o"] {
        assert_eq!(totals(folder.path(), &format!("moved/{file}")), totals(folder.path(), "moved/whole.o"), "{file}");
    }
}

#[test]
fn windows_and_webassembly_programs_have_debug_files_too() {
    let folder = copies(&[("coff-x86_64.exe", "app.exe"), ("wasm.wasm", "app.debug.wasm")]);
    sh(
        folder.path(),
        "llvm-objcopy-22 --only-keep-debug app.exe app.debug
         llvm-objcopy-22 --strip-all --add-gnu-debuglink=app.debug app.exe
         printf '\\016app.debug.wasm' > url
         llvm-objcopy-22 --strip-debug --add-section external_debug_info=url app.debug.wasm app.wasm",
    );
    assert_eq!(totals(folder.path(), "app.exe"), totals(&MATRIX.folder, "coff-x86_64.exe"));
    assert_eq!(totals(folder.path(), "app.wasm"), totals(&MATRIX.folder, "wasm.wasm"));
}
