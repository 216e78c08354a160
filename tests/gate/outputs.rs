//! Finding inputs, and writing reports.

use std::ffi::OsStr;
use std::fs::Permissions;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{PermissionsExt, symlink};

use dwarden::files;
use dwarden::report::Format;

use crate::Project;
use crate::made::{checked, lost, saved, verified};

fn project() -> Project {
    Project::with(&[("saved.json", &saved(&verified(vec![checked("a.ll", vec![lost("f", "x")])])))])
}

#[test]
fn one_run_writes_every_format() {
    let project = project();
    let names = ["r.txt", "out/r.JSON", "r.sarif.json", "r.xml", "summary", "a=b.html"];
    let also = "--also r.txt --also out/r.JSON --also r.sarif.json --also r.xml --also markdown=summary -o a=b.html";
    let ran = project.run(&format!("report saved.json {also}")).exits(1);
    assert_eq!((&*ran.stdout, &*ran.stderr), ("", "Failed: 1 error\n"));
    for (name, format) in names.iter().zip(Format::ALL) {
        assert_eq!(project.read(name), project.run(&format!("report saved.json --format {}", format.name)).stdout);
    }
    project.run("report saved.json --also summary").refuses(&["FORMAT=FILE"]);
    project.run("report saved.json --also json=-").refuses(&["standard output"]);
    project.run("report saved.json -o x.md --also html=./x.md").refuses(&["two reports"]);
}

#[test]
fn a_report_never_replaces_what_the_run_reads() {
    let project = project();
    project.write("dwarden.toml", "");
    project.run("report saved.json -o ./saved.json").refuses(&["an input"]);
    project.run("report saved.json --also text=dwarden.toml").refuses(&["the configuration"]);
    project.run("report saved.json --baseline k --update-baseline -o k").refuses(&["the baseline"]);
}

#[test]
fn a_failed_write_is_no_pass_and_leaves_the_old_file_whole() {
    let project = project();
    let passing = "report saved.json --allow variable-lost";
    project.run(&format!("{passing} -o /dev/full --also other.md")).refuses(&["/dev/full", "No space left"]);
    assert!(project.path("other.md").exists());
    project.shell(&format!("dwarden {passing} > /dev/full")).refuses(&["standard output", "No space left"]);
    project.run(&format!("{passing} -o saved.json/below")).refuses(&["saved.json/below"]);
    project.run(&format!("{passing} -o .git")).refuses(&[".git"]);

    project.write("old.html", "old");
    project.shell(&format!("trap '' XFSZ; ulimit -f 1; dwarden {passing} -o old.html")).refuses(&["old.html"]);
    std::fs::set_permissions(project.path("old.html"), Permissions::from_mode(0o444)).unwrap();
    project.run(&format!("{passing} -o old.html")).refuses(&["old.html", "read-only"]);
    assert_eq!(project.read("old.html"), "old");
    assert_eq!(project.shell("ls -A").stdout, ".git\nold.html\nother.md\nsaved.json\n");
}

#[test]
fn a_write_goes_through_a_link_and_keeps_the_permissions() {
    let project = project();
    project.write("real", "old");
    std::fs::set_permissions(project.path("real"), Permissions::from_mode(0o640)).unwrap();
    symlink("real", project.path("link")).unwrap();
    project.run("report saved.json -o link").exits(1);
    assert!(project.path("link").is_symlink() && project.read("real").contains("variable-lost"));
    assert_eq!(project.path("real").metadata().unwrap().permissions().mode() & 0o777, 0o640);
    symlink("loop", project.path("loop")).unwrap();
    project.run("report saved.json -o loop").refuses(&["loop"]);
}

#[test]
fn odd_paths_give_the_same_result() {
    let project = project();
    let expected = project.run("report saved.json").stdout;
    for name in [&b"-dash.json"[..], b"two words.json", b"no-extension", "größe.json".as_bytes(), b"\xff.json"] {
        let name = OsStr::from_bytes(name);
        std::fs::copy(project.path("saved.json"), project.root().join(name)).unwrap();
        let ran = crate::support::dwarden(project.root(), ["report".as_ref(), "--".as_ref(), name]);
        assert_eq!(ran.exits(1).stdout, expected);
    }
}

#[test]
fn a_folder_gives_each_file_once_whatever_its_links() {
    let project = Project::with(&[("in/b.ll", ""), ("in/sub/A.LL", ""), ("in/notes.txt", ""), ("beside.ll", "")]);
    project.write("elsewhere/c.bc", "");
    let links = [
        ("self", "self"),
        ("..", "sub/up"),
        ("..", "out"),
        ("b.ll", "a.ll"),
        ("gone", "d.ll"),
        ("../elsewhere", "far"),
    ];
    for (target, link) in links {
        symlink(target, project.path("in").join(link)).unwrap();
    }
    let inputs = files::discover(&[project.path("in"), project.path("in/b.ll")], files::is_ir).unwrap();
    assert_eq!(inputs.iter().map(|input| &*input.name).collect::<Vec<_>>(), ["b.ll", "far/c.bc", "sub/A.LL"]);
}

#[test]
fn nor_an_object_a_checks_files_or_a_module() {
    let project = project();
    project.write("dwarden.toml", "[check.a]\ninputs = ['ir']\nstop-after = 'ir'\nbaseline = 'a.baseline'\n");
    project.write("ir/a.ll", "define void @f() {\n  ret void\n}\n");
    project.write("a.c", "int f(int x) { return x; }\n");
    project.shell("dwarden check --update-baseline && mkdir build && gcc -g -c a.c -o build/a").exits(0);
    let contents = || ["ir/a.ll", "a.baseline", "build/a"].map(|name| std::fs::read(project.path(name)).unwrap());
    let before = contents();
    project.run("check -o ir/a.ll").refuses(&["an input"]);
    project.run("check -o a.baseline").refuses(&["the baseline"]);
    project.run("report saved.json -o a.baseline").refuses(&["the baseline"]);
    project.run("audit build -o build/a").refuses(&["an object file"]);
    project.run("transform ir/a.ll --save-function-map ir/a.ll").refuses(&["a module"]);
    project.run("report saved.json --baseline x/../new --update-baseline -o new").refuses(&["the baseline"]);
    assert_eq!(contents(), before);
}
