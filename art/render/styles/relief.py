"""A relief map. Lines of descent are the ridges of mountains, which stand in a sea of cut paper."""

from typing import Any, ClassVar, Literal

import numpy as np
from scipy import ndimage

from ...marks import Floats, Layer
from ...params import param
from ..colour import to_oklab
from ..cultures.gouache import along, coat, inked, roles, stir, toned
from ..cultures.ranges import eroded, uplift
from ..cultures.survey import Survey, usual
from ..cultures.topography import distance_from
from ..easing import eased
from ..palette import Ground, Palette
from ..style import Scene, Style

f32 = np.float32
_FINE, _COARSE = 1700, 450
_EBB, _DROWNED = 0.005, 0.27
"""Of the ground above this height in canvas units, at least this share is under water."""
_SPECK = 0.007
"""A speck's width, in canvas units."""
_DISC = np.hypot(*np.ogrid[-4:5, -4:5]) < 4.5
_LIGHT = (-0.7, -0.7)
"""Down and across: it comes from the upper left."""
_SCHEMES: dict[str, tuple[tuple[Any, ...], ...]] = {
    "ocean": (
        (("cool", 0.86), ("cool", 0.56), ("dark", 0.25)),
        (("rust", 0.62, 0.85), ("gold", 0.78, 0.85), ("gold", 0.88)),
    ),
    "ember": (
        (("cool", 0.6), ("dark", 0.38), ("dark", 0.25)),
        (("rust", 0.53), ("gold", 0.7), ("gold", 0.83)),
    ),
    "frost": (
        (("lead", 0.6), ("lead", 0.36), ("dark", 0.22)),
        (("lead", 0.72), ("lead", 0.84), ("lead", 0.93)),
    ),
    "plaster": (
        (("lead", 0.66), ("lead", 0.47), ("lead", 0.26)),
        (("gold", 0.74, 0.7), ("gold", 0.89, 0.6), None),
    ),
    "gilt": (
        (("gold", 0.92), ("gold", 0.78), ("rust", 0.54)),
        (("dark", 0.32), ("cool", 0.5), ("cool", 0.76)),
    ),
    "atlas": ((None, ("cool", 0.84, 0.7), ("cool", 0.58)), (("rust", 0.54), ("gold", 0.76), ("gold", 0.89))),
    "chart": (
        (None, ("lead", 0.9, 0.45), ("lead", 0.7, 0.8)),
        (("dark", 0.34), ("lead", 0.54), ("lead", 0.76)),
    ),
}
"""Shallows, shelf and deep; then shore, foothill and upland. Each is an ink's role, its lightness and
perhaps its vividness, or else bare paper."""


class Relief(Style):
    COATS: ClassVar = True

    name: Literal["relief"]
    scheme: Literal["ocean", "ember", "frost", "plaster", "gilt", "atlas", "chart"] = param(
        "How the palette is shared between sea and land."
    )
    land: float = param(
        "The most that stays dry. The sea rises, and drowns valleys, to cover the rest.",
        0.01,
        1,
        "shares of the picture",
    )
    margin: float = param("About how much water is kept along the world's edge.", 0, 0.3, "canvas units")
    sheets: int = param("How many sheets of paper the sea is cut from.", 1, 40)
    contours: int = param("How many contour lines there are from coast to summit.", 0, 200)
    nib: float = param("Their width.", 1e-5, 0.02, "canvas units")

    @property
    def on(self) -> Ground:
        return "paper"

    def layers(self, scene: Scene) -> list[Layer]:
        fine, coarse = Survey(scene, self.on, _FINE), Survey(scene, self.on, _COARSE)
        heights = uplift(fine, coarse) * fine.resampled(self._framing(coarse))
        ebb = usual(heights * (heights > _EBB), _DROWNED)
        tide = f32(
            max(
                np.quantile(heights[::4, ::4], 1 - self.land),
                ebb if heights.max() > _EBB else heights.max() / 2,
                1e-9,
            )
        )
        heights = eroded(fine, heights, float(tide) / 2)
        land = _without_specks(fine, heights / tide)
        altitude = (heights - tide) / f32(usual(heights - tide, 0.995))
        soundings = self._soundings(fine, coarse, land)
        dry = fine.beyond(land, f32(1))
        (water, earth), paper = _pots(self.scheme, scene.palette), scene.palette.ground(self.on)
        sea, hills = (
            self._sea(fine, soundings, dry),
            self._hills(fine, np.where(land > 1, np.maximum(heights, tide), heights), altitude),
        )
        sea *= (1 - dry)[..., None]
        hills *= dry[..., None]
        washes = (coat(fine, sea, water, paper), coat(fine, hills, earth, paper))
        coast = fine.isolines(np.clip(land, 0.01, 1.99))
        levels = fine.isolines(np.maximum(altitude * self.contours, 0.01), land - 1)
        edges = fine.isolines(soundings, 1 - land)
        down, across = (fine.at(slope, edges.points) for slope in fine.slopes(soundings))
        lit = (_LIGHT[0] * down + _LIGHT[1] * across) / (np.hypot(down, across) + 1e-6)
        dark = (
            inked(coast, 1.6 * self.nib, 0.9, earth[-1]),
            inked(levels, self.nib, np.where(levels.level % 2, 0.3, 0.85), earth[-1]),
            inked(edges, 2 * self.nib, 0.5 * np.maximum(0.3 - lit, 0.12), water[-1]),
        )
        bright = inked(edges, 2 * self.nib, 0.5 * np.maximum(0.7 + lit, 0.2), water[0])
        return [Layer("ink", washes), Layer("ink", dark), Layer("light", (bright,))]

    def _framing(self, survey: Survey) -> Floats:
        """A factor on heights, so that no coast grazes the frame. It wanders, so that none runs straight."""
        if not (self.margin and survey.walled):
            return np.ones(survey.shape, f32)
        (x, y), frame = survey.axes, survey.rect
        corner = np.hypot(
            np.maximum(np.abs(x) - frame.right + 0.3, 0), np.maximum(np.abs(y) - frame.bottom + 0.3, 0)
        )
        room = np.minimum(survey.depth, 0.32 - corner) - 0.02 * np.abs(survey.noise("relief.bays", 0.09))
        return np.asarray(eased((room / f32(self.margin) - f32(0.5)) / f32(2.2)), f32)

    def _soundings(self, fine: Survey, coarse: Survey, land: Floats) -> Floats:
        """Each whole number is the edge of a sheet. They hug the coast, and run freely out at sea."""
        away = distance_from(coarse, coarse.resampled(land) > 1)
        far = np.minimum(away / f32(0.12), 1)
        away = away * (1 - far) + coarse.blur(away, 0.03) * far
        away *= np.exp(0.3 * coarse.noise("relief.banks", 0.2) + 0.1 * coarse.noise("relief.bars", 0.05))
        depth = coarse.blur(away, 0.003) / f32(np.clip(usual(away, 0.93), 0.12, 0.4))
        # The first sheets are the contours of the drowned land.
        shelf = 2.4 * (1 - coarse.resampled(fine.blur(np.clip(land, 0, 1), 0.002)))
        sheets = shelf + max(self.sheets - 2.4, 0) * depth ** f32(0.85)
        mode = "wrap" if coarse.wraps else "nearest"
        sheets = ndimage.grey_opening(sheets, footprint=_DISC, mode=mode)  # No hole is a pinprick.
        return np.clip(fine.blur(fine.resampled(sheets), 0.0022), 0.01, self.sheets + 0.5)

    def _sea(self, survey: Survey, soundings: Floats, dry: Floats) -> Floats:
        sheet = survey.whole(soundings)
        mix = along(sheet / f32(self.sheets), (0, 0.52, 1), (0, 1, 2), 4)
        below = sheet - 0.6 * dry
        around = survey.blur(below, 0.003)
        moved = np.pad(around, (round(0.003 * survey.per_unit), 0), "wrap" if survey.wraps else "edge")
        above = moved[: len(below), : below.shape[1]]
        stir(mix, 3, np.clip(0.3 * (below - above), 0, 0.6) + np.clip(0.3 * (below - around), 0, 0.2))
        return mix

    def _hills(self, survey: Survey, heights: Floats, altitude: Floats) -> Floats:
        """Tinted in steps, like the sea, and lit."""
        steps = max(self.contours // 2, 1)
        tier = survey.whole(np.maximum(altitude * steps, 0)) / f32(steps) if self.contours else altitude
        mix = along(tier, (-0.06, 0.13, 0.38, 0.8), (0, 1, 2, 3), 5)
        # Great slopes count for more than small ones, so that the ranges stand out.
        down, across = survey.slopes(f32(0.8) * heights + f32(0.55) * survey.blur(heights, 0.005))
        facing = -(_LIGHT[0] * down + _LIGHT[1] * across) / np.sqrt(1 + down * down + across * across)
        facing *= np.clip(0.6 + 2 * altitude, 0, 1)  # As through haze, the lowlands have less contrast.
        stir(mix, 3, np.clip(0.5 * facing, 0, 1))
        stir(mix, 4, np.clip(-0.8 * facing, 0, 1))
        return mix


def _without_specks(survey: Survey, land: Floats) -> Floats:
    """Fill the ponds and sink the rocks that would be only specks."""
    across = _SPECK * survey.per_unit
    patches = ndimage.label(land > 1)[0]
    land[(np.bincount(patches.ravel()) < across**2)[patches] & (patches > 0)] = 0.8
    patches = ndimage.label(land <= 1)[0]
    land[(np.bincount(patches.ravel()) < 40 * across**2)[patches] & (patches > 0)] = 1.2
    return land


def _pots(scheme: str, palette: Palette) -> tuple[Floats, Floats]:
    """For the sea, with its shadow last; and for the land, with its snow and its shadow."""
    paper, inks = palette.ground("paper"), roles(palette)._asdict()
    sea, land = (
        [paper if pot is None else toned(inks[pot[0]], *pot[1:]) for pot in pots] for pots in _SCHEMES[scheme]
    )
    shadow = (toned(land[0], 0.24) + toned(inks["dark"], 0.24)) / 2
    gloom = toned(sea[2], max(0.6 * to_oklab(sea[2])[0], 0.17))
    return np.array([*sea, gloom]), np.array([*land, paper, shadow])


STYLE = Relief
