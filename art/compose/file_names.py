"""`out=p_${seed}.png`: other keys' values in the name of a file."""

import re
import time
from collections.abc import Mapping
from pathlib import Path

from ..dotted_keys import MISSING, value_at
from ..errors import PetriError, suggest

_REFERENCE = re.compile(r"\\\$\{|\$\{\s*([^{}]*?)\s*\}|\$\{")
_UNSAFE = re.compile(r'[/\\:*?"<>|\x00-\x1f]|^[.~]')
_LONGEST = 100


def filled_in(out: object, config: Mapping[str, object], limit: str = "") -> object:
    """A value never names another folder. `limit` says why `config` may lack a key."""

    def fill(found: re.Match[str]) -> str:
        if found[0] == "\\${":
            return "${"
        key = (found[1] or "").removeprefix("hydra:runtime.choices.")
        if key.startswith("now:"):
            return time.strftime(key[4:])
        value = config[key] if key in config else value_at(config, key)
        value = value.get("name", value) if isinstance(value, dict) else value
        if value is MISSING or key == "out":
            hint = limit or suggest(key, config.keys() - {"out"})
            raise PetriError(f"In out=, {found[0]} is neither a key nor ${{now:%Y-%m-%d}}. {hint}")
        parts = value if isinstance(value, list) else [value]
        parts = [part.get("name", part) if isinstance(part, dict) else part for part in parts]
        if any(isinstance(part, dict | list) for part in parts):
            raise PetriError(f"In out=, {found[0]} is more than one value. Name a key within it.")
        text = "-".join(map(_as_typed, parts))
        return _UNSAFE.sub("_", text).encode()[:_LONGEST].decode(errors="ignore")

    return _REFERENCE.sub(fill, str(out)) if isinstance(out, str | Path) and "${" in str(out) else out


def _as_typed(value: object) -> str:
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    return f"{value:.12g}" if isinstance(value, float) else str(value)
