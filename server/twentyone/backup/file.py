"""The backup file.

twentyone backup 1\\n
for each document: a 4-byte length, then MessagePack [key, stamp, body, log]
4 zero bytes, then the SHA-256 of everything before it
"""

import contextlib
import hashlib
import os
import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Annotated

import msgspec

FORMAT = 1
MAX_ENTRY_BYTES = 64 * 2**20

_HEADING = re.compile(rb"twentyone backup ([1-9][0-9]{0,8})\n")
_END = bytes(4)


class BackupError(Exception):
    """One line for the operator."""


class Entry(msgspec.Struct, array_like=True, frozen=True):
    key: Annotated[str, msgspec.Meta(pattern=":.")]
    stamp: Annotated[bytes, msgspec.Meta(min_length=1)]
    body: bytes
    log: list[bytes]

    @property
    def kind(self) -> str:
        return self.key.partition(":")[0]


_decode = msgspec.msgpack.Decoder(Entry).decode


class Writer:
    def __init__(self, file: IO[bytes]) -> None:
        self._file, self._hash = file, hashlib.sha256()
        self._write(b"twentyone backup %d\n" % FORMAT)

    def add(self, entry: Entry) -> None:
        data = msgspec.msgpack.encode(entry)
        self._write(len(data).to_bytes(4) + data)

    def finish(self) -> None:
        self._write(_END)
        self._file.write(self._hash.digest())
        self._file.flush()

    def _write(self, data: bytes) -> None:
        self._hash.update(data)
        self._file.write(data)


class Reader:
    def __init__(self, file: IO[bytes]) -> None:
        self._file, self._hash = file, hashlib.sha256()
        self.checksum = b""

    def entries(self) -> Iterator[Entry]:
        """From the top. The file is known to be whole only once this has run to its end."""
        self._file.seek(0)
        heading = _HEADING.fullmatch(self._file.readline(32))
        if heading is None:
            raise BackupError("That is not a Twenty-One backup, or it is cut short.")
        if int(heading[1]) > FORMAT:
            raise BackupError("That backup was written by a newer release. Upgrade to import it.")
        self._hash = hashlib.sha256(heading[0])
        while size := int.from_bytes(self._read(4)):
            if size > MAX_ENTRY_BYTES:
                raise _damaged()
            try:
                yield _decode(self._read(size))
            except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
                raise _damaged() from None
        self.checksum = self._hash.digest()
        if self._read(len(self.checksum)) != self.checksum or self._file.read(1):
            raise _damaged()

    def _read(self, size: int) -> bytes:
        data = self._file.read(size)
        if len(data) < size:
            raise BackupError("That backup is cut short.")
        self._hash.update(data)
        return data


def _damaged() -> BackupError:
    return BackupError("That backup is damaged.")


def _sync(handle: int) -> None:
    os.fsync(handle)
    if sys.platform == "darwin":
        import fcntl

        # There, fsync stops at the disk's cache. Network drives offer nothing more.
        with contextlib.suppress(OSError):
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """A file that only its owner can read, and that becomes `path` once it is safely on disk."""
    handle, draft = tempfile.mkstemp(prefix=f".{path.name[:40]}.", suffix=".part", dir=path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            yield file
            file.flush()
            _sync(handle)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
    if os.name == "posix":
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            _sync(folder)
        finally:
            os.close(folder)
