"""Making a new campaign from a file: all of it, or nothing."""

import re
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Any

from django.contrib.auth.hashers import make_password
from django.db import DataError, IntegrityError, connection, models, transaction
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from pydantic_core import from_json, to_json

from palantir.accounts.merging import absorb_guest
from palantir.accounts.models import User
from palantir.campaigns.ids import id_from, new_id
from palantir.campaigns.models import Campaign, Seat
from palantir.campaigns.problems import Problem
from palantir.campaigns.tokens import new_token
from palantir.play.keeping.files import contents, rehearsal
from palantir.play.keeping.files.contents import Column, Table
from palantir.play.keeping.files.reading import CampaignFile, damaged, value_of

# What may be an id, inside a text or a JSON column.
ID_LENGTH = len(new_id())
AN_ID = re.compile(rf"(?<![a-z0-9])[a-z0-9]{{{ID_LENGTH},}}")


@transaction.atomic
def import_campaign(*, file: CampaignFile, key: str, importer: Callable[[], User]) -> Seat:
    """Raises `Problem`. `importer` is called last, so that a refused file makes no guest."""
    campaign_id = id_from(f"import:{key}")
    with connection.cursor() as cursor:  # the second half of a double tap waits for the first
        cursor.execute("SELECT pg_advisory_xact_lock(hashtext(%s))", [campaign_id])
    if not Campaign.objects.filter(id=campaign_id).exists():
        gm = Arrival(file, campaign_id).seat_everyone()
        rehearsal.rehearse(gm)
        absorb_guest(guest=gm.user, account=importer())
    return get_object_or_404(Seat, campaign_id=campaign_id, user=importer())


def _incoherent() -> Problem:
    return Problem(_("This file is damaged: its parts do not fit together."))


def _stand_in() -> User:
    return User.objects.create(password=make_password(None))


class Arrival:
    """Every row gets a new id, and can refer to nothing but another row of the file."""

    def __init__(self, file: CampaignFile, campaign_id: str) -> None:
        self.file, self.campaign_id = file, campaign_id
        self.new_ids: dict[str, str] = {}
        # Each seat is held by a guest whom no browser knows, until its player asks for it.
        self.gm = _stand_in()
        self.holders = {file.seat: self.gm}
        for line, table, row in file.rows():
            if isinstance(table._meta.pk, models.CharField):
                self._note_key(line, table, row.get(table._meta.pk.name))
            if table is Seat and row["id"] not in self.holders:
                self.holders[row["id"]] = _stand_in()
        self._join_keys()

    def seat_everyone(self) -> Seat:
        """Gives the seat of the GM who made the file. The others wait for their people."""
        try:
            with connection.cursor() as cursor:
                for table, rows in groupby(self._rows(), key=lambda pair: pair[0]):
                    one_by_one: Any = (values for _table, values in rows)
                    cursor.executemany(_insert(table), one_by_one)
            connection.check_constraints()
        except (DataError, IntegrityError) as error:
            raise _incoherent() from error
        seats = Seat.objects.filter(campaign_id=self.campaign_id)
        gm = seats.filter(user=self.gm, is_gm=True).select_related("campaign", "user").first()
        if gm is None:
            raise _incoherent()
        # Nobody can ask for a GM's seat, so the other GMs come back as players.
        seats.exclude(id=gm.id).update(is_gm=False)
        if not gm.campaign.is_solo:
            gm.campaign.kind, gm.campaign.invitation_token = Campaign.Kind.GROUP, new_token()
            gm.campaign.save()
        return gm

    def _note_key(self, line: int, table: Table, key: object) -> None:
        if not isinstance(key, str):
            raise damaged(line, f"{table._meta.label_lower}.{table._meta.pk.name}")
        self.new_ids.setdefault(key, self.campaign_id if table is Campaign else new_id())

    def _join_keys(self) -> None:
        """A game may name a row after the two rows that it joins, and finds it by that name."""
        for key in self.new_ids:
            head, tail = key[:ID_LENGTH], key[ID_LENGTH:]
            if tail and head in self.new_ids:
                self.new_ids[key] = self.new_ids[head] + self.new_ids.get(tail, tail)

    def _renamed(self, text: str) -> str:
        return AN_ID.sub(lambda found: self.new_ids.get(found[0], found[0]), text)

    def _rows(self) -> Iterator[tuple[Table, list[Any]]]:
        for line, table, row in self.file.rows():
            values = []
            for column in _inserted(table):
                try:
                    value = self._value(column, row)
                except ValueError as error:
                    raise damaged(line, f"{table._meta.label_lower}.{column.name}") from error
                values.append(column.get_db_prep_save(value, connection))
            yield table, values

    def _value(self, column: Column, row: dict[str, Any]) -> Any:
        if column.model is Seat and column.name == "user":
            return self.holders[row["id"]].pk
        if column.name not in row:
            if not (column.has_default() or column.null):
                raise ValueError("missing")
            return column.get_default()
        written = row[column.name]
        if contents.names_a_person(column):
            return self.gm.pk if written else None
        if column.name == "game" and written != self.file.game:
            raise ValueError("of another game")
        value = value_of(column, written)
        if value is None:
            return None
        if column.is_relation or column.primary_key:
            if value not in self.new_ids:
                raise ValueError("leads out of the file")
            return self.new_ids[value]
        if isinstance(column, models.JSONField):
            return from_json(self._renamed(to_json(value).decode()))
        return self._renamed(value) if isinstance(value, str) else value


def _inserted(table: Table) -> list[Column]:
    return [
        column for column in table._meta.concrete_fields if column is not table._meta.auto_field
    ]


def _insert(table: Table) -> str:
    """Plain SQL, since the ORM would put today's date on every entry of the journal."""
    quoted = connection.ops.quote_name
    names = [quoted(str(column.column)) for column in _inserted(table)]
    slots = ", ".join(["%s"] * len(names))
    return f"INSERT INTO {quoted(table._meta.db_table)} ({', '.join(names)}) VALUES ({slots})"
