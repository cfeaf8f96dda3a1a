"""Finished days, which are stored in blocks so that ten years are a few dozen rows.

A block is compressed lines of JSON, a line to a day. The functions that read it block.
"""

import zlib
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from engine.campaign.archive import UnsavedDays
from engine.store.database import Database

DAYS_IN_BLOCK = 64
_BLOCKS_AT_A_TIME = 32  # other servers share the reader


class Block(NamedTuple):
    """A row of the `days` table, without its guild."""

    region: int
    number: int
    data: bytes


def pack(
    region: int, first: int, lines: Iterable[bytes], stored: bytes | None = None
) -> Iterator[Block]:
    """Blocks for the days from `first` on. `stored` is its block as it stands.

    Whatever an undone advance left in that block is overwritten. If there is no
    block, blank lines stand for the days before the region began.
    """
    number, days_before = divmod(first, DAYS_IN_BLOCK)
    earlier = _unpack(stored)[:days_before] if stored else [b""] * days_before
    remaining = iter(lines)
    while more := list(islice(remaining, DAYS_IN_BLOCK - len(earlier))):
        yield Block(region, number, zlib.compress(b"\n".join(earlier + more), level=1))
        number += 1
        earlier = []


def pack_unsaved(
    database: Database, guild: int, unsaved: dict[int, UnsavedDays]
) -> list[Block]:
    """The blocks to write, so as to add these days to each region's stored ones."""
    blocks: list[Block] = []
    for region, days in unsaved.items():
        number = days.first // DAYS_IN_BLOCK
        stored = next(_fetch(database, guild, region, number, number), None)
        blocks += pack(region, days.first, days.encoded, stored)
    return blocks


def read_lines(
    database: Database, guild: int, region: int, *, first: int, last: int
) -> Iterator[bytes]:
    """A region's stored days from one number to another, still encoded."""
    blocks = _fetch(
        database, guild, region, first // DAYS_IN_BLOCK, last // DAYS_IN_BLOCK
    )
    lines = (line for data in blocks for line in _unpack(data))
    skipped = first % DAYS_IN_BLOCK
    return islice(lines, skipped, skipped + last - first + 1)


def _unpack(data: bytes) -> list[bytes]:
    return zlib.decompress(data).split(b"\n")


def _fetch(
    database: Database, guild: int, region: int, first: int, last: int
) -> Iterator[bytes]:
    """The data of a region's blocks from one number to another."""
    for start in range(first, last + 1, _BLOCKS_AT_A_TIME):
        rows = database.read_blocking(
            "SELECT data FROM days "
            "WHERE guild = ? AND region = ? AND block BETWEEN ? AND ? ORDER BY block",
            guild,
            region,
            start,
            min(start + _BLOCKS_AT_A_TIME - 1, last),
        )
        for (data,) in rows:
            yield data
