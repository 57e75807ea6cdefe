"""Starts the editor's server, or finds one that is running."""

import http.client
import socket
from base64 import b64encode
from contextlib import closing, suppress
from pathlib import Path

import uvicorn

from wordsheets.dice import digest
from wordsheets.files import DISK, plain_path
from wordsheets.messages import printable
from wordsheets.problems import Place, Report, refusal
from wordsheets.spec.loader import read_spec
from wordsheets.spec.overrides import read_overrides
from wordsheets.web.guards import LARGEST_REQUEST, is_loopback
from wordsheets.web.pool import Pool
from wordsheets.web.server import Editor

#: A browser keeps its work by the address, so the editor takes the same port whenever it can.
USUAL_PORT = 8642
_PORTS_TRIED = 20


def listening(host: str, port: int) -> socket.socket:
    """On that port, or else the next that is free."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for number in [*range(port, min(port + _PORTS_TRIED, 65536)), 0]:
        try:
            return socket.create_server((host, number), family=family)
        except OSError as error:
            reason = error.strerror
    raise refusal(Place("--host"), "cannot-listen", host=host, reason=reason)


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    name = (
        socket.gethostname() if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    )
    return f"http://{name}:{port}/"


def running_editor() -> str | None:
    """Its address. Only the ports before the first free one can have been taken by it."""
    with listening("127.0.0.1", USUAL_PORT) as free:
        taken = range(USUAL_PORT, min(free.getsockname()[1], USUAL_PORT + _PORTS_TRIED))
    for port in taken:
        with (
            suppress(OSError, http.client.HTTPException),
            closing(http.client.HTTPConnection("127.0.0.1", port, timeout=2)) as link,
        ):
            link.request("GET", "/catalogue")
            if link.getresponse().read(13) == b'{"wordsheets"':
                return f"http://127.0.0.1:{port}/"
    return None


def opening_of(path: Path) -> dict[str, object]:
    """The file and those that it names, as the page would have uploaded them."""
    file = DISK.open(path, largest=LARGEST_REQUEST)
    named = read_spec(file, read_overrides({}, DISK, Report()), DISK).files
    files = {
        plain_path(one.relative_to(path.parent))
        if one.is_relative_to(path.parent)
        else one.name: one.read_bytes()
        for one in named
        if DISK.has(one)
    }
    encoded = {name: b64encode(data).decode() for name, data in files.items()}
    source = {"name": printable(path.name), "data": b64encode(file.data).decode()}
    return {**source, "files": encoded, "id": f"{digest(source, encoded):x}"}


def serve(listener: socket.socket, host: str, opening: dict[str, object] | None = None) -> None:
    """Until it is interrupted, or quit from the page."""

    def stop() -> None:
        server.should_exit = True

    editor = Editor(host, Pool(), stop if is_loopback(host) else None, opening)
    config = uvicorn.Config(
        editor.app(),
        log_config=None,
        log_level="error",
        access_log=False,
        server_header=False,
        proxy_headers=False,
        ws="none",
        timeout_graceful_shutdown=1,
    )
    server = uvicorn.Server(config)
    server.run([listener])
