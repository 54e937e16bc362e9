import logging


class HidePaths(logging.Filter):
    """Name a failed request by its route, since invitation and recovery links are secrets."""

    def filter(self, record: logging.LogRecord) -> bool:
        request = getattr(record, "request", None)
        if request is not None and record.name == "django.request":
            match = request.resolver_match
            route = f"/{match.route}" if match else "(no route)"
            status = getattr(record, "status_code", "error")
            record.msg, record.args = "%s on %s %s", (status, request.method, route)
        return True
