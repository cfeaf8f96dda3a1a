"""How fast a party goes in some weather, and why."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.common.clock import DAY
from engine.effects.rules.rule_set import RuleSet, Stretch
from engine.effects.travel.hours import USUAL_MINUTES
from engine.effects.travel.sailing import standard_sailing
from engine.effects.travel.table import Means

# Which of the printed `Speeds` holds. Dogs are taken to do as horses do.
_COLUMNS: dict[Means, int] = {"foot": 0, "mount": 1, "cart": 2, "sled": 1}


class Going(NamedTuple):
    """How a party is getting on."""

    share: float  # of its pace
    slowed_by: tuple[str, ...]


def going_by_land(rules: RuleSet, stretch: Stretch, by: Means) -> Going:
    """The slower of the printed figure and the rules file's."""
    own = Going(stretch.toll.move, stretch.toll.hindrances)
    if not rules.book:
        return own
    span = stretch.span
    printed = rules.book.effects(span).move[_COLUMNS[by]]
    if printed >= own.share:
        return own
    if rules.book.effects_of(span.condition).move[_COLUMNS[by]] == printed:
        return Going(printed, (span.title if span.invention else span.title.lower(),))
    return Going(
        printed, ("the conditions" if span.hazards or span.companion else "high wind",)
    )


def going_by_ship(rules: RuleSet, stretch: Stretch, heading: float) -> Going:
    way = (rules.file.sailing or standard_sailing()).way(stretch.span, heading)
    return Going(way.share, (way.why_slow,) if way.share < 1 else ())


def minutes_for_pace(by: Means) -> int:
    """How long it takes to cover one pace in fair weather."""
    return DAY if by == "ship" else USUAL_MINUTES


def paces_marched(rules: RuleSet, stretches: Iterable[Stretch], by: Means) -> float:
    """The ground that is covered in some weather, counted in fair days' paces."""
    minutes = sum(
        going_by_land(rules, each, by).share * each.minutes for each in stretches
    )
    return minutes / USUAL_MINUTES
