"""`build --watch`: builds again whenever a file that the last build read is saved."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

import typer

from wordsheets.cli import console
from wordsheets.problems import InputError

_PAUSE = 0.25  # Seconds.

#: When each file was last saved, and its length. None if it is not there.
Stamps = dict[Path, tuple[int, int] | None]


def keep_building(build: Callable[[set[Path]], None], listed: Callable[[], Iterable[Path]]) -> None:
    """`build` adds what it reads to the set. `listed` gives what the folders and patterns hold now.

    Looking at the files works on every disk and with every way that an editor has of saving.
    """
    read: set[Path] = set()
    while True:
        started, before, read = time.time_ns(), _stamps({*read, *listed()}), set()
        try:
            build(read)
        except InputError as error:
            console.show(error.problems)
        except typer.Exit as stop:  # It has said why.
            if stop.exit_code == console.WRONG_CALL and not read:
                raise
        seen = _as_built(_stamps({*read, *listed()}), before, started)
        console.say("Watching for changes. Ctrl-C stops.")
        while (now := _stamps({*read, *listed()})) == seen:
            time.sleep(_PAUSE)
        while now != seen:  # Until the saving is over.
            time.sleep(_PAUSE)
            seen, now = now, _stamps(now)


def _as_built(after: Stamps, before: Stamps, started: int) -> Stamps:
    """A save during the build counts as a change, even to a file that it was the first to name."""
    return {
        path: before.get(path, stamp if stamp and stamp[0] < started else None)
        for path, stamp in after.items()
    }


def _stamps(paths: Iterable[Path]) -> Stamps:
    stamps: Stamps = dict.fromkeys(paths)
    for path in stamps:
        with suppress(OSError):
            status = path.stat()
            stamps[path] = status.st_mtime_ns, status.st_size
    return stamps
