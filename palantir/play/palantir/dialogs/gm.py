"""What the GM does to the whole party."""

from palantir.play.palantir.dialogs.registry import Context, dialog
from palantir.play.palantir.viewpoint import Viewpoint
from palantir.rules.palantir.perils import SEVERITIES
from palantir.rules.palantir.play import Play
from palantir.wording.palantir.glossary import PERILS


def _party(play: Play, **context: object) -> Context:
    play.require_gm()
    return {"heroes": play.table.party, **context}


@dialog
def ask(view: Viewpoint, play: Play, subject: str) -> Context:
    return _party(play)


@dialog
def amend(view: Viewpoint, play: Play, subject: str) -> Context:
    return _party(play, entry=subject)


@dialog
def time(view: Viewpoint, play: Play, subject: str) -> Context:
    return _party(play, day=play.table.day)


@dialog
def peril(view: Viewpoint, play: Play, subject: str) -> Context:
    perils = [
        {"kind": kind, "loss": loss, "examples": list(zip(SEVERITIES, examples, strict=True))}
        for kind, (loss, *examples) in PERILS.items()
    ]
    return _party(play, perils=perils)


@dialog
def affect(view: Viewpoint, play: Play, subject: str) -> Context:
    fight = play.table.live_fight
    foes = [foe for foe in fight.foes.values() if not (foe.dead or foe.left)] if fight else []
    return _party(play, foes=foes)


@dialog
def xp(view: Viewpoint, play: Play, subject: str) -> Context:
    return _party(play)
