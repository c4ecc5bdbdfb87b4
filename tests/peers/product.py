"""Calls the built programs. The first argument of each script here names their folder."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

BIN = Path(sys.argv[1]).resolve()
TEST_PEOPLE = "2,4,9,10,12,13,18,20,24"  # HAPT's.


def cli(*arguments: object) -> dict[str, Any]:
    done = subprocess.run([BIN / "kinescribe-cli", *map(str, arguments), "--json"], capture_output=True, text=True)
    if done.returncode != 0:
        raise RuntimeError(done.stderr)
    return json.loads(done.stdout)


def measured(program: str, *arguments: object) -> dict[str, float]:
    """The last line of one of the benchmark programs."""
    done = subprocess.run([BIN / program, *map(str, arguments)], stdout=subprocess.PIPE, text=True, check=True)
    return json.loads(done.stdout.splitlines()[-1])


def public_data(name: str) -> Path:
    return Path(os.environ.get("KINESCRIBE_TEST_DATA", "../shared/data")) / f"{name}.tar.xz"
