"""Warm workers for the server's jobs. Each job has a time limit, and a worker to itself."""

import asyncio
import os
from collections.abc import AsyncGenerator, Callable, Coroutine
from contextlib import nullcontext

import anyio

from wordsheets.pipeline.worker import ENDED, Reply, Worker
from wordsheets.web.jobs import Job, warm_up

#: In seconds: for a job that makes a page or two, and for one that makes every sheet.
SHORT_LIMIT, LONG_LIMIT = 30, 900
TOO_LONG = "the time limit was reached"
_WARM = 2
_GRACE = 1.5  # Seconds for an unwanted job to stop by itself, which saves starting another worker.


class Pool:
    """It grows when it is busy, and keeps half its workers for short jobs."""

    def __init__(self, limits: tuple[float, float] = (SHORT_LIMIT, LONG_LIMIT)) -> None:
        self.limits = limits
        self._most = min(max(2 * (os.cpu_count() or 1), 6), 16)
        self._workers: set[Worker] = set()
        self._idle: asyncio.LifoQueue[Worker] = asyncio.LifoQueue()
        self._long = asyncio.Semaphore(self._most // 2)
        self._chores: set[asyncio.Task[None]] = set()

    def start(self) -> None:
        for _ in range(_WARM):
            self._grow()

    def close(self) -> None:
        self._most = 0
        for worker in self._workers:
            worker.end()

    async def run(self, job: Job, request: object) -> AsyncGenerator[Reply, None]:
        """Any progress, and then a result or a failure."""
        async with self._long if job.is_long else nullcontext():
            if self._idle.qsize() <= 1:
                self._grow()
            worker, replies = await self._idle.get(), asyncio.Queue[Reply]()
            following = self._chore(
                self._follow(worker, job.run, (request,), self.limits[job.is_long], replies)
            )
            try:
                while (reply := await replies.get()).kind == "progress":
                    yield reply
                yield reply
            finally:
                if not following.done():
                    worker.send(None)
                    ending = asyncio.get_running_loop().call_later(_GRACE, worker.end)
                    following.add_done_callback(lambda _: ending.cancel())

    def _grow(self) -> None:
        if len(self._workers) < self._most:
            self._workers.add(worker := Worker())
            self._chore(self._follow(worker, warm_up, (), 2 * SHORT_LIMIT, asyncio.Queue()))

    def _chore(self, work: Coroutine[None, None, None]) -> "asyncio.Task[None]":
        self._chores.add(task := asyncio.create_task(work))
        task.add_done_callback(self._chores.discard)
        return task

    async def _follow(
        self,
        worker: Worker,
        function: Callable[..., object],
        arguments: tuple[object, ...],
        limit: float,
        replies: "asyncio.Queue[Reply]",
    ) -> None:
        """Sees a call through to its end, whether or not anyone still wants it."""
        reply = Reply("failure", TOO_LONG)
        with anyio.move_on_after(limit) as timer:
            await anyio.to_thread.run_sync(
                worker.send, function, *arguments, abandon_on_cancel=True
            )
            while (
                latest := await anyio.to_thread.run_sync(worker.receive, abandon_on_cancel=True)
            ).kind == "progress":
                replies.put_nowait(latest)
            reply = latest
        if timer.cancelled_caught or reply.value == ENDED:
            worker.end()
            self._workers.discard(worker)
            self._grow()
        else:
            self._idle.put_nowait(worker)
        replies.put_nowait(reply)
