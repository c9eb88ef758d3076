"""Whether a reprint is a film or a still."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from ..export.formats import PICTURE_FORMATS
from ..export.provenance import read_provenance
from ..export.video.codecs import GIF, H264, H265, codec_for, is_film_file
from ..products.loop import LoopSettings
from ..products.still import StillSettings
from .catalogue import Catalogue
from .overrides import Overrides
from .plan import Plan, plan_reprint


def plan_any_reprint(file: Path, overrides: Overrides, catalogue: Catalogue) -> Plan[Any]:
    """A film stays a film unless `out` names a picture, and a still stays one unless it names a film."""
    source = read_provenance(file)
    filmed, output = "seconds" in source.output, source.output | {"paper": None}
    if overrides.get("out"):
        out = Path(overrides["out"]).expanduser()
        filmed = is_film_file(out) or (filmed and out.suffix.lower()[1:] not in PICTURE_FORMATS)
        output = _refitted(output, out) if filmed else output
    if filmed:
        return plan_reprint(replace(source, output=output), overrides, LoopSettings, catalogue)
    return plan_reprint(source, overrides, StillSettings, catalogue)


def _refitted(output: dict[str, Any], out: Path) -> dict[str, Any]:
    """Without a codec or a rate that the new file cannot hold."""
    codec, usual = output.get("codec"), codec_for(out, "auto")
    fps = None if usual is GIF and codec != GIF.name else output.get("fps")
    return output | {"codec": codec if codec == H265.name and usual is H264 else "auto", "fps": fps}
