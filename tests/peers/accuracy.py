"""Makes the classifier's table from hapt, usc-had, wisdm2019 and dsads, as folders or .tar.xz in one folder.

Further arguments go to `train`, such as `--encoder features`.
"""

import sys
import tempfile
from pathlib import Path

from product import cli

# The window and step in seconds, the activities, the test people, and the size of the paper's samples.
SETS = {
    "hapt": (2.56, 1.28, "moving,still", "2,4,9,10,12,13,18,20,24", 240),
    "usc-had": (2, 2, "", "13,14", 240),
    "wisdm2019": (10, 10, "", "1643,1644,1645,1646", 288),
    "dsads": (5, 5, "", "2,4", 190),
}


def measure(source: Path, study: Path, name: str) -> dict[str, float]:
    window, step, activities, people, sample = SETS[name]
    chosen = ["--activities", activities] if activities else []
    cli("import", study, source)
    options = ["--exclude-people", people, "--window", window, *chosen, *sys.argv[3:]]
    training = cli("train", "classifier", study, "--name", "m", *options)
    evaluation = ["evaluate", "classifier", study, "--model", "m", "--test-people", people, "--step", step, *chosen]
    result = cli(*evaluation)
    low, high = result["intervals"]["balanced_accuracy"]
    survey = cli("matrix", study, "--model", "m")
    return {
        **{variant: 100 * scores["balanced_accuracy"] for variant, scores in result["variants"].items()},
        "memory, low": 100 * low,
        "memory, high": 100 * high,
        "the paper's sampling": 100 * cli(*evaluation, "--sample", sample)["accuracy"],
        "errors removed by confirming": 100 * result["variants"]["confirmed"].get("errors_removed", 0),
        "calibration error": 100 * result["calibration_error"],
        "training, s": training["seconds"],
        "re-scoring, s": survey["seconds"],
        "re-scored windows": survey["windows"],
        "a window, ms": result["milliseconds_per_window"],
    }


def main() -> None:
    data = Path(sys.argv[2])
    with tempfile.TemporaryDirectory() as folder:
        sources = {name: data / name if (data / name).is_dir() else data / f"{name}.tar.xz" for name in SETS}
        columns = [measure(source, Path(folder) / name, name) for name, source in sources.items()]
    print(f"{'':30}", *(f"{name:>10}" for name in [*SETS, "mean"]))
    for row in columns[0]:
        values = [column[row] for column in columns]
        print(f"{row:30}", *(f"{value:10.2f}" for value in [*values, sum(values) / len(values)]))


if __name__ == "__main__":
    main()
