"""The options that describe a place, which setup and the region commands share."""

from dataclasses import asdict, dataclass
from typing import Literal

from msgspec import structs

from engine.campaign.campaign import Campaign
from engine.campaign.state import Region
from engine.campaign.weather import rolling
from engine.common.errors import Refusal, quoted
from engine.common.numbers import read_number
from engine.common.text import folded, listed
from engine.common.units import LENGTH
from engine.systems.base import WeatherSystem
from engine.systems.place import HIGHEST, LOWEST, Current, Place, SeaClass
from engine.systems.table_files import SYSTEM_WITH_CLIMATES
from engine.usecases.setup.character import NORMAL, read_shift, read_sun
from engine.usecases.setup.climates import NO_CLIMATE, Likeness, find_likeness
from engine.views.gm.sample import summed_up
from engine.weather.terrain import Terrain

NEW_GROUND = (
    "The ground starts afresh, with the snow, mud and ice that are usual there."
)

_ALWAYS_USED = ("system", "terrain", "latitude", "longitude", "like", "season", "sun")
_FAR_IN_DEGREES = 2
_FAR_IN_FEET = 1000


@dataclass(frozen=True)
class PlaceOptions:
    """A system, and the fields of `Place`, as typed. None leaves one as it is."""

    system: str | None = None
    terrain: Terrain | None = None
    latitude: str | None = None
    longitude: str | None = None
    elevation: str | None = None
    current: Current | None = None
    sea: SeaClass | None = None
    province: str | None = None
    like: str | None = None
    season: Literal["winter", "spring", "summer", "autumn", "normal"] | None = None
    sun: str | None = None
    shift: str | None = None
    tamed: bool | None = None
    extremes: bool | None = None

    @property
    def given(self) -> dict[str, object]:
        """The options that are not None, by name."""
        return {
            name: value for name, value in asdict(self).items() if value is not None
        }

    @property
    def drops_the_climate(self) -> bool:
        return folded(self.like or "") == NO_CLIMATE

    def system_or(self, usual: str) -> str:
        """The system that is given, or that `like` needs; or else the usual one."""
        if not self.like or self.drops_the_climate:
            return self.system or usual
        if self.system not in (None, SYSTEM_WITH_CLIMATES):
            raise Refusal(
                f"Only the {SYSTEM_WITH_CLIMATES} system can be like a real place. "
                "Give either like or system."
            )
        return SYSTEM_WITH_CLIMATES


def edit_place(campaign: Campaign, index: int, options: PlaceOptions) -> list[str]:
    """Apply options to a region, and return notes for the GM."""
    region = campaign.state.regions[index]
    old = region.place
    system = options.system_or(region.system)
    likeness = likeness_in(campaign, options)
    if (
        likeness
        and region.terrain_is_chosen
        and "sea" not in (old.terrain, likeness.terrain)
    ):
        likeness = likeness._replace(terrain=old.terrain)
    kept = old.moved_to(options.terrain or old.terrain)
    kept = at_its_climates_height(kept, old, system)
    place = read_place(campaign, options, system, kept, likeness)

    stays_chosen = region.terrain_is_chosen and place.terrain == old.terrain
    campaign.change_region(
        index,
        system=system,
        place=place,
        named_after=named_after(options, likeness, region),
        terrain_is_chosen=bool(options.terrain) or stays_chosen,
    )
    notes = notes_on(campaign, options, system, place, likeness)
    if system != region.system or place != old:
        is_elsewhere = _is_elsewhere(campaign.current_tables(system).system, old, place)
        rolling.roll_again(campaign, [index], new_ground=is_elsewhere)
        if (
            is_elsewhere
            and campaign.state.play_has_begun
            and campaign.state.regions[index].today.air
        ):
            notes.append(NEW_GROUND)
    dropped = [
        name
        for name in ("elevation", "sea")
        if getattr(old, name) is not None and getattr(place, name) is None
    ]
    if dropped and not likeness and not options.drops_the_climate:
        notes.append(
            f"The new terrain has its own {listed(dropped)}, in place of yours."
        )
    return notes


def at_its_climates_height(place: Place, old: Place, system: str) -> Place:
    """A chosen climate has its own height, which a change of terrain leaves alone."""
    if old.like and system == SYSTEM_WITH_CLIMATES:
        return structs.replace(place, elevation=old.elevation)
    return place


def likeness_in(campaign: Campaign, options: PlaceOptions) -> Likeness | None:
    if not options.like or options.drops_the_climate:
        return None
    system = campaign.current_tables(SYSTEM_WITH_CLIMATES).system
    return find_likeness(system, options.like, campaign.state.units)


def named_after(
    options: PlaceOptions, likeness: Likeness | None, region: Region
) -> str | None:
    """A region goes by the name of a place for as long as it has its climate."""
    if likeness:
        return likeness.name
    has_left_it = options.system not in (None, SYSTEM_WITH_CLIMATES)
    return None if options.drops_the_climate or has_left_it else region.named_after


def _is_elsewhere(system: WeatherSystem, old: Place, new: Place) -> bool:
    """Whether a place has changed so much that its snow and mud cannot be kept."""
    was, now = (system.settings(place).in_use() for place in (old, new))
    return (
        old.terrain != new.terrain
        or any(was.get(name) != now.get(name) for name in ("like", "province"))
        or abs(new.latitude - old.latitude) >= _FAR_IN_DEGREES
        or abs(system.elevation(new) - system.elevation(old)) >= _FAR_IN_FEET
    )


def read_place(
    campaign: Campaign,
    options: PlaceOptions,
    system: str,
    place: Place,
    likeness: Likeness | None,
) -> Place:
    """A place with these options. Those that are chosen from a list need no reading."""
    values = options.given
    values.pop("system", None)
    values.pop("like", None)
    if options.drops_the_climate and place.like:
        place = structs.replace(place, like=None, climate=None, elevation=None)
    if likeness:
        place = likeness.given_to(place)
    if options.latitude is not None:
        values["latitude"] = _read_degrees(
            options.latitude, "latitude", most=90, positive="north", negative="south"
        )
    if options.longitude is not None:
        values["longitude"] = _read_degrees(
            options.longitude, "longitude", most=180, positive="west", negative="east"
        )
    if options.elevation is not None:
        values["elevation"] = campaign.state.units.read(
            LENGTH, options.elevation, least=LOWEST, most=HIGHEST, example=5000
        )
    if options.province is not None:
        weather_system = campaign.current_tables(system).system
        province = _read_province(weather_system, options.province)
        values["province"] = province or place.province
    if options.season == NORMAL:
        values["season"] = None
    if options.sun is not None:
        values["sun"] = read_sun(options.sun, campaign.dates.calendar)
    if options.shift is not None:
        values["shift"] = read_shift(options.shift, campaign.state.units)
    return structs.replace(place, **values)


def notes_on(
    campaign: Campaign,
    options: PlaceOptions,
    system: str,
    place: Place,
    likeness: Likeness | None,
) -> list[str]:
    """Notes on any options that were given, but that the system ignores there."""
    weather_system = campaign.current_tables(system).system
    used = weather_system.settings(place).in_use()
    if weather_system.conditions.has_temperature:
        used["shift"] = place.shift
    notes = []
    if options.given and (line := summed_up(campaign, system, place)):
        notes.append(line)
    if likeness and likeness.remark:
        notes.append(likeness.remark)
    if unused := [name for name in options.given if name not in (*_ALWAYS_USED, *used)]:
        notes.append(_note_on_unused(campaign, unused, system, place))
    ignored = [
        name
        for name in weather_system.ignores(place)
        if name in options.given or options.system
    ]
    if ignored:
        note = f"The {system} system ignores {listed(ignored)} in rolling the weather."
        if "latitude" in ignored:
            note += " Latitude still sets the sun and the hemisphere."
        notes.append(note)

    has_named_climate = place.like and used.get("like") == place.like
    if options.terrain and has_named_climate and not options.like:
        notes.append(
            f"Its climate is still {place.like}. With like: {NO_CLIMATE}, "
            "the terrain and latitude choose one."
        )

    moved = options.terrain or options.latitude
    has_named_province = place.province and used.get("province") == place.province
    if moved and has_named_province and not options.province:
        notes.append(
            f"Its province is still {place.province}, and that decides its climate. "
            "The province option changes it."
        )
    return notes


def _note_on_unused(
    campaign: Campaign, unused: list[str], system: str, place: Place
) -> str:
    """Why some options do nothing: the system lacks them, or else the terrain does."""
    settings = campaign.current_tables(system).system.settings(place)
    elsewhere = [name for name in unused if name in settings.__struct_fields__]
    never = [name for name in unused if name not in elsewhere]
    sentences = []
    if never:
        sentences.append(f"The {system} system ignores {listed(never)}.")
    if "province" in never:
        sentences.append("For provinces, add system: province.")
    if elsewhere:
        sentences.append(
            f"The {system} system ignores {listed(elsewhere)} "
            f"for this terrain ({place.terrain})."
        )
    if "elevation" in unused and campaign.rule_file().heeds_elevation:
        sentences.append("Your game's rules for altitude still use the elevation.")
    return " ".join(sentences)


def _read_province(system: WeatherSystem, typed: str) -> str | None:
    """The province that was typed, or None under a system that has no provinces."""
    if not system.provinces:
        return None
    for name in system.provinces:
        if folded(name) == folded(typed):
            return name
    raise Refusal(
        f"There is no province called {quoted(typed)}. "
        f"Try {listed(system.provinces, 'or')}."
    )


def _read_degrees(
    typed: str, noun: str, *, most: int, positive: str, negative: str
) -> float:
    """An angle that has a sign or a side, as in `-33` or `33S`, but not both."""
    found = read_number(typed)
    if found and abs(found.number) <= most:
        if not found.unit:
            return found.number
        if found.number >= 0 and positive.startswith(found.unit):
            return found.number
        if found.number >= 0 and negative.startswith(found.unit):
            return 0 - found.number  # so that 0S is not -0.0
    raise Refusal(
        f"I can't read {quoted(typed)} as a {noun}. "
        f"Give up to {most} degrees, such as 40 or 33{negative[0].upper()}."
    )
