from bestiary.palantir.game import CREATURES
from characters.palantir.game import HEROES
from combat.palantir.game import FIGHTS
from palantir.play.palantir import demo, screens
from palantir.play.palantir.game import PALANTIR
from palantir.play.palantir.house.urls import PAGES
from palantir.play.playable import Playable
from palantir.wording.palantir.reference import TOPICS

PLAYABLE = Playable(
    game=PALANTIR,
    screens=screens,
    heroes=HEROES,
    creatures=CREATURES,
    fights=FIGHTS,
    fill_demo=demo.fill,
    reference=TOPICS,
    pages=PAGES,
    memorable=frozenset(
        {
            *("panicked", "went_mad", "madness_told", "mishap"),
            *("hero_joined", "levelled", "learned", "now_retired", "now_dead"),
            *("arrived", "revealed", "fight_ended", "loot_split", "loot_stashed", "found"),
            *("fell", "last_hope_death", "lost_point", "lost_item", "work_finished"),
        }
    ),
)
