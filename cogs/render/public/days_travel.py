"""A day's march, or a ship's day's run, with the sums done."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from cogs.render import weather_text
from cogs.render.markup import labelled
from cogs.render.stories import gist
from cogs.render.travel_text import MEANS
from engine.common.clock import DAY
from engine.effects.rules.rule_set import Stretch
from engine.effects.travel.distance import Distance
from engine.effects.travel.hours import USUAL_MINUTES
from engine.effects.travel.march import going_by_land, paces_marched
from engine.effects.travel.sailing import SailingTable, standard_sailing
from engine.effects.travel.table import Means
from engine.views.public.player_view import PlayerView, Question
from engine.weather.compass import POINTS, point_of
from engine.weather.span import WeatherSpan, within

_MOST_LEGS = 8


def todays_journey(view: PlayerView, question: Question) -> Iterator[str]:
    """By ship if the party sails or a heading is given, and otherwise by land."""
    party = view.party
    heading = question.heading
    if heading is None and party.on_the_way:
        heading = party.on_the_way.heading
    pace = question.pace or party.pace
    if heading is not None:
        is_a_ships = question.pace or party.by == "ship"
        yield from _run_on_a_heading(view, pace if is_a_ships else None, heading)
    elif party.by == "ship":
        yield from _run_on_each_heading(view, pace)
    else:
        yield from _march(view, pace, _means(view, question))


def _known_until(view: PlayerView) -> int:
    return view.spans[-1].end if view.sees_whole_day else view.now


def _means(view: PlayerView, question: Question) -> Sequence[Means]:
    """The party's own; or for a pace that was typed, each that the book prints."""
    outfit = view.rules.outfit
    if question.pace and outfit.by != "sled" and "snowshoes" not in outfit.gear:
        return ("foot", "mount", "cart")
    return (view.party.by,)


def _march(view: PlayerView, pace: Distance, means: Sequence[Means]) -> Iterator[str]:
    """The day's distance, and then each stretch in which the speeds stay the same."""
    march = view.party.hours.usual_march(view.now)
    if march.start < view.midnight and march.end <= view.now:  # last night's is over
        march = view.party.hours.usual_march(view.now + DAY)
    known = march.overlap(march.start, _known_until(view))
    stretches = view.stretches(within(view.spans, *known))

    def speeds(stretch: Stretch) -> list[float]:
        return [going_by_land(view.rules, stretch, by).share for by in means]

    def distances(part: Sequence[Stretch]) -> str:
        paces = [paces_marched(view.rules, part, by) for by in means]
        shown = [pace.times(each).show(view.units) for each in paces]
        if len(set(shown)) == 1:
            return shown[0]
        return ", ".join(
            f"{far} {MEANS[by]}" for far, by in zip(shown, means, strict=True)
        )

    title = "Today"
    if known != march:
        title = "Until midnight" if view.sees_whole_day else "So far today"
    usual = pace.times(march.minutes / USUAL_MINUTES).show(view.units)
    yield labelled(f"{title}, at {usual} in fair weather:", distances(stretches))
    for _, group in groupby(stretches, key=speeds):
        part = list(group)
        weather = gist(within(view.spans, part[0].start, part[-1].end))
        times = view.dates.clock.from_and_to(part[0].start, part[-1].end)
        yield f"{times} {weather}: {distances(part)}"


def _sailing(view: PlayerView) -> tuple[SailingTable, list[WeatherSpan], str]:
    """The game's table, as much of today as may be known, and what that is called."""
    table = view.rules.file.sailing or standard_sailing()
    spans = within(view.spans, view.midnight, _known_until(view))
    return table, spans, "Today" if view.sees_whole_day else "So far today"


def _run_on_a_heading(
    view: PlayerView, pace: Distance | None, heading: float
) -> Iterator[str]:
    """The day's run, the ship's present way, and each leg in which that is steady."""
    table, spans, title = _sailing(view)

    def run(leg: Sequence[WeatherSpan]) -> str:
        days = table.days_run(leg, heading)
        return (
            pace.times(days).show(view.units) if pace else f"{days:.0%} of a day's run"
        )

    title += f", sailing {point_of(heading)}"
    if pace:
        title += f" at {pace.show(view.units)} in a fair wind"
    yield labelled(f"{title}:", run(spans))

    ways = groupby(spans, key=lambda span: table.way(span, heading))
    legs = [(way, list(leg)) for way, leg in ways]
    if 1 < len(legs) <= _MOST_LEGS:
        for way, leg in legs:
            times = view.dates.clock.from_and_to(leg[0].start, leg[-1].end)
            speed = f" at {way.share:.0%}" if way.share else ""
            yield f"{times} {way.words}{speed}: {run(leg)}"

    way = table.way(view.current, heading)
    share = f"{way.share:.0%} of its pace" if way.share else None
    wind = weather_text.wind(view.current, view.units)
    yield labelled("Now", weather_text.dotted(way.words, share, wind))


def _run_on_each_heading(view: PlayerView, pace: Distance) -> Iterator[str]:
    table, spans, title = _sailing(view)
    runs = []
    for point, bearing in POINTS.items():
        days = table.days_run(spans, bearing)
        runs.append(f"{point} {pace.times(days).show(view.units)}")
    yield labelled(
        f"{title}, sailing at {pace.show(view.units)} in a fair wind:",
        weather_text.dotted(*runs),
    )
    yield "Give a heading for the hours of one course."
