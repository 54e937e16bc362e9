"""Keeps the French catalogue in step with the source: `make messages`, and part of `make lint`.

Babel does the reading, so that nobody has to install GNU gettext.
"""

import ast
import re
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.pofile import read_po, write_po
from django.utils.translation.template import templatize

CATALOGUE = Path("palantir/locale/fr/LC_MESSAGES/django.po")
# Babel's own header has dates that churn, and a third French plural for whole millions.
HEADER = rb"""# Compagnon in French. `make messages` updates the entries.
msgid ""
msgstr ""
"Project-Id-Version: Compagnon\n"
"Language: fr\n"
"Plural-Forms: nplurals=2; plural=(n > 1);\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=utf-8\n"
"Content-Transfer-Encoding: 8bit\n"

"""
SOURCES = ("palantir", "characters", "bestiary", "combat", "templates")
KEYWORDS = DEFAULT_KEYWORDS | {
    "gettext_noop": None,
    **{
        f"{name}_lazy": DEFAULT_KEYWORDS[name]
        for name in ("gettext", "ngettext", "pgettext", "npgettext")
    },
}
PERCENT_PLACEHOLDER = r"%(?:\(\w+\))?[.\d]*[sdfr]"
PLACEHOLDER = re.compile(rf"%%|({PERCENT_PLACEHOLDER}|\{{[^{{}}]*\}})")


def source_messages(root: Path) -> Catalog:
    found = Catalog()
    for file in sorted(file for folder in SOURCES for file in (root / folder).rglob("*")):
        if file.suffix in (".py", ".html", ".txt"):
            code = BytesIO(as_python(file).encode())
            place = [(file.relative_to(root).as_posix(), 0)]
            for _, text, notes, context in extract("python", code, KEYWORDS, ["Translators:"]):
                found.add(text, locations=place, auto_comments=notes, context=context)
    return found


def as_python(file: Path) -> str:
    text = file.read_text("utf-8")
    if file.suffix != ".py":
        # A template's indentation would trip Python's tokenizer.
        return "\n".join(line.strip() for line in templatize(text, origin=str(file)).split("\n"))
    # Before Python 3.12 the tokenizer does not look inside f-strings.
    inside = [n.value for n in ast.walk(ast.parse(text)) if isinstance(n, ast.FormattedValue)]
    return "\n".join([text, *map(ast.unparse, inside)])


def read_catalogue(root: Path) -> Catalog:
    file = root / CATALOGUE
    return read_po(BytesIO(file.read_bytes() if file.exists() else HEADER), abort_invalid=True)


def update_catalogue(root: Path) -> None:
    catalogue = read_catalogue(root)
    for message in catalogue:
        if message.id and message.fuzzy:
            message.flags.discard("fuzzy")
            message.string = ("", "") if message.pluralizable else ""
    catalogue.update(source_messages(root), no_fuzzy_matching=True)
    written = BytesIO()
    write_po(
        written, catalogue, width=None, include_lineno=False, ignore_obsolete=True, omit_header=True
    )
    (root / CATALOGUE).parent.mkdir(parents=True, exist_ok=True)
    (root / CATALOGUE).write_bytes(HEADER + written.getvalue().rstrip() + b"\n")


def faults(root: Path) -> Iterator[str]:
    wanted, catalogue = source_messages(root), read_catalogue(root)
    for message in filter(lambda message: message.id, wanted):
        entry = catalogue.get(message.id, message.context)
        if entry is None or entry.id != message.id:
            yield f"missing (run `make messages`): {message.id!r}"
        elif fault := fault_in(entry):
            yield f"{fault}: {message.id!r}"
    for entry in catalogue:
        if entry.id and wanted.get(entry.id, entry.context) is None:
            yield f"no longer used (run `make messages`): {entry.id!r}"


def fault_in(entry: Message) -> str | None:
    originals = entry.id if entry.pluralizable else [entry.id]
    translations = entry.string if entry.pluralizable else [entry.string]
    if entry.fuzzy:
        return "fuzzy"
    if not all(text and text.strip() for text in translations):
        return "not translated"
    for original, text in zip(originals, translations, strict=True):
        # French says "0 loup" in the singular, so it may need the plural's number there.
        if placeholders(text) not in (placeholders(original), placeholders(originals[-1])):
            return "placeholders differ"
        formatted = re.search(f"%%|{PERCENT_PLACEHOLDER}", original)
        if formatted and "%" in PLACEHOLDER.sub("", text):
            return "a percent sign must be written %%"
    return None


def placeholders(text: str) -> tuple[set[str], list[str]]:
    """Named ones may move or repeat. The others are filled in order."""
    found = list(filter(None, PLACEHOLDER.findall(text)))
    return set(found), [mark for mark in found if not re.match(r"%\(|\{\w", mark)]


if __name__ == "__main__":
    if sys.argv[1:] == ["extract"]:
        update_catalogue(Path())
    elif found := list(faults(Path())):
        sys.exit("\n".join([*found, f"{len(found)} faults in {CATALOGUE}"]))
