"""Uploaded tables and calendars. An upload's id is a hash of its text."""

import zlib
from hashlib import sha256
from typing import NamedTuple, Self

from engine.store.database import Database

LEAST_WEIGHT = 8192  # bytes; this bounds how many uploads a campaign can keep


class KeptFile(NamedTuple):
    """A file as it is stored."""

    id: str
    data: bytes  # compressed

    @classmethod
    def of(cls, text: str) -> Self:
        encoded = text.encode()
        return cls(sha256(encoded).hexdigest()[:24], zlib.compress(encoded))

    @property
    def weight(self) -> int:
        """What it counts for against a campaign's limit."""
        return max(len(self.data), LEAST_WEIGHT)


def read_text(database: Database, guild: int, upload_id: str) -> str | None:
    """An upload's text, if the server has it. This blocks."""
    rows = database.read_blocking(
        "SELECT data FROM documents WHERE guild = ? AND name = ?", guild, upload_id
    )
    if not rows:
        return None
    [(data,)] = rows
    return zlib.decompress(data).decode()
