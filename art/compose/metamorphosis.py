"""The matrices that a metamorphosis glides through, from the seeds that `through` names."""

from collections.abc import Callable

from ..errors import PetriError
from ..recipe import Recipe
from .overrides import Overrides


def with_matrices(
    settings: Overrides, recipe: Recipe, typed: Overrides, recipe_of: Callable[[str], Recipe] | None
) -> Overrides:
    """`recipe_of` composes the same work for another seed. A stored recipe cannot be."""
    if settings.get("film") != "metamorphosis":
        if typed.get("through") is not None:
            raise PetriError("through= names the beings of a metamorphosis. Add film=metamorphosis.")
        return settings
    # Every work is planned through here, and these are slow to import.
    from ..film.metamorphosis import check_metamorphosis, check_system
    from ..film.motion import MOST_BEINGS
    from ..products.seed_lists import read_seeds

    check_system(recipe)
    if settings["matrices"] is not None and "through" not in typed:
        return settings
    if recipe_of is None:
        raise PetriError(
            "A recipe holds one seed's matrix, and not the way to draw others. Start from its piece: "
            f"petri loop piece={recipe.piece} seed=... film=metamorphosis through=2,3"
        )
    seed = recipe.seed
    following = [str(int(seed) + step) if seed.isdecimal() else f"{seed}-{step}" for step in (1, 2)]
    seeds = following if settings["through"] is None else read_seeds(settings["through"], "through")
    if len(seeds) > MOST_BEINGS:
        raise PetriError(f"through= names {len(seeds):,} seeds. Give at most {MOST_BEINGS}.")
    matrices = [recipe_of(one).rules.get("matrix") for one in seeds]
    if all(matrix == recipe.rules["matrix"] for matrix in matrices):
        raise PetriError(
            "These seeds all have the same matrix, so nothing would change. Name others with through=, "
            "in a piece that draws its matrix, such as cambrian."
        )
    check_metamorphosis(recipe, matrices)
    return settings | {"through": seeds, "matrices": matrices}
