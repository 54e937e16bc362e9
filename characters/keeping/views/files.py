from hashlib import blake2s

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from characters.access import own_hero_at
from characters.keeping import arrivals
from characters.keeping.dossier import dossier_of
from characters.keeping.files import reading, writing
from characters.keeping.views.pages import page
from characters.models import Character
from palantir.accounts.guests import ensure_user
from palantir.campaigns import taps
from palantir.campaigns.access import seat_at
from palantir.campaigns.problems import explained
from palantir.rules import limits
from palantir.web.files import Upload, download

# Phones grey out a file whose type they were not told, so this accepts any.
HERO_FILE = Upload(limits.FILE_BYTES, "file_too_heavy", accept="")


@never_cache
@require_safe
def export(request: HttpRequest, campaign_id: str, hero_id: str) -> HttpResponse:
    _, character = own_hero_at(request, campaign_id, hero_id)
    return download(writing.write(dossier_of(character)), writing.file_name(character.name))


def import_(request: HttpRequest, campaign_id: str | None = None) -> HttpResponse:
    seat = seat_at(request, campaign_id) if campaign_id else None

    def act() -> Character:
        data = HERO_FILE.read(request)
        # Another file sent from the same page is another hero.
        key = blake2s(taps.key_in(request.POST).encode() + data).hexdigest()
        content = reading.opened(data)
        with explained(content["game"]):
            dossier = reading.read(content)
            if seat and not seat.campaign.is_solo:
                return arrivals.admit(seat=seat, key=key, dossier=dossier)
            return arrivals.admit_alone(user=ensure_user(request), key=key, dossier=dossier)

    frame = "play/frame.html" if seat else "base.html"
    return page(request, "import", {"seat": seat, "frame": frame, "upload": HERO_FILE}, act)
