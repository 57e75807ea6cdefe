"""Shares a large build between this process and some workers."""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any, Self, TypeVar

if TYPE_CHECKING:
    from wordsheets.pipeline.worker import Worker

Task = TypeVar("Task")
Result = TypeVar("Result")

MOST_JOBS = 32
_SHEETS_EACH = 50  # Fewer are made in the time that a process takes to start.
_MOST_UNASKED = 8  # Past this, they only wait for the file to be bound.


def _cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


class Crew:
    """A task gives the same result wherever it runs, so their number changes nothing but time."""

    def __init__(self, jobs: int = 1) -> None:
        self._jobs = jobs
        self._workers: list[tuple[Worker, threading.Lock]] = []

    @classmethod
    def for_sheets(cls, sheets: int, jobs: int | None) -> Self:
        return cls(
            min(jobs or min(_cores(), _MOST_UNASKED, sheets // _SHEETS_EACH), sheets, MOST_JOBS)
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for worker, _lock in self._workers:
            worker.end()

    def map(self, function: Callable[[Task], Result], tasks: Sequence[Task]) -> Iterator[Result]:
        """In order. This process works too, so it never waits for a worker to start."""
        waiting = deque(range(len(tasks)))
        replies: SimpleQueue[tuple[int, list[Result]]] = SimpleQueue()
        for worker, lock in self._hired(min(self._jobs, len(tasks)) - 1):
            arguments = worker, lock, function, tasks, waiting, replies
            threading.Thread(target=_keep_busy, args=arguments, daemon=True).start()
        done: dict[int, list[Result]] = {}
        for number, task in enumerate(tasks):
            while number not in done:
                if replies.empty() and (own := _next_of(waiting)) is not None:
                    done[own] = [function(tasks[own])]
                else:
                    done.update([replies.get()])
            # What a worker failed at is done here, where any fault can be seen.
            yield from done.pop(number) or [function(task)]

    def _hired(self, count: int) -> "list[tuple[Worker, threading.Lock]]":
        while len(self._workers) < count:
            from wordsheets.pipeline.worker import Worker

            self._workers.append((Worker(), threading.Lock()))
        return self._workers


ALONE = Crew()


def _next_of(waiting: deque[int]) -> int | None:
    try:
        return waiting.popleft()
    except IndexError:
        return None


def _ready() -> None:
    import_module("wordsheets.pipeline.render")


def _keep_busy(
    worker: "Worker",
    lock: threading.Lock,
    function: Callable[[Any], object],
    tasks: Sequence[object],
    waiting: deque[int],
    replies: "SimpleQueue[tuple[int, list[Any]]]",
) -> None:
    """A second task is always on its way, so that the worker need not wait for this thread."""
    with lock:
        worker.send(_ready)
        sent: deque[int] = deque()
        alive = worker.receive().kind == "result"
        try:
            while alive:
                while (
                    len(sent) < 1 + (len(waiting) > 2) and (number := _next_of(waiting)) is not None
                ):
                    sent.append(number)
                    worker.send(function, tasks[number])
                if alive := bool(sent) and (reply := worker.receive()).kind == "result":
                    replies.put((sent.popleft(), [reply.value]))
        finally:
            if sent:
                worker.end()
            for number in sent:
                replies.put((number, []))
