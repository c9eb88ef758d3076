"""Serial sections: the colony at its last moment, and earlier ones wherever the sheet has room."""

from typing import NamedTuple

import numpy as np

from ...draw import Flags, Integers, Params, Places, Scene, SeededRandom, follow, param, points_of
from .plane import beyond, centred, middle_of
from .poses import Pose, posed
from .skin import Epidermis, skinned

_MOST_INDIVIDUALS = 40_000
_SKIN = 0.017
"""Its thickness, in radii of the main section."""
_SPOTS, _OVERHANG, _GAP, _SMALLEST = 3000, 0.04, 0.025, 0.06


class Slide(Params):
    size: float = param("Half the width of the main section.", 0.05, 3, "canvas units")
    aside: float = param("How far it lies toward a corner, which the seed chooses.", 0, 2, "its radii")
    earlier: int = param("The most sections of earlier moments that are laid round it.", 0, 20)


class Slice(NamedTuple):
    """A section on the canvas. `scale` is a factor on the sizes of its cells."""

    places: Places
    ids: Integers
    seam: Flags
    skin: Epidermis
    scale: float
    heart: complex


def mounted(slide: Slide, pose: Pose, scene: Scene, random: SeededRandom) -> list[Slice]:
    def cut(number: int, size: float, centre: complex) -> Slice:
        own = SeededRandom(random.seed, f"{random.owner}.{number}")
        moment = own("moment", 0.35, 0.9) if number else 1
        places, ids, seam, skin, _, heart = _sectioned(scene, pose, moment, size / slide.size, own)
        middle = middle_of(skin.ghosts)
        around = skin.ghosts - middle
        factor = size / np.abs(around if number else points_of(around)).max()
        shift = centre - factor * middle
        return Slice(
            places * factor + shift,
            ids,
            seam,
            skin.moved(factor, shift),
            (size * slide.size) ** 0.5,
            heart * factor + shift,
        )

    corner = np.exp(1j * (np.pi / 2 * np.floor(random("corner", 0, 4)) + random("bearing", 0.55, 1.02)))
    cuts, frame = [cut(0, slide.size, slide.aside * slide.size * corner)], scene.camera.frame
    half = np.array([frame.width, frame.height]) / 2
    spots = random.many("spots", 2 * _SPOTS, -1, 1).reshape(-1, 2) * (half + _OVERHANG)
    room, inside = np.full(_SPOTS, 0.7 * slide.size), (half - np.abs(spots)).min(axis=1)
    for number in range(1, slide.earlier + 1):
        room = np.minimum(room, beyond(cuts[-1].skin.cuticles, spots @ (1, 1j)) - _GAP)
        best = np.argmax(np.minimum(room, 0.13 + inside))  # Roomy, but not mostly off the sheet.
        if room[best] < _SMALLEST:
            break
        cuts.append(cut(number, room[best], complex(*spots[best])))
    return cuts


def _sectioned(scene: Scene, pose: Pose, moment: float, share: float, random: SeededRandom) -> Slice:
    """The colony this far through the window, in the unit circle. A smaller section has fewer cells."""
    index = scene.frames[round(moment * (len(scene.frames) - 1))]
    if not len(scene.recording.frame(index).ids):
        index = max(scene.frames, key=lambda other: len(scene.recording.frame(other).ids))
    tracks = follow(scene.recording, range(index, index + 1), scene.camera, _MOST_INDIVIDUALS)
    places, rows, crowding, seam, heart = posed(centred(tracks.points.astype(float) @ (1, 1j)), pose, random)
    chances = random.many("sample", len(rows))
    kept = np.flatnonzero(chances <= np.maximum(share**0.9 / crowding, chances.min()))
    skin, held = skinned(places[kept], _SKIN * random("skin", 0.55, 1) / share**0.7, random)
    kept = kept[held]
    return Slice(places[kept], tracks.ids[rows[kept]], seam[kept], skin, 1, heart)
