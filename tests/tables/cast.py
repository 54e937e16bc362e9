"""One table, Omens, in every form that a GM brings one."""

import csv
import io
import json

import openpyxl
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P

from palantir.campaigns.revisions import Revision
from palantir.campaigns.tables import keeping
from palantir.campaigns.tables.files import read_file
from palantir.rules.notation import Pool
from palantir.rules.tables.table import Entry, RandomTable

ROWS = [
    (1, 3, "Un héron vole à reculons", "L’été sera court"),
    (4, 4, "Le lait tourne", "Même chez le curé, dit-on"),
    (5, 7, "Un nœud dans chaque corde", "Personne n’avoue"),
    (8, 8, "Deux lunes", "La seconde est pâle"),
]
OMENS = RandomTable("Présages", Pool(1, 8), tuple(Entry(*row) for row in ROWS))


def _rows(through):
    return [(f"{a}{through}{b}" if a < b else str(a), *words) for a, b, *words in ROWS]


def _foundry(result):
    results = [{"range": [a, b], "weight": b - a + 1, **result(*words)} for a, b, *words in ROWS]
    return {"name": "Présages", "formula": "1d8", "results": results}


def _json(document):
    return json.dumps(document, ensure_ascii=False, indent=2)


def separated(rows, separator=";", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n", **options).writerows(rows)
    return text.getvalue()


GRID = [("Présages", "", ""), ("", "", ""), ("Dé", "Résultat", "Détails"), *_rows(" à ")]
SITE = {
    "title": "Présages",
    "dieSize": 8,
    "entries": [dict(zip(("roll", "name", "description"), r, strict=True)) for r in _rows("-")],
}
TEXTS = {
    "site": _json({"presages": SITE}),
    "site, alone": _json(SITE),
    "markdown": "# Mes tables\n\n## Présages (1d8)\n\n| Dé | Résultat | Détails |\n|---|---|---|\n"
    + "".join(f"| {' | '.join(row)} |\n" for row in _rows("-")),
    "foundry 11": _json(_foundry(lambda name, more: {"type": 0, "text": f"{name}<br>{more}"})),
    "foundry 12": _json(_foundry(lambda name, more: {"text": f"<p>{name}</p><p>{more}</p>"})),
    "foundry 13": _json(_foundry(lambda name, more: {"name": name, "description": f"<p>{more}"})),
    "semicolons": separated(GRID),
    "commas": separated(GRID, ","),
    "tabs": separated(GRID, "\t"),
    "quoted": separated(GRID, quoting=csv.QUOTE_ALL),
    "book": "Présages (1d8)\n\n" + "".join("{}. {} — {}\n".format(*row) for row in _rows("–")),
}


def xlsx(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def ods(rows):
    book, sheet, file = OpenDocumentSpreadsheet(), Table(name="Feuille1"), io.BytesIO()
    for row in rows:
        sheet.addElement(line := TableRow())
        for words in row:
            line.addElement(cell := TableCell(valuetype="string"))
            cell.addElement(P(text=words))
    book.spreadsheet.addElement(sheet)
    book.write(file)
    return file.getvalue()


def read(data, name="untitled.txt"):
    return read_file(io.BytesIO(data if isinstance(data, bytes) else data.encode()), name)


def shelve(seat, text, stands_for=""):
    """Give the campaign this table, and return its id."""
    arrival = keeping.Arrival(read(text)[0], stands_for)
    return keeping.save(by=seat, arrival=arrival, revision=Revision()).id
