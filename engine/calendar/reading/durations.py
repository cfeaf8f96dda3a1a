"""Durations as people type them: `3d`, `1h30`, `a day and a half`, `long rest`."""

import math
import re
from dataclasses import dataclass
from typing import NamedTuple

from engine.calendar.dates import Dates
from engine.calendar.model import Calendar
from engine.calendar.reading.time_words import time_words
from engine.calendar.reading.typed_names import is_a_name
from engine.common.clock import DAY, HOUR, SECONDS_A_MINUTE
from engine.common.errors import Refusal, quoted
from engine.common.number_words import in_digits
from engine.common.numbers import read_number, refuse_dice
from engine.common.text import plain

_PADDING = re.compile(r"\b(?:after|another|about|around|more|full|whole) ")
# A number, its unit, and whatever parts it from the next: `1 day, and `.
_TERM = re.compile(
    r"(\d[\d.,]*|\.\d+)[ -]?([a-z]+(?: [a-z]+)??)"
    r"(?:$|(?=\d)|\.?(?:,? (?:and |[&+] )?|[,+])(?=\.?\d))"
)
_ARMY_TIME = re.compile(r"(?P<hour>[01]\d|2[0-3])(?P<minute>[0-5]\d) ?(?:hours|hrs)")
_TIME_WITHOUT_A_COLON = re.compile(r"(?P<hour>[01]\d|2[0-3])\.?(?P<minute>[0-5]\d)")


@dataclass(frozen=True)
class Duration:
    """A length of time. Months and years are kept apart, as their lengths vary."""

    minutes: float = 0
    months: float = 0
    years: float = 0
    rounds: float = 0  # as typed; `minutes` includes them

    def after(self, dates: Dates, start: int) -> int:
        """The minute that is this long after another."""
        return self._counted_from(dates, start, direction=1)

    def before(self, dates: Dates, end: int) -> int:
        """The minute that is this long before another."""
        return self._counted_from(dates, end, direction=-1)

    def about_minutes(self, calendar: Calendar) -> float:
        """Its length where it has no start, and so has months of the usual length."""
        years = self.years + self.months / (len(calendar.yearly_months) or 1)
        return self.minutes + years * calendar.mean_year * DAY

    def _counted_from(self, dates: Dates, minute: int, direction: int) -> int:
        day, time = divmod(minute, DAY)
        if self.months or self.years:
            day = dates.add_months(
                day,
                months=direction * int(self.months),
                years=direction * int(self.years),
            )
            # Half a month is half of the month that comes next; so too for years.
            next_month = dates.add_months(day, months=direction) - day
            next_year = dates.add_months(day, years=direction) - day
            day += round(self.months % 1 * next_month + self.years % 1 * next_year)
        return day * DAY + time + direction * round(self.minutes)


class _Unit(NamedTuple):
    """A unit of time, and the ways to type it."""

    name: str
    also: tuple[str, ...]
    size: Duration


def minutes_in_rounds(rounds: float, round_seconds: int) -> int:
    """The clock has no seconds, so part of a minute counts as a whole one."""
    return math.ceil(rounds * round_seconds / SECONDS_A_MINUTE)


def read_duration(
    text: str, *, typed: str, calendar: Calendar, round_seconds: int
) -> Duration | None:
    """The duration that lower-case `text` gives, or None if it is not one.

    A duration is one or more terms, each a number and a unit, with nothing left over.
    `typed` is the whole of what was typed, for a refusal to quote.
    """
    units = _units(calendar)
    text = _PADDING.sub("", text).rstrip(".")
    if any(text == unit.name for unit in units):
        text = f"1 {text}"
    text = _with_last_unit(in_digits(text))
    _refuse_unclear(text, typed)

    terms = _TERM.findall(text)
    left_over = _TERM.sub("", text)
    if not terms or left_over:
        return None

    sizes = {name: unit.size for unit in units for name in (unit.name, *unit.also)}
    amounts: dict[Duration, float] = {}
    for digits, name in terms:
        # The m of `1h 30m` is plain, but alone it is not.
        if name == "m" and sizes["hour"] not in amounts:
            raise Refusal(
                f"{quoted(typed)} could be minutes or months. "
                f"Write {digits} min or {digits} months."
            )
        found = read_number(digits)
        if not found or name not in sizes:
            return None
        size = sizes[name]
        if size in amounts and found.number >= 1:  # `1 d 4 days` is not 5 days
            return None
        amounts[size] = amounts.get(size, 0) + found.number
    minutes = sum(size.minutes * amount for size, amount in amounts.items())
    rounds = sum(size.rounds * amount for size, amount in amounts.items())
    return Duration(
        minutes=minutes + minutes_in_rounds(rounds, round_seconds),
        months=sum(size.months * amount for size, amount in amounts.items()),
        years=sum(size.years * amount for size, amount in amounts.items()),
        rounds=rounds,
    )


def plain_duration(typed: str, calendar: Calendar) -> Duration | None:
    """A duration that is typed by itself, where a game's rounds do not matter."""
    return read_duration(
        plain(typed), typed=typed, calendar=calendar, round_seconds=SECONDS_A_MINUTE
    )


def _units(calendar: Calendar) -> list[_Unit]:
    week = calendar.week_length * DAY
    units = [
        _Unit("minute", ("minutes", "min", "mins", "m"), Duration(minutes=1)),
        _Unit("hour", ("hours", "hr", "hrs", "h"), Duration(minutes=HOUR)),
        _Unit("day", ("days", "d"), Duration(minutes=DAY)),
        _Unit("week", ("weeks", "wk", "wks", "w"), Duration(minutes=week)),
        _Unit("month", ("months", "mth", "mths", "mo", "mos"), Duration(months=1)),
        _Unit("year", ("years", "yr", "yrs", "y"), Duration(years=1)),
    ]
    words = time_words()
    of_games = [_Unit("round", words.rounds, Duration(rounds=1))]
    for length in words.lengths:
        of_games.append(_Unit(length.name, length.also, Duration(length.minutes)))
    # 3 Watch may be a date.
    return units + [unit for unit in of_games if not is_a_name(calendar, unit.name)]


def _with_last_unit(text: str) -> str:
    """Text in which a last number that goes without its unit has been given it."""
    # `1h30` is `1h30m`.
    text = re.sub(r"(\d ?(?:h|hrs?|hours?) ?\d\d)$", r"\1m", text)
    # `a day and a half`, which is by now `1 day and 0.5`, is `1 day and 0.5 day`.
    return re.sub(r"\d ?([a-z][a-z ]*) and 0\.\d+$", r"\g<0> \1", text)


def _refuse_unclear(text: str, typed: str) -> None:
    """Ask about dice, about a bare number, and about `1400 hours`."""
    refuse_dice(text)
    if re.fullmatch(r"[\d.,]*\d", text) and read_number(text):
        advice = f"Add a unit: {text}d for days, {text}h for hours, or {text} min."
        if time := _TIME_WITHOUT_A_COLON.fullmatch(text):
            advice += f" For a time of day, write {time['hour']}:{time['minute']}."
        raise Refusal(f"{text} what? {advice}")
    if time := _ARMY_TIME.fullmatch(text):
        raise Refusal(
            f"{quoted(typed)} could be a time of day or a duration. Write "
            f"{time['hour']}:{time['minute']} or {int(time['hour'] + time['minute'])}h."
        )
