"""The table of command timings, on a new and a large campaign of each system."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from benchmarks.commands import SLOWEST_AUTOCOMPLETE, time_everything
from benchmarks.stopwatch import Stopwatch, timed_campaign
from engine.common import limits
from engine.systems.table_files import SYSTEMS

_MOST_REGIONS = {"earth": 14}  # whose days fill a campaign at about 60,000
_MAIN_STEPS = (
    "/weather today",
    "[Movement]",
    "/weather advance 1d",
    "[+1 hour]",
    "[Undo]",
    "/weather forecast",
    "/weather travel distance:168",
    "/weather travel distance:2000",
    "/weather history",
    "/weather calendar",
    "/weather set condition:Clear starts:2d",
    "/weather find weather:clear moon:full light:night",
    "/weather invent Aurora when:night, clear",
    "/campaign setup like:Köln",
    "/campaign start",
    "<Weather: Scotland>",
    "/campaign export",
)


@dataclass(frozen=True)
class Size:
    """How much is measured."""

    systems: Sequence[str] = tuple(SYSTEMS)
    regions: int = 24
    days: int = limits.ADVANCE_DAYS  # in a long advance
    rounds: int = 3


FULL_SIZE = Size()


@dataclass(frozen=True)
class Column:
    """One system's seconds for each step, and its days a second over ten years."""

    new: dict[str, float]
    large: dict[str, float]
    one_region_rate: float
    many_regions_rate: float

    def cell(self, step: str) -> str:
        if step not in self.new:
            return ""
        return f"{self.new[step] * 1000:,.1f} / {self.large[step] * 1000:,.1f}"


async def report(size: Size = FULL_SIZE, *, every_row: bool) -> None:
    columns = [await _measure(system, size) for system in size.systems]
    worst = _worst_seconds(columns)
    del worst[SLOWEST_AUTOCOMPLETE]

    print(f"\n| ms, new / large | {' | '.join(size.systems)} |")
    print(f"|---|{'--:|' * len(size.systems)}")
    for step in worst if every_row else _MAIN_STEPS:
        _step_row(f"`{step}`", step, columns)
    if not every_row:
        others = worst.keys() - _MAIN_STEPS
        slowest = max(others, key=lambda step: worst[step])
        _step_row(f"slowest of the other {len(others)}: `{slowest}`", slowest, columns)
    _step_row(SLOWEST_AUTOCOMPLETE, SLOWEST_AUTOCOMPLETE, columns)
    rates = [
        f"{column.one_region_rate:,.0f} / {column.many_regions_rate:,.0f}"
        for column in columns
    ]
    _row("ten years, days a second: one region / all", rates)


def _worst_seconds(columns: list[Column]) -> dict[str, float]:
    worst: dict[str, float] = {}
    for column in columns:
        for step in column.new:
            worst[step] = max(worst.get(step, 0), column.new[step], column.large[step])
    return worst


def _step_row(title: str, step: str, columns: list[Column]) -> None:
    _row(title, [column.cell(step) for column in columns])


def _row(title: str, cells: list[str]) -> None:
    print(f"| {title} | {' | '.join(cells)} |")


async def _measure(system: str, size: Size) -> Column:
    regions = min(size.regions, _MOST_REGIONS.get(system, limits.REGIONS))
    async with timed_campaign(system, regions=regions) as watch:
        await watch.command("/weather advance 7d")
        new = await time_everything(watch, system, size.rounds)
    async with timed_campaign(system, regions=regions) as watch:
        many_regions_rate = regions * await _days_a_second(watch, size.days)
        await watch.command("/weather advance 91d")  # to 90,000 days, in 24 regions
        await watch.press("Confirm")
        large = await time_everything(watch, system, size.rounds)
    return Column(new, large, await _one_region_rate(system, size), many_regions_rate)


async def _days_a_second(watch: Stopwatch, days: int) -> float:
    await watch.command(f"/weather advance {days}d")
    return days / await watch.press("Confirm")


async def _one_region_rate(system: str, size: Size) -> float:
    rates = []
    async with timed_campaign(system, regions=1) as watch:
        for _ in range(size.rounds):
            rates.append(await _days_a_second(watch, size.days))
            await watch.command("/weather undo")
    return median(rates)
