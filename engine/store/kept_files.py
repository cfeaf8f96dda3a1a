"""A campaign's files: its uploads, and the standard files that it has used."""

import zlib
from typing import NamedTuple, Self

from engine.common.files.data_files import file_id

LEAST_WEIGHT = 8192  # bytes; this bounds how many uploads a campaign can keep
_MOST_PACKING = 16  # and this bounds what they unpack to


class KeptFile(NamedTuple):
    """A row of the `files` table, without its campaign."""

    id: str
    data: bytes  # compressed

    @classmethod
    def of(cls, text: str) -> Self:
        return cls(file_id(text), zlib.compress(text.encode()))

    @property
    def text(self) -> str:
        return zlib.decompress(self.data).decode()

    @property
    def weight(self) -> int:
        """What it counts for against a campaign's limit."""
        return max(
            len(self.data), len(self.text.encode()) // _MOST_PACKING, LEAST_WEIGHT
        )
