"""An invention, as it is stored and as it is used."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from engine.campaign.stored import Count, Stored
from engine.common import limits
from engine.common.clock import DAY, HOUR
from engine.common.files.file_schema import Name, Text
from engine.weather.conditions import SKY, Condition, ConditionTable, Kind
from engine.weather.season import SeasonName
from engine.weather.span import Invented

Light = Literal["day", "night", "dawn", "dusk"]

USUALLY_LASTS = 6 * HOUR


class PhaseOfMoon(NamedTuple):
    """A phase, as the card names it."""

    phase: Name
    moon: Name | None = None  # or else the calendar's first


class KindsCalled(NamedTuple):
    """A word for some natural weather, such as `rain`, and the kinds that it covers."""

    word: Name
    kinds: tuple[Kind, ...]


class When(Stored):
    """When an invention can come: if one item holds, of each sort that has any."""

    seasons: tuple[SeasonName, ...] = ()
    months: tuple[Name, ...] = ()
    festivals: tuple[Name, ...] = ()  # of one sort with the months
    moons: tuple[PhaseOfMoon, ...] = ()
    lights: tuple[Light, ...] = ()
    weather: tuple[KindsCalled, ...] = ()


class Invention(Stored):
    """One wording of an invention, which days and overrides know by its index.

    A change adds a new wording and retires the old, so that the past keeps its own.
    """

    name: Name
    original: Count  # the index of its first wording
    region: Count | None  # None for all
    condition: Name | None = None
    tables_id: str | None = None  # where that came from
    when: When | None = None
    every: Annotated[float, Meta(ge=1, le=limits.ADVANCE_DAYS)] | None = None  # days
    lasts: Annotated[int, Meta(ge=1, le=limits.INVENTION_DAYS * DAY)] = USUALLY_LASTS
    text: Text | None = None
    effect: Text | None = None
    retired: bool = False

    @property
    def comes_by_itself(self) -> bool:
        return self.when is not None or self.every is not None

    @property
    def rank(self) -> tuple[bool, int]:
        """Of two at once the higher wins: one that is rare, and then the newer."""
        return self.every is not None, self.original


class LoadedInvention(NamedTuple):
    """An invention with its condition to hand."""

    number: int  # its index
    stored: Invention
    lent: Condition | None  # for a place whose own tables have none of that name
    lent_rain_share: float

    @property
    def as_known(self) -> Invented:
        stored = self.stored
        is_a_sky = self.lent is not None and self.lent.kind in SKY
        is_remarkable = stored.every or stored.effect or not stored.when
        return Invented(
            original=stored.original,
            name=stored.name,
            text=stored.text,
            effect=stored.effect,
            has_a_condition=self.lent is not None,
            is_a_backdrop=is_a_sky and not is_remarkable,
        )

    def condition_in(self, table: ConditionTable) -> Condition | None:
        return table.weather.get(self.lent.name, self.lent) if self.lent else None
