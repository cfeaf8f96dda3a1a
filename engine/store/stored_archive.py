"""A campaign's `Archive`, read from the database."""

import threading
from collections.abc import Iterator
from dataclasses import dataclass

from cachetools import LRUCache, cached

from engine.calendar.files import read_toml
from engine.calendar.model import Calendar
from engine.common.errors import Refusal
from engine.store import day_blocks, kept_files
from engine.store.database import Database
from engine.systems.table_files import Tables, read_tables
from engine.weather.day import Day, decode_day

_UPLOADS_CACHED = 64  # of each kind

# Looking takes no lock, so an undo or an import can come between two reads.
_CHANGED = "The campaign changed while I was reading it. Please try again."


def _upload_key(archive: "StoredArchive", upload_id: str) -> str:
    """An id is a hash of its text, so one cache can serve every server."""
    return upload_id


@dataclass(frozen=True)
class StoredArchive:
    """One server's finished days and uploads. Every method blocks."""

    database: Database
    guild: int

    def days(self, region: int, first: int, last: int) -> list[Day]:
        days = [decode_day(line) for line in self.encoded_days(region, first, last)]
        if len(days) != last - first + 1:
            raise Refusal(_CHANGED)
        return days

    def encoded_days(self, region: int, first: int, last: int) -> Iterator[bytes]:
        return day_blocks.read_lines(
            self.database, self.guild, region, first=first, last=last
        )

    @cached(LRUCache(_UPLOADS_CACHED), key=_upload_key, condition=threading.Condition())
    def tables(self, upload_id: str) -> Tables:
        return read_tables(self.text(upload_id), upload_id)

    @cached(LRUCache(_UPLOADS_CACHED), key=_upload_key, condition=threading.Condition())
    def calendar(self, upload_id: str) -> Calendar:
        return read_toml(self.text(upload_id))

    def text(self, upload_id: str) -> str:
        """An upload as it was sent."""
        text = kept_files.read_text(self.database, self.guild, upload_id)
        if text is None:
            raise Refusal(_CHANGED)
        return text
