"""The same rules with more particles."""

import numpy as np

from ...errors import PetriError
from ...importers.imported import points_text
from ...params import parse
from ...recipe import Recipe
from ...seeds import uniform
from ...sim.species import MOST_PARTICLES
from ...sim.system import system_of
from ...sim.systems.particle_life import ParticleLife

_SCATTER = 0.05
"""In the shortest radius: how far from a listed point its copies start. On one spot they would never part."""


def grown(recipe: Recipe, factor: int) -> Recipe:
    """Each particle becomes `factor` that share its pull, so that bodies keep their size and their speed."""
    if factor == 1:
        return recipe
    if not isinstance(system := system_of(recipe), ParticleLife):
        raise PetriError(f"grow= is for particle life, and this is {recipe.system['name']}. Leave it out.")
    everyone = sum(one.count for one in system.species)
    if everyone * factor > MOST_PARTICLES:
        raise PetriError(f"grow={factor} would make over {MOST_PARTICLES:,} particles, the limit. Lower it.")
    data = recipe.plain()
    data["system"]["force"] /= factor
    for one in data["species"]:
        one["count"] *= factor
    for event in data["events"]:
        if event["kind"] == "spawn":
            event["count"] *= factor
        elif event.get("key") == "system.force":
            event["value"] = float(event["value"]) / factor
    if system.start.shape == "points":
        count, axes = everyone // system.start.order, len(system.system.size)
        rows = system.start.listed_points(count, axes).repeat(factor, axis=0)
        shifts = 2 * uniform(recipe.seed, "grow", *np.indices((len(rows), axes))) - 1
        rows[:, :axes] += shifts * (_SCATTER * np.min(system.rules.radius))
        data["start"]["points"] = points_text(rows)
    return parse(Recipe, data)
