"""The host: it runs the session on its thread, keeps every open page up to date, and saves as it goes."""

import asyncio
import contextlib
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from aiohttp import web
from pydantic import Field, validate_call

from ..errors import PetriError
from .darkroom import Proof, film_proof, paint_proof
from .dropped import work_in
from .exports import Exports, order_forms
from .faults import line_for
from .history import History
from .nursery import BROOD, Nursery, neighbouring_seeds, offspring
from .outputs import film_of, sheet_of
from .panels import describe, menus
from .pieces import PICTURE_SIDE, shipped_picture
from .readings import READINGS
from .session import Session
from .settings import StudioSettings
from .worker import Worker

T = TypeVar("T")
Side = Annotated[int, Field(ge=16, le=4096)]
SESSION_FILE = "session.json"
_FRAME, _NEWS, _AUTOSAVE = 1 / 60, 0.15, 1.0
"""Seconds between frames at most speed, between reports of progress, and between saves."""
_OWN_COMMANDS = ("export", "cancel", "fill", "drop_unpainted", "pick", "adopt")


@dataclass(eq=False)
class OpenPage:
    socket: web.WebSocketResponse
    told: dict[str, Any] = field(default_factory=dict)
    credit: int = 0
    """How many more frames it has asked for. A page that is hidden or slow holds the run back."""
    stale: bool = True

    async def send(self, message: dict[str, Any] | bytes) -> None:
        with contextlib.suppress(ConnectionError):
            await (
                self.socket.send_bytes(message)
                if isinstance(message, bytes)
                else self.socket.send_json(message)
            )


class Host:
    def __init__(self, session: Session, settings: StudioSettings) -> None:
        self.session, self.folder = session, settings.folder
        self.pages: set[OpenPage] = set()
        self.darkroom, self.nursery = Worker(settings.threads), Nursery(settings.threads)
        self.exports = Exports(self.folder, settings.threads)
        self._thread = ThreadPoolExecutor(1, initializer=settings.use_machine)
        self._wanted = asyncio.Event()
        self._described = describe(session)
        self._fixed = {
            "menus": menus(session.editor.catalogue),
            "forms": order_forms(),
            "folder": str(self.folder),
        }
        self._pictures: dict[str, bytes] = {}
        self._saved: History | None = None
        self._tasks = [asyncio.create_task(chore()) for chore in (self._play, self._report, self._autosave)]

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        self.nursery.stop()
        for number in range(len(self.exports.listed)):
            self.exports.cancel(number)
        await self._in_session(self.session.settle)
        await self._save()
        for worker in (self.darkroom, self.nursery.worker, self.exports.worker):
            await asyncio.to_thread(worker.close)
        self._thread.shutdown()

    async def join(self, page: OpenPage) -> None:
        self.pages.add(page)
        await self.act(self.session.settle)

    async def leave(self, page: OpenPage) -> None:
        self.pages.discard(page)
        await self.act(self.session.settle)

    async def obey(self, page: OpenPage, message: dict[str, Any]) -> object:
        """A reading has an answer."""
        name = str(message.pop("do", ""))
        if name in READINGS:
            return await self._in_session(partial(READINGS[name], self.session, **message))
        if name == "frame":
            page.credit = min(page.credit + 1, 2)
            self._wanted.set()
        elif name == "drag":
            await self._in_session(self.session.do, name, message)
        elif name in _OWN_COMMANDS:
            await getattr(self, name)(**message)
            await self._publish()
        else:
            await self.act(self.session.do, name, message)
        return None

    async def act(self, action: Callable[..., T], *arguments: object) -> T:
        """Do something to the session, and show every page the outcome."""
        try:
            return await self._in_session(action, *arguments)
        finally:
            await self._redescribe()
            for page in self.pages:
                page.stale = True
            self._wanted.set()
            notes = [self.session.notes.pop(0) for _ in range(len(self.session.notes))]
            if notes:  # As one, since the page shows only the latest.
                await self._tell({"note": " ".join(notes)})

    @validate_call
    async def proof(
        self, width: Side, height: Side, draft: bool, of: Literal["sheet", "frame", "uncropped", "loop"]
    ) -> Proof:
        work = self.session.work
        recipe = work.recipe
        if of == "loop":
            return await self.darkroom.run(film_proof, recipe, film_of(work), self.folder)
        if of == "uncropped":
            recipe = recipe.model_copy(update={"view": recipe.view | {"crop": [0, 0, 1, 1], "zoom": 1}})
        sheet = sheet_of(work) if of == "sheet" else None
        return await self.darkroom.run(paint_proof, recipe, width, height, draft, sheet)

    async def picture_of(self, piece: str) -> bytes:
        editor = self.session.editor
        editor.require("piece", piece)
        if shipped := shipped_picture(editor.catalogue, piece):
            return shipped.read_bytes()
        if piece not in self._pictures:
            recipe = (await self._in_session(editor.drawn, {"piece": piece})).recipe
            made = await self.nursery.worker.run(paint_proof, recipe, PICTURE_SIDE, PICTURE_SIDE, False)
            self._pictures[piece] = made.picture
        return self._pictures[piece]

    async def open_file(self, path: Path, name: str) -> None:
        work = await self._in_session(work_in, self.session.editor, path, name, self.folder)

        def take_up() -> None:
            self.session.take_up(work)
            self.session.notes.insert(0, f"Opened {name}.")

        await self.act(take_up)

    @validate_call
    async def export(self, kind: str, suffix: str, settings: dict[str, Any]) -> None:
        work = await self.act(self.session.settle)
        self.exports.begin(await self._in_session(self.exports.prepare, work, kind, suffix, settings))

    @validate_call
    async def cancel(self, number: Annotated[int, Field(ge=0)]) -> None:
        self.exports.cancel(number)

    @validate_call
    async def fill(
        self,
        kind: Literal["seeds", "mutations", "breed"],
        boldness: Annotated[float, Field(ge=0, le=1)],
        page: Annotated[int, Field(ge=0, le=10**6)] = 0,
    ) -> None:
        editor, work = self.session.editor, self.session.work
        if kind == "seeds":
            candidates = neighbouring_seeds(editor, work, page)
        elif parents := [work] if kind == "mutations" else [one.work for one in self.nursery.picked]:
            candidates = offspring(editor, parents, boldness, self.nursery.bred + 1)
            self.nursery.bred += BROOD
        else:
            raise PetriError("Nothing is picked. Click the pictures to breed from.")
        self.nursery.fill(await self._in_session(list, candidates))

    @validate_call
    async def drop_unpainted(self) -> None:
        self.nursery.drop_unpainted()

    @validate_call
    async def pick(self, name: str, on: bool) -> None:
        self.nursery.named(name).picked = on

    @validate_call
    async def adopt(self, name: str) -> None:
        await self.act(self.session.take_up, self.nursery.named(name).work)

    def exported(self, number: int) -> Path | None:
        found = self.exports.listed[number : number + 1]
        return found[0].path if found and found[0].state == "done" else None

    async def _in_session(self, action: Callable[..., T], *arguments: object) -> T:
        return await asyncio.wrap_future(self._thread.submit(action, *arguments))

    async def _redescribe(self) -> None:
        self._described = await self._in_session(describe, self.session)
        await self._publish()

    async def _publish(self) -> None:
        for page in list(self.pages):
            state = self._fixed | self._described
            state |= {"exports": self.exports.describe(), "nursery": self.nursery.describe()}
            state["developing"] = self.darkroom.progress
            news = {key: part for key, part in state.items() if page.told.get(key, ...) != part}
            page.told = state
            if news:
                await page.send({"state": news})

    async def _complain(self, error: Exception) -> None:
        await self._tell({"fault": line_for(error)})

    async def _tell(self, message: dict[str, Any]) -> None:
        for page in list(self.pages):
            await page.send(message)

    async def _play(self) -> None:
        session = self.session
        while True:
            await self._wanted.wait()
            waiting = [page for page in self.pages if page.credit and (page.stale or session.moving)]
            if not waiting:
                self._wanted.clear()
                continue
            for page in waiting:
                page.credit, page.stale = page.credit - 1, False
            for page in self.pages - {*waiting}:
                page.stale |= session.moving
            began, before = time.monotonic(), session.changed_by_running
            try:
                frame = await self._in_session(session.tick)
            except Exception as error:
                await self._complain(error)
                for page in waiting:
                    page.credit += 1
                await self._in_session(session.halt)
                await self._redescribe()
                continue
            if any(now is not was for now, was in zip(session.changed_by_running, before, strict=True)):
                await self._redescribe()
            for page in waiting:
                await page.send(frame)
            await asyncio.sleep(began + _FRAME / min(session.speed, 1) - time.monotonic())

    async def _report(self) -> None:
        while True:
            await asyncio.sleep(_NEWS)
            await self._publish()

    async def _autosave(self) -> None:
        while True:
            await asyncio.sleep(_AUTOSAVE)
            try:
                await self._save()
            except OSError as error:
                await self._complain(error)

    async def _save(self) -> None:
        history = await self._in_session(self.session.history)
        if history != self._saved:
            self._saved = history
            await self._redescribe()
            await asyncio.to_thread(history.save, self.folder / SESSION_FILE)
