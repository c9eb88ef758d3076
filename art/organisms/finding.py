"""From a recording to its organisms."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ..arrays import Doubles, Integers
from ..errors import PetriError
from ..recording import Recording, World
from .clumps import DUST
from .kinds import kinds_of
from .lattice import lengths, unit
from .lives import Endings, Life, follow_bodies
from .measures import BILATERAL, measure
from .organism import Organ, Organism, Organisms, Symmetry
from .scales import Scales, scales_of

_EXAMINED = 7
ENDURANCE_RATIO = 10.2
"""History can favour one body's fineness over another's by less than this factor."""


def find(recording: Recording, frames: range | None = None, every: int | None = None) -> Organisms:
    """The organisms in these frames, or in all.

    Seven frames are examined, evenly spread. For a finer history, `every` gives the frames between two.
    """
    if not isinstance(recording, Recording):
        raise PetriError("art.organisms takes a recording. Make one with art.simulate, or use art.load.")
    frames = range(len(recording)) if frames is None else frames
    if not len(frames) or frames.step < 1 or frames[0] < 0 or frames[-1] >= len(recording):
        raise PetriError(f"frames must be a rising range within range({len(recording)}), and not empty.")
    if every is not None and every < 1:
        raise PetriError(f"every cannot be {every}: it is a number of frames, from 1.")
    spread = {frames[-1 - (len(frames) - 1) * nth // (_EXAMINED - 1)] for nth in range(_EXAMINED)}
    examined = sorted(frames[::-every] if every else spread)
    scales, found, dust = scales_of(recording), dict[Life, Organism](), 0.0
    for endings in follow_bodies(recording, examined, scales):
        found.update(_described(recording, endings, scales, len(examined)))
        dust = float((endings.bodies.body == DUST).sum() / max(len(endings.bodies.body), 1))
    order = sorted(
        found, key=lambda life: (-found[life].frame, -found[life].fineness, found[life].members[0])
    )
    names = _names(order, found)
    living = [found[life] for life in order if found[life].frame == examined[-1]]
    kinds = kinds_of(
        *(np.array([getattr(one, key) for one in living]) for key in ("shares", "count", "elongation"))
    )
    everyone = [
        replace(
            found[life],
            name=names[life],
            kind=kinds[place] if place < len(kinds) else -1,
            split_from=names[life.split_from] if life.split_from else None,
            merged_into=names[life.merged_into] if life.merged_into else None,
        )
        for place, life in enumerate(order)
    ]
    living, gone = everyone[: len(living)], everyone[len(living) :]
    by_kind: dict[int, list[Organism]] = {}
    for one in living:
        by_kind.setdefault(one.kind, []).append(one)
    return Organisms(tuple(living), tuple(gone), tuple(map(tuple, by_kind.values())), scales, dust)


def _described(
    recording: Recording, endings: Endings, scales: Scales, examined: int
) -> Iterator[tuple[Life, Organism]]:
    """Names and kinds come later, when all are known."""
    if not endings.lives:
        return
    bodies, labels = endings.bodies, np.array(sorted(endings.lives))
    rows = np.flatnonzero(np.isin(bodies.body, labels))
    body = np.searchsorted(labels, bodies.body[rows])
    found = measure(recording, endings.frame, rows, body, bodies.positions[rows], scales)
    world, axes = recording.world, len(recording.world.size)
    for index, own in enumerate(_rows_by_label(body, rows)):
        life, positions, species = endings.lives[labels[index]], bodies.positions[own], bodies.species[own]
        in_organ = own[bodies.organ[own] != DUST]
        organs = tuple(
            Organ(
                _species_name(world, bodies.species[part[0]]),
                bodies.ids[part],
                bodies.positions[part].mean(0),
            )
            for part in _rows_by_label(bodies.organ[in_organ], in_organ)
        )
        centre, born = found.centre[index, :axes], int(recording.steps[life.frames[0]])
        way = unit(found.velocity[index]) if found.moving[index] else -found.axes[index, 1]
        one = Organism(
            name="",
            kind=-1,
            fineness=0,
            frame=endings.frame,
            members=bodies.ids[own],
            positions=positions,
            organs=organs,
            shares=np.bincount(species, minlength=len(world.species)) / len(own),
            centre=centre,
            size=float(found.size[index]),
            axes=found.axes[index, :axes, :axes],
            length=float(found.length[index]),
            width=float(found.width[index]),
            elongation=float(found.elongation[index]),
            solidity=float(found.solidity[index]),
            segregation=float(found.segregation[index]),
            symmetry=_symmetry(found.mirror[index], found.fold[index]),
            mirror=float(found.mirror[index]),
            fold=int(found.fold[index]),
            whole=_is_whole(positions, world, scales),
            moving=bool(found.moving[index]),
            heading=way[:axes] + 0.0,
            speed=float(lengths(found.velocity[index])),
            spin=float(found.spin[index]),
            inner_motion=float(found.inner_motion[index]),
            born=born,
            lifetime=int(recording.steps[endings.frame]) - born,
            constancy=float(np.median(life.kept)) if life.kept else float(examined == 1),
            path_frames=np.array(life.frames),
            path=np.array(life.path) + (centre - life.path[-1]),
            split_from=None,
            merged_into=None,
        )
        yield life, replace(one, fineness=_fineness(one, species, len(life.frames) / examined))


def _rows_by_label(labels: Integers, rows: Integers) -> list[Integers]:
    order = np.argsort(labels, kind="stable")
    return np.split(rows[order], np.flatnonzero(np.diff(labels[order])) + 1) if len(rows) else []


def _species_name(world: World, index: int) -> str:
    return world.species[index] if index < len(world.species) else str(index)


def _symmetry(mirror: float, fold: int) -> Symmetry:
    if fold == 0:
        return "round"
    if fold > 2 or (fold == 2 and mirror <= BILATERAL):
        return "radial"
    return "bilateral" if mirror > BILATERAL else "none"


def _is_whole(positions: Doubles, world: World, scales: Scales) -> bool:
    size = np.array(world.size)
    if world.boundary == "periodic":
        return bool((np.ptp(positions, axis=0) < size - scales.core / 2).all())
    if world.boundary == "open":
        return True
    if world.boundary == "dish":
        room = size.min() / 2 - lengths(positions - size / 2)
    else:
        room = np.minimum(positions, size - positions).min(axis=1)
    return bool((room < scales.reach / 20).sum() < 0.03 * len(positions))


def _fineness(one: Organism, species: Integers, lived: float) -> float:
    """`lived` is the share of the examined frames that it was in."""
    sizes = np.bincount(species)
    variety = one.count * one.count / int((sizes * sizes).sum())
    organs = sum(len(organ.members) > one.count / 100 for organ in one.organs)
    richness = np.sqrt(np.sqrt(one.count * min(max(organs, 1), 4 * variety)) * variety)
    order = (0.3 + one.segregation) * (0.5 + one.mirror) * min(2 * one.solidity, 1)
    endurance = (0.5 + lived) * (0.3 + one.constancy)
    return float(np.round(richness * order * endurance * (1 if one.whole else 0.3), 3))


def _names(order: list[Life], found: dict[Life, Organism]) -> dict[Life, str]:
    """Each is named after its most central member that names no other."""
    names: dict[Life, str] = {}
    taken: set[int] = set()
    for life in order:
        one = found[life]
        central = one.members[np.argsort(lengths(one.positions - one.centre), kind="stable")].tolist()
        heart = next((member for member in central if member not in taken), None)
        names[life] = f"o{central[0]}-{one.frame}" if heart is None else f"o{heart}"
        taken.add(central[0] if heart is None else heart)
    return names
