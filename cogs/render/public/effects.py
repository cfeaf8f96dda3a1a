"""An embed for each kind of effect, with the sums done."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from cogs.render import weather_text
from cogs.render.message import Embed, Message, embed, row
from cogs.render.public.card import TOPIC_LABELS
from engine.common.clock import DAY, length_of_time, time_of_day
from engine.common.text import listed, sentence, signed
from engine.common.units import DISTANCE, LENGTH, SPEED, WEIGHT
from engine.views import answers
from engine.views.answers import Question
from engine.views.player_view import PlayerView
from engine.weather.conditions import IMPOSSIBLE, Topic
from engine.weather.span import Stretch, within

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
        *([topic] if topic else view.current.book.topics),
        *(each for each in asked if asked[each] is not None),
    }
    *others, last = (each for each in TOPIC_LABELS if each in wanted)
    lender = view.current.book.borrowed_from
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
    if topic not in now.book.topics:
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
    holding = answers.notes(now, view.now)
    notes = (
        note
        for each in _NOTE_TOPICS.get(topic, (topic,))
        for note in holding
        if note.topic == each
    )
    rows = (row(note.name, view.units.prose(note.text)) for note in notes)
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
    for way, part in zip(weather_text.WAYS, view.current.effects().move, strict=True):
        yield row(sentence(way), weather_text.speed(part, view.current.book))
    if ground := weather_text.underfoot(answers.ground(view), view.units):
        yield row("Ground", "; ".join(ground))


def _march(view: PlayerView, pace: float) -> Iterator[str]:
    def distances(stretches: Sequence[Stretch]) -> str:
        shown = [
            view.units.show(DISTANCE, pace * part)
            for part in answers.march(stretches).covered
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
        view.stretches[-1].end if view.sees_whole_day else view.now,
    )
    spans = (
        [(dawn, dusk)]
        if dawn < dusk
        else [(view.midnight, dusk), (dawn, view.midnight + DAY)]
    )
    lit = [within(view.stretches, start, min(end, known)) for start, end in spans]
    whole = view.sees_whole_day or view.now >= spans[-1][1]
    title = f"{'Today' if whole else 'So far today'}, at {view.units.show(DISTANCE, pace)} in fair weather:"
    yield row(title, distances([stretch for span in lit for stretch in span]))
    for span in lit:
        for _, group in groupby(span, key=lambda stretch: stretch.effects().move):
            run = list(group)
            yield f"{time_of_day(run[0].start)}–{weather_text.until(run[-1].end)} {weather_text.mixture(run)}: {distances(run)}"


def _vision(view: PlayerView, question: Question) -> Iterator[str]:
    now, units = view.current, view.units
    found = now.effects()
    yield row("Sight", weather_text.sight(found, units))
    if now.book.infravision:
        yield row("Infravision", weather_text.reach(found.infravision))
    else:
        yield row("Encounter distance", weather_text.reach(found.vision))
    if question.sight:
        seen = units.show(LENGTH, answers.sight(found, question.sight))
        infravision = f", or {units.show(LENGTH, question.sight * found.infravision)} by infravision"
        yield row(
            f"From {units.show(LENGTH, question.sight)}:",
            f"you see {seen}{infravision * now.book.infravision}",
        )
    if not now.sun.is_up(view.now):
        yield "The sun is down. These are the weather's limits; darkness has its own."


def _tracking(view: PlayerView, question: Question) -> Iterator[str]:
    found = view.current.effects()
    so_far = answers.tracking_so_far(view)
    yield row("Now", weather_text.tracking(found, so_far) or "no penalty")
    if question.tracks is not None:
        made = view.now - question.tracks
        total = answers.tracking_penalty(view, made)
        causes = dict.fromkeys(
            stretch.name for stretch in view.since(made) if stretch.wet
        )
        text = (
            f"{signed(total)}%, so they cannot be followed"
            if total <= IMPOSSIBLE
            else weather_text.penalty(total)
        )
        yield row(
            f"Tracks {length_of_time(question.tracks)} old:",
            text + (f" (since then: {listed(causes)})" if causes else ""),
        )
        if made < view.stretches[0].start:
            yield f"The record here starts on {view.dates.moment(view.stretches[0].start)}."


def _lost(view: PlayerView, question: Question) -> Iterator[str]:
    yield row(
        "Chance", weather_text.lost(view.current.effects()) or "no more than usual"
    )


def _combat(view: PlayerView, question: Question) -> Iterator[str]:
    found = view.current.effects()
    missiles = weather_text.missiles(found) or "no penalty"
    if found.vision_ft is not None and found.missile_range:
        missiles += f"; targets beyond {view.units.show(LENGTH, found.vision_ft)} are out of sight"
    yield row("Missiles", missiles)
    if found.melee_hit:
        yield row("Non-magical weapons", f"{signed(found.melee_hit)} to hit")


def carpet(view: PlayerView, speed: float, weight: float, chance: float) -> Message:
    now, winds = view.current, view.current.book.winds
    limit = winds.carpet.above_wind if winds else 0
    safe = (now.wind or 0) <= limit
    lines = [
        f"{sentence(weather_text.wind(now, view.units) or '')}.",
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
