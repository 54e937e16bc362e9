"""What the book leaves to each table."""

from palantir.rules import party
from palantir.rules.commands import Many
from palantir.rules.kids.items import CATALOGUE
from palantir.rules.kids.play import Play, command
from palantir.rules.kids.table import Options
from palantir.rules.kids.terms import Coins
from palantir.rules.names import Id


@command.gm
def set_options(
    play: Play, purse: Coins = 0, kit: Many[Id] = (), hide_chances: bool = False
) -> None:
    play.table.options = Options(tuple(key for key in CATALOGUE if key in kit), purse, hide_chances)
    play.whisper("options_set")


command.gm(party.new_session)
