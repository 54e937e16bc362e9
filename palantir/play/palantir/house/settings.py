"""The options and the prices. Each form sends only what was changed on it."""

from dataclasses import asdict
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from palantir.play.palantir.house.fields import number, tick
from palantir.rules import limits
from palantir.rules.names import folded
from palantir.rules.palantir.book import CATALOGUE, Shelf
from palantir.rules.palantir.house import House
from palantir.rules.palantir.table import Options
from palantir.wording.palantir.terms import TERMS
from palantir.wording.wording import local


class Changes(forms.Form):
    """It carries the values that it was opened with, so an old tab undoes nobody's change."""

    def __init__(self, data: QueryDict | None, initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial)
        for field in self.fields.values():
            field.show_hidden_initial = True

    @property
    def changes(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in self.changed_data}


class OptionsForm(Changes):
    hope = tick(
        TERMS["option_hope"], _("Terror wears a die of hope down, to panic and at last to madness.")
    )
    sorcery = tick(
        TERMS["option_sorcery"], _("Spells that you write, cast from scrolls, wands and vials.")
    )
    xp_on_every_failure = tick(
        TERMS["option_xp_on_every_failure"], _("Otherwise, only a critical failure earns XP.")
    )
    quiver_after_fight = tick(
        TERMS["option_quiver_after_fight"], _("Otherwise, a quiver is rolled at every shot.")
    )
    hide_chances = tick(TERMS["option_hide_chances"], _("Roll buttons show no percentage."))
    own_peoples_only = tick(
        TERMS["option_own_peoples_only"], _("New heroes are offered yours in place of the book’s.")
    )
    starting_purse = number(TERMS["option_starting_purse"], 0, limits.COINS)

    def __init__(self, data: QueryDict | None, options: Options) -> None:
        super().__init__(data, asdict(options))


class PricesForm(Changes):
    def __init__(self, data: QueryDict | None, house: House) -> None:
        super().__init__(data, {key: ware.price for key, ware in house.catalogue.items()})
        for key, ware in CATALOGUE.items():
            self.fields[key] = number(
                local(ware.name), 0, limits.COINS, required=False, show_hidden_initial=True
            )
            self.fields[key].widget.attrs["placeholder"] = _("not for sale")

    @property
    def shelves(self) -> list[dict[str, Any]]:
        keys = sorted(CATALOGUE, key=lambda key: folded(local(CATALOGUE[key].name)))
        shelves = []
        for shelf in Shelf:
            stock = [(self[k], CATALOGUE[k].price) for k in keys if CATALOGUE[k].shelf is shelf]
            unusual = any(field.errors or field.initial != price for field, price in stock)
            shelves.append({"name": shelf, "stock": stock, "open": unusual})
        return shelves
