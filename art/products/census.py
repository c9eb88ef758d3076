"""The census of a run: a plot, and a CSV of the same numbers."""

from pathlib import Path

from PIL.PngImagePlugin import PngInfo

from .. import progress
from ..errors import PetriError
from ..export.page import KEYWORD
from ..files import atomic
from ..params import param
from .census_plot import plot
from .destination import Destination, claim_file, claim_text, name_for, write_text
from .drawing import Drawing
from .tally import tally


class CensusSettings(Destination):
    plot_width: int = param("The width of the census's plot.", 400, 3200, "pixels")


def make_census(drawing: Drawing, settings: CensusSettings) -> tuple[Path, Path]:
    """Write the plot and the CSV, and return their paths."""
    settings.use_machine()
    out = settings.path(f"{name_for(drawing.recipe)}-census.png")
    if out.suffix.lower() not in (".png", ".csv"):
        raise PetriError(f"A census is a PNG and a CSV, so it cannot be {out}. Write it like out=census.png.")
    picture, table = (
        out if out.suffix.lower() == kind else out.with_suffix(kind) for kind in (".png", ".csv")
    )
    claim_file(picture, drawing.recipe, settings.overwrite, "census")

    numbers = tally(drawing.recording)
    text = numbers.csv()
    claim_text(table, text, settings.overwrite)
    notes = PngInfo()
    notes.add_text(KEYWORD, drawing.provenance({}, "census"))
    image = plot(numbers, drawing.recipe, drawing.look.palette, settings.plot_width)
    with atomic(picture) as draft:
        image.save(draft, "PNG", pnginfo=notes)
        write_text(table, text)
    if numbers.died_out is not None:
        progress.note(f"Nothing in this run is alive after step {numbers.died_out:,}.")
    return picture, table
