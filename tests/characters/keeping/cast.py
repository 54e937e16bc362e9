"""Heroes with something in every field, and the taps that keep them."""

from dataclasses import asdict, replace
from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from PIL import Image

from characters.keeping import arrivals, pictures
from characters.keeping.dossier import Dossier
from characters.palantir.wording import LINES
from palantir.campaigns.acts import perform
from palantir.campaigns.ids import new_id
from palantir.rules.palantir.book import BACKGROUNDS, CAREERS, CATALOGUE, CREATURES, LISTS
from palantir.rules.palantir.effects import Does, Effect, Power
from palantir.rules.palantir.fights import Group
from palantir.rules.palantir.hero import Affliction
from palantir.rules.palantir.items import Item
from palantir.rules.palantir.terms import Period
from palantir.rules.palantir.trade import owned
from palantir.rules.step import Command
from tests.campaigns.cast import browser_of
from tests.rules.palantir.cast import hero

STORY = {
    "trait": LISTS.traits[0],
    "foreign_trait": LISTS.traits[1],
    "desire": LISTS.desires[0],
    "foreign_desire": LISTS.desires[1],
    "personality": LISTS.personalities[0],
    "goal": "Retrouver l’épée de son père",
    "arc": LISTS.arcs[0],
}
NOTES = "  The miller lies.\n\nDo not tell Borin. 🗡\n"


def picture(size=(60, 40), kind="PNG", colour="teal", mode="RGB", **options):
    encoded = BytesIO()
    Image.new(mode, size, colour).save(encoded, kind, **options)
    return encoded.getvalue()


def maelis(name="Maëlis"):
    flare = Effect(Does.EXTRA_DAMAGE, dice="1d6")
    power = Power("ring", "Ember ring", "It flares.", (flare,), once_per=Period.DAY)
    sheet = hero(
        "Ana",
        "bow",
        "arrows",
        "gambeson",
        replace(owned(CATALOGUE["mule"], "mule"), coins=40),
        replace(owned(CATALOGUE["rations"], "rations"), inside="mule", usage=4),
        Item(id="ring", name="Ember ring", slots=0, equipped=True, powers=(power,)),
        people="hobbits",
        backgrounds=(next(iter(BACKGROUNDS.values())), next(iter(CAREERS.values()))),
        talents=("precise_strike", "hunters_eye", "enduring"),
        strength=1,
        dexterity=3,
        constitution=1,
        mind=2,
        level=2,
        xp=7,
        endurance=9,
        bravery=2,
        coins=35,
        wounded=True,
        hunger=1,
        scars=1,
        afflictions=(Affliction(id="dazed", name="Dazed", rounds=2),),
        used={"ring": Period.DAY, "force_fate": Period.LONG_REST},
    )
    portrait = pictures.developed(picture())
    return Dossier("palantir", replace(sheet, name=name), STORY, [], NOTES, portrait)


def plain(name="Borin"):
    return Dossier("palantir", replace(hero(), name=name), dict.fromkeys(LINES, ""), [], "", None)


def seated(seat, dossier=None):
    return arrivals.admit(seat=seat, key=new_id(), dossier=dossier or maelis())


def alone(user, dossier=None):
    return arrivals.admit_alone(user=user, key=new_id(), dossier=dossier or maelis())


def url(route, character):
    return reverse(route, args=[character.campaign_id, character.id])


def get(user, route, character):
    return browser_of(user).get(url(route, character))


def post(user, route, character, **fields):
    return browser_of(user).post(url(route, character), {"key": new_id(), **fields})


def upload(data):
    return SimpleUploadedFile("upload", data)


def play(seat, command, /, **args):
    return perform(seat=seat, key=new_id(), order=Command(command, args))


def fight(gm, *characters, groups=None):
    groups = groups or [Group(CREATURES["wolf"], 2)]
    play(gm, "start_fight", groups=[asdict(g) for g in groups], heroes=[c.id for c in characters])
