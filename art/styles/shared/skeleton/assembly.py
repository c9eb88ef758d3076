"""The skeleton's keys, and its parts put together."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

import numpy as np

from ....draw import (
    Ground,
    Layer,
    Mesh,
    Params,
    Places,
    Recording,
    Scene,
    eased,
    heart_to_rim,
    param,
    to_oklab,
    together,
)
from .glass import Surface, domed, lattice, membrane, rods
from .plan import BEARINGS, ColonySample, Outline
from .stuffs import Stuff, mesh_of, ramps_of, stipple

_HEART, _RIM = 32, 200
"""Rows of the trails' ramp."""
_WIDEST, _MOST_PORES = 0.74, 1300
_SIDES, _DRAFT_SIDES = 32, 10
_FEWEST = 60
"""A smaller colony builds no skeleton."""
_ALONG = np.linspace(0, 1, 40)
_RING = np.r_[BEARINGS, BEARINGS[:2]]


class Skeleton(Params):
    radius: float = param("Of a pierced glass shell among the trails; 0 for none.", 0, 0.7, "colony radii")
    pore: float = param("The usual width of its pores.", 0.035, 0.2, "colony radii")
    aperture: float = param("How much of the shell is cut away.", 0, 0.8, "its radii")
    nucleus: float = param("The radius of a small shell in the aperture; 0 for none.", 0, 0.9, "its radii")
    spines: int = param("About how many great spines it has, at least one for each fold.", 0, 64)
    horns: float = param("How far the spines draw the shell out with them.", 0, 1, "its radii")
    needles: int = param("About how many fine spines it has.", 0, 1000)

    def over(self, trails: Callable[[], list[Layer]], scene: Scene, ground: Ground) -> list[Layer]:
        """The layers of the trails, and then its own. In a film it stands still, and is built only once."""
        if not self.radius:
            return trails()
        own = partial(self._layers, scene, ground)
        under, over = (trails(), own()) if scene.film else together(trails, own)
        return under + over

    def _layers(self, scene: Scene, ground: Ground) -> list[Layer]:
        ramp = heart_to_rim(scene.palette, ground)
        inks = tuple(to_oklab(np.vstack([ramp[[_HEART, _RIM]], scene.palette.ground(ground)])).flat)
        meshes = _meshes(
            self, scene.source, min(scene.camera.subject, 0.46), inks, _DRAFT_SIDES if scene.draft else _SIDES
        )
        return [Layer("solid", meshes)] if meshes else []

    def parts(self, colony: ColonySample, sides: int) -> Iterator[tuple[Stuff, Surface]]:
        """From back to front. Each pore has so many `sides`."""
        bearings, tips = colony.spines(self.spines)
        outline, girth = self._outline(colony, bearings), 0.064 / np.sqrt(max(len(tips), 5))
        needles = colony.needles(self.needles, 1.1 * outline.radii.max())
        yield "glass", _spines(outline, *needles, 0.0042)
        yield "membrane", membrane(outline, self.aperture)
        yield "glass", _spines(outline, bearings, 1.03 * tips, girth)
        lip = domed(self.aperture * _RING, outline)[0]
        if self.aperture and self.nucleus:
            nucleus = Outline(np.full(len(BEARINGS), self.nucleus * np.abs(lip).min()))
            beams = domed(self.aperture * bearings, outline)[0][:, None] * _ALONG
            yield "glass", rods(beams, girth * (0.2 + 2 * (_ALONG - 0.72) ** 2) * eased(8 * _ALONG))
            yield "yolk", membrane(nucleus, 0)._replace(opacity=1)
            yield "nucleus", lattice(colony.pores(190), nucleus, 0.1, 0, sides)
        pores = colony.pores(int(np.clip(7 * (self.radius / self.pore) ** 2, 90, _MOST_PORES)))
        yield "glass", lattice(pores, outline, 0.06, self.aperture, sides)
        yield "glass", rods((_RING * outline(_RING))[None], 0.0035)
        if self.aperture:
            yield "glass", rods(lip[None], 0.0065)

    def _outline(self, colony: ColonySample, spines: Places) -> Outline:
        """Stretched like a tent by its spines, or else faintly lobed like the colony."""
        apart = np.abs(np.angle(BEARINGS[:, None] / spines)).min(axis=1, initial=np.pi)
        tent = 1 + self.horns * (1 - apart / apart.max()) ** 2.4
        radii = tent if self.horns else colony.outline().radii ** 0.1
        return Outline(radii * min(self.radius, _WIDEST / radii.max()))


def _spines(outline: Outline, bearings: Places, tips: Places, girth: float) -> Surface:
    """Each rises from the shell's depths, leaves it squarely, and bends toward its tip."""
    rim, far = outline(bearings)[:, None], np.abs(tips)[:, None]
    out = 0.8 * rim + (far - 0.8 * rim) * _ALONG
    free = ((out - rim) / np.maximum(far - rim, 0.05)).clip(0)
    lines = out * bearings[:, None] * np.exp(1j * np.angle(tips / bearings)[:, None] * 0.85 * free**1.8)
    return rods(lines, girth * (1.02 - _ALONG))._replace(opacity=eased(7 * _ALONG))


@lru_cache(maxsize=1)
def _meshes(
    skeleton: Skeleton, recording: Recording, scale: float, inks: tuple[float, ...], sides: int
) -> tuple[Mesh, ...]:
    """Kept, since every frame of a film asks for the same."""
    ramps, finish = ramps_of(*np.reshape(inks, (3, 3))), stipple(recording.recipe.seed)
    return tuple(
        mesh_of(part, scale, ramps[stuff], finish) for stuff, part in _parts(skeleton, recording, sides)
    )


@lru_cache(maxsize=1)
def _parts(skeleton: Skeleton, recording: Recording, sides: int) -> list[tuple[Stuff, Surface]]:
    """Kept apart from their colours, so that a new palette shows quickly."""
    colony = ColonySample.of(recording)
    if len(np.unique(colony.young)) < _FEWEST:
        return []
    return [(stuff, part) for stuff, part in skeleton.parts(colony, sides) if part.places.size]
