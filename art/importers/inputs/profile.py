"""`profile=FILE`: a lab's ICC profile. Only its bytes go further, so no setting ever names a file to read."""

import base64
from pathlib import Path
from typing import Any

from ...errors import PetriError
from ...printing.profile import Profile

READS_FILES = True
_LARGEST = 15_000_000
"""Bytes. A JPEG holds little more, and printers' profiles have a few million."""


def overrides(value: str, config: dict[str, Any]) -> dict[str, Any]:
    if "profile_data" not in config:
        raise PetriError("Only prints are converted to a profile. Leave out profile=.")
    path = Path(value).expanduser()
    if not path.is_file():
        raise PetriError(f"profile={value}: there is no such file. Give the path of the lab's .icc file.")
    if path.stat().st_size > _LARGEST:
        raise PetriError(f"profile={value} is over {_LARGEST / 1e6:.0f} MB. Use the lab's .icc file.")
    return {"profile_data": {"icc": base64.b64encode(Profile(path.read_bytes(), "relative").icc).decode()}}
