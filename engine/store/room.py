"""How much more a campaign can hold, and still fit in a backup. All of this blocks."""

from itertools import cycle, islice

from engine.campaign.campaign import Campaign
from engine.campaign.weather.natural_days import roll_days
from engine.common import limits
from engine.common.clock import DAY
from engine.store.day_blocks import DAYS_IN_BLOCK, Block
from engine.store.files import LEAST_WEIGHT
from engine.store.packing import Packed
from engine.store.rows import finished_days
from engine.store.rows.finished_days import Size
from engine.store.stored_archive import StoredArchive
from engine.weather.day import encode_day

_LARGE_DAY = Size(packed=1_000, unpacked=10_000)  # far more than any system's
_LEAST_SAMPLES = 6  # blocks, which then cover every season
_MARGIN = 1.06  # for a sample's error, and for the state's own growth


def room_left(packed: Packed, archive: StoredArchive) -> Size:
    """The bytes to spare once a change is written. Either may be less than none."""
    state = packed.state
    sizes = finished_days.sizes(archive.database, archive.campaign)
    kept = [size for index, size in sizes.items() if index not in state.emptied_regions]
    days = kept + [Size(block.packed, block.unpacked) for block in packed.days]

    # The state is counted as if it did not pack at all.
    packed_bytes = len(packed.encoded) + sum(each.packed for each in days)
    packed_bytes += sum(state.uploads.values())
    packed_bytes += LEAST_WEIGHT * len(state.standard_files)
    return Size(
        packed=limits.PACKED_BYTES - packed_bytes,
        unpacked=limits.UNPACKED_DAY_BYTES - sum(each.unpacked for each in days),
    )


def surely_fit(days: int, room: Size) -> bool:
    """Whether so many days, in all regions together, need no closer look."""
    return days <= _times_that_fits(_LARGE_DAY, room)


def days_that_fit(campaign: Campaign, room: Size) -> int:
    """How far all regions can go on, to judge by a sample of their days."""
    state = campaign.state
    regions = state.live_regions.items()
    count = max(len(regions), _LEAST_SAMPLES)
    blocks = []
    for number, (index, region) in enumerate(islice(cycle(regions), count)):
        first = state.latest_clock // DAY + number * DAYS_IN_BLOCK
        tables = campaign.current_tables(region.system)
        days = roll_days(
            tables, region.place, campaign.dates, seed=state.seed, first=first
        )
        days = campaign.inventor(index, region.place).add_to(days, first=first)
        blocks.append(Block.of(0, 0, map(encode_day, islice(days, DAYS_IN_BLOCK))))
    sample = Size(
        packed=sum(block.packed for block in blocks),
        unpacked=sum(block.unpacked for block in blocks),
    )
    days_in_sample = count * DAYS_IN_BLOCK / len(regions)
    by_size = int(days_in_sample * _times_that_fits(sample, room) / _MARGIN)
    by_size -= DAYS_IN_BLOCK  # a block that is written again counts twice until then
    return max(min(by_size, state.days_left), 0)


def _times_that_fits(size: Size, room: Size) -> float:
    return min(room.packed / size.packed, room.unpacked / size.unpacked)
