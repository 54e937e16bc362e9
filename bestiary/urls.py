from django.urls import path
from django.views.generic import RedirectView

urlpatterns = [
    path(
        "c/<slug:campaign_id>/bestiary/",
        RedirectView.as_view(pattern_name="encounters"),
        name="bestiary",
    )
]
