"""Folding one row into another: a guest into an account, or a seat into a seat."""

import contextlib

from django.conf import settings
from django.db import IntegrityError, models, transaction
from django.utils.module_loading import import_string

from palantir.accounts.models import User


@transaction.atomic
def absorb_guest(*, guest: User, account: User) -> None:
    """Give the account everything that the guest had, and delete the guest."""
    # Apps above this one know how their rows merge; it cannot import them.
    for path in settings.GUEST_MERGERS:
        import_string(path)(guest=guest, account=account)
    repoint(source=guest, target=account)
    guest.delete()


def repoint(*, source: models.Model, target: models.Model) -> None:
    """Make every row that refers to `source` refer to `target`.

    A row stays behind where a constraint says that `target` has its like already.
    """
    # `_meta.related_objects` leaves out the foreign keys that have no reverse name.
    for relation in source._meta.get_fields(include_hidden=True):
        if not isinstance(relation, models.ManyToOneRel):
            continue
        column = relation.field.name
        rows = relation.field.model._base_manager.filter(**{column: source})
        try:
            with transaction.atomic():
                rows.update(**{column: target})
        except IntegrityError:
            for pk in rows.values_list("pk", flat=True):
                with contextlib.suppress(IntegrityError), transaction.atomic():
                    rows.filter(pk=pk).update(**{column: target})
