"""Labelled contact sheets, of a hundred works or so each."""

import io
import math
from collections.abc import Iterator, Sequence
from pathlib import Path

import font_source_sans_pro
from PIL import Image, ImageDraw, ImageFont, ImageOps

from .exhibition import CuratedWork, Exhibition

_CELL, _GAP, _MARGIN, _LABEL, _HEAD = 300, 20, 50, 52, 70
_PAPER, _INK, _FAINT, _RED = "#ffffff", "#1f1d1a", "#77716a", "#b3402a"
_PAGE, _WIDEST = 100, 16


def contact_sheets(exhibition: Exhibition, folder: Path) -> Iterator[bytes]:
    works, axes = exhibition.works, list(exhibition.show.axes.values())
    cells: list[CuratedWork | None] = list(works)
    columns = min(math.ceil(math.sqrt(len(works))), 10, len(works)) or 1
    if exhibition.show.kind == "sweep" and len(axes) > 1 and len(axes[-1]) <= _WIDEST:
        columns, at = len(axes[-1]), {work.order.place: work for work in works}
        rows = dict.fromkeys(place[:-1] for place in at)
        cells = [at.get((*row, column)) for row in rows for column in range(columns)]
    per_page = columns * min(_PAGE // columns, 20)
    for start in range(0, len(cells), per_page):
        yield _sheet(exhibition.title, cells[start : start + per_page], columns, folder)


def _sheet(title: str, cells: Sequence[CuratedWork | None], columns: int, folder: Path) -> bytes:
    tallest = max((work.record.shape[1] / work.record.shape[0] for work in cells if work), default=1)
    high = round(_CELL * min(tallest, 1))
    width = 2 * _MARGIN + columns * (_CELL + _GAP) - _GAP
    height = 2 * _MARGIN + _HEAD + math.ceil(len(cells) / columns) * (high + _LABEL + _GAP) - _GAP
    sheet = Image.new("RGB", (width, height), _PAPER)
    pen = ImageDraw.Draw(sheet)
    large, small = (ImageFont.truetype(font_source_sans_pro.SourceSansPro, size) for size in (36, 16))
    pen.text((_MARGIN, _MARGIN - 6), _fitted(title, large, width - 2 * _MARGIN), _INK, large)
    for index, work in enumerate(cells):
        if work is None:
            continue
        x = _MARGIN + index % columns * (_CELL + _GAP)
        y = _MARGIN + _HEAD + index // columns * (high + _LABEL + _GAP)
        with Image.open(folder / work.record.thumbnail) as thumbnail:
            sheet.paste(ImageOps.pad(thumbnail, (_CELL, high), Image.Resampling.LANCZOS, _PAPER), (x, y))
        seed = f"   seed {work.order.seed}" if work.order.number else ""
        pen.text((x, y + high + 6), _fitted(work.order.label + seed, small, _CELL), _INK, small)
        word = "proposed" if work.proposed else "" if work.verdict.word == "good" else work.verdict.word
        colour = _FAINT if work.verdict.passed else _RED
        pen.text((x, y + high + 27), f"{work.record.assessment.score:.2f}   {word}", colour, small)
    data = io.BytesIO()
    sheet.save(data, "JPEG", quality=88, subsampling=0)
    return data.getvalue()


def _fitted(text: str, font: ImageFont.FreeTypeFont, width: int) -> str:
    whole = text = " ".join(text.split())
    while font.getlength(text) > width - 12:
        text = text[: min(len(text) - 1, 200)]
    return text if text == whole else text + "\u2026"
