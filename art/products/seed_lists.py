"""Lists of seeds: typed, in a file, or derived from one."""

import csv
import hashlib
import io
import itertools
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from .. import progress
from ..errors import PetriError
from ..params import parse
from ..seeds import Seeded
from ..text_files import from_cell, read_text, unfenced
from .batch.settings import MOST_WORKS

_ITEM = re.compile(r"""\s*(?:"([^"]*)"|'([^']*)'|([^,]*?))\s*(?:,|$)""")
_RANGE = re.compile(r"(-?\d{1,100})\.\.(-?\d{1,100})", re.ASCII)
_CALL = re.compile(r"range\(\s*(\d{1,18})\s*(?:,\s*(\d{1,18})\s*(?:,\s*([1-9]\d{0,17})\s*)?)?\)", re.ASCII)
_FILE_ENDINGS = (
    ".txt",
    ".csv",
    ".tsv",
    ".lst",
    ".list",
    ".dat",
    ".xls",
    ".xlsx",
    ".ods",
    ".yaml",
    ".yml",
    ".json",
)
_HEADINGS = ("seed", "hash", "tokenhash")
"""The first that a table has is used."""
_HASH = re.compile(r"(0x)?[0-9a-fA-F]{32,}|oo[1-9A-HJ-NP-Za-km-z]{49}")
_ROUNDED = re.compile(r"\d[.,]\d+E\+\d\d")
"""What a spreadsheet makes of a long number."""


def read_seeds(given: Any, key: str) -> list[str]:
    """From a list, a file, or a text such as `1..50,77,'a,b'`."""
    if isinstance(given, list | tuple | range):
        seeds = list(given[: MOST_WORKS + 1])
    elif isinstance(given, Path) or _names_a_file(str(given)):
        seeds = list(_from_file(Path(given).expanduser()))
    else:
        seeds = list(_from_text(str(given), key))
    if not seeds:
        raise PetriError(f"{key}={given} holds no seeds. Write it like {key}=1..50 or {key}=7,42,moss.")
    _check_count(len(seeds), key)
    return [parse(Seeded, {"seed": seed}).seed for seed in seeds]


def derived_seeds(master: str, count: int, purpose: str = "work") -> list[str]:
    """Seeds that give nothing of the master away. A larger count only adds to the list."""
    return list(itertools.islice(endless_seeds(master, purpose), count))


def endless_seeds(master: str, purpose: str = "work") -> Iterator[str]:
    return (hashlib.sha256(f"{purpose}:{n}:{master}".encode()).hexdigest()[:12] for n in itertools.count(1))


def whole_numbers(text: str, key: str) -> list[str] | None:
    """What `1..50` stands for, both ends included. `001..050` keeps its zeros."""
    if not (found := _RANGE.fullmatch(text)):
        return None
    first, last = map(int, found.groups())
    if last < first:
        raise PetriError(f"{key}={text} runs backwards. Write {key}={found[2]}..{found[1]}.")
    _check_count(last - first + 1, key)
    width = len(found[1]) if found[1].startswith("0") else 0
    return [str(number).zfill(width) for number in range(first, last + 1)]


def _check_count(count: int, key: str) -> None:
    if count > MOST_WORKS:
        raise PetriError(f"{key}= asks for more than {MOST_WORKS:,} works, the limit. Split the batch.")


def _names_a_file(text: str) -> bool:
    if text.lower().endswith(_FILE_ENDINGS):
        return True
    return not text.isdecimal() and len(text.encode(errors="replace")) < 250 and Path(text).is_file()


def _from_text(text: str, key: str) -> list[str]:
    if call := _CALL.fullmatch(text):
        return list(map(str, range(*(int(end) for end in call.groups() if end))[: MOST_WORKS + 1]))
    if text.startswith("[") and text.endswith("]"):
        text = text[1:-1]
    seeds: list[str] = []
    for double, single, bare in _ITEM.findall(text):
        if re.fullmatch(r"\d{1,5}(-|\.\.\.|:)\d{1,5}", bare):
            raise PetriError(
                f"Is {bare} a range? Write it with two dots, as in 1..50, or quote it as a seed."
            )
        seeds += whole_numbers(bare, key) or filter(None, [double or single or bare])
        _check_count(len(seeds), key)
    return seeds


def _from_file(path: Path) -> list[str]:
    text = unfenced(read_text(path, "a list of seeds"))
    if path.suffix.lower() == ".json" or re.fullmatch(r'\s*\[\s*["{\d].*\]\s*', text, re.DOTALL):
        return _from_json(text, path)
    seeds = _from_table(text, path)
    for seed in filter(_ROUNDED.fullmatch, seeds):
        raise PetriError(
            f"{path} has the seed {seed}, which a spreadsheet has rounded. Format that column as text, "
            "and paste the seeds again."
        )
    return seeds


def _heading(cell: str) -> str:
    return re.sub(r"[ _-]", "", cell.strip().lower()).replace("hashes", "hash").removesuffix("s")


def _from_json(text: str, path: Path) -> list[str]:
    """An array of seeds, or of objects that have one, perhaps under a heading. Numbers stay as written."""

    def under_heading(item: object) -> object:
        if not isinstance(item, dict):
            return item
        named = {_heading(key): value for key, value in item.items()}
        return next((named[name] for name in _HEADINGS if name in named), None)

    try:
        data = json.loads(text, parse_int=str, parse_float=str)
    except (json.JSONDecodeError, RecursionError) as error:
        raise PetriError(f'{path} is not JSON ({error}). Write it like ["0x1f", "42"].') from None
    if isinstance(data, dict) and "picks" in data:
        raise PetriError(f"{path} holds picks, not seeds. Give it as picks={path}.")
    items = under_heading(data)
    if not isinstance(items, list):
        raise PetriError(f'{path} is not an array of seeds. Write it like ["0x1f", "42"].')
    seeds = [*map(under_heading, items)]
    for number, seed in enumerate(seeds, 1):
        if not isinstance(seed, str) or not seed:
            raise PetriError(
                f"{path}: item {number} is not a seed, and has no `seed` or `hash`. Mend that item."
            )
    return [*map(str, seeds)]


def _from_table(text: str, path: Path) -> list[str]:
    """A seed on each line, the column under a heading such as `seed` or `hash`, or the only one of hashes."""
    try:
        tables = [
            list(csv.reader(io.StringIO(text), delimiter=mark, skipinitialspace=True)) for mark in ",;\t|"
        ]
    except csv.Error:
        raise PetriError(
            f"{path} has an unclosed quote or an endless line. Put one seed on each line."
        ) from None
    widest_first = sorted(tables, key=lambda table: -sum(map(len, table)))
    for name, table in itertools.product(_HEADINGS, widest_first):
        for line, row in enumerate(table):
            if name in (headings := [*map(_heading, row)]):
                seeds, titled = (
                    _column(table[line + 1 :], headings.index(name)),
                    any(map(_cells, table[:line])),
                )
                if titled and name != "seed" and len(row) == 1 and not any(map(_HASH.fullmatch, seeds)):
                    continue  # Among other words, "hash" is a seed.
                if titled:
                    progress.note(
                        f"Line {line + 1} of {path} is taken as its heading, and those above as a title."
                    )
                return seeds
    if hashes := _only_hashes(widest_first[0]):
        progress.note(f"The column of hashes in {path} is taken as its seeds.")
        return hashes
    lines = text.split("\n")
    for table in tables:
        for line, row in enumerate(table, 1):
            if len(_cells(row)) > 1 and (table is tables[0] or not lines[line - 1].startswith('"')):
                raise PetriError(
                    f"{path}, line {line}, has several values. Put one seed on each line, in double quotes "
                    "if it holds a comma, or head the column `seed`."
                )
    seeds = _cells([cell for row in tables[0] for cell in row])
    return seeds[1:] if seeds and _heading(seeds[0]) == "tokenid" else seeds


def _column(table: list[list[str]], column: int) -> list[str]:
    return _cells([row[column] for row in table if len(row) > column])


def _only_hashes(table: list[list[str]]) -> list[str]:
    """In a table of several columns, the one that holds hashes, under any heading or none."""
    rows = [row for row in table if _cells(row)]
    if not rows or len(_cells(rows[-1])) < 2:
        return []
    columns = [k for k, cell in enumerate(rows[-1]) if _HASH.fullmatch(cell.strip())]
    if len(columns) != 1:
        return []
    seeds = [*itertools.dropwhile(lambda cell: not _HASH.fullmatch(cell), _column(rows, columns[0]))]
    addresses = all(len(seed) == 42 for seed in seeds)  # A wallet's, and not a token's hash.
    return seeds if all(map(_HASH.fullmatch, seeds)) and not addresses else []


def _cells(cells: list[str]) -> list[str]:
    return [from_cell(cell.strip()) for cell in cells if cell.strip()]
