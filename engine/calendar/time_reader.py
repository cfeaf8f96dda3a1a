"""Durations, times of day and dates, read as one moment in the campaign."""

import re
from collections.abc import Callable
from typing import NamedTuple

from engine.calendar.dates import Dates, Lean
from engine.common.clock import DAY, HOUR, TURN
from engine.common.errors import Refusal, quoted
from engine.common.numbers import read_number
from engine.weather.sun import Sun

TimeOfDay = int | str  # a minute, or dawn or dusk

_MINUTES = {"r|rds?|rounds?|mins?|minutes?": 1, "t|turns?": TURN, "h|hrs?|hours?": HOUR, "d|days?": DAY,
            "tendays?": 10 * DAY, "fortnights?": 14 * DAY}  # fmt: skip
_WEEKS, _MONTHS, _YEARS = "w|wks?|weeks?", "mos?|months?", "y|yrs?|years?"
_COUNTING = (
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
)
_NUMBER_WORDS = {"half an": 0.5, "half a": 0.5, "an": 1, "a": 1} | {
    word: n for n, word in enumerate(_COUNTING, 1)
}
_TIME_WORDS: dict[str, TimeOfDay] = {
    **dict.fromkeys(("dawn", "sunrise", "morning"), "dawn"),
    **dict.fromkeys(("noon", "midday"), DAY // 2),
    **dict.fromkeys(("dusk", "sunset", "evening", "nightfall", "tonight"), "dusk"),
    "midnight": 0,
}
_TERM = re.compile(r"(\d[\d.,]*|\.\d+) ?([a-z]+)(?:,? (?:and )?|,|(?=\d)|$)")
_TIME = re.compile(
    rf"(?:^|,? (?:at )?|^at |(?<=\d)t)(?:(?P<word>{'|'.join(_TIME_WORDS)})"
    r"|(?P<hour>\d{1,2})(?::(?P<minute>\d\d)(?::\d\d)?|(?= ?[ap]\.?m))(?: ?(?P<half>[ap])\.?m\.?)?)$"
)
_EXAMPLES = "Try 3d, 6h, 1d 12h, 2 weeks, 3 turns, dawn, 14:30 or a date such as {}."


def split_time(typed: str) -> tuple[str, TimeOfDay | None]:
    """The text without the time of day at its end, and that time."""
    text = " ".join(typed.lower().split())
    if not (match := _TIME.search(text)):
        return text, None
    rest = text[: match.start()].strip()
    if match["word"]:
        return rest, _TIME_WORDS[match["word"]]
    hour, minute = int(match["hour"]), int(match["minute"] or 0)
    if minute >= HOUR or hour > (12 if match["half"] else 23):
        raise Refusal(f"{quoted(typed)} has no such time of day. Try 14:30 or 2:30 pm.")
    return rest, (
        hour % 12 + 12 * (match["half"] == "p") if match["half"] else hour
    ) * HOUR + minute


class TimeReader(NamedTuple):
    dates: Dates
    now: int
    sun: Callable[[int], Sun]

    def at(self, day: int, time: TimeOfDay) -> int:
        return day * DAY + (
            time
            if isinstance(time, int)
            else self.sun(day).dawn
            if time == "dawn"
            else self.sun(day).dusk
        )

    def later(self, typed: str, time_on_a_date: int | None = None) -> int:
        """A duration from now, the next such time of day, or a date, which keeps now's time unless told otherwise."""
        text, time = split_time(typed)
        text, today = (
            re.sub(
                r"^(in|for|until|till|to|next)\b ?|^\+ ?",
                "",
                re.sub("^next (?=day|week|month|year)", "1 ", text),
            ),
            self.now // DAY,
        )
        if time is not None and (not text or (text, time) == ("today", 0)):
            return next(
                minute
                for day in (today, today + 1)
                if (minute := self.at(day, time)) > self.now
            )
        if (
            text not in ("today", "tomorrow")
            and (end := self._after(text, typed)) is not None
        ):
            return end if time is None else self.at(end // DAY, time)
        default = self.now % DAY if time_on_a_date is None else time_on_a_date
        return self.at(
            self._day(text, typed, "future"), default if time is None else time
        )

    def earlier_day(self, typed: str) -> int:
        """A date, or so long ago."""
        text = split_time(typed)[0]
        if (ago := self.length(text)) is not None:
            return (self.now - ago) // DAY
        return self._day(text or "today", typed, "past")

    def length(self, typed: str) -> int | None:
        """The minutes in a duration that looks back, or None if it is not one."""
        start = self._after(
            re.sub(r"^[-−]| (ago|old)$", "", " ".join(typed.lower().split())),
            typed,
            direction=-1,
        )
        return None if start is None else self.now - start

    def _day(self, text: str, typed: str, lean: Lean) -> int:
        today = self.now // DAY
        if (step := {"yesterday": -1, "today": 0, "tomorrow": 1}.get(text)) is not None:
            return today + step
        if date := self.dates.read(text, today, lean):
            return self.dates.day(date)
        if re.match(r"[-−]\d", text):
            raise Refusal(
                "Time only runs forward. To take a change back, use /weather undo."
            )
        example = self.dates.short(today + (3 if lean == "future" else -3))
        advice = (
            _EXAMPLES.format(example)
            if lean == "future"
            else f"Try yesterday, 3 days ago or {example}."
        )
        raise Refusal(f"I can't read {quoted(typed)} as a time. {advice}")

    def _after(self, text: str, typed: str, direction: int = 1) -> int | None:
        """The end of a duration that starts now, or None if the text is not one."""
        text = re.sub(
            rf"\b({'|'.join(_NUMBER_WORDS)})\b",
            lambda word: str(_NUMBER_WORDS[word[1]]),
            text,
        )
        text = re.sub(
            r"(\d+) ?([a-z]+) and 1 half$",
            r"\1.5 \2",
            re.sub(r"(\dh\d\d)$", r"\1m", text.rstrip(".")),
        )
        if re.fullmatch(r"[\d.,]*\d", text) and read_number(text):
            raise Refusal(
                f"{text} what? Add a unit: {text}d for days, {text}h for hours, or {text} min."
            )
        terms = _TERM.findall(text)
        if not terms or _TERM.sub("", text):
            return None
        minutes, months, years, after_hours = 0.0, 0.0, 0.0, False
        week = self.dates.calendar.week_length * DAY
        for digits, unit in terms:
            if not (found := read_number(digits)):
                return None
            if unit == "m" and not after_hours:
                raise Refusal(
                    f"{quoted(typed)} could be minutes or months. Write {digits} min or {digits} months."
                )
            sizes = [
                size
                for name, size in {**_MINUTES, "m": 1, _WEEKS: week}.items()
                if re.fullmatch(name, unit)
            ]
            if sizes:
                minutes, after_hours = minutes + found[0] * sizes[0], sizes[0] == HOUR
            elif re.fullmatch(_MONTHS, unit):
                months += found[0]
            elif re.fullmatch(_YEARS, unit):
                years += found[0]
            else:
                return None
        return (
            self._months_on(months, years, direction) * DAY
            + self.now % DAY
            + direction * round(minutes)
        )

    def _months_on(self, months: float, years: float, direction: int) -> int:
        today = self.now // DAY
        if not months and not years:
            return today
        day = self.dates.add_months(
            today, direction * int(months), direction * int(years)
        )
        month_on, year_on = (
            self.dates.add_months(day, direction),
            self.dates.add_months(day, 0, direction),
        )
        return day + round(months % 1 * (month_on - day) + years % 1 * (year_on - day))
