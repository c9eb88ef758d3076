"""The studio's routes."""

import asyncio
import json
import tempfile
from pathlib import Path
from typing import Any

import font_source_sans_pro
from aiohttp import WSMsgType, web
from aiohttp.typedefs import Handler

from ..errors import PetriError
from .faults import line_for
from .guard import add_headers, only_own_page
from .host import Host, OpenPage

STATIC = Path(__file__).with_name("static")
LARGEST_DROP = 8_000_000_000
_HOST = web.AppKey("host", Host)
routes = web.RouteTableDef()


def make_app(host: Host, port: int) -> web.Application:
    app = web.Application(middlewares=[only_own_page(port), _faults_as_lines])
    app[_HOST] = host
    app.add_routes([*routes, web.static("/static", STATIC)])
    app.on_response_prepare.append(add_headers)
    app.on_shutdown.append(_close_sockets)
    return app


@web.middleware
async def _faults_as_lines(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except web.HTTPException:
        raise
    except Exception as error:
        return web.Response(status=400, text=line_for(error))


async def _close_sockets(app: web.Application) -> None:
    await asyncio.gather(*(page.socket.close() for page in app[_HOST].pages))


def _message(text: str | bytes) -> dict[str, Any]:
    try:
        message = json.loads(text, parse_constant=int)  # NaN and Infinity are not JSON, and int refuses them.
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict):
        raise PetriError("The studio takes JSON objects, with finite numbers. Reload the page.")
    return message


@routes.get("/")
async def index(_: web.Request) -> web.StreamResponse:
    return web.FileResponse(STATIC / "index.html")


@routes.get("/font/{face:Regular|Light|Semibold|It}")
async def font(request: web.Request) -> web.StreamResponse:
    face = request.match_info["face"].removeprefix("Regular")
    return web.FileResponse(font_source_sans_pro.font_files_ttf[f"SourceSansPro{face}"])


@routes.get("/socket")
async def socket(request: web.Request) -> web.StreamResponse:
    host, page = request.app[_HOST], OpenPage(web.WebSocketResponse(compress=False, timeout=1))
    await page.socket.prepare(request)
    try:
        await host.join(page)
        async for received in page.socket:
            if received.type != WSMsgType.TEXT:
                continue
            ticket = None
            try:
                message = _message(received.data)
                ticket = message.pop("ticket", None)
                answer = await asyncio.shield(host.obey(page, message))
                reply: dict[str, object] = {} if answer is None else {"answer": answer}
            except Exception as error:
                reply = {"fault": line_for(error)}
            if reply or ticket is not None:
                await page.send(reply | {"ticket": ticket})
    finally:
        await asyncio.shield(host.leave(page))
    return page.socket


@routes.post("/proof")
async def proof(request: web.Request) -> web.StreamResponse:
    made = await request.app[_HOST].proof(**_message(await request.read()))
    headers = {"Fingerprint": made.fingerprint, "Exported-Size": "x".join(map(str, made.exported_size or ()))}
    return web.Response(body=made.picture, content_type=made.media_type, headers=headers)


@routes.get("/piece/{name}")
async def piece(request: web.Request) -> web.StreamResponse:
    jpeg = await request.app[_HOST].picture_of(request.match_info["name"])
    return web.Response(body=jpeg, content_type="image/jpeg")


@routes.get("/candidate/{name}")
async def candidate(request: web.Request) -> web.StreamResponse:
    jpeg = request.app[_HOST].nursery.named(request.match_info["name"]).jpeg
    return web.Response(body=jpeg, content_type="image/jpeg")


@routes.get(r"/export/{number:\d{1,9}}")
async def exported(request: web.Request) -> web.StreamResponse:
    if (path := request.app[_HOST].exported(int(request.match_info["number"]))) is None:
        raise web.HTTPNotFound
    return web.FileResponse(path)


@routes.post("/open")
async def open_file(request: web.Request) -> web.StreamResponse:
    """The page sends a file's bytes. Its name is only a label."""
    host, size = request.app[_HOST], request.content_length
    if size is None or size > LARGEST_DROP or "Content-Encoding" in request.headers:
        raise PetriError(
            f"The studio opens files of up to {LARGEST_DROP // 10**9} GB. Try: petri studio recipe=FILE"
        )
    with tempfile.TemporaryDirectory(prefix=".dropped-", dir=host.folder) as folder:
        path = Path(folder, "file")
        with path.open("wb") as file:
            async for chunk in request.content.iter_chunked(1 << 20):
                file.write(chunk)
        await host.open_file(path, request.query.get("name", "That file"))
    return web.Response(status=204)
