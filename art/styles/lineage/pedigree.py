"""A recording's family tree, cut back to the ancestors of a sample of the living."""

from typing import NamedTuple

import numpy as np

from ...draw import NOBODY, Recording, lot


class Descent(NamedTuple):
    """One individual, or all that come of one birth: the parent's later line, and the child's."""

    members: list[int]
    """Ids, with near kin side by side."""
    step: int
    """Of that birth."""
    parts: "tuple[Descent, Descent] | None" = None
    """The larger first."""

    @property
    def size(self) -> int:
        return len(self.members)


def pedigree(recording: Recording, step: int, most: int) -> Descent:
    """Of at most `most` who are alive at `step`, or else of the last to die. Founders count as siblings."""
    parent, birth, death = (np.asarray(recording.individuals[key]) for key in ("parents", "birth", "death"))
    parent, lasted = parent[:, 0], np.where(birth > step, -1, np.where(death == NOBODY, np.inf, death))
    living = np.flatnonzero(lasted >= min(step + 1, lasted.max()))
    living = living[np.argsort(lot(recording, living, "lineage.sample"), kind="stable")[:most]]
    needed, generation = np.zeros(len(parent), bool), living
    while len(generation):
        needed[generation] = True
        generation = np.unique(parent[generation])
        generation = generation[(generation != NOBODY) & ~needed[generation]]
    lines = {one: Descent([one], int(birth[one])) for one in living.tolist()}
    for child in np.flatnonzero(needed)[::-1].tolist():  # Ids are in the order of birth.
        line, above = lines.pop(child), int(parent[child])
        if (later := lines.get(above)) is not None:
            larger, smaller = (later, line) if later.size >= line.size else (line, later)
            line = Descent(larger.members + smaller.members, int(birth[child]), (larger, smaller))
        lines[above] = line
    return lines[NOBODY]


def clans(family: Descent, count: int) -> list[Descent]:
    """The family parted at its earliest births into `count` large ones, from the largest."""
    found = [family]
    while found[0].parts and found[0].size > family.size / count:
        found = sorted([*found[0].parts, *found[1:]], key=lambda clan: -clan.size)
    return found[:count]
