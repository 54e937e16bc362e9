from django.urls import include, path

from combat.views import prepared

in_campaign = [
    path("encounters/", prepared.listing, name="encounters"),
    path("encounters/new", prepared.listing, name="new_fight"),
    path("encounters/<slug:encounter_id>/", prepared.listing, name="encounter"),
    path("encounters/<slug:encounter_id>/start", prepared.start, name="start_encounter"),
    path("reinforce", prepared.listing, name="reinforce"),
]

urlpatterns = [path("c/<slug:campaign_id>/", include(in_campaign))]
