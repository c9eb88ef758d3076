import json
import textwrap

from ...errors import PetriError, suggest
from ..manual import Command, Verb

VERB = Verb(
    91,
    "NAME",
    "Print the keys of a style or a system, with their defaults and meanings.",
    "NAME may be a plugin's: petri keys web --plugin style.py",
    takes_keys=False,
)


def run(command: Command) -> None:
    from ...compose.own_code import section_model
    from ...declared_keys import keys_of
    from ...plugins.registry import KINDS

    catalogue, name = command.catalogue, command.operand
    groups = [group for group in KINDS if name in catalogue.names(group)]
    if not groups:
        known = [one for group in KINDS for one in catalogue.names(group)]
        raise PetriError(f"There is no style or system {name!r}. {suggest(name, known)}")
    for group in groups:
        defaults = {group: catalogue.merged(group, name)}
        print(f"{group}={name}  {catalogue.summary(group, name)}\n")
        for key in keys_of(section_model(group, defaults[group]), f"{group}."):
            if key.name not in (f"{group}.name", f"{group}.plugin"):
                default = _at(defaults, key.name)
                shown = "" if default is ... or isinstance(default, dict) else f"={_typed(default)}"
                print(f"{key.name}{shown}  {key.values}".rstrip())
                for line in textwrap.wrap(key.meaning, 96):
                    print(f"    {line}")


def _at(held: object, key: str) -> object:
    for part in key.split("."):
        held = held.get(part, ...) if isinstance(held, dict) else ...
    return held


def _typed(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False).replace('"', "")
