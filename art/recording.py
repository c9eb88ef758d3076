"""The recording: what the simulator saw, as memory-mapped .npy columns and one JSON manifest.

Frames are ragged. `ends[i]` is where frame i stops in the per-row columns: `ids`, `positions`, `wraps`
and `channel.*`. `field.*` and `census.*` have one entry per frame, and `individual.*` one per id.
"""

import hashlib
import json
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from typing import Any, BinaryIO, Literal

import numpy as np
from numpy.lib import format as npy
from numpy.typing import ArrayLike, NDArray

from .errors import PetriError
from .params import Params, parse
from .recipe import FORMAT, Recipe, canonical, check_format, read_recipe
from .release import RELEASE, release_in
from .velocity import velocities

MANIFEST = "recording.json"
NOBODY = -1
"""The parent of a founder, and the death step of a survivor."""
_STEPS_OF_DEATHS = 64
"""Deaths are written this many steps at a time, since mapping their column costs as much as a small step."""

Columns = Mapping[str, NDArray[Any]]
Boundary = Literal["open", "periodic", "bounce", "dish"]


class World(Params):
    """The space that positions lie in: 0 to `size` on each axis, with y pointing down."""

    boundary: Boundary
    size: list[float]
    species: list[str]


@dataclass(frozen=True)
class Frame:
    """Everyone alive at one step, in id order. Unwrapped, a position is `positions + wraps * size`."""

    ids: NDArray[np.int32]
    species: NDArray[np.uint16]
    positions: NDArray[np.float32]
    wraps: NDArray[np.int32] | None = None
    channels: Columns = field(default_factory=dict)
    fields: Columns = field(default_factory=dict)
    census: Mapping[str, float] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class RecordedFrame(Frame):
    measure_velocities: Callable[[], NDArray[np.float32]] = field(repr=False, compare=False)

    @cached_property
    def velocities(self) -> NDArray[np.float32]:
        """In world units a step, from the frames before and after."""
        return self.measure_velocities()


@dataclass(frozen=True)
class Births:
    """New individuals, who take the next unused ids in order. `parents` is (n, 2)."""

    species: NDArray[Any]
    parents: NDArray[Any] | None = None
    traits: Columns = field(default_factory=dict)


@dataclass(frozen=True)
class Step:
    """What happened in one step. Only recorded steps have a frame."""

    number: int
    births: Births | None = None
    deaths: NDArray[Any] | None = None
    frame: Frame | None = None


class Recording:
    def __init__(self, folder: Path) -> None:
        if not (folder / MANIFEST).is_file():
            raise PetriError(f"{folder} is not a recording. Make one with: petri simulate out=DIR")
        try:
            manifest = json.loads((folder / MANIFEST).read_bytes())
            check_format(manifest, str(folder))
            self.fingerprint: str = manifest["fingerprint"]
            self.recipe: Recipe = read_recipe(manifest["recipe"])
            self.release = release_in(manifest)
            self.world = parse(World, manifest["world"])
            # Mapped now, the columns outlive their files if the cache evicts them.
            self.columns = {
                name: np.asarray(np.load(folder / f"{Path(name).name}.npy", mmap_mode="r"))
                for name in manifest["columns"]
            }
            self.steps: NDArray[np.int64] = self.columns["steps"]
        except (ValueError, KeyError, TypeError, EOFError, FileNotFoundError) as error:
            raise PetriError(
                f"The recording {folder} is damaged ({error}). Remove it and simulate again."
            ) from None
        self.individuals = self.group("individual")
        self.census = self.group("census")

    def __len__(self) -> int:
        return len(self.steps)

    def __iter__(self) -> Iterator[RecordedFrame]:
        return map(self.frame, range(len(self)))

    def __repr__(self) -> str:
        return f"<Recording of {len(self)} frames, fingerprint {self.fingerprint[:12]}>"

    def group(self, kind: str) -> dict[str, NDArray[Any]]:
        prefix = f"{kind}."
        return {name[len(prefix) :]: data for name, data in self.columns.items() if name.startswith(prefix)}

    def rows(self, first: int, last: int) -> slice:
        """The rows that frames `first` to `last` occupy."""
        ends = self.columns["ends"]
        return slice(int(ends[first - 1]) if first else 0, int(ends[last]))

    def frame(self, index: int) -> RecordedFrame:
        if not -len(self) <= index < len(self):
            raise IndexError(f"frame {index} is outside this recording's {len(self)} frames")
        index %= len(self)
        rows = self.rows(index, index)
        ids = self.columns["ids"][rows]
        return RecordedFrame(
            measure_velocities=partial(velocities, self, index),
            ids=ids,
            species=self.individuals["species"][ids],
            positions=self.columns["positions"][rows],
            wraps=self.columns["wraps"][rows] if "wraps" in self.columns else None,
            channels={name: data[rows] for name, data in self.group("channel").items()},
            fields={name: data[index] for name, data in self.group("field").items()},
            census={name: float(data[index]) for name, data in self.census.items()},
        )

    def is_intact(self) -> bool:
        return fingerprint_of(self.columns) == self.fingerprint


def fingerprint_of(columns: Columns) -> str:
    whole = hashlib.sha256()
    for name, data in sorted(columns.items()):
        whole.update(canonical([name, data.dtype.str, data.shape]).encode())
        whole.update(data.reshape(-1).view(np.uint8).data)
    return whole.hexdigest()


class _GrowingColumn:
    """A .npy file written piece by piece. NumPy pads the header so that the length can grow in place."""

    def __init__(self, file: BinaryIO, first: NDArray[Any]) -> None:
        self.file, self.dtype, self.row_shape, self.length = file, first.dtype, first.shape[1:], 0
        self.write_header()
        self.data_start = file.tell()

    def write_header(self) -> None:
        self.file.seek(0)
        shape = (self.length, *self.row_shape)
        npy.write_array_header_1_0(
            self.file, {"descr": self.dtype.str, "fortran_order": False, "shape": shape}
        )

    def append(self, rows: NDArray[Any]) -> None:
        self.file.write(np.ascontiguousarray(rows, self.dtype).data)
        self.length += len(rows)

    def put(self, indices: NDArray[Any], values: NDArray[Any]) -> None:
        self.file.flush()
        np.memmap(self.file.name, self.dtype, "r+", self.data_start, (self.length,))[indices] = values


def new_rows(step: Step, rows_so_far: int) -> Iterator[tuple[str, ArrayLike, Any]]:
    """Each column that this step extends: its name, its new rows and its type (None keeps theirs)."""
    if (births := step.births) is not None and (len(births.species) or not step.number):
        count = len(births.species)
        parents = np.full((count, 2), NOBODY) if births.parents is None else births.parents
        yield "individual.species", births.species, np.uint16
        yield "individual.birth", np.full(count, step.number), np.int32
        yield "individual.death", np.full(count, NOBODY), np.int32
        yield "individual.parents", parents, np.int32
        yield from ((f"individual.{name}", data, None) for name, data in births.traits.items())
    if (frame := step.frame) is not None:
        yield "steps", [step.number], np.int64
        yield "ends", [rows_so_far + len(frame.ids)], np.int64
        yield "ids", frame.ids, np.int32
        yield "positions", frame.positions, np.float32
        if frame.wraps is not None:
            yield "wraps", frame.wraps, np.int32
        yield from ((f"channel.{name}", data, None) for name, data in frame.channels.items())
        yield from ((f"field.{name}", data[None], None) for name, data in frame.fields.items())
        yield from ((f"census.{name}", [value], np.float64) for name, value in frame.census.items())


def write(folder: Path, recipe: Recipe, world: World, steps: Iterable[Step]) -> None:
    """Stream `steps` into a new folder. The caller publishes it, by renaming."""
    folder.mkdir()
    columns: dict[str, _GrowingColumn] = {}
    deaths: list[tuple[NDArray[Any], int]] = []
    with ExitStack() as files:
        for step in steps:
            for name, data, dtype in new_rows(step, columns["ids"].length if "ids" in columns else 0):
                rows = np.asarray(data, dtype)
                if name not in columns:
                    columns[name] = _GrowingColumn(
                        files.enter_context((folder / f"{name}.npy").open("wb")), rows
                    )
                columns[name].append(rows)
            if step.deaths is not None and len(step.deaths):
                deaths.append((np.array(step.deaths), step.number))
            if len(deaths) == _STEPS_OF_DEATHS:
                _enter_deaths(deaths, columns)
        _enter_deaths(deaths, columns)
        for column in columns.values():
            column.write_header()
    fingerprint = fingerprint_of({name: np.load(folder / f"{name}.npy", mmap_mode="r") for name in columns})
    _write_manifest(folder, recipe, world, fingerprint, columns)


def _enter_deaths(deaths: list[tuple[NDArray[Any], int]], columns: Mapping[str, _GrowingColumn]) -> None:
    """Write down who died at which step, and empty the list."""
    if deaths:
        ids, numbers = zip(*deaths, strict=True)
        columns["individual.death"].put(np.concatenate(ids), np.repeat(numbers, list(map(len, ids))))
        deaths.clear()


def copy(recording: Recording, folder: Path, recipe: Recipe) -> None:
    """Copy a recording into a new folder, labelled with `recipe`, which must simulate the same."""
    folder.mkdir()
    for name, data in recording.columns.items():
        with (folder / f"{name}.npy").open("wb") as file:
            column = _GrowingColumn(file, data)
            column.append(data)
            column.write_header()
            file.flush()
            os.fsync(file.fileno())
    _write_manifest(folder, recipe, recording.world, recording.fingerprint, recording.columns)


def _write_manifest(
    folder: Path, recipe: Recipe, world: World, fingerprint: str, names: Iterable[str]
) -> None:
    manifest = {
        "format": FORMAT,
        "release": RELEASE,
        "fingerprint": fingerprint,
        "recipe": recipe.plain(),
        "world": world.plain(),
        "columns": sorted(names),
    }
    (folder / MANIFEST).write_text(json.dumps(manifest, indent=1, sort_keys=True) + "\n")
