"""The weather that a party has lived through, with a chart."""

from cogs.render import weather_text
from cogs.render.charts.meteogram import meteogram
from cogs.render.markup import labelled
from cogs.render.message import Embed, embed
from cogs.render.public.message import PublicMessage
from engine.common.clock import DAY
from engine.common.text import join_present
from engine.common.units import Units
from engine.views.public.player_view import History
from engine.weather import summary
from engine.weather.span import WeatherSpan, within


def history(view: History) -> PublicMessage:
    first = view.spans[0].start // DAY
    last = view.spans[-1].start // DAY
    text = _one_day(view, first) if first == last else _several_days(view, first, last)
    chart = meteogram(view.spans, view.dates, view.units, now=view.now)
    return PublicMessage.with_chart(text, chart)


def _several_days(view: History, first: int, last: int) -> Embed:
    title = f"📜 {view.dates.short(first)} to {view.dates.long(last)}"
    days = weather_text.day_lines(
        view.spans, view.dates, view.units, view.fords_closed, view.sightings
    )
    return embed(title, [view.place, "", *days])


def _one_day(view: History, day: int) -> Embed:
    spans = view.spans
    lines = [
        weather_text.dotted(
            view.place,
            weather_text.festivals(view.dates, day),
            *weather_text.figures(spans, view.units),
            weather_text.fords_text(spans, view.fords_closed, view.dates.clock),
        ),
        "",
    ]
    for run in summary.runs(spans):
        times = view.dates.clock.from_and_to(run.start, min(run.end, view.now))
        weather = f"{weather_text.icon_of_day([run.first])} {run.name}"
        wind = _wind(within(spans, run.start, run.end), view.units)
        lines.append(labelled(times, weather_text.dotted(weather, wind)))
    lines += [
        f"🌈 A rainbow at {view.dates.clock.time(span.start)}"
        for span in spans
        if span.rainbow
    ]
    lines += [
        f"⚠️ {sight}"
        for sight in weather_text.hazard_sights(spans, view.units, view.sightings)
    ]
    hours = weather_text.part_of_day(spans, view.dates.clock)
    if view.now == day * DAY:
        hours = "just begun"
    title = join_present(", ", view.dates.with_weekday(day), hours)
    return embed(
        f"📜 {title}",
        lines,
        footer=weather_text.sun_and_moons(spans[-1].sun, view.dates, day),
    )


def _wind(spans: list[WeatherSpan], units: Units) -> str | None:
    """The wind if it was steady, or else its strongest."""
    if len({(span.wind, span.wind_from) for span in spans}) == 1:
        return weather_text.wind(spans[0], units)
    return weather_text.top_wind(spans, units)
