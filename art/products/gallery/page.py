"""The gallery's page: one HTML file that works from disk, with its script, styles and type beside it."""

from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path
from typing import Any
from urllib.parse import quote

import font_source_sans_pro
import jinja2

from ...recipe import FORMAT, canonical
from ..picks import pick_of
from .bestiary import description_of, families_of
from .exhibition import CuratedWork, Exhibition
from .listings import command_for

_WEB = files(__package__) / "web"


def assets() -> Iterator[tuple[str, bytes]]:
    for name in ("gallery.css", "gallery.js", "viewer.js"):
        yield name, (_WEB / name).read_bytes()
    fonts = Path(font_source_sans_pro.SourceSansPro).parent
    yield "regular.otf", (fonts / "SourceSansPro-Regular.otf").read_bytes()
    yield "light.otf", (fonts / "SourceSansPro-Light.otf").read_bytes()
    yield "font-licence.txt", (fonts / "LICENSE.txt").read_bytes()


def page_text(exhibition: Exhibition) -> str:
    show, found = exhibition.show, exhibition.histograms
    varying = {name: one for name, one in found.items() if len(set(one.places)) > 1}
    data = {
        "format": FORMAT,
        "kind": show.kind,
        "axes": [{"name": name, "labels": labels} for name, labels in show.axes.items()],
        "traits": [{"name": name, **one._asdict()} for name, one in varying.items()],
        "works": [_facts(work) for work in exhibition.works],
    }
    if families := families_of(exhibition):
        index = {work.order.name: number for number, work in enumerate(exhibition.works)}
        data["families"] = [
            one._asdict() | {"works": [index[work.order.name] for work in one.works]} for one in families
        ]
    shapes = sorted(work.record.shape[0] / work.record.shape[1] for work in exhibition.works) or [1]
    pages = jinja2.Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    template = pages.from_string((_WEB / "index.html").read_text("utf-8"))
    return template.render(
        exhibition=exhibition, data=data, describe=description_of, aspect=round(shapes[len(shapes) // 2], 3)
    )


def _facts(work: CuratedWork) -> dict[str, Any]:
    record = work.record
    return {
        "key": record.key[:16],
        "label": work.order.label,
        "seed": record.recipe.seed,
        "place": work.order.place,
        "file": quote(record.work),
        "preview": quote(record.preview),
        "score": record.assessment.score,
        "verdict": work.verdict.word,
        "reason": work.verdict.reason,
        "passed": work.verdict.passed,
        "proposed": work.proposed,
        "rarity": work.rarity_rank,
        "traits": list(work.traits.items()),
        "command": command_for(work),
        # As text, since a browser would round the numbers in it.
        "pick": canonical(pick_of(record)),
    }
