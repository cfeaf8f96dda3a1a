"""A page of the calendar in words: above its picture, and in place of it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from cogs.render import weather_text
from cogs.render.markup import clipped, labelled
from engine.calendar.month_pages import month_title
from engine.calendar.moons import FULL, NEW
from engine.common.text import join_present
from engine.common.units import TEMPERATURE
from engine.views.public.month import DayWeather, MonthView

_LONGEST_ROUTE = 200


def title(view: MonthView) -> str:
    page = view.page
    part = f"part {page.part} of {page.parts}" if page.parts > 1 else None
    return join_present(", ", month_title(view.dates.calendar, page.month.first), part)


def lines(view: MonthView, weather: Mapping[int, DayWeather]) -> list[str]:
    """Today, and the names that the picture has only marks for."""
    found: list[str] = [labelled("Today", view.dates.with_weekday(view.today))]
    if view.place:
        found.append(labelled("Where", clipped(view.place, _LONGEST_ROUTE)))
    if festivals := _festivals(view):
        found.append(labelled("Festivals", weather_text.dotted(*festivals)))
    notable = {
        number: day
        for number, day in weather.items()
        if day.is_severe or day.is_invented
    }
    if notable:
        named = _weather(view, notable)
        found.append(labelled("Of note", weather_text.dotted(*named)))
    for name, full, new in _moons(view):
        peaks = weather_text.dotted(
            full and f"{FULL.icon} full {full}", new and f"{NEW.icon} new {new}"
        )
        found.append(labelled(name, peaks))
    return found


def in_words(view: MonthView, weather: Mapping[int, DayWeather]) -> str:
    """The picture's text alternative.

    Discord cuts it short, so what the message's own text also has comes last.
    """
    sentences = [f"Calendar of {title(view)}"]
    if view.today in view.days:
        sentences.append(f"Today is {view.dates.short(view.today)}")
    if weather:
        sentences.append(f"Weather by day: {'; '.join(_weather(view, weather))}")
    else:
        sentences.append("No day shows any weather")
    if airs := [day.air for day in weather.values() if day.air]:
        low = min(air.low for air in airs)
        high = max(air.high for air in airs)
        hedge = "about " if any(day.air_is_rough for day in weather.values()) else ""
        between = view.units.between(TEMPERATURE, low, high)
        sentences.append(f"Temperatures: {hedge}{between}")
    if festivals := _festivals(view):
        sentences.append(f"Festivals: {'; '.join(festivals)}")
    for name, full, new in _moons(view):
        peaks = join_present("; ", full and f"full {full}", new and f"new {new}")
        sentences.append(f"{name}: {peaks}")
    return ". ".join(sentences) + "."


def dated_festivals(view: MonthView) -> dict[str, str]:
    """The days of each festival, but for those that are only their own name."""
    return {name: days for name, days in _festival_days(view).items() if days != name}


def _festivals(view: MonthView) -> list[str]:
    return [
        name if days == name else f"{name} {days}"
        for name, days in _festival_days(view).items()
    ]


def _festival_days(view: MonthView) -> dict[str, str]:
    named = ((name, day) for day, each in view.days.items() for name in each.festivals)
    return _days_by_name(view, named)


def _weather(view: MonthView, weather: Mapping[int, DayWeather]) -> list[str]:
    named = (
        (f"{each.name} (severe)" if each.is_severe else each.name, day)
        for day, each in weather.items()
    )
    return [f"{name} {days}" for name, days in _days_by_name(view, named).items()]


def _moons(view: MonthView) -> list[tuple[str, str | None, str | None]]:
    """Each moon that is full or new on the page, with the days on which it is each."""
    days = view.days.items()
    full = _days_by_name(
        view, ((name, day) for day, each in days for name in each.full_moons)
    )
    new = _days_by_name(
        view, ((name, day) for day, each in days for name in each.new_moons)
    )
    names = dict.fromkeys(moon.name for moon in view.dates.calendar.moons)
    return [
        (name, full.get(name), new.get(name)) for name in names if name in full | new
    ]


def _days_by_name(view: MonthView, named: Iterable[tuple[str, int]]) -> dict[str, str]:
    days = defaultdict(list)
    for name, day in named:
        days[name].append(day)
    return {name: _written(view, each) for name, each in days.items()}


def _written(view: MonthView, days: Sequence[int]) -> str:
    """Days of the page, as `1–3, 7, Midwinter`."""
    runs: list[list[int]] = []
    for day in dict.fromkeys(days):
        follows_on = runs and runs[-1][-1] == day - 1
        if follows_on and view.days[day].number and view.days[day - 1].number:
            runs[-1].append(day)
        else:
            runs.append([day])
    return ", ".join(_run(view, run[0], run[-1]) for run in runs)


def _run(view: MonthView, first: int, last: int) -> str:
    number = view.days[first].number
    if number is None:
        return view.dates.month_name(first)
    if first == last:
        return str(number)
    return f"{number}–{view.days[last].number}"
