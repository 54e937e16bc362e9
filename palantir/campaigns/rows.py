"""Writes the difference between two states of play to the tables, and can put it back."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypedDict, TypeVar

from django.apps import apps
from django.db import models

from palantir.campaigns.ids import Ordered, next_position
from palantir.compiled import compiled

State = TypeVar("State")
Columns = dict[str, Any]


@dataclass(frozen=True)
class Stored(Generic[State]):
    """How one part of a game's state lies in one table."""

    model: type[models.Model]
    things: Callable[[State], Mapping[str, Any]]  # by primary key
    columns: Callable[[Any], Columns]
    # Rows that share this column's value are only right together, like the items in two hands.
    together: str = ""


@dataclass(frozen=True)
class Change:
    stored: Stored[Any]
    id: str
    was: Columns | None
    now: Columns | None

    @property
    def changed(self) -> Columns:
        was = self.was or {}
        return {k: v for k, v in (self.now or {}).items() if k not in was or was[k] != v}

    @property
    def marks(self) -> set[str]:
        """Two entries with a mark in common can only be undone in order."""
        label, together = self.stored.model._meta.label_lower, self.stored.together
        sides = [side for side in (self.was, self.now) if side and together]
        return {f"{label}:{self.id}", *(f"{label}/{side[together]}" for side in sides)}


class Saved(TypedDict):
    """A row as it was: nothing if it was created, all of it if deleted, else what changed."""

    model: str
    id: str
    was: Columns | None
    deleted: bool


@compiled
def rows_of(model: type[models.Model], campaign_id: str) -> models.QuerySet[Any, Columns]:
    return model._default_manager.filter(campaign_id=campaign_id).values()


def difference(tables: Iterable[Stored[State]], before: State, after: State) -> Iterator[Change]:
    for stored in tables:
        old, new = stored.things(before), stored.things(after)
        for id_ in {**old, **new}:
            if id_ in old and id_ in new and old[id_] == new[id_]:
                continue
            was = stored.columns(old[id_]) if id_ in old else None
            now = stored.columns(new[id_]) if id_ in new else None
            if was != now:
                yield Change(stored, id_, was, now)


def write(campaign_id: str, changes: Sequence[Change]) -> list[Saved]:
    # A deletion cascades, so every row is read before any goes.
    saved = [_as_it_was(change) for change in changes]
    for change in changes:
        if change.now is None:
            _rows(change.stored.model, change.id).delete()

    created: dict[type[models.Model], list[models.Model]] = {}
    position = next_position()
    for index, change in enumerate(changes):
        model = change.stored.model
        if change.now is None:
            continue
        # A row that holds only defaults need not exist until it first changes.
        if change.was is None or not _rows(model, change.id).update(**change.changed):
            columns = {"pk": change.id, **change.now}
            if hasattr(model, "campaign_id") and model._meta.pk.name != "campaign":
                columns["campaign_id"] = campaign_id
            if issubclass(model, Ordered):
                columns["position"] = position + index
            created.setdefault(model, []).append(model(**columns))
    for model, rows in created.items():
        model._default_manager.bulk_create(rows)
    return saved


def _as_it_was(change: Change) -> Saved:
    was = None
    if change.now is None:
        was = dict(_rows(change.stored.model, change.id).values().get())
    elif change.was is not None:
        was = {column: change.was[column] for column in change.changed}
    label = change.stored.model._meta.label_lower
    return Saved(model=label, id=change.id, was=was, deleted=change.now is None)


def restore(saved: Iterable[Saved]) -> None:
    for row in sorted(saved, key=lambda row: row["was"] is not None):
        model = apps.get_model(row["model"])
        if row["was"] is None:
            _rows(model, row["id"]).delete()
        elif row["deleted"]:
            model(**row["was"]).save()
        else:
            _rows(model, row["id"]).update(**row["was"])


def _rows(model: type[models.Model], id_: str) -> models.QuerySet[Any]:
    return model._default_manager.filter(pk=id_)
