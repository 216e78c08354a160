"""What the benchmark times. Commands name their inputs as `inputs.RECIPES` does."""

import re
from dataclasses import dataclass, replace

from . import corners


@dataclass(frozen=True)
class Target:
    # The peer's time over ours.
    speed: float = 0
    # Our memory over the peer's.
    memory: float = float("inf")

    def is_met(self, speed: float, memory: float) -> bool:
        return speed >= self.speed and memory <= self.memory

    def __str__(self) -> str:
        memory = {1: ", less memory", 1 / 3: ", a third of the memory"}.get(self.memory, "")
        return f"{self.speed:.3g}x{memory}" if self.speed else "none"


@dataclass(frozen=True)
class Row:
    label: str
    commands: tuple[str, ...]

    def __str__(self) -> str:
        return "\n    ".join([self.label, *self.commands])


@dataclass(frozen=True)
class Race(Row):
    """Our command, and then the peer's."""

    peer_label: str
    target: Target


class Growth(Row):
    """One command on an input, and then on ten times that."""


@dataclass(frozen=True)
class Table:
    name: str
    title: str
    columns: list[str]
    rows: list[Row]

    def matching(self, pattern: re.Pattern[str]) -> "Table":
        return replace(self, rows=[row for row in self.rows if pattern.search(str(row))])


def alone(work: str) -> Row:
    return Row(f"`{work}`", (f"dwarden {work}",))


def race(work: str, peer_label: str, peer: str, target: Target, more: str = "") -> Race:
    return Race(f"`{work}`", (f"dwarden {work} {more}".strip(), peer), peer_label, target)


def growth(label: str, work: str, small: object, large: object) -> Growth:
    return Growth(label, tuple(f"dwarden {work}".replace("{}", str(size)) for size in (small, large)))


def audit(file: str, target: Target) -> Race:
    return race(f"audit {file}", "llvm-dwarfdump --statistics", f"llvm-dwarfdump-22 --statistics {file}", target)


def printing(work: str, file: str, passes: str, target: Target) -> Race:
    flags = f"-S -passes={passes}" if passes else "-S"
    return race(work.replace("{}", file), f"opt {flags}", f"opt-22 {flags} {file} -o peer.ll", target, "-o ours.ll")


def transform(file: str) -> Race:
    return printing("transform {}", file, "", Target(8, memory=1))


def instrument(file: str) -> Race:
    return printing("instrument {}", file, "debugify", Target(6))


def verify_merge(file: str) -> Race:
    passes = "-passes=debugify,mergefunc,check-debugify"
    peer = f"opt-22 -disable-output {passes} {file}"
    return race(f"verify {file} --apply merge --stop-after ir", f"opt {passes}", peer, Target(3))


def verify_optimised(file: str) -> Race:
    peer = f"opt-22 '-passes=default<O2>' {file} -o peer.bc && llc-22 -O2 -filetype=obj peer.bc -o peer.o"
    return race(f"verify {file} --passes 'default<O2>'", "opt && llc", peer, Target(1 / 1.1), "--llvm 22")


LARGE_AUDIT = Target(10, memory=1 / 3)
EACH_FILE = (
    "opt-22 -passes=debugify,mergefunc,check-debugify $0 | llc-22 -O2 -filetype=obj | llvm-dwarfdump-22 --statistics -"
)
MAIN = [
    *(audit(file, LARGE_AUDIT) for file in ("python.exe", "vmlinux", "rust.exe")),
    audit("cxx.O2.o", Target(5)),
    race(
        "audit objects/",
        "xargs -P2 llvm-dwarfdump --statistics",
        "find objects/ -name '*.o' | xargs -P2 -n100 llvm-dwarfdump-22 --statistics",
        Target(5),
    ),
    race(
        "diff cxx.O1.o cxx.O2.o",
        "llvm-debuginfo-analyzer --compare",
        "llvm-debuginfo-analyzer-22 --compare=symbols,scopes cxx.O1.o cxx.O2.o",
        Target(100),
    ),
    transform("cxx.g.ll"),
    instrument("c.ll"),
    verify_merge("c.ll"),
    race(
        "verify many/ --passes mergefunc --llvm rust",
        "xargs -P2 opt, llc, llvm-dwarfdump",
        f"find many/ -name '*.ll' | xargs -P2 -n1 sh -c '{EACH_FILE}'",
        Target(3),
    ),
    verify_optimised("c.g.ll"),
]
SIZES = [
    *map(transform, ("small.g.ll", "c.g.ll", "rust.g.ll", "cxx.g.x10.ll")),
    *map(instrument, ("small.ll", "cxx.ll", "c.x10.ll")),
    *map(verify_merge, ("small.ll", "cxx.ll", "c.x10.ll")),
    verify_optimised("small.g.ll"),
]
TRANSFORMS = [
    printing("transform {} --apply merge", "cxx.g.ll", "mergefunc", Target()),
    printing("transform {} --apply global-merge", "cxx.g.ll", "global-merge-func", Target()),
    printing("transform {} --apply coro-cleanup", "coroutines.x10.ll", "coro-cleanup", Target()),
    printing("transform {} --apply clone", "cxx.g.ll", "", Target()),
]
OTHER = [
    alone("verify cxx.g.ll --stop-after ir"),
    alone("verify c.g.ll --passes 'default<O2>' --stop-after ir --llvm 22"),
    alone("verify c.g.ll --passes 'default<O2>' --stop-after ir --llvm 22 --blame"),
    *(alone(f"report 100000.json --format {name}") for name in ("text", "json", "sarif", "junit", "markdown", "html")),
    alone("report 100000.json --baseline 100000.baseline"),
]
GROWTH = [
    *(
        growth(f"`{work.replace('{}', '')}`", work, "", ".x10")
        for work in (
            "transform cxx.g{}.ll",
            "instrument c{}.ll",
            "transform cxx.g{}.ll --apply clone,merge",
            "transform cxx.g{}.ll --apply global-merge",
            "verify c{}.ll --stop-after ir",
            "verify c.g{}.ll --stop-after ir",
            "audit cxx.O2{}.o",
            "diff cxx.O1{}.o cxx.O2{}.o",
        )
    ),
    growth("`report`, to a baseline of 100,000", "report {}.json --baseline {}.baseline", 10_000, 100_000),
    *(
        growth(f"`{work.split()[0]}`, to {corner.size:,} {corner.what}", work.replace("{}", corner.name + "{}"), *corner.sizes)
        for corner in corners.ALL
        for work in ("verify {}.ll --apply clone,merge,global-merge --stop-after ir", "audit {}.o", "diff {}.o {}.o")
    ),
]

RACE_COLUMNS = ["Work", "dwarden", "Peer", "Peer takes", "Speed", "Target"]
TABLES = [
    Table("main", "Each command beside its peer", RACE_COLUMNS, MAIN),
    Table("sizes", "Other inputs, from small to ten times larger", RACE_COLUMNS, SIZES),
    Table("transforms", "The transforms", RACE_COLUMNS, TRANSFORMS),
    Table("other", "Work that has no peer", ["Work", "dwarden"], OTHER),
    Table("growth", "Ten times the input", ["Work", "Before", "After", "Time", "Memory"], GROWTH),
]
