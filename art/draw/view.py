"""The keys of `view`."""

import re
from typing import Annotated, Literal, Self

from pydantic import Field, ValidationError, ValidatorFunctionWrapHandler, field_validator, model_validator

from ..marks import Rect
from ..params import Params, param
from ..recording import Recording

Share = Annotated[float, Field(ge=0, le=1)]
MOST_KINDS = 40
_Move = Annotated[list[Annotated[float, Field(ge=-1, le=1)]], Field(min_length=2, max_length=2)]


class View(Params):
    window: list[Share] = param(
        "The stretch of the recording that is drawn: from, to.",
        unit="shares of its length",
        min_length=2,
        max_length=2,
    )
    crop: list[Share] = param(
        "The part of the frame that is kept: left, top, right, bottom.",
        unit="shares of the frame",
        min_length=4,
        max_length=4,
    )
    zoom: float = param("Magnification about the middle of the crop.", 0.1, 100)
    margin: float = param("Empty ground on each side of the subject.", 0, 0.45, "shares of the frame")
    exposure: float = param(
        "Added to the automatic exposure. More is brighter light, or darker ink.", -10, 10, "stops"
    )

    follow: int | str | None = param(
        "The organism to portray: `finest`, its rank from 1, or its name; null for the whole world.",
        before=None,
    )
    trails: Literal["own", "world"] = param(
        "When following, whether trails show motion within the body, or its way through the world.",
        before="own",
    )
    rest: Literal["shown", "dimmed", "hidden"] = param(
        "When following, what becomes of the rest of the world.", before="shown"
    )
    pan: _Move | Literal["auto"] = param(
        "The camera's move right and down. `auto` cuts a wrapping world where it splits fewest bodies.",
        unit="shares of the frame",
        before=[0.0, 0.0],
    )
    turn: float = param("How far the picture is turned clockwise.", -360, 360, "degrees", before=0.0)
    plate: int | None = param(
        "Draw a plate of at most this many kinds of organism, as `petri specimens` does.",
        1,
        MOST_KINDS,
        before=None,
    )
    plate_aspect: float = param("A plate's width over its height.", 0.5, 2.5, before=0.707)

    yaw: float = param("In 3D, the camera's turn round the upright axis.", -360, 360, "degrees")
    pitch: float = param("In 3D, the camera's tilt.", -180, 180, "degrees")
    perspective: float = param(
        "In 3D, the subject's radius over its distance; 0 is a flat projection.", 0, 0.8
    )
    fog: float = param("In 3D, how much the back of the subject fades.", 0, 1)
    focus: float = param("In 3D, the sharp depth, from -1 at the front to 1 at the back.", -1, 1)
    blur: float = param("In 3D, how much a line spreads one radius from the focus.", 0, 30, "its widths")

    @field_validator("follow", mode="before")
    @classmethod
    def _names_an_organism(cls, which: object) -> object:
        text = str(which).strip().lower()
        if text in ("none", "false", "true"):
            return "finest" if text == "true" else None
        if not re.fullmatch(r"finest|[1-9][0-9]{0,8}|o[0-9]{1,10}(-[0-9]+)?", text):
            raise ValueError(f"it cannot be {which!r}; give finest, a rank from 1, or a name such as o512")
        return int(text) if text.isdecimal() else text

    @field_validator("pan", mode="wrap")
    @classmethod
    def _is_a_move(cls, pan: object, validate: ValidatorFunctionWrapHandler) -> object:
        try:
            return validate(pan)
        except ValidationError:
            raise ValueError("give auto, or two numbers from -1 to 1, as in view.pan=[0.25,0]") from None

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.window[0] > self.window[1]:
            raise ValueError("the window ends before it begins; write it like view.window=[0.5,1]")
        left, top, right, bottom = self.crop
        if min(right - left, bottom - top) < 0.00999:
            raise ValueError("the crop must be at least 0.01 each way; write it like view.crop=[0,0,0.5,0.5]")
        return self

    def frames_of(self, recording: Recording) -> range:
        first, last = (round(share * (len(recording) - 1)) for share in self.window)
        return range(first, last + 1)

    @property
    def is_cropped(self) -> bool:
        return self.crop != [0, 0, 1, 1]

    def cut(self, frame: Rect) -> Rect:
        left, top, right, bottom = self.crop
        x, y = frame.left + frame.width * (left + right) / 2, frame.top + frame.height * (top + bottom) / 2
        across, down = (
            frame.width * (right - left) / self.zoom / 2,
            frame.height * (bottom - top) / self.zoom / 2,
        )
        return Rect(x - across, y - down, x + across, y + down)
