from django.urls import include, path

from palantir.hosting.health import healthz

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
    path("", include("combat.paper.urls")),
    path("", include("combat.urls")),
]
