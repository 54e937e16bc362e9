from django.urls import URLPattern, URLResolver, include, path

from palantir.campaigns.access import only_in
from palantir.play import home, views
from palantir.play.games import PLAYABLE
from palantir.play.journal import views as journal
from palantir.play.manifest import manifest


def own_pages(key: str) -> URLResolver:
    pages = [
        path(str(page.pattern), only_in(key, page.callback), page.default_args, str(page.name))
        for page in PLAYABLE[key].pages
    ]
    return path(f"{key}/", include((pages, key)))


in_campaign: list[URLPattern | URLResolver] = [
    path("", views.party, name="campaign"),
    path("fight", views.fight, name="fight"),
    path("journal", views.journal, name="journal"),
    path("journal.md", journal.export, name="export_journal"),
    path("more", home.more, name="more"),
    path("recaps", journal.recaps, name="recaps"),
    path("heroes/<slug:hero_id>/", views.sheet, name="sheet"),
    path("heroes/<slug:hero_id>/bag", views.bag, name="bag"),
    *map(own_pages, PLAYABLE),
]

urlpatterns = [
    path("", home.landing, name="landing"),
    path("manifest.webmanifest", manifest, name="manifest"),
    path("demo", home.demo, name="demo"),
    path("table/<slug:token>", views.table_screen, name="table_screen"),
    path("c/<slug:campaign_id>/", include(in_campaign)),
]
