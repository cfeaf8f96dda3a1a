"""Steps 2, 3 and 5: whether anything falls, what, for how long, what follows it, and the rainbow."""

from msgspec import Struct, structs

from engine.common.clock import DAY, HOUR, time_of_day
from engine.common.dice import D100, DayDice, die
from engine.systems.classic.hazards import roll_hazards
from engine.systems.classic.site import Site
from engine.systems.classic.tables import Occurrence, Weather
from engine.weather.conditions import FOG
from engine.weather.day import Hazard, Period
from engine.weather.season import Season
from engine.weather.sun import Sun

_BACKGROUND = -1


class Spell(Struct, gc=False):
    """All whole numbers, so that one that outlasts the day can be carried into the next."""

    weather: int  # its place in the weather table
    end: int
    wind: int  # before terrain
    fall: int  # thousandths of an inch an hour
    detail: int
    may_continue: int = 1


class Sky(Struct, gc=False):
    """One day's periods, laid down from midnight onward."""

    site: Site
    season: Season
    sun: Sun
    air: list[int]
    terrain_wind: int
    dry: Period
    periods: list[Period]
    hazards: tuple[Hazard, ...] = ()
    free: int = 0  # the minute from which no spell is running
    spell: Spell | None = None  # these two are what is left running at midnight
    special: Spell | None = None

    def check_for_precipitation(self, luck: DayDice, chance: int) -> None:
        first_hour = -(-self.free // HOUR)
        if first_hour >= 24 or luck.roll("precipitation", D100) > chance:
            return
        hour = (
            first_hour
            + luck.roll("which free hour it starts in", die(24 - first_hour))
            - 1
        )
        row = self.site.tables.occurrence.roll(luck, "type")
        if row is self.site.tables.special_row:
            self._begin_special(luck, hour * HOUR)
        elif self.site.allows(row, self.air[hour]):
            self.run(self._roll_ordinary(row, luck, hour * HOUR), hour * HOUR, luck)
        else:
            luck.note("not allowed in this air or terrain")
            self._begin_allowed(luck, hour * HOUR)

    def run(self, spell: Spell, start: int, luck: DayDice) -> None:
        """Lay down a spell and each one that continues it."""
        while (stop := self._lay(spell, start)) < DAY:
            luck = luck.branch(f"at {time_of_day(stop)}")
            following = (
                self._continuation(spell, luck)
                if stop == spell.end and spell.may_continue
                else None
            )
            if not following:
                last = (
                    self.site.tables.weather[self.periods[-1].condition]
                    if stop
                    else self._weather(spell)
                )
                self._put(
                    Period(
                        stop,
                        self.dry.condition,
                        self.dry.wind,
                        0,
                        self._rainbow(last, stop, luck),
                    )
                )
                self.free = max(self.free, stop)
                return
            spell, start = following, stop
        self.spell, self.free = spell, DAY

    def run_special(self, special: Spell, start: int, luck: DayDice) -> None:
        """Lay a phenomenon over the ordinary weather that is already down."""
        weather, row = self._weather(special), self.site.tables.special_row
        self._overlay(special, start)
        while (end := special.end) < DAY:
            luck = luck.branch(f"{weather.name} over")
            if not row or luck.roll("continues", D100) > row.continues:
                index = self._split(end)
                if self._rainbow(weather, end, luck):
                    self.periods[index] = structs.replace(
                        self.periods[index], rainbow=True
                    )
                self.free = max(self.free, end)
                return
            special = self._roll_special(weather, luck, end)
            self._overlay(special, end)
        self.special, self.free = special, DAY

    def _begin_allowed(self, luck: DayDice, start: int) -> None:
        if faces := self.site.allowed(self.air[start // HOUR]):
            row = faces[luck.roll("type, among the allowed rows", die(len(faces))) - 1]
            luck.note(row)
            self.run(self._roll_ordinary(row, luck, start), start, luck)

    def _begin_special(self, luck: DayDice, start: int) -> None:
        tables, own = self.site.tables, luck.branch("special")
        weather = tables.weather[
            tables.specials[self.site.ground.name].roll(own, "phenomenon").name
        ]
        if not (weather.alone or weather.own_rain):
            self._begin_allowed(luck, start)
        if weather.hazard:
            self.hazards = roll_hazards(tables, weather, own, start, min(self.air))
        else:
            self.run_special(self._roll_special(weather, own, start), start, own)

    def _roll_special(self, weather: Weather, luck: DayDice, start: int) -> Spell:
        special, tables = self._roll_spell(weather, luck, start), self.site.tables
        if rain := weather.own_rain:
            dice = tables.weather[rain.name].wind
            wind = luck.roll("its rain's wind", dice) if dice else _BACKGROUND
            end = start + max(round((special.end - start) * rain.part), 1)
            self.run(
                Spell(
                    tables.names.index(rain.name),
                    end,
                    wind,
                    round(rain.inches_an_hour * 1000),
                    0,
                    0,
                ),
                start,
                luck,
            )
        return special

    def _roll_ordinary(self, row: Occurrence, luck: DayDice, start: int) -> Spell:
        taming = self.site.taming(row.name, self.season)
        if taming and taming.becomes:
            luck.note(f"tamed to {taming.becomes}")
        return self._roll_spell(
            self.site.tables.weather[(taming and taming.becomes) or row.name],
            luck,
            start,
        )

    def _roll_spell(self, weather: Weather, luck: DayDice, start: int) -> Spell:
        duration = self.site.duration(weather, self.season)
        minutes = luck.roll(duration.purpose, duration.dice) * duration.unit
        if weather.kind in FOG:
            minutes *= self.site.ground.fog_lasts
        wind = luck.roll("spell's wind", weather.wind) if weather.wind else _BACKGROUND
        fall = (
            weather.hourly(luck.roll("amount", weather.amount), minutes)
            if weather.amount
            else weather.fall
        )
        detail = luck.roll("detail", weather.detail) if weather.detail else 0
        return Spell(
            self.site.tables.names.index(weather.name),
            start + minutes,
            wind,
            round(fall * 1000),
            detail,
        )

    def _continuation(self, spell: Spell, luck: DayDice) -> Spell | None:
        tables = self.site.tables
        old = tables.rows.get(tables.names[spell.weather])
        if not old or luck.roll("continues", D100) > old.continues:
            return None
        rows = list(tables.rows.values())
        index = (
            list(tables.rows).index(old.name) + tables.change.roll(luck, "change").rows
        )
        for row in (rows[index], old) if 0 <= index < len(rows) else (old,):
            if self.site.allows(row, self.air[spell.end // HOUR]):
                return self._roll_ordinary(row, luck, spell.end)
        return None

    def _rainbow(self, weather: Weather, minute: int, luck: DayDice) -> bool:
        return (
            bool(weather.rainbow)
            and self.sun.is_up(minute)
            and luck.roll("rainbow", D100) <= weather.rainbow
        )

    def _lay(self, spell: Spell, start: int) -> int:
        """Put down the forms that a spell takes in each hour's air. Returns the minute at which it is over."""
        weather, book = self._weather(spell), self.site.tables.conditions
        hours = self.air[start // HOUR : -(-spell.end // HOUR)]
        coldest, warmest = book.lasts_between(weather)
        if hours and coldest <= min(hours) and max(hours) <= warmest:
            self._put(
                Period(
                    start,
                    weather.name,
                    self._wind(spell),
                    spell.fall / 1000,
                    False,
                    spell.detail,
                )
            )
            return spell.end
        last = None
        for hour, temperature in enumerate(hours, start // HOUR):
            minute = max(start, hour * HOUR)
            if not (form := book.form_in(weather, temperature)):
                return minute
            if form is not last:
                fall = spell.fall / 1000 if form is weather else form.fall
                self._put(
                    Period(
                        minute, form.name, self._wind(spell), fall, False, spell.detail
                    )
                )
                last = form
        return spell.end

    def _overlay(self, special: Spell, start: int) -> None:
        weather, book, end = (
            self._weather(special),
            self.site.tables.conditions,
            min(special.end, DAY),
        )
        for minute in (start, *range(start // HOUR * HOUR + HOUR, end, HOUR), end):
            if minute < DAY:
                self._split(minute)
        for index, under in enumerate(self.periods):
            if start <= under.start < end and (
                form := book.form_in(weather, self.air[under.start // HOUR])
            ):
                companion = (
                    None
                    if under.condition in (self.dry.condition, form.name)
                    else under.condition
                )
                wind = (
                    self._wind(special) if special.wind != _BACKGROUND else under.wind
                )
                if companion and not weather.steady_wind:
                    wind = max(wind or 0, under.wind or 0)
                fall = max(
                    special.fall / 1000 if form is weather else form.fall, under.fall
                )
                detail = special.detail or under.detail
                self.periods[index] = Period(
                    under.start, form.name, wind, fall, False, detail, companion
                )

    def _split(self, minute: int) -> int:
        """Make a period start at this minute, and return its index."""
        index = sum(period.start <= minute for period in self.periods) - 1
        if self.periods[index].start == minute:
            return index
        self.periods.insert(
            index + 1, structs.replace(self.periods[index], start=minute, rainbow=False)
        )
        return index + 1

    def _put(self, period: Period) -> None:
        while self.periods and self.periods[-1].start >= period.start:
            self.periods.pop()
        self.periods.append(period)

    def _weather(self, spell: Spell) -> Weather:
        return self.site.tables.weather[self.site.tables.names[spell.weather]]

    def _wind(self, spell: Spell) -> int | None:
        if spell.wind == _BACKGROUND:
            return self.dry.wind
        return (
            spell.wind
            if self._weather(spell).steady_wind
            else max(spell.wind + self.terrain_wind, 0)
        )
