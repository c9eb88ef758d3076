"""Petals, leaves and stalks: sheets swept along curves in space. Curves are (curves, points, 3)."""

import numpy as np

from ...draw import Amounts, Params, Places, Reals, SeededRandom, param

_STEPS = 25


class BladeShape(Params):
    width: float = param("Its width.", 0.005, 2, "shares of its length")
    point: float = param("0 is a round end, and 1 a pointed one.", 0, 1)
    cup: float = param("How far each side curls inward; below 0, outward.", -3, 3, "radians")
    ruffle: float = param("How much it is crumpled and frilled.", 0, 3)


def unit(vectors: Reals) -> Reals:
    return vectors / np.sqrt(np.einsum("...i,...i", vectors, vectors) + 1e-30)[..., None]


def lengths_of(curves: Reals) -> Reals:
    return np.linalg.norm(np.diff(curves, axis=1), axis=2).sum(axis=1)


def at(curves: Reals, shares: Reals) -> Reals:
    """The places at (curves, lines, steps) shares of the way along each curve."""
    last = curves.shape[1] - 1
    place = shares.clip(0, 1) * last
    before = np.minimum(place.astype(int), last - 1)
    first, flat = (
        before + np.arange(len(curves))[:, None, None] * (last + 1),
        np.concatenate(curves, dtype="f4"),
    )
    start = flat.take(first, axis=0)
    return start + (flat.take(first + 1, axis=0) - start) * (place - before).astype("f4")[..., None]


def blades(ribs: Reals, sideways: Reals, cut: BladeShape, random: SeededRandom, foot: float = 0.1) -> Reals:
    """A sheet on each rib, whose lines fan out from its foot. That has this share of its width."""

    def chances(name: str) -> Reals:
        return random.many(name, len(ribs))[:, None, None]

    def waves(name: str, count: float, drift: Amounts = 0) -> Amounts:
        return sum(
            np.sin(
                count * 1.8**n * (0.7 + 0.6 * chances(f"{name}{n}")) * u + 7 * chances(f"{name}.{n}") + drift
            )
            / 1.8**n
            for n in range(3)
        )

    even = np.linspace(-1, 1, int(7 + 40 * min(cut.width, 1)) | 1)[:, None]
    u = np.sin(np.pi / 2 * even * (0.7 + 0.3 * even**2))
    crown = min(0.2 + 0.3 * cut.width + 0.25 * cut.point, 0.62)
    outline = cut.point * np.arccos(np.abs(u)) * 2 / np.pi + (1 - cut.point) * np.sqrt(1 - u * u)
    frill = 1 - 0.014 * cut.ruffle * (2 + waves("frill", 2 + 6 * cut.width)) * (1 - u**4)
    along = np.linspace(0, 1, _STEPS) * (1 - crown * (1 - outline)) * frill
    swell = np.sin(np.pi / 2 * np.minimum(along / (1 - crown), 1)) ** 1.3
    closing = 1 - 0.6 * cut.point * ((along - 1 + crown) / crown).clip(0) ** 2
    out = u * (foot + (1 - foot) * swell) * closing
    bend = cut.cup * (0.7 + 0.6 * chances("cup")) * (1.3 - 0.8 * along) / (0.8 + cut.width**2) + 1e-4
    relief = 0.085 * waves("wave", 1.5 + 3.5 * cut.width, 2 * along) * along**3
    relief += 0.012 * waves("pleat", 3 + 7 * cut.width, 3 * along) * along
    relief += 0.1 * out**2 * np.sin(10 * along + 7 * chances("flutter") + 1.5 * u)
    relief = cut.ruffle * relief + 0.1 * cut.point * np.sqrt(out * out + 0.004)
    place = (1 - np.exp(1j * bend * out)) * 1j / bend + 1j * relief * np.exp(1j * bend * out)
    twist = 0.12 + (chances("twist") - 0.5) * (0.6 + 0.5 * cut.ruffle) * along**2 / (
        0.25 + 1.5 * cut.width + 3 * cut.width**2
    )
    half = cut.width / 2 * lengths_of(ribs)[:, None, None] * (0.85 + 0.3 * chances("width"))
    return _swept(ribs, sideways, along, half * place * np.exp(1j * twist))


def tubes(curves: Reals, radii: Reals) -> Reals:
    """A sheet rolled round each curve, with a slow twist and with these radii at even steps along it."""
    along, turns = np.meshgrid(np.linspace(0, 1, len(radii)), np.linspace(0, 2 * np.pi, 19))
    along, around = np.broadcast_to(along, (len(curves), *along.shape)), np.exp(1j * (turns + 9 * along))
    return _swept(curves, np.broadcast_to((0.03, 0.05, 1), (len(curves), 3)), along, radii * around[None])


def _swept(curves: Reals, sideways: Reals, along: Reals, across: Places) -> Reals:
    """Complex offsets `across` each curve, on axes that start out `sideways` and twist least."""
    ahead, sides = unit(np.gradient(curves, axis=1)), np.empty_like(curves)
    for step in range(curves.shape[1]):
        sideways = unit(sideways - ahead[:, step] * (sideways * ahead[:, step]).sum(axis=1, keepdims=True))
        sides[:, step] = sideways
    middle, side, up = np.split(at(np.dstack([curves, sides, np.cross(ahead, sides)]), along), 3, axis=-1)
    return np.asarray(middle + side * across.real[..., None] + up * across.imag[..., None], np.float32)


def extent_of(sheets: Reals) -> tuple[float, float]:
    """Their usual breadth and length."""
    across, along = (np.linalg.norm(np.diff(sheets, axis=axis), axis=3).sum(axis=axis) for axis in (1, 2))
    return float(across.max(axis=1).mean()), float(along.max(axis=1).mean())
