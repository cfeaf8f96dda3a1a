"""New regions. All of a campaign's regions roll the same dice."""

import pytest

from engine.campaign.weather import rolling
from engine.common.clock import DAY
from engine.systems.classic.overnight import Overnight
from engine.systems.place import Place
from engine.systems.table_files import SYSTEMS
from tests.support.campaigns import HOME, advance_to, make_campaign


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_region_that_is_added_later_falls_in_with_its_twin(system):
    campaign = make_campaign(system)
    advance_to(campaign, 200 * DAY)
    twin = rolling.add_region(campaign, "Twin", system, Place())

    at_home = [day.periods for day in campaign.days(HOME, 200, 230)]
    in_the_twin = [day.periods for day in campaign.days(twin, 200, 230)]
    assert in_the_twin == at_home


def opens_dry(day):
    """Whether nothing runs on into a classic day from the one before."""
    overnight = Overnight.unpack(day.overnight)
    return not (overnight.spell or overnight.phenomenon)


def first_storm(day):
    """The name of the first spell in a day that opens dry, if it has one."""
    if len(day.periods) == 1:
        return None
    return day.periods[1].condition


def test_neighbours_share_their_storms():
    campaign = make_campaign("classic", Place("plains"))
    hills = rolling.add_region(campaign, "Hills", "classic", Place("hills"))
    plains_days = campaign.days(HOME, 0, 3000)
    hills_days = campaign.days(hills, 0, 3000)

    storms = 0
    shared = 0
    for plains_day, hills_day in zip(plains_days, hills_days, strict=True):
        if opens_dry(plains_day) and opens_dry(hills_day) and first_storm(plains_day):
            storms += 1
            if first_storm(hills_day) == first_storm(plains_day):
                shared += 1
    assert storms > 500
    assert shared / storms > 0.7  # in the rest, the hills have one that the plains ban
