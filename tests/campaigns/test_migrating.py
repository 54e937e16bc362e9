import pytest
from django.core.management import call_command

from tests.play.cast import Evening, text_of


@pytest.mark.django_db(transaction=True)
def test_a_migration_ends_undoing_and_keeps_the_events_but_a_plain_start_does_neither():
    table = Evening()
    for change in ("-1", "-2"):
        table.tap(table.alice, "adjust", hero=table.ana, value="endurance", change=change)

    call_command("migrate", verbosity=0)
    table.tap(table.gwen, "undo", entry=table.last)

    call_command("migrate", "sessions", "zero", fake=True, verbosity=0)
    call_command("migrate", fake=True, verbosity=0)
    assert "can no longer be undone" in table.refusal(table.gwen, "undo", entry=table.last)
    assert "Ana loses 1 endurance" in text_of(table.look(table.gwen, "journal"))
