"""What the server answers. Every address starts with the key, and nothing that a browser sends changes the campaign."""

import asyncio
import secrets
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote, unquote

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, RedirectResponse, Response, StreamingResponse
from starlette.routing import Route, Router
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gm_console.model import limits
from gm_console.storage import errorlog
from gm_console.text.phrases import fill
from gm_console.ui.web import pages
from gm_console.ui.web.pages import ViewerChoices
from gm_console.ui.web.viewers import MOST_VIEWERS, Viewers

_STATIC = Path(__file__).with_name("static")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_THEMES = ("dark", "light")
_REMEMBERED_SECONDS = 365 * 24 * 3600
# A viewer that reads no data for this long is dropped, so that it does not keep its place for ever.
_STALLED_SECONDS = 30


class Site:
    """The ASGI application. It answers only addresses that start with `key`, and any other with an empty 404."""

    def __init__(self, viewers: Viewers, key: str) -> None:
        self.viewers = viewers
        self.key = key
        routes = [
            Route("/{key}", self._add_the_slash),
            Route("/{key}/", self._main_page),
            Route("/{key}/live", self._live),
            Route("/{key}/recap", self._recap),
            Route("/{key}/players.css", lambda _request: Response(pages.style_sheet(), media_type="text/css")),
            Route("/{key}/live.js", lambda _request: FileResponse(_STATIC / "live.js", media_type="text/javascript")),
            Route("/{key}/icon.svg", lambda _request: FileResponse(_STATIC / "icon.svg", media_type="image/svg+xml")),
        ]
        self._router = Router(routes, redirect_slashes=False)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            async with asyncio.timeout(_STALLED_SECONDS):
                await send(message)

        # Letter case is ignored, because a television's keyboard may choose capitals by itself.
        given = scope["path"].removeprefix("/").partition("/")[0].lower()
        if not secrets.compare_digest(given.encode(errors="replace"), self.key.encode()):
            await Response(status_code=404)(scope, receive, send)
            return
        try:
            with suppress(TimeoutError):
                await self._router(scope, receive, send_with_headers)
        except Exception as error:
            errorlog.record(error)
            raise

    async def _add_the_slash(self, request: Request) -> Response:
        return RedirectResponse(f"/{self.key}/")

    async def _main_page(self, request: Request) -> Response:
        choices = _choices(request)
        if not await self.viewers.has_room():
            return _too_many(choices)
        game_html = self.viewers.game_html(choices.sheet)
        response = HTMLResponse(pages.main_page(self.viewers.feed.view.name, game_html, choices))
        for name, value in choices._asdict().items():
            if name in request.query_params:
                # With no path, the browser sends the cookie only to addresses that start with the key.
                response.set_cookie(name, quote(value, safe=""), _REMEMBERED_SECONDS, path=None, httponly=True)
        return response

    async def _live(self, request: Request) -> ASGIApp:
        async def stream(scope: Scope, receive: Receive, send: Send) -> None:
            choices = _choices(request)
            if not await self.viewers.has_room():
                await _too_many(choices)(scope, receive, send)
                return
            with self.viewers.counted():
                events = self.viewers.events(choices.sheet) if request.method == "GET" else ()
                await StreamingResponse(events, media_type="text/event-stream")(scope, receive, send)

        return stream

    def _recap(self, request: Request) -> Response:
        """Returns the page of recaps. This is not async, so Starlette runs it in a thread and it delays no viewer."""
        return HTMLResponse(pages.recap_page(self.viewers.feed.whole_view(), _choices(request)))


def _choices(request: Request) -> ViewerChoices:
    """Returns what the viewer chose in this request's address, or else what their cookies remember."""
    sheet, theme = (
        request.query_params.get(name, unquote(request.cookies.get(name, ""))) for name in ViewerChoices._fields
    )
    return ViewerChoices(sheet[: limits.NAME], theme if theme in _THEMES else "")


def _too_many(choices: ViewerChoices) -> Response:
    text = fill("The limit is {limit} viewers. This page will open when one of them leaves.", limit=MOST_VIEWERS)
    return HTMLResponse(pages.waiting_page(text, choices), status_code=503)
