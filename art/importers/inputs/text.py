"""`text=WORDS`: particles start in the shape of the letters."""

import textwrap
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...errors import PetriError
from ...printing.lettering import Font, lettered
from ...printing.typeface import SERIF
from ..masks import as_start

READS_FILES = False
LONGEST_TEXT = 200
_LEADING, _LINE = 1.15, 8
_CELLS = 420
"""To the em, for one letter. More letters are smaller, so that the mask stays about the same size."""


def overrides(value: Any, config: dict[str, Any]) -> dict[str, Any]:
    if not 0 < len(str(value).strip()) <= LONGEST_TEXT:
        raise PetriError(f"text= takes 1 to {LONGEST_TEXT} characters. Shorten it, or use mask=IMAGE.")
    font = Font(SERIF, max(round(_CELLS / np.sqrt(len(str(value)))), 48), np.zeros(3), tracking=0.03)
    contours = [
        contour
        for index, line in enumerate(_lines(str(value)))
        for contour in font.set(lettered("text", line), 0, index * _LEADING * font.size, 0.5).contours
    ]
    return as_start("text", 9 * _filled(np.concatenate(contours)), config)


def _lines(text: str) -> list[str]:
    """Lines break where typed, with a new line or a /, and otherwise so as to make a block."""
    typed = [line for line in text.replace("/", "\n").splitlines() if line.strip()] or [text]
    width = max(_LINE, int(np.sqrt(len(text) * 5)))
    return typed if len(typed) > 1 else textwrap.wrap(typed[0], width, break_long_words=False)


def _filled(curves: NDArray[np.float64]) -> NDArray[np.int64]:
    """Which cells' centres the outlines enclose. A font library's rasteriser may change between versions."""
    t = np.linspace(0, 1, 9)[:, None, None]
    points = (1 - t) * (1 - t) * curves[:, 0] + 2 * t * (1 - t) * curves[:, 1] + t * t * curves[:, 2]
    points -= np.floor(points.min(axis=(0, 1)))
    a, b = points[:-1].reshape(-1, 2), points[1:].reshape(-1, 2)
    columns, rows = np.ceil(points.max(axis=(0, 1))).astype(int) + 1
    row, edge = np.nonzero(
        (a[:, 1] <= np.arange(rows)[:, None] + 0.5) != (b[:, 1] <= np.arange(rows)[:, None] + 0.5)
    )
    a, b = a[edge], b[edge]
    x = a[:, 0] + (row + 0.5 - a[:, 1]) * (b[:, 0] - a[:, 0]) / (b[:, 1] - a[:, 1])
    winding = np.zeros((rows, columns + 1), np.int64)
    np.add.at(winding, (row, np.ceil(x - 0.5).astype(int)), np.where(b[:, 1] > a[:, 1], 1, -1))
    return (np.cumsum(winding, axis=1) != 0).astype(np.int64)
