"""YAML as typed. Every value but null stays text until a parameter's own type reads it.

Ordinary YAML would turn the seed 007 into 7, 12e345 into infinity and #ff8800 into a comment.
"""

import copy
import functools
import re
from pathlib import Path
from typing import Any, ClassVar

import yaml

from .collector import collector_paused
from .errors import PetriError
from .text_files import read_text

YAML_SUFFIXES = (".yaml", ".yml")
_LEEWAY = 20_000
"""Aliases may make a file stand for this many more values than it has characters."""
_QUOTED = r"""(?<!\w)(?:"(?:[^"\\\n]|\\.)*"|'[^'\n]*')"""
_COLOUR = r"(?P<lead>[:,\[-][ \t]*)(?P<colour>#(?:[0-9a-fA-F]{6}|[0-9a-fA-F]{3}))(?=[ \t]*(?:[,\]}#]|$))"
_SEED = r"^(?P<key>seed:[ \t]*)(?P<seed>#\S+|null|Null|NULL|~)(?=[ \t]*$)"
_TOKENS = re.compile(rf"{_QUOTED}|{_SEED}|{_COLOUR}|(?:^|[ \t])#.*", re.MULTILINE)
_MENDS = {
    "\\t": "Use spaces, not tabs.",
    "but got '{'": "Inside [ ] or { }, put quotes round each ${...}.",
}


def _quote_hashes(text: str) -> str:
    """Put quotes round bare colours and seeds that would be read as comments."""

    def quote(found: re.Match[str]) -> str:
        value = found["colour"] or found["seed"]
        return f"{found['lead'] or found['key']}'{value}'" if value else found[0]

    return _TOKENS.sub(quote, text)


class _TextLoader(yaml.SafeLoader):
    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {  # type: ignore[misc]
        first: [rule for rule in rules if rule[0].endswith((":null", ":merge"))]
        for first, rules in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }

    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        node = super().compose_mapping_node(anchor)
        seen = set()
        for key, _ in node.value:
            if not isinstance(key, yaml.ScalarNode):
                problem = "a key must be a word, not a list or more keys"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
            if key.value in seen:
                raise yaml.MarkedYAMLError(problem=f"{key.value} is given twice", problem_mark=key.start_mark)
            seen.add(key.value)
        return node

    def flatten_mapping(self, node: yaml.MappingNode) -> None:
        """PyYAML keeps every copy of a merged key, so merges of merges would multiply them."""
        super().flatten_mapping(node)
        node.value = list({key.value: (key, value) for key, value in node.value}.values())


class _QuickTextLoader(_TextLoader):
    """With libyaml's parser. Its composer is not used, since deep nesting would crash it."""

    def __init__(self, text: str) -> None:
        super().__init__("")
        parser = yaml.CBaseLoader(text)
        for name in ("check_event", "peek_event", "get_event"):
            setattr(self, name, getattr(parser, name))


@functools.lru_cache(maxsize=32)
def _parsed(text: str) -> Any:
    text = _quote_hashes(text)
    with collector_paused():
        try:
            return yaml.load(text, _QuickTextLoader)
        except yaml.YAMLError:  # PyYAML's own parser takes a little more, and says better what is wrong.
            return yaml.load(text, _TextLoader)


def read_yaml(path: Path) -> dict[str, Any]:
    return parse_yaml(read_text(path, "a piece or recipe"), path)


def parse_yaml(text: str, path: Path) -> dict[str, Any]:
    try:
        data = _parsed(text)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        mend = next((mend for sign, mend in _MENDS.items() if sign in str(error.problem)), "Mend that line.")
        raise PetriError(f"{path}, line {line}: {error.problem}. {mend}") from None
    except (yaml.YAMLError, RecursionError, ValueError, LookupError, AttributeError):
        raise PetriError(f"{path} is not YAML text.") from None
    if not isinstance(data, dict | None):
        raise PetriError(f"{path} does not hold keys and values, such as `steps: 200`.")
    _refuse_explosion(data, path, len(text) + _LEEWAY)
    return copy.deepcopy(data) or {}


def _refuse_explosion(data: Any, path: Path, most: int) -> None:
    """Aliases let a few lines stand for billions of values, or for endless ones."""
    sizes: dict[int, int] = {}

    def size(node: Any, depth: int) -> int:
        if not isinstance(node, dict | list | tuple):
            return 1 + (len(node) // 8 if isinstance(node, str | bytes) else 0)
        if id(node) not in sizes:
            children = node.values() if isinstance(node, dict) else node
            sizes[id(node)] = most if depth > 20 else 1 + sum(size(child, depth + 1) for child in children)
        return sizes[id(node)]

    if size(data, 0) >= most:
        raise PetriError(f"{path} expands to over {most:,} values or 20 levels. Remove its aliases.")
