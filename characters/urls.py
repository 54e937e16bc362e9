from django.urls import include, path

from characters.creation import views as creation
from characters.story.views import story

# Reversed with a campaign's id for a hero made at its table, and with none for one made alone.
making = [
    path("new", creation.start, name="new_hero"),
    path("new/<slug:name>", creation.step, name="hero_step"),
    path("roll", creation.roll, name="roll_hero"),
    path("paper", creation.from_paper, name="paper_hero"),
]

urlpatterns = [
    path("heroes/new", creation.start, name="new_solo_hero"),
    path("heroes/", include(making)),
    path("c/<slug:campaign_id>/heroes/", include(making)),
    path("c/<slug:campaign_id>/heroes/<slug:hero_id>/story", story, name="story"),
]
