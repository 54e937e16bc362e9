from django.urls import path

from palantir.play.reference import odds, rules

urlpatterns = [
    path("odds", odds.calculator, name="odds"),
    path("rules", rules.quick_reference, name="rules"),
    path("c/<slug:campaign_id>/rules", rules.at_the_table, name="campaign_rules"),
]
