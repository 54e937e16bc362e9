from django.urls import include, path

from palantir.play import home, views

in_campaign = [
    path("", views.party, name="campaign"),
    path("fight", views.fight, name="fight"),
    path("journal", views.journal, name="journal"),
    path("heroes/<slug:hero_id>/", views.sheet, name="sheet"),
    path("heroes/<slug:hero_id>/bag", views.bag, name="bag"),
]

urlpatterns = [
    path("", home.landing, name="landing"),
    path("demo", home.demo, name="demo"),
    path("table/<slug:token>", views.table_screen, name="table_screen"),
    path("c/<slug:campaign_id>/", include(in_campaign)),
]
