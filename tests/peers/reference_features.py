"""The feature library's measures of one series, from NumPy, SciPy and PyWavelets."""

from collections import Counter

import numpy as np
import pywt
from scipy import linalg, signal, spatial, stats


def time_measures(x: np.ndarray, rate: float) -> dict[str, float]:
    change, centred, seconds = np.diff(x), x - x.mean(), len(x) / rate
    return {
        "mean": x.mean(), "deviation": x.std(), "variance": x.var(), "minimum": x.min(), "maximum": x.max(),
        "median": np.median(x), "range": np.ptp(x), "root_mean_square": np.sqrt(np.mean(x**2)), "peak": np.abs(x).max(),
        "interquartile_range": stats.iqr(x), "skewness": stats.skew(x), "kurtosis": stats.kurtosis(x),
        "change_mean": np.abs(change).mean(), "change_root_mean_square": np.sqrt(np.mean(change**2)),
        "change_deviation": change.std(), "change_skewness": stats.skew(change),
        "impact_rate": np.abs(change).max() * rate,
        "zero_crossing_rate": np.count_nonzero(np.diff(np.sign(centred))) / seconds,
        "peak_rate": len(signal.find_peaks(centred, height=x.std())[0]) / seconds,
    }  # fmt: skip


def rhythm_measures(x: np.ndarray, rate: float) -> dict[str, float]:
    centred = x - x.mean()
    correlation = signal.correlate(centred, centred)[len(x) - 1 :][: len(x) // 2 + 1] / (centred @ centred)
    peak = signal.find_peaks(correlation)[0][0]
    coefficients = linalg.solve_toeplitz(correlation[:4], correlation[1:5])
    return {
        "first_zero_lag": np.argmax(correlation <= 0) / rate,
        "first_minimum_lag": signal.find_peaks(-correlation)[0][0] / rate,
        "first_peak_lag": peak / rate,
        "first_peak_height": correlation[peak],
        **{f"autoregression_{order}": value for order, value in enumerate(coefficients, 1)},
    }


def spectrum_summary(frequencies: np.ndarray, power: np.ndarray) -> dict[str, np.ndarray]:
    """Along the first axis."""
    bands = {"low": frequencies < 1.5, "mid": (frequencies >= 1.5) & (frequencies < 5), "high": frequencies >= 5}
    return {
        **{name: power[inside].sum(0) for name, inside in bands.items()},
        "entropy": stats.entropy(power) / np.log(len(power)),
        "centroid": frequencies @ np.sqrt(power) / np.sqrt(power).sum(0),
    }


def spectral_measures(x: np.ndarray, rate: float) -> dict[str, float]:
    frequencies, power = (part[1:] for part in signal.periodogram(x, rate, scaling="spectrum"))
    summary = spectrum_summary(frequencies, power)
    others = [peak for peak in signal.find_peaks(power)[0] if peak != power.argmax()]
    bins = stats.rv_discrete(values=(np.arange(len(power)), power / power.sum()))
    mean, _, skewness, excess = bins.stats(moments="mvsk")
    return {
        **{f"{band}_band_power": summary[band] for band in ("low", "mid", "high")},
        **{f"{band}_band_share": summary[band] / power.sum() for band in ("low", "mid", "high")},
        "dominant_power": power.max(), "dominant_frequency": frequencies[power.argmax()],
        "second_peak_frequency": frequencies[max(others, key=lambda peak: power[peak])],
        "mean_frequency": (mean + 1) * frequencies[0], "spectral_centroid": summary["centroid"],
        "spectral_entropy": summary["entropy"], "spectral_skewness": skewness, "spectral_kurtosis": excess + 3,
        "spectral_energy": power.sum(),
    }  # fmt: skip


def multiscale_measures(x: np.ndarray, rate: float) -> dict[str, float]:
    frequencies, _, frames = signal.spectrogram(x, rate, "hann", int(rate), int(rate) // 2, scaling="spectrum")
    statistics = {"maximum": np.max, "mean": np.mean, "deviation": np.std}
    patterns = Counter(tuple(np.argsort(x[start : start + 3])) for start in range(len(x) - 2))
    return {
        **{
            f"stft_{name}_{statistic}": function(series)
            for name, series in spectrum_summary(frequencies[1:], frames[1:]).items()
            for statistic, function in statistics.items()
        },
        **{
            f"wavelet_energy_{node.path}": np.mean(node.data**2)
            for node in pywt.WaveletPacket(x - x.mean(), "haar").get_level(2)
        },
        "permutation_entropy": stats.entropy(list(patterns.values())) / np.log(6),
        "recurrence_rate": np.mean(spatial.distance.pdist(x[:, None]) <= x.std() / 5),
    }


def reference_features(window: np.ndarray, rate: float) -> dict[str, float]:
    """For a window of acc_x..z and gyro_x..z."""
    acc, gyro = window[:, :3], window[:, 3:]
    up = acc.mean(0) / np.linalg.norm(acc.mean(0))
    magnitudes = {"acc_magnitude": np.linalg.norm(acc, axis=1), "gyro_magnitude": np.linalg.norm(gyro, axis=1)}
    series = {"acc_x": acc[:, 0], "gyro_y": gyro[:, 1], "vertical_acc": acc @ up, **magnitudes}
    features = {
        "gravity z": up[2],
        "acc signal_magnitude_area": np.abs(acc).sum(1).mean(),
        "acc_x correlation_gyro_y": stats.pearsonr(acc[:, 0], gyro[:, 1])[0],
    }
    for name, x in series.items():
        families = [time_measures, rhythm_measures, spectral_measures] + [multiscale_measures] * (name in magnitudes)
        features |= {f"{name} {measure}": value for family in families for measure, value in family(x, rate).items()}
    return features
