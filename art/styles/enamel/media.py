"""The colours of a culture plate: the pots for its colonies, and for each kind of medium."""

from typing import Literal

import numpy as np

from ...draw import Floats, Ground, Palette, to_oklab
from ..shared.colonies.gouache import roles, toned

Medium = Literal["dark", "wine", "amber", "clear"]
DARK, DEEP, PALE, UMBER, RUST, OCHRE, GOLD, WHITE = range(8)
"""The colonies' pots of paint."""
THIN, BODY, THICK, COOL_STAIN, WARM_STAIN, GLEAM, TABLE = range(7)
"""The dish's."""
TONES = (0, 0.33, 0.68, 1)
COOL, GOLDEN, FIERY = (DARK, DEEP, PALE, WHITE), (UMBER, OCHRE, GOLD, WHITE), (UMBER, RUST, GOLD, WHITE)
"""The pots at those tones. No mould is fiery, since it would look like a sore."""


def colony_pots(palette: Palette) -> Floats:
    dark, _, cool, rust, gold = roles(palette)
    cools = toned(dark, 0.2, 0.7), toned(cool, 0.46, 0.72), toned(cool, 0.74, 0.55)
    red = toned(rust, np.clip(to_oklab(rust)[0], 0.52, 0.6))
    warms = toned(gold, 0.26, 0.9), red, toned(gold, 0.58), toned(gold, 0.82)
    return np.array([*cools, *warms, toned(palette.ground("paper"), 0.97)])


def dish_pots(palette: Palette, medium: Medium, table: Ground) -> Floats:
    paper, (dark, _, cool, rust, gold) = palette.ground("paper"), roles(palette)
    agar, stains = {
        "dark": (
            [toned(dark, lightness, 0.85) for lightness in (0.29, 0.22, 0.13)],
            [toned(cool, 0.46, 0.7), toned(gold, 0.52, 0.9)],
        ),
        "wine": (
            [toned(rust, lightness) for lightness in (0.29, 0.22, 0.13)],
            [toned(dark, 0.2), toned(rust, 0.42)],
        ),
        "amber": (
            [toned(gold, 0.88), toned(gold, 0.79), toned(gold, 0.5)],
            [toned(gold, 0.93, 0.8), toned(gold, 0.66)],
        ),
        "clear": (
            [toned(paper, 0.97), toned(paper, 0.92, 1.2), toned(cool, 0.55, 0.45)],
            [toned(cool, 0.72, 0.45), toned(gold, 0.8, 0.9)],
        ),
    }[medium]
    return np.array([*agar, *stains, toned(paper, 0.97), palette.ground(table)])
