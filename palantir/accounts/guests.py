"""Guests: people who never chose a password, and whom a cookie keeps signed in."""

import time
from collections.abc import Callable
from datetime import timedelta

from django.contrib.auth import SESSION_KEY, login
from django.contrib.auth.hashers import make_password
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import CSRF_TOKEN_LENGTH
from django.utils import timezone
from django.utils.crypto import salted_hmac

from palantir.accounts.models import User

RENEWED_AT = "renewed_at"
RENEW_AFTER = timedelta(days=1)
REPEAT_WITHIN = timedelta(minutes=1)


def ensure_user(request: HttpRequest) -> User:
    """The visitor, made a guest and signed in if need be."""
    if request.method != "POST":
        raise ValueError("Opening a page must not make a guest: crawlers and previews open pages.")
    if isinstance(request.user, User):
        return request.user
    guest = _guest_for(request.POST.get("csrfmiddlewaretoken", ""))
    csrf_secret = request.META.get("CSRF_COOKIE")
    sign_in(request, guest)
    # Signing in changes this secret, which would break the second half of a double tap and the
    # forms in other tabs. A new guest has nothing yet that the old secret could reach.
    if csrf_secret:
        request.META["CSRF_COOKIE"] = csrf_secret
    return guest


def sign_in(request: HttpRequest, user: User) -> None:
    login(request, user)
    request.session[RENEWED_AT] = int(time.time())


def _guest_for(form_token: str) -> User:
    """Both halves of a double tap arrive with no session, but with one page's masked token."""
    no_password = make_password(None)
    if len(form_token) == CSRF_TOKEN_LENGTH:
        mark = salted_hmac("first form", form_token, algorithm="sha256").hexdigest()
        guest, _ = User.objects.get_or_create(first_form=mark, defaults={"password": no_password})
        if guest.is_guest and timezone.now() - guest.created_at < REPEAT_WITHIN:
            return guest
    return User.objects.create(password=no_password)


def renew_sessions(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Middleware that starts a session's year afresh, at the cost of one write a day."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        session = request.session
        if session.accessed and SESSION_KEY in session:
            now = int(time.time())
            if now - session.get(RENEWED_AT, 0) > RENEW_AFTER.total_seconds():
                session[RENEWED_AT] = now
        return response

    return middleware
