"""Reading a request."""

from django.http import HttpRequest, QueryDict
from django.utils.http import url_has_allowed_host_and_scheme


def submitted(request: HttpRequest) -> QueryDict | None:
    """What to bind a form to. An empty POST is still a submission, and gets its errors."""
    return request.POST if request.method == "POST" else None


def local_address(request: HttpRequest, address: str | None) -> str | None:
    """The address, unless going there would leave this site."""
    if address and url_has_allowed_host_and_scheme(address, request.get_host()):
        return address
    return None
