"""The parameters of a culture. Lengths are in cells, and a cell holds one organism."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ....params import Params, param
from .genome import GENES

Gene = Annotated[int, Field(ge=1, le=GENES)]
Side = Annotated[int, Field(ge=8, le=4096)]
Level = Annotated[int, Field(ge=-100, le=100)]
Place = Annotated[float, Field(ge=0, le=1)]
BANDS = ("delta", "theta", "alpha", "beta", "gamma")
MOST_ENERGY = 10_000
MOST_ELECTRODES = 512
_MOST_PATCHES = 2048 * 2048


class Founders(Params):
    count: int = param("How many are sown. Most of them die.", 0, 2_000_000)
    energy: float = param("What each starts with.", 0.01, MOST_ENERGY, "energy")
    instinct: list[Gene] = param("Genes that each one's genome begins with.", max_length=GENES)
    conserved: bool = param("Whether mutation spares the instinct, so that all strains can grow at one pace.")
    sowing: Literal["scatter", "streak", "ring", "shore"] = param(
        "Anywhere; along a winding stroke of the wire loop; evenly round a ring, facing outward; or here "
        "and there on the edge of the medium, facing inward."
    )
    spread: float = param("How much of the world, or of each drop, they are sown over.", 0, 1, "shares of it")


class Strain(Params):
    instinct: list[Gene] = param("Takes the place of the founders' instinct.", max_length=GENES)
    richness: float = param("A factor on the nutrient in its drops.", 0, 4)
    agility: float = param("A factor on the sharpest turn there.", 0, 8)
    swarms: bool = param("Whether its drops spread over all the free glass, round those of other strains.")


class Body(Params):
    instructions: int = param("The most commands that run in one step.", 1, 64)
    thrust: float = param("The speed that `accelerate` adds.", 0, 3, "cells per step")
    top_speed: float = param("Nothing moves faster.", 0, 3, "cells per step")
    viscosity: float = param("The share of its speed that an organism loses in a step.", 0, 1)
    agility: float = param("The sharpest turn.", 0, 0.5, "turns")
    repulsion: float = param("The push from each neighbour; below 0 it is a pull.", -1, 1, "cells per step")
    bite: float = param("The share of a cell's nutrient that `feed` takes.", 0, 1)
    capacity: float = param("The most that an organism can store.", 1, MOST_ENERGY, "energy")
    digestion: float = param("The share of its victims' energy that the winner of a collision gains.", 0, 1)
    lifespan: int = param("The age at which an organism dies.", 1, 1_000_000_000, "steps")
    spores: float = param(
        "The share of the starving that stop as spores, and last until they are eaten.", 0, 1
    )


class Costs(Params):
    upkeep: float = param("Paid in every step.", 0, MOST_ENERGY, "energy")
    motion: float = param("Paid for each cell travelled.", 0, MOST_ENERGY, "energy")
    division: float = param("Paid to divide; the rest is shared equally.", 0, MOST_ENERGY, "energy")
    secretion: float = param("Paid to secrete.", 0, MOST_ENERGY, "energy")


class Agar(Params):
    grain: int = param("The side of a patch, the unit that holds nutrient and secretions.", 1, 16, "cells")
    richness: float = param("The nutrient in ordinary ground.", 0, 200, "energy per cell")
    patchiness: float = param("How far richness varies from place to place.", 0, 1)
    patches: float = param("How many rich and poor regions fit across the world's short side.", 0.5, 64)
    rim: float = param("How far in from a wall or a drop's edge it begins to thin.", 0, 1, "radii")
    regrowth: float = param("The share of the missing nutrient that returns in a step.", 0, 1)
    diffusion: float = param("How fast nutrient and pheromone spread.", 0, 1)
    evaporation: float = param("The share of the pheromone that is lost in a step.", 0, 1)
    recorded: int = param("The most values along the longer side of a recorded field.", 4, 4096)


class Drops(Params):
    count: int = param("The medium is laid in up to this many drops, on bare glass; 0 pours it.", 0, 500)
    figure: Literal["none", "lone", "spiral", "wreath", "rings", "chain"] = param(
        "What the first drops are strung along. The rest fall where there is room."
    )
    arms: int = param("How many arms a spiral has, swellings a wreath, or how many rings or chains.", 1, 12)
    largest: float = param("The first drop's width.", 0.01, 2, "shares of the world's short side")
    smallest: float = param("No other is narrower.", 0, 1, "shares of the world's short side")
    hierarchy: float = param(
        "How fast those off the figure get smaller; at 0 all are alike, given room.", 0, 8
    )
    gap: float = param("The least room between two; below 0 they run together.", -0.5, 0.5, "short sides")
    stray: float = param("The most room between one off the figure and its nearest.", 0, 4, "short sides")
    overlap: float = param(
        "Above 0, those on the figure run together by this share, whatever the gap.", 0, 0.9
    )
    streak: int = param("Droplets that a wire loop leaves in a zigzag, besides the drops.", 0, 1000)
    seam: float = param("The bare line that parts two which run together.", 0, 0.5, "short sides")
    zone: float = param("How much further a swarming strain keeps from another's drop.", 0, 4, "its radii")
    margin: float = param("The room left along the world's edge.", 0, 0.4, "short sides")
    bleed: float = param("How far past that margin the figure reaches.", 0, 1, "short sides")
    shift: float = param(
        "How far the figure lies off centre, in a direction left to chance.", 0, 1, "shares of the world"
    )
    ragged: float = param(
        "How far they are warped, in bends the size of the medium's patches.", 0, 0.5, "short sides"
    )
    sown: list[Annotated[int, Field(ge=0, lt=64)]] = param(
        "Which of the `strains`, from 0, each drop gets as it is laid. The last is for all the rest.",
        min_length=1,
        max_length=500,
    )


class Electrode(Params):
    at: list[Place] = param(
        "Its place, with the nose at the top.", unit="shares of the world", min_length=2, max_length=2
    )
    bands: list[Level] = param(
        "Delta, theta, alpha, beta and gamma power, against the other electrodes'.",
        min_length=len(BANDS),
        max_length=len(BANDS),
    )


class Brainwaves(Params):
    genes: list[Gene] = param(
        "Ranked spectral powers. Founders' DNA is spliced from these.", min_length=GENES, max_length=65_536
    )
    electrodes: list[Electrode] = param(
        "Each governs the medium round it.", min_length=1, max_length=MOST_ELECTRODES
    )


class Culture(Params):
    name: Literal["microbes"]
    boundary: Literal["dish", "periodic", "bounce"] = param("A round dish, a world that wraps, or a box.")
    size: list[Side] = param("Width and height.", unit="cells", min_length=2, max_length=2)
    founders: Founders
    body: Body
    costs: Costs
    medium: Agar
    drops: Drops
    strains: list[Strain] = param("Kinds of founder, each a species with drops of its own.", max_length=64)
    mutation: float = param(
        "The highest chance that a child has a gene changed; its genome picks less.", 0, 1
    )
    eeg: Brainwaves | None = param("The numbers that `eeg=FILE` derives from a recording.")
    eeg_influence: float = param("How far an EEG's band powers change the medium.", 0, 0.9)

    @model_validator(mode="after")
    def _patches_fit(self) -> Self:
        if min(self.size) < 2 * self.medium.grain:
            raise ValueError("the world must be two patches across; raise its size or lower medium.grain")
        if self.patch_shape[0] * self.patch_shape[1] > _MOST_PATCHES:
            raise ValueError(f"a world has at most {_MOST_PATCHES:,} patches; raise medium.grain")
        return self

    @model_validator(mode="after")
    def _strains_exist(self) -> Self:
        if self.strains and max(self.drops.sown) >= len(self.strains):
            raise ValueError(f"drops.sown names a strain past the last; use 0 to {len(self.strains) - 1}")
        return self

    @property
    def instincts(self) -> list[list[int]]:
        """For each species."""
        return [strain.instinct for strain in self.strains] or [self.founders.instinct]

    def strain_in(self, drop: int) -> int:
        sown = self.drops.sown
        return sown[min(drop, len(sown) - 1)] if self.strains else 0

    def swarms_in(self, drop: int) -> bool:
        return bool(self.strains) and self.strains[self.strain_in(drop)].swarms

    @property
    def patch_shape(self) -> tuple[int, int]:
        return self.size[1] // self.medium.grain, self.size[0] // self.medium.grain

    @property
    def recorded_shape(self) -> tuple[int, int]:
        rows, columns = self.patch_shape
        block = -(-max(rows, columns) // self.medium.recorded)
        return max(rows // block, 1), max(columns // block, 1)


class MicrobeDesign(Params):
    genome: list[Gene] = param(
        "Genes, repeated to make 64. With none, each newcomer gets a founder's random DNA.", max_length=GENES
    )
    energy: float = param("What each starts with.", 0.01, MOST_ENERGY, "energy")
