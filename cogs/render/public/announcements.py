"""What a party is told when time passes or a hazard is revealed, as outbox payloads."""

from collections.abc import Iterator

from cogs.render import weather_text
from cogs.render.markup import labelled
from cogs.render.message import embed
from cogs.render.public.card import card_embed, topic_buttons
from cogs.render.public.effects_text import notes_by_name
from cogs.render.public.message import PublicMessage
from cogs.render.stories import story
from engine.common.clock import DAY, hours_and_minutes, length_of_time
from engine.common.text import capitalised, counted, join_present, listed
from engine.effects.march import march
from engine.views.player_view import News, PlayerView, Revelation
from engine.weather import summary
from engine.weather.span import WeatherSpan, within

_DAYS_LISTED = 14
_MOST_STORMS = 6
_DATES_OF_A_STORM = 4
_DAYS_WITH_NO_YEAR = 300
_WORTH_TELLING = 0.95  # of the usual distance


def announcement(news: News, ping: int | None) -> bytes:
    """The new card, and what passed. The role is pinged only if that is severe."""
    view = news.view
    minutes = view.now - news.since
    heading = "⏳ " + join_present(": ", news.party, f"{length_of_time(minutes)} later")
    if ping and not view.has_severe_weather(since=news.since):
        ping = None
    buttons = topic_buttons(view)

    if minutes > DAY:
        embeds = [embed(heading, _what_passed(news)), card_embed(view)]
        return PublicMessage(embeds, buttons, ping=ping).packed()
    embeds = [card_embed(view)]
    if lines := list(_what_mattered(news)):
        embeds.append(embed("Meanwhile", lines))
    return PublicMessage(embeds, buttons, ping=ping, text=heading).packed()


def _what_mattered(news: News) -> Iterator[str]:
    """Of a day or less: weather that the card no longer shows, and what it all did."""
    view = news.view
    passed = view.since(news.since)
    for day, spans in summary.by_day(passed):
        bouts = summary.bouts(spans)
        if any(_mattered(bout, view) for bout in bouts):
            label = "Today" if day == view.now // DAY else "Yesterday"
            yield labelled(label, story(spans))
    yield from _tolls(news, passed)


def _mattered(bout: summary.Bout, view: PlayerView) -> bool:
    is_on_the_card = bout.end == view.now and bout.main.name == view.current.name
    return not is_on_the_card and bout.main.condition.kind != "mist"


def _what_passed(news: News) -> list[str]:
    view = news.view
    passed = view.since(news.since)
    if view.now - news.since > _DAYS_LISTED * DAY:
        return [*_totals(view, passed), *_tolls(news, passed)]

    earlier_days = within(passed, 0, view.midnight)
    lines = weather_text.day_lines(earlier_days, view.dates, view.units)
    earlier_today = within(passed, view.midnight, view.now)
    if summary.bouts(earlier_today):
        lines.append(labelled("Earlier today", story(earlier_today)))
    return [*lines, *_tolls(news, passed)]


def _totals(view: PlayerView, passed: list[WeatherSpan]) -> Iterator[str]:
    total = summary.tally(passed)
    figures = weather_text.figures(passed, view.units)
    wet_days = counted(total.wet_days, "wet day")
    yield capitalised(weather_text.dotted(wet_days, *figures))
    if not total.storms:
        yield "No storms."

    written = view.dates.short
    if view.now - passed[0].start > _DAYS_WITH_NO_YEAR * DAY:
        written = view.dates.long
    rarest_first = sorted(total.storms.items(), key=lambda storm: len(storm[1]))
    for name, days in rarest_first[:_MOST_STORMS]:
        dates = [written(day) for day in days[-_DATES_OF_A_STORM:]]
        if earlier := days[:-_DATES_OF_A_STORM]:
            dates.append(f"{len(earlier):,} earlier")
        yield labelled(name, listed(dates))
    if others := rarest_first[_MOST_STORMS:]:
        counts = [f"{name} on {counted(len(days), 'day')}" for name, days in others]
        yield labelled("Also", listed(counts))


def _tolls(news: News, passed: list[WeatherSpan]) -> Iterator[str]:
    if not news.is_a_journey:
        return
    if travel := _travel(news.view, passed):
        yield labelled("Travel", travel)
    totals = [
        f"{hours_and_minutes(each.minutes)} of {each.effect.name}"
        for each in news.endured
    ]
    if totals:
        yield labelled("Endured", ", ".join(totals))


def _travel(view: PlayerView, passed: list[WeatherSpan]) -> str | None:
    """How far the weather let a party go, if that was much less than usual."""
    if view.terrain == "sea" or "movement" not in view.terms.topics:
        return None
    made = march(view.rules, view.stretches(passed))
    if min(made.covered) >= made.usual * _WORTH_TELLING:
        return None
    on_foot, mounted, by_cart = [f"{days / made.usual:.0%}" for days in made.covered]
    if on_foot == mounted == by_cart:
        return f"{on_foot} of the usual distance"
    return (
        f"{on_foot} of the usual distance on foot, {mounted} mounted, {by_cart} by cart"
    )


def revelation(revealed: Revelation) -> bytes:
    """A hazard, as players see it."""
    lines = [f"{revealed.units.convert_text(revealed.sight)}."]
    lines += notes_by_name(revealed.notes, revealed.units)
    when = revealed.dates.moment(revealed.start)
    return PublicMessage([embed(f"⚠️ {revealed.name}", lines, footer=when)]).packed()
