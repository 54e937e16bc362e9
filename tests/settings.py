"""The real settings, less what makes tests slow."""

import os
import secrets

from palantir.settings import *  # noqa: F403
from palantir.settings import STORAGES, postgresql

SECRET_KEY = "only for tests"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

# With no DATABASE_URL, conftest.py fills in the address once a test needs the database.
DATABASES = {"default": postgresql(os.environ.get("DATABASE_URL") or "postgresql:///postgres")}
DATABASES["default"]["TEST"] = {"NAME": f"test_palantir_{secrets.token_hex(4)}"}

STATIC_ROOT = None
STORAGES = STORAGES | {
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
}
WHITENOISE_USE_FINDERS = WHITENOISE_AUTOREFRESH = True
WHITENOISE_MAX_AGE = 600  # or each page of a browser test asks again for twenty files
