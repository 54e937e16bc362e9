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
    "amends_nothing": _("That would change nothing about this roll."),
    "gm_only": _("Only the GM can do that."),
    "gone": _("That is no longer there."),
    "not_yours": _("That is someone else’s to play."),
    "stale_page": _("This page is out of date. Reload it and try again."),
    "turn_over": _("That turn is already over."),
    "undo_ask_gm": _("Only the GM can undo that now."),
    "undo_blocked": _("First undo what came after it: {events}"),
    "undo_expired": _("That can no longer be undone."),
    "unknown_command": _("This page is out of date. Reload it and try again."),
    # Pictures and files
    "no_file": _("Choose a file."),
    "not_a_picture": _("This picture cannot be read. Choose a JPEG, PNG or WebP file."),
    "picture_too_heavy": _("This picture is over {most} MB. Choose a smaller one."),
    "picture_too_large": _("This picture is over {most} megapixels. Choose a smaller one."),
    "file_too_heavy": _("This file is over {most} MB, which is more than a hero can be."),
    "file_unreadable": _("This is not a hero’s file. Choose the .json file that an export made."),
    "file_not_unicode": _("This file is not Unicode text. If it is a hero’s, save it as UTF-8."),
    "file_broken": _("This file is damaged or cut short, at line {line}, column {column}."),
    "file_newer": _("This file comes from a newer Compagnon (format {text}). Update this one."),
    "file_other_game": _("This hero is for another game: {text}."),
    "file_wrong_at": _("This file is damaged at {text}. {reason}"),
    "field_missing": _("That part is missing."),
    "field_unknown": _("A hero has no such part."),
    "not_an_id": _("An id is up to 24 small letters, digits and underscores."),
    "given_twice": _("It appears twice."),
    "wrong_kind_of_value": _("That kind of value does not belong there."),
    # What was typed
    "dice_count": _("Roll from 1 to {most} dice."),
    "dice_faces": _("A die has from 2 to {most} faces."),
    "invalid": _("That is not one of the choices."),
    "not_a_change": _("Type a number such as 12, or a change such as −7 or +3."),
    "not_a_number": _("Type a whole number."),
    "not_a_usage_die": _("A usage die has 4, 6, 8, 10 or 12 faces."),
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
