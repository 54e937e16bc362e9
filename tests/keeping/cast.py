"""A campaign with something in every table, for any game."""

import gzip
import json
from dataclasses import dataclass
from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from bestiary import keeping
from bestiary.entries import built_in, entry_of
from characters.creation.services import roll_hero
from characters.keeping import links, moves, portraits
from characters.keeping.pictures import developed
from characters.models import Bond, Character, HeroDraft, LooseBond, PrivateNotes
from combat import encounters
from combat.plans import Pick, Plan
from palantir.campaigns import seating
from palantir.campaigns.ids import new_id
from palantir.campaigns.links import set_table_link
from palantir.campaigns.memory import handouts, writing
from palantir.campaigns.revisions import Revision
from palantir.campaigns.tables.models import CampaignTable
from palantir.play.improvising.models import KeptPerson
from palantir.play.keeping.files import writing as campaign_files
from palantir.rules.notation import Pool
from palantir.rules.tables.table import Entry, RandomTable
from tests.campaigns.cast import Party, browser_of, guest
from tests.characters.keeping.cast import picture, play

NAME = "Épée & bouclier <b>"
PICTURES = developed(picture())


@dataclass
class Furnished(Party):
    hero: Character  # Alice's
    note: object
    creature: object
    encounter: object
    table: CampaignTable


def furnished(game="palantir"):
    gwen = seating.open_campaign(user=guest(), name=NAME, gm_name="Gwen", game=game)
    alice, bruno = (
        seating.join(invited_to=gwen.campaign, user=guest(), name=name)
        for name in ("Alice", "Bruno")
    )
    set_table_link(by=gwen, active=True)
    hero = _heroes(alice, bruno)
    note = _notes(gwen)
    creature, encounter = _preparations(gwen)
    omens = RandomTable("Omens", Pool(1, 2), (Entry(1, 1, "Crows"), Entry(2, 2, "Fog")))
    table = CampaignTable(campaign=gwen.campaign).holding(omens)
    table.save()
    play(gwen, "make_counter", theme="Sentries", thresholds="3: patrols", secret="1")
    KeptPerson.objects.create(campaign=gwen.campaign, name="The spy")
    party = Furnished(gwen, alice, bruno, hero, note, creature, encounter, table)
    assert party.post(gwen, "start_encounter", encounter.id, key=new_id()).status_code == 302
    return party


def _heroes(alice, bruno):
    hero, other, gone = (roll_hero(seat=seat, key=new_id()) for seat in (alice, bruno, alice))
    moves.delete(by=alice, hero_id=gone.id, key=new_id())
    portraits.store(hero.id, PICTURES)
    links.share(by=alice, hero_id=hero.id)
    PrivateNotes.objects.create(character=hero, text="Alice’s secret")
    Bond.objects.create(character=hero, other=other, text="Owes a horse")
    LooseBond.objects.create(character=hero, name="Mira", text="Lost at sea")
    HeroDraft.objects.create(seat=bruno, game=bruno.campaign.game)
    return hero


def _notes(gwen):
    new = {"by": gwen, "revision": Revision()}
    writing.save_session_zero(**new, setting="The marches")
    writing.avoid(by=gwen, text="Spiders")
    note = writing.save_note(
        **new,
        note_id=None,
        title="The map",
        text="The ford is a trap",
        private=True,
        picture=PICTURES.picture,
        without_picture=False,
    )
    handouts.show(by=gwen, note=note, to="")
    return note


def _preparations(gwen):
    known = next(iter(built_in(gwen.campaign.game).values()))
    creature = keeping.save(seat=gwen, creature=known.creature, revision=Revision())
    plan = Plan((Pick(known, 2), Pick(entry_of(creature), 1)), "Ambush", "At dusk")
    return creature, encounters.keep(seat=gwen, plan=plan, revision=Revision())


def exported(gm):
    file = BytesIO()
    campaign_files.write(gm, file)
    return file.getvalue()


def lines_of(data):
    return [json.loads(line) for line in gzip.decompress(data).splitlines()]


def packed(lines):
    return gzip.compress("".join(json.dumps(line) + "\n" for line in lines).encode(), 1)


def send(data, browser=None, key=None):
    fields = {"key": key or new_id(), "file": SimpleUploadedFile("a.compagnon", data)}
    return (browser or browser_of(guest())).post(reverse("import_campaign"), fields)
