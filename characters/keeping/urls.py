from django.urls import include, path

from characters.keeping.views import files, links, moves, paper, portraits

of_a_hero = [
    path("portrait", portraits.change, name="hero_portrait"),
    path("portrait/<slug:version>.webp", portraits.at_the_table, {"size": "picture"}, "picture"),
    path("avatar/<slug:version>.webp", portraits.at_the_table, {"size": "avatar"}, "avatar"),
    path("print", paper.filled, name="print_hero"),
    path("export", files.export, name="export_hero"),
    path("share", links.share, name="share_hero"),
    path("copy", moves.copy, name="copy_hero"),
    path("join", moves.join_table, name="join_table"),
    path("take-out", moves.take_out, name="take_out_hero"),
    path("delete", moves.delete, name="delete_hero"),
    path("bonds/<int:bond_id>/forget", moves.forget_bond, name="forget_bond"),
]

urlpatterns = [
    path("heroes/import", files.import_, name="import_solo_hero"),
    path("heroes/blank", paper.blank, name="blank_sheet"),
    path("h/<slug:token>", paper.shared, name="shared_hero"),
    path("h/<slug:token>/<slug:version>.webp", portraits.by_link, name="shared_picture"),
    path("c/<slug:campaign_id>/heroes/import", files.import_, name="import_hero"),
    path("c/<slug:campaign_id>/heroes/bring", moves.bring, name="bring_hero"),
    path("c/<slug:campaign_id>/heroes/<slug:hero_id>/", include(of_a_hero)),
]
