"""Runs acti-motus with its default thresholds.

As a script, it classifies the arrays `time` and `acceleration` of the .npz file that is its argument, and prints the
CPU seconds of the classification alone.
"""

import logging
import sys
import time

import numpy as np
import pandas as pd
from actimotus import Activities, Features

START_TIME = pd.Timestamp("2026-03-02", tz="UTC")

logging.getLogger("actimotus").setLevel(logging.ERROR)


def build_data_frame(times: np.ndarray, acceleration: np.ndarray) -> pd.DataFrame:
    index = START_TIME + pd.to_timedelta(np.round(times * 1000).astype(np.int64), unit="ms")
    return pd.DataFrame(acceleration, index=index.rename("datetime"), columns=["acc_x", "acc_y", "acc_z"])


def classify_data_frame(data_frame: pd.DataFrame, correct_flips: bool = False) -> pd.Series:
    """One activity a second. With `correct_flips`, acti-motus detects a sensor worn upside down or inside out."""
    activities, _ = Activities(orientation=correct_flips).compute(Features().compute(data_frame))
    return activities["activity"]


def main() -> None:
    arrays = np.load(sys.argv[1])
    data_frame = build_data_frame(arrays["time"], arrays["acceleration"])
    start = time.process_time()
    classify_data_frame(data_frame)
    print(time.process_time() - start)


if __name__ == "__main__":
    main()
