"""The Python API. It takes what the command line takes: `"key=value"` strings, or keywords.

A dict sets keys within a section, so `start={"fold": 7}` is `start.fold=7`.
Each function imports its own product, so that a still need not wait for the others.
"""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from .compose.catalogue import LISTED, Catalogue
from .compose.overrides import Overrides, read_overrides
from .compose.own_code import without_code
from .compose.plan import Plan, plan
from .compose.stored_work import read_work
from .compose.unused_settings import warn_of_unused
from .errors import PetriError, suggest
from .export.provenance import Provenance
from .picture import PathLike, Picture
from .products.destination import Destination, Machine
from .products.still import StillSettings
from .recipe import Recipe
from .recording import Recording
from .sim.cache import record

if TYPE_CHECKING:
    from .compose.trait_odds import TraitOdds
    from .products.batch.run import Outcome
    from .products.loop import LoopSettings
    from .products.specimens.folder import Specimens
    from .products.verification import Verification


def still(*overrides: str, config_dir: PathLike | None = None, **keys: Any) -> Picture:
    """One picture. It is written to a file only if `out=` is given. `recording=` draws a run at hand."""
    return _picture(*_plan_typed(StillSettings, overrides, keys, config_dir))


def reprint(
    file: PathLike, *overrides: str, config_dir: PathLike | None = None, **keys: Any
) -> Picture | Path:
    """The work in `file` again, from that file alone: a picture or, if `out=` names a film, its path."""
    from .compose.reprints import plan_any_reprint

    values, catalogue = _overrides(overrides, keys), _catalogue(config_dir)
    job = plan_any_reprint(Path(file), values, catalogue, as_still=not values.get("out"))
    return _picture(job, values) if isinstance(job.settings, StillSettings) else _film(job, values)


def simulate(*overrides: str, config_dir: PathLike | None = None, **keys: Any) -> Recording:
    """A recording. It is written to a folder only if `out=` is given."""
    from .products.recordings import make_recording

    job = _plan(Destination, overrides, keys, config_dir)
    job.settings.use_machine()
    if job.settings.out:
        return Recording(make_recording(job.recipe, job.settings))
    recording = record(job.recipe)
    recording.recipe = job.recipe  # The cache's has the look of whoever simulated it first.
    return recording


def loop(*overrides: str, config_dir: PathLike | None = None, **keys: Any) -> Path:
    from .products.loop import LoopSettings

    return _film(*_plan_typed(LoopSettings, overrides, keys, config_dir))


def edition(*overrides: str, config_dir: PathLike | None = None, **keys: Any) -> "Outcome":
    from .compose.batches import plan_edition
    from .products.batch.run import run_batch

    return run_batch(plan_edition(overrides, _catalogue(config_dir), _overrides((), keys)))


def trait_odds(*overrides: str, config_dir: PathLike | None = None, **keys: Any) -> "TraitOdds":
    """How the traits that need no simulation fall over `seeds`, as `petri traits` prints it."""
    from .compose.trait_odds import odds_of_traits

    return odds_of_traits(_overrides(overrides, keys), _catalogue(config_dir))


def sweep(*overrides: str, config_dir: PathLike | None = None, **keys: Any) -> "Outcome":
    """The strings may use Hydra's sweep syntax. Keywords hold for every work."""
    from .compose.batches import plan_sweep
    from .products.batch.run import run_batch

    return run_batch(plan_sweep(overrides, _catalogue(config_dir), _overrides((), keys)))


def search(*overrides: str, config_dir: PathLike | None = None, **keys: Any) -> "Outcome":
    from .compose.searches import plan_search
    from .products.search.run import run_search

    return run_search(plan_search(overrides, _catalogue(config_dir), _overrides((), keys)))


def census(*overrides: str, config_dir: PathLike | None = None, **keys: Any) -> tuple[Path, Path]:
    """The paths of the plot and of the CSV."""
    from .products.census import CensusSettings, make_census

    job = _plan(CensusSettings, overrides, keys, config_dir)
    return make_census(job.drawing, job.settings)


def specimens(*overrides: str, config_dir: PathLike | None = None, **keys: Any) -> "Specimens":
    """A folder with a plate of the work's organisms, their portraits and their measures."""
    from .compose.specimens import plan_specimens
    from .products.specimens.folder import make_specimens

    source = Provenance(keys.pop("recipe"), None) if isinstance(keys.get("recipe"), Recipe) else None
    job = plan_specimens(_overrides(overrides, keys), _catalogue(config_dir), source)
    return make_specimens(job.drawing, job.settings)


def recipe_for(*overrides: str, config_dir: PathLike | None = None, **keys: Any) -> Recipe:
    """The recipe, without simulating. Pass it on as `recipe=`."""
    return _plan(Machine, overrides, keys, config_dir).recipe


def import_(source: PathLike, *overrides: str, config_dir: PathLike | None = None, **keys: Any) -> Recipe:
    """Another program's save, or a matrix, as a recipe. It is written only if `out=` is given."""
    from .compose.importing import plan_import
    from .products.recipes import write_recipe

    job = plan_import(os.fspath(source), _overrides(overrides, keys), _catalogue(config_dir))
    if job.settings.out:
        write_recipe(job.recipe, job.settings)
    return job.recipe


def export_(*overrides: str, config_dir: PathLike | None = None, **keys: Any) -> Path:
    """Write the recipe, its matrix or a model for Hunar's program, by the ending of `out=`."""
    from .products.recipes import write_export

    job = _plan(Destination, overrides, keys, config_dir)
    return write_export(job.recipe, job.settings)


def load(folder: PathLike) -> Recording:
    return Recording(Path(folder).expanduser())


def inspect(file: PathLike) -> dict[str, Any]:
    return read_work(Path(file)).describe()


def verify(file: PathLike, plugin: Any = None) -> bool:
    """Whether the file's recipe, simulated and drawn afresh, gives its fingerprint and its picture."""
    return bool(verdict(file, plugin))


def verdict(file: PathLike, plugin: Any = None) -> "Verification":
    """Like `verify`, with the `simulation` and the `picture` reported separately."""
    from .products.verification import verdict_on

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
    if isinstance(rows := overrides.get("start.points"), list):
        one_each: Overrides = {"start.shape": "points", "start.fold": 1, "start.mirror": False}
        return one_each | overrides | {"start.points": _points(rows)}
    return overrides


def _points(rows: list[Any]) -> str:
    from .importers.imported import points_text

    with suppress(TypeError, ValueError):
        if (table := np.array(rows, float)).ndim == 2:
            return points_text(table)
    raise PetriError(
        "start.points needs a row of numbers for each particle: its position, then any velocity."
    )


def _plain(value: Any) -> Any:
    """NumPy's arrays and numbers, and tuples, as Python's lists and numbers."""
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value.tolist() if hasattr(value, "tolist") else value


def _plan(settings: Any, typed: tuple[str, ...], keys: dict[str, Any], folder: PathLike | None) -> Plan[Any]:
    return _plan_typed(settings, typed, keys, folder)[0]


def _plan_typed(
    settings: Any, typed: tuple[str, ...], keys: dict[str, Any], folder: PathLike | None
) -> tuple[Plan[Any], Overrides]:
    """With the overrides that it was made from."""
    recording = _take_recording(keys)
    source = Provenance(keys.pop("recipe"), None) if isinstance(keys.get("recipe"), Recipe) else None
    if recording and not source:
        source = Provenance(recording.recipe, None)
    values = _overrides(typed, keys)
    job = plan(values, settings, _catalogue(folder), source)
    if recording:
        if job.recipe.simulation() != recording.recipe.simulation():
            raise PetriError(
                "recording= is already simulated, so only its look can change. "
                "To simulate a variation, give recipe=recording.recipe instead."
            )
        job = replace(job, fingerprint=recording.fingerprint)
        job.drawing.recording = recording
    return job, values


def _take_recording(keys: dict[str, Any]) -> Recording | None:
    given = keys.pop("recording", None)
    if given is None:
        return None
    if not isinstance(given, Recording | str | os.PathLike):
        raise PetriError(
            f"recording= takes what art.simulate gives, or its folder, not a {type(given).__name__}."
        )
    recording = given if isinstance(given, Recording) else load(given)
    if not recording.is_intact():
        raise PetriError("The recording's data no longer has its fingerprint. Simulate its recipe again.")
    return recording


def _picture(job: Plan[StillSettings], typed: Overrides) -> Picture:
    job.settings.use_machine()
    picture = Picture(job.drawing, job.settings, frozenset(typed))
    if job.settings.out:
        return replace(picture, path=picture.save(job.settings.out, job.settings.overwrite))
    _ = picture.recording  # A run that must be refused is refused now, not when it is first shown.
    return picture


def _film(job: "Plan[LoopSettings]", typed: Overrides) -> Path:
    from .products.loop import make_loop

    warn_of_unused(typed, job.settings)
    return make_loop(job.drawing, job.settings)
