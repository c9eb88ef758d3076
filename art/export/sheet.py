"""The size of a picture: pixels, or paper at a resolution."""

import re
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from ..params import Params, param

LONGEST_SIDE = 200_000
MM_PER = {"mm": 1.0, "cm": 10.0, "in": 25.4, "pt": 25.4 / 72}
_NUMBER, _UNIT, _BY = r"(\d+\.?\d*|\.\d+)", r"\s*(mm|cm|in|pt)", r"\s*[x\u00d7]\s*"


def _pixels(typed: Any) -> Any:
    text = "x".join(map(str, typed)) if isinstance(typed, list | tuple) else str(typed)
    found = re.fullmatch(rf"(\d{{1,12}})(?:{_BY}(\d{{1,12}}))?(?:px)?", text.strip().lower())
    if not found:
        raise ValueError(f"{text!r} is not a size in pixels; write it like 1600 or 1920x1080, or use paper=")
    sides = [int(side) for side in found.groups() if side]
    if not 0 < min(sides) <= max(sides) <= LONGEST_SIDE:
        raise ValueError(f"{text} is impossible; each side must be 1 to {LONGEST_SIDE:,} pixels")
    return sides


def _millimetres(typed: Any) -> Any:
    found = re.fullmatch(rf"{_NUMBER}(?:{_UNIT})?", str(typed).strip().lower())
    if not found:
        raise ValueError(f"{typed!r} is not a length; write it like 3mm or 0.125in")
    return float(found[1]) * MM_PER[found[2] or "mm"]


def measured_paper(typed: Any) -> dict[str, float] | None:
    """The paper that a text like 500x700mm describes."""
    found = re.fullmatch(rf"{_NUMBER}{_BY}{_NUMBER}{_UNIT}", str(typed).strip().lower())
    return found and {
        "width": float(found[1]) * MM_PER[found[3]],
        "height": float(found[2]) * MM_PER[found[3]],
    }


Pixels = Annotated[list[int], BeforeValidator(_pixels)]
Length = Annotated[float, BeforeValidator(_millimetres)]


class Paper(Params):
    width: Length = param("Its width.", 10, 20_000, "mm")
    height: Length = param("Its height.", 10, 20_000, "mm")


@dataclass(frozen=True)
class Layout:
    """A sheet made exact. Its sizes include the bleed."""

    pixels: tuple[int, int]
    millimetres: tuple[float, float]
    dpi: float
    bleed: float

    @property
    def bleed_pixels(self) -> int:
        return round(self.bleed / MM_PER["in"] * self.dpi)


class Sheet(Params):
    size: Pixels = param("The longer side, or WIDTHxHEIGHT.", unit="pixels")
    paper: Annotated[Paper | None, BeforeValidator(lambda typed: measured_paper(typed) or typed)] = param(
        "A named paper, or one like 500x700mm or 18x24in. It takes the place of `size`."
    )
    orientation: Literal["auto", "portrait", "landscape"] = param("`auto` turns the paper for a wide work.")
    dpi: float = param("Resolution.", 10, 4800, "pixels per inch")
    bleed: Length = param("Extra picture on each side, to be trimmed off.", 0, 100, "mm, or with a unit")
    bits: Annotated[int, Field(ge=8, le=16, multiple_of=8)] | None = param(
        "8 or 16 for each channel. TIFF has 16 unless told, and the others 8."
    )

    def layout(self, aspect: float) -> Layout:
        """For a work that is `aspect` times as wide as it is high."""
        per_mm = self.dpi / MM_PER["in"]
        if self.paper is None:
            sides = self.size
            if len(sides) == 1:
                sides = [max(round(sides[0] * min(share, 1)), 1) for share in (aspect, 1 / aspect)]
            width, height = (side / per_mm for side in sides)
        else:
            width, height = self.paper.width, self.paper.height
            if self.orientation == "landscape" or (self.orientation == "auto" and aspect > 1.05):
                width, height = max(width, height), min(width, height)
            elif self.orientation == "portrait":
                width, height = min(width, height), max(width, height)
        width, height = width + 2 * self.bleed, height + 2 * self.bleed
        return Layout((round(width * per_mm), round(height * per_mm)), (width, height), self.dpi, self.bleed)
