"""`tables/classic.toml` indexed for rolling, with the checks that span its tables."""

from msgspec import structs

from engine.common.clock import HOUR
from engine.common.dice import DayDice, die
from engine.common.files.data_files import Document, convert
from engine.common.files.file_schema import by_name, known, positions
from engine.common.roll_table import RollTable
from engine.systems.classic.rows import File, TerrainRow, Weather
from engine.weather.conditions import ConditionTable
from engine.weather.terrain import TERRAINS, Terrain

_SPECIAL = "Special"  # the occurrence that leads to a terrain's own table
_D8 = die(8)


class ClassicTables:
    """The file, checked and indexed."""

    def __init__(self, document: Document) -> None:
        file = convert(document, File)
        self.file = file
        self.extremes = RollTable("extremes", file.extremes, sides=100)
        self.extreme_lengths = RollTable(
            "extreme_lengths", file.extreme_lengths, sides=100
        )
        self.occurrence = RollTable("occurrence", file.occurrence, sides=100)
        self.change = RollTable("change", file.change, sides=10)

        in_order = sorted(file.occurrence, key=lambda row: row.roll.numbers[0])
        self.ordinary = by_name("occurrence", in_order)
        self.special = self.ordinary.pop(_SPECIAL, None)

        rows = by_name("weather", file.weather)
        self.weather = {name: self._completed(row) for name, row in rows.items()}
        self.weather_rows = tuple(self.weather.values())
        self.weather_numbers = positions(self.weather)
        self.tamings = by_name("tamed.storms", file.tamed.storms)

        terrain_rows = by_name("terrain", file.terrain).values()
        self.terrains: dict[Terrain, TerrainRow] = {
            other: row for row in terrain_rows for other in row.also
        }
        self.terrains.update({row.name: row for row in terrain_rows})
        self.phenomena = {
            row.name: RollTable(f"terrain {row.name}, special", row.special, sides=100)
            for row in terrain_rows
        }

        self.conditions = ConditionTable(
            dict(self.weather),
            frost=file.frost,
            wind_bands=file.high_wind.rows,
            wind_chill=file.wind_chill,
        )
        self._check_names()

    def roll_direction(self, dice: DayDice, purpose: str) -> str:
        """A point of the compass."""
        return self.file.directions[dice.roll(purpose, _D8) - 1]

    def _completed(self, row: Weather) -> Weather:
        """A weather row with its occurrence's figures, and its typical fall."""
        if occurrence := self.ordinary.get(row.name):
            row = structs.replace(
                row,
                coldest=occurrence.min,
                warmest=occurrence.max,
                rainbow=occurrence.rainbow,
            )
        if row.hazard and not row.duration:
            row = structs.replace(row, spot=True)
        if row.amount and row.duration:
            typical_minutes = row.duration.dice.mean * row.duration.unit
            fall = row.inches_an_hour(row.amount.mean, typical_minutes)
            row = structs.replace(row, fall=round(fall, 3))
        return row

    def _check_names(self) -> None:
        hazards = {name: row for name, row in self.weather.items() if row.hazard}
        public = {name: row for name, row in self.weather.items() if not row.hazard}
        spells = {name: row for name, row in public.items() if row.duration}

        for name in self.file.skies:
            known(name, public, "skies")

        for occurrence in self.ordinary.values():
            row = known(occurrence.name, public, f"occurrence, {occurrence}")
            if not row.duration or row.duration.shortest < HOUR:
                raise ValueError(
                    f"In weather, row {row.name}: "
                    "it needs a duration of an hour or more"
                )

        phenomena = spells | hazards
        for terrain in TERRAINS:
            if terrain not in self.terrains:
                raise ValueError(f"In terrain: no row is for {terrain}")
            for entry in self.terrains[terrain].special:
                known(entry.name, phenomena, f"terrain {terrain}, special, {entry}")

        for row in self.weather_rows:
            where = f"weather, row {row.name}"
            if row.own_rain:
                known(row.own_rain.name, spells, f"{where}, own_rain")
            if row.if_above_freezing:
                known(row.if_above_freezing, hazards, where)
            if row.sequel:
                known(row.sequel.name, hazards, where)

        self._check_tamings(spells)

    def _check_tamings(self, spells: dict[str, Weather]) -> None:
        for taming in self.tamings.values():
            where = f"tamed.storms, row {taming.name}"
            known(taming.name, spells, "tamed.storms")
            if taming.becomes:
                known(taming.becomes, self.ordinary, where)
            is_ordinary = taming.name in self.ordinary
            if is_ordinary and taming.lasts and taming.lasts.shortest < HOUR:
                raise ValueError(f"In {where}: it must last an hour or more")
