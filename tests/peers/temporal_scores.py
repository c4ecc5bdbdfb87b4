"""Scores the times of predicted activity boundaries and transition events."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from activity_scores import Prediction

MAX_BOUNDARY_SECONDS = 10
EVENT_TOLERANCE_SECONDS = 2


class Run(NamedTuple):
    value: int | str
    start: float
    end: float


class Boundary(NamedTuple):
    """A change of class. `start` and `end` differ where unscored time, such as a transition, lies between."""

    classes: tuple[int, int]
    start: float
    end: float
    shorter_run_seconds: float


def find_runs(times: np.ndarray, values: np.ndarray) -> list[Run]:
    starts = np.flatnonzero(np.r_[True, values[1:] != values[:-1]])
    edges = np.r_[times[starts], times[-1]].tolist()
    return [Run(*fields) for fields in zip(values[starts].tolist(), edges[:-1], edges[1:], strict=True)]


def find_boundaries(times: np.ndarray, classes: np.ndarray) -> list[Boundary]:
    runs = [run for run in find_runs(times, classes) if run.value >= 0]
    return [
        Boundary((left.value, right.value), left.end, right.start, min(left.end - left.start, right.end - right.start))
        for left, right in pairwise(runs)
        if left.value != right.value and right.start - left.end <= MAX_BOUNDARY_SECONDS
    ]


def compute_boundary_timing(predictions: list[Prediction], min_run_seconds: float) -> dict[str, float]:
    """The seconds from each true boundary to the middle of the nearest predicted one between the same two classes.

    The distance is 0 within a true boundary's span, and infinite if the recording has no such predicted boundary. Only
    true boundaries between runs of at least `min_run_seconds` count.
    """
    distances = []
    for prediction in predictions:
        predicted = find_boundaries(prediction.label_times, prediction.predicted_classes)
        for truth in find_boundaries(prediction.label_times, prediction.true_classes):
            if truth.shorter_run_seconds >= min_run_seconds:
                times = [(other.start + other.end) / 2 for other in predicted if other.classes == truth.classes]
                distances.append(
                    min((max(truth.start - time, time - truth.end, 0.0) for time in times), default=np.inf)
                )
    if not distances:
        return {}
    median, percentile_90 = np.percentile(distances, [50, 90], method="inverted_cdf").tolist()
    return {
        "boundaries": len(distances),
        "median, s": median,
        "90th percentile, s": percentile_90,
        "within 2 s, %": 100 * float(np.mean(np.array(distances) <= 2)),
    }


def compute_event_f1(predictions: list[Prediction], event_type: str) -> dict[str, float]:
    """Pairs each labelled transition with at most one event within EVENT_TOLERANCE_SECONDS of its span."""
    true_count = predicted_count = matched_count = 0
    for prediction in predictions:
        times = sorted(time for time, name in prediction.events if name == event_type)
        predicted_count += len(times)
        for run in find_runs(prediction.label_times, prediction.labels):
            if run.value != event_type:
                continue
            true_count += 1
            matches = [time for time in times if max(run.start - time, time - run.end) <= EVENT_TOLERANCE_SECONDS]
            if matches:
                times.remove(matches[0])
                matched_count += 1
    if true_count == 0:
        return {}
    f1 = 200 * matched_count / (true_count + predicted_count)
    return {"F1, %": f1, "labelled": true_count, "predicted": predicted_count, "matched": matched_count}
