class Refusal(Exception):
    """Why a command changes nothing. `reason` is a code, worded in the reader's language."""

    def __init__(
        self, reason: str, *, field: str = "", overridable: bool = False, **details: object
    ) -> None:
        super().__init__(reason, details)
        self.reason = reason
        self.field = field
        self.overridable = overridable
        self.details = details
