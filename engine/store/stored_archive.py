"""A campaign's `Archive`, read from the database."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.calendar.model import Calendar
from engine.common.errors import Refusal
from engine.effects.rules.rule_file import RuleFile
from engine.store import files
from engine.store.database import Database
from engine.store.files import KeptFile
from engine.store.rows import finished_days
from engine.systems.table_files import Tables
from engine.weather.day import Day, decode_day

# Looking takes no lock, so an undo or an import can come between two reads.
_CHANGED = "The campaign changed while I was reading it. Please try again."


@dataclass(frozen=True)
class StoredArchive:
    """One campaign's finished days and files. Every method blocks."""

    database: Database
    campaign: int

    def days(self, region: int, first: int, last: int) -> list[Day]:
        return [decode_day(line) for line in self.encoded_days(region, first, last)]

    def encoded_days(self, region: int, first: int, last: int) -> Iterator[bytes]:
        lines = finished_days.read_lines(
            self.database, self.campaign, region, first=first, last=last
        )
        for _ in range(first, last + 1):
            line = next(lines, None)
            if not line:
                raise Refusal(_CHANGED)
            yield line

    def tables(self, tables_id: str) -> Tables:
        return files.tables(tables_id, self.text)

    def calendar(self, upload_id: str) -> Calendar:
        return files.calendar(upload_id, self.text)

    def rules(self, upload_id: str) -> RuleFile:
        return files.rules(upload_id, self.text)

    def text(self, file: str) -> str:
        """The text of the file with this id."""
        rows = self.database.read_blocking(
            "SELECT file, data FROM files WHERE campaign = ? AND file = ?",
            self.campaign,
            file,
        )
        if not rows:
            raise Refusal(_CHANGED)
        return KeptFile(*rows[0]).text
