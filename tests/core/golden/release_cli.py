"""Runs the kinescribe-cli in the directory that is the script's first argument."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

GOLDEN_DIRECTORY = Path(__file__).resolve().parent


class ReleaseCli:
    """Runs in `directory`, with a fixed locale and user name, and without the user's settings."""

    def __init__(self, directory: Path) -> None:
        self.directory = directory

    def capture_output(self, *arguments: object) -> str:
        environment = {"LC_ALL": "C.UTF-8", "USER": "annotator", "HOME": str(self.directory)}
        command = [Path(sys.argv[1]).resolve() / "kinescribe-cli", *map(str, arguments)]
        process = subprocess.run(command, cwd=self.directory, env=environment, capture_output=True, text=True)
        if process.returncode != 0:
            raise RuntimeError(f"{arguments} exited with {process.returncode}: {process.stderr}")
        return process.stdout

    def run(self, *arguments: object) -> dict[str, Any]:
        return json.loads(self.capture_output(*arguments, "--json"))
