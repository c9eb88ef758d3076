"""A work's sheet and film: the settings with which it is proofed, and so exported."""

from typing import Any

from ..compose.plan import settings_alone
from ..errors import PetriError, suggest
from ..export.sheet import Sheet
from ..params import Params
from ..products.caption import label_for
from ..products.later_keys import whole_settings
from ..products.loop.settings import FilmSettings
from .work import Work

OUTPUTS: dict[str, type[Params]] = {"sheet": Sheet, "film": FilmSettings}
_OF_ONE_WORK = ("title", "number")


class Outputs(Sheet, FilmSettings):
    """Both, as a piece gives them."""

    def sections(self) -> dict[str, Any]:
        return {
            name: self.model_dump(mode="json", include={*kind.model_fields}) for name, kind in OUTPUTS.items()
        }


def sheet_of(work: Work) -> Sheet:
    return settings_alone(Sheet, work.sheet)


def film_of(work: Work) -> FilmSettings:
    return settings_alone(FilmSettings, work.film)


def with_output(work: Work, key: str, value: object) -> Work:
    """`key` is such as sheet.margin."""
    section, _, name = key.partition(".")
    kind = OUTPUTS[section]
    if name not in kind.model_fields:
        raise PetriError(f"The {section} has no setting {name}. {suggest(name, kind.model_fields)}")
    settings = settings_alone(kind, getattr(work, section) | {name: value})
    if isinstance(settings, Sheet):  # These refuse a margin too wide, and words that cannot be lettered.
        settings.layout(1)
        label_for(work.base, settings)
    return work.but(**{section: settings.plain()}, kept=tuple(dict.fromkeys([*work.kept, key])))


def outputs_in(stored: dict[str, Any]) -> dict[str, Any]:
    """The sheet or the film that a file was made with."""
    section = "film" if "seconds" in stored else "sheet"
    kind = OUTPUTS[section]
    # The codec goes by the format that is chosen on export.
    own = {
        key: it for key, it in whole_settings(kind, stored).items() if key in {*kind.model_fields} - {"codec"}
    }
    return {section: settings_alone(kind, own).plain()}


def outputs_handed_on(work: Work, heir: Work) -> Work:
    """Another work gets the settings that were chosen by hand, but never this one's title or number."""
    kept = [key for key in work.kept if key.partition(".")[0] in OUTPUTS]
    kept = [key for key in kept if key.partition(".")[2] not in _OF_ONE_WORK]
    sections = {section: dict(getattr(heir, section)) for section in OUTPUTS}
    for section, _, name in (key.partition(".") for key in kept):
        sections[section][name] = getattr(work, section)[name]
    return heir.but(**sections, kept=tuple(dict.fromkeys([*heir.kept, *kept])))


def untitled(work: Work) -> Work:
    return work.but(sheet=work.sheet | dict.fromkeys(_OF_ONE_WORK))
