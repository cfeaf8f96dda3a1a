"""What players are told of time passing, of the past, and of what may come."""

from collections.abc import Sequence

from cogs.render import weather_text
from cogs.render.message import Message, embed, labelled, long_list
from cogs.render.public.card import card_embed, topic_buttons
from engine.common.clock import DAY, length_of_time, time_of_day
from engine.common.text import capitalised, counted, listed
from engine.common.units import TEMPERATURE
from engine.effects.march import march as march_in
from engine.views.outlook import Outlook
from engine.views.player_view import Bulletin, News, PlayerView, Revelation
from engine.views.read_aloud import phrasebook
from engine.weather import summary
from engine.weather.span import WeatherSpan, within

_DAYS_LISTED, _MOST_STORMS = 8, 6
_HEDGES = ("Likely", "Perhaps", "A guess")
_BREEZY, _STRONG_WIND = 20, 30


def announcement(news: News, ping: int | None) -> bytes:
    view, length = news.view, news.view.now - news.since
    passed = view.since(news.since)
    if view.now // DAY - news.since // DAY > _DAYS_LISTED:
        lines = _long_run(view, passed)
    else:
        lines = weather_text.day_lines(
            within(passed, news.since, view.midnight), view.dates, view.units
        )
        if summary.eventful_runs(earlier := within(passed, view.midnight, view.now)):
            lines.append(labelled("Earlier today", weather_text.story(earlier)))
    title = (
        f"⏳ {f'{news.party}: ' if news.party else ''}{length_of_time(length)} later"
    )
    severe = ping and _severe(within(view.spans, news.since, view.midnight + DAY))
    embeds = [embed(title, [*lines, _march(view, passed)]), card_embed(view)]
    return Message(embeds, topic_buttons(view), ping=ping if severe else None).packed()


def _severe(spans: Sequence[WeatherSpan]) -> bool:
    return any(span.severe for span in spans)


def _long_run(view: PlayerView, passed: list[WeatherSpan]) -> list[str | None]:
    total = summary.tally(passed)
    storms = [
        f"{name} × {bouts:,}" for name, bouts in total.storms.most_common(_MOST_STORMS)
    ]
    return [
        capitalised(
            " · ".join(
                [
                    counted(total.wet_days, "wet day"),
                    *weather_text.figures(passed, view.units),
                ]
            )
        ),
        labelled("Severe", ", ".join(storms) or "none"),
    ]


def _march(view: PlayerView, passed: list[WeatherSpan]) -> str | None:
    march = march_in(view.rules, passed)
    if not march.usual or view.terrain == "sea":
        return None
    shares = [f"{covered / march.usual:.0%}" for covered in march.covered]
    if set(shares) == {"100%"}:
        return labelled("March", "the usual distance")
    if len(set(shares)) == 1:
        return labelled("March", f"{shares[0]} of the usual distance")
    return labelled(
        "March",
        "{} of the usual distance on foot, {} mounted, {} by cart".format(*shares),
    )


def bulletin(news: Bulletin, ping: int | None) -> bytes:
    lines = [
        labelled(view.place or "", _bulletin_line(view, news)) for view in news.views
    ]
    title = f"📰 {news.dates.with_weekday(news.now // DAY)}, {time_of_day(news.now)}"
    severe = any(
        _severe(within(view.spans, news.since, view.midnight + DAY))
        for view in news.views
    )
    return Message(
        long_list(title, [f"{length_of_time(news.days * DAY)} later.", "", *lines]),
        ping=ping if severe else None,
    ).packed()


def _bulletin_line(view: PlayerView, news: Bulletin) -> str:
    rest = summary.eventful_runs(within(view.spans, view.now, view.midnight + DAY))
    coming = max(
        (spell for spell in rest if spell.start > view.now),
        key=lambda spell: spell.first.condition.severe,
        default=None,
    )
    passed = summary.tally(view.since(news.since))
    before = [
        *(
            [counted(passed.wet_days, "wet day") if passed.wet_days else "dry"]
            if news.days > 1
            else []
        ),
        *list(passed.storms)[:3],
    ]
    parts = (
        weather_text.headline(view.current, view.now, view.units),
        f"{coming.first.name} at {time_of_day(coming.start)}" if coming else None,
        f"since last time: {', '.join(before)}" if before else None,
    )
    return weather_text.dotted(*parts)


def revelation(revealed: Revelation) -> bytes:
    condition, prose = revealed, revealed.units.convert_text
    lines = [
        f"{prose(revealed.sight)}.",
        *(labelled(note.name, prose(note.text)) for note in condition.notes),
    ]
    return Message(
        [
            embed(
                f"⚠️ {condition.name}",
                lines,
                footer=revealed.dates.moment(revealed.start),
            )
        ]
    ).packed()


def history(view: PlayerView) -> Message:
    spans, dates, units = view.spans, view.dates, view.units
    first, last = spans[0].start // DAY, spans[-1].start // DAY
    if first != last:
        title = f"📜 {dates.short(first)} to {dates.long(last)}"
        return Message(
            [
                embed(
                    title,
                    [view.place, "", *weather_text.day_lines(spans, dates, units)],
                )
            ]
        )
    spells = summary.runs(spans)
    lines = [
        weather_text.dotted(view.place, *weather_text.figures(spans, units)),
        "",
        *(
            labelled(
                f"{time_of_day(spell.start)}–{weather_text.until(min(spell.end, view.now))}",
                _spell(spell, view),
            )
            for spell in spells
        ),
        *(
            f"🌈 A rainbow at {time_of_day(span.start)}"
            for span in spans
            if span.rainbow
        ),
        *(f"⚠️ {sight}" for sight in weather_text.sightings(spans, units)),
    ]
    footer = weather_text.sun_and_moons(spans[-1].sun, dates, first)
    return Message([embed(f"📜 {dates.with_weekday(first)}", lines, footer=footer)])


def _spell(spell: summary.Run, view: PlayerView) -> str:
    return weather_text.dotted(
        f"{weather_text.icon(spell.first)} {spell.first.name}",
        weather_text.wind(spell.first, view.units),
    )


def outlook(told: Outlook) -> Message:
    lines = []
    for hedge, guess in zip(_HEDGES, told.guesses, strict=True):
        parts = [guess.condition.name.lower()]
        if guess.high is not None:
            parts.append(
                f"a high near {told.units.show(TEMPERATURE, 5 * round(guess.high / 5))}"
            )
        if guess.wind is not None and guess.wind >= _BREEZY:
            parts.append(
                "strong wind" if guess.wind >= _STRONG_WIND else "a stiff breeze"
            )
        lines.append(
            labelled(
                told.dates.short(guess.day),
                f"{phrasebook().looks[guess.condition.kind].icon} {hedge}: {listed(parts)}",
            )
        )
    return Message(
        [
            embed(
                "🔮 Outlook",
                lines,
                footer="Read from the signs. The further off, the less sure.",
            )
        ]
    )
