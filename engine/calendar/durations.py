"""Durations as people type them: `3d`, `1h30`, `a day and a half`, `2 months`."""

import re
from dataclasses import dataclass

from engine.calendar.dates import Dates
from engine.common.clock import DAY, HOUR, TURN
from engine.common.errors import Refusal, quoted
from engine.common.numbers import read_number

_MINUTES_IN = {
    "m|r|rds?|rounds?|mins?|minutes?": 1,
    "t|turns?": TURN,
    "h|hrs?|hours?": HOUR,
    "d|days?": DAY,
    "tendays?": 10 * DAY,
    "fortnights?": 14 * DAY,
}
# These three are as long as the calendar says.
_WEEKS = "w|wks?|weeks?"
_MONTHS = "mos?|months?"
_YEARS = "y|yrs?|years?"

_NUMBER_WORDS = {
    "half an": "0.5",
    "half a": "0.5",
    "an": "1",
    "a": "1",
    "one": "1",
    "two": "2",
    "three": "3",
    "four": "4",
    "five": "5",
    "six": "6",
    "seven": "7",
    "eight": "8",
    "nine": "9",
    "ten": "10",
}
_NUMBER_WORD = re.compile(rf"\b({'|'.join(_NUMBER_WORDS)})\b")
# A number, its unit, and whatever parts it from the next: `1 day, and `.
_TERM = re.compile(r"(\d[\d.,]*|\.\d+) ?([a-z]+)(?:,? (?:and )?|,|(?=\d)|$)")


@dataclass
class Duration:
    """A length of time. Months and years are kept apart, as their lengths vary."""

    minutes: float = 0
    months: float = 0
    years: float = 0

    def after(self, dates: Dates, start: int) -> int:
        """The minute that is this long after another."""
        return self._counted_from(dates, start, direction=1)

    def before(self, dates: Dates, end: int) -> int:
        """The minute that is this long before another."""
        return self._counted_from(dates, end, direction=-1)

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


def read_duration(text: str, *, typed: str, week_days: int) -> Duration | None:
    """The duration that lower-case `text` gives, or None if it is not one.

    A duration is one or more terms, each a number and a unit, with nothing left over.
    `typed` is the whole of what was typed, for a refusal to quote.
    """
    text = _in_digits(text)
    if re.fullmatch(r"[\d.,]*\d", text) and read_number(text):
        raise Refusal(
            f"{text} what? Add a unit: {text}d for days, {text}h for hours, "
            f"or {text} min."
        )
    terms = _TERM.findall(text)
    left_over = _TERM.sub("", text)
    if not terms or left_over:
        return None

    duration = Duration()
    follows_hours = False
    for digits, unit in terms:
        found = read_number(digits)
        if not found:
            return None
        # The m of `1h 30m` is plain, but alone it is not.
        if unit == "m" and not follows_hours:
            raise Refusal(
                f"{quoted(typed)} could be minutes or months. "
                f"Write {digits} min or {digits} months."
            )
        if size := _minutes_in(unit, week_days):
            duration.minutes += found.number * size
            follows_hours = size == HOUR
        elif re.fullmatch(_MONTHS, unit):
            duration.months += found.number
        elif re.fullmatch(_YEARS, unit):
            duration.years += found.number
        else:
            return None
    return duration


def _in_digits(text: str) -> str:
    """Text in which every amount is digits with a unit after them."""
    text = _NUMBER_WORD.sub(lambda word: _NUMBER_WORDS[word[1]], text).rstrip(".")
    # `1h30` is `1h30m`.
    text = re.sub(r"(\dh\d\d)$", r"\1m", text)
    # `a day and a half`, which is by now `1 day and 1 half`, is `1.5 day`.
    return re.sub(r"(\d+) ?([a-z]+) and 1 half$", r"\1.5 \2", text)


def _minutes_in(unit: str, week_days: int) -> int | None:
    if re.fullmatch(_WEEKS, unit):
        return week_days * DAY
    for spelling, minutes in _MINUTES_IN.items():
        if re.fullmatch(spelling, unit):
            return minutes
    return None
