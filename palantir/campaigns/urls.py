from django.urls import include, path

from palantir.campaigns.views import arriving, managing

YES, NO = {"active": True}, {"active": False}

in_campaign = [
    path("seats", managing.seats, name="seats"),
    path("me", managing.my_seat, name="my_seat"),
    path("seats/<slug:seat_id>", managing.other_seat, name="other_seat"),
    path("seats/<slug:seat_id>/make-gm", managing.set_gm, {"is_gm": True}, name="make_gm"),
    path("seats/<slug:seat_id>/unmake-gm", managing.set_gm, {"is_gm": False}, name="unmake_gm"),
    path("seats/<slug:seat_id>/remove", managing.remove_seat, name="remove_seat"),
    path("invitation/renew", managing.set_invitation, YES, name="renew_invitation"),
    path("invitation/revoke", managing.set_invitation, NO, name="revoke_invitation"),
    path("table-link/make", managing.set_table_link, YES, name="make_table_link"),
    path("table-link/revoke", managing.set_table_link, NO, name="revoke_table_link"),
    path("recovery", managing.recovery_link, name="recovery_link"),
    path("waiting", arriving.await_seat, name="await_seat"),
    path(
        "requests/<slug:request_id>/approve",
        managing.answer_request,
        {"approved": True},
        name="approve_request",
    ),
    path(
        "requests/<slug:request_id>/decline",
        managing.answer_request,
        {"approved": False},
        name="decline_request",
    ),
]

urlpatterns = [
    path("new", arriving.new_campaign, name="new_campaign"),
    path("join/<str:token>", arriving.join, name="join"),
    path("join/<str:token>/<slug:seat_id>", arriving.ask_for_seat, name="ask_for_seat"),
    path("recover/", arriving.paste_recovery, name="paste_recovery"),
    path("recover/<str:token>", arriving.recover, name="recover"),
    path("c/<slug:campaign_id>/", include(in_campaign)),
]
