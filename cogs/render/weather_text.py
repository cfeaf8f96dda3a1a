"""Weather and its effects in short, plain words."""

from collections import Counter
from collections.abc import Sequence

from cogs.render.message import italic, labelled
from engine.calendar.dates import Dates
from engine.common.clock import DAY, time_of_day
from engine.common.text import fraction, listed, signed
from engine.common.units import DEPTH, LENGTH, SPEED, TEMPERATURE, Units
from engine.effects.ground import Ground
from engine.effects.model import IMPOSSIBLE, Effects
from engine.effects.rule_set import Terms
from engine.views.read_aloud import phrasebook
from engine.weather import summary
from engine.weather.conditions import ConditionTable, nearest_step
from engine.weather.span import WeatherSpan
from engine.weather.sun import Sun

WAYS = ("on foot", "mounted", "by cart")
_NO_WAYS = ("travel on foot", "riding", "carts")
_MOST_SPELLS = 3


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def icon(span: WeatherSpan, minute: int | None = None) -> str:
    look = phrasebook().looks[span.condition.kind]
    return (
        minute is not None and not span.sun.is_up(minute) and look.night_icon
    ) or look.icon


def colour(span: WeatherSpan) -> int:
    return phrasebook().looks[span.condition.kind].colour


def temperature(book: ConditionTable, degrees: float, units: Units) -> str:
    shown = units.show(TEMPERATURE, degrees)
    return (
        f"{nearest_step(book.temperature_scale, degrees).name}, about {shown}"
        if book.temperature_scale
        else shown
    )


def wind(span: WeatherSpan, units: Units) -> str | None:
    if span.wind is None:
        return None
    if not span.wind:
        return "calm"
    speed, scale = units.show(SPEED, span.wind), span.table.wind_scale
    if scale:
        return f"{nearest_step(scale, span.wind).name} wind from the {span.wind_from}, about {speed}"
    return f"wind {speed} from the {span.wind_from}"


def headline(span: WeatherSpan, minute: int, units: Units) -> str:
    degrees = span.temperature(minute)
    air = None if degrees is None else temperature(span.table, degrees, units)
    return dotted(f"{icon(span, minute)} {span.name}", air, wind(span, units))


def sun_and_moons(sun: Sun, dates: Dates, day: int) -> str:
    times = f"sunrise {time_of_day(sun.rise)} · sunset {time_of_day(sun.set)}"
    if sun.polar:
        times = (
            "midnight sun: it does not set today"
            if sun.is_up(0)
            else "polar night: the sun does not rise today"
        )
    faces = dates.moon_phases(day)
    return " · ".join(
        [
            times,
            *(
                f"{face} {phase if name == 'Moon' else f'{name} {phase}'}"
                for name, (face, phase) in faces
            ),
        ]
    )


def until(minute: int) -> str:
    return time_of_day(minute) if minute % DAY else "midnight"


def mixture(spans: Sequence[WeatherSpan]) -> str:
    """For hours that keep flipping."""
    minutes: Counter[str] = Counter()
    for span in spans:
        minutes[span.name] += span.end - span.start
    most, *others = (name for name, _ in minutes.most_common(4))
    return (
        f"{most}, with {listed(name.lower() for name in others)} between"
        if others
        else most
    )


def story(spans: Sequence[WeatherSpan]) -> str:
    """Up to a day of weather, in a few words."""
    spells = summary.eventful_runs(spans)
    told = spells or summary.runs(spans)
    if len(told) > min(_MOST_SPELLS, len({spell.first.name for spell in told})):
        return mixture(spans)
    if not spells:
        return ", then ".join(spell.first.name for spell in told)
    return ", ".join(
        f"{spell.first.name} "
        + (
            "all day"
            if spell.end - spell.start == DAY
            else f"{time_of_day(spell.start)}–{until(spell.end)}"
        )
        for spell in spells
    )


def figures(spans: Sequence[WeatherSpan], units: Units) -> list[str]:
    about = "about " if spans[0].table.temperature_scale else ""
    extent, top_wind = summary.temperature_range(spans), summary.top_wind(spans)
    return [
        *([about + units.between(TEMPERATURE, *extent)] if extent else []),
        *(
            [f"wind {about or 'up to '}{units.show(SPEED, top_wind)}"]
            if top_wind
            else []
        ),
    ]


def day_lines(
    spans: Sequence[WeatherSpan], dates: Dates, units: Units
) -> list[str | None]:
    lines: list[str | None] = []
    for number, day in summary.by_day(spans):
        rainbow = ["a rainbow"] * any(each.rainbow for each in day)
        lines.append(
            labelled(
                dates.short(number), f"{icon(summary.highlight(day))} {story(day)}"
            )
        )
        lines.append(
            italic(more)
            if (
                more := " · ".join(
                    [*figures(day, units), *rainbow, *sightings(day, units)]
                )
            )
            else None
        )
    return lines


def sightings(spans: Sequence[WeatherSpan], units: Units) -> list[str]:
    return list(
        dict.fromkeys(
            units.convert_text(seen.sight) for span in spans for seen in span.hazards
        )
    )


def speed(part: float, book: Terms) -> str:
    if part in (0, 1):
        return "full speed" if part else "impossible"
    return f"{fraction(part)} speed" + (
        f" ({1 / part:.3g} times the movement points)" if book.movement_points else ""
    )


def movement(effects: Effects, book: Terms) -> str | None:
    if not any(effects.move):
        return "no travel is possible"
    parts = []
    for part in sorted(set(effects.move) - {1}, reverse=True):
        ways = [
            way
            for way, each in zip(WAYS if part else _NO_WAYS, effects.move, strict=True)
            if each == part
        ]
        parts.append(
            f"{speed(part, book)} {listed(ways, 'or')}"
            if part
            else f"no {listed(ways, 'or')}"
        )
    return "; ".join(parts) or None


def reach(part: float) -> str:
    return (
        "full range" if part == 1 else f"{fraction(part)} range" if part else "nothing"
    )


def sight(effects: Effects, units: Units) -> str:
    if effects.vision_ft is not None and effects.vision:
        return f"no more than {units.show(LENGTH, effects.vision_ft)}"
    return reach(effects.vision)


def vision(effects: Effects, book: Terms, units: Units) -> str | None:
    if effects.vision == effects.infravision == 1 and effects.vision_ft is None:
        return None
    normal = sight(effects, units)
    if not book.infravision:
        return f"{normal}, encounter distance too"
    if effects.infravision == effects.vision and effects.vision_ft is None:
        return f"{normal}, infravision too"
    return f"{normal}; " + (
        f"infravision {reach(effects.infravision)}"
        if effects.infravision
        else "no infravision"
    )


def penalty(percent: int) -> str:
    return (
        "impossible"
        if percent <= IMPOSSIBLE
        else f"{signed(percent)}%"
        if percent
        else "no penalty"
    )


def tracking(effects: Effects, so_far: int) -> str | None:
    if effects.tracking_per_turn and effects.tracking > IMPOSSIBLE:
        rate = f"{signed(effects.tracking_per_turn)}% every 10 minutes"
        if so_far <= IMPOSSIBLE:
            return f"older tracks are washed out ({rate})"
        return f"{signed(so_far)}% so far ({rate})" if so_far else rate
    return penalty(effects.tracking) if effects.tracking else None


def lost(effects: Effects) -> str | None:
    mounted = (
        f" (+{effects.lost_mounted}% mounted)"
        if effects.lost_mounted > effects.lost
        else ""
    )
    return f"+{effects.lost}%{mounted}" if effects.lost or mounted else None


def missiles(effects: Effects) -> str | None:
    parts = [reach(effects.missile_range)] * (effects.missile_range != 1)
    parts += [f"{signed(effects.missile_hit)} to hit"] * bool(effects.missile_hit)
    return ", ".join(parts) or None if effects.missile_range else "impossible"


def underfoot(ground: Ground, units: Units) -> list[str]:
    fallen = [
        f"{units.show(DEPTH, inches)} of {what}"
        for what, inches in (("snow", ground.snow), ("rain", ground.rain))
        if inches >= 0.05
    ]
    found = {
        f"{listed(fallen)} so far": fallen,
        "the rain freezes as it lands": ground.freezing_rain,
        "ice may coat everything": ground.icing,
        "deep mud: travel as in swamp until dawn": ground.mud,
        f"flood water {units.show(DEPTH, ground.flood)} deep in low places": ground.flood,
    }
    return [text for text, holds in found.items() if holds]
