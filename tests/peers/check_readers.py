"""Checks the readers against actipy, pygt3x and csiread, on the public sample files in KINESCRIBE_TEST_DATA."""

import tarfile
import tempfile
from pathlib import Path
from typing import Any

import actipy
import csiread
import numpy as np
import scipy.io
from product import cli, public_data
from pygt3x.reader import FileReader

GRAVITY = 9.80665


def unpack_samples(folder: Path) -> Path:
    with tarfile.open(public_data("formats")) as archive:
        archive.extractall(folder / "samples", filter="data")
    return folder / "samples"


def streams_of(file: Path, *options: str) -> dict[str, tuple[dict[str, Any], np.ndarray]]:
    """Each stream's description and rows, by its placement or link. The first column is the time."""
    study = tempfile.mkdtemp(dir=file.parent)
    cli("import", study, file)
    recording = cli("info", study)["recordings"][0]
    return {
        stream["placement"]: (
            stream,
            np.array(cli("samples", study, recording["name"], "--stream", number, *options)["rows"]),
        )
        for number, stream in enumerate(recording["streams"], 1)
    }


def links_of(file: Path) -> dict[str, tuple[list[int], np.ndarray]]:
    return {
        link: (stream["subcarriers"], rows[:, 1::2] + 1j * rows[:, 2::2])
        for link, (stream, rows) in streams_of(file, "--complex").items()
    }


def check_wearables(samples: Path) -> None:
    for name in ("ax3_sample.cwa", "ax6_sample.cwa", "gnactv_sample.bin", "TAS1H30182785_2019-09-17.gt3x"):
        file = next(samples.rglob(name))
        [(_, ours)] = streams_of(file).values()
        if file.suffix == ".gt3x":
            with FileReader(str(file)) as reader:
                table = reader.to_pandas()
            table = table[~table["IdleSleepMode"]]
            values, times, peer = table[["X", "Y", "Z"]].to_numpy(), table.index.to_numpy(), "pygt3x"
        else:
            table, _ = actipy.read_device(
                str(file),
                lowpass_hz=None,
                calibrate_gravity=False,
                detect_nonwear=False,
                resample_hz=None,
                verbose=False,
            )
            values, times, peer = table[["x", "y", "z"]].to_numpy(), table.index.astype("int64") / 1e9, "actipy"
        assert len(values) == len(ours), (name, len(values), len(ours))
        error = np.abs(ours[:, 1:4] / GRAVITY - values).max()
        shift = np.abs(ours[:, 0] - np.array(times - times[0])).max()
        assert error < 1e-3 and shift < 0.1, (name, error, shift)
        print(f"{name}: {len(ours)} samples within {error:.0e} g and {shift * 1e3:.0f} ms of {peer}")


def check_intel(samples: Path) -> None:
    for name in ("example.dat", "log.all_csi.6.7.6.dat", "sample_0x1_ap.dat"):
        file = next(samples.rglob(name))
        peer = csiread.Intel(str(file), 3, 3, if_report=False)
        peer.read()
        scaled, amplitudes = np.abs(peer.get_scaled_csi()), streams_of(file)
        for link, (_, ours) in links_of(file).items():
            antenna, stream = int(link[2]) - 1, int(link[6]) - 1
            has = peer.Ntx > stream
            assert np.array_equal(ours, peer.csi[has, :, antenna, stream]), (name, link)
            assert np.allclose(amplitudes[link][1][:, 1:], scaled[has, :, antenna, stream], 1e-5), (name, link)
        print(f"{name}: every link equals csiread's, raw and scaled")


def check_atheros(samples: Path) -> None:
    file = next(samples.rglob("ath_csi_1.dat"))
    peer = csiread.Atheros(str(file), 3, 2, tones=56, if_report=False)
    peer.read(endian="little")
    # csiread lets the transmitting stream run fastest; the tool's own reader, the antenna.
    expected = peer.csi.reshape(-1, 56, 2, 3)
    for link, (_, ours) in links_of(file).items():
        assert np.array_equal(ours, expected[:, :, int(link[6]) - 1, int(link[2]) - 1]), link
    print(f"{file.name}: csiread's values, with the links in the order of the tool's own reader")


def check_nexmon(samples: Path) -> None:
    for chip in ("43455c0", "4358", "4366c0"):
        file = next(samples.rglob(f"example_{chip}.pcap"))
        links = list(links_of(file).values())
        ours = {row.tobytes() for _, rows in links for row in rows + 0}
        reference = scipy.io.loadmat(next(samples.rglob(f"example_{chip}.mat")))["csi_buff"]
        expected = [row.tobytes() for row in reference[reference.any(axis=1)][:, links[0][0]] + 0j]
        assert ours.issuperset(expected), chip
        print(f"{file.name}: holds all {len(expected)} packets of the makers' reference, of {len(ours)}")


def check_esp32(samples: Path) -> None:
    file = next(samples.rglob("example_csi.csv"))
    peer = csiread.ESP32(str(file), if_report=False)
    peer.read()
    numbers, ours = links_of(file)["rx1 tx1"]
    assert np.array_equal(ours, peer.csi[:, np.array(numbers) + 32])
    print(f"{file.name}: equals csiread's")


def check_readers(folder: Path) -> None:
    samples = unpack_samples(folder)
    for check in (check_wearables, check_intel, check_atheros, check_nexmon, check_esp32):
        check(samples)
