"""A GM's edits to the table files."""

import pytest

from cogs.render.public import announcements, card, effects
from cogs.render.public.message import PublicMessage
from engine.campaign import rolling
from engine.common.clock import DAY
from engine.common.data_files import standard_file
from engine.common.errors import Refusal
from engine.systems.table_files import read_tables
from engine.views.player_view import News, Question, region_view
from tests.support.campaigns import advance, make_campaign
from tests.support.dice import outline, roll
from tests.support.limits import assert_fits


def edited(system, old, new):
    assert old in standard_file(system)
    return standard_file(system).replace(old, new, 1)


@pytest.mark.parametrize(
    ("system", "old", "new", "reason"),
    [
        (
            "classic",
            '"46-60"',
            '"47-60"',
            r"occurrence there is a gap, after row 41-45 \(Drizzle\): no row has a roll of 46",
        ),
        (
            "classic",
            '"46-60"',
            '"45-60"',
            r"occurrence, row 41-45 \(Drizzle\) and row 45-60 \(Light Rainstorm\) overlap at 45",
        ),
        (
            "classic",
            'name = "Mist",',
            'name = "Myst",',
            "occurrence, row 39-40 .Myst.: unknown name",
        ),
        (
            "classic",
            '"4d6"',
            '"4x"',
            r"weather, row 4 \(Light Snowstorm\), wind: “4x” is not dice",
        ),
        ("classic", '"4d6"', '"1000000d6"', "up to 30 dice"),
        (
            "classic",
            "continues = 45",
            "continues = 100",
            r"occurrence, row 11 \(Light Rainstorm\), continues: .* <= 90",
        ),
        ("classic", '"d10 hours"', '"0 hours"', "Drizzle.*could last no time"),
        (
            "classic",
            '"d10 hours"',
            '"d10 minutes"',
            "Drizzle: it needs a duration of an hour",
        ),
        ("classic", '"d10 hours"', '"9999 days"', "over 60 days"),
        ("classic", 'name = "Clear"', f'name = "{"x" * 5000}"', "length <= 60"),
        ("classic", 'name = "Cloudy"', 'name = "clear"', "two rows are named"),
        (
            "classic",
            "lost = 35",
            "lsot = 35",
            r"row 2 \(Blizzard\): Unknown key 'lsot'",
        ),
        ("classic", "vision = 0.5", "vision = nan", "vision"),
        (
            "classic",
            'banned = ["desert"]',
            'banned = ["dessert"]',
            "Unknown name 'dessert'",
        ),
        (
            "classic",
            'system = "classic"',
            'system = "fancy"',
            "classic, province, expedition or levels",
        ),
        ("classic", "high_hour = 13", "high_hour = ", "not valid TOML.*line 10"),
        ("classic", "high_hour = 13", "a." * 9999 + "a = 1", "dots"),
        (
            "expedition",
            'arrow = "Cloudy"',
            'arrow = "Foggy"',
            "column Clear, row 18-20 .Cloudy., arrow: unknown name",
        ),
        (
            "province",
            'weather = "BR"',
            'weather = "XX"',
            "column Settled, row 7 .*unknown name “XX”",
        ),
        ("province", 'like = "Mist"', 'like = "Smog"', "row Mist, like: unknown name"),
        ("levels", "latitude =  0", "latitude = 5", "no row starts at latitude 0"),
    ],
    ids=lambda value: value[:20],
)
def test_a_faulty_file_is_refused_with_the_table_the_row_and_the_reason(
    system, old, new, reason
):
    with pytest.raises(Refusal, match=reason):
        read_tables(edited(system, old, new), "own")


def test_with_no_allowed_row_the_day_stays_dry():
    text = standard_file("classic")
    for bound in "min = 25,", "min = 30,", "min = 40,", "min = 55,":
        text = text.replace(bound, "min = 199,")
    rolls = {"precipitation": 1, "type": 50, "which free hour it starts in": 14}
    assert outline(
        roll("classic", rolls, on="07-15", system=read_tables(text, "own").system)[0]
    ) == ["00:00 Clear"]


def test_the_wordiest_file_cannot_break_a_card():
    note = '[[weather.notes]]\nname = "{}"\ntopic = "{}"\nbrief = "{}"\ntext = "{}"\n'
    topics = ("movement", "vision", "tracking", "lost", "combat")
    notes = "".join(
        note.format(f"{n}" + "*" * 58, topics[n % 5], f"{n}" + "🌋" * 298, "_" * 300)
        for n in range(19)
    )
    text = (
        standard_file("expedition")
        .replace("Cloudy", "@" * 60)
        .replace('kind = "cloudy"\n', f'kind = "cloudy"\n{notes}', 1)
    )
    campaign = make_campaign("expedition")
    campaign.use_own_tables("own", read_tables(text, "own"))
    rolling.roll_again(campaign, [0])
    advance(campaign, 20 * DAY)
    views = [region_view(campaign, 0, now=day * DAY, since=0) for day in range(1, 20)]
    assert any(view.current.name.startswith("@") for view in views)
    for view in views:
        for message in (
            card.card(view),
            effects.effects(view, None, Question()),
            PublicMessage.unpack(announcements.announcement(News(None, 0, view), None)),
        ):
            assert_fits(message)
