"""Discord often sends a suggestion's label in place of its value, so both must work."""

import pytest

from engine.calendar.files import as_toml
from engine.calendar.model import Calendar
from engine.calendar.parts import Month, Moon
from engine.campaign.overrides.editing import standing

LONG_NAME = "The Very Long and Winding Name That Somebody Thought Was Fun"
LONG_CALENDAR = Calendar(
    name="Wordy",
    year=812,
    era=LONG_NAME.replace("Name", "Time"),
    months=(
        Month(name=LONG_NAME, days=30),
        Month(name="Lantern Night", days=1, festival=True),
        Month(name="Last Seed", days=30),
    ),
    moons=(
        Moon(name=LONG_NAME, cycle=20, phase="new", year=812, month="Last Seed", day=1),
    ),
)

# What a command needs beside the option that is being tried.
OTHER_OPTIONS = {
    "weather set": {"wind": "5"},
    "weather invent": {"name": "Gloom"},
    "weather travel": {"distance": "9"},
    "weather find": {"light": "night"},
    "campaign setup": {"system": "province"},
    "campaign realtime": {"at": "08:00", "timezone": "UTC"},
    "party add": {"name": "Rangers"},
    "region add": {"name": "Moor", "system": "province"},
    "region edit": {"name": "Wood", "system": "province"},
}
# Nothing, the starts of values, and a duration that leaves no room for its meaning.
TYPED = ["", "3", "l", "3 the very", "815", "1" + " " * 96 + "d"]
# A party's own region is rightly offered, though it cannot be moved to or removed.
REFUSED_FOR_A_REASON = ("already in", "/party move", "already plays", "already belongs")


@pytest.fixture
async def wordy(server):
    """A campaign in which some labels are too long, and some are alike."""
    upload = ("calendar.toml", as_toml(LONG_CALENDAR).encode())
    await server.gm("/campaign calendar", file=upload)
    await server.gm("/weather advance 3d")
    for name in ("Wood", LONG_NAME, "🌲" * 60):
        await server.gm("/region add", name=name)
    await server.gm("/party add Scouts", server.news)
    for options in (
        "temperature:5 lasts:1d",
        "temperature:-5 lasts:1d",
        "temperature:5 lasts:1d 12h",
        "temperature:5 starts:3 Last Seed 814",
        "temperature:5 starts:3 Last Seed 815",
        f"temperature:5 lasts:1d region:{LONG_NAME}",
        f"temperature:5 lasts:2d region:{LONG_NAME}",
    ):
        await server.gm(f"/weather set {options}")


def autocompleted_options(server):
    for name, command in server.playground.commands.items():
        for option in command.parameters:
            if option.autocomplete:
                yield name, option.name


async def some_suggestions(server, name, option):
    """Those at the ends of each list, as it would be slow to run them all."""
    found = {}
    for typed in TYPED:
        offered = list((await server.suggest(name, option, typed)).items())
        found.update(offered[:1] + offered[-1:])
    return found


async def outcome(server, name, options):
    """What a command says, and the campaign that it leaves. It is then taken back."""
    before = await server.campaign()
    said = await server.attempt(f"/{name}", **options)
    after = await server.campaign()
    if after != before:
        undone = await server.gm("/weather undo")
        if undone.with_button("Confirm"):
            await server.click(undone, "Confirm")
    return said, after


async def test_every_label_in_every_command_does_what_its_value_does(server, wordy):
    labels = []
    for name, option in autocompleted_options(server):
        suggestions = await some_suggestions(server, name, option)
        assert suggestions, (name, option)
        labels += suggestions.values()

        others = OTHER_OPTIONS.get(name, {})
        if (name, option) == ("weather set", "condition"):
            others = {}  # a hazard is set by itself
        if option == "like":
            others = others | {"system": "earth"}
        for value, label in suggestions.items():
            said, by_label = await outcome(server, name, others | {option: label})
            has_a_reason = any(reason in said for reason in REFUSED_FOR_A_REASON)
            assert not said.refused or has_a_reason, (name, option, label, said)
            if label != value:
                _, by_value = await outcome(server, name, others | {option: value})
                assert by_label == by_value, (name, option, label)
    assert any(label.endswith("…") for label in labels)


async def test_each_label_of_set_weather_lifts_its_own_and_no_other(server, wordy):
    offered = await server.suggest("weather unset", "override")
    assert len(set(offered.values())) == 7
    lifted = []
    for label in offered.values():
        _, after = await outcome(server, "weather unset", {"override": label})
        lifted.append(frozenset(standing(after)))
    assert len(set(lifted)) == 7
    assert {len(left) for left in lifted} == {6}


async def test_a_label_that_is_typed_over_is_not_explained_twice(server):
    label = "3d → 18 May 2023, 08:00"
    offered = await server.suggest("weather advance", "duration", label)
    assert offered["3d"] == label
    assert label not in offered
