"""Where the `limits` library keeps its counts. It has no PostgreSQL storage of its own."""

import time

from django.db import DatabaseError, connection
from limits.storage import Storage

from palantir.accounts.models import RateWindow

# One statement, so that two processes never read the same count.
COUNT = """
    INSERT INTO accounts_ratewindow AS old (key, hits, ends_at) VALUES (%(key)s, %(hits)s, %(end)s)
    ON CONFLICT (key) DO UPDATE SET
        hits = CASE WHEN old.ends_at > %(now)s THEN old.hits + %(hits)s ELSE %(hits)s END,
        ends_at = CASE WHEN old.ends_at > %(now)s THEN old.ends_at ELSE %(end)s END
    RETURNING hits
"""


class PostgresStorage(Storage):
    STORAGE_SCHEME = None

    @property
    def base_exceptions(self) -> type[Exception]:
        return DatabaseError

    def incr(self, key: str, expiry: int, amount: int = 1) -> int:
        now = time.time()
        with connection.cursor() as cursor:
            cursor.execute(COUNT, {"key": key, "hits": amount, "now": now, "end": now + expiry})
            return int(cursor.fetchone()[0])

    def get(self, key: str) -> int:
        return self._window(key).hits

    def get_expiry(self, key: str) -> float:
        return self._window(key).ends_at

    def check(self) -> bool:
        return connection.is_usable()

    def reset(self) -> int:
        return RateWindow.objects.all().delete()[0]

    def clear(self, key: str) -> None:
        RateWindow.objects.filter(key=key).delete()

    def _window(self, key: str) -> RateWindow:
        now = time.time()
        window = RateWindow.objects.filter(key=key, ends_at__gt=now).first()
        return window or RateWindow(hits=0, ends_at=now)
