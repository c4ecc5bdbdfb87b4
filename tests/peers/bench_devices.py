"""Runs both models on the CPU and on the default device, which is the GPU where there is one, and compares them."""

from pathlib import Path

import numpy as np
from product import cli, public_data


def activities_in(spans: list[dict]) -> dict[str, np.ndarray]:
    """For each recording, the activity of each tenth of a second in its first hour."""
    recordings = {}
    for span in spans:
        tenths = recordings.setdefault(span["recording"], np.full(36_000, "", object))
        tenths[round(10 * span["start"]) : round(10 * span["end"])] = span["activity"]
    return recordings


def findings_of(result: dict) -> dict[str, np.ndarray]:
    told = [{**caption, **action} for caption in result.get("captions", []) for action in caption["actions"]]
    return activities_in(result.get("segments", told))


def bench_devices(folder: Path) -> None:
    study = folder / "study"
    cli("import", study, public_data("hapt"))
    for model, verb in (("classifier", "classify"), ("captioner", "caption")):
        cli("train", model, study, "--name", model, "--steps", 300)
        cli("model", "export", study, folder / f"{model}.ksmodel", "--name", model)
        results = []
        for device in ("cpu", "auto"):  # Each in a new study, since a run leaves memories.
            own = folder / f"{model} {device}"
            cli("import", own, public_data("hapt"))
            cli("model", "import", own, folder / f"{model}.ksmodel")
            results.append(cli(verb, own, "--model", model, "--device", device))
        first, other = map(findings_of, results)
        same = np.concatenate([(own == other[name])[own != ""] for name, own in first.items()]).mean()
        times = ", ".join(f"{result['device']} {result['seconds']:.1f} s" for result in results)
        print(f"The {model} on all of HAPT: {times}; the same activity for {same:.2%} of the time")
