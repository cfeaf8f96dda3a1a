"""Finished days are stored in blocks, so that ten years are a few dozen rows."""

import zlib
from collections.abc import Iterable, Iterator
from itertools import islice

from engine.store.database import Database

DAYS = 64
_ROWS_AT_A_TIME = 32

Block = tuple[int, int, bytes]  # region, number, data


def pack(
    region: int, first: int, lines: Iterable[bytes], tail: bytes | None = None
) -> Iterator[Block]:
    """Days from `first` on, after those in `tail`. Whatever an undone advance left there is overwritten."""
    number, before = divmod(first, DAYS)
    batch, remaining = unpack(tail)[:before] if tail else [b""] * before, iter(lines)
    while more := list(islice(remaining, DAYS - len(batch))):
        yield region, number, zlib.compress(b"\n".join(batch + more), 1)
        number, batch = number + 1, []


def unpack(data: bytes) -> list[bytes]:
    return zlib.decompress(data).split(b"\n")


def lines(blocks: Iterable[bytes], first: int, count: int) -> Iterator[bytes]:
    """So many days, out of blocks that start with the one that holds `first`."""
    return islice(
        (line for data in blocks for line in unpack(data)),
        first % DAYS,
        first % DAYS + count,
    )


async def fetch(
    database: Database, guild: int, region: int, first: int, last: int
) -> list[bytes]:
    found: list[bytes] = []
    for start in range(
        first // DAYS, last // DAYS + 1, _ROWS_AT_A_TIME
    ):  # other servers share the reader
        rows = await database.read(
            "SELECT data FROM days WHERE guild = ? AND region = ? AND block BETWEEN ? AND ? ORDER BY block",
            guild,
            region,
            start,
            min(start + _ROWS_AT_A_TIME - 1, last // DAYS),
        )
        found += (data for (data,) in rows)
    return found


async def tails(
    database: Database, guild: int, firsts: dict[int, int]
) -> dict[int, bytes]:
    """For each region, the stored block that its next day belongs in."""
    pairs = [
        value for region, first in firsts.items() for value in (region, first // DAYS)
    ]
    wanted = f"(VALUES {','.join(['(?,?)'] * len(firsts))})"
    sql = f"SELECT region, data FROM {wanted} CROSS JOIN days WHERE guild = ? AND region = column1 AND block = column2"
    return dict(await database.read(sql, *pairs, guild)) if firsts else {}
