"""Checks that a file is not cut short. Its recipe lies near its start, and so proves nothing."""

from pathlib import Path


def require_length(path: Path, length: int) -> None:
    if path.stat().st_size < length:
        raise EOFError


def require_ending(path: Path, ending: bytes, slack: int = 64) -> None:
    """Up to `slack` bytes may follow it."""
    with path.open("rb") as file:
        file.seek(max(path.stat().st_size - len(ending) - slack, 0))
        if ending not in file.read():
            raise EOFError
