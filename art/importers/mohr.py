"""Saves of Tom Mohr's Particle Life: a zip of particles, physics and matrix, any of which may be absent."""

import io
import math
import tomllib
import zipfile
import zlib
from pathlib import PurePosixPath
from typing import Any, Literal

import numpy as np
from pydantic import ConfigDict

from ..errors import PetriError
from ..params import Params, param, parse
from ..sim.species import MOST_SPECIES
from ..text_files import decoded
from .imported import LARGEST_SOURCE, Imported, ImportOptions, points_text
from .table import read_matrix

_ENTRIES = ("particles.tsv", "physics.toml", "matrix.tsv")
_COLUMNS = ["x", "y", "vx", "vy", "color"]
_DT = 0.02
"""The app's time step, which a save does not hold."""
_CELLS_SEARCHED = 9
"""By the app, round each particle. Its cells are a radius wide, so above 0.5 they are all the same cell."""


class _Physics(Params):
    model_config = ConfigDict(extra="ignore")

    boundaries: Literal["periodic", "clamped"] = "periodic"
    radius: float = param("", 0, 1, default=0.02)
    friction: float = param("", 0, 1, default=0.85)
    force: float = param("", 0, 1e6, default=1)


def read_save(data: bytes, where: str, options: ImportOptions) -> Imported:
    entries = _unzip(data, where)
    options.refuse_all_but("this save", *([] if "particles.tsv" in entries else ["count"]))
    try:
        physics = parse(_Physics, tomllib.loads(entries.get("physics.toml", "")), f"{where}: physics")
    except tomllib.TOMLDecodeError as error:
        raise PetriError(f"{where}: physics.toml is damaged ({error}). Save it again.") from None
    overrides: dict[str, Any] = {
        "system.boundary": "periodic" if physics.boundaries == "periodic" else "bounce",
        "system.wall": "clamp",
        # Rounded, since pow may differ in its last bit between machines.
        "system.friction": round(1 - math.pow(physics.friction, 60 * _DT), 9),
        "system.force": physics.radius * physics.force * _DT,
        "rules.radius": max(physics.radius, 1e-6),
    }
    kinds = 0
    if "matrix.tsv" in entries:
        overrides["rules.matrix"] = read_matrix(entries["matrix.tsv"], f"{where}: matrix.tsv").rows
        kinds = len(overrides["rules.matrix"])
    if "particles.tsv" in entries:
        rows = _particles(entries["particles.tsv"], kinds or MOST_SPECIES, where)
        rows = rows[np.argsort(rows[:, 4], kind="stable")]
        counts = np.bincount(rows[:, 4].astype(int), minlength=kinds).tolist()
        overrides |= {"start.shape": "points", "start.points": points_text(rows[:, :4]), "warmup": 0}
    else:
        counts = [options.count or round(10_000 / (kinds or 6))] * (kinds or 6)
    overrides["species"] = {f"type{index}": count for index, count in enumerate(counts)}
    absent = [name for name in _ENTRIES if name not in entries]
    remarks = [f"The save has no {name}; using the app's default." for name in absent]
    if physics.boundaries == "periodic" and physics.radius > 0.5:
        remarks.append(
            "With a radius above 0.5, each pair pulls once here, by the shortest way round. The app's grid "
            f"counts it {_CELLS_SEARCHED} times; for that strength, add "
            f"system.force={_CELLS_SEARCHED * overrides['system.force']:.9g}."
        )
    return Imported("mohr", overrides, remarks)


def _unzip(data: bytes, where: str) -> dict[str, str]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            found = {PurePosixPath(entry.filename).name.lower(): entry for entry in archive.infolist()}
            found = {name: entry for name, entry in found.items() if name in _ENTRIES}
            if sum(entry.file_size for entry in found.values()) > LARGEST_SOURCE:
                raise PetriError(f"{where} unpacks to more than {LARGEST_SOURCE // 10**6} MB, the limit.")
            entries = {
                name: decoded(archive.read(entry), f"{where}: {name}", "part of a save")
                for name, entry in found.items()
            }
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        raise PetriError(f"{where} is a damaged or encrypted zip. Use an intact copy.") from None
    if not entries:
        raise PetriError(
            f"{where} is a zip, but not a save of Mohr's: it holds none of {', '.join(_ENTRIES)}. "
            "If it is a spreadsheet, save it as CSV."
        )
    return entries


def _particles(text: str, kinds: int, where: str) -> Any:
    header, *lines = [line for line in text.splitlines() if line.strip()] or [""]
    try:
        columns = [header.lower().split().index(name) for name in _COLUMNS]
        rows = np.array([line.replace(",", ".").split() for line in lines], float)[:, columns]
    except (ValueError, IndexError):
        raise PetriError(
            f"{where}: particles.tsv needs rows of numbers under {', '.join(_COLUMNS)}."
        ) from None
    if not (np.isfinite(rows).all() and np.isin(rows[:, 4], np.arange(kinds)).all()):
        raise PetriError(
            f"{where}: a particle is not a number, or its color is not 0 to {kinds - 1}. Save it again."
        )
    return rows
