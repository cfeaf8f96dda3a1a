"""Years that are marked out in what is typed: `1489 DR`, `753 BC`, `year 12`."""

import re
from typing import NamedTuple

from engine.calendar.model import Calendar
from engine.common.text import folded

_OUR_ERA = ("ad", "ce")
_BEFORE_OUR_ERA = ("bce", "bc")
_YEAR = r"(?P<year>(?:minus )?\d{1,9})"


class YearAndRest(NamedTuple):
    """Any year that some text marks out, and the text without it."""

    year: int | None
    rest: str


def take_marked_year(calendar: Calendar, text: str) -> YearAndRest:
    """Take a year with an era, a `minus` or the word `year` out of folded text.

    Another calendar's era is left in, so that the date is not understood.
    """
    own = folded(calendar.era or "ad").replace(" ", "")
    eras = _OUR_ERA if own in _OUR_ERA else (own,)

    if eras == _OUR_ERA:
        pattern = rf"\b(?P<year>[1-9]\d{{0,8}}) ?{_any_of(_BEFORE_OUR_ERA)}\b"
        if match := re.search(pattern, text):
            year = calendar.years_after(1, -int(match["year"]))
            return YearAndRest(year, _without(match))

    era = _any_of(eras)
    for pattern in (
        rf"\b{era} ?{_YEAR} *$",
        rf"\b{_YEAR} ?{era}(?!\w)",
        rf"\byear {_YEAR}\b",
        rf"\b(?=minus){_YEAR}\b",
    ):
        if match := re.search(pattern, text):
            year = int(match["year"].replace("minus ", "-"))
            return YearAndRest(year, _without(match))
    return YearAndRest(None, text)


def _any_of(eras: tuple[str, ...]) -> str:
    """A pattern for these eras. Their letters may be apart, as B.C. folds to `b c`."""
    spaced = [" ?".join(map(re.escape, era)) for era in eras]
    return f"(?:{'|'.join(spaced)})"


def _without(match: re.Match[str]) -> str:
    return f"{match.string[: match.start()]} {match.string[match.end() :]}"
