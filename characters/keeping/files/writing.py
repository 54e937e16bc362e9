"""From a dossier to a file."""

import json
from base64 import b64encode
from dataclasses import asdict

from characters.games import HEROES
from characters.keeping.dossier import Dossier
from characters.keeping.files.version_1 import FORMAT, VERSION
from palantir.web.files import stem


def write(dossier: Dossier) -> bytes:
    """No id of the database gets out, so the same hero gives the same bytes anywhere."""
    content = {
        "format": FORMAT,
        "version": VERSION,
        "game": dossier.game,
        "hero": HEROES[dossier.game].filing.write(dossier.hero),
        "story": dossier.story,
        "bonds": [asdict(bond) for bond in dossier.bonds],
        "notes": dossier.notes,
        "portrait": dossier.pictures and b64encode(dossier.pictures.picture).decode(),
    }
    return (json.dumps(content, ensure_ascii=False, indent=2) + "\n").encode()


def file_name(hero_name: str) -> str:
    return stem(hero_name, "hero") + ".compagnon.json"
