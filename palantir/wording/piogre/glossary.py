"""A line on each thing that a player picks or carries, in our own words."""

from django.utils.translation import gettext_lazy as _

INTENTIONS = {
    "discreet": _("Without being noticed."),
    "swift": _("Faster than the others."),
    "precise": _("At something small or far away."),
    "powerful": _("With a stronger effect. A hit costs 1 more endurance."),
    "impressive": _("Over a wider area."),
    "careful": _("Taking all the time that it needs."),
}

SKILLS = {
    "combat": _("Landing a blow or a shot."),
    "lockpicking": _("Locks and traps."),
    "pickpocketing": _("Taking what someone is carrying."),
    "piloting": _("Mounts and vehicles."),
    "taming": _("Winning a beast over, and training it."),
    "athletics": _("Running, jumping, swimming, climbing."),
    "performance": _("An art, before an audience."),
    "disguise": _("Passing for someone else."),
    "craft": _("Making and mending, in one trade."),
    "perception": _("Noticing, searching, investigating."),
    "persuasion": _("Convincing, or lying."),
    "insight": _("Remembering, deciphering, seeing through a lie."),
    "medicine": _("Knowing an ailment, and treating it."),
    "teaching": _("Passing on what you know."),
    "summoning": _("Magic that calls something up."),
    "alteration": _("Magic that changes what is there."),
    "alchemy": _("Brews and powders, from recipes."),
    "enchantment": _("Magic put into things, from recipes."),
    "divination": _("Seeing what is hidden or to come."),
}

ACCESSES = {
    "common": _("Anyone can try it."),
    "specialist": _("Untrained, it has a disadvantage."),
    "initiate": _("Untrained, it cannot be tried."),
}

TRAITS = {
    "knowledge": _("An advantage on the tests where it is of direct use."),
    "own": _("Whatever you and the GM agree on."),
    "intrinsic": _("Something that you were born with, and that nobody gains in play."),
    "own_state": _("A passing condition, in the table’s own words."),
    "quick": _("One place earlier in the order of a sequence."),
    "hardy": _("1 more endurance for each rank."),
    "tippler": _("One potion a turn takes no action."),
    "nimble": _("One change of weapons a turn takes no action."),
    "ambidextrous": _("Using both hands in a turn gives the swift intention for free."),
    "heroic": _("1 more heroism for each rank."),
    "defender": _("Can react to lose endurance in place of an ally within reach."),
    "focused": _("In a sequence, each rank keeps a concentration through one loss of endurance."),
    "multitasker": _("Holds two concentrations at once."),
    "temperamental": _("1 more endurance for each wound."),
    "sneaky": _("An attack from hiding that succeeds is a critical success."),
    "unconscious": _("Does nothing, and takes no turn."),
    "restrained": _("Cannot move unaided."),
    "paralysed": _("Can only speak and look."),
    "burning": _("At the end of their turn, loses 1 endurance for each burning square around."),
    "blinded": _("A disadvantage on tests that need sight."),
    "deaf": _("A disadvantage on tests that need hearing."),
    "frozen": _("One action point fewer each turn."),
    "hidden": _("An advantage against those who have not seen them. Attacking ends it."),
    "soaked": _("Vulnerable to cold."),
    "tired": _(
        "Six steps, which add up. 1: no instinct. 2: one action point fewer. 3: a move covers "
        "one square. 4: two points fewer. 5: no tests. 6: unconscious."
    ),
    "amphibious": _("Breathes water as well as air."),
    "undead": _("Rest gives back no endurance."),
    "vampiric": _("Regains 1 endurance with each hit that takes some."),
    "regenerating": _("Regains 1 endurance at the start of each turn."),
    "adaptable": _("Does not mind the weather."),
    "large": _("Takes up one square for each rank."),
    "night_sighted": _("Darkness gives no disadvantage."),
    "aerial": _("Flies at full speed for 1 body point. Held still, is hit with an advantage."),
    "swimmer": _("Swims at full speed for 1 body point."),
    "fragile": _("One wound is enough to knock them out."),
    "resistant": _("Loses 1 endurance less to this."),
    "vulnerable": _("Loses 1 endurance more to this."),
    "invulnerable": _("Loses no endurance to this."),
}

EDITIONS = {
    "core": _("Tests, skills, traits and intentions. Only 6-6 and 1-1 are criticals."),
    "full": _("Adds instinct, heroism and the modules. Every double is a critical."),
}

MODULES = {
    "endurance": _("6 endurance, then wounds."),
    "characteristics": _("3 points between body and mind. Body says how many wounds are too many."),
    "defences": _("A test against someone must reach their defence."),
    "sequences": _("A rolled order, and action points."),
    "focus": _("Holding an action from turn to turn, and wearing things down."),
    "traits": _("What sets a character apart, for good or for a while."),
    "species": _("Vampires, trolls and your own."),
    "levels": _("One improvement each time that the GM grants a level."),
}

# The book's five ways of coming by a level.
LEADS = (_("By watching"), _("From a teacher"), _("By practice"), _("By chance"), _("By copying"))

GLOSSARY = INTENTIONS | SKILLS | ACCESSES | TRAITS | EDITIONS | MODULES
