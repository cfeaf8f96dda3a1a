"""What a party is told when time passes or a hazard is revealed, as outbox payloads."""

from collections.abc import Callable, Iterator

from cogs.render import weather_text
from cogs.render.markup import labelled
from cogs.render.message import embed
from cogs.render.public import effects_text
from cogs.render.public.card import card_embed, topic_buttons
from cogs.render.public.message import PublicMessage
from cogs.render.stories import story
from engine.common.clock import DAY, hours_and_minutes, length_of_time
from engine.common.text import capitalised, counted, join_present, listed
from engine.effects.ground.model import fords_are_closed
from engine.effects.travel.march import march
from engine.views.public.player_view import News, PlayerView, Revelation
from engine.weather import summary
from engine.weather.span import WeatherSpan, within

_DAYS_LISTED = 14
_MOST_STORMS = 6
_MOST_DATES = 4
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
    closed = view.fords_closed(since=news.since)
    for day, spans in summary.by_day(passed):
        mattered = any(_mattered(run, view) for run in summary.eventful_runs(spans))
        fords = None
        if not fords_are_closed(view.current, view.ground):
            fords = weather_text.fords_text(spans, closed)
        if mattered or fords:
            label = "Today" if day == view.now // DAY else "Yesterday"
            yield labelled(label, weather_text.dotted(story(spans), fords))
    yield from _tolls(news, passed)


def _mattered(run: summary.Run, view: PlayerView) -> bool:
    is_on_the_card = run.end == view.now and run.name == view.current.name
    return not is_on_the_card and run.first.condition.kind != "mist"


def _what_passed(news: News) -> list[str]:
    view = news.view
    passed = view.since(news.since)
    closed = view.fords_closed(since=news.since)
    if view.now - news.since > _DAYS_LISTED * DAY:
        return [*_totals(view, passed, closed), *_tolls(news, passed)]

    earlier_days = within(passed, 0, view.midnight)
    lines = weather_text.day_lines(earlier_days, view.dates, view.units, closed)
    if today := within(passed, view.midnight, view.now):
        fords = weather_text.fords_text(today, closed)
        if summary.eventful_runs(today) or fords:
            told = weather_text.dotted(story(today), fords)
            lines.append(labelled("Earlier today", told))
    return [*lines, *_tolls(news, passed)]


def _totals(
    view: PlayerView, passed: list[WeatherSpan], closed: list[WeatherSpan]
) -> Iterator[str]:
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
        yield labelled(name, _latest([written(day) for day in days]))
    if others := rarest_first[_MOST_STORMS:]:
        counts = [f"{name} {counted(len(days), 'time')}" for name, days in others]
        yield labelled("Also", listed(counts))
    if closed:
        closures = [_days_of(bout, written) for bout in summary.bouts(closed)]
        yield labelled("Fords closed", _latest(list(dict.fromkeys(closures))))


def _days_of(spans: list[WeatherSpan], written: Callable[[int], str]) -> str:
    first = written(spans[0].start // DAY)
    last = written(spans[-1].start // DAY)
    return first if first == last else f"{first} to {last}"


def _latest(dates: list[str]) -> str:
    """The last few of some dates, and how many came before."""
    shown = dates[-_MOST_DATES:]
    if earlier := dates[:-_MOST_DATES]:
        shown.append(f"{len(earlier):,} earlier")
    return listed(shown)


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
    lines += [
        labelled(label, text) for label, text in _figures(revealed).items() if text
    ]
    lines += effects_text.notes_by_name(revealed.notes, revealed.units)
    when = revealed.dates.moment(revealed.start)
    return PublicMessage([embed(f"⚠️ {revealed.name}", lines, footer=when)]).packed()


def _figures(revealed: Revelation) -> dict[str, str | None]:
    """A hazard's printed figures, by the labels that they have on a card."""
    effects = revealed.effects
    return {
        "Move": effects_text.movement(effects, revealed.terms),
        "See": effects_text.vision(effects, revealed.terms, revealed.units),
        "Track": effects_text.tracking(effects, so_far=0),
        "Lost": effects_text.lost(effects),
        "Fight": effects_text.combat(effects),
    }
