"""Dates as people type them: `3rd of Mirtul`, `June 15, 1492`, `2024-02-29`."""

import re
from typing import Literal, NamedTuple

from engine.calendar.dates import Dates
from engine.calendar.model import LAST_YEAR, Calendar, Date
from engine.common.errors import Refusal, quoted
from engine.common.text import counted, folded, starts_a_word

Lean = Literal["future", "past", "this year"]  # where to look for a date with no year

_FILLER = {"of", "the", "on", "in", "year", "day", "ad", "ce", "until", "to"}
_YEARS_TO_SEARCH = 400  # for a leap day
_ALL_DIGITS = re.compile(
    r"(?P<first>-?\d{1,9})(?P<mark>[-/.])(?P<second>\d{1,4})(?P=mark)(?P<third>\d{1,9})"
)
# 15, 15th, or a year with its era, as in 1492dr.
_NUMBER_WORD = re.compile(r"(?P<digits>\d{1,9})(?:st|nd|rd|th|(?<=\d{3})[a-z]{2,3})?")


class _TypedDate(NamedTuple):
    """A date as it was typed, which may lack a year and may not exist."""

    year: int | None
    month: int
    day: int


class _MonthInText(NamedTuple):
    month: int
    rest: str  # the text without the month's name


def read_date(dates: Dates, typed: str, today: int, lean: Lean) -> Date | None:
    """The typed date, or None if it is no date. An impossible one is refused."""
    calendar = dates.calendar
    found = _read_digits(calendar, typed) or _read_words(calendar, typed)
    if not found:
        return None
    if found.year is not None and abs(found.year) > LAST_YEAR:
        raise Refusal(
            f"The year in {quoted(typed)} is out of range: the last is {LAST_YEAR:,}."
        )
    if date := _settle_year(dates, found, today, lean):
        return date

    year = dates.date(today).year if found.year is None else found.year
    month = calendar.months[found.month]
    days = month.days_in(year)
    problem = f"has {counted(days, 'day')}" if days else "does not come"
    raise Refusal(
        f"There is no {quoted(typed)}: {month.name} {problem} in {year}. "
        f"Today is {dates.long(today)}."
    )


def suggest_dates(dates: Dates, typed: str, today: int) -> list[str]:
    """Whole dates that begin as typed, from this month onward."""
    if re.search(r"\d[:/.,-]\d", typed):  # a time, or a date in digits
        return []
    text = folded(typed)
    number = re.search(r"\d{1,4}", text)
    wanted_day = int(number[0]) if number else 1
    words = re.sub(r"\d+(st|nd|rd|th)?", " ", text).split()
    wanted_month = " ".join(word for word in words if word not in _FILLER)

    calendar = dates.calendar
    now = dates.date(today)
    suggestions = []
    for place in [*range(now.month, len(calendar.months)), *range(now.month)]:
        month = calendar.months[place]
        if month.most_days and starts_a_word(wanted_month, folded(month.name)):
            day = wanted_day if 1 <= wanted_day <= month.most_days else 1
            suggestions.append(calendar.written(Date(now.year, place, day), year=False))
    return suggestions


def _settle_year(
    dates: Dates, typed: _TypedDate, today: int, lean: Lean
) -> Date | None:
    """The date in its own year, or in the nearest that has it. None if none does."""
    month = dates.calendar.months[typed.month]
    if not 1 <= typed.day <= month.most_days:
        return None
    this_year = dates.date(today).year

    if typed.year is not None or lean == "this year":
        year = this_year if typed.year is None else typed.year
        if typed.day > month.days_in(year):
            return None
        return Date(year, typed.month, typed.day)

    step = -1 if lean == "past" else 1
    for year in range(this_year, this_year + step * _YEARS_TO_SEARCH, step):
        date = Date(year, typed.month, typed.day)
        if typed.day <= month.days_in(year) and (dates.day(date) - today) * step >= 0:
            return date
    return None


def _read_digits(calendar: Calendar, typed: str) -> _TypedDate | None:
    """A date that is all digits. Festivals have no number."""
    match = _ALL_DIGITS.fullmatch(typed.strip())
    if not match:
        return None
    first = int(match["first"])
    second = int(match["second"])
    third = int(match["third"])
    looks_like_iso = match["mark"] == "-" and len(match["third"]) <= 2
    if len(match["first"]) > 2 or looks_like_iso:
        readings = {Date(year=first, month=second, day=third)}
    else:
        readings = {
            Date(year=third, month=second, day=first),
            Date(year=third, month=first, day=second),
        }

    months = [n for n, month in enumerate(calendar.months) if not month.festival]
    possible = [
        reading._replace(month=months[reading.month - 1])
        for reading in readings
        if 1 <= reading.month <= len(months)
    ]
    if len(possible) > 1:
        either = " or ".join(sorted(map(calendar.written, possible)))
        raise Refusal(f"{quoted(typed)} could be {either}. Type the month's name.")
    if not possible:
        raise Refusal(
            f"There is no {quoted(typed)}: "
            f"this calendar has {counted(len(months), 'month')}."
        )
    return _TypedDate(*possible[0])


def _read_words(calendar: Calendar, typed: str) -> _TypedDate | None:
    """A date that names its month, with a day and a year in either order."""
    found = _find_month(calendar, folded(typed))
    if not found:
        return None
    longest = calendar.months[found.month].most_days

    year: int | None
    match _numbers_in(calendar, found.rest):
        case []:
            year = None
            day = 1
        case [number] if number > longest and (number >= 100 or longest == 1):
            year = number
            day = 1
        case [day]:
            year = None
        case [first, second] if first >= 100 and second <= longest < first:
            year = first
            day = second
        case [first, second]:
            year = second
            day = first
        case _:
            return None

    # Folding dropped any minus sign.
    if year is not None and re.search(rf"(?:^|\s)[-−]{year}\b", typed):
        year = -year
    return _TypedDate(year, found.month, day)


def _numbers_in(calendar: Calendar, text: str) -> list[int] | None:
    """The numbers in a date, or None if it has a word that no date would."""
    ignored = set(_FILLER)
    for name in (*calendar.weekdays, calendar.era or ""):
        ignored.update(folded(name).split())

    numbers = []
    for word in text.split():
        if number := _NUMBER_WORD.fullmatch(word):
            numbers.append(int(number["digits"]))
        elif word not in ignored:
            return None
    return numbers


def _find_month(calendar: Calendar, text: str) -> _MonthInText | None:
    """The month that is named in full, or else by its first three letters or more."""
    names = {folded(name): number for name, number in calendar.month_numbers.items()}
    for name in sorted(names, key=len, reverse=True):
        # Digits may touch a name, as in 3mirtul, unless it ends in a digit itself.
        whole_name = rf"(?<![^\W\d]){re.escape(name)}(?![^\W\d]|(?<=\d)\d)"
        if match := re.search(whole_name, text):
            rest = f"{text[: match.start()]} {text[match.end() :]}"
            return _MonthInText(names[name], rest)

    for word in re.findall(r"[^\W\d]{3,}", text):
        if word in _FILLER:
            continue
        months = [number for name, number in names.items() if name.startswith(word)]
        if len(months) > 1:
            options = " or ".join(calendar.months[month].name for month in months[:5])
            raise Refusal(f"{quoted(word)} could be {options}. Type more of the name.")
        if months:
            return _MonthInText(months[0], text.replace(word, " ", 1))
    return None
