"""The forecasting process. It knows the rules and a clock, and nothing of Django."""

import os
import random
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection

from palantir.rules.dice import RandomDice
from palantir.rules.palantir.forecast import Forecast, forecast
from palantir.rules.palantir.table import Table

SECONDS = 2.0
LISTEN_EVERY = 0.05


def seeded_dice() -> RandomDice:
    """The same encounter gets the same forecast, from any process."""
    return RandomDice(random.Random(0))


def run(
    staged: Table, called: Callable[[], bool], clock: Callable[[], float] = time.monotonic
) -> Forecast | None:
    """Forecast until all the fights are played, the time is spent, or the server calls."""
    next_listen = clock()
    deadline = next_listen + SECONDS

    def time_is_up() -> bool:
        nonlocal next_listen
        now = clock()
        if now < min(next_listen, deadline):
            return False
        next_listen = now + LISTEN_EVERY
        return now >= deadline or called()

    return forecast(staged, seeded_dice(), time_is_up)


def serve(server: Connection) -> None:
    """Answer each snapshot in turn. The pipe closes when the server ends, however it ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # a terminal sends Ctrl-C here too
    if sys.platform != "win32":
        os.nice(10)  # tables come first
    with suppress(EOFError, ConnectionError):
        while True:
            ticket, staged = server.recv()
            result = run(staged, called=server.poll)
            if not server.poll():
                server.send((ticket, result))
