from ...errors import PetriError, suggest
from ..manual import Command, Verb

VERB = Verb(
    90,
    "GROUP",
    "List pieces, presets, systems, species, rules, starts, styles, palettes or papers.",
    "Each line has a name, then a description. --config-dir DIR adds your own.",
    takes_keys=False,
)


def run(command: Command) -> None:
    from ...compose.catalogue import LISTED

    plurals = {group if group.endswith("s") else f"{group}s": group for group in LISTED}
    group = plurals.get(command.operand, command.operand)
    if group not in LISTED:
        raise PetriError(f"Cannot list {group!r}. {suggest(group, plurals)}")
    catalogue = command.catalogue
    names = catalogue.names(group)
    for name in names:
        print(f"{name:<{max(map(len, names))}}  {catalogue.summary(group, name)}".rstrip())
