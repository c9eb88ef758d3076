"""Drafts: quick, rough pictures for a screen, which never stand for the work."""

from ..errors import PetriError
from ..export.formats import JPEG, PNG
from ..export.page import Format
from ..export.sheet import Pixels
from ..params import Params, param, parse
from ..render.painter import Painter

DRAFT = "draft"
"""The key that asks for one, and the purpose that its file states."""
USUAL_SIDE, LONGEST_SIDE = 400, 1000


class DraftPainter(Painter):
    MOST_FINE = 512  # Any coarser, and thin lines run together into a glare.


class Drafted(Params):
    draft: bool = param(
        f"Whether to make a quick, rough picture, labelled as a draft: {USUAL_SIDE} pixels unless told, "
        f"and at most {LONGEST_SIDE:,}.",
        before=False,
    )

    def refuse_draft(self, what: str) -> None:
        if self.draft:
            raise PetriError(f"A draft is only for a quick look, and not for {what}. Leave out draft=true.")

    def check_draft_file(self, kind: Format) -> None:
        if kind not in (PNG, JPEG):
            self.refuse_draft(f"{kind.name} files")


class _Sized(Drafted):
    size: Pixels


def at_draft_size(settings: dict[str, object]) -> dict[str, object]:
    """If they ask for a draft, with a small size of the same shape."""
    asked = parse(_Sized, {key: settings[key] for key in _Sized.model_fields})
    shrink = min(USUAL_SIDE / max(asked.size), 1) if asked.draft else 1
    return settings | {"size": [max(round(side * shrink), 1) for side in asked.size]}
