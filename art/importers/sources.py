"""Telling one kind of source from another, by its content."""

import json
import os
import re
import sys
from pathlib import Path

from ..errors import PetriError
from ..text_files import decoded, unfenced
from .hunar import MODEL_LENGTH, WEB_SOURCE, read_model, read_web_seed
from .imported import LARGEST_SOURCE, Imported, ImportOptions
from .mohr import read_save
from .sandbox import is_preset, read_preset
from .table import NoMatrixError, read_matrix

_MATRIX_POPULATION = 6000
_KINDS = "a matrix, a model of Hunar's, a save of Mohr's or a preset of Sandbox Science's"
_OTHER_FILES = {
    rb"\x89PNG|\xff\xd8\xff|II\*\0|MM\0\*|GIF8|RIFF|%PDF|(<\?xml[^>]*>\s*)?<svg": (
        "a picture. If it is one of ours, give it as recipe=; if not, as mask= or palette_from="
    ),
    rb"\xd0\xcf\x11\xe0": "a spreadsheet. Save it as CSV",
    rb"\x93NUMPY": "a NumPy file. Save the matrix as text, with numpy.savetxt",
    rb"(?i)\s*<(!doctype|html)": "a web page. Give its seed, or download the file itself",
    rb"GIMP Palette|ASEF": "a palette. Give it to petri still as palette_from=",
}


def read_source(source: str, options: ImportOptions) -> Imported:
    """`source` is a file, `-` for standard input, or a web seed or its address."""
    if source == "-":
        data, source = sys.stdin.buffer.read(LARGEST_SOURCE + 1), "The pasted text"
    elif os.path.isfile(source):  # noqa: PTH113 (Path raises on an address too long to be a name)
        with Path(source).open("rb") as file:
            data = file.read(LARGEST_SOURCE + 1)
    elif WEB_SOURCE.fullmatch(source):
        return read_web_seed(source, options)
    elif source.startswith("["):
        return _from_text(source, "The typed matrix", options)
    elif os.path.isdir(source):  # noqa: PTH112
        raise PetriError(
            f"{source} is a folder. Name a file; if it is an unzipped save of Mohr's, name the zip."
        )
    else:
        raise PetriError(f"{source} is neither a file nor a web seed. Put a seed in quotes: '#91651088029'.")
    if len(data) > LARGEST_SOURCE:
        raise PetriError(f"{source} is larger than {LARGEST_SOURCE // 10**6} MB, the limit.")
    if data.startswith((b"PK\3\4", b"PK\5\6")):
        return read_save(data, source, options)
    for start, what in _OTHER_FILES.items():
        if re.match(start, data):
            raise PetriError(f"{source} is {what}.")
    return _from_text(unfenced(decoded(data, source, "a matrix or a model")), source, options)


def _from_text(text: str, where: str, options: ImportOptions) -> Imported:
    if re.search(r'(?m)^(format: \d|\{"fingerprint"|\{\s*"format")', text):
        raise PetriError(f"{where} is already a recipe. Use it as it is: petri still recipe={where}")
    if re.search(r'\{\s*"[^"\n]*"\s*:', text):
        return _from_json(text, where, options)
    one_line = len(text.strip().splitlines()) == 1
    try:
        numbers = [float(word) for word in re.findall(r"[^\s,;]+" if one_line else r"\S+", text)]
    except ValueError:
        numbers = []
    titled_matrix = [len(line.split()) for line in text.split("\n") if line.strip()] == [1, *[6] * 6]
    if len(numbers) == MODEL_LENGTH and not titled_matrix:
        return read_model(numbers, options)
    if one_line and len(numbers) > 1 and "," not in text:
        raise PetriError(f"{where} has {len(numbers)} numbers on one line; a saved model has {MODEL_LENGTH}.")
    return _from_matrix(text, where, options)


def _from_json(text: str, where: str, options: ImportOptions) -> Imported:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise PetriError(
            f"{where}, line {error.lineno}: the JSON is broken ({error.msg}). Export it again."
        ) from None
    except (RecursionError, ValueError):
        data = None
    if not is_preset(data):
        raise PetriError(
            f"{where} is JSON, but not a preset of Sandbox Science's, which has the keys v and matrices. "
            "Copy its matrix out, as in [[0.6,0.3],[-0.2,0.7]]."
        )
    return read_preset(data, where, options)


def _from_matrix(text: str, where: str, options: ImportOptions) -> Imported:
    try:
        matrix = read_matrix(text, where)
    except NoMatrixError:
        raise PetriError(f"{where} holds no table of numbers. petri import reads {_KINDS}.") from None
    options.refuse_all_but("a matrix", "count", "positive")
    names = matrix.names or [f"type{index}" for index in range(len(matrix.rows))]
    count, sign = options.count or _MATRIX_POPULATION // len(names), -1 if options.positive == "repels" else 1
    species = [{"name": name, "count": count} for name in names]
    rows = [[sign * value for value in row] for row in matrix.rows]
    remark = "A matrix names no world; using piece=matrix, a plain one that wraps. piece=NAME gives another."
    if (strongest := max(abs(value) for row in rows for value in row)) > 2:
        remark += f" Strengths near 1 suit it, and at {strongest:g} bodies may collapse."
    return Imported("matrix", {"species": species, "rules.matrix": rows}, piece_remark=remark)
