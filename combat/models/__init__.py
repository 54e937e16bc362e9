from combat.models import kids, piogre
from combat.models.encounters import Encounter, EncounterGroup
from combat.models.fights import Combatant, Fight
from combat.models.palantir import PalantirCreature, PalantirFight, PalantirTally

__all__ = [
    "Combatant",
    "Encounter",
    "EncounterGroup",
    "Fight",
    "PalantirCreature",
    "PalantirFight",
    "PalantirTally",
    "kids",
    "piogre",
]
