"""What a phone needs to keep Compagnon on its home screen."""

from django.http import HttpRequest, JsonResponse
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe


@require_safe
@cache_control(max_age=24 * 60 * 60)
def manifest(request: HttpRequest) -> JsonResponse:
    icon = {"src": static("app-icon.png"), "sizes": "512x512", "type": "image/png"}
    app = {
        "name": "Compagnon",
        "start_url": reverse("landing"),
        "display": "standalone",
        "background_color": "#f5efe3",
        "icons": [icon | {"purpose": "any maskable"}],
    }
    return JsonResponse(app, content_type="application/manifest+json")
