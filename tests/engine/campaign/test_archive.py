"""Finished days, which are loaded only when they are asked for."""

import pytest

from engine.campaign.archive import FinishedDays
from engine.campaign.campaign import Campaign
from tests.support.campaigns import HOME, all_day, make_campaign, written_day

ELSEWHERE = 1
SAVED = 10  # days in each region, numbered from 0


def labelled_days(region, first, last):
    """Days that can be told apart, as each one's weather is named for it."""
    return [
        written_day([all_day(f"Day {number} in region {region}")])
        for number in range(first, last + 1)
    ]


class RecordingArchive:
    """An archive of labelled days, which notes the number of each that is read."""

    def __init__(self):
        self.read = []

    def days(self, region, first, last):
        assert last < SAVED, f"day {last} has not been saved"
        self.read += range(first, last + 1)
        return labelled_days(region, first, last)


@pytest.fixture
def archive():
    return RecordingArchive()


@pytest.fixture
def finished(archive):
    """Days 0 to 9 saved, and at home 10 to 14 unsaved, from two advances."""
    finished = FinishedDays(archive)
    finished.add(HOME, 10, labelled_days(HOME, 10, 11), needed_soon=False)
    finished.add(HOME, 12, labelled_days(HOME, 12, 14), needed_soon=False)
    return finished


def test_a_campaign_reads_no_day_until_it_is_asked_for(archive):
    saved = make_campaign()
    saved.change_region(HOME, last_day=SAVED)

    campaign = Campaign(saved.state, archive)
    campaign.days(HOME, SAVED, SAVED + 3)  # today, and some days to come
    assert archive.read == []
    campaign.days(HOME, 8, SAVED)
    assert archive.read == [8, 9]


@pytest.mark.parametrize(
    ("first", "last", "read"),
    [
        pytest.param(3, 5, [3, 4, 5], id="saved"),
        pytest.param(9, 9, [9], id="the last saved"),
        pytest.param(10, 10, [], id="the first unsaved"),
        pytest.param(11, 13, [], id="unsaved"),
        pytest.param(8, 12, [8, 9], id="both"),
        pytest.param(5, 4, [], id="none"),
    ],
)
def test_days_come_from_the_archive_only_if_they_are_saved(
    finished, archive, first, last, read
):
    assert finished.get(HOME, first, last) == labelled_days(HOME, first, last)
    assert archive.read == read


def test_a_saved_day_is_read_only_once(finished, archive):
    finished.get(HOME, 3, 5)
    finished.get(HOME, 3, 5)
    assert finished.get(HOME, 4, 7) == labelled_days(HOME, 4, 7)
    assert finished.get(HOME, 1, 4) == labelled_days(HOME, 1, 4)
    assert archive.read == [3, 4, 5, 6, 7, 1, 2]


def test_an_unsaved_day_is_decoded_only_once(finished):
    [day] = finished.get(HOME, 12, 12)
    [again] = finished.get(HOME, 12, 12)
    assert again is day


def test_a_day_that_is_needed_soon_is_kept_as_it_was_given(finished):
    [day] = labelled_days(HOME, 15, 15)
    finished.add(HOME, 15, [day], needed_soon=True)
    [found] = finished.get(HOME, 15, 15)
    assert found is day


def test_days_on_both_sides_of_those_in_hand_come_in_order(finished):
    finished.get(HOME, 8, 11)
    assert finished.get(HOME, 0, 14) == labelled_days(HOME, 0, 14)


def test_each_region_has_its_own_days(finished):
    finished.get(HOME, 3, 5)
    assert finished.get(ELSEWHERE, 3, 5) == labelled_days(ELSEWHERE, 3, 5)
