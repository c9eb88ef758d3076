"""The JSON presets of Sandbox Science's Particle Life. Each of their parts may be absent."""

import math
from typing import Any

import numpy as np
from pydantic import ConfigDict

from ..errors import PetriError
from ..params import Colour, Params, param, parse
from ..sim.species import MOST_PARTICLES, MOST_SPECIES
from .imported import Imported, ImportOptions
from .inputs.palette_from import listed_palette

_SCREEN, _POPULATION = (1920, 1080), 64_000
"""The page's world is its window, which a preset does not record."""
_OUR_POPULATION = 16_000
Rows = list[list[float]]


class _Part(Params):
    model_config = ConfigDict(extra="ignore")


class _Settings(_Part):
    species: int = param("", 1, MOST_SPECIES, default=7)
    numParticles: int | None = param("", 1, MOST_PARTICLES, default=None)
    frictionFactor: float = param("", 0, 1, default=0.4)
    forceFactor: float = param("", 0, 1000, default=1)


class _Matrices(_Part):
    forces: Rows | None = None
    minRadius: Rows | None = None
    maxRadius: Rows | None = None


class _Preset(_Part):
    v: int = param("", 1, 1)
    settings: _Settings | None = None
    matrices: _Matrices | None = None
    colors: list[Colour] | None = None


def is_preset(data: object) -> bool:
    return isinstance(data, dict) and "v" in data and bool(data.keys() & {"matrices", "colors", "settings"})


def read_preset(data: object, where: str, options: ImportOptions) -> Imported:
    options.refuse_all_but("a preset", "count", "world")
    preset = parse(_Preset, data, f"{where}: preset")
    settings, matrices = preset.settings or _Settings(), preset.matrices or _Matrices()
    given = {name: rows for name, rows in matrices if rows}
    kinds = len(next(iter(given.values()), preset.colors or ())) or settings.species
    for name, rows in given.items():
        if {len(rows), *map(len, rows)} != {kinds}:
            raise PetriError(f"{where}: matrices.{name} is not {kinds} by {kinds}. Export the preset again.")
    count = options.count or max((settings.numParticles or _OUR_POPULATION) // kinds, 1)
    # Fewer particles get a smaller world, so that they are as crowded as on the page.
    scale = math.sqrt(count * kinds / (settings.numParticles or _POPULATION))
    least = 2 * math.ceil(np.max(matrices.maxRadius or 32))
    size = options.world or [max(round(side * scale), least) for side in _SCREEN]
    overrides: dict[str, Any] = {
        "species": {f"type{index}": count for index in range(kinds)},
        "system.size": list(size),
        "system.friction": settings.frictionFactor,
        # The page damps a velocity after it has added the force.
        "system.force": round(settings.forceFactor * (1 - settings.frictionFactor), 10),
    }
    if matrices.forces:
        overrides["rules.matrix"] = matrices.forces
    if matrices.minRadius and matrices.maxRadius:
        # Where a core is the wider, the page cuts it off at the radius.
        radius = np.maximum(matrices.maxRadius, 1e-3)
        overrides |= {
            "rules.radius": radius.tolist(),
            "rules.core": np.clip(matrices.minRadius, 1e-3, radius).tolist(),
        }
    if preset.colors:
        overrides |= listed_palette(preset.colors)
    parts = {"forces": matrices.forces, "radii": matrices.maxRadius, "settings": preset.settings}
    absent = " or ".join(name for name, part in parts.items() if not part)
    remark = f"A preset names no world; using count={count} world={size[0]:g}x{size[1]:g}, which wraps."
    return Imported(
        "sandbox", overrides, [remark, *[f"It has no {absent}; using the page's defaults."] * bool(absent)]
    )
