"""Server-sent events as raw ASGI: through Django, each open stream would hold a thread."""

import asyncio
import contextlib
import re
from collections.abc import Awaitable, Callable
from functools import partial
from http import HTTPStatus
from io import BytesIO
from typing import Any

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.core.handlers.asgi import ASGIRequest
from django.db import Error as DatabaseError

from palantir.campaigns.live.hub import Hub, Stream
from palantir.campaigns.live.viewers import Viewer, seated_viewer, table_viewer

Scope = dict[str, Any]
Receive = Callable[[], Awaitable[dict[str, Any]]]
Send = Callable[[dict[str, Any]], Awaitable[None]]
Identify = Callable[[], Viewer | None]

ROUTE = re.compile(r"/(?:c/(?P<campaign_id>[\w-]+)|table/(?P<token>[\w-]+))/stream", re.ASCII)

# static/js/stream.js gives a link up for dead after two of these are missed.
HEARTBEAT_SECONDS = 10.0
# An event and not a comment, which a browser would hide from the script.
BEAT = b"event: beat\ndata:\n\n"
PING = b"event: ping\ndata:\n\n"
HEADERS = [
    (b"content-type", b"text/event-stream"),
    # A proxy that compresses or buffers would hold pings back.
    (b"cache-control", b"no-store, no-transform"),
    (b"x-accel-buffering", b"no"),
    (b"x-content-type-options", b"nosniff"),
]

_hubs: dict[asyncio.AbstractEventLoop, Hub] = {}


def with_streams(
    app: Callable[..., Awaitable[None]],
) -> Callable[[Scope, Receive, Send], Awaitable[None]]:
    """Serve the streams and the lifespan, and pass everything else on to `app`."""

    async def application(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await _lifespan(receive, send)
        elif scope["type"] == "http" and (route := ROUTE.fullmatch(scope["path"])):
            await _answer(route, scope, receive, send)
        else:
            await app(scope, receive, send)

    return application


def end_streams() -> None:
    """End this process's streams and refuse new ones, from any thread or a signal handler."""
    for hub in _hubs.copy().values():
        hub.call_soon(hub.end_streams)


def _hub() -> Hub:
    loop = asyncio.get_running_loop()
    if loop not in _hubs:
        _hubs[loop] = Hub()
    return _hubs[loop]


async def _lifespan(receive: Receive, send: Send) -> None:
    await receive()
    hub = _hub()
    await send({"type": "lifespan.startup.complete"})
    try:
        await receive()
    finally:
        await hub.close()
        del _hubs[asyncio.get_running_loop()]
    await send({"type": "lifespan.shutdown.complete"})


async def _answer(route: re.Match[str], scope: Scope, receive: Receive, send: Send) -> None:
    if scope["method"] != "GET":
        return await _refuse(send, HTTPStatus.METHOD_NOT_ALLOWED, (b"allow", b"GET"))
    hub = _hub()
    rechecks = hub.rechecks
    try:
        identify = _credentials(route, scope)
        viewer = await hub.query(identify)
    except (DisallowedHost, UnicodeDecodeError):
        return await _refuse(send, HTTPStatus.BAD_REQUEST)
    except DatabaseError:
        return await _refuse(send, HTTPStatus.SERVICE_UNAVAILABLE)
    if viewer is None:
        return await _refuse(send, HTTPStatus.NOT_FOUND)
    if hub.closing:
        return await _refuse(send, HTTPStatus.SERVICE_UNAVAILABLE)

    screen = scope["query_string"].decode("latin-1").removeprefix("screen=")
    with hub.stream_for(viewer, screen) as stream:
        stream.doubted = hub.rechecks != rechecks
        departure = asyncio.create_task(_end_on_disconnect(stream, receive))
        try:
            await send({"type": "http.response.start", "status": 200, "headers": HEADERS})
            await _flow(hub, stream, identify, send)
            await send({"type": "http.response.body"})
        finally:
            departure.cancel()


def _credentials(route: re.Match[str], scope: Scope) -> Identify:
    request = ASGIRequest(scope, BytesIO())
    request.get_host()  # Raises unless ALLOWED_HOSTS has it.
    if route["token"]:
        return partial(table_viewer, route["token"])
    session_key = request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")
    return partial(seated_viewer, route["campaign_id"], session_key)


async def _flow(hub: Hub, stream: Stream, identify: Identify, send: Send) -> None:
    while not stream.ended:
        stream.stirred.clear()
        if stream.doubted:
            await _recheck(hub, stream, identify)
            continue
        event, stream.pinged = PING if stream.pinged else BEAT, False
        await send({"type": "http.response.body", "body": event, "more_body": True})
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(HEARTBEAT_SECONDS):
                await stream.stirred.wait()


async def _recheck(hub: Hub, stream: Stream, identify: Identify) -> None:
    stream.doubted = False
    try:
        viewer = await hub.query(identify)
    except DatabaseError:
        viewer = None
    if viewer is None:
        stream.end()
    else:
        stream.viewer = viewer


async def _end_on_disconnect(stream: Stream, receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    stream.end()


async def _refuse(send: Send, status: HTTPStatus, *extra: tuple[bytes, bytes]) -> None:
    headers = [(b"content-type", b"text/plain"), (b"cache-control", b"no-store"), *extra]
    await send({"type": "http.response.start", "status": status.value, "headers": headers})
    await send({"type": "http.response.body", "body": status.phrase.encode()})
