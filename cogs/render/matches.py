"""What `/weather find` has found, in words."""

from cogs.render import weather_text
from cogs.render.markup import labelled
from cogs.render.message import Embed, embed
from engine.common import limits
from engine.common.clock import DAY, length_of_time
from engine.common.text import capitalised, counted, join_present
from engine.views.public.search import Found, Match

_LIGHT = {"day": "by day", "night": "by night"}


def matches_embed(
    found: Found, *, if_none: str = "", region: str | None = None
) -> Embed:
    """A numbered line for each match; or else how far was searched, and a remark."""
    search = found.search
    title = join_present(
        " ",
        search.weather.title if search.weather else None,
        search.light and _LIGHT[search.light],
        search.moon and f"at {search.moon.title}",
        region and f"in {region}",
    )
    lines = [
        line
        for number, match in enumerate(found.matches, start=1)
        for line in _lines(found, match, number)
    ]
    return embed(f"🔎 {capitalised(title)}", lines or [_none(found), if_none])


def _none(found: Found) -> str:
    days = f"{limits.ADVANCE_DAYS:,} days"
    if not found.search.past:
        return f"None in the next {days}."
    if found.now - found.record_starts > limits.ADVANCE_DAYS * DAY:
        return f"None in the last {days}."
    began = found.dates.long(found.record_starts // DAY)
    return f"None since the record began, on {began}."


def _lines(found: Found, match: Match, number: int) -> list[str]:
    span = match.weather
    what = match.hazard or weather_text.headline(span, span.start, found.units)
    if match.worst.name != span.name:
        what += f"; later, {match.worst.name_in_a_sentence}"
    if found.search.weather and found.search.weather.least_minutes > 1:
        what = "Dry"
    when = found.dates.moment(match.start)
    end = min(match.end, found.now) if found.search.past else match.end
    lasts = f"for {length_of_time(end - match.start)}" if end > match.start else None
    if match.has_breaks:
        lasts = f"on and off {lasts}"
    return [
        labelled(
            f"({number}) {when}", weather_text.dotted(_how_far(found, match), lasts)
        ),
        what,
    ]


def _how_far(found: Found, match: Match) -> str:
    if match.start <= found.now < match.end:
        return "still going" if found.search.past else "now"
    days = match.start // DAY - found.now // DAY
    if abs(days) <= 1:
        return ("yesterday", "today", "tomorrow")[days + 1]
    return f"in {counted(days, 'day')}" if days > 0 else f"{counted(-days, 'day')} ago"
