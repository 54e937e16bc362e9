"""The web server: uvicorn on a socket that we opened, in one process or in several."""

import errno
import gc
import multiprocessing
import os
import signal
import socket
import sys
import threading
from functools import partial
from importlib import import_module
from typing import Any

import uvicorn
from django.conf import settings
from uvicorn.server import HANDLED_SIGNALS
from uvicorn.supervisors import Multiprocess

from palantir.asgi import create_application
from palantir.hosting.problem import HostingError

BACKLOG = 2048
# Longer than a proxy keeps an idle connection, or it could send a tap down one that is closing.
KEEP_ALIVE_SECONDS = 150
# At Python's 700, the garbage collector runs several times in each request.
GC_THRESHOLD = 20_000
# A screen takes two connections, and the usual limit of 1,024 is a hundred tables.
OPEN_FILES = 10_240


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), backlog=BACKLOG)
    except OSError as error:
        reason = (
            "is already in use"
            if error.errno == errno.EADDRINUSE
            else f"cannot be opened ({os.strerror(error.errno or 0)})"
        )
        raise HostingError(f"Port {port} {reason}. Choose another with --port.") from error
    # Accepted connections inherit this. Without it a small answer can wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def configure(app: Any, **options: Any) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        backlog=BACKLOG,
        ws="none",
        lifespan="on",
        log_config=None,
        # Invitation and recovery links carry their secret in the path.
        access_log=False,
        server_header=False,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=1,
        # On a busy machine, a worker that is only slow to start would be killed again and again.
        timeout_worker_healthcheck=10,
        **{"proxy_headers": False} | options,
    )


def allow_many_connections() -> None:
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, min(OPEN_FILES, most)), most))


def run(listener: socket.socket, *, workers: int, behind_proxy: bool) -> None:
    """Serve until asked to stop."""
    allow_many_connections()
    config = configure(
        f"{__name__}:start_worker", factory=True, workers=workers, proxy_headers=behind_proxy
    )
    if workers == 1:
        uvicorn.Server(config).run([listener])
        return
    on_hangup = signal.getsignal(signal.SIGHUP) if sys.platform != "win32" else None
    supervisor = Multiprocess(config, [listener])
    if on_hangup:
        # uvicorn would answer a closed terminal by restarting its workers.
        signal.signal(signal.SIGHUP, on_hangup)
    supervisor.run()


def start_worker() -> Any:
    """Called by uvicorn in each serving process, once its own signal handlers are in place."""
    gc.set_threshold(GC_THRESHOLD)
    application = create_application()
    from palantir.campaigns.live import end_streams

    # Load the views now, and keep the garbage collector from going through all that mid-request.
    import_module(settings.ROOT_URLCONF)
    gc.freeze()

    # uvicorn waits for open connections before it tells the app anything, and streams never close.
    def stop(uvicorns_handler: Any, *received: object) -> None:
        end_streams()
        uvicorns_handler(*received)

    for number in HANDLED_SIGNALS:
        signal.signal(number, partial(stop, signal.getsignal(number)))
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_stop_after, args=[parent], daemon=True).start()
    return application


def _stop_after(parent: multiprocessing.process.BaseProcess) -> None:
    # A worker that outlived a killed supervisor would keep the port from the next start.
    parent.join()
    signal.raise_signal(signal.SIGTERM)
