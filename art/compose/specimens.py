"""From a piece, a recipe or an output to the recipe of its plate."""

from .. import progress
from ..export.provenance import Provenance
from ..params import Params
from ..products.specimens.folder import SpecimenSettings
from ..products.specimens.growth import grown
from .catalogue import Catalogue
from .overrides import Overrides
from .plan import Plan, plan

_STYLE = "tissue"
_UPRIGHT = 2**-0.5
_SHEET = {"format": "png", "size": 2400, "caption": True, "margin": "5%"}


def plan_specimens(
    overrides: Overrides, catalogue: Catalogue, source: Provenance | None = None
) -> Plan[SpecimenSettings]:
    """The work is drawn as tissue unless a style is typed. How `source` was printed does not matter."""
    work = source and Provenance(source.recipe, None)
    defaults: Overrides = {
        key: value for key, value in _SHEET.items() if key != "size" or "paper" not in overrides
    }
    if not overrides.keys() & {"style", "style.name"} and _style_of(overrides, catalogue, work) != _STYLE:
        defaults["style"] = _STYLE
    job = plan(defaults | overrides, SpecimenSettings, catalogue, work)
    recipe, settings = grown(job.recipe, job.settings.grow), job.settings
    aspect = 1 / _UPRIGHT if settings.orientation == "landscape" else _UPRIGHT
    if len(settings.size) == 1:  # The sheet takes a paper's shape, and the plate that of the area on it.
        sides = [max(round(settings.size[0] * min(share, 1)), 1) for share in (aspect, 1 / aspect)]
        settings = settings.model_copy(update={"size": sides})
    area = settings.layout(1).area
    aspect = min(max(area.width / area.height, 0.5), 2.5)
    view = recipe.view | {"plate": settings.kinds, "plate_aspect": round(aspect, 3)}
    unchanged = source is not None and source.recipe.simulation() == recipe.simulation()
    fingerprint = source.fingerprint if source and unchanged else None
    return Plan(recipe.model_copy(update={"view": view}), settings, fingerprint)


def _style_of(overrides: Overrides, catalogue: Catalogue, work: Provenance | None) -> object:
    """The work's own."""
    chosen = {key: value for key, value in overrides.items() if key in ("piece", "seed", "recipe")}
    with progress.shown(False):
        style = plan(chosen, Params, catalogue, work).recipe.style
    return isinstance(style, dict) and style.get("name")
