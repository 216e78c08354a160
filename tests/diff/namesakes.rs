//! A loss is not hidden by something else of the same name, nor by a renamed file.

use crate::found;
use crate::matrix::sh;
use crate::support::folder_with;

#[test]
fn a_global_on_the_same_line_does_not_hide_a_local() {
    let local = "int get(void); void put(int);\nvoid f(void) { int n = get(); put(n); put(n); }\n";
    let folder = folder_with(&[("a.c", local), ("b.c", "\nint n = 1;\n")]);
    sh(
        folder.path(),
        "clang-22 -g -O2 -S -emit-llvm a.c && clang-22 -g -c b.c && grep -v '#dbg_value' a.ll > lost.ll
         for side in a lost; do llc-22 -filetype=obj $side.ll && ld -r $side.o b.o -o $side.all.o; done",
    );
    assert_eq!(found(folder.path(), "a.all.o lost.all.o"), ["error variable-lost f n"]);
}

#[test]
fn a_constant_elsewhere_does_not_hide_a_global() {
    let constant = "static const int count = 3;\nint g(void) { return count; }\n";
    let folder = folder_with(&[("a.c", "int count = 1;\nint f(void) { return count; }\n"), ("b.c", constant)]);
    sh(
        folder.path(),
        "clang-22 -g -O2 -S -emit-llvm a.c && clang-22 -g -O2 -c b.c && sed '/^@count/s/, !dbg.*//' a.ll > lost.ll
         for side in a lost; do llc-22 -filetype=obj $side.ll && ld -r $side.o b.o -o $side.all.o; done",
    );
    assert_eq!(found(folder.path(), "a.all.o lost.all.o"), ["error global-location-lost count"]);
}

#[test]
fn an_external_function_is_followed_into_a_renamed_file() {
    let source = "int scale(int x) { return x * 3; }\n";
    let folder = folder_with(&[("old.c", source), ("new.c", &format!("// Moved.\n{source}"))]);
    sh(folder.path(), "gcc -g -c old.c && gcc -g1 -c new.c");
    assert_eq!(found(folder.path(), "old.o new.o"), ["error parameter-lost scale x"]);
}
