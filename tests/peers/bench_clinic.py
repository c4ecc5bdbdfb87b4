"""Times a week from its file to figures, activities and a report, on the command line and in the window."""

from pathlib import Path

import actipy
from bench_readers import write_cwa
from check_diary import enmo_of
from check_readers import unpack_samples
from product import measured
from timing import cost_of, seconds_of


def summarise_with_actipy(path: Path) -> object:
    data, _ = actipy.read_device(str(path), lowpass_hz=None, resample_hz=None, verbose=False)
    return enmo_of(data).resample("5s").mean().resample("D").mean()


def bench_clinic(folder: Path) -> None:
    ax6 = next(unpack_samples(folder).rglob("ax6_sample.cwa"))
    for days in (1, 7):
        file, study = write_cwa(folder / "a.cwa", ax6, 24 * days), folder / f"{days} days"
        steps = {
            "import": ["import", study, file, "--person", "A", "--placement", "waist"],
            "wear and intensity": ["summary", study, "--person", "A"],
            "activities": ["classify", study],
            "report": ["report", study, "--person", "A", "--out", folder / "a.pdf"],
        }
        for name, arguments in steps.items():
            print(f"{days} d, {name}: {cost_of(*arguments)}")
        if days == 1:  # A week would need several gigabytes.
            print(f"1 d, actipy to wear and intensity: {seconds_of(lambda f=file: summarise_with_actipy(f), 2):.1f} s")
    print("Opening the week:", measured("kinescribe-bench", "week", study))
    print("A week dropped on the window:", measured("kinescribe-bench", "clinic", folder / "window", file))
