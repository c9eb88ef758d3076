"""The census of a run: a plot, and a CSV of the same numbers."""

from pathlib import Path

from PIL.PngImagePlugin import PngInfo

from .. import progress
from ..errors import PetriError
from ..export.page import KEYWORD
from ..params import Params, param
from .census_plot import plot
from .claims import claim_file, claim_text
from .destination import Destination, name_for
from .drawing import Drawing
from .tally import tally

CENSUS = "census"


class PlotWidth(Params):
    plot_width: int = param("The width of the census's plot.", 400, 3200, "pixels")


class CensusSettings(PlotWidth, Destination):
    pass


def make_census(drawing: Drawing, settings: CensusSettings) -> tuple[Path, Path]:
    """Write the plot and the CSV, and return their paths."""
    settings.use_machine()
    out = settings.path(f"{name_for(drawing.recipe)}-census.png")
    if out.suffix.lower() not in (".png", ".csv"):
        raise PetriError(f"A census is a PNG and a CSV, so it cannot be {out}. Write it like out=census.png.")
    picture, table = (
        out if out.suffix.lower() == kind else out.with_suffix(kind) for kind in (".png", ".csv")
    )
    output = {"plot_width": settings.plot_width}
    plot_claim = claim_file(picture, drawing.recipe, settings.overwrite, output, CENSUS)

    numbers = tally(drawing.recording)
    text = numbers.csv()
    table_claim = claim_text(table, text, settings.overwrite)
    notes = PngInfo()
    notes.add_text(KEYWORD, drawing.provenance(output, CENSUS, signature=[]))
    image = plot(numbers, drawing.recipe, drawing.look.palette, settings.plot_width)
    with table_claim.draft() as table_draft, plot_claim.draft() as draft:
        image.save(draft, "PNG", pnginfo=notes)
        table_draft.write_bytes(text.encode())
    if numbers.died_out is not None:
        progress.note(f"Nothing in this run is alive after step {numbers.died_out:,}.")
    return picture, table
