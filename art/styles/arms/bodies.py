"""A creature's body: a head in the colours of its ranges, four arms by their kinds, and its marks."""

from typing import NamedTuple

import numpy as np

from ...draw import Doubles, Integers, OpaquePaths, Places, Reals, eased, mix, shaded
from .herd import Herd

DAMAGE, EAT, REPRODUCE = range(3)
HEAD = 0.17
"""Its radius, in arm lengths."""
_ALONG = np.linspace(0, 1, 33)
"""From an arm's root to its tip."""
_DIAGONALS = np.pi * np.array([-0.25, 0.25, -0.75, 0.75])
_LAG, _TURNING, _DIGESTING, _FADING = 30, 12, 24, 9
"""The steps by which a tip trails the head, and those in which a turn, a meal and a death take effect."""
_SIGHT_OF_A_RAY, _PLAIN = 2, 0.004
"""A head has a ray for so much of each range, unless its radius is below this on the canvas."""
_CROWD = 250
"""So many are small, and slow to draw, so their feathers are coarser."""
_PEARLS = np.exp(2j * np.pi * np.arange(32) / 32)
_TURN = np.linspace(0, 2 * np.pi, 28, endpoint=False)
_HEART = np.sin(_TURN) ** 3 - 1j * (np.cos(np.outer(_TURN, [1, 2, 3, 4])) @ [13, -5, -2, -1] + 2) / 16


class Inks(NamedTuple):
    """In OKLab."""

    ground: Reals
    line: Reals
    kinds: Reals
    """For damage, eat and reproduce."""


class _Arms(NamedTuple):
    """A row for each arm of one kind. All but the spine are single columns."""

    spine: Places
    owner: Integers
    length: Doubles
    height: Doubles
    hand: Doubles
    """1 or -1: which side of it is the outer."""

    def at(self, along: Doubles) -> tuple[Places, Places]:
        """Points on the spine, and the way that it runs there."""
        place = along * (len(_ALONG) - 1)
        before = np.minimum(place.astype(np.intp), len(_ALONG) - 2)
        point, way = (
            one[:, before] + (one[:, before + 1] - one[:, before]) * (place - before)
            for one in (self.spine, np.gradient(self.spine, axis=1))
        )
        return point, way / np.maximum(np.abs(way), 1e-12)

    def band(self, outer: Doubles, inner: Doubles) -> Places:
        """The outline between two offsets from the spine, each in arm lengths for every point of it."""
        out = 1j * self.at(_ALONG)[1] * self.hand * self.length
        return np.hstack([self.spine + out * outer, (self.spine + out * inner)[:, ::-1]])[:, None]


class CreatureBodies:
    """The living are painted in full, and the lately dead as faint husks. The larger lie on top."""

    def __init__(self, herd: Herd, length: Doubles, remains: Doubles, inks: Inks) -> None:
        """`length` is that of each one's arms, and `remains` falls from 1 at its death to 0."""
        self.herd, self.length, self.remains, self.inks = herd, length, remains, inks
        self.paint, self.shown = OpaquePaths(), (length > 0) & (remains > 0)
        self.life = eased(1 - (herd.now - herd.moment) * herd.every / _FADING)
        self.opacity = eased(remains / 0.3)
        self.centre = herd.places(herd.moment[:, None])[:, 0]
        headings = herd.headings(herd.moment[:, None] - _ALONG * _LAG / herd.every, _TURNING / herd.every)
        self.heading, self.swing = headings[:, 0], 1.1 * np.tanh(headings - headings[:, :1])
        self.height = length + (self.life > 0) - 1e-12 * np.arange(len(length))
        for kind, draw in enumerate((self._claws, self._feathers, self._eggs)):
            draw(self._arms(kind))
        self._heads()
        self._marks()

    def _faded(self, colour: Reals, who: Integers) -> Reals:
        """The dead lose their colour, and then sink into the ground."""
        ground = self.inks.ground
        husk = mix(ground, self.inks.line, 0.7 * np.abs(colour[..., 0] - ground[0]) * self.remains[who])
        return mix(husk, colour, self.life[who])

    def _shape(self, arms: _Arms, outlines: Places, colour: Reals) -> None:
        self.paint.shape(outlines, self._faded(colour, arms.owner), arms.height, self.opacity[arms.owner])

    def _dots(self, who: Integers, at: Places, radius: Doubles, colour: Reals) -> None:
        self.paint.dot(at, radius, self._faded(colour, who), self.height[who], self.opacity[who])

    def _arms(self, kind: int) -> _Arms:
        """They start on the diagonals, swing with the creature's last turns, and curl when it is full."""
        herd = self.herd
        owner, slot = (one[:, None] for one in np.nonzero((herd.trait("arms") == kind) & self.shown[:, None]))
        hunger = herd.felt("hunger", _DIGESTING / herd.every)[owner].clip(0)
        full = hunger / (hunger + herd.courting_hunger + 1e-9)
        root, front = _DIAGONALS[slot], slot < 2
        side, facing, sweep = np.sign(root), np.where(front, 1, -1), np.where(front, 1, 0.3)
        curl = (
            facing * (0.6 - 2.1 * _ALONG**1.6 * (0.6 + full)),
            sweep * 1.5 * _ALONG - (0.6 + 3 * full) * _ALONG**3 - 0.25 * front,
            sweep * 2 * _ALONG**0.8 - (3 + 10 * full) * _ALONG**4,
        )[kind]
        outward = self.heading[owner] + root
        angle = outward + side * curl + self.swing[owner[:, 0]] * (0.3, 0.8, 1)[kind]
        length = self.length[owner]
        steps = np.exp(1j * angle) * length * (0.95, 1.1, 1.25)[kind] * (1.07 - 0.07 * facing) / len(_ALONG)
        start = self.centre[owner] + 0.85 * HEAD * length * np.exp(1j * outward)
        spine = start + np.cumsum(steps, axis=1) - steps[:, :1]
        return _Arms(spine, owner, length, self.height[owner], side * facing)

    def _claws(self, arms: _Arms) -> None:
        """A jointed sickle, with teeth on its inner edge."""
        inks, width = self.inks, 0.21 * (_ALONG + 0.02) ** 0.55 * (1 - _ALONG) ** 1.2
        along = np.linspace(0.14, 0.86, 15)
        point, way = arms.at(along)
        half = -1j * arms.hand * np.interp(along, _ALONG, width)
        bite = -1j * arms.hand * (0.035 + 0.06 * np.sin(np.pi * along**0.7)) * (1 - 0.4 * (np.arange(15) % 2))
        tip = half + bite - 0.5 * np.abs(bite)
        tooth = np.stack(
            [
                0.8 * half - 0.012,
                half + bite / 2 - 0.012,
                tip,
                tip,
                half + bite / 2 + 0.002,
                0.8 * half + 0.02,
            ],
            -1,
        )
        way = (way * arms.length)[..., None]
        self._shape(arms, point[..., None] + way * tooth, inks.line)
        self._shape(arms, arms.band(width, -width), inks.kinds[DAMAGE])
        self._shape(arms, arms.band(-0.25 * width, -width), shaded(inks.kinds[DAMAGE], 0.17))
        joints = point[..., None] + way * np.stack([-half, 0.4 * np.abs(half), half], -1)
        self.paint.line(joints, 0.0045 * arms.length, inks.ground, arms.height, self.opacity[arms.owner])
        self._dots(
            arms.owner,
            point + way[..., 0] * (0.036 - 0.45 * half),
            0.11 * np.abs(half) * arms.length,
            inks.ground,
        )

    def _feathers(self, arms: _Arms) -> None:
        """A feather, which combs the water."""
        barbs = 36 if self.herd.usual_count < _CROWD else 14
        inks, along, out = self.inks, np.linspace(0.1, 0.99, barbs), np.linspace(0, 1, 5)
        point, way = arms.at(along)
        way = way * arms.length * (0.03 + 0.25 * np.sin(np.pi * (along - 0.07) ** 0.8 / 0.95) ** 0.9)
        left, right = (point + way * 0.85 * (1 + side) for side in (1j, -1j))
        clear = np.hstack([arms.spine[:, :1], left, right[:, ::-1], arms.spine[:, :1]])[:, None]
        self.paint.shape(clear, inks.ground, arms.height, 0.85 * self.life[arms.owner])
        for side in (1j, -1j):
            middle = out * (side * (1 - 0.15 * out) + 0.3 + 0.55 * out)
            half = 1.3 / barbs * np.sin(np.pi * out**1.5) * (1 - 0.6 * side)
            barb = np.concatenate([middle + half, (middle - half)[:0:-1]])
            colour = mix(inks.kinds[EAT], inks.line, 0.75 * (1 - along) ** 2 + 0.2 * (side == 1j))
            self._shape(arms, point[..., None] + way[..., None] * barb, colour)
        shaft = 0.002 + 0.014 * (1 - _ALONG) ** 2
        self._shape(arms, arms.band(shaft, -shaft), inks.line)

    def _eggs(self, arms: _Arms) -> None:
        """A string of beads. Their yolks shrink from the root as its fertility is spent."""
        inks, herd, stalk = self.inks, self.herd, 0.002 + 0.014 * (1 - _ALONG) ** 4
        self._shape(arms, arms.band(stalk, -stalk), inks.line)
        count = np.arange(18)
        gaps = (count + 1.5) * 0.74**count + 0.3
        gaps *= 0.92 / gaps.sum()
        point = arms.at(0.08 + np.cumsum(gaps) - gaps / 2)[0]
        radius = 0.6 * gaps * arms.length
        spent = herd.children() / (2 * herd.arm_counts[:, REPRODUCE] + 1)
        full = eased(count + 1 - spent[arms.owner] * len(count))
        self._dots(arms.owner, point, radius, inks.line)
        self._dots(arms.owner, point, radius - 0.0035 * arms.length, inks.ground)
        yolk = radius * (0.5 + 0.32 * full)
        self._dots(arms.owner, point, yolk, inks.kinds[REPRODUCE])

    def _heads(self) -> None:
        """Discs within discs, whose areas and numbers of rays are as its three ranges."""
        inks, who = self.inks, np.flatnonzero(self.shown)[:, None]
        centre, radius, forward = self.centre[who], HEAD * self.length[who], np.exp(1j * self.heading[who])
        self._dots(who, centre, radius, inks.line)
        self._dots(who, centre + 0.9 * radius * forward * _PEARLS, 0.045 * radius, inks.ground)
        ranges = self.herd.trait("ranges")[who] + 1e-9
        within = 0.8 * np.sqrt(np.cumsum(ranges, axis=-1) / ranges.sum(axis=-1, keepdims=True))
        for kind in (REPRODUCE, EAT, DAMAGE):
            size = radius * within[..., kind]
            at = centre + forward * (0.8 * radius - size) * 0.75
            self._dots(who, at, size, inks.ground)
            self._dots(who, at, np.maximum(size - 0.03 * radius, 0), inks.kinds[kind])
            rays = np.ceil(ranges[:, 0, kind] / _SIGHT_OF_A_RAY).astype(np.intp) * (radius[:, 0] > _PLAIN)
            one, ray = np.nonzero(np.arange(rays.max(initial=0)) < rays[:, None])
            way = forward[one] * size[one] * np.exp(2j * np.pi * ray / rays[one])[:, None]
            inner = np.where(ray % 2, 0.68, 0.3)[:, None]
            width = 0.016 * (radius[one, 0] - _PLAIN)
            self.paint.line(
                at[one] + np.hstack([inner * way, way]), width, inks.ground, self.height[who[one, 0]]
            )

    def _marks(self) -> None:
        """A heart above the courting and an X above the hunted, which a victim keeps."""
        paint, inks, head = self.paint, self.inks, HEAD * self.length
        heart, cross = (eased(1.6 * self.herd.felt(name, 1)) * self.shown for name in ("courting", "hunted"))
        heart, cross = heart * self.life, cross * self.opacity
        size = np.minimum(0.0044 + 0.14 * head, 1.5 * head)
        above = self.centre - 1j * (head + 1.7 * size)
        for shown, aside in ((heart, -cross), (cross, heart)):
            who = np.flatnonzero(shown)
            at: Places = (above + 1.4 * size * aside).astype(complex)[who]
            grown, height = (size * shown)[who], self.height[who]
            paint.dot(at, 1.45 * grown, inks.ground, height)
            if shown is heart:
                paint.shape(at[:, None] + grown[:, None] * _HEART, inks.kinds[DAMAGE], height)
            else:
                for way in (0.8 + 0.8j, 0.8 - 0.8j):
                    paint.line(
                        np.outer(grown, [-way, way]).astype(complex) + at[:, None],
                        0.36 * grown,
                        inks.line,
                        height,
                    )
