"""The true weather ahead: the forecast and the almanac."""

from cogs.render import weather_text
from cogs.render.charts.meteogram import meteogram
from cogs.render.gm.hazards import MOST_SHOWN, hazard_heading
from cogs.render.markup import labelled
from cogs.render.message import File, PrivateMessage, embed
from engine.common.text import counted
from engine.usecases.ask.gm_queries import Almanac, Forecast


def forecast(result: Forecast) -> PrivateMessage:
    """Each day in a line, whatever is set or lurking, and a chart."""
    lines = [
        *weather_text.day_lines(
            result.spans, result.dates, result.units, result.fords_closed, moons=True
        ),
        "",
    ]
    lines += [labelled("Set", each) for each in result.overrides]
    if result.more_overrides:
        lines.append(f"…and {result.more_overrides} more that are set.")
    for entry in result.hazards.entries[:MOST_SHOWN]:
        lines.append(hazard_heading(entry, result.hazards))

    text = embed(
        f"🔭 Forecast for {result.region}",
        lines,
        footer="Only you can see this, and it will come true.",
    )
    chart = meteogram(result.spans, result.dates, result.units, now=result.now)
    return PrivateMessage.with_chart(text, chart)


def almanac(result: Almanac) -> PrivateMessage:
    first_day = result.dates.long(result.first_day)
    about = f"{counted(result.days, 'day')} from {first_day}, by the {result.step}."
    return PrivateMessage(
        [embed("📊 Almanac", [about])], files=[File("almanac.csv", result.csv)]
    )
