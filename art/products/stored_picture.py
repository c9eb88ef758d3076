"""A stored file's picture, held against what this installation draws from the file's recipe."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple, get_args

import numpy as np

from .. import progress
from ..arrays import Integers
from ..export.comparison import Frames, frame_difference, image_difference, lab_profile_in, page_difference
from ..export.formats import PDF, PNG, SVG, check_fits, format_held_by
from ..export.page import Format, Page, Space
from ..export.pixel_difference import as_seen
from ..export.provenance import Provenance
from ..export.sheet import Layout, Sheet
from ..export.signature import signature_of, signatures_agree
from ..export.video.codecs import Codec
from ..export.video.footage import spread_frames
from ..export.video.labels import container_of
from ..film.reel import Reel
from ..marks import Rect
from ..params import P, parse
from ..printing.profile import Intent, Profile
from ..release import FIRST_RELEASE
from ..render.placement import Fitting
from .census import CENSUS, PlotWidth
from .census_plot import plot
from .certificate import CERTIFICATE, certificate_page
from .destination import PURPOSE
from .drafts import DRAFT
from .drawing import Drawing
from .lab import CONVERTED_TO, converted_space
from .loop.film import reel_of
from .loop.settings import FilmSettings
from .loop.stream import painted_ahead
from .print_sheet import PrintSheet
from .proof import PROOF, profile_area, proof_page
from .separations import SEPARATION, plate_pages, preview_page
from .still import SOFT_PROOF, print_sheet_of, still_page
from .tally import tally


class Finding(NamedTuple):
    difference: str | None = None
    unchecked: str | None = None
    """Why the pixels, or some of them, could not be compared."""


def stored_settings(model: type[P], found: Provenance) -> P:
    return parse(
        model, {key: found.output[key] for key in model.model_fields if key in found.output}, "output"
    )


def first_release_settings(path: Path, found: Provenance) -> dict[str, object]:
    """What a plot or a lab's file of 0.1.0 was made with, and does not record."""
    if found.release != FIRST_RELEASE or not path.is_file():
        return {}
    return {"coats": 0} if format_held_by(path) is SVG else {"k_only": False} if lab_profile_in(path) else {}


def is_film(found: Provenance) -> bool:
    return "seconds" in found.output


@dataclass
class StoredPicture:
    path: Path
    found: Provenance
    drawing: Drawing
    """Of the file's own recipe."""

    @property
    def purpose(self) -> object:
        return self.found.output.get(PURPOSE)

    def is_signed_alike(self) -> bool | None:
        """Whether this installation's drawing has the file's signature. None if the file has none."""
        if not self.found.signature:
            return None
        with progress.without_notes():
            if is_film(self.found):
                ours = [signature_of(self._frame(index)) for index in spread_frames(self._reel.count)]
            else:
                ours = self.drawing.signature
        return signatures_agree(self.found.signature, ours)

    def compare(self, every_frame: bool) -> Finding:
        with progress.without_notes():  # What was said when the file was made is no news now.
            kind = None if self.path.is_dir() else format_held_by(self.path)
            if is_film(self.found) and (kind is PNG or self.path.is_dir() or self._is_video()):
                return Finding(self._one_frame() if kind else self._film(every_frame))
            if kind is None:
                return Finding(unchecked="the file holds no picture")
            if self.purpose == CENSUS:
                return Finding(self._census())
            return self._sheet(kind, stored_settings(Sheet, self.found))

    def _sheet(self, kind: Format, settings: Sheet) -> Finding:
        drawing, bits = self.drawing, settings.bits or kind.depths[0]
        if self.purpose == SOFT_PROOF:
            return Finding(unchecked="a soft proof does not hold the profile that it was made with")
        if self.purpose and (kind is SVG or (self.purpose == CERTIFICATE and kind is not PDF)):
            return Finding(f"such a file is never written as {kind.name}")
        if self.purpose == CERTIFICATE:
            return Finding(self._any_of([certificate_page(drawing, settings, self._certified(settings))]))
        if self.purpose == PROOF:
            return self._proof(
                proof_page(drawing, settings, bits, None).for_writers(""), profile_area(settings)
            )
        check_fits(kind, settings.layout(drawing.aspect), bits)
        if self.purpose == SEPARATION:
            plates = self._any_of(plate_pages(drawing, settings))
            is_preview = plates and kind is PNG and not self._any_of([preview_page(drawing, settings)])
            return Finding(
                None if is_preview else plates and "it is none of the work's plates, nor their preview"
            )
        spaces = self._spaces(settings.transparent)
        settings = settings.model_copy(update=first_release_settings(self.path, self.found))
        drawing = drawing.drafted if self.purpose == DRAFT else drawing
        return Finding(self._any_of(still_page(drawing, settings, bits, space) for space in spaces))

    def _any_of(self, pages: Iterable[Page]) -> str | None:
        """The difference from the first page, unless the file shows one of them."""
        first = None
        for page in pages:
            if (difference := page_difference(self.path, page)) is None:
                return None
            first = first or difference
        return first

    def _spaces(self, transparent: bool) -> Iterator[Space]:
        """A converted file holds its profile. Those of the first release do not name their intent."""
        converted = CONVERTED_TO in self.found.output or self.found.release == FIRST_RELEASE
        if not (icc := converted and lab_profile_in(self.path)):
            yield Space("RGBA" if transparent else "RGB")
            return
        named = [intent for intent in get_args(Intent) if intent == self.found.output.get("intent")]
        for intent in named or get_args(Intent):
            yield converted_space(Profile(icc, intent), transparent)

    def _certified(self, settings: Sheet) -> PrintSheet:
        marks = self.drawing.marks
        if self.found.release != FIRST_RELEASE:
            return print_sheet_of(marks, settings, None, self.drawing.look.view.is_cropped)
        frame = Layout((1, 1), (marks.frame.width, marks.frame.height), settings.dpi, 0)
        return PrintSheet(marks, frame, fitting=Fitting("whole"))  # Whatever their prints showed.

    def _proof(self, page: Page, profiled: Rect) -> Finding:
        if CONVERTED_TO not in self.found.output:
            difference = page_difference(self.path, page)
            if not difference or self.found.release != FIRST_RELEASE:
                return Finding(difference)
        difference = page_difference(self.path, page, profiled)
        return Finding(difference, "the panels at the top right need the lab's profile. The rest is the same")

    def _census(self) -> str | None:
        drawing = self.drawing

        def plotted(width: int) -> Integers:
            width = parse(PlotWidth, {"plot_width": width}).plot_width
            return np.asarray(plot(tally(drawing.recording), drawing.recipe, drawing.look.palette, width))

        return image_difference(self.path, plotted)

    def _is_video(self) -> bool:
        with self.path.open("rb") as file:
            return container_of(file.read(16)) is not None

    @cached_property
    def _screening(self) -> tuple[FilmSettings, Codec, int]:
        settings = stored_settings(FilmSettings, self.found)
        codec, _, count = settings.encoding_for(None)
        return settings, codec, count

    @cached_property
    def _reel(self) -> Reel:
        settings, _, count = self._screening
        return reel_of(self.drawing, settings, count)

    @cached_property
    def _frame(self) -> Callable[[int], Integers]:
        return lru_cache(3)(self._reel.frame)

    def _film(self, every_frame: bool) -> str | None:
        (settings, codec, count), grid = self._screening, self._reel.grid
        chosen = range(count) if every_frame else spread_frames(count)

        def paint(index: int) -> Integers | None:
            return as_seen(self._frame(index).astype(np.uint8)) if index in chosen else None

        with closing(painted_ahead(paint, count, grid.width * grid.height)) as frames:
            ours = Frames(
                (grid.width, grid.height),
                count,
                progress.track(frames, "comparing", count),
                settings.transparent,
            )
            return frame_difference(self.path, codec, settings.least_quality, ours)

    def _one_frame(self) -> str | None:
        """Its name tells which it is. Under another name, it may be any."""
        count, named = self._reel.count, re.fullmatch(r"frame-(\d{6})\.png", self.path.name)
        for index in sorted(range(count), key=lambda index: not (named and index == int(named[1]))):
            if not image_difference(self.path, lambda _: self._frame(index)):  # noqa: B023
                return None
        return "it is none of the film's frames"
