"""Why a change of seats was refused, in words."""

from django.utils.translation import gettext_lazy as _

from palantir.rules.refusal import Refusal

REASONS = {
    "last_gm": _("A campaign needs a GM. Make someone else a GM first."),
    "name_taken": _("%(name)s already has a seat here. If that is someone else, add an initial."),
    "request_gone": _("That request has already been answered or withdrawn."),
    "seat_gone": _("That seat is no longer there."),
    "table_full": _("All %(most)s seats are taken. Ask the GM to free one."),
    "too_many_requests": _("Too many people are waiting. Ask the GM to answer them first."),
}


def worded(refusal: Refusal) -> str:
    return str(REASONS[refusal.reason]) % refusal.details
