"""What the benchmarks share: timing calls and whole processes, and a table of results against targets."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

LEXDB = [sys.executable, "-m", "lexdb"]


def seconds(work: Callable[[], object], repeats: int = 3) -> float:
    """The median time of a call."""
    times = []
    for _ in range(repeats):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return sorted(times)[len(times) // 2]


@dataclass(frozen=True)
class Cost:
    seconds: float
    gigabytes: float


def process(command: Sequence[object]) -> Cost:
    """The time and peak memory of a whole process, which must succeed."""
    # A child's peak starts at its parent's size, so a small process in between does the measuring.
    done = subprocess.run(
        [sys.executable, __file__, *map(str, command)], stdout=subprocess.PIPE, text=True, check=True
    )
    return Cost(*map(float, done.stdout.split()))


def heading(title: str) -> None:
    print(f"\n### {title}\n\n| Work | Measured | Target | Met |\n|---|---|---|---|", flush=True)


def report(work: str, measured: str, target: str = "", met: bool | None = None) -> None:
    """One row of a Markdown table. Rows with no target are there for comparison."""
    print(f"| {work} | {measured} | {target} | {'' if met is None else 'yes' if met else 'NO'} |", flush=True)


if __name__ == "__main__":
    started = time.perf_counter()
    child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    messages = child.stderr.read()
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(messages.decode())
    print(time.perf_counter() - started, usage.ru_maxrss / (1e9 if sys.platform == "darwin" else 1e6))
