"""What is said of the extensions and of a table's own rules."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

EVENTS = {
    # Writing them
    "option_on": _("Switched on: {option}."),
    "option_off": _("Switched off: {option}."),
    "option_set": _("{option}: {now}."),
    "rule_written": _("New house rule: {name}."),
    "rule_changed": _("House rule changed: {name}."),
    "rule_removed": _("House rule removed: {name}."),
    "prices_set": _("The shop has new prices."),
    "pack_taken": _("A pack of house rules is imported."),
    # Essences
    "essence_held": _("{who}, {name}: still Δ{sides}."),
    "essence_dropped": _("{who}, {name}: down to Δ{sides}."),
    "essence_emptied": _("{who}, {name}: none left."),
    "essence_set": _("{who}, {name}: now Δ{sides}."),
    "essence_moved": _("{who}, {name}: {was} → {now}."),
    "essence_left": _("{name} leaves the sheet of {who}."),
    "own_condition_on": _("{who} gains a condition: {name}."),
    "own_condition_off": _("{who} loses a condition: {name}."),
    # Hope and torment
    "tormented": _("{who} is tormented: 1, 2 and 3 count for nothing on bravery dice."),
    "still_tormented": _("{who} has no hope left to lose."),
    "panicked": _("{who} panics: {name}. {text}"),
    "hope_returned": _("Hope returns to {who}, at Δ{sides}. That was crisis {now} of {most}."),
    "hope_set": _("{who}: hope Δ{sides}, crises {now} of {most}."),
    "hope_zeroed": _("{who}: no hope, crises {now} of {most}."),
    "went_mad": _("{who} sinks into madness."),
    "madness_told": _("The end of {who}: {name}. {text}"),
    # Sorcery
    "cast": _("{who} casts {name}."),
    "spell_worked": _("{name} takes effect. {text}"),
    "spell_heals": _("It restores up to {amount} endurance."),
    "mishap": _("Mishap for {who}: {name}. {text}"),
    "scroll_burned": _("{name} burns to ash."),
}

REFUSALS = {
    "extension_off": _("That extension is switched off."),
    "helpless": _("{who} cannot act: {name}."),
    "name_taken": _("There is already one named “{name}”."),
    "never_paid": _("This effect is always on, so it cannot have a cost or a use limit."),
    "no_such_condition": _("No condition has that name."),
    "no_such_ware": _("The book’s shop has no such item."),
    "not_tormented": _("{who} still has hope."),
    "pack_overflows": _("{chapter}: with this pack, the campaign would have more than {most}."),
}

TERMS = {
    "essence": pgettext_lazy("term", "Essence"),
    "hope": pgettext_lazy("term", "Hope"),
    "tormented": pgettext_lazy("term", "Tormented"),
    "mad": pgettext_lazy("term", "Lost to madness"),
    "off_balance": pgettext_lazy("term", "Off balance"),
    "die_panic": pgettext_lazy("term", "Panic"),
    "die_madness": pgettext_lazy("term", "Madness"),
    "die_mishap": pgettext_lazy("term", "Mishap"),
    "option_hope": pgettext_lazy("term", "Hope and Torment"),
    "option_sorcery": pgettext_lazy("term", "Sorcery"),
    "option_xp_on_every_failure": pgettext_lazy("term", "XP on every failure"),
    "option_starting_purse": pgettext_lazy("term", "Starting purse"),
    "option_quiver_after_fight": pgettext_lazy("term", "Quivers rolled after the fight"),
    "option_hide_chances": pgettext_lazy("term", "Hidden chances"),
    "option_own_peoples_only": pgettext_lazy("term", "Only this table’s peoples"),
    "chapter_essences": pgettext_lazy("term", "Essences"),
    "chapter_conditions": pgettext_lazy("term", "Conditions"),
    "chapter_peoples": pgettext_lazy("term", "Peoples"),
    "chapter_backgrounds": pgettext_lazy("term", "Backgrounds"),
    "chapter_talents": pgettext_lazy("term", "Talents"),
    "chapter_wares": pgettext_lazy("term", "Shop items"),
    "chapter_spells": pgettext_lazy("term", "Spells"),
}
