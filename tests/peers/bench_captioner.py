"""Times a warm worker's captions of HAPT's recordings beside the same network in eager PyTorch, both in float32."""

import json
import subprocess
from pathlib import Path

import numpy as np
import torch
from eager_captioner import END, EagerCaptioner
from product import BIN, cli, public_data
from safetensors.torch import load_file
from timing import seconds_of

CLIP = 1500
HEADER = ",".join(f"{name}_{axis} ({unit})" for name, unit in (("acc", "m/s2"), ("gyro", "rad/s")) for axis in "xyz")


def run_job(worker: subprocess.Popen[str], job: dict[str, object]) -> None:
    print(json.dumps({"run": job}), file=worker.stdin, flush=True)
    while (event := json.loads(worker.stdout.readline()))["type"] in ("device", "progress"):
        pass
    assert event["type"] == "result", event


def bench_captioner(folder: Path) -> None:
    study = folder / "study"
    names = cli("import", study, public_data("hapt"))
    cli("train", "captioner", study, "--name", "m", "--steps", 2500)
    rows = np.concatenate([cli("samples", study, name)["rows"] for name in names["recordings"][:40]])[:, 1:]
    peer = EagerCaptioner(load_file(next((study / "models").iterdir())))

    with subprocess.Popen(
        [BIN / "kinescribe-worker"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as worker:
        for count in (1, 384):
            signal = rows[: count * CLIP]
            np.savetxt(folder / f"{count}.csv", signal, "%.5f", ",", header=HEADER, comments="")
            cli("import", study, folder / f"{count}.csv", "--rate", 50, "--placement", "waist")
            clips = torch.tensor(signal, dtype=torch.float32).view(count, CLIP, 6)
            job = {"task": "apply", "kind": "captioner", "study": str(study), "model": "m", "recordings": [str(count)]}
            times = {
                decoding: seconds_of(lambda job={**job, "decoding": decoding}: run_job(worker, job), 5)
                for decoding in ("grounded", "greedy", "beam")
            }
            times["eager PyTorch"] = seconds_of(lambda clips=clips: [peer.caption(part) for part in clips.split(32)], 5)
            times["eager PyTorch, clip by clip"] = seconds_of(
                lambda clips=clips: list(map(peer.caption, clips.split(1)))
            )
            words = (peer.caption(clips) == END).int().argmax(1).float().mean() - 1
            each = ", ".join(f"{name} {1e3 * seconds / count:.2f} ms" for name, seconds in times.items())
            print(f"{count} clips of 30 s and {words:.0f} words, a clip: {each}")
