"""What kind of file a batch makes of each recipe."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PIL import Image

from ...errors import PetriError, suggest
from ...export.formats import PICTURE_FORMATS, format_for
from ...export.video.codecs import FILM_FORMATS
from ...recipe import Recipe
from ..caption import Label, label_for
from ..destination import Destination
from ..drawing import Drawing
from ..loop import LoopSettings, make_film
from ..loop.film import refuse_plate
from ..panels import make_prints, panels_of
from ..still import StillSettings
from .preview import poster_of, preview_of

FORMATS = (*PICTURE_FORMATS, *FILM_FORMATS)


def settings_model(format: str) -> type[Any]:
    if format not in FORMATS:
        raise PetriError(f"Unknown format {format!r}. {suggest(format, FORMATS)}")
    return LoopSettings if format in FILM_FORMATS else StillSettings


@dataclass(frozen=True)
class WorkFormat:
    format: str
    settings: StillSettings | LoopSettings

    def __post_init__(self) -> None:
        if isinstance(self.settings, StillSettings):
            self.settings.refuse_draft("an edition, a sweep or a search")

    def lettered(self, title: str | None, number: str | None) -> "WorkFormat":
        """With the batch's title and the work's number in the caption, if there is one."""
        if not (isinstance(self.settings, StillSettings) and self.settings.captioned):
            return self
        words = {"title": title or self.settings.title, "number": number or self.settings.number}
        return WorkFormat(self.format, self.settings.model_copy(update=words))

    def check(self, recipe: Recipe) -> None:
        """Raise now what writing would raise for every work."""
        path = Path(f"work.{self.format}")
        if isinstance(self.settings, LoopSettings):
            refuse_plate(recipe)
            self.settings.encoding_for(path)
        else:
            panels_of(self.settings)[0].encoding_for(format_for(path))
            label_for(recipe, self.settings)

    def facts(self) -> dict[str, Any]:
        """All but the recipe that decides the file's bytes."""
        settings = self.settings.stored(exclude=set(Destination.model_fields))
        for key in ("fit", "design"):  # So that batches from before those keys can grow.
            if settings.get(key) == "auto":
                del settings[key]
        return settings | {"format": self.format}

    @property
    def is_film(self) -> bool:
        return isinstance(self.settings, LoopSettings)

    @property
    def shows_in_browser(self) -> bool:
        """Whether the gallery opens the file itself, which must then be neither huge nor tiny."""
        if isinstance(self.settings, LoopSettings):
            return self.format != "mov" and self.settings.codec != "h265"
        fits = 1200 <= max(self.settings.layout(1).pixels) <= 3200
        plain = not self.settings.transparent and self.settings.panels == 1
        return fits and plain and self.format in ("png", "jpg", "jpeg")

    def write(self, drawing: Drawing, path: Path) -> tuple[list[Path], Image.Image]:
        """The files, and a picture of what they show."""
        settings = self.settings.model_copy(update={"out": path})
        if isinstance(settings, LoopSettings):
            return [path], poster_of(drawing, make_film(drawing, settings))
        return make_prints(drawing, settings), preview_of(drawing, settings)

    def certificate(self, recipe: Recipe, title: str | None, number: str | None) -> StillSettings:
        """The settings of its certificate, which has the words even if the print has no caption."""
        if not isinstance(sheet := self.settings, StillSettings):
            raise PetriError(
                "Certificates are for prints. Leave out certificates=, or choose another format=."
            )
        words = {"title": title or sheet.title, "number": number, "caption": sheet.captioned}
        sheet = sheet.model_copy(update=words)
        Label.of(recipe, sheet.title, sheet.artist, number)  # It refuses words that it cannot letter.
        return sheet
