"""A small HTTP client for loopback. httpx would cost more CPU than the server that it measures."""

import asyncio
import gzip
from contextlib import suppress
from http.cookies import SimpleCookie
from urllib.parse import urlencode

import brotli
import httptools

UNPACK = {"gzip": gzip.decompress, "br": brotli.decompress, "": bytes}
CSRF_TOKEN = "t" * 32


class Answer:
    """Filled in by the parser, through its `on_` methods."""

    def __init__(self):
        self.status, self.headers, self.cookies = 0, {}, SimpleCookie()
        self.body, self.whole = bytearray(), False
        self.sent = self.received = 0  # bytes, headers included
        self._parser = httptools.HttpResponseParser(self)

    async def read_some(self, reader):
        if not (data := await reader.read(1 << 16)):
            raise ConnectionResetError
        self.received += len(data)
        self._parser.feed_data(data)

    def on_header(self, name, value):
        self.headers[name.decode().lower()] = value.decode()
        if name.lower() == b"set-cookie":
            self.cookies.load(value.decode())

    def on_headers_complete(self):
        self.status = self._parser.get_status_code()

    def on_body(self, part):
        self.body += part

    def on_message_complete(self):
        self.whole = True

    @property
    def text(self):
        return UNPACK[self.headers.get("content-encoding", "")](self.body).decode()


class Browser:
    """One person's cookies, and a connection that is kept alive."""

    def __init__(self, port):
        self.port, self.cookies, self.requests = port, {"csrftoken": CSRF_TOKEN}, 0
        self.stream_port = self._link = None

    async def ask(self, path, form=None, **headers):
        """A POST if there is a form."""
        self.requests += 1
        if self._link is None or self._link[0].at_eof():
            self.hang_up()
            self._link = await self._connect()
        reader, writer = self._link
        answer, request = Answer(), self._request(path, form, headers)
        answer.sent = len(request)
        try:
            writer.write(request)
            while not answer.whole:
                await answer.read_some(reader)
        finally:
            if not answer.whole:
                self.hang_up()
        self.cookies |= {name: cookie.value for name, cookie in answer.cookies.items()}
        return answer

    async def events(self, path):
        """The names of a stream's events, until it ends, breaks or is refused."""
        with suppress(OSError):
            reader, writer = await self._connect()
            self.stream_port = writer.get_extra_info("sockname")[1]
            try:
                writer.write(self._request(path, None, {}))
                answer = Answer()
                while not answer.whole:
                    await answer.read_some(reader)
                    *events, answer.body = answer.body.split(b"\n\n")
                    for event in events:
                        yield event.split()[1].decode()
            finally:
                writer.close()

    def hang_up(self):
        if self._link:
            self._link[1].close()
        self._link = None

    def _connect(self):
        return asyncio.open_connection("127.0.0.1", self.port)

    def _request(self, path, form, extra):
        body = urlencode(form or {})
        headers = {
            "host": f"127.0.0.1:{self.port}",
            "accept-encoding": "gzip, br",
            "accept-language": "fr",
            "cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items()),
            "x-csrftoken": self.cookies["csrftoken"],
        } | {name.replace("_", "-"): value for name, value in extra.items()}
        if form is not None:
            headers["content-type"] = "application/x-www-form-urlencoded"
            headers["content-length"] = len(body)
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        return f"{'GET' if form is None else 'POST'} {path} HTTP/1.1\r\n{lines}\r\n{body}".encode()
