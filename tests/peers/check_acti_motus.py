"""Scores acti-motus and the built-in model on the corpus's thigh files: `./dev peers acti-motus`."""

import numpy as np
import pandas as pd
from acti_motus_peer import START_TIME, build_data_frame, classify_data_frame
from activity_scores import Prediction, compute_group_scores, compute_recalls, group_predictions
from builtin_model import classify_recordings
from corpus import Recording, load_corpus, parse_arguments, rotate_randomly, transform_axes
from score_tables import print_table, transpose_table

# acti-motus requires x = +1 g in standing and z = -1 g in sitting. These rotations take each data set's axes there.
AXIS_ROTATIONS = {
    "har70plus": np.diag([-1, -1, 1]),
    "harth": np.diag([-1, -1, 1]),
    "forth-trace": np.array([[0, 1, 0], [1, 0, 0], [0, 0, -1]]),
}
ACTIVITY_NAMES = {
    "non-wear": "not worn",
    "lie": "lying",
    "sit": "sitting",
    "stand": "standing",
    "shuffle": "standing",
    "slow-walk": "walking",
    "walk": "walking",
    "fast-walk": "walking",
    "stairs": "stairs",
    "run": "running",
    "bicycle": "cycling",
    "row": "other",
}


def align_axes(recording: Recording) -> Recording:
    return transform_axes(recording, AXIS_ROTATIONS[recording.data_set])


def classify_with_acti_motus(recording: Recording, correct_flips: bool) -> Prediction:
    activities = classify_data_frame(build_data_frame(recording.times, recording.acceleration), correct_flips)
    seconds = (activities.index - START_TIME).total_seconds().to_numpy()
    names = np.array(["" if pd.isna(name) else ACTIVITY_NAMES[name] for name in activities])
    # Each answer comes from 2 s of signal centred on its timestamp, so a label takes the nearest answer.
    indexes = np.searchsorted((seconds[:-1] + seconds[1:]) / 2, recording.label_times)
    return Prediction.for_recording(recording, names[indexes])


def score_condition(title: str, predictions: list[Prediction]) -> dict[str, float]:
    """Prints the recalls, and returns the balanced accuracies."""
    scores = compute_group_scores(predictions)
    rows = {
        group: {"balanced accuracy": scores[group]} | compute_recalls(members)
        for group, members in group_predictions(predictions).items()
    }
    print_table(f"Recall, %: {title}", rows)
    return scores


def main() -> None:
    arguments = parse_arguments(__doc__)
    data_sets = arguments.data_sets or list(AXIS_ROTATIONS)
    if unknown_data_sets := set(data_sets) - set(AXIS_ROTATIONS):
        raise SystemExit(f"AXIS_ROTATIONS has no entry for {unknown_data_sets}.")
    recordings = load_corpus(arguments.split, data_sets, arguments.max_files, placement="thigh")
    aligned, rotated = list(map(align_axes, recordings)), list(map(rotate_randomly, recordings))
    conditions = {
        "acti-motus, aligned": lambda: [classify_with_acti_motus(item, correct_flips=False) for item in aligned],
        "acti-motus, rotated": lambda: [classify_with_acti_motus(item, correct_flips=True) for item in rotated],
        "built-in, aligned": lambda: classify_recordings(aligned),
        "built-in, rotated": lambda: classify_recordings(rotated),
    }
    scores = {title: score_condition(title, classify()) for title, classify in conditions.items()}
    rows = transpose_table(scores)
    print_table(f"Balanced accuracy on {len(recordings)} `{arguments.split}` thigh files, %", rows)
    ratios = {
        group: {
            f"over {title}": (100 - row["built-in, rotated"]) / (100 - row[title])
            for title in ("acti-motus, aligned", "acti-motus, rotated")
        }
        for group, row in rows.items()
    }
    print_table("Error ratio of the built-in model on rotated files", ratios, decimals=2)


if __name__ == "__main__":
    main()
