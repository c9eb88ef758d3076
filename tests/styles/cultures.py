"""Small cultures of microbes, for the styles that map colonies."""

import art
from art.draw.camera import aim
from art.draw.look import Look
from art.draw.style import Scene
from art.styles.shared.colonies.density_grid import DensityGrid

LONE = (
    "piece=agar",
    "system.size=[120,120]",
    "steps=400",
    "system.drops={count:1,sown:[3],largest:0.7,shift:0,streak:0}",
    "style={closeness:1,medium:dark}",
)

SEA = (
    "piece=archipelago",
    "system.size=[180,120]",
    "steps=900",
    "system.drops={figure:lone,count:1,largest:1.3,bleed:0.5,shift:0}",
    "system.founders.count=8",
    "style.scale=1",
)


def density_of(overrides):
    recording, look = art.simulate(*overrides), Look.of(art.recipe_for(*overrides))
    frames = range(len(recording))
    return DensityGrid(
        Scene(recording, frames, aim(recording, frames, look.view), look.palette, 1), "paper", 300
    )
