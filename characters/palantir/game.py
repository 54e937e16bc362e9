from characters.games import Heroes

HEROES = Heroes()
