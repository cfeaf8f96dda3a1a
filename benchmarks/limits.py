"""What the largest files and campaigns cost."""

import gc
import gzip
import time
import tracemalloc
import zlib
from collections.abc import Callable
from datetime import date
from functools import partial
from statistics import median
from typing import NamedTuple

from msgspec import json

from benchmarks.stopwatch import timed_campaign
from benchmarks.worst_files import worst_files
from engine.calendar.files import DEFAULT_PRESET, preset_text
from engine.campaign.campaign import Campaign
from engine.campaign.party import Arrival
from engine.campaign.state import Override
from engine.campaign.weather import rolling
from engine.common import limits
from engine.common.clock import DAY
from engine.common.files.data_files import file_id, standard_file
from engine.store import backup_file
from engine.store.schema import FORMAT

_RUNS = 3
_MIB = 2**20
_DAYS_OF_MOVES = 7
_OVERRIDES = 4900  # with as many moves, nearly all the records that there may be


class _Memory(NamedTuple):
    """In MiB."""

    kept: float
    peak: float


async def report(*, share: float = 1) -> None:
    """With a share under 1, each thing is only so much of its full size."""
    print("\n| At the limits | Seconds | MiB kept | MiB at the peak |")
    print("|---|--:|--:|--:|")
    for name, (read, text) in worst_files(share).items():
        _print_row(f"Read {name}", partial(read, text))
    most_days = round(limits.STORED_DAYS * share)
    for days in (most_days // 10, most_days):
        data = _backup(_campaign_of(days))
        label = f"Read a backup of {days:,} days in {len(data) // 1024} KiB"
        _print_row(label, partial(backup_file.read, data))
    most_overrides = round(_OVERRIDES * share)
    for count in (most_overrides // 10, most_overrides):
        label = f"`/weather why`, with {count:,} overrides and as many moves"
        print(f"| {label} | {await _seconds_for_why(count):.3f} | | |")


def _print_row(label: str, work: Callable[[], object]) -> None:
    seconds = median(_seconds(work) for _ in range(_RUNS))
    memory = _memory(work)
    print(f"| {label} | {seconds:.2f} | {memory.kept:.1f} | {memory.peak:.1f} |")


def _seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def _memory(work: Callable[[], object]) -> _Memory:
    """What some work's result holds, and the most that the work held at once."""
    tracemalloc.start()
    _result = work()
    gc.collect()
    kept, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return _Memory(kept / _MIB, peak / _MIB)


def _campaign_of(days: int) -> Campaign:
    """A new campaign that says it has so many days. `_backup` supplies them."""
    campaign = Campaign(rolling.new_campaign(date(2001, 1, 1), "limits"))
    campaign.change_region(0, last_day=days - 1)
    campaign.change_party(0, clock=days * DAY - 1)
    return campaign


def _backup(campaign: Campaign) -> bytes:
    """An export in which all days are the same, so that it packs very small."""
    files = [preset_text(DEFAULT_PRESET), standard_file("classic")]
    campaign.change(standard_files=tuple(map(file_id, files)))
    header = backup_file.Header("weatherwright", FORMAT)
    lines = [json.encode(each) for each in (header, campaign.state, *files)]
    for region in campaign.state.regions:
        lines += [json.encode(region.today)] * region.finished_days
    checksum = zlib.crc32(b"".join(lines))
    return gzip.compress(b"\n".join([*lines, b"%d" % checksum]))


def _crowded(count: int) -> Campaign:
    """A campaign with so many moves, and so many overrides that are all in force."""
    campaign = _campaign_of(_DAYS_OF_MOVES)
    now = campaign.state.latest_clock
    [region] = campaign.state.regions
    overrides = [
        Override(0, now - n, now + DAY + n, region.today.tables_id, shift=n % 9)
        for n in range(count)
    ]
    campaign.change(regions=(region, region), overrides=tuple(overrides))
    moves = [Arrival(now - count + n, n % 2) for n in range(1, count + 1)]
    campaign.change_party(0, route=(Arrival(0, 0), *moves))
    return campaign


async def _seconds_for_why(count: int) -> float:
    async with timed_campaign("classic", regions=1) as watch:
        await watch.command("/campaign import", file=("f", _backup(_crowded(count))))
        await watch.press("Confirm")
        return median([await watch.command("/weather why") for _ in range(_RUNS)])
