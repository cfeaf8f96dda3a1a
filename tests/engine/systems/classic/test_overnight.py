"""The numbers in which a day's overnight state is stored.

Every saved campaign holds these, so a layout that has been released must never change.
"""

import pytest

from engine.systems.classic.overnight import Extreme, Overnight, Spell

STORM = Spell(weather=12, end=180, wind=34, fall=1500)
DOWNPOUR = Spell(weather=26, end=600, wind=None, fall=250, detail=8, may_continue=False)

STORED = [
    pytest.param(Overnight(), (0, 0), id="a first day"),
    pytest.param(Overnight(high=0), (0, 0, 0), id="a High of 0°F"),
    pytest.param(
        Overnight(high=71, phenomenon=DOWNPOUR),
        (0, 0, 71, 1, 26, 600, -1, 250, 8, 0),
        id="a phenomenon alone",
    ),
    pytest.param(
        Overnight(
            extreme=Extreme(times=-2, days_to_come=3),
            high=71,
            spell=STORM,
            phenomenon=DOWNPOUR,
        ),
        (-2, 3, 71, 0, 12, 180, 34, 1500, 0, 1, 1, 26, 600, -1, 250, 8, 0),
        id="an extreme, a spell and a phenomenon",
    ),
]


@pytest.mark.parametrize(("overnight", "numbers"), STORED)
def test_it_packs_to_the_stored_numbers(overnight, numbers):
    assert overnight.packed() == numbers


@pytest.mark.parametrize(("overnight", "numbers"), STORED)
def test_it_unpacks_from_the_stored_numbers(overnight, numbers):
    assert Overnight.unpack(numbers) == overnight
