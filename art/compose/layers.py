"""Looks of several layers: `style=[glow,dots]`, a list in a piece, and keys such as `style.1.dot=`."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from .. import progress
from ..draw.look import LayerKeys, Look, check_count, with_layer_keys
from ..draw.style import GroundedStyle
from ..errors import PetriError
from ..plain_yaml import YAML_SUFFIXES
from .draws import check_draws
from .overrides import Overrides, apply
from .resolving import resolve

PIECE_LAYERS = "layers"
"""Where a piece's list waits while it is composed, since Hydra cannot merge a list with a style's keys."""
_NUMBERED = re.compile(r"style(?:\.(\d{1,9})|\[(\d{1,9})\])(?:\.(.+))?")


class Resolved(NamedTuple):
    """A style's keys, and those of them that the seed chose."""

    keys: dict[str, Any]
    drawn: dict[str, Any]


def take_layer_keys(typed: Overrides, config: dict[str, Any]) -> Overrides | None:
    """If the look has layers, remove the typed keys that are about its styles, and return them."""
    keys = [key for key in typed if re.match(r"style($|[.\[])", key)]
    listed = (typed.get("style"), config["style"], config.get(PIECE_LAYERS))
    if any(isinstance(one, list | tuple) for one in listed) or any(map(_NUMBERED.fullmatch, keys)):
        return {key: typed.pop(key) for key in keys}
    return None


def lay_out(
    config: dict[str, Any],
    choices: dict[str, Any],
    typed: Overrides,
    seed: str,
    style_alone: Callable[[str], Resolved],
) -> dict[str, Any]:
    """Make the config's `style` a list of whole layers, and return the choices as they then stand.

    Each layer starts as `style_alone` gives it: what `style=NAME` would be for this work.
    """
    check_draws(typed, "The command line")
    typed, drawn_as_typed = resolve(
        {key: list(it) if isinstance(it, tuple) else it for key, it in typed.items()}, seed
    )
    stack = _Stack(config, choices, style_alone)
    if isinstance(typed.get("style"), list):
        stack.replace_all(typed.pop("style"))
    elif (listed := config.get(PIECE_LAYERS)) is not None:
        for name in map(_name_of, listed):
            if name.lower().endswith(YAML_SUFFIXES):
                raise PetriError(
                    f"Name the style {name} without a path, and put its file in your config folder."
                )
        stack.replace_all(listed)
        stack.note_drawn(choices, PIECE_LAYERS)
    edits = [(*stack.place_of(key), value) for key, value in typed.items()]
    # Styles are chosen before their keys are set, and a number means the same layer throughout.
    for number, _, value in sorted((edit for edit in edits if edit[1] in ("", "name")), key=lambda it: it[0]):
        stack.choose(number, value)
    for number, key, value in edits:
        if key not in ("", "name"):
            stack.set(number, key, value)
    stack.note_drawn(drawn_as_typed, "style")
    return stack.finish() | {
        key: value for key, value in choices.items() if key.partition(".")[0] not in ("style", PIECE_LAYERS)
    }


def _name_of(entry: object) -> str:
    name = entry.get("name") if isinstance(entry, dict) else entry
    if not isinstance(name, str):
        raise PetriError(f"A layer is a style's name, or keys with one, like {{name: dots}}; not {entry!r}.")
    return name


class _Stack:
    def __init__(
        self, config: dict[str, Any], choices: dict[str, Any], style_alone: Callable[[str], Resolved]
    ) -> None:
        self.config, self.style_alone = config, style_alone
        single = isinstance(config["style"], dict)
        styles = [config["style"]] if single else config["style"]
        self.layers = [Resolved(with_layer_keys(style), {}) for style in styles]
        self.removed = set[int]()
        self.note_drawn(choices, "style", single)

    def note_drawn(self, choices: dict[str, Any], section: str, single: bool = False) -> None:
        for key, value in choices.items():
            head, *parts = key.split(".")
            number, *rest = ["0", *parts] if single else parts or [""]
            if head == section and number.isdecimal() and int(number) < len(self.layers):
                self.layers[int(number)].drawn[".".join(rest) or "name"] = value

    def place_of(self, key: str) -> tuple[int, str]:
        if found := _NUMBERED.fullmatch(key):
            return int(found[1] or found[2]), found[3] or ""
        own = key.removeprefix("style").lstrip(".")
        if len(self.layers) == 1 and own:
            return 0, own
        owners = [n for n, layer in enumerate(self.layers) if own.partition(".")[0] in layer.keys]
        meant = " or ".join(f"style.{number}.{own or 'KEY'}" for number in owners or [0])
        raise PetriError(f"This look has layers, so {key} must say which one it means: {meant}.")

    def replace_all(self, entries: list[Any]) -> None:
        check_count(len(entries))
        self.layers = []
        for number, entry in enumerate(entries):
            _name_of(entry)
            self.choose(number, entry)

    def choose(self, number: int, entry: object) -> None:
        """Another style keeps the layer's keys. The next free number adds a layer; null removes one."""
        self._require(number, len(self.layers) + (entry is not None))
        if entry is None:
            self.removed.add(number)
            return
        keys = dict(entry) if isinstance(entry, dict) else {"name": _name_of(entry)}
        if "name" in keys or number == len(self.layers):
            check_count(number + 1)
            name, old = _name_of(keys), self.layers[number].keys if number < len(self.layers) else {}
            if name != old.get("name"):
                new = self.style_alone(name)
                kept = {key: old[key] for key in LayerKeys.model_fields if key in old}
                self.layers[number : number + 1] = [Resolved(with_layer_keys(new.keys) | kept, new.drawn)]
        for key, value in keys.items():
            if key != "name":
                self.set(number, str(key), value)

    def set(self, number: int, key: str, value: object) -> None:
        self._require(number, len(self.layers))
        apply(self.config | {"style": [layer.keys for layer in self.layers]}, f"style.{number}.{key}", value)
        drawn = self.layers[number].drawn
        for changed in [one for one in drawn if f"{one}.".startswith(f"{key}.")]:
            del drawn[changed]

    def _require(self, number: int, stop: int) -> None:
        if number >= stop:
            names = ", ".join(
                f"{index} is {layer.keys.get('name')}" for index, layer in enumerate(self.layers)
            )
            raise PetriError(
                f"There is no layer {number}: {names}. To add one, give style.{len(self.layers)}=NAME."
            )

    def finish(self) -> dict[str, Any]:
        layers = [layer for number, layer in enumerate(self.layers) if number not in self.removed]
        self.config["style"] = [layer.keys for layer in layers]
        return {
            f"style.{number}.{key}" if len(layers) > 1 else f"style.{key}": value
            for number, layer in enumerate(layers)
            for key, value in layer.drawn.items()
        }


def note_ground(look: Look, typed: Overrides) -> None:
    """Say where a layer and the ground that it lies on do not go as one would expect."""
    shade = "pale" if look.on == "paper" else "dark"
    for number, (style, _) in enumerate(look.styles):
        key = next((key for key in (f"style.{number}.ground", "style.ground") if key in typed), None)
        if key and isinstance(style, GroundedStyle) and style.on != look.on:
            progress.note(f"{key} has no effect: all layers share one ground, and it is {shade}.")
        elif not isinstance(style, GroundedStyle) and style.on != look.on:
            other = "dark" if look.on == "paper" else "pale"
            name = style.plain()["name"]
            progress.note(
                f"The style {name} is made for a {other} ground, and may hardly show on this {shade} one."
            )
