from combat.models.fights import Combatant, Fight
from combat.models.palantir import PalantirCreature, PalantirFight, PalantirTally

__all__ = ["Combatant", "Fight", "PalantirCreature", "PalantirFight", "PalantirTally"]
