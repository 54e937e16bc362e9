"""Where tables are rolled: their list, one table, and a dialog on any other live screen."""

from django.http import HttpResponse

from palantir.campaigns.dialogs import Context, shared_dialog
from palantir.campaigns.screens import Sitting, gm_screen
from palantir.campaigns.tables import shelf
from palantir.play.improvising import aid
from palantir.play.tables import results
from palantir.rules.refusal import Refusal


def _shelves(sitting: Sitting) -> Context:
    query = sitting.query.get("which", "")
    own, given = shelf.search(sitting.campaign, query)
    return {"own": own, "given": given, "query": query}


@gm_screen
def listing(sitting: Sitting) -> HttpResponse:
    context = {"shelves": _shelves(sitting), "rolled": results.latest(sitting).get("table_rolled")}
    return results.show(sitting, "tables", "tables/list.html", context)


@gm_screen
def table(sitting: Sitting, table_id: str) -> HttpResponse:
    found, row = shelf.opened(sitting.campaign, table_id)
    rolled = results.latest(sitting).get("table_rolled")
    if rolled and rolled.lines[0].data["table"] != table_id:
        rolled = None
    context = {
        "key": table_id,
        "random_table": found,
        "own": row,
        "stands_for": row and shelf.title_of(sitting.campaign, row.stands_for),
        "stand_in": sitting.campaign.random_tables.filter(stands_for=table_id).first(),
        "rolled": rolled,
        "drawn": rolled and found.entry_for(rolled.lines[0].data["total"]),
    }
    return results.show(sitting, "tables", "tables/table.html", context)


@shared_dialog
def random_tables(sitting: Sitting, subject: str) -> Context:
    if not (sitting.seat and sitting.seat.is_gm):
        raise Refusal("gm_only")
    kind, rolled = next(iter(results.latest(sitting).items()), ("", None))
    kept = results.is_kept(rolled, aid.load(sitting.campaign).values())
    return {"shelves": _shelves(sitting), "kind": kind, "rolled": rolled, "already_kept": kept}
