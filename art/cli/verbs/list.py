from ...errors import PetriError, suggest
from ..manual import Command, Verb

VERB = Verb(
    90,
    "GROUP",
    "List pieces, systems, species, rules, starts, styles, palettes or papers.",
    "Each line has a name, then a description.",
)


def run(command: Command) -> None:
    from ...compose.catalogue import GROUPS

    command.refuse_overrides()
    plurals = {group if group.endswith("s") else f"{group}s": group for group in GROUPS}
    group = plurals.get(command.operand, command.operand)
    if group not in GROUPS:
        raise PetriError(f"Cannot list {group!r}. {suggest(group, plurals)}")
    catalogue = command.catalogue
    for name in catalogue.names(group):
        print(f"{name:<15} {catalogue.summary(group, name)}".rstrip())
