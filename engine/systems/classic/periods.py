"""Laying rolled spells out over a day's hours. No dice are rolled here."""

from bisect import bisect

from msgspec import Struct, structs

from engine.common.clock import DAY, HOUR, divide_up
from engine.systems.classic.overnight import Spell
from engine.systems.classic.rows import Weather
from engine.systems.classic.tables import ClassicTables
from engine.weather.conditions import Condition
from engine.weather.day import Period


class DayLayout(Struct, gc=False):
    """One day's periods, which start dry and are written from midnight onward."""

    tables: ClassicTables
    air: list[int]
    terrain_wind: int
    dry: Period  # the weather between spells
    periods: list[Period]

    def lay(self, spell: Spell, start: int) -> int:
        """Put down the forms that a spell takes in each hour's air.

        Returns the minute at which it is over, which is early if the air ends it.
        """
        weather = self.tables.weather_rows[spell.weather]
        conditions = self.tables.conditions
        first_hour = start // HOUR
        hours = self.air[first_hour : divide_up(spell.end, HOUR)]

        lasts = conditions.lasts_between(weather)
        if hours and lasts.low <= min(hours) and max(hours) <= lasts.high:
            self._put(self._period(spell, weather, start))
            return spell.end

        previous = None
        for hour, temperature in enumerate(hours, start=first_hour):
            minute = max(start, hour * HOUR)
            form = conditions.form_in(weather, temperature)
            if not form or (form is not weather and not _can_change(spell, weather)):
                return minute
            if form is not previous:
                self._put(self._period(spell, form, minute))
                previous = form
        return spell.end

    def lay_over(self, phenomenon: Spell, start: int) -> None:
        """Put a special phenomenon on top of the ordinary weather already down."""
        weather = self.tables.weather_rows[phenomenon.weather]
        end = min(phenomenon.end, DAY)
        # Its form goes by each hour's air, so each hour needs a period of its own.
        later_hours = range(start // HOUR * HOUR + HOUR, end, HOUR)
        for minute in (start, *later_hours, end):
            if minute < DAY:
                self._split_at(minute)

        for index, under in enumerate(self.periods):
            if not start <= under.start < end:
                continue
            temperature = self.air[under.start // HOUR]
            if form := self.tables.conditions.form_in(weather, temperature):
                self.periods[index] = self._combined(phenomenon, form, under)

    def turn_dry(self, minute: int, *, rainbow: bool) -> None:
        """Make the rest of the day dry."""
        self._put(Period(minute, self.dry.condition, self.dry.wind, rainbow=rainbow))

    def add_rainbow(self, minute: int) -> None:
        index = self._split_at(minute)
        self.periods[index] = structs.replace(self.periods[index], rainbow=True)

    @property
    def latest_weather(self) -> Weather:
        """The weather of the last period that has been put down."""
        return self.tables.weather[self.periods[-1].condition]

    def _period(self, spell: Spell, form: Condition, start: int) -> Period:
        """A spell in one of its forms. Only its own form has the rolled fall."""
        weather = self.tables.weather_rows[spell.weather]
        return Period(
            start=start,
            condition=form.name,
            wind=self._wind(spell, weather),
            fall=spell.fall / 1000 if form is weather else form.fall,
            detail=spell.detail,
        )

    def _wind(self, spell: Spell, weather: Weather) -> int | None:
        if spell.wind is None:
            return self.dry.wind
        if weather.steady_wind:
            return spell.wind
        return max(spell.wind + self.terrain_wind, 0)

    def _combined(self, phenomenon: Spell, form: Condition, under: Period) -> Period:
        """A phenomenon with the weather under it. The worse wind and fall hold."""
        own = self._period(phenomenon, form, under.start)
        companion = None
        if under.condition not in (self.dry.condition, form.name):
            companion = under.condition

        wind = under.wind if phenomenon.wind is None else own.wind
        if companion and not self.tables.weather_rows[phenomenon.weather].steady_wind:
            wind = max(wind or 0, under.wind or 0)
        return structs.replace(
            own,
            wind=wind,
            fall=max(own.fall, under.fall),
            detail=own.detail or under.detail,
            companion=companion,
        )

    def _split_at(self, minute: int) -> int:
        """Make a period start at this minute, and return its index."""
        index = bisect(self.periods, minute, key=lambda period: period.start) - 1
        period = self.periods[index]
        if period.start == minute:
            return index
        self.periods.insert(
            index + 1, structs.replace(period, start=minute, rainbow=False)
        )
        return index + 1

    def _put(self, period: Period) -> None:
        """Make this the last period, in place of any from its start on."""
        while self.periods and self.periods[-1].start >= period.start:
            self.periods.pop()
        self.periods.append(period)


def _can_change(spell: Spell, weather: Weather) -> bool:
    """Whether a spell can change form and back. Great storms and floods cannot."""
    return spell.may_continue and weather.kind != "tempest"
