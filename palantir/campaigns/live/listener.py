"""A process's one LISTEN connection.

It has a thread because psycopg's asynchronous connection refuses Windows's default event loop.
"""

import logging
import threading
from collections.abc import Callable

import psycopg
from django.db import connection

from palantir.campaigns.live.notices import CHANNEL, Notice

logger = logging.getLogger(__name__)

APPLICATION_NAME = "palantir listener"
# The connection never writes, so only the kernel's probes can find that its peer has vanished.
PROBES = {"keepalives_idle": 10, "keepalives_interval": 5, "keepalives_count": 3}
POLL_SECONDS = 0.2


class Listener(threading.Thread):
    def __init__(
        self, *, on_notice: Callable[[Notice], object], on_connect: Callable[[], object]
    ) -> None:
        super().__init__(name="listener", daemon=True)
        self.on_notice, self.on_connect = on_notice, on_connect
        self.stopping = threading.Event()
        self.failures = 0

    def run(self) -> None:
        while not self.stopping.is_set():
            try:
                self._listen()
            except psycopg.Error as error:
                if not self.failures and not self.stopping.is_set():
                    logger.warning("Live updates lost the database, and will retry: %s", error)
                self.failures += 1
                self.stopping.wait(min(0.1 * self.failures, 2))

    def _listen(self) -> None:
        parameters = {"connect_timeout": 5, **PROBES, **connection.get_connection_params()}
        parameters["application_name"] = APPLICATION_NAME
        with psycopg.connect(**parameters, autocommit=True) as database:
            database.execute(f"LISTEN {CHANNEL}")
            self.failures = 0
            self.on_connect()
            while not self.stopping.is_set():
                for message in database.notifies(timeout=POLL_SECONDS):
                    self._deliver(message.payload)

    def _deliver(self, payload: str) -> None:
        try:
            notice = Notice.read(payload)
        except (ValueError, TypeError):
            # During an upgrade, another version of the app may share the database.
            logger.warning("Live updates ignored a notice that they cannot read.")
        else:
            self.on_notice(notice)
