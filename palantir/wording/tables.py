"""What is said of random tables: their rolls, and why a file is not one."""

from collections.abc import Sequence

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from palantir.rules.names import Name, Text
from palantir.rules.refusal import Refusal
from palantir.wording.wording import Wording, local, strong

EVENTS = {
    "table_rolled": _("{name}: {drawn}{drawn_details}{drawn_items}"),
    "person_improvised": _("Someone appears: {drawn}. {look}. {mannerism}. {quirk}."),
    "oracle_consulted": _("The oracle says: {drawn} + {drawn_too}"),
    "encounter_met": _("<b>Who.</b> {text}"),
    "encounter_count": _("<b>How many.</b> {count}"),
    "encounter_distance": _("<b>Distance.</b> {text}"),
    "encounter_surprise": _("<b>Surprise.</b> {text}"),
    "encounter_activity": _("<b>Activity.</b> {text}"),
    "encounter_reaction": _("<b>Reaction.</b> {text}"),
}

REFUSALS = {
    "no_table": _("There is no table here. Give a list with one row a line, or a spreadsheet."),
    "tables_not_text": _(
        "This file is neither plain text nor a spreadsheet. Copy its table, and paste it instead."
    ),
    "tables_too_heavy": _("This is over {most} MB, which is more than a table can be."),
    "tables_newer": _("This file comes from a newer Compagnon. Update this one."),
    "too_many_tables": _("There are more than {most} tables here. Import them in several goes."),
    "too_many_cells": _("There are more than {most} cells here. Import them in several goes."),
    "too_many_lines": _("There are more than {most} lines here. Import them in several goes."),
    "shelf_full": _("A campaign holds at most {most} tables. Delete some first."),
    "shelf_too_heavy": _("A campaign holds at most {most} MB of tables. Delete some first."),
    "table_too_long": _("A table has at most {most} rows."),
    "workbook_unreadable": _(
        "This file is not a spreadsheet, or it is damaged or locked. "
        "Copy its table, and paste it instead."
    ),
    "workbook_too_large": _(
        "This spreadsheet is too large once opened. Copy the table alone into a new one."
    ),
    "row_backwards": _("Row {row}: “{text}” runs backwards. Put the lower number first."),
    "row_dated": _(
        "Row {row}: the spreadsheet has turned the roll into a date, “{text}”. "
        "Write ranges as “1 to 2”."
    ),
    "row_empty": _("Row {row} has no result. Write one, or remove the row."),
    "row_items": _("Row {row} has more than {most} items or columns."),
    "row_not_a_roll": _("Row {row}: “{text}” is not a roll. Write one such as 3 or 4–5."),
    "row_not_text": _("Row {row} holds something other than text."),
    "row_off_die": _("Row {row}: {name} cannot roll {text}. Change the row or the die."),
    "row_open": _(
        "Row {row}: “{text}” has no end. "
        "Write the whole range, or give the dice, as in “Weather (2d6)”."
    ),
    "row_too_long": _("Row {row} has a text of more than {most} characters."),
    "row_unclosed": _("Row {row} opens a quotation mark that is never closed."),
    "row_unnumbered": _("Row {row} has no roll, unlike the others. Number it, or remove it."),
    "row_unreadable": _("Row {row} has a character that cannot be read. Save the file as UTF-8."),
    "row_weight": _("Row {row}: “{text}” is not a weight. Write a whole number from 1 up."),
    "rows_gap": _("Rows {row} and {other} leave a gap: nothing comes on {text}."),
    "rows_overlap": _("Rows {row} and {other} overlap: both come on {text}."),
    "gap_before": _("There is a gap before row {row}: nothing comes on {text} with {name}."),
    "gap_after": _("There is a gap after row {row}: nothing comes on {text} with {name}."),
}


def _drawn(text: Text) -> SafeString:
    return strong(local(text))


def _details(text: Text) -> str:
    return f" — {local(text)}" if text else ""


def _items(items: Sequence[Name]) -> str:
    return f" ({', '.join(map(local, items))})" if items else ""


WORDING = Wording(
    events=EVENTS,
    refusals=REFUSALS,
    terms={"die_table": _("Table’s die"), "die_how_many": _("How many")},
    fields={
        "drawn": _drawn,
        "drawn_too": _drawn,
        "drawn_details": _details,
        "drawn_items": _items,
        **dict.fromkeys(("look", "mannerism", "quirk"), local),
    },
)


PEOPLE = Wording(
    events={
        "person_kept": _("{drawn} joins your non-player characters."),
        "person_edited": _("Your notes on {drawn} have changed."),
        "person_forgotten": _("{drawn} leaves your non-player characters."),
    },
    refusals={
        "person_already_kept": _("{name} is in your list already."),
        "person_changed": _(
            "Another version was saved meanwhile, which yours would replace: {text}"
        ),
    },
    terms={},
    fields={"drawn": _drawn},
)


def why_not(refusal: Refusal, *, naming: bool = True) -> SafeString:
    """A file may hold several tables, so the one at fault is named."""
    reason = WORDING.why(refusal)
    if naming and (title := refusal.details.get("table")):
        return format_html(gettext("In “{title}”: {reason}"), title=title, reason=reason)
    return reason
