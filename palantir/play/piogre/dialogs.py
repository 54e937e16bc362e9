"""The dialogs of PIOGRE's screens: a function here and a template of the same name for each."""

from palantir.campaigns.dialogs import Context, Dialogs, subject_of
from palantir.campaigns.ids import new_id
from palantir.play.piogre.viewpoint import Viewpoint
from palantir.rules.dice import RealDice
from palantir.rules.piogre import equipment, levels, skills, traits, wounds
from palantir.rules.piogre.book import DOMAINS
from palantir.rules.piogre.characters import Hero
from palantir.rules.piogre.play import Play
from palantir.rules.piogre.terms import Access, Characteristic
from palantir.rules.piogre.traits import Kind
from palantir.rules.refusal import Refusal
from palantir.wording.piogre.glossary import LEADS
from palantir.wording.piogre.reference import TOPICS
from palantir.wording.wording import local

dialog: Dialogs[[Viewpoint, Play, str]] = Dialogs("piogre/dialogs")


def opened(view: Viewpoint) -> Context | None:
    """The rules' own look-ups decide who may open what, on a step that is never played."""
    if view.seat is None:
        return None
    play = Play(view.table, view.seat.actor, RealDice(), new_id)
    return dialog.opened(view.sitting, view, play, subject_of(view.sitting))


def _listed(view: Viewpoint) -> Context:
    listed = view.table.options.skills
    domains = {local(domain) for key in listed for domain in DOMAINS.get(key, ())}
    return {"skills": list(listed.values()), "domains": sorted(domains)}


def _for_the_gm(play: Play, **context: object) -> Context:
    play.require_gm()
    return {"heroes": play.table.party, **context}


@dialog
def explain(view: Viewpoint, play: Play, subject: str) -> Context:
    for topic in TOPICS:
        if topic.key == subject:
            return {"topic": topic}
    raise Refusal("gone")


@dialog
def ask(view: Viewpoint, play: Play, subject: str) -> Context:
    listed = view.table.options.skills.values()
    trained = [(skill, skills.trained_in(play.table.party, skill)) for skill in listed]
    by_access = sorted(trained, key=lambda each: list(Access).index(each[0].access))
    return _for_the_gm(play, **_listed(view), by_access=by_access)


@dialog
def amend(view: Viewpoint, play: Play, subject: str) -> Context:
    return _for_the_gm(play, entry=subject)


@dialog
def grant_level(view: Viewpoint, play: Play, subject: str) -> Context:
    return _for_the_gm(play)


@dialog
def hurt(view: Viewpoint, play: Play, subject: str) -> Context:
    foes = [foe for foe in play.foes.values() if not foe.left]
    return _for_the_gm(play, victims=[*play.table.party, *foes])


@dialog
def rest(view: Viewpoint, play: Play, subject: str) -> Context:
    return {"heroes": [play.my_hero(subject)]} if subject else _for_the_gm(play)


@dialog
def states(view: Viewpoint, play: Play, subject: str) -> Context:
    who = play.mine(subject)
    kinds = [kind for kind in traits.offered(traits.STATES, view.rules) if not who.has(kind)]
    return {"who": who, "kinds": [kind for kind in kinds if kind is not Kind.OWN_STATE]}


@dialog
def wound(view: Viewpoint, play: Play, subject: str) -> Context:
    id_, _, wound_id = subject.partition(":")
    who = play.anyone(id_)
    return _for_the_gm(play, who=who, wound=wounds.wound_of(who, wound_id), **_listed(view))


@dialog
def tend(view: Viewpoint, play: Play, subject: str) -> Context:
    who = play.mine(subject)
    medicine = skills.needed(view.table.options, who, "medicine")
    return {
        "who": who,
        "turn": view.turn_of(who),
        "attempts": view.at_each_difficulty(who, medicine),
        "wounds": [
            {"patient": each.id, "name": each.name, "wound": wound}
            for each in view.patients(who)
            for wound in each.felt_wounds
        ],
    }


@dialog
def manage(view: Viewpoint, play: Play, subject: str) -> Context:
    who, fight = play.mine(subject), view.table.fight
    usual = skills.usual(view.table.options, who)
    return {
        **(view.custody(who) if isinstance(who, Hero) else {"foe": who}),
        **_listed(view),
        "who": who,
        "kinds": traits.offered(traits.LASTING, view.rules),
        "tests": [(each, view.at_each_difficulty(who, each)) for each in usual],
        "turn": view.turn_of(who),
        "fighting": view.table.fighting(who),
        "can_move_up": fight is not None and who.id in fight.order[1:],
    }


@dialog
def level(view: Viewpoint, play: Play, subject: str) -> Context:
    hero = play.my_hero(subject)
    if not levels.is_due(hero):
        raise Refusal("gone")
    return {
        **_listed(view),
        "hero": hero,
        "choices": {choice: choice in levels.EXCEPTIONAL for choice in levels.choices(hero)},
        "leads": LEADS,
        "improvable": levels.improvable(hero),
        "skills": [each.skill for each in skills.lacked(view.table.options, hero)],
        "kinds": traits.offered(traits.LEARNABLE, view.rules),
        "characteristics": list(Characteristic),
        "shifts": [each for each in Characteristic if getattr(hero, each.other)],
    }


@dialog
def item(view: Viewpoint, play: Play, subject: str) -> Context:
    id_, _, item_id = subject.partition(":")
    hero = play.my_hero(id_)
    return {
        "hero": hero,
        "item": equipment.item_of(hero, item_id) if item_id else None,
        "companions": [each for each in view.table.party if each is not hero],
    }


@dialog
def loot(view: Viewpoint, play: Play, subject: str) -> Context:
    return _for_the_gm(play)


@dialog
def skill(view: Viewpoint, play: Play, subject: str) -> Context:
    chosen = play.skill(subject) if subject else None
    return _for_the_gm(play, skill=chosen, bases=list(Characteristic), accesses=list(Access))
