"""Why the rules said no."""

from django.utils.translation import gettext_lazy as _

REFUSALS = {
    # Talents and levels
    "already_used": _("{name} has been used: it works {period}."),
    "cannot_force": _("{who} cannot force fate: it takes 1 bravery, once per long rest."),
    "not_enough_bravery": _("{who} needs {cost} bravery for that."),
    "only_in_a_fight": _("{name} works only in a fight."),
    "choose_a_talent": _("Choose a new talent."),
    "unknown_talent": _("That is not one of the game’s talents."),
    # Harm and rest
    "not_dying": _("{who} is not dying."),
    "stabilise_first": _("{who} is dying, and must be stabilised first."),
    "needs_no_aid": _("{who} has no wound to tend."),
    "aid_already_given": _("{who} has given first aid since the last long rest."),
    "aid_already_received": _("{who} has had first aid since the last long rest."),
    "nothing_to_lose": _("{attribute} is already at 0."),
    "not_a_length": _("Type a number of rounds, or dice such as 1d4."),
    "exhausted_by_load": _("{who} carries too much: only a lighter load helps."),
    "rest_in_fight": _("{who} cannot rest during a fight."),
    "short_rest_taken": _("{who} has had a short rest today."),
    "long_rest_taken": _("{who} has had a long rest today."),
    "too_ill_to_rest": _("{who} cannot take a short rest: {condition}."),
    "needs_no_rest": _("{who} is at full endurance, and keeps the short rest for later."),
    "already_fed": _("{who} has eaten today."),
    "no_rations": _("{who} has no rations, and nor does the stash."),
    # Equipment
    "too_dear": _("{name} costs {amount} c more than the purse holds."),
    "not_enough_coins": _("There are only {most} c."),
    "already_there": _("It is already there."),
    "cannot_equip": _("{name} cannot be worn or wielded from there."),
    "cannot_be_carried": _("{name} cannot be loaded on a mount or a vehicle."),
    "carrier_full": _("{name} cannot carry that much."),
    "not_a_carrier": _("Only one of the hero’s mounts or vehicles can hold that."),
    "unload_first": _("Unload it first."),
    "is_broken": _("{name} needs repairing first."),
    "is_empty": _("{name}: none left."),
    "not_a_usage_die": _("A usage die has 4, 6, 8, 10 or 12 faces."),
    "usage_or_count": _("Give a usage die or a count, not both."),
}
