"""The wall time and peak memory of the commands that one row compares."""

import json
import shlex
import statistics
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

# A row has this many rounds, or as many as its slowest command can run in this time.
MOST_ROUNDS, ROW_SECONDS = 9, 45.0
# In each round, a quick command runs again and again for about this long.
TURN_SECONDS = 0.3


class Failed(Exception):
    """A command did not do its work, so its time would mean nothing."""


@dataclass(frozen=True)
class Measured:
    seconds: float
    bytes: int

    def __str__(self) -> str:
        duration = f"{self.seconds * 1000:.3g} ms" if self.seconds < 0.9995 else f"{self.seconds:.3g} s"
        return f"{duration}, {self.bytes / 2**20:,.0f} MiB"


def measure(commands: Sequence[str]) -> list[Measured]:
    """Times `commands` in turns, so that a shared machine's slow spells fall on all of them alike."""
    timed = [Timed(command) for command in commands]
    slowest = max(each.first_seconds for each in timed)
    for _ in range(max(1, min(MOST_ROUNDS, int(ROW_SECONDS / slowest)))):
        for each in timed:
            each.take_turn()
    return [Measured(statistics.median(each.seconds), each.bytes) for each in timed]


class Timed:
    """One command's runs. The first warms the caches and gives the memory; hyperfine times the rest."""

    def __init__(self, command: str) -> None:
        self.words = ["sh", "-c", command] if any(mark in command for mark in ("&&", " | ")) else shlex.split(command)
        self.seconds: list[float] = []
        started = time.monotonic()
        watched = ["/usr/bin/time", "--quiet", "--format=%M", "--output=memory.txt", *self.words]
        first = subprocess.run(watched, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, errors="replace")
        self.first_seconds = time.monotonic() - started
        # dwarden exits with 1 when it has checked and found a loss.
        if first.returncode > (1 if self.words[0] == "dwarden" else 0):
            raise Failed(f"`{command}` exited with {first.returncode}\n{first.stderr[-2000:]}")
        self.bytes = int(Path("memory.txt").read_text()) * 1024

    def take_turn(self) -> None:
        runs = max(1, int(TURN_SECONDS / self.first_seconds))
        options = ["--shell=none", "--ignore-failure", f"--runs={runs}", "--export-json=times.json"]
        subprocess.run(["hyperfine", *options, shlex.join(self.words)], capture_output=True, check=True)
        self.seconds += json.loads(Path("times.json").read_text())["results"][0]["times"]
