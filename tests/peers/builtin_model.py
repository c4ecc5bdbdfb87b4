"""Runs the built-in model on recordings through kinescribe-cli."""

import tempfile
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from activity_scores import Prediction
from corpus import Recording
from product import cli


def import_recording(study: Path, name: str, recording: Recording, with_placement: bool = True) -> None:
    """Imports the accelerometer alone, without labels, as a person of its own."""
    path = study.with_name(f"{name}.npz")
    channels = {f"acc_{axis}": recording.acceleration[:, index] for index, axis in enumerate("xyz")}
    np.savez(path, time=recording.times, **channels)
    placement = ["--placement", recording.placement] if with_placement else []
    cli("import", study, path, "--person", name, "--acc-unit", "g", "--time-unit", "s", *placement)
    path.unlink()


def fill_prediction(empty_prediction: Prediction, name: str, output: dict[str, Any]) -> Prediction:
    """Samples the segments that `classify` printed for the recording `name` at the prediction's label times."""
    segments, events, guesses = (
        [item for item in output[key] if item["recording"] == name]
        for key in ("segments", "events", "placement_guesses")
    )
    times = empty_prediction.label_times
    # Index -1 selects the appended value for times outside every segment.
    indexes = np.full(len(times), -1)
    for index, segment in enumerate(segments):
        indexes[slice(*np.searchsorted(times, [segment["start"], segment["end"]]))] = index
    return replace(
        empty_prediction,
        activities=np.array([segment["activity"] for segment in segments] + [""])[indexes],
        confidences=np.array([segment["confidence"] for segment in segments] + [0.0])[indexes],
        events=[(event["time"], event["type"]) for event in events],
        guessed_region=guesses[0]["region"] if guesses else None,
    )


def classify_recordings(recordings: Iterable[Recording], with_placement: bool = True) -> list[Prediction]:
    """Imports all recordings into one study, under names that do not reveal the placement, and classifies it once."""
    empty_predictions = {}
    with tempfile.TemporaryDirectory() as directory:
        study = Path(directory) / "study"
        for index, recording in enumerate(recordings):
            import_recording(study, f"r{index}", recording, with_placement)
            empty_predictions[f"r{index}"] = Prediction.for_recording(recording, np.array([], str))
        output = cli("classify", study)
    return [fill_prediction(prediction, name, output) for name, prediction in empty_predictions.items()]
