from hashlib import blake2s
from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from characters.palantir.store import house_at
from palantir.campaigns import taps
from palantir.campaigns.access import gm_seat_at
from palantir.campaigns.models import Seat
from palantir.campaigns.problems import said
from palantir.play.palantir.house import pack as packs
from palantir.play.palantir.house import services
from palantir.play.palantir.house.chapters import FORMS
from palantir.play.palantir.house.settings import OptionsForm, PricesForm
from palantir.rules import limits
from palantir.rules.palantir.book import CATALOGUE
from palantir.rules.palantir.house import Chapter
from palantir.rules.palantir.table import Table
from palantir.rules.refusal import Refusal
from palantir.web.files import Upload, download, stem
from palantir.web.requests import submitted
from palantir.wording.palantir.homebrew import CHAPTERS
from palantir.wording.wording import local

PACK_FILE = Upload(limits.FILE_BYTES, "file_too_heavy", accept="", says=packs.SAYS)
a_form = require_http_methods(["GET", "HEAD", "POST"])


def _key(request: HttpRequest, more: bytes = b"") -> str:
    """The same form sent twice happens once. Gone back to and changed, it is another change."""
    taps.key_in(request.POST)
    return blake2s(request.path.encode() + request.POST.urlencode().encode() + more).hexdigest()


def _show(request: HttpRequest, name: str, seat: Seat, context: dict[str, Any]) -> HttpResponse:
    status = HTTPStatus.UNPROCESSABLE_ENTITY if request.method == "POST" else HTTPStatus.OK
    context |= {"seat": seat, "tab": "more"}
    return render(request, f"palantir/house/{name}.html", context, status=status)


def _done(
    request: HttpRequest, seat: Seat, message: str, chapter: str | None = None
) -> HttpResponse:
    messages.success(request, message)
    return redirect(reverse("palantir:options", args=[seat.campaign_id], fragment=chapter))


def _chapter(name: str) -> Chapter:
    if name not in list(Chapter):
        raise Http404
    return Chapter(name)


@never_cache
@a_form
def options(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    chosen, house = house_at(campaign_id)
    form = OptionsForm(submitted(request), chosen)
    if form.is_valid():
        try:
            services.set_options(seat=seat, key=_key(request), chosen=form.changes)
            return _done(request, seat, _("The options are saved."))
        except Refusal as refusal:
            form.add_error(None, said(refusal, seat.campaign.game))
    chapters = [
        {"name": each, "purpose": purpose, "new": new, "rules": house.rules(each)}
        for each, (purpose, new) in CHAPTERS.items()
        if chosen.sorcery or each is not Chapter.SPELLS
    ]
    return _show(request, "options", seat, {"form": form, "chapters": chapters, "house": house})


@never_cache
@a_form
def write(request: HttpRequest, campaign_id: str, chapter: str, key: str = "") -> HttpResponse:
    """With no key, a new rule. One that was removed meanwhile is written anew."""
    seat, kind = gm_seat_at(request, campaign_id), _chapter(chapter)
    chosen, house = house_at(campaign_id)
    was = house.rules(kind).get(key)
    if key and not was and request.method != "POST":
        raise Http404
    form = FORMS[kind](submitted(request), was, Table(options=chosen, house=house))
    revision, theirs = request.POST.get("revision", services.revision_of(kind, was)), None
    if form.is_valid():
        try:
            rule = form.rule()
            services.write(
                seat=seat,
                key=_key(request),
                chapter=kind,
                rule=rule,
                replacing=key,
                revision=revision,
            )
            saved = _("“{name}” is saved.").format(name=local(rule.name))
            return _done(request, seat, saved, kind)
        except Refusal as refusal:
            field = refusal.field if refusal.field in form.fields else None
            form.add_error(field, said(refusal, seat.campaign.game))
        except services.Conflict as conflict:
            theirs, revision = conflict.theirs, services.revision_of(kind, conflict.theirs)
    context = {"form": form, "chapter": kind, "key": key, "was": was, "house": house}
    title = local(was.name) if was else CHAPTERS[kind][1]
    context |= {"title": title, "revision": revision, "theirs": theirs}
    return _show(request, "rule", seat, context)


@require_POST
def remove(request: HttpRequest, campaign_id: str, chapter: str, key: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    try:
        services.remove(seat=seat, key=_key(request), chapter=_chapter(chapter), rule_key=key)
    except Refusal as refusal:
        messages.error(request, said(refusal, seat.campaign.game))
        return redirect("palantir:options", campaign_id)
    return _done(request, seat, _("The rule is removed. The journal can undo that."))


@never_cache
@a_form
def prices(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    form = PricesForm(submitted(request), house_at(campaign_id)[1])
    resetting = "reset" in request.POST
    if resetting or form.is_valid():
        changes = {k: ware.price for k, ware in CATALOGUE.items()} if resetting else form.changes
        try:
            services.set_prices(seat=seat, key=_key(request), prices=changes)
            return _done(request, seat, _("The prices are saved."))
        except Refusal as refusal:
            form.add_error(None, said(refusal, seat.campaign.game))
    return _show(request, "prices", seat, {"form": form})


@never_cache
@require_safe
def export_pack(request: HttpRequest, campaign_id: str) -> HttpResponse:
    campaign = gm_seat_at(request, campaign_id).campaign
    name = stem(campaign.name, "campaign") + ".house-rules.json"
    return download(packs.write(services.pack_of(campaign)), name)


@never_cache
@a_form
def import_pack(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat, problem = gm_seat_at(request, campaign_id), ""
    with_options = request.method != "POST" or "with_options" in request.POST
    if request.method == "POST":
        try:
            data = PACK_FILE.read(request)
            pack, key = packs.read(data), _key(request, data)
            services.take_pack(seat=seat, key=key, pack=pack, with_options=with_options)
            count = sum(len(pack.house.rules(chapter)) for chapter in Chapter)
            message = ngettext(
                "The pack is imported, with {count} rule. The journal can undo that.",
                "The pack is imported, with {count} rules. The journal can undo that.",
                count,
            )
            return _done(request, seat, message.format(count=count))
        except Refusal as refusal:
            problem = packs.SAYS.why(refusal)
    context = {"upload": PACK_FILE, "problem": problem, "with_options": with_options}
    return _show(request, "import", seat, context)
