"""A campaign's files: its uploads, and the standard files that it has used.

Those that have been read lately stay parsed, up to a total size. An id is a hash of a
text, so one cache serves every campaign. Whoever asks for a file that is being read
waits for that reading.
"""

import threading
import zlib
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, Self

from cachetools import LRUCache, cached

from engine.calendar.files import presets_by_id, read_toml
from engine.calendar.model import Calendar
from engine.campaign.state import CampaignState
from engine.common.files.data_files import file_id, parse_toml
from engine.common.files.file_bulk import FOR_A_KEPT_FILE, weight_of
from engine.effects.rules.rule_file import RuleFile, read_rules
from engine.systems.table_files import (
    Tables,
    files_of,
    lender_of,
    standard_tables_with_id,
    tables_in,
)

LEAST_WEIGHT = 8192  # bytes; this bounds how many uploads a campaign can keep
_MOST_PACKING = 16  # and this bounds what they unpack to

TextOf = Callable[[str], str]  # a file's text, given its id

_BYTES_KEPT = 128 * 2**20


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


class _Parsed(NamedTuple):
    value: Any
    weight: int


_KEPT = LRUCache[tuple[str, str], _Parsed](
    _BYTES_KEPT, getsizeof=lambda parsed: parsed.weight
)


def tables(tables_id: str, text_of: TextOf) -> Tables:
    """Tables that were accepted once before."""

    def read() -> _Parsed:
        lender = None
        if lender_id := lender_of(tables_id):
            lender = standard_tables_with_id(lender_id) or tables(lender_id, text_of)
        text = text_of(files_of(tables_id)[0])
        found = tables_in(parse_toml(text, FOR_A_KEPT_FILE), text, lender)
        if found.id != tables_id:
            raise LookupError("some tables are missing")
        return _Parsed(found, found.weight)

    found: Tables = _once(("tables", tables_id), read).value
    return found


def keep_tables(uploaded: Tables) -> None:
    """Take in tables that have just been read, as the next command will want them."""
    _once(("tables", uploaded.id), lambda: _Parsed(uploaded, uploaded.weight))


def calendar(file: str, text_of: TextOf) -> Calendar:
    read = partial(read_toml, room=FOR_A_KEPT_FILE)
    found: Calendar = _once(
        ("calendar", file), lambda: _parsed(read, text_of(file))
    ).value
    return found


def rules(file: str, text_of: TextOf) -> RuleFile:
    found: RuleFile = _once(
        ("rules", file), lambda: _parsed(read_rules, text_of(file))
    ).value
    return found


def are_kept(state: CampaignState) -> bool:
    """Whether the uploads that a campaign has in force can be had without parsing."""
    keys = [
        ("tables", tables_id)
        for tables_id in state.own_tables.values()
        if not standard_tables_with_id(tables_id)  # an upload with no edits
    ]
    if state.calendar not in presets_by_id():
        keys.append(("calendar", state.calendar))
    if state.own_rules:
        keys.append(("rules", state.own_rules))
    return all(key in _KEPT for key in keys)


def _parsed(read: Callable[[str], object], text: str) -> _Parsed:
    return _Parsed(read(text), weight_of(text))


@cached(
    _KEPT,
    key=lambda key, read: key,
    condition=threading.Condition(),
)
def _once(key: tuple[str, str], read: Callable[[], _Parsed]) -> _Parsed:
    return read()
