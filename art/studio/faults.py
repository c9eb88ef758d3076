"""Failures, as one line for the page."""

import traceback

from pydantic import ValidationError

from ..errors import explain


def line_for(error: Exception) -> str:
    """A fault of our own is also logged in full, and the studio goes on."""
    if line := explain(error):
        return line
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        return f"{'.'.join(map(str, first['loc'])) or 'The request'}: {first['msg']}."
    traceback.print_exception(error)
    return f"That failed unexpectedly ({type(error).__name__}). The terminal has the details."
