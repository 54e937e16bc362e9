from django.urls import URLPattern, URLResolver, include, path

from palantir.campaigns.memory.views import notes, session_zero

of_a_note = [
    path("", notes.read, name="note"),
    path("write", notes.write, name="write_note"),
    path("delete", notes.delete, name="delete_note"),
    path("show", notes.show, name="show_note"),
    path("show/<slug:to>", notes.show, name="show_note"),
    path("take-back", notes.take_back, name="take_back_note"),
    path("put-away", notes.put_away, name="put_away_note"),
    path("<slug:version>.webp", notes.picture, name="note_picture"),
]

in_campaign: list[URLPattern | URLResolver] = [
    path("notes/", notes.notes, name="notes"),
    path("notes/new", notes.write, name="new_note"),
    path("notes/<slug:note_id>/", include(of_a_note)),
    path("session-zero", session_zero.read, name="session_zero"),
    path("session-zero/write", session_zero.write, name="write_session_zero"),
    path("session-zero/<slug:theme_id>/allow", session_zero.allow_theme, name="allow_theme"),
]

urlpatterns = [
    path("c/<slug:campaign_id>/", include(in_campaign)),
    path(
        "table/<slug:token>/<slug:note_id>/<slug:version>.webp",
        notes.table_picture,
        name="table_picture",
    ),
]
