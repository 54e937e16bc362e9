"""The whole journal, a page at a time."""

from typing import Any

from palantir.campaigns.screens import Sitting
from palantir.play import entries


def page(sitting: Sitting) -> dict[str, Any]:
    before = sitting.query.get("before", "")
    told = entries.page(sitting, before)
    older = told[-1].ref if len(told) == entries.PAGE else None
    return {"page": told, "before": before, "older": older}
