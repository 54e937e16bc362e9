"""Files on their way in and out."""

from dataclasses import dataclass

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control
from django.utils.functional import lazy
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from palantir.rules.names import folded
from palantir.rules.refusal import Refusal
from palantir.wording.wording import SHARED, Wording

A_YEAR = 365 * 24 * 60 * 60


@dataclass(frozen=True)
class Upload:
    """A file field. The page carries its limit, so that the browser refuses before sending."""

    most: int
    reason: str
    accept: str
    says: Wording = SHARED

    @property
    def too_heavy(self) -> str:
        return self.says.refusal(self.reason, {"most": self.most // 10**6})

    @property
    def widget(self) -> forms.FileInput:
        too_heavy = lazy(lambda: self.too_heavy, str)()
        limit = {"data-most": self.most, "data-too-heavy": too_heavy}
        return forms.FileInput({"accept": self.accept or False, **limit})

    def read(self, request: HttpRequest) -> bytes:
        """Stops one byte past the limit, which is enough for the file to be refused."""
        file = request.FILES.get("file")
        if file is None:
            raise Refusal("no_file")
        data: bytes = file.read(self.most + 1)
        return data


def stem(name: str, otherwise: str) -> str:
    """For a file's name: plain ASCII, which any header and any file system takes."""
    return slugify(folded(name))[:60] or otherwise


def download(content: object, name: str, content_type: str = "application/json") -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(content, content_type=f"{content_type}; charset=utf-8", headers=headers)


def lasting_picture(webp: bytes | memoryview) -> HttpResponse:
    """For an address that changes with the picture, and that a browser can so keep for ever."""
    response = HttpResponse(bytes(webp), content_type="image/webp")
    patch_cache_control(response, private=True, max_age=A_YEAR, immutable=True)
    return response
