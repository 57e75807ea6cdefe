"""What a `Worker`'s process does: runs each function that it is sent, until its parent has gone."""

import gc
import os
import pickle
import sys
import threading
import traceback
from collections.abc import Callable
from queue import SimpleQueue

_stop = threading.Event()


class _Stopped(BaseException):
    """Nobody wants the result any more."""


def progress(done: int, steps: int) -> None:
    """Tells the parent how far a function has got. It may not return."""
    if _stop.is_set():
        raise _Stopped
    _reply("progress", (done, steps))


def _reply(kind: str, value: object) -> None:
    sys.stdout.buffer.write(pickle.dumps((kind, value)))
    sys.stdout.buffer.flush()


def _listen(calls: "SimpleQueue[tuple[Callable[..., object], tuple[object, ...]]]") -> None:
    try:
        while True:
            function, arguments = pickle.load(sys.stdin.buffer)
            if function is None:
                _stop.set()
            else:
                _stop.clear()
                calls.put((function, arguments))
    finally:
        os._exit(0)


def work() -> None:
    gc.set_threshold(100_000)
    calls: SimpleQueue[tuple[Callable[..., object], tuple[object, ...]]] = SimpleQueue()
    threading.Thread(target=_listen, args=(calls,), daemon=True).start()
    while True:
        function, arguments = calls.get()
        try:
            _reply("result", function(*arguments))
        except _Stopped:
            _reply("failure", "stopped")
        except BrokenPipeError:
            os._exit(0)
        except Exception:
            _reply("failure", traceback.format_exc())
