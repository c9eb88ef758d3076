"""Notes from works that are composed or made out of sight, passed on once for each kind."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Self, TypeVar

from ... import progress
from .pools import Failure, attempt

T = TypeVar("T")
R = TypeVar("R")
_MOST_NAMED = 8


def with_notes(task: Callable[[T], R], item: T) -> tuple[R | Failure, list[str]]:
    with progress.collected() as notes:
        return attempt(task, item), notes


def some_of(names: list[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more


class NoteRelay:
    """Notes that differ only in their numbers are of one kind."""

    def __init__(self, say: Callable[[str], None] = progress.note) -> None:
        self.say = say
        self.names: dict[str, list[str]] = defaultdict(list)

    def pass_on(self, name: str, notes: Iterable[str]) -> None:
        for kind, note in {re.sub(r"\d[\d.,]*", "", note): note for note in notes}.items():
            if not self.names[kind]:
                self.say(f"{name}: {note}")
            self.names[kind].append(name)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for first, *others in dict.fromkeys(map(tuple, self.names.values())):
            if others:
                progress.note(f"What was noted of {first} also goes for {some_of(sorted(others))}.")
