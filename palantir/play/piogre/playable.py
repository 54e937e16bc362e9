from django.urls import path

from bestiary.piogre.game import CREATURES
from characters.piogre.game import HEROES
from combat.piogre.game import FIGHTS
from palantir.campaigns.screens import gm_screen
from palantir.play.piogre import demo, screens
from palantir.play.piogre.game import PIOGRE
from palantir.play.playable import Playable
from palantir.wording.piogre.reference import TOPICS

PLAYABLE = Playable(
    game=PIOGRE,
    screens=screens,
    heroes=HEROES,
    creatures=CREATURES,
    fights=FIGHTS,
    fill_demo=demo.fill,
    memorable=frozenset(
        {
            *("hero_joined", "levelled", "now_retired", "now_dead", "wound_named", "fell"),
            *("arrived", "revealed", "fight_ended", "worn_down", "counter_threshold"),
        }
    ),
    reference=TOPICS,
    pages=[path("options", gm_screen(screens.options), name="options")],
)
