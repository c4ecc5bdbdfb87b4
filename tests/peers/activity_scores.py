"""Scores predicted activities against the corpus's labels. Every share is a share of time."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from corpus import Recording

STAIRS = {"upstairs", "downstairs"}
LOCOMOTION = {"walking", "running", *STAIRS}
GROUP_LEAVES = {
    "sedentary": {"lying", "sitting"},
    "stairs": STAIRS,
    "locomotion": LOCOMOTION,
    "upright": {"standing", *LOCOMOTION},
}
LEAVES = {leaf: {leaf} for leaf in ["lying", "sitting", "standing", "cycling", "other", *LOCOMOTION]} | GROUP_LEAVES
CLASSES = ["lying", "sitting", "sedentary", "standing", "walking", "running", "cycling"]


@dataclass(frozen=True)
class Prediction:
    """A model's output for one recording. The arrays have one element for each of `label_times`."""

    group: str
    person: str
    region: str
    label_times: np.ndarray
    labels: np.ndarray
    activities: np.ndarray  # Empty strings where the model gave no answer.
    confidences: np.ndarray | None = None
    events: list[tuple[float, str]] = field(default_factory=list)  # Time and type.
    guessed_region: str | None = None

    @classmethod
    def for_recording(cls, recording: Recording, activities: np.ndarray) -> "Prediction":
        return cls(
            recording.group, recording.person, recording.region, recording.label_times, recording.labels, activities
        )

    def to_classes(self, names: np.ndarray) -> np.ndarray:
        """Maps labels or answers to indexes of CLASSES, or to -1 for all else, wider groups included."""
        classes = np.full(len(names), -1, np.int8)
        merged = {"walking": ["walking", "stairs", *STAIRS], "sedentary": []}
        if self.region != "trunk":
            merged |= {"sedentary": ["sedentary", "lying", "sitting"], "lying": [], "sitting": []}
        for index, name in enumerate(CLASSES):
            classes[np.isin(names, merged.get(name, [name]))] = index
        return classes

    @cached_property
    def true_classes(self) -> np.ndarray:
        return self.to_classes(self.labels)

    @cached_property
    def predicted_classes(self) -> np.ndarray:
        return self.to_classes(self.activities)


def group_predictions(predictions: Iterable[Prediction]) -> dict[str, list[Prediction]]:
    groups = defaultdict(list)
    for prediction in predictions:
        groups[prediction.group].append(prediction)
    return dict(sorted(groups.items()))


def concatenate_field(predictions: list[Prediction], name: str) -> np.ndarray:
    return np.concatenate([getattr(prediction, name) for prediction in predictions])


def compute_recalls(predictions: list[Prediction]) -> dict[str, float]:
    """The recall of each class that occurs, in per cent."""
    truth, predicted = (concatenate_field(predictions, name) for name in ("true_classes", "predicted_classes"))
    return {
        name: 100 * float(np.mean(predicted[truth == index] == index))
        for index, name in enumerate(CLASSES)
        if np.any(truth == index)
    }


def compute_group_scores(predictions: Iterable[Prediction]) -> dict[str, float]:
    """The balanced accuracy of each data set and placement in per cent, and their `mean`."""
    scores = {
        group: float(np.mean(list(compute_recalls(members).values())))
        for group, members in group_predictions(predictions).items()
    }
    return scores | {"mean": float(np.mean(list(scores.values())))}


def compute_fine_recalls(predictions: list[Prediction]) -> dict[str, float]:
    """For each gait label, the percentages of answers within that label, and of wider groups that contain it."""
    labels, activities = (concatenate_field(predictions, name) for name in ("labels", "activities"))
    recalls = {}
    for label in ("walking", "upstairs", "downstairs", "stairs"):
        if len(answers := activities[labels == label]):
            subsets = [name for name, leaves in LEAVES.items() if leaves <= LEAVES[label]]
            supersets = [name for name, leaves in LEAVES.items() if leaves > LEAVES[label]]
            recalls[label] = 100 * float(np.mean(np.isin(answers, subsets)))
            recalls[f"{label}: group"] = 100 * float(np.mean(np.isin(answers, supersets)))
    return recalls


def compute_daily_minute_errors(predictions: list[Prediction]) -> dict[str, float]:
    """For each class, the recordings' absolute errors in its total time, in minutes per 24 h of scored time."""
    errors, scored_count = np.zeros(len(CLASSES)), 0
    is_present = np.zeros(len(CLASSES), bool)
    for prediction in predictions:
        is_scored = prediction.true_classes >= 0
        true_counts, predicted_counts = (
            np.bincount(classes[is_scored] + 1, minlength=len(CLASSES) + 1)[1:]
            for classes in (prediction.true_classes, prediction.predicted_classes)
        )
        errors += np.abs(predicted_counts - true_counts)
        is_present |= true_counts + predicted_counts > 0
        scored_count += int(is_scored.sum())
    return {name: 1440 * errors[index] / scored_count for index, name in enumerate(CLASSES) if is_present[index]}


def compute_answer_shares(predictions: list[Prediction]) -> dict[str, float]:
    """The percentages of scored time whose answer is not one of the six classes' leaves."""
    answers = concatenate_field(predictions, "activities")[concatenate_field(predictions, "true_classes") >= 0]
    names = [*GROUP_LEAVES, "other", "unsure", "not worn", ""]
    return {name or "no answer": 100 * float(np.mean(answers == name)) for name in names}


def compute_calibration(predictions: list[Prediction], bin_count: int = 10) -> dict[str, float]:
    """The expected calibration error in per cent, over equal-width bins of confidence.

    An answer is right if it is the label or a group that contains it. Left out are `unsure`, `not worn`, and answers
    narrower than their label, which cannot be checked.
    """
    labels, activities, confidences = (
        concatenate_field(predictions, name) for name in ("labels", "activities", "confidences")
    )
    is_right, is_included = np.zeros(len(labels), bool), np.zeros(len(labels), bool)
    for label, label_leaves in LEAVES.items():
        rows = np.flatnonzero(labels == label)
        answers = activities[rows]
        is_right[rows] = np.isin(answers, [name for name, leaves in LEAVES.items() if leaves >= label_leaves])
        is_included[rows] = np.isin(answers, [name for name, leaves in LEAVES.items() if not leaves < label_leaves])
    if not is_included.any():
        return {}
    is_right, confidences = is_right[is_included], confidences[is_included]
    bins = np.minimum((confidences * bin_count).astype(int), bin_count - 1)
    return {
        "calibration error": 100 * float(np.abs(np.bincount(bins, is_right - confidences)).sum()) / len(bins),
        "mean confidence": 100 * float(confidences.mean()),
        "right": 100 * float(is_right.mean()),
    }
