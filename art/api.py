"""The Python API. It takes what the command line takes: `"key=value"` strings, or keywords.

A dict sets keys within a section, so `start={"fold": 7}` is `start.fold=7`.
"""

import io
import os
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from PIL import Image

from .compose.batches import plan_edition, plan_sweep
from .compose.catalogue import LISTED, Catalogue
from .compose.importing import plan_import
from .compose.overrides import Overrides, read_overrides
from .compose.own_code import without_code
from .compose.plan import Plan, plan, read_work
from .compose.reprints import plan_any_reprint
from .compose.searches import plan_search
from .compose.specimens import plan_specimens
from .errors import PetriError, suggest
from .export.provenance import Provenance
from .products.batch.run import Outcome, run_batch
from .products.census import CensusSettings, make_census
from .products.certificate import make_certificate
from .products.destination import Destination, Machine
from .products.drawing import Drawing
from .products.loop import LoopSettings, make_loop
from .products.proof import make_proof
from .products.recipes import write_export, write_recipe
from .products.recordings import make_recording
from .products.search.run import run_search
from .products.separations import make_separations
from .products.specimens.folder import Specimens, make_specimens
from .products.still import StillSettings, make_still
from .products.verification import Verdict, verdict_on
from .recipe import Recipe
from .recording import Recording
from .sim.cache import record

T = TypeVar("T")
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
        return self._make(make_still, path, overwrite)

    def proof(self, path: PathLike, overwrite: bool = False) -> Path:
        """One sheet of 1:1 crops and exposure brackets."""
        return self._make(make_proof, path, overwrite)

    def separations(self, folder: PathLike, overwrite: bool = False) -> list[Path]:
        return self._make(make_separations, folder, overwrite)

    def certificate(self, path: PathLike, number: str | None = None, overwrite: bool = False) -> Path:
        return self._make(make_certificate, path, overwrite, number=number or self.settings.number)

    def _make(
        self, make: Callable[[Drawing, StillSettings], T], path: PathLike, overwrite: bool, **changes: Any
    ) -> T:
        settings = self.settings.model_copy(update=changes | {"out": Path(path), "overwrite": overwrite})
        return make(Drawing(self.recipe, self.fingerprint), settings)

    def _png(self, **changes: Any) -> bytes:
        """For a screen: with a lab's profile, its soft proof."""
        changes |= {"bits": 8, "soft_proof": self.settings.profile_data is not None}
        with tempfile.TemporaryDirectory() as folder:
            return self._make(make_still, Path(folder, "a.png"), False, **changes).read_bytes()

    def image(self) -> Image.Image:
        """The pixels, as an 8-bit Pillow image."""
        return Image.open(io.BytesIO(self._png()))

    def _repr_png_(self) -> bytes:
        settings = self.settings
        shrink = min(_PREVIEW / max(settings.layout(1).pixels), 1)  # A print would choke the notebook.
        return self._png(
            size=[max(round(side * shrink), 1) for side in settings.size], dpi=settings.dpi * shrink
        )

    def __repr__(self) -> str:
        return f"<Picture of {self.recipe.piece}, seed {self.recipe.seed!r}>"


def still(*overrides: str, config_dir: PathLike | None = None, **keys: Any) -> Picture:
    """One picture. It is written to a file only if `out=` is given."""
    return _picture(_plan(StillSettings, overrides, keys, config_dir))


def reprint(
    file: PathLike, *overrides: str, config_dir: PathLike | None = None, **keys: Any
) -> Picture | Path:
    """The work in `file` again, from that file alone: a picture or, if `out=` names a film, its path."""
    values, catalogue = _overrides(overrides, keys), _catalogue(config_dir)
    job = plan_any_reprint(Path(file), values, catalogue, as_still=not values.get("out"))
    return make_loop(job.drawing, job.settings) if isinstance(job.settings, LoopSettings) else _picture(job)


def simulate(*overrides: str, config_dir: PathLike | None = None, **keys: Any) -> Recording:
    """A recording. It is written to a folder only if `out=` is given."""
    job = _plan(Destination, overrides, keys, config_dir)
    job.settings.use_machine()
    return Recording(make_recording(job.recipe, job.settings)) if job.settings.out else record(job.recipe)


def loop(*overrides: str, config_dir: PathLike | None = None, **keys: Any) -> Path:
    job = _plan(LoopSettings, overrides, keys, config_dir)
    return make_loop(job.drawing, job.settings)


def edition(*overrides: str, config_dir: PathLike | None = None, **keys: Any) -> Outcome:
    return run_batch(plan_edition(overrides, _catalogue(config_dir), _overrides((), keys)))


def sweep(*overrides: str, config_dir: PathLike | None = None, **keys: Any) -> Outcome:
    """The strings may use Hydra's sweep syntax. Keywords hold for every work."""
    return run_batch(plan_sweep(overrides, _catalogue(config_dir), _overrides((), keys)))


def search(*overrides: str, config_dir: PathLike | None = None, **keys: Any) -> Outcome:
    return run_search(plan_search(overrides, _catalogue(config_dir), _overrides((), keys)))


def census(*overrides: str, config_dir: PathLike | None = None, **keys: Any) -> tuple[Path, Path]:
    """The paths of the plot and of the CSV."""
    job = _plan(CensusSettings, overrides, keys, config_dir)
    return make_census(job.drawing, job.settings)


def specimens(*overrides: str, config_dir: PathLike | None = None, **keys: Any) -> Specimens:
    """A folder with a plate of the work's organisms, their portraits and their measures."""
    source = Provenance(keys.pop("recipe"), None) if isinstance(keys.get("recipe"), Recipe) else None
    job = plan_specimens(_overrides(overrides, keys), _catalogue(config_dir), source)
    return make_specimens(job.drawing, job.settings)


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
    return Recording(Path(folder).expanduser())


def inspect(file: PathLike) -> dict[str, Any]:
    return read_work(Path(file)).describe()


def verify(file: PathLike, plugin: Any = None) -> bool:
    """Whether the file's recipe, simulated and drawn afresh, gives its fingerprint and its picture."""
    return bool(verdict(file, plugin))


def verdict(file: PathLike, plugin: Any = None) -> Verdict:
    """Like `verify`, with the `simulation` and the `picture` reported separately."""
    without_code({"plugin": plugin})
    return verdict_on(Path(file))


def options(group: str, config_dir: PathLike | None = None) -> list[str]:
    """The names in a config group, such as "piece" or "palette"."""
    if group not in LISTED:
        raise PetriError(f"Unknown group {group!r}. {suggest(group, LISTED)}")
    return _catalogue(config_dir).names(group)


def _catalogue(folder: PathLike | None) -> Catalogue:
    return Catalogue([Path(folder).expanduser()] if folder else [])


def _overrides(typed: tuple[str, ...], keys: dict[str, Any]) -> Overrides:
    overrides = read_overrides(typed)
    for key, value in without_code(keys).items():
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


def _picture(job: Plan[StillSettings]) -> Picture:
    job.settings.use_machine()
    drawing = job.drawing
    path = make_still(drawing, job.settings) if job.settings.out else None
    return Picture(job.recipe, drawing.recording.fingerprint, job.settings, path)
