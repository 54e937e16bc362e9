from django.urls import include, path

from palantir.hosting.health import healthz

handler404 = "palantir.campaigns.views.lost.not_found"

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("", include("palantir.accounts.urls")),
    path("", include("palantir.campaigns.urls")),
    path("", include("palantir.play.urls")),
    path("", include("palantir.play.tables.urls")),
    path("", include("palantir.campaigns.memory.urls")),
    path("", include("palantir.play.improvising.urls")),
    path("", include("palantir.play.reference.urls")),
    path("", include("palantir.play.keeping.urls")),
    path("", include("characters.keeping.urls")),
    path("", include("characters.urls")),
    path("", include("bestiary.urls")),
    path("", include("combat.urls")),
]
