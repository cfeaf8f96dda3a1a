"""An embed for each kind of effect, with the sums done."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from cogs.render import weather_text
from cogs.render.markup import labelled
from cogs.render.message import Embed, embed
from cogs.render.public import effects_text, ground_text
from cogs.render.public.card import TOPIC_LABELS, chill, heat
from cogs.render.public.days_travel import todays_journey
from cogs.render.public.effects_text import WAYS
from cogs.render.public.message import PublicMessage
from engine.common.clock import DAY, HOUR, length_of_time
from engine.common.text import capitalised, listed, signed
from engine.common.units import LENGTH
from engine.effects.model import IMPOSSIBLE, TOPICS, NoteTopic, Topic
from engine.effects.printed.book_rules import BookRules
from engine.effects.printed.tracking import penalty_so_far, tracking_penalty
from engine.views.public.player_view import PlayerView, Question
from engine.weather.summary import wet_since

_AGES_OF_TRACKS = (HOUR, 6 * HOUR, DAY)


def effects(view: PlayerView, topic: Topic | None, question: Question) -> PublicMessage:
    """An embed for each topic that is named or asked about, or else for all."""
    wanted = {topic} if topic else set()
    if question.pace or question.heading is not None:
        wanted.add("movement")
    if question.sight is not None:
        wanted.add("vision")
    if question.tracks is not None:
        wanted.add("tracking")
    wanted = wanted or set(view.terms.topics)
    *others, last = [each for each in TOPICS if each in wanted] or [TOPICS[0]]

    footer = ""
    last_footer = weather_text.dotted(
        weather_text.headline(view.current, view.now, view.units),
        view.dates.clock.time(view.now),
        view.terms.game,
    )
    if lender := view.terms.borrowed_from:
        footer = f"Borrowed from the {lender} system"
        last_footer += f" · effects borrowed from the {lender} system"
    embeds = [_topic_embed(view, each, question, footer) for each in others]
    embeds.append(_topic_embed(view, last, question, last_footer))
    invention = view.current.invention
    if invention and invention.effect and not topic:
        embeds.insert(0, embed(f"✨ {invention.name}", [invention.effect]))
    return PublicMessage(embeds)


def _topic_embed(
    view: PlayerView, topic: Topic, question: Question, footer: str
) -> Embed:
    section = _SECTIONS[topic]
    title = f"{section.icon} {TOPIC_LABELS[topic]}"
    on_topic = [
        note
        for each in section.note_topics
        for note in view.notes
        if note.topic == each
    ]
    notes = effects_text.notes_by_name(on_topic, view.units)
    if topic not in view.terms.topics and not notes:
        return embed(title, _without_rules(view, topic), footer=footer)

    lines = [*section.lines(view, question), *notes]
    usual = view.units.convert_text(view.rules.file.usual(topic, view.terrain))
    if not lines:
        lines.append("This weather makes no difference.")
    if usual and not (topic == "movement" and view.terrain == "sea"):
        lines.append(usual)
    return embed(title, lines, footer=footer, colour=weather_text.colour(view.current))


def _without_rules(view: PlayerView, topic: Topic) -> Iterator[str]:
    if topic == "movement" and (ground := ground_text.in_full(view)):
        yield labelled(ground_text.label(view), ground)
    if topic == "exposure" and (feels := chill(view)):
        yield labelled("Chill", feels)
    if topic == "exposure" and (feels := heat(view)):
        yield labelled("Heat", feels)
    whose = "weather system has" if view.rules.book else "rule set has"
    yield f"This campaign's {whose} no rules for it."


def _movement(view: PlayerView, question: Question) -> Iterator[str]:
    yield from todays_journey(view, question)
    yield ""
    if view.terrain != "sea":
        yield from _speeds(view)
    if ground := ground_text.in_full(view):
        yield labelled(ground_text.label(view), ground)


def _speeds(view: PlayerView) -> Iterator[str]:
    if not view.rules.book:
        yield labelled("Travel", effects_text.speed(view.effects.move[0], view.terms))
        return
    for way, share in zip(WAYS, view.effects.move, strict=True):
        yield labelled(capitalised(way), effects_text.speed(share, view.terms))


def _vision(view: PlayerView, question: Question) -> Iterator[str]:
    found = view.effects
    units = view.units
    has_infravision = view.rules.book and view.terms.infravision
    is_shortened = found.vision < 1 or found.vision_ft is not None
    is_hindered = any(note.topic == "vision" for note in view.notes)
    # "Full range" would gainsay a game's penalty for fog or rain.
    if view.rules.book or is_shortened or not is_hindered:
        yield labelled("Sight", effects_text.sight(found, units))
    if has_infravision:
        yield labelled("Infravision", effects_text.reach(found.infravision))
    elif view.rules.book:
        yield labelled("Encounter distance", effects_text.reach(found.vision))

    if question.sight:
        answer = f"you see {units.show(LENGTH, found.sight(question.sight))}"
        if has_infravision:
            by_infravision = units.show(LENGTH, question.sight * found.infravision)
            answer += f", or {by_infravision} by infravision"
        yield labelled(f"From {units.show(LENGTH, question.sight)}:", answer)
    elif is_shortened and found.vision < 1:
        yield "For a distance of your own, type /weather effects sight:60."
    if not view.current.sun.is_up(view.now):
        yield "The sun is down. These are the weather's limits; darkness has its own."


def _tracking(view: PlayerView, question: Question) -> Iterator[str]:
    if now := _present_tracks(view):
        yield labelled("Now", now)
    if question.tracks is None:
        yield from _older_tracks(view, now)
        return

    made = view.now - question.tracks
    answer = _tracks_from(view, made) or "no rule"
    yield labelled(_age_label(question.tracks), answer)
    yield from question.notes_on_age

    record_starts = view.spans[0].start
    if made < record_starts:
        yield f"The record here starts on {view.dates.moment(record_starts)}."


def _older_tracks(view: PlayerView, fresh: str | None) -> Iterator[str]:
    """A few ages of tracks, where each is harder to follow than the last."""
    if not fresh:
        return
    told = {fresh.partition(" (")[0]}
    for age in _AGES_OF_TRACKS:
        made = view.now - age
        answer = _tracks_from(view, made) if made >= view.spans[0].start else None
        figure = answer.partition(" (")[0] if answer else None
        if answer and figure and figure not in told:
            told.add(figure)
            yield labelled(_age_label(age), answer)
    yield "For tracks of any age, type /weather effects tracks:5h."


def _age_label(age: int) -> str:
    return f"Tracks {length_of_time(age)} old:" if age else "New tracks:"


def _tracks_from(view: PlayerView, made: int) -> str | None:
    if check := view.track_check(made=made):
        return str(check)
    return _printed_penalty(view, view.rules.book, made) if view.rules.book else None


def _present_tracks(view: PlayerView) -> str | None:
    """The check or penalty for tracks that were made as the wet weather began."""
    if check := view.track_check(made=wet_since(view.spans, view.now)):
        return str(check)
    if not view.rules.book:
        return None
    so_far = penalty_so_far(view.rules.book, view.spans, view.now)
    return effects_text.tracking(view.effects, so_far) or "no penalty"


def _printed_penalty(view: PlayerView, book: BookRules, made: int) -> str:
    total = tracking_penalty(book, view.spans, made=made, now=view.now)
    answer = effects_text.penalty(total)
    if total <= IMPOSSIBLE:
        answer = f"{signed(total)}%, so they cannot be followed"
    if causes := [span.name for span in view.since(made) if span.wet]:
        answer += f" (since then: {listed(dict.fromkeys(causes))})"
    return answer


def _lost(view: PlayerView, question: Question) -> Iterator[str]:
    if view.rules.book:
        chance = effects_text.lost(view.effects)
        yield labelled("Chance", chance or "no more than usual")


def _combat(view: PlayerView, question: Question) -> Iterator[str]:
    if not view.rules.book:
        return
    found = view.effects
    missiles = effects_text.missiles(found) or "no penalty"
    if found.vision_ft is not None and found.missile_range:
        limit = view.units.show(LENGTH, found.vision_ft)
        missiles += f"; targets beyond {limit} are out of sight"
    yield labelled("Missiles", missiles)
    if found.melee_hit:
        yield labelled("Non-magical weapons", f"{signed(found.melee_hit)} to hit")


def _exposure(view: PlayerView, question: Question) -> Iterator[str]:
    if not view.exposures:
        yield "Nothing to roll for, in the gear that the party has."
    for note in view.exposures:
        if note.brief:
            yield labelled(
                "Roll",
                view.dates.clock.convert_text(view.units.convert_text(note.brief)),
            )


class _Section(NamedTuple):
    """What goes into one topic's embed."""

    icon: str
    lines: Callable[[PlayerView, Question], Iterator[str]]
    note_topics: tuple[NoteTopic, ...]


_SECTIONS: dict[Topic, _Section] = {
    "movement": _Section("🥾", _movement, ("ground", "movement", "sea")),
    "vision": _Section("👁️", _vision, ("vision",)),
    "tracking": _Section("🐾", _tracking, ("tracking",)),
    "lost": _Section("🧭", _lost, ("lost",)),
    "combat": _Section("⚔️", _combat, ("combat", "danger")),
    "exposure": _Section("🌡️", _exposure, ("exposure",)),
}
