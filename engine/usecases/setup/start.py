"""`/campaign start`: trying out a world, and then keeping it as one change."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Literal, NamedTuple

from engine.calendar.files import PRESETS, preset, presets_by_id
from engine.campaign.names import check_region_names
from engine.common.errors import Refusal
from engine.common.files.data_files import parse_toml, standard_file
from engine.common.labels import MOST_SUGGESTIONS
from engine.common.text import folded
from engine.common.units import Units
from engine.effects.rules.rule_file import standard_rule_names, standard_rules
from engine.systems.table_files import SYSTEMS
from engine.usecases.decorators import gm_change, gm_query
from engine.usecases.inventing.skies import put_up, skies, sky_over, take_down
from engine.usecases.request import Request
from engine.usecases.setup import calendars, settings
from engine.usecases.setup.place_options import PlaceOptions
from engine.usecases.setup.settings import SetupOptions
from engine.views.gm.panel import Panel
from engine.views.gm.sample import Sample, sample
from engine.views.gm.settings_view import SettingsView

Menu = Literal["calendar", "rules", "weather", "units"]

AS_IT_IS = "(own)"  # as a choice, whatever the campaign has when the draft is kept

_UNITS = {"imperial": "°F, feet and miles", "metric": "°C, metres and kilometres"}


@dataclass(frozen=True)
class Draft:
    """What a GM has chosen so far. It lives in their message, and nowhere else."""

    calendar: str = AS_IT_IS
    rules: str = AS_IT_IS
    weather: str = AS_IT_IS  # a system, a sky, or something to be like
    units: str = AS_IT_IS
    # The form's fields, as typed. One that cannot be used stays, to be corrected.
    name: str = ""
    date: str = ""
    like: str = ""


class Option(NamedTuple):
    """One entry of a menu."""

    value: str
    label: str
    why: str


@dataclass(frozen=True)
class Preview:
    """A draft, what else could be chosen, and the world that it would make."""

    draft: Draft
    menus: dict[Menu, list[Option]]
    settings: SettingsView  # whose notes say what had to be left out
    place_notes: list[str]
    sample: Sample
    revision: int


@dataclass(frozen=True)
class Started:
    """A draft that has been kept."""

    settings: SettingsView
    panel: Panel


@gm_change
def keep(request: Request, draft: Draft, *, revision: int) -> Started:
    request.require_revision(revision)
    request.wait_for_a_turn()
    _, kept, _ = _apply(request, draft)
    request.save_if_changed("starting the campaign")
    request.caller.answer.to_show = request.revision  # as their first card
    return Started(kept, request.panel())


@gm_query
def preview(request: Request, draft: Draft) -> Preview:
    """What a draft would make. The campaign is changed, and never saved."""
    request.wait_for_a_turn()
    menus = _menus(request)
    draft, would_be, place_notes = _apply(request, draft)
    if draft.weather not in (each.value for each in menus["weather"]):
        menus["weather"].insert(0, _weather(draft.weather, "The place that you typed"))
    shown = sample(request.campaign, request.party)
    return Preview(draft, menus, would_be, place_notes, shown, request.revision)


def _standing(request: Request) -> dict[Menu, str]:
    """What the campaign has now, as a choice from each menu."""
    state = request.state
    region = state.regions[request.party.region]
    has_climates = request.campaign.system_of(region).climate_names()
    like = region.named_after or region.place.like if has_climates else None
    return {
        "calendar": presets_by_id().get(state.calendar, AS_IT_IS),
        "rules": AS_IT_IS if state.own_rules else state.rules,
        "weather": sky_over(state, request.party.region) or like or region.system,
        "units": state.units.value,
    }


def _apply(request: Request, draft: Draft) -> tuple[Draft, SettingsView, list[str]]:
    """Make the changes that a draft asks for, with a note on any that cannot be made.

    The draft is returned as its menus are to show it, and last any notes on its place.
    """
    standing = _standing(request)
    notes = []
    place_notes: list[str] = []

    def is_usable(field: str, change: Callable[[Request], None]) -> bool:
        before = request.state
        try:
            change(request)
        except Refusal as refusal:
            request.campaign.go_back_to(before)
            notes.append(f"The {field} is left out. {refusal}")
            return False
        return True

    def chosen(menu: Menu) -> str | None:
        value: str = getattr(draft, menu)
        return None if value in (standing[menu], AS_IT_IS) else value

    def choose_weather(request: Request, typed: str) -> None:
        place_notes.extend(_choose_weather(request, typed))

    def be_like(request: Request) -> None:
        place_notes.extend(_be_like(request, draft.like))

    if calendar := chosen("calendar"):
        calendars.use_preset(request, calendar)
    units = chosen("units")
    options = SetupOptions(rules=chosen("rules"), units=Units(units) if units else None)
    _set_up(request, options)
    sky = chosen("weather") or standing["weather"]
    if draft.like and sky in skies() and _is_a_place(draft.like):
        if chosen("weather"):
            _choose_weather(request, sky)
        is_usable("other place", be_like)
    elif draft.like and is_usable(
        "other place", partial(choose_weather, typed=draft.like)
    ):
        draft = replace(draft, weather=_as_offered(draft.like), like="")
    elif weather := chosen("weather"):
        choose_weather(request, weather)
    if draft.name:
        is_usable("name", partial(_set_up, options=SetupOptions(name=draft.name)))
    if draft.date:
        is_usable("date", partial(_set_up, options=SetupOptions(date=draft.date)))

    shown = replace(draft, **{menu: chosen(menu) or AS_IT_IS for menu in standing})
    return shown, request.settings(request.party.region, notes), place_notes


def _set_up(request: Request, options: SetupOptions) -> None:
    settings.apply(request, PlaceOptions(), options)


def _choose_weather(request: Request, typed: str) -> list[str]:
    """Go over to a system, a sky or a climate, with any notes on that climate."""
    if sky := sky_over(request.state, request.party.region):
        take_down(request, sky)
    weather = _as_offered(typed)
    if weather in skies():
        put_up(request, weather)
    elif weather in SYSTEMS:
        settings.apply(request, PlaceOptions(system=weather), SetupOptions())
    else:
        return _be_like(request, weather)
    check_region_names(request.state)
    return []


def _be_like(request: Request, place: str) -> list[str]:
    return settings.apply(request, PlaceOptions(like=place), SetupOptions())


def _is_a_place(weather: str) -> bool:
    """Whether a choice of weather is something to be like, and so can have a sky."""
    return _as_offered(weather) not in (AS_IT_IS, *SYSTEMS, *skies())


def with_weather(draft: Draft, weather: str) -> Draft:
    """A draft with another choice from that menu. A sky goes over a typed place."""
    typed = draft.weather if draft.weather not in (AS_IT_IS, *_weathers()) else ""
    like = (draft.like or typed) if weather in skies() else ""
    return replace(draft, weather=weather, like=like)


def _as_offered(typed: str) -> str:
    """Some weather as its menu spells it, if that has it."""
    offered = {folded(each): each for each in _weathers()}
    return offered.get(folded(typed), typed)


@cache
def _lines() -> dict[str, dict[str, str]]:
    return parse_toml(standard_file("start"))


def _weathers() -> dict[str, str]:
    """Each choice of weather, with why to choose it."""
    lines = _lines()
    ready_made = {name: sky.why for name, sky in skies().items()}
    return lines["climates"] | ready_made | lines["systems"]


def _menus(request: Request) -> dict[Menu, list[Option]]:
    """Every choice. In each menu, the one that the campaign has now is `AS_IT_IS`."""
    lines = _lines()
    standing = _standing(request)
    usual: dict[Menu, list[Option]] = {
        "calendar": [
            Option(name, preset(name).name, lines["calendars"].get(name, ""))
            for name in dict.fromkeys([*lines["calendars"], *PRESETS])
        ],
        "rules": [
            Option(name, standard_rules(name).game, lines["rules"].get(name, ""))
            for name in standard_rule_names()
        ],
        "weather": [_weather(name, why) for name, why in _weathers().items()],
        "units": [Option(name, name.title(), why) for name, why in _UNITS.items()],
    }
    own_labels: dict[Menu, str] = {
        "calendar": request.campaign.dates.calendar.name,
        "rules": request.campaign.rule_file().game,
        "weather": f"Like {standing['weather']}",
    }
    menus = {}
    for menu, options in usual.items():
        if standing[menu] not in (each.value for each in options):
            options.insert(0, Option(standing[menu], own_labels[menu], "As it is now"))
        menus[menu] = [
            each._replace(value=AS_IT_IS) if each.value == standing[menu] else each
            for each in options[: MOST_SUGGESTIONS - 1]
        ]
    return menus


def _weather(name: str, why: str) -> Option:
    return Option(name, name if name in (*SYSTEMS, *skies()) else f"Like {name}", why)
