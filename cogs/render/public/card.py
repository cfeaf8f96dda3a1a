"""The card: this minute's weather, and what it does to the party."""

from cogs.render import weather_text
from cogs.render.message import Button, Embed, Message, embed, italic, labelled
from engine.common.clock import DAY, time_of_day
from engine.common.text import fraction, signed
from engine.common.units import TEMPERATURE
from engine.effects.ground import ground_at
from engine.effects.march import march as march_in
from engine.effects.model import Topic
from engine.effects.tracking import penalty_so_far
from engine.views import read_aloud
from engine.views.player_view import PlayerView
from engine.weather import summary
from engine.weather.conditions import SKY
from engine.weather.span import within

TOPIC_LABELS: dict[Topic, str] = {
    "movement": "Movement",
    "vision": "Vision",
    "tracking": "Tracking",
    "lost": "Getting lost",
    "combat": "Combat",
}
_RAINBOW_MINUTES, _MOST_CHANGES = 30, 3


def card(view: PlayerView, region_tag: str = "") -> Message:
    return Message([card_embed(view)], topic_buttons(view, region_tag))


def topic_buttons(view: PlayerView, region_tag: str = "") -> list[list[Button]]:
    return [
        [
            Button(TOPIC_LABELS[topic], "topic", (topic, region_tag))
            for topic in view.terms.topics
        ]
    ]


def card_embed(view: PlayerView) -> Embed:
    now, sentence = view.current, read_aloud.sentence_for(view)
    when = f"{view.dates.with_weekday(view.now // DAY)}, {time_of_day(view.now)}"
    if any(
        span.rainbow
        for span in within(view.spans, view.now - _RAINBOW_MINUTES, view.now + 1)
    ):
        sentence += " A rainbow stands in the sky."
    return embed(
        weather_text.headline(now, view.now, view.units),
        [
            weather_text.dotted(view.place, when),
            _high_and_low(view),
            "",
            italic(sentence.strip()) if sentence else None,
            "",
            *(labelled(label, text) for label, text in _rows(view).items() if text),
        ],
        footer=weather_text.sun_and_moons(now.sun, view.dates, view.now // DAY),
        colour=weather_text.colour(now),
    )


def _high_and_low(view: PlayerView) -> str | None:
    extent, degrees = (
        summary.temperature_range(view.today),
        view.current.temperature(view.now),
    )
    if not (view.sees_whole_day and extent) or degrees is None:
        return None
    high, low = (
        view.units.show(TEMPERATURE, each)
        for each in (max(extent[1], degrees), min(extent[0], degrees))
    )
    return f"Today: high {high}, low {low}"


def _rows(view: PlayerView) -> dict[str, str | None]:
    now, units = view.current, view.units
    effects, notes, chill = (
        view.effects,
        view.notes,
        now.wind_chill(view.now),
    )

    def with_notes(topic: str, *texts: str | None) -> str:
        briefs = dict.fromkeys(
            units.convert_text(note.brief) for note in notes if note.topic == topic
        )
        return "; ".join(filter(None, (*texts, *briefs)))

    so_far = (
        penalty_so_far(view.rules, view.spans, view.now)
        if effects.tracking_per_turn
        else 0
    )
    missiles = weather_text.missiles(effects)
    melee = (
        f"non-magical weapons {signed(effects.melee_hit)} to hit"
        if effects.melee_hit
        else None
    )
    ground = ground_at(view.spans, view.now)
    return {
        "Hazard": "; ".join(weather_text.sightings([now], units)),
        "Chill": f"feels like {units.show(TEMPERATURE, chill)}"
        if chill is not None and chill != now.temperature(view.now)
        else None,
        "Move": with_notes("movement", weather_text.movement(effects, view.terms)),
        "Sail": with_notes("sea") if view.terrain in ("sea", "coast") else None,
        "See": with_notes("vision", weather_text.vision(effects, view.terms, units)),
        "Track": with_notes("tracking", weather_text.tracking(effects, so_far)),
        "Lost": with_notes("lost", weather_text.lost(effects)),
        "Fight": with_notes("combat", missiles and f"missiles {missiles}", melee),
        "Danger": with_notes("danger"),
        "Deck" if view.terrain == "sea" else "Ground": "; ".join(
            weather_text.underfoot(ground, units)
        ),
        "Later": weather_text.dotted(_changes(view), _march(view))
        if view.sees_whole_day
        else None,
    }


def _changes(view: PlayerView) -> str | None:
    rest = within(view.spans, view.now, view.midnight + DAY)
    _, *later = summary.runs(rest)
    if len(later) > _MOST_CHANGES:
        return weather_text.mixture(rest)
    changes, dry = [], view.current.condition.kind in SKY
    for spell in later:
        was_dry, dry = dry, spell.first.condition.kind in SKY
        changes.append(
            f"{'clearing' if dry and not was_dry else spell.first.name} at {time_of_day(spell.start)}"
        )
    return ", ".join(changes) or (None if dry else "no let-up before midnight")


def _march(view: PlayerView) -> str | None:
    on_foot = round(march_in(view.rules, view.today).covered[0], 2)
    if on_foot == 1 or view.terrain == "sea" or view.now % DAY >= view.current.sun.dusk:
        return None
    return (
        f"today's march covers {fraction(on_foot)} of the usual distance"
        if on_foot
        else "no marching today"
    )
