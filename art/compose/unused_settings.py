"""Typed settings that the file at hand cannot show, and the sentence that says so."""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from .. import progress
from ..export.video.codecs import GIF, PRORES, SEQUENCE, WEBP, codec_for
from ..products.still import StillSettings

if TYPE_CHECKING:
    from ..products.loop import LoopSettings

Product = Literal["still", "proof", "certificate", "separations"]
_WORDS = ("title", "artist", "number")
_LAB = ("profile", "intent", "soft_proof", "gamut_warning")
_LOST_ON: dict[str, tuple[str, tuple[str, ...], str]] = {
    "still": ("pixels or a PDF", ("inks", "nib", "coats"), "It is for a plot: end out= in .svg"),
    "plot": ("a plot", ("bits", "border", "k_only"), "Write a .png, .tif or .pdf, or leave it out"),
    "proof": ("a proof", ("nib", "coats", "transparent", "soft_proof", "gamut_warning"), "Leave it out"),
    "certificate": (
        "a certificate",
        ("inks", "nib", "coats", "bits", "transparent", "border", *_LAB),
        "Leave it out",
    ),
    "separations": ("separations", ("nib", "coats", "transparent", "border", *_LAB), "Leave it out"),
}
"""For each kind of file: its name, the keys that it ignores, and the mend."""


def warn_of_unused(
    typed: Collection[str],
    settings: "StillSettings | LoopSettings",
    product: Product = "still",
    suffix: str | None = None,
) -> None:
    """`suffix` is that of the file, unless `out` tells it."""
    suffix = (suffix or (settings.out.suffix if settings.out else "")).lower()
    if isinstance(settings, StillSettings):
        reasons = _unused_on_sheet(settings, "plot" if (product, suffix) == ("still", ".svg") else product)
    else:
        reasons = _unused_in_film(settings, suffix)
    told = set()
    for key, reason in reasons:
        if (
            key in typed and key not in told and getattr(settings, key, True)
        ):  # Switched off, it asks for none.
            told.add(key)
            progress.warn(f"{key} has no effect {reason}.")


def _unused_on_sheet(settings: StillSettings, kind: str) -> Iterator[tuple[str, str]]:
    name, keys, mend = _LOST_ON[kind]
    for key in keys:
        yield key, f"on {name}. {mend}" + ", or use petri separations" * (kind == "still" and key == "inks")
    if settings.profile_data is None:
        yield "intent", "without profile=FILE"
    elif kind == "proof":
        yield "inks", "on a proof with a profile, which shows a soft proof in their place"
    if settings.panels == 1:
        yield "gap", "without panels="
    elif kind == "separations" and not settings.panel:
        yield "panels", "on separations without panel=, which says whose they are"
    if settings.paper is None:
        yield "orientation", "without paper=. Give size= as WIDTHxHEIGHT"
    if not settings.captioned and kind != "certificate":
        yield from ((key, "with caption=false") for key in _WORDS if (kind, key) != ("proof", "title"))


def _unused_in_film(settings: "LoopSettings", suffix: str) -> Iterator[tuple[str, str]]:
    codec = codec_for(Path(f"film{suffix}") if suffix else settings.out, settings.codec, settings.transparent)
    if codec in (GIF, PRORES, SEQUENCE):
        yield "quality", f"on {codec.title.replace('A ', 'a ')}. It is for .mp4, .webm and .webp"
    if codec in (GIF, PRORES, SEQUENCE, WEBP):
        yield "bitrate", f"on {codec.title.replace('A ', 'a ')}. It is for .mp4 and .webm"
    if settings.film != "loop":
        yield "design", f"with film={settings.film}"
    if settings.move in ("none", "orbit"):
        yield "travel", f"with move={settings.move}"
