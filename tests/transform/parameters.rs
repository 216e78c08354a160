//! The records in a thunk, for each way in which a front end or an optimiser describes a parameter.

use crate::read::*;
use crate::support::ir::opt;

/// The records of the thunk that `merge` makes of `b`, where `a` and `b` are both `definition`.
#[track_caller]
fn thunk_records(types: &str, definition: &str, flags: &[&str], passes: &str) -> Vec<String> {
    let functions = [definition.replace("NAME", "a"), definition.replace("NAME", "b")].concat();
    let ir = compiled("a.cpp", &format!("{types}\nextern \"C\" {{ void sink(const void *); {functions} }}"), flags);
    let ir = opt(22, &ir, &[&format!("-passes={passes}")]);
    let merged = apply(&ir, "merge").ir;
    assert_eq!(thunks(&merged).get("b").map(String::as_str), Some("a"));
    assert_eq!(losses(&ir, "merge"), [""; 0]);
    records(&merged, "b")
}

const UNOPTIMISED: &[&str] = &["-O1", "-Xclang", "-disable-llvm-passes", "--target=x86_64-linux"];
const AS_BYTE: &str = "convert 1 unsigned convert 8 unsigned stack_value";

#[test]
fn scalars_have_their_entry_values_at_every_stage_of_optimisation() {
    let definition = "int NAME(int n, bool on, double unused) { n += 2; if (on) n *= n; sink(&on); return n; }";
    for passes in ["verify", "mem2reg", "declare-to-assign", "declare-to-assign,sroa", "default<O2>"] {
        let expected = ["n = i32 %0".to_owned(), format!("on = i1 %1 {AS_BYTE}"), "unused = double %2".to_owned()];
        assert_eq!(thunk_records("", definition, UNOPTIMISED, passes), expected, "{passes}");
    }
}

#[test]
fn a_struct_is_put_together_from_the_arguments_that_it_came_in() {
    let types = "struct Two { int low; double high; }; struct Odd { char bytes[3]; }; struct Trio { int x, y, z; };
        struct Big { long cells[5]; }; struct Empty {}; struct Owner { ~Owner(); int id; };";
    let records = |parameter: &str| {
        thunk_records(types, &format!("void NAME({parameter} p) {{ sink(&p); }}"), UNOPTIMISED, "verify")
    };
    assert_eq!(
        records("Two"),
        ["p = i32 %0 fragment 0 32", "p = double %1 fragment 64 64", "p = i32 0 fragment 32 32"]
    );
    assert_eq!(records("Odd"), ["p = i24 %0"]);
    assert_eq!(records("Trio"), ["p = i64 %0 fragment 0 64", "p = i32 %1 fragment 64 32"]);
    assert_eq!(records("Empty"), ["p = i8 0"]);
    assert_eq!(records("long double"), ["p = x86_fp80 %0"]);
    assert_eq!(records("_Complex double"), ["p = double %0 fragment 0 64", "p = double %1 fragment 64 64"]);
    assert_eq!(records("Big"), ["p = ptr %0"]);
    assert_eq!(records("Owner"), ["p = ptr %0"]);
}

#[test]
fn an_optimised_struct_is_the_arguments_that_its_fields_are_cut_from() {
    let records = |fields: &str, target: &str| {
        let definition = "float NAME(S p, bool on) { sink(0); return on ? p.x * p.y : p.y; }";
        thunk_records(&format!("struct S {{ {fields} }};"), definition, &["-O2", target], "verify").remove(0)
    };
    assert_eq!(records("int x, y;", "--target=x86_64-linux"), "p = i64 %0");
    assert_eq!(records("float x, y;", "--target=x86_64-linux"), "p = <2 x float> %0");
    assert_eq!(records("long x, y;", "--target=aarch64-linux"), "p = [2 x i64] %0");
    assert_eq!(records("int x, z, y;", "--target=aarch64-linux"), "p = [2 x i64] %0 stack_value");
}

#[test]
fn a_struct_in_a_wider_register_is_cut_down() {
    let flags = ["-O1", "-Xclang", "-disable-llvm-passes", "--target=aarch64-linux"];
    let records = thunk_records("struct Odd { char bytes[3]; };", "void NAME(Odd p) { sink(&p); }", &flags, "verify");
    assert_eq!(records, ["p = i64 %0 convert 64 unsigned convert 24 unsigned stack_value"]);
}

#[test]
fn an_indirect_parameter_that_is_spilled_is_where_the_argument_points() {
    let flags = ["-O0", "--target=x86_64-linux"];
    let records =
        thunk_records("struct Owner { ~Owner(); int id; };", "void NAME(Owner p) { sink(&p); }", &flags, "verify");
    assert_eq!(records, ["p = ptr %0"]);
}

#[test]
fn the_records_of_locals_labels_and_inlined_functions_are_left_out() {
    let types = "extern \"C\" void sink(const void *); static inline void pass(int inner) { sink(&inner); }";
    let definition = "void NAME(int n) { again: int local = n; pass(local); if (n--) goto again; }";
    assert_eq!(thunk_records(types, definition, &["-O2"], "verify"), ["n = i32 %0"]);
}
