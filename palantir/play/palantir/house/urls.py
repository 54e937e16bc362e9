from django.urls import path

from palantir.play.palantir.house import views

PAGES = [
    path("rules", views.options, name="options"),
    path("rules/prices", views.prices, name="prices"),
    path("rules/pack.json", views.export_pack, name="export_pack"),
    path("rules/import", views.import_pack, name="import_pack"),
    path("rules/<slug:chapter>/new", views.write, name="new_rule"),
    path("rules/<slug:chapter>/<slug:key>/", views.write, name="edit_rule"),
    path("rules/<slug:chapter>/<slug:key>/remove", views.remove, name="remove_rule"),
]
