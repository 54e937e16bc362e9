from bestiary.palantir.game import CREATURES
from characters.palantir.game import HEROES
from combat.palantir.game import FIGHTS
from palantir.play.palantir import demo, screens
from palantir.play.palantir.game import PALANTIR
from palantir.play.playable import Playable

PLAYABLE = Playable(
    game=PALANTIR,
    screens=screens,
    heroes=HEROES,
    creatures=CREATURES,
    fights=FIGHTS,
    fill_demo=demo.fill,
)
