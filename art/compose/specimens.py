"""From a piece, a recipe or an output to the recipe of its plate."""

from .. import progress
from ..draw.view import View
from ..export.provenance import Provenance
from ..params import Params
from ..products.specimens.folder import SpecimenSettings
from ..products.specimens.growth import grown
from .catalogue import Catalogue
from .overrides import Overrides
from .plan import Plan, plan

_STYLE = "tissue"
_UPRIGHT = 2**-0.5
_DEFAULTS: Overrides = {
    "format": "png",
    "caption": True,
    "margin": "5%",
    "view.crop": [0, 0, 1, 1],
    "view.zoom": 1,
}
_SIZE = 2400


def plan_specimens(
    overrides: Overrides, catalogue: Catalogue, source: Provenance | None = None
) -> Plan[SpecimenSettings]:
    """The work is drawn as tissue unless a style is typed. How `source` was printed does not matter."""
    work = source and Provenance(source.recipe, None)
    defaults = _DEFAULTS | ({} if "paper" in overrides else {"size": _SIZE})
    if not overrides.keys() & {"style", "style.name"} and _own_style(overrides, catalogue, work) != _STYLE:
        defaults["style"] = _STYLE
    job = plan(defaults | overrides, SpecimenSettings, catalogue, work)
    recipe, settings = grown(job.recipe, job.settings.grow), _shaped_like_paper(job.settings)
    area = settings.layout(1).area
    plate = {"plate": settings.kinds, "plate_aspect": round(min(max(area.width / area.height, 0.5), 2.5), 3)}
    chosen = {key: value for key, value in plate.items() if overrides.get(f"view.{key}") is None}
    view = View.model_validate(recipe.view | chosen).stored()
    unchanged = source is not None and source.recipe.simulation() == recipe.simulation()
    fingerprint = source.fingerprint if source and unchanged else None
    return Plan(recipe.model_copy(update={"view": view}), settings, fingerprint)


def _own_style(overrides: Overrides, catalogue: Catalogue, work: Provenance | None) -> str:
    chosen = {key: value for key, value in overrides.items() if key in ("piece", "seed", "recipe")}
    with progress.shown(False):
        return plan(chosen, Params, catalogue, work).recipe.style_name


def _shaped_like_paper(settings: SpecimenSettings) -> SpecimenSettings:
    """A plate takes the shape of its sheet, so one length is not enough."""
    if len(settings.size) == 2:
        return settings
    sides = [max(round(settings.size[0] * _UPRIGHT), 1), settings.size[0]]
    return settings.model_copy(update={"size": sides[::-1] if settings.orientation == "landscape" else sides})
