"""The app on a real server, in a thread of the test's own process."""

import threading
import time
from contextlib import contextmanager

import uvicorn
from django.db import connection

from palantir.asgi import create_application
from palantir.campaigns.live import end_streams, listener
from palantir.hosting import web

PATIENCE = 15


@contextmanager
def serving():
    """Gives its base URL."""
    # Connections wait in the socket's queue until the thread is ready for them.
    with web.listen("127.0.0.1", 0) as socket:
        running = uvicorn.Server(web.configure(create_application()))
        thread = threading.Thread(target=running.run, args=[[socket]], daemon=True)
        thread.start()
        yield f"http://127.0.0.1:{socket.getsockname()[1]}"
        end_streams()
        running.should_exit = True
        thread.join(timeout=30)
    assert not thread.is_alive(), "the server did not stop"


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)


def stream_of(seat):
    return f"/c/{seat.campaign_id}/stream"


def listeners():
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT pid FROM pg_stat_activity"
            " WHERE application_name = %s AND datname = current_database()",
            [listener.APPLICATION_NAME],
        )
        return [pid for (pid,) in cursor.fetchall()]
