//! Each integrity rule finds its defect, and only where it is new.

use crate::{changed, module, verdicts};

const SOUND: &str = "
define void @f(i32 %p, ptr %q) !dbg !10 {
    #dbg_value(i32 %p, !11, !DIExpression(), at 1)
    #dbg_value(i32 %p, !12, !DIExpression(), at 2)
  store i32 %p, ptr %q, !dbg at 2, !DIAssignID !30
  call void @g(ptr %q), !dbg at 3
  ret void, !dbg at 5
}
define void @g(ptr %q) !dbg !20 {
  store i32 0, ptr %q, !dbg !32, !DIAssignID !31
  ret void, !dbg !32
}
!30 = distinct !DIAssignID()
!31 = distinct !DIAssignID()
!32 = !DILocation(line: 21, scope: !20)
";

#[track_caller]
fn assert_finds(old: &str, new: &str, expected: &[&str]) {
    let sound = module(SOUND);
    let broken = if SOUND.contains(old) { module(&changed(SOUND, old, new)) } else { changed(&sound, old, new) };
    assert_eq!(verdicts(&sound, &broken), expected);
    assert_eq!(verdicts(&broken, &broken), [""; 0], "a defect that was there before is not new");
}

#[test]
fn a_location_in_another_function() {
    assert_finds("ret void, !dbg at 5", "ret void, !dbg !32", &["foreign-scope"]);
}

#[test]
fn a_variable_of_another_function() {
    assert_finds(r#""x", scope: !10"#, r#""x", scope: !20"#, &["foreign-scope"]);
}

#[test]
fn a_scope_that_is_its_own_parent() {
    assert_finds(
        "!32 = !DILocation(line: 21, scope: !20)",
        "!32 = !DILocation(line: 21, scope: !33)\n!33 = distinct !DILexicalBlock(scope: !33)",
        &["foreign-scope"],
    );
}

#[test]
fn one_subprogram_on_two_functions() {
    assert_finds("@g(ptr %q) !dbg !20", "@g(ptr %q) !dbg !10", &["shared-subprogram f"]);
}

#[test]
fn an_unlisted_unit() {
    assert_finds("!llvm.dbg.cu = !{!0}", "", &["unlisted-unit a.c"]);
}

#[test]
fn two_parameters_with_one_number() {
    assert_finds(r#""x", scope"#, r#""x", arg: 1, scope"#, &["duplicate-argument x"]);
}

#[test]
fn a_parameter_written_twice_is_one_parameter() {
    let twice = r#"#dbg_value(i32 %p, !DILocalVariable(name: "p", arg: 1, scope: !10, line: 1, type: !2), !DIExpression(), at 1)
        ret void, !dbg at 5"#;
    assert_finds("ret void, !dbg at 5", twice, &[]);
}

#[test]
fn a_value_of_the_wrong_size() {
    assert_finds("i32 %p, !12", "double 0.0, !12", &["size-mismatch x"]);
    assert_finds("i32 %p, !12", "i8 0, !12", &["size-mismatch x"]);
}

#[test]
fn a_fragment_outside_its_variable() {
    assert_finds(
        "!12, !DIExpression()",
        "!12, !DIExpression(DW_OP_LLVM_fragment, 16, 32)",
        &["fragment-out-of-bounds x"],
    );
}

#[test]
fn an_assign_id_in_two_functions() {
    assert_finds("!DIAssignID !31", "!DIAssignID !30", &["shared-assign-id f"]);
}

#[test]
fn a_call_with_no_location() {
    assert_finds("@g(ptr %q), !dbg at 3", "@g(ptr %q)", &["call-without-location g", "location-lost call"]);
}

#[test]
fn what_llvm_accepts_is_no_defect() {
    let weak = module(&changed(SOUND, "define void @g", "define weak void @g"));
    let unlocated = module(&changed(&changed(SOUND, "define void @g", "define weak void @g"), ", !dbg at 3", ""));
    assert_eq!(verdicts(&weak, &unlocated), ["location-lost call"]);

    let artificial = |text: &str| changed(&module(text), r#""x", "#, r#""x", flags: DIFlagArtificial, "#);
    let wide = changed(SOUND, "!12, !DIExpression()", "!12, !DIExpression(DW_OP_LLVM_fragment, 0, 64)");
    assert_eq!(verdicts(&artificial(SOUND), &artificial(&wide)), [""; 0]);
}
