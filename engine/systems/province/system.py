"""The province system's rules: a weekly stability roll, and a daily one on a chart."""

from collections.abc import Iterator
from typing import NamedTuple, Self, get_args

from msgspec import Struct

from engine.common.dice import D100, DayDice, die
from engine.common.files.data_files import Document
from engine.common.files.file_schema import same_row
from engine.common.roll_table import RollTable
from engine.common.text import signed
from engine.common.units import Units
from engine.systems.base import Morning, WeatherSystem
from engine.systems.place import Place, Settings
from engine.systems.province.tables import (
    ChartEntry,
    HexSide,
    Norm,
    ProvinceRow,
    ProvinceTables,
)
from engine.systems.snowless import snowless_seasons, without_snow
from engine.systems.stepped import on_the_scale, periods_of_hours, stepped_air
from engine.weather.conditions import SNOW, Condition
from engine.weather.day import Day, PackedOvernight
from engine.weather.season import SEASONS, Season

_CLOCKWISE: tuple[HexSide, ...] = get_args(HexSide)
_HOURS = tuple(f"{hour:02}:00" for hour in range(24))
_D6 = die(6)
_D10 = die(10)
_D16 = die(16)
_NONE_YET = -1


class ProvinceSettings(Settings, frozen=True):
    """What the province system takes from a place."""

    province: str


class Overnight(NamedTuple):
    """What one day leaves to the next. The defaults are those of a first day."""

    column: int = 0  # the one to roll on
    column_yesterday: int = _NONE_YET
    column_day_before: int = _NONE_YET
    season: int = _NONE_YET  # yesterday's
    stability_shift: int = 0  # steps of temperature, from this week's roll
    night_step: int = _NONE_YET


class _Temperatures(Struct, gc=False):
    """One day's three temperatures, and the warmest air in which it snows, in °F."""

    last_night: int
    day: int
    tonight: int
    snow_at: int


class Province(WeatherSystem):
    """Weather that strays from a province's norms, a step or two at a time."""

    def __init__(self, document: Document) -> None:
        self.tables = ProvinceTables(document)
        self.conditions = self.tables.conditions
        self.provinces = tuple(self.tables.provinces)

    def settings(self, place: Place) -> ProvinceSettings:
        if place.province and place.province in self.tables.provinces:
            return ProvinceSettings(place.province)
        default = self.tables.default_province(place.terrain, place.latitude)
        return ProvinceSettings(default)

    def forbids(self, place: Place, season: Season, condition: str) -> bool:
        is_snow = self.conditions.condition(condition).kind in SNOW
        return is_snow and self._is_snowless(place, season)

    def _is_snowless(self, place: Place, season: Season) -> bool:
        snowless = snowless_seasons(self.tables.file.snowless, place.latitude)
        return season.name in snowless

    def first_overnight(self, minute: int) -> PackedOvernight:
        return Overnight()

    def adopt(self, overnight: PackedOvernight, old: Self) -> PackedOvernight:
        carried = Overnight._make(overnight)
        if carried.night_step == _NONE_YET:
            return carried
        before = old.tables.file
        after = self.tables.file

        def column(number: int) -> int:
            if number == _NONE_YET:
                return number
            return same_row(number, before.columns, after.columns)

        return carried._replace(
            column=column(carried.column),
            column_yesterday=column(carried.column_yesterday),
            column_day_before=column(carried.column_day_before),
            night_step=same_row(carried.night_step, before.ladder, after.ladder),
        )

    def roll(
        self, place: Place, mornings: Iterator[Morning], overnight: PackedOvernight
    ) -> Iterator[Day]:
        tables = self.tables
        ladder = tables.file.ladder
        province = tables.provinces[self.settings(place).province]
        nights = tables.nights
        if place.terrain in tables.file.dry_terrains:
            nights = tables.dry_nights

        snowless_in = snowless_seasons(tables.file.snowless, place.latitude)

        carried = Overnight._make(overnight)
        for morning in mornings:
            dice = morning.dice
            norm = province.norm(morning.season.name)
            season = SEASONS.index(morning.season.name)

            shift = carried.stability_shift
            new_week = morning.number % tables.file.stability_days == 0
            if new_week or season != carried.season:
                shift = _roll_stability(norm, dice)

            entry = _roll_entry(tables.columns[carried.column], province.wetness, dice)
            variation = self._variation(province, carried)
            step = tables.temperature_steps[norm.temperature]
            step = on_the_scale(ladder, step + shift + variation)
            tonight = on_the_scale(ladder, step - nights.roll(dice, "night").cooler)
            last_night = carried.night_step
            if last_night == _NONE_YET:
                last_night = tonight
            wind, wind_from = self._roll_wind(norm, entry, dice)

            degrees = _Temperatures(
                last_night=ladder[last_night].about,
                day=ladder[step].about,
                tonight=ladder[tonight].about,
                snow_at=tables.snow_at,
            )
            snowless = morning.season.name in snowless_in
            if not snowless:
                degrees = self._roll_freeze(entry, degrees, dice)
            sun = self.sun(place, morning.season)
            air = stepped_air(
                sun,
                last_night=degrees.last_night,
                day=degrees.day,
                tonight=degrees.tonight,
            )
            usual, other = self._conditions_of(entry)
            hours = _roll_hours(usual, other, entry.wx, dice)
            if usual.freezes_to or other.freezes_to:
                hours = self._frozen(hours, air, degrees.snow_at)
            if snowless:
                hours = without_snow(hours, self.conditions)
            yield Day(
                overnight=carried,
                sun=sun,
                periods=periods_of_hours(hours, wind),
                air=air,
                high=degrees.day,
                low=degrees.tonight,
                wind=wind,
                wind_from=wind_from,
            )

            next_column = carried.column
            if entry.arrow:
                next_column = tables.column_numbers[entry.arrow]
            carried = Overnight(
                column=next_column,
                column_yesterday=carried.column,
                column_day_before=carried.column_yesterday,
                season=season,
                stability_shift=shift,
                night_step=tonight,
            )

    def _variation(self, province: ProvinceRow, carried: Overnight) -> int:
        """The steps of temperature that two days in one column add to the third."""
        if province.steady:
            return 0
        yesterday = carried.column_yesterday
        if yesterday == _NONE_YET or yesterday != carried.column_day_before:
            return 0
        return self.tables.file.columns[yesterday].variation

    def _roll_wind(
        self, norm: Norm, entry: ChartEntry, dice: DayDice
    ) -> tuple[int, HexSide]:
        """The day's wind speed, and the side that it blows from."""
        tables = self.tables
        if dice.roll("wind prevails on prv or less", _D16) <= entry.prv:
            shift = tables.if_prevailing.roll(dice, "if prevailing")
        else:
            shift = tables.if_varying.roll(dice, "if varying")
        winds = tables.file.winds
        strength = on_the_scale(winds, tables.wind_steps[norm.wind] + shift.strength)
        side = (_CLOCKWISE.index(norm.wind_from) + shift.clockwise) % len(_CLOCKWISE)
        return winds[strength].about, _CLOCKWISE[side]

    def _roll_freeze(
        self, entry: ChartEntry, degrees: _Temperatures, dice: DayDice
    ) -> _Temperatures:
        """A wet day's cool hours may freeze, and are then cold enough for snow."""
        tables = self.tables
        cool = tables.may_freeze_at
        if cool not in (degrees.last_night, degrees.day, degrees.tonight):
            return degrees
        usual, other = self._conditions_of(entry)
        if not (usual.freezes_to or other.freezes_to):
            return degrees
        if dice.roll("freezes when cool", D100) > tables.file.freeze_chance:
            return degrees

        raw = min(cool, tables.file.frost.snow_up_to)

        def chilled(temperature: int) -> int:
            return raw if temperature == cool else temperature

        return _Temperatures(
            last_night=chilled(degrees.last_night),
            day=chilled(degrees.day),
            tonight=chilled(degrees.tonight),
            snow_at=raw,
        )

    def _conditions_of(self, entry: ChartEntry) -> tuple[Condition, Condition]:
        """An entry's usual weather, and that of its other hours."""
        by_code = self.tables.weather_by_code
        return by_code[entry.weather], by_code[entry.otherwise or entry.weather]

    def _frozen(
        self, hours: list[Condition], air: list[int], snow_at: int
    ) -> list[Condition]:
        """The same hours, with snow for whatever falls in the cold ones."""
        if min(air) > snow_at:
            return hours
        frozen = []
        for condition, temperature in zip(hours, air, strict=True):
            if condition.freezes_to and temperature <= snow_at:
                condition = self.conditions.by_name[condition.freezes_to]
            frozen.append(condition)
        return frozen

    def explain(
        self, place: Place, season: Season, day: Day, tomorrow: Day, units: Units
    ) -> list[str]:
        province = self.tables.provinces[self.settings(place).province]
        norm = province.norm(season.name)
        carried = Overnight._make(day.overnight)
        column = self.tables.file.columns[carried.column]
        shift = Overnight._make(tomorrow.overnight).stability_shift
        lines = [
            f"{province.name} in {season.name}: prevailing {norm.temperature}, "
            f"stability {norm.stability}, wind {norm.wind_from} {norm.wind}.",
            f"Column: {column.name}. "
            f"Temp variation {signed(self._variation(province, carried))}; "
            f"this week's stability roll {signed(shift)} (ruling 3).",
            "Each hour has its own wx roll (ruling 5), "
            "and snow goes by the hour's temperature (ruling 6).",
        ]
        if province.wetness:
            lines.append(
                f"Wetness {signed(province.wetness)}: the chart is rolled twice "
                f"on {abs(province.wetness)} in 10 (ruling 9)."
            )
        if self._is_snowless(place, season) and min(day.air) <= self.tables.snow_at:
            lines.append("Here and now, any snow stays dry cloud (ruling 10).")
        return lines


def _roll_entry(
    column: RollTable[ChartEntry], wetness: int, dice: DayDice
) -> ChartEntry:
    """The day's entry. A column runs from fair to foul, so a high roll is a wet one."""
    first = column.roll(dice, "weather")
    if not wetness or dice.roll("wetness", _D10) > abs(wetness):
        return first
    second = column.roll(dice, "weather again")
    lower, higher = sorted([first, second], key=lambda entry: entry.roll.numbers[0])
    if wetness > 0:
        dice.note("the higher roll stands")
        return higher
    dice.note("the lower roll stands")
    return lower


def _roll_hours(
    usual: Condition, other: Condition, chance: int, dice: DayDice
) -> list[Condition]:
    """Each hour's weather, given the chance in 6 of the usual one."""
    if usual is other:
        return [usual] * 24
    return [usual if dice.roll(hour, _D6) <= chance else other for hour in _HOURS]


def _roll_stability(norm: Norm, dice: DayDice) -> int:
    """The steps by which this week's temperature differs from the prevailing one."""
    face = dice.roll("temperature stability", _D10)
    if face <= norm.stability:
        dice.note("prevailing")
        return 0
    if face % 2 == 1:
        dice.note("one step colder")
        return -1
    dice.note("one step warmer")
    return 1
