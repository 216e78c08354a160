"""The benchmark's inputs. Each is built in the current folder when a command first names it."""

import json
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from . import corners
from .measure import Failed

C_SOURCE = """\
#define STB_IMAGE_IMPLEMENTATION
#define STB_TRUETYPE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb/stb_image.h>
#include <stb/stb_truetype.h>
#include <stb/stb_image_write.h>
"""
CXX_SOURCE = """\
#include <iostream>
#include <nlohmann/json.hpp>
#include <regex>
int main(int, char **argv) {
  auto document = nlohmann::json::parse(std::cin);
  auto flat = document.flatten();
  std::regex wanted(argv[1]);
  for (auto &[key, value] : flat.items())
    if (std::regex_search(key, wanted)) std::cout << key << value.dump(2);
  return nlohmann::json::from_cbor(nlohmann::json::to_cbor(document)) != document;
}
"""
EMIT_IR = "clang-22 -O2 -Xclang -disable-llvm-passes -S -emit-llvm"
# Following variables through thousands of blocks takes llc more memory than a machine has.
COMPILE_QUICKLY = "llc-22 -O0 -filetype=obj -livedebugvalues-input-bb-limit=1 -livedebugvalues-input-dbg-value-limit=1"
SPLIT = """mkdir $OUT; llvm-split-22 -j300 {module} -o $OUT/part
for part in $OUT/part*; do
  opt-22 -S -passes=strip-dead-prototypes,strip-dead-debug-info $part -o $part.ll; rm $part
  grep -q ^define $part.ll || rm $part.ll
done"""
IN_CHECKOUT = '-q --locked --manifest-path "$CHECKOUT/Cargo.toml" --target-dir rust-build'
DEBUG_BUILD = f"""cargo build {IN_CHECKOUT} --config profile.dev.debug=2 --config profile.dev.incremental=false \
  --config 'profile.dev.package."*".debug=2' --config 'profile.dev.package."*".opt-level=0'"""
EMIT_RUST_IR = f"cargo rustc {IN_CHECKOUT} --release -p regex-syntax -- -g -Cno-prepopulate-passes -Ccodegen-units=1"

Recipe = Callable[[Path], object]


def shell(script: str) -> Recipe:
    """A script that makes `$OUT`. The inputs that it names are built first."""

    def make(out: Path) -> None:
        build_those_in(script)
        if subprocess.call(["bash", "-euo", "pipefail", "-c", f"OUT={out}\n{script}"], stdout=sys.stderr):
            raise Failed(f"cannot build {out.name}")

    return make


def tenfold_module(name: str) -> Recipe:
    """Ten copies of a module, each with its own symbols and debug info, linked into one."""

    def make(out: Path) -> None:
        build_those_in(name)
        text = Path(name).read_text()
        symbol = r'[-\w.$]+|"[^"]*"'
        defined = set(re.findall(rf"(?m)^(?:define [^@]*@|\$|@(?!llvm\.)(?=\S+ = (?!external)))({symbol})", text))
        for copy in range(10):

            def renamed(use: re.Match[str]) -> str:
                return re.sub('"?$', rf".{copy}\g<0>", use[0], count=1) if use[1] in defined else use[0]

            Path(f"copy{copy}.ll").write_text(re.sub(rf'c"[^"]*"|[@$]({symbol})', renamed, text))
        shell("llvm-link-22 -S -disable-debug-info-type-map copy?.ll -o $OUT; rm copy?.ll")(out)

    return make


def tenfold_object(name: str) -> Recipe:
    copies = f"for copy in {{0..9}}; do llvm-objcopy-22 --prefix-symbols=c$copy {name} copy$copy.o; done"
    return shell(f"{copies}; ld.lld-22 -r copy?.o -o $OUT; rm copy?.o")


def saved_report(count: int) -> Recipe:
    """A real report, its findings repeated in other functions until there are `count`."""

    def make(out: Path) -> None:
        build_those_in("real.json")
        report = json.loads(Path("real.json").read_text())
        real = report["findings"]
        findings = (real[at % len(real)] for at in range(count))
        report["findings"] = [{**it, "function": f"{it['function']}{at // len(real)}"} for at, it in enumerate(findings)]
        out.write_text(json.dumps(report))

    return make


def text(make: Callable[[], str]) -> Recipe:
    return lambda out: out.write_text(make())


RECIPES: dict[str, Recipe] = {
    "c.c": text(lambda: C_SOURCE),
    "cxx.cpp": text(lambda: CXX_SOURCE),
    "c.ll": shell(f"{EMIT_IR} c.c -o $OUT"),
    "c.g.ll": shell(f"{EMIT_IR} -g c.c -o $OUT"),
    "cxx.ll": shell(f"{EMIT_IR} cxx.cpp -o $OUT"),
    "cxx.g.ll": shell(f"{EMIT_IR} -g cxx.cpp -o $OUT"),
    "cxx.O1.o": shell("clang-22 -g -O1 -c cxx.cpp -o $OUT"),
    "cxx.O2.o": shell("clang-22 -g -O2 -c cxx.cpp -o $OUT"),
    "many/": shell(SPLIT.format(module="c.ll")),
    "many.g/": shell(SPLIT.format(module="c.g.ll")),
    "objects/": shell("""mkdir -p $OUT/0
for part in many.g/*; do llc-22 -filetype=obj $part -o $OUT/0/$(basename $part .ll).o; done
for copy in {1..9}; do cp -r $OUT/0 $OUT/$copy; done"""),
    "small.ll": shell('cp "$CHECKOUT"/corpora/programs/plain/exceptions.* $OUT'),
    "small.g.ll": shell('cp "$CHECKOUT"/corpora/programs/records/exceptions.* $OUT'),
    "coroutines.ll": shell(
        'opt-22 -S -passes="coro-early,cgscc(coro-split)" "$CHECKOUT"/corpora/programs/records/coroutines.* -o $OUT'
    ),
    "python.exe": shell("cp /usr/bin/python3.11d $OUT"),
    "vmlinux": shell("""apt-get download "$(apt-cache depends linux-image-cloud-amd64-dbg | awk '/Depends/ { print $2 }')"
dpkg-deb --fsys-tarfile linux-image-*.deb | tar -xO --wildcards '*/debug/boot/vmlinux-*' > $OUT; rm linux-image-*.deb"""),
    "rust.exe": shell(f"{DEBUG_BUILD}; cp rust-build/debug/dwarden $OUT"),
    "rust.g.ll": shell(f"{EMIT_RUST_IR} --emit=llvm-ir=$PWD/$OUT"),
    "real.json": shell("dwarden verify c.g.ll --passes 'default<O2>' --llvm 22 --format json -o $OUT || [ $? = 1 ]"),
}
for stem in ("c", "c.g", "cxx", "cxx.g", "coroutines"):
    RECIPES[f"{stem}.x10.ll"] = tenfold_module(f"{stem}.ll")
for stem in ("cxx.O1", "cxx.O2"):
    RECIPES[f"{stem}.x10.o"] = tenfold_object(f"{stem}.o")
for count in (10_000, 100_000):
    RECIPES[f"{count}.json"] = saved_report(count)
    RECIPES[f"{count}.baseline"] = shell(f"dwarden report {count}.json --baseline $OUT --update-baseline > /dev/null")
for corner in corners.ALL:
    for size in corner.sizes:
        module = f"{corner.name}{size}.ll"
        RECIPES[module] = text(lambda corner=corner, size=size: corner.module(size))
        script = f"dwarden instrument {module} | opt-22 -passes=always-inline | {COMPILE_QUICKLY} -o $OUT"
        RECIPES[f"{corner.name}{size}.o"] = shell(script)


def build_those_in(command: str) -> None:
    for name in re.findall(r"(?<![-\w./])[\w.]+/?", command):
        if name in RECIPES and not Path(name).exists():
            print(f"building {name}", file=sys.stderr, flush=True)
            # Under another name until it is whole, so that an interrupted build is not taken for done.
            partial = Path(f"partial-{name}")
            shutil.rmtree(partial, ignore_errors=True)
            RECIPES[name](partial)
            partial.rename(name)
