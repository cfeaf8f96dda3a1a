"""Any input gives a result or our own error."""

import copy
import gzip
import json
import tomllib
import zlib
from contextlib import suppress
from pathlib import Path

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from cogs.render.public import announcements, card, effects
from engine.calendar.date_reader import suggest_dates
from engine.calendar.dates import Dates
from engine.calendar.files import PRESETS, preset, preset_text, read_calendar, read_toml
from engine.calendar.model import Date
from engine.calendar.seasons import midwinter
from engine.calendar.time_reader import TimeReader
from engine.campaign import rolling
from engine.common.clock import DAY
from engine.common.data_files import decode_text, standard_file
from engine.common.dice import Dice
from engine.common.errors import Refusal
from engine.common.units import LENGTH, Units
from engine.effects.dangers import roll_dangers
from engine.store import backup_file
from engine.systems.table_files import SYSTEMS, read_tables
from engine.views import workings
from engine.views.player_view import News, Question, region_view
from engine.weather.day import decode_day
from engine.weather.sun import Sun
from tests.support.calendars import donjon, fantasy_calendar, simple_calendar
from tests.support.campaigns import advance, make_campaign, places
from tests.support.limits import assert_fits

WORDS = "0 1 3 31 1492 999999999999 1.5 1,5 ½ ٣ ² , . - / : + d h m t x ago month years dawn pm at of June mid Shi"
typed = st.text(max_size=200) | st.lists(
    st.sampled_from([*WORDS.split(), " ", " ", " "]), max_size=9
).map("".join)
odd_values = st.sampled_from(
    [
        0,
        1,
        -1,
        2,
        24,
        90,
        100,
        200,
        10**6,
        10**18,
        -(10**18),
        0.5,
        1e-9,
        1e300,
        True,
        "",
        " ",
        "0",
        "1",
        "d1000",
        "30d33x999",
        "d4-9",
        "1 minute",
        "60 days",
        "x" * 500,
        "{d6}{",
        "Clear",
        "Earthquake",
        "Special",
        "01-00",
        [],
        [0],
        {},
        None,
    ]
)
TABLES = {name: tomllib.loads(standard_file(name)) for name in SYSTEMS}
CALENDARS = [
    fantasy_calendar(),
    {"calendar": simple_calendar()},
    donjon(),
    *(tomllib.loads(preset_text(name)) for name in PRESETS),
]
BACKUP = Path("tests/fixtures/backup-1.jsonl.gz").read_bytes()


def spots(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from spots(node[key])


@st.composite
def mutated(draw, document):
    """With a value or two replaced, or, where the draw is None, removed."""
    document = copy.deepcopy(document)
    for _ in range(draw(st.integers(1, 2))):
        if found := list(spots(document)):
            node, key = draw(st.randoms(use_true_random=True)).choice(found)
            node[key] = copy.copy(draw(odd_values))
            if node[key] is None:
                del node[key]
    return document


@given(typed, st.sampled_from(PRESETS))
@settings(max_examples=settings().max_examples * 10)
def test_durations_dates_dice_and_quantities(text, name):
    time = TimeReader(Dates(preset(name), 500_000), 480, lambda day: Sun(360, 1080))
    with suppress(Refusal):
        assert time.dates.moment(time.later(text))
    with suppress(Refusal):
        assert isinstance(time.earlier_day(text), int)
    with suppress(Refusal):
        assert 0 <= Units.METRIC.read(LENGTH, text, least=0, most=100, example=1) <= 100
    assert isinstance(suggest_dates(time.dates, text, 0), list) and isinstance(
        Units.METRIC.convert_text(text + " ft"), str
    )
    try:
        assert Dice(text).least <= Dice(text).most
    except ValueError as error:
        assert "dice" in str(error)


@pytest.mark.parametrize("system", SYSTEMS)
@given(st.data(), places)
def test_tables(system, data, place):
    try:
        rules = read_tables(tomli_w.dumps(data.draw(mutated(TABLES[system]))), "own")
    except Refusal as refusal:
        assert 10 < len(str(refusal)) < 600
        return
    name = rules.system_name
    campaign = make_campaign(name, place)
    campaign.use_own_tables("own", rules)
    rolling.roll_again(campaign, [0])
    advance(campaign, 400 * DAY)
    for now in range(480, 400 * DAY, 40 * DAY + 61):
        view = region_view(campaign, 0, now=now, since=now - DAY)
        assert_fits(card.card(view))
        assert_fits(effects.effects(view, None, Question(24, 60, 300)))
        assert announcements.announcement(
            News(None, now - 300, view), None
        ) and workings.workings(campaign, 0, now)
        roll_dangers(view.notes, view.current, seed="seed", now=now)
    for line in campaign.finished.unsaved[0].encoded:
        backup_file.check_day(decode_day(line), {"own"})


@given(st.sampled_from(CALENDARS).flatmap(mutated))
@settings(max_examples=settings().max_examples * 5)
def test_calendars(document):
    with suppress(Refusal):
        calendar, toml, today, _ = read_calendar(
            tomli_w.dumps(document)
            if "name" in document and "months" in document
            else json.dumps(document)
        )
        dates = Dates(calendar, calendar.number(today or Date(calendar.year, 0, 1)))
        assert (
            dates.with_weekday(0)
            and next(dates.seasons(0, southern=True))
            and midwinter(calendar, calendar.year)
        )
        assert (
            len(dates.moon_phases(0)) == len(calendar.moons)
            and dates.add_months(0, 13) >= 0
        )
        try:
            assert repr(read_toml(toml)) == repr(calendar)
        except Refusal as refusal:
            pytest.fail(f"its own download was refused: {refusal}")


@given(
    st.binary(max_size=300)
    | st.sampled_from(
        [
            b"[" * 9999,
            b'{"a":' * 9999,
            b"a = " + b"[" * 9999,
            b"a = " + b"9" * 9999,
            b"[{}]",
        ]
    )
)
def test_bytes(data):
    for read in lambda text: read_tables(text, "own"), read_calendar:
        with pytest.raises(Refusal):
            read(decode_text(data))
    with pytest.raises(Refusal, match="not a Weatherwright backup"):
        backup_file.read(data)


@given(st.integers(0, len(BACKUP) - 1), st.integers(0, 7), st.booleans())
def test_a_backup_that_is_cut_short_or_has_a_bit_flipped(at, bit, cut):
    damaged = (
        BACKUP[:at]
        if cut
        else BACKUP[:at] + bytes([BACKUP[at] ^ 1 << bit]) + BACKUP[at + 1 :]
    )
    try:
        found = backup_file.read(damaged)
    except Refusal as refusal:
        assert "damaged" in str(refusal) or "newer" in str(refusal)
    else:
        assert (
            not cut and found.days == backup_file.read(BACKUP).days
        )  # gzip's header has bytes that mean nothing


@given(st.data())
@settings(max_examples=settings().max_examples * 2)
def test_a_backup_that_was_edited_and_given_a_new_checksum(data):
    *lines, _ = gzip.decompress(BACKUP).splitlines()
    lines[1] = json.dumps(data.draw(mutated(json.loads(lines[1])))).encode()
    with suppress(Refusal):
        campaign = backup_file.read(
            b"\n".join([*lines, b"%d" % zlib.crc32(b"".join(lines))])
        ).campaign
        now = campaign.state.latest_clock
        for index in campaign.state.live_regions:
            assert_fits(card.card(region_view(campaign, index, now=now, since=now)))


def test_a_backup_from_a_newer_version():
    with pytest.raises(Refusal, match="newer Weatherwright"):
        backup_file.read(
            gzip.compress(
                b'{"format": "weatherwright", "version": 2, "more": []}\nanything'
            )
        )


def test_a_backup_that_a_browser_unpacked_and_notepad_saved():
    unpacked = b"\xef\xbb\xbf" + gzip.decompress(BACKUP).replace(b"\n", b"\r\n")
    assert backup_file.read(unpacked).days == backup_file.read(BACKUP).days
