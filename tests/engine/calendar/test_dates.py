"""Today's date, when a campaign's calendar is changed."""

import pytest

from engine.calendar.files import preset_text, read_toml
from tests.support.calendars import dates_from

LONGER_CHES = preset_text("harptos").replace('"Ches", days = 30', '"Ches", days = 40')
MIRTUL = '"Mirtul", days = 30'


@pytest.mark.parametrize(
    ("mirtul", "today"),
    [
        (MIRTUL, "3 Mirtul"),
        ('"MIRTUL", days = 30', "3 MIRTUL"),
        ('"Mírtul\xa0", days = 30', "3 Mírtul\xa0"),
        ('"The Melting", days = 30', "3 The Melting"),
        ('"Mirtul", days = 2', "2 Mirtul"),
    ],
)
def test_the_date_is_kept_though_an_earlier_month_grows(mirtul, today):
    new = read_toml(LONGER_CHES.replace(MIRTUL, mirtul))
    date = dates_from("harptos", "3 Mirtul 1489").same_day_in(new, day=0)
    assert new.written(date) == f"{today} 1489 DR"


def test_a_day_whose_month_is_gone_keeps_its_time_of_year():
    new = read_toml(preset_text("harptos").replace(f"{{ name = {MIRTUL} }},", ""))
    date = dates_from("harptos", "3 Mirtul 1489").same_day_in(new, day=0)
    # It is 124 days of 365 since midwinter, or 114 of 335. With eleven months that is
    # 29 Nightal, nine days after the shortest, and 1 Tarsakh comes 93 days later.
    assert new.written(date) == "22 Tarsakh 1489 DR"
