"""An embed for each kind of effect, with the sums done."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from cogs.render import weather_text
from cogs.render.message import Embed, Message, embed, labelled
from cogs.render.public.card import TOPIC_LABELS
from engine.common.clock import DAY, length_of_time, time_of_day
from engine.common.text import capitalised, listed, signed
from engine.common.units import DISTANCE, LENGTH, SPEED, WEIGHT
from engine.effects.ground import ground_at
from engine.effects.march import march as march_in
from engine.effects.model import IMPOSSIBLE, Topic
from engine.effects.tracking import penalty_so_far, tracking_penalty
from engine.views.player_view import PlayerView, Question
from engine.weather.span import WeatherSpan, within

_ICONS: dict[Topic, str] = {
    "movement": "🥾",
    "vision": "👁️",
    "tracking": "🐾",
    "lost": "🧭",
    "combat": "⚔️",
}
_NOTE_TOPICS: dict[Topic, tuple[str, ...]] = {
    "movement": ("movement", "sea"),
    "combat": ("combat", "danger"),
}


def effects(view: PlayerView, topic: Topic | None, question: Question) -> Message:
    asked: dict[Topic, float | None] = {
        "movement": question.pace,
        "vision": question.sight,
        "tracking": question.tracks,
    }
    wanted = {
        *([topic] if topic else view.terms.topics),
        *(each for each in asked if asked[each] is not None),
    }
    *others, last = (each for each in TOPIC_LABELS if each in wanted)
    lender = view.terms.borrowed_from
    about = weather_text.dotted(
        weather_text.headline(view.current, view.now, view.units),
        time_of_day(view.now),
        lender and f"effects borrowed from the {lender} system",
    )
    footers = dict.fromkeys(
        others, f"Borrowed from the {lender} system" if lender else ""
    ) | {last: about}
    return Message(
        [_topic_embed(view, each, question, footer) for each, footer in footers.items()]
    )


def _topic_embed(
    view: PlayerView, topic: Topic, question: Question, footer: str
) -> Embed:
    now, title = view.current, f"{_ICONS[topic]} {TOPIC_LABELS[topic]}"
    if topic not in view.terms.topics:
        return embed(
            title,
            ["This campaign's weather system has no rules for it."],
            footer=footer,
        )
    lines = {
        "movement": _movement,
        "vision": _vision,
        "tracking": _tracking,
        "lost": _lost,
        "combat": _combat,
    }[topic]
    holding = view.notes
    notes = (
        note
        for each in _NOTE_TOPICS.get(topic, (topic,))
        for note in holding
        if note.topic == each
    )
    rows = (labelled(note.name, view.units.convert_text(note.text)) for note in notes)
    return embed(
        title,
        [*lines(view, question), *rows],
        footer=footer,
        colour=weather_text.colour(now),
    )


def _movement(view: PlayerView, question: Question) -> Iterator[str]:
    if question.pace:
        yield from _march(view, question.pace)
        yield ""
    for way, part in zip(weather_text.WAYS, view.effects.move, strict=True):
        yield labelled(capitalised(way), weather_text.speed(part, view.terms))
    if ground := weather_text.underfoot(ground_at(view.spans, view.now), view.units):
        yield labelled("Ground", "; ".join(ground))


def _march(view: PlayerView, pace: float) -> Iterator[str]:
    def distances(spans: Sequence[WeatherSpan]) -> str:
        shown = [
            view.units.show(DISTANCE, pace * part)
            for part in march_in(view.rules, spans).covered
        ]
        if len(set(shown)) == 1:
            return shown[0]
        return ", ".join(
            f"{distance} {way}"
            for distance, way in zip(shown, weather_text.WAYS, strict=True)
        )

    sun = view.current.sun
    dawn, dusk, known = (
        view.midnight + sun.dawn,
        view.midnight + sun.dusk,
        view.spans[-1].end if view.sees_whole_day else view.now,
    )
    windows = (
        [(dawn, dusk)]
        if dawn < dusk
        else [(view.midnight, dusk), (dawn, view.midnight + DAY)]
    )
    lit = [within(view.spans, start, min(end, known)) for start, end in windows]
    whole = view.sees_whole_day or view.now >= windows[-1][1]
    title = f"{'Today' if whole else 'So far today'}, at {view.units.show(DISTANCE, pace)} in fair weather:"
    yield labelled(title, distances([span for window in lit for span in window]))
    for window in lit:
        for _, group in groupby(window, key=lambda span: view.rules.effects(span).move):
            run = list(group)
            yield f"{time_of_day(run[0].start)}–{weather_text.until(run[-1].end)} {weather_text.mixture(run)}: {distances(run)}"


def _vision(view: PlayerView, question: Question) -> Iterator[str]:
    now, units = view.current, view.units
    found = view.effects
    yield labelled("Sight", weather_text.sight(found, units))
    if view.terms.infravision:
        yield labelled("Infravision", weather_text.reach(found.infravision))
    else:
        yield labelled("Encounter distance", weather_text.reach(found.vision))
    if question.sight:
        seen = units.show(LENGTH, found.sight(question.sight))
        infravision = f", or {units.show(LENGTH, question.sight * found.infravision)} by infravision"
        yield labelled(
            f"From {units.show(LENGTH, question.sight)}:",
            f"you see {seen}{infravision * view.terms.infravision}",
        )
    if not now.sun.is_up(view.now):
        yield "The sun is down. These are the weather's limits; darkness has its own."


def _tracking(view: PlayerView, question: Question) -> Iterator[str]:
    found = view.effects
    so_far = penalty_so_far(view.rules, view.spans, view.now)
    yield labelled("Now", weather_text.tracking(found, so_far) or "no penalty")
    if question.tracks is not None:
        made = view.now - question.tracks
        total = tracking_penalty(view.rules, view.spans, made=made, now=view.now)
        causes = dict.fromkeys(span.name for span in view.since(made) if span.wet)
        text = (
            f"{signed(total)}%, so they cannot be followed"
            if total <= IMPOSSIBLE
            else weather_text.penalty(total)
        )
        yield labelled(
            f"Tracks {length_of_time(question.tracks)} old:",
            text + (f" (since then: {listed(causes)})" if causes else ""),
        )
        if made < view.spans[0].start:
            yield f"The record here starts on {view.dates.moment(view.spans[0].start)}."


def _lost(view: PlayerView, question: Question) -> Iterator[str]:
    yield labelled("Chance", weather_text.lost(view.effects) or "no more than usual")


def _combat(view: PlayerView, question: Question) -> Iterator[str]:
    found = view.effects
    missiles = weather_text.missiles(found) or "no penalty"
    if found.vision_ft is not None and found.missile_range:
        missiles += f"; targets beyond {view.units.show(LENGTH, found.vision_ft)} are out of sight"
    yield labelled("Missiles", missiles)
    if found.melee_hit:
        yield labelled("Non-magical weapons", f"{signed(found.melee_hit)} to hit")


def carpet(view: PlayerView, speed: float, weight: float, chance: float) -> Message:
    now, winds = view.current, view.rules.carpet(view.current)
    limit = winds.above_wind if winds else 0
    safe = (now.wind or 0) <= limit
    lines = [
        f"{capitalised(weather_text.wind(now, view.units) or '')}.",
        f"Movement rate {speed:g}, weight {view.units.show(WEIGHT, weight)}.",
        f"Carpets and brooms are dangerous only above {view.units.show(SPEED, limit)}."
        if safe
        else None,
    ]
    return Message(
        [
            embed(
                f"🧞 {round(chance, 1):g}% chance of being blown off",
                lines,
                colour=weather_text.colour(now),
            )
        ]
    )
