"""Mutating and crossing recipes, of any system.

The genes of a recipe are its matrices, its radii and the numbers that its piece left to the seed.
A child is an ordinary recipe, and depends only on its parents and a seed.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..arrays import Doubles, Integers
from ..errors import PetriError
from ..params import parse
from ..recipe import SYSTEM_SECTIONS, Recipe
from ..seeds import uniform
from ..sim.portable import normal
from ..sim.simulation import settle_events
from ..sim.system import system_of
from .curation.anatomy import is_portrait
from .matrix_breeding import cross_tables, waves_in

MATRIX = "rules.matrix."
TABLES = (MATRIX, "rules.radius.")
_SAMPLE = 8
"""This many seeds of a piece show its ranges."""
_LEEWAY = 0.35
"""Where they do not, a gene may stray by this share of its value."""
_TRIES = 8
_TOGETHER = 0.7
_BUILD = {"rules.rhythm.depth": (0, 3), "system.core": (1 - _LEEWAY, 1 + _LEEWAY)}
"""These shape an animal as much as its matrix does, so they vary by these factors even if fixed."""
NEAR_MOTHER, _BETWEEN = (-0.25, 0.5), (0.4, 0.6)
"""The least and greatest share that a child has of its father."""


class Gene(NamedTuple):
    low: float
    high: float
    lead: str
    """The key that it moves with: its own, or that of a number which it always equals."""
    waves: int = 0
    """If its table is bred as a whole, the number of waves that a mutation is made of."""


Genes = dict[str, Gene]
"""By dotted key."""


def numbers_in(recipe: Recipe) -> dict[str, float]:
    """Every real number of the simulation, by dotted key."""
    return dict(_leaves({key: getattr(recipe, key) for key in (*SYSTEM_SECTIONS, "events")}, ""))


def genes_around(*recipes: Recipe) -> Genes:
    """For favourites: their tables and what their seeds chose, with room on either side."""
    columns = _columns(recipes)
    chosen = {key for recipe in recipes for key in recipe.choices if key in columns}
    if not any(not key.startswith(TABLES) for key in chosen):
        chosen = {key for key in columns if key.startswith("system.") and ".size." not in key}
    ranges = {key: _widened(values) for key, values in columns.items() if key in chosen and any(values)}
    return _tied(ranges | _table_ranges(columns, widen=True), columns, _waves(recipes))


def genes_across(recipes: Sequence[Recipe]) -> Genes:
    """For seeds of one piece: its tables and whatever varies smoothly, within the ranges that they show."""
    if len(recipes) < _SAMPLE:
        return genes_around(*recipes)
    columns = _columns(recipes)
    smooth = {key: values for key, values in columns.items() if len(set(values)) > max(0.8 * len(values), 3)}
    ranges = {key: (min(values), max(values)) for key, values in smooth.items()}
    ranges |= _table_ranges(columns, widen=False)
    if is_portrait(recipes[0]):
        for key, (least, most) in _BUILD.items():
            if key not in ranges and any(values := columns.get(key, [])):
                ranges[key] = least * min(values), most * max(values)
    return _tied(ranges, columns, _waves(recipes)) or genes_around(*recipes)


def genome_of(recipe: Recipe, genes: Genes) -> Doubles:
    """Where each gene lies in its range, from 0 to 1; NaN if the recipe lacks it."""
    numbers = numbers_in(recipe)
    return np.array(
        [(numbers.get(key, np.nan) - low) / (high - low or 1) for key, (low, high, *_) in genes.items()]
    )


def with_genome(recipe: Recipe, genes: Genes, genome: Doubles) -> Recipe | None:
    """None if the system refuses it."""
    own, shares = numbers_in(recipe), dict(zip(genes, genome.tolist(), strict=True))
    values = {key: low + shares[key] * (high - low) for key, (low, high, *_) in genes.items() if key in own}
    return with_numbers(recipe, {key: value for key, value in values.items() if not math.isnan(value)})


def cross(
    mothers: Doubles,
    fathers: Doubles,
    genes: Genes,
    seed: str,
    strength: float | Doubles,
    fathers_share: tuple[float, float],
) -> Doubles:
    """A child's genome for each row of the parents'. `strength` is the usual shift of a gene.

    This is Vassiliades and Mouret's Iso+LineDD: one step along the line between the parents, and noise.
    """
    rows, (least, most) = np.arange(len(mothers))[:, None], fathers_share
    along = uniform(seed, "breed.along", rows) * (most - least) + least
    steps = np.nan_to_num(fathers - mothers)
    children = mothers + along * steps
    single = np.array([not gene.waves for gene in genes.values()])
    if singles := {key: gene for key, gene in genes.items() if not gene.waves}:
        children[:, single] = (children[:, single] + strength * _mutations(singles, seed, rows)).clip(0, 1)
    for table in TABLES:
        if keys := [key for key, gene in genes.items() if gene.waves and key.startswith(table)]:
            at, (down, across) = np.isin(list(genes), keys), _places(keys)
            own, other = (_as_tables(one[:, at], down, across) for one in (mothers, mothers + steps))
            strengths = np.broadcast_to(strength, along.shape)[..., None]
            bred = cross_tables(
                own, other, along[..., None], genes[keys[0]].waves, f"{table}{seed}", strengths
            )
            # Clipping would put kinks in a matrix.
            children[:, at] = (bred if table == MATRIX else bred.clip(0, 1))[:, down, across]
    return children


def _mutations(genes: Genes, seed: str, rows: Integers) -> Doubles:
    noise = _noise(seed, "own", rows, [gene.lead for gene in genes.values()])
    # Entries that move one by one cancel out, so a table also moves as a whole, and so does its diagonal.
    for name, group in (("table", table_of), ("diagonal", _diagonal_of)):
        groups = [group(key) for key in genes]
        noise += _TOGETHER * _noise(seed, name, rows, groups) * (np.array(groups) != "")
    return noise


def _places(keys: Sequence[str]) -> Integers:
    return np.array([key.split(".")[2:] for key in keys], np.intp).T


def _as_tables(entries: Doubles, down: Integers, across: Integers) -> Doubles:
    """An entry that is held, or that a parent lacks, stands at the mean of the rest."""
    side = max(down.max(), across.max()) + 1
    tables = np.full((len(entries), side, side), np.nan)
    tables[:, down, across] = entries
    known = np.ma.masked_invalid(entries).mean(axis=1).filled(0)
    return np.where(np.isnan(tables), known[:, None, None], tables)


def bred_whole(genes: Genes) -> bool:
    return any(gene.waves for gene in genes.values())


def table_of(key: str) -> str:
    """Empty for a key that is in none."""
    return next((table for table in TABLES if key.startswith(table)), "")


def _diagonal_of(key: str) -> str:
    return table_of(key) if len({*key.split(".")[2:]}) == 1 else ""


def _noise(seed: str, name: str, rows: NDArray[Any], groups: Sequence[str]) -> Doubles:
    """Columns of one group get the same number."""
    return normal(seed, f"breed.{name}", rows * len(groups) + np.unique(groups, return_inverse=True)[1])


def breed(mother: Recipe, father: Recipe, seed: str, strength: float, genes: Genes | None = None) -> Recipe:
    """A mutated blend. The seed, the look and all that is not a gene are the mother's."""
    genes = genes_around(mother, father) if genes is None else genes
    own = genome_of(mother, genes)
    other = genome_of(father, genes) if father.system["name"] == mother.system["name"] else own
    share = _BETWEEN if bred_whole(genes) else NEAR_MOTHER
    for attempt in range(_TRIES):  # A child that the system refuses is drawn again, nearer to its mother.
        [genome] = cross(own[None], other[None], genes, f"{attempt}:{seed}", strength, share)
        if child := with_genome(mother, genes, own + (genome - own) / (1 << attempt)):
            return child
    return mother


def with_numbers(recipe: Recipe, values: Mapping[str, float]) -> Recipe | None:
    """The recipe with these keys set, or None if its system refuses that."""
    data, before = recipe.plain(), numbers_in(recipe)
    values = {key: float(f"{value:.6g}") for key, value in values.items() if value != before.get(key)}
    for key, value in values.items():
        put(data, key, value)
    stale = any(key.startswith(TABLES) for key in values)  # The generator's keys no longer describe them.
    data["choices"] = {
        key: values.get(key, value)
        for key, value in data["choices"].items()
        if key in before or not (stale and key.startswith("rules"))
    }
    try:
        child = parse(Recipe, data)
        settle_events(child.events, system_of(child))
    except PetriError:
        return None
    return child


def put(data: Any, key: str, value: Any) -> None:
    *above, last = key.split(".")
    for part in above:
        data = data[int(part) if isinstance(data, list) else part]
    data[int(last) if isinstance(data, list) else last] = value


def _leaves(data: Any, above: str) -> Iterator[tuple[str, float]]:
    for key, value in sorted(data.items()) if isinstance(data, dict) else enumerate(data):
        if isinstance(value, float):
            yield f"{above}{key}", value
        elif isinstance(value, dict | list) and "." not in str(key):
            yield from _leaves(value, f"{above}{key}.")


def _columns(recipes: Sequence[Recipe]) -> dict[str, list[float]]:
    columns: dict[str, list[float]] = {}
    for recipe in recipes:
        for key, value in numbers_in(recipe).items():
            columns.setdefault(key, []).append(value)
    return columns


def _widened(values: Sequence[float]) -> tuple[float, float]:
    return min(values) - _LEEWAY * abs(min(values)), max(values) + _LEEWAY * abs(max(values))


def _table_ranges(columns: dict[str, list[float]], widen: bool) -> dict[str, tuple[float, float]]:
    """All the entries of a table share one range."""
    ranges: dict[str, tuple[float, float]] = {}
    for table in TABLES:
        keys = [key for key in columns if key.startswith(table)]
        if values := [value for key in keys for value in columns[key]]:
            span = _widened(values) if widen or min(values) == max(values) else (min(values), max(values))
            ranges |= dict.fromkeys(keys, span if any(values) else (-1.0, 1.0))
    return ranges


def _waves(recipes: Sequence[Recipe]) -> dict[str, int]:
    """By table. Those of portraits and of smooth matrices are bred whole, and others entry by entry."""
    matrices = [np.array(recipe.rules["matrix"], float) for recipe in recipes if "matrix" in recipe.rules]
    smooth, species = list(map(waves_in, matrices)), max(map(len, matrices), default=0)
    if smooth and all(smooth):
        return dict.fromkeys(TABLES, species) | {MATRIX: max(smooth)}
    return dict.fromkeys(TABLES, species) if any(map(is_portrait, recipes)) else {}


def _tied(
    ranges: dict[str, tuple[float, float]], columns: dict[str, list[float]], waves: dict[str, int]
) -> Genes:
    """Reciprocal rules stay reciprocal, and a number that a piece uses twice stays one number."""
    leads: dict[Any, str] = {}
    genes = {}
    for key, (low, high) in ranges.items():
        pair = sorted(key.split(".")) if key.startswith(TABLES) else []
        genes[key] = Gene(
            low, high, leads.setdefault((*pair, *columns[key]), key), waves.get(table_of(key), 0)
        )
    return genes
