"""A few workers, for a build or for the editor. Each call has one to itself."""

import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, Self, TypeVar

from wordsheets.workers.worker import Progress, Worker, WorkerError

Task = TypeVar("Task")
Result = TypeVar("Result")

_NO_LIMIT = threading.TIMEOUT_MAX / 2
_GRACE = 1.5  # Seconds for an unwanted call to stop by itself, which saves starting another worker.


class Call:
    """A function on its way through a worker."""

    #: Its result; or a `WorkerError`, or a `TimeoutError` if it ran past its limit.
    future: Future[Any]

    def __init__(
        self, function: Callable[[], object], limit: float, progress: Progress | None
    ) -> None:
        self._function, self._limit, self._progress = function, limit, progress
        self._worker: Worker | None = None
        self._unwanted, self._late = False, False
        self._lock = threading.Lock()

    def run_on(self, worker: Worker) -> Any:
        self._worker, timer = worker, self._end_after(self._limit)
        try:
            return None if self._unwanted else worker.run(self._function, self._progress)
        except WorkerError as error:
            raise TimeoutError if self._late else error from None
        finally:
            timer.cancel()
            with self._lock:
                self._worker = None

    def stop(self) -> None:
        with self._lock:
            self._unwanted = True
            if self._worker:
                self._worker.stop()
                self._end_after(_GRACE)

    def _end_after(self, seconds: float) -> threading.Timer:
        def end() -> None:
            with self._lock:
                if self._worker:
                    self._late = True
                    self._worker.end()

        timer = threading.Timer(seconds, end)
        timer.daemon = True
        timer.start()
        return timer


class Pool:
    def __init__(self, size: int, warm_up: Callable[[], None] | None = None) -> None:
        """With `warm_up`, workers start as they are needed, and a spare has always run it."""
        self.size, self._warm_up = size, warm_up
        self._threads = ThreadPoolExecutor(size)
        self._workers: set[Worker] = set()
        #: The most recently used is last.
        self._idle: deque[Worker] = deque()
        self._lock = threading.Lock()

    def __enter__(self) -> Self:
        with suppress(OSError):  # There may be no processes to be had.
            for _ in range(2 if self._warm_up else self.size):
                self._add_worker()
        return self

    def __exit__(self, *_: object) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        with self._lock:
            self.size = 0
            for worker in self._workers:
                worker.end()

    def submit(
        self, function: Callable[[], object], limit: float, progress: Progress | None = None
    ) -> Call:
        """`limit` is in seconds."""
        call = Call(function, limit, progress)
        call.future = self._threads.submit(self._run, call)
        return call

    def map(self, function: Callable[[Task], Result], tasks: Sequence[Task]) -> Iterator[Result]:
        """The results in order. This process works too, and does whatever a worker could not."""
        futures: dict[int, Future[Result]] = {}
        with suppress(RuntimeError):  # There may be no threads to be had.
            for number, task in enumerate(tasks[1:], 1):
                futures[number] = self.submit(partial(function, task), _NO_LIMIT).future
        done: dict[int, Result] = {}
        waiting = deque(futures.items())
        for number, task in enumerate(tasks):
            future = futures.pop(number, None)
            while future and not future.done() and waiting:
                other, its_future = waiting.popleft()
                if its_future.cancel():  # No worker has started on it.
                    done[other] = function(tasks[other])
            if number in done:
                yield done.pop(number)
            else:
                yield future.result() if future and not future.exception() else function(task)

    def _run(self, call: Call) -> Any:
        with self._lock:
            while len(self._idle) < (2 if self._warm_up else 1) and len(self._workers) < self.size:
                self._add_worker()
            worker = self._idle.pop()
        try:
            return call.run_on(worker)
        finally:
            with self._lock:
                if worker.has_ended:
                    self._workers.discard(worker)
                else:
                    self._idle.append(worker)

    def _add_worker(self) -> None:
        self._workers.add(worker := Worker(self._warm_up))
        self._idle.appendleft(worker)
