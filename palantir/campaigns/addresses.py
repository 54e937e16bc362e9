"""Links as another device has to type them."""

import ipaddress
from dataclasses import dataclass
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils.safestring import SafeString


@dataclass(frozen=True)
class SharedLink:
    url: str

    @property
    def reaches_others(self) -> bool:
        host = urlsplit(self.url).hostname or ""
        try:
            address = ipaddress.ip_address(host)
        except ValueError:
            return host.rpartition(".")[2] != "localhost"
        return not (address.is_loopback or address.is_unspecified)

    @property
    def qr_code(self) -> SafeString:
        # Dark on light in both themes: some cameras cannot read the reverse.
        code = segno.make_qr(self.url, error="m")
        return SafeString(code.svg_inline(omitsize=True, dark="#000", light="#fff"))


def shared_link(request: HttpRequest, route: str, token: str | None) -> SharedLink | None:
    if token is None:
        return None
    path = reverse(route, args=[token])
    public: str = settings.PUBLIC_URL
    return SharedLink(public + path if public else request.build_absolute_uri(path))
