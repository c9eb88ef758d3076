"""The lengths that bodies are measured against, and who pulls whom."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from ..arrays import Doubles
from ..recording import Recording
from .lattice import Lattice

_USUAL_CORE = 0.3
"""The share of the reach that stands for the core where the law has none."""
_GAPS_IN_REACH = 4
"""Without rules, the reach is this many typical gaps."""
_SAMPLE = 2000


@dataclass(frozen=True)
class Scales:
    """In world units. They hold for the whole recording."""

    reach: float
    """The distance over which a typical pair acts."""
    core: float
    """The distance within which a typical pair repels."""
    gap: float
    """The median distance from an individual to its nearest neighbour, in the last frame with any."""


@dataclass(frozen=True)
class Pulls:
    """For each pair of species, with a row for the one that is moved."""

    strength: Doubles
    """Positive attracts."""
    radius: Doubles


_MEASURED = WeakKeyDictionary[Recording, Scales]()


def scales_of(recording: Recording) -> Scales:
    """Remembered, since every frame of a film asks."""
    if recording not in _MEASURED:
        _MEASURED[recording] = _measured(recording)
    return _MEASURED[recording]


def _measured(recording: Recording) -> Scales:
    recipe = recording.recipe
    if "radius" not in recipe.rules:
        gap = _typical_gap(recording, min(recording.world.size))
        return Scales(_GAPS_IN_REACH * gap, _GAPS_IN_REACH * _USUAL_CORE * gap, gap)
    reach = _median(recipe.rules["radius"])
    if recipe.rules.get("core") is not None:
        core = min(_median(recipe.rules["core"]), reach)
    else:
        share = recipe.system.get("core") if recipe.system.get("law") != "constant" else None
        core = reach * (share if isinstance(share, float) else _USUAL_CORE)
    return Scales(reach, core, _typical_gap(recording, reach))


def pulls_at(recording: Recording, step: int, scales: Scales) -> Pulls:
    """The rules at a step. Where the recipe does not tell them, everyone is taken to attract everyone."""
    recipe = recording.recipe
    shape = (max(len(recording.world.species), int(recording.individuals["species"].max(initial=0)) + 1),) * 2
    if "radius" not in recipe.rules or "matrix" not in recipe.rules:
        return Pulls(np.ones(shape), np.full(shape, scales.reach))
    rules = recipe.model_dump(include={"rules"})["rules"]
    matrix, reach, since = np.array(rules["matrix"], float), 1.0, 0
    for key in rules.get("keyframes", []):
        share = min(max((step - since) / (key["step"] - since), 0), 1)
        matrix, reach = matrix + (key["matrix"] - matrix) * share, reach + (key["reach"] - reach) * share
        since = key["step"]
    if rules.get("mutation", {}).get("chance") or _rules_are_edited(recording):
        matrix = np.ones(shape)
    return Pulls(matrix, np.broadcast_to(rules["radius"], shape) * reach)


def _rules_are_edited(recording: Recording) -> bool:
    events = (event for event in recording.recipe.events if isinstance(event, dict))
    return any(
        str(event.get("key")).startswith("rules.matrix") or event.get("key") == "rules" for event in events
    )


def _median(table: object) -> float:
    return float(np.median(np.array(table, float)))


def _typical_gap(recording: Recording, rough: float) -> float:
    """`rough` is any length well above the gap."""
    crowded = np.flatnonzero(np.diff(recording.columns["ends"], prepend=0) > 1)
    if not len(crowded):
        return rough / _GAPS_IN_REACH
    lattice = Lattice(recording.world, rough / 2**16)
    points = lattice.snapped(recording.columns["positions"][recording.rows(crowded[-1], crowded[-1])])
    points = np.unique(points, axis=0)  # Individuals on one spot tell nothing of spacing.
    if len(points) < 2:
        return rough / _GAPS_IN_REACH
    gaps = lattice.tree(points).nearest(points[:: len(points) // _SAMPLE + 1], 2)[0][:, 1]
    return float(np.median(gaps)) * lattice.unit
