"""A recipe as a new piece, whose seeds vary around it."""

from collections import defaultdict
from pathlib import Path

import numpy as np
import yaml

from ..errors import PetriError
from ..params import Params, param
from ..plugins.registry import stamped_in
from ..recipe import SYSTEM_SECTIONS, Recipe, canonical
from .breeding import MATRIX, genes_around, numbers_in, put, table_of, with_numbers
from .claims import write_text
from .destination import OUTPUTS, name_for
from .later_keys import whole_recipe
from .matrix_breeding import waves_in

_NOT_IN_PIECES = ("format", "piece", "choices", "traits")


class PieceSettings(Params):
    out: Path | None = param("The YAML file to write; under outputs/ unless told.")
    overwrite: bool = param("Whether a different file at `out` may be replaced.")
    variation: float = param("How far a seed may move each gene, as a share of its range.", 0, 1)


def save_piece(recipe: Recipe, settings: PieceSettings) -> Path:
    path = (settings.out or OUTPUTS / f"{name_for(recipe)}.yaml").expanduser()
    if path.suffix.lower() not in (".yaml", ".yml"):
        raise PetriError(f"A piece is a YAML file, and {path} is not. End out= in .yaml.")
    return write_text(path, piece_text(recipe, settings.variation), settings.overwrite)


def piece_text(recipe: Recipe, variation: float) -> str:
    """It keeps the recipe's seed, so with no variation it is that very work."""
    piece = {key: value for key, value in whole_recipe(recipe).items() if key not in _NOT_IN_PIECES}
    for _, section in stamped_in(piece):  # A piece goes on with its plugin as that is edited.
        del section["plugin"]
    if traits := {one.name: one.written() for one in recipe.traits}:
        piece["traits"] = traits
    if "${" in canonical(piece):
        raise PetriError("A name in this recipe holds ${, which a piece would read as a draw. Rename it.")
    piece = {key: value for key, value in piece.items() if value or key not in SYSTEM_SECTIONS}
    for key, draw in _draws(recipe, variation).items():
        put(piece, key, draw)
    body = yaml.safe_dump(piece, sort_keys=False, default_flow_style=None, allow_unicode=True, width=110)
    return f"# Variations on a work of the piece {' '.join(recipe.piece.split())!a}.\n{body}"


def _draws(recipe: Recipe, variation: float) -> dict[str, str]:
    genes, values = genes_around(recipe), numbers_in(recipe)
    groups, smooth = defaultdict(list), waves_in(np.array(recipe.rules.get("matrix", []), float))
    for key, gene in genes.items():
        if not (smooth and key.startswith(MATRIX)):  # Entries that are drawn one by one would roughen it.
            groups[table_of(key) or gene.lead].append(key)
    draws = {}
    for keys in groups.values():
        ends = []
        for side in (-1, 1):  # A side that the system refuses is left out, so that every seed is valid.
            moved = {key: values[key] + side * variation * (genes[key].high - genes[key].low) for key in keys}
            moved = {key: min(max(value, genes[key].low), genes[key].high) for key, value in moved.items()}
            ends.append(moved if with_numbers(recipe, moved) else values)
        for key in keys:
            low, high = (f"{end[key]:.6g}" for end in ends)
            if low != high:
                lead = genes[key].lead
                draws[key] = f"${{between:{low},{high}}}" if lead == key else f"${{{lead}}}"
    return draws
