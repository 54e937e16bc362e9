from django.urls import include, path

from combat.palantir.views import PAGES
from combat.views import building, paper, prepared

in_campaign = [
    path("encounters/", prepared.listing, name="encounters"),
    path("encounters/new", building.build, name="new_fight"),
    path("encounters/creatures", building.catalogue, name="pickable_creatures"),
    *PAGES,
    path("encounters/<slug:encounter_id>/", building.build, name="encounter"),
    path("encounters/<slug:encounter_id>/start", prepared.start, name="start_encounter"),
    path("encounters/<slug:encounter_id>/copy", prepared.copy, name="copy_encounter"),
    path("encounters/<slug:encounter_id>/delete", prepared.delete, name="delete_encounter"),
    path("reinforce", building.reinforce, name="reinforce"),
    path("fight/print", paper.initiative_sheet, name="initiative_sheet"),
]

urlpatterns = [path("c/<slug:campaign_id>/", include(in_campaign))]
