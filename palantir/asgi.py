"""The whole app, as uvicorn runs it."""

import os
from typing import Any

from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.core.wsgi import get_wsgi_application


def create_application() -> Any:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "palantir.settings")
    # The views are synchronous, and a thread pool serves them twice as fast as Django's ASGI handler.
    django: Any = get_wsgi_application()
    return WSGIMiddleware(django, workers=settings.WEB_THREADS)
