"""Scores the built-in model on randomly rotated corpus files and on sleep-laboratory nights: `./dev peers builtin`."""

from collections.abc import Callable
from functools import partial
from itertools import compress

import numpy as np
from activity_scores import (
    Prediction,
    compute_answer_shares,
    compute_calibration,
    compute_daily_minute_errors,
    compute_fine_recalls,
    compute_group_scores,
    compute_recalls,
    concatenate_field,
    group_predictions,
)
from builtin_model import classify_recordings
from corpus import (
    CONTINUOUS_DATA_SETS,
    Recording,
    halve_sample_rate,
    list_nights,
    load_corpus,
    load_night,
    parse_arguments,
    rotate_randomly,
)
from score_tables import Row, print_table, transpose_table
from temporal_scores import compute_boundary_timing, compute_event_f1


def print_group_table(
    title: str, predictions: list[Prediction], compute_row: Callable[[list[Prediction]], Row], with_total: bool = False
) -> None:
    groups = group_predictions(predictions) | ({"all": predictions} if with_total and predictions else {})
    print_table(title, {group: compute_row(members) for group, members in groups.items()})


def compute_guess_accuracy(predictions: list[Prediction]) -> Row:
    right_count = sum(prediction.guessed_region == prediction.region for prediction in predictions)
    return {"files": len(predictions), "right": right_count, "right, %": 100 * right_count / len(predictions)}


def print_balanced_accuracies(recordings: list[Recording], predictions: list[Prediction]) -> None:
    without_placement = classify_recordings(recordings, with_placement=False)
    conditions = {
        "placement given": predictions,
        "placement guessed": without_placement,
        "12.5 Hz": classify_recordings(map(halve_sample_rate, recordings)),
    }
    scores = {title: compute_group_scores(members) for title, members in conditions.items()}
    print_table("Balanced accuracy, %", transpose_table(scores))
    for title, members in conditions.items():
        print_group_table(f"Recall, %: {title}", members, compute_recalls)
    print_group_table("Guesses of the body region", without_placement, compute_guess_accuracy, with_total=True)


def print_older_adults(predictions: list[Prediction]) -> None:
    rows = {}
    for title, prefix in (("HAR70+ (over 70)", "har70plus-"), ("SisFall SE (60 to 75)", "sisfall-SE")):
        if members := [prediction for prediction in predictions if prediction.person.startswith(prefix)]:
            rows[title] = {"balanced accuracy": compute_group_scores(members)["mean"]} | compute_fine_recalls(members)
    print_table("Older adults, %", rows)


def print_timing(continuous_predictions: list[Prediction]) -> None:
    for seconds in (0, 5):
        print_group_table(
            f"Boundary timing, between true runs of {seconds} s or more",
            continuous_predictions,
            partial(compute_boundary_timing, min_run_seconds=seconds),
            with_total=True,
        )
    with_transitions = [
        prediction
        for prediction in continuous_predictions
        if prediction.region != "wrist" and np.any(prediction.labels == "sit_to_stand")
    ]
    for event_type in ("sit_to_stand", "stand_to_sit"):
        compute_row = partial(compute_event_f1, event_type=event_type)
        print_group_table(f"Events: {event_type}", with_transitions, compute_row, with_total=True)


def compute_sleep_shares(predictions: list[Prediction]) -> Row:
    answers = concatenate_field(predictions, "activities")[concatenate_field(predictions, "labels") == "asleep"]
    if len(answers) == 0:
        return {}
    errors = answers[~np.isin(answers, ["lying", "sitting", "sedentary"])]
    counts = {
        "total": len(errors),
        "another activity": np.sum(~np.isin(errors, ["unsure", "not worn", ""])),
        **{name or "no answer": np.sum(errors == name) for name in ("unsure", "not worn", "")},
    }
    return {"hours asleep": len(answers) / 3600} | {name: 100 * count / len(answers) for name, count in counts.items()}


def print_sleep(split: str, max_files: int | None) -> None:
    predictions = classify_recordings(map(load_night, list_nights(split)[:max_files]))
    rows = {prediction.person: compute_sleep_shares([prediction]) for prediction in predictions}
    nights = "training" if split == "train" else "held-out"
    title = f"Sleep that is not lying, sitting or sedentary on ICHI14's {nights} nights, %"
    print_table(title, rows | {"all": compute_sleep_shares(predictions)}, decimals=2)


def main() -> None:
    arguments = parse_arguments(__doc__)
    recordings = list(map(rotate_randomly, load_corpus(arguments.split, arguments.data_sets, arguments.max_files)))
    predictions = classify_recordings(recordings)
    print(f"The built-in model on {len(recordings)} `{arguments.split}` files, each randomly rotated")
    print_balanced_accuracies(recordings, predictions)
    print_group_table("Fine classes: recall, and answers with a wider group, %", predictions, compute_fine_recalls)
    print_older_adults(predictions)
    print_group_table("Absolute error, minutes per 24 h", predictions, compute_daily_minute_errors)
    print_group_table("Calibration, %", predictions, compute_calibration, with_total=True)
    print_group_table("Groups and abstentions, % of time", predictions, compute_answer_shares, with_total=True)
    is_continuous = [recording.data_set in CONTINUOUS_DATA_SETS for recording in recordings]
    print_timing(list(compress(predictions, is_continuous)))
    print_sleep(arguments.split, arguments.max_files)


if __name__ == "__main__":
    main()
