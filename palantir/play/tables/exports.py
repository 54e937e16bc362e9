"""Tables as files to download."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from palantir.campaigns.access import gm_seat_at
from palantir.campaigns.tables import shelf
from palantir.rules.tables import writing
from palantir.rules.tables.table import RandomTable
from palantir.web.files import download, stem


def _asked(request: HttpRequest, campaign_id: str, table_id: str) -> RandomTable:
    table, _ = shelf.opened(gm_seat_at(request, campaign_id).campaign, table_id)
    return table.spoken(get_language())


@never_cache
@require_safe
def as_json(request: HttpRequest, campaign_id: str, table_id: str) -> HttpResponse:
    table = _asked(request, campaign_id, table_id)
    return download(writing.as_json([table]), stem(str(table.title), "table") + ".json")


@never_cache
@require_safe
def as_csv(request: HttpRequest, campaign_id: str, table_id: str) -> HttpResponse:
    table = _asked(request, campaign_id, table_id)
    text = writing.as_csv(table, writing.COLUMNS[get_language()])
    return download(text, stem(str(table.title), "table") + ".csv", "text/csv")


@never_cache
@require_safe
def all_as_json(request: HttpRequest, campaign_id: str) -> HttpResponse:
    campaign = gm_seat_at(request, campaign_id).campaign
    text = writing.as_json(row.table for row in campaign.random_tables.order_by("title", "id"))
    return download(text, stem(f"tables {campaign.name}", "tables") + ".json")
