"""Sentences that are the same in every game."""

from django.utils.translation import gettext_lazy as _

EVENTS = {
    "amended": _("Amended by the GM, with the same dice:"),
    "left_out": _("Left out: {reason}"),
    "overridden": _("The GM overrides the rules: {reason}"),
    "seat_moved": _("{who} is back, on another device."),
}

REFUSALS = {
    "already_answered": _("That has already been settled."),
    "already_undone": _("That has already been undone."),
    "gm_only": _("Only the GM can do that."),
    "gone": _("That is no longer there."),
    "not_yours": _("That is someone else’s to play."),
    "stale_page": _("This page is out of date. Reload it and try again."),
    "turn_over": _("That turn is already over."),
    "undo_ask_gm": _("Only the GM can undo that now."),
    "undo_blocked": _("First undo what came after it: {events}"),
    "undo_expired": _("That can no longer be undone."),
    "unknown_command": _("This page is out of date. Reload it and try again."),
    # What was typed
    "dice_count": _("Roll from 1 to {most} dice."),
    "dice_faces": _("A die has from 2 to {most} faces."),
    "invalid": _("That is not one of the choices."),
    "not_a_change": _("Type a number such as 12, or a change such as −7 or +3."),
    "not_a_number": _("Type a whole number."),
    "not_dice": _("“{text}” is not dice. Type something like 1d6 or 2d4+1."),
    "null_character": _("This contains an invisible character that cannot be saved."),
    "out_of_range": _("It must be from {least} to {most}."),
    "required": _("Fill this in."),
    "too_large": _("It cannot be more than {most}."),
    "too_long": _("Keep it to {most} characters."),
    "too_many": _("There cannot be more than {most}."),
    "too_small": _("It cannot be less than {least}."),
    "unchanged": _("It is already {now}."),
}
