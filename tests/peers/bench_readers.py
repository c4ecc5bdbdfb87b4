"""Times the readers beside actipy, pandas and csiread, on large files made from the public samples."""

import shutil
from collections.abc import Callable
from pathlib import Path

import actipy
import csiread
import numpy as np
import pandas as pd
from check_readers import unpack_samples
from product import cli
from timing import Cost, cost_of, seconds_of


def write_table(path: Path, rows: int, columns: list[str], decimals: int) -> Path:
    """Slow waves under noise, at 100 Hz."""
    times = np.arange(rows) / 100
    noise = np.random.default_rng(0).normal(0, 0.05, (rows, len(columns)))
    table = pd.DataFrame(np.sin(np.outer(times, np.linspace(0.1, 9, len(columns)))) + noise, columns=columns)
    table.insert(0, "time (s)", times)
    table.round(decimals).to_csv(path, index=False)
    return path


def write_cwa(path: Path, sample: Path, hours: int) -> Path:
    """An AX6's real sectors over and over, with a clock that runs on at 100 Hz."""
    content = np.fromfile(sample, "u1")
    real = content[1024:].reshape(-1, 512)
    with path.open("wb") as file:
        file.write(content[:1024])
        for hour in range(hours):
            index = hour * 9000 + np.arange(9000)
            sectors, seconds = real[index % len(real)], (index * 40 + 99) // 100
            day = 26 << 26 | 3 << 22 | (1 + seconds // 86400) << 17
            stamps = day | seconds // 3600 % 24 << 12 | seconds // 60 % 60 << 6 | seconds % 60
            sectors[:, 10:18] = np.stack([index, stamps], 1).astype("<u4").view("u1")
            words = sectors.view("<u2")
            words[:, 2], words[:, 13] = 0, 100 * seconds - 40 * index
            words[:, -1] = -words[:, :-1].sum(axis=1, dtype="u2")
            file.write(sectors)
    return path


def write_capture(path: Path, record: bytes, clock: int, packets: int) -> Path:
    """One real record over and over, a millisecond apart. `clock` is the offset of its counter."""
    records = np.tile(np.frombuffer(record, "u1"), (packets, 1))
    records[:, clock : clock + 4] = (1000 * np.arange(packets, dtype="<u4"))[:, None].view("u1")
    records.tofile(path)
    return path


def timed_import(file: Path) -> Cost:
    cost = cost_of("import", file.parent / "study", file)
    shutil.rmtree(file.parent / "study")
    return cost


def compare(title: str, file: Path, peer: str, read: Callable[[str], object]) -> None:
    decoding = seconds_of(lambda: cli("inspect", file))
    storing = min(timed_import(file)[0] for _ in range(2))
    print(
        f"{title} ({file.stat().st_size / 1e6:.0f} MB): Kinescribe decodes in {decoding:.2f} s and imports in "
        f"{storing:.2f} s; {peer} decodes in {seconds_of(lambda: read(str(file)), 2):.2f} s"
    )


def read_cwa(path: str) -> object:
    return actipy.read_device(
        path, lowpass_hz=None, calibrate_gravity=False, detect_nonwear=False, resample_hz=None, verbose=False
    )


def read_intel(path: str) -> object:
    capture = csiread.Intel(path, 3, 2, if_report=False)
    capture.read()
    return capture.get_scaled_csi(inplace=True)


def bench_import(folder: Path) -> None:
    samples = unpack_samples(folder)
    columns = [f"{sensor}_{axis} ({unit})" for sensor, unit in (("acc", "g"), ("gyro", "rad/s")) for axis in "xyz"]
    for hours in (1, 10):
        compare(f"CSV, {hours} h", write_table(folder / "imu.csv", hours * 360_000, columns, 5), "pandas", pd.read_csv)
    ax6 = next(samples.rglob("ax6_sample.cwa"))
    for hours in (2, 24):
        compare(f".cwa, {hours} h", write_cwa(folder / "a.cwa", ax6, hours), "actipy", read_cwa)

    intel, atheros = (next(samples.rglob(name)).read_bytes() for name in ("sample_0x1_ap.dat", "ath_csi_1.dat"))
    capture = write_capture(folder / "a.dat", intel[: 2 + int.from_bytes(intel[:2], "big")], 3, 200_000)
    compare("Intel 5300, 200,000 packets", capture, "csiread", read_intel)
    capture = write_capture(folder / "a.dat", atheros[: 2 + int.from_bytes(atheros[:2], "little")], 2, 200_000)
    compare("Atheros, 200,000 packets", capture, "csiread", lambda path: csiread.Atheros(path, if_report=False).read())

    seconds, megabytes = timed_import(write_cwa(folder / "a.cwa", ax6, 7 * 24))
    print(f".cwa, a week: Kinescribe imports in {seconds:.1f} s and {megabytes:.0f} MB")
