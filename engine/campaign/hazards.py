"""Finding hazards, and remembering the GM's verdicts on them."""

from collections.abc import Iterable

from msgspec import structs

from engine.campaign.state import HazardRecord, Party
from engine.campaign.timeline import timeline
from engine.campaign.working_copy import Campaign
from engine.common.clock import DAY

_UNDECIDED_KEPT = 25
LOOK_BACK = 2 * DAY  # for what began earlier and is still going
_DAYS_AT_A_TIME = 30


def hazards(
    campaign: Campaign, region: int, start: int, end: int
) -> list[HazardRecord]:
    """Those that start in a span, with their verdicts."""
    first = max(start // DAY - 1, campaign.state.regions[region].first)
    recorded, found = (
        {encounter.key: encounter for encounter in campaign.state.hazards},
        [],
    )
    for number, day in enumerate(campaign.days(region, first, (end - 1) // DAY), first):
        for part, until in day.rolls() if day.hazards or day.earlier else ():
            for hazard in part.hazards:
                begins = number * DAY + hazard.start
                if (
                    part.since <= hazard.start
                    and (part is day or hazard.start < until)
                    and start <= begins < end
                ):
                    timed = structs.replace(
                        hazard, start=begins, end=number * DAY + hazard.end
                    )
                    encounter = HazardRecord(region, part.tables_id, timed)
                    found.append(recorded.get(encounter.key, encounter))
    return sorted(found, key=lambda encounter: encounter.start)


def in_force_or_coming(
    campaign: Campaign, region: int, now: int, end: int
) -> list[HazardRecord]:
    return [
        encounter
        for encounter in hazards(campaign, region, now - LOOK_BACK, end)
        if encounter.end > now
    ]


def newly_met(
    campaign: Campaign, region: int, before: int, now: int
) -> list[HazardRecord]:
    """Those that began during an advance, or were already there when the party came and are not yet known."""
    found, known = (
        in_force_or_coming(campaign, region, before, now + 1),
        campaign.state.hazards,
    )
    return [
        e
        for e in found
        if e.verdict == "hidden" and (e.start > before or e not in known)
    ]


def revealable(encounter: HazardRecord, party: Party) -> bool:
    """Only to a party that has been where and when it is."""
    stays = party.stays(encounter.start, min(encounter.end, party.clock + 1))
    return encounter.verdict == "hidden" and any(
        region == encounter.region for region, _, _ in stays
    )


def record(campaign: Campaign, encounters: Iterable[HazardRecord]) -> None:
    merged = {
        encounter.key: encounter for encounter in (*campaign.state.hazards, *encounters)
    }
    undecided = [
        key for key, encounter in merged.items() if encounter.verdict == "hidden"
    ]
    for key in undecided[:-_UNDECIDED_KEPT]:
        del merged[key]
    campaign.change(hazards=tuple(merged.values()))


def first_trouble(
    campaign: Campaign, region: int, now: int, end: int
) -> tuple[int, str] | None:
    """The minute and name of the first hazard or new bout of severe weather after now."""
    last_seen: dict[str, int] = {}
    planted = {
        override.start
        for override in campaign.state.overrides
        if override.region == region
    }
    for start in range(now - LOOK_BACK, end + 1, _DAYS_AT_A_TIME * DAY):
        until = min(start + _DAYS_AT_A_TIME * DAY, end + 1)
        met = hazards(campaign, region, max(start, now + 1), until)
        found = [(e.start, e.hazard.name) for e in met if e.verdict != "dismissed"]
        for span in timeline(campaign, region, start, until):
            if span.severe:
                name = next(
                    (each.name for each in span.conditions if each.severe),
                    "high wind",
                )
                lull = 0 if span.start in planted else span.table.lull
                if span.start > now and span.start - last_seen.get(name, -DAY) > lull:
                    found.append((span.start, name))
                last_seen[name] = span.end
        if found:
            return min(found)
    return None
