"""`palette_from=FILE`: a list's colours, or five inks from a picture, and two grounds that suit them."""

from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from ...arrays import Reals
from ...colour import decode, from_hex, from_oklab, to_oklab
from ...errors import PetriError
from ...printing.inks import hex_of
from ..pictures import read_picture

READS_FILES = True
_INKS, _CLUSTERS, _SAMPLE = 5, 24, 160
_WEIGHTS = np.array([1, 2, 2])
"""Hue and chroma count for more than lightness, so that a lit and a shaded leaf are one ink."""
_DISTINCT = 0.09


def overrides(value: str, config: dict[str, Any]) -> dict[str, Any]:
    from ..swatches import listed_colours

    if listed := listed_colours(value):
        return listed_palette(listed)
    colours, share = _clusters(_pixels(Path(value).expanduser()))
    inks = [hex_of(colour) for colour in from_oklab(_inks(colours, share))]
    return _palette(colours, share, name="from_image", colours=inks, exact=False)


def listed_palette(listed: list[str]) -> dict[str, Any]:
    """The overrides that give the first species the first colour, and so on, each just as it is."""
    lab = to_oklab(from_hex(listed))
    return _palette(lab, np.ones(len(lab)), name="from_list", colours=listed, shift=0, exact=True)


def _palette(colours: Reals, share: Reals, /, **keys: object) -> dict[str, Any]:
    lightness = colours[:, 0]
    paper = _ground(colours, share * np.exp(12 * lightness), 0.955, 0.016)
    night = _ground(colours, share * np.exp(-12 * lightness), 0.17, 0.03)
    return {f"palette.{key}": value for key, value in {"paper": paper, "night": night, **keys}.items()}


def _pixels(path: Path) -> Reals:
    """An even sample of the opaque pixels, in OKLab. Averaging them instead would invent muddy colours."""
    levels = np.asarray(read_picture("palette_from", path, _SAMPLE, Image.Resampling.NEAREST))
    opaque = levels[levels[..., 3] > 127]
    if not len(opaque):
        raise PetriError(f"palette_from={path} is all transparent. Use a picture with some colour.")
    return to_oklab(decode(opaque[:, :3] / 255))


def _clusters(pixels: Reals) -> tuple[Reals, Reals]:
    """k-means, seeded from far-apart colours so that a small accent gets a cluster. With each one's share."""
    points = pixels * _WEIGHTS
    centres = np.median(points, axis=0, keepdims=True)
    gaps = np.linalg.norm(points - centres[0], axis=1)
    while len(centres) < _CLUSTERS and gaps.max() > 0.02:
        centres = np.vstack([centres, points[gaps.argmax()]])
        gaps = np.minimum(gaps, np.linalg.norm(points - centres[-1], axis=1))
    for _ in range(8):
        member = np.linalg.norm(points[:, None] - centres, axis=2).argmin(axis=1)
        groups = [member == cluster for cluster in np.unique(member)]
        centres = np.array([points[group].mean(axis=0) for group in groups])
    return centres / _WEIGHTS, np.array([group.mean() for group in groups])


def _inks(colours: Reals, share: Reals) -> Reals:
    """Colours that are common, strong and unlike each other, darkest first. Blank paper is none of them."""
    chroma = np.hypot(colours[:, 1], colours[:, 2])
    blank = (chroma < 0.04) & (colours[:, 0] > 0.88)
    merit = share**0.3 * (chroma + 0.035) * np.where(blank, 1e-3, 1) * np.where(share < 0.001, 0.1, 1)
    chosen = [int(merit.argmax())]
    while len(chosen) < _INKS:
        apart = np.linalg.norm((colours[:, None] - colours[chosen]) * _WEIGHTS, axis=2).min(axis=1)
        score = merit * apart**1.5 * (apart > _DISTINCT) * ~blank
        if not score.any():
            break
        chosen.append(int(score.argmax()))
    inks = colours[chosen]
    while len(inks) < _INKS:  # A picture of few colours lends lighter and darker tones of them.
        tones = np.linspace(0.3, 0.8, 11)
        lightness = tones[np.abs(tones[:, None] - inks[:, 0]).min(axis=1).argmax()]
        inks = np.vstack([inks, [lightness, *inks[len(inks) % len(chosen), 1:] * 0.8]])
    return inks[np.argsort(inks[:, 0], kind="stable")]


def _ground(colours: Reals, weights: Reals, lightness: float, most_chroma: float) -> str:
    """The cast of the picture's lights or darks, quiet enough to draw on."""
    cast = np.average(colours[:, 1:], axis=0, weights=weights)
    cast *= min(most_chroma / max(float(np.hypot(*cast)), 1e-9), 1)
    return hex_of(from_oklab(np.array([lightness, *cast])))
