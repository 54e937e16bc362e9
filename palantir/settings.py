"""Django settings. `palantir.cli` prepares the environment that they are read from."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured
from django.http.request import split_domain_port

PACKAGE = Path(__file__).parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent

DEBUG = False
SECRET_KEY = os.environ.get("PALANTIR_SECRET_KEY", "")

# The address that other devices can reach, with no final slash; empty on loopback.
PUBLIC_URL = os.environ.get("PALANTIR_PUBLIC_URL", "")
BEHIND_HTTPS = PUBLIC_URL.startswith("https://")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", *os.environ.get("PALANTIR_LAN_ADDRESSES", "").split()]
if PUBLIC_URL:
    ALLOWED_HOSTS.append(split_domain_port(urlsplit(PUBLIC_URL).netloc)[0])
    # Some proxies put their own name in the Host header.
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]

WEB_THREADS = 8


def _choice(name: str, choices: list[str], expected: str) -> str:
    """A misspelt "closed" must not leave a server open."""
    value = os.environ.get(name) or choices[0]
    if value not in choices:
        raise ImproperlyConfigured(f"{name} must be {expected}.")
    return value


SIGN_UPS_OPEN = _choice("PALANTIR_SIGN_UPS", ["open", "closed"], "open or closed") == "open"
DEMOS_OPEN = _choice("PALANTIR_DEMOS", ["open", "closed"], "open or closed") == "open"
# Multiplies every rate limit, for a convention behind one address.
RATE_FACTOR = int(_choice("PALANTIR_RATE_FACTOR", [*map(str, range(1, 1001))], "from 1 to 1000"))


def postgresql(url: str) -> dict[str, Any]:
    database = dict[str, Any](dj_database_url.parse(url, engine="palantir.hosting.backend"))
    # One connection for each web thread, and a few for streams while they are being authorised.
    pool = {"min_size": 2, "max_size": WEB_THREADS + 4, "timeout": 10}
    database["OPTIONS"] = {"connect_timeout": 5, "pool": pool} | database.get("OPTIONS", {})
    return database


DATABASES = {"default": postgresql(url)} if (url := os.environ.get("DATABASE_URL")) else {}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.contrib.postgres",
    "django_htmx",
    "palantir.accounts",
    "palantir.campaigns",
    "palantir.campaigns.tables",
    "palantir.campaigns.memory",
    "palantir.campaigns.counters",
    "palantir.campaigns.tray",
    "characters",
    "bestiary",
    "combat",
    "palantir.play",
    "palantir.play.improvising",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "palantir.accounts.guests.renew_sessions",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "palantir.web.errors.explain_buttons",
    "palantir.accounts.gate.Gate",
]

ROOT_URLCONF = "palantir.urls"
CSRF_FAILURE_VIEW = "palantir.web.errors.csrf_failure"
AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["palantir.accounts.sessions.ModelBackend"]
SESSION_ENGINE = "palantir.accounts.sessions"
# Called with `guest` and `account` when a guest signs in, before their other rows change hands.
GUEST_MERGERS = ["palantir.campaigns.moving.bring_seats"]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "palantir.campaigns.memo",
                "palantir.campaigns.tags",
                "palantir.play.tags",
            ],
        },
    }
]

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("fr", "Français")]
LOCALE_PATHS = [PACKAGE / "locale"]
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static"]
STATIC_ROOT = os.environ.get("PALANTIR_STATIC_ROOT")
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "whitenoise.storage.CompressedManifestStaticFilesStorage"},
}

PASSWORD_HASHERS = ["django.contrib.auth.hashers.Argon2PasswordHasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]

# A guest's cookie is their only key, and months can pass between two evenings.
SESSION_COOKIE_AGE = CSRF_COOKIE_AGE = LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60
# Cookies ignore ports: under Django's usual name, another app on this machine would overwrite it.
SESSION_COOKIE_NAME = "compagnon_session"
LANGUAGE_COOKIE_SAMESITE = "Lax"

# A home network has no HTTPS, and with no proxy in front anyone could send the proxy's header.
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = BEHIND_HTTPS
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if BEHIND_HTTPS else None
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if BEHIND_HTTPS else None

SECURE_REFERRER_POLICY = "same-origin"
X_FRAME_OPTIONS = "DENY"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

# The form that prepares a fight has several fields for each of up to 200 combatants.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000
# A pasted table may weigh 5 MB, and more once a form has encoded it.
DATA_UPLOAD_MAX_MEMORY_SIZE = 16_000_000
# The addresses that take more than that, files included.
UPLOAD_BYTES = {"/import": 101_000_000}

# With DEBUG off Django only e-mails its errors. Its warnings are 4xx answers, with their paths.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {"hide_paths": {"()": "palantir.hosting.logs.HidePaths"}},
    "formatters": {"line": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "formatter": "line", "filters": ["hide_paths"]}
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}
