"""Proofs, by the real renderer. These run in a worker, which keeps its last recording and marks at hand."""

import functools
import io
import json
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from ..arrays import Integers
from ..compose.plan import settings_alone
from ..draw.camera import Camera
from ..draw.look import Look
from ..export.sheet import Sheet
from ..marks import Marks
from ..products.caption import label_for
from ..products.drawing import Drawing, marks_of
from ..products.loop import LoopSettings, make_loop
from ..products.loop.settings import FilmSettings
from ..products.still import print_sheet_of
from ..recipe import Recipe, canonical
from ..recording import Recording
from ..render.grid import Grid
from ..render.painter import Painter

_QUALITY = 93
_CHEQUER = 8
"""Pixels along a square of the pattern that shows through a transparent ground."""
_LOOP_SIDE, _LOOP_RATE, _LOOP_FRAMES = 480, 15, 150
_held: dict[str, Recording] = {}
_framed: dict[tuple[object, ...], tuple[Recording, range, Camera]] = {}


class Proof(NamedTuple):
    picture: bytes
    media_type: str
    fingerprint: str
    exported_size: tuple[int, int] | None = None


def paint_proof(recipe: Recipe, width: int, height: int, draft: bool, sheet: Sheet | None = None) -> Proof:
    """The sheet or, without one, just the work's frame, as large as fits in `width` by `height`."""
    key = canonical(recipe.simulation())
    if key not in _held:
        _held.clear()
        _held[key] = Drawing(recipe).recording
    look = Look.of(recipe)
    marks, size = _marks_of(_held[key], canonical(look.plain())), None
    if sheet is None:
        pixels = _fitted((marks.frame.width, marks.frame.height), width, height)
        painter = Painter(marks, Grid.over(marks.frame, *pixels, marks.period is not None), draft=draft)
        levels = painter.paint() if draft else np.vstack([*painter.bands()])
    else:
        full = print_sheet_of(marks, sheet, label_for(recipe, sheet), look.view.is_cropped)
        size = full.layout.pixels
        layout = replace(full.layout, pixels=_fitted(size, width, height))
        small = replace(full, layout=layout, make_painter=functools.partial(Painter, draft=draft))
        windows = [small.grid.whole] if draft else small.painter.band_windows()
        levels = np.vstack([small.paint(window, 8) for window in windows])
    return Proof(_jpeg(levels), "image/jpeg", _held[key].fingerprint, size)


def film_proof(recipe: Recipe, film: FilmSettings, folder: Path) -> Proof:
    """The loop that would be exported, with fewer pixels and frames."""
    sides = [max(round(side * _LOOP_SIDE / max(film.size)), 16) for side in film.size]
    rate = max(min(_LOOP_RATE, _LOOP_FRAMES / film.seconds), 2 / film.seconds, 1)
    with tempfile.TemporaryDirectory(prefix=".proof-", dir=folder) as scratch:
        small = {"size": sides, "fps": rate, "codec": "auto", "out": Path(scratch, "loop.webp")}
        drawing = Drawing(recipe)
        path = make_loop(drawing, settings_alone(LoopSettings, film.plain() | small))
        return Proof(path.read_bytes(), "image/webp", drawing.recording.fingerprint)


@functools.lru_cache(maxsize=1)
def _marks_of(recording: Recording, sections: str) -> Marks:
    """The subject is found and framed again only if the view has changed."""
    look = Look.of(json.loads(sections))
    if look.view.plate:
        return marks_of(look, recording)
    view = canonical(look.view.plain() | {"exposure": 0})
    if (key := (recording, view, look.shown(look.view.frames_of(recording)))) not in _framed:
        _framed.clear()
        _framed[key] = look.framed(recording)
    return look.draw_framed(*_framed[key])


def _fitted(sides: tuple[float, float], width: int, height: int) -> tuple[int, int]:
    scale = min(width / sides[0], height / sides[1])
    return max(round(sides[0] * scale), 1), max(round(sides[1] * scale), 1)


def _jpeg(levels: Integers) -> bytes:
    image, file = Image.fromarray(levels), io.BytesIO()
    if image.mode == "RGBA":
        squares = (np.indices(levels.shape[:2]) // _CHEQUER).sum(axis=0) % 2
        behind = Image.fromarray((120 + 24 * squares).astype(np.uint8)).convert("RGBA")
        image = Image.alpha_composite(behind, image).convert("RGB")
    image.save(file, "JPEG", quality=_QUALITY, subsampling=0)
    return file.getvalue()
