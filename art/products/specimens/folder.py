"""The folder that `petri specimens` writes: the plate, a portrait of each figure, and specimens.json."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, JsonValue

from ... import progress
from ...draw.view import MOST_KINDS
from ...errors import PetriError
from ...export.formats import PICTURE_FORMATS, format_for
from ...export.sheet import Pixels
from ...params import param, without_before
from ..caption import label_for
from ..claims import Claim, folder_difference, holds_own_files
from ..destination import OR_OVERWRITE
from ..drawing import Drawing
from ..still import StillSettings, make_still
from .advice import offer_to_grow
from .placing import Placing
from .plate import Plate, plate_of

LISTING = "specimens.json"


class SpecimenSettings(StillSettings):
    format: Annotated[
        Literal["png", "jpg", "tif", "pdf", "svg"],
        BeforeValidator(lambda typed: str(typed).lower().lstrip(".")),
    ] = param("The kind of file that the plate is.")
    kinds: int = param("The most kinds on the plate.", 1, MOST_KINDS)
    grow: int = param("Run the same rules with this many times the particles.", 1, 1000)
    portrait_size: Pixels = param("The longer side of each portrait.", unit="pixels")


@dataclass(frozen=True)
class Specimens:
    folder: Path
    plate: Path
    portraits: list[Path]
    measures: list[dict[str, JsonValue]]
    """As specimens.json holds them."""


def make_specimens(drawing: Drawing, settings: SpecimenSettings) -> Specimens:
    """The recipe of `drawing` sets `view.plate`."""
    settings.refuse_draft("specimens")
    settings.use_machine()
    name, plate_file = settings.name_for(drawing.recipe), f"plate.{settings.format}"
    folder = settings.path(f"{name}-specimens")
    if folder.suffix.lower()[1:] in PICTURE_FORMATS:
        raise PetriError(
            f"Specimens are a folder. Write out={folder.with_suffix('')} format={folder.suffix[1:]}"
        )
    settings.encoding_for(format_for(Path(plate_file)))  # These refuse now what writing would.
    label_for(drawing.recipe, settings)

    def is_held() -> bool:
        held = holds_own_files(folder, "set of specimens", _own_files) and not settings.overwrite
        if held and _listed(folder)[0]["work"] != name:
            raise PetriError(f"{folder} already holds another set of specimens. {OR_OVERWRITE}")
        return held

    claim = Claim(folder, is_held)
    plate = plate_of(drawing.look, drawing.recording)
    drawing.marks = plate.marks
    measures = [{"work": name, **_measures(plate, figure)} for figure in plate.figures]
    files = [str(one["portrait"]) for one in measures]
    with claim.draft(folder_difference) as draft:
        draft.mkdir()
        make_still(drawing, settings.model_copy(update={"out": draft / plate_file}))
        for figure, file in zip(plate.figures, files, strict=True):
            make_still(_portrait(drawing, figure), _bare_sheet(settings, draft / file))
        (draft / LISTING).write_text(json.dumps(measures, indent=1, ensure_ascii=False) + "\n", "utf-8")
    if not plate.figures[0].portrait.specimen.organism.whole:
        progress.note("Every body runs round the world or lies against a wall. Try a larger system.size.")
    if offer := offer_to_grow(drawing.recording, plate.found, settings.grow):
        progress.note(offer)
    return Specimens(folder, folder / plate_file, [folder / file for file in files], measures)


def _measures(plate: Plate, figure: Placing) -> dict[str, JsonValue]:
    specimen = figure.portrait.specimen
    return {
        "figure": specimen.label,
        "portrait": f"{specimen.number:02}{specimen.letter}.png",
        "magnification": plate.magnification(figure),
        "of_its_kind": len(plate.found.kinds[specimen.organism.kind]),
        **specimen.organism.plain(),
        "kind": specimen.number,
    }


def _portrait(plate: Drawing, figure: Placing) -> Drawing:
    view = figure.portrait.look.view
    recipe = plate.recipe.model_copy(update={"view": without_before(view, view.plain())})
    drawing = Drawing(recipe)
    drawing.recording, drawing.marks = plate.recording, figure.portrait.marks
    return drawing


def _bare_sheet(settings: SpecimenSettings, path: Path) -> SpecimenSettings:
    """A portrait is for a screen, until it is reprinted."""
    unset = dict.fromkeys(("paper", "margin", "border", "bits", "title", "artist", "number", "caption"))
    off = dict.fromkeys(("crop_marks", "soft_proof", "gamut_warning"), False)
    own = {"size": settings.portrait_size, "bleed": 0.0, "profile_data": None, "out": path}
    return settings.model_copy(update=unset | off | own)


def _listed(folder: Path) -> list[dict[str, str]]:
    try:
        entries = json.loads((folder / LISTING).read_bytes())
        return [{key: str(one[key]) for key in ("work", "portrait")} for one in entries]
    except (OSError, ValueError, TypeError, KeyError):
        return []


def _own_files(folder: Path) -> list[Path]:
    """One plate is its own. A second is a reprint that someone put there."""
    if not (listed := _listed(folder)):
        return []
    plates = sorted(folder.glob("plate.*"))[:1]
    return [folder / LISTING, *plates, *(folder / one["portrait"] for one in listed)]
