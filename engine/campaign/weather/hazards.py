"""Hazards, rolled or planted: finding them, and the GM's verdicts on them."""

from collections.abc import Iterable, Iterator

from msgspec import structs

from engine.campaign.campaign import Campaign
from engine.campaign.minute_sets import played_since, still_to_play
from engine.campaign.party import Party
from engine.campaign.state import CampaignState, HazardRecord
from engine.common.clock import DAY
from engine.common.dice import DayDice
from engine.common.errors import Refusal
from engine.systems.table_files import DEFAULT_SYSTEM, Tables
from engine.weather.day import Day

LOOK_BACK = 2 * DAY  # for what began earlier and is still going
DAYS_LISTED_AHEAD = 7
_UNDECIDED_KEPT = 25


def starting_between(
    campaign: Campaign, region: int, start: int, end: int
) -> list[HazardRecord]:
    """A region's hazards that start between two minutes, with their verdicts."""
    recorded = {record.key: record for record in campaign.state.hazards}
    # A day's hazard can start on the day after.
    first = max(start // DAY - 1, campaign.state.regions[region].first_day)
    days = campaign.days(region, first, (end - 1) // DAY)

    found = {record.key: record for record in _planted(campaign, region, start, end)}
    for number, day in enumerate(days, start=first):
        if day.hazards or day.earlier:
            for record in _hazards_of_day(day, number, region):
                if start <= record.start < end:
                    found[record.key] = recorded.get(record.key, record)
    return sorted(found.values(), key=lambda record: record.start)


def _planted(
    campaign: Campaign, region: int, start: int, end: int
) -> list[HazardRecord]:
    return [
        record
        for record in campaign.state.hazards
        if record.planted and record.region == region and start <= record.start < end
    ]


def _hazards_of_day(day: Day, number: int, region: int) -> Iterator[HazardRecord]:
    """Each roll's hazards, from the hours in which that roll holds."""
    midnight = number * DAY
    for roll, until in day.rolls():
        for hazard in roll.hazards:
            if hazard.start < roll.since:
                continue
            if roll is not day and hazard.start >= until:
                continue
            timed = structs.replace(
                hazard, start=midnight + hazard.start, end=midnight + hazard.end
            )
            yield HazardRecord(region, roll.tables_id, timed)


def in_force_or_coming(
    campaign: Campaign, region: int, now: int, end: int
) -> list[HazardRecord]:
    """A region's hazards that are not over now, and that start before `end`."""
    recent = starting_between(campaign, region, now - LOOK_BACK, end)
    # What the GM plants can last far longer than anything that is rolled.
    older = _planted(campaign, region, 0, now - LOOK_BACK)
    return [record for record in [*older, *recent] if record.end > now]


def newly_met(campaign: Campaign, party: Party, since: int) -> list[HazardRecord]:
    """The hazards that a party has come upon unawares, since an earlier minute.

    They began meanwhile, or were there before the party and are not yet recorded.
    A planted one is recorded from the first, so it is news to a party just arrived.
    """
    just_arrived = party.arrived == since
    return [
        record
        for record in in_force_or_coming(campaign, party.region, since, party.clock + 1)
        if record.verdict == "hidden"
        and (
            record.start > since
            or record not in campaign.state.hazards
            or (record.planted and just_arrived)
        )
    ]


def meet(campaign: Campaign, party: Party, *, since: int) -> list[HazardRecord]:
    """Record the hazards that a party has just come upon, for the GM's verdict."""
    met = newly_met(campaign, party, since)
    remember(campaign, met)
    return met


def awaiting_the_gm(campaign: Campaign, party: Party) -> list[HazardRecord]:
    """The hazards that have no verdict or are still in force, nearest first."""
    state = campaign.state
    end = party.clock + DAYS_LISTED_AHEAD * DAY
    near = in_force_or_coming(campaign, party.region, party.clock, end)
    records = {record.key: record for record in [*state.hazards, *near]}.values()

    undecided = [record for record in records if record.verdict == "hidden"]
    played = played_since(state, party.clock)
    in_force = [
        record
        for record in records
        if record.verdict == "revealed"
        and record.end > party.clock
        and not played.outlasts(record)
    ]
    return sorted(undecided + in_force, key=lambda each: abs(each.start - party.clock))


def can_be_revealed(record: HazardRecord, party: Party) -> bool:
    """Whether a hazard is still secret, and this party has been there at its time."""
    if record.verdict != "hidden":
        return False
    stays = party.stays(record.start, min(record.end, party.clock + 1))
    return any(stay.region == record.region for stay in stays)


def reveal(campaign: Campaign, record: HazardRecord) -> None:
    remember(campaign, [structs.replace(record, verdict="revealed")])


def dismiss(campaign: Campaign, record: HazardRecord) -> None:
    """Do away with a hazard. A revealed one ends now, so that its past stays."""
    if record.verdict != "revealed":
        _lift_sequels(campaign, record)
        remember(campaign, [structs.replace(record, verdict="dismissed")])
        return
    played = campaign.state.played_until(record.region, record.start, record.end)
    cut_short = structs.replace(record.hazard, end=played or record.start)
    remember(campaign, [structs.replace(record, hazard=cut_short)])


def remember(campaign: Campaign, records: Iterable[HazardRecord]) -> None:
    """Add or replace records. Of those with no verdict, only the latest are kept."""
    merged = {record.key: record for record in [*campaign.state.hazards, *records]}
    undecided = [key for key, record in merged.items() if not record.is_the_gms]
    for key in undecided[:-_UNDECIDED_KEPT]:
        del merged[key]
    campaign.change(hazards=tuple(merged.values()))


# Those that the GM plants are as secret as those that the dice give.


def plantable(campaign: Campaign, tables_id: str) -> dict[str, Tables]:
    """The name of each hazard that can be planted under some tables, with its own.

    Most systems have none, so the default system lends its.
    """
    sources = [campaign.current_tables(DEFAULT_SYSTEM), campaign.tables(tables_id)]
    return {name: tables for tables in sources for name in tables.system.hazard_names()}


def rolled_for_planting(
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


def planted_and_waiting(state: CampaignState) -> list[HazardRecord]:
    """The planted hazards with no verdict that are still to be played, in order."""
    hidden = [
        record
        for record in state.hazards
        if record.planted and record.verdict == "hidden"
    ]
    return still_to_play(state, hidden)


def lift(campaign: Campaign, record: HazardRecord) -> list[HazardRecord]:
    """Remove a planted hazard, with any hidden one that it sets off. Returns those."""
    sequels = _lift_sequels(campaign, record)
    kept = [each for each in campaign.state.hazards if each != record]
    campaign.change(hazards=tuple(kept))
    return sequels


def _lift_sequels(campaign: Campaign, cause: HazardRecord) -> list[HazardRecord]:
    waiting = planted_and_waiting(campaign.state)
    sequels = [each for each in waiting if each.follows == cause.key]
    kept = [each for each in campaign.state.hazards if each not in sequels]
    campaign.change(hazards=tuple(kept))
    return sequels


def plant(campaign: Campaign, record: HazardRecord) -> None:
    """Add a hazard, in place of any hidden one of the same name, place and start."""
    for other in campaign.state.hazards:
        if other.key == record.key and other.verdict == "revealed":
            raise Refusal(
                f"That {record.hazard.name} is already revealed. "
                "For another, give it a later start."
            )
    _lift_sequels(campaign, record)
    remember(campaign, [record])
