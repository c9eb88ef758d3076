"""Opening the studio, and closing it."""

import asyncio
import os
import signal
import socket
import threading
import webbrowser
from pathlib import Path

from aiohttp import web
from filelock import FileLock, Timeout

from .. import progress
from ..compose.catalogue import Catalogue
from ..compose.overrides import Overrides
from ..compose.plan import plan
from ..errors import PetriError
from ..export.provenance import Provenance, read_provenance
from ..products.destination import check_writable
from .editor import Editor
from .guard import ADDRESS
from .history import History, Moment, read_history, set_aside
from .host import SESSION_FILE, Host
from .outputs import outputs_in
from .pieces import LIVING
from .server import make_app
from .session import Session
from .settings import StudioSettings
from .work import Work


def launch(overrides: Overrides, catalogue: Catalogue) -> None:
    """Print the studio's address, and serve it until interrupted."""
    job = plan(overrides, StudioSettings, catalogue)
    settings = job.settings
    typed = {key: value for key, value in overrides.items() if key not in StudioSettings.model_fields}
    editor = Editor(catalogue)
    if "recipe" in typed:
        work = Work(base=job.recipe, **outputs_in(read_provenance(Path(typed["recipe"])).output))
    else:
        work = editor.drawn(typed or {"piece": LIVING[0]})
    check_writable(settings.folder / SESSION_FILE)
    with _listener(settings.port) as listener, _claimed(settings):
        settings.use_machine()
        session = _session(editor, work, bool(typed), settings)
        asyncio.run(_serve(session, settings, listener))


def _listener(port: int) -> socket.socket:
    try:
        return socket.create_server((ADDRESS, port))
    except OSError as error:
        raise PetriError(
            f"Cannot use port {port}: {os.strerror(error.errno or 0)}. Choose another port=, or 0 for any."
        ) from None


def _claimed(settings: StudioSettings) -> FileLock:
    settings.folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(settings.folder / ".lock", timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise PetriError(
            f"Another studio is using {settings.folder}. Close it, or choose another out=."
        ) from None
    return lock


def _session(editor: Editor, work: Work, asked_for: bool, settings: StudioSettings) -> Session:
    """A work that is asked for goes on top of the last session, so that undo leads back to it."""
    path, now = settings.folder / SESSION_FILE, Moment(work=work, step=0)
    last = read_history(path)
    if last and not asked_for:
        try:
            editor.opened(Provenance(last.now.work.recipe, None))
            return Session(editor, last)
        except PetriError:
            set_aside(path)
            last = None
    return Session(editor, History(past=[*last.past, last.now] if last else [], now=now, future=[]))


async def _serve(session: Session, settings: StudioSettings, listener: socket.socket) -> None:
    loop, closing, port = asyncio.get_running_loop(), asyncio.Event(), listener.getsockname()[1]
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(closing.set))
    host = Host(session, settings)
    runner = web.AppRunner(make_app(host, port), handler_cancellation=True, shutdown_timeout=0.5)
    await runner.setup()
    try:
        await web.SockSite(runner, listener).start()
        address = f"http://{ADDRESS}:{port}/"
        print(address, flush=True)
        progress.note(f"The studio is open, and writes to {settings.folder}. Ctrl-C closes it.")
        if settings.browser:  # A terminal's browser would block.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        await closing.wait()
    finally:
        await runner.cleanup()
        await host.close()
