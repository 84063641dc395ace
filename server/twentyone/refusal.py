"""The one kind of error that a caller is told about."""


class Refused(Exception):
    """Nothing changed. `code` is for programs, and the message names the cause for people."""

    def __init__(self, code: str, message: str, **details: object) -> None:
        super().__init__(message)
        self.code, self.details = code, details

    def body(self) -> dict[str, object]:
        return {"code": self.code, "message": str(self), **self.details}
