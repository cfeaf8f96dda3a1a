"""What the rest of the bot asks of a game's rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from engine.effects.carpet import CarpetRule
from engine.effects.model import TOPICS, Effects, Note, Speeds, Topic
from engine.weather.conditions import Condition
from engine.weather.span import WeatherSpan


@dataclass(frozen=True)
class Terms:
    """What a game has rules for, and the words in which it states them."""

    topics: tuple[Topic, ...] = TOPICS
    movement_points: bool = False  # slowness is also told as a cost in these
    infravision: bool = True  # without it, sight is also the encounter distance
    borrowed_from: str | None = None  # the system whose rules stand in


class RuleSet(Protocol):
    """Says what weather does to a party. It has no say in what the weather is."""

    def terms(self, span: WeatherSpan) -> Terms:
        """How to speak of this weather's effects."""

    def effects(self, span: WeatherSpan) -> Effects:
        """The worst of the weather, the wind and any revealed hazard."""

    def speeds(self, span: WeatherSpan) -> Speeds:
        """Only the `move` of its effects, which is quicker over years of marching."""

    def notes(
        self, span: WeatherSpan, minute: int, unrevealed: Sequence[Condition] = ()
    ) -> list[Note]:
        """The rules in words that hold at a minute, with those of secret hazards."""

    def notes_on(self, condition: Condition) -> Sequence[Note]:
        """Every rule in words for one condition, whatever else is going on."""

    def carpet(self, span: WeatherSpan) -> CarpetRule | None:
        """The rule for flying carpets, if there is one."""
