"""What the studio knows of a piece beside its recipe: its picture, and the controls that it names."""

import functools
from pathlib import Path

from ..compose.catalogue import Catalogue
from ..compose.composition import Composition
from ..compose.root_config import CONTROLS
from ..errors import PetriError

LIVING = ("cambrian", "diatom", "pond", "islands", "grazers")
"""The pieces that draw the life itself. They are offered first, and a fresh studio opens on the first."""
PICTURES = Path(__file__).with_name("static") / "pieces"
PICTURE_SIDE = 360


def shipped_picture(catalogue: Catalogue, piece: str) -> Path | None:
    """A user's piece may have the name of one of ours."""
    path, ours = PICTURES / f"{piece}.jpg", catalogue.built_in["piece"].get(piece)
    return path if ours == catalogue.options["piece"][piece] and path.is_file() else None


@functools.lru_cache(maxsize=64)
def controls_of(catalogue: Catalogue, piece: str) -> list[str]:
    """A recipe may name a piece that is not here."""
    if piece not in catalogue.options["piece"]:
        return []
    try:
        named = Composition(catalogue, {"piece": piece}, "1").run().config.get(CONTROLS) or []
    except PetriError:
        return []
    return [str(key) for key in (named if isinstance(named, list) else [named])]
