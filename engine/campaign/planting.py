"""Hazards that the GM plants. They are as secret as those that the dice give."""

from msgspec import structs

from engine.campaign.campaign import Campaign
from engine.campaign.minute_sets import still_to_play
from engine.campaign.state import CampaignState, HazardRecord
from engine.campaign.weather import hazards
from engine.common.clock import DAY
from engine.common.dice import DayDice
from engine.common.errors import Refusal
from engine.systems.table_files import DEFAULT_SYSTEM, Tables


def plantable(campaign: Campaign, tables_id: str) -> dict[str, Tables]:
    """The name of each hazard that can be planted under some tables, with its own.

    Most systems have none, so the default system lends its.
    """
    sources = [campaign.current_tables(DEFAULT_SYSTEM), campaign.tables(tables_id)]
    return {name: tables for tables in sources for name in tables.system.hazard_names()}


def rolled(
    campaign: Campaign, tables: Tables, name: str, *, region: int, start: int
) -> list[HazardRecord]:
    """A hazard with its details and its length rolled, and any that it sets off."""
    dice = DayDice.of(campaign.state.seed, start // DAY).branch(f"planted at {start}")
    first, *sequels = tables.system.roll_hazard(name, dice, start)
    record = HazardRecord(region, tables.id, first, planted=True)
    return [
        record,
        *(structs.replace(record, hazard=each, follows=record.key) for each in sequels),
    ]


def waiting(state: CampaignState) -> list[HazardRecord]:
    """The planted hazards with no verdict that are still to be played, in order."""
    hidden = [
        record
        for record in state.hazards
        if record.planted and record.verdict == "hidden"
    ]
    return still_to_play(state, hidden)


def lift(campaign: Campaign, record: HazardRecord) -> list[HazardRecord]:
    """Remove a hazard, with any hidden one that it sets off, and return those."""
    sequels = [each for each in waiting(campaign.state) if each.follows == record.key]
    lifted = [record, *sequels]
    campaign.change(
        hazards=tuple(each for each in campaign.state.hazards if each not in lifted)
    )
    return sequels


def plant(campaign: Campaign, record: HazardRecord) -> None:
    """Add a hazard, in place of any hidden one of the same name, place and start."""
    for other in campaign.state.hazards:
        if other.key == record.key and other.verdict == "revealed":
            raise Refusal(
                f"That {record.hazard.name} is already revealed. "
                "For another, give it a later start."
            )
    hazards.remember(campaign, [record])
