"""Writes expected/NAME.json for each case of cases.json, with the programs of release 0.1.0.

Usage: generate_outputs.py BINARY_DIRECTORY
A case runs its `commands` on a copy of fixtures/, and the output of the last one is kept. Before that one, it makes
its `copies` (destination to source) and writes its `files` (path to content). The tests also read `type_only` and
`tolerance`; see json_comparison.h. Gated episodes expire, so run this within 90 days of generate_fixtures.py.
"""

import json
import re
import shutil
import tempfile
from pathlib import Path
from typing import Any

from release_cli import GOLDEN_DIRECTORY, ReleaseCli

# These commands download from a publisher. `get` prints the same fields as `import`.
NETWORK_COMMANDS = {"get", "download"}


def run_case(case: dict[str, Any]) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as directory:
        cli = ReleaseCli(Path(directory))
        shutil.copytree(GOLDEN_DIRECTORY / "fixtures", directory, dirs_exist_ok=True)
        for command in case["commands"][:-1]:
            cli.run(*command)
        for destination, source in case.get("copies", {}).items():
            (cli.directory / destination).parent.mkdir(exist_ok=True)
            shutil.copy(cli.directory / source, cli.directory / destination)
        for name, content in case.get("files", {}).items():
            (cli.directory / name).write_text(content)
        output = cli.capture_output(*case["commands"][-1], "--json")
        return json.loads(output.replace(f"{directory}/", ""))


def main() -> None:
    cases = json.loads((GOLDEN_DIRECTORY / "cases.json").read_text())
    commands = set(re.findall(r"^  ([a-z-]+)", ReleaseCli(GOLDEN_DIRECTORY).capture_output("--help"), re.MULTILINE))
    missing_commands = commands - NETWORK_COMMANDS - {case["commands"][-1][0] for case in cases.values()}
    assert not missing_commands, f"cases.json has no case for {missing_commands}"
    output_directory = GOLDEN_DIRECTORY / "expected"
    shutil.rmtree(output_directory, ignore_errors=True)
    output_directory.mkdir()
    for name, case in cases.items():
        (output_directory / f"{name}.json").write_text(json.dumps(run_case(case), separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
