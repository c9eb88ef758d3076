"""Who may talk to the studio: its own page, at its own address, and no other site in the same browser."""

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

ADDRESS = "127.0.0.1"
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob: data:; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def only_own_page(port: int) -> Middleware:
    """The Host check defeats DNS rebinding; the other two, requests that another site's page makes."""
    hosts = {f"{name}:{port}".removesuffix(":80") for name in (ADDRESS, "localhost")}

    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        host = request.headers.get("Host", "").lower()
        own_origin = request.headers.get("Origin", f"http://{host}") == f"http://{host}"
        own_site = request.headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")
        if host not in hosts or not own_origin or not (own_site or request.path == "/"):
            raise web.HTTPForbidden(text=f"The studio answers only its own page, at http://{ADDRESS}:{port}/")
        return await handler(request)

    return guard


async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
