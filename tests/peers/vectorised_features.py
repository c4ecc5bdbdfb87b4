"""Most of the feature library for many windows at once, as fast as NumPy and SciPy allow. Only its time is used."""

import numpy as np
from scipy import fft, special


def shape_of(centred: np.ndarray) -> list[np.ndarray]:
    squares = centred * centred
    variance = squares.mean(-1)
    return [variance, (squares * centred).mean(-1) / variance**1.5, (squares * squares).mean(-1) / variance**2]


def spectrum_of(power: np.ndarray, hertz: np.ndarray) -> list[np.ndarray]:
    shares = power / power.sum(-1, keepdims=True)
    bands = [power[..., inside].sum(-1) for inside in (hertz < 1.5, (hertz >= 1.5) & (hertz < 5), hertz >= 5)]
    return [*bands, special.entr(shares).sum(-1), np.sqrt(power) @ hertz / np.sqrt(power).sum(-1)]


def vectorised_features(windows: np.ndarray, rate: float) -> np.ndarray:
    """From [window, sample, acc_x..gyro_z]. It leaves out autoregression, wavelets and permutation entropy."""
    up = windows[..., :3].mean(1, keepdims=True)
    up /= np.linalg.norm(up, axis=-1, keepdims=True)
    series = []
    for sensor in (windows[..., :3], windows[..., 3:]):
        along = (sensor * up).sum(-1)
        across = np.linalg.norm(sensor - along[..., None] * up, axis=-1)
        series += [np.linalg.norm(sensor, axis=-1), *sensor.transpose(2, 0, 1), along, across]
    x = np.stack(series, 1)
    centred, change, ordered = x - x.mean(-1, keepdims=True), np.diff(x), np.sort(x)
    count, deviation = x.shape[-1], x.std(-1)
    peaks = (change[..., :-1] > 0) & (change[..., 1:] < 0) & (centred[..., 1:-1] > deviation[..., None])
    power = np.abs(fft.rfft(centred, workers=-1)[..., 1:]) ** 2
    hertz = fft.rfftfreq(count, 1 / rate)[1:].astype("f4")
    lags = fft.irfft(np.abs(fft.rfft(centred, 2 * count, workers=-1)) ** 2, workers=-1)[..., : count // 2]
    shares = power / power.sum(-1, keepdims=True)
    offsets = hertz - (shares @ hertz)[..., None]
    spread = shares * offsets * offsets
    columns = [
        x.mean(-1), deviation, *shape_of(centred), *(ordered[..., (count - 1) * part // 4] for part in range(5)),
        np.sqrt((x * x).mean(-1)), np.abs(x).max(-1), np.abs(change).mean(-1), np.abs(change).max(-1),
        *shape_of(change - change.mean(-1, keepdims=True)), np.diff(centred > 0).sum(-1), peaks.sum(-1),
        (lags <= 0).argmax(-1), (np.diff(lags) > 0).argmax(-1), lags[..., 5:].argmax(-1), lags[..., 5:].max(-1),
        *spectrum_of(power, hertz), power.max(-1), power.argmax(-1), power.sum(-1), shares @ hertz,
        spread.sum(-1), (spread * offsets).sum(-1), (spread * offsets * offsets).sum(-1),
    ]  # fmt: skip

    magnitudes = centred[:, ::6]
    frames = np.lib.stride_tricks.sliding_window_view(magnitudes, int(rate), -1)[..., :: int(rate) // 2, :]
    short = np.abs(fft.rfft(frames * np.hanning(int(rate)).astype("f4"), workers=-1)[..., 1:]) ** 2
    for measure in spectrum_of(short, np.arange(1, short.shape[-1] + 1, dtype="f4")):
        columns += [measure.max(-1), measure.mean(-1), measure.std(-1)]
    near = deviation[:, ::6, None] / 5
    columns.append(
        sum((np.abs(magnitudes[..., lag:] - magnitudes[..., :-lag]) <= near).sum(-1) for lag in range(1, count))
    )
    axes = (centred / deviation[..., None])[:, [1, 2, 3, 7, 8, 9]]
    columns.append((axes @ axes.transpose(0, 2, 1))[:, *np.triu_indices(6, 1)] / count)
    return np.concatenate(columns, 1)
