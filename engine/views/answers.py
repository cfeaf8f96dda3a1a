"""The arithmetic that the rules leave to the GM: marches, sight, tracks and the state of the ground."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from engine.common.clock import DAY, HOUR, TURN
from engine.views.player_view import PlayerView
from engine.weather.conditions import (
    FOG,
    IMPOSSIBLE,
    RAIN,
    SNOW,
    Condition,
    Effects,
    Note,
)
from engine.weather.span import WeatherSpan, at, within


@dataclass(frozen=True)
class Question:
    pace: float | None = None  # miles a day
    sight: float | None = None  # feet
    tracks: int | None = None  # minutes old


def notes(span: WeatherSpan, minute: int, more: Sequence[Note] = ()) -> list[Note]:
    """The rules in words that hold at this minute."""
    winds, wind = span.book.winds, span.wind or 0
    general = (*(() if winds.row(wind) else winds.calm), *winds.always) if winds else ()
    holding = (
        note
        for note in (*span.effects().notes, *general, *more)
        if (note.above_wind is None or wind > note.above_wind)
        and (not note.by_day or span.sun.is_up(minute))
    )
    return list({(note.name, note.text): note for note in holding}.values())


@dataclass(frozen=True)
class March:
    """Ground covered, in fair-weather days' marches. A march is spread evenly from dawn to dusk."""

    usual: float
    covered: tuple[float, float, float]  # on foot, mounted, by cart


def march(spans: Sequence[WeatherSpan]) -> March:
    usual = foot = mounted = cart = 0.0
    sun, dawn, daylight = None, 0, DAY
    for span in spans:
        if span.sun is not sun:
            sun = span.sun
            dawn = sun.dawn
            daylight = (sun.dusk - dawn) % DAY
        start = (span.start - dawn) % DAY
        end = start + span.end - span.start
        minutes = (min(end, daylight) - start if start < daylight else 0) + (
            min(end - DAY, daylight) if end > DAY else 0
        )
        if minutes:
            part, speeds = minutes / daylight, span.effects().move
            usual += part
            foot, mounted, cart = (
                foot + part * speeds[0],
                mounted + part * speeds[1],
                cart + part * speeds[2],
            )
    return March(usual, (foot, mounted, cart))


def sight(effects: Effects, fair_weather_ft: float) -> float:
    seen = fair_weather_ft * effects.vision
    return seen if effects.vision_ft is None else min(seen, effects.vision_ft)


def tracking_penalty(view: PlayerView, made: int) -> int:
    """Each condition since the tracks were made counts once. Fog counts only while it is there."""
    minutes: Counter[str] = Counter()
    causes: dict[str, Effects] = {view.current.name: view.current.effects()}
    for span in view.since(made):
        if span.name in causes or span.condition.kind not in FOG:
            minutes[span.name] += span.end - span.start
            if span.sightings or span.name not in causes:
                causes[span.name] = span.effects()
    rates: Counter[int] = Counter()  # so that part-turns of rain at one rate add up
    total = 0
    for name, effects in causes.items():
        if (
            effects.tracking_per_turn * (minutes[name] // TURN) < effects.tracking
            or not effects.tracking
        ):
            rates[effects.tracking_per_turn] += minutes[name]
        else:
            total += effects.tracking
    return max(
        total + sum(rate * (length // TURN) for rate, length in rates.items()),
        IMPOSSIBLE,
    )


def tracking_so_far(view: PlayerView) -> int:
    """For tracks made as the present wet weather began."""
    return tracking_penalty(view, wet_since(view, view.now))


def wet_since(view: PlayerView, minute: int) -> int:
    """When the wet weather of that minute began; the minute itself, if it is dry."""
    going_back = [
        at(view.spans, minute),
        *reversed(within(view.spans, 0, minute)),
    ]
    wet = list(takewhile(lambda span: span.wet or span.condition.flood, going_back))
    return wet[-1].start if wet else minute


def is_snow(span: WeatherSpan) -> bool:
    kinds, frost = (
        {condition.kind for condition in span.conditions},
        span.book.frost,
    )
    if kinds & (SNOW | RAIN):
        return bool(kinds & SNOW)
    return bool(frost and span.air and span.air[0] < frost.rain_down_to)


def is_rain(span: WeatherSpan) -> bool:
    return any(condition.kind in RAIN for condition in span.conditions)


@dataclass(frozen=True)
class Ground:
    rain: float  # inches today, with what fell before midnight in the same wet weather
    snow: float
    flood: float
    mud: bool
    icing: bool
    freezing_rain: bool


def ground(view: PlayerView) -> Ground:
    past, current, frost = (
        view.since(view.midnight - DAY),
        view.current,
        view.current.book.frost,
    )
    fallen = view.since(wet_since(view, view.midnight))
    temperature = current.temperature(view.now)
    icing = freezing = False
    if frost and temperature is not None:
        freezing = is_rain(current) and temperature <= frost.freezing_rain
        recent = (current, *view.since(view.now - frost.icing_hours * HOUR))
        icing = temperature <= frost.icing and any(map(is_rain, recent))
    return Ground(
        rain=sum(_inches(span) for span in fallen if not is_snow(span)),
        snow=sum(_inches(span) for span in fallen if is_snow(span)),
        flood=_flood(past, view.now),
        mud=_mud(past, view.now),
        icing=icing,
        freezing_rain=freezing,
    )


def _inches(span: WeatherSpan) -> float:
    return span.fall * (span.end - span.start) / HOUR


def _latest_run(
    past: list[WeatherSpan], has: str
) -> tuple[Condition, list[WeatherSpan]] | None:
    """The latest unbroken run of a condition that has this rule."""
    run: list[WeatherSpan] = []
    for span in reversed(past):
        if getattr(span.condition, has) is not None:
            run.insert(0, span)
        elif run:
            break
    return (run[0].condition, run) if run else None


def _flood(past: list[WeatherSpan], now: int) -> float:
    condition, run = _latest_run(past, "flood") or (None, [])
    raining = [span for span in run if span.fall and not is_snow(span)]
    if not (condition and condition.flood and raining):
        return 0
    draining = max(now - raining[-1].end - raining[-1].detail * TURN, 0)
    return max(
        sum(map(_inches, raining)) * condition.flood.depth
        - draining / HOUR * condition.flood.drains,
        0,
    )


def _mud(past: list[WeatherSpan], now: int) -> bool:
    """From when the ground is full until the first dawn after the rain."""
    condition, run = _latest_run(past, "mud_after") or (None, [])
    if not condition or sum(map(_inches, run)) < (condition.mud_after or 0):
        return False
    return now <= run[-1].end + (run[-1].sun.dawn - run[-1].end - 1) % DAY
