"""The kinds of medusa. Lengths are in bell radii."""

from typing import Literal, NamedTuple

FormName = Literal["nettle", "moon", "mane", "lantern", "spotted", "crown", "stinger"]


class Bell(NamedTuple):
    height: float
    sweep: float
    """How far round a sphere it reaches, in radians."""
    peak: float
    skirt: float
    tilt: float
    """How far it is turned from a side view, in radians."""
    lobes: int
    scallop: float
    stripes: float = 0
    spots: float = 0
    canals: float = 0
    clover: float = 0


class Hair(NamedTuple):
    locks: int
    fullness: float
    """Fine tentacles, for each rib of the bell."""
    length: float
    weight: float
    """Of each lock's leading tentacle, in nibs."""
    splay: float
    """In radians, as they leave the margin."""
    wave: float
    curl: float = 0
    beads: bool = False


class Arms(NamedTuple):
    length: float
    breadth: float
    folds: float
    """In radians to the bell radius."""
    spread: float


class Form(NamedTuple):
    bell: Bell
    hair: Hair
    arms: Arms

    @property
    def size(self) -> float:
        """A factor on its radius, so that a tall bell takes no more room than a flat one."""
        return float(self.bell.height**-0.33 * 0.94)

    @property
    def length(self) -> float:
        return self.bell.height + max(self.hair.length, self.arms.length)


FORMS: dict[FormName, Form] = {
    "nettle": Form(
        Bell(0.85, 1.7, 0.95, 0.05, 0.25, 16, 0.09, stripes=1),
        Hair(16, 0.05, 6.5, 3.6, 0.05, 0.35),
        Arms(5.6, 0.34, 13, 0.1),
    ),
    "moon": Form(
        Bell(0.55, 1.65, 0.9, 0.03, 0.62, 8, 0.035, canals=1, clover=1),
        Hair(32, 0.5, 3.4, 1.6, 0.25, 0.45),
        Arms(3.7, 0.31, 15, 0.22),
    ),
    "mane": Form(
        Bell(0.68, 1.55, 0.9, 0.12, 0.3, 16, 0.12, stripes=0.35, canals=0.7),
        Hair(16, 0.85, 6, 1.8, 0.2, 0.5),
        Arms(3.2, 0.44, 14, 0.24),
    ),
    "lantern": Form(
        Bell(1.6, 2.15, 0.8, 0.1, 0.22, 8, 0.05, stripes=0.3, canals=1),
        Hair(40, 0.08, 4.8, 2.6, 0.45, 0.45, 1, True),
        Arms(4.8, 0.33, 15, 0.1),
    ),
    "spotted": Form(
        Bell(1.05, 1.95, 0.9, -0.03, 0.2, 32, 0.04, spots=1),
        Hair(16, 0.04, 4.6, 2.4, 0, 0.4),
        Arms(3.9, 0.4, 18, 0.24),
    ),
    "crown": Form(
        Bell(1.0, 2.05, 0.85, 0.4, 0.26, 24, 0.11, stripes=0.6, clover=0.4),
        Hair(16, 0.12, 4.6, 4.5, 0.75, 0.5, 1.4),
        Arms(4.2, 0.33, 14, 0.12),
    ),
    "stinger": Form(
        Bell(0.95, 1.9, 0.8, 0.22, 0.36, 16, 0.13, spots=0.45, clover=0.7),
        Hair(8, 0.22, 6.5, 3.2, 0.1, 0.5, 0, True),
        Arms(4.4, 0.35, 12, 0.17),
    ),
}
