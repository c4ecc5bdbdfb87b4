"""Checks ENMO, calibration and non-wear against actipy, and the FHIR bundle with the SMART client's R4 models."""

import json
from pathlib import Path

import actipy
import numpy as np
import pandas as pd
from check_readers import unpack_samples
from fhirclient.models.bundle import Bundle
from product import cli

RATE = 20


def enmo_of(data: pd.DataFrame) -> pd.Series:
    return 1000 * (np.sqrt((data[["x", "y", "z"]] ** 2).sum(axis=1, skipna=False)) - 1).clip(lower=0)


def two_days() -> pd.DataFrame:
    """A new orientation each minute, movement in two of three, twice off the body, and a sensor that is 3% off."""
    random = np.random.default_rng(0)
    minutes = 2 * 1440
    up, swing = random.normal(size=(minutes, 3)), random.exponential(0.15, minutes) * (random.random(minutes) < 0.67)
    for start, end in ((200, 330), (1900, 2200)):
        up[start:end], swing[start:end] = up[start], 0
    up = (up / np.linalg.norm(up, axis=1, keepdims=True)).repeat(60 * RATE, axis=0)
    bounce = swing.repeat(60 * RATE) * np.sin(np.arange(len(up)) * 11 / RATE)
    values = (up * (1 + bounce[:, None]) + random.normal(0, 0.004, up.shape)) * [1.03, 0.98, 1.01] + [0.02, -0.03, 0.01]
    return pd.DataFrame(values.round(4), pd.date_range("2026-03-02", periods=len(up), freq="50ms"), ["x", "y", "z"])


def check_diary(folder: Path) -> None:
    study, samples = folder / "study", unpack_samples(folder)
    for name in ("ax3_sample.cwa", "ax6_sample.cwa", "gnactv_sample.bin"):
        file = next(samples.rglob(name))
        cli("import", study, file, "--person", name)
        ours = cli("summary", study, "--person", name)["visits"][0]["headline"]["enmo_mg"]
        data, _ = actipy.read_device(str(file), lowpass_hz=None, resample_hz=None, detect_nonwear=False, verbose=False)
        print(f"{name}: ENMO {ours:.2f} mg, from actipy {enmo_of(data).mean():.2f} mg")
        assert abs(ours - enmo_of(data).mean()) < 0.5

    data = two_days()
    table = data.set_axis([f"acc_{axis} (g)" for axis in "xyz"], axis=1)
    table.set_axis(data.index.astype("datetime64[ms]").astype("int64") / 1000).to_csv(
        folder / "days.csv", index_label="time (s)"
    )
    cli("import", study, folder / "days.csv", "--person", "A", "--zone", "UTC")
    [visit] = cli("summary", study, "--person", "A")["visits"]
    data, calibration = actipy.processing.calibrate_gravity(data)
    data, _ = actipy.processing.flag_nonwear(data, patience="60m", stdtol=0.013)
    assert calibration["CalibOK"] and visit["recordings"][0]["calibration"]["applied"]
    for ours, (_, theirs) in zip(visit["days"], enmo_of(data).groupby(data.index.date), strict=True):
        off = theirs.isna().sum() / RATE / 3600
        print(
            f"{ours['date']}: ENMO {ours['enmo_mg']:.2f} mg, from actipy {theirs.mean():.2f} mg; "
            f"not worn {ours['not_worn_hours']:.3f} h, by actipy {off:.3f} h"
        )
        assert abs(ours["enmo_mg"] - theirs.mean()) < 0.5 and abs(ours["not_worn_hours"] - off) < 0.01

    cli("report", study, "--person", "A", "--out", folder / "bundle.json")
    print(f"FHIR: {len(Bundle(json.loads((folder / 'bundle.json').read_text()), strict=True).entry)} valid resources")
