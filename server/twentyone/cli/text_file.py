"""An option that names a plain text file."""

import codecs
from pathlib import Path

import click


class TextFile(click.ParamType[str]):
    """Gives the file's text, with "\\n" for line ends. It is UTF-8, or UTF-16 with its mark."""

    name = "file"

    def __init__(self, max_bytes: int) -> None:
        self._max_bytes = max_bytes

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        try:
            with Path(value).expanduser().open("rb") as file:
                data = file.read(self._max_bytes + 1)
        except OSError as error:
            self.fail(f"cannot read {value}: {error.strerror}.", param, ctx)
        if len(data) > self._max_bytes:
            self.fail(f"{value} is larger than {self._max_bytes:,} bytes.", param, ctx)
        wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        try:
            text = data.decode("utf-16" if wide else "utf-8-sig")
        except UnicodeDecodeError:
            text = None
        if text is None or "\0" in text:
            self.fail(f"{value} is not UTF-8 text. Save it as that.", param, ctx)
        return "\n".join(text.splitlines())
