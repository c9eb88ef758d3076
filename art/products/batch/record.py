"""The record of a finished work. It is also a recipe file, which `recipe=` and `reprint` read."""

import hashlib
import json
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from ...errors import PetriError
from ...params import Params, param, parse
from ...recipe import Recipe, check_format
from ...release import FIRST_RELEASE
from ..curation.curator import Assessment
from ..curation.measures import Measured

RECORDS = "recipes"
Inside = Annotated[str, Field(pattern=r"^(works|certificates|gallery/(thumbnails|previews))/\w[^/\\]*$")]
"""A path that cannot leave the folder, whoever wrote the record."""


class Record(Params):
    format: int
    fingerprint: str
    recipe: Recipe
    output: dict[str, Any]
    release: str = param("The release that made it.", before=FIRST_RELEASE)
    signature: list[str] = param("Its picture's.", before=[])
    key: str
    certified: list[str | None] | None
    """The words on its certificate, if it has one."""
    files: dict[Inside, str]
    """The SHA-256 of each."""
    work: Inside
    thumbnail: Inside
    preview: Inside
    shape: tuple[int, int]
    assessment: Assessment
    measured: Measured = param("Further measures, which its traits need.", before={})

    @property
    def measures(self) -> Measured:
        return {**self.assessment.measures, **self.measured}

    @property
    def prints(self) -> list[str]:
        """The work's file, or those of its panels from the left."""
        return sorted(
            (file for file in self.files if file.startswith("works/")), key=lambda it: (len(it), it)
        )

    def text(self) -> str:
        return json.dumps(self.stored(), sort_keys=True) + "\n"


def read_record(path: Path) -> Record | None:
    """None if it is missing or damaged, so that its work is made again."""
    try:
        data = json.loads(path.read_bytes())
    except (FileNotFoundError, ValueError):
        return None
    check_format(data, str(path))
    try:
        return parse(Record, data)
    except PetriError:
        return None


def checksum_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
