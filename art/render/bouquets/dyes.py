"""A flower's colours, from any palette. They are in OKLab, where they blend cleanly."""

from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..colour import from_hex, to_oklab
from ..palette import Ground, Palette

Lab = NDArray[Any]
Marking = Literal["blush", "picotee", "flame", "velvet", "dawn", "eye", "snow"]
_LEAF, _POLLEN = to_oklab(from_hex(["#4a7a55", "#ffc233"]))


class Dyes(NamedTuple):
    deep: Lab
    vivid: Lab
    warm: Lab
    """A paler neighbour of the vivid one."""
    pale: Lab
    pollen: Lab
    leaf: Lab
    air: Lab
    """The tint of the ground behind the flowers."""

    def paler(self) -> "Dyes":
        """A sister's, so that neighbours stand apart."""
        deep, vivid, warm, pale = self[:4]
        return self._replace(
            deep=0.7 * deep + 0.3 * vivid, vivid=0.55 * vivid + 0.45 * warm, warm=(warm + pale) / 2
        )


def dyes_of(palette: Palette, ground: Ground) -> Dyes:
    inks = to_oklab(np.roll(from_hex(palette.colours), -palette.shift, axis=0))
    hues = inks[:, 1] + 1j * inks[:, 2]
    angles = np.angle(hues)
    # Grey makes a dead flower, and green one that is lost among its leaves.
    behind = to_oklab(palette.ground(ground))
    lost = (hues * complex(behind[1], -behind[2])).real > 0.005
    leading = np.argmin(
        1.5 * lost
        + (np.abs(hues) < 0.09) * 2.0
        + ((angles > 1.45) | (angles < -2.2)) * 2.5
        + (inks[:, 0] < 0.4)
    )
    lead = hues[leading]
    if angles[leading] > 1.45:
        lead = abs(lead) * np.exp(1.25j)
    lead *= np.clip(1.1 * abs(lead), 0.02, 0.19 if np.angle(lead) > -0.6 else 0.135) / (abs(lead) + 1e-9)
    yellow = np.exp(-(((np.angle(lead) - 1.35) / 0.45) ** 2))
    lead *= 1 + 0.35 * yellow * (abs(lead) < 0.14)  # Or its shadows would be tan.
    # As in real petals, thin colour leans toward yellow and thick colour away from it.
    lean = np.exp(1j * np.clip(np.angle(np.exp(1.6j) / (lead + 1e-9)), -0.38, 0.38))
    other = hues[np.argmax(np.abs(hues - lead) * (np.abs(hues) > 0.03))]
    air = behind + (_lab(0.17, 0.3 * other) if behind[0] < 0.55 else _lab(-0.25, 0.3 * other))
    return Dyes(
        _lab(0.36 + 0.24 * yellow, (0.72 + 0.4 * yellow) * lead / lean ** (0.5 + yellow)),
        _lab(0.62 + 0.24 * yellow, lead),
        _lab(0.82 + 0.12 * yellow, (0.62 + 0.2 * yellow) * lead * lean ** (1 - 0.5 * yellow)),
        _lab(0.945, 0.012j + (0.07 + 0.28 * yellow) * lead)
        if behind[0] < 0.55
        else _lab(0.88, 0.015j + 0.32 * lead),
        _POLLEN,
        0.7 * _LEAF + 0.12 * _lab(0.45, other) + 0.18 * _lab(0.45, 0j),
        air,
    )


def marked(marking: Marking, dyes: Dyes, along: Any, across: Any, rim: Any, streak: Any, rank: Any) -> Lab:
    """The colour of each point of some petals, by its place on one and that petal's rank from the heart."""
    deep, vivid, warm, pale = dyes[:4]
    rich = (deep + vivid) / 2
    match marking:
        case "blush":
            return ramp(0.8 * along**2 + 0.2 * rim, warm, pale, pale, pale, (warm + vivid) / 2, vivid)
        case "picotee":
            return ramp(rim * (0.9 + 0.2 * streak) * along**0.3, pale, pale, (pale + warm) / 2, vivid, rich)
        case "flame":
            outward = 0.55 * np.abs(across) + 0.4 * along**3 + 0.12 * streak + 0.15 * rim
            return ramp(outward, rich, vivid, warm, pale, pale)
        case "velvet":
            return ramp(0.65 * along + 0.35 * rim**2, deep, deep, vivid, vivid, warm)
        case "dawn":
            return ramp(along * (0.55 + 0.35 * rank) + 0.15 * rim, deep, vivid, vivid, warm, pale)
        case "eye":
            return ramp(along * (0.7 + 0.3 * rank), deep, deep, vivid, warm, pale, pale)
        case "snow":
            return ramp(along * (0.75 + 0.25 * rank), vivid, warm, pale, pale, pale, pale)


def ramp(shares: NDArray[Any], *stops: Lab) -> Lab:
    """Smoothly through the stops, as shares go from 0 to 1."""
    table = np.array(stops)
    for _ in range(4):  # Cutting corners.
        cuts = np.stack([3 * table[:-1] + table[1:], table[:-1] + 3 * table[1:]], axis=1).reshape(-1, 3) / 4
        table = np.concatenate([table[:1], cuts, table[-1:]])
    return np.stack(
        [np.interp(shares, np.linspace(0, 1, len(table)), channel) for channel in table.T], axis=-1
    )


def _lab(lightness: float, hue: complex) -> Lab:
    return np.array([lightness, hue.real, hue.imag])
