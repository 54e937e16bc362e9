"""PIOGRE's own words, and how its skills, traits and levels are named."""

from django.utils.translation import pgettext_lazy

from palantir.rules.piogre.book import Training
from palantir.rules.piogre.characters import Choice, Gain
from palantir.rules.piogre.traits import Trait
from palantir.wording.wording import local, naming

TERMS = {
    # Editions and modules
    "core": pgettext_lazy("piogre", "Core edition"),
    "full": pgettext_lazy("piogre", "Full edition"),
    "characteristics": pgettext_lazy("piogre", "Characteristics"),
    "defences": pgettext_lazy("piogre", "Defences"),
    "sequences": pgettext_lazy("piogre", "Sequences"),
    "focus": pgettext_lazy("piogre", "Concentration"),
    "traits": pgettext_lazy("piogre", "Traits and states"),
    "species": pgettext_lazy("piogre", "Species"),
    "levels": pgettext_lazy("piogre", "Levels"),
    # Tests
    "no_skill": pgettext_lazy("piogre", "No skill"),
    "die_main": pgettext_lazy("piogre", "Main die"),
    "die_critical": pgettext_lazy("piogre", "Critical die"),
    "difficulty": pgettext_lazy("piogre", "Difficulty"),
    "easy": pgettext_lazy("piogre", "Easy"),
    "average": pgettext_lazy("piogre", "Average"),
    "hard": pgettext_lazy("piogre", "Hard"),
    "arduous": pgettext_lazy("piogre", "Arduous"),
    "critical_success": pgettext_lazy("piogre", "Critical success!"),
    "success": pgettext_lazy("piogre", "Success"),
    "failure": pgettext_lazy("piogre", "Failure"),
    "critical_failure": pgettext_lazy("piogre", "Critical failure!"),
    "common": pgettext_lazy("piogre", "Common"),
    "specialist": pgettext_lazy("piogre", "Specialist"),
    "initiate": pgettext_lazy("piogre", "Initiate"),
    "discreet": pgettext_lazy("piogre", "Discreet"),
    "swift": pgettext_lazy("piogre", "Swift"),
    "precise": pgettext_lazy("piogre", "Precise"),
    "powerful": pgettext_lazy("piogre", "Powerful"),
    "impressive": pgettext_lazy("piogre", "Impressive"),
    "careful": pgettext_lazy("piogre", "Careful"),
    "instinct": pgettext_lazy("piogre", "Instinct"),
    # Where an advantage or a disadvantage comes from
    "situation": pgettext_lazy("piogre", "Circumstances"),
    "gm": pgettext_lazy("piogre", "GM"),
    "untrained": pgettext_lazy("piogre", "Untrained"),
    "darkness": pgettext_lazy("piogre", "Darkness"),
    "wound": pgettext_lazy("piogre", "Wound"),
    # The sheet
    "body": pgettext_lazy("piogre", "Body"),
    "mind": pgettext_lazy("piogre", "Mind"),
    "endurance": pgettext_lazy("piogre", "Endurance"),
    "death_energy": pgettext_lazy("piogre", "Death energy"),
    "base_endurance": pgettext_lazy("piogre", "Base endurance"),
    "heroism": pgettext_lazy("piogre", "Heroism"),
    "body_defence": pgettext_lazy("piogre", "Body defence"),
    "mind_defence": pgettext_lazy("piogre", "Mind defence"),
    "level": pgettext_lazy("piogre", "Level"),
    "levels_due": pgettext_lazy("piogre", "Levels to take"),
    "points": pgettext_lazy("piogre", "Points"),
    "count": pgettext_lazy("piogre", "Quantity"),
    "x": pgettext_lazy("piogre", "Rank"),
    # Actions with no test
    "action_move": pgettext_lazy("piogre", "Move"),
    "action_body": pgettext_lazy("piogre", "Body"),
    "action_mind": pgettext_lazy("piogre", "Mind"),
    "action_neutral": pgettext_lazy("piogre", "Neutral"),
    # Adversaries, as players see them
    "unhurt": pgettext_lazy("piogre", "unhurt"),
    "grazed": pgettext_lazy("piogre", "grazed"),
    "battered": pgettext_lazy("piogre", "battered"),
    "out": pgettext_lazy("piogre", "out of the fight"),
    # Traits
    "knowledge": pgettext_lazy("piogre", "Knowledge"),
    "own": pgettext_lazy("piogre", "Trait of your own"),
    "intrinsic": pgettext_lazy("piogre", "Intrinsic trait"),
    "own_state": pgettext_lazy("piogre", "State of your own"),
    "quick": pgettext_lazy("piogre", "Quick"),
    "hardy": pgettext_lazy("piogre", "Hardy"),
    "tippler": pgettext_lazy("piogre", "Tippler"),
    "nimble": pgettext_lazy("piogre", "Nimble"),
    "ambidextrous": pgettext_lazy("piogre", "Ambidextrous"),
    "heroic": pgettext_lazy("piogre", "Heroic"),
    "defender": pgettext_lazy("piogre", "Defender"),
    "focused": pgettext_lazy("piogre", "Focused"),
    "multitasker": pgettext_lazy("piogre", "Multitasker"),
    "temperamental": pgettext_lazy("piogre", "Temperamental"),
    "sneaky": pgettext_lazy("piogre", "Sneaky"),
    "unconscious": pgettext_lazy("piogre", "Unconscious"),
    "restrained": pgettext_lazy("piogre", "Restrained"),
    "paralysed": pgettext_lazy("piogre", "Paralysed"),
    "burning": pgettext_lazy("piogre", "Burning"),
    "blinded": pgettext_lazy("piogre", "Blinded"),
    "deaf": pgettext_lazy("piogre", "Deaf"),
    "frozen": pgettext_lazy("piogre", "Frozen"),
    "hidden": pgettext_lazy("piogre", "Hidden"),
    "soaked": pgettext_lazy("piogre", "Soaked"),
    "tired": pgettext_lazy("piogre", "Tired"),
    "amphibious": pgettext_lazy("piogre", "Amphibious"),
    "undead": pgettext_lazy("piogre", "Undead"),
    "vampiric": pgettext_lazy("piogre", "Vampiric"),
    "regenerating": pgettext_lazy("piogre", "Regenerating"),
    "adaptable": pgettext_lazy("piogre", "Adaptable"),
    "large": pgettext_lazy("piogre", "Large"),
    "night_sighted": pgettext_lazy("piogre", "Night-sighted"),
    "aerial": pgettext_lazy("piogre", "Aerial"),
    "swimmer": pgettext_lazy("piogre", "Swimmer"),
    "fragile": pgettext_lazy("piogre", "Fragile"),
    "resistant": pgettext_lazy("piogre", "Resistant"),
    "vulnerable": pgettext_lazy("piogre", "Vulnerable"),
    "invulnerable": pgettext_lazy("piogre", "Invulnerable"),
    # What a level can bring
    "choice_improve": pgettext_lazy("piogre", "Improve a skill"),
    "choice_shift": pgettext_lazy("piogre", "Move a point of characteristic"),
    "choice_feat": pgettext_lazy("piogre", "A heroic action"),
    "choice_learn": pgettext_lazy("piogre", "A new skill"),
    "choice_trait": pgettext_lazy("piogre", "A trait"),
    "choice_characteristic": pgettext_lazy("piogre", "One more point of characteristic"),
    "choice_intention": pgettext_lazy("piogre", "A second instinct"),
}


term = naming(TERMS)


def training_name(training: Training | None) -> str:
    """As the book writes it: "Craft [smithing]"."""
    if training is None:
        return term("no_skill")
    name, domain = local(training.skill.name), local(training.domain)
    return f"{name} [{domain}]" if domain else name


def trait_name(trait: Trait) -> str:
    if not trait.explained:
        return local(trait.name)
    if trait.numbered:
        return f"{term(trait.kind)} {trait.x}"
    return f"{term(trait.kind)} [{local(trait.name)}]" if trait.name else term(trait.kind)


def gain_name(gain: Gain) -> str:
    if gain.training:
        return f"{training_name(gain.training)} +{gain.training.points}"
    if gain.trait:
        return trait_name(gain.trait)
    if gain.intention:
        return f"{term('instinct')} [{term(gain.intention)}]"
    if gain.characteristic and gain.choice is Choice.SHIFT:
        return f"{term(gain.characteristic.other)} → {term(gain.characteristic)}"
    return f"{term(gain.characteristic)} +1" if gain.characteristic else gain.feat
