"""Where web threads leave a snapshot and come back for its forecast.

No thread waits here and nothing is queued: a page that is told "not yet" asks again.
"""

import threading
from dataclasses import dataclass
from hashlib import blake2s

from combat.palantir.forecasts.forecaster import Forecaster
from combat.palantir.forecasts.worker import SHARES
from palantir.rules.palantir.forecast import Forecast
from palantir.rules.palantir.table import Table

REMEMBERED = 100


class NotYet(Exception):
    """The forecast is being played, or somebody else's is."""


@dataclass(frozen=True)
class Job:
    ticket: str
    asker: str
    staged: Table


class Desk:
    def __init__(self) -> None:
        self.forecasters: list[Forecaster] = []  # started by the first snapshot
        self._lock = threading.Lock()
        self._job: Job | None = None
        self._results: dict[str, Forecast | None] = {}

    def ask(self, staged: Table, *, asker: str) -> Forecast | None:
        """Raises `NotYet`. Gives nothing if not even one fight could be played."""
        ticket = blake2s(repr(staged).encode()).hexdigest()
        if not self._lock.acquire(blocking=False):
            raise NotYet
        try:
            self._collect()
            if ticket in self._results:
                return self._results[ticket]
            # An asker who has changed the encounter no longer wants the earlier forecast.
            if self._job is None or (self._job.asker == asker and self._job.ticket != ticket):
                self._hand_in(Job(ticket, asker, staged))
            raise NotYet
        finally:
            self._lock.release()

    def close(self) -> None:
        for forecaster in self.forecasters:
            forecaster.close()
        self.forecasters, self._job = [], None

    def _hand_in(self, job: Job) -> None:
        if not all(forecaster.process.is_alive() for forecaster in self.forecasters):
            self.close()
        self.forecasters = self.forecasters or [Forecaster(share) for share in range(SHARES)]
        self._job = job
        for forecaster in self.forecasters:
            forecaster.begin(job.staged)

    def _collect(self) -> None:
        # Each is asked every time, or its unread answers would fill its pipe.
        done = [forecaster.is_done() for forecaster in self.forecasters]
        if self._job is None or not all(done):
            return
        job, self._job = self._job, None
        endings = [ending for forecaster in self.forecasters for ending in forecaster.endings]
        self._results[job.ticket] = Forecast.of(job.staged, endings) if endings else None
        if len(self._results) > REMEMBERED:
            del self._results[next(iter(self._results))]


DESK = Desk()
