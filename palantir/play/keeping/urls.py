from django.urls import path

from palantir.play.keeping.views import campaigns, deleted, personal

urlpatterns = [
    path("import", campaigns.import_, name="import_campaign"),
    path("c/<slug:campaign_id>/keep", campaigns.keep, name="keep_campaign"),
    path("c/<slug:campaign_id>/export", campaigns.export, name="export_campaign"),
    path("c/<slug:campaign_id>/delete", campaigns.delete, name="delete_campaign"),
    path("deleted", deleted.listing, name="deleted"),
    path("deleted/<slug:campaign_id>", deleted.campaign, name="deleted_campaign"),
    path("deleted/<slug:campaign_id>/<slug:deleted_id>", deleted.hero, name="deleted_hero"),
    path("account/data", personal.your_data, name="your_data"),
    path("account/data.zip", personal.download, name="download_data"),
]
