"""What a campaign has that is too large for its state: finished days and files."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from engine.calendar.model import Calendar
from engine.effects.rules.rule_file import RuleFile
from engine.systems.table_files import Tables
from engine.weather.day import Day, decode_day, encode_day


class Archive(Protocol):
    """Fetches what has been saved. It may block, so use it from a worker thread."""

    def days(self, region: int, first: int, last: int) -> list[Day]: ...

    def tables(self, tables_id: str) -> Tables: ...

    def calendar(self, upload_id: str) -> Calendar: ...

    def rules(self, upload_id: str) -> RuleFile: ...


class EmptyArchive:
    """The archive of a campaign that has not been saved."""

    def days(self, region: int, first: int, last: int) -> list[Day]:
        raise LookupError(f"day {first} is missing")

    def tables(self, tables_id: str) -> Tables:
        raise LookupError("some tables are missing")

    def calendar(self, upload_id: str) -> Calendar:
        raise LookupError("its calendar is missing")

    def rules(self, upload_id: str) -> RuleFile:
        raise LookupError("its rules are missing")


@dataclass
class UnsavedDays:
    """Days of one region that have been finished since the campaign was loaded."""

    first: int
    encoded: list[bytes]


class FinishedDays:
    """Every region's finished days, saved or not, each decoded when first asked for."""

    def __init__(self, archive: Archive) -> None:
        self.unsaved: dict[int, UnsavedDays] = {}
        self._archive = archive
        self._decoded: dict[int, dict[int, Day]] = {}

    def get(self, region: int, first: int, last: int) -> list[Day]:
        """A region's days from one number to another, inclusive."""
        decoded = self._decoded.setdefault(region, {})
        numbers = range(first, last + 1)
        missing = [number for number in numbers if number not in decoded]
        if missing:
            days = self._load(region, missing[0], missing[-1])
            decoded.update(enumerate(days, start=missing[0]))
        return [decoded[number] for number in numbers]

    def add(
        self, region: int, first: int, days: Sequence[Day], *, needed_soon: bool
    ) -> None:
        """Take in a region's next days.

        Decoded days are bulky, so only those that are needed soon are kept that way.
        """
        unsaved = self.unsaved.setdefault(region, UnsavedDays(first, []))
        unsaved.encoded += map(encode_day, days)
        if needed_soon:
            self._decoded.setdefault(region, {}).update(enumerate(days, start=first))

    def _load(self, region: int, first: int, last: int) -> list[Day]:
        unsaved = self.unsaved.get(region)
        if not unsaved or last < unsaved.first:
            return self._archive.days(region, first, last)
        days = []
        if first < unsaved.first:
            days = self._archive.days(region, first, unsaved.first - 1)
        start = max(first - unsaved.first, 0)
        lines = unsaved.encoded[start : last - unsaved.first + 1]
        return days + [decode_day(line) for line in lines]
