"""The census of a run: a plot, and a CSV of the same numbers."""

from pathlib import Path

from PIL.PngImagePlugin import PngInfo

from .. import progress
from ..errors import PetriError
from ..export.page import KEYWORD
from ..export.provenance import Provenance, read_provenance
from ..files import atomic
from ..params import param, parse
from ..recipe import Recipe
from ..recording import Recording
from ..render.palette import Palette
from .census_plot import plot
from .destination import OUTPUTS, Destination, check_writable, name_for
from .still import recording_of
from .tally import tally

_LABEL = {"census": True}
"""In a plot's provenance. It tells a census from a print of the same work, which must not be replaced."""


class CensusSettings(Destination):
    plot_width: int = param("The width of the census's plot.", 400, 3200, "pixels")


def make_census(
    recipe: Recipe, settings: CensusSettings, fingerprint: str | None = None, folder: Path | None = None
) -> tuple[Path, Path]:
    """Write the plot and the CSV, and return their paths. With a recording's `folder`, simulate nothing."""
    settings.use_machine()
    out = (settings.out or OUTPUTS / f"{name_for(recipe)}-census.png").expanduser()
    if out.suffix.lower() not in (".png", ".csv"):
        raise PetriError(f"A census is a PNG and a CSV, so it cannot be {out}. Write it like out=census.png.")
    picture, table = (
        out if out.suffix.lower() == kind else out.with_suffix(kind) for kind in (".png", ".csv")
    )
    for path in (picture, table):
        check_writable(path)
        if path.exists() and not path.is_file():
            raise PetriError(f"{path} is a folder or a device. Give out= the name of a file.")
    if _at_risk(picture, settings) and not _is_census_of(picture, recipe):
        raise _taken(picture)

    recording = Recording(folder) if folder else recording_of(recipe, fingerprint)
    numbers = tally(recording)
    text = numbers.csv().encode()
    if _at_risk(table, settings) and table.read_bytes() != text:
        raise _taken(table)
    notes = PngInfo()
    notes.add_text(KEYWORD, Provenance(recipe, recording.fingerprint, _LABEL).text())
    image = plot(numbers, recipe, parse(Palette, recipe.palette, "palette"), settings.plot_width)
    with atomic(picture) as picture_draft, atomic(table) as table_draft:
        image.save(picture_draft, "PNG", pnginfo=notes)
        table_draft.write_bytes(text)
    if numbers.died_out is not None:
        progress.note(f"Nothing in this run is alive after step {numbers.died_out:,}.")
    return picture, table


def _at_risk(path: Path, settings: CensusSettings) -> bool:
    return not settings.overwrite and path.exists() and path.stat().st_size > 0


def _is_census_of(path: Path, recipe: Recipe) -> bool:
    try:
        found = read_provenance(path)
    except PetriError:
        return False
    return found.output == _LABEL and found.recipe.simulation() == recipe.simulation()


def _taken(path: Path) -> PetriError:
    return PetriError(f"{path} already holds something else. Choose another out=, or add overwrite=true.")
