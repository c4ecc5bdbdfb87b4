"""Times Kinescribe beside its peers. `./dev bench [NAME...]` runs this; main() has the names."""

import json
import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from bench_annotating import bench_editing, bench_review
from bench_captioner import bench_captioner
from bench_clinic import bench_clinic
from bench_devices import bench_devices
from bench_models import bench_embedding, bench_features, bench_mantis, bench_retrieval, bench_step
from bench_readers import bench_import, write_table
from bench_verbs import bench_verbs
from product import BIN, cli, measured, public_data


def frames(mode: str, study: Path) -> str:
    start = time.perf_counter()
    with subprocess.Popen([BIN / "kinescribe-bench", mode, study], stdout=subprocess.PIPE, text=True) as process:
        process.stdout.readline()
        first_frame = time.perf_counter() - start
        result = json.loads(process.stdout.readline())
    return (
        f"first frame {first_frame:.2f} s, median {result['median_ms']:.1f} ms, 95% {result['p95_ms']:.1f} ms, "
        f"{result['peak_mb']} MB"
    )


def bench_timeline(folder: Path) -> None:
    cli("sample", folder / "IMU day", "--days", 1)
    cli("sample", folder / "IMU week", "--days", 7)
    subcarriers = [f"csi_{number}" for number in range(270)]
    for name, packets in (("CSI minutes", 30_000), ("CSI hour", 360_000)):
        cli("import", folder / name, write_table(folder / "csi.csv", packets, subcarriers, 2))
    for name in ("IMU day", "IMU week", "CSI minutes", "CSI hour"):
        print(f"{name}, Kinescribe: {frames('window', folder / name)}")
        # A week would need 6 GB for its points alone, and an hour of packets is too wide for one image.
        if name in ("IMU day", "CSI minutes"):
            print(f"{name}, plain QCustomPlot: {frames('plain', folder / name)}")


def bench_jobs(folder: Path) -> None:
    for workspace in ("annotate", "research", "diary"):
        cli("sample", folder / workspace, "--days", 0.01)
        for job in measured("kinescribe-bench", "jobs", folder / workspace, public_data("hapt"), workspace)["jobs"]:
            print(f"{workspace}, {job['job']}: {job['seconds']:.1f} s, longest stall {job['stall_ms']} ms")


def bench_sample(folder: Path) -> None:
    """From starting the window until the study holds each result; the window shows it at once."""
    milestones = {
        "first recordings": "SELECT count(*) > 0 FROM recordings",
        "all diaries": "SELECT count(*) = 6 FROM tiers WHERE kind = 'captions'",
        "all jobs": "SELECT count(finished_at) = 4 FROM runs",
    }
    start = time.perf_counter()
    with subprocess.Popen([BIN / "kinescribe", "--sample"]) as window:
        for name, query in milestones.items():
            while window.poll() is None and not holds(folder, query):
                time.sleep(0.05)
            print(f"Sample study, {name}: {time.perf_counter() - start:.1f} s")
        window.terminate()


def holds(folder: Path, query: str) -> bool:
    for models in folder.glob("Kinescribe/*/models"):
        with closing(sqlite3.connect(models.parent / "study.db")) as study:
            return bool(study.execute("PRAGMA user_version").fetchone()[0] and study.execute(query).fetchone()[0])
    return False


def main() -> None:
    benches = {
        "timeline": bench_timeline,
        "import": bench_import,
        "captioner": bench_captioner,
        "editing": bench_editing,
        "review": bench_review,
        "clinic": bench_clinic,
        "retrieval": bench_retrieval,
        "features": bench_features,
        "mantis": bench_mantis,
        "step": bench_step,
        "embedding": bench_embedding,
        "devices": bench_devices,
        "verbs": bench_verbs,
        "jobs": bench_jobs,
        "sample": bench_sample,
    }
    for name in sys.argv[2:] or benches:
        with tempfile.TemporaryDirectory() as folder:
            os.environ.update(XDG_CONFIG_HOME=folder, XDG_DATA_HOME=folder, XDG_RUNTIME_DIR=folder)
            benches[name](Path(folder))


if __name__ == "__main__":
    main()
