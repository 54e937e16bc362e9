from combat.games import Fights

FIGHTS = Fights()
