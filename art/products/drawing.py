"""A recipe on its way to a picture."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ..draw.look import Look
from ..errors import PetriError
from ..export.provenance import Provenance
from ..marks import Marks
from ..recipe import Recipe
from ..recording import Recording
from ..sim.cache import record
from .destination import PURPOSE
from .specimens.plate import plate_of


@dataclass
class Drawing:
    """Each stage is made when it is first needed, and once, however many files are made from it."""

    recipe: Recipe
    fingerprint: str | None = None
    """If it is known, no other recording is drawn."""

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
        return self.marks_in(self.look)

    def marks_in(self, look: Look) -> Marks:
        return plate_of(look, self.recording).marks if look.view.plate else look.draw(self.recording)

    @property
    def aspect(self) -> float:
        return self.marks.frame.width / self.marks.frame.height

    def provenance(self, output: dict[str, Any], purpose: str | None = None) -> str:
        """The text that a file of it carries."""
        output = output | ({PURPOSE: purpose} if purpose else {})
        return Provenance(self.recipe, self.recording.fingerprint, output).text()
