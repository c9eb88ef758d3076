"""One moment, with a stroke of thick paint for each individual, laid along the bands that they form."""

from collections.abc import Iterator
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from ...marks import Dots, Layer, Paths
from ...params import param
from ...recording import Recording
from ..colour import from_oklab
from ..excerpt import Excerpt
from ..grain import along_grain
from ..ramps import STEPS, Scheme, banded
from ..style import GroundedStyle, Scene
from ..tracks import follow, lot

f32 = np.float32
_ALONG = np.array([0, 0.04, 0.14, 0.3, 0.5, 0.7, 0.87, 1])
_GIRTH = np.array([0.4, 0.85, 1, 1, 0.95, 0.85, 0.7, 0.5])
"""From the head, where the brush was pressed, to the tail, where it was lifted."""
_WET = np.array([1, 1, 1, 1, 0.95, 0.7, 0.2, 0])
_TONES = np.linspace(-0.3, 0.2, 26)
"""Changes of OKLab lightness."""
_LAMP = np.exp(-2.2j)
_BRISTLES = 4
_HALO = (0, 0.42, 0.6, 0.85, 1.3, 1.9), (1, 0.97, 0.74, 0.55, 0.24, 0)
"""A star's light, by distance in radii."""


class Brush(GroundedStyle):
    name: Literal["brush"]
    strokes: int = param("The most strokes; more individuals are sampled.", 1, 100_000)
    length: float = param("The usual length of a stroke.", 1e-3, 1, "canvas units")
    breadth: float = param("The usual breadth of a stroke.", 1e-4, 0.1, "canvas units")
    scheme: Scheme = param(
        "From the first species to the last: warm over cool, or a warm light between cool darks."
    )
    blend: float = param("How far a stroke's colour strays along the ramp.", 0, 1)
    stars: int = param("The most lights that are set in the darkest places. They are ornament.", 0, 30)
    impasto: float = param("The strength of shadows, highlights and bristle marks.", 0, 2)

    def shown(self, frames: range) -> range:
        return frames[-1:]

    def layers(self, scene: Scene) -> list[Layer]:
        tracks = follow(scene.recording, self.shown(scene.frames), scene.camera, self.strokes)
        standing = _standing(scene.recording)[tracks.ids] - 0.5
        side, dark = np.sign(standing), np.abs(standing)
        for centre, radius in _stars(scene, self.stars, self.strokes):
            away = np.hypot(*(tracks.points - centre).T) / radius
            dark *= 1 - np.interp(away, *_HALO)
            side[away < _HALO[0][-1]] = side[away.argmin()]

        def chance(name: str) -> NDArray[np.float64]:
            return lot(scene.recording, tracks.ids, f"brush.{name}")

        size = chance("size")
        lengths = self.length * (0.6 + 0.8 * chance("length"))
        spines = along_grain(tracks.points, dark, lengths[:, None] * np.diff(_ALONG), scene.camera)
        spines = spines[:, 3:4] + (spines - spines[:, 3:4]) * np.exp(0.12j * (chance("slant") - 0.5))[:, None]
        breadth = np.minimum(self.breadth * scene.exposure * (0.45 + 0.9 * size), lengths / 3)
        breadth *= tracks.in_depth(scene.camera, tracks.ends)[0]
        normals = 1j * np.exp(1j * np.angle(np.gradient(spines, axis=1)))
        pressure = 1 + 0.16 * np.sin(9 * _ALONG + 7 * chance("pressure")[:, None])
        across = normals * breadth[:, None] * _GIRTH * pressure / 2

        place = 0.5 + side * dark + self.blend * np.sinh(5 * (chance("hue") - 0.5)) / 6
        hue = (place.clip(0, 1) * (STEPS - 1)).astype(int)
        tone = 0.13 * (chance("tone") - 0.5)
        facing = (normals[:, 3] / _LAMP).real
        depth = self.impasto

        def band(middle: Any, half: Any, shift: Any = 0) -> NDArray[Any]:
            left, right = (spines + across * (middle + way * half) for way in (-1, 1))
            return np.hstack([left, right[:, ::-1]]) + shift

        # The body of the paint runs dry first, and leaves the bristles to trail on.
        parts = [
            (band(0, 1.15 * _WET, -0.16 * breadth[:, None] * _LAMP), -0.26, 0.4 * depth),
            (band(0, _WET), tone, 1),
        ]
        for bristle in range(_BRISTLES):
            at = ((bristle + chance(f"bristle{bristle}")) / _BRISTLES * 1.8 - 0.9)[:, None]
            streak = 0.075 * at[:, 0] * facing + (0.04 if bristle % 2 else -0.045)
            parts.append((band(at, 0.13 * np.sin(np.pi * _ALONG**0.8) + 0.02), tone + depth * streak, 1))

        ramp = banded(scene.palette, self.scheme)
        toned = ramp[:, None] + _TONES[:, None] * (1, 0, 0)
        toned[..., 0] = toned[..., 0].clip(0.1, 0.985)
        colours = from_oklab(toned.reshape(-1, 3)).astype(f32)
        # Broad strokes go on first. Under them all is a wash, so that no gap shows the ground.
        order = np.argsort(0.6 * chance("order") - size, kind="stable")
        even = np.ones(len(order), f32)
        under = (hue * len(_TONES) + np.searchsorted(_TONES, -0.06)).astype(np.int32)
        wash = Dots(tracks.points, even * f32(1.3 * self.breadth), even, under, colours)
        return [Layer("paint", (wash, _shapes(parts, order, hue, breadth, colours)))]


def _standing(recording: Recording) -> NDArray[np.float64]:
    """From 0 to 1 through the species, and through each by id, which is how a layered start lays them."""
    species = recording.individuals["species"]
    counts = np.bincount(species)
    rank = np.argsort(np.argsort(species, kind="stable"), kind="stable") - (counts.cumsum() - counts)[species]
    return (species + (rank + 0.5) / counts[species]) / len(counts)


def _stars(scene: Scene, most: int, sample: int) -> Iterator[tuple[NDArray[Any], float]]:
    """Centres and radii, where the run ends with most room between lights. A film so keeps them still."""
    from scipy.spatial import KDTree

    run = scene.recording.source if isinstance(scene.recording, Excerpt) else scene.recording
    last = follow(run, range(len(run))[-1:], scene.camera, sample)
    light = np.abs(_standing(run)[last.ids] - 0.5) < 0.24
    frame = scene.camera.frame
    room = np.minimum(KDTree(last.points[light]).query(last.points)[0], 0.2)
    room *= np.interp(last.points[:, 1], (frame.top, frame.bottom), (1.1, 0.5))  # They belong high up.
    room = np.minimum(room, 0.8 * np.minimum(last.points - frame[:2], frame[2:] - last.points).min(axis=1))
    for number in range(most if len(room) else 0):
        centre, radius = last.points[room.argmax()], min(0.5 * room.max(), 0.09 / (1 + 0.45 * number))
        if radius < 0.045:
            return
        yield centre, radius
        room = np.minimum(room, np.hypot(*(last.points - centre).T) - 3.2 * radius)


def _shapes(parts: list[Any], order: Any, hue: Any, breadth: Any, colours: Any) -> Paths:
    """Each part is an outline, a tone and an opacity for every stroke. Strokes are finished in turn."""
    outlines = np.stack([outline[order] for outline, _, _ in parts], axis=1)
    tones = np.stack([np.broadcast_to(tone, hue.shape)[order] for _, tone, _ in parts], axis=1)
    shade = hue[order, None] * len(_TONES) + np.searchsorted(_TONES[:-1], tones)
    corners = outlines.shape[2]
    return Paths(
        outlines.reshape(-1, 1).view(float).astype(f32),
        np.arange(shade.size + 1) * corners,
        (0.1 * breadth[order]).repeat(len(parts) * corners).astype(f32),
        np.tile([opacity for _, _, opacity in parts], len(order)).repeat(corners).astype(f32),
        shade.repeat(corners).astype(np.int32),
        colours,
        np.ones(shade.size, bool),
    )


STYLE = Brush
