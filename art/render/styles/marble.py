"""Marbled paper: inks floated on the start, and carried wherever the individuals under them go."""

from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from ...marks import Layer
from ...params import param
from ...seeds import uniform
from ..burin import GOLD, IVORY, TONES, Places, shade_of, tones_of
from ..colour import from_oklab, to_oklab
from ..marbling.bath import BAND, STONE, STREAK, Bath
from ..marbling.drift import Drift
from ..marbling.pigment import grain, unevenness
from ..style import GroundedStyle, Scene

Number = Annotated[float, Field(ge=-1e6, le=1e6)]
_BEYOND = 0.15
"""How far past the frame ink is laid, for combs to draw it in from."""
_UNSTEADY = 0.005
_CHALKY = 0.95
"""The share of its chroma that an ink keeps on the bath."""
_STEPS = 6
"""Of tone, across a band."""
_WARMEST = (0.5, 0.87)
"""The direction of orange, in OKLab."""
_TURN = 0.5
"""Where warm inks give way to cool, on the way out from the focus."""


@dataclass(frozen=True)
class _Dyes:
    """A ladder of inks: warm ones at the focus, then cool ones that sink into the ground."""

    seed: str
    rungs: NDArray[np.float64]
    inks: NDArray[np.intp]
    darkest: int
    pale: bool

    @classmethod
    def of(cls, scene: Scene, pale: bool) -> "_Dyes":
        lab = to_oklab(tones_of(scene.palette)[:IVORY, TONES // 2])
        darkest, *others = np.argsort(lab[:, 0], kind="stable").tolist()
        by_warmth = sorted(others, key=lambda ink: -lab[ink, 1:] @ _WARMEST) or [darkest]
        count = int(np.clip((lab[others, 1:] @ _WARMEST > 0.04).sum(), 1, max(len(others) - 1, 1)))
        warm, cool = (sorted(some, key=lambda ink: -lab[ink, 0]) for some in np.split(by_warmth, [count]))
        if len(warm) == 1 and lab[warm[0], 1] > 0.06:  # A lone red would make a flat heart.
            warm = [GOLD, *warm]
        cool = [darkest, *cool[::-1]] if pale else [*cool, darkest]
        rungs = np.r_[np.linspace(0, _TURN, len(warm) + 1)[1:], np.linspace(_TURN, 1.1, len(cool) + 1)[1:-1]]
        return cls(scene.recording.recipe.seed, rungs, np.array([*warm, *cool]), darkest, pale)

    def lots(self, name: str, count: int, kinds: int) -> NDArray[np.float64]:
        return uniform(self.seed, f"marble.{name}", np.arange(count), np.arange(kinds)[:, None])

    def shades(self, away: Any, stray: Any, light: Any) -> NDArray[np.int32]:
        """`away` is 0 at the focus and 1 far from it. `stray` borrows the ink of somewhere else."""
        ink = self.inks[np.searchsorted(self.rungs, away + stray)]
        ends = (0.6, 0.46, 0.5, 0.68, 0.88) if self.pale else (0.66, 0.44, 0.54, 0.44, 0.38)
        tone = np.interp(away, (0, 0.42, 0.56, 0.9, 1.2), ends)
        return shade_of(ink, tone + light * np.interp(away, (0.7, 1.3), (1, 0.4)))


class Marble(GroundedStyle):
    GROWS: ClassVar = False
    ARRANGES: ClassVar = True

    name: Literal["marble"]
    ink: Literal["streaks", "rings", "stones"] = param("How the ground is laid.")
    focus: Annotated[list[Number], Field(min_length=2, max_length=2)] = param(
        "The centre of the ground's colours and of its rings, from the middle.", unit="canvas units"
    )
    glow: float = param("How far from the focus the inks sink into the ground.", 0.01, 100, "canvas units")
    band: float = param("The usual width of a band, or the radius of a stone.", 0.01, 1, "canvas units")
    grain: float = param("How much the pigment granulates. At 0 the print is all vector shapes.", 0, 10)
    drops: list[Annotated[list[Number], Field(min_length=3, max_length=3)]] = param(
        "Ringed drops let fall on the ground, as [x, y, radius]. They take the warm inks.",
        unit="canvas units",
        max_length=40,
    )

    def shown(self, frames: range) -> range:
        """The bath as it was laid is the sheet."""
        return frames[:1]

    def layers(self, scene: Scene) -> list[Layer]:
        bath, dyes, frame = Bath(), _Dyes.of(scene, self.ground == "paper"), scene.camera.frame
        corner, focus = complex(frame.width / 2 + _BEYOND, frame.height / 2 + _BEYOND), complex(*self.focus)
        least = _TURN + 0.06 if self.drops else 0

        def away(distance: Any) -> Any:
            return least + (1 - least) * np.abs(distance) / self.glow

        if self.ink == "stones":
            self._throw(bath, dyes, corner, away)
        else:
            reach, ringed = abs(corner) + min(abs(focus), 2), self.ink == "rings"
            _band(bath, dyes, focus, ringed, reach, self.band, away, least)
        for x, y, size in self.drops:
            radius = float(np.clip(size, 1e-3, 2))
            bath.drop(complex(x, y), radius)
            band = min(self.band, radius / 7)
            _band(bath, dyes, complex(x, y), True, radius, band, lambda r, edge=radius: 0.45 * r / edge, 0)
        drift, seed = Drift.of(scene.recording, scene.frames, scene.camera), dyes.seed

        def carry(places: Places) -> Places:
            places = drift.carry(places + _UNSTEADY * unevenness(seed, "laid", places, 0.06))
            return places + _UNSTEADY * unevenness(seed, "lifted", places, 0.09)

        tones = from_oklab(to_oklab(tones_of(scene.palette).reshape(-1, 3)) * (1, _CHALKY, _CHALKY))
        inks = bath.lift(carry, frame, (tones * scene.exposure).clip(0, 1).astype(np.float32))
        return [
            Layer("paint", (inks,)),
            *(grain(seed, carry, frame, scene.palette, self.grain) if self.grain else ()),
        ]

    def _throw(self, bath: Bath, dyes: _Dyes, corner: complex, away: Any) -> None:
        """Stones, each of which squeezes the earlier ones toward veins. The last are small."""
        count = min(int(2.6 * corner.real * corner.imag / self.band**2), 3000)
        x, y, size, stray, light = dyes.lots("stones", count, 5)
        late = np.linspace(0, 1, count)
        at = (corner.real * (2 * x - 1) + 1j * corner.imag * (2 * y - 1)) * (0.45 + 0.45 * late**0.7)
        radius = self.band * (0.3 + 1.6 * size**2) * np.interp(late, (0, 0.6, 0.75, 1), (1, 1, 0.5, 0.16))
        thrown = Bath(drops=list(zip(at, radius, strict=True)))
        distance = away(thrown.pushed(at, np.arange(count) + 1) - complex(*self.focus))
        stray = 0.3 * stray - (0.05 if self.drops else 0.15)
        shades = dyes.shades(distance[:, None], stray[:, None], 0.3 * light[:, None] - (0.26, 0.11, 0.03))
        for place, across, shade in zip(at, 2 * radius[:, None] * (1, 0.9, 0.62), shades, strict=True):
            bath.drop(place, across[0] / 2)
            bath.lay(place, False, length=across, width=across, taper=STONE, shade=shade)


def _band(
    bath: Bath,
    dyes: _Dyes,
    origin: complex,
    ringed: bool,
    reach: float,
    usual: float,
    away: Any,
    least: float,
) -> None:
    """Bands out to `reach`, each shaded from pale to deep, and fine streaks over them."""
    name, first = f"{len(bath.drops)}", 0 if ringed else -reach
    # Warm inks would run together into one bright mass, so their bands are finer, and parted by dark ones.
    across = np.linspace(first, reach, 400)
    passed = (
        np.cumsum(np.interp(away(across), (0, 0.25, 0.7), (2.5, 1.7, 0.9))) * (across[1] - across[0]) / usual
    )
    size, stray, light, line = dyes.lots(f"bands.{name}", int(passed[-1]) + 1, 4)[..., None]
    edges = np.r_[0, np.cumsum(0.4 + 1.2 * size**1.5)]
    edges = np.interp(edges * passed[-1] / edges[-1], passed, across)
    widths, step, number = np.diff(edges)[:, None], np.arange(_STEPS + 1), np.arange(len(size))[:, None]
    distance = away(edges[:-1, None] + widths / 2)
    warm = distance < _TURN
    stray = np.maximum(0.33 * (2 * stray - 1) ** 3, least - distance)
    shades = dyes.shades(distance, stray, 0.2 * light + 0.17 - 0.08 * step)
    shades = np.where(warm & (number % 4 == 2), shade_of(dyes.darkest, 0.6 - 0.05 * step), shades)
    bright = np.interp(distance, (0.6, 1.2), (0.88, 0.92 if dyes.pale else 0.3))
    shades[:, :1] = np.where(line < 0.7, shade_of(IVORY, bright), shade_of(GOLD, 0.7 * bright))
    deep = np.interp(distance, (0.7, 1.2), (0.4, 0.75 if dyes.pale else 0.2))
    shades[:, -1:] = np.where(line * 7 % 1 < 0.55, shade_of(dyes.darkest, deep), shades[:, -1:])
    inner = (edges[:-1, None] + widths * np.r_[0, np.linspace(0.1, 1, _STEPS + 1)[:-1]]).ravel()
    outer = np.r_[inner[2:], reach, reach]  # The next hides the overlap, which leaves no seam.
    length = 6.4 if ringed else 2 * reach
    bands = {"across": (inner + outer) / 2, "width": outer - inner, "shade": shades.ravel()}
    bath.lay(origin, ringed, length=length, taper=BAND, **bands)

    count = int(passed[-1] * (10 if ringed else 7 * length))
    along, place, long, wide, stray, light = dyes.lots(f"streaks.{name}", count, 6)
    across, long = np.interp((0.01 + 0.97 * place) * passed[-1], passed, across), 0.2 + 0.5 * long
    stray = np.maximum(0.6 * (2 * stray - 1) ** 3, least - away(across))
    bath.lay(
        origin,
        ringed,
        along=(along - 0.5) * length,
        across=across,
        length=np.minimum(long / (across + 1e-9), 6) if ringed else long,
        width=usual * (0.014 + 0.12 * wide**6),
        taper=STREAK,
        shade=dyes.shades(away(across), stray, 0.75 * light - 0.42),
    )


STYLE = Marble
