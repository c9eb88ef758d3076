"""A palette as the opaque pigments of a painted screen, in OKLab."""

from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..brush import mix, shaded
from ..colour import from_hex, to_oklab
from ..palette import Palette

Setting = Literal["paper", "gold", "dyed", "night"]
GOLD, _SHELL, _SOOT, _LEAF, _VERMILION, _INDIGO, _APRICOT = to_oklab(
    from_hex(["#dcb45c", "#fffaf0", "#231812", "#3f7350", "#d23f26", "#12336b", "#efb48e"])
)
Lab = NDArray[Any]


class Pigments(NamedTuple):
    ground: Lab
    lead: Lab
    """Of flowers, fruit and coloured leaves: their colour in nature, drawn toward the palette's nearest."""
    mate: Lab
    """A lighter colour, a little farther round the wheel."""
    green: Lab
    white: Lab
    wood: Lab
    grain: Lab
    ink: Lab
    disc: Lab
    deep: Lab
    """Of water, and of the ground where it darkens."""
    mist: Lab
    pale: bool
    """Whether flowers show better in white than in colour."""

    def hazed(self, colours: Lab) -> Lab:
        """As seen from farther off. Only their lightness goes toward the ground's, so none turns grey."""
        share, chroma = (0.14, 1) if self.ground[0] < 0.85 else (0.28, 0.9)
        return np.c_[colours[:, 0] + share * (self.ground[0] - colours[:, 0]), chroma * colours[:, 1:]]


def pigments(palette: Palette, setting: Setting, natural: str, backlit: bool, sunset: bool) -> Pigments:
    """`natural` is the foliage's colour in nature. It is `backlit` if only a deep colour would show.

    At `sunset` the disc is red, if the foliage will show against that.
    """
    colours = to_oklab(from_hex(palette.colours))
    paper, night = to_oklab(palette.ground("paper")), to_oklab(palette.ground("night"))
    lead, mate = _foliage(colours, to_oklab(from_hex([natural]))[0])
    turn = np.angle(_hue(lead)) % (2 * np.pi)
    green, orange, pink = 2.1 < turn < 4, 0.45 < turn <= 2.1, not 0.45 < turn < 5.6
    darkest, coolest = colours[colours[:, 0].argmin()], colours[np.argmin(colours[:, 1:] @ (1, 0.6))]
    if coolest[1] > -0.005:
        coolest = _INDIGO
    dye = _APRICOT if green else _lab(0.5, 0.07, -np.exp(1j * np.clip(np.angle(-_hue(coolest)), 0.35, 1.5)))
    ground = {"paper": paper, "gold": GOLD, "dyed": dye, "night": night}[setting]
    ink, white = mix(_SOOT, darkest, 0.25), mix(_SHELL, paper, 0.3)

    red = {
        "paper": green,
        "gold": not backlit and (green or (sunset and pink)),
        "dyed": green,
    }.get(setting, sunset and (green or pink))
    disc = mix(
        dye if orange and setting == "paper" else GOLD,
        white,
        {"paper": 0.35, "gold": 0.8}.get(setting, 0.5),
    )
    pale = setting != "paper" and bool(red or not backlit)
    if setting == "night" and pale:
        lead, mate = (np.r_[max(one[0], least), one[1:]] for one, least in ((lead, 0.6), (mate, 0.7)))
    elif setting == "gold" and (
        green or orange or not pale
    ):  # Colours as light as the gold would sink into it.
        lead, mate = shaded(lead, max(1 - 0.54 / lead[0], 0)), shaded(mix(lead, mate, 0.6), 0.1)

    if setting == "night":
        deep = _lab(0.27, 0.07, _hue(night) + 0.1 * _hue(_INDIGO))
    else:
        deep = (
            shaded(dye, 0.47)
            if setting == "dyed" and not green
            else _lab(0.32, 0.07, _hue(coolest + _INDIGO))
        )
    mist = mix(ground, white, 0.5) if ground[0] > 0.7 else _lab(0.62, 0.06, _hue(deep))
    wood = mix(ink, GOLD, 0.25 if setting == "night" else 0.06)
    grain = mix(wood, mix(GOLD, white, 0.4), 0.75 if setting == "night" else 0.5)
    leaf = shaded(mix(_LEAF, darkest, 0.15), -0.18 * (ground[0] < 0.6))
    return Pigments(
        ground, lead, mate, leaf, white, wood, grain, ink, _VERMILION if red else disc, deep, mist, pale
    )


def _foliage(colours: Lab, natural: Lab) -> tuple[Lab, Lab]:
    lead = mix(colours[np.linalg.norm((colours - natural) * (0.6, 1, 1), axis=1).argmin()], natural, 0.78)
    hues = colours[:, 1] + 1j * colours[:, 2]
    turns = np.angle(hues * np.conj(_hue(lead)))
    near = np.argmin(np.abs(turns - 0.5))
    hue = _hue(lead) * np.exp(1j * np.clip(turns[near], 0.2, 0.6))
    if 1.5 < np.angle(hue) < 2.3:  # Past gold lies olive.
        hue = np.exp(1.5j)
    return lead, _lab(max(colours[near, 0], lead[0] + 0.08), max(abs(hues[near]), 0.12), hue)


def _hue(colour: Lab) -> complex:
    return complex(*colour[1:])


def _lab(lightness: float, chroma: float, hue: complex) -> Lab:
    return np.array([lightness, chroma * np.cos(np.angle(hue)), chroma * np.sin(np.angle(hue))])
