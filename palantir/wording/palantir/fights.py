"""What the journal says of a fight, and why its rules said no."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

EVENTS = {
    # The fight
    "loot_split": _("Loot: {amount} c each, and {rest} c for the stash."),
    "loot_stashed": _("Into the stash: {names}."),
    "surprise_called": _("Surprise? Everyone rolls Mind."),
    "watched": _("{who} looks out for an ambush."),
    "saw_it_coming": _("{who} sees it coming: {name}."),
    "heroes_open": _("The heroes are ready, and go first."),
    "enemies_open": _("The heroes are surprised: the enemies go first."),
    "now_a_leader": _("{who} leads."),
    "no_longer_a_leader": _("{who} no longer leads."),
    "yielded": _("{who} yields."),
    "stood_firm": _("{who} fights on."),
    # Turns
    "round_passed": _("A round passes."),
    "acted": _("{who} spends {cost} AP."),
    "did": _("{who} spends {cost} AP: {name}."),
    # Attacks
    "attacked": _("{who} attacks {target} ({name})."),
    "attacked_unarmed": _("{who} attacks {target}, unarmed."),
    "swung": _("{who} attacks ({name})."),
    "swung_unarmed": _("{who} attacks, unarmed."),
    "power_attacked": _("{who} makes it a power attack."),
    "dealt": ngettext_lazy("{amount} damage.", "{amount} damage.", "amount"),
    "dealt_more": ngettext_lazy("{amount} more damage.", "{amount} more damage.", "amount"),
    "creature_wounded": _("{who} takes a wound."),
    "slain": _("{who} dies."),
    "frenzied": _("{who} flies into a rage."),
    "regenerated": _("{who} regenerates."),
    "regeneration_stopped": _("{who} gets nothing from {name} this turn."),
    "tried_to_push": _("{who} tries to push {target}."),
    "tried_to_hold": _("{who} tries to hold {target}."),
    "tried_to_intimidate": _("{who} tries to intimidate {target}."),
    "tag_cleared": _("{who} shakes it off: {tag}."),
    "creature_hit": _("{who} hits {target}."),
    "creature_missed": _("{who} misses {target}."),
    "breathed": _("{who} unleashes {name}: {amount} damage."),
    # Defence
    "threatened": _("{who} attacks {target}."),
    "defenceless": _("{who} cannot move to defend."),
    "defended_by_shield": _("{who} raises a shield against {target}."),
    "defended_by_parry": _("{who} tries to parry {target}."),
    "defended_by_dodge": _("{who} tries to dodge {target}."),
    "auto_defence_on": _("{who} now defends automatically."),
    "auto_defence_off": _("{who} no longer defends automatically."),
}

REFUSALS = {
    "surprise_first": _("The surprise rolls are not all in."),
    "not_a_creature_turn": _("Hand over to a creature first."),
    "no_action_points": _("{who} has no action points left for that."),
    "defend_first": _("{who} must defend first."),
    "answer_first": _("Some rolls are still to be made."),
    "not_in_hand": _("That weapon is no longer in hand."),
    "no_ammunition": _("{who} has nothing left to shoot."),
    "power_attack_unarmed": _("A power attack needs a weapon."),
    "nothing_to_parry_with": _("A parry needs something in hand."),
}
