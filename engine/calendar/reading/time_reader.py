"""Durations, times of day and dates, read as one moment in the campaign."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from engine.calendar.dates import Dates
from engine.calendar.files import pointer_to_preset
from engine.calendar.model import Date
from engine.calendar.moons import WantedMoon, find_moon, is_at_its_peak, read_moon
from engine.calendar.periods import Period, SunOn, period_on
from engine.calendar.reading.date_reader import (
    Lean,
    read_date,
    read_day_of_month,
    read_festival,
    read_year,
)
from engine.calendar.reading.durations import Duration, minutes_in_rounds, read_duration
from engine.calendar.reading.festival_days import WantedFestival
from engine.calendar.reading.time_phrases import TimePhrase, read_phrase
from engine.calendar.reading.times_of_day import TimeOfDay
from engine.calendar.reading.typed_names import find_weekday, find_whole_month
from engine.common import limits
from engine.common.clock import DAY, SECONDS_A_MINUTE, length_of_time
from engine.common.errors import Refusal, quoted
from engine.common.text import counted, folded

_FORWARD = 1
_BACK = -1
_DAYS_TO_SEARCH = 400  # for a weekday, or a day of the month
_DAYS_FROM_TODAY = {
    "day before yesterday": -2,
    "yesterday": -1,
    "today": 0,
    "tomorrow": 1,
    "day after tomorrow": 2,
}


_Edge = Literal["start", "end", "moment"]


@dataclass(frozen=True)
class TimeReader:
    """Reads typed times for someone in one place, at one minute."""

    dates: Dates
    now: int
    sun_on: SunOn
    round_seconds: int = SECONDS_A_MINUTE

    @property
    def today(self) -> int:
        return self.now // DAY

    def later(self, typed: str) -> int:
        """The minute to move on to. A day with no time keeps now's time of day."""
        phrase = self._phrase(typed)
        if phrase.means_all_of_it:
            return self._after(phrase, self.now, "end").end
        return self._after(phrase, self.now, "moment").moment

    def start(self, typed: str) -> int:
        """When something starts. In a day or night that has begun, that is now."""
        phrase = self._phrase(typed)
        if phrase.means_all_of_it:
            raise Refusal(
                f"{quoted(phrase.typed)} says when it ends, and not when it starts. "
                "Try now, 2h, dusk or a date."
            )
        # `night` is the next to begin, but `tonight` or a festival may be going on.
        may_have_begun = phrase.is_tonight or self._festival(phrase)
        edge: _Edge = "end" if may_have_begun else "start"
        period = self._after(phrase, self.now, edge)
        if period.start <= self.now < period.end:
            return self.now
        return period.start

    def end(self, typed: str, start: int) -> int:
        """When something ends that has this start. It lasts through a day or night."""
        phrase = self._phrase(typed)
        until_a_time = "until" in phrase.senses and phrase.time is not None
        if until_a_time and not phrase.means_all_of_it:
            return self._after(phrase, start, "start").start
        return self._after(phrase, start, "end").end

    def earlier_day(self, typed: str) -> int:
        """The day meant by a date, or by so long ago."""
        phrase = self._phrase(typed)
        if period := self._find(phrase, self.now, _BACK, "moment"):
            return period.moment // DAY
        raise Refusal(
            f"I can't read {quoted(phrase.typed)} as a time. "
            f"Try yesterday, 3 days ago or {self.dates.short(self.today - 3)}."
        )

    def minutes_ago(self, typed: str) -> int | None:
        """How long ago a time was, or None if it is not one moment of the past."""
        phrase = self._phrase(typed)
        period = self._find(phrase, self.now, _BACK, "moment")
        if not period or period.moment > self.now:
            return None
        if phrase.time is None and period.start < self.now < period.end:
            return None  # `today` does not say how long ago
        return self.now - period.moment

    def at(self, day: int, time: TimeOfDay) -> int:
        """The minute of a day at which its clock shows this time."""
        return day * DAY + period_on(day, time, self.sun_on).start % DAY

    def notes_on_rounds(self, *typed: str | None) -> list[str]:
        """What the rounds in some readable times came to, unless each is a minute."""
        notes = []
        for phrase in map(self._phrase, filter(None, typed)):
            duration = self._duration(phrase, _BACK) or Duration()
            rounds = duration.rounds or phrase.rounds_in_shift
            if rounds and self.round_seconds != SECONDS_A_MINUTE:
                notes.append(_rounds_in_words(rounds, self.round_seconds))
        return list(dict.fromkeys(notes))

    def _phrase(self, typed: str) -> TimePhrase:
        return read_phrase(typed, self.dates.calendar, self.round_seconds)

    def _is_before_dawn(self) -> bool:
        """Whether the night that began yesterday is still going on."""
        return self.now < self.at(self.today, "dawn")

    def _after(self, phrase: TimePhrase, since: int, edge: _Edge) -> Period:
        if period := self._find(phrase, since, _FORWARD, edge):
            return period
        if re.match(r"[-−]\d", phrase.text):
            raise Refusal(
                "Time only runs forward. To take a change back, use /weather undo."
            )
        raise Refusal(
            f"I can't read {quoted(phrase.typed)} as a time. "
            "Try 3d, 6h, 1d 12h, 2 weeks, 3 turns, long rest, dawn, tonight, 14:30, "
            f"full moon or a date such as {self.dates.short(self.today + 3)}."
            + pointer_to_preset(self.dates.calendar, phrase.typed)
        )

    def _find(
        self, phrase: TimePhrase, since: int, step: int, edge: _Edge
    ) -> Period | None:
        """The first period that a phrase can mean whose edge lies that way in time.

        If there is none, it is the last that was tried, for the caller to refuse.
        """
        # The next morning has not begun, and the last one is over.
        if "next" in phrase.senses:
            step = _FORWARD
            edge = "start"
        if "last" in phrase.senses:
            step = _BACK
            edge = "end"

        period = None
        for period in self._periods(phrase, since, step):
            is_ahead = getattr(period, edge) > since
            if is_ahead == (step == _FORWARD):
                break
        return period

    def _periods(self, phrase: TimePhrase, since: int, step: int) -> Iterator[Period]:
        """What a phrase can mean, nearest first."""
        time = phrase.time
        if time == 0 and phrase.text == "today" and step == _FORWARD:
            time = DAY  # the midnight to come, not the one past

        duration = self._duration(phrase, step)
        days: Iterable[int]
        if festival := self._festival(phrase):
            occasions = festival.nearest(self.dates, since // DAY, step)
            if time is None:
                yield from map(self._whole_days, occasions)
                return
            days = (day for occasion in occasions for day in occasion[::step])
        elif duration:
            count_from = duration.after if step == _FORWARD else duration.before
            minute = count_from(self.dates, since)
            if time is None:
                yield Period.at(minute)
                return
            days = [minute // DAY]
        else:
            days = self._days(phrase, since // DAY, step)

        for day in days:
            if time is None:
                yield self._whole_days(range(day, day + 1))
            elif phrase.shift:
                yield Period.at(period_on(day, time, self.sun_on).start + phrase.shift)
            else:
                yield period_on(day, time, self.sun_on)

    def _whole_days(self, days: range) -> Period:
        """Some days, for which now's time of day on the first stands."""
        midnight = days.start * DAY
        return Period(midnight, days.stop * DAY, midnight + self.now % DAY)

    def _festival(self, phrase: TimePhrase) -> WantedFestival | None:
        return read_festival(self.dates.calendar, phrase.text)

    def _duration(self, phrase: TimePhrase, step: int) -> Duration | None:
        text = phrase.text
        if step == _BACK:
            text = text.lstrip("-−")
        if text == "now":
            return Duration()
        if _is_all_of_something_long(phrase) or self._moon(phrase):
            return None
        if self._festival(phrase):
            return None
        return read_duration(
            text,
            typed=phrase.typed,
            calendar=self.dates.calendar,
            round_seconds=self.round_seconds,
        )

    def _moon(self, phrase: TimePhrase) -> WantedMoon | None:
        """The phase in `full moon` or `new Luna`, unless a month has that name."""
        calendar = self.dates.calendar
        text = folded(phrase.text)
        # A moon may share its name with a month, so only the words beside that count.
        month = find_whole_month(calendar, text)
        other_words = f"{month.before} {month.after}" if month else text
        if not re.search(r"\b(full|new)\b", other_words):
            return None
        if text in ("full moon", "new moon"):
            return read_moon(calendar, text)
        return find_moon(calendar, text) if " " in text else None

    def _days(self, phrase: TimePhrase, first: int, step: int) -> Iterable[int]:
        """The days that a phrase can mean, nearest to the first."""
        text = phrase.text
        if not text:
            return _days_unsaid(phrase, first, step)
        if phrase.is_tonight and self._is_before_dawn():
            return [self.today - 1, self.today, first]
        if text in _DAYS_FROM_TODAY:
            # Tomorrow is the party's, unless what is being timed starts after that.
            return [day + _DAYS_FROM_TODAY[text] for day in (self.today, first)]

        calendar = self.dates.calendar
        nearby = range(first, first + step * _DAYS_TO_SEARCH, step)
        if phrase.senses & {"next", "last"}:
            nearby = nearby[1:]
        if moon := self._moon(phrase):
            later = range(nearby.start, first + step * limits.ADVANCE_DAYS, step)
            epoch = self.dates.epoch
            return (day for day in later if is_at_its_peak(calendar, moon, epoch + day))
        date_of = self.dates.date
        if weekday := find_weekday(calendar, folded(text)):
            return (day for day in nearby if calendar.weekday(date_of(day)) == weekday)
        if _is_all_of_something_long(phrase):
            return []

        lean: Lean = "future" if step == _FORWARD else "past"
        if date := read_date(self.dates, text, first, lean):
            return [self.dates.day(date)]
        if number := read_day_of_month(text):
            return (day for day in nearby if date_of(day).day == number)
        year = read_year(calendar, text)
        if year is None:
            return []
        return [self.dates.day(Date(year, month=0, day=1))]


def _rounds_in_words(rounds: float, round_seconds: int) -> str:
    minutes = minutes_in_rounds(rounds, round_seconds)
    is_exact = minutes * SECONDS_A_MINUTE == rounds * round_seconds
    so_many = "1 round" if rounds == 1 else f"{rounds:,.10g} rounds"
    return (
        f"A round is {counted(round_seconds, 'second')}, so {so_many} "
        f"{'is' if is_exact else 'is rounded up to'} {length_of_time(minutes)}."
    )


def _days_unsaid(phrase: TimePhrase, first: int, step: int) -> Iterable[int]:
    """The days that a time can be on, when none is typed."""
    if phrase.time is None:
        return [first] if "all" in phrase.senses else []
    if "this" in phrase.senses:
        return [first]
    if phrase.time in ("dawn", "dusk") and not phrase.shift:
        return [first, first + step]
    # A night may have begun the day before, and a shift may cross midnight.
    return range(first - step, first + 3 * step, step)


def _is_all_of_something_long(phrase: TimePhrase) -> bool:
    """True of `the rest of the week`, which is not 1 week, and `all of June`."""
    return "all" in phrase.senses and not re.search(r"\d", phrase.text)
