"""The streams that one process holds. Everything here runs on that process's event loop."""

import asyncio
import contextlib
import logging
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from django.db import connection

from palantir.campaigns.ids import new_id
from palantir.campaigns.live import presence
from palantir.campaigns.live.listener import Listener
from palantir.campaigns.live.notices import Notice
from palantir.campaigns.live.viewers import Viewer

logger = logging.getLogger(__name__)

T = TypeVar("T")

# Long enough that going from one page to the next does not show as a nap.
BATCH_SECONDS = 1.0
FAREWELL_SECONDS = 0.5


@dataclass(eq=False, slots=True)
class Stream:
    """Flags and not a queue: pings merge, so a slow reader costs no memory."""

    viewer: Viewer
    screen: str  # the name that its page has made up
    pinged: bool = False
    doubted: bool = False
    ended: bool = False
    stirred: asyncio.Event = field(default_factory=asyncio.Event)

    def ping(self) -> None:
        self.pinged = True
        self.stirred.set()

    def doubt(self) -> None:
        self.doubted = True
        self.ping()

    def end(self) -> None:
        self.ended = True
        self.stirred.set()


class Hub:
    def __init__(self) -> None:
        self.closing = False
        # Lets a stream find out that rights changed while it was being let in.
        self.rechecks = 0
        self._name = new_id()
        self._streams: dict[str, set[Stream]] = {}
        self._unrecorded: set[str] = set()
        self._loop = asyncio.get_running_loop()
        self._threads = ThreadPoolExecutor(2, thread_name_prefix="live")
        self._recorder: asyncio.Task[None] | None = None
        self._listener = Listener(
            on_notice=lambda notice: self.call_soon(partial(self._hear, notice)),
            on_connect=lambda: self.call_soon(self._catch_up),
        )

    def call_soon(self, callback: Callable[[], None]) -> None:
        """The only way in from another thread or from a signal handler."""
        with contextlib.suppress(RuntimeError):  # The loop has closed, and its streams with it.
            self._loop.call_soon_threadsafe(callback)

    async def query(self, work: Callable[[], T]) -> T:
        """Borrow a thread and a database connection, and give both back."""

        def run() -> T:
            try:
                return work()
            finally:
                connection.close()

        return await self._loop.run_in_executor(self._threads, run)

    @contextlib.contextmanager
    def stream_for(self, viewer: Viewer, screen: str) -> Iterator[Stream]:
        if self._recorder is None:
            self._listener.start()
            self._recorder = asyncio.create_task(self._keep_presence())
        stream = Stream(viewer, screen)
        neighbours = self._streams.setdefault(viewer.campaign_id, set())
        neighbours.add(stream)
        self._unrecorded.add(viewer.campaign_id)
        try:
            yield stream
        finally:
            neighbours.remove(stream)
            if not neighbours:
                del self._streams[viewer.campaign_id]
            self._unrecorded.add(viewer.campaign_id)

    def end_streams(self) -> None:
        # A browser reconnects at once, and one that got back in would hold up the shutdown.
        self.closing = True
        for stream in self._everyone():
            stream.end()

    async def close(self) -> None:
        self.end_streams()
        self._listener.stopping.set()
        if self._recorder is not None:
            self._recorder.cancel()
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._record(), FAREWELL_SECONDS)
            await asyncio.to_thread(self._listener.join, FAREWELL_SECONDS)
        self._threads.shutdown(wait=False, cancel_futures=True)

    def _everyone(self) -> Iterable[Stream]:
        return (stream for streams in self._streams.values() for stream in streams)

    def _hear(self, notice: Notice) -> None:
        self.rechecks += notice.recheck
        for stream in self._streams.get(notice.campaign_id, ()):
            if notice.recheck:
                stream.doubt()
            elif stream.viewer.hears(notice) and stream.screen != notice.answered:
                stream.ping()

    def _catch_up(self) -> None:
        """Anything may have happened while nobody listened, a seat's removal included."""
        self.rechecks += 1
        for stream in self._everyone():
            stream.doubt()

    async def _keep_presence(self) -> None:
        renewed_at = self._loop.time()
        while True:
            await asyncio.sleep(BATCH_SECONDS)
            if self._loop.time() - renewed_at >= presence.RENEW_SECONDS:
                renewed_at = self._loop.time()
                self._unrecorded.update(self._streams)
            await self._record()

    async def _record(self) -> None:
        served = {campaign_id: self._seats_in(campaign_id) for campaign_id in self._unrecorded}
        if not served:
            return
        self._unrecorded = set()
        try:
            retry = await self.query(partial(presence.record, self._name, served))
        except Exception as error:  # Whatever went wrong, the next renewal has to happen.
            logger.warning("Could not record who is awake: %s", error)
        else:
            self._unrecorded |= retry

    def _seats_in(self, campaign_id: str) -> set[str]:
        streams = self._streams.get(campaign_id, ())
        return {stream.viewer.seat_id for stream in streams if stream.viewer.seat_id}
