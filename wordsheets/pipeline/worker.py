"""Another Python process that runs our functions, and can be ended at any moment.

It is spawned afresh, which works alike on every system and never runs the caller's script
again. Values go both ways pickled, through its standard input and output.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple

ENDED = "the process has ended"


class Reply(NamedTuple):
    kind: Literal["progress", "result", "failure"]
    value: Any


class Worker:
    def __init__(self) -> None:
        paths = os.pathsep.join([str(Path(__file__).parents[2]), *filter(os.path.isabs, sys.path)])
        self._process = subprocess.Popen(
            # -P keeps the teacher's folder off the path.
            [sys.executable, "-P", "-c", "from wordsheets.pipeline.working import work; work()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": paths},
            # Ctrl-C is for the parent, which then ends its workers.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )

    def send(self, function: Callable[..., object] | None, *arguments: object) -> None:
        """None asks the function that is running to stop at its next `progress`."""
        assert self._process.stdin
        with suppress(OSError, ValueError):  # `receive` will find that it has ended.
            self._process.stdin.write(pickle.dumps((function, arguments)))
            self._process.stdin.flush()

    def receive(self) -> Reply:
        """Waits for the next. Each function that was sent ends with one result or failure."""
        assert self._process.stdout
        try:
            reply: Reply = Reply(*pickle.load(self._process.stdout))
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            return Reply("failure", ENDED)
        return reply

    def end(self) -> None:
        self._process.kill()
        self._process.wait()
        for pipe in filter(None, (self._process.stdin, self._process.stdout)):
            with suppress(OSError):
                pipe.close()
