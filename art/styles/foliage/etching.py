"""A garden as an etcher draws it: each leaf is its veins, and each petal a fan of lines."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ...draw import Amounts, Floats, Integers, Numbers, Paths, Places, Reals, SeededRandom
from ..shared.flower_colours import shade_of
from ..shared.translucent import Pile, rim
from .sprigs import Blades, Form, Stalks

f32 = np.float32
_PITCH = 0.0017
"""Canvas units between lines."""
_TRANSPARENCY = 0.05
_SHADOW = np.array([-0.003, -0.0045, 0], f32)
"""From a place to what shades it."""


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
    exposure: float
    coarseness: float
    random: SeededRandom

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
        pile = Pile([hatch.points for hatch in hatches], 1800 / self.coarseness, 1e-5)
        for number, hatch in enumerate(hatches):
            shape, strength = hatch.points.shape[:3], hatch.strength * self.exposure
            light = hatch.light * (0.4 + 0.6 * f32(0.3) ** pile.before(hatch.points + _SHADOW, number))
            shadow = (1 - light).clip(0)
            if self.paper:
                depth = 0.5 * hatch.stain + 0.6 * shadow
                tone = 0.08 + hatch.stain * (0.4 + 1.2 * shadow) + 3.5 * shadow**2.5
            else:
                depth, tone = 0.55 * hatch.stain + 0.6 * shadow**2, 4.2 * light**2.6 + 0.05
            streak = self.random.many("streak", shape[1], 1 - hatch.streaked, 1 + hatch.streaked).astype(f32)
            width: Amounts = hatch.width * streak[:, None]
            shade = shade_of(hatch.dye, depth)
            yield pile.lines(hatch.points, number, _TRANSPARENCY, width, tone * strength, shade, self.dyes)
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


def _placed(blades: Blades, shape: Places) -> Places:
    """A shape that runs from 0 to 1 along the real axis, bowed and laid on each blade."""
    bow = 1j * blades.bend
    return blades.foot + blades.axis * (
        shape.real + bow * shape.real**2 + 1j * shape.imag * (1 + 2 * bow * shape.real)
    )


def _notches(form: Form, shares: Reals) -> Reals:
    return 1 - form.cut * (1 - np.abs(np.sin(np.pi * form.teeth * shares)) ** 0.8)


def _veined(blades: Blades, pitches: float) -> Hatch:
    """Each half of a leaf, so many `pitches` long, is a sheet whose lines curve out from the midrib."""
    form, lines = blades.form, max(int(0.8 * pitches), 6)
    t, out = np.linspace(0, 1, lines)[:, None], np.linspace(0, 1, 3 + int(pitches * form.breadth / 5))
    half = form.breadth * np.sin(np.pi * t**form.taper) ** 0.85 * _notches(form, t) * out
    shape = (0.02 + 0.98 * t + half * (0.5 + 0.5 * out) * (1 - 0.5 * t) + 1j * half).astype("c8")
    places = np.concatenate([_placed(blades, shape), _placed(blades, shape.conj())])
    columns: tuple[Numbers, ...] = blades[1:]
    halves = Blades(form, *(np.concatenate([column] * 2) for column in columns))
    hand = np.repeat(np.array([1, -1], f32), len(blades.axis))[:, None, None]
    sunward = hand * np.cos(np.angle(halves.axis) - 2.5)
    # The blade swells between one vein and the next.
    quilted = (1 - 0.17 * np.cos(2 * np.pi * (form.teeth or 7) * t)) * (0.8 + 0.25 * out + 0.1 * t)
    light, points = (
        halves.light * (0.86 + 0.17 * sunward) * quilted.astype(f32),
        in_space(places, halves.depth),
    )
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
    points = in_space(_placed(blades, (t + 1j * u * half).astype("c8")), blades.depth)
    width = 0.75 * np.abs(blades.axis) * (np.gradient(u, axis=0) * half).astype(f32)
    pleats = 1 + 0.1 * np.sin(u.astype(f32) * (4 + 12 * form.breadth) + 20 * blades.bend)
    light, stain = blades.light * pleats * (0.45 + 0.65 * v).astype(f32), (1.2 - v**1.5).astype(f32)
    return Hatch(points, rim(points), width, blades.dye, stain, light, blades.strength)
