"""The Python API. It takes what the command line takes: `"key=value"` strings, or keywords.

A dict sets keys within a section, so `start={"fold": 7}` is `start.fold=7`.
"""

import os
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PIL import Image

from .compose.catalogue import LISTED, Catalogue
from .compose.importing import plan_import
from .compose.overrides import Overrides, read_overrides
from .compose.plan import Plan, plan, plan_reprint
from .errors import PetriError, suggest
from .export.provenance import Provenance, read_provenance
from .products.destination import Destination, Machine
from .products.recipes import write_export, write_recipe
from .products.recordings import check, make_recording
from .products.still import StillSettings, make_still, recording_of
from .recipe import Recipe
from .recording import Recording
from .sim.cache import record

PathLike = str | os.PathLike[str]
_PREVIEW = 1600


@dataclass(frozen=True, repr=False)
class Picture:
    """A work at a size. A notebook shows it; `save` writes it."""

    recipe: Recipe
    fingerprint: str
    settings: StillSettings
    path: Path | None = None
    """Where it was written, if `out=` was given."""

    def save(self, path: PathLike, overwrite: bool = False) -> Path:
        settings = self.settings.model_copy(update={"out": Path(path), "overwrite": overwrite})
        return make_still(self.recipe, settings, self.fingerprint)

    def image(self) -> Image.Image:
        """The pixels, as an 8-bit Pillow image."""
        with tempfile.TemporaryDirectory() as folder:
            return Image.open(self.save(Path(folder) / "picture.png")).copy()

    def _repr_png_(self) -> bytes:
        settings, (width, height) = self.settings, self.settings.layout(1).pixels
        if (shrink := _PREVIEW / max(width, height)) < 1:  # A print would choke the notebook.
            size = [max(round(side * shrink), 1) for side in settings.size]
            settings = settings.model_copy(update={"size": size, "dpi": settings.dpi * shrink})
        with tempfile.TemporaryDirectory() as folder:
            return (
                Picture(self.recipe, self.fingerprint, settings)
                .save(Path(folder) / "preview.png")
                .read_bytes()
            )

    def __repr__(self) -> str:
        return f"<Picture of {self.recipe.piece}, seed {self.recipe.seed!r}>"


def still(*overrides: str, config_dir: PathLike | None = None, **keys: Any) -> Picture:
    """One picture. It is written to a file only if `out=` is given."""
    return _picture(_plan(StillSettings, overrides, keys, config_dir), None)


def reprint(file: PathLike, *overrides: str, config_dir: PathLike | None = None, **keys: Any) -> Picture:
    """The work in `file` again, from that file alone."""
    source = read_provenance(Path(file))
    job = plan_reprint(source, _overrides(overrides, keys), StillSettings, _catalogue(config_dir))
    return _picture(job, source.fingerprint)


def simulate(*overrides: str, config_dir: PathLike | None = None, **keys: Any) -> Recording:
    """A recording. It is written to a folder only if `out=` is given."""
    job = _plan(Destination, overrides, keys, config_dir)
    job.settings.use_threads()
    return make_recording(job.recipe, job.settings)[1] if job.settings.out else record(job.recipe)


def recipe_for(*overrides: str, config_dir: PathLike | None = None, **keys: Any) -> Recipe:
    """The recipe, without simulating. Pass it on as `recipe=`."""
    return _plan(Machine, overrides, keys, config_dir).recipe


def import_(source: PathLike, *overrides: str, config_dir: PathLike | None = None, **keys: Any) -> Recipe:
    """Another program's save, or a matrix, as a recipe. It is written only if `out=` is given."""
    job = plan_import(os.fspath(source), _overrides(overrides, keys), _catalogue(config_dir))
    if job.settings.out:
        write_recipe(job.recipe, job.settings)
    return job.recipe


def export_(*overrides: str, config_dir: PathLike | None = None, **keys: Any) -> Path:
    """Write the recipe, its matrix or a model for Hunar's program, by the ending of `out=`."""
    job = _plan(Destination, overrides, keys, config_dir)
    return write_export(job.recipe, job.settings)


def load(folder: PathLike) -> Recording:
    return Recording(Path(folder))


def inspect(file: PathLike) -> dict[str, Any]:
    return read_provenance(Path(file)).describe()


def verify(file: PathLike) -> bool:
    """Whether the file's recipe, simulated afresh, gives its fingerprint."""
    return check(Path(file))[0]


def options(group: str, config_dir: PathLike | None = None) -> list[str]:
    """The names in a config group, such as "piece" or "palette"."""
    if group not in LISTED:
        raise PetriError(f"Unknown group {group!r}. {suggest(group, LISTED)}")
    return _catalogue(config_dir).names(group)


def _catalogue(folder: PathLike | None) -> Catalogue:
    return Catalogue([Path(folder)] if folder else [])


def _overrides(typed: tuple[str, ...], keys: dict[str, Any]) -> Overrides:
    overrides = read_overrides(typed)
    for key, value in keys.items():
        if isinstance(value, dict) and key not in ("species", "paper"):
            overrides |= {f"{key}.{inner}": _plain(item) for inner, item in value.items()}
        else:
            overrides[key] = _plain(value)
    return overrides


def _plain(value: Any) -> Any:
    """NumPy's arrays and numbers, and tuples, as Python's lists and numbers."""
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value.tolist() if hasattr(value, "tolist") else value


def _plan(settings: Any, typed: tuple[str, ...], keys: dict[str, Any], folder: PathLike | None) -> Plan[Any]:
    source = Provenance(keys.pop("recipe"), None) if isinstance(keys.get("recipe"), Recipe) else None
    return plan(_overrides(typed, keys), settings, _catalogue(folder), source)


def _picture(job: Plan[StillSettings], fingerprint: str | None) -> Picture:
    job.settings.use_threads()
    path = make_still(job.recipe, job.settings, fingerprint) if job.settings.out else None
    return Picture(job.recipe, recording_of(job.recipe, fingerprint).fingerprint, job.settings, path)
