//! The examples at the end of each command's help. A test checks that every one of them parses.

pub(super) const MAIN: &str = "\
Examples:
  dwarden verify a.ll --passes 'default<O2>'   what does this pipeline lose?
  dwarden audit build/app                      how debuggable is this build?
  dwarden diff old/app new/app                 what did the new build lose?
  dwarden check                                run the checks in dwarden.toml

Exit codes: 0 passed, 1 a new finding at level error, 2 could not check.";

pub(super) const VERIFY: &str = "\
Examples:
  dwarden verify ir/                                        clone, merge and compile each module
  dwarden verify a.ll --passes mergefunc --llvm 19          test one pass of one LLVM
  dwarden verify a.ll --passes 'default<O2>' --blame        name the pass behind each loss
  dwarden verify ir/ --baseline known --update-baseline     accept today's losses
  dwarden verify ir/ --baseline known --also report.html    fail only on new ones";

pub(super) const AUDIT: &str = "\
Examples:
  dwarden audit build/app                       coverage and integrity
  dwarden audit build/ --min-coverage 70        fail under a floor
  dwarden audit build/app --baseline known      fail when coverage falls
  dwarden audit build/app --list                a listing for version control";

pub(super) const DIFF: &str = "\
Examples:
  dwarden diff old/app new/app      two builds
  dwarden diff a.ll a.o             IR against the object made from it
  dwarden diff old/ new/ --all      two folders, with every finding";

pub(super) const CHECK: &str = "\
Examples:
  dwarden check                          run every check
  dwarden check o2 --update-baseline     accept what the check `o2` finds
  dwarden check --shard 1/4 -o 1.json    a quarter of the work, for `dwarden report`";

pub(super) const REPORT: &str = "\
Examples:
  dwarden report 1.json 2.json --baseline known     join two shards and judge them
  dwarden report saved.json -o report.html          another format, with no new run";

pub(super) const INSTRUMENT: &str = "\
Examples:
  dwarden instrument a.ll -o a.debug.ll
  dwarden instrument a.ll --form intrinsics";

pub(super) const TRANSFORM: &str = "\
Examples:
  dwarden transform a.ll --apply clone,merge
  dwarden transform a.ll b.ll --apply global-merge -o merged/";

pub(super) const EXPLAIN: &str = "\
Examples:
  dwarden explain
  dwarden explain variable-lost";

pub(super) const COMPLETIONS: &str = "\
Examples:
  dwarden completions bash > ~/.local/share/bash-completion/completions/dwarden";

pub(super) const MAN: &str = "\
Examples:
  dwarden man | man -l -
  dwarden man ~/.local/share/man/man1";

pub(super) const SCHEMA: &str = "\
Examples:
  dwarden schema > report.schema.json";
