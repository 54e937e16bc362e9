"""What the dice tray and the counters say."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from palantir.wording.wording import Wording, strong

TRAY = Wording(
    events={
        "tray_total": _("{roller} rolls {text}: <b>{total}</b>"),
        "tray_lucky": _("{roller} tries {most} in {sides}, and is lucky."),
        "tray_unlucky": _("{roller} tries {most} in {sides}, and is out of luck."),
        "tray_held": _("{roller} rolls Δ{sides}: it holds."),
        "tray_stepped": _("{roller} rolls Δ{sides}: down to Δ{left}."),
        "tray_emptied": _("{roller} rolls Δ{sides}: none left."),
    },
    refusals={
        "keeps_too_many": _("Keep from 1 to {most} of those dice."),
        "not_an_expression": _("“{text}” is not a roll. Try 2d6+1, 4d6kh3, Δ8 or 4-in-6."),
        "not_luck": _("In a luck roll the first number is the smaller one, as in 4-in-6."),
    },
    terms={"die_tray": pgettext_lazy("term", "Die")},
    fields={"roller": strong},
)

COUNTERS = Wording(
    events={
        "counter_made": _("A counter starts at {now}: {name}."),
        "counter_edited": _("The counter {name} is altered."),
        "counter_moved": _("{name}: {was} → {now}."),
        "counter_threshold": _("{name}, at {now}: {text}"),
        "counter_ended": _("{name} has run its course."),
        "counter_dropped": _("The counter {name} is put away."),
    },
    refusals={
        "not_a_threshold": _("“{text}”: write a number from {least} to {most}, then what happens."),
    },
    terms={"counter": pgettext_lazy("term", "Counter")},
    fields={},
)
