from django.urls import include, path

from bestiary import views
from bestiary.palantir.views import PAGES

in_bestiary = [
    path("", views.bestiary, name="bestiary"),
    path("new", views.edit, name="new_creature"),
    *PAGES,
    path("<slug:creature_id>/", views.edit, name="creature"),
    path("<slug:creature_id>/delete", views.delete, name="delete_creature"),
]

urlpatterns = [path("c/<slug:campaign_id>/bestiary/", include(in_bestiary))]
