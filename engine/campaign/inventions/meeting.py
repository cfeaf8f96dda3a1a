"""Which inventions a party has met. Its players get no hint of any other."""

from engine.campaign.campaign import Campaign
from engine.campaign.party import Party, Stay
from engine.campaign.weather.timeline import Known, weather_between
from engine.common.clock import DAY, midnight_before


def known_to(campaign: Campaign, party: Party) -> Known:
    return Known(party.clock, met_by(campaign, party, since=party.clock))


def met_by(campaign: Campaign, party: Party, *, since: int) -> set[int]:
    """Those that it is known to have met, and any others from a minute's day on."""
    met = set(party.met)
    if campaign.state.inventions:
        start = max(midnight_before(since), campaign.state.began)
        for stay in party.stays(start, party.clock + 1):
            _meet_during(campaign, stay, met)
    return met


def _meet_during(campaign: Campaign, stay: Stay, met: set[int]) -> None:
    """Add to a set. Weather is worked out only where there may be something new."""
    inventions = campaign.state.inventions

    def meet(number: int, start: int, end: int) -> None:
        start = max(start, stay.start)
        end = min(end, stay.end)
        if inventions[number].original not in met and start < end:
            spans = weather_between(campaign, stay.region, start, end)
            met.update(span.invention.original for span in spans if span.invention)

    for each in campaign.state.overrides:
        if each.invention is not None and each.region == stay.region:
            meet(each.invention, each.start, each.end)

    first = max(stay.start // DAY, campaign.state.regions[stay.region].first_day)
    days = campaign.days(stay.region, first, (stay.end - 1) // DAY)
    for number, day in enumerate(days, start=first):
        coming = {each.invention for roll, _ in day.rolls() for each in roll.invented}
        for invention in coming:
            meet(invention, number * DAY, (number + 1) * DAY)
