"""The kinds of tree: how each grows, and what it bears. Lengths are in canvas units, at a scale of 1."""

from typing import Literal, NamedTuple

KindName = Literal["plum", "cherry", "weeping", "willow", "maple", "ginkgo", "pine", "winter"]


class TreeHabit(NamedTuple):
    crook: float
    """How far a limb swerves between forks."""
    supple: float
    """From 0 for angles to 1 for curves."""
    tiers: float
    """How much wider than high a mass of foliage is."""
    shoot: int
    """A family this small is strung along one twig."""
    node: float
    """The length of that twig, for each of them."""
    droop: float
    """How far twigs hang; below 0 they rise."""
    girth: float = 1
    plenty: float = 1
    """A factor on how many of the living it bears."""
    sheds: bool = True


class Bloom(NamedTuple):
    """A flower, leaf or tuft, as a fan of strokes from its stalk."""

    radius: float
    lobes: int
    opening: float
    """The share of a full turn that it spans."""
    notch: float
    """How deeply the lobes are parted."""
    point: float
    """Below 1 lobes are round, and above it sharp."""
    solid: float = 1
    """Below 1 the strokes stand apart, as needles."""
    facing: complex = 0
    """Which way it turns, whatever its twig does."""
    pigment: float = 1
    """How deep its colour is."""
    wash: float = 1
    """How much colour bleeds into the paper behind."""

    @property
    def is_flower(self) -> bool:
        return self.opening == 1


class Kind(NamedTuple):
    habit: TreeHabit
    bloom: Bloom


KINDS: dict[KindName, Kind] = {
    "plum": Kind(
        TreeHabit(crook=0.37, supple=0.1, tiers=1, shoot=7, node=0.011, droop=-0.35, girth=1.15, plenty=0.5),
        Bloom(radius=0.0062, lobes=5, opening=1, notch=0.5, point=0.5, pigment=1.3, wash=0.4),
    ),
    "cherry": Kind(
        TreeHabit(crook=0.3, supple=0.6, tiers=1.6, shoot=6, node=0.006, droop=0.15),
        Bloom(radius=0.0068, lobes=5, opening=1, notch=0.65, point=0.65, pigment=0.3),
    ),
    "weeping": Kind(
        TreeHabit(crook=0.4, supple=0.9, tiers=1.3, shoot=26, node=0.011, droop=9, girth=1.1, plenty=1.2),
        Bloom(radius=0.005, lobes=5, opening=1, notch=0.55, point=0.6, pigment=0.4),
    ),
    "willow": Kind(
        TreeHabit(crook=0.4, supple=1, tiers=1, shoot=22, node=0.016, droop=6, girth=1.1, plenty=1.5),
        Bloom(radius=0.016, lobes=1, opening=0.045, notch=0.4, point=1.2, facing=1.2j, pigment=2, wash=1.2),
    ),
    "maple": Kind(
        TreeHabit(crook=0.28, supple=0.8, tiers=2.4, shoot=4, node=0.007, droop=0.3, girth=0.9, plenty=0.8),
        Bloom(radius=0.012, lobes=5, opening=0.72, notch=0.68, point=1.3, facing=0.8j, pigment=2, wash=1.3),
    ),
    "ginkgo": Kind(
        TreeHabit(crook=0.2, supple=0.4, tiers=1, shoot=8, node=0.007, droop=-0.1, plenty=0.65),
        Bloom(radius=0.0135, lobes=2, opening=0.3, notch=0.22, point=0.4, facing=0.5j, pigment=1.5, wash=1.3),
    ),
    "pine": Kind(
        TreeHabit(
            crook=0.42,
            supple=0.35,
            tiers=6,
            shoot=3,
            node=0.005,
            droop=-0.4,
            girth=1.1,
            plenty=0.5,
            sheds=False,
        ),
        Bloom(
            radius=0.019,
            lobes=1,
            opening=0.42,
            notch=0.3,
            point=1,
            solid=0.22,
            facing=-3j,
            pigment=2.4,
            wash=1.5,
        ),
    ),
    "winter": Kind(
        TreeHabit(crook=0.26, supple=0.5, tiers=1, shoot=1, node=0.012, droop=-0.3, plenty=0.55),
        Bloom(radius=0.0027, lobes=1, opening=0.99, notch=0, point=1, pigment=3, wash=0.3),
    ),
}
