from django.urls import include, path

from palantir.play import views

in_campaign = [
    path("", views.party, name="campaign"),
    path("fight", views.fight, name="fight"),
    path("heroes/<slug:hero_id>/", views.sheet, name="sheet"),
    path("heroes/<slug:hero_id>/bag", views.bag, name="bag"),
]

urlpatterns = [
    path("table/<slug:token>", views.party, name="table_screen"),
    path("c/<slug:campaign_id>/", include(in_campaign)),
]
