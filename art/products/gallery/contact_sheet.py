"""Labelled contact sheets, of a hundred works or so each."""

import io
import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import font_source_sans_pro
from PIL import Image, ImageDraw, ImageFont, ImageOps

from .bestiary import Family, description_of, families_of
from .exhibition import CuratedWork, Exhibition

_CELL, _GAP, _MARGIN, _LABEL, _HEAD = 300, 20, 50, 52, 70
_PAPER, _INK, _FAINT, _RED = "#ffffff", "#1f1d1a", "#77716a", "#b3402a"
_PAGE, _WIDEST = 100, 16


class _Row(NamedTuple):
    works: Sequence[CuratedWork | None]
    family: Family | None = None
    """The one that it begins."""


def contact_sheets(exhibition: Exhibition, folder: Path) -> Iterator[bytes]:
    works, axes = exhibition.works, list(exhibition.show.axes.values())
    columns = min(math.ceil(math.sqrt(len(works))), 10, len(works)) or 1
    rows = [_Row(works[start : start + columns]) for start in range(0, len(works), columns)]
    if exhibition.show.kind == "sweep" and len(axes) > 1 and len(axes[-1]) <= _WIDEST:
        columns, at = len(axes[-1]), {work.order.place: work for work in works}
        places = dict.fromkeys(place[:-1] for place in at)
        rows = [_Row([at.get((*place, column)) for column in range(columns)]) for place in places]
    elif families := families_of(exhibition):
        rows = [
            _Row(family.works[start : start + columns], None if start else family)
            for family in families
            for start in range(0, len(family.works), columns)
        ]
    per_page, described = min(_PAGE // columns, 20), any(row.family for row in rows)
    for start in range(0, len(rows), per_page):
        yield _sheet(exhibition.title, rows[start : start + per_page], columns, described, folder)


def _sheet(title: str, rows: Sequence[_Row], columns: int, described: bool, folder: Path) -> bytes:
    shapes = [work.record.shape for row in rows for work in row.works if work]
    high = round(_CELL * min(max((down / across for across, down in shapes), default=1), 1))
    width = 2 * _MARGIN + columns * (_CELL + _GAP) - _GAP
    heads = 1 + sum(bool(row.family) for row in rows)
    height = 2 * _MARGIN + heads * _HEAD + len(rows) * (high + _LABEL + _GAP) - _GAP
    sheet = Image.new("RGB", (width, height), _PAPER)
    pen = ImageDraw.Draw(sheet)
    large, medium, small = (
        ImageFont.truetype(font_source_sans_pro.SourceSansPro, size) for size in (36, 26, 16)
    )
    pen.text((_MARGIN, _MARGIN - 6), _fitted(title, large, width - 2 * _MARGIN), _INK, large)
    y = _MARGIN + _HEAD
    for row in rows:
        if row.family:
            pen.text((_MARGIN, y), row.family.name, _INK, medium)
            pen.text((_MARGIN, y + 36), row.family.shapes, _FAINT, small)
            y += _HEAD
        for column, work in enumerate(row.works):
            if work is None:
                continue
            x = _MARGIN + column * (_CELL + _GAP)
            with Image.open(folder / work.record.thumbnail) as thumbnail:
                sheet.paste(ImageOps.pad(thumbnail, (_CELL, high), Image.Resampling.LANCZOS, _PAPER), (x, y))
            seed = f"   seed {work.order.seed}" if work.order.number else ""
            word = "proposed" if work.proposed else "" if work.verdict.word == "good" else work.verdict.word
            first, second = work.order.label + seed, f"{work.record.assessment.score:.2f}   {word}"
            if described:
                first, second = f"{first}, {word}" if word else first, description_of(work)
            pen.text((x, y + high + 6), _fitted(first, small, _CELL), _INK, small)
            pen.text((x, y + high + 27), second, _FAINT if work.verdict.passed else _RED, small)
        y += high + _LABEL + _GAP
    data = io.BytesIO()
    sheet.save(data, "JPEG", quality=88, subsampling=0)
    return data.getvalue()


def _fitted(text: str, font: ImageFont.FreeTypeFont, width: int) -> str:
    whole = text = " ".join(text.split())
    while font.getlength(text) > width - 12:
        text = text[: min(len(text) - 1, 200)]
    return text if text == whole else text + "\u2026"
