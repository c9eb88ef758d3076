"""The number of this release, which every output carries."""

import re
from collections.abc import Mapping

RELEASE = "0.2.0"
FIRST_RELEASE = "0.1.0"
"""The one release whose files do not name it."""


def release_in(stored: Mapping[str, object]) -> str:
    """The release that a file names, fit to be quoted in a message."""
    return re.sub(r"[^\w.+-]", "?", str(stored.get("release") or FIRST_RELEASE)[:40])
