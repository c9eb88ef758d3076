"""The gallery's two pages, the artist's and the collectors'. Each works from disk."""

from collections import Counter
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path
from urllib.parse import quote

import font_source_sans_pro
import jinja2

from ...recipe import FORMAT, canonical
from ...release import FIRST_RELEASE
from ..picks import pick_of
from .bestiary import description_of, families_of
from .exhibition import CuratedWork, Exhibition
from .listings import command_for

PUBLIC = "public"
_WEB = files(__package__) / "web"
_SCRIPTS = ("elements.js", "address.js", "viewer.js", "filters.js", "layouts.js", "gallery.js")
_ARTISTS_SCRIPTS = (*_SCRIPTS, "stars.js", "curating.js", "dragging.js")
Facts = dict[str, object]


def artists_gallery(exhibition: Exhibition) -> dict[str, bytes]:
    works = [*exhibition.works, *exhibition.outdone]
    data = _data(exhibition, works, [_facts(work) | _artists_facts(work) for work in works])
    data |= {"format": FORMAT}
    if families := families_of(exhibition):
        index = {work.order.name: number for number, work in enumerate(works)}
        data["families"] = [
            one._asdict() | {"works": [index[work.order.name] for work in one.works]} for one in families
        ]
    return _files(exhibition, works, data, public=False)


def collectors_gallery(exhibition: Exhibition, folder: Path) -> dict[str, bytes | Path]:
    """A folder of its own. What collectors are not to see is in none of its files."""
    works = [work for work in exhibition.works if work.verdict.passed]
    data = _data(exhibition, works, [_facts(work) for work in works])
    pictures = {
        file: folder / file for work in works for file in (work.record.thumbnail, work.record.preview)
    }
    contents: dict[str, bytes | Path] = {**pictures, **_files(exhibition, works, data, public=True)}
    return {f"{PUBLIC}/{file}": content for file, content in contents.items()}


def _files(
    exhibition: Exhibition, works: Sequence[CuratedWork], data: Facts, public: bool
) -> dict[str, bytes]:
    scripts, fonts = _SCRIPTS if public else _ARTISTS_SCRIPTS, Path(font_source_sans_pro.SourceSansPro).parent
    shapes = sorted(work.record.shape[0] / work.record.shape[1] for work in works) or [1]
    pages = jinja2.Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    page = pages.from_string((_WEB / "index.html").read_text("utf-8")).render(
        exhibition=exhibition,
        works=works,
        data=data,
        public=public,
        scripts=scripts,
        describe=description_of,
        aspect=round(shapes[len(shapes) // 2], 3),
    )
    return {
        **{f"gallery/{name}": (_WEB / name).read_bytes() for name in ("gallery.css", *scripts)},
        "gallery/regular.otf": (fonts / "SourceSansPro-Regular.otf").read_bytes(),
        "gallery/light.otf": (fonts / "SourceSansPro-Light.otf").read_bytes(),
        "gallery/font-licence.txt": (fonts / "LICENSE.txt").read_bytes(),
        "index.html": page.encode(),
    }


def _data(exhibition: Exhibition, works: Sequence[CuratedWork], facts: list[Facts]) -> Facts:
    """Shares and ranks are those in the whole batch, whichever `works` are shown."""
    total, traits = len(exhibition.works), []
    index = {work.order.name: number for number, work in enumerate(exhibition.works)}
    for name, found in exhibition.histograms.items():
        sizes = Counter(found.places)
        if len(sizes) > 1:
            places = [found.places[index[it]] if (it := work.order.name) in index else -1 for work in works]
            shares = [sizes[bar] / total for bar in range(len(found.labels))]
            traits.append({"name": name, **found._asdict(), "places": places, "shares": shares})
    return {
        "kind": exhibition.show.kind,
        "total": total,
        "axes": [{"name": name, "labels": labels} for name, labels in exhibition.show.axes.items()],
        "traits": traits,
        "works": facts,
    }


def _facts(work: CuratedWork) -> Facts:
    return {
        "name": work.order.name,
        "label": work.order.label,
        "animal": work.animal,
        "seed": work.record.recipe.seed,
        "preview": quote(work.record.preview),
        "rarity": work.rarity_rank,
        "traits": list(work.traits.items()),
    }


def _artists_facts(work: CuratedWork) -> Facts:
    record = work.record
    return {
        "key": record.key[:16],
        "firstRelease": record.release == FIRST_RELEASE,
        "place": work.order.place,
        "files": [quote(file) for file in record.prints],
        "score": record.assessment.score,
        "verdict": work.verdict.word,
        "reason": work.verdict.reason,
        "passed": work.verdict.passed,
        "outdone": work.verdict.word == "outdone",
        "proposed": work.proposed,
        "command": command_for(work),
        # As text, since a browser would round the numbers in it.
        "pick": canonical(pick_of(work.order, record)),
    }
