"""Events: what is done to a run from outside, by a script or by hand. Every system takes them."""

import math
from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Any, Literal, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, JsonValue, model_validator

from ..arrays import Doubles
from ..errors import PetriError, suggest
from ..params import Params, param, parse
from ..recipe import MOST_STEPS
from ..seeds import uniform
from .eddies import Eddies
from .portable import cos_turns, sin_turns

Point = Annotated[list[Annotated[float, Field(ge=-1e9, le=1e9)]], Field(min_length=2, max_length=2)]
MOST_EVENTS, MOST_SPAWNED = 100_000, 5_000_000


class Timed(Params):
    step: int = param(
        "The step at which it begins; the first is 1, and the warm-up counts.", 1, 2 * MOST_STEPS
    )


class Disturbance(Timed):
    """The joystick. In 3D it is a rod along z."""

    kind: Literal["push", "pull", "stir", "pulse", "drag"] = param(
        "`push` and `pull` add strength times the offset from the pointer to a velocity; `stir` turns that "
        "sideways and softens it toward the rim; `pulse` adds strength over distance, and dies away; "
        "`drag` carries the medium along at strength times the pointer's speed, like a stylus in water."
    )
    steps: int = param("How long it lasts.", 1, 2 * MOST_STEPS)
    path: list[Point] = param("Points that it passes at even intervals.", unit="world units", min_length=1)
    radius: float = param("How far it reaches.", 1e-6, 1e9, "world units")
    strength: float = param("How hard it acts.", -1e6, 1e6)

    def pointer(self, number: int) -> Doubles:
        along = (number - self.step) * (len(self.path) - 1) / max(self.steps - 1, 1)
        here, there = (np.array(self.path[min(int(along) + ahead, len(self.path) - 1)]) for ahead in (0, 1))
        return here + (there - here) * (along - int(along))

    def kick(self, number: int, positions: NDArray[Any], period: Doubles | None = None) -> Doubles:
        """What each position's x and y velocity gains in step `number`, in world units per step."""
        # Each axis has an array of its own, since NumPy is slow over rows of two.
        x, y = np.subtract(positions[:, :2].T, self.pointer(number)[:, None], order="C")
        if period is not None:
            x -= period[0] * np.floor(x / period[0] + 0.5)
            y -= period[1] * np.floor(y / period[1] + 0.5)
        squared, reach = x * x + y * y, self.radius * self.radius
        factor = (squared < reach) * (-self.strength if self.kind == "pull" else self.strength)
        if self.kind == "drag":
            # The flow of a stream function, so it parts and closes round the stylus without thickening.
            dx, dy = self.pointer(number) - self.pointer(max(number - 1, self.step))
            near, sideways = 1 - squared / reach, (6 / reach) * (dx * y - dy * x)
            x, y, factor = near * dx - sideways * y, near * dy + sideways * x, factor * near * near
        elif self.kind == "stir":
            near = 1 - squared / reach
            factor = factor * near * near
            # The chord of a true turn, not its tangent, which would fling everything outward.
            half = factor / 2
            x, y, factor = -y - x * half, x - y * half, factor / (1 + factor * factor / 4)
        elif self.kind == "pulse":
            factor = factor * (1 - (number - self.step) / self.steps) / np.maximum(squared, reach * 1e-8)
        kick = np.empty((len(x), 2))
        kick[:, 0], kick[:, 1] = x * factor, y * factor
        return kick


class Boat(Disturbance):
    """It sheds eddies, which go on turning the water."""

    kind: Literal["boat"] = param("A hull that leaves a street of eddies behind it.")  # type: ignore[assignment]
    path: list[Point] = param(
        "Its course, as a Bezier curve: from the first point to the last, drawn toward those between.",
        unit="world units",
        min_length=2,
        max_length=20,
    )
    radius: float = param("Half the breadth of the water that it draws along.", 1e-6, 1e9, "world units")
    strength: float = param("How fast it draws that water.", -10, 10, "shares of its own speed")

    def pointer(self, number: int) -> Doubles:
        points, share = np.array(self.path), (number - self.step) / self.steps
        while len(points) > 1:
            points = points[:-1] + (points[1:] - points[:-1]) * share
        return np.asarray(points[0])

    @cached_property
    def _eddies(self) -> Eddies:
        return Eddies(lambda age: self.pointer(self.step + age), self.radius, self.strength)

    def kick(self, number: int, positions: NDArray[Any], period: Doubles | None = None) -> Doubles:
        return self._eddies.carry(number - self.step, positions[:, :2].astype(np.float64), period)


class Tines(Disturbance):
    """Many styluses at once. They move the whole medium, each part along its own lane, so none crosses."""

    path: list[Point] = param(
        "Two points on the track of one tine, in the order passed.",
        unit="world units",
        min_length=2,
        max_length=2,
    )
    radius: float = param(
        "The thickness of a tine. Thin ones draw cusps, and thick ones waves.", 1e-3, 10, "shares of the gap"
    )

    @model_validator(mode="after")
    def _has_a_direction(self) -> Self:
        if max(abs(to - start) for start, to in zip(*self.path, strict=True)) < 1e-9:
            raise ValueError("the two points of its path are the same; move one")
        return self

    def _along_and_across(self, positions: NDArray[Any]) -> tuple[Doubles, Doubles, float, float]:
        """Positions from the path's start, in its own axes, and the x and y of its direction."""
        (left, top), (right, bottom) = self.path
        dx, dy = right - left, bottom - top
        length = math.sqrt(dx * dx + dy * dy)
        dx, dy, x, y = dx / length, dy / length, positions[:, 0] - left, positions[:, 1] - top
        return x * dx + y * dy, y * dx - x * dy, dx, dy

    def _pull(self, cosine: Any) -> Any:
        """1 on a tine, where the cosine is 1, and 0 midway between two, where it is -1."""
        thickness = 20 * self.radius * self.radius
        least = 1 / math.sqrt(1 + 2 / thickness)
        return (1 / np.sqrt(1 + np.maximum(1 - cosine, 0) / thickness) - least) / (1 - least)


class Comb(Tines):
    kind: Literal["comb"] = param("A row of tines, drawn right across the medium.")  # type: ignore[assignment]
    strength: float = param("How much farther it draws on a tine than between two.", -1e6, 1e6, "world units")
    gap: float = param("The distance between tines.", 1e-6, 1e9, "world units")
    weave: float = param(
        "How far neighbouring tines close in and part again, once in each length of the path.", -1, 1, "gaps"
    )

    def kick(self, number: int, positions: NDArray[Any], period: Doubles | None = None) -> Doubles:
        along, across, dx, dy = self._along_and_across(positions)
        # The bath is closed, so as much flows back between the tines as is drawn along with them.
        back = math.fsum(self._pull(cos_turns((np.arange(64) + 0.5) / 128))) / 64
        ahead = (self._pull(cos_turns(across / self.gap)) - back) * (self.strength / self.steps)
        aside = np.zeros_like(ahead)
        if self.weave:
            length = self._along_and_across(np.array(self.path[1:]))[0][0]
            swing = cos_turns((along + ahead) / length) * (self.weave * self.gap / self.steps / 4)
            for _ in range(4):  # In one stride, lanes would cross.
                aside += swing * cos_turns((across + aside) / (2 * self.gap))
        return np.stack([ahead * dx - aside * dy, ahead * dy + aside * dx], axis=1)


class Fan(Tines):
    kind: Literal["fan"] = param("Tines drawn outward from the path's first point, like spokes.")  # type: ignore[assignment]
    strength: float = param(
        "How much farther out it draws on a tine than between two; if negative, between two than on one.",
        -10,
        10,
        "shares of the distance from the hub",
    )
    tines: int = param("How many there are.", 1, 500)

    def kick(self, number: int, positions: NDArray[Any], period: Doubles | None = None) -> Doubles:
        along, across, _, _ = self._along_and_across(positions)
        first = along / np.maximum(np.sqrt(along * along + across * across), 1e-30)
        before, cosine = np.ones_like(first), first
        for _ in range(self.tines - 1):  # Chebyshev's recurrence multiplies the angle, with no arctangent.
            before, cosine = cosine, 2 * first * cosine - before
        outward = (self._pull(cosine) - (self.strength < 0)) * (self.strength / self.steps)
        return (positions[:, :2] - self.path[0]) * outward[:, None]


class Spawn(Timed):
    kind: Literal["spawn"]
    at: Point = param("Where they appear.", unit="world units")
    radius: float = param("They are scattered over a disc this large.", 0, 1e9, "world units")
    count: int = param("How many appear.", 1, 1_000_000)
    design: dict[str, JsonValue] = param("What they are. Each system's page gives its keys.")

    def positions(self, seed: str, first_id: int) -> Doubles:
        ids = first_id + np.arange(self.count)
        away, turns = (
            self.radius * np.sqrt(uniform(seed, "spawn.away", ids)),
            uniform(seed, "spawn.turn", ids),
        )
        return np.stack([away * cos_turns(turns), away * sin_turns(turns)], axis=1) + self.at


class Change(Timed):
    kind: Literal["set"]
    key: str = param("The dotted key of a parameter that can change during a run.", max_length=200)
    value: JsonValue = param("Its value from this step on.")


Event = Disturbance | Spawn | Change
KINDS: dict[str, Any] = dict.fromkeys(["push", "pull", "stir", "pulse", "drag"], Disturbance) | {
    "boat": Boat,
    "comb": Comb,
    "fan": Fan,
    "spawn": Spawn,
    "set": Change,
}


def read_events(listed: Any) -> list[Event]:
    if not isinstance(listed, list) or len(listed) > MOST_EVENTS:
        raise PetriError(f"events must be a list of at most {MOST_EVENTS:,} events.")
    events = []
    for index, event in enumerate(listed):
        kind = str(event.get("kind")) if isinstance(event, dict) else ""
        if kind not in KINDS:
            raise PetriError(f"events.{index}.kind cannot be {kind!r}. {suggest(kind, KINDS)}")
        events.append(parse(KINDS[kind], event, f"events.{index}"))
    if sum(event.count for event in events if isinstance(event, Spawn)) > MOST_SPAWNED:
        raise PetriError(f"The events spawn more than {MOST_SPAWNED:,} individuals, the limit. Spawn fewer.")
    return events


def total_kick(
    events: Iterable[Event], number: int, positions: NDArray[Any], period: Doubles | None = None
) -> Doubles | None:
    """The sum of the disturbances among `events`, or None if there are none."""
    total = None
    for event in events:
        if isinstance(event, Disturbance):
            kick = event.kick(number, positions, period)
            total = kick if total is None else total + kick
    return total
