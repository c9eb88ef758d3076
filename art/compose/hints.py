"""What was probably meant, when a word on the command line is not understood."""

import os
import re
from collections.abc import Iterable, Iterator
from typing import Any

from ..errors import nearest, suggest
from ..plain_yaml import YAML_SUFFIXES, read_yaml
from .catalogue import BUILT_IN

_KNOWN_AS = {
    "width height resolution": "The size is given like size=800x600.",
    "format": "The ending of out= picks the format.",
    "duration length": "A loop's length is seconds=.",
    "preset": "A preset is used as a piece: piece=NAME.",
    "colour colours color colors": "Give palette=NAME, or palette.colours=[#ff8800,#203040].",
    "layers": "Layers are a list of styles: style=[glow,dots].",
    "particles count": "Numbers go by species, as in species={a:3000,b:2000}.",
}
_FOR_HYDRA = {
    r"\.(run|sweep|output_subdir|job\.chdir)\b": "Hydra's folders are not used. Name a place with out=.",
    r"\.sweeper\.params": "Type the values on the command line, as in petri sweep seed=1,2.",
    r"[./]sweeper": "Only Hydra's basic sweeper is used. petri search looks for good works by itself.",
    r"[./]launcher": "A launcher runs a sweep. Use the command petri sweep, or petri still --multirun.",
    r"\.mode": "Add --multirun, or use petri sweep.",
    r"\.searchpath": "--config-dir DIR adds your own pieces and options.",
}


def for_hydra_key(key: str) -> str:
    advice = (text for start, text in _FOR_HYDRA.items() if re.match(f"hydra{start}", key))
    return f"{key} is not supported here. {next(advice, 'Hydra only composes this work, so leave it out.')}"


def for_key(above: list[str], name: str, siblings: Iterable[str], config: dict[str, Any]) -> str:
    """For a `name` that the config lacks in the section that `above` leads to."""
    keys = list(_dotted_keys(config))
    if not above:
        for names, hint in _KNOWN_AS.items():
            if name.lower() in names.split():
                return hint
        for file in sorted(BUILT_IN.glob("settings/*.yaml")):
            if name in read_yaml(file):
                return f"It belongs to petri {file.stem}."
    if same_leaf := [key for key in keys if key.rpartition(".")[2] == name.lower()]:
        return f"Did you mean {' or '.join(same_leaf)}?"
    if above:
        return suggest(".".join([*above, name]), (".".join([*above, str(other)]) for other in siblings))
    near = nearest(name, keys, 0.65)
    return f"Did you mean {near}?" if near else "Add --help to see the keys."


def _dotted_keys(config: dict[str, Any], above: str = "") -> Iterator[str]:
    for key, value in config.items():
        yield f"{above}{key}"
        if isinstance(value, dict):
            yield from _dotted_keys(value, f"{above}{key}.")


def for_bare_word(word: str) -> str:
    if word.lower().endswith(YAML_SUFFIXES):
        return f"Write piece={word}, or recipe={word} if it is a recipe."
    if os.path.lexists(word):
        return f"To start from that file, write recipe={word}."
    if (BUILT_IN / "piece" / f"{word[:100]}.yaml").exists():
        return f"Write piece={word}."
    if re.fullmatch(r"\d+\.\.\d+", word):
        return f"For an edition, write seeds={word}."
    return "Write key=value with no spaces, as in seed=42."
