"""Weather in short, plain words."""

from collections.abc import Sequence

from cogs.render import moon_text
from cogs.render.markup import italic, labelled
from cogs.render.stories import gist, story
from engine.calendar.dates import Dates
from engine.common.clock import DAY, ClockFace
from engine.common.text import join_present, listed
from engine.common.units import SPEED, TEMPERATURE, Units
from engine.views.public.player_view import Sighting
from engine.views.public.read_aloud import phrasebook
from engine.weather import summary
from engine.weather.conditions import Kind, nearest_step
from engine.weather.span import WeatherSpan, within
from engine.weather.sun import Sun


def dotted(*parts: str | None) -> str:
    """Short facts on one line."""
    return join_present(" · ", *parts)


def icon(kind: Kind, *, at_night: bool = False) -> str:
    look = phrasebook().looks[kind]
    if at_night and look.night_icon:
        return look.night_icon
    return look.icon


def icon_of_day(spans: Sequence[WeatherSpan]) -> str:
    """The icon that sums up some hours. It shows no sun where none rises."""
    main = summary.highlight(spans)
    is_sunless = main.sun.polar and not main.sun.is_up(0)
    return icon(main.condition.kind, at_night=is_sunless)


def colour(span: WeatherSpan) -> int:
    return phrasebook().looks[span.condition.kind].colour


def headline(span: WeatherSpan, minute: int, units: Units) -> str:
    """The weather at one minute: `🌧️ Drizzle · 48°F · wind 9 mph from the W`."""
    symbol = icon(span.condition.kind, at_night=not span.sun.is_up(minute))
    return dotted(
        f"{symbol} {span.name}", _temperature(span, minute, units), wind(span, units)
    )


def _temperature(span: WeatherSpan, minute: int, units: Units) -> str | None:
    degrees = span.temperature(minute)
    if degrees is None:
        return None
    shown = units.show(TEMPERATURE, degrees)
    if scale := span.table.temperature_scale:
        return f"{nearest_step(scale, degrees).name}, about {shown}"
    return shown


def wind(span: WeatherSpan, units: Units) -> str | None:
    if span.wind is None:
        return None
    if span.wind == 0:
        return "calm"
    speed = units.show(SPEED, span.wind)
    if scale := span.table.wind_scale:
        strength = nearest_step(scale, span.wind).name
        return f"{strength} wind from the {span.wind_from}, about {speed}"
    return f"wind {speed} from the {span.wind_from}"


def sun_and_moons(sun: Sun, dates: Dates, day: int) -> str:
    return dotted(sun_text(sun, dates.clock), *moon_text.phases(dates, day))


def sun_text(sun: Sun, clock: ClockFace) -> str:
    if sun.twilight:
        is_all_day = sun.set - sun.rise == DAY
        hours = "all day" if is_all_day else clock.from_and_to(sun.rise, sun.set)
        return f"twilight {hours}"
    if not sun.polar:
        return f"sunrise {clock.time(sun.rise)} · sunset {clock.time(sun.set)}"
    if sun.lasting:
        return "the sun never sets" if sun.is_up(0) else "the sun never rises"
    if sun.is_up(0):
        return "midnight sun: it does not set today"
    return "polar night: the sun does not rise today"


def festivals(dates: Dates, day: int) -> str | None:
    names = dates.festivals(day)
    return f"🎉 {listed(names)}" if names else None


def figures(spans: Sequence[WeatherSpan], units: Units) -> list[str]:
    """The range of temperature and the top wind, of those that the system has."""
    stepped = bool(spans[0].table.temperature_scale)
    found = []
    if temperatures := summary.temperature_range(spans):
        shown = units.between(TEMPERATURE, temperatures.low, temperatures.high)
        found.append(f"about {shown}" if stepped else shown)
    if wind := top_wind(spans, units):
        found.append(wind)
    return found


def top_wind(spans: Sequence[WeatherSpan], units: Units) -> str | None:
    speed = summary.top_wind(spans)
    if not speed:
        return None
    hedge = "about" if spans[0].table.wind_scale else "up to"
    return f"wind {hedge} {units.show(SPEED, speed)}"


def day_lines(
    spans: Sequence[WeatherSpan],
    dates: Dates,
    units: Units,
    fords_closed: Sequence[WeatherSpan],
    sightings: Sequence[Sighting] = (),
    *,
    moons: bool = False,
) -> list[str]:
    """For each day, a line with its story, and under that its figures."""
    lines: list[str] = []
    for number, day in summary.by_day(spans):
        symbol = icon_of_day(day)
        label = join_present(", ", dates.short(number), part_of_day(day, dates.clock))
        lines.append(labelled(label, f"{symbol} {story(day, dates.clock)}"))

        details = figures(day, units)
        if any(span.rainbow for span in day):
            details.append("a rainbow")
        if fords := fords_text(day, fords_closed, dates.clock):
            details.append(fords)
        seen = [each for each in sightings if each.minute // DAY == number]
        details += hazard_sights(day, units, seen)
        if festival := festivals(dates, number):
            details.append(festival)
        if moons:
            details += moon_text.peaks(dates, number)
        if details:
            lines.append(italic(" · ".join(details)))
    return lines


def fords_text(
    day: Sequence[WeatherSpan], fords_closed: Sequence[WeatherSpan], clock: ClockFace
) -> str | None:
    """When fords were closed within up to a day, if they were."""
    start = day[0].start
    end = day[-1].end
    times = []
    for bout in summary.bouts(within(fords_closed, start, end)):
        closes = bout[0].start
        opens = bout[-1].end
        if closes > start and opens < end:
            times.append(clock.from_and_to(closes, opens))
        elif closes > start:
            times.append(f"from {clock.time(closes)}")
        elif opens < end:
            times.append(f"until {clock.time(opens)}")
        else:
            return "fords closed"
    return f"fords closed {listed(times)}" if times else None


def short_day_lines(
    spans: Sequence[WeatherSpan], dates: Dates, units: Units
) -> list[str]:
    """One short line for each day."""
    lines = []
    for number, day in summary.by_day(spans):
        symbol = icon_of_day(day)
        shown = None
        if air := summary.temperature_range(day):
            shown = units.between(TEMPERATURE, air.low, air.high)
        lines.append(dotted(dates.short(number), f"{symbol} {gist(day)}", shown))
    return lines


def part_of_day(spans: Sequence[WeatherSpan], clock: ClockFace) -> str | None:
    """Which hours of a day some spans cover, unless that is all of them."""
    start = spans[0].start
    end = spans[-1].end
    if start % DAY and end % DAY:
        return clock.from_and_to(start, end)
    if start % DAY:
        return f"from {clock.time(start)}"
    if end % DAY:
        return f"until {clock.time(end)}"
    return None


def hazard_sights(
    spans: Sequence[WeatherSpan], units: Units, sightings: Sequence[Sighting] = ()
) -> list[str]:
    """What is seen of each revealed hazard, once each."""
    sights = [hazard.sight for span in spans for hazard in span.hazards]
    sights += [each.sight for each in sightings]
    return list(dict.fromkeys(map(units.convert_text, sights)))
