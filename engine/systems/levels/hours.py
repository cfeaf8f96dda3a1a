"""A day's hours: its sky, a spell of rain or snow, and now and then fog or a storm."""

from engine.common.dice import D100, DayDice, die
from engine.systems.levels.tables import Humidity, Occasion
from engine.weather.conditions import Condition, ConditionTable


class Hours:
    """The condition of each hour of one day, as it is being rolled."""

    def __init__(
        self, table: ConditionTable, humidity: Humidity, air: list[int]
    ) -> None:
        self._table = table
        self._humidity = humidity
        self._air = air
        self._sky = table.by_name[humidity.sky]
        self.conditions: list[Condition] = [self._sky] * 24

    def roll_wet_spell(self, dice: DayDice) -> None:
        """Add whatever the humidity brings, at any time of day."""
        humidity = self._humidity
        if not (humidity.brings and humidity.hours):
            return
        if not _comes(humidity.brings, humidity.chance, "wet spell", dice):
            return
        length = dice.roll("wet hours", humidity.hours)
        first = dice.roll("first wet hour", die(25 - length)) - 1
        self._fill(humidity.brings, first, length)

    def roll_occasion(self, occasion: Occasion, dawn_hour: int, dice: DayDice) -> None:
        """Add fog or a storm if it comes, in place of what its hours had."""
        if not _comes(occasion.brings, occasion.chance, "fog or storm", dice):
            return
        length = dice.roll("hours of fog or storm", occasion.hours)
        first = dawn_hour + dice.roll("hours after dawn", occasion.after_dawn)
        self._fill(occasion.brings, first % 24, length)

    def _fill(self, name: str, first: int, length: int) -> None:
        """Give some hours a condition, in the form that each one's air allows."""
        condition = self._table.by_name[name]
        forms = {each: self._table.form_in(condition, each) for each in set(self._air)}
        for hour in range(first, min(first + length, 24)):
            self.conditions[hour] = forms[self._air[hour]] or self._sky


def _comes(name: str, chance: int, purpose: str, dice: DayDice) -> bool:
    """Whether weather with this chance in 100 comes. What is certain needs no roll."""
    if chance == 100:
        return True
    if dice.roll(purpose, D100) > chance:
        dice.note(f"over {chance}, so none")
        return False
    dice.note(name)
    return True
