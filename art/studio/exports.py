"""Exports: a queue of products on their way to the output folder. The page never names their files."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from ..compose.plan import settings_alone
from ..errors import PetriError, suggest
from ..export.formats import format_for
from ..export.video.codecs import FILM_FORMATS
from ..params import Params
from ..products.destination import Destination, name_for
from ..products.drawing import Drawing
from ..products.loop import LoopSettings, make_loop
from ..products.loop.film import refuse_plate
from ..products.new_piece import PieceSettings, save_piece
from ..products.recipes import write_recipe
from ..products.still import StillSettings, make_still
from ..recipe import Recipe
from .faults import line_for
from .outputs import film_of, sheet_of
from .panels import schema_of
from .work import Work
from .worker import Worker


class Product(NamedTuple):
    make: Callable[[Any, Any], Path]
    settings: type[Params]
    suffixes: tuple[str, ...]
    of_work: Callable[[Work], Params] | None = None
    """The settings that the work holds."""
    offered: tuple[str, ...] = ()
    """Those that the page gives with its order."""


PRODUCTS = {
    "still": Product(make_still, StillSettings, ("png", "jpg", "tif", "pdf", "svg"), sheet_of),
    "loop": Product(make_loop, LoopSettings, tuple(FILM_FORMATS), film_of),
    "piece": Product(save_piece, PieceSettings, ("yaml",), offered=("variation",)),
    "recipe": Product(write_recipe, Destination, ("yaml",)),
}


@dataclass
class Export:
    kind: str
    path: Path
    recipe: Recipe
    settings: Params
    state: str = "waiting"
    """Then running, and at last done, failed or cancelled."""
    fault: str = ""
    task: asyncio.Task[None] | None = None


def order_forms() -> dict[str, Any]:
    """For each product, its formats, and the declarations and defaults of what an order may give."""
    forms = {}
    for kind, product in PRODUCTS.items():
        declared = schema_of(product.settings)["properties"]
        forms[kind] = {
            "suffixes": product.suffixes,
            "schema": {"properties": {key: declared[key] for key in product.offered}},
            "values": settings_alone(product.settings, {}).model_dump(
                mode="json", include={*product.offered}
            ),
        }
    return forms


class Exports:
    def __init__(self, folder: Path, threads: int | None) -> None:
        self.folder, self.threads = folder, threads
        self.worker = Worker(threads)
        self.listed: list[Export] = []
        self._turn = asyncio.Lock()

    def prepare(self, work: Work, kind: str, suffix: str, given: dict[str, Any]) -> Export:
        """An export whose settings are checked, before any work begins."""
        if kind not in PRODUCTS:
            raise PetriError(f"Cannot export a {kind}. {suggest(kind, PRODUCTS)}")
        product = PRODUCTS[kind]
        if suffix not in product.suffixes:
            raise PetriError(f"A {kind} cannot be a {suffix!r}. {suggest(suffix, product.suffixes)}")
        for key in {*given} - {*product.offered}:
            raise PetriError(f"A {kind} has no setting {key}. {suggest(key, product.offered)}")
        recipe, own = work.recipe, product.of_work(work).plain() if product.of_work else {}
        settings = settings_alone(product.settings, own | given)
        made_with = settings.model_dump(mode="json", include={*own, *product.offered})
        path = self.folder / f"{name_for(recipe, made_with)}-{kind}.{suffix}"
        if isinstance(settings, StillSettings):
            settings.encoding_for(format_for(path))
        elif isinstance(settings, LoopSettings):
            refuse_plate(recipe)
            settings.encoding_for(path)
        local = {"out": path, "overwrite": False, "threads": self.threads}
        update = {key: value for key, value in local.items() if key in product.settings.model_fields}
        return Export(kind, path, recipe, settings.model_copy(update=update))

    def begin(self, export: Export) -> None:
        """One that is already under way is not begun again."""
        if all(one.path != export.path or one.state not in ("waiting", "running") for one in self.listed):
            self.listed.append(export)
            export.task = asyncio.create_task(self._make(export))

    def cancel(self, number: int) -> None:
        for export in self.listed[number : number + 1]:
            if export.task and export.task.cancel():
                export.state = "cancelled"

    def describe(self) -> list[dict[str, Any]]:
        return [
            {"kind": export.kind, "name": export.path.name, "state": export.state, "fault": export.fault}
            | {"progress": self.worker.progress if export.state == "running" else None}
            for export in self.listed
        ]

    async def _make(self, export: Export) -> None:
        product = PRODUCTS[export.kind]
        try:
            if product.suffixes == ("yaml",):  # Text takes no time, and should not wait behind a film.
                await asyncio.to_thread(product.make, export.recipe, export.settings)
            else:
                async with self._turn:
                    export.state = "running"
                    await self.worker.run(product.make, Drawing(export.recipe), export.settings)
            export.state = "done"
            print(export.path, flush=True)
        except Exception as error:
            export.state, export.fault = "failed", line_for(error)
