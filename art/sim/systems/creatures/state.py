"""The rows that the kernels work on. A herd is an array of CREATURE, in id order."""

import numpy as np

from .ecology import Ecology

DAMAGE, EAT, REPRODUCE = range(3)
"""The kinds of arm. They also index `ranges`: awareness of prey, sight of food, sight of partners."""
NONE = -1

CREATURE = np.dtype(
    [
        *((name, "f8") for name in ("x", "y", "swim_x", "swim_y", "goal_x", "goal_y")),
        *((name, "f8") for name in ("hunger", "speed", "evilness", "tint")),
        ("heading", "f4", 2),
        ("meal", "i8"),  # The serial number of a morsel.
        *((name, "i4") for name in ("partner", "prey")),  # Rows of the herd.
        *((name, "i4") for name in ("id", "age", "fertility", "generation", "patience")),
        ("parents", "i4", 2),
        ("hashcode", "u2"),
        ("arms", "u1", 4),
        ("ranges", "u1", 3),
        *((name, "?") for name in ("hunted", "dead")),
    ],
    align=True,
)

MORSEL = np.dtype([("x", "f8"), ("y", "f8"), ("serial", "i8")])
"""Morsel n lies in row n modulo the larder's length, until it is eaten and its serial becomes NONE."""


def laws_of(ecology: Ecology) -> np.ndarray:
    """The ecology's numbers as one row, which kernels take faster than many arguments."""
    numbers = {
        **dict(zip(("width", "height", "slowest", "fastest"), (*ecology.size, *ecology.speed), strict=True)),
        **ecology.hunger.plain(),
        **ecology.model_dump(
            include={"most", "maturity", "lifespan", "mutation", "agility", "reach", "drift"}
        ),
    }
    return np.array([tuple(numbers.values())], [(name, "f8") for name in numbers])
