"""What kind of file a batch makes of each recipe."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...errors import PetriError, suggest
from ...export.formats import FORMATS, check_fits, format_for
from ...export.video.codecs import check_size, codec_for, rate_of
from ...recipe import Recipe
from ..certificate import make_certificate
from ..destination import Destination
from ..furniture import Label, label_for
from ..loop import LoopSettings, make_loop
from ..still import StillSettings, make_still

STILLS = [suffix[1:] for kind in FORMATS for suffix in kind.suffixes]
LOOPS = ["mp4", "webm", "mov", "gif", "webp"]


def settings_model(format: str) -> type[Any]:
    if format not in (*STILLS, *LOOPS):
        raise PetriError(f"Unknown format {format!r}. {suggest(format, STILLS + LOOPS)}")
    return LoopSettings if format in LOOPS else StillSettings


@dataclass(frozen=True)
class Medium:
    format: str
    settings: StillSettings | LoopSettings

    def lettered(self, title: str | None, number: str | None) -> "Medium":
        """With the batch's title and the work's number in the caption, if there is one."""
        if not (isinstance(self.settings, StillSettings) and self.settings.captioned):
            return self
        words = {"title": title or self.settings.title, "number": number or self.settings.number}
        return Medium(self.format, self.settings.model_copy(update=words))

    def check(self, recipe: Recipe) -> None:
        """Raise now what writing would raise for every work."""
        settings, path = self.settings, Path(f"work.{self.format}")
        if isinstance(settings, LoopSettings):
            codec = codec_for(path, settings.codec)
            settings.frame_count(rate_of(codec, settings.fps))
            check_size(codec, settings.size)
        else:
            kind, space = format_for(path), settings.space(settings.open_profile(), settings.transparent)
            check_fits(kind, settings.layout(1), settings.bits or kind.depths[0], space.mode)
            label_for(recipe, settings)

    def facts(self) -> dict[str, Any]:
        """All but the recipe that decides the file's bytes."""
        settings = self.settings.model_dump(mode="json", exclude=set(Destination.model_fields))
        return settings | {"format": self.format}

    @property
    def shows_in_browser(self) -> bool:
        """Whether the gallery opens the file itself, which must then be neither huge nor tiny."""
        if isinstance(self.settings, LoopSettings):
            return self.format != "mov" and self.settings.codec != "h265"
        fits = 1200 <= max(self.settings.layout(1).pixels) <= 3200
        return fits and self.format in ("png", "jpg", "jpeg") and not self.settings.transparent

    def write(self, recipe: Recipe, path: Path, fingerprint: str | None) -> None:
        settings = self.settings.model_copy(update={"out": path})
        if isinstance(settings, LoopSettings):
            make_loop(recipe, settings, fingerprint)
        else:
            make_still(recipe, settings, fingerprint)


@dataclass(frozen=True)
class Certificate:
    number: str | None
    sheet: StillSettings

    @classmethod
    def of(cls, recipe: Recipe, medium: Medium, title: str | None, number: str | None) -> "Certificate":
        if not isinstance(sheet := medium.settings, StillSettings):
            raise PetriError(
                "Certificates are for prints. Leave out certificates=, or choose another format=."
            )
        sheet = sheet.model_copy(update={"title": title or sheet.title, "caption": sheet.captioned})
        Label.of(recipe, sheet.title, sheet.artist, number)  # It refuses words that it cannot letter.
        return cls(number, sheet)

    @property
    def words(self) -> list[str | None]:
        return [self.number, self.sheet.title, self.sheet.artist]

    def write(self, recipe: Recipe, path: Path, fingerprint: str | None) -> None:
        make_certificate(recipe, path, self.number, self.sheet, fingerprint)
