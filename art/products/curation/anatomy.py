"""The main animal of a recording: how it is built, how it moves, and whether the frame holds it."""

import math
from dataclasses import dataclass

import numpy as np

from ...arrays import Doubles
from ...draw.camera import Camera
from ...draw.look import Look
from ...marks import Rect
from ...organisms import Organism, find, scales_of
from ...recipe import Recipe
from ...recording import Recording

ANATOMY = ("organs", "shape", "size", "speed", "liveliness")
"""The measures that are a portrait's traits, and can be axes of a map."""
_MAIN = 0.2
"""Where no organism is followed, the least share of the population that makes one the subject."""
_STRAYS = 0.02
"""The share of its members that a frame may leave out."""
_STEPS = 100


@dataclass(frozen=True)
class Anatomy:
    """Lengths are in interaction radii, and speeds in those for each 100 steps."""

    organs: int
    shape: float
    """Its spread from head to tail over its spread from side to side."""
    size: float
    speed: float
    liveliness: float
    """The speed of its members, apart from its own shift and spin."""
    soundness: float
    """From 0 to 1: how much of what was sown became one orderly, lasting body of distinct organs."""
    outside: float
    """The share of it that the frame leaves out; 0 if it is not the picture's subject."""

    @property
    def measures(self) -> dict[str, float]:
        return {name: round(getattr(self, name), 3) for name in ANATOMY}

    @property
    def score(self) -> float:
        return round(self.soundness, 3)

    @property
    def fault(self) -> tuple[str, str] | None:
        if self.outside <= _STRAYS:
            return None
        return "clipped", f"The edge cuts off {self.outside:.0%} of the main animal."


def has_anatomy(recipe: Recipe) -> bool:
    """Organs are made by a matrix of rules."""
    return "matrix" in recipe.rules


def is_portrait(recipe: Recipe) -> bool:
    return has_anatomy(recipe) and recipe.view.get("follow") is not None


def anatomy_of(recording: Recording, look: Look) -> Anatomy | None:
    """Of the organism that the view follows, or else of the largest. None if nothing has a body."""
    if not has_anatomy(recording.recipe):
        return None
    staged, frames, camera = look.framed(recording)
    last = staged.frame(frames[-1])
    if camera.following:
        animal = find(recording, frames).named(camera.following.organism.name)  # Now with its history.
        places = last.positions[staged.individuals["followed"][last.ids]]
    elif found := find(staged, frames[-1:]):
        animal = max(found, key=lambda one: one.count)
        places = animal.positions
    else:
        return None
    share, scales = animal.count / len(recording.frame(frames[-1]).ids), scales_of(recording)
    outside = _outside(places, camera, look.view.cut(camera.frame))
    # A body that runs right round its world is a field, and one that is out of sight was cropped away.
    subject = camera.following or (share >= _MAIN and animal.whole and outside < 1)
    across, along = ((animal.positions - animal.centre) @ animal.axes[:2].T).std(axis=0).clip(scales.gap)
    travelled = float(np.linalg.norm(np.diff(animal.path, axis=0), axis=1).sum())
    return Anatomy(
        organs=len(animal.organs),
        shape=float(along / across),
        size=animal.size / scales.reach,
        # Along its path, since its speed at one moment depends on where it is in its stroke.
        speed=(travelled / animal.lifetime if animal.lifetime else animal.speed) * _STEPS / scales.reach,
        liveliness=animal.inner_motion * _STEPS / scales.reach,
        soundness=_soundness(animal, share if recording.world.boundary == "open" else 1),
        outside=outside if subject else 0,
    )


def _outside(places: Doubles, camera: Camera, frame: Rect) -> float:
    """In a world that wraps, of the copy that is nearest to the middle of the frame."""
    low, high = np.reshape(frame, (2, 2))
    points = camera.project(places)[:, :2]
    if camera.period:
        points = points - camera.period * np.round((points.mean(axis=0) - (low + high) / 2) / camera.period)
    return float(((points < low) | (points > high)).any(axis=1).mean())


def _soundness(animal: Organism, share: float) -> float:
    """In open space, what is not in the body has fallen off it. A world with edges has room for others."""
    in_organs = sum(len(organ.members) for organ in animal.organs) / animal.count
    distinct = math.sqrt(animal.segregation * in_organs) * (1 - math.exp(-len(animal.organs) / 2))
    order = animal.mirror if animal.fold == 1 else 1
    return share * distinct * (0.6 + 0.4 * order) * animal.constancy * (1 if animal.whole else 0.5)
