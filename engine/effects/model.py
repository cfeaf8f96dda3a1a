"""The effects that weather can have on a party, as figures and as rules in words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from msgspec import Meta

from engine.common.clock import DAY
from engine.common.dice import Dice
from engine.common.files.file_schema import (
    Few,
    Modifier,
    Name,
    Percent,
    Row,
    Speed,
    Text,
)

Topic = Literal["movement", "vision", "tracking", "lost", "combat", "exposure"]
TOPICS: tuple[Topic, ...] = get_args(Topic)
NoteTopic = Literal[Topic, "danger", "sea", "ground"]

IMPOSSIBLE = -100  # as a modifier to tracking

Share = Annotated[float, Meta(ge=0, le=1)]
Speeds = tuple[Share, Share, Share]  # on foot, mounted and by cart


@dataclass(frozen=True)
class Terms:
    """What a game has rules for, and the words in which it states them."""

    topics: tuple[Topic, ...] = ("movement", "vision", "tracking", "lost", "combat")
    movement_points: bool = False  # slowness is also told as a cost in these
    infravision: bool = True  # without it, sight is also the encounter distance
    borrowed_from: str | None = None  # the system whose rules stand in
    game: str | None = None  # None for a weather system's own printed effects


class Note(Row):
    """A rule in words. One with an `outcome` is a danger that can be rolled."""

    name: Name
    topic: NoteTopic
    text: Text
    brief: Text = ""  # for the card, which leaves out a note without it
    brief_at_sea: Text = ""  # in its place
    # In the texts, {detail} is the condition's, and {size} is that times this.
    inches_per_detail: Annotated[float, Meta(ge=0, le=100)] = 1

    # When it holds. One whose topic is `sea` holds only at sea or on a coast.
    on_land: bool = False
    above_wind: Speed | None = None
    by_day: bool = False

    # How it is rolled.
    outcome: Text = ""  # {} stands for the roll
    every: Annotated[int, Meta(ge=0, le=DAY)] = 0  # minutes between rolls; 0 is once
    chance: Percent = 100
    dice: Dice | None = None
    per_wind: Speed = 0  # one roll for each full step of this size over `above_wind`
    per_detail: bool = False  # multiply the roll by the condition's `detail`


class Effects(Row):
    """What some weather does. The defaults are those of a fair day."""

    move: Speeds = (1, 1, 1)
    vision: Share = 1
    vision_ft: Annotated[int, Meta(ge=0, le=100_000)] | None = None  # a cap
    infravision: Share = 1
    tracking: Modifier = 0
    tracking_per_turn: Modifier = 0
    lost: Percent = 0
    lost_mounted: Percent = 0  # where it is worse than `lost`
    missile_range: Share = 1
    missile_hit: Modifier = 0
    melee_hit: Modifier = 0
    notes: Few[Note] = ()

    def sight(self, fair_weather_ft: float) -> float:
        """How far someone sees who would see this far on a fair day."""
        seen = fair_weather_ft * self.vision
        if self.vision_ft is None:
            return seen
        return min(seen, self.vision_ft)


NO_EFFECTS = Effects()


def slowest(one: Speeds, other: Speeds) -> Speeds:
    on_foot, mounted, by_cart = map(min, one, other)
    return on_foot, mounted, by_cart


def worst(causes: Sequence[Effects]) -> Effects:
    """Several causes at once. They do not multiply: the worst of each figure holds."""
    total = causes[0]
    for other in causes[1:]:
        caps = [cap for cap in (total.vision_ft, other.vision_ft) if cap is not None]
        total = Effects(
            move=slowest(total.move, other.move),
            vision=min(total.vision, other.vision),
            vision_ft=min(caps, default=None),
            infravision=min(total.infravision, other.infravision),
            tracking=min(total.tracking, other.tracking),
            tracking_per_turn=min(total.tracking_per_turn, other.tracking_per_turn),
            lost=max(total.lost, other.lost),
            lost_mounted=max(total.lost_mounted, other.lost_mounted),
            missile_range=min(total.missile_range, other.missile_range),
            missile_hit=min(total.missile_hit, other.missile_hit),
            melee_hit=min(total.melee_hit, other.melee_hit),
            notes=total.notes + other.notes,
        )
    return total
