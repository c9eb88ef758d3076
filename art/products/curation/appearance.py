"""What a picture looks like from across the room."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ...arrays import Doubles
from ...colour import decode, to_oklab

_SIDE = 160
_VISIBLE = 0.045
"""The least OKLab distance from the ground that reads as a mark."""
_FOLDS = range(2, 17)
_RINGS, _SPOKES = 48, 360
_HALF_TURN = 0.6
"""The eye sees little order in a tangle that matches itself only upside down."""
LIKENESS = 32


@dataclass(frozen=True)
class Appearance:
    coverage: float
    """The share of the frame that is visibly marked."""
    detail: float
    """How much of the frame holds contrast of any kind."""
    structure: float
    """How much of the frame holds distinct forms of middle size."""
    clarity: float
    """Contrast of middle size over the finest contrast: low in an even tangle."""
    symmetry: float
    """How well the picture matches itself turned or mirrored, from 0 to 1."""
    fold: int
    """The order of its rotational symmetry, or 1."""
    order: float
    """Its symmetry, less mirror lines that are not upright: any clump that slides off has one of those."""
    lopsided: float
    """How unevenly the marks weigh round the middle: 0 in balance, near 1 all to one side."""
    aspect: float
    """The frame's long side over its short one."""
    edge: float
    """The share of the frame's edge that marks touch."""
    colour: list[float]
    """The ground's lightness, and the hue of the marks as OKLab's a and b."""
    likeness: str
    """A tiny copy, in hex, by which works are compared."""


def appearance_of(picture: Image.Image, ground: NDArray[np.float32]) -> Appearance:
    from scipy import ndimage

    shrink = _SIDE / max(picture.size)
    width, height = (max(round(side * shrink), 4) for side in picture.size)
    levels = np.asarray(picture.resize((width, height), Image.Resampling.BOX)) / 255
    offsets = (_as_seen(decode(levels.reshape(-1, 3))) - _as_seen(ground)).reshape(height, width, 3)
    ink = np.linalg.norm(offsets, axis=2)
    marked = ink > _VISIBLE
    fine, middle, broad = (ndimage.gaussian_filter(offsets, (blur, blur, 0)) for blur in (1.2, 2, 5))
    grain, forms = (np.linalg.norm(band, axis=2).mean() for band in (offsets - fine, middle - broad))
    fold, symmetry, order = _symmetry(ndimage.gaussian_filter(ink, 1))
    rim = np.concatenate([marked[0], marked[-1], marked[:, 0], marked[:, -1]])
    tiny = Image.fromarray(ink.astype(np.float32)).resize((LIKENESS, LIKENESS), Image.Resampling.BOX)
    return Appearance(
        coverage=float(marked.mean()),
        detail=float(np.minimum(np.linalg.norm(fine - broad, axis=2) / 0.05, 1).mean()),
        structure=_structure(offsets),
        clarity=float(forms / (grain + 1e-4)),
        symmetry=symmetry,
        fold=fold,
        order=order,
        lopsided=_lopsided(ink),
        aspect=max(picture.size) / min(picture.size),
        edge=float(rim.mean()),
        colour=[float(to_oklab(ground)[0]), *(offsets[..., 1:].sum((0, 1)) / max(ink.sum(), 1e-9)).tolist()],
        likeness=(np.asarray(tiny) * 255).clip(0, 255).round().astype(np.uint8).tobytes().hex(),
    )


def _as_seen(colours: NDArray[Any]) -> Doubles:
    """OKLab with Ottosson's toe. Without it, faint light on black would count for more than ink on paper."""
    lab = np.array(to_oklab(colours), np.float64)
    lightness = lab[..., 0] * 1.206 / 1.03
    lab[..., 0] = (lightness - 0.206 + np.sqrt((lightness - 0.206) ** 2 + 0.12 * lightness)) / 2
    return lab


def _structure(offsets: Doubles) -> float:
    """Hairlines and plain rings do not count, or a gas that merely expands would rival a flower."""
    from scipy import ndimage

    down, across = np.indices(offsets.shape[:2]) - (np.array(offsets.shape[:2])[:, None, None] - 1) / 2
    ring = np.hypot(down, across).astype(int)
    sizes = np.maximum(np.bincount(ring.ravel()), 1)
    means = [np.bincount(ring.ravel(), channel.ravel()) / sizes for channel in offsets.transpose(2, 0, 1)]
    uneven = offsets - np.stack(means, axis=1)[ring]
    forms = ndimage.gaussian_filter(uneven, (3, 3, 0)) - ndimage.gaussian_filter(uneven, (8, 8, 0))
    return float(((np.linalg.norm(forms, axis=2) - 0.008) / 0.03).clip(0, 1).mean())


def _rings(ink: Doubles, reach: NDArray[np.float64]) -> Doubles:
    """Samples on ellipses about the middle, out to `reach` down and across, weighted by their length."""
    from scipy import ndimage

    middle = (np.array(ink.shape) - 1) / 2
    radii = np.linspace(0.05, 1, _RINGS)[:, None]
    angles = np.arange(_SPOKES) * 2 * np.pi / _SPOKES
    places = [middle[0] + reach[0] * radii * np.sin(angles), middle[1] + reach[1] * radii * np.cos(angles)]
    return ndimage.map_coordinates(ink, places, order=1) * np.sqrt(radii)


def _lopsided(ink: Doubles) -> float:
    waves = np.abs(np.fft.rfft(_rings(ink * ink, (np.array(ink.shape) - 1) / 2)))
    return float(np.sqrt(waves[:, 1] ** 2 + 0.3 * waves[:, 2] ** 2).sum() / max(waves[:, 0].sum(), 1e-9))


def _symmetry(ink: Doubles) -> tuple[int, float, float]:
    """From the picture's rings, each less its mean, so that a plain disc has no order of its own."""
    waves = np.fft.rfft(_rings(ink, np.full(2, (min(ink.shape) - 1) / 2)))[:, 1:]
    power = (np.abs(waves) ** 2).sum(axis=0)
    if power.sum() < 1e-4:
        return 1, 0.0, 0.0
    # Chance alone puts 1/n of the power in multiples of n.
    shares = {n: (power[n - 1 :: n].sum() / power.sum() - 1 / n) / (1 - 1 / n) for n in _FOLDS}
    turned = max(shares.values())
    mirrored = np.fft.irfft(np.r_[0, (waves * waves).sum(axis=0)]) * _SPOKES / 2 / power.sum()
    fold = max(n for n, share in shares.items() if share >= 0.88 * turned) if turned > 0.6 else 1
    # Any picture half matches itself about its best mirror line.
    symmetry = max(turned, 2 * mirrored.max() - 1, 0)
    order = max(turned * (_HALF_TURN if fold == 2 else 1), 2 * mirrored[_SPOKES // 2] - 1, 0)
    return fold, min(float(symmetry), 1), min(float(order), 1)
