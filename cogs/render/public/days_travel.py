"""A day's march, or a ship's day's run, with the sums done."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from cogs.render import weather_text
from cogs.render.markup import labelled
from cogs.render.public.effects_text import WAYS
from cogs.render.stories import from_and_to, gist
from engine.common.clock import DAY
from engine.effects.rules.rule_set import Stretch
from engine.effects.travel.distance import Pace
from engine.effects.travel.march import march
from engine.effects.travel.sailing import SailingTable, standard_sailing
from engine.views.public.player_view import PlayerView, Question
from engine.weather.compass import POINTS, point_of
from engine.weather.span import WeatherSpan, within

_MOST_LEGS = 8


def todays_journey(view: PlayerView, question: Question) -> Iterator[str]:
    """By ship if the party is at sea or gives a heading, and otherwise by land."""
    if question.heading is not None:
        yield from _run_on_a_heading(view, question.pace, question.heading)
    elif question.pace and view.terrain == "sea":
        yield from _run_on_each_heading(view, question.pace)
    elif question.pace:
        yield from _march(view, question.pace)


def _known_until(view: PlayerView) -> int:
    return view.spans[-1].end if view.sees_whole_day else view.now


def _march(view: PlayerView, pace: Pace) -> Iterator[str]:
    """The day's distance, and then each stretch in which the speeds stay the same."""
    dawn = view.midnight + view.current.sun.dawn
    dusk = view.midnight + view.current.sun.dusk
    if dawn < dusk:
        daylight = [(dawn, dusk)]
        last_light = dusk
    else:  # far from the meridian, the light is at both ends of the day
        last_light = view.midnight + DAY
        daylight = [(view.midnight, dusk), (dawn, last_light)]

    parts = [
        view.stretches(within(view.spans, start, min(end, _known_until(view))))
        for start, end in daylight
    ]
    title = "Today" if view.sees_whole_day or view.now >= last_light else "So far today"
    yield labelled(
        f"{title}, at {pace.show(1, view.units)} in fair weather:",
        _distances(view, [stretch for part in parts for stretch in part], pace),
    )
    for part in parts:
        for _, group in groupby(part, key=view.rules.speeds):
            stretches = list(group)
            start = stretches[0].start
            end = stretches[-1].end
            times = from_and_to(start, end)
            weather = gist(within(view.spans, start, end))
            yield f"{times} {weather}: {_distances(view, stretches, pace)}"


def _distances(view: PlayerView, stretches: Sequence[Stretch], pace: Pace) -> str:
    covered = march(view.rules, stretches).covered
    shown = [pace.show(days, view.units) for days in covered]
    if len(set(shown)) == 1:
        return shown[0]
    return ", ".join(f"{far} {way}" for far, way in zip(shown, WAYS, strict=True))


def _sailing(view: PlayerView) -> tuple[SailingTable, list[WeatherSpan], str]:
    """The game's table, as much of today as may be known, and what that is called."""
    table = view.rules.file.sailing or standard_sailing()
    spans = within(view.spans, view.midnight, _known_until(view))
    return table, spans, "Today" if view.sees_whole_day else "So far today"


def _run_on_a_heading(
    view: PlayerView, pace: Pace | None, heading: float
) -> Iterator[str]:
    """The day's run, the ship's present way, and each leg in which that is steady."""
    table, spans, title = _sailing(view)

    def run(leg: Sequence[WeatherSpan]) -> str:
        days = table.days_run(leg, heading)
        return pace.show(days, view.units) if pace else f"{days:.0%} of a day's run"

    title += f", sailing {point_of(heading)}"
    if pace:
        title += f" at {pace.show(1, view.units)} in a fair wind"
    yield labelled(f"{title}:", run(spans))

    ways = groupby(spans, key=lambda span: table.way(span, heading))
    legs = [(way, list(leg)) for way, leg in ways]
    if 1 < len(legs) <= _MOST_LEGS:
        for way, leg in legs:
            times = from_and_to(leg[0].start, leg[-1].end)
            speed = f" at {way.share:.0%}" if way.share else ""
            yield f"{times} {way.words}{speed}: {run(leg)}"

    way = table.way(view.current, heading)
    share = f"{way.share:.0%} of its pace" if way.share else None
    wind = weather_text.wind(view.current, view.units)
    yield labelled("Now", weather_text.dotted(way.words, share, wind))


def _run_on_each_heading(view: PlayerView, pace: Pace) -> Iterator[str]:
    table, spans, title = _sailing(view)
    runs = []
    for point, bearing in POINTS.items():
        days = table.days_run(spans, bearing)
        runs.append(f"{point} {pace.show(days, view.units)}")
    yield labelled(
        f"{title}, sailing at {pace.show(1, view.units)} in a fair wind:",
        weather_text.dotted(*runs),
    )
    yield "Give a heading for the hours of one course."
