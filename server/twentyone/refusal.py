"""The one kind of error that a caller is told about."""


class Refused(Exception):
    """Nothing changed. `code` is for programs, and the message names the cause for people."""

    def __init__(self, code: str, message: str, **details: object) -> None:
        super().__init__(message)
        self.code, self.details = code, details

    def __reduce__(self) -> tuple[object, ...]:
        """So that a worker process can raise it."""
        return type(self), (self.code, str(self)), vars(self)

    def body(self) -> dict[str, object]:
        return {"code": self.code, "message": str(self), **self.details}

    @property
    def retry_after(self) -> float:
        """Seconds to wait before trying again, or 0 if none were asked for."""
        seconds = self.details.get("retry_after")
        return seconds if isinstance(seconds, int | float) else 0
