"""Weather in Kementari, after David Axler. `Classic.roll` follows the printed steps."""

from collections.abc import Iterator
from typing import Any

from msgspec import structs

from engine.common.clock import DAY
from engine.common.dice import D100, DayDice, die
from engine.common.text import signed
from engine.common.units import SPEED, TEMPERATURE, Units
from engine.systems.base import Morning
from engine.systems.classic.site import Site
from engine.systems.classic.spells import Sky, Spell
from engine.systems.classic.tables import Month, Tables
from engine.systems.classic.temperature import hourly_air, roll_range
from engine.systems.place import Place
from engine.weather.day import Day, PackedOvernight, Period
from engine.weather.season import Season
from engine.weather.sun import Sun

_D2, _D8 = die(2), die(8)
_SPELL_FIELDS = len(Spell.__struct_fields__)


class Classic:
    """Carries (extreme, its days to run, yesterday's High), then for each running spell (is special, *spell)."""

    provinces: tuple[str, ...] = ()
    air_includes_wind_chill = False

    def __init__(self, document: dict[str, Any]) -> None:
        self.tables = Tables(document)
        self.conditions = self.tables.conditions

    def roll(
        self, place: Place, mornings: Iterator[Morning], overnight: PackedOvernight
    ) -> Iterator[Day]:
        site, file = Site(self.tables, place), self.tables.file
        _, season, luck = next(mornings)
        today = roll_range(site, season, luck, overnight[0], overnight[1])
        for _, next_season, next_luck in mornings:
            # 1. The High and Low. The evening cools toward tomorrow's Low, so that is rolled now.
            tomorrow = roll_range(
                site, next_season, next_luck, today.extreme, today.extreme_days
            )
            air = hourly_air(
                overnight[2] if len(overnight) > 2 else today.high,
                today,
                tomorrow,
                file.high_hour,
            )

            # 2. The wind and sky of dry hours, with (6) a direction.
            month = file.months[season.month - 1]
            terrain_wind = site.wind
            if (
                site.ground.wind_either_way
                and luck.roll("terrain adds wind on a 2", _D2) == 1
            ):
                terrain_wind = -terrain_wind
            wind = max(
                luck.roll("background wind", file.background_wind) + terrain_wind, 0
            )
            wind_from = file.directions[luck.roll("wind direction", _D8) - 1]
            luck.note(wind_from)
            dry = Period(0, self._dry_sky(site, month, luck), wind)

            # 3. Spells, their continuing and (5) their rainbows. Steps 4 and 7 are looked up when someone asks.
            sky = Sky(site, season, today.sun, air, terrain_wind, dry, [dry])
            for at in range(3, len(overnight), _SPELL_FIELDS + 1):
                resume = sky.run_special if overnight[at] else sky.run
                resume(Spell(*overnight[at + 1 : at + 1 + _SPELL_FIELDS]), 0, luck)
            sky.check_for_precipitation(
                luck, month.precipitation + site.ground.precipitation
            )

            yield Day(
                overnight,
                today.sun,
                sky.periods,
                air,
                today.high,
                today.low,
                wind,
                wind_from,
                "",
                sky.hazards,
            )

            overnight = (today.extreme, today.extreme_days, today.high)
            for is_special, spell in (0, sky.spell), (1, sky.special):
                if spell:
                    spell.end -= DAY
                    overnight += (is_special, *structs.astuple(spell))
            season, luck, today = next_season, next_luck, tomorrow

    def _dry_sky(self, site: Site, month: Month, luck: DayDice) -> str:
        cloud = luck.roll("sky", D100) + site.ground.precipitation
        sky = self.tables.file.skies[
            (cloud > month.clear) + (cloud > month.partly_cloudy)
        ]
        luck.note(sky)
        return sky

    def begin(self, minute: int) -> PackedOvernight:
        return (0, 0)

    def sun(self, place: Place, season: Season) -> Sun:
        return Site(self.tables, place).sun(season)

    def wind_adjustment(self, place: Place) -> int:
        return Site(self.tables, place).wind

    def forbids(self, place: Place, season: Season, condition: str) -> bool:
        site = Site(self.tables, place)
        if row := self.tables.rows.get(condition):
            taming = site.taming(condition, season)
            return site.bans(row) or bool(taming and taming.becomes)
        return condition not in (
            *self.tables.file.skies,
            *(entry.name for entry in site.ground.special),
        )

    def settings(self, place: Place) -> dict[str, Any]:
        site = Site(self.tables, place)
        used: dict[str, Any] = {}
        if site.ground.degrees_per_1000_ft or site.ground.wind_per_1000_ft:
            used["elevation"] = site.elevation
        if site.ground.current:
            used["current"] = place.current
        return used | {"tamed": place.tamed, "extremes": place.extremes}

    def explain(
        self,
        place: Place,
        season: Season,
        day: Day,
        after: PackedOvernight,
        units: Units,
    ) -> list[str]:
        site, month = (
            Site(self.tables, place),
            self.tables.file.months[season.month - 1],
        )
        wind = (
            "±" if site.ground.wind_either_way else "+" if site.wind >= 0 else ""
        ) + units.show(SPEED, site.wind)
        lines = [
            f"Month {season.month}: base {units.show(TEMPERATURE, month.base)}; "
            f"latitude {units.warmer(-site.latitude_steps)} (ruling 2).",
            f"Terrain ({site.ground.name}): High {units.warmer(site.high_shift)}, Low {units.warmer(site.low_shift)}, "
            f"wind {wind} (rulings 3 and 15).",
            f"Precipitation on {month.precipitation + site.ground.precipitation} or less: {month.precipitation}% "
            f"{signed(site.ground.precipitation)} for terrain (ruling 7). The type must suit the air at its start (8), "
            "and turns to snow or rain with it (9).",
        ]
        if times := after[0]:
            shift = units.warmer(times * (month.high if times > 0 else month.low).most)
            lines.append(f"A temperature extreme moves the base by {shift} (ruling 1).")
        names = [
            self.tables.names[index] for index in day.overnight[4 :: _SPELL_FIELDS + 1]
        ]
        lines += [f"{name} runs on from yesterday." for name in names]
        for name in dict.fromkeys(
            [*names, *(period.condition for period in day.periods)]
        ):
            if row := self.tables.rows.get(name):
                lines.append(
                    f"{name} continues on {row.continues} or less (ruling 11), rainbow {row.rainbow}% (13)."
                )
        if place.tamed:
            lines.append("The tamed house rules apply (rulings 29 to 31).")
        return lines
