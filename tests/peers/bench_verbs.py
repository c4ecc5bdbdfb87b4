"""Times the verbs that have no peer, on a study and on one ten times as large, to show how their cost grows."""

from pathlib import Path

from product import cli
from timing import Cost, cost_of


def costs_on(folder: Path, days: float) -> dict[str, Cost]:
    """Simulated days at 25 Hz. The sample study's sessions train the models, whose findings become the labels."""
    study, part, whom = folder / f"{days}", folder / f"{days} part", ["--person", "S7"]
    cli("sample", study, "--days", days, "--rate", 25)
    for model in ("classifier", "captioner"):
        cli("model", "import", study, folder / f"{model}.ksmodel")
    calls = {
        "classify": ["classify", study, "--model", "classifier"],
        "caption": ["caption", study, "--model", "captioner"],
        "similar": ["similar", study, "benchmark", "--from", 900, "--to", 910],
        "review": ["review", study],
        "summary": ["summary", study, *whom],
        "report": ["report", study, *whom, "--out", folder / "a.pdf"],
        "ask": ["ask", study, *whom, "How often did he walk?"],
        "search": ["ask", study, *whom, "sweeps"],
        "accept all": ["review", study, "--accept-all"],
        "label": ["label", study, "benchmark", "walking", "--from", 0, "--to", 5],
        "check-labels": ["check-labels", study],
        "progress": ["progress", study],
        "hand-out": ["hand-out", study, part, "benchmark"],
        "merge": ["merge", part, study, "--annotator", "A"],
        "agreement": ["agreement", part, "Labels", "Labels (A)"],
        **{
            f"export {name}": ["export", study, "--format", name, "--out", folder / f"{days}.{name}"]
            for name in ("eaf", "webvtt", "samples-csv", "npz")
        },
        "check": ["check", study],
        "erase": ["erase", study, *whom, "--for-good"],
    }
    return {name: cost_of(*arguments) for name, arguments in calls.items()}


def bench_verbs(folder: Path) -> None:
    cli("sample", folder / "source")
    for model in ("classifier", "captioner"):
        cli("train", model, folder / "source", "--name", model, "--streams", "waist", "--steps", 150)
        cli("model", "export", folder / "source", folder / f"{model}.ksmodel", "--name", model)
    small, large = costs_on(folder, 0.4), costs_on(folder, 4)
    for name in small:
        print(f"{name:20} {small[name]!s:20} {large[name]!s:20} {large[name].seconds / small[name].seconds:.1f} times")
