"""Setting a line of type as outlines."""

import unicodedata
from dataclasses import dataclass, replace
from itertools import zip_longest

import numpy as np

from ..arrays import Reals
from ..errors import PetriError
from .shapes import Shape
from .typeface import SERIF, Face, face_named


def _has(character: str) -> bool:
    visible = character.isprintable() and not unicodedata.combining(character)
    return visible and character in face_named("").glyphs


def spelled_out(text: str) -> str:
    """`text`, with each character that the typeface lacks as its code point, from which it can be typed."""
    return "".join(character if _has(character) else f"[U+{ord(character):04X}]" for character in text)


def lettered(key: str, text: str) -> str:
    """A name as it will be set. Code points in a name would spoil the sheet, so it is refused instead."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    if lacking := next((character for character in text if not _has(character)), None):
        raise PetriError(
            f"{key}: the typeface has no {lacking!r}. It has Latin, Greek and Cyrillic letters; "
            f"give {key}= in one of those."
        )
    return text


@dataclass(frozen=True)
class Font:
    face: str
    size: float
    colour: Reals
    tracking: float = 0
    """Added between letters, in ems."""

    def width(self, text: str) -> float:
        return float(self._places(text)[-1] - self.tracking) * self.size

    def within(self, text: str, width: float) -> "Font":
        """This font, made smaller if `text` would be wider than `width`."""
        return replace(self, size=self.size * min(width / max(self.width(text), 1e-9), 1))

    def set(self, text: str, x: float, baseline: float, align: float = 0) -> Shape:
        """`align` is the share of the line that lies left of `x`."""
        face, left = self._face_for(text), x - align * self.width(text)
        contours = [
            np.add(contour, (place, 0)) * self.size + (left, baseline)
            for character, place in zip(text, self._places(text), strict=False)
            for contour in face.outline(character)
        ]
        return Shape(tuple(contours), self.colour, text)

    def _face_for(self, text: str) -> Face:
        """The italics have no Greek or Cyrillic, and the serif lacks some rarer letters."""
        face = face_named(self.face)
        plainer = "Bold" if self.face == SERIF else self.face.removesuffix("It")
        return face if face.glyphs.keys() >= set(text) else face_named(plainer)

    def _places(self, text: str) -> Reals:
        face = self._face_for(text)
        pairs = zip_longest(text, text[1:], fillvalue="")
        return np.cumsum([0, *(face.advance(*pair) + self.tracking for pair in pairs)])
