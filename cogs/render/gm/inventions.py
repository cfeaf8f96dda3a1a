"""What the GM is told of inventions."""

from collections.abc import Iterator, Sequence

from cogs.render.gm.setup.settings import fixed_note
from cogs.render.markup import italic, labelled
from cogs.render.message import PrivateMessage, long_list, note
from cogs.render.weather_text import dotted
from engine.common.clock import ClockFace, length_of_time
from engine.common.text import counted, join_present, listed
from engine.views.gm.inventions import (
    DAYS_LOOKED_AHEAD,
    InventionReport,
    InventionSummary,
    TodaysInvention,
)

_LIGHTS = {"day": "by day", "night": "by night", "dawn": "at dawn", "dusk": "at dusk"}
_EXAMPLES = (
    "/weather invent name:Aurora when:night, clear",
    "/weather invent name:Mana Storm condition:Thunderstorm every:10d lasts:3h",
)


def invention_list(summaries: Sequence[InventionSummary]) -> PrivateMessage:
    if not summaries:
        return note("✨ Inventions", "None yet. Try one of these:", *_EXAMPLES)
    lines: list[str] = [
        labelled(
            each.invention.name,
            dotted(each.invention.condition, comes(each), each.where, _lack(each)),
        )
        for each in summaries
    ]
    lines.append("Give a name to see or change one. /weather unset retires it.")
    return PrivateMessage(long_list("✨ Inventions", lines))


def invention_message(report: InventionReport) -> PrivateMessage:
    summary = report.summary
    invention = summary.invention
    behaves = invention.condition or "the natural weather, under this name"
    if summary.severe:
        behaves += ", which is severe"
    rows = {
        "Behaves as": behaves,
        "Comes": dotted(comes(summary), _lack(summary)),
        "Where": summary.where,
        "Text": italic(invention.text) if invention.text else None,
        "Effect": invention.effect,
    }
    return note(
        f"✨ {invention.name}",
        *(labelled(label, text) for label, text in rows.items() if text),
        "",
        *_prospects(report),
        fixed_note(report.dates, report.fixed_until),
    )


def _prospects(report: InventionReport) -> Iterator[str]:
    invention = report.summary.invention
    label = f"Next, in {report.region}" if report.region else "Next"
    if not invention.comes_by_itself:
        yield f"Bring it on with /weather set condition:{invention.name}."
    elif report.comes_next is None:
        yield labelled(label, f"not in the next {DAYS_LOOKED_AHEAD:,} days")
        yield "It is very rare, or its when never holds, or other weather covers it."
    else:
        is_now = report.comes_next == report.now
        when = "now" if is_now else report.dates.moment(report.comes_next)
        yield labelled(label, dotted(when, _how_often(report)))
    if not report.is_met:
        yield "Players get no hint of it until they have met it."


def _how_often(report: InventionReport) -> str:
    number = round(report.in_a_year)
    if not number:
        return "less than once a year"
    if report.summary.invention.every:
        return f"about {counted(number, 'time')} a year"
    return f"on about {counted(number, 'day')} a year"


def comes(summary: InventionSummary) -> str:
    """How its `when`, `every` and `lasts` were read."""
    invention = summary.invention
    if not invention.comes_by_itself:
        return "only when you set it"
    when = _when(summary)
    if not invention.every:
        return when or "always"
    day = "such day" if when else "day"
    odds = f"every {day}"
    if invention.every > 1:
        odds = f"one {day} in {round(invention.every, 1):,g}"
    return join_present("; ", when, f"{odds}, for {length_of_time(invention.lasts)}")


def _when(summary: InventionSummary) -> str:
    when = summary.invention.when
    if not when:
        return ""
    phases = [f"{phase} {moon or 'moon'}" for phase, moon in when.moons]
    dates = [f"in {listed(when.months, 'or')}"] if when.months else []
    dates += [f"on {name}" for name in when.festivals]
    sorts = [
        ("in {}", when.seasons),
        ("{}", dates),
        ("at {}", phases),
        ("{}", [_LIGHTS[each] for each in when.lights]),
        ("when the weather is {}", [each.word for each in when.weather]),
    ]
    return ", and ".join(
        words.format(listed(items, "or")) for words, items in sorts if items
    )


def _lack(summary: InventionSummary) -> str | None:
    if not summary.not_in_calendar:
        return None
    return f"but this calendar has no {listed(summary.not_in_calendar, 'or')}"


def why_line(today: TodaysInvention, clock: ClockFace) -> str:
    """Why an invention does or does not come today."""
    invention = today.summary.invention
    if today.times:
        verdict = listed(clock.from_and_to(*time) for time in today.times)
        if today.is_covered:
            verdict += ", but other weather covers some or all of that"
    elif today.came_earlier:
        verdict = "no more today"
    elif today.when_holds:
        verdict = "not today, by its dice"
    else:
        verdict = "not today, as its when does not hold"
    return labelled(invention.name, f"{verdict}. It comes {comes(today.summary)}.")
