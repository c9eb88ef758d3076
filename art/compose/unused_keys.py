"""What was typed and changes nothing, and the sentence that says so."""

import contextlib
import copy
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from ..errors import PetriError
from ..products.later_keys import whole_recipe
from ..recipe import LOOK_SECTIONS, SYSTEM_SECTIONS, TIMING, Recipe
from ..sim.starts import Start, place
from .overrides import Overrides, apply

Values = dict[str, Any]
_REPLACING = ("text", "mask", "palette_from", "rules.matrix")
"""They can take the place of a whole option."""
_IN_3D = tuple(f"view.{key}" for key in ("yaw", "pitch", "perspective", "fog", "focus", "blur"))
_SHAPING = tuple(f"start.{key}" for key in ("hollow", "lobes", "evenness", "layering", "patches", "radius"))

_NEEDS: dict[str, list[tuple[tuple[str, ...], str, Callable[[Values], Any]]]] = {
    "particle_life": [
        (("system.passes",), "system.order=passes", lambda it: it["system"]["order"] == "passes"),
        (("system.wall",), "system.boundary=bounce", lambda it: it["system"]["boundary"] == "bounce"),
        (
            ("system.wall_margin", "system.wall_push"),
            "system.boundary=bounce or dish",
            lambda it: it["system"]["boundary"] in ("bounce", "dish"),
        ),
        (("system.wall_margin",), "system.wall_push above 0", lambda it: it["system"]["wall_push"]),
        (("system.wind",), "system.drag above 0", lambda it: it["system"]["drag"]),
        (("system.curve",), "system.law=curve", lambda it: it["system"]["law"] == "curve"),
        (
            ("system.core",),
            "system.curve=null: a curve has its own core",
            lambda it: it["system"]["law"] != "curve" or not it["system"]["curve"],
        ),
        (("system.core",), "rules.core=null", lambda it: it["rules"]["core"] is None),
        (("system.core", "rules.core"), "a law with a core", lambda it: it["system"]["law"] != "constant"),
        (
            ("rules.mutation.strength", "rules.mutation.radius"),
            "rules.mutation.chance above 0",
            lambda it: it["rules"]["mutation"]["chance"],
        ),
        (("start.mask",), "start.shape=mask", lambda it: it["start"]["shape"] == "mask"),
        (("start.points",), "start.shape=points", lambda it: it["start"]["shape"] == "points"),
        (_IN_3D, "a system.size with a depth", lambda it: len(it["system"]["size"]) == 3),
    ],
    "microbes": [
        (("system.drops",), "system.drops.count above 0", lambda it: it["system"]["drops"]["count"]),
        (("system.eeg_influence",), "eeg=FILE", lambda it: it["system"]["eeg"]),
        (("system.founders.instinct",), "system.strains=[]", lambda it: not it["system"]["strains"]),
        (_IN_3D, "a system with three dimensions", lambda it: False),
    ],
    "creatures": [(_IN_3D, "a system with three dimensions", lambda it: False)],
}
"""For each system: keys that a recipe holds in any case, what they need to act, and whether they have it."""


def unused_keys(
    typed: Overrides, recipe: Recipe, without: Callable[[str], tuple[Recipe, Values]]
) -> Iterator[str]:
    """`without` composes the same command less one key, and gives its recipe and the config behind that."""
    whole = whole_recipe(recipe)
    for key, value in typed.items():
        if need := _unmet_need(key, value, whole):
            yield f"{key} has no effect without {need}."
        elif key in _SHAPING and not _shapes_the_start(key, whole):
            yield f"{key} has no effect on this start, whose shape is {whole['start']['shape']}."
        elif _may_be_lost(key, typed, whole):
            with contextlib.suppress(PetriError):  # If nothing composes without it, it has an effect.
                other, config = without(key)
                same = (other.artwork(), other.traits) == (recipe.artwork(), recipe.traits)
                if same and not _is_so_already(config, key, value):
                    yield f"{key} has no effect: {_why_lost(key, typed)}."


def unused_steps(recipe: Recipe) -> Iterator[str]:
    """The run ends at its last frame."""
    run = recipe.last_step - recipe.warmup
    if run < recipe.steps:
        yield (
            f"With every={recipe.every}, the last frame comes after {run:,} of the {recipe.steps:,} steps, "
            "and the run ends there. Make steps= a multiple of every=."
        )
    late = [event["step"] for event in recipe.plain()["events"] if event["step"] > recipe.last_step]
    if late:
        which = f"The event at step {late[0]:,} has" if len(late) == 1 else f"{len(late):,} events have"
        yield (
            f"{which} no effect: the run ends at step {recipe.last_step:,}. "
            f"Raise steps= to {recipe.every * -((recipe.warmup - max(late)) // recipe.every)}."
        )


def sets_timing(typed: Overrides) -> bool:
    return any(key.partition(".")[0] in (*TIMING, "events") for key in typed)


def _unmet_need(key: str, value: Any, whole: Values) -> str | None:
    """A key that is switched off asks for no effect, and a `set` event may meet a need later."""
    if _alike(value, None) or _alike(value, 0) or any(event["kind"] == "set" for event in whole["events"]):
        return None
    view = whole["view"]
    if key in ("view.trails", "view.rest") and view["follow"] is None and view["plate"] is None:
        return "view.follow"
    if (
        key == "view.pan"
        and value == "auto"
        and (view["follow"] or whole["system"].get("boundary") not in ("periodic", None))
    ):
        return "system.boundary=periodic and view.follow=null"
    for keys, need, is_met in _NEEDS.get(whole["system"]["name"], ()):
        if any(f"{key}.".startswith(f"{one}.") for one in keys) and not is_met(whole):
            return need
    return None


def _shapes_the_start(key: str, whole: Values) -> bool:
    """Whether a few particles lie elsewhere with another value."""
    start, name = Start(**whole["start"]), key.removeprefix("start.")
    if start.shape == "points":
        return False
    other = start.model_copy(update={name: 0.9 if getattr(start, name) < 0.5 else 0.1})
    counts, size = [40] * max(len(whole["species"]), 2), np.array(whole["system"]["size"])
    here, there = (place(one, counts, size, whole["seed"])[0] for one in (start, other))
    return not np.array_equal(here, there)


def _may_be_lost(key: str, typed: Overrides, whole: Values) -> bool:
    """Composing again takes time, so a value that plainly reached the recipe is let be."""
    section, value = key.partition(".")[0], typed[key]
    if key in _REPLACING[:3] or section == "vary":
        return section == "vary" or bool(typed.keys() & {*_REPLACING} - {key})
    if section not in (*SYSTEM_SECTIONS, *LOOK_SECTIONS):
        return False
    if key == section and isinstance(value, str):  # The name of an option.
        return bool(typed.keys() & {*_REPLACING}) and _at(whole, f"{key}.name") != value
    return not _alike(value, _at(whole, key))


def _is_so_already(config: Values, key: str, value: Any) -> bool:
    section = key.partition(".")[0]
    changed = copy.deepcopy(config)
    apply(changed, key, value)
    return _alike(changed[section], config[section])


def _why_lost(key: str, typed: Overrides) -> str:
    section = key.partition(".")[0]
    if section == "vary":
        return "this seed draws that value anyway, or uses nothing that refers to it"
    rivals = {"start": ("text", "mask"), "mask": ("text",), "palette": ("palette_from",)}.get(section, ())
    for other in typed:
        if other != key and (
            other in rivals or f"{key}.".startswith(f"{other}.") or other == f"{section}.matrix"
        ):
            return f"{other} takes its place. Leave out one of them"
    if section == "rules":
        return "the piece's matrix is written out. Add rules.matrix=null to have one generated"
    return "the work is the same without it"


def _at(values: Any, key: str) -> Any:
    """What a dotted key leads to, or an ellipsis."""
    for part in key.split("."):
        if isinstance(values, list):
            values = dict(zip(map(str, range(len(values))), values, strict=True))
        values = values.get(part, ...) if isinstance(values, dict) else ...
    return values


def _alike(typed: Any, held: Any) -> bool:
    """Typed values are still text."""
    if isinstance(typed, list) and isinstance(held, list):
        return len(typed) == len(held) and all(map(_alike, typed, held))
    if isinstance(typed, dict) and isinstance(held, dict):
        return all(_alike(value, held.get(key, ...)) for key, value in typed.items())
    with contextlib.suppress(TypeError, ValueError):
        return float(typed) == float(held)
    return str(typed).lower() == str(held).lower()
