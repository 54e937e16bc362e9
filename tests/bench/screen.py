"""A live screen's traffic, as static/js/screen.js and stream.js make it, without a browser."""

import asyncio
import re
import secrets
from contextlib import aclosing, suppress
from itertools import count

PANEL = re.compile(r'<div id="([\w-]+)" data-(?:panel="(\w+)"|unchanged)>')
SERVER_ERROR_TRIES = 3


def back_off(failures):
    return asyncio.sleep(min(0.25 * 2**failures, 3))


class Screen:
    def __init__(self, browser, path):
        self.browser, self.path, self.name = browser, path, secrets.token_hex(8)
        self.stream_path = re.match(r"/c/[\w-]+/", path)[0] + "stream"
        self.versions, self.panels = {}, {}
        self.connected, self.failures = asyncio.Event(), 0
        self._stale, self._shown = asyncio.Event(), asyncio.Event()
        self._one_at_a_time, self._tasks = asyncio.Lock(), []

    async def load(self):
        answer = await self.browser.ask(self.path)
        assert answer.status == 200, f"{answer.status} on {self.path}"
        self._show(answer.text)
        return answer

    async def wake(self):
        self._tasks = [asyncio.create_task(job()) for job in (self._listen, self._follow)]
        await self.connected.wait()

    async def close(self):
        for task in self._tasks:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task
        self.browser.hang_up()

    async def tap(self, **fields):
        """Sent under one key until the server answers it."""
        async with self._one_at_a_time:
            return await self._send({"key": secrets.token_hex(16)} | fields)

    async def submit(self, path, **fields):
        """An ordinary form, and the page that it leads back to."""
        async with self._one_at_a_time:
            await self.browser.ask(path, {"key": secrets.token_hex(16)} | fields)
            return await self.load()

    async def refresh(self):
        async with self._one_at_a_time:
            self._stale.clear()
            return await self._send(None)

    async def shows(self, text):
        while not any(text in html for html in self.panels.values()):
            self._shown.clear()
            await self._shown.wait()

    async def _send(self, form):
        for failures in count():
            self._stale.clear()
            with suppress(OSError):
                answer = await self.browser.ask(
                    self.path,
                    form,
                    hx_request="true",
                    x_panels=",".join(self.versions.values()),
                    x_screen=self.name,
                )
                given_up = form and failures >= SERVER_ERROR_TRIES and answer.status == 500
                if answer.status == 200:
                    self._show(answer.text)
                    if failures:
                        self._stale.set()
                    return answer
                if answer.status < 500 or given_up:
                    self._stale.set()
                    return answer
            self.failures += 1
            await back_off(failures + 1)

    def _show(self, html):
        _, *parts = PANEL.split(html)
        versions, panels = {}, {}
        for name, version, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
            versions[name] = version or self.versions[name]
            panels[name] = body if version else self.panels[name]
        self.versions, self.panels = versions, panels
        self._shown.set()

    async def _follow(self):
        while await self._stale.wait():
            async with self._one_at_a_time:
                if self._stale.is_set() and (answer := await self._send(None)).status != 200:
                    raise AssertionError(f"{answer.status} on {self.path}")

    async def _listen(self):
        failures = 0
        while True:
            events = self.browser.events(f"{self.stream_path}?screen={self.name}")
            async with aclosing(events):
                async for event in events:
                    if event == "ping" or not self.connected.is_set():
                        self._stale.set()
                    self.connected.set()
                    failures = 0
            self.connected.clear()
            await back_off(failures)
            failures += 1
