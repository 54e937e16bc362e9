"""One form for each kind of house rule. Each has a template of the chapter's name."""

from dataclasses import fields, replace
from typing import Any, get_args

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from bestiary.palantir.fields import DiceField, LengthField
from characters.fields import name_field
from characters.palantir.fields import KnowledgeField
from palantir.play.palantir.house.fields import (
    choice,
    disregard,
    moment,
    number,
    shown,
    termed,
    tick,
)
from palantir.play.palantir.house.powers import EffectRows, PowerForm
from palantir.rules import limits, usage
from palantir.rules.palantir import hero_recipes
from palantir.rules.palantir.book import Background, People, Shelf, Talent, Ware
from palantir.rules.palantir.crafting import Design
from palantir.rules.palantir.creation.stand_ins import MOST_BROUGHT, items_in
from palantir.rules.palantir.effects import Power
from palantir.rules.palantir.homebrew import MOST_POINTS, Essence, OwnCondition, Spell, key_of
from palantir.rules.palantir.house import Chapter, Rule
from palantir.rules.palantir.items import Ammunition, Kind, Piece
from palantir.rules.palantir.table import Table
from palantir.rules.palantir.terms import DamageType, Range
from palantir.web.fields import NO_SUGGESTIONS, NameField, ProseField
from palantir.wording.palantir.terms import TERMS
from palantir.wording.wording import local

USAGE_DICE = [(sides, f"Δ{sides}") for sides in sorted(usage.SIZES)]


def _condition(label: Any) -> NameField:
    return NameField(
        label=label,
        required=False,
        help_text=_("One of your conditions. A new name makes one that disfavours."),
        widget=forms.TextInput({"list": "conditions", **NO_SUGGESTIONS}),
    )


class RuleForm(forms.Form):
    name = NameField(label=_("Name"), widget=forms.TextInput(NO_SUGGESTIONS))

    def __init__(self, data: QueryDict | None, was: Any, table: Table) -> None:
        super().__init__(data, initial=shown(was))
        self.was, self.table = was, table
        self.parts: dict[str, Any] = {}
        self.show(data, was)

    def show(self, data: QueryDict | None, was: Any) -> None:
        """Add the form's parts, and any initial value that is not a field of the rule."""

    def is_valid(self) -> bool:
        return all([super().is_valid(), *(part.is_valid() for part in self.parts.values())])

    def rule(self) -> Rule:
        raise NotImplementedError


class EssenceForm(RuleForm):
    text = ProseField(_("What it measures"))
    sides = choice(_("Counted with"), USAGE_DICE, blank=_("Points"))
    full = number(_("Points when full"), 1, MOST_POINTS, initial=3)
    restored_by = moment(_("When it is restored"))
    restores = number(
        _("By how much"),
        1,
        MOST_POINTS,
        required=False,
        help_text=_("In points, or in steps of the die. Leave it blank for all of it."),
    )
    condition = _condition(_("Condition when it is empty"))

    def show(self, data: QueryDict | None, was: Essence | None) -> None:
        self.initial["sides"] = was.full if was and was.is_die else None

    def clean(self) -> None:
        disregard(self, ["full"] if self.cleaned_data.get("sides") else [])
        disregard(self, [] if self.cleaned_data.get("restored_by") else ["restores"])

    def rule(self) -> Essence:
        typed = dict(self.cleaned_data)
        sides = typed.pop("sides")
        return Essence(**{"full": sides, **typed}, is_die=bool(sides))


class ConditionForm(RuleForm):
    text = ProseField(_("In your own words"))
    disfavours = tick(_("It disfavours"), _("One more of the highest attributes, like a wound."))
    helpless = tick(_("It prevents actions"), _("No attack, manoeuvre, aid or spell."))
    rounds = LengthField(
        label=_("Rounds, if limited"),
        required=False,
        help_text=_("A number, or dice such as 1d4."),
    )
    lifted_by = moment(_("It also ends"))

    def show(self, data: QueryDict | None, was: OwnCondition | None) -> None:
        effects = was.effects if was else ()
        self.parts["effects"] = EffectRows(data, "effect", effects, hero_recipes.STANDING)

    def rule(self) -> OwnCondition:
        return OwnCondition(**self.cleaned_data, effects=self.parts["effects"].effects)


class PeopleForm(RuleForm):
    gift_name = name_field(_("Name of its gift"))

    def show(self, data: QueryDict | None, was: People | None) -> None:
        if was and was.gift and was.gift.name != was.name:
            self.initial["gift_name"] = local(was.gift.name)
        self.parts["gift"] = PowerForm(data, "gift", was.gift if was else None)

    def rule(self) -> People:
        name, gift_name = self.cleaned_data["name"], self.cleaned_data["gift_name"]
        gift = self.parts["gift"].power(gift_name or name)
        return People(name, gift or (Power("gift", gift_name) if gift_name else None))


class BackgroundForm(RuleForm):
    knowledge = KnowledgeField(label=_("What it taught, with commas"), required=False)
    kit = ProseField(_("Starting items, one to a line"))

    def show(self, data: QueryDict | None, was: Background | None) -> None:
        self.kept = {local(item.name): item for item in was.items} if was else {}
        if was:
            self.initial["knowledge"] = ", ".join(map(local, was.knowledge))
            self.initial["kit"] = "\n".join(local(item.name) for item in was.items)

    def clean_kit(self) -> Any:
        lines = [line.strip() for line in self.cleaned_data["kit"].splitlines() if line.strip()]
        items = [
            item
            for line in lines
            for item in ([self.kept[line]] if line in self.kept else items_in(line))
        ]
        if len(items) > MOST_BROUGHT or any(len(line) > limits.NAME_LENGTH for line in lines):
            message = _("List at most %(most)s items, of a few words each.")
            raise forms.ValidationError(message % {"most": MOST_BROUGHT})
        return tuple(items)

    def rule(self) -> Background:
        typed = self.cleaned_data
        return Background(typed["name"], typed["knowledge"], typed["kit"])


class TalentForm(RuleForm):
    category = choice(_("Category"), termed(("combat", "survival", "social", "lore")))
    instead = tick(_("It takes the place of the base use"), _("The two share one use limit."))

    def show(self, data: QueryDict | None, was: Talent | None) -> None:
        self.initial["instead"] = bool(was and was.boost and was.boost.shares)
        self.parts["base"] = PowerForm(data, "base", was.base if was else None)
        self.parts["boost"] = PowerForm(data, "boost", was.boost if was else None, cost=1)

    def rule(self) -> Talent:
        name = self.cleaned_data["name"]
        base, boost = self.parts["base"].power(name), self.parts["boost"].power(name)
        if base and boost and self.cleaned_data["instead"]:
            boost = replace(boost, shares=base.key, once_per=boost.once_per or base.once_per)
        return Talent(name, self.cleaned_data["category"], base or Power("own", name), boost)


class WareForm(RuleForm):
    price = number(_("Price"), 0, limits.COINS)
    shelf = choice(_("Shelf"), termed(Shelf, "shelf_"))
    kind = choice(_("Kind"), termed(Kind))
    slots = number(_("Slots"), 0, limits.NUMBER)
    hands = choice(_("Hands"), [(0, "—"), (1, "1"), (2, "2")])
    damage = DiceField(label=TERMS["damage"])
    damage_type = choice(_("Type of damage"), termed(DamageType))
    range = choice(_("Range"), termed(Range))
    ammunition = choice(TERMS["ammunition"], termed(get_args(Ammunition)[1:]), blank="—")
    armour = number(TERMS["armour"], 0, limits.NUMBER)
    piece = choice(_("Takes the place of"), termed(get_args(Piece)[1:]), blank="—")
    capacity = number(_("Slots that it carries"), 0, limits.NUMBER)
    usage = choice(TERMS["die_usage"], USAGE_DICE, blank="—")
    count = number(_("Or a count"), 1, limits.NUMBER, required=False)
    notes = ProseField(_("Notes"))

    ONLY_FOR = (
        (Kind.WEAPON, ("damage", "damage_type", "range")),
        (Kind.ARMOUR, ("armour", "piece")),
        (Kind.CARRIER, ("capacity",)),
    )

    def show(self, data: QueryDict | None, was: Ware | None) -> None:
        ware = self.was = was or Ware(name="", shelf=Shelf.COMMON, price=5)
        self.initial = shown(ware) | {"damage": ware.damage or "1d6", "armour": ware.armour or 1}
        self.parts["magic"] = PowerForm(data, "magic", next(iter(ware.powers), None))
        spells = [*filter(None, [ware.spell]), *self.table.house.spells]
        if self.table.options.sorcery and spells:
            self.spells = {key_of(spell.name): spell for spell in spells}
            names = [(key, local(spell.name)) for key, spell in self.spells.items()]
            self.fields["spell"] = choice(_("Spell that it casts"), names, blank="—")
            self.fields["scroll"] = tick(_("It is a scroll"), _("A critical failure burns it."))
            self.initial["spell"] = ware.spell and key_of(ware.spell.name)

    def clean(self) -> None:
        for kind, names in self.ONLY_FOR:
            disregard(self, () if kind is self.cleaned_data.get("kind") else names)

    def rule(self) -> Ware:
        typed = self.cleaned_data
        given = {f.name: typed[f.name] for f in fields(Design) if typed.get(f.name) is not None}
        ware: Any = Design(**given).applied_to(replace(self.was, shelf=typed["shelf"]))
        if "spell" in typed:
            ware = replace(ware, spell=self.spells.get(typed["spell"]), scroll=typed["scroll"])
        magic = self.parts["magic"].power(ware.name)
        done: Ware = replace(ware, powers=(magic,) if magic else ())
        return done


class SpellForm(RuleForm):
    text = ProseField(_("In your own words"))
    threshold = number(
        TERMS["threshold"],
        1,
        200,
        required=False,
        help_text=_("Leave it blank for the caster’s own, in Mind."),
    )
    damage = DiceField(label=_("Dice of damage"), required=False)
    damage_type = choice(_("Type of damage"), termed(DamageType))
    healing = DiceField(label=_("Dice of healing"), required=False)
    condition = _condition(_("Condition that it gives"))

    def rule(self) -> Spell:
        return Spell(**self.cleaned_data)


FORMS: dict[Chapter, type[RuleForm]] = {
    Chapter.ESSENCES: EssenceForm,
    Chapter.CONDITIONS: ConditionForm,
    Chapter.PEOPLES: PeopleForm,
    Chapter.BACKGROUNDS: BackgroundForm,
    Chapter.TALENTS: TalentForm,
    Chapter.WARES: WareForm,
    Chapter.SPELLS: SpellForm,
}
