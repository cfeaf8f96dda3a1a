"""`/weather help` fits its reader and the campaign."""

from typing import get_args

import pytest

from engine.views.public.help import Need, pages_for

QUESTIONS = "Ask about the weather"


async def page(server, title, who=None):
    who = who or server.playground.gm
    return await server.choose(
        await server.run(who, "/weather help"), "More", title, who
    )


async def test_a_gm_gets_a_short_page_and_a_menu_for_more(server):
    said = await server.gm("/weather help")
    assert said.private
    assert "Move time on /weather advance" in said
    assert len(said.text.splitlines()) <= 12
    assert "/weather invent" in await page(server, "Shape the world")


async def test_a_player_is_not_told_of_the_gms_commands(server):
    said = await server.player("/weather help")
    assert "/weather advance" not in said
    [menu] = said.messages[0].components[0]["components"]
    assert [each["label"] for each in menu["options"]] == ["The basics", QUESTIONS]


@pytest.mark.parametrize(
    ("setup", "there", "not_there"),
    [
        ("rules:book", "carpet", "outlook"),
        ("rules:5e outlook:True", "outlook", "carpet"),
        ("system:expedition", "sight:", "tracks:"),
        ("rules:none", "/weather history", "/weather effects"),
    ],
)
async def test_it_shows_only_what_applies(server, setup, there, not_there):
    await server.gm(f"/campaign setup {setup}")
    said = await page(server, QUESTIONS, server.playground.player)
    assert there in said
    assert not_there not in said


async def test_each_line_works_as_it_is_written(server):
    await server.gm("/campaign setup outlook:True")
    needs = set(get_args(Need))
    lines = [row.type for each in pages_for(needs) for row in each.rows]
    needs_more = ("/weather travel", "/weather unset")
    await server.gm("/weather advance 2d")
    channel = await server.channel("table")
    for line in lines:
        if line.startswith("/") and line not in needs_more and "/party add" not in line:
            line = line.replace("@someone", "@Player")
            said = await server.attempt(line, channel if "new" in line else None)
            assert not said.refused, (line, said)


@pytest.mark.parametrize(("rules", "offered"), [("5e", True), ("book", False)])
async def test_warm_clothes_are_offered_only_where_they_count(server, rules, offered):
    await server.gm(f"/campaign setup rules:{rules}")
    assert ("gear:cold" in await page(server, "Travel")) == offered


async def test_it_speaks_of_no_button_that_the_card_lacks(server):
    await server.gm("/campaign setup rules:none")
    assert "button" not in await server.player("/weather help")
