"""Dates as people type them: `3rd of Mirtul`, `June 15, 1492`, `2024-02-29`."""

import re
from typing import Literal, NamedTuple

from engine.calendar.dates import Dates
from engine.calendar.model import Calendar, Date
from engine.calendar.parts import LAST_YEAR
from engine.calendar.reading.festival_days import WantedFestival, in_order_of_coming
from engine.calendar.reading.typed_festivals import festivals_like, find_festival
from engine.calendar.reading.typed_names import (
    FILLER,
    find_short_month,
    find_whole_month,
    is_weekday_word,
)
from engine.calendar.reading.typed_years import take_marked_year
from engine.common.errors import Refusal, quoted
from engine.common.labels import value_in
from engine.common.number_words import in_digits, ordinals_in_digits
from engine.common.text import counted, folded, starts_a_word

Lean = Literal["future", "past", "this year"]  # where to look for a date with no year

_YEARS_TO_SEARCH = 400  # for a leap day
_LEAST_BARE_YEAR = 100  # a smaller number is a year only if something else says so
_ALL_DIGITS = re.compile(
    r"(?P<first>-?\d{1,9})(?P<mark>[-/.])(?P<second>\d{1,4})(?P=mark)(?P<third>\d{1,9})"
)
_NUMBER_WORD = re.compile(r"(?P<digits>\d{1,9})(?P<ordinal>st|nd|rd|th)?")
_JOINED_NUMBERS = re.compile(r"\d[-–:./]\d")  # a time, or a range such as 15-20 June
_MINUS_SIGN = re.compile(r"(?:^|[\s,])[-−–](?=\d)")


class _TypedDate(NamedTuple):
    """A date as it was typed, which may lack a year and may not exist."""

    year: int | None
    month: int
    day: int


class _Numbers(NamedTuple):
    """The numbers in a date."""

    year: int | None  # if an era, a minus sign or the word `year` marks it out
    others: list[int]


def read_date(dates: Dates, typed: str, today: int, lean: Lean) -> Date | None:
    """The typed date, or None if it is no date. An impossible one is refused."""
    calendar = dates.calendar
    typed = value_in(typed)
    if festival := read_festival(calendar, typed):
        return _first_day_of(festival, dates, today, lean)
    this_year = dates.date(today).year
    found = _read_digits(calendar, typed, this_year) or _read_words(calendar, typed)
    if not found:
        return None
    if found.year is not None:
        _checked_year(calendar, found.year, typed)
    if date := _settle_year(dates, found, today, lean):
        return date

    year = this_year if found.year is None else found.year
    month = calendar.months[found.month]
    days = calendar.lengths(year)[found.month]
    problem = f"has {counted(days, 'day')}" if days else "does not come"
    raise Refusal(
        f"There is no {quoted(typed)}: {month.name} {problem} in {year}. "
        f"Today is {dates.long(today)}."
    )


def read_year(calendar: Calendar, typed: str) -> int | None:
    """A year that is typed by itself: `1489 DR`, `753 BC`, `year 12` or `1489`."""
    match _numbers_in(calendar, _folded_with_sign(typed)):
        case _Numbers(year=int(year), others=[]):
            return _checked_year(calendar, year, typed)
        case _Numbers(year=None, others=[number]) if number >= _LEAST_BARE_YEAR:
            return _checked_year(calendar, number, typed)
    return None


def read_festival(calendar: Calendar, typed: str) -> WantedFestival | None:
    """A festival that is typed by itself, or with a year: `the Hunt 999 YK`."""
    found = find_festival(calendar, typed)
    if not found:
        return None
    rest = f"{found.before} {found.after}"
    if FILLER.issuperset(folded(rest).split()):
        return WantedFestival(found.names)
    year = read_year(calendar, rest)
    return None if year is None else WantedFestival(found.names, year)


def read_new_today(dates: Dates, typed: str, today: int) -> Date | None:
    """The date that today is to be called. Given only a year, it keeps its day."""
    if date := read_date(dates, typed, today, "this year"):
        return date
    year = read_year(dates.calendar, typed)
    if year is None:
        return None
    counted = dates.calendar.counted
    years = counted(year) - counted(dates.date(today).year)
    return dates.date(dates.add_months(today, years=years))


def read_day_of_month(typed: str) -> int | None:
    """The number in `15th` or `fifteenth`, when that is typed by itself."""
    number = _NUMBER_WORD.fullmatch(ordinals_in_digits(typed))
    if number and number["ordinal"]:
        return int(number["digits"])
    return None


def is_a_date(calendar: Calendar, typed: str) -> bool:
    """Whether all of some text is a date, with its month's name in full."""
    if not find_whole_month(calendar, folded(typed)):
        return False
    return _read_words(calendar, typed) is not None


def suggest_dates(dates: Dates, typed: str, today: int) -> list[str]:
    """Whole dates that begin as typed, from this month onward."""
    if re.search(r"\d[:/.,-]\d", typed):  # a time, or a date in digits
        return []
    text = folded(typed)
    number = re.search(r"\d{1,4}", text)
    wanted_day = int(number[0]) if number else 1
    words = re.sub(r"\d+(st|nd|rd|th)?", " ", text).split()
    wanted_month = " ".join(word for word in words if word not in FILLER)
    if not (wanted_month or number):  # `to` is the start of `tonight`, and no filler
        wanted_month = text

    calendar = dates.calendar
    now = dates.date(today)
    suggestions = []
    for position in [*range(now.month, len(calendar.months)), *range(now.month)]:
        month = calendar.months[position]
        if month.most_days and starts_a_word(wanted_month, folded(month.name)):
            day = wanted_day if 1 <= wanted_day <= month.most_days else 1
            suggestions.append(
                calendar.written(Date(now.year, position, day), year=False)
            )
    return suggestions


def suggest_festivals(dates: Dates, typed: str, today: int) -> list[str]:
    """The festivals whose names have a word that begins as typed, the soonest first."""
    names = festivals_like(dates.calendar, typed)
    return in_order_of_coming(dates, names, today)


def _first_day_of(
    festival: WantedFestival, dates: Dates, today: int, lean: Lean
) -> Date | None:
    if lean == "this year" and festival.year is None:
        festival = festival._replace(year=dates.date(today).year)
    days = next(festival.nearest(dates, today, -1 if lean == "past" else 1), None)
    return dates.date(days.start) if days else None


def _checked_year(calendar: Calendar, year: int, typed: str) -> int:
    if year == 0 and not calendar.year_zero:
        raise Refusal(f"There is no {quoted(typed)}: this calendar has no year 0.")
    if abs(year) > LAST_YEAR:
        raise Refusal(
            f"The year in {quoted(typed)} is out of range: the last is {LAST_YEAR:,}."
        )
    return year


def _settle_year(
    dates: Dates, typed: _TypedDate, today: int, lean: Lean
) -> Date | None:
    """The date in its own year, or in the nearest that has it. None if none does."""
    calendar = dates.calendar
    if not 1 <= typed.day <= calendar.months[typed.month].most_days:
        return None
    this_year = dates.date(today).year

    if typed.year is not None or lean == "this year":
        year = this_year if typed.year is None else typed.year
        if typed.day > calendar.lengths(year)[typed.month]:
            return None
        return Date(year, typed.month, typed.day)

    step = -1 if lean == "past" else 1
    for years in range(_YEARS_TO_SEARCH):
        year = calendar.years_after(this_year, years * step)
        date = Date(year, typed.month, typed.day)
        exists = typed.day <= calendar.lengths(year)[typed.month]
        if exists and (dates.day(date) - today) * step >= 0:
            return date
    return None


def _read_digits(calendar: Calendar, typed: str, this_year: int) -> _TypedDate | None:
    """A date that is all digits. Festivals have no number."""
    match = _ALL_DIGITS.fullmatch(typed.strip())
    if not match:
        return None
    has_a_long_year = len(match["first"]) > 2 or len(match["third"]) > 2
    if not has_a_long_year and abs(this_year) >= _LEAST_BARE_YEAR:
        raise Refusal(
            f"I can't tell the year in {quoted(typed)}. Write it in full, "
            f"such as {this_year}, or type the month's name."
        )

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
    text = _folded_with_sign(typed)
    found = find_whole_month(calendar, text) or find_short_month(calendar, text)
    if not found or _JOINED_NUMBERS.search(typed):
        return None
    month = found.month
    longest = calendar.months[month].most_days

    # The `of` keeps the numbers on either side of the month apart.
    match _numbers_in(calendar, f"{found.before} of {found.after}"):
        case _Numbers(year, others=[]):
            return _TypedDate(year, month, day=1)
        case _Numbers(year=None, others=[number]) if _is_a_year(number, longest):
            return _TypedDate(number, month, day=1)
        case _Numbers(year, others=[day]):
            return _TypedDate(year, month, day)
        case _Numbers(year=None, others=[first, second]):
            if first >= _LEAST_BARE_YEAR and second <= longest < first:
                return _TypedDate(first, month, day=second)
            return _TypedDate(second, month, day=first)
    return None


def _is_a_year(number: int, longest: int) -> bool:
    """Whether a month's one number must be its year, rather than a mistaken day."""
    if longest == 1:
        return number != 1
    return number > longest and number >= _LEAST_BARE_YEAR


def _folded_with_sign(typed: str) -> str:
    """Folded text in which a minus sign, which folding drops, is kept as a word."""
    return folded(_MINUS_SIGN.sub(" minus ", typed))


def _numbers_in(calendar: Calendar, text: str) -> _Numbers | None:
    """The numbers in a date, or None if it has a word that no date would."""
    year, text = take_marked_year(calendar, text)
    others = []
    for word in in_digits(ordinals_in_digits(text)).split():
        if number := _NUMBER_WORD.fullmatch(word):
            others.append(int(number["digits"]))
        elif word not in FILLER and not is_weekday_word(calendar, word):
            return None
    return _Numbers(year, others)
