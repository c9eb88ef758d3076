"""Telling one kind of source from another, by its content."""

import os
import re
import sys
from pathlib import Path

from ..errors import PetriError
from ..text_files import decoded
from .hunar import MODEL_LENGTH, WEB_SOURCE, read_model, read_web_seed
from .imported import LARGEST_SOURCE, Imported, ImportOptions
from .mohr import read_save
from .table import read_matrix

_MATRIX_POPULATION = 12_000


def read_source(source: str, options: ImportOptions) -> Imported:
    """`source` is a file, `-` for standard input, or a web seed or its address."""
    if source == "-":
        data, source = sys.stdin.buffer.read(LARGEST_SOURCE + 1), "The pasted text"
    elif os.path.isfile(source):  # noqa: PTH113 (Path raises on an address too long to be a name)
        with Path(source).open("rb") as file:
            data = file.read(LARGEST_SOURCE + 1)
    elif WEB_SOURCE.fullmatch(source):
        return read_web_seed(source, options)
    else:
        raise PetriError(f"{source} is neither a file nor a web seed. Put a seed in quotes: '#91651088029'.")
    if len(data) > LARGEST_SOURCE:
        raise PetriError(f"{source} is larger than {LARGEST_SOURCE // 10**6} MB, the limit.")
    if data.startswith((b"PK\3\4", b"PK\5\6")):
        return read_save(data, source, options)
    text = decoded(data, source, "a matrix or a model")
    if re.search(r'(?m)^(format: \d|\{"fingerprint"|\{\s*"format")', text):
        raise PetriError(f"{source} is already a recipe. Use it as it is: petri still recipe={source}")
    try:
        numbers = [float(word) for word in text.split()]
    except ValueError:
        numbers = []
    one_line = len(text.strip().splitlines()) == 1
    if len(numbers) == MODEL_LENGTH:
        return read_model(numbers, options)
    if one_line and len(numbers) > 1:
        raise PetriError(
            f"{source} has {len(numbers)} numbers on one line; a saved model has {MODEL_LENGTH}."
        )
    return _from_matrix(text, source, options)


def _from_matrix(text: str, where: str, options: ImportOptions) -> Imported:
    options.refuse_all_but("a matrix", "count", "positive")
    matrix = read_matrix(text, where)
    names = matrix.names or [f"type{index}" for index in range(len(matrix.rows))]
    count, sign = options.count or _MATRIX_POPULATION // len(names), -1 if options.positive == "repels" else 1
    species = [{"name": name, "count": count} for name in names]
    return Imported(
        None, {"species": species, "rules.matrix": [[sign * value for value in row] for row in matrix.rows]}
    )
