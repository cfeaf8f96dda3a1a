"""What inventions add to the time that weather takes to roll and to live through."""

from statistics import median

from benchmarks.stopwatch import timed_campaign
from engine.common import limits

_SORTS = (
    "condition:Thunderstorm every:10d lasts:3h",
    "condition:Cloudy when:clear, partly cloudy",
    "when:rain, full moon",
    "when:night, clear",
    "condition:Fog when:winter, dawn every:3d lasts:2d",
)
_COUNTS = (0, 5, 10, 15, 20, 25)


async def report(
    counts: tuple[int, ...] = _COUNTS, days: int = limits.ADVANCE_DAYS
) -> None:
    print("\n| Inventions | Ten years, ms | `/weather advance 1d` | One more |")
    print("|--:|--:|--:|--:|")
    async with timed_campaign("earth", regions=1) as watch:
        invented = 0
        inventing = 0.0
        for count in counts:
            for number in range(invented, count):
                sort = _SORTS[number % len(_SORTS)]
                inventing = await watch.command(f"/weather invent W{number} {sort}")
            invented = count
            long = []
            short = []
            for _ in range(3):
                await watch.command(f"/weather advance {days}d")
                long.append(await watch.press("Confirm"))
                await watch.command("/weather undo")
                short.append(await watch.command("/weather advance 1d"))
            cells = [
                f"{n * 1000:,.0f}" for n in (median(long), median(short), inventing)
            ]
            print(f"| {count} | {' | '.join(cells)} |")
