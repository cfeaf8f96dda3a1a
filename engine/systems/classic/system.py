"""The classic system's rules. `Classic._roll_day` follows the printed steps."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Self

from msgspec import structs

from engine.common.clock import DAY, HOUR, time_of_day
from engine.common.dice import D100, DayDice, die
from engine.common.files.data_files import Document
from engine.common.text import signed
from engine.common.units import SPEED, TEMPERATURE, Units
from engine.systems.base import Morning, WeatherSystem
from engine.systems.classic.hazards import roll_hazard, roll_sequel
from engine.systems.classic.overnight import Overnight, Spell
from engine.systems.classic.periods import DayLayout
from engine.systems.classic.rows import Month
from engine.systems.classic.site import ClassicSettings, Site, settings_for
from engine.systems.classic.spells import SpellRoller
from engine.systems.classic.tables import ClassicTables
from engine.systems.classic.temperature import HighAndLow, hourly_air, roll_high_and_low
from engine.systems.place import Place
from engine.weather.day import Day, Hazard, PackedOvernight, Period
from engine.weather.season import Season
from engine.weather.sun import Sun

_D2 = die(2)


class Classic(WeatherSystem):
    """Weather as a daily High and Low, with spells that may run on for days."""

    edition = 2

    def __init__(self, document: Document) -> None:
        self.tables = ClassicTables(document)
        self.conditions = self.tables.conditions
        self.lifelike_rain_share = self.tables.file.tamed.rain_share

    def settings(self, place: Place) -> ClassicSettings:
        return settings_for(self.tables, place)

    def is_by_the_book(self, place: Place) -> bool:
        return not place.tamed

    def hazard_names(self) -> list[str]:
        return [name for name, row in self.tables.weather.items() if row.hazard]

    def roll_hazard(self, name: str, dice: DayDice, start: int) -> list[Hazard]:
        row = self.tables.weather[name]
        first = roll_hazard(self.tables, row, dice, start)
        return [first, *roll_sequel(self.tables, row, dice, start)]

    def variants(self, place: Place) -> dict[str, Place]:
        return {
            "By the book": structs.replace(place, tamed=False),
            "Tamed": structs.replace(place, tamed=True),
        }

    def first_overnight(self, minute: int) -> PackedOvernight:
        return Overnight().packed()

    def adopt(self, overnight: PackedOvernight, old: Self) -> PackedOvernight | None:
        def renumbered(spell: Spell | None) -> Spell | None:
            if not spell:
                return None
            name = old.tables.weather_rows[spell.weather].name
            return structs.replace(spell, weather=self.tables.weather_numbers[name])

        carried = Overnight.unpack(overnight)
        try:
            carried.spell = renumbered(carried.spell)
            carried.phenomenon = renumbered(carried.phenomenon)
        except KeyError:
            return None
        return carried.packed()

    def roll(
        self, place: Place, mornings: Iterator[Morning], overnight: PackedOvernight
    ) -> Iterator[Day]:
        site = Site(self.tables, place)
        carried = Overnight.unpack(overnight)
        # Step 1 runs a day ahead, because an evening cools toward tomorrow's Low.
        morning = next(mornings)
        today = roll_high_and_low(site, morning, carried.extreme)
        for next_morning in mornings:
            tomorrow = roll_high_and_low(site, next_morning, today.extreme)
            day, carried = self._roll_day(site, morning, carried, today, tomorrow)
            yield day
            morning = next_morning
            today = tomorrow

    def _roll_day(
        self,
        site: Site,
        morning: Morning,
        overnight: Overnight,
        today: HighAndLow,
        tomorrow: HighAndLow,
    ) -> tuple[Day, Overnight]:
        """A day, and what it leaves for the next."""
        file = self.tables.file
        dice = morning.dice

        # 1. The hours between the High and the Low.
        air = hourly_air(
            yesterdays_high=today.high if overnight.high is None else overnight.high,
            today=today,
            tomorrow=tomorrow,
            high_hour=site.high_hour,
        )

        # 2. The wind and sky of dry hours, with (6) the wind's direction.
        terrain_wind = _roll_terrain_wind(site, dice)
        wind = max(dice.roll("background wind", file.background_wind) + terrain_wind, 0)
        wind_from = self.tables.roll_direction(dice, "wind direction")
        dice.note(wind_from)
        dry = Period(0, self._roll_dry_sky(site, today.usual.month, dice), wind)

        # 3. Spells, their continuing and (5) their rainbows.
        layout = DayLayout(self.tables, air, terrain_wind, dry, periods=[dry])
        spells = SpellRoller(site, morning.season, today.usual, layout)
        if overnight.spell:
            spells.run(overnight.spell, start=0, dice=dice)
        if overnight.phenomenon:
            spells.run_phenomenon(overnight.phenomenon, start=0, dice=dice)
        spells.check_for_precipitation(dice)

        # Steps 4 and 7, wind chill and high winds, are looked up when someone asks.
        day = Day(
            overnight=overnight.packed(),
            sun=today.usual.sun,
            periods=layout.periods,
            air=air,
            high=today.high,
            low=today.low,
            wind=wind,
            wind_from=wind_from,
            hazards=spells.hazards,
            rain_share=site.rain_share,
        )
        return day, Overnight(
            extreme=today.extreme,
            high=today.high,
            spell=_counted_from_tomorrow(spells.spell_at_midnight),
            phenomenon=_counted_from_tomorrow(spells.phenomenon_at_midnight),
        )

    def _roll_dry_sky(self, site: Site, month: Month, dice: DayDice) -> str:
        cloud = dice.roll("sky", D100) + site.terrain.precipitation
        cloudiness = 0
        if cloud > month.clear:
            cloudiness += 1
        if cloud > month.partly_cloudy:
            cloudiness += 1
        sky = self.tables.file.skies[cloudiness]
        dice.note(sky)
        return sky

    def sun(self, place: Place, season: Season) -> Sun:
        return Site(self.tables, place).usual(season).sun

    def wind_adjustment(self, place: Place) -> int:
        return Site(self.tables, place).wind

    def forbids(self, place: Place, season: Season, condition: str) -> bool:
        site = Site(self.tables, place)
        if row := self.tables.ordinary.get(condition):
            taming = site.taming(condition, season)
            return site.bans(row) or bool(taming and taming.becomes)
        if condition in self.tables.file.skies:
            return False
        return all(entry.name != condition for entry in site.terrain.special)

    def explain(
        self, place: Place, season: Season, day: Day, tomorrow: Day, units: Units
    ) -> list[str]:
        site = Site(self.tables, place)
        lines = _explain_site(site, season, units)
        if times := Overnight.unpack(tomorrow.overnight).extreme.times:
            shift = units.warmer(site.usual(season).month.extreme_shift(times))
            lines.append(f"A temperature extreme moves the base by {shift} (ruling 1).")
        assert day.high is not None and day.low is not None
        lines.append(
            f"The dice give a High of {units.show(TEMPERATURE, day.high)} and a Low of "
            f"{units.show(TEMPERATURE, day.low)}. The night's hours lead to those of "
            "the days on either side (ruling 4)."
        )
        lines += self._explain_spells(day, units)
        if site.settings.tamed:
            lines.append("The tamed house rules apply (rulings 29 to 32).")
        if day.rain_share != 1:
            lines.append(
                f"Rain falls at {day.rain_share:.0%} of the amount that is rolled "
                "(ruling 32)."
            )
        return lines

    def days_since_rolled(self, minute: int, days_back: Iterator[Day]) -> int:
        running = _spells_running_into(next(days_back), days_ago=0)
        if not running:
            return 0
        days_ago = 1
        for day in days_back:
            running &= _spells_running_into(day, days_ago)
            if not running:
                break
            days_ago += 1
        return days_ago

    def _explain_spells(self, day: Day, units: Units) -> list[str]:
        overnight = Overnight.unpack(day.overnight)
        running_on = [
            self.tables.weather_rows[spell.weather]
            for spell in (overnight.spell, overnight.phenomenon)
            if spell
        ]
        lines = [f"{weather.name} runs on from yesterday." for weather in running_on]

        # Each condition, with the minute at which something else took its place.
        endings = [(weather.name, 0) for weather in running_on]
        endings += [
            (one.condition, other.start) for one, other in pairwise(day.periods)
        ]
        for name, minute in endings:
            lasts = self.conditions.lasts_between(self.tables.weather[name])
            air = day.air[minute // HOUR]
            if not lasts.low <= air <= lasts.high:
                shown = units.show(TEMPERATURE, air)
                too = "too warm" if air > lasts.high else "too cold"
                lines.append(
                    f"At {time_of_day(minute)} the air is {shown}, "
                    f"{too} for {name} (ruling 9)."
                )
        return list(dict.fromkeys(lines))


def _spells_running_into(day: Day, days_ago: int) -> set[Spell]:
    """The spells that a day took over, with their ends counted from a later day."""
    overnight = Overnight.unpack(day.overnight)
    return {
        structs.replace(spell, end=spell.end - days_ago * DAY)
        for spell in (overnight.spell, overnight.phenomenon)
        if spell
    }


def _roll_terrain_wind(site: Site, dice: DayDice) -> int:
    """What the terrain adds to today's winds. Hills may shelter instead."""
    if site.terrain.wind_either_way and dice.roll("terrain adds wind on a 2", _D2) == 1:
        return -site.wind
    return site.wind


def _counted_from_tomorrow(spell: Spell | None) -> Spell | None:
    if not spell:
        return None
    return structs.replace(spell, end=spell.end - DAY)


def _explain_site(site: Site, season: Season, units: Units) -> list[str]:
    usual = site.usual(season)
    month = usual.month
    wind = units.show(SPEED, site.wind)
    if site.terrain.wind_either_way:
        wind = f"±{wind}"
    elif site.wind >= 0:
        wind = f"+{wind}"
    return [
        f"Month {season.month}: base {units.show(TEMPERATURE, month.base)}; "
        f"latitude {units.warmer(-site.latitude_steps)} (ruling 2).",
        f"Terrain ({site.terrain.name}): High {units.warmer(site.high_shift)}, "
        f"Low {units.warmer(site.low_shift)}, wind {wind} (rulings 3 and 15).",
        f"Precipitation on {usual.precipitation_chance} or less: "
        f"{month.precipitation}% {signed(site.terrain.precipitation)} for terrain "
        "(ruling 7). The type must suit the air at its start (8), "
        "and turns to snow or rain with it (9).",
    ]
