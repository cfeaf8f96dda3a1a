"""The `days` table. The functions that read it block."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from engine.campaign.archive import UnsavedDays
from engine.campaign.state import CampaignState
from engine.common.clock import DAY
from engine.store.database import Database, Writer
from engine.store.day_blocks import DAYS_IN_BLOCK, Block, lines_in, pack

_BLOCKS_AT_A_TIME = 32  # other servers share the reader


class Size(NamedTuple):
    """How many bytes something takes."""

    packed: int
    unpacked: int


def pack_unsaved(
    database: Database, campaign: int, unsaved: dict[int, UnsavedDays]
) -> list[Block]:
    """The blocks to write, so as to add these days to each region's stored ones."""
    blocks: list[Block] = []
    for region, days in unsaved.items():
        number = days.first // DAYS_IN_BLOCK
        stored = next(_fetch(database, campaign, region, number, number), None)
        blocks += pack(region, days.first, days.encoded, stored)
    return blocks


def read_lines(
    database: Database, campaign: int, region: int, *, first: int, last: int
) -> Iterator[bytes]:
    """A region's stored days from one number to another, still encoded."""
    blocks = _fetch(
        database, campaign, region, first // DAYS_IN_BLOCK, last // DAYS_IN_BLOCK
    )
    lines = (line for data in blocks for line in lines_in(data))
    skipped = first % DAYS_IN_BLOCK
    return islice(lines, skipped, skipped + last - first + 1)


def sizes(database: Database, campaign: int) -> dict[int, Size]:
    """The size of each region's stored days."""
    rows = database.read_blocking(
        "SELECT region, sum(packed), sum(unpacked) FROM days "
        "WHERE campaign = ? GROUP BY region",
        campaign,
    )
    return {region: Size(packed, unpacked) for region, packed, unpacked in rows}


async def erase_later(sql: Writer, campaign: int, state: CampaignState) -> None:
    """Erase the days and regions that came after an earlier state."""
    await sql.run(
        "DELETE FROM days WHERE campaign = ? AND (region >= ? OR block > ?)",
        campaign,
        len(state.regions),
        state.latest_clock // DAY // DAYS_IN_BLOCK,
    )


async def erase_forgotten(sql: Writer, campaign: int, state: CampaignState) -> None:
    """Erase the blocks from before a campaign's first day."""
    await sql.run(
        "DELETE FROM days WHERE campaign = ? AND block < ?",
        campaign,
        state.first_day // DAYS_IN_BLOCK,
    )


async def erase_region(sql: Writer, campaign: int, region: int) -> None:
    await sql.run(
        "DELETE FROM days WHERE campaign = ? AND region = ?", campaign, region
    )


def _fetch(
    database: Database, campaign: int, region: int, first: int, last: int
) -> Iterator[bytes]:
    """The data of a region's blocks from one number to another."""
    for start in range(first, last + 1, _BLOCKS_AT_A_TIME):
        rows = database.read_blocking(
            "SELECT data FROM days WHERE campaign = ? AND region = ? "
            "AND block BETWEEN ? AND ? ORDER BY block",
            campaign,
            region,
            start,
            min(start + _BLOCKS_AT_A_TIME - 1, last),
        )
        for (data,) in rows:
            yield data
