"""The server's end of one forecasting process."""

import multiprocessing
from contextlib import suppress

from combat.palantir.forecasts import worker
from palantir.rules.palantir.forecast import Ending
from palantir.rules.palantir.table import Table


class Forecaster:
    def __init__(self, share: int) -> None:
        # A fork would inherit the server's locks, its database connections and its port.
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self.process = context.Process(target=worker.serve, args=(theirs, share), daemon=True)
        with theirs:
            self.process.start()
        self._owed = 0
        self.endings: list[Ending] = []

    def begin(self, staged: Table) -> None:
        """This cuts short the snapshot before, whose answer will be passed over."""
        self._owed += 1
        with suppress(ConnectionError):  # `is_done` finds that out too
            self._pipe.send(staged)

    def is_done(self) -> bool:
        try:
            while self._owed and self._pipe.poll():
                self.endings = self._pipe.recv()
                self._owed -= 1
        except (EOFError, ConnectionError):
            self.endings, self._owed = [], 0
        return not self._owed

    def close(self) -> None:
        self._pipe.close()
        self.process.kill()
        self.process.join()
