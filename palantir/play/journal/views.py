from django.core.paginator import Paginator
from django.db.models import Count, Max, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from palantir.campaigns import journal
from palantir.campaigns.access import seat_at
from palantir.campaigns.screens import Sitting
from palantir.play import entries
from palantir.play.games import PLAYABLE
from palantir.play.journal.export import as_markdown
from palantir.play.journal.selection import Selection
from palantir.play.journal.sessions import Session, sessions_in
from palantir.web.files import download, stem

SESSIONS_A_PAGE = 5


def _sitting(request: HttpRequest, campaign_id: str) -> Sitting:
    seat = seat_at(request, campaign_id)
    return Sitting(request, seat.campaign, seat, state=None)


@never_cache
@require_safe
def export(request: HttpRequest, campaign_id: str) -> HttpResponse:
    sitting = _sitting(request, campaign_id)
    name = stem(f"journal {sitting.campaign.name}", "journal")
    return download(as_markdown(Selection(sitting)), f"{name}.md", "text/markdown")


@never_cache
@require_safe
def recaps(request: HttpRequest, campaign_id: str) -> HttpResponse:
    sitting = _sitting(request, campaign_id)
    sessions = sessions_in(journal.visible_to(sitting.campaign, sitting.seat))
    page = Paginator(sessions, SESSIONS_A_PAGE).get_page(request.GET.get("page"))
    context = {"seat": sitting.seat, "page": page, "recaps": [_recap(sitting, s) for s in page]}
    return render(request, "memory/recaps.html", context)


def _recap(sitting: Sitting, session: Session) -> dict[str, object]:
    standing = session.entries.filter(undone_by=None)
    memorable = PLAYABLE[sitting.campaign.game].memorable | {"counter_threshold", "counter_ended"}
    holding_one = Q(*(Q(events__contains=[{"kind": k}]) for k in memorable), _connector=Q.OR)
    told = entries.read(sitting, standing.filter(holding_one).reverse())
    return {
        "session": session,
        "people": standing.order_by("seat_name").values_list("seat_name", flat=True).distinct(),
        "lines": [line for each in told for line in each.lines if line.kind in memorable],
        **standing.aggregate(rolls=Count("id", filter=Q(rolled=True)), ended=Max("created_at")),
    }
