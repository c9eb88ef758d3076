"""The one exception that users see, and the wording of faults."""

import difflib
import errno
from collections.abc import Iterable

_MOST_LISTED = 24


class PetriError(Exception):
    """A fault the user can mend. The message is one line that names the cause and the mend."""


def explain(error: BaseException) -> str | None:
    """One line for a fault that the user can mend, or None for a fault of our own."""
    if isinstance(error, MemoryError):
        return "Out of memory. Use fewer individuals, frames or pixels."
    if isinstance(error, OSError):
        full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        mend = "Free some space, or write elsewhere." if full else "Check the path and its permissions."
        return f"{error.filename or 'A file'}: {error.strerror or error}. {mend}"
    return " ".join(str(error).splitlines()) if isinstance(error, PetriError) else None


def nearest(typed: str, known: Iterable[str], likeness: float = 0.75) -> str | None:
    names = {name.lower(): name for name in known}
    return next((names[near] for near in difflib.get_close_matches(typed.lower(), names, 1, likeness)), None)


def suggest(typed: str, known: Iterable[str]) -> str:
    """Offer the nearest known name, and list them unless it is very near."""
    names = sorted(known)
    if near := nearest(typed, names):
        return f"Did you mean {near}?"
    more = f" and {len(names) - _MOST_LISTED} more" if len(names) > _MOST_LISTED else ""
    guess = f"Did you mean {near}? " if (near := nearest(typed, names, 0.6)) else ""
    return f"{guess}Choose from {', '.join(names[:_MOST_LISTED])}{more}."
