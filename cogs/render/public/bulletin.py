"""The real-time post for a campaign with several regions or parties."""

from cogs.render import weather_text
from cogs.render.markup import labelled
from cogs.render.message import long_list
from cogs.render.public.card import high_and_low
from cogs.render.public.message import PublicMessage
from engine.calendar.dates import Dates
from engine.common.clock import DAY, length_of_time
from engine.common.text import counted
from engine.effects.ground.model import fords_are_closed
from engine.views.public.player_view import Bulletin, PlayerView
from engine.weather import summary

_MOST_STORMS = 3


def bulletin(news: Bulletin, ping: int | None) -> bytes:
    """A line for each region, as an outbox payload."""
    title = heading(news.dates, news.now)
    lines: list[str] = [f"{length_of_time(news.minutes)} later.", ""]
    lines += [region_line(view, _since_last_time(view, news)) for view in news.views]
    if not any(view.has_severe_weather(since=news.since) for view in news.views):
        ping = None
    return PublicMessage(long_list(title, lines), ping=ping).packed()


def heading(dates: Dates, now: int) -> str:
    today = now // DAY
    when = f"📰 {dates.with_weekday(today)}, {dates.clock.time(now)}"
    return weather_text.dotted(when, weather_text.festivals(dates, today))


def region_line(view: PlayerView, more: str | None = None) -> str:
    text = weather_text.dotted(
        weather_text.headline(view.current, view.now, view.units),
        high_and_low(view),
        _fords(view),
        _still_to_come(view),
        more,
    )
    return labelled(view.place or "", text)


def _fords(view: PlayerView) -> str | None:
    return "fords closed" if fords_are_closed(view.current, view.ground) else None


def _still_to_come(view: PlayerView) -> str | None:
    """Today's first severe weather after now, or else its first of any note."""
    runs = summary.eventful_runs(view.known_from(view.now))
    later = [run for run in runs if run.start > view.now]
    if not later:
        return None
    run = max(later, key=lambda run: run.first.condition.severe)
    return f"{run.name} at {view.dates.clock.time(run.start)}"


def _since_last_time(view: PlayerView, news: Bulletin) -> str | None:
    passed = summary.tally(view.since(news.since))
    parts = []
    if news.minutes > DAY:
        parts.append(counted(passed.wet_days, "wet day") if passed.wet_days else "dry")
    parts += list(passed.storms)[:_MOST_STORMS]
    if view.fords_closed(since=news.since) and not _fords(view):
        parts.append("fords closed for a time")
    if not parts:
        return None
    return f"since last time: {', '.join(parts)}"
