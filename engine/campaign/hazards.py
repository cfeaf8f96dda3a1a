"""Finding hazards, and remembering the GM's verdicts on them."""

from collections.abc import Iterable

from msgspec import structs

from engine.campaign.state import Encounter, Party
from engine.campaign.timeline import timeline
from engine.campaign.working_copy import World
from engine.common.clock import DAY

_UNDECIDED_KEPT = 25
LOOK_BACK = 2 * DAY  # for what began earlier and is still going
_DAYS_AT_A_TIME = 30


def hazards(world: World, region: int, start: int, end: int) -> list[Encounter]:
    """Those that start in a span, with their verdicts."""
    first = max(start // DAY - 1, world.campaign.regions[region].first)
    recorded, found = (
        {encounter.key: encounter for encounter in world.campaign.encounters},
        [],
    )
    for number, day in enumerate(world.days(region, first, (end - 1) // DAY), first):
        for part, until in day.parts() if day.hazards or day.earlier else ():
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
                    encounter = Encounter(region, part.rules, timed)
                    found.append(recorded.get(encounter.key, encounter))
    return sorted(found, key=lambda encounter: encounter.start)


def in_force_or_coming(
    world: World, region: int, now: int, end: int
) -> list[Encounter]:
    return [
        encounter
        for encounter in hazards(world, region, now - LOOK_BACK, end)
        if encounter.end > now
    ]


def newly_met(world: World, region: int, before: int, now: int) -> list[Encounter]:
    """Those that began during an advance, or were already there when the party came and are not yet known."""
    found, known = (
        in_force_or_coming(world, region, before, now + 1),
        world.campaign.encounters,
    )
    return [
        e
        for e in found
        if e.verdict == "hidden" and (e.start > before or e not in known)
    ]


def revealable(encounter: Encounter, party: Party) -> bool:
    """Only to a party that has been where and when it is."""
    stays = party.stays(encounter.start, min(encounter.end, party.clock + 1))
    return encounter.verdict == "hidden" and any(
        region == encounter.region for region, _, _ in stays
    )


def record(world: World, encounters: Iterable[Encounter]) -> None:
    merged = {
        encounter.key: encounter
        for encounter in (*world.campaign.encounters, *encounters)
    }
    undecided = [
        key for key, encounter in merged.items() if encounter.verdict == "hidden"
    ]
    for key in undecided[:-_UNDECIDED_KEPT]:
        del merged[key]
    world.change(encounters=tuple(merged.values()))


def first_trouble(
    world: World, region: int, now: int, end: int
) -> tuple[int, str] | None:
    """The minute and name of the first hazard or new bout of severe weather after now."""
    last_seen: dict[str, int] = {}
    planted = {
        override.start
        for override in world.campaign.overrides
        if override.region == region
    }
    for start in range(now - LOOK_BACK, end + 1, _DAYS_AT_A_TIME * DAY):
        until = min(start + _DAYS_AT_A_TIME * DAY, end + 1)
        met = hazards(world, region, max(start, now + 1), until)
        found = [(e.start, e.hazard.name) for e in met if e.verdict != "dismissed"]
        for stretch in timeline(world, region, start, until):
            if stretch.effects().severe:
                name = next(
                    (each.name for each in stretch.conditions if each.severe),
                    "high wind",
                )
                lull = 0 if stretch.start in planted else stretch.book.lull
                if (
                    stretch.start > now
                    and stretch.start - last_seen.get(name, -DAY) > lull
                ):
                    found.append((stretch.start, name))
                last_seen[name] = stretch.end
        if found:
            return min(found)
    return None
