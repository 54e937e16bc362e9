from django.urls import include, path
from django.views.generic import RedirectView

from characters.creation import views as creation

home = RedirectView.as_view(url="/")

in_campaign = [
    path("new", home, name="new_hero"),
    path("roll", creation.roll, name="roll_hero"),
    path("paper", home, name="paper_hero"),
    path("<slug:hero_id>/story", home, name="story"),
]

urlpatterns = [
    path("heroes/new", home, name="new_solo_hero"),
    path("c/<slug:campaign_id>/heroes/", include(in_campaign)),
]
