"""Checks Kinescribe against outside tools. `./dev peers [NAME...]` runs this; main() has the names.

`llama` runs only when named. It needs llama-server on the PATH, and a chat model's file in KINESCRIBE_GGUF.
"""

import os
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import suppress
from pathlib import Path

import numpy as np
import rdflib
import torch
from check_diary import check_diary
from check_exports import check_exports
from check_readers import check_readers
from check_scores import check_scores
from check_transitions import check_transitions
from mantis.architecture import MantisV1, MantisV2
from product import cli
from rdflib.namespace import OWL, RDF, RDFS, SKOS
from reference_features import reference_features
from safetensors.torch import load_file, save_file

RATE = 50


def make_study(folder: Path) -> tuple[Path, np.ndarray]:
    """40 s of waves under noise, in two labelled halves."""
    times = np.arange(40 * RATE) / RATE
    waves = np.sin(np.outer(times, np.linspace(7, 19, 6))) * np.where(times < 20, 2, 0.5)[:, None]
    values = (waves + np.random.default_rng(0).normal(0, 0.3, waves.shape) + [9, 1, 3, 0, 0, 0]).round(4)
    header = ",".join(
        f"{name}_{axis} ({unit})" for name, unit in (("acc", "m/s2"), ("gyro", "rad/s")) for axis in "xyz"
    )
    np.savetxt(folder / "waves.csv", values, "%.4f", ",", header=header, comments="")
    (folder / "labels.csv").write_text("start,end,activity\n0,20,strong\n20,40,weak\n")
    cli("import", folder / "study", folder / "waves.csv", "--rate", RATE, "--placement", "waist")
    cli("import", folder / "study", folder / "labels.csv", "--labels-for", "waves")
    return folder / "study", values


def check_features(folder: Path) -> None:
    study, values = make_study(folder)
    worst = 0.0
    for start, samples in ((0, 128), (5, 200), (18, 100), (25, 500)):
        ours = cli("features", study, "--recording", "waves", "--from", start, "--window", samples / RATE)
        expected = reference_features(values[start * RATE :][:samples], RATE)
        for name, value in expected.items():
            error = abs(ours["features"]["waist"][name] - value) / max(abs(value), 0.1)
            assert error < 1e-3, (name, ours["features"]["waist"][name], value)
            worst = max(worst, error)
    print(f"Features: {len(expected)} agree with SciPy in each of 4 windows; worst relative error {worst:.1e}")


def check_mantis(folder: Path) -> None:
    study, values = make_study(folder)
    for name, architecture in (("mantis-8m", MantisV1), ("mantis-v2", MantisV2)):
        torch.manual_seed(0)
        network = architecture(device="cpu").eval()
        with torch.no_grad():
            for parameter in network.parameters():  # A fresh norm is the identity, which would hide a mistake.
                parameter += 0.02 * torch.randn_like(parameter)
        save_file({key: value.clone() for key, value in network.state_dict().items()}, folder / "model.safetensors")
        training = ["train", "classifier", study, "--name", "m", "--encoder", name, "--weights", folder]
        first, cached = (cli(*training)["seconds"] for _ in range(2))

        stored = load_file(next((study / "models").iterdir()))
        starts = [round(start * RATE / 1e6) for start in stored["examples"][:, 3].tolist()]
        series = torch.tensor(np.stack([values[start:][:128].T for start in starts]), dtype=torch.float32)
        with torch.no_grad():
            resized = torch.nn.functional.interpolate(series.reshape(-1, 1, 128), 512, mode="linear")
            expected = torch.nn.functional.normalize(network(resized).reshape(len(starts), -1))
        error = (stored["view0.encoded_all"][:, 0] - expected).norm(dim=1).max()
        assert error < 1e-4, error
        found = cli("classify", study, "--model", "m")["segments"]
        assert [found[0]["activity"], found[-1]["activity"]] == ["strong", "weak"], found
        print(f"{name}: unit embeddings within {error:.1e} of mantis-tsfm; {first:.2f} s, then {cached:.2f} s cached")


def check_turtle(folder: Path) -> None:
    study, _ = make_study(folder)
    (folder / "tree.txt").write_text('all "waves" 波 = says \\ "so"\n  strong\n  weak\n')
    cli("ontology", study, "--import", folder / "tree.txt", "--out", folder / "ours.ttl")
    graph = rdflib.Graph().parse(folder / "ours.ttl")
    assert len(set(graph.subjects(RDF.type, OWL.Class))) == 3
    assert set(graph.subject_objects(SKOS.broader)) == set(graph.subject_objects(RDFS.subClassOf))
    assert rdflib.Literal('all "waves" 波') in set(graph.objects(None, SKOS.prefLabel))
    graph.serialize(folder / "theirs.ttl")
    assert cli("ontology", study, "--import", folder / "theirs.ttl")["changes"] == []
    print("Turtle: rdflib reads ours, and we read rdflib's")


def check_llama(folder: Path) -> None:
    study, _ = make_study(folder)
    cli("train", "classifier", study, "--name", "m", "--encoder", "features")
    (folder / "short.csv").write_text("".join((folder / "waves.csv").read_text().splitlines(True)[: 6 * RATE]))
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = ["llama-server", "-m", os.environ["KINESCRIBE_GGUF"], "--host", "127.0.0.1", "--port", str(port)]
    with subprocess.Popen([*command, "-c", "8192"], stderr=subprocess.DEVNULL) as server:
        try:
            while server.poll() is None and not is_ready(port):
                time.sleep(0.2)
            llm = ["--llm", f"http://127.0.0.1:{port}/v1", "--llm-model", "local", "--llm-parallel", 2]
            cli("import", study, folder / "short.csv", "--rate", RATE, "--placement", "waist")
            judged = cli("classify", study, "--model", "m", "--recording", "short", *llm)
            assert judged["llm"]["calls"] > judged["llm"]["failed"] and judged["llm"]["prompt_tokens"] > 0, judged
            print("llama-server, judge and gate:", judged["llm"], judged["notes"])
        finally:
            server.terminate()


def is_ready(port: int) -> bool:
    with suppress(OSError), urllib.request.urlopen(f"http://127.0.0.1:{port}/health"):
        return True
    return False


def main() -> None:
    checks = {
        "features": check_features,
        "mantis": check_mantis,
        "scores": check_scores,
        "readers": check_readers,
        "exports": check_exports,
        "diary": check_diary,
        "transitions": check_transitions,
        "turtle": check_turtle,
        "llama": check_llama,
    }
    for name in sys.argv[2:] or [name for name in checks if name != "llama"]:
        with tempfile.TemporaryDirectory() as folder:
            checks[name](Path(folder))


if __name__ == "__main__":
    main()
