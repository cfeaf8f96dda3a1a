"""`/campaign setup`."""

import pytest

TO_THE_HEIGHTS = "/campaign setup elevation:10,000 ft"


@pytest.fixture(autouse=True)
async def mountain_pass(server):
    await server.gm(
        "/campaign setup name:Greyfang Pass terrain:mountains latitude:33S "
        "date:15 June 1492 14:00"
    )


async def test_setup_changes_only_what_is_given(server):
    await server.gm(TO_THE_HEIGHTS)
    said = await server.gm("/campaign setup")
    assert "mountains, 33°S" in said
    assert "15 June 1492, 14:00" in said
    assert "Greyfang Pass" in await server.today()


async def test_a_new_campaign_is_tamed_and_can_go_by_the_book(server):
    assert "tamed on" in await server.gm("/campaign setup")
    assert "tamed off" in await server.gm(f"{TO_THE_HEIGHTS} tamed:false")


@pytest.mark.parametrize("terrain", ["sea", "coast", "plains"])
async def test_a_mountains_elevation_is_left_behind(server, terrain):
    await server.gm("/campaign setup system:levels terrain:mountains elevation:9000")
    said = await server.gm(f"/campaign setup terrain:{terrain}")
    assert "elevation 0 ft" in said
    assert "its own elevation" in said


async def test_a_plateau_keeps_its_elevation_when_it_turns_to_forest(server):
    await server.gm("/campaign setup system:levels terrain:plains elevation:5000")
    assert "elevation 5,000 ft" in await server.gm("/campaign setup terrain:forest")


async def test_setup_says_when_a_system_ignores_terrain_or_latitude(server):
    said = await server.gm("/campaign setup system:expedition")
    assert "ignores terrain and latitude" in said
    assert "ignores terrain in" in await server.gm("/campaign setup terrain:desert")
    assert "ignores" not in await server.gm("/campaign setup system:classic latitude:9")


async def test_setup_says_when_a_named_province_outweighs_the_terrain(server):
    await server.gm("/campaign setup system:province")
    assert "is still" not in await server.gm("/campaign setup terrain:desert")
    await server.gm("/campaign setup province:Heartland")
    assert "is still Heartland" in await server.gm("/campaign setup latitude:5")


async def test_an_ignored_option_is_put_down_to_the_system_or_to_the_terrain(server):
    said = await server.gm("/campaign setup province:Taiga current:cold")
    assert "ignores province. For provinces, add system: province." in said
    assert "ignores current for this terrain (mountains)." in said


async def test_a_reply_has_only_what_changed(server):
    said = await server.gm("/campaign setup rules:5e")
    assert said.text == "⚙️ Greyfang Pass\nRules D&D 5e"
    added = await server.gm("/region add Moor terrain:hills")
    assert [line.split()[0] for line in added.text.splitlines()[1:]] == [
        "Place",
        "System",
    ]
    assert "Units imperial" in await server.gm("/campaign setup")


@pytest.mark.parametrize(
    ("line", "next_step"),
    [
        ("/campaign setup outlook:True", "/weather outlook"),
        ("/campaign announce", "/campaign announce channel"),
        ("/campaign gm", "/campaign gm with a member or a role"),
    ],
)
async def test_a_setting_leads_to_the_next_step(server, line, next_step):
    assert next_step in await server.gm(line)
