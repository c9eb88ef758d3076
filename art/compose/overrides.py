"""Overrides: `key=value`, with the value as typed."""

import copy
import re
from collections.abc import Iterable
from typing import Any

from ..by_species import BEFORE, OTHERS
from ..dotted_keys import key_parts
from ..errors import PetriError, suggest
from . import hints
from .inputs import INPUT_KEYS

Overrides = dict[str, Any]
VERBATIM = ("seed", "master", "out", "recipe", "title", "artist", "number", "require", *INPUT_KEYS)
"""Keys whose text is never a list, a null or a draw."""
_BARE_WORD = re.compile(
    r"""("[^"]*"|'[^']*'|\$\{[^}]*\}|[^\s,\[\]{}:]+\s*:)|([^\s,\[\]{}:][^,\[\]{}:]*?)(?=\s*[,\]}])"""
)


def read_overrides(arguments: Iterable[str]) -> Overrides:
    """Hydra's grammar, except that a bare value may hold any character and is never taken for a number."""
    overrides: Overrides = {}
    for argument in arguments:
        key, equals, text = argument.partition("=")
        if re.match(r"[+~]*hydra[./]", key):
            raise PetriError(hints.for_hydra_key(key.lstrip("+~")))
        if key.startswith("~"):  # It keeps its ~ until there is a config to delete from.
            overrides.pop(key[1:], None)
            overrides[key] = read_value(key[1:], text) if equals else None
        elif not equals or not key:
            raise PetriError(f"{argument!r} is not an override. {hints.for_bare_word(argument)}")
        else:
            key = key.lstrip("+")
            overrides.pop(f"~{key}", None)
            overrides[key] = read_value(key, text)
    return overrides


def read_value(key: str, text: str) -> Any:
    if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"" and text[0] not in text[1:-1]:
        return text[1:-1]
    if key in VERBATIM or not text.startswith(("[", "{")):
        return None if text == "null" and key not in VERBATIM else text
    from hydra.core.override_parser.overrides_parser import OverridesParser
    from hydra.errors import HydraException

    quoted = _BARE_WORD.sub(
        lambda found: found[1] or (found[2] if found[2] == "null" else f'"{found[2]}"'), text
    )
    try:
        return OverridesParser.create().parse_override(f"key={quoted}").value()
    except HydraException:
        raise PetriError(
            f"Cannot read {key}={text}. Check its brackets: [[1,0],[0,1]], or {{a:1,b:2}}."
        ) from None


def apply(config: dict[str, Any], key: str, value: Any) -> None:
    """Set a dotted key. Lists take an index, or the name of a species."""
    _set(config, key_parts(key), copy.deepcopy(value))


def _by_species(parts: list[str]) -> bool:
    """Whether what lies at a key has a part for each species, which art/by_species.py will lay out."""
    return bool(
        re.fullmatch(r"rules\.(matrix|radius|core|keyframes\.\d+\.matrix)(\.[^.]+)?", ".".join(parts))
    )


def _style_number(parts: list[str], held: object) -> bool:
    """Whether `held`, at this key, is a style's number, which the style may let species have their own of."""
    named = isinstance(held, dict) and (BEFORE in held or OTHERS in held)
    is_key = re.fullmatch(r"style(\.\d+)?\.(?!name$)[a-z_]+", ".".join(parts))
    return bool(is_key) and (named or isinstance(held, int | float | str))


def _set(config: dict[str, Any], parts: list[str], value: Any) -> None:
    if parts[:2] == ["palette", "colours"] and (
        not parts[2].isdecimal() if parts[2:] else isinstance(value, dict)
    ):
        parts = ["palette", "named", *parts[2:]]
    if isinstance(value, dict) and _by_species(parts):
        for name, part in value.items():
            _set(config, [*parts, str(name)], part)
        return
    if parts[0] == "species":
        if len(parts) == 1:
            value = species_list(value)
        elif isinstance(config.get("species"), list):
            parts, value = _species_edit(config["species"], parts, value)
    node: Any = config
    for depth, part in enumerate(parts[:-1]):
        place = _place(node, part, parts[:depth], config)
        if not isinstance(node[place], dict | list):
            if not _by_species(parts[: depth + 1]) and not _style_number(parts[: depth + 1], node[place]):
                whole, key = ".".join(parts[: depth + 1]), ".".join(parts)
                raise PetriError(f"{whole} is one value, so {key} cannot be set. Set it whole.")
            node[place] = {BEFORE: node[place]}
        node = node[place]
    place = _place(node, parts[-1], parts[:-1], config)
    if isinstance(value, dict) and not isinstance(node[place], dict) and _style_number(parts, node[place]):
        node[place] = {BEFORE: node[place]}
    if isinstance(value, dict) and isinstance(node[place], dict):
        value = node[place] | value
    node[place] = value


def _species_edit(species: list[Any], parts: list[str], value: Any) -> tuple[list[str], Any]:
    """`species.NAME=COUNT` is short for its count, and a null count removes the species."""
    index = _place(species, parts[1], ["species"], {"species": species})
    if len(parts) == 2 and value is None:
        return ["species"], species[:index] + species[index + 1 :]
    return ["species", str(index), *(parts[2:] or ["count"])], value


def _place(node: Any, part: str, above: list[str], config: dict[str, Any]) -> Any:
    key = ".".join([*above, part])
    if isinstance(node, list):
        listed = config.get("species") if above[0] in ("species", "rules") else None
        names = [str(one.get("name")) for one in listed or [] if isinstance(one, dict)]
        places = {str(index): index for index in range(len(node))} | dict(
            zip(names, range(len(node)), strict=False)
        )
        if part not in places:
            raise PetriError(f"Unknown key {key}. {suggest(part, places)}")
        return places[part]
    by_name = above == ["palette", "named"] or _style_number(above, node)
    if by_name or _by_species(above) or _by_species([*above, part]):
        node.setdefault(part, None)
    if part not in node:
        raise PetriError(f"Unknown key {key}. {hints.for_key(above, part, node, config)}")
    return part


def species_list(species: Any) -> Any:
    """Pieces may write `name: count`. A list keeps the order, and replaces another instead of merging."""
    if not isinstance(species, dict):
        return species
    return [{"name": name, "count": count} for name, count in species.items()]


def chooses_style(overrides: Overrides) -> bool:
    """Whether they name another style, for the look or for a layer of it."""
    return any(re.fullmatch(r"~?style(\.\d+)?(\.name)?", key) for key in overrides)
