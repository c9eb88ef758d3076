"""The settings that turn an sRGB picture into a lab's file, or into a preview of its print."""

from typing import Self

from pydantic import Base64Bytes, Field, model_validator

from .. import progress
from ..errors import PetriError
from ..export.page import Space
from ..marks import Marks
from ..params import Params, param
from ..printing.profile import Intent, Profile
from ..render.grid import Grid
from ..render.painter import Painter

CONVERTED_TO = "converted_to"
"""The key, among a file's output settings, that names the profile that it was made with."""
_SURVEY = 1500
"""Pixels along a picture that is painted to be measured. In a smaller one, lines blend with the ground."""


class ProfileData(Params):
    icc: Base64Bytes = Field(repr=False)


class Lab(Params):
    profile_data: ProfileData | None = param(
        "Set by `profile=FILE`: a lab's RGB or CMYK profile, to convert to."
    )
    intent: Intent = param("How colours are brought into its gamut. All but `absolute` keep shadow detail.")
    soft_proof: bool = param("Whether to write how the print will look, in sRGB, instead of the lab's file.")
    gamut_warning: bool = param("A soft proof, with colours that the profile cannot reach in flat green.")

    @model_validator(mode="after")
    def _previews_need_a_profile(self) -> Self:
        if self.previewed and self.profile_data is None:
            raise ValueError("A soft proof or a gamut warning needs the lab's profile. Add profile=FILE")
        return self

    @property
    def previewed(self) -> bool:
        return self.soft_proof or self.gamut_warning

    def open_profile(self) -> Profile | None:
        return Profile(self.profile_data.icc, self.intent) if self.profile_data else None

    def recorded_profile(self) -> dict[str, str]:
        """As a file carries it: enough to ask for it again."""
        profile = self.open_profile()
        return {CONVERTED_TO: profile.name[:80] or "unnamed", "intent": self.intent} if profile else {}

    def space(self, profile: Profile | None, transparent: bool) -> Space:
        mode = "RGBA" if transparent else "RGB"
        if profile is None:
            return Space(mode)
        if self.previewed:
            return Space(mode, None, profile.with_warning if self.gamut_warning else profile.soft_proof)
        return converted_space(profile, transparent)


def converted_space(profile: Profile, transparent: bool) -> Space:
    if profile.mode == "CMYK" and transparent:
        raise PetriError("CMYK has no transparent ground. For bare paper, use palette.paper=#ffffff.")
    return Space("RGBA" if transparent else profile.mode, profile.icc, profile.convert)


def warn_of_gamut(marks: Marks, profile: Profile) -> None:
    scale = _SURVEY / max(marks.frame.width, marks.frame.height)
    width, height = (max(round(side * scale), 1) for side in (marks.frame.width, marks.frame.height))
    share = profile.out_of_gamut(Painter(marks, Grid.over(marks.frame, width, height)).paint()).mean()
    if share >= 0.001:
        progress.note(
            f"{share:.1%} of the picture is outside the profile's gamut and will print duller. "
            "To see where, add gamut_warning=true."
        )
