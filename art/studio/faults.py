"""Failures, as one line for the page."""

import re
import traceback

from pydantic import ValidationError

from ..errors import explain


def line_for(error: Exception) -> str:
    """A fault of our own is also logged in full, and the studio goes on."""
    if line := explain(error):
        return _in_the_pages_words(line)
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        return f"{'.'.join(map(str, first['loc'])) or 'The request'}: {first['msg']}."
    traceback.print_exception(error)
    return f"That failed unexpectedly ({type(error).__name__}). The terminal has the details."


def _in_the_pages_words(line: str) -> str:
    """The page has fields and a menu of formats, where the command line has KEY=VALUE and out=."""
    if "petri " in line:  # It quotes a command.
        return line
    line = re.sub(r"End out= in|Give out= an?", "Choose the format", line)
    line = re.sub(r"cannot go in .+?(\.\w+)\. ", r"cannot go in a \1. ", line)
    line = re.sub(r"(?<=[a-z])=(?=[\s,;]|\.(?!\d)|$)", "", line)
    return re.sub(r"(?<=[a-z])=", " ", line)
