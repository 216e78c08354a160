//! `coro-cleanup`.

use dwarden::ir::Form;

use crate::read::*;
use crate::support::ir::{corpus, edited, opt};
use crate::support::{folder_with, tool};

const SPLIT: &[&str] = &["-passes=coro-early,cgscc(coro-split)"];

/// A ramp function as `coro-split` leaves it.
const RAMP: &str = "
declare ptr @malloc(i64)
declare void @free(ptr)

define void @ramp(i64 %size) {
entry:
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %needed = call i1 @llvm.coro.alloc(token %id)
  br i1 %needed, label %allocate, label %elide
allocate:
  %heap = call ptr @malloc(i64 %size)
  br label %begin
elide:
  %stack = alloca i64
  br label %begin
begin:
  %memory = phi ptr [ %heap, %allocate ], [ %stack, %elide ]
  %frame = call ptr @llvm.coro.begin(token %id, ptr %memory)
  %destroy = call ptr @llvm.coro.subfn.addr(ptr %frame, i8 1)
  call fastcc void %destroy(ptr %frame)
  %dead = call ptr @llvm.coro.free(token %id, ptr %frame)
  call void @free(ptr %dead)
  ret void
}

define void @bystander() {
  br i1 true, label %a, label %b
a:
  ret void
b:
  ret void
}";

/// The lines of a function's body, without indentation.
fn code(ir: &str, name: &str) -> Vec<String> {
    let bare = edited(ir, |module| module.strip_debug_info());
    let lines = text_of(&bare, name).lines().map(str::trim).filter(|line| !line.is_empty());
    lines.filter(|line| !line.starts_with("define") && *line != "}").map(str::to_owned).collect()
}

/// The code of `@f`, whose body is `body`, after the transform. `%yes` is a call that becomes `true`.
fn cleaned(body: &str) -> String {
    let ir = format!("define i8 @f(i8 %n) {{\nentry:\n  %yes = call i1 @llvm.coro.alloc(token none)\n{body}\n}}");
    assert_eq!(losses(&instrumented(&ir), "coro-cleanup"), [""; 0]);
    code(&apply(&instrumented(&ir), "coro-cleanup").ir, "f").join("; ")
}

fn coroutine_calls(ir: &str) -> Vec<&str> {
    let calls = ir.lines().filter(|line| !line.starts_with("declare"));
    let mut names: Vec<_> = calls.filter_map(|line| line.split_once("@llvm.coro.")?.1.split('(').next()).collect();
    names.sort_unstable();
    names
}

#[test]
fn a_ramp_is_lowered_and_no_other_function_changes() {
    let lowered = apply(RAMP, "coro-cleanup").ir;
    let expected = [
        "entry:",
        "%heap = call ptr @malloc(i64 %size)",
        "%0 = getelementptr inbounds { ptr, ptr }, ptr %heap, i32 0, i32 1",
        "%destroy = load ptr, ptr %0, align 8",
        "call fastcc void %destroy(ptr %heap)",
        "call void @free(ptr %heap)",
        "ret void",
    ];
    assert_eq!(code(&lowered, "ramp"), expected);
    assert_eq!(code(&lowered, "bystander"), code(RAMP, "bystander"));
}

#[test]
fn records_and_locations_are_carried_through_in_both_forms() {
    for form in [Form::Records, Form::Intrinsics] {
        let ir = edited(&instrumented(RAMP), |module| module.set_form(form));
        let lowered = apply(&ir, "coro-cleanup").ir;
        let values = ["heap = ptr %heap", "memory = ptr %heap", "frame = ptr %heap", "destroy = ptr %destroy"];
        let expected = [&["size = i64 %size", "needed = i1 true"], &values[..], &["dead = ptr %heap"]].concat();
        assert_eq!(records(&lowered, "ramp"), expected);
        seen(&lowered, |module| {
            let locations: Vec<_> = function(module, "ramp").instructions().map(|it| it.location.unwrap()).collect();
            assert_eq!(locations[1], locations[2]);
        });
        assert_eq!(losses(&ir, "coro-cleanup"), [""; 0]);
    }
}

#[test]
fn the_control_flow_is_simplified_to_a_fixed_point() {
    let chain = "br i1 %yes, label %a, label %b
        a: br label %join
        b: br label %join
        join: %k = phi i8 [ 255, %a ], [ %n, %b ]
          switch i8 %k, label %other [ i8 -1, label %found  i8 2, label %found ]
        found: %r = phi i8 [ 7, %join ], [ 7, %join ], [ 8, %other ]
          ret i8 %r
        other: br label %found";
    assert_eq!(cleaned(chain), "entry:; ret i8 7");

    let dead_loop = "br i1 %yes, label %out, label %loop
        loop: %i = phi i8 [ 0, %entry ], [ %j, %loop ]
          %j = add i8 %i, 1
          switch i8 %j, label %loop [ i8 9, label %out ]
        out: %r = phi i8 [ %n, %entry ], [ %j, %loop ]
          ret i8 %r";
    assert_eq!(cleaned(dead_loop), "entry:; ret i8 %n");
}

#[test]
fn a_live_loop_keeps_its_phi_under_the_joined_blocks_name() {
    let body = "br i1 %yes, label %a, label %loop
        a: br label %loop
        loop: %i = phi i8 [ 0, %entry ], [ 1, %a ], [ %n, %loop ]
          br label %loop";
    assert_eq!(
        cleaned(body),
        "entry:; br label %loop; loop:; %i = phi i8 [ 1, %entry ], [ %n, %loop ]; br label %loop"
    );
}

#[test]
fn a_block_whose_address_is_taken_stays() {
    let body = "br i1 %yes, label %a, label %b
        a: ret i8 ptrtoint (ptr blockaddress(@f, %b) to i8)
        b: ret i8 %n";
    assert_eq!(cleaned(body), "entry:; ret i8 ptrtoint (ptr blockaddress(@f, %b) to i8); b:; unreachable");
}

#[test]
fn only_a_local_unsplit_coroutine_loses_its_suspensions() {
    let module = |linkage: &str, trigger: &str| {
        format!(
            "{trigger}\ndefine {linkage} i1 @f() #0 {{
              %a = call i1 (...) @llvm.coro.suspend.retcon.i1()
              %b = call i1 @llvm.coro.is_in_ramp()
              call void @llvm.coro.end(ptr null, i1 false, token none)
              %c = call ptr @llvm.coro.noop()
              ret i1 %b
            }}\nattributes #0 = {{ presplitcoroutine }}"
        )
    };
    let trigger = "declare i1 @llvm.coro.alloc(token)";
    for (ir, left) in [(module("internal", trigger), 2), (module("", trigger), 4), (module("internal", ""), 4)] {
        let ours = apply(&ir, "coro-cleanup").ir;
        assert_eq!(coroutine_calls(&ours).len(), left, "{ours}");
        assert!(coroutine_calls(&opt(22, &ir, &["-passes=coro-cleanup"])).iter().all(|it| ours.contains(it)));
    }
}

#[test]
fn an_async_size_is_replaced_in_its_target_only() {
    let ir = "%fp = type <{ i32, i32 }>
        @target = global %fp <{ i32 1, i32 16 }>
        @lookalike = global %fp <{ i32 1, i32 16 }>
        @empty = global %fp zeroinitializer
        @model = global %fp <{ i32 2, i32 64 }>
        define ptr @f() {
          call void @llvm.coro.async.size.replace(ptr @target, ptr @model)
          call void @llvm.coro.async.size.replace(ptr @empty, ptr @target)
          %resume = call ptr @llvm.coro.async.resume()
          ret ptr %resume
        }";
    let lowered = apply(ir, "coro-cleanup").ir;
    let values: Vec<_> = seen(&lowered, |module| module.globals.iter().map(|it| it.value.to_owned()).collect());
    assert_eq!(values[..3], ["<{ i32 1, i32 64 }>", "<{ i32 1, i32 16 }>", "<{ i32 0, i32 64 }>"]);
    assert_eq!(code(&lowered, "f"), ["ret ptr null"]);
}

#[test]
fn typed_pointers_get_a_cast() {
    let ir = "declare i8* @llvm.coro.subfn.addr(i8*, i8)
        define i8* @f(i8* %0) {
          %2 = call i8* @llvm.coro.subfn.addr(i8* %0, i8 0)
          ret i8* %2
        }";
    let lowered = opt(14, &apply_unchecked(ir, "coro-cleanup").ir, &[]);
    assert_eq!(code(&lowered, "f"), code(&opt(14, ir, &["-passes=coro-cleanup"]), "f"));
}

#[test]
fn a_split_program_loses_what_llvm_lowers_and_no_debug_info() {
    for (folder, version) in [("records", 22), ("intrinsics", 16)] {
        let (_, ir) = corpus(folder).into_iter().find(|(path, _)| path.ends_with("coroutines.ll")).unwrap();
        let split = opt(version, &ir, SPLIT);
        let ours = opt(version, &apply_unchecked(&split, "coro-cleanup").ir, &[]);
        assert_ne!(coroutine_calls(&ours), coroutine_calls(&split));
        assert_eq!(coroutine_calls(&ours), coroutine_calls(&opt(version, &split, &["-passes=coro-cleanup"])));
        assert_eq!(losses(&split, "coro-cleanup"), [""; 0]);
    }
}

#[test]
fn the_program_prints_the_same_whether_or_not_it_is_split() {
    let unsplit = program("records/coroutines.ll");
    assert_eq!(apply(&unsplit, "coro-cleanup").outcome.done.iter().count(), 0);
    assert!(!coroutine_calls(&apply(&unsplit, "coro-cleanup<unsplit>").ir).contains(&"begin"));
    for ir in [opt(22, &unsplit, SPLIT), unsplit] {
        let folder = folder_with(&[("a.ll", &apply(&ir, "clone,coro-cleanup,merge").ir)]);
        let here = folder.path();
        tool(here, "clang++-22", ["a.ll", "-fuse-ld=lld-22", "-o", "program"]).exits(0);
        let printed = tool(here, here.join("program").to_str().unwrap(), [""; 0]).exits(0).stdout;
        assert_eq!(printed, program("expected/coroutines.txt"));
    }
}
