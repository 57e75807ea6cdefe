"""`wordsheets serve`, and the `wordsheets-editor` that is started with a double click."""

import threading
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from wordsheets.cli import console
from wordsheets.cli.command import Command
from wordsheets.cli.options import Text
from wordsheets.files import at_home

HELP = "Open the editor in your browser."
EXAMPLES = """\b
Examples:
  wordsheets serve
  wordsheets serve term.xlsx
  wordsheets serve --host 0.0.0.0 --no-open
"""


def serve(
    file: Annotated[
        Text, typer.Argument(metavar="[FILE]", help="A spec or word list to open.")
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(
            min=0, max=65535, metavar="N", help="If it is taken, the next is used. 0 picks any."
        ),
    ] = None,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="0.0.0.0 serves your whole network.")
    ] = "127.0.0.1",
    no_open: Annotated[bool, typer.Option("--no-open", help="Leave the browser alone.")] = False,
) -> None:
    import webbrowser

    from wordsheets.web import launch

    opening = launch.opening_of(Path(at_home(file))) if file else None
    listener = launch.listening(host, launch.USUAL_PORT if port is None else port)
    address = launch.address_of(listener)
    console.result(f"The editor is at {address}")
    console.say("Leave this window open while you use it. Ctrl-C stops it.")
    if not no_open:  # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    with suppress(KeyboardInterrupt):
        launch.serve(listener, host, opening)


def editor() -> None:
    """Shows the editor that is already running, or starts one. There may be no terminal."""
    import webbrowser

    from wordsheets.web import launch

    console.prepare_streams()
    if address := launch.running_editor():
        webbrowser.open(address)
    else:
        serve()


COMMANDS = {"serve": Command(serve, HELP, EXAMPLES)}
