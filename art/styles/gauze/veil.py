"""A veil: one thread, steered by a row of shuttles and ruled at moment after moment.

Points are complex numbers. `s` runs from 0 to 1 through the moments, and `r` from 0 to 1 along the thread.
"""

from dataclasses import dataclass
from typing import Annotated

import numpy as np
from pydantic import Field

from ...draw import Params, Places, Reals, Rect, SeededRandom, eased, param
from .shuttles import Shuttles

_GOLDEN_TURN = 0.381966


class Hang(Params):
    root: list[Annotated[float, Field(ge=-2, le=3)]] = param(
        "Where the veils start.", unit="shares of the frame", min_length=2, max_length=2
    )
    angle: float = param("The way they leave it: 0 is down, and 180 up.", -360, 360, "degrees")
    curl: float = param("How much they bend on the way.", -360, 360, "degrees")
    sway: float = param("How hard the shuttles steer them.", 0, 3)
    veils: int = param("How many there are.", 1, 16)
    reach: float = param("The length of the hindmost.", 0.1, 4, "canvas units")
    taper: float = param(
        "How much shorter the foremost is. At 0 they have no hems, and are dyed across.", 0, 0.9
    )
    fan: float = param("How widely each opens.", 0, 360, "degrees")
    splay: float = param("The angle over which they are spread.", 0, 360, "degrees")
    breadth: float = param("Of each at its root.", 0, 2, "canvas units")
    apart: float = param("The distance over which their roots are spread.", 0, 2, "canvas units")
    stalk: float = param("The share of its length for which each stays furled.", 0, 0.9)


@dataclass(frozen=True)
class Veil:
    number: int
    """0 is at the back."""
    hang: Hang
    tip: float
    pleats: float
    shuttles: Shuttles
    frame: Rect
    random: SeededRandom

    @property
    def length(self) -> float:
        shorter = self._front + self.random(f"length.{self.number}", -0.1, 0.1)
        return self.hang.reach * (1 - self.hang.taper * shorter)

    def grid(self, s: Reals, r: Reals) -> Places:
        """A row of points for each moment."""
        hang, frame = self.hang, self.frame
        cloth = self._folded(*self._flown(s, r), s, r) * 1j * np.exp(-1j * np.radians(hang.angle))
        cloth += (hang.root[0] - 0.5) * frame.width + 1j * (hang.root[1] - 0.5) * frame.height
        middle = (frame.left + frame.right + 1j * (frame.top + frame.bottom)) / 2
        return np.asarray(middle + self.random.sign("hand") * cloth.real + 1j * cloth.imag)

    @property
    def _front(self) -> float:
        return self.number / max(self.hang.veils - 1, 1)

    def _pull(self, team: int, count: int, swings: float, lag: float, s: Reals, r: Reals) -> Places:
        return self.shuttles.pull(7 * self.number + team, count, swings, lag, s, r)

    def _flown(self, s: Reals, r: Reals) -> tuple[Places, Places]:
        """The cloth before it folds, and the way its threads run. They are steered, so they never kink."""
        hang, side, tip = self.hang, s[:, None] - 0.5, self.tip * bool(self.hang.taper)
        place = (
            (self.random("first", 0, 1) + _GOLDEN_TURN * self.number) % 1 - 0.5
            if hang.splay
            else 0.5 - self._front
        )
        out = ((r - hang.stalk) / (1 - hang.stalk)).clip(0)
        unfurled = eased(out / 0.5) if hang.stalk else 1
        opened = unfurled * (0.6 + 0.55 * out)
        # Veils with one root share their stalk.
        hung = hang.splay * place * (1 if hang.apart else unfurled) + hang.fan * side * opened
        hung = np.radians(hung + hang.curl * (r * self.length / hang.reach) ** 1.6)
        # All follow the track of one shuttle, each a little after the last.
        lag = (0.13 if hang.apart else 0 if hang.stalk else 0.025) * self.number
        track = self.shuttles.track(0, 0.75 * self.length * r + lag).real
        billow = self._pull(0, 6, 0.5, 1.5, s, r).imag * unfurled
        along = np.exp(1j * (hung + hang.sway * (0.6 * (track - 0.8 * track.mean()) + 0.36 * billow)))
        lobes = self._pull(1, 4, 1.6, 0, s, r[:1]).real
        hem = 0.2 * tip + (1 - tip) * (0.07 * lobes - 0.26 * (2 * side) ** 4 - 0.1 * (2 * side) ** 24)
        pace = self.length * (1 + hem * unfurled * bool(hang.taper))
        start = 1j * (hang.breadth * side + hang.apart * place)
        ways = pace * along
        cloth = start + np.pad(np.diff(r) * (ways[:, 1:] + ways[:, :-1]) / 2, ((0, 0), (1, 0))).cumsum(axis=1)
        midrib = cloth.mean(axis=0)
        return midrib + (cloth - midrib) * (1 + 0.9 * tip) * (1 - tip * out**1.5), along

    def _folded(self, cloth: Places, along: Places, s: Reals, r: Reals) -> Places:
        """A slow team turns the cloth over on itself, and a quick one pleats it unevenly."""
        hang = self.hang
        broad = hang.breadth + np.radians(hang.fan) * 0.7 * self.length * (1 - hang.stalk)
        turns = self.pleats * self.random(f"turns.{self.number}", 0.8, 1.2) * np.sqrt(broad + 0.01)
        bunched = s + 0.035 * self.shuttles.track(7 * self.number + 4, 2.2 * s).real
        pleats = (1.1 + 0.35 * self._pull(5, 5, 1.7, 2, s, r).real) * self._pull(
            3, 6, 5 * turns, 1.5, bunched, r
        )
        free = np.tanh(10 * (0.5 - np.abs(s[:, None] - 0.5)))
        for swing, count in ((self._pull(2, 5, turns, 1.3, s, r), turns), (pleats, 5 * turns)):
            width = (np.gradient(cloth, s, axis=0) * along.conj()).imag
            cloth = cloth + free * width / (2 * np.pi * count) * along * (0.7 * swing.real + 1j * swing.imag)
        return cloth
