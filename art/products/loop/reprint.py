"""Whether a reprint is a film or a still."""

from dataclasses import replace
from pathlib import Path

from ...export.formats import FORMATS
from ...export.provenance import Provenance
from ...export.video.codecs import GIF, codec_for, is_film_file


def film_source(source: Provenance, out: Path | None) -> Provenance | None:
    """What to plan a film from, or None if the reprint is a still.

    A film comes back as a film unless `out` names a picture, and a still as a still unless it names a film.
    """
    is_film = "seconds" in source.output
    if out is None:
        return source if is_film else None
    if not is_film_file(out) and (
        not is_film or any(out.suffix.lower() in kind.suffixes for kind in FORMATS)
    ):
        return None
    output, usual = source.output | {"paper": None}, codec_for(out, "auto")
    if not (output.get("codec") == "h265" and usual.name == "h264"):
        output["codec"] = "auto"
    if usual is GIF and source.output.get("codec") != GIF.name:
        output["fps"] = None
    return replace(source, output=output)
