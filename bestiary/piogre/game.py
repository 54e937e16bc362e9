"""PIOGRE's adversaries, as the bestiary sees them."""

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from bestiary.games import Creatures, OnTheFly
from bestiary.models.piogre import PiogreStats
from bestiary.piogre.editor import AdversaryForm
from palantir.campaigns.columns import Shape
from palantir.rules.piogre.book import ADVERSARIES, SKILLS, Adversary, trained
from palantir.rules.piogre.terms import DEFENCE
from palantir.web.fields import NameField
from palantir.wording.piogre.terms import TERMS, training_name, trait_name


class OnTheFlyForm(forms.Form):
    name = NameField(label=_("Name"), widget=forms.TextInput({"autocomplete": "off"}))
    body = forms.TypedChoiceField(
        label=TERMS["body"], coerce=int, initial=2, choices=[(n, str(n)) for n in range(1, 5)]
    )
    body_defence = forms.TypedChoiceField(
        label=TERMS["body_defence"],
        coerce=int,
        choices=[(n, str(n)) for n in range(DEFENCE, DEFENCE + 4)],
    )


def _on_the_fly(name: str, body: int = 2, body_defence: int = DEFENCE) -> Adversary:
    skills = (trained(SKILLS["combat"], "melee"),)
    return Adversary(name=name, body=body, skills=skills, body_defence=body_defence)


def _summary(adversary: Adversary) -> str:
    defence = gettext("defences {body} / {mind}").format(
        body=adversary.body_defence, mind=adversary.mind_defence
    )
    best = [f"{training_name(each)} +{each.points}" for each in adversary.skills[:1]]
    return " · ".join([*best, defence])


CREATURES = Creatures(
    shape=Shape(Adversary),
    originals=ADVERSARIES,
    stats=PiogreStats,
    blank=_on_the_fly(""),
    form=AdversaryForm,
    stat_block="bestiary/piogre/stat_block.html",
    editor="bestiary/piogre/editor.html",
    summary=_summary,
    keywords=lambda each: [*map(training_name, each.skills), *map(trait_name, each.traits)],
    on_the_fly=OnTheFly(OnTheFlyForm, _on_the_fly),
)
