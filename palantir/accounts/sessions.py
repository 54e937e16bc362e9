"""Django's sessions and its backend, with the two queries that open every request compiled."""

from typing import Any

from django.contrib.auth import backends
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.db.models.functions import Now

from palantir.accounts.models import User
from palantir.compiled import compiled


@compiled
def _session(key: str) -> QuerySet[Session]:
    return Session.objects.filter(session_key=key, expire_date__gt=Now())


@compiled
def _user(id_: int) -> QuerySet[User]:
    return User.objects.filter(id=id_)


class SessionStore(db.SessionStore):
    def _get_session_from_db(self) -> Session | None:
        key = self.session_key or ""
        # A cookie can hold a NUL, which PostgreSQL refuses with an error.
        session = _session.first(key) if key.isalnum() else None
        if session is None:
            self._session_key = None
        return session


class ModelBackend(backends.ModelBackend):
    def get_user(self, user_id: Any) -> User | None:
        return _user.first(user_id)
