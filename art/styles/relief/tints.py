"""The colours of a sea chart: how each scheme shares a palette between sea and land."""

from typing import Literal

import numpy as np

from ...draw import Floats, Palette
from ..shared.colonies.gouache import roles, toned

Scheme = Literal["coloured", "indigo", "gilt", "washed", "deep"]
THIN, WASH, THICK, MARGIN = range(4)
"""The sea's pots of paint."""
SHORE, HILL, PEAK, SUN, SHADE = range(5)
"""The land's."""


def chart_pots(palette: Palette, scheme: Scheme) -> tuple[Floats, Floats, Floats]:
    """For the sea, for the land, and the engraver's ink."""
    paper, (dark, _, cool, rust, gold) = palette.ground("paper"), roles(palette)

    def tint(ink: Floats, lightness: float, vivid: float) -> Floats:
        return toned(ink, lightness, vivid) * paper / paper.max()

    shade = (toned(dark, 0.44, 0.7) + toned(cool, 0.44, 0.5)) / 2
    sea, land = {
        "coloured": (
            [paper, tint(cool, 0.89, 0.55), tint(cool, 0.74, 0.6)],
            [tint(rust, 0.7, 0.6), tint(gold, 0.79, 0.75), tint(gold, 0.93, 0.7), paper, shade],
        ),
        "indigo": (
            [paper, tint(gold, 0.91, 0.7), tint(gold, 0.8, 0.7)],
            [tint(cool, 0.46, 0.6), tint(cool, 0.63, 0.55), tint(cool, 0.93, 0.4), paper, toned(dark, 0.3)],
        ),
        "gilt": (
            [tint(gold, 0.92, 0.8), tint(gold, 0.8, 0.9), tint(gold, 0.64, 0.95)],
            [toned(dark, 0.38), toned(dark, 0.62, 0.6), paper, paper, toned(dark, 0.22)],
        ),
        "washed": (
            [tint(cool, 0.6, 0.6), tint(cool, 0.45, 0.68), tint(cool, 0.3, 0.75)],
            [tint(gold, 0.9, 0.7), tint(gold, 0.83, 0.8), paper, paper, toned(rust, 0.4, 0.7)],
        ),
        "deep": (
            [tint(cool, 0.45, 0.75), tint(cool, 0.32, 0.8), tint(cool, 0.22, 0.8)],
            [
                tint(gold, 0.8, 0.55),
                tint(gold, 0.92, 0.5),
                paper,
                paper,
                (toned(shade, 0.42) + toned(gold, 0.42, 0.6)) / 2,
            ],
        ),
    }[scheme]
    return np.array([*sea, paper]), np.array(land), toned(dark, 0.24, 0.6)
