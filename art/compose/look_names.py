"""Checking the names that a look uses against the system, before anything is simulated."""

from collections.abc import Iterable, Mapping

from .. import progress
from ..by_species import by_species
from ..draw.encodings import EncodedStyle, flat_world
from ..draw.look import Look
from ..draw.named import numbers_by_name
from ..draw.quantities import MEASURED, own_name, own_quantities
from ..errors import PetriError, suggest
from ..sim.system import System


def check_names(look: Look, system: System, seed: str) -> None:
    world = system.world()
    by_name: dict[str, Mapping[str, object]] = {"palette.colours": look.palette.named}
    quantities: dict[str, str] = {}
    for number, (style, keys) in enumerate(look.styles):
        where = f"style.{number}" if len(look.styles) > 1 else "style"
        for name in keys.species or ():
            if name not in world.species:
                raise PetriError(
                    f"{where}.species: there is no species {name!r}. {suggest(name, world.species)}"
                )
        by_name |= {f"{where}.{key}": given for key, given in numbers_by_name(style)}
        if isinstance(style, EncodedStyle):
            quantities |= {f"{where}.{key}": name for key, name in style.quantities.items()}
            for key, needed in style.idle_keys.items():
                progress.warn(
                    f"{where}.{key} has no effect without {where}.{needed}, such as {needed}=speed."
                )
    for key, given in by_name.items():
        by_species(dict(given), world.species, key, [None] * len(world.species))
    known = _own_quantities(system, seed) if {*quantities.values()} - {*MEASURED} else ()
    for key, name in quantities.items():
        if name == "depth" and len(world.size) < 3:
            raise flat_world(key)
        if name not in MEASURED:
            own_name(name, known, key)


def _own_quantities(system: System, seed: str) -> Iterable[str]:
    """Its first frame shows them, so a system need not declare them."""
    run = system.begin(seed)
    return own_quantities(run.frame().channels, run.founders.traits)
