"""The classifier's network for one IMU in eager PyTorch. It is spared the front end, and takes that one's channels."""

import torch
from torch import nn


class EagerWindowNetwork(nn.Module):
    def __init__(self, channels: int, features: int) -> None:
        super().__init__()
        self.body = nn.Sequential()
        for inputs, outputs, kernel, stride in ((channels, 32, 7, 2), (32, 64, 7, 2), (64, 96, 5, 2), (96, 96, 5, 1)):
            convolution = nn.Conv1d(inputs, outputs, kernel, stride, (kernel - stride + 1) // 2, bias=False)
            self.body.extend([convolution, nn.BatchNorm1d(outputs), nn.ReLU()])
        self.scale = nn.BatchNorm1d(features, affine=False)
        self.head = nn.Sequential(nn.Dropout(0.1), nn.Linear(192 + features, 192), nn.ReLU(), nn.Linear(192, 48))

    def forward(self, signal: torch.Tensor, features: torch.Tensor) -> torch.Tensor:
        maps = self.body(signal)
        trend = (maps * torch.linspace(-1, 1, maps.size(2), device=maps.device)).mean(2)
        pooled = torch.cat([maps.mean(2), trend, self.scale(features).clamp(-8, 8)], 1)
        return nn.functional.normalize(self.head(pooled))
