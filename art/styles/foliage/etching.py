"""A garden as an etcher draws it: each leaf is its veins, and each petal a fan of lines."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ...draw import Amounts, Floats, Integers, Numbers, Paths, Places, Reals, Scene, SeededRandom, kernel
from ..shared.flower_colours import shade_in_kernel, shade_of
from ..shared.translucent import TABLE_STEPS, Pile, broadcast_at, coarseness_for, looked_up, rim, unbroadcast
from .sprigs import Blades, Form, Stalks

f32 = np.float32
_PITCH = 0.0017
"""Canvas units between lines."""
_TRANSPARENCY = 0.05
_SHADOW = (-0.003, -0.0045)
"""From a place to what shades it."""
_POWERS = (np.arange(4 * TABLE_STEPS, dtype=f32) / TABLE_STEPS) ** 2.6
"""How bright each light looks at night."""


class Hatch(NamedTuple):
    """Sheets of lines. All but the first two fields are broadcast to (sheets, lines, steps)."""

    points: Reals
    outline: Reals | None
    """(sheets, points, 3)."""
    width: Amounts
    dye: Reals | Integers | int
    stain: Amounts
    """How deeply it is dyed, from 0 to 1."""
    light: Amounts
    strength: Amounts
    streaked: float = 0.3
    """How much its lines differ in width."""


@dataclass(frozen=True)
class Etching:
    dyes: Reals
    paper: bool
    scene: Scene
    random: SeededRandom

    @property
    def coarseness(self) -> float:
        return coarseness_for(self.scene)

    def hatches(self, growth: Blades | Stalks) -> Iterator[Hatch]:
        if isinstance(growth, Stalks):
            if growth.lines.size:
                yield _thread(growth)
            return
        # Blades of about one size have as many lines.
        sizes = np.rint(2 * np.log2(np.abs(growth.axis) + 0.004))
        for size in np.unique(sizes):
            fields = (field[sizes == size, None, None] for field in growth[1:])
            blades = Blades(growth.form, *(f.astype("c8" if np.iscomplexobj(f) else f32) for f in fields))
            yield (_veined if blades.form.veined else _fanned)(
                blades, 2 ** (size / 2) / _PITCH / self.coarseness
            )

    def marks(self, hatches: list[Hatch]) -> Iterator[Paths]:
        pile = Pile([hatch.points for hatch in hatches], 1800 / self.coarseness, 1e-5, self.scene)
        for number, hatch in enumerate(hatches):
            shape, strength = hatch.points.shape[:3], hatch.strength * self.scene.exposure
            amounts = map(unbroadcast, (hatch.light, hatch.stain, strength, hatch.dye))
            opacity, shade = _inked(
                pile.passed(hatch.points, number, 0.3, _SHADOW), *amounts, self.paper, _POWERS
            )
            streak = self.random.many("streak", shape[1], 1 - hatch.streaked, 1 + hatch.streaked).astype(f32)
            width: Amounts = hatch.width * streak[:, None]
            yield pile.lines(hatch.points, number, _TRANSPARENCY, width, opacity, shade, self.dyes)
            if hatch.outline is not None:
                edge = (
                    1.3
                    if self.paper
                    else 2.6 * np.broadcast_to(hatch.light, shape)[:, shape[1] // 2, -1:] ** 3
                )
                shade = shade_of(np.asarray(hatch.dye)[:, 0], 0.9 if self.paper else 0.2)
                width, edge = 0.0006 * self.coarseness, edge * np.asarray(strength)[:, 0]
                yield pile.lines(hatch.outline, number, _TRANSPARENCY, width, edge, shade, self.dyes)


def in_space(places: Places, depths: Amounts) -> Floats:
    return np.stack(np.broadcast_arrays(places.real, places.imag, depths), axis=-1, dtype=f32)


def _thread(threads: Stalks) -> Hatch:
    """Three lines side by side, of which one is in shade."""
    steps = threads.lines.shape[-1]
    lines, depths, width, dye, light, strength = (
        f.reshape(-1, 1, steps) for f in np.broadcast_arrays(*threads)
    )
    aside = 1j * np.exp(1j * np.angle(np.gradient(lines, axis=2))) * width / 3
    points = in_space(lines + aside * np.c_[[-1, 0, 1]], depths)
    return Hatch(points, None, width / 3.4, dye, 0.55, light * np.c_[[1.1, 1, 0.7]], strength * (width > 0))


def _placed(blades: Blades, shape: Places) -> Floats:
    """A shape that runs from 0 to 1 along the real axis, bowed and laid on each blade."""
    each = blades.foot, blades.axis, blades.bend, blades.depth
    return _laid(shape.astype("c8"), *(column.ravel() for column in each))


def _notches(form: Form, shares: Reals) -> Reals:
    return 1 - form.cut * (1 - np.abs(np.sin(np.pi * form.teeth * shares)) ** 0.8)


def _veined(blades: Blades, pitches: float) -> Hatch:
    """Each half of a leaf, so many `pitches` long, is a sheet whose lines curve out from the midrib."""
    form, lines = blades.form, max(int(0.8 * pitches), 6)
    t, out = np.linspace(0, 1, lines)[:, None], np.linspace(0, 1, 3 + int(pitches * form.breadth / 5))
    half = form.breadth * np.sin(np.pi * t**form.taper) ** 0.85 * _notches(form, t) * out
    shape = 0.02 + 0.98 * t + half * (0.5 + 0.5 * out) * (1 - 0.5 * t) + 1j * half
    points = np.concatenate([_placed(blades, shape), _placed(blades, shape.conj())])
    columns: tuple[Numbers, ...] = blades[1:]
    halves = Blades(form, *(np.concatenate([column] * 2) for column in columns))
    hand = np.repeat(np.array([1, -1], f32), len(blades.axis))[:, None, None]
    sunward = hand * np.cos(np.angle(halves.axis) - 2.5)
    # The blade swells between one vein and the next.
    quilted = (1 - 0.17 * np.cos(2 * np.pi * (form.teeth or 7) * t)) * (0.8 + 0.25 * out + 0.1 * t)
    light = halves.light * (0.86 + 0.17 * sunward) * quilted.astype(f32)
    outline = np.concatenate([points[:, :, -1], points[:, ::-4, 0]], axis=1)
    return Hatch(
        points, outline, 0.62 * np.abs(halves.axis) / lines, halves.dye, 0.85, light, halves.strength
    )


def _fanned(blades: Blades, pitches: float) -> Hatch:
    form, lines = blades.form, max(int(2.8 * pitches * blades.form.breadth), 7)
    u, v = np.sin(np.linspace(-1.5, 1.5, lines))[:, None], np.linspace(0, 1, 4 + int(pitches / 3))
    crown = min(0.25 + 0.3 * form.breadth + 0.1 * form.taper, 0.5)
    t = v * (1 - crown * (1 - (1 - np.abs(u) ** (2 - form.taper / 2)) ** 0.6)) * _notches(form, u / 2)
    half = form.breadth * np.sin(np.pi / 2 * np.minimum(t / 0.62, 1)) ** 1.3 * (1 - 0.3 * form.taper * t**4)
    points = _placed(blades, t + 1j * u * half)
    width = 0.75 * np.abs(blades.axis) * (np.gradient(u, axis=0) * half).astype(f32)
    pleats = 1 + 0.1 * np.sin(u.astype(f32) * (4 + 12 * form.breadth) + 20 * blades.bend)
    light, stain = blades.light * pleats * (0.45 + 0.65 * v).astype(f32), (1.2 - v**1.5).astype(f32)
    return Hatch(points, rim(points), width, blades.dye, stain, light, blades.strength)


@kernel
def _laid(shape: Places, feet: Places, axes: Places, bends: Floats, depths: Floats) -> Floats:
    points = np.empty((len(feet), shape.shape[0], shape.shape[1], 3), f32)
    for n in range(len(feet)):
        foot, axis, bend, depth = feet[n], axes[n], bends[n], depths[n]
        for i in range(shape.shape[0]):
            for j in range(shape.shape[1]):
                x, y = shape[i, j].real, shape[i, j].imag
                x, y = x - y * (f32(2) * bend * x), bend * (x * x) + y
                points[n, i, j, 0] = foot.real + (axis.real * x - axis.imag * y)
                points[n, i, j, 1] = foot.imag + (axis.real * y + axis.imag * x)
                points[n, i, j, 2] = depth
    return points


@kernel
def _inked(
    unshaded: Floats,
    lights: Floats,
    stains: Floats,
    strengths: Floats,
    dyes: Floats,
    paper: bool,
    powers: Floats,
) -> tuple[Floats, Floats]:
    """The opacity and shade of each point, from the share of the light that other sheets leave it."""
    opacity, shade = np.empty_like(unshaded), np.empty_like(unshaded)
    for n in range(unshaded.shape[0]):
        for i in range(unshaded.shape[1]):
            for j in range(unshaded.shape[2]):
                light = broadcast_at(lights, n, i, j) * (f32(0.4) + f32(0.6) * unshaded[n, i, j])
                shadow, stain = max(f32(1) - light, f32(0)), broadcast_at(stains, n, i, j)
                if paper:
                    depth = f32(0.5) * stain + f32(0.6) * shadow
                    tone = f32(0.08) + stain * (f32(0.4) + f32(1.2) * shadow)
                    tone += f32(3.5) * shadow * shadow * np.sqrt(shadow)
                else:
                    depth = f32(0.55) * stain + f32(0.6) * shadow * shadow
                    tone = f32(4.2) * looked_up(powers, light) + f32(0.05)
                opacity[n, i, j] = tone * broadcast_at(strengths, n, i, j)
                shade[n, i, j] = shade_in_kernel(broadcast_at(dyes, n, i, j), depth)
    return opacity, shade
