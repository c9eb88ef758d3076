"""The nursery: a grid of the work's neighbours, to pick from and breed."""

import asyncio
import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import cycle, permutations
from typing import Any

from ..errors import PetriError
from .darkroom import paint_proof
from .editor import Editor, any_seed
from .faults import line_for
from .work import Work
from .worker import Worker

BROOD = 8
_SIDE = 560


@dataclass
class Candidate:
    work: Work
    label: str
    picked: bool = False
    jpeg: bytes = b""
    fault: str = ""
    name: str = field(default_factory=lambda: secrets.token_hex(6))


class Nursery:
    def __init__(self, threads: int | None) -> None:
        self.worker = Worker(threads)
        self.candidates: list[Candidate] = []
        self.bred = 0
        self._growing: asyncio.Task[None] | None = None

    @property
    def picked(self) -> list[Candidate]:
        return [one for one in self.candidates if one.picked]

    def fill(self, candidates: list[Candidate]) -> None:
        """The new ones take the place of all that were not picked."""
        self._grow_only([*self.picked, *candidates])

    def drop_unpainted(self) -> None:
        """What is picked goes on growing."""
        self._grow_only([one for one in self.candidates if one.jpeg or one.fault or one.picked])

    def stop(self) -> None:
        if self._growing:
            self._growing.cancel()

    def named(self, name: str) -> Candidate:
        for one in self.candidates:
            if one.name == name:
                return one
        raise PetriError("That picture is no longer in the nursery. Choose another.")

    def describe(self) -> list[dict[str, Any]]:
        return [
            {"name": one.name, "label": one.label, "picked": one.picked, "fault": one.fault}
            | {"ready": bool(one.jpeg)}
            for one in self.candidates
        ]

    def _grow_only(self, candidates: list[Candidate]) -> None:
        self.stop()
        self.candidates = candidates
        self._growing = asyncio.create_task(self._grow())

    async def _grow(self) -> None:
        for one in [one for one in self.candidates if not (one.jpeg or one.fault)]:
            try:
                one.jpeg = (await self.worker.run(paint_proof, one.work.recipe, _SIDE, _SIDE, False)).picture
            except Exception as error:
                one.fault = line_for(error)


def neighbouring_seeds(editor: Editor, work: Work, page: int) -> Iterator[Candidate]:
    """After 41 come 42, 43 and so on; after any other text, that text with -1, -2 and so on."""
    seed = work.base.seed
    numeric = seed.isascii() and seed.isdecimal()
    for offset in range(page * BROOD + 1, (page + 1) * BROOD + 1):
        near = str(int(seed) + offset).zfill(len(seed)) if numeric else f"{seed}-{offset}"
        yield Candidate(editor.reseeded(work, near), f"seed {near}")


def offspring(editor: Editor, parents: list[Work], boldness: float, first: int) -> Iterator[Candidate]:
    """Of each pair in turn, both ways round. One parent alone gives mutations. `first` numbers them."""
    couples = cycle(list(permutations(parents, 2)) or [(parents[0], parents[0])])
    for number, couple in zip(range(first, first + BROOD), couples, strict=False):
        label = f"{'cross' if len(parents) > 1 else 'mutation'} {number}"
        yield Candidate(editor.bred(*couple, any_seed(), boldness), label)
