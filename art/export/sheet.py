"""The sheet: its size in pixels or as paper, and what lies round the picture."""

import re
from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, TypeAdapter, model_validator

from ..errors import PetriError
from ..marks import Rect
from ..params import Colour, Params, param
from ..render.placement import FitName, fit_param

LONGEST_SIDE = 200_000
MM_PER = {"mm": 1.0, "cm": 10.0, "in": 25.4, "pt": 25.4 / 72}
SLUG = 10.0
CAPTION_HEIGHT = 7.5
"""In percent of the sheet's shorter side, like the next three."""
_USUAL_MARGIN, _WIDEST_MARGIN, _LEAST_FOOT = 7, 45, 4
MOST_INKS = 16
USUAL_COATS = 5
_SCREENS = {"720p": "1280x720", "1080p": "1920x1080", "4k": "3840x2160", "8k": "7680x4320"}
_NUMBER, _UNIT, _BY = r"(\d+\.?\d*|\.\d+)", r"\s*(mm|cm|in|pt)", r"\s*[x\u00d7]\s*"


def _pixels(typed: Any) -> Any:
    text = "x".join(map(str, typed)) if isinstance(typed, list | tuple) else str(typed)
    text = _SCREENS.get(text.strip().lower(), text)
    found = re.fullmatch(rf"(\d{{1,20}})(?:{_BY}(\d{{1,20}}))?(?:px)?", text.strip().lower())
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


def _margin(typed: Any) -> str:
    text = str(typed).strip().lower()
    if not re.fullmatch(rf"{_NUMBER}(?:{_UNIT}|\s*%)?", text):
        raise ValueError(f"{typed!r} is not a margin; write it like 20mm, 1in or 8%")
    return text


def _switch(typed: Any) -> Any:
    if isinstance(typed, str) and typed.lower() not in ("true", "false", "yes", "no", "on", "off", "1", "0"):
        raise ValueError("it is true or false; give its words as title=, artist= and number=")
    return typed


def _inks(typed: Any) -> Any:
    if typed is None:
        return None
    count = len(typed) if isinstance(typed, list) else int(typed) if str(typed).isdecimal() else 0
    if not 1 <= count <= MOST_INKS:
        raise ValueError(f"give a count from 1 to {MOST_INKS}, or as many colours, like [#0078bf,#ff48b0]")
    if isinstance(typed, list):
        return TypeAdapter(list[Colour]).validate_python(typed)
    return count


def measured_paper(typed: Any) -> dict[str, float] | None:
    """The paper that a text like 500x700mm describes."""
    found = re.fullmatch(rf"{_NUMBER}{_BY}{_NUMBER}{_UNIT}", str(typed).strip().lower())
    return found and {
        "width": float(found[1]) * MM_PER[found[3]],
        "height": float(found[2]) * MM_PER[found[3]],
    }


Pixels = Annotated[list[int], BeforeValidator(_pixels)]
Length = Annotated[float, BeforeValidator(_millimetres)]
Words = Annotated[str, Field(max_length=120, coerce_numbers_to_str=True)]


class Paper(Params):
    width: Length = param("Its width.", 10, 20_000, "mm")
    height: Length = param("Its height.", 10, 20_000, "mm")


@dataclass(frozen=True)
class Layout:
    """A sheet made exact. Its sizes include bleed and slug, and its rectangles are in millimetres."""

    pixels: tuple[int, int]
    millimetres: tuple[float, float]
    dpi: float
    bleed: float
    slug: float = 0
    """White paper outside the bleed, where the crop marks stand."""
    margin: float = 0
    foot: float = 0
    """The bottom margin, with the caption's room."""
    beside: tuple[float, float] = (0, 0)
    """For a panel, how far the other panels and their gaps reach to its left and right."""

    @property
    def scale(self) -> tuple[float, float]:
        """Pixels to the millimetre, across and down."""
        return self.pixels[0] / self.millimetres[0], self.pixels[1] / self.millimetres[1]

    @property
    def bled(self) -> Rect:
        return Rect(0, 0, *self.millimetres).grown(-self.slug)

    @property
    def trim(self) -> Rect:
        return self.bled.grown(-self.bleed)

    @property
    def area(self) -> Rect:
        """Where the work's frame is fitted."""
        return self.trim.grown(-self.margin)._replace(bottom=self.trim.bottom - self.foot)

    @property
    def across_panels(self) -> Rect:
        """The areas of all the panels, with what lies between them."""
        area = self.area
        return area._replace(left=area.left - self.beside[0], right=area.right + self.beside[1])

    @property
    def unlettered(self) -> tuple[Rect, ...]:
        """If there is a caption, the areas without it: with the margin, and without that too."""
        return (self.trim.grown(-self.margin), self.trim) if self.foot > self.margin else ()

    @property
    def shown(self) -> Rect:
        """Where marks may fall: the area, and on into the bleed on each side that has no margin."""
        sides = self.area if self.margin else self.bled
        return sides._replace(bottom=self.area.bottom) if self.foot else sides


class Sheet(Params):
    """All that decides a file's looks besides the recipe. Files carry it, so none of it is a path."""

    size: Pixels = param("The longer side, or WIDTHxHEIGHT.", unit="pixels")
    paper: Annotated[Paper | None, BeforeValidator(lambda typed: measured_paper(typed) or typed)] = param(
        "A named paper, or one like 500x700mm or 18x24in. It takes the place of `size`."
    )
    orientation: Literal["auto", "portrait", "landscape"] = param("`auto` turns the paper for a wide work.")
    fit: FitName = fit_param()
    dpi: float = param("Resolution.", 10, 4800, "pixels per inch")
    bleed: Length = param("Extra picture on each side, to be trimmed off.", 0, 100, "mm, or with a unit")
    crop_marks: bool = param(f"Whether to add {SLUG:g} mm of white outside the bleed, with marks to cut by.")
    margin: Annotated[str, BeforeValidator(_margin)] | None = param(
        "Blank paper inside the trim, like 20mm or 8% of the shorter side. None unless told, "
        f"or {_USUAL_MARGIN}% with a caption or a border."
    )
    border: Colour | None = param("The colour of the margin; the ground's unless told.")
    bits: Annotated[int, Field(ge=8, le=16, multiple_of=8)] | None = param(
        "8 or 16 for each channel. TIFF has 16 unless told, and the others 8."
    )
    transparent: bool = param("Whether to leave out the ground.")
    caption: Annotated[bool | None, BeforeValidator(_switch)] = param(
        "Whether to letter title, artist, number and seed under the picture; yes if any of them is given."
    )
    title: Words | None = param("The work's title; the piece's name unless told.")
    artist: Words | None = param("Who made it.")
    number: Words | None = param("Its place in the edition, like 7/50 or A.P.")
    inks: Annotated[int | list[Colour] | None, BeforeValidator(_inks)] = param(
        "For SVG and separations: a number of inks, or a list of their colours. The work's own unless told."
    )
    nib: Annotated[float, Field(ge=0.02, le=20), BeforeValidator(_millimetres)] | None = param(
        "For SVG: the width of the pens. Unless told, that of the style's strokes, or 0.3 where it has tone.",
        unit="mm, or with a unit",
    )
    coats: float | None = param(
        f"For SVG: the most coats of ink on a square millimetre, {USUAL_COATS} unless told; 0 is no limit.",
        0,
        1000,
        before=None,
    )
    k_only: bool | None = param(
        "In CMYK: whether a dark caption and crop marks are solid black ink alone; yes unless told.",
        before=None,
    )

    panels: int = param(
        "How many sheets the work is spread over, side by side. `paper` is each one's, `size` the whole's.",
        1,
        12,
        before=1,
    )
    gap: Length = param(
        "The wall between two panels. What lies there is left out.", 0, 5000, "mm", before=0.0
    )
    panel: int | None = param("Make only this panel, counted from the left.", 1, 12, before=None)

    @model_validator(mode="after")
    def _panel_exists(self) -> Self:
        if (self.panel or 1) > self.panels:
            raise ValueError(f"panel={self.panel} is beyond panels={self.panels}; lower it or add panel=null")
        return self

    @property
    def captioned(self) -> bool:
        return any((self.title, self.artist, self.number)) if self.caption is None else self.caption

    def layout(self, aspect: float) -> Layout:
        """For a work that is `aspect` times as wide as it is high. Without `panel`, all are one sheet."""
        width, height = self._trimmed(aspect)
        percent, slug = self._margin_percent(aspect), SLUG * self.crop_marks
        foot = max(percent, _LEAST_FOOT) + CAPTION_HEIGHT if self.captioned else percent
        margin, foot = (share * min(width, height) / 100 for share in (percent, foot))
        pitch, beside = width + self.gap, (0.0, 0.0)
        if self.panel:
            beside = pitch * (self.panel - 1), pitch * (self.panels - self.panel)
        else:
            width += pitch * (self.panels - 1)
        width, height = (side + 2 * (self.bleed + slug) for side in (width, height))
        per_mm = self.dpi / MM_PER["in"]
        pixels = (round(width * per_mm), round(height * per_mm))
        return Layout(pixels, (width, height), self.dpi, self.bleed, slug, margin, foot, beside)

    def recorded(self, aspect: float) -> dict[str, Any]:
        """As a file carries it. The margin is a share, so a reprint of any size keeps the composition."""
        output = self.model_dump(mode="json", include=set(Sheet.model_fields))
        return output | {"margin": self.margin and f"{self._margin_percent(aspect):.6f}%"}

    def _trimmed(self, aspect: float) -> tuple[float, float]:
        """Of one panel."""
        if self.paper is None:
            sides = self.size
            if len(sides) == 1:
                sides = [max(round(sides[0] * min(share, 1)), 1) for share in (aspect, 1 / aspect)]
            width, height = (side / (self.dpi / MM_PER["in"]) for side in sides)
            if (gaps := self.gap * (self.panels - 1)) >= 0.9 * width:
                raise PetriError(
                    f"gap={self.gap:g}mm leaves no room for {self.panels} panels in a work {width:.0f} mm "
                    "across. Lower gap=, raise size=, or give each panel's paper=."
                )
            return (width - gaps) / self.panels, height
        width, height = self.paper.width, self.paper.height
        if self.orientation == "landscape" or (self.orientation == "auto" and aspect / self.panels > 1.05):
            return max(width, height), min(width, height)
        return (min(width, height), max(width, height)) if self.orientation == "portrait" else (width, height)

    def _margin_percent(self, aspect: float) -> float:
        if self.margin is None:
            return _USUAL_MARGIN if self.captioned or self.border else 0
        shorter = min(self._trimmed(aspect))
        percent = float(self.margin[:-1]) if "%" in self.margin else _millimetres(self.margin) / shorter * 100
        if percent > _WIDEST_MARGIN:
            raise PetriError(
                f"margin={self.margin} leaves no room for the picture on a sheet {shorter:.0f} mm across. "
                f"Keep it under {_WIDEST_MARGIN}%, which is {shorter * _WIDEST_MARGIN / 100:.0f}mm."
            )
        return round(percent, 6)
