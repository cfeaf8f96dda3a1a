"""The true weather ahead: the forecast and the almanac."""

from msgspec import structs

from cogs.render import buttons, weather_text
from cogs.render.buttons import Button, Style, cancel_button
from cogs.render.charts.meteogram import meteogram
from cogs.render.gm.hazards import MOST_SHOWN, hazard_heading
from cogs.render.gm.panel import panel_message
from cogs.render.markup import channel_mention, joined, labelled
from cogs.render.message import File, PrivateMessage, embed
from engine.common.text import counted
from engine.usecases.ask.gm_queries import Almanac, Forecast
from engine.usecases.play.foretelling import Foretold
from engine.views.gm.panel import Panel

_DAYS_TO_FORETELL = (1, 2, 3, 4, 7)
_WAYS_TO_FORETELL: tuple[tuple[str, bool, Style], ...] = (
    ("True", True, "primary"),
    ("False", False, "danger"),
)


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
    message = PrivateMessage.with_chart(text, chart)
    if not result.can_be_foretold:
        return message
    button = Button.of("Foretell to the players…", buttons.OpenForetelling())
    return structs.replace(message, buttons=[[button]])


def ask_to_foretell(panel: Panel) -> PrivateMessage:
    lines = [
        "They get the rest of today and so many days after it, with no hazard.",
        "A true one has what you have set. A false one looks just the same, and is "
        "the same if they ask again.",
    ]
    rows = [
        [
            Button.of(
                f"{word}: {counted(days, 'day')}",
                buttons.Foretell(panel.revision, days, truly),
                style,
            )
            for days in _DAYS_TO_FORETELL
        ]
        for word, truly, style in _WAYS_TO_FORETELL
    ]
    return PrivateMessage(
        [embed("🔮 Foretell the weather?", lines)], [*rows, [cancel_button(None)]]
    )


def foretold(result: Foretold) -> PrivateMessage:
    how = "truly" if result.truly else "falsely"
    told = f"Players are told {how} of {counted(result.days, 'day')}"
    where = (
        joined(", in ", channel_mention(result.posted_in)) if result.posted_in else ""
    )
    return panel_message(result.panel, [joined(told, where, ".")])


def almanac(result: Almanac) -> PrivateMessage:
    first_day = result.dates.long(result.first_day)
    about = f"{counted(result.days, 'day')} from {first_day}, by the {result.step}."
    return PrivateMessage(
        [embed("📊 Almanac", [about])], files=[File("almanac.csv", result.csv)]
    )
