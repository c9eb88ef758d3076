"""The one exception that users see."""

import difflib
from collections.abc import Iterable


class PetriError(Exception):
    """A fault the user can mend. The message is one line that names the cause and the mend."""


def suggest(typed: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known name, or lists them when none is near."""
    names = {name.lower(): name for name in known}
    near = difflib.get_close_matches(typed.lower(), names, n=1, cutoff=0.6)
    if near:
        return f"Did you mean {names[near[0]]}?"
    listed = sorted(names.values())
    return f"Choose from {', '.join(listed[:24])}{', ...' if len(listed) > 24 else ''}."
