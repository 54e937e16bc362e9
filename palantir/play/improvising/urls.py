from django.urls import path

from palantir.play.improvising import views

urlpatterns = [path("c/<slug:campaign_id>/improvise", views.improvise, name="improvise")]
