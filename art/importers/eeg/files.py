"""Reading the signals of an EEG from EDF, BDF or a table."""

import io
import warnings
import zipfile
import zlib
from dataclasses import replace
from pathlib import Path

import edfio

from ...errors import PetriError
from .channels import ASK, MOST_SAMPLES, Channel, candidates, named, recognised
from .tables import read_table

_LARGEST_BDF = 2e9
"""Unlike EDF, it is read whole."""
_TABLES = (".csv", ".tsv", ".txt")


def read_channels(path: Path, wanted: str | None, rate: float | None) -> list[Channel]:
    """`wanted` and `rate` are the user's, and prevail over the file."""
    suffix = path.suffix.lower()
    try:
        if not path.is_file():
            raise PetriError("there is no such file.")
        if suffix in (".edf", ".bdf"):
            return [replace(one, rate=rate or one.rate) for one in _read_european(path, wanted)]
        if suffix in _TABLES:
            with path.open(encoding="utf-8-sig", errors="replace") as file:
                return read_table(file, wanted, rate)
        if suffix == ".zip":
            return _read_zipped(path, wanted, rate)
        raise PetriError("give an .edf, .bdf or .csv file.")
    except PetriError as error:
        raise PetriError(f"eeg={path}: {error}") from None


def _read_european(path: Path, wanted: str | None) -> list[Channel]:
    with path.open("rb") as file:  # Some programs give BDF the ending .edf.
        kind = "BDF" if file.read(8) == b"\xffBIOSEMI" else "EDF"
    if kind == "BDF" and path.stat().st_size > _LARGEST_BDF:
        raise PetriError(f"it is over {_LARGEST_BDF / 1e9:.0f} GB. Export its first few minutes.")
    try:
        with warnings.catch_warnings(action="ignore"):  # Such as a last record cut short.
            signals = (edfio.read_bdf(path) if kind == "BDF" else edfio.read_edf(path)).signals
            labels = [signal.label for signal in signals]
            picks = named(labels, wanted) if wanted else recognised(labels) or candidates(labels)
            if not picks:
                raise PetriError(f"none of its signals is named like an electrode. {ASK}")
            return [
                Channel(label, place, signals[k].sampling_frequency, signals[k].data[:MOST_SAMPLES].copy())
                for k, label, place in picks
            ]
    except (ValueError, LookupError, ArithmeticError, TypeError, UnboundLocalError):
        # The library's message could quote the header, which can name a patient.
        raise PetriError(f"it is damaged, or is not {path.suffix[1:].upper()}. Export it again.") from None


def _read_zipped(path: Path, wanted: str | None, rate: float | None) -> list[Channel]:
    """Mind Monitor shares its CSV in a zip."""
    try:
        with zipfile.ZipFile(path) as archive:
            names = [name for name in archive.namelist() if name.lower().endswith(_TABLES)]
            names = [name for name in names if not name.startswith("__MACOSX/")]
            if len(names) != 1:
                raise PetriError(f"it holds {len(names)} tables, not one. Unzip it, and name the recording.")
            with io.TextIOWrapper(archive.open(names[0]), "utf-8-sig", "replace") as file:
                return read_table(file, wanted, rate)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        raise PetriError("it is a damaged or encrypted zip. Use an intact copy.") from None
