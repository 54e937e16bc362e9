from bestiary.models import kids, piogre
from bestiary.models.creature import Creature
from bestiary.models.palantir import PalantirStats

__all__ = ["Creature", "PalantirStats", "kids", "piogre"]
