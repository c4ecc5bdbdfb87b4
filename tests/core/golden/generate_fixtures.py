"""Writes fixtures/ from simulated data, with the programs of release 0.1.0 (study format 4).

Usage: generate_fixtures.py BINARY_DIRECTORY. Run generate_outputs.py afterwards.
"""

import json
import shutil
import tempfile
from pathlib import Path

from release_cli import GOLDEN_DIRECTORY, ReleaseCli

SESSION_SECONDS = 200
SAMPLE_RATE = 25
DAY_START = 1_772_431_200  # 2 March 2026, 07:00 in Berlin.
# The activities of the day-long recording, with their durations in minutes. None is non-wear.
DAY_SCHEDULE = [
    ("lying", 20),
    ("walking", 10),
    ("sitting", 130),
    ("standing", 5),
    ("walking", 15),
    (None, 70),
    ("walking", 5),
    ("sitting", 200),
    ("standing", 10),
    ("lying", 105),
]
CSV_HEADER = "time (s),acc_x (m/s2),acc_y (m/s2),acc_z (m/s2),gyro_x (rad/s),gyro_y (rad/s),gyro_z (rad/s)"

Rows = list[list[float]]


def write_signal_csv(path: Path, rows: Rows) -> None:
    """Rounds the channels to multiples of 1/32, which a signal file compresses well."""
    lines = [",".join(CSV_HEADER.split(",")[: len(rows[0])])]
    lines += [",".join([f"{time:.2f}", *(f"{round(32 * value) / 32:g}" for value in values)]) for time, *values in rows]
    path.write_text("\n".join(lines) + "\n")


def read_session(cli: ReleaseCli, number: int, start: float, end: float) -> Rows:
    return cli.run("samples", "simulated", f"session-{number}", "--from", start, "--to", end)["rows"]


def read_labels(cli: ReleaseCli, number: int) -> list[dict]:
    return cli.run("recording", "simulated", f"session-{number}")["labels"]


def import_session(cli: ReleaseCli, number: int, labelled: bool) -> None:
    """Imports the first SESSION_SECONDS of a simulated session's waist stream as sN, of the person PN."""
    write_signal_csv(cli.directory / f"s{number}.csv", read_session(cli, number, 0, SESSION_SECONDS))
    cli.run("import", "study", f"s{number}.csv", "--person", f"P{number}", "--placement", "waist")
    if labelled:
        lines = [
            f"{label['start']},{min(label['end'], SESSION_SECONDS)},{label['activity']}\n"
            for label in read_labels(cli, number)
            if label["start"] < SESSION_SECONDS
        ]
        (cli.directory / "labels.csv").write_text("start,end,activity\n" + "".join(lines))
        cli.run("import", "study", "labels.csv", "--labels-for", f"s{number}")


def import_day(cli: ReleaseCli) -> None:
    """Imports DAY_SCHEDULE at 12.5 Hz. Each activity repeats 4 s of simulated acceleration, so the file stays small."""
    periods: dict[str | None, Rows] = {None: [[0, 0, 9.8125]]}
    for label in read_labels(cli, 5):
        if label["end"] - label["start"] > 7 and label["activity"] not in periods:
            period = read_session(cli, 5, label["start"] + 2, label["start"] + 6)
            periods[label["activity"]] = [row[1:4] for row in period[::2]]
    rows: Rows = []
    for activity, minutes in DAY_SCHEDULE:
        for index in range(minutes * 30 * SAMPLE_RATE):
            values = list(periods[activity][index % len(periods[activity])])
            # A 2 s shift of 0.4 m/s² every 8 s keeps the still activities above the non-wear threshold.
            values[1] += 0.4 if activity and index % 100 < 25 else 0
            rows.append([DAY_START + 2 * len(rows) / SAMPLE_RATE, *values])
    write_signal_csv(cli.directory / "day.csv", rows)
    cli.run("import", "study", "day.csv", "--person", "P5", "--placement", "waist", "--zone", "Europe/Berlin")


def add_recordings(cli: ReleaseCli) -> None:
    cli.run("sample", "simulated")
    cli.run("ontology", "simulated", "--out", "ontology.json")
    import_session(cli, 1, labelled=False)
    cli.run("ontology", "study", "--import", "ontology.json")
    cli.run("recording", "study", "s1", "--remove")
    for number in (1, 2, 3, 4):
        import_session(cli, number, labelled=number < 4)
    import_day(cli)


def add_annotations(cli: ReleaseCli) -> None:
    """Adds a second annotator's tier, written captions, and the labels that become confirmed episodes."""
    cli.run("hand-out", "study", "handed-out", "s3")
    for label in read_labels(cli, 3)[:6]:
        cli.run("label", "handed-out", "s3", label["activity"], "--from", label["start"] + 0.5, "--to", label["end"])
    cli.run("merge", "study", "handed-out", "--annotator", "Second annotator")
    cli.run("diary", "study", "s3", "--write", "the person stumbles über a step", "--from", 20, "--to", 25)
    cli.run("diary", "study", "day", "--write", "the person reads", "--from", 3600, "--to", 4200)
    label = next(label for label in read_labels(cli, 4) if label["end"] - label["start"] > 10)
    cli.run("label", "study", "s4", label["activity"], "--from", label["start"], "--to", label["end"])
    cli.run("label", "study", "day", "eating", "--from", 21_600, "--to", 22_800)


def add_models(cli: ReleaseCli) -> None:
    cli.run("template", "study", "--out", "template.json")
    template_file = cli.directory / "template.json"
    template_file.write_text(template_file.read_text().replace("the person", "the resident"))
    cli.run("template", "study", "--import", "template.json")
    training = ["--exclude-people", "P3,P4,P5", "--threads", 1]
    cli.run("train", "captioner", "study", "--name", "captioner", "--steps", 150, *training)
    cli.run("train", "classifier", "study", "--name", "classifier", "--steps", 60, "--window", 5, *training)
    cli.run("decision", "study", "--model", "classifier", "--instruction", "Compare the tilt first.")
    for kind in ("classifier", "captioner"):
        cli.run("evaluate", kind, "study", "--model", kind, "--test-people", "P3")
    cli.run("model", "export", "study", "classifier.ksmodel", "--name", "classifier")
    cli.run("classify", "study", "--model", "classifier", "--people", "P3,P4,P5")
    cli.run("caption", "study", "--model", "captioner", "--people", "P3,P4")
    episodes = cli.run("memory", "study", "--model", "classifier", "--person", "P4")["episodes"]
    gated_episode = next(episode for episode in episodes if not episode["confirmed"])
    cli.run("memory", "study", "--model", "classifier", "--person", "P4", "--forget", gated_episode["id"])


def sign_visit(cli: ReleaseCli) -> None:
    """Sets every diary rule to a value other than its default, and signs P5's visit under those rules."""
    rules = cli.run("rules", "study")
    rules["postureSeconds"] = 12
    rules["flags"][0]["amount"] = 90
    rules["flags"].append({"kind": "missing", "amount": 60, "subject": "walking"})
    (cli.directory / "rules.json").write_text(json.dumps(rules))
    options = ["--intensity", "older-hip", "--day", "05:00-23:00", "--valid-hours", 7, "--valid-days", 1]
    cli.run("rules", "study", "--rules", "rules.json", *options, "--postures", "eating=standing")
    review = ["--status", "check", "--reason", "short day", "--notes", "Simulated.", "--sign", "Test reviewer"]
    cli.run("report", "study", "--person", "P5", "--out", "report.json", *review)


def main() -> None:
    with tempfile.TemporaryDirectory() as directory:
        cli = ReleaseCli(Path(directory))
        for step in (add_recordings, add_annotations, add_models, sign_visit):
            step(cli)
        output_directory = GOLDEN_DIRECTORY / "fixtures"
        shutil.rmtree(output_directory, ignore_errors=True)
        shutil.copytree(cli.directory / "study", output_directory / "study")
        shutil.copy(cli.directory / "classifier.ksmodel", output_directory)
        (output_directory / "recordings").mkdir()
        write_signal_csv(output_directory / "recordings/visit.csv", read_session(cli, 5, 0, 80))


if __name__ == "__main__":
    main()
