from django.http import HttpResponse

from bestiary import entries as bestiary
from palantir.campaigns.dialogs import Context, shared_dialog
from palantir.campaigns.screens import Sitting, gm_screen
from palantir.campaigns.tables import shelf
from palantir.play.entries import Told
from palantir.play.improvising import aid
from palantir.play.tables import results
from palantir.rules import limits
from palantir.rules.names import folded, matches
from palantir.rules.refusal import Refusal
from palantir.rules.tables.meeting import creature_in

# Below this many people, a list needs no search box.
FEW = 6


@gm_screen
def improvise(sitting: Sitting) -> HttpResponse:
    latest, query = results.latest(sitting), sitting.query.get("who", "")
    people = aid.load(sitting.campaign)
    kept = sorted(people.items(), key=lambda pair: folded(pair[1].name))
    met = latest.get("encounter_reaction")
    context = {
        "latest": latest,
        "already_kept": results.is_kept(latest.get("person_improvised"), people.values()),
        "kept": [(id_, each) for id_, each in kept if matches(query, *each.texts)],
        "query": query,
        "searchable": bool(query) or len(kept) >= FEW,
        "own_tables": shelf.search(sitting.campaign, "")[0],
        "foes": met and _foes(sitting, met),
    }
    return results.show(sitting, "improvise", "improvising/page.html", context)


def _foes(sitting: Sitting, met: Told) -> Context | None:
    """What the builder is opened with: the creature that the row names, and as many as it says."""
    if sitting.seat is None or sitting.campaign.is_solo:
        return None
    creatures = bestiary.search(bestiary.open_to(sitting.seat).values())
    names = {entry.key: entry.creature.name for entry in creatures}
    told = {field: value for line in met.lines for field, value in line.data.items()}
    return {
        "names": names,
        "chosen": creature_in(told.get("row", ""), names),
        "count": max(1, min(told.get("count", 1), limits.COMBATANTS)),
        "most": limits.COMBATANTS,
    }


@shared_dialog
def person(sitting: Sitting, subject: str) -> Context:
    """The subject is `ID-VERSION`: the screen refreshes, and the version begun from must not."""
    if not (sitting.seat and sitting.seat.is_gm):
        raise Refusal("gm_only")
    id_, _, version = subject.partition("-")
    # One who is forgotten meanwhile leaves the typing, to be kept anew.
    return {"id": id_, "replaces": version, "person": aid.load(sitting.campaign).get(id_)}
