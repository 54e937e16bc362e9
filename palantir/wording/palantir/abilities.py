"""What a creature's ability does, in words."""

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from palantir.rules.palantir.effects import Does, Effect, When
from palantir.rules.palantir.terms import Period
from palantir.wording.palantir.terms import term
from palantir.wording.wording import local

KINDS = {
    Does.ADVANTAGE: _("Attacks with advantage"),
    Does.DISADVANTAGE: _("Attacks with disadvantage"),
    Does.ACTION_POINTS: _("Attacks more often"),
    Does.ONGOING: _("Its blows go on hurting"),
    Does.INFLICT: _("Its blows give a condition"),
    Does.POISON: _("Its blows poison"),
    Does.BREATH: _("Breathes on several heroes"),
    Does.RESIST: _("Resists some damage"),
    Does.VULNERABLE: _("Is vulnerable to some damage"),
    Does.REGENERATE: _("Regenerates"),
    Does.MORALE: _("May flee or yield"),
}

WHENS = {
    When.ALWAYS: _("Always"),
    When.FITTING: _("When you say so"),
    When.PACK: _("In a pack"),
    When.UNDER_HALF: _("Under half its endurance"),
    When.LEADERLESS: _("Without a leader"),
}

CONDITIONS = {
    When.FITTING: _("This applies only when the GM ticks it."),
    When.PACK: _("This applies while another of its kind is still fighting."),
    When.UNDER_HALF: _("This applies once it has dropped under half its endurance."),
    When.LEADERLESS: _("This applies only while no leader on its side lives."),
}

LIMITS = {
    Period.ROUND: _("It can be used once a round."),
    Period.FIGHT: _("It can be used once a fight."),
}


def _sentence(effect: Effect) -> str:
    amount = effect.amount
    match effect.does:
        case Does.ADVANTAGE:
            return gettext("Heroes defend against it with disadvantage.")
        case Does.DISADVANTAGE:
            return gettext("Heroes defend against it with advantage.")
        case Does.ACTION_POINTS:
            return ngettext(
                "It makes {amount} more attack each turn.",
                "It makes {amount} more attacks each turn.",
                amount,
            )
        case Does.ONGOING:
            return gettext("A blow that lands deals Δ{amount} more damage each round ({types}).")
        case Does.INFLICT if effect.dice:
            return gettext("A blow that lands gives the condition “{label}” for {dice} rounds.")
        case Does.INFLICT if amount:
            return ngettext(
                "A blow that lands gives the condition “{label}” for {amount} round.",
                "A blow that lands gives the condition “{label}” for {amount} rounds.",
                amount,
            )
        case Does.INFLICT:
            return gettext("A blow that lands gives the condition “{label}” until it is removed.")
        case Does.POISON:
            return gettext("A blow that lands poisons a hero.")
        case Does.BREATH:
            return gettext(
                "It takes its turn: each hero in reach dodges or takes {dice} damage ({types})."
            )
        case Does.RESIST:
            return gettext("Some damage to it is rolled twice, and the lower counts: {types}.")
        case Does.VULNERABLE:
            return gettext("Some damage to it is rolled twice, and the higher counts: {types}.")
        case Does.REGENERATE if effect.damage_types:
            return gettext(
                "It regains {amount} endurance as its turn begins, "
                "unless one of these has hurt it since its last: {types}."
            )
        case Does.REGENERATE:
            return gettext("It regains {amount} endurance as its turn begins.")
        case Does.MORALE:
            return gettext(
                "The GM is asked whether it gives up: under 3 endurance, with half its side down, "
                "or in the face of magic."
            )
        case _:
            return ""  # a hero's, which does nothing on a creature


def describe(effects: tuple[Effect, ...], once_per: Period | None = None) -> str:
    sentences = []
    for effect in effects:
        types = ", ".join(map(term, effect.damage_types))
        sentences += [
            _sentence(effect).format(
                amount=effect.amount, dice=effect.dice, label=local(effect.label), types=types
            ),
            CONDITIONS.get(effect.when, ""),
        ]
    if once_per:
        sentences.append(LIMITS.get(once_per, ""))
    return " ".join(str(sentence) for sentence in sentences if sentence)
