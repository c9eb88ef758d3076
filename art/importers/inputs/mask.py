"""`mask=IMAGE`: particles start on a picture's figure, most densely where it differs most from the ground."""

from pathlib import Path
from typing import Any

from ..masks import as_start

READS_FILES = True


def overrides(value: Any, config: dict[str, Any]) -> dict[str, Any]:
    from ..figure import density_of

    return as_start("mask", density_of(Path(value).expanduser()), config)
