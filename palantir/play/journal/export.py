"""The journal as a Markdown file, oldest first, in the reader's language."""

import re
from collections.abc import Iterator

from django.template.loader import get_template
from django.utils.translation import gettext as _

from palantir.play.journal.selection import Selection, plain

FORMAT = "<!-- Compagnon journal, version 1 -->"
A_DIE = re.compile(r'<span class="die [^>]*data-face="(\d+)"[^>]*>\d*</span>')
MARKUP = re.compile(r"[\\`*_\[\]<>#|~&]")


def _inert(text: str) -> str:
    return MARKUP.sub(r"\\\g<0>", text)


def as_markdown(selection: Selection) -> Iterator[str]:
    campaign, day = selection.sitting.campaign, ""
    lines = get_template("play/lines.html")
    yield f"{FORMAT}\n# {_inert(campaign.name)}\n"
    for told in selection.told(selection.entries.reverse()):
        if day != (day := told.at.date().isoformat()):
            yield f"\n## {day}\n\n"
        html = lines.render({"campaign": campaign, "lines": told.lines})
        text = _inert(plain(A_DIE.sub(r" (\1) ", html).replace("<br>", " ")))
        if told.undone_by:
            undone = _("Undone by %(name)s") % {"name": told.undone_by}
            text = f"~~{text}~~ {_inert(undone)}"
        yield f"- {told.at:%H:%M} UTC · {_inert(told.by)} · {text}\n"
