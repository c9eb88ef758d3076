"""The parameters of the creatures' world, and of a custom creature."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ....params import Params, param
from ....recipe import MOST_STEPS
from ...events import Point

MOST_CREATURES = 2_000_000
Arm = Literal["damage", "eat", "reproduce"]


class Meadow(Params):
    at: Point = param("Its middle.", unit="world units")
    radius: float = param("How far it reaches. Food is thickest in the middle.", 0, 1e6, "world units")


class Food(Params):
    start: int = param("Morsels at the start.", 0, 10_000_000)
    rate: float = param("Morsels that fall in a step.", 0, 100_000)
    most: int = param("A morsel rots when this many newer ones have appeared.", 1, 10_000_000)
    meadows: list[Meadow] = param(
        "Where food falls and founders start, in equal shares; with none, everywhere.", max_length=1000
    )

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if max(self.start, self.rate) > self.most:
            raise ValueError(f"start and rate cannot exceed most, {self.most}; raise system.food.most")
        return self


class Hunger(Params):
    """As in the original, hunger counts down: a high value is a full creature."""

    birth: float = param("What a newborn has.", 0, 1000)
    burn: float = param("What a step takes.", 0, 1000)
    starved: float = param("Below this a creature dies.", 0, 1000)
    sated: float = param("Above this, plus one for each eat arm, it seeks no meal.", 0, 1000)
    courting: float = param("Above this it can take a partner.", 0, 1000)
    parting: float = param("Below this it leaves its partner.", 0, 1000)
    child: float = param("What a child takes from each parent.", 0, 1000)


class Ecology(Params):
    name: Literal["creatures"]
    size: list[Annotated[float, Field(ge=10, le=1e6)]] = param(
        "Width and height, between walls.", unit="world units", min_length=2, max_length=2
    )
    founders: int = param("Creatures at the start, with random arms.", 0, MOST_CREATURES)
    most: int = param("No child is born while this many are alive.", 1, MOST_CREATURES)
    food: Food
    hunger: Hunger
    maturity: int = param("The age past which a creature can take a partner.", 0, MOST_STEPS, "steps")
    lifespan: int = param("The age past which it dies.", 1, MOST_STEPS, "steps")
    mutation: float = param("The chance that a child has one mutation.", 0, 1)
    sight: int = param("What each arm adds to a founder's range of that kind.", 0, 63, "world units")
    speed: list[Annotated[float, Field(gt=0, le=1000)]] = param(
        "The slowest and fastest that DNA allows.", unit="world units a step", min_length=2, max_length=2
    )
    agility: float = param("How much of a wanted change of course is made in one step.", 0.001, 1)
    reach: float = param("How near a creature must be to eat, fight or mate.", 0.001, 1000, "world units")
    drift: float = param("How far a child's tint can stray from its parent's.", 0, 1)

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if self.speed[0] > self.speed[1]:
            raise ValueError("speed runs from slowest to fastest; write it like system.speed=[1,3]")
        if self.founders > self.most:
            raise ValueError(f"founders cannot exceed most, {self.most}; raise system.most")
        return self


class CreatureDesign(Params):
    """A custom creature. Whatever is left out is decided as for a founder."""

    arms: list[Arm] | None = param("Its four arms.", default=None, min_length=4, max_length=4)
    ranges: list[Annotated[int, Field(ge=0, le=255)]] | None = param(
        "How far it sees prey, food and partners.",
        unit="world units",
        default=None,
        min_length=3,
        max_length=3,
    )
    speed: float | None = param("How fast it swims.", 0, 1000, "world units a step", default=None)
    evilness: float | None = param("It hunts when its hunger is below this.", 0, 1000, default=None)
    fertility: int | None = param("How many children it can have.", 0, 1000, default=None)
    tint: float | None = param("Its place along the palette.", 0, 1, default=None)
