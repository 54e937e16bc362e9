"""Where web threads leave a snapshot and come back for its forecast.

Nothing waits here, and nothing is queued: a page that is told "not yet" asks again.
"""

import multiprocessing
import threading
from dataclasses import dataclass
from hashlib import blake2s
from multiprocessing.connection import Connection

from combat.forecasts import worker
from palantir.rules.palantir.forecast import Forecast
from palantir.rules.palantir.table import Table

REMEMBERED = 100


class NotYet(Exception):
    """The forecast is being played, or somebody else's is."""


@dataclass(frozen=True)
class Job:
    ticket: str
    asker: str


class Desk:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._pipe: Connection | None = None
        self._job: Job | None = None
        self._results: dict[str, Forecast | None] = {}

    def ask(self, staged: Table, *, asker: str) -> Forecast | None:
        """Raises `NotYet`. An asker's new snapshot cuts short the one that they left before."""
        ticket = blake2s(repr(staged).encode()).hexdigest()
        if not self._lock.acquire(blocking=False):
            raise NotYet
        try:
            self._collect()
            if ticket in self._results:
                return self._results[ticket]
            if self._job is None or (self._job.asker == asker and self._job.ticket != ticket):
                self._hand_in(Job(ticket, asker), staged)
            raise NotYet
        finally:
            self._lock.release()

    def close(self) -> None:
        """The process ends with its pipe. The next snapshot starts another."""
        if self._pipe:
            self._pipe.close()
        self._pipe = self._job = None

    def _collect(self) -> None:
        while self._job and self._pipe and self._pipe.poll():
            try:
                ticket, result = self._pipe.recv()
            except (EOFError, ConnectionError):
                # Giving up on a snapshot that may have crashed it keeps that from being a loop.
                ticket, result = self._job.ticket, None
                self.close()
            self._results[ticket] = result
            if self._job and self._job.ticket == ticket:
                self._job = None
        for ticket in list(self._results)[:-REMEMBERED]:
            del self._results[ticket]

    def _hand_in(self, job: Job, staged: Table) -> None:
        self._pipe = self._pipe or _start_worker()
        try:
            self._pipe.send((job.ticket, staged))
            self._job = job
        except ConnectionError:
            self.close()


def _start_worker() -> Connection:
    # A fork would inherit the server's threads' locks, its database connections and its port.
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    with theirs:
        context.Process(target=worker.serve, args=[theirs], name="forecast", daemon=True).start()
    return ours


DESK = Desk()
