"""The `wordsheets` command: one module for each of its commands."""

import gc
import sys

INTERRUPTED = 130


def main() -> None:
    # Starting up makes many objects and no garbage, so looking for some is time wasted.
    gc.set_threshold(500_000)
    try:
        from wordsheets.cli.app import run

        status = run()
    except KeyboardInterrupt:
        status = INTERRUPTED
    if status == INTERRUPTED:
        print("Stopped. No file was left half written.", file=sys.stderr)
    gc.freeze()  # Nor is there any need to look on the way out.
    sys.exit(status)
