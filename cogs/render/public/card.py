"""The card: this minute's weather, and what it does to the party."""

from cogs.render import travel_text, weather_text
from cogs.render.buttons import Button, ShowTopic
from cogs.render.markup import italic, labelled
from cogs.render.message import Embed, embed
from cogs.render.public import effects_text, ground_text
from cogs.render.public.message import PublicMessage
from cogs.render.stories import still_to_come
from engine.common.clock import DAY
from engine.common.text import join_present, name_handle
from engine.common.units import TEMPERATURE
from engine.effects.model import NoteTopic, Topic
from engine.effects.printed.tracking import penalty_so_far
from engine.effects.rules.rule_set import stretches_within
from engine.effects.travel.hours import USUAL_MINUTES
from engine.effects.travel.march import paces_marched
from engine.views.public.player_view import PlayerView
from engine.views.public.read_aloud import sentence_for
from engine.weather import summary

TOPIC_LABELS: dict[Topic, str] = {
    "movement": "Movement",
    "vision": "Vision",
    "tracking": "Tracking",
    "lost": "Getting lost",
    "combat": "Combat",
    "exposure": "Exposure",
}
_HEAT_WORTH_TELLING = 3  # °F
_NEARLY_ALL = 0.95
_BUTTONS_IN_A_ROW = 5
_MOST_LINES = 10  # between the title and the footer
_LONG_ROW = 150  # characters
# What a card leaves to its buttons when it has no more room, first to last.
_FIRST_TO_GO = (
    *("Today", "Track", "Lost", "Chill", "Heat"),
    *("Danger", "Fight", "Ground", "Deck", "See"),
)


def card(view: PlayerView, region: str | None = None) -> PublicMessage:
    """A card with its buttons, which follow the party unless a region was named."""
    handle = name_handle(region) if region else ""
    return PublicMessage([card_embed(view)], topic_buttons(view, handle))


def packed_card(view: PlayerView, region: str | None = None) -> bytes:
    """The same as a payload, to be posted or kept."""
    return card(view, region).packed()


def unpacked_card(payload: bytes) -> PublicMessage:
    return PublicMessage.unpack(payload)


def topic_buttons(view: PlayerView, region_handle: str = "") -> list[list[Button]]:
    """Rows with a button for each topic. Exposure has one only while there is any."""
    buttons = [
        Button.of(TOPIC_LABELS[topic], ShowTopic(topic, region_handle))
        for topic in view.terms.topics
        if topic != "exposure" or view.exposures
    ]
    return [buttons[:_BUTTONS_IN_A_ROW], buttons[_BUTTONS_IN_A_ROW:]]


def card_embed(view: PlayerView) -> Embed:
    current = view.current
    today = view.now // DAY
    when = f"{view.dates.with_weekday(today)}, {view.dates.clock.time(view.now)}"
    place = join_present(", ", view.party.town, view.place)
    opening = [
        weather_text.dotted(place, when, weather_text.festivals(view.dates, today)),
        _road(view),
    ]
    sentence = _to_read_aloud(view)
    room = _MOST_LINES - len([*filter(None, [*opening, sentence])])
    rows = {label: labelled(label, text) for label, text in _rows(view).items() if text}
    lines = _fitted({"Today": _temperatures(view), **rows}, room)
    temperatures = lines.pop("Today", None)
    return embed(
        weather_text.headline(current, view.now, view.units),
        [*opening, temperatures, "", sentence, "", *lines.values()],
        footer=weather_text.sun_and_moons(current.sun, view.dates, today),
        colour=weather_text.colour(current),
    )


def _temperatures(view: PlayerView) -> str | None:
    hours = "Today"
    if view.settled % DAY:
        hours = f"From {view.dates.clock.time(view.settled)}"
    temperatures = high_and_low(view)
    return temperatures and f"{hours}: {temperatures}"


def _fitted(all_lines: dict[str, str | None], room: int) -> dict[str, str]:
    """As many lines as there is room for, by label."""
    lines = {label: line for label, line in all_lines.items() if line}
    for label in _FIRST_TO_GO:
        if len(lines) > room:
            lines.pop(label, None)
    return lines


def _road(view: PlayerView) -> str | None:
    way = view.party.on_the_way
    return (
        travel_text.on_the_way(way.destination, way.left, view.units) if way else None
    )


def high_and_low(view: PlayerView) -> str | None:
    """Today's range. After a change of date or place, it is that of the hours since."""
    temperatures = summary.temperature_range(view.known_from(view.settled))
    if not view.sees_whole_day or not temperatures:
        return None
    high = view.units.show(TEMPERATURE, temperatures.high)
    low = view.units.show(TEMPERATURE, temperatures.low)
    return f"high {high}, low {low}"


def _to_read_aloud(view: PlayerView) -> str | None:
    current = view.current
    invented = current.invention.text if current.invention else None
    text = current.text or invented or sentence_for(view)
    return italic(text) if text else None


def _rows(view: PlayerView) -> dict[str, str | None]:
    """Each row's text, by its label. A row with none is left off the card."""
    units = view.units
    figures = _printed_figures(view)
    between = "; " if view.rules.book else " · "

    def with_notes(topic: NoteTopic) -> str:
        briefs = [
            view.dates.clock.convert_text(units.convert_text(note.brief))
            for note in view.notes
            if note.topic == topic
        ]
        return _abridged([figures.get(topic), *briefs], between)

    return {
        "Hazard": "; ".join(weather_text.hazard_sights([view.current], units)),
        "Effect": view.current.invention.effect if view.current.invention else None,
        "Chill": chill(view),
        "Heat": heat(view),
        "Roll": with_notes("exposure"),
        "Move": join_present(between, with_notes("movement"), _todays_march(view)),
        "Sail": with_notes("sea"),
        "See": with_notes("vision"),
        "Track": join_present(between, _track_check(view), with_notes("tracking")),
        "Lost": with_notes("lost"),
        "Fight": with_notes("combat"),
        "Danger": with_notes("danger"),
        ground_text.label(view): ground_text.for_the_card(view),
        "Later": _later(view),
    }


def _abridged(parts: list[str | None], between: str) -> str:
    """The different parts of a row, as far as they fit."""
    row = ""
    for part in dict.fromkeys(filter(None, parts)):
        if row and len(row) + len(part) > _LONG_ROW:
            return f"{row}{between}and more"
        row = join_present(between, row, part)
    return row


def _printed_figures(view: PlayerView) -> dict[NoteTopic, str | None]:
    book = view.rules.book
    if not book:
        return {}
    effects = view.effects
    so_far = 0
    if effects.tracking_per_turn:
        so_far = penalty_so_far(book, view.spans, view.now)
    figures: dict[NoteTopic, str | None] = {
        "vision": effects_text.vision(effects, view.terms, view.units),
        "lost": effects_text.lost(effects),
        "combat": effects_text.combat(effects),
    }
    if view.party.by == "ship":  # nobody aboard marches, or leaves tracks
        return figures
    figures["tracking"] = effects_text.tracking(effects, so_far)
    if min(book.effects(view.current).move) < 1:  # the ground alone has its own row
        figures["movement"] = effects_text.movement(effects, view.terms)
    return figures


def _track_check(view: PlayerView) -> str | None:
    """The game's check for tracks from when the wet weather began, if that tells."""
    if not view.rules.file.tracking:
        return None
    check = view.track_check(made=summary.wet_since(view.spans, view.now))
    return str(check) if check and check.has_weather_in_it else None


def chill(view: PlayerView) -> str | None:
    feels = view.current.wind_chill(view.now)
    if feels is None or feels == view.current.temperature(view.now):
        return None
    return f"feels like {view.units.show(TEMPERATURE, feels)}"


def heat(view: PlayerView) -> str | None:
    """The heat index, where the damp makes it worth a mention."""
    span = view.current
    feels = span.heat_index(view.now)
    if feels is None or feels < (span.temperature(view.now) or 0) + _HEAT_WORTH_TELLING:
        return None
    humidity = span.humidity(view.now)
    return (
        f"feels like {view.units.show(TEMPERATURE, feels)}, at {humidity:.0f}% humidity"
    )


def _later(view: PlayerView) -> str | None:
    if not view.sees_whole_day:
        return None
    exposures = [
        f"{name} from {view.dates.clock.time(minute)}"
        for name, minute in view.coming_exposures.items()
    ]
    return join_present(
        "; ", still_to_come(view.known_from(view.now), view.dates.clock), *exposures
    )


def _todays_march(view: PlayerView) -> str | None:
    """How far the party's hours would take it, if the weather has a say in that."""
    party = view.party
    march = party.hours.usual_march(view.now)
    is_known = view.sees_whole_day and march.end <= view.midnight + DAY
    is_ahead = view.midnight <= march.start and view.now < march.end
    if party.by == "ship" or not (is_known and is_ahead):
        return None
    stretches = stretches_within(view.todays_stretches, *march)
    paces = paces_marched(view.rules, stretches, party.by)
    usual = march.minutes / USUAL_MINUTES
    share = round(paces / usual, 3)
    if share >= _NEARLY_ALL:
        return None
    if share == 0:
        return "no marching today"
    is_said_already = share == round(view.effects.move[0], 3)
    if is_said_already and not (party.has_own_pace or party.on_the_way):
        return None
    covered, in_fair_weather = [
        party.pace.times(n).show(view.units) for n in (paces, usual)
    ]
    return f"today's march covers {covered}, not {in_fair_weather}"
