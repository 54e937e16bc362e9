from django.urls import path
from django.utils.translation import gettext_lazy as _

from bestiary.kids.game import CREATURES
from characters.kids.game import HEROES
from combat.kids.game import FIGHTS
from palantir.campaigns.screens import gm_screen, screen
from palantir.play.kids import demo, screens
from palantir.play.kids.game import KIDS
from palantir.play.playable import Playable
from palantir.wording.kids.reference import TOPICS

PLAYABLE = Playable(
    game=KIDS,
    screens=screens,
    heroes=HEROES,
    creatures=CREATURES,
    fights=FIGHTS,
    demo_name=_("The Village by the River"),
    fill_demo=demo.fill,
    memorable=frozenset(
        {
            *("hero_joined", "levelled", "learned", "now_retired", "now_dead", "fell"),
            *("arrived", "revealed", "fight_ended", "coins_shared", "found"),
        }
    ),
    reference=TOPICS,
    pages=[
        path("heroes/<slug:hero_id>/magic", screen(screens.magic), name="magic"),
        path("options", gm_screen(screens.options), name="options"),
    ],
)
