"""How the benchmarks take a time."""

import re
import resource
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from product import BIN


def seconds_of(work: Callable[[], object], runs: int = 3) -> float:
    """The best of several runs."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def measure_cpu_seconds(command: list[str | Path]) -> tuple[float, str]:
    """Returns the user and system time of a command and of the child processes that it waits for, and its output."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    process = subprocess.run(command, capture_output=True, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if process.returncode != 0:
        raise RuntimeError(f"{command} exited with {process.returncode}: {process.stderr}")
    return after.ru_utime - before.ru_utime + after.ru_stime - before.ru_stime, process.stdout


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def cost_of(*arguments: object) -> Cost:
    """Of a call of the command line. The memory is its peak and its worker's together."""
    peaks: dict[str, int] = {}
    start = time.perf_counter()
    command = [BIN / "kinescribe-cli", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(OSError, IndexError):
                for pid in [
                    str(process.pid),
                    *Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split(),
                ]:
                    peaks[pid] = int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0])
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.005)
    assert process.returncode == 0, arguments
    return Cost(time.perf_counter() - start, sum(peaks.values()) / 1024)
