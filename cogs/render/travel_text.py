"""Journeys in short, plain words."""

from collections import Counter
from collections.abc import Mapping, Sequence

from cogs.render import weather_text
from cogs.render.markup import italic, joined, labelled
from cogs.render.stories import story
from cogs.render.totals import totals
from engine.common import limits
from engine.common.clock import DAY, ClockFace, hours_and_minutes
from engine.common.text import counted, join_present, listed
from engine.common.units import Units
from engine.effects.travel.distance import Distance
from engine.effects.travel.hours import USUAL_MINUTES, MarchingHours
from engine.effects.travel.table import Gear, Means
from engine.views.public.travel_log import DaysTravel, TravelLog
from engine.weather import summary

MEANS: dict[Means, str] = {
    "foot": "on foot",
    "mount": "mounted",
    "cart": "by cart",
    "sled": "by sled",
    "ship": "by ship",
}
ICONS: dict[Means, str] = {
    "foot": "🥾",
    "mount": "🐎",
    "cart": "🛞",
    "sled": "🛷",
    "ship": "⛵",
}
GEAR_NAMES: dict[Gear, str] = {
    "cold": "cold-weather gear",
    "heat": "hot-weather gear",
    "snowshoes": "snowshoes",
}
_MOST_CHECKS = 3


def on_the_way(destination: str | None, left: Distance, units: Units) -> str:
    going = f"On the way to {destination}" if destination else "On the way"
    return f"{going}, {to_go(left, units)}"


def to_go(left: Distance, units: Units) -> str:
    shown = left.show(units)
    return "almost there" if shown.startswith("0 ") else f"{shown} to go"


def progress(log: TravelLog, destination: str | None) -> str:
    """How far a party has come, and whether it is there."""
    covered = f"{log.covered.show(log.units)} {MEANS[log.by]}"
    if log.left:
        return f"{covered}. {on_the_way(destination, log.left, log.units)}."
    return f"{covered}. " + (
        f"Arrived at {destination}." if destination else "Arrived."
    )


def marching_hours(hours: MarchingHours, clock: ClockFace) -> str:
    if hours.start is None:
        return f"{hours_and_minutes(hours.minutes)} a day"
    return clock.from_and_to(hours.start, hours.start + hours.minutes)


def pace_text(pace: Distance, by: Means, hours: MarchingHours, units: Units) -> str:
    """A fair day's distance, in the party's own hours."""
    if by == "ship":
        return f"{pace.show(units)} a day in a fair wind"
    days_march = pace.times(hours.minutes / USUAL_MINUTES)
    return f"{days_march.show(units)} a day in fair weather"


def is_too_long_to_list(log: TravelLog) -> bool:
    return log.minutes > limits.DAYS_LISTED * DAY


def day_lines(
    log: TravelLog, more: Mapping[int, Sequence[str]] | None = None
) -> list[str]:
    """Each day's distance and weather; and under that, its details and any more."""
    travel = {each.day: each for each in log.days}
    lines: list[str] = []
    for day, spans in summary.by_day(log.spans):
        made = travel.get(day)
        distance = made.distance.show(log.units) if made else "in camp"
        if not made and day - 1 in travel and day == log.spans[-1].start // DAY:
            distance = ""  # it may be the end of yesterday's march
        symbol = weather_text.icon_of_day(spans)
        label = join_present(", ", log.dates.short(day), distance)
        details = [
            *weather_text.figures(spans, log.units),
            weather_text.fords_text(spans, log.fords_closed, log.dates.clock),
            *weather_text.hazard_sights(spans, log.units),
            *_difficulties(made, log.units),
            *(more or {}).get(day, ()),
        ]
        line = labelled(label, f"{symbol} {story(spans, log.dates.clock)}")
        if text := weather_text.dotted(*details):
            line = joined(line, "\n", italic(text))
        lines.append(line)
    return lines


def _difficulties(made: DaysTravel | None, units: Units) -> list[str | None]:
    if not made:
        return []
    return [slowed(made.slowed_by), made.lost and units.convert_text(made.lost)]


def slowed(causes: Sequence[str]) -> str | None:
    return f"slowed: {listed(causes)}" if causes else None


def summed_up(log: TravelLog) -> list[str]:
    """A long journey in a few lines."""
    lines = list(totals(log.spans, log.fords_closed, log.dates, log.units))
    slow_days = sum(bool(each.slowed_by) for each in log.days)
    if slow_days:
        causes = log.slowed_by or next(
            each.slowed_by for each in log.days if each.slowed_by
        )
        lines.append(
            labelled("Slowed", f"on {counted(slow_days, 'day')}: {listed(causes)}")
        )
    checks = Counter(each.lost for each in log.days if each.lost)
    for check, days in checks.most_common(_MOST_CHECKS):
        text = log.units.convert_text(check)
        lines.append(labelled("Hard to navigate", f"on {counted(days, 'day')}: {text}"))
    return lines
