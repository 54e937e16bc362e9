"""What a term means, in a sentence or two."""

from django.utils.translation import gettext_lazy as _

GLOSSARY = {
    "endurance": _(
        "How much more a hero can take: 10, plus 3 for each point of Constitution. "
        "Rests bring it back. At 0 the hero falls unconscious."
    ),
    "bravery": _(
        "Companions give it when they roll a 6. It pays for forcing fate and for boosting "
        "talents. With none left, a hero is pessimistic."
    ),
    "armour": _(
        "Each worn piece takes 1 off a blow, unless the defence was a critical failure. "
        "Pieces are put on and taken off in the bag."
    ),
    "load": _(
        "The slots that a hero fills, out of as many as their Constitution threshold. "
        "One too many, and they are exhausted."
    ),
    "disfavour": _(
        "Each of the first five conditions disfavours one attribute, highest first. "
        "Its rolls have a disadvantage, and subtract a d6."
    ),
    "wounded": _("Lasts until first aid. One more wound, and the hero falls unconscious."),
    "exhausted": _("From carrying too much, or when the GM says so."),
    "hungry": _("A day ended without a meal. From the third, each day’s end is a risk."),
    "poisoned": _("Lasts until the GM lifts it. A wound now, and the hero falls unconscious."),
    "pessimistic": _("Holds while bravery is 0."),
    "unconscious": _("Cannot act. A companion stabilises the hero, then revives them."),
}

# The loss, then a mild, a serious and a dire example.
PERILS = {
    "cold": (_("1d4 a round"), _("Icy wind"), _("Deep snow"), _("Freezing water")),
    "fall": ("1d12", _("3 m, cushioned"), "9 m", _("A deadly height")),
    "fire": (_("Δ6 until doused"), _("Torch"), _("Blaze"), _("Pyre")),
    "suffocation": (_("1d4 a round"), _("Fumes"), _("Drowning"), _("Strangling")),
    "poison": (_("1d6, again after each long rest"), _("Bad food"), _("Snake"), _("Spider")),
}

MAGIC = {
    "": _("No magic"),
    "advantage": _("An advantage"),
    "disadvantage": _("A disadvantage"),
    "extra_damage": _("Extra damage on a hit"),
    "armour": _("Extra armour"),
    "action_points": _("Extra action points"),
    "halve": _("Halves one type of damage"),
    "reminder": _("Something else, told in its notes"),
    "kept": _("As it is"),
}
