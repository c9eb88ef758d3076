"""Exports: a queue of products on their way to the output folder. The page never names their files."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from ..compose.plan import plan
from ..errors import PetriError, suggest
from ..export.provenance import Provenance
from ..export.sheet import Sheet
from ..export.video.codecs import FILM_FORMATS
from ..params import Params
from ..products.destination import Destination, name_for
from ..products.drawing import Drawing
from ..products.loop import LoopSettings, make_loop
from ..products.loop.settings import FilmSettings
from ..products.new_piece import PieceSettings, save_piece
from ..products.recipes import write_recipe
from ..products.still import StillSettings, make_still
from ..recipe import Recipe
from .editor import Editor
from .faults import line_for
from .panels import schema_of
from .worker import Worker


class Product(NamedTuple):
    make: Callable[[Any, Any], Path]
    settings: type[Params]
    offered: set[str]
    """The settings that the page may give."""
    suffixes: tuple[str, ...]


PRODUCTS = {
    "still": Product(make_still, StillSettings, {*Sheet.model_fields}, ("png", "jpg", "tif", "pdf", "svg")),
    "loop": Product(make_loop, LoopSettings, {*FilmSettings.model_fields}, FILM_FORMATS),
    "piece": Product(save_piece, PieceSettings, {"variation"}, ("yaml",)),
    "recipe": Product(write_recipe, Destination, set(), ("yaml",)),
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


class Exports:
    def __init__(self, editor: Editor, folder: Path, threads: int | None) -> None:
        self.editor, self.folder, self.threads = editor, folder, threads
        self.worker = Worker(threads)
        self.listed: list[Export] = []
        self._turn = asyncio.Lock()

    def forms(self, recipe: Recipe) -> dict[str, Any]:
        """For each product, the declarations and defaults of its settings."""
        forms = {}
        for kind, product in PRODUCTS.items():
            declared = schema_of(product.settings)["properties"]
            forms[kind] = {
                "suffixes": product.suffixes,
                "schema": {
                    "properties": {key: part for key, part in declared.items() if key in product.offered}
                },
                "values": self._settings(recipe, product, {}).model_dump(
                    mode="json", include=product.offered
                ),
            }
        return forms

    def prepare(self, recipe: Recipe, kind: str, suffix: str, given: dict[str, Any]) -> Export:
        """An export whose settings are checked, before any work begins."""
        if kind not in PRODUCTS:
            raise PetriError(f"Cannot export a {kind}. {suggest(kind, PRODUCTS)}")
        product = PRODUCTS[kind]
        if suffix not in product.suffixes:
            raise PetriError(f"A {kind} cannot be a {suffix!r}. {suggest(suffix, product.suffixes)}")
        for key in {*given} - product.offered:
            raise PetriError(f"A {kind} has no setting {key}. {suggest(key, product.offered)}")
        settings = self._settings(recipe, product, given)
        made_with = settings.model_dump(mode="json", include=product.offered)
        path = self.folder / f"{name_for(recipe, made_with)}-{kind}.{suffix}"
        local = {"out": path, "overwrite": False, "threads": self.threads}
        update = {key: value for key, value in local.items() if key in product.settings.model_fields}
        return Export(kind, path, recipe, settings.model_copy(update=update))

    def begin(self, export: Export) -> None:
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

    def _settings(self, recipe: Recipe, product: Product, given: dict[str, Any]) -> Params:
        values, chosen = dict(given), {}
        if paper := values.pop("paper", None):
            self.editor.require("paper", str(paper))
            chosen["paper"] = str(paper)
        return plan(
            chosen, product.settings, self.editor.catalogue, Provenance(recipe, None), values
        ).settings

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
