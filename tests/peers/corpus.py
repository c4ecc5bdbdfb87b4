"""Loads the labelled corpus and the ICHI14 nights, which `./dev` unpacks into build/pretrain/data."""

import argparse
import zlib
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.spatial.transform import Rotation

DATA_DIRECTORY = Path("build/pretrain/data")
SAMPLE_RATE = 25
REGIONS = {"waist": "trunk", "lower back": "trunk", "chest": "trunk", "thigh": "thigh", "wrist": "wrist"}
# The other data sets join separate trials, so their label changes are not real boundaries.
CONTINUOUS_DATA_SETS = {"hapt", "forth-trace", "harth", "har70plus"}


@dataclass(frozen=True)
class Recording:
    name: str
    data_set: str
    person: str
    placement: str
    times: np.ndarray  # Seconds from the first sample.
    acceleration: np.ndarray  # [sample, axis] in g.
    label_times: np.ndarray  # The times at which predictions are scored.
    labels: np.ndarray  # One string for each of label_times, empty if there is no label.

    @property
    def group(self) -> str:
        return f"{self.data_set}, {self.placement}"

    @property
    def region(self) -> str:
        return REGIONS[self.placement]


def parse_arguments(description: str) -> argparse.Namespace:
    """The options that select the recordings to score."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("binary_directory")
    parser.add_argument("--split", choices=["validate", "train"], default="validate")
    parser.add_argument("--data-sets", type=lambda text: text.split(","), metavar="A,B", help="default: all")
    parser.add_argument("--max-files", type=int, metavar="N", help="for each data set and placement; default: all")
    return parser.parse_args()


def load_corpus(
    split: str, data_sets: list[str] | None = None, max_files: int | None = None, placement: str | None = None
) -> list[Recording]:
    manifest = pd.read_csv(DATA_DIRECTORY / "corpus/manifest.csv")
    manifest = manifest[manifest["split"] == split]
    if data_sets:
        manifest = manifest[manifest["data_set"].isin(data_sets)]
    if placement:
        manifest = manifest[manifest["placement"] == placement]
    if max_files:
        manifest = manifest.groupby(["data_set", "placement"]).head(max_files)
    if manifest.empty:
        raise ValueError(f"The corpus has no file with {split=}, {data_sets=} and {placement=}.")
    recordings = []
    for row in manifest.itertuples():
        table = pd.read_csv(DATA_DIRECTORY / "corpus" / row.file, dtype={"label": str}, keep_default_na=False)
        times = table["time (s)"].to_numpy() - table["time (s)"].iloc[0]
        acceleration = table[[f"acc_{axis} (mg)" for axis in "xyz"]].to_numpy(np.float32) / 1000
        labels = table["label"].to_numpy(str)
        recordings.append(
            Recording(row.file, row.data_set, row.person, row.placement, times, acceleration, times, labels)
        )
    return recordings


def list_nights(split: str) -> list[Path]:
    """The built-in model trains on the nights at even indexes of the sorted file names."""
    return sorted((DATA_DIRECTORY / "sleep").glob("*.npy"))[0 if split == "train" else 1 :: 2]


def load_night(path: Path) -> Recording:
    """A night at 100 Hz, with the label `asleep` for each second that polysomnography scored as sleep."""
    rate, sleep_stages = 100, [1, 2, 3, 5]
    records = np.load(path)
    counts = np.repeat(np.column_stack([records[axis] for axis in "xyz"]), records["d"], axis=0)
    times = np.arange(len(counts)) / rate
    labels = np.where(np.isin(np.repeat(records["gt"], records["d"])[::rate], sleep_stages), "asleep", "")
    acceleration = (counts.astype(np.float32) - 128) / 32
    return Recording(path.name, "ichi14", path.stem, "wrist", times, acceleration, times[::rate].copy(), labels)


def transform_axes(recording: Recording, matrix: np.ndarray) -> Recording:
    return replace(recording, acceleration=(recording.acceleration @ matrix.T).astype(np.float32))


def rotate_randomly(recording: Recording) -> Recording:
    """Applies a uniformly random rotation whose seed is the checksum of the recording's name."""
    quaternion = np.random.default_rng(zlib.crc32(recording.name.encode())).normal(size=4)
    return transform_axes(recording, Rotation.from_quat(quaternion).as_matrix())


def halve_sample_rate(recording: Recording) -> Recording:
    """Drops every second sample without an anti-aliasing filter. The labels keep their rate."""
    return replace(recording, times=recording.times[::2], acceleration=recording.acceleration[::2])
