"""Hunar Ahmad's particle life: his saved models, in and out, and his web page's seeds."""

import math
import re
from collections.abc import Iterator
from urllib.parse import unquote

import numpy as np

from ..errors import PetriError
from ..recipe import Recipe
from ..sim.system import system_of
from ..sim.systems.particle_life import ParticleLife
from .imported import Imported, ImportOptions, points_text

MODEL_LENGTH = 37
WEB_SOURCE = re.compile(r"#.*|(https?|file)://.*|.*\.html#.*|\d+", re.DOTALL)
_WEB_COLOURS = ("green", "red", "orange", "cyan", "magenta", "lavender", "teal")
_WEB_DEFAULT_SEED = "91651088029"
_WEB_NUMBER = re.compile(
    r"[+-]?\d{1,99}(\.\d{0,30})?(e[+-]?\d\d?)?|0x[\da-f]{1,99}", re.ASCII | re.IGNORECASE
)
"""What JavaScript reads as a number."""
_WINDOW = (1600.0, 900.0)


def read_model(numbers: list[float], options: ImportOptions) -> Imported:
    """For each colour four powers and four radii, then four counts and the viscosity."""
    options.refuse_all_but("a saved model", "count", "world", "engine")
    rules, counts, viscosity = np.reshape(numbers[:32], (4, 2, 4)), numbers[32:36], numbers[36]
    matrix, radius = rules[:, 0] / 100, np.maximum(rules[:, 1], 1e-6)
    # A file does not name its engine, but only the last one kept counts to multiples of 64.
    engine = options.engine or ("early" if any(count % 64 for count in counts) else "late")
    if engine == "late_bugged":
        matrix[1] = matrix[1, 1]
    names = ("green", "red", "white", "blue" if engine == "early" else "yellow")
    overrides = {
        "species": dict(zip(names, [options.count] * 4 if options.count else counts, strict=True)),
        "rules.matrix": np.round(matrix, 10).tolist(),
        "rules.radius": radius.tolist(),
        "system.size": list(options.world or _WINDOW),
        "system.friction": viscosity,
        "system.force": round(1 - viscosity, 10),
    }
    if engine != "early":
        overrides["system.wall_push"] = round(0.1 * (1 - viscosity), 10)
    remarks = [] if options.engine else [f"A model does not name its physics; using engine={engine}."]
    return Imported("hunar_desktop_early" if engine == "early" else "hunar_desktop", overrides, remarks)


def model_text(recipe: Recipe) -> str:
    """A recipe's rules as a saved model. Missing colours have no particles."""
    system = system_of(recipe)
    if not isinstance(system, ParticleLife):
        raise PetriError("Only particle life has rules that fit Hunar's model.")
    physics, rules, kinds = system.system, system.rules, len(system.species)
    powers = 100 * np.array(rules.matrix) * (physics.force * physics.dt / max(1 - physics.friction, 1e-12))
    radius = np.array(rules.radius)
    misfits = {
        f"it has {kinds} species, not 4 at most": kinds > 4,
        f"its law is {physics.law}, not constant": physics.law != "constant",
        "it is 3D": len(physics.size) == 3,
        "its forces are scaled by system.pace": physics.pace is not None,
        "its rules change during the run": bool(
            rules.keyframes or rules.mutation.chance or rules.rhythm.depth
        ),
        "a radius is over 500": radius.max() > 500,
        "a power is beyond 100": physics.pace is None and np.abs(powers).max() > 100.0001,
    }
    if reasons := [reason for reason, found in misfits.items() if found]:
        raise PetriError(
            f"This work does not fit Hunar's model: {'; '.join(reasons)}. Its matrix fits a .csv."
        )
    table = np.stack([np.zeros((4, 4)), np.full((4, 4), 80.0)], axis=1)
    table[:kinds, 0, :kinds], table[:kinds, 1, :kinds] = powers, radius
    counts = [one.count for one in system.species] + [0] * (4 - kinds)
    # His loader needs the space after the last number.
    return "".join(f"{number:.8g} " for number in (*table.ravel(), *counts, physics.friction))


def mulberry32(state: float) -> Iterator[float]:
    """Tommy Ettinger's generator. The web page keeps its state in a float, which rounds beyond 2**53."""
    word = 0xFFFFFFFF
    while True:
        state += 0x6D2B79F5
        seed = int(state) & word
        p = (seed ^ seed >> 15) * (seed | 1) & word
        q = p ^ (p + (p ^ p >> 7) * (p | 61)) & word
        yield (q ^ q >> 14) / 2**32


def read_web_seed(source: str, options: ImportOptions) -> Imported:
    """The page's matrix and its very particles. The address is only read, never fetched."""
    options.refuse_all_but("a web seed", "count", "colours", "world")
    if "3d" in source.partition("#")[0].rpartition("/")[2].lower():
        raise PetriError(
            "Only the 2D page's seeds can be imported. For the 3D page's physics: piece=hunar_3d"
        )
    page = source.partition("#")[0].lower()
    if "://" in page and "#" not in source and not re.search(r"hunar|particle_life\.html", page):
        raise PetriError(f"{source} holds no seed, and nothing is fetched. Download the file, and name that.")
    typed = source if source.isdecimal() else unquote(source.partition("#")[2]).strip() or _WEB_DEFAULT_SEED
    if not _WEB_NUMBER.fullmatch(typed):
        raise PetriError(
            f"{typed!r} is not a web seed. Give the digits after the #, as in '#{_WEB_DEFAULT_SEED}'."
        )
    seed = float(int(typed, 16) if "x" in typed.lower() else typed)
    kinds, count, size = options.colours or 4, options.count or 500, options.world or _WINDOW
    if not all(math.isfinite(side) and side > 100 for side in size):
        raise PetriError("world= must be over 100 pixels each way, as in world=1600x900.")
    draws = np.fromiter(mulberry32(seed), float, kinds * kinds + 2 * kinds * count)
    repulsion, places = 2 * draws[: kinds * kinds] - 1, draws[kinds * kinds :].reshape(-1, 2)
    overrides = {
        "seed": typed,
        "species": dict.fromkeys(_WEB_COLOURS[:kinds], count),
        "rules.matrix": (-repulsion).reshape(kinds, kinds).tolist(),
        "system.size": list(size),
        "start.shape": "points",
        "start.points": points_text(50 + places * (np.array(size) - 100)),
    }
    assumed = f"colours={kinds} count={count} world={size[0]:g}x{size[1]:g}"
    complete = options.count and options.world
    return Imported(
        "hunar_web", overrides, [] if complete else [f"The address holds only the seed; using {assumed}."]
    )
