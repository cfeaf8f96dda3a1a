"""What a forecast depends on that an upgrade of the bot can change.

Each such part has a name, and a mark that differs from one edition of it to the next.
"""

from collections.abc import Collection, Mapping
from functools import cache

from engine.campaign.state import CampaignState
from engine.common.files.data_files import file_id, parse_toml, standard_file
from engine.effects.printed.printed_effects import without_effects
from engine.systems.table_files import SYSTEMS

Editions = Mapping[str, str]

_OWN_CALENDARS = "own calendars"  # how their seasons are placed

FORECAST_CHANGED = (
    "I have been upgraded, with changes to this campaign's tables or rules, so any "
    "forecast that you saw before may have changed. The past is as it was, and "
    "whatever you have set still stands."
)


@cache
def current() -> Editions:
    editions = {_OWN_CALENDARS: "2"}
    for name, system in SYSTEMS.items():
        editions[f"{name} rules"] = str(system.edition)
        editions[f"{name} tables"] = mark_of(standard_file(name))
    return editions


def changed_since(old: Editions) -> set[str]:
    """The parts that there were then, and that are different now."""
    return {name for name, mark in current().items() if old.get(name, mark) != mark}


def depends_on(state: CampaignState, parts: Collection[str]) -> bool:
    """Whether a campaign's forecast depends on any of these."""
    used = {_OWN_CALENDARS} if state.calendar in state.uploads else set()
    for region in state.live_regions.values():
        used.add(f"{region.system} rules")
        if region.system not in state.own_tables:
            used.add(f"{region.system} tables")
    return not used.isdisjoint(parts)


def mark_of(text: str) -> str:
    """A hash of the weather in a file, so a comment or an effect is no new edition."""
    return file_id(repr(without_effects(parse_toml(text), more_row_keys=())))
