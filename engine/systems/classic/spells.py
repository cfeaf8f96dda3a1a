"""Steps 2, 3 and 5: what falls, for how long, what follows it, and the rainbow."""

from msgspec import Struct, structs

from engine.common.clock import DAY, HOUR, divide_up, length_of_time
from engine.common.dice import D100, DayDice, die
from engine.systems.classic.hazards import roll_hazards
from engine.systems.classic.overnight import Spell
from engine.systems.classic.periods import DayLayout
from engine.systems.classic.rows import Occurrence, Weather
from engine.systems.classic.site import Site, UsualDay
from engine.weather.conditions import FOG
from engine.weather.day import Hazard
from engine.weather.season import Season


class SpellRoller(Struct, gc=False):
    """Rolls one day's spells, and hands each to the day's layout."""

    site: Site
    season: Season
    usual: UsualDay
    layout: DayLayout
    hazards: tuple[Hazard, ...] = ()
    free_from: int = 0  # the minute from which no spell is running
    spell_at_midnight: Spell | None = None
    phenomenon_at_midnight: Spell | None = None
    ended: tuple[str, ...] = ()  # the weather of each spell that has ended today

    def check_for_precipitation(self, dice: DayDice) -> None:
        """Make the day's one check, and run whatever it brings in a free hour."""
        first_hour = divide_up(self.free_from, HOUR)
        if first_hour >= 24:
            return
        if dice.roll("precipitation", D100) > self.usual.precipitation_chance:
            return
        free_hours = die(24 - first_hour)
        hour = first_hour + dice.roll("which free hour it starts in", free_hours) - 1
        start = hour * HOUR

        row = self.site.tables.occurrence.roll(dice, "type")
        if row is self.site.tables.special:
            self._begin_phenomenon(dice, hour, first_hour)
        elif self.site.allows(row, self.layout.air[hour]):
            self.run(self._roll_ordinary(row, dice, start), start=start, dice=dice)
        else:
            dice.note("not allowed in this air or terrain")
            self._begin_an_allowed_spell(dice, start)

    def run(self, spell: Spell, *, start: int, dice: DayDice) -> None:
        """Lay down an ordinary spell, and each one that continues it."""
        while (stop := self.layout.lay(spell, start)) < DAY:
            dice = dice.branch(f"at {stop // HOUR:02}:{stop % HOUR:02}")
            self.ended += (self.site.tables.weather_rows[spell.weather].name,)
            following = None
            if stop < spell.end:
                following = self._roll_weakening(spell, dice)
            elif spell.may_continue:
                following = self._roll_continuation(spell, dice)
            if not following:
                self._clear_up(spell, stop, dice)
                return
            spell = following
            start = stop
        self.spell_at_midnight = spell
        self.free_from = DAY

    def run_phenomenon(self, phenomenon: Spell, *, start: int, dice: DayDice) -> None:
        """Lay a special phenomenon over the ordinary weather, and any repeat of it."""
        weather = self.site.tables.weather_rows[phenomenon.weather]
        special = self.site.tables.special
        self.layout.lay_over(phenomenon, start)
        while (end := phenomenon.end) < DAY:
            dice = dice.branch(f"{weather.name} over")
            repeats = special and dice.roll("continues", D100) <= special.continues
            if not (repeats and self._can_begin(weather, end)):
                if self._roll_rainbow(weather, end, dice):
                    self.layout.add_rainbow(end)
                self.free_from = max(self.free_from, end)
                return
            phenomenon = self._roll_phenomenon(weather, dice, end)
            self.layout.lay_over(phenomenon, end)
        self.phenomenon_at_midnight = phenomenon
        self.free_from = DAY

    def _clear_up(self, spell: Spell, minute: int, dice: DayDice) -> None:
        """End a run of spells, perhaps with a rainbow."""
        if minute == 0:  # it ended at midnight, so none of it has been laid today
            last_form = self.site.tables.weather_rows[spell.weather]
        else:
            last_form = self.layout.latest_weather
        rainbow = self._roll_rainbow(last_form, minute, dice)
        self.layout.turn_dry(minute, rainbow=rainbow)
        self.free_from = max(self.free_from, minute)

    def _begin_an_allowed_spell(self, dice: DayDice, start: int) -> None:
        """Roll among only the rows that suit the place and hour, if any do."""
        faces = self.site.allowed_faces(self.layout.air[start // HOUR])
        if not faces:
            return
        row = faces[dice.roll("type, among the allowed rows", die(len(faces))) - 1]
        dice.note(row)
        self.run(self._roll_ordinary(row, dice, start), start=start, dice=dice)

    def _begin_phenomenon(self, dice: DayDice, hour: int, first_free_hour: int) -> None:
        """Roll on the terrain's special table. Most bring ordinary weather too."""
        tables = self.site.tables
        own_dice = dice.branch("special")
        entry = tables.phenomena[self.site.terrain.name].roll(own_dice, "phenomenon")
        weather = tables.weather[entry.name]
        if not self._can_begin(weather, hour * HOUR):
            free_hours = range(first_free_hour, 24)
            suitable = [
                each for each in free_hours if self._can_begin(weather, each * HOUR)
            ]
            if not suitable:
                own_dice.note("no free hour suits it")
                self._begin_an_allowed_spell(dice, hour * HOUR)
                return
            hour = suitable[own_dice.roll("suitable hour", die(len(suitable))) - 1]

        start = hour * HOUR
        if not (weather.alone or weather.own_rain):
            self._begin_an_allowed_spell(dice, start)
        if weather.hazard:
            self.hazards = roll_hazards(
                tables, weather, own_dice, start=start, coldest=min(self.layout.air)
            )
        else:
            phenomenon = self._roll_phenomenon(weather, own_dice, start)
            self.run_phenomenon(phenomenon, start=start, dice=own_dice)

    def _can_begin(self, phenomenon: Weather, start: int) -> bool:
        """Whether the air and the light suit a special phenomenon."""
        tables = self.site.tables
        temperature = self.layout.air[start // HOUR]
        if not tables.conditions.form_in(phenomenon, temperature):
            return False
        if phenomenon.own_rain:
            rain = tables.weather[phenomenon.own_rain.name]
            if tables.conditions.form_in(rain, temperature) is not rain:
                return False
        if phenomenon.by_day and phenomenon.duration:
            latest_end = start + phenomenon.duration.longest
            return self.usual.sun.is_up(start) and self.usual.sun.is_up(latest_end)
        return True

    def _roll_phenomenon(self, weather: Weather, dice: DayDice, start: int) -> Spell:
        """Roll a special phenomenon, and run any rain of its own."""
        phenomenon = self._roll_spell(weather, dice, start)
        if own_rain := weather.own_rain:
            tables = self.site.tables
            wind_dice = tables.weather[own_rain.name].wind
            minutes = round((phenomenon.end - start) * own_rain.part)
            rain = Spell(
                weather=tables.weather_numbers[own_rain.name],
                end=start + max(minutes, 1),
                wind=dice.roll("its rain's wind", wind_dice) if wind_dice else None,
                fall=round(own_rain.inches_an_hour * 1000),
                may_continue=False,
            )
            self.run(rain, start=start, dice=dice)
        return phenomenon

    def _roll_ordinary(self, row: Occurrence, dice: DayDice, start: int) -> Spell:
        """Roll a spell of an ordinary row, or of what the house rules make it."""
        name = row.name
        taming = self.site.taming(name, self.season)
        if name in self.ended:  # a second spell would take it past any limit
            taming = self.site.limit(name) or taming
        if taming and taming.becomes:
            name = taming.becomes
            dice.note(f"tamed to {name}")
        return self._roll_spell(self.site.tables.weather[name], dice, start)

    def _roll_spell(self, weather: Weather, dice: DayDice, start: int) -> Spell:
        duration = self.site.duration(weather, self.season)
        minutes = dice.roll(duration.purpose, duration.dice) * duration.unit
        if weather.kind in FOG:
            minutes *= self.site.terrain.fog_lasts
        limit = self.site.limit(weather.name)
        if limit and limit.most_days and minutes > limit.most_days * DAY:
            minutes = limit.most_days * DAY
            dice.note(f"tamed to {length_of_time(minutes)}")

        wind = None
        if weather.wind:
            wind = dice.roll("spell's wind", weather.wind)
        fall = weather.fall
        if weather.amount:
            fall = weather.inches_an_hour(dice.roll("amount", weather.amount), minutes)
        detail = 0
        if weather.detail:
            detail = dice.roll("detail", weather.detail)
        return Spell(
            weather=self.site.tables.weather_numbers[weather.name],
            end=start + minutes,
            wind=wind,
            fall=round(fall * 1000),
            detail=detail,
        )

    def _roll_weakening(self, spell: Spell, dice: DayDice) -> Spell | None:
        """The rest of a great storm whose air has grown too cool, if it has one.

        That is lesser weather, with its own wind but with the storm's rain and end.
        """
        tables = self.site.tables
        storm = tables.weather_rows[spell.weather]
        if storm.kind != "tempest" or not storm.calms_to:
            return None
        lesser = tables.weather[storm.calms_to]
        # A great storm will not do, or two could weaken to each other for ever.
        if lesser.name not in tables.ordinary or lesser.kind == "tempest":
            return None
        wind = dice.roll("weakened wind", lesser.wind) if lesser.wind else None
        return structs.replace(
            spell, weather=tables.weather_numbers[lesser.name], wind=wind
        )

    def _roll_continuation(self, spell: Spell, dice: DayDice) -> Spell | None:
        """The spell that follows one, which may be from the row above or below."""
        tables = self.site.tables
        row = tables.ordinary.get(tables.weather_rows[spell.weather].name)
        if not row:
            return None
        continues = dice.roll("continues", D100) <= row.continues
        dice.note(f"{row.name} continues on {row.continues} or less (ruling 11)")
        if not continues:
            return None

        rows = list(tables.ordinary.values())
        index = list(tables.ordinary).index(row.name)
        index += tables.change.roll(dice, "change").rows
        temperature = self.layout.air[spell.end // HOUR]
        if 0 <= index < len(rows) and self.site.allows(rows[index], temperature):
            return self._roll_ordinary(rows[index], dice, spell.end)
        if self.site.allows(row, temperature):
            return self._roll_ordinary(row, dice, spell.end)
        return None

    def _roll_rainbow(self, weather: Weather, minute: int, dice: DayDice) -> bool:
        if not weather.rainbow or not self.usual.sun.is_up(minute):
            return False
        total = dice.roll("rainbow", D100)
        dice.note(f"{weather.name} leaves one on {weather.rainbow} or less (ruling 13)")
        return total <= weather.rainbow
