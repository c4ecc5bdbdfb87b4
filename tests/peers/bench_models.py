"""Times the classifier's kernels beside FAISS, NumPy and SciPy, mantis-tsfm and eager PyTorch, on random inputs."""

from pathlib import Path

import faiss
import numpy as np
import torch
from eager_captioner import DEVICE
from eager_classifier import EagerWindowNetwork
from mantis.architecture import MantisV1, MantisV2
from product import measured
from safetensors.torch import save_file
from timing import seconds_of
from torch import nn
from vectorised_features import vectorised_features


def ours(mode: str, folder: Path, tensors: dict[str, torch.Tensor]) -> dict:
    save_file({name: tensor.clone() for name, tensor in tensors.items()}, folder / "input.safetensors")
    return measured("kinescribe-bench-models", mode, folder / "input.safetensors")


def compare(title: str, own: float, peer: str, theirs: float) -> None:
    print(f"{title}: {1000 * own:.1f} ms, {peer} {1000 * theirs:.1f} ms, {theirs / own:.2f} times as fast")


def bench_retrieval(folder: Path) -> None:
    """Twenty activities; each query visits the root, a node of ten, and one of five. FAISS has an index a node."""
    torch.manual_seed(0)
    for count in (10_000, 100_000):
        centres = torch.randn(20, 256)
        examples = nn.functional.normalize(centres.repeat_interleave(count // 20, 0) + torch.randn(count, 256))
        queries = nn.functional.normalize(centres[torch.randint(5, (1024,))] + torch.randn(1024, 256))
        indexes = [faiss.IndexFlatIP(256) for _ in range(3)]
        for depth, index in enumerate(indexes):
            index.add(examples[: count >> depth].numpy())

        def search(indexes: list = indexes, queries: torch.Tensor = queries) -> list[np.ndarray]:
            return [index.search(queries.numpy(), 100)[1] for index in indexes]

        result = ours("retrieval", folder, {"examples": examples, "queries": queries})
        recall = np.mean([len(set(a) & set(b)) / 100 for a, b in zip(result["rows"], search()[-1], strict=True)])
        compare(f"1,024 queries in {count:,}, recall {recall:.4f}", result["seconds"], "FAISS", seconds_of(search))


def bench_features(folder: Path) -> None:
    for count in (500, 5000):
        windows = torch.randn(count, 128, 6) + torch.tensor([9.0, 1, 3, 0, 0, 0])
        result = ours("features", folder, {"windows": windows})
        theirs = seconds_of(lambda windows=windows: vectorised_features(windows.numpy(), 50))
        width = vectorised_features(windows[:2].numpy(), 50).shape[1]
        compare(f"{result['features']} features of {count} windows", result["seconds"], f"{width} by SciPy", theirs)


def bench_mantis(folder: Path) -> None:
    series = torch.randn(256, 128)
    resized = nn.functional.interpolate(series[:, None], 512, mode="linear")
    for name, architecture in (("mantis-8m", MantisV1), ("mantis-v2", MantisV2)):
        network = architecture(device="cpu").eval()
        result = ours(name, folder, {**network.state_dict(), "series": series})
        with torch.no_grad():
            theirs = seconds_of(lambda network=network: [network(batch) for batch in resized.split(32)])
        compare(f"{name}, 256 series in float32", result["seconds"], "mantis-tsfm", theirs)


def bench_step(folder: Path) -> None:
    """The classifier's network, forwards, backwards and Adam. The peer is spared our front end."""
    windows = torch.randn(96, 128, 6) + torch.tensor([9.0, 1, 3, 0, 0, 0])
    result = ours("step", folder, {"windows": windows})
    network = EagerWindowNetwork(result["channels"], result["features"])
    adam = torch.optim.AdamW(network.parameters(), fused=True)
    inputs, features = torch.randn(96, result["channels"], 128), torch.randn(96, result["features"])

    def steps() -> None:
        for _ in range(20):
            adam.zero_grad()
            nn.functional.cross_entropy(network(inputs, features), torch.arange(96) % 12).backward()
            nn.utils.clip_grad_norm_(network.parameters(), 2)
            adam.step()

    compare("A training step", result["seconds"] / 20, "eager PyTorch", seconds_of(steps) / 20)


def bench_embedding(folder: Path) -> None:
    """A classifier's three such networks forwards only, from and to the CPU's memory, on the GPU where there is one."""
    for count in (2_000, 20_000):
        result = ours("embedding", folder, {"windows": torch.randn(count, 128, 6) + torch.tensor([9.0, 1, 3, 0, 0, 0])})
        networks = [EagerWindowNetwork(result["channels"], result["features"]).to(DEVICE).eval() for _ in range(3)]
        inputs = torch.randn(count, result["channels"], 128), torch.randn(count, result["features"])

        @torch.inference_mode()
        def embed(networks: list[nn.Module] = networks, inputs: tuple[torch.Tensor, ...] = inputs) -> None:
            for batch in zip(*(part.split(8192 if DEVICE == "cuda" else 128) for part in inputs), strict=True):
                signal, features = (part.to(DEVICE) for part in batch)
                torch.stack([network(signal, features) for network in networks], 1).cpu()

        compare(f"Embedding {count:,} windows on {DEVICE}", result["seconds"], "eager PyTorch", seconds_of(embed))
