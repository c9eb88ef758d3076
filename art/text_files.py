"""Users' text files, and cells as spreadsheets save and read them."""

import re
from pathlib import Path

from .errors import PetriError

LARGEST_TEXT = 64_000_000
_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?")
_FORMULA = re.compile(r"'*(?: *[=+\-@]|[\t\r])")


def read_text(path: Path, what: str, largest: int = LARGEST_TEXT) -> str:
    """`what` is its kind, such as "a list of seeds"."""
    if not path.exists():
        raise PetriError(f"{path} does not exist. Check the name.")
    if not path.is_file():
        raise PetriError(f"{path} is a folder or a device, not {what}. Name a file.")
    if path.stat().st_size > largest:
        raise PetriError(f"{path} is larger than {largest // 10**6} MB, the limit for {what}.")
    return decoded(path.read_bytes(), path, what)


def decoded(data: bytes, where: Path | str, what: str) -> str:
    """With every line ended by a plain line feed."""
    try:
        if b"\0" not in data:
            return re.sub(r"\r\n?", "\n", data.decode("utf-8-sig"))
    except UnicodeDecodeError:
        pass
    raise PetriError(f"{where} is not UTF-8 text. If it is {what}, save it as UTF-8 (in Excel, CSV UTF-8).")


def unfenced(text: str) -> str:
    """Without the lines of backticks round text that was copied from a chat or a README."""
    return re.sub(r"(?m)^```\w*[ \t]*$", "", text)


def number_in(cell: str) -> float | None:
    """With a point or a comma for its decimal mark, and a hyphen or a true minus."""
    text = cell.strip().replace("\N{MINUS SIGN}", "-").replace(",", ".")
    return float(text) if _NUMBER.fullmatch(text) else None


def as_cell(text: str) -> str:
    """Text that a spreadsheet would run as a formula gets a leading quote, which `from_cell` takes off."""
    return f"'{text}" if _FORMULA.match(text) else text


def from_cell(cell: str) -> str:
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell
