"""Inside a forecasting process. It knows the rules and a clock, and nothing of Django."""

import gc
import os
import random
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection

from palantir.rules.dice import RandomDice
from palantir.rules.palantir.forecast import FIGHTS, Ending, play_many
from palantir.rules.palantir.table import Table

SECONDS = 2.0
# One process for each share of the fights. The same on every machine, as the seeds must be.
SHARES = 2
LISTEN_EVERY = 0.05


def play_share(
    staged: Table,
    share: int,
    called: Callable[[], bool] = lambda: False,
    clock: Callable[[], float] = time.monotonic,
) -> list[Ending]:
    """Until all its fights are played, the time is spent, or the server calls."""
    next_listen = clock()
    deadline = next_listen + SECONDS

    def time_is_up() -> bool:
        nonlocal next_listen
        now = clock()
        if now < next_listen:
            return False
        next_listen = min(now + LISTEN_EVERY, deadline)
        return now >= deadline or called()

    return play_many(staged, RandomDice(random.Random(share)), FIGHTS // SHARES, time_is_up)


def serve(server: Connection, share: int) -> None:
    """Answer each snapshot in turn. The pipe closes when the server ends, however it ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # a terminal sends Ctrl-C here too
    if sys.platform != "win32":
        os.nice(10)  # tables come first
    gc.set_threshold(50_000)  # fights make many objects, and no cycles
    with suppress(EOFError, ConnectionError):
        while True:
            staged = server.recv()
            server.send(play_share(staged, share, called=server.poll))
