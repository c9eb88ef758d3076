"""The settings of the studio."""

from pathlib import Path

from ..params import param
from ..products.destination import OUTPUTS, Machine


class StudioSettings(Machine):
    out: Path | None = param("The folder for exports and the session; outputs/studio unless told.")
    port: int = param("The port on 127.0.0.1; 0 takes any free one.", 0, 65_535)
    browser: bool = param("Whether to open the page in your browser.")

    @property
    def folder(self) -> Path:
        return (self.out or OUTPUTS / "studio").expanduser()
