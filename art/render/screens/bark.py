"""Limbs painted as wood: a knotted outline, dry strokes along the grain, and lichen."""

from typing import Any

import numpy as np

from ...seeds import uniform
from ..brush import Brush, mix
from .pigments import Pigments
from .tree import STEP, Limb

HEIGHT = 0.3
"""Foliage lies from 0 to 1, so some of it is behind the wood."""
_LIGHT = complex(-0.5, -0.85)


def paint_limb(brush: Brush, limb: Limb, inks: Pigments, seed: str) -> None:
    joints = np.arange(len(limb.places))

    def lots(name: str, count: int, kinds: int) -> Any:
        return uniform(seed, f"lineage.{name}.{limb.thread}", np.arange(count), np.arange(kinds)[:, None])

    # Thick wood turns slowly, or its inner edge would fold.
    span = (1 + 1.2 * limb.radius / STEP).astype(int)
    ahead = limb.places[np.minimum(joints + span, joints[-1])] - limb.places[np.maximum(joints - span, 0)]
    normal = 1j * np.exp(1j * np.angle(ahead))
    gone, phases = np.cumsum(STEP / (limb.radius + 0.004)), 7 * lots("knots", 4, 2)
    paces = np.array([0.9, 2.1, 4.7, 10.3])
    left, right = (
        1 + (np.sin(gone[:, None] * paces + one) * 0.12 / paces**0.8).sum(axis=1) for one in phases
    )

    def at(joint: Any, lane: Any) -> Any:
        """Lanes run from -1 to 1 across the limb."""
        one, other = (np.interp(joint, joints, normal * limb.radius * side) for side in (left, right))
        return np.interp(joint, joints, limb.places) + lane * np.where(lane < 0, one, other)

    outline = np.r_[at(joints, np.array(-1)), at(joints[::-1], np.array(1))]
    brush.line(outline, 0.0009, inks.ink, HEIGHT - 0.002)
    brush.shape(outline, inks.wood, HEIGHT - 0.001)

    # Glazes round it toward the light. They begin clear of the fork, so that the wood runs on unbroken.
    lit = np.tanh(2.5 * (normal * _LIGHT.conjugate()).real)
    begun = np.clip(joints * STEP / (0.01 + 4 * limb.radius[0]) - 0.3, 0, 1)
    for breadth in (0.62, 0.42, 0.24, 0.1) if limb.radius[0] > 0.003 else (0.4,):
        middle, half = lit * (0.9 - breadth), breadth * begun * (1 + 0.2 * np.sin(3 * gone + 20 * breadth))
        glaze = np.r_[at(joints, middle - 0.9 * half), at(joints, middle + 0.9 * half)[::-1]]
        brush.shape(glaze, inks.grain, HEIGHT, 0.15)

    stout = np.cumsum(np.maximum(limb.radius - 0.001, 0) ** 0.75)
    where, lane, length, tone, bold = lots("grain", int(42 * stout[-1]), 5)
    middle, lane = np.interp(where * stout[-1], stout, joints)[:, None], np.sin(2.5 * (lane - 0.5))[:, None]
    radius, run = np.interp(middle, joints, limb.radius), np.linspace(-1, 1, 6)
    joint = middle + run * (1.5 + 0.9 * radius / STEP) * (0.3 + length[:, None])
    twist = np.interp(joint, joints, gone)
    lanes = lane + 0.2 * (1 - lane**2) * (
        np.sin(1.3 * twist + 3 * lane) + 0.5 * np.sin(3.1 * twist - 5 * lane)
    )
    lit = (np.interp(middle, joints, normal) * lane * _LIGHT.conjugate()).real
    light = (0.25 + 0.65 * lit + 0.3 * np.sin(11 * lane + 1.7 * twist[:, 2:3]))[:, 0] + 0.7 * (tone - 0.5)
    colour = np.where(
        light[:, None] > 0, mix(inks.wood, inks.grain, light), mix(inks.wood, inks.ink, -4 * light)
    )
    swell = (0.0003 + 0.04 * radius * bold[:, None] ** 2) * (1 - run**2) * np.interp(joint, joints, normal)
    middles = at(joint, lanes)
    brush.shape(np.c_[middles + swell, (middles - swell)[:, -2:0:-1]], colour, HEIGHT, 0.75)

    # Young bark is scored across.
    young = np.cumsum((limb.radius > 0.0022) & (limb.radius < 0.02))
    where, lane = lots("scores", young[-1] // 2, 2)[..., None]
    joint, run = np.interp(where * young[-1], young, joints), np.linspace(-1, 1, 3)
    brush.line(at(joint + 0.15 * run**2, 1.2 * lane - 0.6 + 0.25 * run), 0.0005, inks.grain, HEIGHT, 0.6)

    old = np.cumsum(limb.radius > 0.007)
    where, side = lots("lichen", old[-1] // 20, 2)[..., None]
    along, across, size = lots("spots", 40 * len(where), 3).reshape(3, -1, 40)
    joint, scatter = where * old[-1], along**0.8 * np.exp(2j * np.pi * across)
    spots = at(joint + 7 * scatter.real, np.clip(1.5 * side - 0.75 + 0.4 * scatter.imag, -0.95, 0.95))
    flecks = (0.0004 + 0.0013 * size**2 * (1.2 - along)) * np.exp(40j * size)
    outline = np.array([1.6, 0.4 + 0.7j, -0.9 + 1j, -1.3 - 0.4j, 0.3 - 1.1j])
    colour = mix(inks.green, inks.white, 0.15 + 0.4 * size)
    brush.shape(spots[..., None] + flecks[..., None] * outline, colour, HEIGHT + 0.001, 0.7)
