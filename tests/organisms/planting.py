"""Recordings whose bodies are laid out by hand, so that every answer is known."""

import functools
import tempfile
from pathlib import Path

import numpy as np

import art
from art.recording import Births, Frame, Recording, Step, World, write

REACH = 0.05
NAMES = ["a", "b", "c"]


def ball(count, radius, at=(0, 0)):
    """Evenly filled: a sunflower in 2D, and a lattice in 3D."""
    if len(at) == 2:
        index = np.arange(count) + 0.5
        places = radius * np.sqrt(index / count) * np.exp(2.39996j * index)
        return np.stack([places.real, places.imag], axis=1) + at
    cube = np.stack(np.meshgrid(*[np.arange(-7, 8)] * 3), axis=-1).reshape(-1, 3) + 0.01 * np.arange(3)
    nearest = cube[np.argsort(np.linalg.norm(cube, axis=1), kind="stable")[:count]]
    return nearest * radius / np.linalg.norm(nearest[-1]) + at


def joined(*organs):
    """Places and species, from pairs of a species and its places."""
    return np.concatenate([places for _, places in organs]), np.repeat(
        [kind for kind, _ in organs], [len(places) for _, places in organs]
    )


def fish(dimensions=2):
    """A head, a trunk and two fins. It is mirrored, and faces up."""
    flat = [0] * (dimensions - 2)
    head, trunk, fin = (
        ball(count, radius, (x, y, *flat))
        for count, radius, x, y in ((30, 0.008, 0, -0.024), (50, 0.011, 0, 0), (30, 0.006, 0.019, 0.02))
    )
    mirror = np.array([-1, 1, 1][:dimensions])
    halves = [(0, head), (1, trunk), (2, fin)]
    return joined(*halves, *((kind, places * mirror) for kind, places in halves))


def star(fold):
    arm = ball(24, 0.004, (0, -0.028))
    return joined((0, ball(120, 0.012)), *((1, turned(arm, 360 * n / fold)) for n in range(fold)))


def cell():
    places = ball(300, 0.02)
    return joined((0, places[:80]), (2, places[80:]))


def turned(places, degrees):
    """Clockwise on the page, where y points down."""
    spun = (places[:, 0] + 1j * places[:, 1]) * np.exp(1j * np.radians(degrees))
    return np.column_stack([spun.real, spun.imag, places[:, 2:]])


def swimming(body, at, degrees=0, speed=0.002, curve=0, frames=40):
    """It ends at `at`, facing `degrees` from up, having turned by `curve` degrees in each frame."""
    places, species = body
    facing = degrees + curve * (np.arange(frames) - frames + 1)
    ahead = np.zeros((1, places.shape[1]))
    ahead[0, 1] = -speed
    path = np.cumsum([turned(ahead, angle)[0] for angle in facing], axis=0)
    places = places - places.mean(axis=0)
    moves = [
        turned(places, angle) + centre for angle, centre in zip(facing, path - path[-1] + at, strict=True)
    ]
    return np.array(moves), species


def dust(count, dimensions=2, frames=40, seed=0):
    random = np.random.default_rng(seed)
    walks = random.random((count, dimensions)) + random.normal(0, 0.004, (frames, count, dimensions)).cumsum(
        0
    )
    return walks, random.integers(0, 3, count)


@functools.cache
def _recipe(unit, keys):
    matrix = [[0.5] * 3] * 3
    return art.recipe_for(
        "piece=_bare",
        "species={a:9,b:9,c:9}",
        f"rules.matrix={matrix}",
        f"rules.radius={REACH * unit}",
        *keys,
    )


def planted(*parts, boundary="periodic", unit=1, keys=()):
    """Each part is (places by frame, species). Ids run through the parts in order."""
    places = np.concatenate([moves for moves, _ in parts], axis=1)
    species = np.concatenate([kinds for _, kinds in parts])
    steps = []
    for number, now in enumerate(places):
        wraps = np.floor(now).astype(int) if boundary == "periodic" else None
        positions = (now if wraps is None else now - wraps) * unit
        frame = Frame(np.arange(len(now)), species, positions, wraps)
        steps.append(Step(number, None if number else Births(species), None, frame))
    folder = Path(tempfile.mkdtemp(dir=".")) / "recording"
    write(
        folder,
        _recipe(unit, keys),
        World(boundary=boundary, size=[unit] * places.shape[2], species=NAMES),
        steps,
    )
    return Recording(folder)
