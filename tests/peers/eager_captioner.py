"""Kinescribe's captioner for one IMU at 50 Hz, in eager PyTorch on the same weights, decoded as MobiDiary describes:
greedily, with the whole prefix run again for each word."""

import torch
import torch.nn.functional as F

# The worker takes a GPU too.
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
WIDTH, HEADS, START, END = 80, 2, 1, 2
ANGLES = torch.outer(torch.arange(1200.0), 1000 ** (-torch.arange(0, WIDTH, 2) / WIDTH))
POSITIONS = torch.stack([ANGLES.sin(), ANGLES.cos()], 2).flatten(1).to(DEVICE)


class EagerCaptioner:
    def __init__(self, weights: dict[str, torch.Tensor]) -> None:
        self.weights = {name: tensor.to(DEVICE) for name, tensor in weights.items()}

    def parameters_of(self, name: str) -> tuple[torch.Tensor, torch.Tensor]:
        return self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]

    def linear(self, name: str, values: torch.Tensor) -> torch.Tensor:
        return F.linear(values, *self.parameters_of(name))

    def norm(self, name: str, values: torch.Tensor) -> torch.Tensor:
        return F.layer_norm(values, [WIDTH], *self.parameters_of(name))

    def perceptron(self, name: str, values: torch.Tensor) -> torch.Tensor:
        return self.linear(f"{name}.2", self.linear(f"{name}.0", values).relu())

    def attend(self, name: str, queries: torch.Tensor, sources: torch.Tensor, causal: bool = False) -> torch.Tensor:
        parts = (self.linear(f"{name}.query", queries), *self.linear(f"{name}.key_value", sources).chunk(2, 2))
        heads = [part.unflatten(2, (HEADS, -1)).transpose(1, 2) for part in parts]
        attended = F.scaled_dot_product_attention(*heads, is_causal=causal).transpose(1, 2).flatten(2)
        return self.norm(f"{name}.norm", queries + self.linear(f"{name}.output", attended))

    def layer(self, name: str, tokens: torch.Tensor, causal: bool) -> torch.Tensor:
        tokens = tokens + POSITIONS[: tokens.size(1)]
        attended = self.attend(f"{name}.attention", tokens, tokens, causal)
        return self.norm(f"{name}.norm", attended + self.perceptron(f"{name}.feed_forward", attended))

    def encode(self, clips: torch.Tensor) -> torch.Tensor:
        values = (clips / torch.tensor([9.80665] * 3 + [1] * 3, device=DEVICE)).transpose(1, 2)
        sums = F.pad(values, (26, 25), "replicate").cumsum(2)
        change = values - (sums[..., 51:] - sums[..., :-51]) / 51
        values = torch.cat([values, change * (change.abs() + 0.02).rsqrt()], 1)
        for index, stride in ((0, 5), (3, 1), (6, 5)):
            kernel, norm = self.weights[f"encoder.view0_patches.{index}.weight"], f"encoder.view0_patches.{index + 1}"
            values = F.conv1d(values, kernel, None, stride, (kernel.size(2) - stride + 1) // 2)
            statistics = self.weights[f"{norm}.running_mean"], self.weights[f"{norm}.running_var"]
            values = F.batch_norm(values, *statistics, *self.parameters_of(norm)).relu()
        tokens = values.transpose(1, 2) + self.weights["encoder.placements"][0]
        for block in ("encoder.view0_block0", "encoder.view0_block1"):
            mixed = F.conv1d(tokens.transpose(1, 2), *self.parameters_of(f"{block}_time"), padding=4, groups=WIDTH)
            tokens = tokens + self.perceptron(f"{block}_within", self.norm(f"{block}_norm", mixed.transpose(1, 2)))
        patches = self.layer("encoder.attention", tokens, False)
        activities = self.linear("head", patches).unflatten(2, (5, -1)).softmax(3).mean(2)
        earlier = F.pad(activities, (0, 0, 4, -4))
        return (
            patches + POSITIONS[: patches.size(1)] + 4 * self.linear("grounding", torch.cat([activities, earlier], 2))
        )

    @torch.inference_mode()
    def caption(self, clips: torch.Tensor) -> torch.Tensor:
        """Each clip's tokens."""
        memory = self.encode(clips.to(DEVICE))
        tokens = torch.full((len(clips), 1), START, device=DEVICE)
        while tokens.size(1) < 100 and not (tokens == END).any(1).all():
            text = self.layer("decoder.text_encoder", F.embedding(tokens, self.weights["decoder.words.weight"]), True)
            scores = self.perceptron("decoder.output", self.attend("decoder.cross_attention", text, memory))
            tokens = torch.cat([tokens, scores[:, -1:].argmax(2)], 1)
        return tokens.cpu()
