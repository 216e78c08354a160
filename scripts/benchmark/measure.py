"""The wall time and peak memory of one command."""

import json
import shlex
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

# A command runs for about this long in all, within these bounds on the number of runs.
BUDGET_SECONDS = 2.0
LEAST_RUNS, MOST_RUNS = 3, 30
# One that takes longer than this is steady enough to be timed once.
LONG_SECONDS = 10.0


class Failed(Exception):
    """A command did not do its work, so its time would mean nothing."""


@dataclass(frozen=True)
class Measured:
    seconds: float
    bytes: int

    def __str__(self) -> str:
        duration = f"{self.seconds * 1000:.3g} ms" if self.seconds < 0.9995 else f"{self.seconds:.3g} s"
        return f"{duration}, {self.bytes / 2**20:,.0f} MiB"


def measure(command: str) -> Measured:
    """The first run warms the caches and gives the memory; hyperfine times the rest."""
    words = ["sh", "-c", command] if any(mark in command for mark in ("&&", " | ")) else shlex.split(command)
    started = time.monotonic()
    watched = ["/usr/bin/time", "--quiet", "--format=%M", "--output=memory.txt", *words]
    first = subprocess.run(watched, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, errors="replace")
    seconds = time.monotonic() - started
    # dwarden exits with 1 when it has checked and found a loss.
    if first.returncode > (1 if words[0] == "dwarden" else 0):
        raise Failed(f"`{command}` exited with {first.returncode}\n{first.stderr[-2000:]}")
    runs = 1 if seconds > LONG_SECONDS else max(LEAST_RUNS, min(MOST_RUNS, int(BUDGET_SECONDS / seconds)))
    options = ["--shell=none", "--ignore-failure", f"--runs={runs}", "--export-json=times.json"]
    subprocess.run(["hyperfine", *options, shlex.join(words)], capture_output=True, check=True)
    median = json.loads(Path("times.json").read_text())["results"][0]["median"]
    return Measured(median, int(Path("memory.txt").read_text()) * 1024)
