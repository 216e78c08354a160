"""Modules of extreme shapes, where an algorithm that is not linear shows."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

HEADER = 'target triple = "x86_64-pc-linux-gnu"\ndeclare i32 @use(i32)\ndeclare void @keep(ptr)\n'


@dataclass(frozen=True)
class Corner:
    name: str
    # What there are `size` of.
    what: str
    size: int
    lines: Callable[[int], Iterator[str]]

    @property
    def sizes(self) -> tuple[int, int]:
        return self.size // 10, self.size

    def module(self, size: int) -> str:
        return HEADER + "\n".join(self.lines(size)) + "\n"


def instructions(count: int) -> Iterator[str]:
    yield "define i32 @f(i32 %v0) {"
    for n in range(count):
        yield f"  %v{n + 1} = " + (f"add i32 %v{n}, {n}" if n % 4 else f"call i32 @use(i32 %v{n})")
    yield f"  ret i32 %v{count}\n}}"


def variables(count: int) -> Iterator[str]:
    yield "define void @f() {"
    yield from (f"  %v{n} = alloca i32" for n in range(count))
    yield from (f"  call void @keep(ptr %v{n})" for n in range(count))
    yield "  ret void\n}"


def branches(count: int) -> Iterator[str]:
    yield "define i32 @f(i32 %v0) {\n  br label %b0"
    for n in range(count):
        yield f"b{n}:\n  %c{n} = icmp eq i32 %v{n}, {n}\n  br i1 %c{n}, label %t{n}, label %j{n}"
        yield f"t{n}:\n  %u{n} = call i32 @use(i32 %v{n})\n  br label %j{n}"
        yield f"j{n}:\n  %v{n + 1} = phi i32 [ %v{n}, %b{n} ], [ %u{n}, %t{n} ]\n  br label %b{n + 1}"
    yield f"b{count}:\n  ret i32 %v{count}\n}}"


def function(name: str, callee: str, constant: int, attributes: str = "") -> str:
    body = f"  %a = mul i32 %x, {constant}\n  %b = call i32 @{callee}(i32 %a)\n  %c = xor i32 %b, %x\n  ret i32 %c"
    return f"define i32 @{name}(i32 %x) {attributes} {{\n{body}\n}}"


def twins(count: int) -> Iterator[str]:
    return (function(f"f{n}", "use", 3) for n in range(count))


def functions(count: int) -> Iterator[str]:
    return (function(f"f{n}", "use", n + 3) for n in range(count))


def frames(count: int) -> Iterator[str]:
    """Each is internal, so that only the outermost remains after inlining."""
    yield function("f0", "f1", 3)
    for n in range(1, count + 1):
        inner = function(f"f{n}", f"f{n + 1}" if n < count else "use", n + 3, "alwaysinline")
        yield inner.replace("define", "define internal")


ALL = [
    Corner("instructions", "instructions in one function", 100_000, instructions),
    Corner("variables", "variables in one function", 10_000, variables),
    Corner("branches", "branches in one function", 10_000, branches),
    Corner("twins", "identical functions", 10_000, twins),
    Corner("functions", "functions in one unit", 50_000, functions),
    Corner("frames", "inlined frames, nested", 400, frames),
]
