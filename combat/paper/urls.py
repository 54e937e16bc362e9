from django.urls import path

from combat.paper import views

urlpatterns = [
    path("c/<slug:campaign_id>/fight/print", views.initiative_sheet, name="initiative_sheet"),
]
