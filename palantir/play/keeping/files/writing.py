"""From a campaign to a file."""

import gzip
from base64 import b64encode
from collections.abc import Collection, Iterator, Mapping
from typing import IO, Any

from django.db import models
from django.db.models import Q
from pydantic_core import to_json

from bestiary.models import Creature
from palantir.campaigns.models import Campaign, Seat
from palantir.campaigns.screens import snapshot
from palantir.play.keeping.files import contents, versions
from palantir.play.keeping.files.contents import Column, Table
from palantir.web.files import stem

SUFFIX = ".compagnon"  # a browser would unpack a file named .gz


def write(gm: Seat, file: IO[bytes]) -> int:
    """Gives the size of the file once unpacked."""
    campaign = gm.campaign
    header = {
        "format": versions.FORMAT,
        "version": versions.VERSION,
        "game": campaign.game,
        "seat": gm.id,
    }
    with snapshot(), gzip.GzipFile("", "wb", 6, file, mtime=0) as packed:
        packed.write(to_json(header) + b"\n")
        for label, row in rows({Campaign: [campaign.id], Creature: _creatures(gm)}):
            packed.write(to_json({"table": label, "row": row}) + b"\n")
        return packed.tell()


def file_name(name: str) -> str:
    return stem(name, "campaign") + SUFFIX


def _creatures(gm: Seat) -> set[str]:
    """Those that the encounters use, and those that this GM made here."""
    used = Q(encounter_groups__encounter__campaign=gm.campaign_id)
    made_here = Q(id__in=Creature.kept_by(gm), made_at__campaign=gm.campaign_id)
    return set(Creature.objects.filter(used | made_here).values_list("id", flat=True))


def rows(roots: Mapping[Table, Collection[str]]) -> Iterator[versions.Row]:
    """Every row that belongs to one of these campaigns or creatures."""
    for table, (root, path) in contents.paths().items():
        columns = contents.columns(table)
        found = table._base_manager.filter(**{f"{path}__in": roots.get(root, ())})
        beyond = _beyond(table, roots)
        for row in found.order_by("pk").values(*columns).iterator(chunk_size=50):
            for name, within in beyond.items():
                row[name] = row[name] if row[name] in within else None
            yield table._meta.label_lower, {n: _plain(columns[n], v) for n, v in row.items()}


def _beyond(table: Table, roots: Mapping[Table, Collection[str]]) -> dict[str, set[str]]:
    """Keys that may lead out of the file, as a creature's does to another campaign's seat."""
    paths, reach = contents.paths(), {}
    for name, column in contents.columns(table).items():
        target: Any = column.related_model
        if column.null and target in paths and paths[target][0] is not paths[table][0]:
            root, path = paths[target]
            within = target._base_manager.filter(**{f"{path}__in": roots.get(root, ())})
            reach[name] = set(within.values_list("pk", flat=True))
    return reach


def _plain(column: Column, value: Any) -> Any:
    if contents.names_a_person(column):
        return value is not None
    if isinstance(column, models.BinaryField) and value is not None:
        return b64encode(value).decode()
    return value
