"""A calendar laid over a campaign's days, and dates as people type them."""

import re
from bisect import bisect
from collections.abc import Iterator
from typing import Literal, NamedTuple

from engine.calendar.model import LAST_YEAR, Calendar, Date
from engine.calendar.seasons import seasons_from
from engine.common import limits
from engine.common.clock import DAY, time_of_day
from engine.common.errors import Refusal, quoted
from engine.common.text import counted, folded
from engine.weather.season import Season

Lean = Literal[
    "future", "past", "this year"
]  # where to look for a date that has no year
_FILLER = {"of", "the", "on", "in", "year", "day", "ad", "ce", "until", "to"}
_YEARS_TO_SEARCH = 400  # for a leap day


class Dates(NamedTuple):
    calendar: Calendar
    epoch: int  # the calendar's number for the campaign's day 0

    def date(self, day: int) -> Date:
        return self.calendar.date(self.epoch + day)

    def day(self, date: Date) -> int:
        return self.calendar.number(date) - self.epoch

    def seasons(self, day: int, southern: bool) -> Iterator[Season]:
        return seasons_from(self.calendar, self.epoch + day, southern)

    def short(self, day: int) -> str:
        return self.calendar.written(self.date(day), year=False)

    def long(self, day: int) -> str:
        return self.calendar.written(self.date(day))

    def with_weekday(self, day: int) -> str:
        date = self.date(day)
        return " ".join(
            filter(None, (self.calendar.weekday(date), self.calendar.written(date)))
        )

    def moment(self, minute: int, *, year: bool = True) -> str:
        return f"{self.calendar.written(self.date(minute // DAY), year=year)}, {time_of_day(minute)}"

    def add_months(self, day: int, months: int, years: int = 0) -> int:
        """The same day of a later month, or its last if it is shorter. Festivals and leap months are passed over."""
        calendar, (year, month, day_of_month) = self.calendar, self.date(day)
        yearly = [
            number
            for number, each in enumerate(calendar.months)
            if each.fewest and not each.festival
        ]
        if months:
            counted_months = yearly or range(len(calendar.months))
            if (
                month not in counted_months
            ):  # it counts as the last day of the month before it
                day_of_month = limits.YEAR_DAYS
            more_years, place = divmod(
                bisect(counted_months, month) - 1 + months, len(counted_months)
            )
            years, month = years + more_years, counted_months[place]
        year += years
        lengths = calendar.lengths(year)
        return self.day(Date(year, month, max(min(day_of_month, lengths[month]), 1)))

    def read(self, typed: str, today: int, lean: Lean) -> Date | None:
        """None if it is not a date at all; a refusal if it is one that does not exist."""
        if not (parts := self._numeric(typed) or self._worded(typed)):
            return None
        year, month, day = parts
        calendar, this_year = self.calendar, self.date(today).year
        if year is not None and abs(year) > LAST_YEAR:
            raise Refusal(
                f"The year in {quoted(typed)} is out of range: the last is {LAST_YEAR:,}."
            )
        step = -1 if lean == "past" else 1
        search = year is None and lean != "this year"
        years = (
            range(this_year, this_year + step * _YEARS_TO_SEARCH, step)
            if search
            else [this_year if year is None else year]
        )
        for candidate in years if 1 <= day <= calendar.months[month].most else ():
            date = Date(candidate, month, day)
            if day <= calendar.lengths(candidate)[month] and (
                not search or (self.day(date) - today) * step >= 0
            ):
                return date
        name, days = calendar.months[month].name, calendar.lengths(years[0])[month]
        found = f"has {counted(days, 'day')}" if days else "does not come"
        raise Refusal(
            f"There is no {quoted(typed)}: {name} {found} in {years[0]}. Today is {self.long(today)}."
        )

    def _numeric(self, typed: str) -> tuple[int | None, int, int] | None:
        if not (
            match := re.fullmatch(
                r"(-?\d{1,9})([-/.])(\d{1,4})\2(\d{1,9})", typed.strip()
            )
        ):
            return None
        first, second, third = int(match[1]), int(match[3]), int(match[4])
        months = [
            number
            for number, month in enumerate(self.calendar.months)
            if not month.festival
        ]
        year_first = len(match[1]) > 2 or (match[2] == "-" and len(match[4]) <= 2)
        readings = (
            {(first, second, third)}
            if year_first
            else {(third, second, first), (third, first, second)}
        )
        possible = [
            (year, months[month - 1], day)
            for year, month, day in readings
            if 1 <= month <= len(months)
        ]
        if len(possible) > 1:
            either = " or ".join(
                sorted(self.calendar.written(Date(*reading)) for reading in possible)
            )
            raise Refusal(f"{quoted(typed)} could be {either}. Type the month's name.")
        if not possible:
            raise Refusal(
                f"There is no {quoted(typed)}: this calendar has {counted(len(months), 'month')}."
            )
        return possible[0]

    def _worded(self, typed: str) -> tuple[int | None, int, int] | None:
        if not (found := self._find_month(folded(typed))):
            return None
        month, rest = found
        ignored = _FILLER | {
            word
            for name in (*self.calendar.weekdays, self.calendar.era or "")
            for word in folded(name).split()
        }
        numbers = []
        for word in rest.split():
            if digits := re.fullmatch(
                r"(\d{1,9})(?:st|nd|rd|th|(?<=\d{3})[a-z]{2,3})?", word
            ):
                numbers.append(int(digits[1]))
            elif word not in ignored:
                return None
        longest = self.calendar.months[month].most
        match numbers:
            case []:
                return None, month, 1
            case [year] if year > longest and (year >= 100 or longest == 1):
                day = 1
            case [day]:
                return None, month, day
            case [year, day] if year >= 100 and day <= longest < year:
                pass
            case [day, year]:
                pass
            case _:
                return None
        return -year if re.search(rf"(?:^|\s)[-−]{year}\b", typed) else year, month, day

    def _find_month(self, text: str) -> tuple[int, str] | None:
        """The month that is named or abbreviated, and the text without it."""
        names = {
            folded(month.name): number
            for number, month in enumerate(self.calendar.months)
        }
        for name in sorted(names, key=len, reverse=True):
            if match := re.search(
                rf"(?<![^\W\d]){re.escape(name)}(?![^\W\d]|(?<=\d)\d)", text
            ):
                return names[name], f"{text[: match.start()]} {text[match.end() :]}"
        for word in re.findall(r"[^\W\d]{3,}", text):
            starting = [
                number for name, number in names.items() if name.startswith(word)
            ]
            if len(starting) > 1 and word not in _FILLER:
                options = " or ".join(
                    self.calendar.months[number].name for number in starting[:5]
                )
                raise Refusal(
                    f"{quoted(word)} could be {options}. Type more of the name."
                )
            if starting and word not in _FILLER:
                return starting[0], text.replace(word, " ", 1)
        return None

    def suggest(self, typed: str, today: int) -> list[str]:
        """Whole dates that begin as typed, from this month onward."""
        text, now = folded(typed), self.date(today)
        if re.search(r"\d[:/.,-]\d", typed):
            return []
        number = re.search(r"\d{1,4}", text)
        letters = " ".join(
            word
            for word in re.sub(r"\d+(st|nd|rd|th)?", " ", text).split()
            if word not in _FILLER
        )
        day, months = int(number[0]) if number else 1, self.calendar.months
        ordered = [*range(now.month, len(months)), *range(now.month)]
        named = [
            month
            for month in ordered
            if f" {letters}" in f" {folded(months[month].name)}"
        ]
        dates = [
            Date(now.year, month, day if 1 <= day <= months[month].most else 1)
            for month in named
        ]
        return [
            self.calendar.written(date, year=False)
            for date in dates
            if months[date.month].most
        ]
