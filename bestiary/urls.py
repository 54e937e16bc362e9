from django.urls import include, path

from bestiary import views

in_bestiary = [
    path("", views.bestiary, name="bestiary"),
    path("new", views.edit, name="new_creature"),
    path("abilities/<slug:prefix>/fields", views.ability_fields, name="ability_fields"),
    path("abilities/<slug:prefix>/words", views.ability_words, name="ability_words"),
    path("<slug:creature_id>/", views.edit, name="creature"),
    path("<slug:creature_id>/delete", views.delete, name="delete_creature"),
]

urlpatterns = [path("c/<slug:campaign_id>/bestiary/", include(in_bestiary))]
