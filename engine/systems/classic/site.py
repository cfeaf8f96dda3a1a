"""The tables as they apply to one place: latitude, terrain, elevation and the house rules."""

import math

from engine.systems.classic.tables import Duration, Occurrence, Tables, Taming, Weather
from engine.systems.place import Place
from engine.weather.season import Season
from engine.weather.sun import (
    MIDNIGHT_SUN,
    POLAR_NIGHT,
    Sun,
    astronomical_sun,
    sun_at_longitude,
)


class Site:
    def __init__(self, tables: Tables, place: Place) -> None:
        self.tables, self.place = tables, place
        self.ground = ground = tables.grounds[place.terrain]
        self.elevation = (
            ground.usual_elevation if place.elevation is None else place.elevation
        )
        thousands = max(int(self.elevation // 1000), 0)
        self.latitude_steps = tables.file.latitude.steps(place.latitude)
        shift = (
            ground.current.get(place.current, 0)
            + thousands * ground.degrees_per_1000_ft
        )
        self.high_shift, self.low_shift = ground.high + shift, ground.low + shift
        most_wind = tables.file.tamed.most_mountain_wind if place.tamed else math.inf
        self.wind = ground.wind + int(
            min(thousands * ground.wind_per_1000_ft, most_wind)
        )
        self._suns: dict[Season, Sun] = {}
        self._allowed: dict[int, list[Occurrence]] = {}

    def sun(self, season: Season) -> Sun:
        if season not in self._suns:
            place = self.place
            real = place.tamed and astronomical_sun(
                place.latitude, place.longitude, season.position
            )
            self._suns[season] = (
                real or self._polar_sun(season) or self._printed_sun(season)
            )
        return self._suns[season]

    def _polar_sun(self, season: Season) -> Sun | None:
        rule = self.tables.file.latitude
        beyond = abs(self.place.latitude) - rule.polar_circle
        days = 1 + rule.polar_days_per_degree * int(beyond) if beyond >= 0 else 0
        if -days < 2 * season.since_summer_solstice <= days:
            return MIDNIGHT_SUN
        return POLAR_NIGHT if -days < 2 * season.since_winter_solstice <= days else None

    def _printed_sun(self, season: Season) -> Sun:
        index, part = int(season.position), season.position % 1
        before, after = (
            self.tables.file.months[index % 12],
            self.tables.file.months[(index + 1) % 12],
        )
        rise = before.sunrise.minute * (1 - part) + after.sunrise.minute * part
        sunset = before.sunset.minute * (1 - part) + after.sunset.minute * part
        return sun_at_longitude(
            rise + self.latitude_steps,
            sunset + self.latitude_steps,
            self.place.longitude,
        )

    def bans(self, row: Occurrence) -> bool:
        return self.ground.name in row.banned or self.place.terrain in row.banned

    def allows(self, row: Occurrence, temperature: int) -> bool:
        return row.min <= temperature <= row.max and not self.bans(row)

    def allowed(self, temperature: int) -> list[Occurrence]:
        """The ordinary rows that can begin in this air, each as many times as it has faces on the d100."""
        if temperature not in self._allowed:
            rows = [
                row
                for row in self.tables.rows.values()
                if self.allows(row, temperature)
            ]
            self._allowed[temperature] = [row for row in rows for _ in row.roll.numbers]
        return self._allowed[temperature]

    def taming(self, name: str, season: Season) -> Taming | None:
        """The house rule that changes this storm, here and now."""
        rule = self.tables.tamings.get(name) if self.place.tamed else None
        if (
            rule
            and self.ground.name in rule.terrains
            and abs(self.place.latitude) <= rule.latitude
        ):
            first, last = rule.months
            if (season.month - first) % 12 <= (last - first) % 12:
                return None
        return rule

    def duration(self, weather: Weather, season: Season) -> Duration:
        taming = self.taming(weather.name, season)
        duration = (taming and taming.lasts) or weather.duration
        assert duration, "checked when the tables were read"
        return duration
