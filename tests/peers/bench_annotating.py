"""Times an edit among 100,000 labels, and counts a scripted annotator's keys in the review queue."""

from pathlib import Path

from product import TEST_PEOPLE, cli, measured, public_data


def bench_editing(folder: Path) -> None:
    [name] = cli("sample", folder / "study", "--days", 1.2, "--rate", 20)["recordings"]
    rows = "".join(f"{start},{start + 1},{('walking', 'sitting')[start % 2]}\n" for start in range(100_000))
    (folder / "labels.csv").write_text("start,end,activity\n" + rows)
    cli("import", folder / "study", folder / "labels.csv", "--labels-for", name)
    print("An edit or undo, on disk and on screen:", measured("kinescribe-bench", "edit", folder / "study"))


def bench_review(folder: Path) -> None:
    for seed in range(5):
        study = folder / f"study {seed}"
        cli("import", study, public_data("hapt"))
        cli("train", "classifier", study, "--name", "m", "--exclude-people", TEST_PEOPLE, "--seed", seed)
        cli("classify", study, "--model", "m", "--people", TEST_PEOPLE)
        print(f"HAPT's test recordings through the queue, seed {seed}:", measured("kinescribe-bench", "review", study))
