"""What a party is told when time passes or a hazard is revealed, as outbox payloads."""

from collections.abc import Iterator

from cogs.render import travel_text, weather_text
from cogs.render.markup import labelled
from cogs.render.message import embed
from cogs.render.public import effects_text
from cogs.render.public.card import card_embed, topic_buttons
from cogs.render.public.message import PublicMessage
from cogs.render.stories import story
from cogs.render.totals import totals
from engine.common import limits
from engine.common.clock import DAY, hours_and_minutes, length_of_time
from engine.common.text import join_present
from engine.effects.ground.model import fords_are_closed
from engine.views.public.foretelling import Foretelling
from engine.views.public.player_view import News, PlayerView, Revelation
from engine.views.public.travel_log import TravelNews
from engine.weather import summary
from engine.weather.span import within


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
            fords = weather_text.fords_text(spans, closed, view.dates.clock)
        if mattered or fords:
            label = "Today" if day == view.now // DAY else "Yesterday"
            yield labelled(
                label, weather_text.dotted(story(spans, view.dates.clock), fords)
            )
    yield from _exposure(news)


def _mattered(run: summary.Run, view: PlayerView) -> bool:
    is_on_the_card = run.end == view.now and run.name == view.current.name
    is_mere_mist = run.first.condition.kind == "mist" and not run.first.invention
    return not is_on_the_card and not is_mere_mist


def _what_passed(news: News) -> list[str]:
    view = news.view
    passed = view.since(news.since)
    closed = view.fords_closed(since=news.since)
    if view.now - news.since > limits.DAYS_LISTED * DAY:
        return [*totals(passed, closed, view.dates, view.units), *_exposure(news)]

    earlier_days = within(passed, 0, view.midnight)
    lines = weather_text.day_lines(earlier_days, view.dates, view.units, closed)
    if today := within(passed, view.midnight, view.now):
        fords = weather_text.fords_text(today, closed, view.dates.clock)
        if summary.eventful_runs(today) or fords:
            told = weather_text.dotted(story(today, view.dates.clock), fords)
            lines.append(labelled("Earlier today", told))
    return [*lines, *_exposure(news)]


def _exposure(news: News) -> Iterator[str]:
    lengths = [
        f"{hours_and_minutes(each.minutes)} of {each.effect.name}"
        for each in news.endured
    ]
    if lengths:
        yield labelled("Endured" if news.outdoors else "Outdoors", ", ".join(lengths))


def journey(news: TravelNews, ping: int | None) -> bytes:
    """Each day of some travel, and the card of where it has brought the party."""
    log = news.log
    view = news.view
    later = join_present(": ", news.party, f"{length_of_time(log.minutes)} later")
    if travel_text.is_too_long_to_list(log):
        days = travel_text.summed_up(log)
    else:
        days = travel_text.day_lines(log)
    progress = travel_text.progress(log, log.destination)
    story_so_far = embed(f"{travel_text.ICONS[log.by]} {later}", [progress, "", *days])
    was_severe = any(span.severe for span in log.spans)
    if not (was_severe or view.has_severe_weather(since=view.now)):
        ping = None
    embeds = [story_so_far, card_embed(view)]
    return PublicMessage(embeds, topic_buttons(view), ping=ping).packed()


def foretelling(told: Foretelling) -> bytes:
    """The days ahead, which look the same whether or not they will come."""
    lines = weather_text.day_lines(told.spans, told.dates, told.units, fords_closed=())
    return PublicMessage([embed("🔮 Foretold", lines)]).packed()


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
