"""What every game says of its party, and of who comes and goes in a fight."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy, pgettext_lazy

from palantir.wording.wording import Wording, local, strong

WORDING = Wording(
    events={
        "hero_joined": _("{who} joins the party."),
        "hero_left": _("{who} leaves the party."),
        "claimed": _("{who} has found a player."),
        "handed": _("{who} has a new player."),
        "released": _("{who} is free for anyone to take."),
        "lent": _("{who} is on loan for the evening."),
        "loan_ended": _("{who} is no longer on loan."),
        "renamed": _("{who} is now called {name}."),
        "now_active": _("{who} is back with the party."),
        "now_away": _("{who} is away."),
        "now_retired": _("{who} retires."),
        "now_dead": _("{who} dies."),
        "adjusted": _("{who}, {value}: {was} → {now}."),
        "gained_xp": _("{who} gains {amount} XP."),
        "level_due": _("{who} can gain a level!"),
        "fight_started": _("The fight begins."),
        "fight_paused": _("The fight is set aside."),
        "fight_resumed": _("The fight resumes."),
        "fight_ended": ngettext_lazy(
            "The fight ends after {rounds} round.",
            "The fight ends after {rounds} rounds.",
            "rounds",
        ),
        "fight_closed": _("The party moves on."),
        "arrived": _("{count} × {name}."),
        "lurking": _("In hiding: {count} × {name}."),
        "revealed": _("{who} appears!"),
        "joined_fight": _("{who} joins the fight."),
        "left_fight": _("{who} leaves the fight."),
        "now_an_ally": _("{who} sides with the heroes."),
        "now_an_enemy": _("{who} turns on the heroes."),
        "fled": _("{who} flees."),
        "returned": _("{who} is back in the fight."),
        "new_round": _("Round {round}"),
        "took_turn": _("{who} takes a turn."),
        "handed_over": _("{who} hands over to {target}."),
        "turn_granted": _("{who} gets an extra turn."),
        "turn_skipped": _("{who} sits this round out."),
    },
    refusals={
        "already_claimed": _("Someone else already plays {who}."),
        "too_many_heroes": _("A campaign holds at most {most} heroes."),
        "leaving_a_fight": _(
            "{who} is in a fight. The GM must first end it, or take them out of it."
        ),
        "cannot_act": _("{who} cannot act."),
        "nobody_chosen": _("Choose at least one who can take part."),
        "not_a_companion": _("Choose a companion who is here."),
        "level_not_due": _("{who} has too little XP for the next level."),
        "too_many_items": _("Nobody can hold more than {most} items."),
        "no_fight": _("No fight is under way."),
        "fight_under_way": _("A fight is still under way."),
        "no_enemies": _("Add at least one enemy."),
        "too_many_combatants": _("A fight holds at most {most} combatants."),
        "other_side_opens": _("The other side goes first."),
        "has_acted": _("{who} has already acted this round."),
        "not_their_turn": _("It is not the turn of {who}."),
        "not_a_target": _("That target is out of the fight."),
    },
    terms={
        "active": pgettext_lazy("term", "Here"),
        "away": pgettext_lazy("term", "Away"),
        "retired": pgettext_lazy("term", "Retired"),
        "dead": pgettext_lazy("term", "Dead"),
    },
    fields=dict.fromkeys(("who", "target"), lambda name: strong(local(name))),
)
