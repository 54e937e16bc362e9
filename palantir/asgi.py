"""The whole app, as uvicorn runs it: live streams in front, and Django for everything else."""

from typing import Any

import django
from a2wsgi import WSGIMiddleware
from django.apps import apps
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler


def create_application() -> Any:
    if not apps.ready:
        django.setup(set_prefix=False)
    # This imports models, which need Django to be set up.
    from palantir.campaigns.live import with_streams

    # The views are synchronous: a thread pool serves twice as many as Django's ASGI handler.
    views: Any = WSGIHandler()
    return with_streams(WSGIMiddleware(views, workers=settings.WEB_THREADS))
