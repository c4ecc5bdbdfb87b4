"""Scores postural transitions, as a clinician gets them, against HAPT's labelled ones on unseen people."""

from pathlib import Path

import numpy as np
from product import TEST_PEOPLE, cli, public_data

POSTURES = {"sit": "sitting", "stand": "standing", "lie": "lying"}
Event = tuple[str, str, float]  # The recording, the kind, and the middle in seconds.


def matches(truth: list[Event], found: list[Event]) -> int:
    """Pairs of one kind whose middles lie within 2 s. Each event pairs once."""
    left = list(found)
    for recording, kind, middle in truth:
        near = [one for one in left if one[:2] == (recording, kind) and abs(one[2] - middle) <= 2]
        if near:
            left.remove(min(near, key=lambda one, middle=middle: abs(one[2] - middle)))
    return len(found) - len(left)


def score_transitions(source: Path, blank: Path, people: list[str]) -> None:
    truth, found = [], []
    for person in people:
        [visit] = cli("summary", blank, "--person", person)["visits"]
        found += [
            (b["recording"], b["kind"], (b["start"] + b["end"]) / 2) for b in visit["bouts"] if "_to_" in b["kind"]
        ]
        for name in (recording["name"] for recording in visit["recordings"]):
            for label in cli("recording", source, name)["labels"]:
                if "_to_" in label["activity"]:
                    kind = "_to_".join(POSTURES[word] for word in label["activity"].split("_to_"))
                    truth.append((name, kind, (label["start"] + label["end"]) / 2))
    for title, kind in (("Transitions", ""), ("Sit-to-stands", "sitting_to_standing")):
        true, told = ([event for event in events if event[1].startswith(kind)] for events in (truth, found))
        right = matches(true, told)
        print(
            f"{title}: F1 {2 * right / (len(true) + len(told)):.3f}; {len(true)} true, {len(told)} found, {right} right"
        )


def score_cadence(source: Path, people: list[str]) -> None:
    """HAPT has no counted steps, so the reference is the spectrum's peak in each bout of walking."""
    errors = []
    for person in people:
        [visit] = cli("summary", source, "--person", person)["visits"]
        bouts = [bout for bout in visit["bouts"] if bout["kind"] == "walking"]
        peaks = []
        for bout in bouts:
            rows = cli("samples", source, bout["recording"], "--from", bout["start"], "--to", bout["end"])["rows"]
            magnitude = np.linalg.norm(np.array(rows)[:, 1:4], axis=1)
            hertz, power = np.fft.rfftfreq(1 << 14, 1 / 50), abs(np.fft.rfft(magnitude - magnitude.mean(), 1 << 14))
            peaks.append(60 * hertz[np.argmax(power * (hertz > 1.1) * (hertz < 2.7))])
        reference = np.average(peaks, weights=[bout["seconds"] for bout in bouts])
        errors.append(100 * abs(visit["headline"]["cadence_per_minute"] / reference - 1))
    print(f"Cadence: {np.mean(errors):.1f}% from the spectrum's peak on average, and {max(errors):.1f}% at worst")


def check_transitions(folder: Path) -> None:
    source, blank, people = folder / "hapt", folder / "unlabelled", TEST_PEOPLE.split(",")
    cli("import", source, public_data("hapt"))
    cli(
        "hand-out",
        source,
        blank,
        *(one["name"] for one in cli("info", source)["recordings"] if one["person"] in people),
    )
    cli("train", "classifier", source, "--name", "m", "--exclude-people", TEST_PEOPLE)
    cli("model", "export", source, folder / "m.ksmodel")
    cli("model", "import", blank, folder / "m.ksmodel")
    cli("classify", blank, "--model", "m")
    score_transitions(source, blank, people)
    score_cadence(source, people)
