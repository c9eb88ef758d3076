"""A still, as the Python API gives it."""

import io
import os
import tempfile
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PIL import Image

from .compose.unused_settings import Product, warn_of_unused
from .products.drawing import Drawing
from .products.panels import make_prints
from .products.still import StillSettings, make_still
from .recipe import Recipe
from .recording import Recording

PathLike = str | os.PathLike[str]
_PREVIEW = 1600


@dataclass(frozen=True, repr=False)
class Picture:
    """A work at a size. A notebook shows it; `save` writes it."""

    drawing: Drawing
    """It keeps its marks from one save to the next."""
    settings: StillSettings
    typed: Collection[str] = ()
    """The keys that were asked for."""
    path: Path | None = None
    """Where it was written, if `out=` was given."""

    @property
    def recipe(self) -> Recipe:
        return self.drawing.recipe

    @property
    def recording(self) -> Recording:
        return self.drawing.recording

    @property
    def fingerprint(self) -> str:
        return self.recording.fingerprint

    def save(self, path: PathLike, overwrite: bool = False) -> Path:
        """With `panels=`, it writes a file for each, and returns the first."""
        return make_prints(self.drawing, self._settings_for("still", path, overwrite))[0]

    def proof(self, path: PathLike, overwrite: bool = False) -> Path:
        """One sheet of 1:1 crops and exposure brackets."""
        from .products.proof import make_proof

        return make_proof(self.drawing, self._settings_for("proof", path, overwrite))

    def separations(self, folder: PathLike, overwrite: bool = False) -> list[Path]:
        from .products.separations import make_separations

        return make_separations(self.drawing, self._settings_for("separations", folder, overwrite))

    def certificate(self, path: PathLike, number: str | None = None, overwrite: bool = False) -> Path:
        """It is of the print, so the keys that only the print shows get no warning."""
        from .products.certificate import make_certificate

        words = {"number": number or self.settings.number, "caption": self.settings.captioned}
        place = {"out": Path(path), "overwrite": overwrite}
        return make_certificate(self.drawing, self.settings.model_copy(update=words | place))

    def _settings_for(self, product: Product, path: PathLike, overwrite: bool) -> StillSettings:
        settings = self.settings.model_copy(update={"out": Path(path), "overwrite": overwrite})
        warn_of_unused(self.typed, settings, product)
        return settings

    def _png(self, **changes: Any) -> bytes:
        """For a screen: with a lab's profile, its soft proof."""
        changes |= {"bits": 8, "soft_proof": self.settings.profile_data is not None}
        with tempfile.TemporaryDirectory() as folder:
            settings = self.settings.model_copy(update=changes | {"out": Path(folder, "a.png")})
            return make_still(self.drawing, settings).read_bytes()

    def image(self) -> Image.Image:
        """The pixels, as an 8-bit Pillow image."""
        return Image.open(io.BytesIO(self._png()))

    def _repr_png_(self) -> bytes:
        settings = self.settings
        shrink = min(_PREVIEW / max(settings.layout(1).pixels), 1)  # A print would choke the notebook.
        return self._png(
            size=[max(round(side * shrink), 1) for side in settings.size], dpi=settings.dpi * shrink
        )

    def __repr__(self) -> str:
        return f"<Picture of {self.recipe.piece}, seed {self.recipe.seed!r}>"
