"""The tables as they apply to one place: its latitude, terrain and settings."""

from msgspec import Struct

from engine.common.clock import DAY, HOUR
from engine.systems.classic.rows import Duration, Month, Occurrence, Taming, Weather
from engine.systems.classic.tables import ClassicTables
from engine.systems.place import Current, Place, Settings
from engine.weather.season import Season
from engine.weather.sun import (
    MIDNIGHT_SUN,
    POLAR_NIGHT,
    Sun,
    astronomical_sun,
    sun_at_longitude,
)

_POLAR_LOW_HOUR = 4
_DEGREES_AN_HOUR = 15


class ClassicSettings(Settings, frozen=True):
    """What the classic system takes from a place."""

    elevation: float | None
    current: Current | None
    tamed: bool  # the house rules that make great storms rare and local
    extremes: bool  # the optional rule for record highs and lows


def settings_for(tables: ClassicTables, place: Place) -> ClassicSettings:
    """A place's settings. Elevation and current count only in some terrains."""
    terrain = tables.terrains[place.terrain]
    elevation = place.elevation
    if not (terrain.degrees_per_1000_ft or terrain.wind_per_1000_ft):
        elevation = None
    elif elevation is None:
        elevation = terrain.usual_elevation
    return ClassicSettings(
        elevation=elevation,
        current=place.current if terrain.current else None,
        tamed=place.tamed,
        extremes=place.extremes,
    )


class UsualDay(Struct, frozen=True, gc=False):
    """All of a day that needs no dice."""

    month: Month
    base: int  # °F, after latitude
    precipitation_chance: int
    sun: Sun
    low_hour: int  # negative if it falls on the evening before


def _hours_late(longitude: float, high_hour: int) -> int:
    """By how many hours a longitude moves the High, which stays within its day."""
    return (high_hour + round(longitude / _DEGREES_AN_HOUR)) % 24 - high_hour


class Site:
    """One place's adjustments to the tables, worked out once for a run of days."""

    def __init__(self, tables: ClassicTables, place: Place) -> None:
        terrain = tables.terrains[place.terrain]
        settings = settings_for(tables, place)
        thousands_of_feet = max(int((settings.elevation or 0) // 1000), 0)

        shift = thousands_of_feet * terrain.degrees_per_1000_ft
        if settings.current:
            shift += terrain.current.get(settings.current, 0)
        mountain_wind = thousands_of_feet * terrain.wind_per_1000_ft
        if settings.tamed:
            mountain_wind = min(mountain_wind, tables.file.tamed.most_mountain_wind)

        self.tables = tables
        self.terrain = terrain
        self.settings = settings
        self.latitude_steps = tables.file.latitude.steps(place.latitude)
        self.high_shift = terrain.high + shift
        self.low_shift = terrain.low + shift
        self.wind = terrain.wind + mountain_wind
        self.rain_share = tables.file.tamed.rain_share if settings.tamed else 1
        self._hours_late = _hours_late(place.longitude, tables.file.high_hour)
        self.high_hour = tables.file.high_hour + self._hours_late
        self._place = place
        self._usual_days: dict[Season, UsualDay] = {}
        self._allowed: dict[int, list[Occurrence]] = {}

    def usual(self, season: Season) -> UsualDay:
        """What the tables give here on this day of every year."""
        usual = self._usual_days.get(season)
        if not usual:
            month = self.tables.file.months[season.month - 1]
            sun = self._sun(season)
            usual = self._usual_days[season] = UsualDay(
                month=month,
                base=month.base - self.latitude_steps,
                precipitation_chance=month.precipitation + self.terrain.precipitation,
                sun=self._place.sun or sun,  # for rainbows and sun showers
                low_hour=self._low_hour(sun),
            )
        return usual

    def _low_hour(self, sun: Sun) -> int:
        """About an hour before sunrise, but between the sun's midnight and the High."""
        hour = _POLAR_LOW_HOUR
        if not sun.polar:
            # By the sun's own clock, on which it rises between 18:00 and 18:00.
            rise = (sun.rise - self._hours_late * HOUR + 6 * HOUR) % DAY - 6 * HOUR
            hour = (rise - HOUR // 2) // HOUR
        latest = self.tables.file.high_hour - 1
        return min(max(hour, 0), latest) + self._hours_late

    def _sun(self, season: Season) -> Sun:
        place = self._place
        printed_up_to = self.tables.file.tamed.printed_sun_up_to
        if self.settings.tamed and abs(place.latitude) > printed_up_to:
            return astronomical_sun(
                place.latitude, place.longitude, season.sun_position
            )
        # The polar days are centred on a solstice, with any odd one after it.
        days = self.tables.file.latitude.polar_days(place.latitude)
        if -days < 2 * season.since_summer_solstice <= days:
            return MIDNIGHT_SUN
        if -days < 2 * season.since_winter_solstice <= days:
            return POLAR_NIGHT
        return self._printed_sun(season)

    def _printed_sun(self, season: Season) -> Sun:
        """The sun between the printed times, which are for the middle of each month."""
        months = self.tables.file.months
        before = months[int(season.position) % 12]
        after = months[(int(season.position) + 1) % 12]
        part = season.position % 1
        rise = before.sunrise.minute * (1 - part) + after.sunrise.minute * part
        sunset = before.sunset.minute * (1 - part) + after.sunset.minute * part
        later = self.latitude_steps
        return sun_at_longitude(rise + later, sunset + later, self._place.longitude)

    def bans(self, row: Occurrence) -> bool:
        """Whether this terrain never has that precipitation."""
        return self.terrain.name in row.banned or self._place.terrain in row.banned

    def allows(self, row: Occurrence, temperature: int) -> bool:
        """Whether that precipitation can begin here, in this air."""
        return row.min <= temperature <= row.max and not self.bans(row)

    def allowed_faces(self, temperature: int) -> list[Occurrence]:
        """The ordinary rows that can begin in this air, once for each face."""
        if temperature not in self._allowed:
            self._allowed[temperature] = [
                row
                for row in self.tables.ordinary.values()
                if self.allows(row, temperature)
                for _ in row.roll.numbers
            ]
        return self._allowed[temperature]

    def taming(self, name: str, season: Season) -> Taming | None:
        """The house rule that changes this storm, here and now."""
        if not self.settings.tamed:
            return None
        rule = self.tables.tamings.get(name)
        if rule and rule.belongs(self.terrain.name, self._place.latitude, season.month):
            return None
        return rule

    def limit(self, name: str) -> Taming | None:
        """The house rule that limits this storm's days, even where it belongs."""
        rule = self.tables.tamings.get(name)
        if self.settings.tamed and rule and rule.most_days:
            return rule
        return None

    def duration(self, weather: Weather, season: Season) -> Duration:
        """The dice for how long a spell lasts."""
        taming = self.taming(weather.name, season)
        if taming and taming.lasts:
            return taming.lasts
        assert weather.duration, "checked when the tables were read"
        return weather.duration
