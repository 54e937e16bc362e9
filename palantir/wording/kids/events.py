"""What the journal says, and why the rules said no."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

EVENTS = {
    # Tests
    "tested": _("{who} tries: {ability}."),
    "test_asked": _("The GM asks for a test: {ability}, from {names}."),
    "roll_withdrawn": _("{who} no longer has to roll."),
    "nudged": _("{who}: {modifier} on the next dice."),
    # Fights
    "attacked": _("{who} attacks {target} ({name})."),
    "attacked_unarmed": _("{who} attacks {target}."),
    "swung": _("{who} attacks ({name})."),
    "swung_unarmed": _("{who} attacks, unarmed."),
    "dealt": ngettext_lazy("{amount} damage.", "{amount} damage.", "amount"),
    "took_turn": _("{who} is up."),
    "did_something": _("{who} does something else."),
    "armour_ruled_out": _("One piece of armour will not help {who} against the next blow."),
    "armour_counts": _("All of the armour helps {who} again."),
    "defeated": _("{who} is beaten!"),
    "coins_shared": ngettext_lazy(
        "The heroes share {amount} coin.", "The heroes share {amount} coins.", "amount"
    ),
    # Health
    "lost": ngettext_lazy(
        "{who} loses {amount} hit point.", "{who} loses {amount} hit points.", "amount"
    ),
    "regained": ngettext_lazy(
        "{who} gets {amount} hit point back.", "{who} gets {amount} hit points back.", "amount"
    ),
    "fell": _("{who} faints, and needs help!"),
    "struggle_asked": _("{who} must hold on."),
    "held_on": _("{who} holds on."),
    "doomed": _("{who} is slipping away."),
    "spared": _("{who} is given another chance."),
    "tended": _("{who} looks after {target}."),
    "sun_rose": _("The sun rises on day {day}. Everyone is well, and every spell is back."),
    # Magic
    "cast": _("{who} casts {name}, at level {level}!"),
    "miscast": _("{who} fumbles {name}, and loses 1 hit point."),
    "barred": ngettext_lazy(
        "No magic for {minutes} minute.", "No magic for {minutes} minutes.", "minutes"
    ),
    "bar_lifted": _("{who} can cast spells again."),
    "lesson": _("A lesson for {names}: {name}."),
    "studied": _("{who} studies {name}."),
    "learned": _("{who} learns {name}."),
    "spell_renewed": _("{who} can use {name} again."),
    "spell_forgotten": _("{who} forgets {name}."),
    "school_set": _("{who} joins a school: {school}."),
    "school_left": _("{who} has no school of magic."),
    "spell_written": _("Written in the spell book: {name}."),
    "spell_erased": _("Erased from the spell book: {name}."),
    # Growing
    "earned": _("{amount} XP for {names}."),
    "levelled": _("{who} reaches level {level}: +1 {characteristic}, +1 {ability}, +1 hit point."),
    "language_set": _("{who}, levels in {name}: {now}."),
    "native_tongue_set": _("{who} has always spoken this: {ability}."),
    # Things
    "found": _("{who} gets {name}."),
    "item_edited": _("{who} alters {name}."),
    "dropped": _("{who} leaves {name} behind."),
    "used_up": _("{name}: none left."),
    "one_used": _("{name}: {count} left."),
    "gave": _("{name} goes from {who} to {target}."),
    "gave_coins": ngettext_lazy(
        "{who} gives {amount} coin to {target}.",
        "{who} gives {amount} coins to {target}.",
        "amount",
    ),
    # The table
    "options_set": _("The GM changes the house rules."),
    "new_session": _("A new game session begins."),
}

REFUSALS = {
    "hero_unfinished": _("Some steps are not finished."),
    "choose_a_skill": _("Choose a skill."),
    "native_already": _("That is already the native tongue."),
    "one_action": _("{who} has already done something this turn."),
    "not_that_way": _("That weapon cannot be used that way."),
    "not_an_adversary": _("{who} is on the same side."),
    "not_dying": _("{who} is not dying."),
    "needs_no_care": _("{who} needs no care."),
    "tended_today": _("{who} has been looked after today."),
    "spell_spent": _("{name} sleeps until sunrise."),
    "magic_barred": _("{who} must wait before casting again."),
    "spell_known": _("They already know {name}."),
    "no_school": _("{who} has no school of magic."),
}
