"""The ground of a look, where it is not the palette's: a colour, a paper's texture or the user's picture."""

import base64
import functools
import io
import warnings
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ..errors import PetriError
from ..marks import Grain, Rect, Underlay
from ..params import Colour, Params, param
from ..seeds import stream_key

Texture = Literal["rag", "wove", "laid", "washi", "linen"]
PICTURE_SIDE, PICTURE_BYTES = 8192, 4_000_000
"""The most that a recipe holds of a picture. Every output carries it."""


class GroundKeys(Params):
    colour: Colour | None = param("The colour under all layers; null for the palette's.", before=None)
    texture: Texture | None = param(
        "The paper: `rag` is rough, `wove` fine, `laid` ribbed, `washi` fibrous and `linen` woven.",
        before=None,
    )
    strength: float = param("How strongly the texture shows.", 0, 4, before=1.0)
    size: float = param("A factor on the size of the texture's grain.", 0.1, 10, before=1.0)
    picture: str | None = param(
        "The picture that background=FILE brought in, as a PNG or JPEG in base64.",
        before=None,
        max_length=PICTURE_BYTES * 4 // 3 + 4,
    )

    def underlay(self, seed: str, uncropped: Rect | None = None) -> Underlay | None:
        grain = None
        if self.texture and self.strength:
            grain = Grain(self.texture, self.strength, self.size, int(stream_key(seed, "ground")))
        if self.picture is None:
            return Underlay(None, grain) if grain else None
        return Underlay(_decoded(self.picture), grain, uncropped)


@functools.lru_cache(maxsize=1)
def _decoded(text: str) -> NDArray[np.uint8]:
    try:
        file = io.BytesIO(base64.b64decode(text, validate=True))
        with warnings.catch_warnings(action="ignore"), Image.open(file, formats=["PNG", "JPEG"]) as image:
            if max(image.size) <= PICTURE_SIDE:
                return np.asarray(image.convert("RGB"))
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        pass
    raise PetriError("ground.picture does not hold a picture that can be used. Give background=FILE.")
