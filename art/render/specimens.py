"""Specimens: creatures put together from their parts, as strokes and dots for cairo."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..marks import Dots, Mark, Paths
from . import anatomy
from .anatomy import Part
from .colour import from_oklab, to_oklab

f32 = np.float32
_HEAD, _ARM = 0.17, 0.92
"""Shares of a specimen's radius."""
_SOCKETS = np.radians([-36, 36, 128, -128])
"""Where the four arms join, from the heading."""
_SWEEP, _CURL = np.array([-1.1, 1.1, 0.95, -0.95]), np.array([-0.75, 0.75, -0.95, 0.95])
_ALONG = np.linspace(0, anatomy.LONGEST, 97)
_ARMS = (anatomy.harpoon, anatomy.plume, anatomy.pod)
_TONES = 4


@dataclass(frozen=True)
class Specimens:
    """One row for each creature. Places and headings are complex numbers on the canvas."""

    place: NDArray[Any]
    heading: NDArray[Any]
    radius: NDArray[Any]
    detail: NDArray[Any]
    arms: NDArray[Any]
    sway: NDArray[Any]
    """For each arm, how far it curls, in radians."""
    sight: NDArray[Any]
    """The three ranges, from 0 to 1."""
    head_colour: NDArray[Any]
    hunted: NDArray[Any]
    courting: NDArray[Any]


def draw(specimens: Specimens, inks: NDArray[Any], ground: NDArray[Any]) -> list[Mark]:
    """`inks` are the colours of damage, eat and reproduce arms."""
    sheet = _Sheet(specimens, _tones(np.concatenate([inks, specimens.head_colour]), ground))
    everyone = np.arange(len(specimens.place))
    for kind, arm in enumerate(_ARMS):
        owners, slots = np.nonzero(specimens.arms == kind)
        sheet.stamp(arm, owners, np.full(len(owners), kind), slots)
    marks = sheet.take()
    sheet.stamp(anatomy.head, everyone, len(inks) + everyone)
    marks += sheet.take()
    for kind in range(3):
        eighths = np.ceil(8 * specimens.sight[:, kind])
        for length in range(1, 9):
            chosen = np.flatnonzero(eighths == length)
            sheet.stamp(_gauge(kind, length / 8), chosen, np.full(len(chosen), kind))
    courting = specimens.courting & ~specimens.hunted
    plain = np.flatnonzero(~specimens.hunted & ~courting)
    sheet.stamp(anatomy.nucleus, plain, len(inks) + plain)
    for emblem, wearers, kind in ((anatomy.cross, specimens.hunted, 0), (anatomy.heart, courting, 2)):
        sheet.stamp(emblem, np.flatnonzero(wearers), np.full(wearers.sum(), kind))
    return marks + sheet.take()


def _gauge(kind: int, share: float) -> Callable[[int], Part]:
    """An arc round the nucleus, as long as one range of sight."""
    arc = 0.345 * anatomy.ring((kind - 0.45 * share) / 3, 0.9 * share / 3)
    return lambda detail: Part([(arc, 0.045, anatomy.OWN, 1)])


def _tones(colours: NDArray[Any], ground: NDArray[Any]) -> NDArray[np.float32]:
    """Four rows for each colour: itself, further from the ground, nearer to it, and the ground."""
    own, behind = to_oklab(colours), to_oklab(ground)
    if behind[0] > 0.55:
        own[:, 0] = np.minimum(own[:, 0], 0.5 * own[:, 0] + 0.3)  # Hairlines need more contrast than areas.
        deep = own * (0.68, 0.85, 0.85)
    else:
        own[:, 0] = np.maximum(own[:, 0], 0.4 * own[:, 0] + 0.5)
        deep = own * (0.4, 0.5, 0.5) + (0.6, 0, 0)
    pale = behind + (own - behind) * (0.36, 0.5, 0.5)
    tones = np.stack([own, deep, pale, np.broadcast_to(behind, own.shape)], axis=1)
    return from_oklab(tones.reshape(-1, 3)).astype(f32)


class _Sheet:
    """Collects copies of parts."""

    def __init__(self, specimens: Specimens, colours: NDArray[np.float32]) -> None:
        self.specimens, self.colours = specimens, colours
        self.strokes: list[tuple[Any, ...]] = []
        self.dots: list[tuple[Any, ...]] = []

    def stamp(self, part_of: Callable[[int], Part], owners: Any, inks: Any, slots: Any = None) -> None:
        """Put a part on each owner: in these arm slots or, with none, upright at the head."""
        details = self.specimens.detail[owners]
        for detail in np.unique(details).tolist():
            part, chosen = part_of(detail), details == detail
            who, where = owners[chosen, None], None if slots is None else slots[chosen, None]
            scale = self.specimens.radius[who] * (_HEAD if slots is None else _ARM)
            first_tone = _TONES * inks[chosen, None]
            if part.strokes:
                lines, *pen = zip(*part.strokes, strict=True)
                lengths = [len(line) for line in lines]
                width, tone, opacity = (np.repeat(values, lengths) for values in pen)
                points = self._placed(np.concatenate(lines), who, where)
                columns = np.broadcast_arrays(points, scale * width, opacity, first_tone + tone)
                self.strokes.append((*columns, np.tile(lengths, len(who))))
            if part.dots:
                centres, radii, tone = map(np.array, zip(*part.dots, strict=True))
                self.dots.append((self._placed(centres, who, where), scale * radii, first_tone + tone))

    def take(self) -> list[Mark]:
        """All that was stamped since the last time."""
        marks: list[Mark] = []
        if self.strokes:
            points, width, opacity, shade, lengths = _joined(self.strokes)
            starts = np.concatenate([[0], np.cumsum(lengths)])
            pen = (width.astype(f32), opacity.astype(f32), shade.astype(np.int32))
            marks.append(Paths(_pairs(points), starts, *pen, self.colours))
        if self.dots:
            centres, radii, shade = _joined(self.dots)
            solid = np.ones(len(radii), f32)
            marks.append(
                Dots(_pairs(centres), radii.astype(f32), solid, shade.astype(np.int32), self.colours)
            )
        self.strokes, self.dots = [], []
        return marks

    def _placed(self, points: Any, who: Any, slots: Any) -> Any:
        body = self.specimens
        if slots is None:
            return body.place[who] + body.radius[who] * _HEAD * points
        # An arm sweeps back as it would in water, and its tip curls like a fern's.
        sweep, curl = _SWEEP[slots] + body.sway[who, slots], _CURL[slots] * (1 - body.sway[who, slots])
        angle = _SOCKETS[slots] + sweep * (_ALONG - 0.25) + curl * _ALONG**5
        spine = (np.cumsum(np.exp(1j * angle), axis=1) - np.exp(1j * angle) / 2) * _ALONG[1]
        at = (points.real / _ALONG[1]).clip(0, len(_ALONG) - 1.001)
        before, share = at.astype(int), at % 1
        spine, angle = (v[:, before] * (1 - share) + v[:, before + 1] * share for v in (spine, angle))
        bent = spine + 1j * points.imag * np.exp(1j * angle)
        socket = 0.9 * _HEAD * np.exp(1j * _SOCKETS[slots])
        return body.place[who] + body.radius[who] * body.heading[who] * (socket + _ARM * bent)


def _joined(batches: list[tuple[Any, ...]]) -> list[Any]:
    return [np.concatenate([batch.ravel() for batch in column]) for column in zip(*batches, strict=True)]


def _pairs(points: Any) -> NDArray[np.float32]:
    return np.column_stack([points.real, points.imag]).astype(f32)
