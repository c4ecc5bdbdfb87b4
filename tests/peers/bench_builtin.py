"""Times the built-in model beside acti-motus on a day, and alone on a week: `./dev bench builtin`."""

import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
from builtin_model import import_recording
from check_acti_motus import align_axes
from corpus import SAMPLE_RATE, Recording, load_corpus
from product import BIN, cli
from timing import cost_of, measure_cpu_seconds

RUN_COUNT = 3


def splice_day() -> Recording:
    """The first 24 h of HARTH's thigh recordings end to end, in the axes that acti-motus requires."""
    sample_count = 24 * 3600 * SAMPLE_RATE
    recordings = [align_axes(recording) for recording in load_corpus("train", ["harth"], placement="thigh")]
    acceleration = np.concatenate([recording.acceleration for recording in recordings])[:sample_count]
    assert len(acceleration) == sample_count, f"HARTH has {len(acceleration)} thigh samples, expected {sample_count}"
    return replace(recordings[0], times=np.arange(sample_count) / SAMPLE_RATE, acceleration=acceleration)


def time_classify(study: Path, *options: str) -> float:
    """Each run takes a new copy of `study`, so that none finds the cache or the results of another."""
    seconds = []
    for _ in range(RUN_COUNT):
        copy = shutil.copytree(study, study.with_name("copy"))
        seconds.append(measure_cpu_seconds([BIN / "kinescribe-cli", "classify", copy, "--json", *options])[0])
        shutil.rmtree(copy)
    return min(seconds)


def time_acti_motus(day: Recording, directory: Path) -> tuple[float, float]:
    """The CPU seconds of the classification alone, and of the whole process."""
    np.savez(directory / "day.npz", time=day.times, acceleration=day.acceleration)
    command = [sys.executable, Path(__file__).with_name("acti_motus_peer.py"), directory / "day.npz"]
    # An untimed run compiles the packages' bytecode and fills the page cache.
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, env=os.environ | {"PYTHONDONTWRITEBYTECODE": ""})
    runs = [measure_cpu_seconds(command) for _ in range(RUN_COUNT)]
    return min(float(output) for _, output in runs), min(seconds for seconds, _ in runs)


def bench_day(directory: Path) -> None:
    day = splice_day()
    print(f"24 h of thigh acceleration at {SAMPLE_RATE} Hz; user and system CPU seconds, the least of {RUN_COUNT} runs")
    compute_seconds, process_seconds = time_acti_motus(day, directory)
    print(f"  acti-motus, features and activities from a data frame in memory: {compute_seconds:.2f}")
    print(f"  acti-motus, also starting Python, importing and loading an .npz: {process_seconds:.2f}")
    import_recording(directory / "day", "day", day)
    print("  `classify` is both processes from start to exit: loading LibTorch and the model, reading the imported")
    print("  signal, detecting wear, inference, storing and printing the segments. The import is not included.")
    for options in ([], ["--threads", "1"]):
        seconds = time_classify(directory / "day", *options)
        print(
            f"  {' '.join(['classify', *options])}: {seconds:.2f}, which is {seconds / compute_seconds:.2f} times "
            f"acti-motus in memory and {seconds / process_seconds:.2f} times its whole process"
        )


def bench_week(directory: Path) -> None:
    cli("sample", directory / "week", "--days", 7, "--rate", 100)
    print(
        f"A simulated week at 100 Hz, wall time and peak memory of classify: {cost_of('classify', directory / 'week')}"
    )


def main() -> None:
    benchmarks = {"day": bench_day, "week": bench_week}
    for name in sys.argv[2:] or benchmarks:
        with tempfile.TemporaryDirectory() as directory:
            benchmarks[name](Path(directory))


if __name__ == "__main__":
    main()
