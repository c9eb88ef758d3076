"""`mask=IMAGE`: particles start on a picture's figure, most densely where it differs most from the ground."""

from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from ..masks import as_start
from ..pictures import read_picture

READS_FILES = True
_CELLS = 360


def overrides(value: Any, config: dict[str, Any]) -> dict[str, Any]:
    image = read_picture("mask", Path(value).expanduser(), _CELLS, Image.Resampling.BOX)
    opacity, grey = np.asarray(image.getchannel("A"), np.int64), np.asarray(image.convert("L"), np.int64)
    if opacity.min() < 128:
        strength = opacity
    else:  # The ground is whatever the border mostly shows, so light on dark works too.
        border = np.sort(np.concatenate([grey[0], grey[-1], grey[:, 0], grey[:, -1]]))
        strength = np.abs(grey - border[len(border) // 2])
    return as_start("mask", np.minimum(strength * 10 // max(int(strength.max()), 32), 9), config)
