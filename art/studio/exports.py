"""Exports: a queue of products on their way to the output folder. The page never names their files."""

import asyncio
import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from ..compose.plan import plan
from ..errors import PetriError, suggest
from ..export.provenance import Provenance
from ..export.sheet import Sheet
from ..params import Params
from ..products.destination import Destination, name_for
from ..products.loop import LoopSettings, make_loop
from ..products.loop.settings import Screening
from ..products.recipes import write_recipe
from ..products.still import StillSettings, make_still
from ..recipe import Recipe, canonical
from .editor import Editor
from .faults import line_for
from .panels import schema_of
from .worker import Worker


class Product(NamedTuple):
    make: Callable[[Any, Any], Path]
    settings: type[Destination]
    offered: type[Params]
    """The settings that the page may give."""
    suffixes: tuple[str, ...]


PRODUCTS = {
    "still": Product(make_still, StillSettings, Sheet, ("png", "jpg", "tif", "pdf", "svg")),
    "loop": Product(make_loop, LoopSettings, Screening, ("mp4", "mov", "webm", "gif", "webp")),
    "recipe": Product(write_recipe, Destination, Params, ("yaml",)),
}


@dataclass
class Export:
    kind: str
    path: Path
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
        return {
            kind: {
                "suffixes": product.suffixes,
                "schema": schema_of(product.offered),
                "values": plan(
                    {}, product.offered, self.editor.catalogue, Provenance(recipe, None)
                ).settings.plain(),
            }
            for kind, product in PRODUCTS.items()
        }

    def prepare(self, recipe: Recipe, kind: str, suffix: str, given: dict[str, Any]) -> Destination:
        """The product's settings, checked before any work begins."""
        if kind not in PRODUCTS:
            raise PetriError(f"Cannot export a {kind}. {suggest(kind, PRODUCTS)}")
        product, values = PRODUCTS[kind], dict(given)
        if suffix not in product.suffixes:
            raise PetriError(f"A {kind} cannot be a {suffix!r}. {suggest(suffix, product.suffixes)}")
        for key in {*values} - {*product.offered.model_fields}:
            raise PetriError(f"A {kind} has no setting {key}. {suggest(key, product.offered.model_fields)}")
        chosen = {"paper": str(paper)} if (paper := values.pop("paper", None)) else {}
        if chosen:
            self.editor.require("paper", chosen["paper"])
        settings = plan(
            chosen, product.settings, self.editor.catalogue, Provenance(recipe, None), values
        ).settings
        made_with = canonical(settings.model_dump(mode="json", include={*product.offered.model_fields}))
        variant = (
            f"-{hashlib.sha256(made_with.encode()).hexdigest()[:6]}" if product.offered.model_fields else ""
        )
        path = self.folder / f"{name_for(recipe)}{variant}.{suffix}"
        return settings.model_copy(update={"out": path, "overwrite": False, "threads": self.threads})

    def begin(self, recipe: Recipe, kind: str, settings: Destination) -> None:
        assert settings.out
        self.listed.append(export := Export(kind, settings.out))
        export.task = asyncio.create_task(self._make(export, recipe, settings))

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

    async def _make(self, export: Export, recipe: Recipe, settings: Destination) -> None:
        product = PRODUCTS[export.kind]
        try:
            if product.suffixes == ("yaml",):  # Text takes no time, and should not wait behind a film.
                export.path = await asyncio.to_thread(product.make, recipe, settings)
            else:
                async with self._turn:
                    export.state = "running"
                    await self.worker.run(product.make, recipe, settings)
            export.state = "done"
            print(export.path, flush=True)
        except Exception as error:
            export.state, export.fault = "failed", line_for(error)
