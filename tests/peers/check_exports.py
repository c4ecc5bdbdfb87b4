"""Reads the exports with pympi, NumPy and the BIDS validator."""

import json
import subprocess
from pathlib import Path

import numpy as np
import pympi
from product import cli


def check_exports(folder: Path) -> None:
    study = folder / "study"
    name = cli("sample", study)["recordings"][0]
    labels = cli("recording", study, name)["labels"]

    def export(kind: str, file: str) -> Path:
        cli("export", study, "--recording", name, "--format", kind, "--out", folder / file)
        return folder / file

    theirs = sorted(pympi.Elan.Eaf(str(export("eaf", "a.eaf"))).get_annotation_data_for_tier("Labels"))
    assert [value for _, _, value in theirs] == [label["activity"] for label in labels]
    assert np.allclose([row[:2] for row in theirs], [(1e3 * one["start"], 1e3 * one["end"]) for one in labels], 0, 0.51)
    document = pympi.Elan.Eaf()
    document.add_annotation("default", 1500, 2750, "from pympi")
    document.to_file(str(folder / "theirs.eaf"))
    assert cli("import", study, folder / "theirs.eaf", "--labels-for", name)["segments"] == 1
    print(f"ELAN: pympi reads our {len(theirs)} labels, and we read its file")

    windows = np.load(export("npz", "a.npz"))
    assert windows["X"].shape == (len(windows["y"]), round(2.56 * windows["rate"].item()), len(windows["channels"]))
    assert set(windows["classes"][windows["y"]]) <= {label["activity"] for label in labels}
    print("NumPy reads windows of the shape", windows["X"].shape)

    command = ["bids-validator-deno", "--json", export("motion-bids", "bids")]
    report = json.loads(subprocess.run(command, stdout=subprocess.PIPE, text=True).stdout)
    errors = [issue for issue in report["issues"]["issues"] if issue["severity"] == "error"]
    assert errors == [], errors
    print("The BIDS validator finds no error in", report["summary"]["totalFiles"], "files")
