"""A work's words, and the two lines that they make under its picture."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Reals
from ..colour import from_oklab, to_oklab
from ..export.sheet import Layout, Sheet
from ..printing.lettering import Font, lettered, spelled_out
from ..printing.shapes import Shape
from ..recipe import Recipe

DOT = "   \u00b7   "
_LONGEST_SEED = 72
"""Characters in a caption: a 64-digit hash fits whole."""


@dataclass(frozen=True)
class Label:
    """A work's words, all of which the typeface can set."""

    title: str
    artist: str
    number: str
    seed: str

    @classmethod
    def of(cls, recipe: Recipe, title: str | None, artist: str | None, number: str | None) -> "Label":
        name = recipe.piece.replace("_", " ").strip()
        return cls(
            lettered("title", title) if title else spelled_out(name[:1].upper() + name[1:]),
            lettered("artist", artist or ""),
            lettered("number", number or ""),
            spelled_out(recipe.seed),
        )

    @property
    def short_seed(self) -> str:
        keep = _LONGEST_SEED // 2
        return (
            self.seed if len(self.seed) <= _LONGEST_SEED else f"{self.seed[:keep]}\u2026{self.seed[-keep:]}"
        )


def label_for(recipe: Recipe, sheet: Sheet) -> Label | None:
    return Label.of(recipe, sheet.title, sheet.artist, sheet.number) if sheet.captioned else None


def type_colour(behind: Reals) -> Reals:
    """A dark or pale tone of the paper itself, which is quieter than black or white."""
    lightness, *chroma = to_oklab(behind)
    return from_oklab(np.array([0.3 if lightness > 0.58 else 0.84, *np.clip(chroma, -0.02, 0.02)]))


def caption(label: Label | None, layout: Layout, colour: Reals) -> list[Shape]:
    """Two centred lines under the picture, which leave the corners free for a pencil."""
    if label is None:
        return []
    unit, area = min(layout.trim.width, layout.trim.height) / 100, layout.area
    middle, room = (area.left + area.right) / 2, min(area.width, layout.trim.width - 8 * unit)
    details = DOT.join(filter(None, [label.artist, label.number, f"seed {label.short_seed}"]))
    lines = (
        (label.title, Font("LightIt", 2.2 * unit, colour, 0.02), 4.8),
        (details, Font("", 1.05 * unit, colour, 0.07), 7.2),
    )
    return [
        font.within(text, room).set(text, middle, area.bottom + drop * unit, 0.5)
        for text, font, drop in lines
    ]
