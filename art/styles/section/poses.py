"""How a round colony lies on the slide: whole, slit and wound like a leaf, or closed like a fan."""

from typing import NamedTuple

import numpy as np

from ...draw import Flags, Integers, Params, Places, Reals, SeededRandom, eased, param
from .plane import centred

_WIDTHS = 0.62, 0.85
"""Of a wound band: the logarithm of its outer radius over its inner."""


class Pose(Params):
    wind: float = param(
        "If above 0, the colony is slit and wound this far: a crescent or a coil.", 0, 3, "turns"
    )
    fan: float = param("If above 0, it is slit and closed to this angle instead.", 0, 1, "turns")
    pleats: int = param(
        "How many times the colony is repeated round its heart, which draws it into rays.", 1, 6
    )
    stretch: float = param("A slanting cut makes it this many times as long as it is wide.", 1, 4)
    lean: float = param("How far its heart is drawn aside, which magnifies one side.", 0, 0.7, "its radii")
    warp: float = param("How far the knife drags it out of true.", 0, 0.3, "its radii")


class Posed(NamedTuple):
    places: Places
    rows: Integers
    """Whose each place is. A coil uses an individual once in each turn."""
    crowding: Reals
    """How much closer together the pose has pressed them, by area."""
    seam: Flags
    """Whether each lies where one turn of a coil meets the next."""
    heart: complex = 0


def posed(places: Places, pose: Pose, random: SeededRandom) -> Posed:
    count, places = len(places), places - places.mean()
    bearings = (np.angle(places) + 2 * np.pi * np.arange(pose.pleats)[:, None]) / pose.pleats
    places = (np.abs(places) * np.exp(1j * bearings)).ravel()
    lying = Posed(places, np.arange(len(places)), np.ones(len(places)), np.zeros(len(places), bool))
    turned = np.exp(1j * random.angle("turn"))
    if pose.fan:
        lying, turned = _fanned(lying, pose.fan), np.exp(1j * random("tilt", -0.4, 0.4))
    elif pose.wind:
        lying = _wound(places, pose.wind, random)
    lying = lying._replace(places=lying.places + (pose.stretch - 1) * lying.places.real)
    central = np.abs(lying.places) <= 1.001 * np.quantile(np.abs(lying.places), 0.02)
    places, aside = centred(lying.places), pose.lean * np.exp(1j * random.angle("lean"))
    places = (places + aside) / (1 + aside.conjugate() * places)
    for wave in range(5):  # Shears, which keep every cell's area.
        way, pitch = np.exp(1j * random.angle(f"way{wave}")), 1.6 * 1.5**wave
        swing = np.sin((places * way.conjugate()).real * pitch + random.angle(f"phase{wave}"))
        places = places + 1j * way * swing * pose.warp * (1.6 / pitch) ** 1.3
    mirrored = pose.wind and random.sign("hand") < 0
    places = centred((places.conj() if mirrored else places) * turned)
    return Posed(
        places, lying.rows % count, lying.crowding * pose.pleats**0.55, lying.seam, places[central].mean()
    )


def _fanned(lying: Posed, turns: float) -> Posed:
    """It opens upward, and is longest in the middle."""
    places = lying.places
    across, out = np.angle(1j * places) / np.pi, np.abs(places)
    spread = np.pi * turns * across * (0.45 + 0.55 * eased(1.15 * out))
    return lying._replace(places=-1j * (0.1 + out * (1 - 0.3 * across**4)) * np.exp(1j * spread))


def _wound(places: Places, turns: float, random: SeededRandom) -> Posed:
    level = np.log(np.abs(places) + 1e-3)
    inner, outer = np.quantile(level, [0.03, 0.99])
    along = ((np.angle(places) / (2 * np.pi) % 1) + np.arange(np.ceil(turns))[:, None]).ravel()
    rows = np.flatnonzero(along <= max(turns, along.min()))
    along, rows = along[rows], rows % len(places)
    across = (level[rows].clip(inner - 0.03) - (inner + outer) / 2) / (outer - inner + 1e-9)
    ends = np.minimum(along / 0.3, abs(turns - along) / random("tip", 0.12, 0.6))
    width, taper = min(outer - inner, random("width", *_WIDTHS)), eased(0.15 + ends) ** 0.7
    pitch = (width + random("gap", 0.05, 0.35)) * min(turns**4, 1)
    wound = np.exp(across * width * taper - pitch * along + 2j * np.pi * along)
    return Posed(wound, rows, np.exp(1.2 * pitch * along) / taper, (across > 0.41) & (along > 0.9))
