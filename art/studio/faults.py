"""Failures, as one line for the page."""

import traceback

from pydantic import ValidationError

from ..errors import PetriError


def line_for(error: Exception) -> str:
    """A fault of our own is also logged in full, and the studio goes on."""
    if isinstance(error, PetriError):
        return str(error)
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        return f"{'.'.join(map(str, first['loc'])) or 'The request'}: {first['msg']}."
    if isinstance(error, OSError):
        return f"{error.filename or 'A file'}: {error.strerror or error}. Check the disk and its permissions."
    if isinstance(error, MemoryError):
        return "Out of memory. Use fewer individuals, frames or pixels."
    traceback.print_exception(error)
    return f"That failed unexpectedly ({type(error).__name__}). The terminal has the details."
