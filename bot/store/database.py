"""Runs queries off the event loop, and commits writes that arrive together as one."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection, Engine
from sqlalchemy.exc import OperationalError

from bot.store.engine import create_engine, transaction
from bot.store.schema import bring_up_to_date

P = ParamSpec("P")
T = TypeVar("T")
Job = Callable[[Connection], Any]
Result = tuple[Any, Exception | None]

# A durable commit costs more than the statements in it. A busy bot commits this often at most;
# an idle one commits at once.
COMMIT_INTERVAL = 0.02
LARGEST_BATCH = 200
POSTGRESQL_DEADLOCK = "40P01"


class Database:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._readers = ThreadPoolExecutor(2, "db-read")
        self._writer = ThreadPoolExecutor(1, "db-write")
        self._waiting: list[tuple[Job, asyncio.Future[Any]]] = []
        self._flusher: asyncio.Task[None] | None = None
        self._next_commit = 0.0

    @classmethod
    async def open(cls, url: URL) -> "Database":
        """Connects and migrates. `ConfigError` says why it could not."""
        engine = create_engine(url)
        try:
            await asyncio.to_thread(bring_up_to_date, engine)
        except BaseException:
            engine.dispose()
            raise
        return cls(engine)

    async def close(self) -> None:
        if self._flusher:
            await self._flusher
        for threads in (self._readers, self._writer):
            await asyncio.to_thread(threads.shutdown)
        await asyncio.to_thread(self.engine.dispose)

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def job() -> T:
            with self.engine.connect() as connection:
                return query(connection, *args, **kwargs)

        return await asyncio.get_running_loop().run_in_executor(self._readers, job)

    async def write(
        self, change: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Returns once the change is durable. If it raises, nothing of it is stored.

        `change` may be rolled back and run again, so it must touch nothing but the database.
        """
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((lambda connection: change(connection, *args, **kwargs), done))
        if self._flusher is None:
            self._flusher = asyncio.create_task(self._flush())
        return await done

    async def _flush(self) -> None:
        loop = asyncio.get_running_loop()
        try:
            while self._waiting:
                if (pause := self._next_commit - loop.time()) > 0:
                    await asyncio.sleep(pause)
                self._next_commit = loop.time() + COMMIT_INTERVAL
                batch, self._waiting = self._waiting[:LARGEST_BATCH], self._waiting[LARGEST_BATCH:]
                jobs = [job for job, _ in batch]
                results = await loop.run_in_executor(self._writer, self._commit, jobs)
                for (_, done), (value, error) in zip(batch, results, strict=True):
                    if not done.cancelled():
                        done.set_exception(error) if error else done.set_result(value)
        finally:
            self._flusher = None

    def _commit(self, jobs: Sequence[Job]) -> list[Result]:
        try:
            with transaction(self.engine) as connection:
                return [(job(connection), None) for job in jobs]
        except Exception as error:
            if len(jobs) == 1 or _is_outage(error):
                return [(None, error)] * len(jobs)
        # One job's failure must not take the others with it.
        middle = len(jobs) // 2
        return self._commit(jobs[:middle]) + self._commit(jobs[middle:])


def _is_outage(error: Exception) -> bool:
    """Locked, full or gone: trying the jobs one by one would only make everyone wait longer."""
    if not isinstance(error, OperationalError):
        return False
    return getattr(error.orig, "sqlstate", None) != POSTGRESQL_DEADLOCK
