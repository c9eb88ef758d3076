"""From another program's save to a recipe."""

from pathlib import Path

from .. import progress
from ..importers.imported import ImportOptions
from ..importers.sources import read_source
from ..params import parse
from ..products.destination import Destination
from .catalogue import Catalogue
from .overrides import Overrides
from .plan import Plan, plan


def plan_import(source: str | Path, overrides: Overrides, catalogue: Catalogue) -> Plan[Destination]:
    """What is typed prevails over what is imported, and that over the source program's preset."""
    typed = dict(overrides)
    options = parse(ImportOptions, {key: typed.pop(key, None) for key in ImportOptions.model_fields})
    imported = read_source(str(source), options)
    # A typed option, such as start=ring, replaces all that was imported for its group.
    data = {key: value for key, value in imported.overrides.items() if key.partition(".")[0] not in typed}
    chosen = {
        key: value for key, value in (("piece", imported.piece), ("seed", data.pop("seed", None))) if value
    }
    job = plan(chosen | typed, Destination, catalogue, data=data)
    for remark in filter(None, [*imported.remarks, None if "piece" in typed else imported.piece_remark]):
        progress.note(remark)
    return job
