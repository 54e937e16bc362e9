from django.urls import include, path

from palantir.play.tables import exports, imports, screens, views

in_campaign = [
    path("", screens.listing, name="tables"),
    path("new", views.write, name="new_table"),
    path("import", imports.bring_in, name="import_tables"),
    path("export.json", exports.all_as_json, name="export_tables"),
    path("<slug:table_id>/", screens.table, name="random_table"),
    path("<slug:table_id>/edit", views.write, name="edit_table"),
    path("<slug:table_id>/delete", views.delete, name="delete_table"),
    path("<slug:table_id>/export.json", exports.as_json, name="table_as_json"),
    path("<slug:table_id>/export.csv", exports.as_csv, name="table_as_csv"),
]

urlpatterns = [path("c/<slug:campaign_id>/tables/", include(in_campaign))]
