"""A recipe on its way to a picture."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from PIL import Image

from .. import progress
from ..arrays import Integers
from ..compile_ahead import expect_kernels_of
from ..draw.look import Look
from ..errors import PetriError
from ..export.provenance import Provenance
from ..export.signature import is_blank, signature_of
from ..marks import Marks
from ..recipe import Recipe
from ..recording import Recording
from ..release import RELEASE
from ..render.grid import Grid
from ..render.painter import Painter
from ..render.placement import FitName, Fitting
from ..sim.cache import record
from .curation.curator import Assessment, assess
from .curation.proof_painter import ProofPainter
from .destination import PURPOSE

_SKETCH = 256
"""Pixels along the small picture that is signed. Stored signatures depend on it."""


def marks_of(look: Look, recording: Recording) -> Marks:
    if not look.view.plate:
        return look.draw(recording)
    from .specimens.plate import plate_of

    return plate_of(look, recording).marks


@dataclass
class Drawing:
    """Each stage is made when it is first needed, and once, however many files are made from it."""

    recipe: Recipe
    fingerprint: str | None = None
    """If it is known, no other recording is drawn."""

    def __post_init__(self) -> None:
        expect_kernels_of(self.recipe)

    @cached_property
    def look(self) -> Look:
        return Look.of(self.recipe)

    @cached_property
    def recording(self) -> Recording:
        recording = record(self.recipe)
        if self.fingerprint not in (None, recording.fingerprint):
            raise PetriError(
                "The file's recipe does not give the file's fingerprint, so one of them was altered. "
                "To draw the recipe anyway: petri still recipe=FILE"
            )
        return recording

    @cached_property
    def marks(self) -> Marks:
        return marks_of(self.look, self.recording)

    @cached_property
    def drafted(self) -> "Drawing":
        """The same, with the rougher marks of a draft."""
        rough = Drawing(self.recipe, self.fingerprint)
        rough.look, rough.recording = replace(self.look, draft=True), self.recording
        return rough

    @cached_property
    def assessed(self) -> tuple[Assessment, Image.Image]:
        """The curator's view of it, and the proof that was judged."""
        return assess(self.recording, self.look, self._proof_painter)

    def painter(self, marks: Marks, grid: Grid, transparent: bool) -> Painter:
        """The proof's, if that has already painted these very pixels."""
        kept = vars(self).get("_proof_painter")
        if kept and kept.marks is marks and (kept.grid, kept.transparent) == (grid, transparent):
            return kept
        return Painter(marks, grid, transparent)

    @property
    def aspect(self) -> float:
        return self.marks.frame.width / self.marks.frame.height

    @property
    def signature(self) -> list[str]:
        return [signature_of(self._sketch)]

    def fitting(self, fit: FitName) -> Fitting:
        return Fitting(fit, self.look.view.is_cropped)

    def warn_if_blank(self) -> None:
        bare = _sketch_of(replace(self.marks, layers=())).astype(float)
        if is_blank(self._sketch, bare):
            progress.warn(f"The picture is blank: {self.why_blank()}")

    def point_to_portrait(self) -> None:
        """A body that swims off leaves dust behind, and a frame round both shows it small."""
        recording, view = self.recording, self.look.view
        if view.follow or view.plate or recording.world.boundary != "open" or not self.recipe.rules:
            return
        places = recording.frame(view.frames_of(recording)[-1]).positions
        if not len(places):
            return
        low, centre, high = np.percentile(places, [1, 50, 99], axis=0)
        radius = np.percentile(np.linalg.norm(places - centre, axis=1), 75)
        if np.linalg.norm(centre - (low + high) / 2) > 4 * radius:
            progress.note(
                "The body is small in a frame that holds its dust too. view.follow=finest portrays it."
            )

    def why_blank(self) -> str:
        """The likeliest cause, and its mend."""
        view, recording = self.look.view, self.recording
        if not len(recording.frame(view.frames_of(recording)[-1]).ids):
            return "nothing is alive at its end. Try an earlier view.window, fewer steps or another seed."
        if view.zoom > 1.5 or view.is_cropped:
            return "nothing lies in this part of the frame. Lower view.zoom, or move view.crop."
        if view.exposure < -3:
            return "it is too faint to see. Raise view.exposure."
        return "the style finds nothing in this run that shows on its ground. Try another style or palette."

    def provenance(
        self, output: dict[str, Any], purpose: str | None = None, signature: list[str] | None = None
    ) -> str:
        """The text that a file of it carries. A file that does not show the still gives its own signature."""
        output = output | ({PURPOSE: purpose} if purpose else {})
        signature = self.signature if signature is None else signature
        return Provenance(self.recipe, self.recording.fingerprint, output, RELEASE, signature).text()

    def __reduce__(self) -> tuple[type["Drawing"], tuple[Recipe, str | None]]:
        """Its stages are large, and another process can make them again."""
        return Drawing, (self.recipe, self.fingerprint)

    @cached_property
    def _proof_painter(self) -> ProofPainter:
        return ProofPainter(self.marks)

    @cached_property
    def _sketch(self) -> Integers:
        return _sketch_of(self.marks)


def _sketch_of(marks: Marks) -> Integers:
    return Painter(marks, Grid.fitted(marks.frame, _SKETCH), draft=True).paint()
