"""A work's many shades as a few inks or pens."""

import numpy as np

from ..arrays import Flags, Integers, Reals
from ..colour import encode, from_hex, to_oklab
from ..marks import Flat, Marks, Paths, Wash, flat

_FEW = 8
"""A work with no more colours than this keeps them all."""
_SAME = 0.02
"""In OKLab: colours nearer than this are one ink."""
_UNSEEN = 0.1


def hex_of(colour: Reals) -> str:
    return "#" + np.rint(encode(colour) * 255).astype(np.uint8).tobytes().hex()


def inks_for(marks: Marks, palette: Reals, wanted: int | list[str] | None) -> Reals:
    """The `wanted` colours, or else those that the marks use, darkest last and at most `wanted` of them.

    Blends along a trail are not inks of their own, so a work with many shades takes its `palette`'s.
    """
    if isinstance(wanted, list):
        return from_hex(dict.fromkeys(wanted))
    all_marks = [flat(mark) for layer in marks.layers for mark in layer.marks]
    colours = np.concatenate([palette, *(mark.colours for mark in all_marks)])
    use = np.concatenate([np.zeros(len(palette)), *map(_use, all_marks)])
    use *= ~is_ground(colours, marks.ground)
    if not use.any():
        return palette[:1]
    colours, use = colours[use > 0], use[use > 0]
    inks = np.unique(colours, axis=0)
    if len(inks) > _FEW:
        inks = palette[np.unique(nearest_ink(colours, palette))]
    gaps = _gaps(colours, inks)
    while len(inks) > 1:  # Give up the ink that is missed least.
        alike = _gaps(inks, inks)[np.triu_indices(len(inks), 1)].min() < _SAME
        if len(inks) <= (wanted or _FEW) and not alike:
            break
        missed = [np.sqrt(use) @ np.delete(gaps, ink, axis=1).min(axis=1) ** 2 for ink in range(len(inks))]
        inks, gaps = np.delete(inks, np.argmin(missed), axis=0), np.delete(gaps, np.argmin(missed), axis=1)
    return inks[np.argsort(-to_oklab(inks)[:, 0], kind="stable")]


def is_ground(colours: Reals, ground: Reals) -> Flags:
    """Styles paint in the ground's colour to hide what lies under a body. That takes no ink."""
    return _gaps(colours, ground[None])[:, 0] < _UNSEEN


def nearest_ink(colours: Reals, inks: Reals) -> Integers:
    """Hue counts most, so that a dark green is drawn in green and not in a blue that is as dark."""
    return np.linalg.norm((to_oklab(colours)[:, None] - to_oklab(inks)) * (0.35, 1, 1), axis=2).argmin(axis=1)


def shares(colours: Reals, inks: Reals, ground: Reals) -> Reals:
    """(colours, inks): each colour as a blend of its nearest ink with one other, thinned if it is fainter."""
    lab, ink_lab, first = to_oklab(colours), to_oklab(inks), nearest_ink(colours, inks)
    toward, offset = ink_lab - ink_lab[first][:, None], (lab - ink_lab[first])[:, None]
    along = ((toward * offset).sum(axis=2) / np.maximum((toward**2).sum(axis=2), 1e-12)).clip(0, 1)
    second = np.linalg.norm(offset - along[..., None] * toward, axis=2).argmin(axis=1)
    rows, result = np.arange(len(colours)), np.zeros((len(colours), len(inks)))
    result[rows, second] = along[rows, second]
    result[rows, first] = 1 - along[rows, second]
    paper = to_oklab(ground)
    strength = np.linalg.norm(lab - paper, axis=1) / (np.linalg.norm(result @ ink_lab - paper, axis=1) + 1e-9)
    return result * np.minimum(strength, 1)[:, None]


def boldest(inks: Reals, ground: Reals) -> int:
    """The ink that stands out most, for lettering."""
    return int(np.abs(to_oklab(inks)[:, 0] - to_oklab(ground)[0]).argmax())


def _gaps(colours: Reals, inks: Reals) -> Reals:
    return np.linalg.norm(to_oklab(colours)[:, None] - to_oklab(inks), axis=2)


def _use(mark: Flat) -> Reals:
    """How the mark's weight is shared among its colours."""
    if isinstance(mark, Wash):
        weight = mark.density.values.sum(axis=(0, 1), dtype=float)
    else:
        size = mark.width if isinstance(mark, Paths) else mark.radius**2
        weight = np.bincount(mark.shade, mark.opacity * size, len(mark.colours))
    return weight / max(weight.sum(), 1e-30)
