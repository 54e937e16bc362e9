"""The secret part of an invitation, a table screen's link or a recovery link."""

import hashlib

from palantir.campaigns.ids import new_id


def new_token() -> str:
    # 120 bits with no punctuation, which chat apps trim from the end of a link.
    return new_id() + new_id()


def digest(token: str) -> str:
    # A token is too long to guess, so it needs no salt and no slow hash.
    return hashlib.sha256(token.encode()).hexdigest()
