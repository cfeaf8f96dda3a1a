"""Reading a backup that is damaged, edited or no backup at all."""

import codecs
import gzip
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cogs.render.public.card import card
from engine.common.errors import Refusal
from engine.store import backup_file
from engine.store.day_blocks import lines_in
from engine.views.public.player_view import region_view
from engine.weather.day import decode_day
from tests.support.limits import assert_fits
from tests.support.old_files import BACKUP_1, in_the_present_format, with_checksum
from tests.support.strategies import junk_files, mutated

BACKUP = gzip.compress(in_the_present_format(BACKUP_1), mtime=0)
HEADER_LINE, STATE_LINE, *OTHER_LINES, _ = gzip.decompress(BACKUP).splitlines()

offsets = st.integers(0, len(BACKUP) - 1)


@pytest.fixture(scope="module")
def intact():
    return backup_file.read(BACKUP)


def with_state(state):
    """The backup with another state in it, and a checksum to match."""
    return with_checksum([HEADER_LINE, json.dumps(state).encode(), *OTHER_LINES])


def test_a_backup_that_a_browser_unpacked_and_notepad_saved_is_read(intact):
    saved = codecs.BOM_UTF8 + gzip.decompress(BACKUP).replace(b"\n", b"\r\n")
    assert backup_file.read(saved).days == intact.days


def test_a_backup_from_a_newer_version_is_refused():
    newer = b'{"format": "weatherwright", "version": 99, "more": []}\nanything'
    with pytest.raises(Refusal, match="newer Weatherwright"):
        backup_file.read(gzip.compress(newer))


@given(junk_files)
def test_junk_is_refused(data):
    with pytest.raises(Refusal, match="not a Weatherwright backup"):
        backup_file.read(data)


@given(offsets)
def test_a_backup_that_is_cut_short_is_refused(length):
    with pytest.raises(Refusal, match="damaged"):
        backup_file.read(BACKUP[:length])


@given(offset=offsets, bit=st.integers(0, 7))
def test_a_flipped_bit_is_refused_or_changes_nothing(intact, offset, bit):
    data = bytearray(BACKUP)
    data[offset] ^= 1 << bit
    try:
        backup = backup_file.read(bytes(data))
    except Refusal as refusal:
        assert "damaged" in str(refusal) or "newer" in str(refusal)
    else:
        assert backup.days == intact.days  # gzip's header has bytes that mean nothing


def test_a_state_that_is_written_out_again_with_a_new_checksum_is_read(intact):
    # Otherwise the next test could pass by having every file refused.
    backup = backup_file.read(with_state(json.loads(STATE_LINE)))
    assert backup.campaign.state == intact.campaign.state


@given(mutated(json.loads(STATE_LINE)))
@settings(max_examples=settings().max_examples * 2)
def test_a_state_with_odd_values_is_refused_or_can_be_shown(state):
    try:
        backup = backup_file.read(with_state(state))
    except Refusal:
        return

    campaign = backup.campaign
    for index, region in enumerate(campaign.state.regions):
        blocks = [block for block in backup.days if block.region == index]
        lines = [line for block in blocks for line in lines_in(block.data) if line]
        days = [decode_day(line) for line in lines]
        campaign.finished.add(index, region.first_day, days, needed_soon=True)
    now = campaign.state.latest_clock
    for region in campaign.state.live_regions:
        assert_fits(card(region_view(campaign, region, now=now, since=now)))


@given(mutated(json.loads(gzip.decompress(BACKUP_1).splitlines()[1])))
def test_a_state_of_format_1_with_odd_values_is_refused_or_read(state):
    header, _, *others, _ = gzip.decompress(BACKUP_1).splitlines()
    data = with_checksum([header, json.dumps(state).encode(), *others])
    try:
        assert backup_file.read(data).campaign.state.live_regions
    except Refusal as refusal:
        assert "damaged" in str(refusal)


@pytest.mark.parametrize("system", ["province", "no such system"])
def test_own_tables_under_the_wrong_system_are_refused(system):
    state = json.loads(STATE_LINE)
    state["own_tables"][system] = state["own_tables"]["classic"]
    with pytest.raises(Refusal, match="mixed up"):
        backup_file.read(with_state(state))


def test_a_calendar_in_the_place_of_tables_is_refused():
    state = json.loads(STATE_LINE)
    state["own_tables"]["classic"] = state["calendar"]
    with pytest.raises(Refusal, match="damaged"):
        backup_file.read(with_state(state))
