from bestiary.games import Creatures

CREATURES = Creatures()
