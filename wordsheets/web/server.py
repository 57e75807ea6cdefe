"""The editor's addresses: its own files, what there is to choose from, and the jobs."""

import json
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import (
    FileResponse,
    JSONResponse,
    PlainTextResponse,
    Response,
    StreamingResponse,
)
from starlette.routing import Route
from starlette.types import ASGIApp

from wordsheets.bundled import DATA
from wordsheets.kinds import KINDS
from wordsheets.output.fonts import EMOJI_FONT
from wordsheets.version import __version__
from wordsheets.web.catalogue import catalogue, icon_of
from wordsheets.web.guards import LARGEST_REQUEST, Guards
from wordsheets.web.jobs import JOBS, Job
from wordsheets.web.pool import TOO_LONG, Pool

_STATIC = Path(__file__).parent / "static"
# Windows may have other types for these in its registry, and a browser would then refuse them.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_FONTS = ("Andika-Regular.ttf", "Andika-Bold.ttf", EMOJI_FONT.name)


def _assets() -> dict[str, Path]:
    """A request can only pick from these, so it never names a path."""
    own = {path.relative_to(_STATIC).as_posix(): path for path in _STATIC.rglob("*")}
    icons = {f"icons/{kind}.svg": icon_of(kind) for kind in KINDS}
    fonts = {f"fonts/{name}": DATA / "fonts" / name for name in _FONTS}
    found = {"": _STATIC / "index.html", **own, **icons, **fonts}
    return {name: path for name, path in found.items() if path.suffix in _TYPES and path.is_file()}


@dataclass(frozen=True)
class Editor:
    host: str
    pool: Pool
    #: Stops the server. A shared one has none.
    quit: Callable[[], None] | None = None
    #: A file for the page to open, as it would send one.
    opening: dict[str, object] | None = None

    def app(self) -> ASGIApp:
        routes = [
            Route("/catalogue", self._catalogue),
            Route("/quit", self._quit, methods=["POST"]),
            Route("/jobs/{name}", self._job, methods=["POST"]),
            Route("/{name:path}", partial(_asset, _assets())),
        ]
        return Guards(Starlette(routes=routes, lifespan=self._lifespan), self.host)

    @asynccontextmanager
    async def _lifespan(self, _: Starlette) -> AsyncIterator[None]:
        self.pool.start()
        try:
            yield
        finally:
            self.pool.close()

    async def _catalogue(self, _: Request) -> Response:
        about = {"wordsheets": __version__, "canQuit": bool(self.quit), "largest": LARGEST_REQUEST}
        return JSONResponse({**about, **catalogue(), "opening": self.opening})

    async def _quit(self, _: Request) -> Response:
        if self.quit is None:
            return PlainTextResponse(
                "This editor is shared, so it cannot be stopped from here.", 403
            )
        self.quit()
        return JSONResponse({})

    async def _job(self, request: Request) -> Response:
        if (job := JOBS.get(request.path_params["name"])) is None:
            return PlainTextResponse("There is no such job.", 404)
        try:
            asked = json.loads(await request.body())
        except (ValueError, RecursionError):
            return PlainTextResponse("This is not JSON.", 400)
        return StreamingResponse(self._lines(job, asked), media_type="application/x-ndjson")

    async def _lines(self, job: Job, asked: object) -> AsyncIterator[str]:
        """A line of JSON for each reply. If the page stops listening, the job is stopped."""
        async with aclosing(self.pool.run(job, asked)) as replies:
            async for kind, value in replies:
                if kind == "failure" and value != TOO_LONG:
                    print(value, file=sys.stderr)
                said = ("slow" if value == TOO_LONG else "fault") if kind == "failure" else value
                yield json.dumps({kind: said}) + "\n"


async def _asset(assets: dict[str, Path], request: Request) -> Response:
    path = assets.get(request.path_params["name"])
    if path is None:
        return PlainTextResponse("There is no such page.", 404)
    return FileResponse(path, media_type=_TYPES[path.suffix])
