"""The `wordsheets` command: one module for each of its commands."""

import gc
import os
import signal
import sys

INTERRUPTED = 130
_STOPPED = "Stopped. No file was left half written."


def main() -> None:
    # An exception in the middle of an import can come out as a traceback, whoever catches it.
    usual = signal.signal(signal.SIGINT, _stop_at_once)
    # Starting up makes many objects and no garbage, so looking for some is time wasted.
    gc.set_threshold(500_000)
    from wordsheets.cli.app import app_for, run

    app = app_for(sys.argv[1:])
    signal.signal(signal.SIGTERM, _unwind)
    try:
        signal.signal(signal.SIGINT, usual)
        status = run(app)
    except KeyboardInterrupt:
        status = INTERRUPTED
    except RuntimeError as error:  # Python 3.11 wraps one that comes while a class is being made.
        if not isinstance(error.__cause__, KeyboardInterrupt):
            raise
        status = INTERRUPTED
    if status == INTERRUPTED:
        print(_STOPPED, file=sys.stderr)
    gc.freeze()  # Nor is there any need to look on the way out.
    sys.exit(status)


def _stop_at_once(*_: object) -> None:
    print(_STOPPED, file=sys.stderr, flush=True)
    os._exit(INTERRUPTED)


def _unwind(number: int, _: object) -> None:
    """Exits by an exception, so that temporary files are removed and workers ended."""
    sys.exit(128 + number)
