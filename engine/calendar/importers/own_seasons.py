"""Matching a calendar's own seasons, whatever they are called, to the usual four."""

from collections.abc import Sequence

from engine.calendar.importers.names import tidy
from engine.calendar.season_names import season_called
from engine.weather.season import SEASONS, SeasonName


def usual_seasons(clues: Sequence[tuple[str, str]]) -> list[SeasonName | None]:
    """Which of the four each season is, or None if nothing shows.

    The clues are each season's name and its tool's word for it, in the year's order.
    """
    named = [season_called(tidy(name)) or season_called(kind) for name, kind in clues]
    return _by_order(named) or named


def _by_order(named: list[SeasonName | None]) -> list[SeasonName | None]:
    """Four seasons in their usual order, if that fits all those that are named."""
    if len(named) != len(SEASONS) or not any(named):
        return []
    for first in range(len(SEASONS)):
        order: list[SeasonName | None] = [*SEASONS[first:], *SEASONS[:first]]
        pairs = zip(named, order, strict=True)
        if all(season in (None, usual) for season, usual in pairs):
            return order
    return []
