"""`background=`: a colour, one of our papers, or a picture, whose pixels then travel in the recipe."""

import base64
import io
import re
from pathlib import Path
from typing import Any, get_args

import numpy as np
from PIL import Image

from ... import progress
from ...colour import decode
from ...draw.ground import PICTURE_BYTES, PICTURE_SIDE, GroundKeys, Texture
from ...errors import PetriError, suggest
from ...params import parse
from ...printing.inks import hex_of
from ..pictures import read_picture

READS_FILES = True
_QUALITIES = (95, 88)
_MOST_LOSSLESS = 9_000_000
"""Pixels. A larger picture is not even tried as a PNG."""


def overrides(value: str, config: dict[str, Any]) -> dict[str, Any]:
    textures = get_args(Texture)
    if value.lower() in textures:
        return {"ground.texture": value.lower()}
    if value.lower() in ("null", "none"):
        return {"ground": GroundKeys.model_validate({}).plain()}
    if re.fullmatch(r"#\w*|[0-9a-fA-F]{6}", value):
        return {"ground.colour": value, "ground.picture": None}
    path = Path(value).expanduser()
    if value.lower() == "transparent":
        raise PetriError("background= chooses a ground. To have none, write transparent=true.")
    if value.isalpha() and not path.is_file():
        raise PetriError(
            f"background={value} is not a file, a colour such as #f4efe6, or a paper. "
            f"{suggest(value, textures)}"
        )
    image = read_picture("background", path, PICTURE_SIDE, Image.Resampling.LANCZOS)
    behind = parse(GroundKeys, {"colour": config["palette"].get("paper")}, "palette.paper").colour
    image = Image.alpha_composite(Image.new("RGBA", image.size, behind), image).convert("RGB")
    usual = np.median(np.asarray(image.resize((32, 32), Image.Resampling.BOX)), axis=(0, 1))
    picture = base64.b64encode(_packed(image, value)).decode()
    return {"ground.picture": picture, "ground.colour": hex_of(decode(usual / 255))}


def _packed(image: Image.Image, name: str) -> bytes:
    """Lossless if that fits, or else as good a JPEG as does. No tag is kept, such as where it was taken."""
    whole = image.size
    if whole[0] * whole[1] <= _MOST_LOSSLESS and len(data := _saved(image, "PNG")) <= PICTURE_BYTES:
        return data
    for quality in _QUALITIES:
        if len(data := _saved(image, "JPEG", quality=quality, subsampling=0)) <= PICTURE_BYTES:
            return data
    width, height = whole
    while len(data) > PICTURE_BYTES:
        shrink = 0.97 * (PICTURE_BYTES / len(data)) ** 0.5
        width, height = max(int(width * shrink), 1), max(int(height * shrink), 1)
        smaller = image.resize((width, height), Image.Resampling.LANCZOS)
        data = _saved(smaller, "JPEG", quality=_QUALITIES[-1], subsampling=0)
    progress.note(f"background={name} is kept at {width:,} x {height:,} pixels, to fit in the recipe.")
    return data


def _saved(image: Image.Image, kind: str, **options: int) -> bytes:
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()
