"""Live updates: a write pings, and each pinged screen fetches its own view."""

from palantir.campaigns.live.asgi import end_streams, with_streams
from palantir.campaigns.live.notices import answering, ping, recheck

__all__ = ["answering", "end_streams", "ping", "recheck", "with_streams"]
