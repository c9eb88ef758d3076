"""Tables of numbers, as spreadsheets save and paste them."""

import csv
import io
import math
import re
from dataclasses import dataclass

from .. import progress
from ..errors import PetriError
from ..sim.species import MOST_SPECIES
from ..text_files import as_cell, from_cell, number_in

Table = list[tuple[int, list[str]]]
"""Rows that are not empty, each with its line number."""

SUMMARY = re.compile(r"(grand |row |column )?(totals?|sums?|average|mean)\W*$", re.IGNORECASE)
"""The label of a row or column that someone has added in a spreadsheet."""
_COMMENT = re.compile(r"#(?![A-Z/0]+[!?]$|N/A$)")
"""But not a spreadsheet's error, such as #REF!."""
_BRACKETED = re.compile(r"[\[({]([-+\N{MINUS SIGN}\d\s.,;eEfF]*)[\])}]")


class NoMatrixError(PetriError):
    """The text is something else altogether."""


@dataclass(frozen=True)
class Matrix:
    rows: list[list[float]]
    names: list[str] | None


def numbers_among(cells: list[str]) -> int:
    return sum(number_in(cell) is not None for cell in cells)


def separator_in(text: str) -> str:
    """The one that yields most numbers."""
    # Commas come last, since they may be decimal marks.
    for marks in ("\t;|", ", "):
        counts = {mark: [numbers_among(row) for _, row in _cells(text, mark)] for mark in marks}
        best = max(counts, key=lambda mark: sum(counts[mark]))
        if max(counts[best], default=0) > 1:
            break
    return best


def _cells(text: str, separator: str) -> Table:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    rows = [(reader.line_num, [cell.strip() for cell in row]) for row in reader]
    return [(line, row) for line, row in rows if any(row) and not _COMMENT.match(row[0])]


def read_matrix(text: str, where: str) -> Matrix:
    """A square of numbers, with or without names above or beside it, a title, or notes below."""
    if table := _bracketed(text):
        return Matrix([_row(row, line, len(table), where) for line, row in table], None)
    try:
        table = _cells(text, separator_in(text))
    except csv.Error:
        table = []
    width = max((len(row) for _, row in table), default=0)
    used = [k for k in range(width) if any(k < len(row) and row[k] for _, row in table)]
    table = [(line, [row[k] if k < len(row) else "" for k in used]) for line, row in table]
    filled = [index for index, (_, row) in enumerate(table) if _is_data(row)]
    if not filled or not _is_mostly_numbers(table[filled[0] : filled[-1] + 1]):
        raise NoMatrixError(f"{where} holds no table of numbers. Give a square matrix, one row to a line.")
    above, body = _without_totals(table[: filled[0]], table[filled[0] : filled[-1] + 1], where)
    if len(body) > 1 and _is_index(body[0][1]) and _is_index([row[0] for _, row in body]):
        above, body = [], [(line, row[1:]) for line, row in body[1:]]  # Numbered rows and columns.
    above, body = _names_first(above, body)
    labelled = all(number_in(row[0]) is None for _, row in body)
    names = [row[0] for _, row in body] if labelled and all(row[0] for _, row in body) else None
    rows = [_row(row[labelled:], line, len(body), where) for line, row in body]
    headers = [[cell for cell in row if cell][-len(rows) :] for _, row in reversed(above)]
    header = next((one for one in headers if len(one) < 2 or len({*one}) > 1), [])  # Past a row of units.
    if len(header) < max(len(rows), 2):
        return Matrix(rows, names and [*map(_name_in, names)])
    if names and (folded := [name.casefold() for name in header]) != (
        own := [name.casefold() for name in names]
    ):
        if sorted(folded) != sorted(own):
            raise PetriError(
                f"{where}: the columns ({', '.join(header)}) are not the rows' species. Name them alike."
            )
        rows = [[row[folded.index(name)] for name in own] for row in rows]
    return Matrix(rows, [*map(_name_in, names or header)])


def _bracketed(text: str) -> Table:
    """The rows of a matrix as JSON, Python, NumPy, C or MATLAB writes it, or none if it is not one."""
    text = re.sub(r"(#|//|%).*", "", text)
    rows, line, place = [], 1, 0
    for found in _BRACKETED.finditer(text):
        line, place = line + text.count("\n", place, found.start()), found.start()
        if not re.search(r"\w\]?$", text[max(place - 2, 0) : place]) or re.search(
            r"[\s,]", found[1]
        ):  # As in m[3][3].
            rows.append((line, found[1]))
    if len(rows) == 1:
        rows = [(rows[0][0] + k, row) for k, row in enumerate(re.split(r";\s*|\n", rows[0][1]))]
    table = [(line, [cell.rstrip("fF") for cell in re.findall(r"[^\s,;]+", row)]) for line, row in rows]
    table = [(line, row) for line, row in table if row]
    inside, everywhere = sum(len(row) for _, row in table), len(re.findall(r"[\d.]+(?:[eE]-?\d+)?", text))
    is_matrix = any(len(row) > 1 for _, row in table) or "[[" in text
    return table if is_matrix and 2 * inside > everywhere else []


def _is_mostly_numbers(body: Table) -> bool:
    """Unlike settings or prose, which have a number here and there."""
    cells = [cell for _, row in body for cell in row if cell]
    several = sum(numbers_among(row) > 1 for _, row in body)
    return numbers_among(cells) == len(cells) or 2 * several >= len(body) or len(cells) == 2


def _without_totals(above: Table, body: Table, where: str) -> tuple[Table, Table]:
    rows = [(line, row) for line, row in body if not SUMMARY.match(row[0])]
    headings = above[-1][1] if above else [""] * len(body[0][1])
    kept = [k for k, heading in enumerate(headings) if k == 0 or not SUMMARY.match(heading)]
    if not rows or (len(rows), len(kept)) == (len(body), len(headings)):
        return above, body
    progress.note(f"{where}: its totals are left out.")
    above, body = ([(line, [row[k] for k in kept]) for line, row in part] for part in (above, rows))
    return above, body


def _names_first(above: Table, body: Table) -> tuple[Table, Table]:
    """If the numbers make a square, a column of words at the left, or like the headings, names its rows.

    Any other is notes.
    """
    columns = list(zip(*(row for _, row in body), strict=True))
    numeric = [k for k, cells in enumerate(columns) if any(number_in(cell) is not None for cell in cells)]
    worded = [k for k, cells in enumerate(columns) if k not in numeric and any(cells)]
    if len(numeric) != len(body) or worded in ([], [0]):
        return above, body
    headings = {cell.casefold() for _, row in above for cell in row}
    naming = [k for k in worded if k == 0 or {cell.casefold() for cell in columns[k]} <= headings - {""}]
    above, body = (
        [(line, [row[k] for k in naming[:1] + numeric]) for line, row in part] for part in (above, body)
    )
    return above, body


def _is_data(cells: list[str]) -> bool:
    """A title may be a number, such as a year, but stands alone on its line."""
    return any(number_in(cell) is not None for cell in cells) and (len(cells) == 1 or any(cells[1:]))


def _is_index(cells: list[str]) -> bool:
    """Whether, after a corner that is not a number, the cells count up from 0 or 1."""
    counted = ([str(k + first) for k in range(len(cells) - 1)] for first in (0, 1))
    return number_in(cells[0]) is None and cells[1:] in counted


def _row(cells: list[str], line: int, size: int, where: str) -> list[float]:
    while cells and not cells[-1]:
        cells = cells[:-1]
    if size > MOST_SPECIES:
        raise PetriError(f"{where} has {size:,} rows; a matrix has at most {MOST_SPECIES}.")
    if len(cells) != size:
        raise PetriError(
            f"{where}, line {line}: {len(cells)} values, but there are {size} rows. A matrix is square, "
            "so fill in what is missing, or remove any row or column of totals, numbering or units."
        )
    numbers = [number_in(cell) for cell in cells]
    for cell, number in zip(cells, numbers, strict=True):
        if number is None or not math.isfinite(number):
            raise PetriError(
                f"{where}, line {line}: {cell!r} is not a number. Write 0 where there is no force."
            )
    return [number or 0.0 for number in numbers]


def _looks_like_data(name: str) -> bool:
    """Such a name is written after a quote, or it would be read back as a comment, a number or a total."""
    return name.startswith("#") or number_in(name) is not None or bool(SUMMARY.match(name))


def _name_in(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _looks_like_data(cell[1:]) else from_cell(cell)


def matrix_csv(names: list[str], rows: list[list[float]]) -> str:
    safe = [f"'{name}" if _looks_like_data(name) else as_cell(name) for name in names]
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(
        [["", *safe], *([name, *row] for name, row in zip(safe, rows, strict=True))]
    )
    return text.getvalue()
