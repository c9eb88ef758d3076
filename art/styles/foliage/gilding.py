"""A solid letter, ruled in close level lines within a rim."""

from collections.abc import Iterator

import numpy as np

from ...draw import Places, SeededRandom
from ..shared.translucent import REACH
from .etching import Hatch, in_space
from .start_mask import StartMask

_PITCH, _RIM = 0.001, 0.0028
_SAMPLES, _STEPS = 700, 150


def gilded(
    letter: StartMask, dye: int, light: float, coarseness: float, random: SeededRandom
) -> Iterator[Hatch]:
    pitch = _PITCH * coarseness
    places = np.linspace(*_rules(letter, pitch), int(_STEPS / coarseness)).T[:, None]
    slant = (places * np.exp(-0.9j)).real
    sheen = 0.7 * np.cos(7 * slant + random.angle("sheen")) + 0.3 * np.cos(19 * slant + random.angle("glint"))
    yield stopped_out(letter, coarseness)
    # The lines overlap, or they would beat with the pixels.
    yield Hatch(in_space(places, 0), None, 2 * pitch, dye, 0.8 - 0.4 * sheen, light + 0.24 * sheen, 0.5, 0)
    for outline in letter.outlines():
        yield Hatch(in_space(outline[None, None], 0), None, _RIM, dye, 0.6, 1.4 * light**2, 1, 0)


def stopped_out(letter: StartMask, coarseness: float) -> Hatch:
    """A letter that takes no ink, and hides what is behind it."""
    pitch = _PITCH * coarseness
    strips = np.stack(_rules(letter, pitch), axis=1)[:, None] + 0.5j * pitch * np.c_[[-1, 1]]
    return Hatch(in_space(strips, 1e-3), None, width=0, dye=0, stain=0, light=0, strength=0)


def _rules(letter: StartMask, pitch: float) -> tuple[Places, Places]:
    """The two ends of each level line within the letter."""
    rows, columns = np.nonzero(letter.depth > 0)
    bounds = np.array([columns.min() - 2 + 1j * (rows.min() - 1), columns.max() + 2 + 1j * (rows.max() + 1)])
    first, last = letter.grid.place_of(bounds)
    x, (top, foot) = np.linspace(first.real, last.real, _SAMPLES), sorted([first.imag, last.imag])
    y = np.arange(max(top, -REACH), min(foot, REACH), pitch)
    depth = letter.depth_at(x + 1j * y[:, None])
    depth[:, [0, -1]] = -0.01
    row, column = np.nonzero(np.diff(depth > 0, axis=1))
    before, after = depth[row, column], depth[row, column + 1]
    ends = x[column] + (x[1] - x[0]) * before / (before - after) + 1j * y[row]
    return ends[::2], ends[1::2]
