//! The line between a loss, an unavoidable loss and no loss, on edits that are written out.

use crate::{changed, module, verdicts};

#[track_caller]
fn assert_edit(before: &str, edits: &[(&str, &str)], expected: &[&str]) {
    let after = edits.iter().fold(before.to_owned(), |text, (old, new)| changed(&text, old, new));
    assert_eq!(verdicts(&module(before), &module(&after)), expected);
}

/// `x` is the result of `operation`, which the edit deletes.
#[track_caller]
fn assert_deleting(operation: &str, expected: &str) {
    let line = format!("%v = {operation}, !dbg at 2");
    let before = format!(
        "define void @f(i32 %p, ptr %q) !dbg !10 {{
           {line}
           #dbg_value(i32 %v, !12, !DIExpression(), at 2)
           ret void, !dbg at 3
         }}"
    );
    assert_edit(&before, &[(&line, ""), ("i32 %v", "i32 poison")], &[expected]);
}

#[test]
fn what_dwarf_can_compute_from_live_values_was_avoidable() {
    for operation in ["add i32 %p, 1", "sdiv i32 %p, %p", "ptrtoint ptr %q to i32"] {
        assert_deleting(operation, "variable-lost x");
    }
}

#[test]
fn what_came_from_memory_a_call_or_an_inexpressible_operation_was_not() {
    for operation in ["load i32, ptr %q", "call i32 @get()", "udiv i32 %p, 3", "fptosi double 1.0 to i32"] {
        assert_deleting(operation, "note variable-optimised-out x");
    }
}

const BRANCHES: &str = "
define void @f(i1 %c, i32 %p) !dbg !10 {
entry:
  %dead = add i32 %p, 9, !dbg at 1
  br i1 %c, label %left, label %right, !dbg at 2
left:
    #dbg_value(i32 1, !12, !DIExpression(), at 3)
  call void @use(i32 1), !dbg at 3
  br label %join, !dbg at 3
right:
    #dbg_value(i32 2, !12, !DIExpression(), at 5)
  br label %join, !dbg at 5
join:
  call void @use(i32 0), !dbg at 6
    #dbg_value(i32 3, !12, !DIExpression(), at 7)
  call void @use(i32 3), !dbg at 7
  ret void, !dbg at 8
}";
/// Makes the code differ, so that the rules for changed code apply.
const DELETE_DEAD: (&str, &str) = ("%dead = add i32 %p, 9, !dbg at 1", "");

#[test]
fn a_value_is_owed_where_every_path_had_one() {
    assert_edit(BRANCHES, &[DELETE_DEAD, ("#dbg_value(i32 2, !12, !DIExpression(), at 5)", "")], &["variable-lost x"]);
}

#[test]
fn a_deleted_record_lets_the_previous_value_continue() {
    let dropped = (
        "#dbg_value(i32 1, !12, !DIExpression(), at 3)\n",
        "#dbg_value(i32 1, !12, !DIExpression(), at 3)\n#dbg_value(i32 1, !12, !DIExpression(), at 3)\n",
    );
    assert_edit(BRANCHES, &[dropped], &[]);
    assert_edit(BRANCHES, &[("#dbg_value(i32 3, !12, !DIExpression(), at 7)", "")], &["variable-stale x"]);
    let straight = changed(
        BRANCHES,
        "  call void @use(i32 0)",
        "#dbg_value(i32 0, !12, !DIExpression(), at 6)\n  call void @use(i32 0)",
    );
    assert_edit(
        &straight,
        &[DELETE_DEAD, ("#dbg_value(i32 3, !12, !DIExpression(), at 7)", "")],
        &["variable-stale x"],
    );
}

#[test]
fn a_redundant_record_may_go() {
    let record = "#dbg_value(i32 3, !12, !DIExpression(), at 8)";
    let repeated = changed(BRANCHES, "  ret void", &format!("{record}\n  ret void"));
    assert_edit(&repeated, &[(record, "")], &[]);
}

const PROMOTED: &str = "
define void @f(i32 %p) !dbg !10 {
  %slot = alloca i32
    #dbg_declare(ptr %slot, !12, !DIExpression(), at 2)
  call void @use(i32 0), !dbg at 2
  store i32 %p, ptr %slot, !dbg at 3
  call void @use(i32 1), !dbg at 5
  ret void, !dbg at 6
}";
const DELETE_SLOT: [(&str, &str); 2] =
    [("%slot = alloca i32", ""), ("#dbg_declare(ptr %slot, !12, !DIExpression(), at 2)", "")];

#[test]
fn a_promoted_variable_owes_a_value_only_once_it_is_written() {
    let with_store_as = |record| [DELETE_SLOT[0], DELETE_SLOT[1], ("store i32 %p, ptr %slot, !dbg at 3", record)];
    assert_edit(PROMOTED, &with_store_as("#dbg_value(i32 %p, !12, !DIExpression(), at 3)"), &[]);
    assert_edit(PROMOTED, &with_store_as(""), &["variable-lost x"]);
}

#[test]
fn a_slot_may_be_tracked_by_its_values() {
    let lowered = ("  store i32 %p", "#dbg_value(i32 %p, !12, !DIExpression(), at 3)\n  store i32 %p");
    assert_edit(PROMOTED, &[DELETE_SLOT[1], lowered], &[]);
    assert_edit(PROMOTED, &[DELETE_SLOT[1]], &["variable-lost x"]);
}

#[test]
fn fragments_count_by_their_bits() {
    let half = |offset| format!("#dbg_value(i16 7, !12, !DIExpression(DW_OP_LLVM_fragment, {offset}, 16), at 7)");
    let whole = "#dbg_value(i32 3, !12, !DIExpression(), at 7)";
    let only_last = changed(BRANCHES, "#dbg_value(i32 2, !12, !DIExpression(), at 5)", "");
    assert_edit(&only_last, &[DELETE_DEAD, (whole, &(half(0) + &half(16)))], &[]);
    assert_edit(&only_last, &[DELETE_DEAD, (whole, &half(16))], &["variable-lost x"]);
}

#[test]
fn an_assign_record_with_no_value_still_has_its_address() {
    let before = "define void @f(i32 %p) !dbg !10 {
      %slot = alloca i32
      #dbg_assign(i32 poison, !12, !DIExpression(), !30, ptr %slot, !DIExpression(), at 2)
      ret void, !dbg at 3
    }
    !30 = distinct !DIAssignID()";
    assert_edit(before, &[("ptr %slot, !DIE", "ptr poison, !DIE")], &["variable-lost x"]);
}

const BLOCK: &str = "
define void @f(i32 %p) !dbg !10 {
  %dead = add i32 %p, 9, !dbg at 1
    #dbg_label(!30, at 2)
  call void @use(i32 0), !dbg at 2
    #dbg_value(i32 %p, !14, !DIExpression(), in 4)
  call void @use(i32 %p), !dbg in 5
  ret void, !dbg at 6
}
!30 = !DILabel(scope: !10, name: \"again\", line: 2)";

#[test]
fn a_block_may_leave_with_its_code() {
    assert_edit(
        BLOCK,
        &[("#dbg_value(i32 %p, !14, !DIExpression(), in 4)", ""), ("call void @use(i32 %p), !dbg in 5", "")],
        &[],
    );
}

#[test]
fn a_flattened_block_is_one_finding_for_its_code_and_its_variables() {
    assert_edit(BLOCK, &[("!dbg in 5", "!dbg at 5")], &["scope-lost block"]);
    assert_edit(BLOCK, &[DELETE_DEAD, ("!dbg in 5", "!dbg at 5")], &["scope-lost block"]);
}

#[test]
fn a_label_stays_as_long_as_its_code() {
    assert_edit(BLOCK, &[("#dbg_label(!30, at 2)", "")], &["label-lost again"]);
}

#[test]
fn a_variable_may_not_change_its_block() {
    let before = module(BLOCK);
    assert_eq!(verdicts(&before, &changed(&before, r#""y", scope: !13"#, r#""y", scope: !10"#)), ["scope-lost y"]);
}

/// `f` is a wrapper already, and `p` is first described as `value`.
fn wrapper(value: &str) -> String {
    format!(
        "define void @f(i1 %flag, ptr %q) !dbg !10 {{
           %wide = zext i1 %flag to i32, !dbg at 1
           %read = load i32, ptr %q, !dbg at 1
           #dbg_value(i32 {value}, !11, !DIExpression(), at 1)
           #dbg_value(i32 7, !12, !DIExpression(), at 2)
           call void @use(i32 0), !dbg at 3
           ret void, !dbg at 3
         }}
         define void @twin(i32 %any) {{
           ret void
         }}"
    )
}

#[test]
fn a_thunk_owes_the_entry_values_of_its_parameters_and_no_more() {
    let to_thunk = [("call void @use", "call void @twin"), ("#dbg_value", "; ")];
    assert_edit(&wrapper("%wide"), &to_thunk, &["thunk-parameter-lost p"]);
    assert_edit(&wrapper("%read"), &to_thunk, &[]);
}

#[test]
fn a_lost_subprogram_is_one_finding() {
    assert_edit(BLOCK, &[(" !dbg !10", "")], &["subprogram-lost"]);
}

#[test]
fn a_parameter_may_not_become_a_local() {
    let before = module(&wrapper("%wide"));
    assert_eq!(verdicts(&before, &changed(&before, "arg: 1, ", "")), ["parameter-lost p"]);
}

#[test]
fn a_slot_that_is_only_written_through_a_pointer_keeps_its_variable() {
    let before = "define void @f(ptr %q) !dbg !10 {
      %slot = alloca i32
        #dbg_declare(ptr %slot, !12, !DIExpression(), at 2)
      store ptr %slot, ptr %q, !dbg at 3
      %unused = add i32 1, 2, !dbg at 5
      ret void, !dbg at 6
    }";
    let edits = [("#dbg_declare(ptr %slot", "#dbg_value(i32 poison"), ("%unused = add i32 1, 2, !dbg at 5", "")];
    assert_edit(before, &edits, &["variable-lost x"]);
}

const LOOP: &str = "define void @f(ptr %q, i1 %again) !dbg !10 {
entry:
  br label %body, !dbg at 2
body:
  store i32 0, ptr %q, !dbg at 3
  br i1 %again, label %body, label %done, !dbg at 5
done:
  store i32 1, ptr %q, !dbg at 6
  ret void, !dbg at 7
}";

#[test]
fn what_stands_before_a_loop_and_is_used_only_beyond_may_have_been_hoisted() {
    let hoisted = ("entry:", "entry:\n  %field = getelementptr i8, ptr %q, i64 8");
    assert_edit(LOOP, &[hoisted, ("ptr %q, !dbg", "ptr %field, !dbg")], &[]);
    let stays = ("done:", "done:\n  %field = getelementptr i8, ptr %q, i64 8");
    assert_edit(LOOP, &[stays, ("1, ptr %q", "1, ptr %field")], &["location-lost getelementptr"]);
}

#[test]
fn what_is_inserted_before_a_moved_instruction_has_no_location_to_take() {
    let before = "define i32 @f(i32 %p, i1 %c) !dbg !10 {
    entry:
      br i1 %c, label %then, label %done, !dbg at 2
    then:
      %sum = add i32 %p, 1, !dbg at 3
      ret i32 %sum, !dbg at 5
    done:
      ret i32 0, !dbg at 6
    }";
    let moved = ("entry:", "entry:\n  %frozen = freeze i32 %p\n  %sum = add i32 %frozen, 1");
    assert_edit(before, &[("%sum = add i32 %p, 1, !dbg at 3", ""), moved], &[]);
}

/// As clang describes the hidden variables of two range-based `for` loops: one name, and no line.
const NAMESAKES: &str = r#"
define void @f(i32 %p) !dbg !10 {
    #dbg_value(i32 1, !30, !DIExpression(), at 2)
  call void @use(i32 0), !dbg at 3
    #dbg_value(i32 2, !31, !DIExpression(), in 4)
  call void @use(i32 1), !dbg in 5
  ret void, !dbg at 6
}
!30 = !DILocalVariable(name: "end", scope: !10, type: !2)
!31 = !DILocalVariable(name: "end", scope: !13, type: !2)
"#;

#[test]
fn namesakes_on_one_line_are_told_apart_by_their_blocks() {
    for record in ["#dbg_value(i32 1, !30, !DIExpression(), at 2)", "#dbg_value(i32 2, !31, !DIExpression(), in 4)"] {
        assert_edit(NAMESAKES, &[(record, "")], &["variable-lost end"]);
    }
}

/// One macro opens two blocks at the same position, and declares one name in each.
const MACRO_NAMESAKES: &str = r#"
define void @f(i32 %p) !dbg !10 {
    #dbg_value(i32 1, !30, !DIExpression(), !34)
  call void @use(i32 0), !dbg !34
    #dbg_value(i32 2, !31, !DIExpression(), !35)
  call void @use(i32 1), !dbg !35
  ret void, !dbg at 6
}
!30 = !DILocalVariable(name: "sum", scope: !32, line: 4, type: !2)
!31 = !DILocalVariable(name: "sum", scope: !33, line: 4, type: !2)
!32 = distinct !DILexicalBlock(scope: !10, line: 4, column: 3)
!33 = distinct !DILexicalBlock(scope: !10, line: 4, column: 3)
!34 = !DILocation(line: 4, column: 3, scope: !32)
!35 = !DILocation(line: 4, column: 3, scope: !33)
"#;

#[test]
fn namesakes_from_one_macro_are_told_apart_by_their_code() {
    for record in ["#dbg_value(i32 1, !30, !DIExpression(), !34)", "#dbg_value(i32 2, !31, !DIExpression(), !35)"] {
        assert_edit(MACRO_NAMESAKES, &[(record, "")], &["variable-lost sum"]);
    }
}

#[test]
fn an_empty_type_has_a_size_to_keep_and_a_declared_one_has_none() {
    let with_type = |ty: &str| {
        format!(
            r#"define void @f(ptr %p) !dbg !10 {{
                 #dbg_declare(ptr %p, !30, !DIExpression(), at 2)
                 ret void, !dbg at 3
               }}
               !30 = !DILocalVariable(name: "unit", scope: !10, type: !31)
               !31 = {ty}"#
        )
    };
    let resized = [("type: !31", "type: !2")];
    for empty in
        [r#"!DIBasicType(name: "()", encoding: DW_ATE_unsigned)"#, "!DICompositeType(tag: DW_TAG_structure_type)"]
    {
        assert_edit(&with_type(empty), &resized, &["size-mismatch unit"]);
    }
    assert_edit(&with_type("!DICompositeType(tag: DW_TAG_structure_type, flags: DIFlagFwdDecl)"), &resized, &[]);
}
