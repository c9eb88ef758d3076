"""Colonies of microbes, in one ink for a founder's own stock and others for the sectors of its mutants."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from ...draw import GroundedStyle, Layer, PetriError, Scene, from_oklab, param, to_oklab
from ..shared.colonies.density_grid import DensityGrid
from .colonies import Colonies
from .descent import share_until
from .medium import nutrient, walls

_CELLS = 1400


class SectorStyle(GroundedStyle):
    LOOPS = ("growth",)

    name: Literal["sectors"]
    cover: float = param(
        "The picture is taken when life has reached this share of the world, or else at the end.", 0.01, 1
    )
    least: float = param("The share of all births that a mutant's family needs to be a sector.", 0.0005, 1)
    inks: list[Annotated[float, Field(gt=0, le=100)]] = param(
        "How the mutants' ground is shared among the palette's first colours. Founders take the second.",
        min_length=2,
        max_length=5,
    )
    wash: float = param("The depth of colour in a sector.", 0, 4)
    rings: int = param("Lines where the colonies' edges stood, at even times.", 0, 100)
    veins: float = param("The width of the finest lines of descent; 0 for none.", 0, 0.002, "canvas units")
    medium: float = param("The depth of the map of the nutrient that is left; 0 for none.", 0, 10)
    walls: float = param("The width of the line round a dish or box; 0 for none.", 0, 0.02, "canvas units")

    def layers(self, scene: Scene) -> list[Layer]:
        if "genome" not in scene.recording.individuals:
            raise PetriError("The style sectors draws microbes. Try piece=islands, or style=stain here.")
        share = share_until(scene.source, self.cover)
        first, last = (round(share * scene.frames[end]) for end in (0, -1))
        scene = replace(scene, frames=range(first, last + 1))
        inks = scene.palette.on(self.on, max(len(self.inks), len(scene.palette.colours)))[: len(self.inks)]
        if self.on == "paper":  # Thinned, a dark ink would look grey.
            inks[0] = from_oklab(to_oklab(inks[0]) * (1, 1.3, 1.3))
        grid, strength = DensityGrid(scene, self.on, _CELLS), scene.exposure
        colonies = Colonies(grid, self.least, self.inks, inks)
        sea, soundings = nutrient(grid, colonies.land.inside, inks, self.medium * strength)
        sea = replace(sea, backdrop=self.on == "paper" and self.medium >= 1)  # It stays whole in a loop.
        washes = sea, colonies.wash(self.wash * strength, self.rings, self.medium)
        lines = (
            colonies.borders(strength),
            colonies.rings(self.rings, strength),
            colonies.veins(self.veins, strength),
            colonies.living(strength),
        )
        # Opaque lines hide the edges of the washes, which are grids.
        on_top = soundings, colonies.coasts(), *walls(grid, inks, self.walls), colonies.origins()
        medium: Literal["ink", "light"] = "ink" if self.on == "paper" else "light"
        return [Layer(medium, washes), Layer(medium, lines), Layer("paint", on_top)]


STYLE = SectorStyle
