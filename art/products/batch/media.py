"""What kind of file a batch makes of each recipe."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...errors import PetriError, suggest
from ...export.formats import FORMATS, check_fits, format_for
from ...recipe import Recipe
from ..destination import Destination
from ..still import StillSettings, make_still

STILLS = [suffix[1:] for kind in FORMATS for suffix in kind.suffixes]
_LARGEST_IN_BROWSER = 3200


def settings_model(format: str) -> type[StillSettings]:
    if format not in STILLS:
        raise PetriError(f"Unknown format {format!r}. {suggest(format, STILLS)}")
    return StillSettings


@dataclass(frozen=True)
class Medium:
    format: str
    settings: StillSettings

    def check(self) -> None:
        kind = format_for(Path(f"work.{self.format}"))
        check_fits(kind, self.settings.layout(1), self.settings.bits or kind.depths[0])

    def facts(self) -> dict[str, Any]:
        """All but the recipe that decides the file's bytes."""
        settings = self.settings.model_dump(mode="json", exclude=set(Destination.model_fields))
        return settings | {"format": self.format}

    @property
    def shows_in_browser(self) -> bool:
        """Whether the gallery zooms into the file itself, which must then be neither huge nor tiny."""
        side = max(self.settings.layout(1).pixels)
        return self.format in ("png", "jpg", "jpeg") and 1200 <= side <= _LARGEST_IN_BROWSER

    def write(self, recipe: Recipe, path: Path, fingerprint: str | None) -> None:
        make_still(recipe, self.settings.model_copy(update={"out": path}), fingerprint)
